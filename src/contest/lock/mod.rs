//! The lock file: what has been handed out, and may no longer change unnoticed.

mod errata;
mod file;
mod fingerprints;
mod held;
mod migration;
mod part;
mod roster;
mod snapshot;

use std::path::Path;

pub use file::{LockFile, Record};
use part::difference;
use snapshot::PuzzleSnapshot;
pub use snapshot::Snapshot;

use crate::base::diagnostic::{Action, Diagnostic, Remedy, Result, Severity};
use crate::base::input::{Span, Table, Value};
use crate::base::limits;
use crate::base::puzzle_id::PuzzleId;
use crate::contest::errata::Errata;
use crate::contest::file::Entry;
use crate::contest::password::Password;

const RELOCK: &str =
    "undo the change; or run `gridpress lock` again, which makes it an erratum, and update the contest site";
/// The parts of a puzzle that make up the answer key. Every lock has them.
const KEY_PARTS: [&str; 4] = ["type", "points", "marks", "code"];

/// The lock of one round, or of a contest without rounds. Only what it records is compared, so a lock from before a
/// part was added keeps working.
#[derive(Clone)]
pub struct Lock {
    /// The round's id.
    round: Option<String>,
    span: Span,
    /// The fingerprint of the password. A contest on paper has none.
    fingerprint: Option<Value>,
    /// None in a lock of version 0.1.0.
    contest: Option<Table>,
    puzzles: Vec<LockedPuzzle>,
    pub errata: Errata,
}

#[derive(Clone)]
struct LockedPuzzle {
    kind: String,
    marks: Table,
    table: Table,
}

/// One difference from the lock, as an error.
pub struct Change {
    pub diagnostic: Diagnostic,
    alters_key: bool,
}

impl Change {
    /// Scorers void puzzles, accept codes and extend deadlines. They are told, and only another key stops them.
    pub fn when_scoring(self) -> Diagnostic {
        // Locking again would hide that players were given another key, so no remedy offers it.
        if self.alters_key {
            return self.diagnostic.settled_by([]);
        }
        Diagnostic { severity: Severity::Warning, ..self.diagnostic }
            .settled_by([])
            .hint("this differs from the lock; the ranking follows the contest file")
    }
}

impl LockedPuzzle {
    fn read(value: &Value, number: usize) -> Result<Self> {
        let table = value.table()?;
        table.require("number")?.integer(number..=number)?;
        table.require("points")?.number(0.0..=f64::from(limits::NUMBER))?;
        table.require("code")?.word()?;
        let (kind, marks) = (table.require("type")?.word()?, table.require("marks")?.table()?);
        Ok(Self { kind: kind.to_owned(), marks: marks.clone(), table: table.clone() })
    }
}

impl Lock {
    fn from_table(round: Option<String>, table: &Table) -> Result<Lock> {
        let puzzles = table.require("puzzle")?.items().iter().zip(1..);
        let is_on_paper = table.find(&["contest", "paper_contest"]).is_some();
        let fingerprint = if is_on_paper { None } else { Some(table.require("password_sha256")?.clone()) };
        let contest = table.get("contest").map(Value::table).transpose()?.cloned();
        let puzzles: Vec<_> =
            puzzles.map(|(puzzle, number)| LockedPuzzle::read(puzzle, number)).collect::<Result<_>>()?;
        let errata = errata::read(contest.as_ref(), puzzles.iter().map(|puzzle| &puzzle.table))?;
        Ok(Lock { round, span: table.span.clone(), fingerprint, contest, puzzles, errata })
    }

    /// The marks recorded for an entry, as in a `key` table.
    pub fn marks(&self, entry: &Entry) -> Option<&Table> {
        let locked = self.puzzles.get(entry.number - 1)?;
        let is_same_type =
            locked.kind == entry.type_name? || locked.kind == snapshot::SCRIPT && entry.kind()?.own_script().is_some();
        is_same_type.then_some(&locked.marks)
    }

    /// A warning if the lock is too old to notice every change.
    pub fn incompleteness(&self) -> Option<Diagnostic> {
        let warning = Diagnostic::warning("this lock records only the password, types, points, marks and codes")
            .at(&self.span.source().line_span(1))
            .hint("run `gridpress lock` again to record the clues, texts and times too");
        self.contest.is_none().then_some(warning)
    }

    /// Each change since the contest was locked.
    pub fn changes(&self, now: &Snapshot) -> Vec<Change> {
        let mut changes = Vec::new();
        // Nothing is known of a contest whose file cannot be read.
        let Some(first) = now.puzzles.first() else { return changes };
        for part in &now.contest {
            if let Some(locked) = &self.contest
                && let Some(message) = difference(locked, part)
            {
                let place = locked.get(&part.name).map_or(&locked.span, |value| &value.span);
                changes.push(Change { diagnostic: error(self.about_round(message), place), alters_key: false });
            }
        }
        for PuzzleSnapshot { entry, parts } in &now.puzzles {
            let change = |message, alters_key| Change {
                diagnostic: error(message, &entry.span).in_puzzle(entry.id()),
                alters_key,
            };
            let Some(locked) = self.puzzles.get(entry.number - 1) else {
                changes.push(change("it was added after the contest was locked".to_owned(), true));
                continue;
            };
            for part in parts {
                if let Some(message) = difference(&locked.table, part) {
                    changes.push(change(message, KEY_PARTS.contains(&part.name.as_str())));
                }
            }
        }
        for (locked, number) in self.puzzles.iter().zip(1..).skip(now.puzzles.len()) {
            let message = format!("this {} was removed after the contest was locked", locked.kind);
            changes.push(Change {
                diagnostic: error(message, &locked.marks.span).in_puzzle(PuzzleId { round: first.entry.round, number }),
                alters_key: true,
            });
        }
        changes
    }

    fn about_round(&self, message: String) -> String {
        match &self.round {
            Some(id) => format!("round `{id}`: {message}"),
            None => message,
        }
    }

    pub fn codes(&self) -> Vec<String> {
        let codes = self.puzzles.iter().filter_map(|puzzle| puzzle.table.get("code")?.word().ok());
        codes.filter(|code| *code != part::NONE).map(str::to_owned).collect()
    }

    pub fn has_password(&self, password: &Password) -> bool {
        let locked = self.fingerprint.as_ref().and_then(|locked| locked.word().ok());
        locked.is_some_and(|locked| locked.eq_ignore_ascii_case(&password.fingerprint()))
    }

    /// Refuses any password but the locked one.
    pub fn check_password(&self, password: Option<&Password>, file: &Path) -> Result<()> {
        let Some(locked) = &self.fingerprint else { return Ok(()) };
        let message = match password {
            Some(password) if self.has_password(password) => return Ok(()),
            Some(_) => format!("the password in {} is not the one that the contest was locked with", file.display()),
            None => {
                format!("the contest is locked with a password, but {} is missing or to be replaced", file.display())
            }
        };
        let hint = "get the password file from whoever locked it; `gridpress lock --new-password` changes the password on purpose";
        Err(Diagnostic::error(message).at(&locked.span).hint(hint))
    }
}

fn error(message: String, place: &Span) -> Diagnostic {
    Diagnostic::error(message).at(place).hint(RELOCK).settled_by([Remedy::new("Lock it again as it is", Action::Lock)])
}
