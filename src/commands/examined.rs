//! The first step of most commands: a contest, read and checked.

use std::collections::HashSet;
use std::path::Path;

use super::documents::{Press, Typeset};
use crate::check::{Checked, Checker, Scope, Status};
use crate::contest::{Contest, Entry};
use crate::diagnostic::Diagnostic;
use crate::input::Span;
use crate::lock::{Change, Lock, Snapshot};

pub struct Examined {
    pub contest: Contest,
    pub scope: Scope,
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
        let locked: Vec<_> =
            lock.iter().flat_map(|lock| contest.entries.iter().map(|entry| lock.marks(entry))).collect();
        let (checked, findings) = checker.run(&contest, &locked);
        diagnostics.extend(findings);
        diagnostics.sort_by_key(|diagnostic| diagnostic.puzzle);
        // A field such as `size` is read both for the rules text and for the clues.
        let mut seen = HashSet::new();
        diagnostics.retain(|diagnostic| {
            seen.insert((diagnostic.puzzle, diagnostic.span.as_ref().map(Span::range), diagnostic.message.clone()))
        });
        Self { contest, scope: checker.scope, checked, lock, diagnostics }
    }

    /// Makes each change since the contest was locked an error.
    pub fn held_to_lock(mut self) -> Self {
        let changes = self.changes();
        self.diagnostics.extend(changes.into_iter().map(|change| change.diagnostic));
        self.diagnostics.extend(self.lock.as_ref().and_then(Lock::incompleteness));
        self
    }

    /// What has changed since the contest was locked.
    pub fn changes(&self) -> Vec<Change> {
        let Some(lock) = &self.lock else { return Vec::new() };
        lock.changes(&Snapshot::of(&self.contest, &self.checked, self.scope))
    }

    /// Sets the documents, unless there is an error. Fonts, pictures and templates are checked either way.
    pub fn typeset(&mut self) -> Option<(Press, Vec<Typeset>)> {
        let mut diagnostics = std::mem::take(&mut self.diagnostics);
        let press = Press::load(&self.contest, self.scope.has_puzzles(), &mut diagnostics);
        let press = press.filter(|_| !diagnostics.iter().any(Diagnostic::is_error));
        let documents = press.as_ref().map(|press| press.typeset(self, &mut diagnostics));
        self.diagnostics = diagnostics;
        press.zip(documents)
    }

    pub fn puzzles(&self) -> impl Iterator<Item = (&Entry, &Checked)> {
        self.contest.entries.iter().zip(&self.checked)
    }

    /// "24 puzzles, all proved unique".
    pub fn tally(&self) -> String {
        let proved = self.checked.iter().filter(|checked| checked.puzzle.status == Status::Unique).count();
        let puzzles = super::counted(self.checked.len(), "puzzle");
        match proved {
            _ if self.scope.is_draft() => format!("{puzzles}, proofs skipped"),
            1 if self.checked.len() == 1 => format!("{puzzles}, proved unique"),
            _ if proved == self.checked.len() => format!("{puzzles}, all proved unique"),
            _ => format!("{puzzles}, {proved} proved unique"),
        }
    }
}
