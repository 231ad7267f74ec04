//! Gestures on the grid that change a puzzle's clues. Rows and columns count from 0.

use std::collections::HashSet;

use serde::Deserialize;
use toml_edit::{Array, Value};

use super::documents::{Documents, path_of};
use super::parse;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::limits::BOARD_SIDE;
use crate::contest::compile::cannot_edit;
use crate::contest::studio::Job;
use crate::contest::studio::board::Draft;
use crate::contest::studio::fields::Owner;
use crate::puzzle::board::{Cell, CellList, Grid, Regions, Side, Size, Step, is_gap, too_large};
use crate::puzzle::data::{FieldValue, NO_CLUE};

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Gesture {
    Token {
        field: String,
        cell: [i32; 2],
        token: String,
    },
    Outside {
        field: String,
        index: usize,
        token: String,
    },
    Region {
        field: String,
        cells: Vec<[i32; 2]>,
        stroke: Stroke,
    },
    /// In a field of sets, `joins_last` adds the list to the last set.
    AddList {
        field: String,
        cells: Vec<[i32; 2]>,
        value: String,
        has_sets: bool,
        joins_last: bool,
    },
    ListValue {
        field: String,
        index: usize,
        value: String,
    },
    RemoveList {
        field: String,
        index: usize,
    },
    Resize {
        rows: usize,
        columns: usize,
    },
}

/// What becomes of the cells that were drawn over.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stroke {
    New,
    /// They join the region of the first.
    Extend,
    /// They are in no region.
    Block,
}

impl Job<'_> {
    pub(super) fn change_clues(&mut self, documents: &mut Documents, owner: Owner, gesture: Gesture) -> Result<()> {
        let table = self.fields_of(owner)?;
        let draft = Draft::of(&self.entry(owner)?.0, &table).ok_or_else(|| cannot_edit("this puzzle has no grid"))?;
        // What is written but cannot be read would be lost by starting afresh.
        let current = |field: &str| match (draft.data.get(field), table.find(&field.split('.').collect::<Vec<_>>())) {
            (None, Some(written)) => Err(unreadable(field).at(&written.span)),
            (value, _) => Ok(value),
        };
        let (field, value) = match gesture {
            Gesture::Token { field, cell: [row, column], token } => {
                let size = draft.size_of(&field);
                let mut tokens = match current(&field)? {
                    Some(FieldValue::Grid(tokens)) if tokens.size() == size => tokens.clone(),
                    Some(_) => return Err(unreadable(&field)),
                    None => Grid::from_fn(size, |_| NO_CLUE.to_owned()),
                };
                tokens[cells_on(size, &[[row, column]])?[0]] = plain_token(&token);
                (field, FieldValue::Grid(tokens))
            }
            Gesture::Outside { field, index, token } => {
                let mut tokens =
                    if let Some(FieldValue::Tokens(tokens)) = current(&field)? { tokens.clone() } else { Vec::new() };
                tokens.resize(tokens.len().max(length_of(&field, draft.size).unwrap_or(0)), NO_CLUE.to_owned());
                *tokens.get_mut(index).ok_or_else(off_the_board)? = plain_token(&token);
                if tokens.iter().all(|token| token == NO_CLUE) && draft.data.size().is_some() {
                    return documents.set(owner, &path_of(&field), None);
                }
                (field, FieldValue::Tokens(tokens))
            }
            Gesture::Region { field, cells, stroke } => {
                let regions = match current(&field)? {
                    Some(FieldValue::Regions(regions)) if regions.size() == draft.size => Some(regions),
                    Some(_) => return Err(unreadable(&field)),
                    None => None,
                };
                let painted = paint(regions, draft.size, &cells_on(draft.size, &cells)?, stroke);
                (field, FieldValue::Regions(painted))
            }
            Gesture::AddList { field, cells, value, has_sets, joins_last } => {
                let (path, text) = (path_of(&field), list_text(cells_on(draft.size, &cells)?, &value));
                let mut lists = documents.list(owner, &path)?;
                match lists.iter_mut().last().and_then(Value::as_array_mut) {
                    Some(set) if joins_last => set.push(text),
                    _ if has_sets => lists.push(Array::from_iter([text])),
                    _ => lists.push(text),
                }
                return documents.set_list(owner, &path, lists);
            }
            Gesture::ListValue { field, index, value } => {
                let Some(FieldValue::CellLists(read)) = current(&field)? else { return Err(unreadable(&field)) };
                let (path, cells) = (path_of(&field), read.get(index).ok_or_else(off_the_board)?.cells.clone());
                let mut lists = documents.list(owner, &path)?;
                lists.replace(index, list_text(cells, &value));
                return documents.set_list(owner, &path, lists);
            }
            Gesture::RemoveList { field, index } => {
                let mut lists = documents.list(owner, &path_of(&field))?;
                if index < lists.len() {
                    lists.remove(index);
                }
                return documents.set_list(owner, &path_of(&field), lists);
            }
            Gesture::Resize { rows, columns } => return resize(documents, owner, &draft, Size::new(rows, columns)),
        };
        write(documents, owner, &field, &value)
    }
}

fn write(documents: &mut Documents, owner: Owner, field: &str, value: &FieldValue) -> Result<()> {
    documents.set(owner, &path_of(field), Some(parse(&value.to_toml())?))
}

fn unreadable(field: &str) -> Diagnostic {
    cannot_edit(format!("`{field}` does not fit the board as it is written")).hint("mend it in the text view first")
}

fn off_the_board() -> Diagnostic {
    cannot_edit("that place is not on the board").hint("the puzzle has changed meanwhile; try again")
}

pub fn cells_on(size: Size, cells: &[[i32; 2]]) -> Result<Vec<Cell>> {
    let cells: Vec<Cell> = cells.iter().map(|&[row, column]| Cell::new(row, column)).collect();
    if cells.is_empty() || cells.iter().any(|&cell| !size.contains(cell)) { Err(off_the_board()) } else { Ok(cells) }
}

/// Spaces would cut a token in two, and commas join the numbers of one clue.
fn plain_token(typed: &str) -> String {
    let parts: Vec<&str> =
        typed.split(|c| is_gap(c) || c == ',' || c == '\n').filter(|part| !part.is_empty()).collect();
    if parts.is_empty() { NO_CLUE.to_owned() } else { parts.join(",") }
}

fn list_text(cells: Vec<Cell>, value: &str) -> String {
    CellList { cells, value: Some(value.trim().to_owned()).filter(|value| !value.is_empty()) }.to_string()
}

/// The number of clues in a field such as `top` or `sandwich.left`.
fn length_of(field: &str, size: Size) -> Option<usize> {
    let side = Side::ALL.iter().find(|side| field.rsplit('.').next() == Some(side.name()))?;
    Some(if side.faces_rows() { size.rows } else { size.columns })
}

fn paint(regions: Option<&Regions>, size: Size, cells: &[Cell], stroke: Stroke) -> Regions {
    let old = |cell: Cell| regions.map_or(Some(0), |regions| regions.of(cell));
    let new = match stroke {
        Stroke::New => Some(usize::MAX),
        Stroke::Extend => old(cells[0]),
        Stroke::Block => None,
    };
    let painted: HashSet<&Cell> = cells.iter().collect();
    regions_of(size, |cell| if painted.contains(&cell) { new } else { old(cell) })
}

fn regions_of(size: Size, label: impl Fn(Cell) -> Option<usize>) -> Regions {
    Regions::flood(size, Step::STRAIGHT, |cell| label(cell).is_some(), |one, other| label(one) == label(other))
}

/// Rows and columns come and go at the bottom and on the right. New cells form a region of their own.
fn resize(documents: &mut Documents, owner: Owner, draft: &Draft, size: Size) -> Result<()> {
    if size.area() == 0 || size.rows.max(size.columns) > BOARD_SIDE {
        return Err(too_large());
    }
    for (field, value) in draft.data.iter() {
        let resized = match (value, length_of(field, size)) {
            (FieldValue::Grid(tokens), _) => {
                let own = if draft.size_of(field) == draft.size { size } else { size.grown(1) };
                FieldValue::Grid(Grid::from_fn(own, |cell| tokens.get(cell).map_or(NO_CLUE, String::as_str).to_owned()))
            }
            (FieldValue::Regions(regions), _) => {
                let label = |cell| if regions.size().contains(cell) { regions.of(cell) } else { Some(usize::MAX) };
                FieldValue::Regions(regions_of(size, label))
            }
            (FieldValue::Tokens(tokens), Some(length)) => FieldValue::Tokens(
                (0..length).map(|index| tokens.get(index).map_or(NO_CLUE, String::as_str).to_owned()).collect(),
            ),
            _ => continue,
        };
        write(documents, owner, field, &resized)?;
    }
    write(documents, owner, "size", &FieldValue::Size(size))
}
