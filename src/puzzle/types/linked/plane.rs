//! The boards side by side in one figure, each under its numeral.

use std::sync::Arc;

use super::ties::{Tie, Tied};
use super::{BOARD, Member, join_solutions, split_solution};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::input::Text;
use crate::base::limits::BOARD_SIDE;
use crate::puzzle::board::{Cell, Grid, Place, Size, Step};
use crate::puzzle::figure::{Canvas, Diagram, Face, Grey, Label, Layer, Legend, Motif, Owner, Point, corner, point};
use crate::puzzle::key::{Key, Method, Readout};
use crate::puzzle::rules::{AnyRule, Finding};
use crate::puzzle::types::{Clues, Solved};

/// A row of boards is at most so many cells wide, which leaves them 8 mm on a page.
const ROW_WIDTH: f32 = 22.0;
/// Between the clues of two boards there is room for the key's marks, and above a board for its numeral too.
const GAP: Point = point(1.4, 2.8);
const NUMERALS: [&str; 8] = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII"];

/// What a board is called in print.
pub fn numeral(board: usize) -> &'static str {
    NUMERALS[board % NUMERALS.len()]
}

/// The board that a place stands for in a message. The places after it are on that board.
pub fn board_at(place: &Place) -> Option<usize> {
    if let Place::Item(BOARD, board) = place { Some(*board) } else { None }
}

pub struct Plane {
    pub boards: Vec<Arc<dyn Clues>>,
    /// The top left cell of each board.
    pub origins: Vec<Cell>,
    pub size: Size,
    pub ties: Vec<Tie>,
    pub scripts: Vec<Arc<dyn AnyRule>>,
}

impl Plane {
    pub fn of(members: &[Member], ties: Vec<Tie>) -> Result<Self> {
        let boards = Vec::from_iter(members.iter().map(|member| member.clues.clone()));
        let extents = Vec::from_iter(boards.iter().map(|board| board.diagram(None).bounds));
        // The boards of a row have their tops in line, so all get the room that the highest clues need.
        let above = extents.iter().map(|extent| -extent.min.y).fold(0.0, f32::max);
        let (mut origins, mut size) = (Vec::new(), Size::new(0, 0));
        let (mut row, mut end) = (0, None::<Point>);
        for (board, extent) in boards.iter().zip(extents) {
            let mut column = end.map_or(0.0, |end| (end.x + GAP.x - extent.min.x).ceil());
            if let Some(end) = end.filter(|_| column + extent.max.x > ROW_WIDTH) {
                (row, column) = ((end.y + GAP.y + above).ceil() as i32, 0.0);
            }
            let origin = Cell::new(row, column as i32);
            let own = corner(origin) + extent.max;
            end = Some(point(own.x, own.y.max(end.map_or(0.0, |end| end.y))));
            size.rows = size.rows.max(origin.row as usize + board.size().rows);
            size.columns = size.columns.max(origin.column as usize + board.size().columns);
            origins.push(origin);
        }
        if size.rows.max(size.columns) > BOARD_SIDE {
            let message = format!("together the boards pass the limit of {BOARD_SIDE}×{BOARD_SIDE} cells");
            return Err(Diagnostic::error(message).hint("take fewer boards, or smaller ones"));
        }
        Ok(Self { boards, origins, size, ties, scripts: Vec::new() })
    }

    pub fn shift(&self, board: usize) -> Step {
        Cell::new(0, 0).step_to(self.origins[board])
    }

    /// The board that a cell of the plane lies on, and its name there.
    pub fn locate(&self, cell: Cell) -> Option<(usize, Cell)> {
        let mut named = (0..self.boards.len()).map(|board| (board, cell + -self.shift(board)));
        named.find(|&(board, own)| self.boards[board].size().contains(own))
    }

    /// What the boards have in their cells, on the plane.
    pub fn spread<T>(&self, value: impl Fn(usize, Cell) -> Option<T>, elsewhere: impl Fn() -> T) -> Grid<T> {
        Grid::from_fn(self.size, |cell| {
            self.locate(cell).and_then(|(board, own)| value(board, own)).unwrap_or_else(&elsewhere)
        })
    }

    fn canvas(&self, diagrams: impl Iterator<Item = Diagram>) -> Canvas {
        let mut canvas = Canvas::new(self.size);
        let at = |tie: &Tie| tie.cell() + self.shift(tie.board);
        // Grey would pass for shading on a board that has any.
        let is_tinted =
            |tie: &&Tie| matches!((tie.place, tie.tied), (Place::Cell(_), Tied::Digit(_) | Tied::Letter(_)));
        canvas.fill_cells(self.ties.iter().filter(is_tinted).map(at), Grey(0.9));
        for script in &self.scripts {
            script.draw_under(&mut canvas);
        }
        let diagrams = Vec::from_iter(diagrams);
        for (board, diagram) in diagrams.iter().enumerate() {
            let origin = self.origins[board];
            let in_row = diagrams.iter().zip(&self.origins).filter(|(_, other)| other.row == origin.row);
            let top = in_row.map(|(diagram, _)| diagram.bounds.min.y).fold(0.0, f32::min);
            let name = Label { face: Face::Bold, size: 0.6, ..Label::note(numeral(board)) };
            canvas.text(corner(origin) + point(diagram.board.centre().x, top - 0.5), name);
            let corner = corner(origin) + diagram.bounds.min;
            canvas.add(Layer::Clue, Motif::Inset { diagram: diagram.clone(), corner, scale: 1.0 });
        }
        for tie in &self.ties {
            let letter = Label { face: Face::Italic, ..Label::clue(&tie.letter).sized(0.34, 0.34) };
            canvas.text(at(tie) + point(0.31, -0.3), letter);
        }
        for script in &self.scripts {
            script.draw(&mut canvas);
        }
        canvas
    }
}

impl Clues for Plane {
    fn size(&self) -> Size {
        self.size
    }

    fn diagram(&self, key: Option<&Key>) -> Diagram {
        let boards = self.boards.iter().enumerate();
        let mut canvas =
            self.canvas(boards.map(|(index, board)| board.diagram(key.and_then(|key| key.of_board(index)))));
        for caption in self.scripts.iter().flat_map(|script| script.captions()) {
            canvas.legend(&Legend::of_words(caption));
        }
        canvas.finish()
    }

    fn read_solution(self: Arc<Self>, text: &Text) -> Result<Arc<dyn Solved>> {
        Ok(Arc::new(SolvedPlane::read(self, text)?))
    }
}

#[derive(Clone)]
pub struct SolvedPlane {
    pub plane: Arc<Plane>,
    pub boards: Vec<Arc<dyn Solved>>,
    /// Empty until the solution has been checked.
    pub findings: Vec<Arc<dyn Finding>>,
}

impl SolvedPlane {
    pub fn read(plane: Arc<Plane>, text: &Text) -> Result<Self> {
        let parts = split_solution(text, plane.boards.len())?;
        let boards = plane.boards.iter().zip(&parts).map(|(board, part)| board.clone().read_solution(part));
        Ok(Self { boards: boards.collect::<Result<_>>()?, plane, findings: Vec::new() })
    }
}

impl Solved for SolvedPlane {
    fn notation(&self) -> String {
        join_solutions(self.boards.iter().map(|board| board.notation()))
    }

    fn readout(&self) -> Readout {
        Readout::of_boards(self.plane.size, self.boards.iter().map(|board| board.readout()).collect())
    }

    fn diagram(&self, key: &Key) -> Diagram {
        let (unmarked, boards) = (Key::usual(Method::Count, ""), self.boards.iter().enumerate());
        let mut canvas =
            self.plane.canvas(boards.map(|(index, board)| board.diagram(key.of_board(index).unwrap_or(&unmarked))));
        canvas.owner = Owner::Solver;
        for finding in &self.findings {
            finding.draw(&mut canvas);
        }
        canvas.finish()
    }

    fn boards(&self) -> Vec<(Cell, Arc<dyn Solved>)> {
        self.plane.origins.iter().copied().zip(self.boards.iter().cloned()).collect()
    }
}
