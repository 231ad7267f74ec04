//! The outcome of scoring as plain data, and as text and CSV. `score` works it out, and `edition` prints it.

mod csv;
mod playoff;
mod scorecard;
mod text;

use indexmap::IndexMap;
use serde::Serialize;

use crate::contest::points::Points;
pub use playoff::{Finalist, Playoff, clock};
pub use scorecard::{Finish, Grade, Scorecard, Slip, Verdict};

/// Serialises as the object of `score --json`.
#[derive(Serialize)]
pub struct Standings {
    pub ranking: Vec<Overall>,
    pub puzzles: Vec<SolveRate>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub teams: Vec<Team>,
    /// Those whose finalists are known.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub playoffs: Vec<Playoff>,
    /// The individual and the team rounds that have results, in file order.
    #[serde(skip)]
    pub rounds: Vec<RoundResults>,
    /// The columns that players are ranked within.
    #[serde(skip)]
    pub groups: Vec<String>,
    /// One online contest without `[standings]` needs no tables on how its totals come about.
    #[serde(skip)]
    pub is_brief: bool,
}

/// One player over all rounds.
#[derive(Default, Serialize)]
pub struct Overall {
    /// A guest has none, here and within groups.
    pub rank: Option<usize>,
    pub player: String,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub guest: bool,
    pub points: Points,
    pub correct: usize,
    /// Wrong codes, with those that earned partial credit.
    pub wrong: usize,
    pub partial: usize,
    /// The bonuses of all rounds, not scaled.
    pub bonus: Points,
    /// The time from the start to the last correct answer, as `1:05:30`, where there is one round.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub group: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub group_rank: Option<usize>,
    /// The scaled points of the rounds played, by id.
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    pub rounds: IndexMap<String, Points>,
    /// The ids of the rounds that do not count.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub dropped: Vec<String>,
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    pub groups: IndexMap<String, GroupRank>,
}

#[derive(Serialize)]
pub struct GroupRank {
    pub name: String,
    pub rank: Option<usize>,
}

#[derive(Default, Serialize)]
pub struct Team {
    /// A team of guests has none.
    pub rank: Option<usize>,
    pub team: String,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub guest: bool,
    pub points: Points,
    /// The players who count, with their points.
    pub players: IndexMap<String, Points>,
    /// The scaled points of the team rounds played, by id.
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    pub rounds: IndexMap<String, Points>,
}

pub struct RoundResults {
    /// None in a contest without rounds.
    pub id: Option<String>,
    /// Whether its scorecards are those of teams.
    pub is_of_teams: bool,
    pub ranking: Vec<Scorecard>,
    pub puzzles: Vec<SolveRate>,
}

#[derive(Clone, Serialize)]
pub struct SolveRate {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub round: Option<String>,
    pub number: usize,
    pub title: String,
    pub points: Points,
    pub void: bool,
    pub correct: usize,
    pub wrong: usize,
    /// The share of all players who solved it, to the nearest percent.
    pub percent: usize,
    #[serde(skip)]
    pub code: String,
}

impl Standings {
    /// The ids of the individual rounds.
    pub fn ids(&self) -> Vec<&str> {
        self.rounds.iter().filter(|round| !round.is_of_teams).filter_map(|round| round.id.as_deref()).collect()
    }

    pub fn team_ids(&self) -> Vec<&str> {
        self.rounds.iter().filter(|round| round.is_of_teams).filter_map(|round| round.id.as_deref()).collect()
    }

    pub fn played_playoffs(&self) -> impl Iterator<Item = &Playoff> {
        self.playoffs.iter().filter(|playoff| playoff.is_played())
    }

    pub fn has_guests(&self) -> bool {
        self.ranking.iter().any(|row| row.guest)
    }
}

/// A guest has a dash.
pub fn rank_text(rank: Option<usize>) -> String {
    rank.map_or("–".to_owned(), |rank| rank.to_string())
}

impl Overall {
    /// A round's points to two decimals, in brackets if they do not count; empty if it was missed.
    pub fn shown(&self, id: &str, number: impl Fn(Points) -> String) -> String {
        let Some(points) = self.rounds.get(id).map(|points| number(points.rounded(2))) else { return String::new() };
        if self.dropped.iter().any(|dropped| dropped == id) { format!("({points})") } else { points }
    }

    /// "North (2)".
    pub fn place_in(&self, column: &str) -> String {
        self.groups.get(column).map(|group| format!("{} ({})", group.name, rank_text(group.rank))).unwrap_or_default()
    }
}

impl Team {
    /// A team round's points to two decimals; empty if it was missed.
    pub fn shown(&self, id: &str, number: impl Fn(Points) -> String) -> String {
        self.rounds.get(id).map(|points| number(points.rounded(2))).unwrap_or_default()
    }

    pub fn members(&self, number: impl Fn(Points) -> String) -> Vec<String> {
        self.players.iter().map(|(name, points)| format!("{name} ({})", number(points.rounded(2)))).collect()
    }
}

impl RoundResults {
    /// The winner is the best who is no guest. A round in which the winner has no points gives none.
    pub fn scaled(&self, points: Points, scale: Option<Points>) -> Points {
        match (scale, self.ranking.iter().find(|card| !card.is_guest).map(Scorecard::total)) {
            (None, _) => points,
            (Some(scale), Some(best)) if best > Points::ZERO => points.scaled(best, scale),
            (Some(_), _) => Points::ZERO,
        }
    }

    fn grades(&self) -> impl Iterator<Item = (&Scorecard, &Grade)> {
        self.ranking.iter().flat_map(|card| card.grades.iter().map(move |grade| (card, grade)))
    }
}
