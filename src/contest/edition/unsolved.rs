//! A puzzle as the player gets it: its clues and marks, and no solution or code.

use std::sync::Arc;

use super::context::Edition;
use super::groups::Graphic;
use crate::contest::check::Outcome;
use crate::contest::file::{Body, Linked, Task};
use crate::print::typeset::Assets;
use crate::puzzle::figure::Figure;
use crate::puzzle::key::{CodeShape, Key};
use crate::puzzle::types::Solved;

/// More would crowd the grid off its page.
const MOST_BOXES: usize = 60;
const MOST_PARTS: usize = 12;

pub struct Unsolved {
    body: UnsolvedBody,
    /// None without a derived code.
    code_shape: Option<CodeShape>,
    pub(super) has_black_cells: bool,
}

enum UnsolvedBody {
    Figure(Arc<Figure>),
    Picture(Linked),
}

impl Unsolved {
    /// Nothing is told of its code.
    pub fn with_marks(task: &Task, key: Option<&Key>) -> Self {
        let body = match &task.body {
            Body::Grid(clues) => UnsolvedBody::Figure(Arc::new(clues.figure(key))),
            Body::Picture { puzzle, .. } => UnsolvedBody::Picture(puzzle.clone()),
        };
        Self { body, code_shape: None, has_black_cells: false }
    }

    pub fn new(task: &Task, outcome: &Outcome) -> Self {
        // A custom puzzle's cells may hold tokens of any length.
        let shape = |((solved, key), code): ((&dyn Solved, &Key), &str)| match task.boards.is_empty() {
            true => key.shape(code, !task.kind.takes_pictures()),
            false => key.shape_of_boards(&solved.readout()),
        };
        let code_shape = outcome.answer().zip(outcome.code.as_deref()).map(shape);
        let has_black_cells = outcome.answer().is_some_and(|(solved, _)| solved.readout().has_black_cells());
        Self { code_shape, has_black_cells, ..Self::with_marks(task, outcome.key.as_ref()) }
    }

    pub(super) fn figure(&self) -> Option<&Figure> {
        if let UnsolvedBody::Figure(figure) = &self.body { Some(figure) } else { None }
    }

    /// For the attribute `parts` of `<blanks>`.
    pub(super) fn blanks(&self) -> String {
        let Some(CodeShape(parts)) = &self.code_shape else { return "?".to_owned() };
        let part = |length: &Option<usize>| length.filter(|length| (1..=MOST_BOXES).contains(length));
        let words: Vec<String> =
            parts.iter().map(|length| part(length).map_or("?".to_owned(), |length| length.to_string())).collect();
        if words.len() > MOST_PARTS { "?".to_owned() } else { words.join(" ") }
    }
}

impl Edition<'_> {
    pub(super) fn unsolved(&self, puzzle: &Unsolved, id: String, assets: &mut Assets) -> Graphic {
        match &puzzle.body {
            UnsolvedBody::Figure(figure) => Graphic::of_figure(figure, id, assets),
            UnsolvedBody::Picture(file) => self.picture(file, id, assets),
        }
    }
}
