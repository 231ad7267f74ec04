//! Finds the board of hexagons or triangles in a drawing, and the cells, sides and lines that its things lie on.

use std::collections::BTreeMap;

use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::limits::BOARD_SIDE;
use crate::puzzle::board::{Cell, Edge, Geometry, Grid, Mesh, NO_CELL, Size, Staggered, too_large};
use crate::puzzle::data::NO_CLUE;
use crate::puzzle::figure::Point;
use crate::puzzle::links::penpa::Document;
use crate::puzzle::links::penpa::lattice::{Node, Tiling};
use crate::puzzle::links::penpa::layer::Layer;
use crate::puzzle::links::penpa::things::{Line, LineKind, Writing, WritingKind};
use crate::puzzle::links::penpa::typed::{CellSide, Strokes};

/// How far apart two points of the editor may be to count as one.
pub const TOLERANCE: f32 = 0.05;

/// The board of a drawing, and where it lies there.
pub struct Board {
    pub mesh: Mesh,
    /// The point of the drawing at the origin of the board's figure.
    origin: Point,
}

impl Board {
    pub fn of(document: &Document, geometry: Geometry) -> Result<Board> {
        let tiling = if geometry == Geometry::Hexagons { Tiling::Hexagon } else { Tiling::Triangle };
        let bounds = document.board().filter(|_| document.lattice.tiling == tiling).ok_or_else(|| {
            Diagnostic::error(format!("the link does not show {}", geometry.in_words())).hint("check `type`")
        })?;
        if document.lattice.turn % 60.0 != 0.0 {
            return Err(Diagnostic::error("the cells of the link's board do not lie in level rows")
                .hint("turn it by 30° in the editor"));
        }
        let position = |cell: &Node| {
            let from_corner = cell.at - bounds.min;
            ((from_corner.y / document.lattice.row_height()) as usize, (2.0 * from_corner.x).round() as i32)
        };
        let mut rows = BTreeMap::<usize, Vec<i32>>::new();
        for (row, x) in document.cells.iter().map(position) {
            rows.entry(row).or_default().push(x);
        }
        if !rows.keys().copied().eq(0..rows.len()) {
            return Err(Diagnostic::error("an empty row cuts the link's board in two").hint("draw it in one piece"));
        }
        let mut firsts = Vec::from_iter(rows.values().filter_map(|row| row.iter().min().copied()));
        let mut starts = close_starts(&firsts);
        let points_up = |cell: &Node| document.lattice.corners(*cell).iter().filter(|at| at.y > cell.at.y).count() == 2;
        let is_out_of_step = |cell: &Node| {
            let (row, x) = position(cell);
            points_up(cell) != ((row as i32 + x - starts[0]) % 2 == 0)
        };
        // The first place of the first row must point up.
        if geometry == Geometry::Triangles && document.cells.first().is_some_and(is_out_of_step) {
            firsts[0] = starts[0] - 1;
            starts = close_starts(&firsts);
        }
        let pitch = if geometry == Geometry::Hexagons { 2 } else { 1 };
        let place = |(row, x): (usize, i32)| Cell::new(row as i32, (x - starts[row]) / pitch);
        let cells = Vec::from_iter(document.cells.iter().map(position).map(place));
        let size = Size::new(rows.len(), cells.iter().map(|cell| cell.column as usize + 1).max().unwrap_or(1));
        if size.rows.max(size.columns) > BOARD_SIDE {
            return Err(too_large());
        }
        let mut board = Grid::from_fn(size, |_| false);
        for cell in cells {
            board[cell] = true;
        }
        let least = starts.iter().copied().min().unwrap_or(0);
        Ok(Board { mesh: Mesh::new(geometry, board, starts.iter().map(|x| x - least).collect()), origin: bounds.min })
    }

    fn in_figure(&self, node: Node) -> Point {
        (node.at - self.origin) * self.mesh.scale()
    }

    pub fn cell_at(&self, node: Node) -> Option<Cell> {
        let at = self.in_figure(node);
        self.mesh.cells().find(|&cell| (self.mesh.centre(cell) - at).length() < TOLERANCE)
    }

    pub fn stray(&self, thing: &str, node: Node) -> String {
        let distance = |cell: &Cell| (self.mesh.centre(*cell) - self.in_figure(node)).length();
        let nearest = self.mesh.cells().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest.map_or_else(|| thing.to_owned(), |cell| format!("{thing} near {cell}"))
    }

    pub fn blank(&self) -> Grid<String> {
        self.mesh.board.map(|&is_cell| if is_cell { NO_CLUE } else { NO_CELL }.to_owned())
    }

    pub fn grid(&self, tokens: Grid<String>) -> Staggered {
        Staggered { tokens, starts: self.mesh.starts.clone() }
    }

    /// The sides along which a line runs.
    pub fn sides_under(&self, line: &Line) -> Vec<CellSide> {
        let ends = line.ends.map(|end| self.in_figure(end));
        self.sides_where(|_, edge| edge.ends.iter().all(|&end| lies_on(self.mesh.point(end), ends)))
    }

    /// The sides that a line crosses on its way from the middle of a cell to that of the next.
    fn sides_across(&self, line: &Line) -> Vec<CellSide> {
        let ends = line.ends.map(|end| self.in_figure(end));
        let is_met = |cell| lies_on(self.mesh.centre(cell), ends);
        self.sides_where(|cell, edge| is_met(cell) && edge.beyond.is_some_and(is_met))
    }

    fn sides_where(&self, wanted: impl Fn(Cell, &Edge) -> bool) -> Vec<CellSide> {
        let mut sides = Vec::new();
        for cell in self.mesh.cells() {
            let edges = self.mesh.edges(cell).into_iter().enumerate();
            sides.extend(edges.filter(|(_, edge)| wanted(cell, edge)).map(|(side, _)| (cell, side)));
        }
        sides
    }

    /// The lines of the answer layer.
    pub fn strokes(&self, layer: &Layer) -> Strokes {
        let lines = || layer.lines.iter().filter(|line| is_stroke(line));
        Strokes {
            mesh: self.mesh.clone(),
            followed: lines().flat_map(|line| self.sides_under(line)).collect(),
            crossed: lines().flat_map(|line| self.sides_across(line)).collect(),
        }
    }

    /// The field of a text beside the board, and its index there. Where two lines start at it, its arrow must tell.
    pub fn slot_of(&self, writing: &Writing) -> Option<(&'static str, usize, usize)> {
        let (mesh, at, mut found) = (&self.mesh, self.in_figure(writing.node), Vec::new());
        for flank @ &(name, _, step) in mesh.geometry.flanks() {
            if let WritingKind::Arrow(way) = writing.kind
                && (way.unit() - mesh.heading(step)).length() > 0.4
            {
                continue;
            }
            let slots = mesh.slots(flank);
            let before = |first: Cell| mesh.exit(first, -step) * 2.0 - mesh.centre(first);
            let index = slots.iter().position(|slot| (before(slot.lane.start) - at).length() < TOLERANCE);
            found.extend(index.map(|index| (name, index, slots.len())));
        }
        if let [only] = found[..] { Some(only) } else { None }
    }
}

pub fn lies_on(at: Point, [from, to]: [Point; 2]) -> bool {
    (at - from).length() + (to - at).length() - (to - from).length() < TOLERANCE * TOLERANCE
}

pub fn is_stroke(line: &Line) -> bool {
    matches!(line.kind, LineKind::Centre | LineKind::Edge) && ![0, Line::CROSS].contains(&line.style)
}

/// The latest starts at which no row lies more than one step from the next, and none starts after its first cell.
fn close_starts(firsts: &[i32]) -> Vec<i32> {
    let start = |row: usize| firsts.iter().enumerate().map(|(other, first)| first + row.abs_diff(other) as i32).min();
    (0..firsts.len()).filter_map(start).collect()
}
