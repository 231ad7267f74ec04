//! What a lock records of the roster: for each number, a digest of whether its player is a guest, and in which groups.
//!
//! It holds no name. A late entry, a withdrawal and a corrected spelling are therefore no change.

use std::collections::HashMap;

use super::Snapshot;
use super::part::{NONE, Parts, Recorded};
use crate::base::hex::fingerprint;
use crate::contest::file::Contest;
use crate::contest::score::{Member, Roster};

const DIGITS: usize = 6;
const NUMBERS_SHOWN: usize = 10;

impl Snapshot<'_> {
    /// Nothing is known of a roster that has not been read, or has a fault.
    pub fn with_roster(mut self, contest: &Contest, roster: Option<&Roster>) -> Self {
        let entry =
            |member: &Member| format!("{}:{:.DIGITS$}", &member.tag()[1..], fingerprint(member.standing().as_bytes()));
        let sound = roster.filter(|roster| roster.is_sound());
        if sound.is_some() || contest.details.roster.is_none() {
            let entries = sound.map(|roster| roster.members.iter().map(entry).collect::<Vec<_>>().join(" "));
            let mut parts = Parts(self.contest);
            parts.optional("roster", Recorded::Roster, entries);
            self.contest = parts.0;
        }
        self
    }
}

/// Says which of the players who are in both records are now ranked in another way.
pub(super) fn difference(locked: &str, now: &str) -> Option<String> {
    if now == NONE {
        return (locked != NONE).then(|| "the roster was removed".to_owned());
    }
    let locked: HashMap<&str, &str> = entries(locked).collect();
    let changed = entries(now).filter(|(number, digest)| locked.get(number).is_some_and(|old| old != digest));
    let numbers: Vec<&str> = changed.map(|(number, _)| number).collect();
    let mut listed = numbers[..numbers.len().min(NUMBERS_SHOWN)].join(", ");
    if numbers.len() > NUMBERS_SHOWN {
        listed += &format!(" and {} more", numbers.len() - NUMBERS_SHOWN);
    }
    (!numbers.is_empty()).then(|| format!("the roster has changed the groups, team or guest status of number {listed}"))
}

fn entries(record: &str) -> impl Iterator<Item = (&str, &str)> {
    record.split(' ').filter_map(|entry| entry.split_once(':'))
}
