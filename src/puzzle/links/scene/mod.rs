//! A free drawing on a grid of squares, as the Sudoku editors make it: shapes, lines, cages and text.
//!
//! A SudokuPad link is all scene. In a link with constraints, the scene is what no rule of gridpress draws.

mod draw;
mod things;

use std::collections::BTreeSet;

pub use things::{Align, Cage, Figure, Level, Line, Outline, Shape, Text, Thing, Tint};

use super::penpa::{Plan, undrawable};
use super::{Drawing, Remarks, Topic, Unused, listed};
use crate::base::diagnostic::Result;
use crate::puzzle::board::{Cell, Grid, Size};
use crate::puzzle::data::{FieldValue, PuzzleData};
use crate::puzzle::figure::{Canvas, Diagram, Point, centre, point};

const MOST_THINGS: usize = 20_000;
/// The points of lines and the cells of cages.
const MOST_POINTS: usize = 50_000;
const MOST_CHARACTERS: usize = 50_000;
/// In cells.
const FARTHEST_OUTSIDE: f32 = 30.0;

#[derive(Clone)]
pub struct Scene {
    pub(super) givens: Grid<Option<String>>,
    /// The digits of the solution that are not given.
    pub(super) answer: Grid<Option<String>>,
    pub(super) regions: Vec<BTreeSet<Cell>>,
    /// The first cell and the size of all that has grid lines, which may be more than the board.
    pub(super) ruled: Option<(Cell, Size)>,
    /// From the bottom up, once it is finished.
    pub(super) things: Vec<Thing>,
    /// Rules that the link states and does not draw: their words, and the extra rules of which each would do.
    pub(super) demands: Vec<(String, &'static [&'static str])>,
    /// Fog hides clues on screen, and paper shows them all.
    pub(super) has_fog: bool,
    pub(super) remarks: Remarks,
    /// The puzzle as the link has it, without its solution and texts. Fingerprints rest on this.
    pub(super) spelling: String,
    /// The figure of a type, which takes the place of the grid and the givens.
    base: Option<Diagram>,
    points: usize,
    characters: usize,
}

impl Scene {
    pub(super) fn new(size: Size) -> Scene {
        Scene {
            givens: Grid::from_fn(size, |_| None),
            answer: Grid::from_fn(size, |_| None),
            regions: Vec::new(),
            ruled: Some((Cell::new(0, 0), size)),
            things: Vec::new(),
            demands: Vec::new(),
            has_fog: false,
            remarks: Remarks::default(),
            spelling: String::new(),
            base: None,
            points: 0,
            characters: 0,
        }
    }

    pub(super) fn size(&self) -> Size {
        self.givens.size()
    }

    /// One that cannot be seen is left out.
    pub(super) fn add(&mut self, level: Level, figure: impl Into<Figure>) -> Result<()> {
        let figure = figure.into();
        if !figure.is_inked() {
            return Ok(());
        }
        let (points, size) = (figure.points(), self.size());
        let is_near = |at: &Point| {
            let is_within =
                |place: f32, length: usize| (-FARTHEST_OUTSIDE..length as f32 + FARTHEST_OUTSIDE).contains(&place);
            is_within(at.x, size.columns) && is_within(at.y, size.rows)
        };
        if !points.iter().all(is_near) {
            return Err(undrawable(format!("things beyond the limit of {FARTHEST_OUTSIDE} cells from the board")));
        }
        self.points += points.len();
        self.characters += figure.text().chars().count();
        self.things.push(Thing { level, figure });
        for (count, limit, what) in [
            (self.things.len(), MOST_THINGS, "things"),
            (self.points, MOST_POINTS, "points"),
            (self.characters, MOST_CHARACTERS, "characters"),
        ] {
            if count > limit {
                return Err(undrawable(format!("drawing, which has more than the limit of {limit} {what}")));
            }
        }
        Ok(())
    }

    /// Puts the things in the order of painting, and takes out the text that cannot be seen.
    pub(super) fn finish(&mut self) {
        self.things.sort_by_key(|thing| thing.level);
        self.drop_unseen_text();
    }

    /// The same things, drawn on the figure of a type.
    pub fn over(&self, base: Diagram) -> Scene {
        Scene { base: Some(base), ..self.clone() }
    }

    pub fn is_empty(&self) -> bool {
        self.things.is_empty()
    }

    /// Whether it shows more on the board than the colours of cells.
    pub fn has_shapes(&self) -> bool {
        self.things.iter().any(|thing| thing.level != Level::Ground && self.first_cell(thing).is_some())
    }

    /// What its texts and things may say besides the constraints. `coloured` are more cells with colours.
    pub(super) fn unused(&self, coloured: Vec<String>) -> Vec<Unused> {
        let (mut inside, mut outside) = (coloured, Vec::new());
        for thing in &self.things {
            match self.first_cell(thing) {
                Some(cell) if thing.level == Level::Ground => inside.push(cell.to_string()),
                Some(cell) => inside.push(format!("{} at {cell}", thing.figure)),
                None => outside.push(thing.figure.to_string()),
            }
        }
        let unused = [
            Unused::new(Topic::Rules, &self.remarks.rules.plain()),
            self.fog(),
            Unused::new(Topic::Colours, &listed(&inside)),
            Unused::new(Topic::Outside, &listed(&outside)),
        ];
        unused.into_iter().flatten().collect()
    }

    pub(super) fn fog(&self) -> Option<Unused> {
        Unused::new(Topic::Rules, if self.has_fog { "fog hides clues, which paper shows from the start" } else { "" })
    }

    fn first_cell(&self, thing: &Thing) -> Option<Cell> {
        thing.figure.points().into_iter().map(cell_at).find(|&cell| self.size().contains(cell))
    }

    /// Makes a part of the grid its board, as where the cells around the regions only hold outside clues.
    pub(super) fn crop(&mut self, first: Cell, size: Size) -> Result<()> {
        let (origin, old) = (Cell::new(0, 0), self.givens.clone());
        let step = first.step_to(origin);
        for (cell, given) in old.entries().filter(|(cell, _)| !size.contains(*cell + step)) {
            self.add(Level::Over, Text::new(centre(cell), given, 0.58))?;
        }
        self.givens = Grid::from_fn(size, |cell| old[cell + -step].clone());
        self.answer = Grid::from_fn(size, |cell| self.answer[cell + -step].clone());
        self.ruled = self.ruled.map(|(cell, size)| (cell + step, size));
        for region in &mut self.regions {
            *region = region.iter().map(|&cell| cell + step).collect();
        }
        for thing in &mut self.things {
            thing.figure.shift(step, point(step.right as f32, step.down as f32));
        }
        Ok(())
    }
}

impl Drawing for Scene {
    fn remarks(&self) -> &Remarks {
        &self.remarks
    }

    fn grid_size(&self) -> Option<Size> {
        Some(self.size())
    }

    fn canvas(&self, with_answer: bool) -> Canvas {
        self.draw(with_answer)
    }

    fn plan(&self, of_answer: bool) -> Option<Plan> {
        Some(Plan::of_scene(self, of_answer))
    }

    fn has_answer(&self) -> bool {
        self.answer.entries().next().is_some()
    }

    fn fingerprint(&self, with_answer: bool) -> String {
        let mut data = PuzzleData::default();
        data.set("scene", FieldValue::Words(vec![self.spelling.clone()]));
        if with_answer {
            data.set("answer", FieldValue::Grid(self.answer.map(|digit| digit.clone().unwrap_or_default())));
        }
        data.fingerprint()
    }
}

/// The cell that a point lies in.
pub fn cell_at(at: Point) -> Cell {
    Cell::new(at.y.floor() as i32, at.x.floor() as i32)
}
