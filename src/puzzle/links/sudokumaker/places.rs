//! The cells, edges and corners that SudokuMaker's numbers stand for. Each function gives none for a wrong number.

use serde_json::Value;

use crate::puzzle::board::{Cell, Size, Spot, Step};
use crate::puzzle::links::json::{items, whole_number};

/// The cell with that number, counted in reading order on a grid of this size.
pub fn cell(number: &Value, size: Size) -> Option<Cell> {
    whole_number(number).filter(|&number| number < size.area()).map(|number| size.cell(number))
}

pub fn cells(numbers: &Value, size: Size) -> Option<Vec<Cell>> {
    items(numbers).iter().map(|number| cell(number, size)).collect()
}

pub fn lines(lists: &Value, size: Size) -> Option<Vec<Vec<Cell>>> {
    items(lists).iter().map(|numbers| cells(numbers, size)).collect()
}

/// Each row counts the left sides of its cells, and then their lower ones.
pub fn edge(number: &Value, size: Size) -> Option<Spot> {
    let place = cell(number, Size::new(2 * size.rows, size.columns))?;
    let here = Cell::new(place.row / 2, place.column);
    Some(Spot::between(here, here + if place.row % 2 == 0 { Step::W } else { Step::S }))
}

pub fn corner(number: &Value, size: Size) -> Option<Spot> {
    cell(number, size.grown(1)).map(|cell| Spot::between(cell + Step::NW, cell))
}

/// A cell of the ring around the board.
pub fn outer(number: &Value, size: Size) -> Option<Cell> {
    cell(number, size.grown(2)).map(|cell| cell + Step::NW)
}

/// The way into the board, if an outside clue is for a diagonal. A positive one rises to the right.
pub fn slant(clue: &Value, size: Size) -> Option<Step> {
    let (start, is_rising) = (outer(&clue["outerCell"], size)?, clue["diagonal"].as_i64()? > 0);
    let steps = if is_rising { [Step::NE, Step::SW] } else { [Step::SE, Step::NW] };
    steps.into_iter().find(|&step| size.contains(start + step))
}
