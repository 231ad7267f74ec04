//! Turns a unique puzzle into one that teaches: each rule is needed, and it is neither nearly empty nor nearly solved.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::draft::{Clue, Draft, Site};
use super::form::with_numbers;
use super::sources::example_of;
use super::workshop::{Step, Workshop, without_rule};
use super::{Example, Obstacle};
use crate::puzzle::board::Slot;
use crate::puzzle::data::{FieldValue, NO_CLUE, PuzzleData};
use crate::puzzle::key::{Key, Variety};
use crate::puzzle::logic::Census;
use crate::puzzle::types::Solved;

const TRIES_TO_FILL: usize = 40;

impl Workshop<'_> {
    pub fn polish(&mut self, draft: &mut Draft) -> Step<Result<Example, Obstacle>> {
        let Some(mut solved) = self.only_solution(draft)? else { return Ok(Err(Obstacle::SeveralSolutions)) };
        if let Some(rule) = self.thin(draft, &mut solved)? {
            return Ok(Err(Obstacle::Unneeded(rule)));
        }
        if self.flaw(draft, &*solved).is_none() {
            self.fill(draft, &*solved)?;
        }
        // The readout tells the givens, which filling has added to.
        let Some(solved) = self.only_solution(draft)? else { return Ok(Err(Obstacle::SeveralSolutions)) };
        if !self.reads_guessed_numbers(draft, &*solved)? {
            return Ok(Err(Obstacle::SeveralSolutions));
        }
        Ok(match self.flaw(draft, &*solved) {
            Some(flaw) => Err(flaw),
            None => Ok(Example { data: self.tidied(self.stock.data(draft)), solution: solved.notation() }),
        })
    }

    /// The first added rule without which the draft has just the same solution.
    fn unneeded_rule(&mut self, draft: &Draft, solved: &dyn Solved) -> Step<Option<usize>> {
        for rule in 0..self.variant.added_rules().len() {
            let Some(lesser) = without_rule(self.variant, rule) else { continue };
            match self.census_under(&lesser, draft, 0)? {
                Census::Unique(other) if other.notation() != solved.notation() => {}
                Census::Unique(_) | Census::TooHard => return Ok(Some(rule)),
                Census::Impossible | Census::TooLoose | Census::Several { .. } => {}
            }
        }
        Ok(None)
    }

    /// Leaves out clues while there are too many, or while they do the work of a rule. Returns a rule that is still idle.
    fn thin(&mut self, draft: &mut Draft, solved: &mut Arc<dyn Solved>) -> Step<Option<usize>> {
        let mut unneeded = self.unneeded_rule(draft, &**solved)?;
        let mut clues = self.chance.shuffled(draft.clues.clone());
        clues.sort_by_key(|clue| {
            self.stock.alphabet_of(clue).map(|alphabet| (alphabet.count > 0, alphabet.rule.is_some()))
        });
        for clue in clues {
            let Some(alphabet) = self.stock.alphabet_of(&clue).filter(|alphabet| !alphabet.is_laid_out()) else {
                continue;
            };
            let is_surplus = alphabet.clues(draft).count() > self.wanted(alphabet, draft);
            let thinner = draft.without(&clue);
            if (is_surplus || unneeded.is_some() && unneeded != alphabet.rule)
                && self.shortage(&thinner) == 0
                && let Some(same) = self.only_solution(&thinner)?
            {
                (*draft, *solved) = (thinner, same);
                unneeded = self.unneeded_rule(draft, &**solved)?;
            }
        }
        Ok(unneeded)
    }

    /// The fewest clues make the hardest puzzle. More are added as long as each rule stays needed.
    fn fill(&mut self, draft: &mut Draft, solved: &dyn Solved) -> Step<()> {
        for alphabet in self.stock.alphabets.iter().filter(|alphabet| !alphabet.is_laid_out()) {
            for _ in 0..TRIES_TO_FILL {
                if alphabet.clues(draft).count() >= self.wanted(alphabet, draft) {
                    break;
                }
                let Some(fuller) = self.new_clue(alphabet, draft, &[]).map(|clue| draft.with(clue)) else { break };
                if self.only_solution(&fuller)?.is_some_and(|same| same.notation() == solved.notation())
                    && self.unneeded_rule(&fuller, solved)?.is_none()
                {
                    *draft = fuller;
                }
            }
        }
        Ok(())
    }

    /// A script that only tells its own signs apart takes a number for one of them, whatever its value.
    fn reads_guessed_numbers(&mut self, draft: &Draft, solved: &dyn Solved) -> Step<bool> {
        for alphabet in self.stock.alphabets.iter().filter(|alphabet| alphabet.is_guessed) {
            let mut changed = draft.clone();
            for clue in changed.clues.iter_mut().filter(|clue| alphabet.has(clue)) {
                *clue = Clue { token: with_numbers(&clue.token, |number| (number + 1).to_string()), ..clue.clone() };
            }
            if self.only_solution(&changed)?.is_some_and(|same| same.notation() == solved.notation()) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn flaw(&self, draft: &Draft, solved: &dyn Solved) -> Option<Obstacle> {
        if self.is_dull(draft, solved) || self.is_built_in(draft, solved) {
            Some(Obstacle::Dull)
        } else if self.key.is_some_and(|key| has_weak_code(key, draft, solved)) {
            Some(Obstacle::WeakCode)
        } else {
            None
        }
    }

    /// The type's own example tells how much a solution usually shows.
    fn is_dull(&self, draft: &Draft, solved: &dyn Solved) -> bool {
        let (own, area) =
            (solved.readout().variety(), draft.size.cells().filter(|&cell| !draft.lacks("grid", cell)).count());
        let (usual, usual_area) = match &self.stock.solution {
            Some(solution) => (solution.readout().variety(), solution.readout().size().area()),
            None => (Variety { open: 70, counted: 0, changes: 90 }, 100),
        };
        let falls_short = |own: usize, usual: usize, percent| 100 * own * usual_area < percent * usual * area;
        falls_short(own.open, usual.open, 75)
            || falls_short(own.counted, usual.counted, 65)
            || falls_short(own.changes, usual.changes, 60)
    }

    fn is_built_in(&self, draft: &Draft, solved: &dyn Solved) -> bool {
        let of_rules = example_of(self.variant).and_then(|(_, solution)| solution);
        let has_its_solution =
            of_rules.iter().chain(&self.stock.solution).any(|known| known.notation() == solved.notation());
        let has_its_clues = self.stock.example.as_ref().is_some_and(|example| {
            let shared = example.clues.iter().filter(|clue| draft.clues.contains(clue)).count();
            example.size == draft.size && example.regions == draft.regions && 3 * shared > 2 * example.clues.len()
        });
        has_its_solution || has_its_clues
    }

    /// An empty grid or list, or a size that the other fields tell, need not be written.
    fn tidied(&self, mut data: PuzzleData) -> PuzzleData {
        let is_idle = |value: &FieldValue| match value {
            FieldValue::Grid(tokens) => tokens.values().iter().all(|token| token == NO_CLUE),
            FieldValue::Tokens(items) | FieldValue::Words(items) => items.is_empty(),
            _ => false,
        };
        // The rules have put the cells of each list into one order.
        for (name, value) in self.variant.read_whole(&data).iter().flat_map(|parsed| parsed.data.iter()) {
            if matches!(value, FieldValue::CellLists(lists) if lists.iter().all(|list| list.value.is_none())) {
                data.set(name, value.clone());
            }
        }
        let read = |data: &PuzzleData| self.variant.read_whole(data).ok().map(|parsed| parsed.data.fingerprint());
        let (whole, idle) = (read(&data), data.iter().filter(|(_, value)| is_idle(value)));
        for name in Vec::from_iter(idle.map(|(name, _)| name).chain(["size"]).map(str::to_owned)) {
            let mut shorter = data.clone();
            shorter.remove(&name);
            if read(&shorter) == whole {
                data = shorter;
            }
        }
        data
    }
}

fn has_weak_code(key: &Key, draft: &Draft, solved: &dyn Solved) -> bool {
    let readout = solved.readout();
    let key = key.clone().with_picked_marks(&readout);
    let beside = |clue: &Clue| match clue.site {
        Site::Beside(side, index) => Some((Slot::new(draft.size, side, index), clue.token.clone())),
        _ => None,
    };
    let outside = draft.clues.iter().filter_map(beside).collect();
    if key.fit(&readout).is_err() || key.weakness(&readout, &outside).is_some() {
        return true;
    }
    BTreeSet::from_iter(key.code(&readout).chars().filter(|&c| c != ',' && c != ' ')).len() < 2
}
