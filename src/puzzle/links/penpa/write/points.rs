//! From a place in a figure to the editor's numbered point. The rest of the writer knows no numbering.

use std::collections::HashMap;

use super::board::Board;
use super::cannot_show;
use super::pack::Frame;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::limits::BOARD_SIDE;
use crate::puzzle::board::{Size, Step};
use crate::puzzle::figure::{Point, Rect, centre, heading, nearest_spot, point};
use crate::puzzle::links::penpa::lattice::{Lattice, Role, Tiling, step_of};

/// The side of a cell on screen.
pub const CELL_PIXELS: usize = 38;
/// A cell, side or corner is taken before an inner point that is nearer by less than this.
const INNER_HANDICAP: f32 = 0.07;
/// No mark is moved further than this.
const FURTHEST: f32 = 0.45;

#[derive(Clone, Copy)]
pub struct Peg {
    pub number: usize,
    /// In the figure.
    pub at: Point,
    pub role: Role,
}

pub struct Points {
    by_square: HashMap<(i32, i32), Vec<Peg>>,
    /// Each direction on the plain board, by the one in which it is shown.
    plain_steps: HashMap<Step, Step>,
}

impl Points {
    /// `origin` is where the figure's origin lies on the lattice.
    pub fn new(lattice: &Lattice, origin: Point) -> Points {
        let mut by_square = HashMap::<_, Vec<Peg>>::new();
        for (number, node) in (0..).map_while(|number| Some((number, lattice.node(number)?))) {
            let at = node.at - origin;
            by_square.entry(square_of(at)).or_default().push(Peg { number, at, role: node.role });
        }
        let plain_steps = Step::ALL.iter().map(|&step| (step_of(lattice.orient(heading(step))), step)).collect();
        Points { by_square, plain_steps }
    }

    /// The points that can stand for a place, the best first.
    pub fn near(&self, at: Point) -> Vec<Peg> {
        let ((top, left), (bottom, right)) =
            (square_of(at - point(FURTHEST, FURTHEST)), square_of(at + point(FURTHEST, FURTHEST)));
        let squares = (top..=bottom).flat_map(|row| (left..=right).map(move |column| (row, column)));
        let mut pegs: Vec<Peg> = squares.filter_map(|square| self.by_square.get(&square)).flatten().copied().collect();
        pegs.retain(|peg| (peg.at - at).length() <= FURTHEST);
        let cost = |peg: &Peg| (peg.at - at).length() + if peg.role == Role::Inner { INNER_HANDICAP } else { 0.0 };
        pegs.sort_by(|a, b| cost(a).total_cmp(&cost(b)));
        pegs
    }

    pub fn nearest(&self, at: Point) -> Result<Peg> {
        self.near(at).first().copied().ok_or_else(|| no_room(at))
    }

    /// The direction to give a symbol so that it shows `step` on a board that is turned or mirrored.
    pub fn plain_step(&self, step: Step) -> Step {
        self.plain_steps.get(&step).copied().unwrap_or(step)
    }

    /// The points on a straight line, a cell apart, if it runs in whole steps. The editor keeps each step apart.
    pub fn along(&self, from: Point, to: Point) -> Result<Vec<Peg>> {
        let (first, last) = (self.nearest(from)?, self.nearest(to)?);
        let way = last.at - first.at;
        let count = way.x.abs().max(way.y.abs()).round();
        let is_in_steps = [way.x, way.y].iter().all(|part| part.abs() < 0.01 || (part.abs() - count).abs() < 0.01);
        if !is_in_steps || count < 2.0 {
            return Ok(vec![first, last]);
        }
        (0..=count as usize).map(|step| self.nearest(first.at + way * (step as f32 / count))).collect()
    }
}

pub fn no_room(at: Point) -> Diagnostic {
    cannot_show(format!("all that stands at {}", nearest_spot(at).last))
}

fn square_of(at: Point) -> (i32, i32) {
    (at.y.floor() as i32, at.x.floor() as i32)
}

/// A board of squares with its margins.
pub struct Page {
    /// Above, below, left and right, in cells.
    margins: [usize; 4],
    whole: Size,
}

impl Page {
    /// The editor keeps so many unseen rows and columns before those of the page.
    const SPARE: f32 = 2.0;

    pub fn around(size: Size, bounds: Rect) -> Result<Page> {
        // The canvas shows half a cell more than the page.
        let cells = |reach: f32| (reach - 0.45).ceil().max(0.0) as usize;
        let (rows, columns) = (size.rows as f32, size.columns as f32);
        let margins = [-bounds.min.y, bounds.max.y - rows, -bounds.min.x, bounds.max.x - columns].map(cells);
        let whole = Size::new(size.rows + margins[0] + margins[1], size.columns + margins[2] + margins[3]);
        if whole.rows.max(whole.columns) > BOARD_SIDE {
            return Err(Diagnostic::error(format!(
                "with its margins it passes the limit of {BOARD_SIDE} cells a side"
            )));
        }
        Ok(Page { margins, whole })
    }

    /// The board's top left corner, from that of the page.
    fn offset(&self) -> Point {
        point(self.margins[2] as f32, self.margins[0] as f32)
    }

    pub fn points(&self) -> Points {
        let lattice = Lattice::new(Tiling::Square, self.whole.columns, self.whole.rows, Point::default());
        Points::new(&lattice, self.offset() + point(Self::SPARE - 0.5, Self::SPARE - 0.5))
    }

    pub fn frame(&self, board: &Board, points: &Points) -> Result<Frame> {
        let Size { rows, columns } = self.whole;
        let middle = points.nearest(point(columns as f32, rows as f32) * 0.5 - self.offset())?.number;
        let (width, height) = ((columns + 1) * CELL_PIXELS, (rows + 1) * CELL_PIXELS);
        let (mut steps, mut last) = (Vec::new(), 0);
        for cell in board.cells.cells() {
            let number = points.nearest(centre(cell))?.number;
            steps.push(number - last);
            last = number;
        }
        Ok(Frame {
            geometry: format!("square,{columns},{rows},{CELL_PIXELS},0,1,1,{width},{height},{middle},{middle},0,0,0,0"),
            margins: serde_json::json!(self.margins).to_string(),
            grid: serde_json::json!(board.style()),
            cells: serde_json::json!(steps).to_string(),
            version: Frame::VERSION.to_owned(),
        })
    }
}
