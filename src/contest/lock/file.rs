//! The lock file: one [`Lock`] for a contest without rounds, or else one for each round that is locked.

use std::path::{Path, PathBuf};

use super::part::lines;
use super::{Change, Lock, Snapshot, errata, error};
use crate::base::diagnostic::Result;
use crate::base::input::{Table, read_toml};
use crate::base::world::Files;
use crate::contest::errata::Errata;
use crate::contest::file::{Contest, FORMAT};
use crate::contest::password::Password;

const HEADER: &str = "# Written by `gridpress lock`. It holds the answer codes: keep it as secret as the contest file.";

/// Empty if nothing is locked.
#[derive(Default)]
pub struct LockFile(Vec<Lock>);

impl LockFile {
    /// `contest.lock` for `contest.toml`.
    pub fn path(contest_file: &Path) -> PathBuf {
        contest_file.with_extension("lock")
    }

    pub fn read(contest_file: &Path, files: &dyn Files) -> Result<Self> {
        let path = Self::path(contest_file);
        if !files.exists(&path) && !files.is_link(&path) {
            return Ok(Self::default());
        }
        let table = read_toml(files, &path).map_err(|mut faults| faults.remove(0));
        table.and_then(|table| Self::from_table(&table)).map_err(|fault| {
            fault.hint("the lock file is damaged or newer than this gridpress; restore it, or delete it and lock again")
        })
    }

    fn from_table(file: &Table) -> Result<Self> {
        file.require("format")?.integer(1..=FORMAT)?;
        let Some(rounds) = file.get("round") else { return Ok(Self(vec![Lock::from_table(None, file)?])) };
        let mut locks = Vec::new();
        for round in rounds.items() {
            let table = round.table()?;
            locks.push(Lock::from_table(Some(table.require("id")?.word()?.to_owned()), table)?);
        }
        Ok(Self(locks))
    }

    pub fn of(&self, contest: &Contest) -> Option<&Lock> {
        self.0.iter().find(|lock| lock.round.as_deref() == contest.round_id())
    }

    /// All rounds count their errata together, since they have one booklet.
    pub fn next_erratum(&self) -> usize {
        self.0.iter().map(|lock| lock.errata.latest()).max().unwrap_or(0) + 1
    }

    /// What is locked, but no longer in a file whose rounds have these ids. A round that is added is no change.
    pub fn removals(&self, ids: &[String]) -> Vec<Change> {
        let removal = |lock: &Lock| {
            let message = match &lock.round {
                Some(id) if !ids.contains(id) => format!("round `{id}` was removed or renamed after it was locked"),
                None if !ids.is_empty() => "the contest had no rounds when it was locked".to_owned(),
                _ => return None,
            };
            Some(Change { diagnostic: error(message, &lock.span), alters_key: true })
        };
        self.0.iter().filter_map(removal).collect()
    }

    /// The text of a file with these records in order, in which rounds with the `kept` ids stay as they are.
    pub fn rewrite(&self, records: Vec<Record>, kept: &[String]) -> String {
        let mut all = records;
        for (id, number) in kept.iter().zip(1..) {
            let is_new = all.iter().any(|record| record.round == Some(number));
            if let Some(lock) = self.0.iter().find(|lock| lock.round.as_ref() == Some(id) && !is_new) {
                all.push(Record { round: Some(number), text: as_it_was(lock, id) });
            }
        }
        all.sort_by_key(|record| record.round);
        format!("{HEADER}\nformat = {FORMAT}\n{}", all.into_iter().map(|record| record.text).collect::<String>())
    }
}

/// What a lock file says of one round.
pub struct Record {
    round: Option<usize>,
    text: String,
}

impl Record {
    /// A contest on paper has no password.
    pub fn new(contest: &Contest, snapshot: &Snapshot, noted: &Errata, password: Option<&Password>) -> Self {
        let puzzles = snapshot.puzzles.iter().enumerate().map(|(place, puzzle)| {
            let errata = noted.puzzles.get(place).map(errata::lines_of_puzzle).unwrap_or_default();
            format!("number = {}\n{}{errata}", puzzle.entry.number, lines(&puzzle.parts))
        });
        let parts = format!("{}{}", lines(&snapshot.contest), errata::line(&noted.contest));
        let fingerprint = password.map(Password::fingerprint);
        Self {
            round: contest.round.as_ref().map(|round| round.number),
            text: tables(contest.round_id(), fingerprint.as_deref(), &parts, puzzles),
        }
    }
}

fn as_it_was(lock: &Lock, id: &str) -> String {
    let lines =
        |table: &Table| table.values().map(|value| format!("{} = {}\n", value.name, value.span.text())).collect();
    let fingerprint = lock.fingerprint.as_ref().and_then(|value| value.word().ok());
    let contest: String = lock.contest.as_ref().map(lines).unwrap_or_default();
    tables(Some(id), fingerprint, &contest, lock.puzzles.iter().map(|puzzle| lines(&puzzle.table)))
}

fn tables(id: Option<&str>, fingerprint: Option<&str>, contest: &str, puzzles: impl Iterator<Item = String>) -> String {
    let (mut text, prefix) = match id {
        Some(id) => (format!("\n[[round]]\nid = \"{id}\"\n"), "round."),
        None => (String::new(), ""),
    };
    if let Some(fingerprint) = fingerprint {
        text += &format!("password_sha256 = \"{fingerprint}\"\n");
    }
    text += &format!("\n[{prefix}contest]\n{contest}");
    for puzzle in puzzles {
        text += &format!("\n[[{prefix}puzzle]]\n{puzzle}");
    }
    text
}
