//! One round, or a contest without rounds, with its puzzles checked.

use std::sync::Arc;

use super::links;
use crate::base::diagnostic::Diagnostics;
use crate::base::world::Files;
use crate::contest::check::{Checked, CheckedRound, Checker, Scope};
use crate::contest::errata::Errata;
use crate::contest::file::{Contest, Entry};
use crate::contest::lock::{Change, Lock, LockFile, Snapshot};
use crate::contest::score::Roster;

pub struct CheckedContest {
    pub contest: Contest,
    pub scope: Scope,
    /// One for each entry.
    pub results: Vec<Checked>,
    pub lock: Option<Lock>,
    /// All rounds share it. None if the contest has none, or the puzzles are left out.
    pub roster: Option<Arc<Roster>>,
}

impl CheckedContest {
    pub(super) fn of(mut contest: Contest, locks: &LockFile, checker: Checker, diagnostics: &mut Diagnostics) -> Self {
        let lock = locks.of(&contest).cloned().map(|lock| lock.with_types_renamed(&contest));
        if let Some(lock) = &lock {
            links::keep_locked_bylines(&mut contest, lock);
        }
        let locked_marks: Vec<_> = contest.entries.iter().map(|entry| lock.as_ref()?.marks(entry)).collect();
        let results = checker.run(&contest, &locked_marks, diagnostics);
        diagnostics.extend(links::stops(&contest, &results, lock.as_ref(), checker.scope, checker.world.files));
        let lock = lock.map(|lock| lock.migrated(&contest, &results, checker.world.files));
        Self { contest, scope: checker.scope, results, lock, roster: None }
    }

    /// Makes each change since the contest was locked an error.
    pub fn hold_to_lock(&self, files: &dyn Files, diagnostics: &mut Diagnostics) {
        diagnostics.extend(self.changes(files).into_iter().map(|change| change.diagnostic));
        diagnostics.extend(self.lock.as_ref().and_then(Lock::incompleteness));
    }

    /// What has changed since the contest was locked.
    pub fn changes(&self, files: &dyn Files) -> Vec<Change> {
        match &self.lock {
            Some(lock) => lock.changes(&self.snapshot(files)),
            None => Vec::new(),
        }
    }

    /// None unless it is locked.
    pub fn errata(&self) -> Option<&Errata> {
        Some(&self.lock.as_ref()?.errata)
    }

    /// What a lock would record now.
    pub fn snapshot(&self, files: &dyn Files) -> Snapshot<'_> {
        Snapshot::of(&self.contest, &self.results, self.scope, files).with_roster(&self.contest, self.roster.as_deref())
    }

    pub fn as_round(&self) -> CheckedRound<'_> {
        (&self.contest, &self.results)
    }

    pub fn puzzles(&self) -> impl Iterator<Item = (&Entry, &Checked)> {
        self.contest.entries.iter().zip(&self.results)
    }
}
