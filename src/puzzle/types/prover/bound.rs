//! A puzzle of any type on a model that it shares with others.

use std::any::Any;
use std::sync::Arc;

use super::{AllRules, Provable};
use crate::puzzle::logic::{Broken, Lit, Model, Rules, State, Subjects, Unknown};
use crate::puzzle::types::Solved;
use crate::puzzle::types::clues::WithSolution;

/// A puzzle with the variables of its solution.
pub trait BoundBoard {
    fn state(&self, model: &mut Model);

    fn subjects(&self) -> Subjects;

    fn value(&self, state: &State) -> Arc<dyn Solved>;

    /// See [`Unknown::literals`].
    fn literals(&self, solved: &dyn Solved) -> Result<Vec<Lit>, Broken>;
}

pub(super) struct Bound<P: Provable> {
    pub rules: Arc<AllRules<P>>,
    pub unknown: <AllRules<P> as Rules>::Unknown,
}

impl<P: Provable> BoundBoard for Bound<P> {
    fn state(&self, model: &mut Model) {
        self.rules.rules(model, &self.unknown);
    }

    fn subjects(&self) -> Subjects {
        Rules::subjects(&*self.rules, &self.unknown)
    }

    fn value(&self, state: &State) -> Arc<dyn Solved> {
        self.rules.solved(self.unknown.value(state))
    }

    fn literals(&self, solved: &dyn Solved) -> Result<Vec<Lit>, Broken> {
        match (solved as &dyn Any).downcast_ref::<WithSolution<P>>() {
            Some(solved) => self.unknown.written.literals(&solved.solution),
            None => Err(Broken { words: "each board has a solution of its own type", places: Vec::new() }),
        }
    }
}
