//! Collects faults and doubts without burying the reader under a million of one kind.

use std::collections::{BTreeMap, HashSet};

use crate::base::diagnostic::{Diagnostic, Remedy, Result};

const SHOWN_OF_A_KIND: usize = 10;
/// Each doubt needs an answer of its own, so all are listed that a person could answer.
const DOUBTS_SHOWN: usize = 1000;

#[derive(Default)]
pub struct Findings {
    shown: Vec<Diagnostic>,
    /// Faults of one kind share their hint.
    kinds: BTreeMap<Option<String>, Kind>,
    doubts: Kind,
    said_once: HashSet<String>,
    has_faults: bool,
}

#[derive(Default)]
struct Kind {
    count: usize,
    first_hidden: Option<Diagnostic>,
}

impl Kind {
    fn admit(&mut self, finding: Diagnostic, limit: usize) -> Option<Diagnostic> {
        self.count += 1;
        if self.count <= limit {
            return Some(finding);
        }
        self.first_hidden.get_or_insert(finding);
        None
    }
}

impl Findings {
    /// Notes a warning, or an error in something that could not be read.
    pub fn add(&mut self, finding: Diagnostic) {
        self.has_faults |= finding.is_error();
        self.shown.extend(self.kinds.entry(finding.hint.clone()).or_default().admit(finding, SHOWN_OF_A_KIND));
    }

    /// Notes what holds of the whole file, however many rows show it.
    pub fn add_once(&mut self, finding: Diagnostic) {
        if self.said_once.insert(finding.message.clone()) {
            self.add(finding);
        }
    }

    /// Notes an error that asks the organiser to choose between readings. Scoring goes on, to find the others.
    pub fn doubt(&mut self, doubt: Diagnostic) {
        if self.said_once.insert(doubt.headline()) {
            self.shown.extend(self.doubts.admit(doubt, DOUBTS_SHOWN));
        }
    }

    /// The value, or none after noting the error.
    pub fn check<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.add(error)).ok()
    }

    /// Whether something could not be read, so that players or answers may be missing.
    pub fn has_faults(&self) -> bool {
        self.has_faults
    }

    /// Whether there is a fault or a doubt.
    pub fn has_errors(&self) -> bool {
        self.has_faults || self.doubts.count > 0
    }

    pub fn finish(mut self) -> Vec<Diagnostic> {
        for Kind { count, first_hidden } in self.kinds.into_values().chain([self.doubts]) {
            if let Some(mut finding) = first_hidden {
                finding.message += &format!(" ({count} of this kind in all)");
                self.shown.push(finding);
            }
        }
        self.shown
    }

    /// Names the round in each message, and limits the remedies to it. A contest without rounds has no `id`.
    pub fn finish_in_round(self, id: Option<&str>, place: usize) -> Vec<Diagnostic> {
        let round = id.map(|_| place + 1);
        let mut found: Vec<_> = self.finish().into_iter().map(|finding| finding.settled_in(round)).collect();
        for finding in found.iter_mut().filter(|finding| finding.puzzle.is_none()) {
            if let Some(id) = id {
                finding.message = format!("round `{id}`: {}", finding.message);
            }
        }
        found
    }
}

/// A name or heading as a hint shows it for the contest file.
pub fn quoted(text: &str) -> String {
    toml_edit::Value::from(format!("{text:.200}")).to_string()
}

/// The answers to whether a column holds `name`. Without a likely `heading`, the organiser is asked for it.
pub fn column_remedies(name: &str, heading: Option<&str>) -> [Remedy; 2] {
    let field = format!("scoring.columns.{}", quoted(name));
    let named = match heading {
        Some(heading) => Remedy::set(format!("Read `{heading:.60}` as `{name}`"), &field, quoted(heading)),
        None => Remedy::ask("Its heading is", &field),
    };
    [named, Remedy::set(format!("Read no column as `{name}`"), field, false)]
}

/// The answers to whether the rows with this name are a player's.
pub fn player_remedies(name: &str) -> [Remedy; 2] {
    Remedy::either(&format!("scoring.is_player.{}", quoted(name)), "It is a player", "Leave such rows out")
}

/// Asks for the points that a player gets for the puzzle of the message.
pub fn points_ruling(player: &str) -> Remedy {
    Remedy::ruling("The points for it are", player, "points")
}
