//! One round's players in order, and how each puzzle went.

use super::scheme::Scheme;
use super::{bonus, layout};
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
        let rank = self.peek(&merit);
        (self.players, self.last) = (self.players + 1, Some((merit, rank)));
        rank
    }

    /// The rank that the next player would get.
    fn peek(&self, merit: &Merit) -> usize {
        self.last.as_ref().filter(|(last, _)| last == merit).map_or(self.players + 1, |(_, rank)| *rank)
    }
}

/// Gives each card its bonus and rank, and leaves the cards in their order.
pub fn rank(scheme: &Scheme, cards: &mut [Scorecard]) {
    bonus::award(scheme, cards);
    let mut order: Vec<_> = cards.iter_mut().map(|card| (card.merit(), card)).collect();
    order.sort_unstable_by_key(|(merit, _)| *merit);
    let mut ranks = Ranks::default();
    for (merit, card) in order {
        card.rank = if card.is_guest { ranks.peek(&merit) } else { ranks.next(merit) };
    }
}

/// The cards must have their ranks.
pub fn results(id: Option<&str>, scheme: &Scheme, mut cards: Vec<Scorecard>) -> RoundResults {
    cards.sort_by_cached_key(|card| (card.merit(), card.name.clone()));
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
    RoundResults { puzzles: rates.collect(), id, is_of_teams: layout::is_of_teams(scheme), ranking: cards }
}
