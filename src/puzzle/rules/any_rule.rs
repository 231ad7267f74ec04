//! The forms in which a puzzle holds extra rules of any kind: as read, bound to a model, and solved.

use std::sync::Arc;

use super::extra_rule::{ExtraRule, Witness};
use super::script::NumberUses;
use crate::puzzle::board::Size;
use crate::puzzle::figure::{Canvas, Diagram};
use crate::puzzle::logic::{Broken, Lit, Model, State, Subject, Subjects, Unknown};

pub trait AnyRule: Send + Sync {
    /// The shapes on which the type's own clues stand.
    fn draw_under(&self, _canvas: &mut Canvas) {}

    fn draw(&self, canvas: &mut Canvas);

    fn sample(&self) -> Option<Diagram>;

    /// Lines of small print under the board.
    fn captions(&self) -> &[String] {
        &[]
    }

    /// What a script does with the numbers of clues.
    fn number_uses(&self) -> Option<&NumberUses> {
        None
    }

    /// The steps that its script has taken to state it.
    fn script_steps(&self) -> u64 {
        0
    }

    fn bind(self: Arc<Self>, model: &mut Model, size: Size) -> Box<dyn BoundRule>;
}

/// A rule with the variables of its witness.
pub trait BoundRule {
    fn state(&self, model: &mut Model, subjects: &Subjects);

    fn finding(&self, state: &State) -> Arc<dyn Finding>;
}

/// A rule's witness in one solution.
pub trait Finding: Send + Sync {
    fn draw(&self, canvas: &mut Canvas);
}

struct WithWitness<R, W> {
    rule: Arc<R>,
    witness: W,
}

impl<R: ExtraRule> AnyRule for R {
    fn draw(&self, canvas: &mut Canvas) {
        ExtraRule::draw(self, canvas);
    }

    fn sample(&self) -> Option<Diagram> {
        ExtraRule::sample(self)
    }

    fn bind(self: Arc<Self>, model: &mut Model, size: Size) -> Box<dyn BoundRule> {
        Box::new(WithWitness { rule: self, witness: R::Witness::new(model, size) })
    }
}

impl<R: ExtraRule> BoundRule for WithWitness<R, R::Witness> {
    fn state(&self, model: &mut Model, subjects: &Subjects) {
        match R::Subject::among(subjects) {
            Some(subject) => self.rule.rules(model, subject, &self.witness),
            // Leaving the rule out would prove another puzzle.
            None => model.rule("each extra rule suits the puzzle's type").holds(Lit::FALSE),
        }
    }

    fn finding(&self, state: &State) -> Arc<dyn Finding> {
        Arc::new(WithWitness { rule: self.rule.clone(), witness: self.witness.value(state) })
    }
}

impl<R: ExtraRule> Finding for WithWitness<R, <R::Witness as Unknown>::Solution> {
    fn draw(&self, canvas: &mut Canvas) {
        self.rule.draw_witness(&self.witness, canvas);
    }
}

/// All extra rules of a puzzle, on one model.
pub struct BoundRules(Vec<Box<dyn BoundRule>>);

impl BoundRules {
    pub fn new(rules: &[Arc<dyn AnyRule>], model: &mut Model, size: Size) -> Self {
        Self(rules.iter().map(|rule| rule.clone().bind(model, size)).collect())
    }

    pub fn state(&self, model: &mut Model, subjects: &Subjects) {
        for rule in &self.0 {
            model.next_owner_of_numbers();
            rule.state(model, subjects);
        }
    }
}

impl Unknown for BoundRules {
    type Solution = Vec<Arc<dyn Finding>>;

    fn value(&self, state: &State) -> Self::Solution {
        self.0.iter().map(|rule| rule.finding(state)).collect()
    }

    /// No two solutions differ by a witness.
    fn literals(&self, _: &Self::Solution) -> Result<Vec<Lit>, Broken> {
        Ok(Vec::new())
    }
}
