//! What is wrong with a contest although each puzzle is sound.

use std::collections::HashMap;

use super::{Checked, Outcome, Scope};
use crate::base::diagnostic::{Action, Diagnostic, Remedy};
use crate::base::puzzle_id::PuzzleId;
use crate::contest::file::{Body, Contest, Entry, Example, Task};
use crate::puzzle::key::{Key, essence};

pub(super) fn weak_code(task: &Task, outcome: &Outcome) -> Option<Diagnostic> {
    let (solved, key) = outcome.answer().filter(|_| outcome.code.is_some())?;
    let readout = solved.readout();
    let on_board = |(board, key, own): (usize, &Key, _)| {
        Some(format!("on board {}, {}", board + 1, key.weakness(own, &task.boards[board].data.outside())?))
    };
    let weakness =
        key.weakness(&readout, &task.data.outside()).or_else(|| key.on_boards(&readout).find_map(on_board))?;
    Some(
        Diagnostic::warning(format!("weak code: {weakness}"))
            .at(task.span("key"))
            .hint("choose other marks or another `key.method`"),
    )
}

pub(super) fn shared_codes(contest: &Contest, checked: &[Checked]) -> Vec<Diagnostic> {
    let mut owners = HashMap::<String, PuzzleId>::new();
    let mut warnings = Vec::new();
    for (entry, checked) in contest.entries.iter().zip(checked) {
        let Some(code) = &checked.puzzle.code else { continue };
        let owner = *owners.entry(essence(code).collect()).or_insert(entry.id());
        if owner != entry.id() {
            let warning = Diagnostic::warning(format!("weak code: puzzle {owner} has the same code, {code}"));
            warnings.push(warning.at(&entry.span).hint("choose other marks for one of them").in_puzzle(entry.id()));
        }
    }
    warnings
}

/// Such a puzzle would earn nothing. That can wait until the build that is handed out.
pub fn forgotten_points(contest: &Contest, scope: Scope) -> impl Iterator<Item = Diagnostic> {
    let is_scored = contest.entries.iter().any(|entry| entry.points.is_some());
    let forgotten =
        contest.entries.iter().filter(move |entry| is_scored && entry.is_readable && entry.points.is_none());
    let report = if scope == Scope::Full { Diagnostic::error } else { Diagnostic::warning };
    forgotten.map(move |entry| {
        report("it has no points, but others do")
            .at(&entry.span)
            .hint("add `points`, which may be 0")
            .settled_by([Remedy::ask("Its points are", "points")])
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
        let is_linked = !first.key.boards.is_empty();
        if (has_added_rules || is_linked) && group.entries.iter().all(lacks_one) {
            let warning =
                Diagnostic::warning("the booklet has no example of these rules").at(&first.span).settled_by([
                    Remedy::new("Generate one", Action::GenerateExample),
                    Remedy::set("Print none", "example", false),
                ]);
            let hint = match first.variant.as_ref().is_some_and(|variant| variant.is_complete && !is_linked) {
                true => {
                    "`gridpress example CONTEST --write` generates one; or add a [puzzle.example], or `example = false`"
                }
                false => "add a [puzzle.example], or `example = false`",
            };
            warnings.push(warning.hint(hint).in_puzzle(first.id()));
        }
    }
    warnings
}

pub(super) fn excessive_parts(entry: &Entry) -> impl Iterator<Item = Diagnostic> {
    entry.parts.iter().filter_map(|part| {
        let whole = entry.points.filter(|&whole| part.points > whole)?;
        let fault = Diagnostic::error(format!("a part has {} points, but the whole puzzle {whole}", part.points));
        Some(fault.at(&part.span).hint("a part's `points` are what it earns in place of the puzzle's"))
    })
}

/// A puzzle without a code is marked by its solution alone.
pub(super) fn nothing_to_mark_by(entry: &Entry, task: &Task) -> Option<Diagnostic> {
    let has_solution = match &task.body {
        Body::Picture { solution, .. } => solution.is_some(),
        Body::Grid(_) => task.solution.is_some() || task.prover.is_some(),
    };
    let warning = Diagnostic::warning("the markers get no solution for it").at(&entry.span);
    (!entry.key.has_code && !has_solution).then(|| warning.hint("add `solution` or `solution_image`"))
}

/// Players who have played the one round would know a puzzle of the other.
pub fn repeated_puzzles<'a>(entries: impl Iterator<Item = &'a Entry>) -> Vec<Diagnostic> {
    let mut firsts = HashMap::new();
    let mut faults = Vec::new();
    for entry in entries.filter(|entry| entry.has_clues) {
        let Some(task) = entry.task.as_ref().ok().filter(|task| task.clues().is_some()) else { continue };
        let first = *firsts.entry((entry.type_name, task.clue_fingerprint())).or_insert(entry.id());
        if first.round != entry.round && !entry.is_repeat {
            let fault = Diagnostic::error(format!("puzzle {first} has the same clues")).at(&entry.span);
            faults.push(
                fault
                    .hint("use another puzzle, or add `repeat = true` if no player has both rounds")
                    .settled_by([Remedy::set("No player has both rounds", "repeat", true)])
                    .in_puzzle(entry.id()),
            );
        }
    }
    faults
}
