//! The one path from tables of results to the standings, for any number of rounds, online or on paper.

use std::sync::Arc;

use super::enrolment::overlooked;
use super::findings::Findings;
use super::groups::Groups;
use super::names::Names;
use super::paper::{self, Booklet};
use super::players::{Entrant, Players};
use super::qualification::Qualification;
use super::roster::Roster;
use super::rounds::{Excerpt, Excerpts, Rounds};
use super::rulings::{self, Rulings};
use super::scheme::Scheme;
use super::submissions::{self, Submission};
use super::teams::Teams;
use super::{layout, ranking, readings, totals};
use crate::base::diagnostic::{Diagnostic, Diagnostics};
use crate::base::input::Source;
use crate::base::world::Machine;
use crate::contest::file::{Entrants, StandingsRules};
use crate::contest::standings::{RoundResults, Standings};

/// One round's table as it was read.
struct RoundTable<'a> {
    /// The round's place in the contest file.
    place: usize,
    scheme: &'a Scheme,
    entrants: Vec<Entrant>,
    /// The player or team of each entrant.
    places: Vec<usize>,
    rows: Rows,
    rulings: Rulings,
    findings: Findings,
}

enum Rows {
    Online(Vec<Submission>),
    Paper(Vec<Booklet>),
}

/// Every step runs even after an error, so that one run lists all doubts. There are then no standings.
pub fn tally(
    rounds: &Rounds,
    rules: &StandingsRules,
    roster: Option<&Roster>,
    results: &[Arc<Source>],
    rulings: &[Arc<Source>],
    machine: &dyn Machine,
    diagnostics: &mut Diagnostics,
) -> Option<Standings> {
    let mut findings = Findings::default();
    let sent = rounds.split(results, layout::find_table, &mut findings);
    let ruled = rounds.split_each(rulings, rulings::find_table, &mut findings);
    let names = Names::new(rounds.schemes.iter().map(|(_, scheme)| &scheme.scoring));
    let mut tables = read_rounds(rounds, &sent, &ruled, roster.is_some(), machine, &mut findings);
    let (mut of_teams, mut of_players): (Vec<_>, Vec<_>) =
        tables.iter_mut().partition(|table| layout::is_of_teams(table.scheme));

    let players = match roster {
        Some(roster) => {
            let entrants: Vec<_> =
                of_players.iter().map(|table| (rounds.number(table.place), &table.entrants[..])).collect();
            Players::on_roster(roster, &entrants, &names, &mut findings)
        }
        None => Players::identify(&entrants_of(&of_players), &names, &mut findings),
    };
    let mut groups = Groups::new(rules, &names);
    if let Some(roster) = roster {
        groups.note_roster(roster);
    }
    for (table, places) in of_players.iter_mut().zip(&players.places) {
        table.assign(&players, places, &ruled);
        groups.note(&table.entrants, places, &table.rulings);
        if players.has_roster {
            overlooked::check(table.scheme, &sent[&table.place], &players, places, &mut table.findings);
        }
    }
    let is_individual =
        |(_, scheme): &&(usize, Scheme)| matches!(scheme.scoring.entrants, Entrants::Anybody | Entrants::Roster);
    let is_complete = rounds.schemes.len() >= rounds.count()
        && of_players.len() >= rounds.schemes.iter().filter(is_individual).count();
    let memberships = groups.settle(&players, is_complete, &mut findings);

    let teams = Teams::new(rules, &players, &memberships);
    let mut playing_teams = Players::identify(&entrants_of(&of_teams), &names, &mut findings);
    let is_confirmed = |name: &str| of_teams.iter().any(|table| layout::is_player(table.scheme, name) == Some(true));
    teams.recognise(&mut playing_teams, is_confirmed, &mut findings);
    for (table, places) in of_teams.iter_mut().zip(&playing_teams.places) {
        table.assign(&playing_teams, places, &ruled);
    }

    let is_online = tables.iter().all(|table| !table.scheme.is_on_paper);
    let mark = |table: RoundTable| {
        let (id, entrants) =
            (rounds.id(table.place), if layout::is_of_teams(table.scheme) { &playing_teams } else { &players });
        table.mark(id, entrants)
    };
    let (results, found): (Vec<_>, Vec<_>) = machine.map(tables, mark).into_iter().unzip();
    diagnostics.extend(found.into_iter().flatten());
    let (team_rounds, individual): (Vec<_>, Vec<_>) = results.iter().partition(|round| round.is_of_teams);
    let mut lines = totals::add_up(rules, &individual, &players, &mut findings);
    let teams = teams.table(&lines, &team_rounds, &mut findings);
    let is_in_doubt = diagnostics.has_errors() || findings.has_errors();
    let qualification = Qualification { players: &players, lines: &mut lines, is_complete, is_in_doubt };
    let (playoffs, found) = qualification.playoffs(rounds, &sent, &ruled);
    diagnostics.extend(findings.finish().into_iter().chain(found));

    let (ranking, groups) = totals::ranked(rules, lines, &memberships);
    let puzzles = results.iter().flat_map(|round| round.puzzles.clone()).collect();
    let is_brief = is_online && rounds.id(0).is_none() && *rules == StandingsRules::default();
    (!diagnostics.has_errors()).then_some(Standings {
        ranking,
        puzzles,
        teams,
        playoffs,
        rounds: results,
        groups,
        is_brief,
    })
}

/// The tables of the rounds that give points and have results, in file order.
fn read_rounds<'a>(
    rounds: &'a Rounds,
    sent: &Excerpts,
    ruled: &[Excerpts],
    has_roster: bool,
    machine: &dyn Machine,
    findings: &mut Findings,
) -> Vec<RoundTable<'a>> {
    let scored =
        || rounds.schemes.iter().filter(|(_, scheme)| !matches!(scheme.scoring.entrants, Entrants::Finalists(_)));
    let read = machine.map(scored(), |(place, scheme)| Some(RoundTable::read(*place, scheme, sent.get(place)?)));
    let mut tables: Vec<RoundTable> = read.into_iter().flatten().collect();
    // A table that is still as the build wrote it would give everybody 0, and let a playoff be seeded too early.
    tables.retain(|table| {
        let is_blank = table.entrants.iter().all(|entrant| entrant.answered.is_empty()) && !table.findings.has_errors();
        let is_ruled = ruled.iter().any(|file| file.contains_key(&table.place));
        !(is_blank && has_roster && table.scheme.is_on_paper && rounds.id(0).is_some() && !is_ruled)
    });
    for (place, _) in scored().filter(|(place, _)| tables.iter().all(|table| table.place != *place)) {
        if let Some(id) = rounds.id(*place).filter(|_| !findings.has_faults()) {
            let message = format!("round `{id}`: there are no results, so the standings leave it out");
            findings
                .add(Diagnostic::warning(message).hint("name its file too, or give its rows in the column `round`"));
        }
    }
    tables
}

fn entrants_of<'a>(tables: &'a [&mut RoundTable]) -> Vec<&'a [Entrant]> {
    tables.iter().map(|table| &table.entrants[..]).collect()
}

impl<'a> RoundTable<'a> {
    fn read(place: usize, scheme: &'a Scheme, sent: &Excerpt) -> Self {
        let mut findings = Findings::default();
        let (entrants, rows) = if scheme.is_on_paper {
            let (entrants, booklets) = paper::read(scheme, sent, &mut findings);
            (entrants, Rows::Paper(booklets))
        } else {
            let (entrants, submissions) = submissions::read(scheme, sent, &mut findings);
            (entrants, Rows::Online(submissions))
        };
        Self { place, scheme, entrants, places: Vec::new(), rows, rulings: Rulings::default(), findings }
    }

    /// Gives each entrant its player, and reads the rulings about those.
    fn assign(&mut self, players: &Players, places: &[usize], ruled: &[Excerpts]) {
        self.places = places.to_vec();
        for given in ruled.iter().filter_map(|file| file.get(&self.place)) {
            self.rulings.read(self.scheme, given, players, places, &mut self.findings);
        }
    }

    fn mark(self, id: Option<&str>, players: &Players) -> (RoundResults, Vec<Diagnostic>) {
        let Self { scheme, rows, ref places, rulings, mut findings, .. } = self;
        let cards = match &rows {
            Rows::Online(rows) => {
                readings::mark(scheme, &players.share(rows, places, |row| row.entrant), &rulings, &mut findings)
            }
            Rows::Paper(rows) => {
                paper::mark(scheme, &players.share(rows, places, |row| row.entrant), &rulings, &mut findings)
            }
        };
        let results = ranking::results(id, scheme, cards);
        (results, findings.finish_in_round(id, self.place))
    }
}
