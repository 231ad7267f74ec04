//! Finds the rules behind a failure. Each demand gets a switch, and the solver tells which it needed.

use super::allowance::Exhausted;
use super::broken::{Broken, Statement};
use super::lit::Lit;
use super::model::Model;
use super::unknown::{Rules, Unknown};
use crate::base::world::Moment;

pub(super) struct Explainer<U> {
    pub model: Model,
    unknown: U,
    pub statements: Vec<Statement>,
}

impl<U: Unknown> Explainer<U> {
    pub fn new(puzzle: &dyn Rules<Unknown = U>, deadline: Moment) -> Result<Self, Exhausted> {
        let mut model = Model::new(deadline);
        model.statements = Some(Vec::new());
        let unknown = puzzle.unknown(&mut model);
        model.expect_whole()?;
        puzzle.rules(&mut model, &unknown);
        model.expect_whole()?;
        let statements = model.statements.take().unwrap_or_default();
        Ok(Self { model, unknown, statements })
    }

    /// Some of the switches that cannot all be on, in order. None if all can.
    fn conflict(&mut self, switches: &[Lit]) -> Result<Option<Vec<Lit>>, Exhausted> {
        if self.model.search.solve(switches)?.is_some() {
            return Ok(None);
        }
        let mut failed = self.model.search.failed_assumptions();
        failed.sort_unstable();
        Ok(Some(failed))
    }

    /// It is empty if none is found in time.
    fn first_conflict(&mut self) -> Vec<Lit> {
        let switches: Vec<Lit> = self.statements.iter().map(|statement| statement.switch).collect();
        self.conflict(&switches).ok().flatten().unwrap_or_default()
    }

    pub fn describe(&self, switch: Lit) -> Option<Broken> {
        let statement =
            &self.statements[self.statements.binary_search_by_key(&switch, |statement| statement.switch).ok()?];
        let witness = || self.model.places(self.model.search.witness(switch).iter().copied());
        Some(Broken::at(
            statement.words,
            if statement.places.is_empty() { witness() } else { statement.places.clone() },
        ))
    }
}

/// The rule that a wrong solution breaks.
pub(super) fn fault<U: Unknown>(puzzle: &dyn Rules<Unknown = U>, solution: &U::Solution, deadline: Moment) -> Broken {
    let find = || {
        let mut explainer = Explainer::new(puzzle, deadline).ok()?;
        for lit in explainer.unknown.literals(solution).ok()? {
            explainer.model.define([lit]);
        }
        // Earlier demands in a conflict only set the scene for the last.
        let last = explainer.first_conflict().pop()?;
        explainer.describe(last)
    };
    find().unwrap_or(Broken { words: "the rules of its type", places: Vec::new() })
}

/// A few rules that cannot all hold, as far as they are found in time.
pub(super) fn contradiction<U: Unknown>(puzzle: &dyn Rules<Unknown = U>, deadline: Moment) -> Vec<Broken> {
    let Ok(mut explainer) = Explainer::new(puzzle, deadline) else { return Vec::new() };
    let mut core = explainer.first_conflict();
    let mut needed = 0;
    while needed < core.len() {
        let others = [&core[..needed], &core[needed + 1..]].concat();
        match explainer.conflict(&others) {
            Ok(Some(smaller)) => core = smaller,
            Ok(None) => needed += 1,
            Err(_) => break,
        }
    }
    let mut rules: Vec<Broken> = Vec::new();
    for broken in core.into_iter().filter_map(|switch| explainer.describe(switch)) {
        match rules.iter_mut().find(|rule| rule.words == broken.words) {
            Some(rule) => rule.places.extend(broken.places),
            None => rules.push(broken),
        }
    }
    for rule in &mut rules {
        rule.places.sort_unstable();
        rule.places.dedup();
    }
    rules
}
