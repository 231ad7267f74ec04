//! Reads the contest file's table `[standings]`: how the rounds add up.

use indexmap::IndexMap;

use super::reader::read_points;
use super::{Contest, Reader, RoundKind};
use crate::base::diagnostic::{Diagnostic, Result, suggestion};
use crate::base::input::{Table, Value};
use crate::base::limits;
use crate::contest::points::Points;

pub(super) const FIELDS: &[&str] = &["best", "scale", "groups", "teams", "tie_breaks"];
const MOST_GROUPS: usize = 5;

#[derive(Clone, Default, PartialEq)]
pub struct StandingsRules {
    /// How many of a player's rounds count.
    pub best: Option<usize>,
    /// What the winner of each round gets.
    pub scale: Option<Points>,
    /// The columns that each add a rank.
    pub groups: Vec<String>,
    pub teams: Option<Teams>,
    /// The rounds that decide between equal totals, in order.
    pub tie_breaks: Vec<TieBreak>,
}

#[derive(Clone, PartialEq)]
pub struct TieBreak {
    pub id: String,
    pub number: usize,
    /// Whether it is a team round, which decides between teams.
    pub is_of_teams: bool,
}

#[derive(Clone, PartialEq)]
pub struct Teams {
    /// The column that names a player's team.
    pub by: String,
    /// How many of a team's players count.
    pub best: Option<usize>,
}

impl StandingsRules {
    pub(super) fn read(reader: &mut Reader, file: &Table) -> Self {
        let table = reader.section(file, "standings", FIELDS);
        Self {
            best: reader.field(&table, "best", count),
            scale: reader.field(&table, "scale", scale),
            groups: reader.field(&table, "groups", groups).unwrap_or_default(),
            teams: reader.field(&table, "teams", teams),
            tie_breaks: Vec::new(),
        }
    }

    /// This waits until the rounds have been read.
    pub(super) fn read_tie_breaks(&mut self, reader: &mut Reader, file: &Table, rounds: &[&Contest]) {
        let named = file.find(&["standings", "tie_breaks"]).map_or(&[][..], Value::items);
        for value in named.iter().take(rounds.len() + 1) {
            let Some(round) = reader.keep(tie_break(value, rounds)) else { continue };
            if self.tie_breaks.contains(&round) {
                reader.report(value.expected("a list that names each round once").hint("leave the repeat out"));
            }
            self.tie_breaks.push(round);
        }
    }

    /// What decides between equal totals, in order, given the points of a player or a team by round.
    pub fn tie_breakers(&self, rounds: &IndexMap<String, Points>) -> Vec<Points> {
        self.tie_breaks.iter().map(|round| rounds.get(&round.id).copied().unwrap_or_default()).collect()
    }

    /// The place among the `columns` of the one that names a player's team.
    pub fn team_column(&self) -> Option<usize> {
        let teams = self.teams.as_ref()?;
        self.columns().iter().position(|column| *column == teams.by)
    }

    /// The columns that it reads about each player: the groups, then the team's unless that is among them.
    pub fn columns(&self) -> Vec<&str> {
        let team = self.teams.as_ref().map(|teams| &teams.by).filter(|by| !self.groups.contains(by));
        self.groups.iter().chain(team).map(String::as_str).collect()
    }
}

/// A round is named by its id, or else by its number.
fn tie_break(value: &Value, rounds: &[&Contest]) -> Result<TieBreak> {
    let name = value.word()?;
    let all = || rounds.iter().filter_map(|contest| contest.round.as_ref());
    let by_id = all().find(|round| round.id.to_lowercase() == name.to_lowercase());
    let round = by_id.or_else(|| all().find(|round| name.parse() == Ok(round.number))).ok_or_else(|| {
        let ids: Vec<&str> = all().map(|round| round.id.as_str()).collect();
        let hint = if ids.is_empty() { "the contest has no rounds".to_owned() } else { suggestion(name, &ids) };
        Diagnostic::error(format!("there is no round `{name:.60}` to break a tie")).at(&value.span).hint(hint)
    })?;
    if round.kind.playoff().is_some() {
        let fault = Diagnostic::error("a playoff gives no points that could break a tie").at(&value.span);
        return Err(fault.hint("leave it out; its order of finishing holds anyway"));
    }
    Ok(TieBreak { id: round.id.clone(), number: round.number, is_of_teams: round.kind == RoundKind::Team })
}

fn count(value: &Value) -> Result<usize> {
    value.integer(1..=limits::SUBMISSIONS)
}

fn scale(value: &Value) -> Result<Points> {
    match read_points(value)? {
        Points::ZERO => Err(value.expected("more than 0").hint("it is what the winner of each round gets")),
        points => Ok(points),
    }
}

fn groups(value: &Value) -> Result<Vec<String>> {
    if value.items().len() > MOST_GROUPS {
        return Err(value.expected(&format!("within the limit of {MOST_GROUPS} columns")).hint("shorten the list"));
    }
    let mut groups = Vec::new();
    for item in value.items() {
        let group = heading(item)?.to_owned();
        if groups.contains(&group) {
            return Err(item.expected("a list that names each column once").hint("leave the repeat out"));
        }
        groups.push(group);
    }
    Ok(groups)
}

fn teams(value: &Value) -> Result<Teams> {
    let table = value.table().map_err(|fault| fault.hint("write `teams = { by = \"nation\", best = 4 }`"))?;
    if let Some(unknown) = table.unknown_fields(&["by", "best"]).pop() {
        return Err(unknown);
    }
    Ok(Teams { by: heading(table.require("by")?)?.to_owned(), best: table.get("best").map(count).transpose()? })
}

pub(super) fn heading(value: &Value) -> Result<&str> {
    let heading = value.word()?;
    if !heading.contains(char::is_alphanumeric) {
        return Err(value.expected("the heading of a column").hint("copy it from the submissions file"));
    }
    Ok(heading)
}
