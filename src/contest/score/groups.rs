//! Which nation, club or other group each player is in.

use std::collections::HashMap;

use indexmap::IndexMap;

use super::findings::{Findings, quoted};
use super::names::{Names, one_or_two};
use super::players::{Entrant, Players};
use super::roster::Roster;
use super::rulings::Rulings;
use super::spellings::{self, is_variant};
use crate::base::diagnostic::{Diagnostic, Remedy};
use crate::base::input::Span;
use crate::contest::file::StandingsRules;

/// Among many players, a spelling that more than a few of them use is no slip.
const SMALL_FIELD: usize = 200;
const FEW: usize = 3;

pub struct Groups<'a> {
    /// The column `group`, then the columns of `[standings]`, as in an entrant.
    columns: Vec<GroupColumn<'a>>,
    names: &'a Names,
}

#[derive(Default)]
struct GroupColumn<'a> {
    heading: &'a str,
    /// Each group as it was first spelt, by its identity.
    groups: IndexMap<String, (String, Span)>,
    /// The group of each player, by their places.
    members: HashMap<usize, Membership>,
}

struct Membership {
    group: usize,
    /// Whether the roster or a ruling says so, which hold against the results.
    is_ruled: bool,
    /// Another group that a row names.
    rival: Option<(usize, Span)>,
}

/// The name of each player's group, by column and then by the player's place.
pub type Memberships = Vec<Vec<Option<String>>>;

impl<'a> Groups<'a> {
    pub fn new(rules: &'a StandingsRules, names: &'a Names) -> Self {
        let headings = ["group"].into_iter().chain(rules.columns());
        Self { columns: headings.map(|heading| GroupColumn { heading, ..GroupColumn::default() }).collect(), names }
    }

    /// Notes what one round's rows and rulings say. `places` has the player of each entrant.
    pub fn note(&mut self, entrants: &[Entrant], places: &[usize], rulings: &Rulings) {
        let rows =
            entrants.iter().zip(places).map(|(entrant, &player)| (player, &entrant.groups, &entrant.span, false));
        let ruled = rulings.groups.iter().map(|(player, groups, span)| (*player, groups, span, true));
        for (player, groups, span, is_ruled) in rows.chain(ruled) {
            self.note_row(player, groups, span, is_ruled);
        }
    }

    pub fn note_roster(&mut self, roster: &Roster) {
        for (player, member) in roster.members.iter().enumerate() {
            self.note_row(player, &member.groups, &member.span, true);
        }
    }

    fn note_row(&mut self, player: usize, groups: &[String], span: &Span, is_ruled: bool) {
        for (column, written) in self.columns.iter_mut().zip(groups).filter(|(_, written)| !written.is_empty()) {
            let entry = column.groups.entry(self.names.identity(written));
            let group = entry.index();
            entry.or_insert_with(|| (self.names.preferred(written).unwrap_or(written).to_owned(), span.clone()));
            let known = column.members.entry(player).or_insert(Membership { group, is_ruled, rival: None });
            if is_ruled {
                *known = Membership { group, is_ruled, rival: None };
            } else if known.group != group && !known.is_ruled {
                known.rival = Some((group, span.clone()));
            }
        }
    }

    /// `is_complete` says that all rounds have results, of which any one is enough to give the groups.
    pub fn settle(self, players: &Players, is_complete: bool, findings: &mut Findings) -> Memberships {
        let mut memberships = Vec::new();
        // The columns of `[standings]` come first, so that a doubt names them rather than `group`.
        for (index, column) in self.columns.iter().enumerate().rev() {
            if index > 0 && column.members.is_empty() && !players.list.is_empty() {
                let message = format!("no player has anything in a column `{}`", column.heading);
                let finding = if is_complete { Diagnostic::error(message) } else { Diagnostic::warning(message) };
                findings.add(finding.hint("name its heading under [scoring.columns], or take it out of [standings]"));
            }
            column.doubt_rivals(players, findings);
            column.doubt_spellings(self.names, findings);
            let group = |player| column.members.get(&player).map(|member| column.name(member.group).to_owned());
            memberships.insert(0, (0..players.list.len()).map(group).collect());
        }
        memberships
    }
}

impl GroupColumn<'_> {
    fn name(&self, group: usize) -> &str {
        &self.groups[group].0
    }

    fn doubt_rivals(&self, players: &Players, findings: &mut Findings) {
        for (place, player) in players.list.iter().enumerate() {
            let Some(Membership { group, rival: Some((rival, span)), .. }) = self.members.get(&place) else { continue };
            let (one, other, name) = (self.name(*group), self.name(*rival), quoted(&player.name));
            let message = format!("`{:.60}` is in both `{one:.60}` and `{other:.60}`", player.name);
            let remedies = [
                Remedy::ruling("The right one is", &player.name, self.heading),
                Remedy::append("They are one group", "scoring.same", format!("[{}, {}]", quoted(one), quoted(other))),
                Remedy::append("They are two players", "scoring.different", format!("[{name}, {name}]")),
            ];
            findings.doubt(Diagnostic::error(message).at(span).settled_by(remedies).hint(format!(
                "give the right one in a column `{}` of the rulings; or, under [scoring], write \
                 `same = [[{}, {}]]` for one group, or `different = [[{name}, {name}]]` for two players",
                self.heading,
                quoted(one),
                quoted(other),
            )));
        }
    }

    fn doubt_spellings(&self, names: &Names, findings: &mut Findings) {
        let mut sizes = vec![0; self.groups.len()];
        for member in self.members.values() {
            sizes[member.group] += 1;
        }
        let written: Vec<&str> = self.groups.values().map(|(name, _)| name.as_str()).collect();
        let variants = spellings::one_word_apart(&written, is_variant).into_iter().map(|pair| pair.places);
        let variants = variants.filter(|&(a, b)| self.members.len() <= SMALL_FIELD || sizes[a].min(sizes[b]) <= FEW);
        for (a, b) in spellings::respelt(&written).into_iter().chain(variants) {
            let (one, other) = (written[a], written[b]);
            if sizes[a] > 0 && sizes[b] > 0 && !names.are_different(one, other) {
                let message = format!("`{one:.60}` and `{other:.60}` are spelt nearly alike: one group, or two?");
                findings.doubt(one_or_two(message, &self.groups[b].1, one, other));
            }
        }
    }
}
