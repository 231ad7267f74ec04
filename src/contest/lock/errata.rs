//! Keeps a round's errata in its lock, and adds those of locking it again.

use super::part::{LockedPart, NONE, difference};
use super::{Lock, Snapshot};
use crate::base::diagnostic::Result;
use crate::base::input::{Table, Value};
use crate::base::limits;
use crate::contest::errata::{ADDED, Corrections, Errata, PuzzleErrata, REMOVED, is_printed};
use crate::puzzle::key::same_code;

const ERRATA: &str = "errata";
const EARLIER_CODES: &str = "earlier_codes";

pub(super) fn read<'a>(contest: Option<&Table>, puzzles: impl Iterator<Item = &'a Table>) -> Result<Errata> {
    let puzzle = |table: &Table| {
        let codes = table.get(EARLIER_CODES).map_or(&[][..], Value::items);
        let earlier_codes = codes.iter().map(|code| Ok(code.word()?.to_owned())).collect::<Result<_>>()?;
        Ok(PuzzleErrata { parts: corrections(table)?, earlier_codes })
    };
    Ok(Errata {
        contest: contest.map(corrections).transpose()?.unwrap_or_default(),
        puzzles: puzzles.map(puzzle).collect::<Result<_>>()?,
    })
}

fn corrections(table: &Table) -> Result<Corrections> {
    let Some(errata) = table.get(ERRATA) else { return Ok(Corrections::new()) };
    let numbers = 1..=limits::NUMBER as usize;
    errata.table()?.values().map(|part| Ok((part.name.clone(), part.integer(numbers.clone())?))).collect()
}

/// A line of TOML, or nothing.
pub(super) fn line(parts: &Corrections) -> String {
    let table = toml_edit::InlineTable::from_iter(parts.iter().map(|(name, &number)| (name, number as i64)));
    if parts.is_empty() { String::new() } else { format!("{ERRATA} = {table}\n") }
}

pub(super) fn lines_of_puzzle(errata: &PuzzleErrata) -> String {
    let codes = toml_edit::Array::from_iter(&errata.earlier_codes);
    let codes = if codes.is_empty() { String::new() } else { format!("{EARLIER_CODES} = {codes}\n") };
    format!("{}{codes}", line(&errata.parts))
}

impl Lock {
    /// Its errata once the round is locked as it is now, which makes what has changed the erratum with this number.
    pub fn errata_after(&self, now: &Snapshot, number: usize) -> Errata {
        let mut errata = self.errata.clone();
        let note = |noted: &mut Corrections, locked: &Table, parts: &[LockedPart]| {
            let changed = parts.iter().filter(|part| is_printed(&part.name) && difference(locked, part).is_some());
            noted.extend(changed.map(|part| (part.name.clone(), number)));
        };
        if let Some(locked) = &self.contest {
            note(&mut errata.contest, locked, &now.contest);
        }
        if now.puzzles.len() < self.puzzles.len() {
            errata.contest.insert(REMOVED.to_owned(), number);
        }
        let added = PuzzleErrata { parts: [(ADDED.to_owned(), number)].into(), earlier_codes: Vec::new() };
        errata.puzzles.resize(now.puzzles.len(), added);
        for ((noted, locked), now) in errata.puzzles.iter_mut().zip(&self.puzzles).zip(&now.puzzles) {
            note(&mut noted.parts, &locked.table, &now.parts);
            let has_changed =
                now.parts.iter().any(|part| part.name == "code" && difference(&locked.table, part).is_some());
            if let Some(code) = locked.table.get("code").and_then(|code| code.word().ok())
                && has_changed
                && code != NONE
                && !noted.earlier_codes.iter().any(|known| same_code(known, code))
            {
                noted.earlier_codes.push(code.to_owned());
            }
        }
        errata
    }

    /// Whether the revision that the footers print is still the locked one.
    pub fn has_revision_of(&self, now: &Snapshot) -> bool {
        let mut revisions = now.contest.iter().filter(|part| part.name == "revision");
        self.contest.as_ref().is_some_and(|locked| revisions.all(|part| difference(locked, part).is_none()))
    }
}
