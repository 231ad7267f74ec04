//! The teams' table: each team's best players, and the team rounds.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use super::enrolment::unknown_name;
use super::findings::{Findings, quoted};
use super::groups::Memberships;
use super::names::identity;
use super::players::Players;
use super::ranking::Ranks;
use super::spellings;
use super::totals::{DECIMALS, Line, warn_of_absence};
use crate::base::diagnostic::{Diagnostic, Remedy};
use crate::contest::file::StandingsRules;
use crate::contest::points::Points;
use crate::contest::standings::{RoundResults, Team};

/// The teams that the players are in.
pub struct Teams<'a> {
    rules: &'a StandingsRules,
    /// The team of each player, by their places. Empty if the standings have no teams.
    of_players: &'a [Option<String>],
    /// Whether each team consists of guests, by its name.
    are_guests: BTreeMap<&'a str, bool>,
}

impl<'a> Teams<'a> {
    pub fn new(rules: &'a StandingsRules, players: &Players, memberships: &'a Memberships) -> Self {
        let of_players = rules.team_column().map_or(&[][..], |column| &memberships[1 + column]);
        let mut are_guests = BTreeMap::new();
        for (player, team) in players.list.iter().zip(of_players) {
            if let Some(team) = team {
                *are_guests.entry(team.as_str()).or_insert(true) &= player.is_guest;
            }
        }
        Self { rules, of_players, are_guests }
    }

    /// Gives those who `played` the team rounds the names of the players' teams, and doubts any other.
    /// `is_confirmed` tells what the contest file says of a name.
    pub fn recognise(&self, played: &mut Players, is_confirmed: impl Fn(&str) -> bool, findings: &mut Findings) {
        let known: Vec<&str> = self.are_guests.keys().copied().collect();
        let by_identity: HashMap<String, &str> =
            known.iter().map(|&name| (played.names.identity(name), name)).collect();
        let mut strangers = Vec::new();
        for team in &mut played.list {
            match by_identity.get(&played.names.identity(&team.name)) {
                Some(&name) => (team.name, team.is_guest) = (name.to_owned(), self.are_guests[name]),
                None if known.is_empty() || is_confirmed(&identity(&team.name)) => {}
                None => strangers.push((team.name.as_str(), &team.span)),
            }
        }
        let written: Vec<&str> = strangers.iter().map(|(name, _)| *name).collect();
        for ((name, span), near) in strangers.iter().zip(spellings::likely_meant(&written, &known)) {
            let doubt = Diagnostic::error(format!("no player is in a team `{name:.60}`")).at(span);
            let field = format!("is_player.{}", quoted(name));
            let doubt = unknown_name(doubt, name, near, &format!("`{field} = true` ranks it by the team rounds alone"));
            let own = Remedy::set("It is a team of its own", format!("scoring.{field}"), true);
            let remedies: Vec<Remedy> = doubt.remedies.iter().cloned().chain([own]).collect();
            findings.doubt(doubt.settled_by(remedies));
        }
    }

    /// `lines` are in the order of their points, which a playoff does not change for a team.
    pub fn table(&self, lines: &[Line], rounds: &[&RoundResults], findings: &mut Findings) -> Vec<Team> {
        let Some(wanted) = &self.rules.teams else { return Vec::new() };
        let new = |name: &str, guest| Team { team: name.to_owned(), guest, ..Team::default() };
        let mut teams: BTreeMap<&str, Team> =
            self.are_guests.iter().map(|(&name, &guest)| (name, new(name, guest))).collect();
        for Line { overall, player, .. } in lines {
            let Some(team) = self.of_players[*player].as_deref().and_then(|name| teams.get_mut(name)) else { continue };
            // A guest earns nothing for an official team.
            if overall.guest == team.guest && wanted.best.is_none_or(|best| team.players.len() < best) {
                team.players.insert(overall.player.clone(), overall.points);
            }
        }
        for round in rounds {
            for card in &round.ranking {
                let team = teams.entry(&card.name).or_insert_with(|| new(&card.name, false));
                let points = round.scaled(card.total(), self.rules.scale).rounded(DECIMALS);
                team.rounds.extend(round.id.clone().map(|id| (id, points)));
            }
        }
        let mut teams: Vec<Team> = teams.into_values().collect();
        for team in &mut teams {
            team.points = team.players.values().chain(team.rounds.values()).copied().sum();
            let ids = rounds.iter().filter_map(|round| round.id.as_deref());
            warn_of_absence(&team.team, ids.filter(|id| !team.rounds.contains_key(*id)), findings);
        }
        let merit = |team: &Team| -> Reverse<Vec<Points>> {
            Reverse([team.points].into_iter().chain(self.rules.tie_breakers(&team.rounds)).collect())
        };
        teams.sort_by_cached_key(merit);
        let mut ranks = Ranks::default();
        for team in teams.iter_mut().filter(|team| !team.guest) {
            team.rank = Some(ranks.next(merit(team)));
        }
        teams
    }
}
