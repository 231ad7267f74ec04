//! Reads a link back with the reader, and compares what that shows with the figure.

use super::board::Board;
use super::cannot_show;
use super::points::no_room;
use super::sheet::Sheet;
use super::spread::Spread;
use crate::base::diagnostic::Result;
use crate::puzzle::board::Cell;
use crate::puzzle::figure::{centre, corner, nearest_spot};
use crate::puzzle::links::penpa::Document;
use crate::puzzle::links::read_back::{missing_text, unreadable};

pub fn with_figure(url: &str, spread: &Spread, board: &Board, sheet: &Sheet) -> Result<()> {
    let document = Document::read(url).map_err(unreadable)?;
    // The reader's board starts at the first row and column that have a cell.
    let first = |along: fn(Cell) -> i32| board.cells.cells().map(along).min().unwrap_or(0);
    let offset = corner(Cell::new(first(|cell| cell.row), first(|cell| cell.column)));
    let origin = document.board().ok_or_else(|| cannot_show("a board without cells"))?.min - offset;
    let cells = document.cells.iter().map(|cell| nearest_spot(cell.at - origin));
    if !cells.eq(board.cells.cells().map(|cell| nearest_spot(centre(cell)))) {
        return Err(cannot_show("the shape of its board"));
    }

    // The reader drops what lies beyond the canvas.
    let layer = &document.puzzle;
    let counts = [
        (layer.surfaces.len(), &["surface"][..]),
        (layer.writings.len(), &["number", "numberS"]),
        (layer.symbols.len(), &["symbol"]),
        (layer.lines.len(), &["line", "lineE", "cage", "deletelineE"]),
        (layer.trails.len(), &["thermo", "nobulbthermo", "arrows", "direction", "polygon", "killercages"]),
    ];
    if counts.into_iter().any(|(read, parts)| read != sheet.count(parts)) {
        return Err(cannot_show("all that lies around its board"));
    }
    match missing_text(&spread.marks, &document.canvas(false).finish().marks, offset) {
        Some(cell) => Err(no_room(centre(cell))),
        None => Ok(()),
    }
}
