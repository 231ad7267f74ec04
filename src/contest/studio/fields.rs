//! The fields of the contest, of a round or of a puzzle as they are written, for the page's forms.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json, json};

use super::Job;
use super::folder::name_of;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::input::{Data, Span, Table, Value, read_toml};
use crate::base::puzzle_id::PuzzleId;
use crate::puzzle::types::linked::BOARD;

/// The contest, a round or a puzzle. Both numbers count from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Owner {
    pub round: Option<usize>,
    pub puzzle: Option<usize>,
}

impl Owner {
    pub fn of_puzzle(id: PuzzleId) -> Self {
        Self { round: id.round, puzzle: Some(id.number) }
    }

    pub fn of_round(round: Option<usize>) -> Self {
        Self { round, puzzle: None }
    }

    pub fn id(self) -> Result<PuzzleId> {
        Ok(PuzzleId { round: self.round, number: self.puzzle.ok_or_else(gone)? })
    }
}

pub fn gone() -> Diagnostic {
    Diagnostic::error("this round or puzzle is not in the file any more")
}

impl Job<'_> {
    /// Its own fields over those of the `file` that it names. Nothing is inherited.
    pub(super) fn fields_of(&self, owner: Owner) -> Result<Table> {
        let mut table = self.read_table(self.contest_file)?;
        for (list, number) in [("round", owner.round), ("puzzle", owner.puzzle)] {
            if let Some(number) = number {
                let item = table.get(list).and_then(|list| list.items().get(number.checked_sub(1)?));
                table = self.with_file(item.ok_or_else(gone)?.table()?);
            }
        }
        Ok(table)
    }

    /// A `file` that cannot be read is left out; reading the contest reports it.
    pub(super) fn with_file(&self, own: &Table) -> Table {
        let file = own.get("file").and_then(|file| self.read_table(&file.path().ok()?).ok());
        file.map_or_else(|| own.clone(), |file| own.over(&file))
    }

    pub(super) fn read_table(&self, path: &std::path::Path) -> Result<Table> {
        read_toml(self.folder, path).map_err(|faults| faults.into_iter().next().unwrap_or_else(gone))
    }
}

/// Each field but the lists of rounds and puzzles. A table's own fields are described too.
pub fn describe(table: &Table) -> Json {
    let fields = table.values().filter(|value| !["round", "puzzle"].contains(&value.name.as_str()));
    let describe = |value: &Value| {
        let fields = if value.name == BOARD { Some(describe_boards(value)) } else { value.table().ok().map(describe) };
        let field =
            json!({ "value": plain(value), "toml": value.to_toml(), "place": place_of(&value.span), "fields": fields });
        (value.name.clone(), field)
    };
    Map::from_iter(fields.map(describe)).into()
}

/// The fields of each linked board, by its number.
fn describe_boards(boards: &Value) -> Json {
    let describe = |(board, number): (&Value, usize)| {
        let fields = board.table().ok().map(describe);
        (number.to_string(), json!({ "value": null, "toml": "", "place": place_of(&board.span), "fields": fields }))
    };
    Map::from_iter(boards.items().iter().zip(1..).map(describe)).into()
}

/// Numbers and dates are texts, as the reader takes either.
fn plain(value: &Value) -> Json {
    match &value.data {
        Data::Text(text) | Data::Scalar(text) => text.as_str().into(),
        Data::Boolean(flag) => (*flag).into(),
        Data::List(items) => items.iter().map(plain).collect(),
        Data::Table(table) => Map::from_iter(table.values().map(|value| (value.name.clone(), plain(value)))).into(),
    }
}

/// Lines and columns count from 1.
pub fn place_of(span: &Span) -> Json {
    let (line, range) = span.first_line();
    let units = |text: &str| text.encode_utf16().count();
    json!({
        "file": name_of(span.source().path()),
        "sheet": span.source().sheet(),
        "line": span.line(),
        "last_line": span.line() + span.text().trim_end().matches('\n').count(),
        "column": units(&line[..range.start]) + 1,
        "length": units(&line[range]),
    })
}
