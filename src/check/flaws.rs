//! What is wrong with a contest although each puzzle is sound.

use std::collections::HashMap;

use super::{Checked, Outcome};
use crate::contest::{Contest, Entry, Example, Task};
use crate::diagnostic::Diagnostic;
use crate::key::essence;

pub(super) fn weak_code(task: &Task, outcome: &Outcome) -> Option<Diagnostic> {
    let (solved, key) = outcome.answer()?;
    let weakness = key.weakness(&solved.readout(), &task.data.outside())?;
    Some(
        Diagnostic::warning(format!("weak code: {weakness}"))
            .at(task.span("key"))
            .hint("choose other marks or another `key.method`"),
    )
}

pub(super) fn shared_codes(contest: &Contest, checked: &[Checked]) -> Vec<Diagnostic> {
    let mut owners = HashMap::<String, usize>::new();
    let mut warnings = Vec::new();
    for (entry, checked) in contest.entries.iter().zip(checked) {
        let Some(code) = &checked.puzzle.code else { continue };
        let owner = *owners.entry(essence(code).collect()).or_insert(entry.number);
        if owner != entry.number {
            let warning = Diagnostic::warning(format!("weak code: puzzle {owner} has the same code, {code}"));
            warnings.push(warning.at(&entry.span).hint("choose other marks for one of them").in_puzzle(entry.id()));
        }
    }
    warnings
}

pub(super) fn forgotten_points(contest: &Contest) -> impl Iterator<Item = Diagnostic> {
    let is_scored = contest.entries.iter().any(|entry| entry.points.is_some());
    let forgotten =
        contest.entries.iter().filter(move |entry| is_scored && entry.is_readable && entry.points.is_none());
    forgotten.map(|entry| {
        Diagnostic::warning("it has no points, but others do")
            .at(&entry.span)
            .hint("add `points`")
            .in_puzzle(entry.id())
    })
}

/// An example without a puzzle's extra rules would mislead, so the booklet has none unless the organiser gives one.
pub(super) fn missing_examples(contest: &Contest) -> Vec<Diagnostic> {
    let mut warnings = Vec::new();
    for group in contest.groups() {
        let first = group.first();
        let has_added_rules = first.variant.as_ref().is_some_and(|variant| !variant.added_rules().is_empty());
        let lacks_one = |entry: &Entry| entry.is_readable && matches!(entry.example, Example::Missing);
        if has_added_rules && group.entries.iter().all(lacks_one) {
            let warning = Diagnostic::warning("the booklet has no example of these rules").at(&first.span);
            warnings.push(warning.hint("add a [puzzle.example], or `example = false`").in_puzzle(first.id()));
        }
    }
    warnings
}
