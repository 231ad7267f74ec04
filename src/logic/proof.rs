//! The three questions to a puzzle's rules: is this a solution, is there one, and is there another?

use std::collections::HashSet;
use std::time::{Duration, Instant};

use batsat::SolverInterface;

use super::{Broken, Exhausted, Lit, Model, State, explain};
use crate::board::Place;

/// Checking a given solution is no proof, so it gets this long even if proofs get less.
const LEAST_TIME_TO_CHECK: Duration = Duration::from_secs(1);
const MOST_TIME_TO_EXPLAIN: Duration = Duration::from_secs(1);

pub trait Rules {
    type Unknown: Unknown;

    /// The variables for what the player fills in. It assumes nothing that a rule should say.
    fn unknown(&self, model: &mut Model) -> Self::Unknown;

    fn rules(&self, model: &mut Model, unknown: &Self::Unknown);

    /// For rules that use [`Model::tidy`]: literals that are true in every solution which one of the
    /// small changes turns into this one.
    fn surroundings(&self, _unknown: &Self::Unknown, _solution: &SolutionOf<Self>) -> Vec<Lit> {
        Vec::new()
    }
}

pub type SolutionOf<R> = <<R as Rules>::Unknown as Unknown>::Solution;

/// Translates between a solution and the variables that stand for it.
pub trait Unknown {
    type Solution: Clone + Send + Sync;

    fn value(&self, state: &State) -> Self::Solution;

    /// What is true in this solution and, taken together, in no other.
    fn literals(&self, solution: &Self::Solution) -> Result<Vec<Lit>, Broken>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    pub time: Duration,
    /// Without it one solution is enough.
    pub prove: bool,
}

#[derive(Clone, Debug)]
pub enum Verdict<S> {
    Unique(S),
    /// A solution; no other was looked for.
    Valid(S),
    Multiple {
        first: S,
        second: S,
        differences: Vec<Place>,
    },
    /// With rules that contradict each other.
    Impossible(Vec<Broken>),
    Wrong(Broken),
    /// With a solution that keeps the rules, if one is known.
    Unproven(Option<S>, Exhausted),
}

impl<S> Verdict<S> {
    pub fn map<T>(self, change: impl Fn(S) -> T) -> Verdict<T> {
        match self {
            Verdict::Unique(solution) => Verdict::Unique(change(solution)),
            Verdict::Valid(solution) => Verdict::Valid(change(solution)),
            Verdict::Multiple { first, second, differences } => {
                Verdict::Multiple { first: change(first), second: change(second), differences }
            }
            Verdict::Impossible(rules) => Verdict::Impossible(rules),
            Verdict::Wrong(broken) => Verdict::Wrong(broken),
            Verdict::Unproven(solution, cause) => Verdict::Unproven(solution.map(change), cause),
        }
    }
}

pub fn examine<R: Rules>(puzzle: &R, given: Option<&SolutionOf<R>>, effort: Effort) -> Verdict<SolutionOf<R>> {
    let start = Instant::now();
    let deadline = start + effort.time;
    let check_deadline = deadline.max(start + LEAST_TIME_TO_CHECK);
    let mut known = None;
    let verdict = Exhausted::catch(|| {
        let mut solver = None;
        let first = match given {
            Some(given) => match check(puzzle, given, check_deadline) {
                Ok(Some(solution)) => solution,
                Ok(None) => return Verdict::Wrong(explain::fault(puzzle, given, check_deadline)),
                Err(broken) => return Verdict::Wrong(broken),
            },
            None => match solver.insert(Solver::new(puzzle, deadline)).solve() {
                // The check completes it as it would a given one, so that both are drawn alike.
                Some(found) => check(puzzle, &found, deadline).ok().flatten().unwrap_or(found),
                None => {
                    return Verdict::Impossible(explain::contradiction(
                        puzzle,
                        deadline.min(Instant::now() + MOST_TIME_TO_EXPLAIN),
                    ));
                }
            },
        };
        if !effort.prove {
            return Verdict::Valid(first);
        }
        known = Some(first.clone());
        let mut solver = solver.unwrap_or_else(|| Solver::new(puzzle, deadline).near(&first));
        solver.exclude(&first);
        let untidy =
            solver.model.tidiness.and_then(|_| solver.solve_with(&puzzle.surroundings(&solver.unknown, &first)));
        match untidy.or_else(|| solver.solve()) {
            None => Verdict::Unique(first),
            Some(second) => Verdict::Multiple { differences: solver.differences(&first, &second), first, second },
        }
    });
    verdict.unwrap_or_else(|cause| Verdict::Unproven(known, cause))
}

/// Returns the solution as the solver sees it, with whatever its notation leaves out; none if it breaks a rule.
pub(super) fn check<R: Rules>(
    puzzle: &R,
    solution: &SolutionOf<R>,
    deadline: Instant,
) -> Result<Option<SolutionOf<R>>, Broken> {
    let mut model = Model::new(deadline);
    let unknown = puzzle.unknown(&mut model);
    for lit in unknown.literals(solution)? {
        model.define([lit]);
    }
    model.search.sat.simplify();
    puzzle.rules(&mut model, &unknown);
    Ok(model.search.solve(&[]).map(|state| unknown.value(state)))
}

pub(super) struct Solver<U> {
    pub model: Model,
    pub unknown: U,
}

impl<U: Unknown> Solver<U> {
    pub fn new(puzzle: &impl Rules<Unknown = U>, deadline: Instant) -> Self {
        let mut model = Model::new(deadline);
        model.takes_shortcuts = true;
        let unknown = puzzle.unknown(&mut model);
        puzzle.rules(&mut model, &unknown);
        Self { model, unknown }
    }

    pub fn solve(&mut self) -> Option<U::Solution> {
        let Model { tidiness, guesses, .. } = self.model;
        let guessed = guesses.and_then(|switch| self.solve_with(&Vec::from_iter(tidiness.into_iter().chain([switch]))));
        guessed.or_else(|| {
            self.model.guesses.take().into_iter().for_each(|switch| self.model.define([!switch]));
            self.solve_with(&Vec::from_iter(tidiness))
        })
    }

    /// The solver starts from the last values it saw, and a second solution is mostly like the first.
    fn near(mut self, solution: &U::Solution) -> Self {
        let again = self.unknown.literals(solution).ok().and_then(|lits| self.solve_with(&lits));
        debug_assert!(again.is_some(), "a shortcut rules out a solution");
        self
    }

    fn solve_with(&mut self, assumptions: &[Lit]) -> Option<U::Solution> {
        self.model.search.solve(assumptions).map(|state| self.unknown.value(state))
    }

    /// A solution that has no literals stays possible, and so can never pass for the only one.
    pub fn exclude(&mut self, solution: &U::Solution) {
        if let Ok(lits) = self.unknown.literals(solution) {
            self.model.define(lits.into_iter().map(|lit| !lit));
        }
    }

    fn differences(&self, a: &U::Solution, b: &U::Solution) -> Vec<Place> {
        let [a, b] =
            [a, b].map(|solution| self.unknown.literals(solution).into_iter().flatten().collect::<HashSet<Lit>>());
        self.model.places(a.symmetric_difference(&b).copied())
    }
}
