//! The private documents: the answer key and the solutions.

use std::sync::Arc;

use serde::Serialize;

use super::context::Edition;
use super::groups::{Graphic, PuzzleSummary};
use crate::check::{Outcome, Status};
use crate::contest::{Body, Linked, Task, Verification};
use crate::diagnostic::Result;
use crate::figure::Figure;
use crate::typeset::{Assets, Document};

/// A puzzle's solution and code.
pub struct Answer {
    pub code: String,
    proof: Proof,
    figure: Option<Arc<Figure>>,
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
        let figure = outcome.answer().map(|(solved, key)| Arc::new(solved.figure(key)));
        Self { code: outcome.code.clone().unwrap_or_default(), proof, figure, picture }
    }
}

#[derive(Serialize)]
struct View {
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
        let entries = || self.contest.entries.iter().zip(answers);
        let mut puzzles = Vec::new();
        for (entry, answer) in entries() {
            puzzles.push(Puzzle {
                summary: self.summary(entry),
                code: answer.code.clone(),
                accept: entry.key.accept.clone(),
                proved: answer.proof == Proof::Unique,
                proof: self.words.get(&["proofs", answer.proof.name()]).to_owned(),
                solution: self.solved(answer, format!("solution:{}", entry.id()), &mut assets),
            });
        }
        let doubtful: Vec<String> = entries()
            .filter(|(_, answer)| answer.proof != Proof::Unique)
            .map(|(entry, _)| entry.number.to_string())
            .collect();
        let caution = if answers.iter().any(|answer| answer.proof == Proof::Draft) {
            self.words.get(&["proofs", "draft_caution"]).to_owned()
        } else {
            self.words.say(&["proofs", "caution"], &[("numbers", &self.words.list(&doubtful, "and"))])
        };
        let view = View { caution, puzzles };
        Ok(self.render(template, view, &assets, None)?)
    }

    pub(super) fn solved(&self, answer: &Answer, id: String, assets: &mut Assets) -> Graphic {
        match (&answer.figure, &answer.picture) {
            (Some(figure), _) => Graphic::of_figure(figure, id, assets),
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
