//! All that a command has to say.

use crate::base::diagnostic::{Diagnostics, Result};
use crate::contest::check::Status;
use crate::contest::compile::CheckedChampionship;

#[derive(Default)]
pub struct Reply {
    /// For standard output.
    pub output: String,
    pub diagnostics: Diagnostics,
    /// Set where the diagnostics are part of the output already.
    pub is_json: bool,
    /// A closing line on what was done.
    pub summary: String,
}

impl Reply {
    /// Runs a command. The error that stops it joins those that it has reported.
    pub fn of(command: impl FnOnce(&mut Reply) -> Result<()>) -> Reply {
        let mut reply = Reply::default();
        if let Err(fault) = command(&mut reply) {
            reply.diagnostics.push(fault);
        }
        reply
    }
}

/// "1 puzzle", "2 puzzles".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "24 puzzles, all proved unique".
pub fn tally(checked: &CheckedChampionship) -> String {
    let results = || checked.rounds.iter().flat_map(|round| &round.results);
    let count = results().count();
    let proved = results().filter(|result| result.puzzle.status == Status::Unique).count();
    let mut puzzles = counted(count, "puzzle");
    if checked.has_rounds() {
        puzzles += &format!(" in {}", counted(checked.rounds.len(), "round"));
    }
    match proved {
        _ if checked.scope.is_draft() => format!("{puzzles}, proofs skipped"),
        1 if count == 1 => format!("{puzzles}, proved unique"),
        _ if proved == count => format!("{puzzles}, all proved unique"),
        _ => format!("{puzzles}, {proved} proved unique"),
    }
}
