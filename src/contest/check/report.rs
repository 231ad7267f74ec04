//! What `check` has found, as `check --json` prints it.

use std::path::Path;

use serde::Serialize;

use super::{Advice, CheckedRound, Status};
use crate::base::diagnostic::{Diagnostic, Severity};
use crate::contest::points::Points;

/// The result of [`check`](crate::contest::check()). It serialises as the object of `gridpress check --json`.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// Whether there is no error.
    pub ok: bool,
    /// In file order.
    pub puzzles: Vec<PuzzleReport>,
    /// Errors and warnings.
    pub diagnostics: Vec<Message>,
}

/// What is known of one puzzle.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct PuzzleReport {
    /// The id of its round, in a contest that has rounds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub round: Option<String>,
    /// Counted from 1, within its round.
    pub number: usize,
    /// The type's main name; none if it is missing or unknown.
    #[serde(rename = "type")]
    pub kind: Option<String>,
    points: Points,
    /// Whether it has just one solution.
    pub status: Status,
    /// The answer code, where there is one.
    pub code: Option<String>,
    /// The time that checking and proving took.
    pub seconds: f64,
    /// Only `check --advice` gives it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub advice: Option<Advice>,
}

/// An error or a warning.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Message {
    /// Whether it stops a build.
    pub severity: Severity,
    /// The id of the round of the puzzle that it is about.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub round: Option<String>,
    /// The number of the puzzle that it is about.
    pub puzzle: Option<usize>,
    /// The file that it is about.
    pub file: String,
    /// Counted from 1.
    pub line: Option<usize>,
    /// In characters, counted from 1.
    pub column: Option<usize>,
    /// The cause.
    pub message: String,
    /// What to do about it.
    pub hint: Option<String>,
}

impl Report {
    /// `ids` are those of all rounds in the file, in order.
    pub(crate) fn new(
        contest_file: &Path,
        ids: &[String],
        rounds: &[CheckedRound],
        diagnostics: &[Diagnostic],
    ) -> Self {
        let id = |round: Option<usize>| ids.get(round? - 1).cloned();
        let results = rounds.iter().flat_map(|(contest, checked)| contest.entries.iter().zip(*checked));
        let puzzles = results.map(|(entry, checked)| PuzzleReport {
            round: id(entry.round),
            number: entry.number,
            kind: entry.type_name.map(str::to_owned),
            points: entry.points.unwrap_or_default(),
            status: checked.puzzle.status,
            code: checked.puzzle.code.clone(),
            seconds: checked.puzzle.time.as_micros() as f64 / 1e6,
            advice: None,
        });
        let message = |diagnostic: &Diagnostic| {
            Message::new(diagnostic, diagnostic.puzzle.and_then(|puzzle| id(puzzle.round)), contest_file)
        };
        Self {
            ok: !diagnostics.iter().any(Diagnostic::is_error),
            puzzles: puzzles.collect(),
            diagnostics: diagnostics.iter().map(message).collect(),
        }
    }

    /// Adds what [`Checker::advice`](super::Checker::advice) has found for the same rounds.
    pub(crate) fn add_advice(&mut self, advice: Vec<Option<Advice>>) {
        for (puzzle, advice) in self.puzzles.iter_mut().zip(advice) {
            puzzle.advice = advice;
        }
    }
}

impl Message {
    fn new(diagnostic: &Diagnostic, round: Option<String>, contest_file: &Path) -> Self {
        let span = diagnostic.span.as_ref();
        Self {
            severity: diagnostic.severity,
            round,
            puzzle: diagnostic.puzzle.map(|puzzle| puzzle.number),
            file: span.map_or(contest_file, |span| span.source().path()).display().to_string(),
            line: span.map(|span| span.line()),
            column: span.map(|span| span.column()),
            message: diagnostic.message.clone(),
            hint: diagnostic.hint.clone(),
        }
    }
}
