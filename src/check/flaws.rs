//! What is wrong with a contest although each puzzle is sound.

use std::cell::LazyCell;
use std::collections::HashMap;

use sha2::{Digest, Sha256};

use super::{Checked, Outcome};
use crate::board::Size;
use crate::contest::{Body, Contest, Entry, Example, Task};
use crate::diagnostic::Diagnostic;
use crate::figure::Figure;
use crate::input::read_bytes;
use crate::limits;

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
            warnings.push(warning.at(&entry.span).hint("choose other marks for one of them").in_puzzle(entry.number));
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
            .in_puzzle(entry.number)
    })
}

/// The booklet is public, and shows each example solved.
pub(super) fn leaking_examples(contest: &Contest) -> Vec<Diagnostic> {
    let mut examples = HashMap::<&str, Vec<(Option<Size>, Look, &Entry)>>::new();
    let mut errors = Vec::new();
    for entry in &contest.entries {
        let Ok(task) = &entry.task else { continue };
        let of_its_type = examples.entry(task.kind.name).or_insert_with(|| {
            let shown = contest
                .entries
                .iter()
                .filter_map(|other| Some((other.example.task().filter(|example| example.kind == task.kind)?, other)));
            let mut built_in_seen = false;
            let distinct = shown.filter(|(_, other)| {
                matches!(other.example, Example::Own(_)) || !std::mem::replace(&mut built_in_seen, true)
            });
            distinct.filter_map(|(example, other)| Some((size_of_board(example), Look::of(example)?, other))).collect()
        });
        // Drawing the puzzle is the costly part, and sizes seldom agree.
        let look = LazyCell::new(|| Look::of(task));
        let twin = of_its_type
            .iter()
            .find(|(size, example, _)| *size == size_of_board(task) && look.as_ref() == Some(example));
        if let Some((.., other)) = twin {
            let message =
                format!("this is also the example of puzzle {}, which the public booklet shows solved", other.number);
            let hint = "use another puzzle, another [puzzle.example], or `example = false`";
            errors.push(Diagnostic::error(message).at(&entry.span).hint(hint).in_puzzle(entry.number));
        }
    }
    errors
}

/// A task as a player sees it, however it is written.
#[derive(PartialEq)]
enum Look {
    Drawn(Figure),
    /// The digest of its file.
    Picture(Vec<u8>),
}

impl Look {
    /// None if its picture cannot be read, which is reported elsewhere.
    fn of(task: &Task) -> Option<Look> {
        Some(match &task.body {
            Body::Grid(clues) => Look::Drawn(clues.figure(None)),
            Body::Picture { puzzle, .. } => {
                Look::Picture(Sha256::digest(read_bytes(&puzzle.path, limits::LARGE_FILE_BYTES).ok()?).to_vec())
            }
        })
    }
}

fn size_of_board(task: &Task) -> Option<Size> {
    task.clues().map(|clues| clues.size())
}
