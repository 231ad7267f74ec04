//! The standings as text for a terminal.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Finalist, Grade, Overall, Playoff, RoundResults, Slip, Standings, Team, clock, rank_text};
use crate::contest::output::table::Align::{Left, Right};
use crate::contest::output::table::{one_line, table};
use crate::contest::points::Points;
use crate::puzzle::key::essence;

/// The limit is for each puzzle; `answers.csv` has them all.
const WRONG_CODES_SHOWN: usize = 30;
const PLAYERS_SHOWN: usize = 3;

impl Standings {
    /// The players, the teams, the playoffs, and each round's wrong codes.
    pub fn text(&self) -> String {
        if self.ranking.is_empty() && self.teams.is_empty() {
            return "Nobody has a result.\n".to_owned();
        }
        let mut tables = Vec::from_iter((!self.ranking.is_empty()).then(|| self.players_text()));
        tables.extend((!self.teams.is_empty()).then(|| self.teams_text()));
        tables.extend(self.playoffs.iter().map(Playoff::text));
        let mut text = tables.join("\n");
        for round in &self.rounds {
            let codes = round.wrong_codes_text();
            if let Some(id) = round.id.as_ref().filter(|_| !codes.is_empty()) {
                text += &format!("\nRound {id}\n");
            }
            text += &codes;
        }
        text
    }

    fn teams_text(&self) -> String {
        let ids = self.team_ids();
        let mut columns = vec![("Rank", Right), ("Team", Left), ("Points", Right)];
        columns.extend(ids.iter().map(|&id| (id, Right)).chain([("Players", Left)]));
        let cells = |team: &Team| {
            let mut cells = vec![rank_text(team.rank), one_line(&team.team), team.points.rounded(2).to_string()];
            cells.extend(ids.iter().map(|id| team.shown(id, |points| points.to_string())));
            cells.push(one_line(&team.members(|points| points.to_string()).join(", ")));
            cells
        };
        table(&columns, self.teams.iter().map(cells))
    }

    fn players_text(&self) -> String {
        let ids = self.ids();
        let details = if ids.is_empty() { &["Correct", "Wrong"] } else { &ids[..] };
        let mut columns = vec![("Rank", Right), ("Player", Left), ("Points", Right)];
        columns.extend(details.iter().chain(&["Bonus", "Time"]).map(|&heading| (heading, Right)));
        columns.extend(self.groups.iter().map(|name| (if name == "group" { "Group" } else { name }, Left)));
        let cells = |row: &Overall| {
            let points = if self.is_brief { row.points } else { row.points.rounded(2) };
            let mut cells = vec![rank_text(row.rank), one_line(&row.player), points.to_string()];
            if ids.is_empty() {
                cells.extend([row.correct.to_string(), row.wrong.to_string()]);
            }
            cells.extend(ids.iter().map(|id| row.shown(id, |points| points.to_string())));
            cells.push(if row.bonus == Points::ZERO { String::new() } else { row.bonus.to_string() });
            cells.push(row.time.clone().unwrap_or_default());
            cells.extend(self.groups.iter().map(|column| one_line(&row.place_in(column))));
            cells
        };
        table(&columns, self.ranking.iter().map(cells))
    }
}

impl Playoff {
    fn text(&self) -> String {
        let columns = [("Seed", Right), ("Player", Left), ("Points", Right), ("Starts at", Right), ("Place", Right)];
        let cells = |Finalist { seed, player, points, start_seconds, place }: &Finalist| {
            let place = place.map(|place| place.to_string()).unwrap_or_default();
            vec![seed.to_string(), one_line(player), points.rounded(2).to_string(), clock(*start_seconds), place]
        };
        let state = if self.is_played() { "" } else { ", still to be played" };
        format!("Round {}{state}\n{}", self.id, table(&columns, self.finalists.iter().map(cells)))
    }
}

impl RoundResults {
    fn wrong_codes_text(&self) -> String {
        let mut by_puzzle = BTreeMap::<usize, BTreeMap<String, WrongCode>>::new();
        for (card, grade) in self.grades().filter(|(_, grade)| grade.is_wrong() && !grade.code.is_empty()) {
            let codes = by_puzzle.entry(grade.puzzle).or_default();
            let wrong = codes.entry(essence(&grade.code).collect()).or_insert(WrongCode { grade, players: Vec::new() });
            wrong.players.push(&card.name);
        }
        let mut text = String::new();
        for (puzzle, codes) in by_puzzle {
            let puzzle = &self.puzzles[puzzle];
            let mut codes: Vec<_> = codes.into_values().collect();
            codes.sort_by_key(|wrong| (Reverse(wrong.players.len()), wrong.grade.slip.is_none()));
            let (title, code) = (one_line(&puzzle.title), one_line(&puzzle.code));
            text += &format!("\nPuzzle {}, {title}: {code} ({} correct)\n", puzzle.number, puzzle.correct);
            let columns = [("Sent", Right), ("Wrong code", Left), ("Near miss", Left), ("Players", Left)];
            text += &table(&columns, codes.iter().take(WRONG_CODES_SHOWN).map(WrongCode::cells));
            if codes.len() > WRONG_CODES_SHOWN {
                text += &format!("and {} more, which --out lists in answers.csv\n", codes.len() - WRONG_CODES_SHOWN);
            }
        }
        text
    }
}

struct WrongCode<'a> {
    /// The first answer with this code gives its spelling.
    grade: &'a Grade,
    players: Vec<&'a str>,
}

impl WrongCode<'_> {
    fn cells(&self) -> Vec<String> {
        let mut names: Vec<_> = self.players.iter().take(PLAYERS_SHOWN).map(|name| one_line(name)).collect();
        if self.players.len() > PLAYERS_SHOWN {
            names.push("…".to_owned());
        }
        let slip = self.grade.slip.map_or("", Slip::name).to_owned();
        vec![self.players.len().to_string(), one_line(&self.grade.code), slip, names.join(", ")]
    }
}
