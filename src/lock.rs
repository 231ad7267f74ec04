//! The lock file: what has been handed out, and may no longer change unnoticed.

use std::path::{Path, PathBuf};

use crate::check::Checked;
use crate::contest::{Contest, Entry, FORMAT};
use crate::diagnostic::{Diagnostic, Result};
use crate::input::{Span, Table, Value, read_toml};
use crate::key::Marks;
use crate::limits;
use crate::password::Password;
use crate::points::Points;

const HEADER: &str = "# Written by `gridpress lock`. It holds the answer codes: keep it as secret as the contest file.";
const RELOCK: &str = "undo the change, or run `gridpress lock` again and update the contest site";

pub struct Lock {
    fingerprint: Value,
    puzzles: Vec<(Record, Table)>,
}

/// What is recorded of a puzzle, each part as the lock file spells it.
#[derive(PartialEq)]
struct Record {
    kind: String,
    points: String,
    marks: String,
    code: String,
}

impl Record {
    fn of(entry: &Entry, checked: &Checked) -> Option<Record> {
        let marks = checked.puzzle.key.iter().flat_map(|key| key.marks.fields());
        Some(Record {
            kind: entry.kind?.name.to_owned(),
            points: entry.points.unwrap_or_default().to_string(),
            marks: inline_table(marks),
            code: checked.puzzle.code.clone()?,
        })
    }

    fn read(value: &Value, number: usize) -> Result<(Record, Table)> {
        let table = value.table()?;
        table.require("number")?.integer(number..=number)?;
        let marks = table.require("marks")?.table()?;
        let fields = Marks::FIELDS.into_iter().filter_map(|name| Some((name, marks.get(name)?.to_toml())));
        let record = Record {
            kind: table.require("type")?.word()?.to_owned(),
            points: Points::from_f64(table.require("points")?.number(0.0..=f64::from(limits::NUMBER))?)
                .unwrap_or_default()
                .to_string(),
            marks: inline_table(fields),
            code: table.require("code")?.word()?.to_owned(),
        };
        Ok((record, marks.clone()))
    }

    fn changes<'a>(&'a self, now: &'a Record) -> impl Iterator<Item = String> {
        let parts = [
            ("type", &self.kind, &now.kind),
            ("points", &self.points, &now.points),
            ("marks", &self.marks, &now.marks),
            ("code", &self.code, &now.code),
        ];
        let verb = |name: &str| if name.ends_with('s') { "are" } else { "is" };
        parts
            .into_iter()
            .filter(|(_, old, new)| old != new)
            .map(move |(name, old, new)| format!("{name} {old} {} now {new}", verb(name)))
    }
}

fn inline_table(fields: impl Iterator<Item = (&'static str, String)>) -> String {
    let fields: Vec<String> = fields.map(|(name, value)| format!("{name} = {value}")).collect();
    if fields.is_empty() { "{}".to_owned() } else { format!("{{ {} }}", fields.join(", ")) }
}

impl Lock {
    /// `contest.lock` for `contest.toml`.
    pub fn path(contest_file: &Path) -> PathBuf {
        contest_file.with_extension("lock")
    }

    /// None if the contest is not locked.
    pub fn read(contest_file: &Path) -> Result<Option<Lock>> {
        let path = Self::path(contest_file);
        if path.symlink_metadata().is_err() {
            return Ok(None);
        }
        let read = || {
            let table = read_toml(&path).map_err(|mut faults| faults.remove(0))?;
            table.require("format")?.integer(1..=FORMAT)?;
            let puzzles =
                table.require("puzzle")?.items().iter().zip(1..).map(|(puzzle, number)| Record::read(puzzle, number));
            Ok(Some(Lock {
                fingerprint: table.require("password_sha256")?.clone(),
                puzzles: puzzles.collect::<Result<_>>()?,
            }))
        };
        read().map_err(|fault: Diagnostic| {
            fault.hint("the lock file is damaged or newer than this gridpress; restore it, or delete it and lock again")
        })
    }

    /// The text of a lock file.
    pub fn write(contest: &Contest, checked: &[Checked], password: &Password) -> String {
        let mut text = format!("{HEADER}\nformat = {FORMAT}\npassword_sha256 = \"{}\"\n", password.fingerprint());
        for (entry, checked) in contest.entries.iter().zip(checked) {
            if let Some(Record { kind, points, marks, code }) = Record::of(entry, checked) {
                let code = toml_edit::Value::from(code);
                text += &format!(
                    "\n[[puzzle]]\nnumber = {}\ntype = \"{kind}\"\npoints = {points}\nmarks = {marks}\ncode = {code}\n",
                    entry.number
                );
            }
        }
        text
    }

    /// The marks recorded for an entry, as in a `key` table.
    pub fn marks(&self, entry: &Entry) -> Option<&Table> {
        let (record, marks) = self.puzzles.get(entry.number - 1)?;
        (record.kind == entry.kind?.name).then_some(marks)
    }

    /// An error for each change since the contest was locked. Of a puzzle without a code, as before the
    /// booklet alone is built, the type and the points are compared.
    pub fn changes(&self, contest: &Contest, checked: &[Checked]) -> Vec<Diagnostic> {
        let mut errors = Vec::new();
        let mut report = |number: usize, span: &Span, change: String| {
            errors.push(Diagnostic::error(change).at(span).hint(RELOCK).in_puzzle(number))
        };
        for (entry, checked) in contest.entries.iter().zip(checked) {
            let Some((locked, _)) = self.puzzles.get(entry.number - 1) else {
                report(entry.number, &entry.span, "it was added after the contest was locked".to_owned());
                continue;
            };
            let without_code = || {
                let (kind, points) = (entry.kind?.name.to_owned(), entry.points.unwrap_or_default().to_string());
                (entry.is_readable).then(|| Record {
                    kind,
                    points,
                    marks: locked.marks.clone(),
                    code: locked.code.clone(),
                })
            };
            if let Some(now) = Record::of(entry, checked).or_else(without_code) {
                locked.changes(&now).for_each(|change| report(entry.number, &entry.span, change));
            }
        }
        for (index, (record, marks)) in
            self.puzzles.iter().enumerate().skip(contest.entries.len()).filter(|_| !contest.entries.is_empty())
        {
            report(index + 1, &marks.span, format!("this {} was removed after the contest was locked", record.kind));
        }
        errors
    }

    /// Refuses any password but the locked one.
    pub fn admit(&self, password: Option<&Password>, file: &Path) -> Result<()> {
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
