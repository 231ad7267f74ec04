//! The first step of compiling: the lock is read, and the puzzles of each chosen round are checked.

use std::mem::take;
use std::sync::Arc;

use super::checked::CheckedContest;
use super::editions::Editions;
use crate::base::diagnostic::{Diagnostic, Diagnostics};
use crate::base::world::{Files, World};
use crate::contest::check::{CheckedRound, Checker, Scope, forgotten_points, repeated_puzzles};
use crate::contest::file::{Championship, Contest, Example, OtherRound};
use crate::contest::lock::{Change, LockFile};
use crate::contest::score::Roster;

pub struct CheckedChampionship {
    pub shared: Contest,
    /// The rounds that the command is about.
    pub rounds: Vec<CheckedContest>,
    /// The further rounds that the booklet explains. Only their examples are checked.
    pub others: Vec<CheckedContest>,
    /// The ids of all rounds in the file, in order; empty if it has none.
    pub ids: Vec<String>,
    pub scope: Scope,
    pub locks: LockFile,
}

impl CheckedChampionship {
    /// For a command that needs no booklet.
    pub fn of(championship: Championship, checker: Checker, diagnostics: &mut Diagnostics) -> Self {
        let ids = championship.ids();
        Self::of_chosen(championship, ids, checker, diagnostics)
    }

    fn of_chosen(chosen: Championship, ids: Vec<String>, checker: Checker, diagnostics: &mut Diagnostics) -> Self {
        let locks = diagnostics.report(LockFile::read(&chosen.shared.path, checker.world.files)).unwrap_or_default();
        // The booklet goes out before the players have registered.
        let roster = checker.scope.has_puzzles().then(|| Roster::read(&chosen.shared, checker.world));
        let (roster, mut rounds) = (roster.flatten().map(Arc::new), Vec::new());
        for contest in chosen.rounds {
            let round = CheckedContest::of(contest, &locks, checker, diagnostics);
            rounds.push(CheckedContest { roster: roster.clone(), ..round });
        }
        // A field such as `size` is read both for the rules text and for the clues.
        diagnostics.sort_and_deduplicate();
        Self { shared: chosen.shared, rounds, others: Vec::new(), ids, scope: checker.scope, locks }
    }

    /// The booklet is one for all rounds. It leaves out a round that was not chosen and has errors.
    pub fn with_booklet(mut championship: Championship, checker: Checker, diagnostics: &mut Diagnostics) -> Self {
        let (ids, others) = (championship.ids(), take(&mut championship.others));
        let mut checked = Self::of_chosen(championship, ids, checker, diagnostics);
        for round in &checked.rounds {
            diagnostics.extend(forgotten_points(&round.contest, checked.scope));
        }
        if checked.ids.len() < 2 {
            return checked;
        }
        let examples_only =
            Checker { scope: Scope::Examples, world: World { progress: &(), ..checker.world }, ..checker };
        let check_other = |OtherRound { contest, mut faults }| {
            let round = CheckedContest::of(contest, &checked.locks, examples_only, &mut faults);
            round.hold_to_lock(checker.world.files, &mut faults);
            Editions::load(&round.contest, &[], false, checker.world, &mut faults);
            (round, faults)
        };
        let others = checker.world.machine.map(others, check_other);
        let mut left_out = Vec::new();
        for (round, faults) in others {
            match faults.iter().find(|fault| fault.is_error()) {
                Some(fault) if hides_its_puzzles(&round.contest, fault) && checked.has_own_examples() => {
                    let hint =
                        "mend it first: until this round can be read, an example may give away one of its puzzles";
                    diagnostics.push(round.contest.in_round(fault.clone().hint(hint)));
                }
                Some(fault) => {
                    diagnostics.push(left_out_warning(&round.contest, fault));
                    left_out.push(round);
                }
                None => checked.others.push(round),
            }
        }
        checked.compare_rounds(&left_out, checker, diagnostics);
        checked
    }

    /// Finds what one round gives away of another.
    fn compare_rounds(&self, left_out: &[CheckedContest], checker: Checker, diagnostics: &mut Diagnostics) {
        let in_booklet = self.in_booklet();
        let leaks = |round: &CheckedContest| {
            let others = in_booklet.iter().filter(|other| !std::ptr::eq(**other, round));
            checker.leaks(round.as_round(), &others.map(|other| other.as_round()).collect::<Vec<CheckedRound>>())
        };
        for leak in self.rounds.iter().flat_map(leaks) {
            if !diagnostics.iter().any(|known| known.repeats(&leak)) {
                diagnostics.push(leak);
            }
        }
        // The booklet that this build writes is public for the other rounds too.
        let of_others = checker.world.machine.map(self.others.iter().chain(left_out), leaks);
        diagnostics.extend(of_others.into_iter().flatten());
        diagnostics.extend(repeated_puzzles(in_booklet.iter().flat_map(|round| &round.contest.entries)));
    }

    fn has_own_examples(&self) -> bool {
        let mut entries = self.rounds.iter().chain(&self.others).flat_map(|round| &round.contest.entries);
        entries.any(|entry| matches!(entry.example, Example::Own(_)))
    }

    /// Its faults are not reported yet.
    pub fn roster(&self) -> Option<&Roster> {
        self.rounds.first()?.roster.as_deref()
    }

    pub fn has_rounds(&self) -> bool {
        !self.ids.is_empty()
    }

    /// Whether no round is left out of the command.
    pub fn is_whole(&self) -> bool {
        self.rounds.len() >= self.ids.len()
    }

    /// In file order.
    pub(super) fn in_booklet(&self) -> Vec<&CheckedContest> {
        let mut rounds: Vec<_> = self.rounds.iter().chain(&self.others).collect();
        rounds.sort_by_key(|round| round.contest.round.as_ref().map(|round| round.number));
        rounds
    }

    /// Makes each change since the contest was locked an error.
    pub fn hold_to_lock(&self, files: &dyn Files, diagnostics: &mut Diagnostics) {
        for round in &self.rounds {
            round.hold_to_lock(files, diagnostics);
        }
        diagnostics.extend(self.removals().into_iter().map(|change| change.diagnostic));
    }

    /// What has changed since the contest was locked.
    pub fn changes(&self, files: &dyn Files) -> Vec<Change> {
        self.rounds.iter().flat_map(|round| round.changes(files)).chain(self.removals()).collect()
    }

    fn removals(&self) -> Vec<Change> {
        // Nothing is known of a contest whose file cannot be read.
        let is_readable = self.rounds.iter().any(|round| !round.results.is_empty());
        if is_readable { self.locks.removals(&self.ids) } else { Vec::new() }
    }
}

/// Whether the round's own file is there, but has a fault that keeps all of it from being read.
fn hides_its_puzzles(round: &Contest, fault: &Diagnostic) -> bool {
    round.entries.is_empty() && fault.span.as_ref().is_some_and(|span| span.source().path() != round.path)
}

fn left_out_warning(round: &Contest, fault: &Diagnostic) -> Diagnostic {
    let id = round.round_id().unwrap_or_default();
    Diagnostic::warning(format!("the booklet leaves out round `{id}`, which has a fault: {}", fault.headline()))
        .hint(format!("`gridpress check --round {id}` shows the place"))
}
