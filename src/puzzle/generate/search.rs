//! One attempt: from a first draft to one that has a solution, then all kinds of clue, and then only one solution.

use super::alphabet::Alphabet;
use super::draft::{Clue, Draft};
use super::layouts::lay_out;
use super::sites::cells_at;
use super::workshop::{Step, Workshop};
use super::{Example, Obstacle};
use crate::puzzle::board::Size;
use crate::puzzle::logic::Census;

/// How often a unique puzzle that does not teach is loosened and narrowed again.
const ROUNDS: usize = 4;

/// What the first draft is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Start {
    /// No clues. This suits types in which each clue only rules solutions out.
    Empty,
    /// The tokens of the type's example, at random places. This suits those whose clues must balance.
    Scattered,
    /// The type's example, with some changes. This suits those that few random boards can satisfy.
    Borrowed,
}

impl Workshop<'_> {
    pub fn attempt(&mut self, size: Size, start: Start) -> Step<Result<Example, Obstacle>> {
        let first = self.first_draft(size, start);
        let Some(solvable) = self.repair(first)? else { return Ok(Err(self.obstacle.min(Obstacle::NoSolution))) };
        let mut draft = self.plant(solvable)?;
        if self.shortage(&draft) > 0 {
            return Ok(Err(Obstacle::NoSolution));
        }
        let mut obstacle = Obstacle::SeveralSolutions;
        for _ in 0..ROUNDS {
            let Some(unique) = self.narrow(draft)? else { break };
            draft = unique;
            match self.polish(&mut draft)? {
                Ok(example) => return Ok(Ok(example)),
                Err(flaw) => obstacle = obstacle.max(flaw),
            }
            draft = self.loosen(draft)?;
        }
        Ok(Err(obstacle))
    }

    fn first_draft(&mut self, size: Size, start: Start) -> Draft {
        let stock = self.stock;
        let mut draft = stock.blank(size, &mut self.chance);
        if let Some(example) = stock.example.as_ref().filter(|_| start == Start::Borrowed) {
            draft.clues.extend(example.clues.iter().filter(|clue| stock.alphabet_of(clue).is_some()).cloned());
            draft.regions = example.regions.clone().or(draft.regions);
            for _ in 0..self.chance.between(2, 6) {
                draft = self.vary(&draft, &[]).unwrap_or(draft);
            }
        }
        for alphabet in &stock.alphabets {
            let is_empty = alphabet.clues(&draft).next().is_none();
            if alphabet.is_laid_out() && is_empty {
                lay_out(alphabet, &mut draft, &mut self.chance);
            } else if start == Start::Scattered && alphabet.rule.is_none() && is_empty {
                self.scatter(alphabet, &mut draft);
            }
        }
        draft
    }

    fn scatter(&mut self, alphabet: &Alphabet, draft: &mut Draft) {
        let (mut tokens, usual) = (self.chance.shuffled(alphabet.tokens.iter().cloned()), alphabet.usual(draft));
        for _ in 0..10 * usual {
            if alphabet.clues(draft).count() == usual {
                break;
            }
            let token = tokens.last().cloned().unwrap_or_else(|| self.token(alphabet, draft));
            if let Some(clue) = self.stock.place(alphabet, token, draft, &[], &mut self.chance) {
                draft.clues.push(clue);
                tokens.pop();
            }
        }
    }

    /// Changes clues near the faults of a near solution until there are none.
    fn repair(&mut self, mut draft: Draft) -> Step<Option<Draft>> {
        if self.census(&draft, 0)?.is_solvable() {
            return Ok(Some(draft));
        }
        let mut near = self.near_solution(&draft, None)?;
        let (mut fewest, mut idle) = (usize::MAX, 0);
        while idle < self.patience && !self.is_tired() {
            let faults = near.as_ref().map_or(&[][..], |near| &near.faults);
            if near.is_some() && faults.is_empty() {
                return Ok(Some(draft));
            }
            // A draft without even a near solution gives no lead.
            idle += if near.is_some() { 1 } else { 8 };
            let focus = self.chance.pick(faults).map(|places| cells_at(places)).unwrap_or_default();
            let Some(varied) = self.vary(&draft, &focus) else { break };
            let found = self.near_solution(&varied, near.as_ref())?;
            let is_accepted = match (&near, &found) {
                (None, _) => true,
                (_, None) => false,
                (Some(old), Some(new)) => {
                    // A clue that mends nothing mostly stands in the way later.
                    let price = usize::from(varied.clues.len() > draft.clues.len());
                    new.faults.len() + price <= old.faults.len() + usize::from(self.chance.percent(8))
                }
            };
            if is_accepted {
                (draft, near) = (varied, found);
            }
            if let Some(near) = near.as_ref().filter(|near| near.faults.len() < fewest) {
                (fewest, idle) = (near.faults.len(), 0);
            }
        }
        Ok(None)
    }

    /// Adds the clues that an example must show, and keeps a solution. Those of added rules go first, while the board
    /// is still free.
    fn plant(&mut self, mut draft: Draft) -> Step<Draft> {
        let alphabets = self.stock.alphabets.iter().filter(|alphabet| !alphabet.is_laid_out());
        let mut unfinished = Vec::from_iter(alphabets.map(|alphabet| (alphabet, 0)));
        while let Some(next) = (0..unfinished.len()).min_by_key(|&index| {
            let (alphabet, _) = unfinished[index];
            (alphabet.rule.is_none(), alphabet.clues(&draft).count())
        }) {
            let (alphabet, failures) = unfinished[next];
            let (count, missing) = (alphabet.clues(&draft).count(), alphabet.missing_forms(&draft));
            let is_short = count < self.fewest(alphabet, &draft) || !missing.is_empty();
            let has_enough = !is_short && (alphabet.rule.is_none() || count >= self.wanted(alphabet, &draft));
            if has_enough || self.is_tired() || failures > if is_short { self.patience } else { self.patience / 6 } {
                unfinished.remove(next);
                continue;
            }
            let form = self.chance.one_of(missing).unwrap_or(alphabet.form(&mut self.chance));
            let token = form.token(self.stock.reach(draft.size), &mut self.chance);
            let planted = match self.stock.place(alphabet, token.clone(), &draft, &[], &mut self.chance) {
                // Another change may make room for the clue.
                _ if is_short && failures > 10 && failures % 3 == 0 => self.vary(&draft, &[]),
                Some(clue) => Some(draft.with(clue)),
                None => self
                    .chance
                    .one_of(alphabet.clues(&draft))
                    .map(|old| draft.without(old).with(Clue { token, ..old.clone() })),
            };
            unfinished[next].1 += 1;
            if let Some(planted) = planted.filter(|planted| self.shortage(planted) <= self.shortage(&draft))
                && self.census(&planted, 0)?.is_solvable()
            {
                if alphabet.clues(&planted).count() > count && is_short
                    || self.shortage(&planted) < self.shortage(&draft)
                {
                    unfinished[next].1 /= 2;
                }
                draft = planted;
            }
        }
        Ok(draft)
    }

    /// Changes clues near the places where solutions differ, until only one is left.
    fn narrow(&mut self, mut draft: Draft) -> Step<Option<Draft>> {
        let (mut looseness, mut open) = match self.census(&draft, usize::MAX)? {
            Census::Unique(_) => return Ok(Some(draft)),
            Census::Several { looseness, open } => (looseness, open),
            _ => return Ok(None),
        };
        let (mut least, mut idle) = (looseness, 0);
        while idle < 2 * self.patience && !self.is_tired() {
            idle += 1;
            let focus = cells_at(self.chance.pick(&open).map_or(&[], std::slice::from_ref));
            let Some(varied) = self.vary(&draft, &focus) else { break };
            let slack = if self.chance.percent(10) { self.chance.between(1, 6) } else { 0 };
            match self.census(&varied, looseness + slack)? {
                Census::Unique(_) => return Ok(Some(varied)),
                Census::Several { looseness: new, open: places } => {
                    (draft, looseness, open) = (varied, new, places);
                    if looseness < least {
                        (least, idle) = (looseness, 0);
                    }
                }
                _ => {}
            }
        }
        Ok(None)
    }

    /// A few changes that keep a solution, though maybe not the same one.
    fn loosen(&mut self, mut draft: Draft) -> Step<Draft> {
        let mut changes = 0;
        for _ in 0..self.patience {
            let Some(varied) = self.vary(&draft, &[]).filter(|varied| varied.clues.len() <= draft.clues.len()) else {
                continue;
            };
            if self.census(&varied, 0)?.is_solvable() {
                (draft, changes) = (varied, changes + 1);
            }
            if changes == 6 || self.is_tired() {
                break;
            }
        }
        Ok(draft)
    }
}
