//! A puzzle that is printed as its author drew it in an editor, while its code comes from a grid or is typed.

use std::sync::Arc;

use super::{Board, Clues, Prover, Solved};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::input::Text;
use crate::puzzle::board::Size;
use crate::puzzle::figure::{Canvas, Diagram, Owner};
use crate::puzzle::key::{Key, Readout};
use crate::puzzle::links::Drawing;
use crate::puzzle::logic::{Effort, SubjectKind, Verdict, WrittenNumber};

pub struct Drawn {
    document: Arc<dyn Drawing>,
    code: Code,
    /// Whether the solution's picture is the answer layer. If not, the grid draws its solution onto the drawing.
    shows_answer: bool,
}

enum Code {
    Derived(Arc<dyn Clues>),
    Typed(String),
}

impl Drawn {
    /// `grid` is what a type has read of the drawing.
    pub fn over(grid: Board, document: Arc<dyn Drawing>, shows_answer: bool) -> Board {
        let drawn = Arc::new(Drawn { document, code: Code::Derived(grid.clues), shows_answer });
        let prover =
            grid.prover.map(|rules| -> Arc<dyn Prover> { Arc::new(DrawnRules { drawn: drawn.clone(), rules }) });
        Board { clues: drawn, prover }
    }

    pub fn with_typed_code(document: Arc<dyn Drawing>, code: String) -> Board {
        Board { clues: Arc::new(Drawn { document, code: Code::Typed(code), shows_answer: true }), prover: None }
    }

    /// What stands for the solution where the answer layer is only a picture. It differs as the pictures do.
    pub fn name_of_answer(document: &dyn Drawing) -> String {
        format!("the link's answer layer {:.16}", document.fingerprint(true))
    }

    fn finish(&self, mut canvas: Canvas, key: Option<&Key>, readout: Option<&Readout>) -> Diagram {
        if let Some(key) = key.filter(|_| self.document.grid_size().is_some()) {
            key.draw(&mut canvas, readout);
        }
        canvas.finish()
    }
}

impl Clues for Drawn {
    fn size(&self) -> Size {
        self.document.grid_size().unwrap_or(Size::new(1, 1))
    }

    fn diagram(&self, key: Option<&Key>) -> Diagram {
        self.finish(self.document.canvas(false), key, None)
    }

    fn read_solution(self: Arc<Self>, text: &Text) -> Result<Arc<dyn Solved>> {
        let on_grid = match &self.code {
            Code::Derived(grid) => Some(grid.clone().read_solution(text)?),
            Code::Typed(_) if text.as_str() == Drawn::name_of_answer(&*self.document) => None,
            Code::Typed(_) => return Err(Diagnostic::error("this is not the link's answer layer").at(text.span())),
        };
        Ok(Arc::new(DrawnSolution { drawn: self, on_grid }))
    }
}

struct DrawnSolution {
    drawn: Arc<Drawn>,
    on_grid: Option<Arc<dyn Solved>>,
}

impl Solved for DrawnSolution {
    fn notation(&self) -> String {
        self.on_grid.as_ref().map_or_else(|| Drawn::name_of_answer(&*self.drawn.document), |solved| solved.notation())
    }

    fn readout(&self) -> Readout {
        match (&self.on_grid, &self.drawn.code) {
            (Some(solved), _) => solved.readout(),
            (None, Code::Typed(code)) => Readout::of_typed_code(self.drawn.size(), code),
            (None, Code::Derived(grid)) => Readout::new(grid.size()),
        }
    }

    fn diagram(&self, key: &Key) -> Diagram {
        let mut canvas = self.drawn.document.canvas(self.drawn.shows_answer);
        if let Some(solved) = self.on_grid.as_ref().filter(|_| !self.drawn.shows_answer) {
            for mark in solved.diagram(key).marks.into_iter().filter(|mark| mark.owner == Owner::Solver) {
                canvas.add_mark(mark);
            }
        }
        self.drawn.finish(canvas, Some(key), self.on_grid.as_ref().map(|solved| solved.readout()).as_ref())
    }
}

/// The rules of the grid, whose solutions are shown on the drawing.
struct DrawnRules {
    drawn: Arc<Drawn>,
    rules: Arc<dyn Prover>,
}

impl Prover for DrawnRules {
    fn examine(&self, solution: Option<&Text>, effort: Effort) -> Result<Verdict<Arc<dyn Solved>>> {
        let on_drawing = |solved| -> Arc<dyn Solved> {
            Arc::new(DrawnSolution { drawn: self.drawn.clone(), on_grid: Some(solved) })
        };
        Ok(self.rules.examine(solution, effort)?.map(on_drawing))
    }

    fn subjects(&self) -> Vec<SubjectKind> {
        self.rules.subjects()
    }

    fn numbers(&self) -> Vec<WrittenNumber> {
        self.rules.numbers()
    }

    #[cfg(test)]
    fn audit(&self) -> Box<dyn crate::puzzle::logic::Audit + '_> {
        self.rules.audit()
    }
}
