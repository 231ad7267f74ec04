//! Where a puzzle's fields come from: a type, a link, a picture, or the solver.

use serde::Deserialize;
use toml_edit::{Array, ArrayOfTables, DocumentMut, Item, Table, value};

use super::documents::{Documents, path_of};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::input;
use crate::contest::authoring::import;
use crate::contest::check::Scope;
use crate::contest::compile::{self, CheckedChampionship, cannot_edit};
use crate::contest::studio::Job;
use crate::contest::studio::fields::{Owner, gone};
use crate::puzzle::board::Size;
use crate::puzzle::data::{FieldValue, PuzzleData};
use crate::puzzle::rules::AddedRule;
use crate::puzzle::types::Variant;
use crate::puzzle::types::linked::{BOARD, LINKED};

#[derive(Deserialize)]
#[serde(tag = "from", rename_all = "lowercase")]
pub enum Source {
    /// An empty board.
    Type {
        name: String,
        rows: usize,
        columns: usize,
    },
    /// A Penpa+ link needs the type's name, or stays a drawing.
    Link {
        url: String,
        name: Option<String>,
    },
    /// A link as it is, so that the puzzle's own fields can settle what `Link` has stopped at.
    Url {
        url: String,
        name: Option<String>,
    },
    Picture {
        file: String,
        title: String,
    },
}

/// An empty Sudoku, whose first cell agrees with that of the other boards.
pub(super) fn new_board(size: Size) -> Result<Table> {
    let mut board = Table::new();
    board["type"] = value("sudoku");
    board["size"] = value(super::parse(&FieldValue::Size(size).to_toml())?);
    board[LINKED] = value(Array::from_iter(["r1c1: a"]));
    Ok(board)
}

impl Job<'_> {
    pub(super) fn new_puzzle(&mut self, source: Source) -> Result<Table> {
        let mut table = Table::new();
        match source {
            Source::Type { name, rows, columns } => {
                let variant = Variant::find(&name)?;
                table["type"] = value(variant.kind.name);
                if !variant.added_rules().is_empty() {
                    table["with"] = value(Array::from_iter(variant.added_rules().iter().map(AddedRule::identity)));
                }
                // Only a few sizes make a Samurai, and no one would guess them.
                let size = if variant.kind.name == "samurai" { Size::new(21, 21) } else { Size::new(rows, columns) };
                if variant.kind.has_boards() {
                    table[BOARD] = Item::ArrayOfTables(ArrayOfTables::from_iter([new_board(size)?, new_board(size)?]));
                } else {
                    let fields: DocumentMut = variant.kind.blank_board(size).to_toml().parse().map_err(cannot_edit)?;
                    table.extend(fields.into_table());
                }
            }
            Source::Link { url, name } => table = self.imported(&url, name.as_deref())?,
            Source::Url { url, name } => {
                table.extend(name.map(|name| ("type", value(name))));
                table["url"] = value(url.trim());
            }
            Source::Picture { file, title } => {
                table["type"] = value("custom");
                table["title"] = value(title);
                table["image"] = value(file);
            }
        }
        Ok(table)
    }

    fn imported(&mut self, url: &str, name: Option<&str>) -> Result<Table> {
        let mut warnings = Vec::new();
        let block = import::block(url.trim(), name, &[], self.world, &mut warnings)?;
        // The puzzle's verdict asks about each `unused` line, and offers the answers.
        warnings.retain(|warning| !warning.hint.as_ref().is_some_and(|hint| hint.contains("`unused.")));
        self.diagnostics.extend(warnings);
        let document: DocumentMut = block.parse().map_err(cannot_edit)?;
        document.get("puzzle").and_then(|list| list.get(0)?.as_table()).cloned().ok_or_else(gone)
    }

    /// Writes a link's clues in its place, so that they can be changed.
    pub(super) fn unlink(&mut self, documents: &mut Documents, owner: Owner) -> Result<()> {
        let ((entry, _), own) = (self.entry(owner)?, self.fields_of(owner)?);
        let task = entry.task.map_err(|faults| faults.into_iter().next().unwrap_or_else(gone))?;
        let variant = entry.variant.ok_or_else(gone)?;
        let refusal = || {
            Diagnostic::error("this link's clues cannot be written as fields")
                .hint("change them in its editor, and paste the new link")
        };
        if variant.has_own_scripts() || task.is_drawing() {
            return Err(refusal());
        }
        let name = [variant.rule_identities(), vec![variant.kind.name.to_owned()]].concat().join(" ");
        let imported = self.imported(own.require("url")?.word()?, Some(&name))?;
        documents.set(owner, &path_of("url"), None)?;
        for (field, item) in &imported {
            let is_new = own.get(field).is_none() && field != "title";
            if is_new || field == "with" {
                documents.set(owner, &path_of(field), item.clone().into_value().ok())?;
            }
        }
        // The puzzle must stay the one that it was.
        let written = input::Source::new("", &DocumentMut::from(imported).to_string());
        let table = input::parse_toml(&written).map_err(|_| refusal())?;
        let data = PuzzleData::from_toml(&own.over(&table), variant.data_fields()).0;
        if variant.read_whole(&data)?.data.fingerprint() != task.clue_fingerprint() {
            return Err(refusal());
        }
        Ok(())
    }

    /// Writes the solution and the marks into the file, as `solve --write` does.
    pub(super) fn complete(&mut self, owner: Owner) -> Result<()> {
        let (championship, mut faults) = self.read_only(owner)?;
        let checked = CheckedChampionship::of(championship, self.checker(Scope::Full), &mut faults);
        for (source, bytes) in compile::complete(&checked.rounds)?.files {
            self.save(source.path(), bytes);
        }
        Ok(())
    }
}
