//! The contest file. It is given clues and marks, and no solution or code.

use std::sync::Arc;

use serde::Serialize;

use super::context::Edition;
use super::groups::{Graphic, Heading, Purpose, PuzzleSummary};
use crate::contest::{Body, Entry, Linked, Task};
use crate::diagnostic::{Diagnostic, Diagnostics, Result};
use crate::figure::Figure;
use crate::key::Key;
use crate::typeset::{Assets, Document, TypesetError};

const LEAST_CELL_MM: f32 = 7.0;

/// A puzzle as the player gets it.
pub enum Unsolved {
    Figure(Arc<Figure>),
    Picture(Linked),
}

impl Unsolved {
    pub fn new(task: &Task, key: Option<&Key>) -> Self {
        match &task.body {
            Body::Grid(clues) => Self::Figure(Arc::new(clues.figure(key))),
            Body::Picture { puzzle, .. } => Self::Picture(puzzle.clone()),
        }
    }
}

#[derive(Serialize)]
struct View {
    cover: bool,
    notice: String,
    puzzles: Vec<PuzzleSummary>,
    groups: Vec<Group>,
}

#[derive(Serialize)]
struct Group {
    #[serde(flatten)]
    heading: Heading,
    puzzles: Vec<Puzzle>,
}

#[derive(Serialize)]
struct Puzzle {
    #[serde(flatten)]
    summary: PuzzleSummary,
    graphic: Graphic,
    cell_mm: Option<f32>,
    new_page: bool,
}

fn figure_id(entry: &Entry) -> String {
    format!("puzzle:{}", entry.id())
}

impl Edition<'_> {
    /// `puzzles` has an item for each entry. The warnings are of small cells.
    pub fn contest_file(&self, puzzles: &[Unsolved], warnings: &mut Diagnostics) -> Result<Document> {
        let (print, mut assets) = (&self.contest.print, self.assets());
        let mut groups = Vec::new();
        for (heading, members) in self.groups(Purpose::ContestFile, &mut assets) {
            let mut group = Group { heading, puzzles: Vec::new() };
            for entry in members.entries {
                group.puzzles.push(Puzzle {
                    summary: self.summary(entry),
                    graphic: self.unsolved(&puzzles[entry.number - 1], figure_id(entry), &mut assets),
                    cell_mm: entry.cell_mm,
                    new_page: entry.new_page,
                });
            }
            groups.push(group);
        }
        let notice = self.markdown(self.contest.details.notice.as_ref(), &mut assets).unwrap_or_default();
        let view = View { cover: print.cover, groups, notice, puzzles: self.summaries(Purpose::ContestFile) };
        let pages = print.pages.as_ref().map(|(count, _)| *count);
        let rendered = if self.contest.details.is_on_paper {
            let notice = view.notice;
            self.in_paper_cover(View { cover: false, notice: String::new(), ..view }, &notice, &assets, pages)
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

    fn warn_of_small_cells(&self, document: &Document, warnings: &mut Diagnostics) {
        let squeezed = document.warnings();
        for entry in &self.contest.entries {
            let id = figure_id(entry);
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

    pub(super) fn unsolved(&self, puzzle: &Unsolved, id: String, assets: &mut Assets) -> Graphic {
        match puzzle {
            Unsolved::Figure(figure) => Graphic::of_figure(figure, id, assets),
            Unsolved::Picture(file) => self.picture(file, id, assets),
        }
    }
}
