//! Reads a link back with the reader, and compares what that shows with the figure.

use std::collections::BTreeMap;

use super::board::Board;
use super::pack::unreadable;
use super::points::no_room;
use super::sheet::Sheet;
use super::spread::Spread;
use super::{cannot_show, texts};
use crate::base::diagnostic::Result;
use crate::puzzle::board::{Cell, Step};
use crate::puzzle::figure::{Label, Mark, Motif, Point, centre, corner, nearest_spot};
use crate::puzzle::links::penpa::Document;

/// How far a text may lie from its place in the figure, in cells.
const TOLERANCE: f32 = 0.5;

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
    expect_texts(&spread.marks, &document.canvas(false).finish().marks, offset)
}

/// Each text must be legible near its place. The reader paints none that has the colour of its ground.
fn expect_texts(wanted: &[Mark], shown: &[Mark], offset: Point) -> Result<()> {
    let square = |at: Point| Cell::new(at.y.floor() as i32, at.x.floor() as i32);
    let mut unclaimed = BTreeMap::<(Cell, &str), Vec<Point>>::new();
    for (at, label) in texts_of(shown) {
        unclaimed.entry((square(at + offset), label.text.trim())).or_default().push(at + offset);
    }
    for (at, label) in texts_of(wanted) {
        let mut squares = [square(at)].into_iter().chain(Step::ALL.iter().map(|&step| square(at) + step));
        let is_shown = squares.any(|square| {
            let Some(places) = unclaimed.get_mut(&(square, label.text.trim())) else { return false };
            let index = places.iter().position(|&place| (place - at).length() <= TOLERANCE);
            index.map(|index| places.remove(index)).is_some()
        });
        if !is_shown {
            return Err(no_room(at));
        }
    }
    Ok(())
}

fn texts_of(marks: &[Mark]) -> impl Iterator<Item = (Point, &Label)> {
    marks.iter().filter_map(|mark| match &mark.motif {
        Motif::Text(site, label) if !label.text.trim().is_empty() => Some((texts::place(*site, label), label)),
        _ => None,
    })
}
