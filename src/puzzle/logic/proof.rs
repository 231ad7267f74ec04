//! The three questions to a puzzle's rules: is this a solution, is there one, and is there another?

use std::time::Duration;

use super::allowance::Exhausted;
use super::broken::Broken;
use super::model::Model;
use super::solver::{Found, Solver};
use super::unknown::{Rules, Unknown};
use super::{explain, team};
use crate::base::world::{Machine, Moment};
use crate::puzzle::board::Place;

/// Checking a given solution is no proof, so it gets this long even if proofs get less.
const LEAST_TIME_TO_CHECK: Duration = Duration::from_secs(1);
const MOST_TIME_TO_EXPLAIN: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
pub struct Effort {
    pub machine: &'static dyn Machine,
    pub time: Duration,
    /// Whether a second solution is looked for.
    pub prove: bool,
}

#[cfg(test)]
impl Effort {
    /// A proof without a time limit.
    pub const UNLIMITED: Effort = Effort { machine: &crate::base::world::Bare, time: Duration::MAX, prove: true };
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
    /// It holds rules that contradict each other.
    Impossible(Vec<Broken>),
    Wrong(Broken),
    /// It holds a solution that keeps the rules, if one is known.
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

/// The solver and the plain check disagree. That is a fault in gridpress, so neither gives a verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Inconsistency {
    /// The solver, with its shortcuts, refuses a solution that passes the check.
    SolutionRuledOut,
    /// The solver has found a solution that fails the check.
    FalseSolution,
}

/// Why a proof ends without a verdict.
enum Halt {
    Exhausted(Exhausted),
    Inconsistent(Inconsistency),
}

impl From<Exhausted> for Halt {
    fn from(cause: Exhausted) -> Self {
        Halt::Exhausted(cause)
    }
}

/// The puzzle is a trait object, so that all types with one kind of unknown share one compiled proof.
pub fn examine<U: Unknown>(
    puzzle: &dyn Rules<Unknown = U>,
    given: Option<&U::Solution>,
    effort: Effort,
) -> Result<Verdict<U::Solution>, Inconsistency> {
    let mut known = None;
    match examine_in_budget(puzzle, given, effort, &mut known) {
        Ok(verdict) => Ok(verdict),
        Err(Halt::Exhausted(cause)) => Ok(Verdict::Unproven(known, cause)),
        Err(Halt::Inconsistent(inconsistency)) => Err(inconsistency),
    }
}

/// Puts the first solution into `known`, where it outlasts the end of the budget.
fn examine_in_budget<U: Unknown>(
    puzzle: &dyn Rules<Unknown = U>,
    given: Option<&U::Solution>,
    effort: Effort,
    known: &mut Option<U::Solution>,
) -> Result<Verdict<U::Solution>, Halt> {
    let now = || Moment::now(effort.machine);
    let start = now();
    let deadline = start + effort.time;
    let (first, solver) = match given {
        Some(given) => {
            let deadline = deadline.max(start + LEAST_TIME_TO_CHECK);
            match check(puzzle, given, deadline)? {
                Check::Passed(solution) => (solution, None),
                Check::Failed => return Ok(Verdict::Wrong(explain::fault(puzzle, given, deadline))),
                Check::Malformed(broken) => return Ok(Verdict::Wrong(broken)),
            }
        }
        None => {
            let mut solver = Solver::new(puzzle, deadline);
            // Without a proof, no error would tell of a solution that was picked by chance.
            let found = if effort.prove { team::solve(&mut solver, puzzle)? } else { solver.solve()? };
            let Some(found) = found else {
                let deadline = deadline.min(now() + MOST_TIME_TO_EXPLAIN);
                return Ok(Verdict::Impossible(explain::contradiction(puzzle, deadline)));
            };
            // The check also completes it as it would a given one, so that both are drawn alike.
            (recheck(puzzle, &found, deadline)?, Some(solver))
        }
    };
    if !effort.prove {
        return Ok(Verdict::Valid(first));
    }
    *known = Some(first.clone());
    let mut solver = match solver {
        Some(solver) => solver,
        None => solver_that_has_found(puzzle, &first, deadline)?,
    };
    let Some(second) = second_solution(&mut solver, puzzle, &first)? else { return Ok(Verdict::Unique(first)) };
    recheck(puzzle, &second, deadline.max(now() + LEAST_TIME_TO_CHECK))?;
    Ok(Verdict::Multiple { differences: solver.differences(&first, &second), first, second })
}

/// A solver goes on from the last values that it saw, and a second solution is mostly like the first.
fn solver_that_has_found<U: Unknown>(
    puzzle: &dyn Rules<Unknown = U>,
    solution: &U::Solution,
    deadline: Moment,
) -> Result<Solver<U>, Halt> {
    let mut solver = Solver::new(puzzle, deadline);
    solver.model.expect_whole()?;
    match solver.unknown.literals(solution) {
        Ok(lits) if solver.solve_with(&lits)?.is_some() => Ok(solver),
        _ => Err(Halt::Inconsistent(Inconsistency::SolutionRuledOut)),
    }
}

fn second_solution<U: Unknown>(
    solver: &mut Solver<U>,
    puzzle: &dyn Rules<Unknown = U>,
    first: &U::Solution,
) -> Found<U> {
    solver.exclude(first);
    if solver.model.tidiness.is_some() {
        let surroundings = puzzle.surroundings(&solver.unknown, first);
        if let Some(untidy) = solver.solve_with(&surroundings)? {
            return Ok(Some(untidy));
        }
    }
    team::solve(solver, puzzle)
}

fn recheck<U: Unknown>(
    puzzle: &dyn Rules<Unknown = U>,
    found: &U::Solution,
    deadline: Moment,
) -> Result<U::Solution, Halt> {
    match check(puzzle, found, deadline)? {
        Check::Passed(solution) => Ok(solution),
        Check::Failed | Check::Malformed(_) => Err(Halt::Inconsistent(Inconsistency::FalseSolution)),
    }
}

pub(super) enum Check<S> {
    /// It holds the solution as the solver sees it, with whatever its notation leaves out.
    Passed(S),
    Failed,
    /// The unknown cannot even take this value.
    Malformed(Broken),
}

pub(super) fn check<U: Unknown>(
    puzzle: &dyn Rules<Unknown = U>,
    solution: &U::Solution,
    deadline: Moment,
) -> Result<Check<U::Solution>, Exhausted> {
    let mut model = Model::new(deadline);
    let unknown = puzzle.unknown(&mut model);
    model.expect_whole()?;
    match unknown.literals(solution) {
        Ok(lits) => {
            for lit in lits {
                model.define([lit]);
            }
        }
        Err(broken) => return Ok(Check::Malformed(broken)),
    }
    model.search.settle();
    puzzle.rules(&mut model, &unknown);
    Ok(model.search.solve(&[])?.map_or(Check::Failed, |state| Check::Passed(unknown.value(state))))
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
    use std::time::Duration;

    use crate::app::machine::Computer;
    use crate::base::world::Machine;
    use crate::puzzle::board::{Grid, Size};
    use crate::puzzle::logic::{
        Effort, Exhausted, Inconsistency, Lit, Model, Rules, Verdict, examine, solve_in_team_at_once,
    };

    const EFFORT: Effort = Effort::UNLIMITED;

    /// One cell, with whatever demands the test makes.
    struct OneCell<F>(F);

    impl<F: Fn(&mut Model, Lit) + Sync> Rules for OneCell<F> {
        type Unknown = Grid<Lit>;

        fn unknown(&self, model: &mut Model) -> Grid<Lit> {
            model.shading(Size::new(1, 1))
        }

        fn rules(&self, model: &mut Model, shaded: &Grid<Lit>) {
            self.0(model, shaded.values()[0]);
        }
    }

    #[test]
    fn a_shortcut_that_rules_out_the_given_solution_gives_no_verdict() {
        let puzzle = OneCell(|model: &mut Model, _| model.shortcut().holds(Lit::FALSE));
        let shaded = Grid::from_fn(Size::new(1, 1), |_| true);
        assert_eq!(examine(&puzzle, Some(&shaded), EFFORT).err(), Some(Inconsistency::SolutionRuledOut));
    }

    #[test]
    fn a_found_solution_that_fails_the_check_gives_no_verdict() {
        let is_first_model = AtomicBool::new(true);
        let puzzle = OneCell(|model: &mut Model, shaded: Lit| {
            model.rule("fickle").holds(shaded.is(is_first_model.swap(false, Ordering::Relaxed)));
        });
        assert_eq!(examine(&puzzle, None, EFFORT).err(), Some(Inconsistency::FalseSolution));
    }

    /// One pigeon more than there are holes for one. Solvers take long to see that not all can sit.
    struct Pigeons {
        holes: usize,
        may_all_fly: bool,
    }

    impl Rules for Pigeons {
        type Unknown = Grid<Lit>;

        fn unknown(&self, model: &mut Model) -> Grid<Lit> {
            model.shading(Size::new(self.holes + 1, self.holes))
        }

        fn rules(&self, model: &mut Model, sits: &Grid<Lit>) {
            let none_sits = model.all(sits.values().iter().map(|&lit| !lit));
            let must_sit = if self.may_all_fly { !none_sits } else { Lit::TRUE };
            for pigeon in sits.size().each_row() {
                model.rule("sits").when(must_sit).any(sits.lits(pigeon.cells()));
            }
            for hole in sits.size().each_column() {
                model.rule("room").at_most(1, sits.lits(hole.cells()));
            }
        }
    }

    #[test]
    fn a_team_proves_what_takes_many_conflicts() {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap();
        let puzzle = Pigeons { holes: 8, may_all_fly: true };
        assert!(matches!(
            pool.install(|| examine(&puzzle, None, Effort { machine: &Computer, ..EFFORT })),
            Ok(Verdict::Unique(_))
        ));
        let in_team = |puzzle: Pigeons| solve_in_team_at_once(&puzzle, &Computer).map(|sits| sits.cells().count());
        assert_eq!(pool.install(|| in_team(Pigeons { holes: 7, may_all_fly: false })), None);
        assert_eq!(pool.install(|| in_team(puzzle)), Some(0));
    }

    /// Its caller cancels once it has been asked so many times.
    struct Impatient(AtomicU32);

    impl Machine for Impatient {
        fn clock(&self) -> Duration {
            Duration::ZERO
        }

        fn is_cancelled(&self) -> bool {
            self.0.fetch_update(Ordering::Relaxed, Ordering::Relaxed, |left| left.checked_sub(1)).is_err()
        }
    }

    #[test]
    fn a_proof_that_is_cancelled_at_any_point_gives_no_verdict() {
        static MACHINE: Impatient = Impatient(AtomicU32::new(0));
        let puzzle = Pigeons { holes: 6, may_all_fly: true };
        for patience in 0.. {
            MACHINE.0.store(patience, Ordering::Relaxed);
            match examine(&puzzle, None, Effort { machine: &MACHINE, ..EFFORT }) {
                Ok(Verdict::Unproven(_, Exhausted::Cancelled)) => {}
                Ok(Verdict::Unique(_)) if patience > 10 => break,
                other => panic!("{other:?} after {patience} questions"),
            }
        }
    }

    #[test]
    fn a_shortcut_keeps_the_condition_of_its_rule() {
        let puzzle = OneCell(|model: &mut Model, shaded: Lit| {
            model.rule("never applies").when(Lit::FALSE).shortcut().holds(shaded);
        });
        assert!(matches!(examine(&puzzle, None, EFFORT), Ok(Verdict::Multiple { .. })));
    }
}
