//! Checks, solves and proves a contest's puzzles in parallel, and derives their codes.

mod advice;
mod cache;
mod evidence;
mod flaws;
mod leaks;
mod likeness;
mod outcome;
mod report;

use std::time::Duration;

pub use advice::Advice;
pub use cache::Cache;
pub use evidence::Evidence;
pub use flaws::{forgotten_points, repeated_puzzles};
pub use leaks::CheckedRound;
pub use outcome::{Outcome, Status};
pub use report::{Message, PuzzleReport, Report};

use crate::base::diagnostic::{Diagnostic, Diagnostics, Severity};
use crate::base::input::Table;
use crate::base::world::World;
use crate::contest::file::{Contest, Entry, Example};
use crate::puzzle::logic::Effort;
use outcome::Judge;

pub const DEFAULT_PROOF_TIME: Duration = Duration::from_secs(30);

/// As good as no limit, and still a time that a clock can hold.
pub const MOST_PROOF_TIME: Duration = Duration::from_secs(10_000_000);

/// How much is looked at, and how closely.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    /// Everything is proved.
    Full,
    /// Solutions are checked or found, and nothing is proved.
    Draft,
    /// Proofs only where no given solution settles the code. Examples are left out.
    Codes,
    /// The examples are proved, and the puzzles left out.
    Examples,
}

impl Scope {
    pub fn has_puzzles(self) -> bool {
        self != Scope::Examples
    }

    pub fn is_draft(self) -> bool {
        self == Scope::Draft
    }
}

/// All that checking is handed: the world, how closely to look, and for how long.
#[derive(Clone, Copy)]
pub struct Checker<'a> {
    pub world: World<'a>,
    pub scope: Scope,
    /// For one puzzle.
    pub time: Duration,
    pub cache: &'a Cache,
}

pub struct Checked {
    /// False if only the example was looked at.
    has_puzzle: bool,
    pub puzzle: Outcome,
    pub example: Option<Outcome>,
}

impl Checker<'_> {
    /// One result for each entry. `locked` holds for each entry the marks that a lock file has recorded.
    pub fn run(&self, contest: &Contest, locked: &[Option<&Table>], diagnostics: &mut Diagnostics) -> Vec<Checked> {
        self.world.progress.start(contest.entries.len());
        let check = |(index, entry): (usize, &Entry)| {
            let mut findings = Diagnostics::default();
            let puzzle = self.check_puzzle(entry, locked.get(index).copied().flatten(), &mut findings);
            let example = self.check_example(entry, &mut findings);
            findings.extend(flaws::excessive_parts(entry));
            self.world.progress.advance();
            (Checked { has_puzzle: self.scope.has_puzzles(), puzzle, example }, findings)
        };
        let (checked, findings): (Vec<_>, Vec<_>) =
            self.world.machine.map(contest.entries.iter().enumerate(), check).into_iter().unzip();
        self.world.progress.finish();
        for (entry, findings) in contest.entries.iter().zip(findings) {
            diagnostics.extend(findings.into_iter().map(|finding| finding.in_puzzle(entry.id())));
        }
        diagnostics.extend(flaws::shared_codes(contest, &checked));
        if self.scope != Scope::Codes {
            diagnostics.extend(flaws::missing_examples(contest));
            diagnostics.extend(self.leaks((contest, &checked), &[(contest, &checked)]));
        }
        diagnostics.report(self.world.machine.expect_not_cancelled());
        checked
    }

    /// The puzzles of a round that the booklet gives away, where it explains the `shown` rounds.
    pub fn leaks(&self, round: CheckedRound, shown: &[CheckedRound]) -> Vec<Diagnostic> {
        leaks::find(round, shown, self.effort(true), self.world.files)
    }

    /// Proves a puzzle that has been checked without its proof. A second solution is only a warning here.
    pub fn second_solution(&self, entry: &Entry) -> Option<(Evidence, Diagnostic)> {
        let mut findings = Diagnostics::default();
        let evidence = self.judge(entry, true).judge(entry.task.as_ref().ok()?, None, &mut findings).evidence?;
        let fault = findings.into_iter().next()?.in_puzzle(entry.id());
        Some((evidence, Diagnostic { severity: Severity::Warning, ..fault }.hint("the picture shows both solutions")))
    }

    fn check_puzzle(&self, entry: &Entry, locked: Option<&Table>, diagnostics: &mut Diagnostics) -> Outcome {
        match &entry.task {
            _ if !self.scope.has_puzzles() => Outcome::INVALID,
            Ok(task) if entry.is_readable => {
                let prove = self.scope == Scope::Full || self.scope == Scope::Codes && task.solution.is_none();
                let outcome = self.judge(entry, prove).judge(task, locked, diagnostics);
                diagnostics.extend(flaws::weak_code(task, &outcome));
                diagnostics.extend(flaws::nothing_to_mark_by(entry, task));
                outcome
            }
            Ok(_) => Outcome::INVALID,
            Err(faults) => {
                diagnostics.extend(faults.iter().cloned());
                Outcome::INVALID
            }
        }
    }

    fn check_example(&self, entry: &Entry, diagnostics: &mut Diagnostics) -> Option<Outcome> {
        if self.scope == Scope::Codes {
            return None;
        }
        // A built-in example is proved by the tests.
        let prove = !self.scope.is_draft() && matches!(entry.example, Example::Own(_));
        let mut faults = Diagnostics::default();
        let outcome = self.judge(entry, prove).judge(entry.example.task()?, None, &mut faults);
        diagnostics.extend(faults.into_iter().map(Diagnostic::in_example));
        Some(outcome)
    }

    fn judge<'a>(&'a self, entry: &'a Entry, prove: bool) -> Judge<'a> {
        Judge { request: &entry.key, effort: self.effort(prove), cache: self.cache }
    }

    fn effort(&self, prove: bool) -> Effort {
        Effort { machine: self.world.machine, time: self.time, prove }
    }
}
