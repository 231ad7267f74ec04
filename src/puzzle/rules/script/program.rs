//! What a run of a script leaves behind, as an extra rule of its puzzle.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::sync::Arc;

use super::encoding::Encoding;
use super::numbers::NumberUses;
use super::picture::Picture;
use super::terms::{Condition, Number, Terms};
use crate::puzzle::board::{Cell, Place, Size};
use crate::puzzle::figure::{Canvas, Diagram, Label, ink, point};
use crate::puzzle::logic::{Int, Lit, Model, State, SubjectKind, Subjects};
use crate::puzzle::rules::any_rule::{AnyRule, BoundRule, Finding};
use crate::puzzle::sketch::Sketch;

#[derive(Default)]
pub(super) struct Program {
    pub terms: Terms,
    pub demands: Vec<Demand>,
    /// What the solution's picture shows besides the solution: shade, and numbers.
    pub shaded: Vec<(Cell, Condition)>,
    pub written: Vec<(Cell, Number)>,
    pub shown: Vec<(Sketch, Condition)>,
    /// The clues that the script itself draws.
    pub picture: Picture,
    pub captions: Vec<String>,
    pub fields_read: BTreeSet<&'static str>,
    /// The kinds of unknown that its terms are about.
    pub subjects: BTreeSet<SubjectKind>,
    /// The places whose tokens the script has seen, and those among them whose numbers it has asked for.
    pub looked_at: BTreeSet<Place>,
    pub numbers_read: BTreeSet<Place>,
    pub numbers: NumberUses,
    /// How many the script has taken.
    pub steps: u64,
}

impl Program {
    pub fn demands_the_same_as(&self, other: &Program) -> bool {
        let (own, others) = (&self.terms, &other.terms);
        self.demands == other.demands
            && own.claims.iter().eq(&others.claims)
            && own.amounts.iter().eq(&others.amounts)
            && own.lines.iter().eq(&others.lines)
            && own.sets.iter().eq(&others.sets)
    }
}

/// One call of `rule`.
#[derive(PartialEq)]
pub(super) struct Demand {
    pub words: &'static str,
    /// Without any, a message names the cells that the failing condition is about.
    pub places: Vec<Place>,
    pub conditions: Vec<Condition>,
}

impl AnyRule for Program {
    fn script_steps(&self) -> u64 {
        self.steps
    }

    fn draw_under(&self, canvas: &mut Canvas) {
        self.picture.shapes.draw(canvas);
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.picture.draw_clues(canvas);
    }

    fn number_uses(&self) -> Option<&NumberUses> {
        Some(&self.numbers)
    }

    fn captions(&self) -> &[String] {
        &self.captions
    }

    fn sample(&self) -> Option<Diagram> {
        None
    }

    fn bind(self: Arc<Self>, _: &mut Model, size: Size) -> Box<dyn BoundRule> {
        Box::new(BoundProgram {
            program: self,
            size,
            shaded: RefCell::default(),
            written: RefCell::default(),
            shown: RefCell::default(),
        })
    }
}

/// The variables for what is shown come into being with the rules.
struct BoundProgram {
    program: Arc<Program>,
    size: Size,
    shaded: RefCell<Vec<(Cell, Lit)>>,
    written: RefCell<Vec<(Cell, Int)>>,
    shown: RefCell<Vec<Lit>>,
}

impl BoundRule for BoundProgram {
    fn state(&self, model: &mut Model, subjects: &Subjects) {
        let program = &*self.program;
        if !program.subjects.is_subset(&subjects.kinds().into_iter().collect()) {
            // Leaving the rules out would prove another puzzle.
            return model.rule("each extra rule suits the puzzle's type").holds(Lit::FALSE);
        }
        let mut encoding = Encoding::new(&program.terms, model, subjects, self.size);
        for demand in &program.demands {
            encoding.state(demand);
        }
        self.shown.replace(program.shown.iter().map(|&(_, condition)| encoding.lit(condition)).collect());
        self.shaded.replace(program.shaded.iter().map(|&(cell, shaded)| (cell, encoding.lit(shaded))).collect());
        self.written.replace(program.written.iter().map(|&(cell, number)| (cell, encoding.exact(number))).collect());
    }

    fn finding(&self, state: &State) -> Arc<dyn Finding> {
        let value =
            |(cell, number): &(Cell, Int)| Some((*cell, number.options().find(|&(_, lit)| state.holds(lit))?.0));
        let shown = self.shown.borrow();
        let shapes = self.program.shown.iter().zip(&*shown).filter(|&(_, &lit)| state.holds(lit));
        Arc::new(Shown {
            shapes: shapes.map(|((shape, _), _)| shape.clone()).collect(),
            shaded: self.shaded.borrow().iter().filter(|&&(_, lit)| state.holds(lit)).map(|&(cell, _)| cell).collect(),
            written: self.written.borrow().iter().filter_map(value).collect(),
        })
    }
}

struct Shown {
    shapes: Vec<Sketch>,
    shaded: Vec<Cell>,
    written: Vec<(Cell, i64)>,
}

impl Finding for Shown {
    fn draw(&self, canvas: &mut Canvas) {
        canvas.fill_cells(self.shaded.iter().copied(), ink::SHADE);
        for shape in &self.shapes {
            shape.draw(canvas);
        }
        for &(cell, number) in &self.written {
            canvas.text(cell + point(0.3, 0.3), Label::entry(number).scaled(0.55));
        }
    }
}
