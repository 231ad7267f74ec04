//! Answer codes. One [`Key`] gives the code and the marks on the grid, and its method the wording.

mod boards;
mod compare;
mod draw;
mod marks;
mod meshes;
mod method;
mod pick;
mod reading;
mod readout;
mod shape;
mod weakness;

pub use compare::{essence, same_code};
pub use marks::Marks;
pub use method::Method;
pub use readout::{Order, Readout, Variety};
pub use shape::CodeShape;

use crate::base::diagnostic::{Diagnostic, Result};
use crate::puzzle::board::{Cell, Lane};

#[derive(Clone, Debug, PartialEq)]
pub struct Key {
    pub method: Method,
    /// Stands for a cell without content.
    pub blank: String,
    /// Stands for a counted cell, where cells hold no values.
    pub filled: String,
    /// Whether a number gives all its digits, and not just the last.
    pub is_whole: bool,
    pub marks: Marks,
}

impl Key {
    pub const USUAL_FILLED: &str = "X";

    /// With the usual characters, and its marks still to be picked.
    pub fn usual(method: Method, blank: &str) -> Self {
        let (blank, filled) = (blank.to_owned(), Self::USUAL_FILLED.to_owned());
        Self { method, blank, filled, is_whole: false, marks: Marks::Implied }
    }

    pub fn code(&self, readout: &Readout) -> String {
        if let Some(code) = &readout.typed_code {
            return code.clone();
        }
        let rows = readout.size().each_row();
        let code: String = match (&self.marks, self.method) {
            (Marks::Lines(lanes), _) => {
                lanes.iter().map(|&lane| self.read_lane(readout, lane)).collect::<Vec<_>>().join(",")
            }
            (Marks::Boards(_), _) => self.codes_of_boards(readout).join(","),
            (Marks::Dots(dots), _) => dots.iter().map(|&dot| self.spell(readout, dot)).collect(),
            (Marks::Labels(labels), _) => readout.labels_in_order(labels),
            (Marks::Implied, Method::Order) => readout.labels_in_order(&[]),
            (Marks::Implied, _) => rows.map(|row| self.read_lane(readout, row)).collect(),
        };
        code.to_uppercase()
    }

    /// What stands for a cell in a code.
    fn spell(&self, readout: &Readout, cell: Cell) -> String {
        if self.method == Method::Sizes {
            return self.digits(readout.area(cell));
        }
        let content = if self.is_whole { readout.whole_content(cell) } else { readout.content(cell) };
        match content {
            Some(content) => content.to_owned(),
            None if !readout.has_values() && readout.is_counted(cell) => self.filled.clone(),
            None => self.blank.clone(),
        }
    }

    fn digits(&self, number: usize) -> String {
        if self.is_whole { number } else { number % 10 }.to_string()
    }

    /// Refuses a key whose marks have nothing to read in this solution, or that reads all cells alike.
    pub fn fit(&self, readout: &Readout) -> Result<()> {
        let spells_counted_cells =
            self.method == Method::Contents && !readout.has_values() && readout.typed_code.is_none();
        if spells_counted_cells && self.filled == self.blank {
            return Err(Diagnostic::error(format!("`filled` and `blank` are both `{}`", self.blank))
                .hint("give `key.filled` or `key.blank` another character"));
        }
        if let (Marks::Dots(dots), Method::Sizes) = (&self.marks, self.method)
            && let Some(dot) = dots.iter().find(|&&dot| readout.is_black(dot))
        {
            return Err(Diagnostic::error(format!("the dot at {dot} is on a black cell, which is in no area"))
                .hint("move the mark, or leave the marks out to have them picked"));
        }
        self.marks.fit(readout)
    }

    /// Whether its method reads the whole solved board as it reads the empty one, wherever the marks are.
    pub fn is_blind_to(&self, readout: &Readout) -> bool {
        let unsolved = readout.unsolved();
        let reads_alike = |lane| self.read_lane(readout, lane) == self.read_lane(&unsolved, lane);
        readout.typed_code.is_none() && self.method != Method::Order && readout.lanes().into_iter().all(reads_alike)
    }

    fn read_lane(&self, readout: &Readout, lane: Lane) -> String {
        let numbers = match self.method {
            Method::Runs => readout.runs(lane),
            Method::Blocks => readout.block_lengths(lane),
            Method::Segments => readout.segment_lengths(lane),
            Method::Longest => Vec::from_iter(readout.longest(lane)),
            Method::Count | Method::MarkedCount => {
                vec![readout.along(lane).filter(|&cell| readout.is_counted(cell)).count()]
            }
            Method::First => {
                Vec::from_iter(lane.cells().position(|cell| readout.is_counted(cell)).map(|column| column + 1))
            }
            Method::Regions => vec![readout.areas_met(lane)],
            Method::Contents | Method::Dots | Method::Sizes | Method::Order => {
                return readout.entered(lane).map(|cell| self.spell(readout, cell)).collect();
            }
        };
        if numbers.is_empty() { "0".to_owned() } else { numbers.iter().map(|&number| self.digits(number)).collect() }
    }

    /// The codes of players who read, for one marked row or column, the one beside it.
    pub fn neighbouring_codes(&self, readout: &Readout) -> Vec<String> {
        let Marks::Lines(lanes) = &self.marks else { return self.neighbouring_codes_of_boards(readout) };
        let shifted = |lane: &Lane, by: i32| {
            let start =
                lane.start + crate::puzzle::board::Step::new(by * lane.step.right.abs(), by * lane.step.down.abs());
            if lane.is_diagonal() || !readout.size().contains(start) {
                *lane
            } else {
                Lane::new(readout.size(), start, lane.step)
            }
        };
        let mut misreadings = Vec::new();
        for by in [-1, 1] {
            // One line slips, or all of them do.
            for slipped in (0..lanes.len()).map(Some).chain([None]) {
                let read = lanes.iter().enumerate().map(|(index, lane)| {
                    if slipped.is_none_or(|one| one == index) { shifted(lane, by) } else { *lane }
                });
                misreadings.push(Key { marks: Marks::Lines(read.collect()), ..self.clone() }.code(readout));
            }
        }
        let right = self.code(readout);
        misreadings.retain(|code| *code != right);
        misreadings
    }
}
