//! The bonus for the time left, and for being among the first to finish.

use super::findings::{Findings, column_remedies};
use super::scheme::Scheme;
use super::submissions::TimeColumns;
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
    // A guest earns the bonus of a place, but takes it from nobody.
    let mut orders: Vec<i64> = cards.iter().filter(|card| !card.is_guest).filter_map(order).collect();
    orders.sort_unstable();
    for card in cards {
        card.time_bonus = per_minute(scheme, card).times(card.finish.minutes_left.unwrap_or(0));
        // Players who finish together share the better place.
        let place = order(card).map(|order| orders.partition_point(|&other| other < order));
        card.place_bonus = place.and_then(|place| scheme.scoring.place_bonus.get(place).copied()).unwrap_or_default();
    }
}

/// Whether a bonus that is not known could move this player, or add to a total over rounds or teams.
fn could_move(scheme: &Scheme, card: &Scorecard, cards: &[Scorecard]) -> bool {
    let is_added_up = scheme.puzzles.iter().any(|key| key.round.is_some()) || !scheme.group_columns.is_empty();
    is_added_up || card.rank > 1 || cards.iter().filter(|other| other.total() == card.total()).nth(1).is_some()
}

fn has_free_place(scheme: &Scheme, cards: &[Scorecard]) -> bool {
    let placed =
        cards.iter().filter(|card| has_all_right(scheme, card) && card.finish.order.is_some() && !card.is_guest);
    scheme.scoring.place_bonus.get(placed.count()).is_some_and(|&bonus| bonus > Points::ZERO)
}

/// Whether the contest file says that the results have no such column.
fn is_left_out(scheme: &Scheme, column: &str) -> bool {
    scheme.scoring.columns.get(column) == Some(&None)
}

fn no_bonus(scheme: &Scheme, card: &Scorecard) -> String {
    let right = if has_all_right(scheme, card) { "all puzzles" } else { "enough puzzles" };
    format!("`{:.60}` has {right} right but no bonus", card.name)
}

/// Finds the players on paper who may have earned a bonus, but whose time or place is not noted.
/// Columns for times that `are_left_empty` may be forgotten, while a table without any is a plain list of points.
pub fn check_on_paper(scheme: &Scheme, cards: &[Scorecard], are_left_empty: bool, findings: &mut Findings) {
    let has_minutes = cards.iter().any(|card| card.finish.minutes_left.is_some());
    let has_orders = cards.iter().any(|card| card.finish.order.is_some());
    let may_be_placed = has_free_place(scheme, cards) && !is_left_out(scheme, "finished");
    for card in cards.iter().filter(|card| card.finish.minutes_left.is_none()) {
        let is_solver = has_all_right(scheme, card);
        // Beside noted times, a booklet with a gap and without a time was simply not handed in early.
        let earns_minutes = per_minute(scheme, card) > Points::ZERO && (is_solver || !has_minutes);
        let (column, others_have_it) = if earns_minutes && !is_left_out(scheme, "minutes_left") {
            ("minutes_left", has_minutes)
        } else if is_solver && may_be_placed && card.finish.order.is_none() {
            ("finished", has_orders || has_minutes)
        } else {
            continue;
        };
        let minutes = Remedy::ruling("The minutes left were", &card.name, "minutes_left");
        let place = (column == "finished").then(|| Remedy::ruling("The place was", &card.name, "finished"));
        let doubt = Diagnostic::error(no_bonus(scheme, card));
        let matters = could_move(scheme, card, cards);
        if others_have_it && (matters || earns_minutes) {
            let hint = format!(
                "give `{column}` in the results or the rulings; a `minutes_left` of 0 says that the booklet was not handed in early"
            );
            findings.doubt(doubt.hint(hint).settled_by(place.into_iter().chain([minutes])));
        } else if matters && are_left_empty {
            let message = format!("{}, since nobody has `{column}`", doubt.message);
            let hint = format!(
                "give it in the results or the rulings; or, if nobody handed in early, write `{column} = false` under [scoring.columns]"
            );
            let nobody = Remedy::set("Nobody handed in early", format!("scoring.columns.{column}"), false);
            return findings
                .doubt(Diagnostic::error(message).hint(hint).settled_by([place.unwrap_or(minutes), nobody]));
        } else {
            let hint = format!("if the booklet was handed in early, fill in `{column}`");
            findings.add(Diagnostic::warning(doubt.message).hint(hint));
        }
    }
}

/// Finds the players online whose bonus the times do not tell. A plain list, without any times, gives nobody one.
pub fn check_online(scheme: &Scheme, cards: &[Scorecard], columns: TimeColumns, findings: &mut Findings) {
    let has_deadline = scheme.own_time().is_some() || scheme.closes.is_some();
    let is_plain_list = !columns.has_started && !columns.has_submitted;
    let needs_start = scheme.own_time().is_some() && !columns.has_started;
    let missing = if columns.has_submitted { needs_start.then_some("started") } else { Some("submitted") };
    let is_settled = is_left_out(scheme, "submitted") || missing.is_some_and(|column| is_left_out(scheme, column));
    let may_be_placed = has_free_place(scheme, cards);
    for card in cards.iter().filter(|card| card.finish.minutes_left.is_none()) {
        let lacks_minutes = per_minute(scheme, card) > Points::ZERO;
        let lacks_place = may_be_placed && has_all_right(scheme, card) && card.finish.order.is_none();
        if !lacks_minutes && !lacks_place {
            continue;
        }
        let is_unknown = !is_plain_list && !is_settled && (lacks_place || has_deadline);
        if !is_unknown || !could_move(scheme, card, cards) {
            let hint = "the bonus needs `minutes` and the columns `started` and `submitted`";
            findings.add(Diagnostic::warning(no_bonus(scheme, card)).hint(hint));
        } else if let Some(column) = missing {
            let message = format!("{}, since there is no column `{column}`", no_bonus(scheme, card));
            let hint = format!(
                "under [scoring.columns], write `{column} = \"its heading\"`, or `{column} = false` to give no bonus; \
                 or give `minutes_left` in the rulings"
            );
            let doubt = Diagnostic::error(message).hint(hint);
            return findings.doubt(doubt.settled_by(column_remedies(column, None)));
        } else {
            let doubt = Diagnostic::error(format!("{}, since a time is missing", no_bonus(scheme, card)));
            let remedy = Remedy::ruling("The minutes left were", &card.name, "minutes_left");
            findings.doubt(
                doubt.hint("give `started` or `minutes_left` in the rulings; 0 for no bonus").settled_by([remedy]),
            );
        }
    }
}
