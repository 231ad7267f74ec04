//! The private documents: the answer key and the solutions.

use std::sync::Arc;

use serde::Serialize;

use super::bold::emphasise_solution;
use super::context::Edition;
use super::groups::{Graphic, PuzzleSummary};
use crate::base::diagnostic::Result;
use crate::contest::check::{Outcome, Status};
use crate::contest::file::{Body, Linked, Task, Verification};
use crate::print::typeset::{Assets, Document};
use crate::puzzle::figure::Diagram;
use crate::puzzle::key::Key;

/// A puzzle's solution and code.
pub struct Answer {
    pub code: String,
    proof: Proof,
    figure: Option<Diagram>,
    picture: Option<Linked>,
}

/// How far a code can be trusted. Its name is that of its phrase in `[proofs]`.
#[derive(Clone, Copy, PartialEq)]
enum Proof {
    Unique,
    Draft,
    Unproven,
    Variant,
    Solution,
    Custom,
}

impl Answer {
    /// Its figure shows where the code comes from.
    pub fn of_example(task: &Task, outcome: &Outcome) -> Self {
        let mut answer = Self::new(task, outcome, false);
        if let Some((solved, key)) = outcome.answer().filter(|_| outcome.code.is_some()) {
            answer.figure = answer.figure.map(|figure| key.with_reading(figure, &solved.readout()));
        }
        answer
    }

    pub fn new(task: &Task, outcome: &Outcome, is_draft: bool) -> Self {
        let proof = match outcome.status {
            Status::Unique => Proof::Unique,
            Status::Unchecked if task.kind.takes_pictures() => Proof::Custom,
            Status::Unchecked if task.verification == Verification::Solution => Proof::Solution,
            Status::Unchecked => Proof::Variant,
            _ if is_draft => Proof::Draft,
            _ => Proof::Unproven,
        };
        let picture = match &task.body {
            Body::Picture { solution, .. } => solution.clone(),
            Body::Grid(_) => None,
        };
        let figure = outcome.answer().map(|(solved, key)| solved.diagram(key));
        Self { code: outcome.code.clone().unwrap_or_default(), proof, figure, picture }
    }

    /// With the marks of another key than the one that reads its code.
    pub fn with_key(task: &Task, outcome: &Outcome, key: &Key) -> Self {
        let figure = outcome.answer().map(|(solved, _)| solved.diagram(key));
        Self { figure, ..Self::new(task, outcome, false) }
    }

    pub(super) fn is_proved(&self) -> bool {
        self.proof == Proof::Unique
    }

    pub(super) fn in_bold(&self) -> Self {
        let figure = self.figure.as_ref().map(emphasise_solution);
        Self { code: self.code.clone(), proof: self.proof, figure, picture: self.picture.clone() }
    }

    pub fn has_solution(&self) -> bool {
        self.figure.is_some() || self.picture.is_some()
    }
}

#[derive(Serialize)]
struct KeyView {
    /// Says which codes are not proved; empty if all are.
    caution: String,
    puzzles: Vec<Puzzle>,
}

#[derive(Serialize)]
struct Puzzle {
    #[serde(flatten)]
    summary: PuzzleSummary,
    code: String,
    accept: Vec<String>,
    proved: bool,
    proof: String,
    solution: Graphic,
}

impl Edition<'_> {
    /// `answers` has an item for each entry.
    pub fn answer_key(&self, answers: &[Answer]) -> Result<Document> {
        self.for_scorers("answer-key.tera", answers)
    }

    pub fn solutions(&self, answers: &[Answer]) -> Result<Document> {
        self.for_scorers("solutions.tera", answers)
    }

    fn for_scorers(&self, template: &str, answers: &[Answer]) -> Result<Document> {
        let mut assets = self.assets();
        let mut puzzles = Vec::new();
        for (entry, answer) in self.contest.entries.iter().zip(answers) {
            puzzles.push(Puzzle {
                summary: self.summary(entry),
                code: answer.code.clone(),
                accept: entry.key.accept.clone(),
                proved: answer.is_proved(),
                proof: self.proof(answer),
                solution: self.solved(answer, format!("solution:{}", entry.id()), &mut assets),
            });
        }
        let view = KeyView { caution: self.caution(answers, "caution", "draft_caution"), puzzles };
        Ok(self.render(template, view, &assets, None)?)
    }

    pub(super) fn proof(&self, answer: &Answer) -> String {
        self.words.get(&["proofs", answer.proof.name()]).to_owned()
    }

    /// One of two phrases in `[proofs]`; empty if all is proved, or nothing is left to mark.
    pub(super) fn caution(&self, answers: &[Answer], phrase: &str, of_draft: &str) -> String {
        if self.contest.is_in_archive {
            return String::new();
        }
        if answers.iter().any(|answer| answer.proof == Proof::Draft) {
            return self.words.get(&["proofs", of_draft]).to_owned();
        }
        let doubtful = self.contest.entries.iter().zip(answers).filter(|(_, answer)| !answer.is_proved());
        let numbers: Vec<String> = doubtful.map(|(entry, _)| entry.number.to_string()).collect();
        self.words.say(&["proofs", phrase], &[("numbers", &self.words.list(&numbers, "and"))])
    }

    pub(super) fn solved(&self, answer: &Answer, id: String, assets: &mut Assets) -> Graphic {
        match (&answer.figure, &answer.picture) {
            (Some(figure), _) => Graphic::of_figure(&Arc::new(figure.paint()), id, assets),
            (None, Some(file)) => self.picture(file, id, assets),
            (None, None) => Graphic::default(),
        }
    }
}

impl Proof {
    fn name(self) -> &'static str {
        match self {
            Proof::Unique => "unique",
            Proof::Draft => "draft",
            Proof::Unproven => "unproven",
            Proof::Variant => "variant",
            Proof::Solution => "solution",
            Proof::Custom => "custom",
        }
    }
}
