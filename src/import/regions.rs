//! From the editor's borders between cells to labelled regions.

use std::collections::HashSet;

use super::Size;
use super::body::Body;
use crate::board::{self, Cell, Regions, Step};
use crate::diagnostic::{Diagnostic, Result};

/// Two cells that touch, and whether a border is drawn between them.
pub struct Edge {
    cells: [usize; 2],
    pub is_border: bool,
}

pub fn edges(body: &mut Body, size: Size) -> Result<Vec<Edge>> {
    let Size { rows, columns } = size;
    let across = (0..size.cells()).filter(|cell| cell % columns + 1 < columns).map(|cell| [cell, cell + 1]);
    let down = (columns..size.cells()).map(|cell| [cell - columns, cell]);
    let borders = [body.bits(rows * (columns - 1))?, body.bits((rows - 1) * columns)?].concat();
    Ok(across.chain(down).zip(borders).map(|(cells, is_border)| Edge { cells, is_border }).collect())
}

/// The region of each cell, numbered in reading order; a black cell has none.
pub fn regions(edges: &[Edge], size: Size, is_black: impl Fn(usize) -> bool) -> Result<Vec<Option<usize>>> {
    let white_edges = || edges.iter().filter(|edge| !edge.cells.into_iter().any(&is_black));
    let open: HashSet<[usize; 2]> = white_edges().filter(|edge| !edge.is_border).map(|edge| edge.cells).collect();
    let board = board::Size::new(size.rows, size.columns);
    let joined = |a: Cell, b: Cell| open.contains(&[a.min(b), a.max(b)].map(|cell| board.index(cell)));
    let flooded = Regions::flood(board, Step::STRAIGHT, |cell| !is_black(board.index(cell)), joined);
    let regions: Vec<_> = board.cells().map(|cell| flooded.of(cell)).collect();
    let mut borders = white_edges().filter(|edge| edge.is_border).map(|edge| edge.cells);
    if let Some(cells) = borders.find(|&[a, b]| regions[a] == regions[b]) {
        let [a, b] = cells.map(|cell| size.cell_name(cell));
        return Err(Diagnostic::error(format!("the URL's border between {a} and {b} lies inside a region"))
            .hint("close the region or remove that border in the editor"));
    }
    Ok(regions)
}
