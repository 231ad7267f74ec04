//! A puzzle as plain values: named grids, regions, outside clues, lists and settings.
//!
//! Readers and writers meet here. The contest file and links give [`PuzzleData`], a type reads it through
//! [`Fields`], and what the type has read is data again: the same however the puzzle was typed. That is
//! what gets a fingerprint, and what is written back to TOML or to a link.

mod fields;
mod fingerprint;
mod from_toml;
mod gaps;
mod lists;
mod meshes;
mod placed;
mod size;
mod to_toml;

use serde::{Deserialize, Serialize};

pub use fields::Fields;
pub use lists::Order;
pub use meshes::rows_of;

use crate::base::diagnostic::Diagnostic;
use crate::base::input::Span;
use crate::puzzle::board::{CellList, Geometry, Grid, Outside, Regions, Setting, Side, Size, Slot};

/// The token of a place without a clue.
pub const NO_CLUE: &str = ".";

/// The name of one side of a field of the kind [`FieldKind::Sides`].
pub fn side_of(field: &str, side: Side) -> String {
    format!("{field}.{}", side.name())
}

#[derive(Clone, Debug, Default)]
pub struct PuzzleData {
    /// In the order in which they were given.
    fields: Vec<Field>,
    /// Where the puzzle stands, if it comes from a file.
    span: Option<Span>,
}

#[derive(Clone, Debug)]
struct Field {
    name: String,
    value: FieldValue,
    span: Option<Span>,
    /// The place of each token or item in reading order; empty for a field that a link gave.
    item_spans: Vec<Span>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum FieldValue {
    Size(Size),
    /// A token for each cell.
    Grid(Grid<String>),
    Regions(Regions),
    /// The clues on one side of the grid, or a list such as a fleet.
    Tokens(Vec<String>),
    /// Texts that may have spaces in them.
    Words(Vec<String>),
    CellLists(Vec<CellList>),
    /// Sets of cell lists that belong together.
    CellListSets(Vec<Vec<CellList>>),
    Setting(Setting),
}

/// How a field is written in a contest file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum FieldKind {
    Size,
    Grid,
    /// A grid of hexagons or triangles. No sheet declares it, since it follows from the board.
    #[serde(skip)]
    Staggered(Geometry),
    /// Labels, and `#` for a cell in no region.
    Regions,
    /// Labels, and `#`, `.` or `_` for a cell in no region.
    RegionsWithGaps,
    Outside,
    /// A table of outside clues by side. Each side is a field of the data, such as `sandwich.top`.
    Sides,
    Tokens,
    /// A list of texts.
    Words,
    /// One text, or a list of them.
    Texts,
    CellLists,
    CellListSets,
    /// A list of texts, or one text with an entry on each line.
    Lines,
    /// A table of texts, or of lists of them. Each becomes an entry `name = text`.
    Definitions,
    Digits,
    Letters,
    Count,
    Flag,
    /// No part of the data: its notation depends on the type.
    Solution,
    /// No part of the data: it names a file.
    Picture,
    /// No part of the data: a table for each board, with the fields of its own type.
    Boards,
}

impl FieldKind {
    /// The kind of a field that many types have.
    pub fn usual_for(name: &str) -> Option<FieldKind> {
        Some(match name {
            "grid" => FieldKind::Grid,
            "regions" => FieldKind::Regions,
            "top" | "bottom" | "left" | "right" => FieldKind::Outside,
            "digits" => FieldKind::Digits,
            "letters" => FieldKind::Letters,
            "words" => FieldKind::Words,
            "solution" => FieldKind::Solution,
            _ => return None,
        })
    }

    /// Whether it is part of the rules, so that the rules text may name it.
    pub fn is_setting(self) -> bool {
        matches!(self, FieldKind::Digits | FieldKind::Letters | FieldKind::Count | FieldKind::Flag)
    }
}

impl PuzzleData {
    pub fn get(&self, name: &str) -> Option<&FieldValue> {
        Some(&self.field(name)?.value)
    }

    /// Adds a field, or replaces the one of that name.
    pub fn set(&mut self, name: &str, value: FieldValue) {
        self.remove(name);
        self.fields.push(Field { name: name.to_owned(), value, span: None, item_spans: Vec::new() });
    }

    pub fn remove(&mut self, name: &str) {
        self.fields.retain(|field| field.name != name);
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &FieldValue)> {
        self.fields.iter().map(|field| (field.name.as_str(), &field.value))
    }

    /// The value of `size`.
    pub fn size(&self) -> Option<Size> {
        match self.get("size")? {
            FieldValue::Size(size) => Some(*size),
            _ => None,
        }
    }

    pub fn setting(&self, name: &str) -> Option<Setting> {
        match self.get(name)? {
            FieldValue::Setting(setting) => Some(*setting),
            _ => None,
        }
    }

    /// The tokens on all four sides.
    pub fn outside(&self) -> Outside<String> {
        let mut clues = Vec::new();
        for &side in Side::ALL {
            let (Some(size), Some(FieldValue::Tokens(tokens))) = (self.size(), self.get(side.name())) else { continue };
            for (index, token) in tokens.iter().enumerate().filter(|(_, token)| *token != NO_CLUE) {
                clues.push((Slot::new(size, side, index), token.clone()));
            }
        }
        clues
    }

    /// Adds the fields of a link that stands at `span`.
    pub fn include(&mut self, link: &PuzzleData, span: &Span) {
        self.fields.extend(link.fields.iter().map(|field| Field { span: Some(span.clone()), ..field.clone() }));
    }

    fn field(&self, name: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.name == name)
    }

    /// An error at a field, or at the puzzle if the field is absent.
    fn error(&self, name: &str, message: impl Into<String>) -> Diagnostic {
        let span = self.field(name).and_then(|field| field.span.as_ref());
        placed(Diagnostic::error(message), span.or(self.span.as_ref()))
    }
}

impl Field {
    /// An error at one of its tokens or items.
    fn error_at(&self, index: usize, message: impl Into<String>) -> Diagnostic {
        placed(Diagnostic::error(message), self.item_spans.get(index).or(self.span.as_ref()))
    }
}

fn placed(fault: Diagnostic, span: Option<&Span>) -> Diagnostic {
    match span {
        Some(span) => fault.at(span),
        None => fault,
    }
}
