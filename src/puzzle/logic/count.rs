//! How many of some literals are true.

use std::ops::RangeInclusive;

use super::{Lit, Model, Rule};

/// Up to this many literals, clauses over their subsets beat a counter.
const FEW: usize = 6;
/// Up to this many literals, "at most one" is a clause for each pair.
pub(super) const PAIRWISE: usize = 20;

/// A number in unary, which counts no further than the cap that it was made with.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    /// The part of the number that is settled.
    least: usize,
    /// Each is true only if those before it are.
    steps: Vec<Lit>,
}

impl Tally {
    pub fn at_least(&self, number: usize) -> Lit {
        match number.checked_sub(self.least + 1) {
            None => Lit::TRUE,
            Some(step) => self.steps.get(step).copied().unwrap_or(Lit::FALSE),
        }
    }

    /// The least that it can be.
    pub(super) fn least(&self) -> usize {
        self.least
    }

    /// The most that it can be.
    pub(super) fn most(&self) -> usize {
        self.least + self.steps.len()
    }
}

impl Model {
    /// Counts the true literals, as far as `cap`.
    pub fn tally(&mut self, lits: &[Lit], cap: usize) -> Tally {
        let ones: Vec<Tally> = lits.iter().map(|&lit| self.run([lit], 1)).collect();
        self.add_tallies(&ones, cap)
    }

    /// Counts the literals before the first false one, as far as `cap`.
    pub fn run(&mut self, lits: impl IntoIterator<Item = Lit>, cap: usize) -> Tally {
        let mut run = Tally::default();
        let mut unbroken = Lit::TRUE;
        for lit in lits.into_iter().take(cap) {
            unbroken = self.all([unbroken, lit]);
            match unbroken {
                Lit::TRUE => run.least += 1,
                Lit::FALSE => break,
                _ => run.steps.push(unbroken),
            }
        }
        run
    }

    /// Adds numbers up, as far as `cap`.
    pub fn add_tallies(&mut self, terms: &[Tally], cap: usize) -> Tally {
        let least = terms.iter().map(|term| term.least).sum();
        let open: Vec<&[Lit]> = terms.iter().map(|term| &term.steps[..]).filter(|steps| !steps.is_empty()).collect();
        Tally { least, steps: self.merge(&open, cap.saturating_sub(least)) }
    }

    fn merge(&mut self, terms: &[&[Lit]], cap: usize) -> Vec<Lit> {
        if terms.len() < 2 {
            return terms.iter().flat_map(|steps| steps.iter().take(cap)).copied().collect();
        }
        let (left, right) = terms.split_at(terms.len() / 2);
        let [a, b] = [left, right].map(|half| Tally { least: 0, steps: self.merge(half, cap) });
        let sum = Tally {
            least: 0,
            steps: (0..cap.min(a.steps.len() + b.steps.len())).map(|_| self.derived_lit()).collect(),
        };
        for i in 0..=a.steps.len() {
            if self.is_spent() {
                break;
            }
            for j in 0..=b.steps.len().min(cap - i) {
                self.define([!a.at_least(i), !b.at_least(j), sum.at_least(i + j)]);
                if i + j < cap {
                    self.define([a.at_least(i + 1), b.at_least(j + 1), !sum.at_least(i + j + 1)]);
                }
            }
        }
        sum.steps
    }
}

impl Rule<'_> {
    pub fn exactly(&mut self, number: usize, lits: impl IntoIterator<Item = Lit>) {
        self.between(number..=number, lits);
    }

    pub fn at_most(&mut self, number: usize, lits: impl IntoIterator<Item = Lit>) {
        self.between(0..=number, lits);
    }

    /// The number of true literals lies in the range.
    pub fn between(&mut self, range: RangeInclusive<usize>, lits: impl IntoIterator<Item = Lit>) {
        if !self.model.is_spent() {
            self.count_between(range, lits.into_iter().collect());
        }
    }

    fn count_between(&mut self, range: RangeInclusive<usize>, mut open: Vec<Lit>) {
        let mut demand = self.demand(&open);
        let settled = open.iter().filter(|&&lit| demand.model.known(lit) == Some(true)).count();
        open.retain(|&lit| demand.model.known(lit).is_none());
        let least = range.start().saturating_sub(settled);
        let Some(most) = range.end().checked_sub(settled).filter(|_| least <= open.len()) else {
            return demand.clause([]);
        };
        if open.len() <= FEW || most == 0 || most == 1 && open.len() <= PAIRWISE {
            subsets(&open, most.saturating_add(1), &mut Vec::new(), &mut |subset| {
                demand.clause(subset.iter().map(|&lit| !lit))
            });
            subsets(&open, open.len() + 1 - least, &mut Vec::new(), &mut |subset| {
                demand.clause(subset.iter().copied())
            });
        } else {
            let (total, most) = (open.len(), most.min(open.len()));
            let cap = |least: usize, most: usize| if most < total { most + 1 } else { least };
            // A tally grows with its cap, so it counts the false literals where those are fewer.
            let counts_false = cap(total - most, total - least) < cap(least, most);
            let (least, most) = if counts_false { (total - most, total - least) } else { (least, most) };
            let counted = Vec::from_iter(open.iter().map(|lit| lit.is(!counts_false)));
            let tally = demand.model.tally(&counted, cap(least, most));
            demand.clause([tally.at_least(least)]);
            demand.clause([!tally.at_least(most + 1)]);
        }
    }

    /// Their caps must be above both.
    pub fn same_tally(&mut self, a: &Tally, b: &Tally) {
        for number in 1..=a.most().max(b.most()) {
            self.same(a.at_least(number), b.at_least(number));
        }
    }

    /// Their caps must be above both.
    pub fn different_tally(&mut self, a: &Tally, b: &Tally) {
        for number in 0..=a.most().min(b.most()) {
            self.not_all([a.at_least(number), !a.at_least(number + 1), b.at_least(number), !b.at_least(number + 1)]);
        }
    }

    /// The numbers add up to `total`. Their caps must be above it.
    pub fn add_up_to(&mut self, total: usize, terms: &[Tally]) {
        let sum = self.model.add_tallies(terms, total + 1);
        self.holds(sum.at_least(total));
        self.holds(!sum.at_least(total + 1));
    }
}

fn subsets(pool: &[Lit], size: usize, chosen: &mut Vec<Lit>, visit: &mut impl FnMut(&[Lit])) {
    if size == 0 {
        return visit(chosen);
    }
    for first in 0..(pool.len() + 1).saturating_sub(size) {
        chosen.push(pool[first]);
        subsets(&pool[first + 1..], size - 1, chosen, visit);
        chosen.pop();
    }
}
