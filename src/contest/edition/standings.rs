//! The document with the standings. Unless they are brief, its tables show how each total comes about: all rounds,
//! the teams, the playoffs, and each round's puzzles.

use std::collections::BTreeMap;

use serde::Serialize;

use super::columns::{Column, Table, leading, tables};
use super::context::Edition;
use super::facts::join;
use super::playoff::FinalistRow;
use super::ranking::{PlayerRow, PuzzleRow};
use super::wording::capitalised;
use crate::base::diagnostic::{Diagnostic, Diagnostics, Result};
use crate::contest::file::Contest;
use crate::contest::points::Points;
use crate::contest::standings::{Overall, Playoff, RoundResults, Scorecard, Standings, rank_text};
use crate::print::typeset::{Document, Options, typeset};

/// The limit of the table of all rounds, and of the single rounds' tables together. The CSV files have every row.
const MOST_CELLS: usize = 100_000;
/// More rounds or puzzles than this go on in a further table.
const MOST_ROUNDS_ACROSS: usize = 12;
const MOST_PUZZLES_ACROSS: usize = 24;
/// A table with more columns turns the pages.
const MOST_UPRIGHT: usize = 16;

#[derive(Serialize)]
struct RankingVariables {
    players: Vec<PlayerRow>,
    puzzles: Vec<PuzzleRow>,
    has_groups: bool,
    has_times: bool,
    /// The rules of the bonus; empty unless someone has earned one.
    bonus: String,
    /// What the dash of a guest means; empty if there is none.
    guests: String,
    terms: BTreeMap<String, String>,
    /// Brief standings have none.
    sections: Vec<Section>,
}

#[derive(Serialize)]
pub struct Section {
    pub title: String,
    notes: Vec<String>,
    new_page: bool,
    tables: Vec<Table>,
}

impl Section {
    /// With only its first rows.
    pub fn leading(&self, rows: usize) -> Self {
        let tables = self.tables.iter().map(|table| table.leading(rows)).collect();
        Self { title: self.title.clone(), notes: self.notes.clone(), new_page: self.new_page, tables }
    }
}

impl Edition<'_> {
    /// The edition is of what the rounds share. `contests` has an item for each of the standings' rounds,
    /// and then for each of their playoffs.
    pub fn ranking(
        &self,
        standings: &Standings,
        contests: &[&Contest],
        diagnostics: &mut Diagnostics,
    ) -> Result<Document> {
        let mut names = Diagnostics::default();
        let shown =
            leading(&standings.ranking, (standings.ids().len() + standings.groups.len() + 4).max(10), MOST_CELLS);
        let players: Vec<_> = shown.iter().map(|player| self.player_row(player, &mut names)).collect();
        let rounds =
            || standings.rounds.iter().zip(contests).map(|(round, contest)| (round, Edition { contest, ..*self }));
        let sections =
            if standings.is_brief { Vec::new() } else { self.sections_with(standings, &players, contests, &mut names) };
        diagnostics.extend(names);
        let mut notes = sections.iter().flat_map(|section| &section.notes);
        if shown.len() < standings.ranking.len() || notes.any(|note| note == self.term("shortened")) {
            let warning = Diagnostic::warning(format!("ranking.pdf ends a table at its limit of {MOST_CELLS} cells"));
            diagnostics.push(warning.hint("the CSV files have all players"));
        }
        let is_wide =
            sections.iter().flat_map(|section| &section.tables).any(|table| table.columns.len() > MOST_UPRIGHT);
        let options = Options { landscape: is_wide || self.contest.print.landscape, ..self.options(None) };
        let has_bonus = shown.iter().any(|player| player.bonus > Points::ZERO);
        let variables = RankingVariables {
            puzzles: rounds().flat_map(|(round, edition)| edition.puzzle_rows(round)).collect(),
            has_groups: players.iter().any(|player| !player.group.is_empty()),
            has_times: players.iter().any(|player| !player.time.is_empty()),
            bonus: if has_bonus { self.bonus_rules() } else { String::new() },
            guests: self.about_guests(standings),
            terms: self.words.table("standings"),
            players,
            sections,
        };
        let (template, facts) = match contests {
            [contest] if standings.is_brief => ("ranking.tera", Edition { contest, ..*self }.facts()),
            _ => ("standings.tera", self.facts()),
        };
        let assets = self.assets();
        Ok(self.fill(template, facts, variables, |markup| typeset(&markup, &assets, &options))?)
    }

    /// All tables, also of brief standings, for a page on screen.
    pub fn sections(&self, standings: &Standings, contests: &[&Contest]) -> Vec<Section> {
        let names = &mut Diagnostics::default();
        let players: Vec<_> = standings.ranking.iter().map(|player| self.player_row(player, names)).collect();
        self.sections_with(standings, &players, contests, names)
    }

    fn sections_with(
        &self,
        standings: &Standings,
        players: &[PlayerRow],
        contests: &[&Contest],
        names: &mut Diagnostics,
    ) -> Vec<Section> {
        let mut sections = Vec::new();
        let is_of_teams_alone = players.is_empty() && !standings.teams.is_empty();
        sections.extend((!is_of_teams_alone).then(|| self.all_rounds(standings, players, contests, names)));
        sections.extend((!standings.teams.is_empty()).then(|| self.teams(standings, contests, names)));
        for (playoff, contest) in standings.playoffs.iter().zip(&contests[standings.rounds.len()..]) {
            sections.push(Edition { contest, ..*self }.playoff(playoff, names));
        }
        sections.extend(standings.rounds.iter().zip(contests).map(|(round, contest)| {
            Edition { contest, ..*self }.round(round, self.most_cells() / contests.len(), names)
        }));
        sections
    }

    /// The archive's pages have every row.
    fn most_cells(&self) -> usize {
        if self.contest.is_in_archive { usize::MAX } else { MOST_CELLS }
    }

    fn term(&self, name: &str) -> &str {
        self.words.get(&["standings", name])
    }

    fn word(&self, name: &str) -> &str {
        self.words.get(&["words", name])
    }

    fn short(&self, points: Points) -> String {
        self.words.number(points.rounded(2))
    }

    fn notes(&self, notes: &[(bool, &str)]) -> Vec<String> {
        notes.iter().filter(|(holds, note)| *holds && !note.is_empty()).map(|(_, note)| (*note).to_owned()).collect()
    }

    fn about_guests(&self, standings: &Standings) -> String {
        if standings.has_guests() { self.words.get(&["details", "guests"]).to_owned() } else { String::new() }
    }

    /// A column for each round with one of these ids.
    fn round_columns<T>(
        &self,
        ids: &[&str],
        contests: &[&Contest],
        rows: &[T],
        cell: impl Fn(&T, &str) -> String,
    ) -> Vec<Column> {
        let rounds = contests.iter().filter_map(|contest| contest.round.as_ref());
        let mut columns = Vec::new();
        for round in rounds.filter(|round| ids.contains(&round.id.as_str())) {
            let name = self.words.say(&["format", "round"], &[("number", &round.number.to_string())]);
            let title = if ids.len() <= 6 { self.plain(round.title.as_ref()) } else { String::new() };
            columns.push(Column { detail: title, ..Column::of(&name, rows, |row| cell(row, &round.id)) });
        }
        columns
    }

    fn all_rounds(
        &self,
        standings: &Standings,
        players: &[PlayerRow],
        contests: &[&Contest],
        names: &mut Diagnostics,
    ) -> Section {
        let (ids, rules) = (standings.ids(), &self.contest.standings);
        let rows = &standings.ranking[..players.len()];
        let first = [
            Column::of(self.word("rank"), rows, |row| rank_text(row.rank)),
            Column::of(self.word("player"), players, |row| row.name.clone()).text(),
        ];
        let middle = self
            .round_columns(&ids, contests, rows, |row: &Overall, id| row.shown(id, |points| self.words.number(points)));
        let mut last = vec![Column::of(self.word("total"), rows, |row| self.short(row.points)).total()];
        // A bonus is part of such a total only in a way that the round's own table can show.
        if rules.scale.is_none() && rules.best.is_none() {
            last.extend(Column::of(self.term("of_which_bonus"), players, |row| row.bonus.clone()).if_used());
        }
        for playoff in standings.played_playoffs() {
            let place = |row: &Overall, _: &str| {
                playoff.place_of(&row.player).map(|place| format!("{place}.")).unwrap_or_default()
            };
            last.extend(self.round_columns(&[&playoff.id], contests, rows, place));
        }
        last.extend(Column::of(self.word("time"), players, |row| row.time.clone()).if_used());
        for group in &standings.groups {
            let heading = if group == "group" { self.word("group").to_owned() } else { capitalised(group) };
            let heading = self.printable_name(&heading, names);
            last.extend(
                Column::of(&heading, rows, |row| self.printable_name(&row.place_in(group), names)).text().if_used(),
            );
        }
        let how = [self.standings_rules(contests), self.term("with_bonus").to_owned()];
        let has_bonus = rows.iter().any(|row| row.bonus > Points::ZERO);
        let by_playoff = standings.played_playoffs().next().map(|_| self.words.get(&["details", "playoff_decides"]));
        let notes = self.notes(&[
            (!ids.is_empty(), &join(&how[..1 + usize::from(has_bonus)], " ")),
            (rows.iter().any(|row| !row.dropped.is_empty()), self.term("dropped")),
            (true, by_playoff.unwrap_or_default()),
            (true, &self.about_guests(standings)),
            (rows.len() < standings.ranking.len(), self.term("shortened")),
        ]);
        let tables = tables(&first, &middle, MOST_ROUNDS_ACROSS, &last);
        Section { title: self.term("players").to_owned(), notes, new_page: false, tables }
    }

    fn teams(&self, standings: &Standings, contests: &[&Contest], names: &mut Diagnostics) -> Section {
        let rows = leading(&standings.teams, 20, self.most_cells());
        let mut members = |members: Vec<String>| {
            members.iter().take(50).map(|member| self.printable_name(member, names)).collect::<Vec<_>>().join(", ")
        };
        let players =
            Column::of(self.term("members"), rows, |row| members(row.members(|points| self.words.number(points))));
        let mut first = vec![
            Column::of(self.word("rank"), rows, |row| rank_text(row.rank)),
            Column::of(self.term("team"), rows, |row| self.printable_name(&row.team, names)).text(),
        ];
        first.extend(players.text().if_used());
        let middle = self.round_columns(&standings.team_ids(), contests, rows, |row, id| {
            row.shown(id, |points| self.words.number(points))
        });
        let total = Column::of(self.word("total"), rows, |row| self.short(row.points)).total();
        let notes = self
            .notes(&[(true, &self.team_rules(contests)), (rows.len() < standings.teams.len(), self.term("shortened"))]);
        let tables = tables(&first, &middle, MOST_ROUNDS_ACROSS, &[total]);
        Section { title: self.term("teams").to_owned(), notes, new_page: false, tables }
    }

    fn playoff(&self, playoff: &Playoff, names: &mut Diagnostics) -> Section {
        let (rows, term) = (&self.finalist_rows(playoff, names), |name| self.words.get(&["playoff", name]));
        let columns = [
            Column::of(term("seed"), rows, |row: &FinalistRow| row.seed.to_string()),
            Column::of(self.word("player"), rows, |row| row.name.clone()).text(),
            Column::of(self.word("points"), rows, |row| row.points.clone()),
            Column::of(term("start"), rows, |row| row.start.clone()),
        ];
        let place = Column::of(term("place"), rows, |row| row.place.clone()).total().if_used();
        let notes = self.notes(&[(true, &self.playoff_rules()), (!playoff.is_played(), term("to_be_played"))]);
        Section { title: self.round_name(), notes, new_page: false, tables: tables(&columns, &[], 1, place.as_slice()) }
    }

    fn round(&self, round: &RoundResults, cells: usize, names: &mut Diagnostics) -> Section {
        let (all, rates) = (&round.ranking, &round.puzzles);
        let rows = leading(all, rates.len() + 6, cells);
        let who = if round.is_of_teams { self.term("team") } else { self.word("player") };
        let first = [
            Column::of(self.word("rank"), rows, |row| rank_text(row.official_rank())),
            Column::of(who, rows, |row| self.printable_name(&row.name, names)).text(),
        ];
        let earned: Vec<_> = rows.iter().map(|row| row.by_puzzle(rates.len())).collect();
        let mut middle = Vec::new();
        for (place, rate) in rates.iter().enumerate() {
            let cell =
                |points: &Vec<Option<Points>>| points[place].map(|points| self.short(points)).unwrap_or_default();
            let worth = if rate.void { "–".to_owned() } else { self.short(rate.points) };
            middle.push(Column { detail: format!("({worth})"), ..Column::of(&rate.number.to_string(), &earned, cell) });
        }
        let time_bonus = |row: &Scorecard| self.amount(row.time_bonus);
        let minutes = |row: &Scorecard| {
            row.finish.minutes_left.filter(|_| row.time_bonus > Points::ZERO).map(|left| left.to_string())
        };
        let mut last = Vec::new();
        if rows.iter().any(|row| row.bonus() > Points::ZERO) {
            last.push(Column::of(self.term("puzzles"), rows, |row| self.short(row.without_bonus())));
            last.extend(Column::of(self.term("minutes_left"), rows, |row| minutes(row).unwrap_or_default()).if_used());
            last.extend(Column::of(self.term("time_bonus"), rows, time_bonus).if_used());
            last.extend(Column::of(self.term("place_bonus"), rows, |row| self.amount(row.place_bonus)).if_used());
        }
        last.push(Column::of(self.word("total"), rows, |row| self.short(row.total())).total());
        if let scale @ Some(_) = self.contest.standings.scale {
            last.push(Column::of(self.term("scaled"), rows, |row| self.short(round.scaled(row.total(), scale))));
        }
        let mut tables = tables(&first, &middle, MOST_PUZZLES_ACROSS, &last);
        let entries: Vec<_> = self.contest.entries.iter().zip(rates).collect();
        let puzzles = [
            Column::of(self.word("number"), rates, |rate| rate.number.to_string()),
            Column::of(self.word("puzzle"), &entries, |(entry, _)| super::title(self.words, entry)).text(),
            Column::of(self.word("points"), rates, |rate| {
                if rate.void { self.word("void").to_owned() } else { self.short(rate.points) }
            }),
            Column::of(self.word("correct"), rates, |rate| rate.correct.to_string()),
            Column::of(self.word("wrong"), rates, |rate| rate.wrong.to_string()),
            Column::of(self.word("solved"), rates, |rate| format!("{}{}", rate.percent, self.word("percent"))).total(),
        ];
        tables.extend(self::tables(&puzzles, &[], 1, &[]));
        let facts = self.facts();
        Section {
            new_page: round.id.is_some(),
            notes: self.notes(&[
                (true, &facts.summary),
                (true, &self.bonus_rules()),
                (rows.len() < all.len(), self.term("shortened")),
            ]),
            title: if round.id.is_some() { facts.round } else { self.word("list").to_owned() },
            tables,
        }
    }
}
