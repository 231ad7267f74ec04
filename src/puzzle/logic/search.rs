//! Runs the SAT solver together with the propagators, which add clauses on demand.
//!
//! At first the propagators see only complete assignments, between solves. If that does not settle the
//! puzzle they also look on during the search. Either way alone is slow on some puzzles.
//!
//! It draws conclusions from what is settled before it starts. A long search pauses now and then, to do that again and
//! to trade clauses with its team.

use std::cell::Cell;
use std::collections::HashSet;
use std::rc::Rc;

use batsat::{Callbacks, ClauseKind, Solver, SolverInterface, SolverOpts, lbool};

use super::allowance::{Allowance, Exhausted};
use super::exchange::Member;
use super::lit::Lit;
use super::propagators::{Inspect, Lemmas, Propagator, PropagatorTheory, Propagators, State};
use crate::base::world::Moment;

const ROUNDS_BETWEEN_SOLVES: usize = 200;
/// Between two pauses. Later ones are further apart, by a twentieth of all conflicts so far.
const CONFLICTS: u64 = 300;
/// A round with the propagators takes about as long as so many conflicts.
const CONFLICTS_OF_A_ROUND: u64 = 10;

/// Tells batsat when to stop.
pub(super) struct Interrupt {
    pub allowance: Allowance,
    batch_is_full: Rc<Cell<bool>>,
    pub until_pause: u64,
    pub member: Option<Member>,
}

impl Callbacks for Interrupt {
    fn stop(&self) -> bool {
        self.until_pause == 0 || self.batch_is_full.get() || self.allowance.has_run_out()
    }

    fn on_new_clause(&mut self, clause: &[batsat::Lit], kind: ClauseKind) {
        if kind == ClauseKind::Learnt {
            self.until_pause = self.until_pause.saturating_sub(1);
            if let Some(member) = &mut self.member {
                member.note(clause);
            }
        }
    }
}

pub(super) enum Progress {
    Solved,
    Impossible,
    Paused,
}

pub(super) struct Search {
    pub sat: Solver<Interrupt>,
    pub rounds_left: usize,
    /// A digest of all clauses so far. Two searches with the same digest mean the same by each variable.
    pub digest: u64,
    propagators: Propagators,
    deductions: Deductions,
    /// The groups of [`Search::add_exclusive`] that have no clauses yet.
    exclusive: Vec<Vec<Lit>>,
    buffer: Vec<batsat::Lit>,
    has_begun: bool,
}

#[derive(Default)]
struct Deductions {
    all: Vec<Inspect>,
    added: HashSet<Vec<Lit>>,
    /// How many literals were settled when they last looked.
    settled: usize,
}

impl Search {
    pub fn new(deadline: Moment) -> Self {
        let interrupt = Interrupt {
            allowance: Allowance::until(deadline),
            batch_is_full: Rc::default(),
            until_pause: CONFLICTS,
            member: None,
        };
        Self {
            sat: Solver::new(SolverOpts::default(), interrupt),
            rounds_left: ROUNDS_BETWEEN_SOLVES,
            digest: 0,
            propagators: Propagators::default(),
            deductions: Deductions::default(),
            exclusive: Vec::new(),
            buffer: Vec::new(),
            has_begun: false,
        }
    }

    /// Returns how many literals had to be stored.
    pub fn add_clause(&mut self, clause: impl IntoIterator<Item = Lit>) -> usize {
        self.buffer.clear();
        self.digest = self.digest.rotate_left(5);
        for lit in clause {
            self.mix(lit);
            if self.sat.value_lvl_0(lit.to_sat()) == lbool::TRUE {
                return 0;
            }
            self.buffer.push(lit.to_sat());
        }
        self.sat.add_clause_reuse(&mut self.buffer);
        self.buffer.len()
    }

    fn mix(&mut self, lit: Lit) {
        const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;
        self.digest = (self.digest ^ lit.index() as u64).wrapping_mul(MIXER).rotate_left(29);
    }

    /// At most one of the literals is true. The clauses for their pairs wait until the search starts, since by then
    /// the givens have made most of them needless.
    pub fn add_exclusive(&mut self, group: Vec<Lit>) {
        for &lit in &group {
            self.mix(lit);
        }
        self.exclusive.push(group);
    }

    /// Settles what follows directly from the literals that are settled.
    pub fn settle(&mut self) {
        for group in std::mem::take(&mut self.exclusive) {
            match group.iter().position(|lit| self.sat.value_lvl_0(lit.to_sat()) == lbool::TRUE) {
                None => self.exclusive.push(group),
                Some(chosen) => {
                    for &other in group[..chosen].iter().chain(&group[chosen + 1..]) {
                        self.add_clause([!other]);
                    }
                }
            }
        }
        self.sat.simplify();
    }

    fn spell_out_exclusive(&mut self) {
        if self.exclusive.is_empty() {
            return;
        }
        self.settle();
        for mut group in std::mem::take(&mut self.exclusive) {
            group.retain(|lit| self.sat.value_lvl_0(lit.to_sat()) != lbool::FALSE);
            for (index, &lit) in group.iter().enumerate() {
                for &other in &group[..index] {
                    self.add_clause([!lit, !other]);
                }
            }
        }
    }

    pub fn add_deduction(&mut self, inspect: Inspect) {
        self.deductions.all.push(inspect);
    }

    pub fn add_propagator(&mut self, assumptions: Vec<Lit>, inspect: Inspect) {
        self.propagators.all.push(Propagator { assumptions, inspect, lemmas: Lemmas::default() });
    }

    /// The first fault that the propagator behind a statement's switch has seen.
    pub fn witness(&self, switch: Lit) -> &[Lit] {
        let propagator = self.propagators.all.iter().find(|propagator| propagator.assumptions.contains(&switch));
        propagator.map_or(&[], |propagator| &propagator.lemmas.witness)
    }

    /// A member's search is also cancelled once its team has the answer.
    fn check_allowance(&self) -> Result<(), Exhausted> {
        let Interrupt { allowance, member, .. } = self.sat.cb();
        allowance.check()?;
        if member.as_ref().is_some_and(Member::is_dismissed) { Err(Exhausted::Cancelled) } else { Ok(()) }
    }

    /// An assignment that keeps all clauses, propagators and assumptions, if there is one.
    pub fn solve(&mut self, assumptions: &[Lit]) -> Result<Option<&State>, Exhausted> {
        loop {
            match self.advance(assumptions)? {
                Progress::Solved => return Ok(Some(self.solution())),
                Progress::Impossible => return Ok(None),
                Progress::Paused => {}
            }
        }
    }

    /// The assignment that has given [`Progress::Solved`].
    pub fn solution(&self) -> &State {
        &self.propagators.state
    }

    /// Searches up to the next pause. Every answer comes from here, and none from a model that was left unfinished.
    pub fn advance(&mut self, assumptions: &[Lit]) -> Result<Progress, Exhausted> {
        let assumptions: Vec<_> = assumptions.iter().map(|lit| lit.to_sat()).collect();
        self.check_allowance()?;
        self.spell_out_exclusive();
        if !self.has_begun && !self.deductions.all.is_empty() {
            self.deduce()?;
        }
        self.has_begun = true;
        loop {
            self.check_allowance()?;
            if self.sat.cb().until_pause == 0 {
                self.pause()?;
                return Ok(Progress::Paused);
            }
            let (result, mut lemmas) = if self.rounds_left > 0 {
                (self.sat.solve_limited(&assumptions), Vec::new())
            } else {
                self.solve_propagating(&assumptions)
            };
            if result == lbool::FALSE {
                return Ok(Progress::Impossible);
            }
            let mut accepted = false;
            if result == lbool::TRUE {
                self.rounds_left = self.rounds_left.saturating_sub(1);
                self.sat.cb_mut().until_pause = self.sat.cb().until_pause.saturating_sub(CONFLICTS_OF_A_ROUND);
                self.reset_state(true);
                let objections = self.propagators.objections();
                accepted = objections.is_empty();
                lemmas.extend(objections);
            }
            for lemma in lemmas {
                self.add_clause(lemma);
            }
            if accepted {
                return Ok(Progress::Solved);
            }
        }
    }

    fn pause(&mut self) -> Result<(), Exhausted> {
        for clause in self.sat.cb_mut().member.as_mut().map(Member::trade).unwrap_or_default() {
            self.add_clause(clause);
        }
        self.deduce()?;
        self.sat.cb_mut().until_pause = CONFLICTS + self.sat.num_conflicts() / 20;
        Ok(())
    }

    /// Shows the deductions what is settled, until they settle no more.
    pub fn deduce(&mut self) -> Result<(), Exhausted> {
        while self.sat.simplify() && self.sat.proved_at_lvl_0().len() > self.deductions.settled {
            self.check_allowance()?;
            self.deductions.settled = self.sat.proved_at_lvl_0().len();
            self.reset_state(false);
            let state = &mut self.propagators.state;
            state.holds.clone_from(&state.settled);
            let mut lemmas = Lemmas::default();
            for deduction in &mut self.deductions.all {
                deduction(state, &mut lemmas);
            }
            for clause in lemmas.clauses {
                if self.deductions.added.insert(clause.clone()) {
                    self.add_clause(clause);
                }
            }
        }
        Ok(())
    }

    fn solve_propagating(&mut self, assumptions: &[batsat::Lit]) -> (lbool, Vec<Vec<Lit>>) {
        self.reset_state(false);
        let batch_is_full = self.sat.cb().batch_is_full.clone();
        let mut theory =
            PropagatorTheory::new(&mut self.propagators, self.sat.num_vars() as usize, batch_is_full.clone());
        let result = self.sat.solve_limited_th(&mut theory, assumptions);
        batch_is_full.set(false);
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
