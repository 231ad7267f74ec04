//! The cells of the board and the lines along their sides, which the editor draws by a style of its own.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::json;

use super::lines;
use super::sheet::{Sheet, is_dark, line_key};
use super::spread::cell_of;
use crate::base::diagnostic::Result;
use crate::puzzle::board::{Cell, CellList, Corners, Grid, Link, Size, Step};
use crate::puzzle::figure::{Glyph, Layer, Mark, Motif, Owner, Site, Stroke, corner, ink};

pub struct Board {
    /// False where a cell is missing.
    pub cells: Grid<bool>,
    /// A side is the link between its two corners, and a corner is named by the cell below and to its right.
    grid_lines: BTreeSet<Link>,
    borders: BTreeMap<Link, Stroke>,
    is_dashed: bool,
    has_dots: bool,
    black: BTreeSet<Cell>,
}

impl Board {
    /// The board, and the marks that are no part of it.
    pub fn take_from(marks: &[Mark], size: Size) -> (Board, Vec<Mark>) {
        let mut board = Board {
            cells: Grid::from_fn(size, |_| true),
            grid_lines: BTreeSet::new(),
            borders: BTreeMap::new(),
            is_dashed: false,
            has_dots: false,
            black: BTreeSet::new(),
        };
        let (mut others, mut holes) = (Vec::new(), BTreeSet::new());
        for mut mark in marks.iter().cloned() {
            match &mut mark.motif {
                Motif::Lines(lines, stroke) if mark.owner == Owner::Clue => {
                    let is_grid = mark.layer == Layer::Grid && stroke.weight == ink::GRID.weight;
                    lines.retain(|line| !board.add_line(line, *stroke, is_grid));
                }
                Motif::Symbols(symbols, _) if is_dot_on_each_corner(symbols, size) => {
                    board.has_dots = true;
                    continue;
                }
                Motif::Symbols(symbols, paint) => {
                    let cells = |wanted: Glyph| symbols.iter().filter(move |(_, glyph)| *glyph == wanted);
                    holes.extend(cells(Glyph::Hatching).filter_map(|(site, _)| cell_of(site)));
                    if paint.fill.is_some_and(is_dark) {
                        board.black.extend(cells(Glyph::Cell).filter_map(|(site, _)| cell_of(site)));
                    }
                }
                _ => {}
            }
            others.push(mark);
        }
        if !board.grid_lines.is_empty() {
            // A gap at the board's edge is open on one side at least.
            let is_cell = |cell: Cell| {
                sides_of(cell).any(|side| board.grid_lines.contains(&side))
                    || sides_of(cell).all(|side| board.borders.contains_key(&side)) && !holes.contains(&cell)
            };
            board.cells = Grid::from_fn(size, is_cell);
        }
        (board, others)
    }

    /// Takes a line that runs along the sides of cells, and tells whether it does.
    fn add_line(&mut self, sites: &[Site], stroke: Stroke, is_grid: bool) -> bool {
        let corners = self.cells.size().grown(1);
        let corner = |site: &Site| {
            site.spot.map(|spot| spot.last).filter(|&at| corners.contains(at) && *site == Site::corner(at))
        };
        let Some(bends) = sites.iter().map(corner).collect::<Option<Vec<Cell>>>() else { return false };
        if bends.windows(2).any(|pair| pair[0].row != pair[1].row && pair[0].column != pair[1].column) {
            return false;
        }
        for stretch in bends.windows(2).filter_map(|pair| CellList::straight(pair[0], pair[1])) {
            for side in stretch.windows(2).map(|pair| Link::new(pair[0], pair[1])) {
                if is_grid {
                    self.grid_lines.insert(side);
                    self.is_dashed |= stroke.dashes.is_some();
                } else {
                    self.borders.insert(side, stroke);
                }
            }
        }
        true
    }

    /// Each side of a cell, with the two cells beside it.
    fn sides(&self) -> BTreeMap<Link, [Cell; 2]> {
        let around = |cell: Cell| {
            Step::STRAIGHT.iter().map(move |&step| (Corners::between(cell, cell + step), [cell, cell + step]))
        };
        self.cells.cells().flat_map(around).collect()
    }

    fn is_rim(&self, cells: [Cell; 2]) -> bool {
        !cells.iter().all(|&cell| self.cells.has(cell))
    }

    fn has_frame(&self) -> bool {
        self.sides().iter().all(|(side, &cells)| !self.is_rim(cells) || self.borders.get(side) == Some(&ink::FRAME))
    }

    /// The editor's choices for the inner lines, the dots and the frame.
    pub fn style(&self) -> [&'static str; 3] {
        let lines = match (self.grid_lines.is_empty(), self.is_dashed) {
            (true, _) => "3",
            (false, true) => "2",
            (false, false) => "1",
        };
        [lines, if self.has_dots { "1" } else { "2" }, if self.has_frame() { "1" } else { "2" }]
    }

    /// In a division, black cells get a border. The answer check then does not ask whether the solver has drawn it.
    pub fn write(&self, sheet: &mut Sheet, is_division: bool) -> Result<()> {
        let (mut borders, has_frame) = (self.borders.clone(), self.has_frame());
        for (side, cells) in self.sides() {
            if has_frame && self.is_rim(cells) {
                borders.remove(&side);
            } else if is_division && self.black.contains(&cells[0]) != self.black.contains(&cells[1]) {
                borders.insert(side, ink::FRAME);
            } else if !self.grid_lines.is_empty() && !self.grid_lines.contains(&side) && !borders.contains_key(&side) {
                let key = line_key(sheet.points.nearest(corner(side.0))?, sheet.points.nearest(corner(side.1))?);
                sheet.set("deletelineE", &key, json!(1), None);
            }
        }
        for (Link(from, to), stroke) in borders {
            lines::write(sheet, &[from, to].map(Site::corner), stroke)?;
        }
        Ok(())
    }
}

fn sides_of(cell: Cell) -> impl Iterator<Item = Link> {
    Step::STRAIGHT.iter().map(move |&step| Corners::between(cell, cell + step))
}

fn is_dot_on_each_corner(symbols: &[(Site, Glyph)], size: Size) -> bool {
    let sites = symbols.iter().map(|(site, glyph)| matches!(glyph, Glyph::Circle(..0.07)).then_some(*site));
    sites.eq(size.grown(1).cells().map(|cell| Some(Site::corner(cell))))
}
