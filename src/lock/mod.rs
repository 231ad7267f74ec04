//! The lock file: what has been handed out, and may no longer change unnoticed.

mod fingerprints;
mod part;
mod snapshot;

use std::path::{Path, PathBuf};

use part::{difference, lines};
use snapshot::PuzzleSnapshot;
pub use snapshot::Snapshot;

use crate::contest::{Entry, FORMAT};
use crate::diagnostic::{Diagnostic, Result, Severity};
use crate::input::{Span, Table, Value, read_toml};
use crate::limits;
use crate::password::Password;
use crate::puzzle_id::PuzzleId;
use crate::world::Files;

const HEADER: &str = "# Written by `gridpress lock`. It holds the answer codes: keep it as secret as the contest file.";
const RELOCK: &str = "undo the change, or run `gridpress lock` again and update the contest site";
/// The parts of a puzzle that make up the answer key. Every lock has them.
const KEY_PARTS: [&str; 4] = ["type", "points", "marks", "code"];

/// Only what a lock records is compared, so a lock from before a part was added keeps working.
pub struct Lock {
    fingerprint: Value,
    /// None in a lock of version 0.1.0.
    contest: Option<Table>,
    puzzles: Vec<LockedPuzzle>,
}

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
        if self.alters_key {
            return self.diagnostic;
        }
        Diagnostic { severity: Severity::Warning, ..self.diagnostic }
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
    /// `contest.lock` for `contest.toml`.
    pub fn path(contest_file: &Path) -> PathBuf {
        contest_file.with_extension("lock")
    }

    /// None if the contest is not locked.
    pub fn read(contest_file: &Path, files: &dyn Files) -> Result<Option<Lock>> {
        let path = Self::path(contest_file);
        if !files.exists(&path) && !files.is_link(&path) {
            return Ok(None);
        }
        let table = read_toml(files, &path).map_err(|mut faults| faults.remove(0));
        table.and_then(|table| Self::from_table(&table)).map(Some).map_err(|fault| {
            fault.hint("the lock file is damaged or newer than this gridpress; restore it, or delete it and lock again")
        })
    }

    fn from_table(file: &Table) -> Result<Lock> {
        file.require("format")?.integer(1..=FORMAT)?;
        let puzzles = file.require("puzzle")?.items().iter().zip(1..);
        Ok(Lock {
            fingerprint: file.require("password_sha256")?.clone(),
            contest: file.get("contest").map(Value::table).transpose()?.cloned(),
            puzzles: puzzles.map(|(puzzle, number)| LockedPuzzle::read(puzzle, number)).collect::<Result<_>>()?,
        })
    }

    /// The text of a lock file.
    pub fn write(snapshot: &Snapshot, password: &Password) -> String {
        let mut text = format!("{HEADER}\nformat = {FORMAT}\npassword_sha256 = \"{}\"\n", password.fingerprint());
        text += &format!("\n[contest]\n{}", lines(&snapshot.contest));
        for PuzzleSnapshot { entry, parts } in &snapshot.puzzles {
            text += &format!("\n[[puzzle]]\nnumber = {}\n{}", entry.number, lines(parts));
        }
        text
    }

    /// The marks recorded for an entry, as in a `key` table.
    pub fn marks(&self, entry: &Entry) -> Option<&Table> {
        let locked = self.puzzles.get(entry.number - 1)?;
        (locked.kind == entry.type_name?).then_some(&locked.marks)
    }

    /// A warning if the lock is too old to notice every change.
    pub fn incompleteness(&self) -> Option<Diagnostic> {
        let warning = Diagnostic::warning("this lock records only the password, types, points, marks and codes")
            .at(&self.fingerprint.span.source().line_span(1))
            .hint("run `gridpress lock` again to record the clues, texts and times too");
        self.contest.is_none().then_some(warning)
    }

    /// Each change since the contest was locked.
    pub fn changes(&self, now: &Snapshot) -> Vec<Change> {
        let mut changes = Vec::new();
        // Nothing is known of a contest whose file cannot be read.
        if now.puzzles.is_empty() {
            return changes;
        }
        for part in &now.contest {
            if let Some(locked) = self.contest.as_ref().and_then(|contest| contest.get(part.name))
                && let Some(message) = difference(locked, part)
            {
                changes.push(Change { diagnostic: error(message, &locked.span), alters_key: false });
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
                if let Some(message) = locked.table.get(part.name).and_then(|locked| difference(locked, part)) {
                    changes.push(change(message, KEY_PARTS.contains(&part.name)));
                }
            }
        }
        for (locked, number) in self.puzzles.iter().zip(1..).skip(now.puzzles.len()) {
            let message = format!("this {} was removed after the contest was locked", locked.kind);
            changes.push(Change {
                diagnostic: error(message, &locked.marks.span).in_puzzle(PuzzleId::without_round(number)),
                alters_key: true,
            });
        }
        changes
    }

    /// Refuses any password but the locked one.
    pub fn check_password(&self, password: Option<&Password>, file: &Path) -> Result<()> {
        let message = match password {
            Some(password) if self.fingerprint.word()?.eq_ignore_ascii_case(&password.fingerprint()) => return Ok(()),
            Some(_) => format!("the password in {} is not the one that the contest was locked with", file.display()),
            None => {
                format!("the contest is locked with a password, but {} is missing or to be replaced", file.display())
            }
        };
        let hint = "get the password file from whoever locked it; `gridpress lock --new-password` changes the password on purpose";
        Err(Diagnostic::error(message).at(&self.fingerprint.span).hint(hint))
    }
}

fn error(message: String, place: &Span) -> Diagnostic {
    Diagnostic::error(message).at(place).hint(RELOCK)
}
