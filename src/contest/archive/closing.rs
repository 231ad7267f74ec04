//! Refuses to publish a puzzle that somebody may still be solving.

use jiff::Timestamp;

use crate::base::diagnostic::Diagnostic;
use crate::contest::file::{Body, Championship, Contest, Entry};

pub fn refusals(championship: &Championship, now: Timestamp, is_over: bool) -> Vec<Diagnostic> {
    let mut faults = Vec::new();
    // A file that cannot be read has errors of its own.
    for round in championship.rounds.iter().filter(|round| !round.entries.is_empty()) {
        let subject = if round.round.is_some() { "it" } else { "the contest" };
        let fault = match &round.details.closes {
            Some(closes) if closes.timestamp() >= now => {
                let when =
                    format!("{} {:02}:{:02} UTC{}", closes.date(), closes.hour(), closes.minute(), closes.offset());
                let others = if round.round.is_some() { "; --round archives a round that has closed" } else { "" };
                Diagnostic::error(format!(
                    "{subject} does not close before {when}, and the archive shows every solution"
                ))
                .hint(format!("wait until then, or correct `closes`{others}"))
            }
            None if !is_over => {
                Diagnostic::error(format!("nothing tells that {subject} is over, and the archive shows every solution"))
                    .hint("say that it is, or give its `closes`; --over says so")
            }
            _ => continue,
        };
        faults.push(round.in_round(fault));
    }
    let has_closed = |round: &&Contest| round.details.closes.as_ref().is_some_and(|closes| closes.timestamp() < now);
    let others = championship.others.iter().map(|other| &other.contest);
    let still_secret: Vec<_> = others.filter(|round| !has_closed(round)).flat_map(puzzles).collect();
    for (entry, clues) in championship.rounds.iter().flat_map(puzzles) {
        if let Some((twin, _)) = still_secret.iter().find(|(_, other)| *other == clues) {
            let fault =
                Diagnostic::error(format!("it is also puzzle {}, whose round is not known to have closed", twin.id()));
            let hint = "archive the two rounds together, once both are over";
            faults.push(fault.at(&entry.span).in_puzzle(entry.id()).hint(hint));
        }
    }
    faults
}

/// Each puzzle, with what makes it the same as another.
fn puzzles(round: &Contest) -> Vec<(&Entry, String)> {
    let identity = |entry: &Entry| match &entry.readable_task()?.body {
        Body::Grid(_) => Some(format!("{:?} {}", entry.type_name, entry.readable_task()?.clue_fingerprint())),
        Body::Picture { puzzle, .. } => Some(puzzle.path.display().to_string()),
    };
    round.entries.iter().filter(|entry| entry.has_clues).filter_map(|entry| Some((entry, identity(entry)?))).collect()
}
