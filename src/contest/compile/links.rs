//! Stops for a link that may hold a rule which its proof has not used, unless something vouches for the key.

use crate::base::diagnostic::Diagnostic;
use crate::base::world::Files;
use crate::contest::check::{Checked, Outcome, Scope, Status};
use crate::contest::file::{Contest, Task, Verification};
use crate::contest::lock::{Lock, Snapshot};
use crate::puzzle::key::same_code;

pub(super) fn stops(
    contest: &Contest,
    results: &[Checked],
    lock: Option<&Lock>,
    scope: Scope,
    files: &dyn Files,
) -> Vec<Diagnostic> {
    let (mut snapshot, mut stops) = (None, Vec::new());
    for (entry, checked) in contest.entries.iter().zip(results) {
        let puzzle = ("clues", entry.task.as_ref().ok().zip(Some(&checked.puzzle)));
        let example = ("example", entry.example.task().zip(checked.example.as_ref()));
        for (part, judged) in [puzzle, example] {
            let Some((task, outcome)) = judged.filter(|(task, outcome)| is_in_doubt(task, outcome)) else { continue };
            if let Some(lock) = lock
                && lock.holds(snapshot.get_or_insert_with(|| Snapshot::of(contest, results, scope, files)), entry, part)
            {
                continue;
            }
            let solution = outcome.answer().map(|(solved, _)| solved.notation());
            for stop in task.doubts.stops(solution) {
                stops.push(if part == "example" { stop.in_example() } else { stop }.in_puzzle(entry.id()));
            }
        }
    }
    stops
}

fn is_in_doubt(task: &Task, outcome: &Outcome) -> bool {
    let is_proved =
        task.verification == Verification::Proof && task.prover.is_some() && outcome.status != Status::Invalid;
    let has_expected_code =
        task.expect.as_ref().zip(outcome.code.as_ref()).is_some_and(|((expected, _), code)| same_code(expected, code));
    let has_authors_solution = task.solution.is_some() && outcome.solutions.len() == 1;
    is_proved && !task.doubts.is_empty() && !has_expected_code && !has_authors_solution
}

/// A puzzle that was handed out without a byline does not get one from its link.
pub(super) fn keep_locked_bylines(contest: &mut Contest, lock: &Lock) {
    for entry in contest.entries.iter_mut().filter(|entry| entry.is_author_linked && lock.has_none(entry, "author")) {
        entry.author = None;
    }
}
