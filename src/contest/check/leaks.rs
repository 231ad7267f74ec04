//! Finds puzzles that the players' documents give away. The booklet is public, and shows each example solved.

use std::collections::HashSet;
use std::sync::Arc;

use sha2::{Digest, Sha256};

use super::Checked;
use super::likeness::turns_that_match;
use crate::base::diagnostic::Diagnostic;
use crate::base::input::{Source, Text};
use crate::base::limits;
use crate::base::puzzle_id::PuzzleId;
use crate::base::world::Files;
use crate::contest::file::{Body, Contest, Entry, Linked, Task};
use crate::puzzle::board::{Size, Turn};
use crate::puzzle::logic::{Effort, Verdict};
use crate::puzzle::types::{Clues, Solved};

const OTHER_EXAMPLE: &str = "use another puzzle, another [puzzle.example], or `example = false`";

/// A puzzle or an example on a grid.
struct Board<'a> {
    number: PuzzleId,
    task: &'a Task,
    clues: &'a Arc<dyn Clues>,
    solved: Option<Arc<dyn Solved>>,
    /// In its type's notation, if it is known.
    solution: Option<String>,
}

/// A round, with a result for each entry.
pub type CheckedRound<'a> = (&'a Contest, &'a [Checked]);

/// Which puzzles of a round the examples and pictures of the `shown` rounds give away.
/// `effort` is for a puzzle that has not been solved, as when only the booklet is built.
pub(super) fn find(
    (contest, checked): CheckedRound,
    shown: &[CheckedRound],
    effort: Effort,
    files: &dyn Files,
) -> Vec<Diagnostic> {
    // Only an example of a puzzle's size can give it away, and a puzzle with a fault may have any size.
    let sizes: Vec<Size> = contest.entries.iter().filter_map(Entry::readable_task).flat_map(sizes_in).collect();
    let has_faults = contest.entries.iter().any(|entry| entry.task.is_err());
    let examples = distinct_examples(shown, |size| has_faults || sizes.iter().any(|&own| fits_turned(own, size)));
    let pictures = PublicPictures::of(contest, shown, files);
    let mut faults = Vec::new();
    for (entry, checked) in contest.entries.iter().zip(checked) {
        let task = entry.readable_task();
        let leak = task.and_then(|task| match &task.body {
            Body::Picture { puzzle, solution } => pictures.leak(puzzle, solution.as_ref(), files),
            Body::Grid(_) => {
                // A linked board has many solutions by itself, so only that of the whole can be compared.
                let is_open = !task.boards.is_empty() && task.solution.is_none() && !examples.is_empty();
                let solved = checked.puzzle.solutions.first().cloned();
                let solved = solved.or_else(|| is_open.then(|| solve(task, effort))?);
                let boards = Board::all_of(entry.id(), task, solved.as_ref());
                boards.iter().find_map(|puzzle| examples.iter().find_map(|example| puzzle.leak(example, effort)))
            }
        });
        // A check of the puzzle itself has reported its fault already.
        let fault = leak.or_else(|| not_compared(entry, &examples).filter(|_| !checked.has_puzzle));
        faults.extend(fault.map(|fault| fault.or_at(&entry.span).in_puzzle(entry.id())));
    }
    faults
}

fn fits_turned(one: Size, other: Size) -> bool {
    Turn::all().any(|turn| turn.size(one) == other)
}

/// The size of its grid, or of each of its boards.
fn sizes_in(task: &Task) -> Vec<Size> {
    let tasks = if task.boards.is_empty() { std::slice::from_ref(task) } else { &task.boards[..] };
    tasks.iter().filter_map(|task| Some(task.clues()?.size())).collect()
}

fn solve(task: &Task, effort: Effort) -> Option<Arc<dyn Solved>> {
    match task.prover.as_ref()?.examine(None, effort).ok()? {
        Verdict::Unique(solved) | Verdict::Unproven(Some(solved), _) => Some(solved),
        _ => None,
    }
}

fn distinct_examples<'a>(shown: &[CheckedRound<'a>], is_wanted: impl Fn(Size) -> bool) -> Vec<Board<'a>> {
    let mut seen = HashSet::new();
    let mut examples = Vec::new();
    for (entry, checked) in shown.iter().flat_map(|(contest, checked)| contest.entries.iter().zip(*checked)) {
        let Some(task) = entry.example.task() else { continue };
        if sizes_in(task).into_iter().any(&is_wanted) && seen.insert(task.fingerprint()) {
            let solved = checked.example.as_ref().and_then(|outcome| outcome.solutions.first());
            examples.extend(Board::all_of(entry.id(), task, solved));
        }
    }
    examples
}

/// The booklet may go out before the clues can be read, but not on the word that it gives nothing away.
fn not_compared(entry: &Entry, examples: &[Board]) -> Option<Diagnostic> {
    let fault = entry.task.as_ref().err()?.first().filter(|_| entry.has_clues)?;
    // Pictures are compared by their files, whatever else is wrong.
    if entry.faulty_task.as_ref().is_some_and(|task| matches!(task.body, Body::Picture { .. })) {
        return None;
    }
    let sizes = entry.readable_task().map(sizes_in).unwrap_or_default();
    let is_candidate =
        |example: &Board| sizes.is_empty() || sizes.iter().any(|&size| fits_turned(size, example.clues.size()));
    examples.iter().any(is_candidate).then(|| {
        Diagnostic::error(format!("an example may give it away unnoticed, since it has a fault: {}", fault.message))
            .hint("mend its clues, or take them out until the booklet is built; `gridpress check` shows the place")
    })
}

impl<'a> Board<'a> {
    fn new(number: PuzzleId, task: &'a Task, solved: Option<&Arc<dyn Solved>>) -> Option<Self> {
        let clues = task.clues()?;
        let given = || clues.clone().read_solution(task.solution.as_ref()?).ok();
        let solved = solved.cloned().or_else(given);
        Some(Self { number, task, clues, solution: solved.as_ref().map(|solved| solved.notation()), solved })
    }

    /// The puzzle, or each of its linked boards, since one of them shown solved gives much away.
    fn all_of(number: PuzzleId, task: &'a Task, solved: Option<&Arc<dyn Solved>>) -> Vec<Self> {
        if task.boards.is_empty() {
            return Vec::from_iter(Self::new(number, task, solved));
        }
        let solved = solved.map(|solved| solved.boards()).unwrap_or_default();
        let board = |(index, task): (usize, &'a Task)| Self::new(number, task, solved.get(index).map(|(_, own)| own));
        task.boards.iter().enumerate().filter_map(board).collect()
    }

    fn leak(&self, example: &Board, effort: Effort) -> Option<Diagnostic> {
        let is_as_large = self.clues.size() == example.clues.size();
        let has_its_solution =
            || self.has_solution_of(example) || example.has_solution_of(self) || self.is_solved_by(example, effort);
        let message = if is_as_large && self.has_clues_of(example) {
            format!("this is also the example of puzzle {}, which the public booklet shows solved", example.number)
        } else if is_as_large && has_its_solution() {
            format!("the example of puzzle {} has the same solution, which the public booklet shows", example.number)
        } else if self.is_disguised_in(example, effort) {
            format!(
                "the example of puzzle {} is this puzzle turned, mirrored or renamed, and shown solved",
                example.number
            )
        } else {
            return None;
        };
        Some(Diagnostic::error(message).hint(OTHER_EXAMPLE))
    }

    fn is_disguised_in(&self, example: &Board, effort: Effort) -> bool {
        let turns = turns_that_match((&example.task.data, example.clues.size()), (&self.task.data, self.clues.size()));
        let Some(shown) = example.solved.as_ref().filter(|_| !turns.is_empty()).map(|solved| solved.readout()) else {
            return false;
        };
        let solve = || solve(self.task, effort);
        let Some(own) = self.solved.clone().or_else(solve).map(|solved| solved.readout()) else { return false };
        let pattern = own.pattern(Turn::NONE);
        own.shows_anything() && turns.into_iter().any(|turn| shown.pattern(turn) == pattern)
    }

    fn has_clues_of(&self, other: &Board) -> bool {
        self.task.kind == other.task.kind && self.clues.figure(None) == other.clues.figure(None)
    }

    /// The other's solution is read as one of this type, so that it counts under a twin type too.
    fn has_solution_of(&self, other: &Board) -> bool {
        let (Some(own), Some(others)) = (&self.solution, &other.solution) else { return false };
        // Most notations read a foreign one as an empty board.
        let shows_anything = own.contains(|c: char| c != '.' && !c.is_whitespace());
        shows_anything && self.clues.clone().read_solution(&as_text(others)).is_ok_and(|read| read.notation() == *own)
    }

    /// An unfinished puzzle has many solutions, and loses nothing if the example's is among them.
    fn is_solved_by(&self, example: &Board, effort: Effort) -> bool {
        let (None, Some(prover), Some(shown)) = (&self.solution, &self.task.prover, &example.solution) else {
            return false;
        };
        let verdict = prover.examine(Some(&as_text(shown)), effort);
        matches!(verdict, Ok(Verdict::Unique(_) | Verdict::Unproven(Some(_), _)))
    }
}

fn as_text(notation: &str) -> Text {
    Text::new(notation.to_owned(), Source::new("", "").span(0..0))
}

/// The digests of the pictures that players see.
struct PublicPictures {
    /// Each with the number of the puzzle whose example it is.
    of_examples: Vec<(Vec<u8>, PuzzleId)>,
    /// The puzzles' own pictures, the logo, and the pictures in texts.
    others: HashSet<Vec<u8>>,
}

impl PublicPictures {
    fn of(contest: &Contest, shown: &[CheckedRound], files: &dyn Files) -> Self {
        let mut pictures = Self { of_examples: Vec::new(), others: HashSet::new() };
        let shown = || shown.iter().map(|(round, _)| round);
        let mut others: Vec<Linked> = shown().filter_map(|round| round.details.logo.clone()).collect();
        for entry in shown().flat_map(|round| &round.entries) {
            if let Some(Body::Picture { puzzle, solution }) = entry.example.task().map(|task| &task.body) {
                let digests = [puzzle].into_iter().chain(solution).filter_map(|file| digest(file, files));
                pictures.of_examples.extend(digests.map(|digest| (digest, entry.id())));
            }
            if let Some(Body::Picture { puzzle, .. }) = body_of(entry) {
                others.push(puzzle.clone());
            }
        }
        if contest.entries.iter().any(|entry| matches!(body_of(entry), Some(Body::Picture { solution: Some(_), .. }))) {
            others.extend(shown().flat_map(|round| round.pictures_in_texts()));
            pictures.others.extend(others.iter().filter_map(|file| digest(file, files)));
        }
        pictures
    }

    fn leak(&self, puzzle: &Linked, solution: Option<&Linked>, files: &dyn Files) -> Option<Diagnostic> {
        let example_with = |file: &Linked| {
            let digest = self.of_examples.first().and_then(|_| digest(file, files))?;
            self.of_examples.iter().find(|(shown, _)| *shown == digest).map(|(_, number)| number)
        };
        if let Some(number) = example_with(puzzle) {
            let message = format!("this is also the example of puzzle {number}, which the public booklet shows solved");
            return Some(Diagnostic::error(message).hint(OTHER_EXAMPLE));
        }
        let solution = solution?;
        let message = match example_with(solution) {
            Some(number) => format!("the public booklet shows this picture in the example of puzzle {number}"),
            None if self.others.contains(&digest(solution, files)?) => {
                "players see this picture too: as a puzzle, as the logo or in a text".to_owned()
            }
            None => return None,
        };
        Some(Diagnostic::error(message).at(&solution.span).hint("give the solution a picture of its own"))
    }
}

fn body_of(entry: &Entry) -> Option<&Body> {
    Some(&entry.readable_task()?.body)
}

/// None if the picture cannot be read, which is reported elsewhere.
fn digest(file: &Linked, files: &dyn Files) -> Option<Vec<u8>> {
    Some(Sha256::digest(files.read(&file.path, limits::LARGE_FILE_BYTES).ok()?).to_vec())
}
