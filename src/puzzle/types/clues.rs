//! A puzzle of any type, with or without a solution, as the rest of the program draws and reads it.

use std::any::Any;
use std::sync::Arc;

use super::Puzzle;
use crate::base::diagnostic::Result;
use crate::base::input::Text;
use crate::puzzle::board::{Cell, Mesh, Notation, Size};
use crate::puzzle::data::Fields;
use crate::puzzle::figure::{Canvas, Diagram, Figure, Legend, Owner};
use crate::puzzle::key::{Key, Readout};
use crate::puzzle::rules::{AnyRule, Finding};
use crate::puzzle::sketch::{DRAW, DRAW_SOLUTION, Sketch};

const SAMPLE_SCALE: f32 = 0.6;

/// They hold no solution, so what is drawn from them leaks none.
pub trait Clues: Send + Sync {
    fn size(&self) -> Size;

    /// Its board, unless that is a plain one of squares.
    fn mesh(&self) -> Option<&Arc<Mesh>> {
        None
    }

    fn diagram(&self, key: Option<&Key>) -> Diagram;

    fn figure(&self, key: Option<&Key>) -> Figure {
        self.diagram(key).paint()
    }

    /// Reads a solution without checking it.
    fn read_solution(self: Arc<Self>, text: &Text) -> Result<Arc<dyn Solved>>;
}

pub trait Solved: Any + Send + Sync {
    fn notation(&self) -> String;

    fn readout(&self) -> Readout;

    fn diagram(&self, key: &Key) -> Diagram;

    /// The boards of a linked puzzle, each with the cell of the figure at its top left.
    fn boards(&self) -> Vec<(Cell, Arc<dyn Solved>)> {
        Vec::new()
    }
}

/// A type's puzzle, and the extra rules that hold on it.
pub(super) struct Combined<P> {
    pub puzzle: P,
    pub extra_rules: Vec<Arc<dyn AnyRule>>,
    pub sketch: Sketch,
    /// Only a [`Solved`] draws it.
    solution_sketch: Sketch,
}

impl<P: Puzzle> Combined<P> {
    /// With its drawings, and no extra rules yet.
    pub fn read(puzzle: P, fields: &mut Fields) -> Result<Self> {
        let sketch = Sketch::read(fields, DRAW, puzzle.size())?;
        let solution_sketch = Sketch::read(fields, DRAW_SOLUTION, puzzle.size())?;
        Ok(Self { puzzle, extra_rules: Vec::new(), sketch, solution_sketch })
    }

    /// Reads a solution as it is written on this board.
    pub fn solution_in(&self, text: &Text) -> Result<P::Solution> {
        match self.puzzle.mesh() {
            Some(mesh) => mesh.read_solution(text),
            None => Notation::read(text, self.puzzle.size()),
        }
    }

    fn canvas(&self) -> Canvas {
        let mut canvas = self.puzzle.mesh().map_or_else(|| Canvas::new(self.puzzle.size()), Canvas::on);
        // It comes first, so that the type's clues stand on its shapes.
        self.sketch.draw(&mut canvas);
        for rule in &self.extra_rules {
            rule.draw_under(&mut canvas);
        }
        self.puzzle.draw(&mut canvas);
        for rule in &self.extra_rules {
            rule.draw(&mut canvas);
        }
        canvas
    }
}

impl<P: Puzzle> Clues for Combined<P> {
    fn size(&self) -> Size {
        self.puzzle.size()
    }

    fn mesh(&self) -> Option<&Arc<Mesh>> {
        self.puzzle.mesh()
    }

    fn diagram(&self, key: Option<&Key>) -> Diagram {
        let mut canvas = self.canvas();
        if let Some(key) = key {
            key.draw(&mut canvas, None);
        }
        canvas.legend(&self.puzzle.legend());
        for caption in self.extra_rules.iter().flat_map(|rule| rule.captions()) {
            canvas.legend(&Legend::of_words(caption));
        }
        let samples: Vec<Diagram> = self.extra_rules.iter().filter_map(|rule| rule.sample()).collect();
        if samples.len() > 1 {
            canvas.legend(&Legend::of(SAMPLE_SCALE, samples));
        }
        canvas.finish()
    }

    fn read_solution(self: Arc<Self>, text: &Text) -> Result<Arc<dyn Solved>> {
        let solution = self.solution_in(text)?;
        Ok(Arc::new(WithSolution { clues: self, solution, findings: Vec::new() }))
    }
}

pub(super) struct WithSolution<P: Puzzle> {
    pub clues: Arc<Combined<P>>,
    pub solution: P::Solution,
    /// Empty until the solution has been checked.
    pub findings: Vec<Arc<dyn Finding>>,
}

impl<P: Puzzle> Solved for WithSolution<P> {
    fn notation(&self) -> String {
        match self.clues.puzzle.mesh() {
            Some(mesh) => mesh.write_solution(&self.solution),
            None => self.solution.write(),
        }
    }

    fn readout(&self) -> Readout {
        let readout = self.clues.puzzle.readout(&self.solution);
        match self.clues.puzzle.mesh() {
            Some(mesh) => readout.on_mesh(mesh),
            None => readout,
        }
    }

    fn diagram(&self, key: &Key) -> Diagram {
        let mut canvas = self.clues.canvas();
        canvas.owner = Owner::Solver;
        self.clues.puzzle.draw_solution(&self.solution, &mut canvas);
        for finding in &self.findings {
            finding.draw(&mut canvas);
        }
        self.clues.solution_sketch.draw(&mut canvas);
        key.draw(&mut canvas, Some(&self.readout()));
        canvas.finish()
    }
}
