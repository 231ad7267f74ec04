//! The contest file. It is given clues and marks, and no solution or code.

use std::sync::Arc;

use serde::Serialize;

use super::Edition;
use super::groups::{Graphic, Head, Listed, Reader};
use crate::contest::{Body, Entry, Linked, Task};
use crate::diagnostic::{Diagnostic, Result};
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
    puzzles: Vec<Listed>,
    groups: Vec<Group>,
}

#[derive(Serialize)]
struct Group {
    #[serde(flatten)]
    head: Head,
    puzzles: Vec<Puzzle>,
}

#[derive(Serialize)]
struct Puzzle {
    #[serde(flatten)]
    listed: Listed,
    graphic: Graphic,
    cell_mm: Option<f32>,
    new_page: bool,
}

fn figure_id(entry: &Entry) -> String {
    format!("puzzle:{}", entry.number)
}

impl Edition<'_> {
    /// `puzzles` has an item for each entry. The warnings are of small cells.
    pub fn contest_file(&self, puzzles: &[Unsolved]) -> Result<(Document, Vec<Diagnostic>)> {
        let (print, mut assets) = (&self.contest.print, self.assets());
        let puzzle = |entry: &Entry, assets: &mut Assets| Puzzle {
            listed: self.listed(entry),
            graphic: self.unsolved(&puzzles[entry.number - 1], figure_id(entry), assets),
            cell_mm: entry.cell_mm,
            new_page: entry.new_page,
        };
        let groups = self.groups(Reader::OfContestFile, &mut assets).into_iter();
        let view = View {
            cover: print.cover,
            groups: groups
                .map(|(head, entries)| Group {
                    head,
                    puzzles: entries.iter().map(|entry| puzzle(entry, &mut assets)).collect(),
                })
                .collect(),
            notice: self.markdown(self.contest.details.notice.as_ref(), &mut assets).unwrap_or_default(),
            puzzles: self.contest.entries.iter().map(|entry| self.listed(entry)).collect(),
        };
        let pages = print.pages.as_ref();
        let document =
            self.set("contest.tera", view, &assets, pages.map(|(count, _)| *count)).map_err(|error| {
                match (error, pages) {
                    (error @ TypesetError::PageCount { .. }, Some((_, span))) => Diagnostic::from(error).at(span),
                    (error, _) => error.into(),
                }
            })?;
        let warnings = self.small_cells(&document);
        Ok((document, warnings))
    }

    fn small_cells(&self, document: &Document) -> Vec<Diagnostic> {
        let squeezed = document.warnings();
        let warning = |entry: &Entry| {
            let id = figure_id(entry);
            let chosen = entry.cell_mm.filter(|&size| size < LEAST_CELL_MM).map(|size| {
                Diagnostic::warning(format!("cells of {size} mm are under {LEAST_CELL_MM} mm, and hard to write in"))
                    .hint("raise `cell_mm`, or leave it out")
            });
            let found = squeezed.iter().find(|warning| warning.figure == id).map(|warning| warning.diagnostic.clone());
            Some(found.or(chosen)?.at(&entry.span).in_puzzle(entry.number))
        };
        self.contest.entries.iter().filter_map(warning).collect()
    }

    pub(super) fn unsolved(&self, puzzle: &Unsolved, id: String, assets: &mut Assets) -> Graphic {
        match puzzle {
            Unsolved::Figure(figure) => Graphic::of_figure(figure, id, assets),
            Unsolved::Picture(file) => self.picture(file, id, assets),
        }
    }
}
