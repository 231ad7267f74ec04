//! One round's players in order, and how each puzzle went.

use std::cmp::Reverse;

use jiff::SignedDuration;

use super::bonus;
use super::scheme::Scheme;
use crate::contest::standings::{RoundResults, Scorecard, SolveRate, Verdict};

/// Hands out ranks to players in order: 1, 2, 2, 4.
pub struct Ranks<Merit> {
    players: usize,
    last: Option<(Merit, usize)>,
}

impl<Merit> Default for Ranks<Merit> {
    fn default() -> Self {
        Self { players: 0, last: None }
    }
}

impl<Merit: PartialEq> Ranks<Merit> {
    pub fn next(&mut self, merit: Merit) -> usize {
        self.players += 1;
        let rank = self.last.take().filter(|(last, _)| *last == merit).map_or(self.players, |(_, rank)| rank);
        self.last = Some((merit, rank));
        rank
    }
}

/// Gives each card its bonus and rank, and leaves the cards in their order.
pub fn rank(scheme: &Scheme, cards: &mut [Scorecard]) {
    bonus::award(scheme, cards);
    // An unknown time comes after every known one.
    let merit = |card: &Scorecard| (Reverse(card.total()), card.time.unwrap_or(SignedDuration::MAX));
    let mut order: Vec<_> = cards.iter_mut().map(|card| (merit(card), card)).collect();
    order.sort_unstable_by_key(|(merit, _)| *merit);
    let mut ranks = Ranks::default();
    for (merit, card) in order {
        card.rank = ranks.next(merit);
    }
}

/// The cards must have their ranks.
pub fn results(id: Option<&str>, scheme: &Scheme, mut cards: Vec<Scorecard>) -> RoundResults {
    cards.sort_unstable_by(|a, b| (a.rank, &a.name).cmp(&(b.rank, &b.name)));
    let mut counts = vec![(0, 0); scheme.puzzles.len()];
    for grade in cards.iter().flat_map(|card| &card.grades) {
        let (correct, wrong) = &mut counts[grade.puzzle];
        *correct += usize::from(grade.verdict == Verdict::Correct);
        *wrong += usize::from(grade.is_wrong());
    }
    let id = id.map(str::to_owned);
    let rates = scheme.puzzles.iter().zip(counts).map(|(key, (correct, wrong))| SolveRate {
        round: id.clone(),
        number: key.number,
        title: key.title.clone(),
        points: key.points,
        void: key.void,
        correct,
        wrong,
        percent: (100 * correct + cards.len() / 2) / cards.len().max(1),
        code: key.code.clone(),
    });
    RoundResults { puzzles: rates.collect(), id, ranking: cards }
}
