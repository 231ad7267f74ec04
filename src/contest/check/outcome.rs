//! From one task to its status, solution and code.

use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;

use super::{Cache, Evidence};
use crate::base::diagnostic::{Action, Diagnostic, Diagnostics, Remedy, Result};
use crate::base::input::{Span, Table};
use crate::base::world::Moment;
use crate::contest::file::{KeyRequest, Task, Verification};
use crate::puzzle::board::{GridText, Place};
use crate::puzzle::key::same_code;
use crate::puzzle::key::{Key, Marks};
use crate::puzzle::logic::{Broken, Effort, Exhausted, Verdict};
use crate::puzzle::types::Solved;
use crate::puzzle::types::linked::board_at;

/// What is known of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Status {
    /// Exactly one solution, and it is the given one, if one is given.
    Unique,
    /// A second solution exists.
    Multiple,
    /// No solution is given and none exists.
    None,
    /// The given solution breaks a rule.
    Wrong,
    /// The entry cannot be read.
    Invalid,
    /// The proof ran out of time or memory, or a draft skipped it.
    Unproven,
    /// A custom puzzle, or one with `verify = false` or `verify = "solution"`.
    Unchecked,
}

impl std::fmt::Display for Status {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

pub struct Outcome {
    pub status: Status,
    pub time: Duration,
    /// Two if the status is `Multiple`.
    pub solutions: Vec<Arc<dyn Solved>>,
    pub key: Option<Key>,
    pub code: Option<String>,
    /// For the statuses `Multiple`, `Wrong` and `None`.
    pub evidence: Option<Evidence>,
}

impl Outcome {
    pub(super) const INVALID: Outcome = Outcome {
        status: Status::Invalid,
        time: Duration::ZERO,
        solutions: Vec::new(),
        key: None,
        code: None,
        evidence: None,
    };

    /// The solution that the code is read from, and the key that reads it.
    pub fn answer(&self) -> Option<(&dyn Solved, &Key)> {
        Some((self.solutions.first()?.as_ref(), self.key.as_ref()?))
    }
}

pub(super) struct Judge<'a> {
    pub request: &'a KeyRequest,
    pub effort: Effort,
    pub cache: &'a Cache,
}

impl Judge<'_> {
    /// `locked` holds the marks that were picked when the contest was locked.
    pub fn judge(&self, task: &Task, locked: Option<&Table>, diagnostics: &mut Diagnostics) -> Outcome {
        let start = Moment::now(self.effort.machine);
        let outcome = self.solve(task, diagnostics).and_then(|solved| {
            let mut outcome = Outcome { code: task.code.clone(), ..solved };
            match &outcome.solutions[..] {
                [_] if !self.request.has_code => outcome.key = Some(KeyRequest::without_marks()),
                [solved] => {
                    (outcome.key, outcome.code) =
                        self.key(task, locked, solved.as_ref()).map(|(key, code)| (Some(key), Some(code)))?
                }
                [] if task.code.is_some() => outcome.key = task.marks.clone().map(|marks| self.request.key(marks)),
                _ => {}
            }
            Ok(outcome)
        });
        let outcome = outcome.unwrap_or_else(|fault| {
            diagnostics.push(fault);
            Outcome::INVALID
        });
        if let Some(((expected, span), code)) = task.expect.as_ref().zip(outcome.code.as_ref())
            && !same_code(expected, code)
        {
            let fault = Diagnostic::error(format!("the code is {code}, not {expected}"));
            diagnostics
                .push(fault.at(span).hint("check the marks and the method; `gridpress draw --solution` shows them"));
        }
        Outcome { time: start.elapsed(), ..outcome }
    }

    fn solve(&self, task: &Task, diagnostics: &mut Diagnostics) -> Result<Outcome> {
        let unchecked = Outcome { status: Status::Unchecked, ..Outcome::INVALID };
        let Some(clues) = task.clues().cloned() else { return Ok(unchecked) };
        let Some(prover) = &task.prover else {
            let solved = task.solution.as_ref().map(|text| clues.read_solution(text)).transpose()?;
            return Ok(Outcome { solutions: Vec::from_iter(solved), ..unchecked });
        };
        let is_provable = task.verification == Verification::Proof;
        let effort = Effort { prove: self.effort.prove && is_provable, ..self.effort };
        let verdict = self
            .cache
            .recall(task.fingerprint(), effort.prove, || prover.examine(task.solution.as_ref(), effort))
            .map_err(|fault| fault.or_at(task.span("type")))?;
        diagnostics.extend(self.complaint(task, &verdict));
        let evidence = Evidence::of(task, &verdict);
        let (status, solutions) = match verdict {
            Verdict::Unique(solved) => (Status::Unique, vec![solved]),
            Verdict::Valid(solved) if !is_provable => (Status::Unchecked, vec![solved]),
            Verdict::Valid(solved) => (Status::Unproven, vec![solved]),
            Verdict::Multiple { first, second, .. } => (Status::Multiple, vec![first, second]),
            Verdict::Impossible(_) => (Status::None, Vec::new()),
            Verdict::Wrong(_) => (Status::Wrong, Vec::new()),
            Verdict::Unproven(solved, _) => (Status::Unproven, Vec::from_iter(solved)),
        };
        Ok(Outcome { status, solutions, evidence, ..Outcome::INVALID })
    }

    fn complaint<S>(&self, task: &Task, verdict: &Verdict<S>) -> Option<Diagnostic> {
        Some(match verdict {
            Verdict::Unique(_) | Verdict::Valid(_) => return None,
            Verdict::Multiple { differences, .. } => {
                Diagnostic::error(format!("there is a second solution, which differs at {}", Place::list(differences)))
                    .at(task.span("type"))
                    .hint("add a clue near there; `gridpress draw --solution` shows both solutions")
            }
            Verdict::Impossible(rules) => {
                let rules: Vec<String> = rules.iter().map(Broken::to_string).collect();
                let cause = if rules.is_empty() {
                    String::new()
                } else {
                    format!(", since this cannot all hold: {}", rules.join("; "))
                };
                Diagnostic::error(format!("there is no solution{cause}"))
                    .at(task.span("type"))
                    .hint("check those clues; with the intended `solution` in the file, the message names the rule that it breaks")
            }
            Verdict::Wrong(broken) => Diagnostic::error(format!("the solution breaks a rule: {broken}"))
                .at(&place_in_solution(task, broken).unwrap_or_else(|| task.span("solution").clone()))
                .hint("correct the solution or the clue; for a variant with other rules, set `verify = false`")
                .settled_by([Remedy::remove("Let the solver find the solution", "solution")]),
            Verdict::Unproven(known, cause) => {
                let (limit, more) = match cause {
                    Exhausted::Time => (
                        format!("the limit of {} seconds", self.effort.time.as_secs_f64()),
                        "allow more with --proof-seconds, or ",
                    ),
                    Exhausted::Cancelled => ("the time until it was cancelled".to_owned(), "run it again, or "),
                    Exhausted::Memory => ("the solver's memory limit".to_owned(), ""),
                };
                let verify = if known.is_some() { "\"solution\"" } else { "false" };
                let hint = format!("{more}vouch for it yourself: give its `solution` and `verify = {verify}`");
                let complaint = match (known, &task.solution) {
                    (Some(_), Some(_)) => Diagnostic::error(format!(
                        "the solution keeps the rules, but was not proved the only one within {limit}"
                    )),
                    (Some(_), None) => {
                        Diagnostic::error(format!("a solution was found, but not proved the only one within {limit}"))
                    }
                    (None, Some(_)) => Diagnostic::error(format!("the solution could not be checked within {limit}")),
                    (None, None) => Diagnostic::error(format!("no solution was found within {limit}")),
                };
                let more_time = (*cause == Exhausted::Time).then(|| Remedy::new("Allow more time", Action::MoreTime));
                complaint.at(task.span("type")).hint(hint).settled_by(more_time)
            }
        })
    }

    fn key_of_boards(&self, task: &Task, locked: Option<&Table>, solved: &dyn Solved) -> Result<(Key, String)> {
        let mut keys = Vec::new();
        for (index, (request, (_, solved))) in self.request.boards.iter().zip(solved.boards()).enumerate() {
            let locked = locked.and_then(|locked| locked.get(Marks::BOARDS)?.items().get(index)?.table().ok());
            let key = || Judge { request, ..*self }.key(&task.boards[index], locked, solved.as_ref());
            keys.push(request.has_code.then(key).transpose()?.map(|(key, _)| key));
        }
        let key = self.request.key(Marks::Boards(keys));
        let code = key.code(&solved.readout());
        Ok((key, code))
    }

    fn key(&self, task: &Task, locked: Option<&Table>, solved: &dyn Solved) -> Result<(Key, String)> {
        if !task.boards.is_empty() {
            return self.key_of_boards(task, locked, solved);
        }
        let readout = solved.readout();
        let from_lock = || {
            Marks::read(locked?, self.request.method, readout.size())
                .ok()
                .flatten()
                .filter(|marks| marks.fit(&readout).is_ok())
        };
        let key = match task.marks.clone().or_else(from_lock) {
            Some(marks) => self.request.key(marks),
            None => self.request.key(Marks::Implied).with_picked_marks(&readout),
        };
        key.fit(&readout).map_err(|fault| fault.at(task.span("key")))?;
        // The methods of any other type are known to suit its solutions.
        let shows_anything =
            || task.clues().is_some_and(|clues| clues.diagram(None) != solved.diagram(&KeyRequest::without_marks()));
        if task.kind.takes_pictures() && key.is_blind_to(&readout) && shows_anything() {
            let message = format!("the method `{}` reads nothing of this solution", key.method.name());
            let hint =
                "choose another `key.method`; a `custom` puzzle can have a typed `key.code` in place of its `solution`";
            return Err(Diagnostic::error(message).at(task.span("key")).hint(hint));
        }
        let code = key.code(&readout);
        Ok((key, code))
    }
}

/// The first faulty cell, if the solution is written as a grid.
fn place_in_solution(task: &Task, broken: &Broken) -> Option<Span> {
    if let Some(board) = broken.places.first().and_then(board_at) {
        let (board, rest) = (task.boards.get(board)?, Broken::at(broken.words, broken.places[1..].iter().copied()));
        return place_in_solution(board, &rest).or_else(|| Some(board.span("solution").clone()));
    }
    let grid = GridText::read_sized(task.solution.as_ref()?, task.clues()?.size()).ok()?;
    match broken.places.first()? {
        Place::Cell(cell) => Some(grid.span(*cell)),
        Place::Lane(lane) => Some(grid.span(lane.start)),
        Place::Outside(slot) => Some(grid.span(slot.view().start)),
        Place::Corner(_) | Place::Domino(..) | Place::Item(..) => None,
    }
}
