//! The players and their groups, known by name without regard to letter case and spacing.

use std::collections::HashMap;

use jiff::Timestamp;
use unicode_normalization::UnicodeNormalization;

use super::findings::Findings;
use super::table::Cell;
use crate::diagnostic::{Diagnostic, Result};

#[derive(Default)]
pub struct Players {
    pub list: Vec<Player>,
    places: HashMap<Box<str>, usize>,
    /// Each group as it was first spelled.
    groups: HashMap<Box<str>, String>,
}

pub struct Player {
    pub name: String,
    pub group: Option<String>,
    pub started: Option<Timestamp>,
}

impl Players {
    pub fn find(&self, name: Cell) -> Result<usize> {
        self.places.get(&identity(name.text())).copied().ok_or_else(|| {
            name.fault("is not a player in the submissions")
                .hint("spell the name as there, or give the player a row there")
        })
    }

    /// Notes what a row says of its player, and returns the player's place in the list.
    pub fn enter(&mut self, name: Cell, group: Cell, started: Option<Timestamp>, findings: &mut Findings) -> usize {
        let warn = |message: String, hint: &str| Diagnostic::warning(message).at(&name.row.span()).hint(hint);
        let spelling = tidy(name.text());
        let place = *self.places.entry(identity(&spelling)).or_insert_with(|| {
            self.list.push(Player { name: spelling.clone(), group: None, started });
            self.list.len() - 1
        });
        let player = &mut self.list[place];
        if player.name != spelling {
            let message = format!("`{spelling:.60}` is taken to be `{:.60}`", player.name);
            findings.add(warn(message, "if they are two players, rename one"));
        }
        if player.started.zip(started).is_some_and(|(known, started)| known != started) {
            findings.add(warn(format!("`{spelling:.60}` has two starting times"), "the earliest counts"));
        }
        player.started = player.started.into_iter().chain(started).min();
        if !group.is_empty() {
            let group = self.groups.entry(identity(group.text())).or_insert_with(|| tidy(group.text()));
            if player.group.get_or_insert_with(|| group.clone()) != group {
                findings.add(warn(format!("`{spelling:.60}` is in two groups"), "the first in the file counts"));
            }
        }
        place
    }
}

fn tidy(name: &str) -> String {
    name.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The same for the spellings that different keyboards give to one name.
fn identity(name: &str) -> Box<str> {
    let plain = name.nfkc().collect::<String>().replace(['’', '‘'], "'").replace(['‐', '–'], "-");
    tidy(plain.trim_end_matches('.')).to_lowercase().into()
}
