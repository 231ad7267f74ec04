//! What all steps of the search share, and the questions that they put to the prover.

use std::sync::Arc;

use super::Obstacle;
use super::chance::Chance;
use super::draft::Draft;
use super::stock::Stock;
use crate::puzzle::key::Key;
use crate::puzzle::logic::{Census, Exhausted, NearSolution, Outset, Trial};
use crate::puzzle::types::{Prover, Solved, Variant};

/// What reading a puzzle counts as, and starting one script on it.
const WORK_OF_READING: u64 = 3_000;
const WORK_OF_A_SCRIPT: u64 = 50_000;

/// The work of a step is cut short only when the time is up.
pub type Step<T> = Result<T, Exhausted>;

pub struct Workshop<'a> {
    pub variant: &'a Variant,
    pub stock: &'a Stock,
    /// How the example's code is read.
    pub key: Option<&'a Key>,
    pub chance: Chance,
    pub trial: Trial,
    /// So many changes in a row may bring no gain before a step gives up.
    pub patience: usize,
    /// The count of work at which the attempt gives up.
    pub last_work: u64,
    /// What has stopped the attempt that got furthest.
    pub obstacle: Obstacle,
    /// Why the first draft that could not be read was refused.
    pub refusal: Option<String>,
}

impl Workshop<'_> {
    pub fn note(&mut self, obstacle: Obstacle) {
        self.obstacle = self.obstacle.max(obstacle);
    }

    pub fn is_tired(&self) -> bool {
        self.trial.work >= self.last_work
    }

    fn prover(&mut self, variant: &Variant, draft: &Draft) -> Step<Option<Arc<dyn Prover>>> {
        self.trial.expect_time()?;
        let scripts = variant.added_rules().iter().filter_map(|rule| rule.any_script()).count()
            + variant.kind.header().iter().count();
        self.trial.work += WORK_OF_READING + WORK_OF_A_SCRIPT * scripts as u64;
        match variant.read_whole(&self.stock.data(draft)) {
            Ok(parsed) if parsed.board.clues.size() != draft.size => {
                self.refusal.get_or_insert(format!("they cannot be {}", draft.size));
                Ok(None)
            }
            Ok(parsed) => {
                self.note(Obstacle::NoSolution);
                Ok(parsed.board.prover)
            }
            Err(fault) => {
                self.refusal.get_or_insert(fault.message);
                Ok(None)
            }
        }
    }

    /// A draft that cannot be read has no solution.
    pub fn census_under(&mut self, variant: &Variant, draft: &Draft, bound: usize) -> Step<Census<Arc<dyn Solved>>> {
        match self.prover(variant, draft)? {
            Some(prover) => prover.census(bound, &mut self.trial),
            None => Ok(Census::Impossible),
        }
    }

    pub fn census(&mut self, draft: &Draft, bound: usize) -> Step<Census<Arc<dyn Solved>>> {
        self.census_under(self.variant, draft, bound)
    }

    pub fn only_solution(&mut self, draft: &Draft) -> Step<Option<Arc<dyn Solved>>> {
        Ok(if let Census::Unique(solved) = self.census(draft, 0)? { Some(solved) } else { None })
    }

    pub fn near_solution(&mut self, draft: &Draft, earlier: Option<&NearSolution>) -> Step<Option<NearSolution>> {
        let picks = [(); 3].map(|()| self.chance.below(1 << 20));
        let Some(prover) = self.prover(self.variant, draft)? else { return Ok(None) };
        prover.near_solution(earlier.map_or(Outset::Picks(picks), Outset::Near), &mut self.trial)
    }
}

/// The variant without one of its added rules. None if the others cannot stand alone.
pub fn without_rule(variant: &Variant, left_out: usize) -> Option<Variant> {
    let mut lesser = Variant::of(variant.kind);
    lesser.is_complete = variant.is_complete;
    for (_, rule) in variant.added_rules().iter().enumerate().filter(|(index, _)| *index != left_out) {
        lesser.add(rule.clone()).ok()?;
    }
    Some(lesser)
}
