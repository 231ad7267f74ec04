//! Reads a Trid: circles that form a triangle, with numbers in them and between them.
//!
//! It goes by where things lie, so the drawing may be on the editor's triangles or on its hexagons.

use super::board::{TOLERANCE, lies_on};
use super::{WHITE_TEXT, token_of};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::limits::BOARD_SIDE;
use crate::puzzle::board::{Cell, Geometry, Grid, NO_CELL, Size, Staggered};
use crate::puzzle::data::{NO_CLUE, PuzzleData};
use crate::puzzle::figure::{Point, point};
use crate::puzzle::links::penpa::family::{Family, Outline};
use crate::puzzle::links::penpa::lattice::Tiling;
use crate::puzzle::links::penpa::things::{Line, Symbol};
use crate::puzzle::links::penpa::{Answer, Document, Transcript};
use crate::puzzle::links::{Topic, Unused, listed};

/// Where the circles lie in the drawing.
struct Triangle {
    rows: usize,
    top: Point,
    /// From a circle to the next in its row.
    spacing: f32,
}

fn is_white_circle(symbol: &Symbol) -> bool {
    symbol.colour.is_none() && matches!((symbol.family, symbol.value), (Family::Shape(Outline::Circle, _), 1 | 8))
}

fn is_near(a: Point, b: Point) -> bool {
    (a - b).length() < TOLERANCE
}

impl Triangle {
    /// By the circles, or by the corners of a board of triangles that has none.
    fn of(document: &Document) -> Option<Triangle> {
        let circles = document.puzzle.symbols.iter().filter(|symbol| is_white_circle(symbol));
        let mut points = Vec::from_iter(circles.map(|circle| circle.node.at));
        if points.is_empty() && document.lattice.tiling == Tiling::Triangle {
            points.extend(document.cells.iter().flat_map(|&cell| document.lattice.corners(cell)));
        }
        let top = points.iter().copied().min_by(|a, b| a.y.total_cmp(&b.y))?;
        let distances = points.iter().map(|&at| (at - top).length());
        let spacing = distances.clone().filter(|&distance| distance > TOLERANCE).min_by(f32::total_cmp)?;
        let rows = (distances.max_by(f32::total_cmp)? / spacing).round() as usize + 1;
        if 2 * rows > BOARD_SIDE {
            return None;
        }
        let triangle = Triangle { rows, top, spacing };
        let is_drawn = |cell| points.iter().any(|&at| is_near(at, triangle.circle(cell)));
        let is_whole = triangle.circles().all(is_drawn) && points.iter().all(|&at| triangle.circle_at(at).is_some());
        is_whole.then_some(triangle)
    }

    /// The point so many rows down, and so many circles in from the left side.
    fn at(&self, row: f32, place: f32) -> Point {
        self.top + point(place - row / 2.0, row * 3.0_f32.sqrt() / 2.0) * self.spacing
    }

    fn circle(&self, cell: Cell) -> Point {
        self.at(cell.row as f32, cell.column as f32)
    }

    fn circles(&self) -> impl Iterator<Item = Cell> {
        Size::new(self.rows, self.rows).cells().filter(|cell| cell.column <= cell.row)
    }

    fn circle_at(&self, at: Point) -> Option<Cell> {
        self.circles().find(|&cell| is_near(self.circle(cell), at))
    }

    /// The small triangle that has its middle here. In each row they point up and down in turn.
    fn sum_at(&self, at: Point) -> Option<Cell> {
        let middle = |Cell { row, column }: Cell| match column % 2 {
            0 => self.at(row as f32 + 2.0 / 3.0, (column / 2) as f32 + 1.0 / 3.0),
            _ => self.at(row as f32 + 1.0 / 3.0, (column / 2) as f32 + 2.0 / 3.0),
        };
        let size = Size::new(self.rows - 1, 2 * self.rows - 3);
        size.cells().find(|&cell| cell.column <= 2 * cell.row && is_near(middle(cell), at))
    }

    /// Whether a line is a piece of one of the straight lines through the circles.
    fn has_line(&self, line: &Line) -> bool {
        let last = self.rows as f32 - 1.0;
        let straights = (0..self.rows).map(|index| index as f32).flat_map(|index| {
            [[(index, 0.0), (index, index)], [(index, index), (last, index)], [(index, 0.0), (last, last - index)]]
        });
        let mut straights = straights.map(|ends| ends.map(|(row, place)| self.at(row, place)));
        line.style != Line::CROSS && straights.any(|ends| line.ends.iter().all(|end| lies_on(end.at, ends)))
    }
}

pub fn transcribe(document: &Document, sums_field: &str) -> Result<Transcript> {
    let triangle = Triangle::of(document).ok_or_else(|| {
        Diagnostic::error("the link does not show circles that form an upright triangle")
            .hint("draw a white circle for each number of the Trid, and no other")
    })?;
    let layer = &document.puzzle;
    let (mut circles, mut sums) = (Staggered::triangle(triangle.rows, 1), Staggered::triangle(triangle.rows - 1, 2));
    let (mut strays, mut outside) = (Vec::new(), Vec::new());
    let stray = |thing: &str, at: Point| {
        let distance = |cell: &Cell| (triangle.circle(*cell) - at).length();
        let nearest = triangle.circles().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest.map_or_else(|| thing.to_owned(), |cell| format!("{thing} near {cell}"))
    };
    for writing in layer.writings.iter().filter(|writing| !writing.text.trim().is_empty()) {
        let at = writing.node.at;
        let place = match (triangle.circle_at(at), triangle.sum_at(at)) {
            (Some(cell), _) => Some(&mut circles.tokens[cell]),
            (None, Some(cell)) => Some(&mut sums.tokens[cell]),
            (None, None) => None,
        };
        let is_beside = triangle.circles().all(|cell| (triangle.circle(cell) - at).length() > 0.6 * triangle.spacing);
        match (place, token_of(writing).filter(|_| writing.style != WHITE_TEXT)) {
            (Some(place), Some(token)) if place == NO_CLUE => *place = token,
            (None, _) if is_beside => outside.push(format!("`{:.20}`", writing.text.trim())),
            _ => strays.push(stray("a text", at)),
        }
    }
    let symbols = layer.symbols.iter().filter(|symbol| !is_white_circle(symbol));
    strays.extend(symbols.map(|symbol| stray("a symbol", symbol.node.at)));
    strays.extend(layer.surfaces.iter().map(|surface| stray("a coloured cell", surface.node.at)));
    let lines = layer.lines.iter().filter(|line| !triangle.has_line(line));
    strays.extend(lines.map(|line| stray("a line", line.ends[0].at)));
    strays.extend(layer.trails.iter().map(|trail| stray("a path", trail.nodes[0].at)));

    let answer = (!document.answer.is_empty()).then(|| answer(document, &triangle, &circles.tokens));
    let mut data = PuzzleData::default();
    data.set_staggered("grid", Geometry::Hexagons, circles);
    if sums.tokens.values().iter().any(|token| token != NO_CLUE && token != NO_CELL) {
        data.set_staggered(sums_field, Geometry::Triangles, sums);
    }
    let unused =
        [Unused::new(Topic::Rules, &document.remarks.rules.plain()), Unused::new(Topic::Outside, &listed(&outside))];
    let hint = "a Trid has white circles, the lines between them, and numbers in circles and triangles".to_owned();
    Ok(Transcript { data, answer, strays, hint: Some(hint), unused: unused.into_iter().flatten().collect() })
}

fn answer(document: &Document, triangle: &Triangle, givens: &Grid<String>) -> Answer {
    let mut solution = Staggered { tokens: givens.clone(), ..Staggered::triangle(triangle.rows, 1) };
    for writing in &document.answer.writings {
        if let Some((cell, token)) = triangle.circle_at(writing.node.at).zip(token_of(writing)) {
            solution.tokens[cell] = token;
        }
    }
    Answer::of_notation(solution.write(Geometry::Hexagons))
}
