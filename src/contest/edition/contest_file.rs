//! The contest file. It is given clues, marks and the booklet's examples, and no solution or code.

use std::sync::Arc;

use serde::Serialize;

use super::booklet::{Example, Examples};
use super::context::Edition;
use super::groups::{Graphic, Heading, Purpose, PuzzleSummary};
use super::unsolved::Unsolved;
use super::{enlargements, wording};
use crate::base::diagnostic::{Diagnostic, Diagnostics, Result};
use crate::base::geometry::point;
use crate::contest::file::Entry;
use crate::print::typeset::{Assets, Document, TypesetError};

const LEAST_CELL_MM: f32 = 7.0;

#[derive(Serialize)]
struct ContestFileView {
    cover: bool,
    notice: String,
    puzzles: Vec<PuzzleSummary>,
    groups: Vec<Group>,
}

#[derive(Serialize)]
struct Group {
    #[serde(flatten)]
    heading: Heading,
    example: Option<Example>,
    /// The rules as they read beside the example, which may have other settings.
    rules_beside_example: String,
    puzzles: Vec<Puzzle>,
}

#[derive(Serialize)]
struct Puzzle {
    #[serde(flatten)]
    summary: PuzzleSummary,
    graphic: Graphic,
    enlargements: Vec<Graphic>,
    cell_mm: Option<f32>,
    new_page: bool,
    blanks: String,
}

pub(super) fn figure_id(entry: &Entry) -> String {
    format!("puzzle:{}", entry.id())
}

fn enlargement_id(entry: &Entry, index: usize) -> String {
    format!("{}:{}", figure_id(entry), index + 1)
}

impl Edition<'_> {
    /// `puzzles` has an item for each entry. The warnings are of small cells.
    pub fn contest_file(
        &self,
        puzzles: &[Unsolved],
        examples: &Examples,
        warnings: &mut Diagnostics,
    ) -> Result<Document> {
        if self.contest.kind().playoff().is_some() {
            return self.playoff_sheets(puzzles).inspect(|document| self.warn_of_small_cells(document, warnings));
        }
        let (print, mut assets) = (&self.contest.print, self.assets());
        let mut groups = Vec::new();
        for (mut heading, members) in self.groups(Purpose::ContestFile, &mut assets) {
            // The booklet cannot say this, since it never depends on the clues.
            if members.entries.iter().any(|entry| puzzles[entry.number - 1].has_black_cells)
                && let Some(sentence) = wording::about_black_cells(self.words, members.first())
            {
                heading.answer = format!("{} {sentence}", heading.answer);
            }
            let rules_beside_example = heading.rules.clone();
            let mut group = Group { heading, example: None, rules_beside_example, puzzles: Vec::new() };
            if !print.has_rules {
                group.heading.rules.clear();
                group.rules_beside_example.clear();
            } else if print.layout.may_repeat_examples() {
                group.example = self.example_of(members, examples, &mut assets);
                group.rules_beside_example = self.heading(members, Purpose::BesideExample, &mut assets).rules;
            }
            for entry in members.entries {
                group.puzzles.push(Puzzle {
                    summary: self.summary(entry),
                    graphic: self.unsolved(&puzzles[entry.number - 1], figure_id(entry), &mut assets),
                    enlargements: self.enlargements(entry, &puzzles[entry.number - 1], &mut assets),
                    cell_mm: entry.cell_mm,
                    new_page: entry.new_page,
                    blanks: puzzles[entry.number - 1].blanks(),
                });
            }
            groups.push(group);
        }
        let notice = self.markdown(self.contest.details.notice.as_ref(), &mut assets).unwrap_or_default();
        let view =
            ContestFileView { cover: print.cover, groups, notice, puzzles: self.summaries(Purpose::ContestFile) };
        let pages = print.pages.as_ref().map(|(count, _)| *count);
        let rendered = if self.contest.details.is_on_paper {
            let notice = view.notice;
            self.in_paper_cover(
                ContestFileView { cover: false, notice: String::new(), ..view },
                &notice,
                &assets,
                pages,
            )
        } else {
            self.render("contest.tera", view, &assets, pages)
        };
        let document = match (rendered, &print.pages) {
            (Ok(document), _) => document,
            (Err(error @ TypesetError::PageCount { .. }), Some((_, span))) => {
                return Err(Diagnostic::from(error).at(span));
            }
            (Err(error), _) => return Err(error.into()),
        };
        self.warn_of_small_cells(&document, warnings);
        Ok(document)
    }

    /// The parts of an overlapping board, unless the organiser has fixed its cells or the number of pages.
    fn enlargements(&self, entry: &Entry, puzzle: &Unsolved, assets: &mut Assets) -> Vec<Graphic> {
        let print = &self.contest.print;
        let has_several_grids = entry.kind().is_some_and(|kind| kind.sheet().reach.is_some());
        let is_free = entry.cell_mm.is_none() && print.pages.is_none();
        let Some(figure) = puzzle.figure().filter(|_| has_several_grids && is_free) else { return Vec::new() };
        let upright = print.paper.size();
        let parts = enlargements::of(figure, if print.landscape { point(upright.y, upright.x) } else { upright });
        let graphic = |(index, part)| Graphic::of_figure(&Arc::new(part), enlargement_id(entry, index), assets);
        parts.into_iter().enumerate().map(graphic).collect()
    }

    fn warn_of_small_cells(&self, document: &Document, warnings: &mut Diagnostics) {
        let squeezed = document.warnings();
        for entry in &self.contest.entries {
            let enlarged = Some(enlargement_id(entry, 0)).filter(|id| document.shows(id));
            let id = enlarged.unwrap_or_else(|| figure_id(entry));
            let warning = match (squeezed.iter().find(|warning| warning.figure == id), entry.cell_mm) {
                (Some(found), _) => found.diagnostic.clone(),
                (None, Some(size)) if size < LEAST_CELL_MM => Diagnostic::warning(format!(
                    "cells of {size} mm are under {LEAST_CELL_MM} mm, and hard to write in"
                ))
                .hint("raise `cell_mm`, or leave it out"),
                (None, _) => continue,
            };
            warnings.push(warning.at(&entry.span).in_puzzle(entry.id()));
        }
    }
}
