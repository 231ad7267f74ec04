//! What a type must say about itself, and the form in which the rest of the program holds any type.

use std::sync::Arc;

use crate::board::{Fields, Notation, Size};
use crate::diagnostic::{Diagnostic, Result};
use crate::figure::{Canvas, Figure, Legend};
use crate::input::Text;
use crate::key::{Key, Readout};
use crate::logic::{self, Effort, Inconsistency, Rules, SolutionOf, Unknown, Verdict};

pub trait Puzzle: Rules<Unknown: Unknown<Solution: Notation>> + Sized + Send + Sync + 'static {
    fn read(fields: &mut Fields) -> Result<Self>;

    fn size(&self) -> Size;

    /// The puzzle as the player gets it.
    fn draw(&self, canvas: &mut Canvas);

    /// What the solver adds to it. With `verify = false` the solution may break any rule.
    fn draw_solution(&self, solution: &SolutionOf<Self>, canvas: &mut Canvas);

    fn readout(&self, solution: &SolutionOf<Self>) -> Readout;

    /// What stands under the puzzle.
    fn legend(&self) -> Legend {
        Legend::default()
    }
}

/// The clues of a puzzle of any type. They hold no solution, so what is drawn from them leaks none.
pub trait Clues: Send + Sync {
    fn size(&self) -> Size;

    fn figure(&self, key: Option<&Key>) -> Figure;

    /// Reads a solution without checking it.
    fn read_solution(self: Arc<Self>, text: &Text) -> Result<Arc<dyn Solved>>;

    /// Checks the solution if one is given, solves otherwise, and looks for a second one.
    fn examine(self: Arc<Self>, solution: Option<&Text>, effort: Effort) -> Result<Verdict<Arc<dyn Solved>>>;

    #[cfg(test)]
    fn audit(&self) -> &dyn logic::Audit;
}

/// A puzzle of any type with a solution.
pub trait Solved: Send + Sync {
    fn notation(&self) -> String;

    fn readout(&self) -> Readout;

    fn figure(&self, key: &Key) -> Figure;
}

impl<P: Puzzle> Clues for P {
    fn size(&self) -> Size {
        Puzzle::size(self)
    }

    fn figure(&self, key: Option<&Key>) -> Figure {
        let mut canvas = Canvas::new(Puzzle::size(self));
        self.draw(&mut canvas);
        if let Some(key) = key {
            key.draw(&mut canvas, None);
        }
        canvas.legend(&self.legend());
        canvas.finish()
    }

    fn read_solution(self: Arc<Self>, text: &Text) -> Result<Arc<dyn Solved>> {
        Ok(Arc::new(WithSolution { solution: Notation::read(text, Puzzle::size(&*self))?, puzzle: self }))
    }

    fn examine(self: Arc<Self>, solution: Option<&Text>, effort: Effort) -> Result<Verdict<Arc<dyn Solved>>> {
        let given = solution.map(|text| Notation::read(text, Puzzle::size(&*self))).transpose()?;
        let verdict = logic::examine(&*self, given.as_ref(), effort).map_err(internal_error)?;
        Ok(verdict.map(|solution| Arc::new(WithSolution { puzzle: self.clone(), solution }) as Arc<dyn Solved>))
    }

    #[cfg(test)]
    fn audit(&self) -> &dyn logic::Audit {
        self
    }
}

fn internal_error(inconsistency: Inconsistency) -> Diagnostic {
    let cause = match inconsistency {
        Inconsistency::SolutionRuledOut => "the solver rules out a solution that keeps the rules",
        Inconsistency::FalseSolution => "the solver has found a solution that breaks the rules",
    };
    Diagnostic::error(format!("internal error: {cause}, so nothing is proved"))
        .hint("this is a fault in gridpress; please report it with this puzzle")
}

struct WithSolution<P: Puzzle> {
    puzzle: Arc<P>,
    solution: SolutionOf<P>,
}

impl<P: Puzzle> Solved for WithSolution<P> {
    fn notation(&self) -> String {
        self.solution.write()
    }

    fn readout(&self) -> Readout {
        self.puzzle.readout(&self.solution)
    }

    fn figure(&self, key: &Key) -> Figure {
        let mut canvas = Canvas::new(Puzzle::size(&*self.puzzle));
        self.puzzle.draw(&mut canvas);
        self.puzzle.draw_solution(&self.solution, &mut canvas);
        key.draw(&mut canvas, Some(&self.readout()));
        canvas.finish()
    }
}
