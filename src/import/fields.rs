//! Collects what a URL holds as a puzzle's data.

use super::Size;
use crate::board::{self, Grid, Regions, Setting};
use crate::data::{FieldValue, NO_CLUE, PuzzleData};

pub struct Fields {
    pub size: Size,
    data: PuzzleData,
}

impl Fields {
    pub fn new(size: Size) -> Self {
        Self { size, data: PuzzleData::default() }
    }

    pub fn setting(&mut self, name: &str, setting: Setting) {
        self.data.set(name, FieldValue::Setting(setting));
    }

    /// The clues on one side of the grid, unless there are none.
    pub fn side(&mut self, name: &str, tokens: &[String]) {
        if has_clues(tokens) {
            self.data.set(name, FieldValue::Tokens(tokens.to_vec()));
        }
    }

    pub fn grid(&mut self, name: &str, tokens: &[String], columns: usize) {
        self.data.set(name, FieldValue::Grid(in_rows(tokens, columns)));
    }

    pub fn regions(&mut self, numbers: &[Option<usize>]) {
        self.data.set("regions", FieldValue::Regions(Regions::from_labels(&in_rows(numbers, self.size.columns))));
    }

    /// The `grid` of a type that can do without one.
    pub fn givens(&mut self, tokens: &[String]) {
        if has_clues(tokens) {
            self.grid("grid", tokens, self.size.columns);
        }
    }

    pub fn finish(self) -> PuzzleData {
        if self.data.get("grid").or(self.data.get("regions")).is_some() {
            return self.data;
        }
        let mut data = PuzzleData::default();
        data.set("size", FieldValue::Size(board::Size::new(self.size.rows, self.size.columns)));
        for (name, value) in self.data.iter() {
            data.set(name, value.clone());
        }
        data
    }
}

fn in_rows<T: Clone>(values: &[T], columns: usize) -> Grid<T> {
    let size = board::Size::new(values.len() / columns, columns);
    Grid::from_fn(size, |cell| values[size.index(cell)].clone())
}

fn has_clues(tokens: &[String]) -> bool {
    tokens.iter().any(|token| token != NO_CLUE)
}
