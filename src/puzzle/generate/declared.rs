//! The table `[alphabet]` of a sheet or a header. It says what the example does not show about a field's clues.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::input::Table;
use crate::base::limits::BOARD_SIDE;

const MOST_TOKENS: usize = 100;
const LONGEST_TOKEN: usize = 80;

/// An entry for each field that needs one. That of `top` holds for all sides.
#[derive(Clone, Default, Deserialize)]
pub struct Declarations(pub(super) BTreeMap<String, Declared>);

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Declared {
    /// A pattern for each kind of clue that an example must show.
    pub tokens: Vec<String>,
    /// Patterns that it may use besides.
    pub more: Vec<String>,
    pub places: Option<Shape>,
    /// The usual number of clues or regions.
    pub count: Option<usize>,
    /// The field that gets the first two cells of each line as an entry of its own.
    pub head: Option<String>,
    /// The grid in which the words of a list stand along straight lines.
    pub hidden_in: Option<String>,
    /// Whether no two clues of a grid share an edge.
    pub apart: bool,
    /// Whether all regions have as many cells as a row.
    pub equal: bool,
}

/// What one clue of a field stands on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Shape {
    /// A cell of a grid of tokens.
    #[serde(skip)]
    Cell,
    /// The first cell of a region, in a grid of tokens.
    Region,
    /// The black cells of a grid of tokens, with a number for the stretch below and for that to the right.
    Crossword,
    /// The end of a row or a column.
    #[serde(skip)]
    Beside,
    EachCell,
    Edge,
    Corner,
    Point,
    Line,
    /// Lines that cover the board.
    Tiling,
    /// A whole diagonal.
    Diagonal,
    Cage,
    /// Two groups of cells with the same shape.
    #[serde(skip)]
    Copies,
    /// An item of a list, such as a word.
    #[serde(skip)]
    Listed,
}

impl Declarations {
    pub const NAME: &str = "alphabet";

    pub fn of_header(header: &Table) -> Result<Self> {
        #[derive(Deserialize)]
        struct Written {
            alphabet: Declarations,
        }
        let Some(value) = header.get(Self::NAME) else { return Ok(Self::default()) };
        let unreadable = |fault: toml::de::Error| {
            let hint = "write a line for each field, such as `alphabet.grid.tokens = [\"w\", \"b{number}\"]`";
            Diagnostic::error(format!("cannot read `alphabet`: {}", fault.message())).at(&value.span).hint(hint)
        };
        let written: Written = toml::from_str(&format!("alphabet = {}", value.to_toml())).map_err(unreadable)?;
        let is_too_large = |declared: &Declared| {
            let patterns = || declared.tokens.iter().chain(&declared.more);
            patterns().count() > MOST_TOKENS
                || patterns().any(|pattern| pattern.len() > LONGEST_TOKEN)
                || declared.count.is_some_and(|count| count > BOARD_SIDE)
        };
        if written.alphabet.0.values().any(is_too_large) {
            let limits = format!("{MOST_TOKENS} patterns of {LONGEST_TOKEN} characters, and a count of {BOARD_SIDE}");
            return Err(value.expected(&format!("within the limits of {limits}")).hint("an example is small"));
        }
        Ok(written.alphabet)
    }
}
