use std::path::Path;

use super::{Examined, Reply};
use crate::check::{Checker, Report};

pub fn run(contest: &Path, checker: Checker, json: bool) -> Reply {
    let examined = Examined::new(contest, checker).held_to_lock();
    let report = Report::new(&examined.contest, &examined.checked, &examined.diagnostics);
    let output = if json { serde_json::to_string(&report).unwrap_or_default() + "\n" } else { table(&report) };
    Reply {
        output,
        diagnostics: if json { Vec::new() } else { examined.diagnostics },
        summary: String::new(),
        failed: !report.ok,
    }
}

fn table(report: &Report) -> String {
    let line = |puzzle: &crate::check::PuzzleReport| {
        format!(
            "{:>3}  {:24} {:?} {:.3} {}\n",
            puzzle.number,
            puzzle.kind.as_deref().unwrap_or("?"),
            puzzle.status,
            puzzle.seconds,
            puzzle.code.as_deref().unwrap_or("")
        )
    };
    report.puzzles.iter().map(line).collect()
}
