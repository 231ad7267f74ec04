//! What a round is for: the players' standings, the teams' table, or a playoff among the leaders.

use super::reader::read_points;
use super::{Contest, Reader};
use crate::base::diagnostic::Diagnostic;
use crate::base::input::Table;
use crate::contest::points::Points;

const PLAYOFF_FIELDS: [&str; 3] = ["finalists", "seconds_per_point", "longest_head_start"];
const MOST_FINALISTS: usize = 100;
const SECONDS_IN_A_DAY: usize = 24 * 60 * 60;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum RoundKind {
    #[default]
    Individual,
    Team,
    Playoff(PlayoffRules),
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct PlayoffRules {
    /// How many of the leading official players take part.
    pub finalists: usize,
    pub seconds_per_point: Option<Points>,
    /// It is given in seconds.
    pub longest_head_start: Option<usize>,
}

impl RoundKind {
    pub(super) fn read(reader: &mut Reader, round: &Table) -> Self {
        let playoff = Self::Playoff(PlayoffRules::default());
        let kinds = [("individual", Self::Individual), ("team", Self::Team), ("playoff", playoff)];
        let kind = reader.field(round, "kind", |value| value.one_of(&kinds)).unwrap_or_default();
        if kind == playoff {
            return Self::Playoff(PlayoffRules::read(reader, round));
        }
        for value in PLAYOFF_FIELDS.iter().filter_map(|name| round.get(name)) {
            let fault = Diagnostic::error(format!("only a playoff has `{}`", value.name)).at(&value.span);
            reader.report(fault.hint("give the round `kind = \"playoff\"`, or leave this out"));
        }
        kind
    }

    pub fn playoff(self) -> Option<PlayoffRules> {
        if let Self::Playoff(rules) = self { Some(rules) } else { None }
    }
}

impl PlayoffRules {
    fn read(reader: &mut Reader, round: &Table) -> Self {
        if let (Some(kind), None) = (round.get("kind"), round.get("finalists")) {
            let fault = Diagnostic::error("the playoff does not say how many players it takes").at(&kind.span);
            reader.report(fault.hint("add `finalists = 4` for the first four of the standings"));
        }
        if let Some(value) = round.get("paper_contest").filter(|value| value.boolean().is_ok_and(|flag| !flag)) {
            reader.report(Diagnostic::error("a playoff is played on paper").at(&value.span).hint("leave this out"));
        }
        Self {
            finalists: reader.field(round, "finalists", |value| value.integer(2..=MOST_FINALISTS)).unwrap_or(2),
            seconds_per_point: reader.field(round, "seconds_per_point", read_points),
            longest_head_start: reader.field(round, "longest_head_start", |value| value.integer(1..=SECONDS_IN_A_DAY)),
        }
    }

    /// The whole seconds that a finalist waits who is so far `behind` the leader. The last is `widest` behind.
    pub fn start_seconds(self, behind: Points, widest: Points) -> usize {
        let seconds = match (self.seconds_per_point, self.longest_head_start) {
            (Some(rate), _) => behind.scaled(1.into(), rate),
            (None, Some(longest)) if widest > Points::ZERO => behind.scaled(widest, (longest as u32).into()),
            (None, _) => Points::ZERO,
        };
        // The first rounding keeps a half from falling short by the error of a ratio.
        (seconds.rounded(6).rounded(0).to_f64() as usize).min(self.longest_head_start.unwrap_or(usize::MAX))
    }
}

/// Finds the rounds whose kind does not fit the rest of the file.
pub(super) fn misfits(rounds: &[&Contest]) -> Vec<Diagnostic> {
    let is_individual = |contest: &&Contest| contest.kind() == RoundKind::Individual;
    let mut faults = Vec::new();
    for (index, contest) in rounds.iter().enumerate() {
        let Some(field) = contest.round.as_ref().and_then(|round| round.fields.get("kind")) else { continue };
        let (message, hint) = match contest.kind() {
            RoundKind::Team if contest.standings.teams.is_none() => (
                "a team round counts for the teams' table, and there is none",
                "under [standings], name the column with each player's team, as in `teams = { by = \"club\" }`",
            ),
            RoundKind::Playoff(_) if !rounds.iter().any(is_individual) || rounds[index..].iter().any(is_individual) => {
                ("a playoff takes its players from the rounds before it", "put it after all individual rounds")
            }
            _ => continue,
        };
        faults.push(contest.in_round(Diagnostic::error(message).at(&field.span).hint(hint)));
    }
    faults
}

#[cfg(test)]
mod tests {
    use super::*;

    fn starts(seconds_per_point: Option<f64>, longest_head_start: Option<usize>, behind: [u32; 4]) -> [usize; 4] {
        let seconds_per_point = seconds_per_point.and_then(Points::from_f64);
        let rules = PlayoffRules { finalists: 4, seconds_per_point, longest_head_start };
        behind.map(|points| rules.start_seconds(points.into(), behind[3].into()))
    }

    #[test]
    fn head_starts_follow_the_rule_that_is_stated() {
        assert_eq!(starts(None, None, [0, 5, 15, 100]), [0; 4]);
        assert_eq!(starts(Some(0.7), None, [0, 5, 15, 100]), [0, 4, 11, 70]);
        assert_eq!(starts(Some(2.0), Some(60), [0, 5, 31, 100]), [0, 10, 60, 60]);
        assert_eq!(starts(None, Some(300), [0, 1, 20, 70]), [0, 4, 86, 300]);
        assert_eq!(starts(None, Some(300), [0; 4]), [0; 4]);
    }
}
