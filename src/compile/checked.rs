//! The first step of compiling: a contest and its lock are read, and its puzzles checked.

use std::path::Path;

use crate::check::{Checked, Checker, Scope};
use crate::contest::{Contest, Entry};
use crate::diagnostic::Diagnostics;
use crate::lock::{Change, Lock, Snapshot};
use crate::world::Files;

pub struct CheckedContest {
    pub contest: Contest,
    pub scope: Scope,
    /// One for each entry.
    pub results: Vec<Checked>,
    pub lock: Option<Lock>,
}

impl CheckedContest {
    pub fn read(contest_file: &Path, checker: Checker, diagnostics: &mut Diagnostics) -> Self {
        let contest = Contest::read(contest_file, checker.world.files, diagnostics);
        Self::of(contest, checker, diagnostics)
    }

    pub fn of(contest: Contest, checker: Checker, diagnostics: &mut Diagnostics) -> Self {
        let lock = diagnostics.report(Lock::read(&contest.path, checker.world.files)).flatten();
        let locked_marks: Vec<_> = contest.entries.iter().map(|entry| lock.as_ref()?.marks(entry)).collect();
        let results = checker.run(&contest, &locked_marks, diagnostics);
        // A field such as `size` is read both for the rules text and for the clues.
        diagnostics.sort_and_deduplicate();
        Self { contest, scope: checker.scope, results, lock }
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

    /// What a lock would record now.
    pub fn snapshot(&self, files: &dyn Files) -> Snapshot<'_> {
        Snapshot::of(&self.contest, &self.results, self.scope, files)
    }

    pub fn puzzles(&self) -> impl Iterator<Item = (&Entry, &Checked)> {
        self.contest.entries.iter().zip(&self.results)
    }
}
