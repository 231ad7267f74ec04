//! Reads a puzzle's fields in the notations that all types share.

use std::collections::BTreeMap;

use super::grid_text::{is_gap, too_large};
use super::{Grid, GridText, Letter, Outside, Range, Regions, Setting, Side, Size, Slot, Syntax};
use crate::diagnostic::{Diagnostic, Result};
use crate::input::{Data, Span, Table, Value};
use crate::limits::{BOARD_SIDE, FAULTS_OF_A_KIND};

pub struct Fields<'a> {
    pub table: &'a Table,
    /// Unreadable clues. Reading goes on without them, so that one run shows them all.
    pub faults: Vec<Diagnostic>,
    /// The settings in force, whether given or by default.
    pub settings: BTreeMap<&'static str, Setting>,
}

impl<'a> Fields<'a> {
    pub fn new(table: &'a Table) -> Self {
        Self { table, faults: Vec::new(), settings: BTreeMap::new() }
    }

    /// An error at a field, or at the puzzle if the field is absent.
    pub fn error(&self, field: &str, message: impl Into<String>) -> Diagnostic {
        Diagnostic::error(message).at(self.table.get(field).map_or(&self.table.span, |value| &value.span))
    }

    /// The value of `size`, if the file gives it.
    pub fn stated_size(&self) -> Result<Option<Size>> {
        let Some(value) = self.table.get("size") else { return Ok(None) };
        let side = |value: &Value| value.integer(1..=BOARD_SIDE);
        let Data::Table(table) = &value.data else {
            let hint = "write `size = 6` or `size = { rows = 4, columns = 6 }`";
            return side(value).map(|side| Some(Size::new(side, side))).map_err(|error| error.hint(hint));
        };
        if let Some(unknown) = table.unknown_fields(&["rows", "columns"]).pop() {
            return Err(unknown);
        }
        Ok(Some(Size::new(side(table.require("rows")?)?, side(table.require("columns")?)?)))
    }

    /// The board's size, from the first field that tells it.
    pub fn size(&self) -> Result<Size> {
        self.infer_size(false)
    }

    pub fn square_size(&self) -> Result<Size> {
        let size = self.infer_size(true)?;
        if size.rows != size.columns {
            return Err(self
                .error("grid", format!("the board must be square, but is {size}"))
                .hint("count the rows and columns; outside clues need spaces between them"));
        }
        Ok(size)
    }

    /// The board's size where `grid` holds the cells' corners.
    pub fn size_from_corners(&self) -> Result<Size> {
        if let Some(size) = self.stated_size()? {
            return Ok(size);
        }
        let corners = GridText::read(self.table.require("grid")?.text()?)?.tokens.size();
        if corners.rows.min(corners.columns) < 2 {
            return Err(self
                .error("grid", "the corners enclose no cell")
                .hint("`grid` has one more row and column than the board"));
        }
        Ok(Size::new(corners.rows - 1, corners.columns - 1))
    }

    fn infer_size(&self, square: bool) -> Result<Size> {
        let measure = |value: &Value| GridText::read(value.text()?).map(|grid| grid.tokens.size());
        let length = |sides: [Side; 2]| {
            let value = sides.iter().find_map(|side| self.table.get(side.name()));
            value.map(|value| outside_tokens(value).map(|tokens| tokens.len())).transpose()
        };
        let size = if let Some(size) = self.stated_size()? {
            size
        } else if let Some(grid) = self.table.get("grid").or(self.table.get("regions")) {
            measure(grid)?
        } else {
            let is_grid = |value: &&Value| value.word().is_ok_and(|text| !text.contains('|'));
            match (
                length([Side::Left, Side::Right])?,
                length([Side::Top, Side::Bottom])?,
                self.table.get("solution").filter(is_grid),
            ) {
                (Some(rows), Some(columns), _) => Size::new(rows, columns),
                (Some(side), None, _) | (None, Some(side), _) if square => Size::new(side, side),
                (_, _, Some(solution)) => measure(solution)?,
                _ => Size::new(0, 0),
            }
        };
        if size.area() == 0 {
            return Err(self.error("type", "nothing tells the board's size").hint("add the clues, or `size = 6`"));
        }
        if size.rows.max(size.columns) > BOARD_SIDE {
            return Err(too_large().at(&self.table.span));
        }
        Ok(size)
    }

    /// The clues in `grid`, on a board of the size that the fields tell.
    pub fn clues<T>(&mut self, syntax: Syntax<T>) -> Result<Grid<Option<T>>> {
        self.grid(self.size()?, syntax)
    }

    /// The clues in `grid`; none if the field is absent.
    pub fn grid<T>(&mut self, size: Size, syntax: Syntax<T>) -> Result<Grid<Option<T>>> {
        let Some(value) = self.table.get("grid") else { return Ok(Grid::from_fn(size, |_| None)) };
        let grid = GridText::read_sized(value.text()?, size)?;
        Ok(Grid::from_fn(size, |cell| {
            self.clue(grid.tokens[cell], &syntax, |expected| grid.unknown_token(cell, expected))
        }))
    }

    pub fn outside<T>(&mut self, size: Size, sides: &[Side], syntax: Syntax<T>) -> Result<Outside<T>> {
        let mut clues = Vec::new();
        for &side in sides {
            let Some(value) = self.table.get(side.name()) else { continue };
            let tokens = outside_tokens(value)?;
            let (needed, lanes) = if side.faces_rows() { (size.rows, "rows") } else { (size.columns, "columns") };
            if tokens.len() != needed {
                let message =
                    format!("`{}` has {} clues, but the board has {needed} {lanes}", side.name(), tokens.len());
                self.faults.push(
                    self.error(side.name(), message).hint("put spaces between the clues, and `.` where there is none"),
                );
                continue;
            }
            for (index, (token, span)) in tokens.iter().enumerate() {
                let fault = |expected: &str| {
                    Diagnostic::error(format!("cannot read the clue `{token:.20}`"))
                        .at(span)
                        .hint(format!("a clue is {expected}"))
                };
                clues.extend(self.clue(token, &syntax, fault).map(|clue| (Slot::new(size, side, index), clue)));
            }
        }
        Ok(clues)
    }

    fn clue<T>(&mut self, token: &str, syntax: &Syntax<T>, fault: impl FnOnce(&str) -> Diagnostic) -> Option<T> {
        if token == "." {
            return None;
        }
        let clue = syntax.parse(token);
        if clue.is_none() && self.faults.len() < FAULTS_OF_A_KIND {
            self.faults.push(fault(&format!("{}, or `.` for none", syntax.expected)));
        }
        clue
    }

    /// `regions`, in which every cell has a label.
    pub fn regions(&self, size: Size) -> Result<Regions> {
        let text = self.table.require("regions")?.text()?;
        let regions = self.regions_with_gaps(size)?;
        match size.cells().find(|&cell| regions.of(cell).is_none()) {
            None => Ok(regions),
            Some(cell) => Err(GridText::read(text)?.unknown_token(cell, "the label of its region, such as a letter")),
        }
    }

    /// `regions`, in which a cell with `#`, `_` or `.` is in no region.
    pub fn regions_with_gaps(&self, size: Size) -> Result<Regions> {
        super::Notation::read(self.table.require("regions")?.text()?, size)
    }

    /// `digits`; the field is required if there is no default.
    pub fn digits(&mut self, default: Option<Range<u32>>) -> Result<Range<u32>> {
        match self.setting("digits", default.map(Setting::Digits))? {
            Setting::Digits(range) => Ok(range),
            _ => Err(self.error("digits", "`digits` must be a range")),
        }
    }

    /// `letters`; the field is required if there is no default.
    pub fn letters(&mut self, default: Option<Range<Letter>>) -> Result<Range<Letter>> {
        match self.setting("letters", default.map(Setting::Letters))? {
            Setting::Letters(range) => Ok(range),
            _ => Err(self.error("letters", "`letters` must be a range")),
        }
    }

    /// A field such as `loops`, which is at least 1.
    pub fn count(&mut self, name: &'static str, default: usize) -> Result<usize> {
        match self.setting(name, Some(Setting::Count(default)))? {
            Setting::Count(count) => Ok(count),
            _ => Err(self.error(name, format!("`{name}` must be a number"))),
        }
    }

    fn setting(&mut self, name: &'static str, default: Option<Setting>) -> Result<Setting> {
        let setting = match (self.table.get(name), default) {
            (None, Some(default)) => default,
            _ => Setting::read(self.table.require(name)?)?,
        };
        self.settings.insert(name, setting);
        Ok(setting)
    }

    /// The words of a field that is one line of text or a list, each with its place.
    pub fn tokens(&self, name: &str) -> Result<Vec<(String, Span)>> {
        split_tokens(self.table.require(name)?, BOARD_SIDE * BOARD_SIDE)
    }
}

fn outside_tokens(value: &Value) -> Result<Vec<(String, Span)>> {
    split_tokens(value, BOARD_SIDE)
}

fn split_tokens(value: &Value, limit: usize) -> Result<Vec<(String, Span)>> {
    let joined = |item: &Value| {
        let parts = item.items().iter().map(Value::word).collect::<Result<Vec<_>>>()?.join(",");
        Ok((if parts.is_empty() { ".".to_owned() } else { parts }, item.span.clone()))
    };
    let tokens: Vec<_> = match &value.data {
        Data::List(items) => items.iter().take(limit + 1).map(joined).collect::<Result<_>>()?,
        _ => {
            let text = value.text()?;
            let words = text.as_str().split(is_gap).filter(|word| !word.is_empty());
            words.take(limit + 1).map(|word| (word.to_owned(), text.span_of(word))).collect()
        }
    };
    if tokens.len() > limit {
        return Err(value
            .expected(&format!("no longer than the limit of {limit} entries"))
            .hint("check for lines that have run together"));
    }
    Ok(tokens)
}
