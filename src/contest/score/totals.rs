//! Adds the individual rounds up: the players in order, and their ranks among all and within groups.

use std::cmp::Reverse;
use std::collections::HashMap;

use jiff::SignedDuration;

use super::findings::Findings;
use super::groups::Memberships;
use super::players::Players;
use super::ranking::Ranks;
use crate::base::diagnostic::Diagnostic;
use crate::contest::file::StandingsRules;
use crate::contest::points::Points;
use crate::contest::standings::{GroupRank, Overall, RoundResults, Scorecard, Verdict};

/// Scaled points are added before they are rounded to this many, so that three thirds tie with a whole.
pub const DECIMALS: u32 = 6;

/// A line of the standings that has no ranks yet.
pub struct Line {
    pub overall: Overall,
    /// The player's place in the list of players.
    pub player: usize,
    /// Less is better, and players who tie have the same.
    pub order: usize,
}

/// The players in order, with the guests among them.
pub fn add_up(
    rules: &StandingsRules,
    rounds: &[&RoundResults],
    players: &Players,
    findings: &mut Findings,
) -> Vec<Line> {
    let mut played = vec![vec![None; rounds.len()]; players.list.len()];
    for (index, round) in rounds.iter().enumerate() {
        for card in &round.ranking {
            played[card.player][index] = Some(card);
        }
    }
    let mut lines = Vec::new();
    for (place, (player, played)) in players.list.iter().zip(&played).enumerate() {
        let missed = rounds.iter().zip(played).filter(|(_, card)| card.is_none());
        warn_of_absence(&player.name, missed.filter_map(|(round, _)| round.id.as_deref()), findings);
        let overall = Overall { player: player.name.clone(), guest: player.is_guest, ..overall(rules, rounds, played) };
        lines.push(Line { overall, player: place, order: 0 });
    }
    lines.sort_by(|a, b| a.overall.player.cmp(&b.overall.player));
    reorder(&mut lines, |Line { overall, player, .. }| {
        let points: Vec<Points> = [overall.points].into_iter().chain(rules.tie_breakers(&overall.rounds)).collect();
        // A single round breaks its ties by time.
        let in_only_round = if let [Some(only)] = played[*player][..] { Some(only.merit()) } else { None };
        (Reverse(points), in_only_round.unwrap_or(Scorecard::default().merit()))
    });
    lines
}

/// Sorts the lines so that the least `merit` leads, and gives each its new `order`.
pub fn reorder<Merit: Ord>(lines: &mut [Line], merit: impl Fn(&Line) -> Merit) {
    lines.sort_by_cached_key(&merit);
    let mut ranks = Ranks::default();
    for line in lines {
        line.order = ranks.next(merit(line));
    }
}

/// The lines with their ranks, and the columns that they are ranked within.
pub fn ranked(rules: &StandingsRules, lines: Vec<Line>, memberships: &Memberships) -> (Vec<Overall>, Vec<String>) {
    let has_plain_group = rules.groups.is_empty() && memberships[0].iter().any(Option::is_some);
    let (mut among_all, mut within) = (Ranks::default(), HashMap::<(usize, &str), Ranks<_>>::new());
    let mut ranking = Vec::new();
    for Line { mut overall, player, order } in lines {
        overall.rank = (!overall.guest).then(|| among_all.next(order));
        for (index, column) in ["group"].into_iter().chain(rules.groups.iter().map(String::as_str)).enumerate() {
            let Some(name) = &memberships[index][player] else { continue };
            let rank = (!overall.guest).then(|| within.entry((index, name)).or_default().next(order));
            if index == 0 {
                (overall.group, overall.group_rank) = (Some(name.clone()), rank);
            }
            if index > 0 || has_plain_group {
                overall.groups.insert(column.to_owned(), GroupRank { name: name.clone(), rank });
            }
        }
        ranking.push(overall);
    }
    (ranking, if has_plain_group { vec!["group".to_owned()] } else { rules.groups.clone() })
}

/// `played` has the player's scorecard for each round.
fn overall(rules: &StandingsRules, rounds: &[&RoundResults], played: &[Option<&Scorecard>]) -> Overall {
    let mut overall = Overall::default();
    // A round that was missed has no points.
    let mut points = vec![Points::ZERO; rounds.len()];
    for (index, (round, card)) in rounds.iter().zip(played).enumerate() {
        let Some(card) = card else { continue };
        points[index] = round.scaled(card.total(), rules.scale);
        overall.rounds.extend(round.id.clone().map(|id| (id, points[index].rounded(DECIMALS))));
        overall.correct += card.count(Verdict::Correct);
        overall.wrong += card.count(Verdict::Wrong) + card.count(Verdict::Partial);
        overall.partial += card.count(Verdict::Partial);
        overall.bonus = overall.bonus + card.bonus();
        overall.time = card.time.filter(|_| rounds.len() == 1).map(hours_minutes_seconds);
    }
    let mut order: Vec<usize> = (0..rounds.len()).collect();
    order.sort_by_key(|&index| (Reverse(points[index]), played[index].is_none()));
    let (counted, dropped) = order.split_at(rules.best.unwrap_or(usize::MAX).min(rounds.len()));
    overall.points = counted.iter().map(|&index| points[index]).sum::<Points>().rounded(DECIMALS);
    overall.dropped = dropped.iter().filter_map(|&index| played[index].and(rounds[index].id.clone())).collect();
    overall
}

fn hours_minutes_seconds(time: SignedDuration) -> String {
    format!("{}:{:02}:{:02}", time.as_hours(), time.as_mins() % 60, time.as_secs() % 60)
}

pub fn warn_of_absence<'a>(name: &str, missed: impl Iterator<Item = &'a str>, findings: &mut Findings) {
    let ids: Vec<&str> = missed.collect();
    if !ids.is_empty() {
        let noun = if ids.len() == 1 { "round" } else { "rounds" };
        let warning = Diagnostic::warning(format!("`{name:.60}` is missing from {noun} `{}`", ids.join("`, `")));
        findings.add(warning.hint("that earns no points; a row with the name and empty cells ends this warning"));
    }
}
