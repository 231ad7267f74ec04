//! The one path from tables of results to the standings, for any number of rounds, online or on paper.

use std::sync::Arc;

use super::findings::Findings;
use super::groups::Groups;
use super::names::Names;
use super::paper::{self, Booklet};
use super::players::{Entrant, Players};
use super::rounds::{Excerpt, Rounds};
use super::rulings::{self, Rulings};
use super::scheme::Scheme;
use super::submissions::{self, Submission};
use super::{layout, ranking, readings, totals};
use crate::base::diagnostic::{Diagnostic, Diagnostics};
use crate::base::input::Source;
use crate::base::world::Machine;
use crate::contest::file::StandingsRules;
use crate::contest::standings::{RoundResults, Standings};

/// One round's table as it was read.
struct RoundTable<'a> {
    /// The round's place in the contest file.
    place: usize,
    scheme: &'a Scheme,
    entrants: Vec<Entrant>,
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
    results: &[Arc<Source>],
    rulings: &[Arc<Source>],
    machine: &dyn Machine,
    diagnostics: &mut Diagnostics,
) -> Option<Standings> {
    let mut findings = Findings::default();
    let sent = rounds.split(results, layout::find_table, &mut findings);
    let ruled = rounds.split_each(rulings, rulings::find_table, &mut findings);
    for (place, _) in rounds.schemes.iter().filter(|(place, _)| !sent.contains_key(place)) {
        if let Some(id) = rounds.id(*place).filter(|_| !findings.has_faults()) {
            let message = format!("round `{id}`: there are no results, so the standings leave it out");
            findings
                .add(Diagnostic::warning(message).hint("name its file too, or give its rows in the column `round`"));
        }
    }
    let names = Names::new(rounds.schemes.iter().map(|(_, scheme)| &scheme.scoring));
    let read = machine.map(&rounds.schemes, |(place, scheme)| Some(RoundTable::read(*place, scheme, sent.get(place)?)));
    let mut tables: Vec<RoundTable> = read.into_iter().flatten().collect();

    let entrants: Vec<&[Entrant]> = tables.iter().map(|table| &table.entrants[..]).collect();
    let players = Players::identify(&entrants, &names, &mut findings);
    let mut groups = Groups::new(rules, &names);
    for (table, places) in tables.iter_mut().zip(&players.places) {
        for given in ruled.iter().filter_map(|file| file.get(&table.place)) {
            table.rulings.read(table.scheme, given, &players, places, &mut table.findings);
        }
        groups.note(&table.entrants, places, &table.rulings);
    }
    let memberships = groups.settle(&players, tables.len() >= rounds.count(), &mut findings);

    let is_online = tables.iter().all(|table| !table.scheme.is_on_paper);
    let mark = |(table, places): (RoundTable, &Vec<usize>)| {
        let id = rounds.id(table.place);
        table.mark(id, &players, places)
    };
    let (results, found): (Vec<_>, Vec<_>) =
        machine.map(tables.into_iter().zip(&players.places), mark).into_iter().unzip();
    let mut standings = totals::add_up(rules, results, &players, &memberships, &mut findings);
    standings.is_brief = is_online && rounds.id(0).is_none() && *rules == StandingsRules::default();
    diagnostics.extend(found.into_iter().flatten().chain(findings.finish()));
    (!diagnostics.has_errors()).then_some(standings)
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
        Self { place, scheme, entrants, rows, rulings: Rulings::default(), findings }
    }

    /// `places` has the player of each entrant.
    fn mark(self, id: Option<&str>, players: &Players, places: &[usize]) -> (RoundResults, Vec<Diagnostic>) {
        let Self { scheme, rows, rulings, mut findings, .. } = self;
        let cards = match &rows {
            Rows::Online(rows) => {
                readings::mark(scheme, &players.share(rows, places, |row| row.entrant), &rulings, &mut findings)
            }
            Rows::Paper(rows) => {
                paper::mark(scheme, &players.share(rows, places, |row| row.entrant), &rulings, &mut findings)
            }
        };
        let results = ranking::results(id, scheme, cards);
        let round = id.map(|_| self.place + 1);
        let mut found: Vec<_> = findings.finish().into_iter().map(|finding| finding.settled_in(round)).collect();
        for finding in found.iter_mut().filter(|finding| finding.puzzle.is_none()) {
            if let Some(id) = id {
                finding.message = format!("round `{id}`: {}", finding.message);
            }
        }
        (results, found)
    }
}
