//! The bonus for the time left, and for being among the first to finish.

use super::findings::Findings;
use super::scheme::Scheme;
use crate::base::diagnostic::{Diagnostic, Remedy};
use crate::contest::points::Points;
use crate::contest::standings::{Scorecard, Verdict};

/// How many puzzles are short of full points; none for a player who has nothing right.
fn shortfall(scheme: &Scheme, card: &Scorecard) -> Option<usize> {
    let right = Some(card.count(Verdict::Correct)).filter(|&right| right > 0)?;
    Some(scheme.puzzles.iter().filter(|key| !key.void).count() - right)
}

pub fn has_all_right(scheme: &Scheme, card: &Scorecard) -> bool {
    shortfall(scheme, card) == Some(0)
}

/// What each minute left is worth to this player.
pub fn per_minute(scheme: &Scheme, card: &Scorecard) -> Points {
    let full = scheme.scoring.bonus_per_minute;
    match (shortfall(scheme, card), scheme.scoring.reduced_bonus) {
        (Some(0), _) => full,
        (Some(short), Some(reduced)) if short <= reduced.wrong => full.percent(reduced.percent),
        _ => Points::ZERO,
    }
}

pub fn award(scheme: &Scheme, cards: &mut [Scorecard]) {
    let order = |card: &Scorecard| card.finish.order.filter(|_| has_all_right(scheme, card));
    let mut orders: Vec<i64> = cards.iter().filter_map(order).collect();
    orders.sort_unstable();
    for card in cards {
        card.time_bonus = per_minute(scheme, card).times(card.finish.minutes_left.unwrap_or(0));
        // Players who finish together share the better place.
        let place = order(card).map(|order| orders.partition_point(|&other| other < order));
        card.place_bonus = place.and_then(|place| scheme.scoring.place_bonus.get(place).copied()).unwrap_or_default();
    }
}

/// Where markers have noted times, a blank one may be forgotten. Without any time to read, the results give no bonus.
pub fn check_missing_times(scheme: &Scheme, cards: &[Scorecard], findings: &mut Findings) {
    let solvers = || cards.iter().filter(|card| has_all_right(scheme, card));
    let has_free_place =
        solvers().filter(|card| card.finish.order.is_some()).count() < scheme.scoring.place_bonus.len();
    let has_times = cards.iter().any(|card| card.finish.minutes_left.is_some());
    for card in solvers() {
        let lacks_minutes = scheme.scoring.bonus_per_minute > Points::ZERO && card.finish.minutes_left.is_none();
        let message = format!("`{:.60}` has all puzzles right but no bonus", card.name);
        let hint = match (scheme.is_on_paper, lacks_minutes, has_free_place && card.finish.order.is_none()) {
            (_, false, false) => continue,
            (false, ..) => "the bonus needs `minutes` and the columns `started` and `submitted`",
            (true, true, _) if has_times => {
                let hint =
                    "give `minutes_left` in the results or the rulings; 0 if the booklet was not handed in early";
                let remedy = Remedy::ruling("The minutes left were", &card.name, "minutes_left");
                findings.doubt(Diagnostic::error(message).hint(hint).settled_by([remedy]));
                continue;
            }
            (true, true, _) => "if the booklet was handed in early, fill in `minutes_left`; 0 ends this warning",
            (true, false, true) => "if the booklet was handed in early, fill in `finished`",
        };
        findings.add(Diagnostic::warning(message).hint(hint));
    }
}
