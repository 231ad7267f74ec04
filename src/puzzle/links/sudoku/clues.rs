//! The clues that span several cells. Each function gives none for a shape that its rule cannot take.

use std::collections::BTreeSet;

use crate::puzzle::board::{Cell, CellList, Size, Step};

/// A field, and one of its entries.
pub type Clue = (&'static str, CellList);

/// The fields whose lines may come back to any of their cells.
const WINDING: [&str; 9] = [
    "thermos",
    "arrows",
    "palindromes",
    "renbans",
    "whispers",
    "between_lines",
    "entropic_lines",
    "modular_lines",
    "parity_lines",
];

pub fn line(field: &'static str, cells: Vec<Cell>) -> Option<Clue> {
    let is_line = cells.len() > 1 && cells.windows(2).all(|pair| Step::ALL.contains(&pair[0].step_to(pair[1])));
    let is_ring = field == "region_sums" && cells.len() > 3 && cells.first() == cells.last();
    let comes_back = BTreeSet::from_iter(&cells).len() + usize::from(is_ring) < cells.len();
    (is_line && (!comes_back || WINDING.contains(&field))).then(|| (field, CellList::of(cells)))
}

pub fn whisper(cells: Vec<Cell>, least_difference: usize) -> Option<Clue> {
    let (field, list) = line("whispers", cells)?;
    Some((field, CellList { value: (least_difference != 5).then(|| least_difference.to_string()), ..list }))
}

/// The editors never count a line's first cell, so a line that starts outside the circle could mean two sums.
pub fn arrow(mut circle: Vec<Cell>, lines: Vec<Vec<Cell>>, size: Size) -> Option<Vec<Clue>> {
    circle.sort_unstable();
    if lines.is_empty() || !lines.iter().all(|line| line.first().is_some_and(|start| circle.contains(start))) {
        return None;
    }
    if circle.len() == 1 {
        return lines.into_iter().map(|cells| line("arrows", cells)).collect();
    }
    let runs = |step| circle.windows(2).all(|pair| pair[0] + step == pair[1]);
    let pill = (size.rows <= 9 && (runs(Step::E) || runs(Step::S))).then(|| ("pills", CellList::of(circle.clone())));
    [pill].into_iter().chain(lines.into_iter().map(|cells| line("pill_arrows", cells))).collect()
}

/// The cells that a little killer's arrow points along, from its place outside the board.
pub fn diagonal(start: Cell, step: Step, size: Size) -> Option<Vec<Cell>> {
    Some(size.ray(start, step).collect()).filter(|cells: &Vec<Cell>| !cells.is_empty() && !size.contains(start))
}
