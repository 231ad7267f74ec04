//! Quick questions to a puzzle that is still being made: how far is it from having a solution, or from having only one?
//!
//! Each search gets a counted number of steps and one thread, so the answers are the same on any machine. They steer
//! the generator, and are no proofs.

use std::collections::{BTreeMap, HashSet};

use batsat::SolverInterface;

use super::allowance::{Allowance, Exhausted};
use super::explain::Explainer;
use super::lit::Lit;
use super::model::Model;
use super::proof::{Check, check};
use super::search::Progress;
use super::solver::Solver;
use super::unknown::{Rules, Unknown};
use crate::base::world::Moment;
use crate::puzzle::board::Place;

/// A puzzle that needs more than so many pauses of one search is too hard for an example.
const MOST_PAUSES: usize = 8;
const WORK_OF_A_STEP: u64 = 15;
const MOST_SOLUTIONS_COUNTED: usize = 16;
/// What it adds to the looseness if no part of the solution is settled.
const WHOLLY_OPEN: usize = 40;

/// The time that a series of questions may take, and the work that it has done.
pub struct Trial {
    pub deadline: Moment,
    /// In units of about one literal stored.
    pub work: u64,
}

pub enum Census<S> {
    Impossible,
    TooHard,
    Unique(S),
    /// It has several solutions, and is looser than the bound.
    TooLoose,
    /// The looseness grows with the number of solutions, and with the `open` places at which they differ.
    Several {
        looseness: usize,
        open: Vec<Place>,
    },
}

impl<S> Census<S> {
    pub fn map<T>(self, change: impl Fn(S) -> T) -> Census<T> {
        match self {
            Census::Impossible => Census::Impossible,
            Census::TooHard => Census::TooHard,
            Census::Unique(solution) => Census::Unique(change(solution)),
            Census::TooLoose => Census::TooLoose,
            Census::Several { looseness, open } => Census::Several { looseness, open },
        }
    }

    pub fn is_solvable(&self) -> bool {
        !matches!(self, Census::Impossible | Census::TooHard)
    }
}

/// A filling of the board that keeps most demands of the rules. It outlasts a change of the clues.
#[derive(Default)]
pub struct NearSolution {
    /// By the place of each variable, and its number among those at that place.
    values: BTreeMap<(Place, usize), bool>,
    /// The places of each demand that it breaks.
    pub faults: Vec<Vec<Place>>,
}

/// Where the search for a near solution starts.
#[derive(Clone, Copy)]
pub enum Outset<'a> {
    Near(&'a NearSolution),
    /// Each number picks a variable that is to be true.
    Picks([usize; 3]),
}

impl Trial {
    /// An error once the time is up. Work that never gets to the solver must ask.
    pub fn expect_time(&self) -> Result<(), Exhausted> {
        Allowance::until(self.deadline).check()
    }

    /// Counts the steps that scripts have taken to state a puzzle's rules.
    pub fn book_steps(&mut self, steps: u64) {
        self.work += WORK_OF_A_STEP * steps;
    }

    /// Gives up once the looseness is above `bound`, so 0 asks only whether there is one solution.
    pub fn census<U: Unknown>(
        &mut self,
        puzzle: &dyn Rules<Unknown = U>,
        bound: usize,
    ) -> Result<Census<U::Solution>, Exhausted> {
        let mut solver = Solver::new(puzzle, self.deadline);
        let census = self.count_solutions(&mut solver, bound);
        self.book(&solver.model);
        Ok(unless_too_large(census)?.unwrap_or(Census::TooHard))
    }

    /// None if a search takes too long.
    fn count_solutions<U: Unknown>(
        &mut self,
        solver: &mut Solver<U>,
        bound: usize,
    ) -> Result<Option<Census<U::Solution>>, Exhausted> {
        let Some(is_solvable) = self.solve(&mut solver.model, &[], MOST_PAUSES)? else { return Ok(None) };
        if !is_solvable {
            return Ok(Some(Census::Impossible));
        }
        let first = solver.unknown.value(solver.model.search.solution());
        let Ok(mut settled) = solver.unknown.literals(&first) else { return Ok(None) };
        solver.exclude(&first);
        let (total, mut open, mut others) = (settled.len().max(1), Vec::new(), 0);
        let looseness = |open: &[Lit], others: usize| others + WHOLLY_OPEN * open.len() / total;
        // While it is on, each solution must differ from the first at a place where none has so far.
        let mut seeks_new_places = Some(solver.model.lit());
        while seeks_new_places.is_some() || (1..MOST_SOLUTIONS_COUNTED).contains(&others) {
            if let Some(switch) = seeks_new_places {
                solver.model.define(settled.iter().map(|&lit| !lit).chain([!switch]));
            }
            match self.solve(&mut solver.model, seeks_new_places.as_slice(), MOST_PAUSES)? {
                None => return Ok(None),
                Some(false) if seeks_new_places.take().is_some() => continue,
                Some(false) => break,
                Some(true) => others = MOST_SOLUTIONS_COUNTED.min(others + 1),
            }
            let state = solver.model.search.solution();
            open.extend(settled.extract_if(.., |lit| !state.holds(*lit)));
            if looseness(&open, others) > bound {
                return Ok(Some(Census::TooLoose));
            }
            let other = solver.unknown.value(state);
            solver.exclude(&other);
        }
        Ok(Some(match others {
            0 => Census::Unique(first),
            _ => Census::Several { looseness: looseness(&open, others), open: solver.model.places(open) },
        }))
    }

    /// None if not even a filling with faults is found.
    pub fn near_solution<U: Unknown>(
        &mut self,
        puzzle: &dyn Rules<Unknown = U>,
        outset: Outset,
    ) -> Result<Option<NearSolution>, Exhausted> {
        let found = Explainer::new(puzzle, self.deadline).and_then(|mut explainer| {
            let found = self.keep_most(&mut explainer, outset);
            self.book(&explainer.model);
            found
        });
        unless_too_large(found)
    }

    fn keep_most<U: Unknown>(
        &mut self,
        explainer: &mut Explainer<U>,
        outset: Outset,
    ) -> Result<Option<NearSolution>, Exhausted> {
        // A rule may make several demands at one place, which are one fault to a player.
        let groups = explainer.statements.chunk_by(|a, b| a.words == b.words && a.places == b.places);
        let demands = groups.map(|group| Vec::from_iter(group.iter().map(|statement| statement.switch))).collect();
        let variables = explainer.model.placed_variables();
        let hints: Vec<Lit> = match outset {
            Outset::Near(near) => {
                variables.iter().filter_map(|(key, lit)| Some(lit.is(*near.values.get(key)?))).collect()
            }
            Outset::Picks(picks) => {
                picks.iter().filter_map(|pick| Some(variables[pick.checked_rem(variables.len())?].1)).collect()
            }
        };
        let Some(broken) = self.drop_demands(&mut explainer.model, demands, hints)? else { return Ok(None) };
        let values =
            |model: &Model| variables.iter().map(|&(key, lit)| (key, model.search.solution().holds(lit))).collect();
        let mut near = NearSolution { values: values(&explainer.model), faults: Vec::new() };
        // Another filling may keep a dropped demand besides all the others.
        for switches in broken {
            if self.solve(&mut explainer.model, &switches, 2)? == Some(true) {
                near.values = values(&explainer.model);
                for switch in switches {
                    explainer.model.define([switch]);
                }
            } else {
                near.faults.push(explainer.describe(switches[0]).map(|broken| broken.places).unwrap_or_default());
            }
        }
        Ok(Some(near))
    }

    /// Drops demands until the others can hold along with the hints, and fixes those. Returns the dropped ones.
    fn drop_demands(
        &mut self,
        model: &mut Model,
        mut kept: Vec<Vec<Lit>>,
        mut hints: Vec<Lit>,
    ) -> Result<Option<Vec<Vec<Lit>>>, Exhausted> {
        let mut dropped = Vec::new();
        loop {
            let assumptions = Vec::from_iter(hints.iter().chain(kept.iter().flatten()).copied());
            match self.solve(model, &assumptions, MOST_PAUSES)? {
                None => return Ok(None),
                Some(true) => break,
                Some(false) => {}
            }
            let failed: HashSet<Lit> = model.search.failed_assumptions().into_iter().collect();
            // Earlier demands in a conflict only set the scene for the last.
            if let Some(last) = kept.iter().rposition(|switches| switches.iter().any(|lit| failed.contains(lit))) {
                dropped.push(kept.remove(last));
            } else if hints.extract_if(.., |hint| failed.contains(hint)).count() == 0 {
                return Ok(None);
            }
        }
        for &switch in kept.iter().flatten() {
            model.define([switch]);
        }
        Ok(Some(dropped))
    }

    /// The plain check of a solution, without a word on what it breaks.
    pub fn accepts<U: Unknown>(
        &self,
        puzzle: &dyn Rules<Unknown = U>,
        solution: &U::Solution,
    ) -> Result<bool, Exhausted> {
        Ok(matches!(check(puzzle, solution, self.deadline)?, Check::Passed(_)))
    }

    /// Whether there is a solution; none if that is still open after so many pauses.
    fn solve(&mut self, model: &mut Model, assumptions: &[Lit], pauses: usize) -> Result<Option<bool>, Exhausted> {
        for _ in 0..pauses {
            self.work += u64::from(model.search.sat.num_vars());
            match model.search.advance(assumptions)? {
                Progress::Solved => return Ok(Some(true)),
                Progress::Impossible => return Ok(Some(false)),
                Progress::Paused => {}
            }
        }
        Ok(None)
    }

    fn book(&mut self, model: &Model) {
        let sat = &model.search.sat;
        self.work += sat.cb().allowance.memory_used() as u64 + 4 * sat.num_propagations() + 200 * sat.num_conflicts();
    }
}

/// Memory runs out at the same point on any machine, so that only ends one question.
fn unless_too_large<T>(answer: Result<Option<T>, Exhausted>) -> Result<Option<T>, Exhausted> {
    if matches!(answer, Err(Exhausted::Memory)) { Ok(None) } else { answer }
}
