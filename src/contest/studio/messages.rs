//! Errors and warnings as the page shows them.

use serde_json::{Value, json};

use super::fields::{Owner, place_of};
use crate::base::diagnostic::Diagnostic;

/// As many as there can be doubts in one round.
const MOST_MESSAGES: usize = 1000;

/// The errors come first.
pub fn describe(diagnostics: &[Diagnostic]) -> Vec<Value> {
    let mut sorted: Vec<&Diagnostic> = diagnostics.iter().collect();
    sorted.sort_by_key(|diagnostic| !diagnostic.is_error());
    let describe = |diagnostic: &Diagnostic| {
        json!({
            "severity": diagnostic.severity,
            "message": diagnostic.message,
            "hint": diagnostic.hint.as_deref().map(without_commands).filter(|hint| !hint.is_empty()),
            "owner": diagnostic.puzzle.map(Owner::of_puzzle),
            "place": diagnostic.span.as_ref().map(place_of),
            "remedies": diagnostic.remedies,
        })
    };
    sorted.into_iter().take(MOST_MESSAGES).map(describe).collect()
}

/// A hint without its clauses about the command line, which the page's user does not have.
fn without_commands(hint: &str) -> String {
    let clauses =
        hint.split("; ").filter(|clause| !clause.contains("`gridpress ") && !format!(" {clause}").contains(" --"));
    clauses.collect::<Vec<_>>().join("; ").trim_start_matches("or ").to_owned()
}
