//! The proof, on puzzles made to trip it.

use std::sync::atomic::{AtomicBool, Ordering};

use gridpress::internals::board::{Grid, Size};
use gridpress::internals::logic::{Effort, Inconsistency, Lit, Model, Rules, Verdict, examine, solve_in_team_at_once};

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
    assert!(matches!(pool.install(|| examine(&puzzle, None, EFFORT)), Ok(Verdict::Unique(_))));
    let in_team = |puzzle: Pigeons| solve_in_team_at_once(&puzzle).map(|sits| sits.cells().count());
    assert_eq!(pool.install(|| in_team(Pigeons { holes: 7, may_all_fly: false })), None);
    assert_eq!(pool.install(|| in_team(puzzle)), Some(0));
}

#[test]
fn a_shortcut_keeps_the_condition_of_its_rule() {
    let puzzle = OneCell(|model: &mut Model, shaded: Lit| {
        model.rule("never applies").when(Lit::FALSE).shortcut().holds(shaded);
    });
    assert!(matches!(examine(&puzzle, None, EFFORT), Ok(Verdict::Multiple { .. })));
}
