//! Checks, solves and proves a contest's puzzles in parallel, and derives their codes.

mod cache;
mod flaws;
mod leaks;
mod outcome;
mod report;

use std::time::Duration;

use rayon::prelude::*;

pub use cache::Cache;
pub use outcome::{Outcome, Status};
pub use report::{Message, PuzzleReport, Report};

use crate::contest::{Contest, Entry, Example};
use crate::diagnostic::Diagnostic;
use crate::input::Table;
use crate::logic::Effort;
use outcome::Judge;

/// Is told of the work as it goes.
pub trait Progress: Sync {
    fn start(&self, _puzzles: usize) {}
    fn advance(&self) {}
    fn finish(&self) {}
}

/// Shows nothing.
impl Progress for () {}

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

#[derive(Clone, Copy)]
pub struct Checker<'a> {
    pub scope: Scope,
    /// For one puzzle.
    pub time: Duration,
    pub cache: &'a Cache,
    pub progress: &'a dyn Progress,
}

pub struct Checked {
    pub puzzle: Outcome,
    pub example: Option<Outcome>,
}

impl Checker<'_> {
    /// One result for each entry, and all that is to be said about them. `locked` holds for each entry
    /// the marks that a lock file has recorded, and is empty without one.
    pub fn run(&self, contest: &Contest, locked: &[Option<&Table>]) -> (Vec<Checked>, Vec<Diagnostic>) {
        self.progress.start(contest.entries.len());
        let each = contest
            .entries
            .par_iter()
            .enumerate()
            .with_max_len(1)
            .map(|(index, entry)| self.check(entry, locked.get(index).copied().flatten()));
        let (checked, diagnostics): (Vec<_>, Vec<_>) = each.inspect(|_| self.progress.advance()).unzip();
        self.progress.finish();
        let mut diagnostics = diagnostics.concat();
        diagnostics.extend(flaws::shared_codes(contest, &checked));
        diagnostics.extend(flaws::forgotten_points(contest));
        if self.scope != Scope::Codes {
            diagnostics.extend(leaks::find(contest, &checked, self.time));
        }
        (checked, diagnostics)
    }

    fn check(&self, entry: &Entry, locked: Option<&Table>) -> (Checked, Vec<Diagnostic>) {
        let mut diagnostics = Vec::new();
        let judge = |prove| Judge { request: &entry.key, effort: Effort { time: self.time, prove }, cache: self.cache };
        let puzzle = match &entry.task {
            _ if !self.scope.has_puzzles() => Outcome::INVALID,
            Ok(task) if entry.is_readable => {
                let prove = self.scope == Scope::Full || self.scope == Scope::Codes && task.solution.is_none();
                let outcome = judge(prove).judge(task, locked, &mut diagnostics);
                diagnostics.extend(flaws::weak_code(task, &outcome));
                outcome
            }
            Ok(_) => Outcome::INVALID,
            Err(faults) => {
                diagnostics.extend_from_slice(faults);
                Outcome::INVALID
            }
        };
        let mut example_faults = Vec::new();
        // A built-in example is proved by the tests.
        let prove = !self.scope.is_draft() && matches!(entry.example, Example::Own(_));
        let example = entry
            .example
            .task()
            .filter(|_| self.scope != Scope::Codes)
            .map(|task| judge(prove).judge(task, None, &mut example_faults));
        diagnostics.extend(
            example_faults
                .into_iter()
                .map(|fault| Diagnostic { message: format!("in the example, {}", fault.message), ..fault }),
        );
        (Checked { puzzle, example }, diagnostics.into_iter().map(|fault| fault.in_puzzle(entry.number)).collect())
    }
}
