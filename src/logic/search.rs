//! Runs the SAT solver together with the propagators, which add clauses on demand.
//!
//! At first the propagators see only complete assignments, between solves. If that does not settle the
//! puzzle they also look on during the search. Either way alone is slow on some puzzles.

use std::cell::Cell;
use std::rc::Rc;

use batsat::{Callbacks, Solver, SolverInterface, SolverOpts, Theory, TheoryArg, lbool};

use super::{Exhausted, Lit};
use crate::world::Moment;

const ROUNDS_BETWEEN_SOLVES: usize = 200;
/// Lemmas found during a search become lasting clauses in batches of this size, since batsat cannot
/// safely add a clause before it has stopped.
const BATCH: usize = 300;

/// An assignment, which may be partial.
#[derive(Default)]
pub struct State {
    /// By the literal's index.
    holds: Vec<bool>,
    settled: Vec<bool>,
    complete: bool,
}

impl State {
    pub fn holds(&self, lit: Lit) -> bool {
        self.holds[lit.index()]
    }

    /// True, or not yet decided.
    pub fn allows(&self, lit: Lit) -> bool {
        !self.holds(!lit)
    }

    /// Known to be true in every solution. A lemma is the stronger for resting on such literals.
    pub fn settled(&self, lit: Lit) -> bool {
        self.settled[lit.index()]
    }

    #[cfg(test)]
    pub(super) fn true_literals(&self) -> impl Iterator<Item = Lit> {
        (0..self.holds.len()).filter(|&index| self.holds[index]).map(Lit::from_index)
    }

    pub fn is_complete(&self) -> bool {
        self.complete
    }
}

/// A propagator's objections: clauses that every solution keeps.
#[derive(Default)]
pub struct Lemmas {
    clauses: Vec<Vec<Lit>>,
    witness: Vec<Lit>,
}

impl Lemmas {
    /// `witness` names the fault in a message, by the places of its literals.
    pub fn add(&mut self, clause: impl IntoIterator<Item = Lit>, witness: impl IntoIterator<Item = Lit>) {
        self.clauses.push(clause.into_iter().collect());
        if self.witness.is_empty() {
            self.witness.extend(witness);
        }
    }
}

type Inspect = Box<dyn FnMut(&State, &mut Lemmas)>;

struct Propagator {
    assumptions: Vec<Lit>,
    inspect: Inspect,
    lemmas: Lemmas,
}

#[derive(Default)]
struct Propagators {
    all: Vec<Propagator>,
    state: State,
}

impl Propagators {
    fn objections(&mut self) -> Vec<Vec<Lit>> {
        let mut clauses = Vec::new();
        for propagator in &mut self.all {
            if !propagator.assumptions.iter().all(|&assumption| self.state.holds(assumption)) {
                continue;
            }
            (propagator.inspect)(&self.state, &mut propagator.lemmas);
            for mut clause in propagator.lemmas.clauses.drain(..) {
                clause.extend(propagator.assumptions.iter().map(|&assumption| !assumption));
                clause.sort_unstable();
                clause.dedup();
                clauses.push(clause);
            }
        }
        clauses
    }
}

/// Tells batsat when to stop.
pub(super) struct Interrupt {
    deadline: Moment,
    batch_is_full: Rc<Cell<bool>>,
}

impl Callbacks for Interrupt {
    fn stop(&self) -> bool {
        self.batch_is_full.get() || self.deadline.has_passed()
    }
}

pub(super) struct Search {
    pub sat: Solver<Interrupt>,
    pub rounds_left: usize,
    propagators: Propagators,
    buffer: Vec<batsat::Lit>,
}

impl Search {
    pub fn new(deadline: Moment) -> Self {
        let sat = Solver::new(SolverOpts::default(), Interrupt { deadline, batch_is_full: Rc::default() });
        Self { sat, rounds_left: ROUNDS_BETWEEN_SOLVES, propagators: Propagators::default(), buffer: Vec::new() }
    }

    /// Returns how many literals had to be stored.
    pub fn add_clause(&mut self, clause: impl IntoIterator<Item = Lit>) -> usize {
        self.buffer.clear();
        for lit in clause.into_iter().map(Lit::to_sat) {
            if self.sat.value_lvl_0(lit) == lbool::TRUE {
                return 0;
            }
            self.buffer.push(lit);
        }
        self.sat.add_clause_reuse(&mut self.buffer);
        self.buffer.len()
    }

    pub fn add_propagator(&mut self, assumptions: Vec<Lit>, inspect: Inspect) {
        self.propagators.all.push(Propagator { assumptions, inspect, lemmas: Lemmas::default() });
    }

    /// The first fault that the propagator behind a statement's switch has seen.
    pub fn witness(&self, switch: Lit) -> &[Lit] {
        let propagator = self.propagators.all.iter().find(|propagator| propagator.assumptions.contains(&switch));
        propagator.map_or(&[], |propagator| &propagator.lemmas.witness)
    }

    pub fn keep_deadline(&self) {
        if self.sat.cb().deadline.has_passed() {
            Exhausted::Time.raise();
        }
    }

    /// An assignment that keeps all clauses, propagators and assumptions, if there is one.
    pub fn solve(&mut self, assumptions: &[Lit]) -> Option<&State> {
        let assumptions: Vec<_> = assumptions.iter().map(|lit| lit.to_sat()).collect();
        loop {
            self.keep_deadline();
            let (result, mut lemmas) = if self.rounds_left > 0 {
                self.rounds_left -= 1;
                (self.sat.solve_limited(&assumptions), Vec::new())
            } else {
                self.solve_propagating(&assumptions)
            };
            if result == lbool::FALSE {
                return None;
            }
            let mut accepted = false;
            if result == lbool::TRUE {
                self.reset_state(true);
                let objections = self.propagators.objections();
                accepted = objections.is_empty();
                lemmas.extend(objections);
            }
            for lemma in lemmas {
                self.add_clause(lemma);
            }
            if accepted {
                return Some(&self.propagators.state);
            }
        }
    }

    fn solve_propagating(&mut self, assumptions: &[batsat::Lit]) -> (lbool, Vec<Vec<Lit>>) {
        self.reset_state(false);
        let batch_is_full = self.sat.cb().batch_is_full.clone();
        let reasons = vec![Vec::new(); self.sat.num_vars() as usize];
        let mut theory = PropagatorTheory {
            propagators: &mut self.propagators,
            trail: Vec::new(),
            levels: Vec::new(),
            reasons,
            batch: Vec::new(),
            batch_is_full,
        };
        let result = self.sat.solve_limited_th(&mut theory, assumptions);
        theory.batch_is_full.set(false);
        (result, theory.batch)
    }

    fn reset_state(&mut self, from_model: bool) {
        let state = &mut self.propagators.state;
        let literals = 2 * self.sat.num_vars() as usize;
        state.complete = from_model;
        state.holds.clear();
        if from_model {
            state
                .holds
                .extend(self.sat.get_model().iter().flat_map(|&value| [value == lbool::TRUE, value != lbool::TRUE]));
        }
        state.holds.resize(literals, false);
        state.settled.resize(literals, false);
        for &lit in self.sat.proved_at_lvl_0() {
            state.settled[Lit::from_sat(lit).index()] = true;
        }
    }

    /// The assumptions that made the last solve fail.
    pub fn failed_assumptions(&self) -> Vec<Lit> {
        self.sat.unsat_core().iter().map(|&lit| !Lit::from_sat(lit)).collect()
    }
}

/// Shows the propagators each step of a search.
struct PropagatorTheory<'a> {
    propagators: &'a mut Propagators,
    trail: Vec<Lit>,
    /// The length of the trail when each decision was made.
    levels: Vec<usize>,
    /// By variable: the true literals that forced it.
    reasons: Vec<Vec<batsat::Lit>>,
    batch: Vec<Vec<Lit>>,
    batch_is_full: Rc<Cell<bool>>,
}

impl PropagatorTheory<'_> {
    fn inspect(&mut self, solver: &mut TheoryArg, complete: bool) {
        let news = &solver.model()[self.trail.len()..];
        if news.is_empty() && !complete {
            return;
        }
        for lit in news.iter().map(|&lit| Lit::from_sat(lit)) {
            self.propagators.state.holds[lit.index()] = true;
            self.trail.push(lit);
        }
        self.propagators.state.complete = complete;
        let lemmas = self.propagators.objections();
        let state = &self.propagators.state;
        let broken = lemmas.iter().filter(|lemma| !lemma.iter().any(|&lit| state.allows(lit)));
        if let Some(lemma) = broken.min_by_key(|lemma| lemma.len()) {
            // batsat mishandles a conflict of fewer than two literals.
            let padded: Vec<_> = lemma.iter().chain([&Lit::FALSE]).map(|lit| lit.to_sat()).collect();
            if lemma.iter().any(|&lit| lit != Lit::FALSE) {
                solver.raise_conflict(&padded, false);
                self.batch_is_full.set(self.batch.len() >= BATCH);
            } else {
                self.batch_is_full.set(true);
            }
            return self.batch.push(lemma.clone());
        }
        for lemma in &lemmas {
            let mut open = lemma.iter().filter(|&&lit| state.allows(lit));
            if let (Some(&forced), None) = (open.next(), open.next())
                && solver.value(forced.to_sat().var()) == lbool::UNDEF
            {
                self.reasons[forced.variable()] =
                    lemma.iter().filter(|&&lit| lit != forced).map(|&lit| (!lit).to_sat()).collect();
                solver.propagate(forced.to_sat());
            }
        }
    }
}

impl Theory for PropagatorTheory<'_> {
    fn partial_check(&mut self, solver: &mut TheoryArg) {
        self.inspect(solver, false);
    }

    fn final_check(&mut self, solver: &mut TheoryArg) {
        self.inspect(solver, true);
    }

    fn create_level(&mut self) {
        self.levels.push(self.trail.len());
    }

    fn pop_levels(&mut self, count: usize) {
        let kept = self.levels.len() - count;
        let length = self.levels.get(kept).copied().unwrap_or(self.trail.len());
        self.levels.truncate(kept);
        for lit in self.trail.drain(length..) {
            self.propagators.state.holds[lit.index()] = false;
        }
    }

    fn n_levels(&self) -> usize {
        self.levels.len()
    }

    fn explain_propagation(&mut self, forced: batsat::Lit) -> &[batsat::Lit] {
        &self.reasons[forced.var().idx() as usize]
    }
}
