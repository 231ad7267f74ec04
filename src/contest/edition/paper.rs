//! A contest on paper: the cover of the players' booklet, and the markers' solutions.

use std::collections::BTreeMap;

use serde::Serialize;

use super::context::Edition;
use super::groups::{Graphic, Purpose, PuzzleSummary};
use super::scorers::Answer;
use crate::base::diagnostic::Result;
use crate::contest::file::RoundKind;
use crate::contest::points::Points;
use crate::print::typeset::{Assets, Document, TypesetError, typeset, typeset_in_cover};

#[derive(Serialize)]
struct CoverView<'a> {
    terms: BTreeMap<String, String>,
    notice: &'a str,
    /// The rules of the bonus; empty if there is none.
    bonus: String,
    has_time_bonus: bool,
    has_place_bonus: bool,
    /// The word for a team in a team round, and else empty.
    team: &'a str,
    puzzles: Vec<PuzzleSummary>,
}

#[derive(Serialize)]
struct MarkingView {
    terms: BTreeMap<String, String>,
    /// Says which solutions are not proved the only ones; empty if all are.
    caution: String,
    bonus: String,
    puzzles: Vec<MarkedPuzzle>,
}

#[derive(Serialize)]
struct MarkedPuzzle {
    #[serde(flatten)]
    summary: PuzzleSummary,
    proved: bool,
    proof: String,
    solution: Graphic,
    /// Markdown.
    parts: Vec<String>,
}

impl Edition<'_> {
    /// The cover has templates of its own, so that it goes round the puzzle pages of any layout.
    pub(super) fn in_paper_cover(
        &self,
        body: impl Serialize,
        notice: &str,
        assets: &Assets,
        pages: Option<usize>,
    ) -> Result<Document, TypesetError> {
        let scoring = &self.contest.scoring;
        let view = CoverView {
            terms: self.words.table("paper"),
            notice,
            bonus: self.bonus_rules(),
            has_time_bonus: scoring.bonus_per_minute > Points::ZERO,
            has_place_bonus: !scoring.place_bonus.is_empty(),
            team: if self.contest.kind() == RoundKind::Team { self.words.get(&["standings", "team"]) } else { "" },
            puzzles: self.summaries(Purpose::ContestFile),
        };
        let outer_page = |template| {
            self.fill(template, self.facts(), &view, |markup| {
                typeset(&markup, assets, &self.options(None))?;
                Ok(markup)
            })
        };
        let (cover, blank) = (outer_page("paper-cover.tera")?, outer_page("blank.tera")?);
        self.fill("contest.tera", self.facts(), body, |body| {
            typeset_in_cover(&cover, &body, &blank, assets, &self.options(pages))
        })
    }

    /// `answers` has an item for each entry.
    pub fn marking(&self, answers: &[Answer]) -> Result<Document> {
        let mut assets = self.assets();
        let mut puzzles = Vec::new();
        for (entry, answer) in self.contest.entries.iter().zip(answers) {
            puzzles.push(MarkedPuzzle {
                summary: self.summary(entry),
                proved: answer.is_proved(),
                proof: self.proof(answer),
                solution: self.solved(&answer.in_bold(), format!("solution:{}", entry.id()), &mut assets),
                parts: self.parts(entry, &mut assets),
            });
        }
        let mut terms = self.words.table("paper");
        if self.contest.kind().playoff().is_some() {
            terms.insert("how_to_mark".to_owned(), self.words.get(&["playoff", "how_to_mark"]).to_owned());
        }
        let view = MarkingView {
            terms,
            caution: self.caution(answers, "caution_on_paper", "draft_caution_on_paper"),
            bonus: self.bonus_rules(),
            puzzles,
        };
        Ok(self.render("marking.tera", view, &assets, None)?)
    }
}
