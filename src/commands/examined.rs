//! The first step of most commands: a contest, read and checked.

use std::path::Path;

use crate::check::{Checked, Checker};
use crate::contest::{Contest, Entry};
use crate::diagnostic::Diagnostic;
use crate::lock::Lock;

pub struct Examined {
    pub contest: Contest,
    /// One for each entry.
    pub checked: Vec<Checked>,
    pub lock: Option<Lock>,
    pub diagnostics: Vec<Diagnostic>,
}

impl Examined {
    pub fn new(path: &Path, checker: Checker) -> Self {
        let (contest, diagnostics) = Contest::read(path);
        Self::of(contest, diagnostics, checker)
    }

    pub fn of(contest: Contest, mut diagnostics: Vec<Diagnostic>, checker: Checker) -> Self {
        let lock = Lock::read(&contest.path).map_err(|fault| diagnostics.push(fault)).ok().flatten();
        let (checked, findings) = checker.run(&contest, lock.as_ref());
        diagnostics.extend(findings);
        diagnostics.sort_by_key(|diagnostic| diagnostic.puzzle);
        Self { contest, checked, lock, diagnostics }
    }

    /// Makes each change since the contest was locked an error.
    pub fn held_to_lock(mut self) -> Self {
        self.diagnostics.extend(self.lock.iter().flat_map(|lock| lock.changes(&self.contest, &self.checked)));
        self
    }

    pub fn puzzles(&self) -> impl Iterator<Item = (&Entry, &Checked)> {
        self.contest.entries.iter().zip(&self.checked)
    }
}
