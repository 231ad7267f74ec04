//! Skyscrapers and Easy as ABC: each value once in every line of the board, with clues that look along them.

use std::sync::Arc;

use super::{OnMesh, fill, on_mesh};
use crate::puzzle::types::prelude::*;

fn once_in_each_line<T: Copy + PartialEq>(
    model: &mut Model,
    mesh: &Mesh,
    cells: &Filling<T>,
    values: impl Iterator<Item = T> + Clone,
) {
    let gaps = cells.holding(None);
    for lane in mesh.all_lanes() {
        let line = mesh.along(lane);
        let spare = line.len().checked_sub(values.clone().count());
        // The solver would try every way of crowding too many values into a line.
        model.rule("a line has room for all the values").at(lane).holds(Lit::from(spare.is_some()));
        model.rule("each line has each value once").at(lane).each_once(cells, line.iter().copied(), values.clone());
        model.shortcut().exactly(spare.unwrap_or(0), gaps.lits(line));
    }
}

pub struct Skyscrapers {
    mesh: Arc<Mesh>,
    givens: Givens,
    clues: Outside<Count>,
    heights: Range<u32>,
}

impl OnMesh for Skyscrapers {
    fn read_on(mesh: Arc<Mesh>, fields: &mut Fields) -> Result<Self> {
        fields.expect_whole_lines(&mesh)?;
        let side = mesh.size().rows.min(mesh.size().columns) as u32;
        let usual = (!mesh.geometry.is_staggered()).then(|| Range::new(1, side));
        Ok(Self {
            givens: fields.clues_on("grid", &mesh, syntax::number().or_blank("x"))?,
            clues: fields.outside_of(&mesh, fields.numerals.any())?,
            heights: fields.digits(usual)?,
            mesh,
        })
    }
}

impl Rules for Skyscrapers {
    type Unknown = Filling<u32>;

    fn unknown(&self, model: &mut Model) -> Filling<u32> {
        fill(model, &self.mesh.board, self.heights.iter(), true)
    }

    fn rules(&self, model: &mut Model, cells: &Filling<u32>) {
        model.givens(cells, &self.givens);
        once_in_each_line(model, &self.mesh, cells, self.heights.iter());
        for &(slot, clue) in &self.clues {
            let (line, is_tallest) = (self.mesh.along(slot.lane), |height| height == self.heights.last);
            let number = model.number(slot, clue, line.len());
            let mut rule = model.rule("a clue counts the buildings seen from it").at(slot);
            rule.for_each_value(&number, |rule, seen| rule.skyline(cells.at(line.clone()), seen, is_tallest));
        }
    }
}

impl Puzzle for Skyscrapers {
    type Solution = Numbers;
    on_mesh!(mesh);

    fn draw(&self, canvas: &mut Canvas) {
        canvas.mesh_grid(&self.mesh, ink::GRID);
        canvas.numbers_or_crosses(&self.givens);
        canvas.mesh_outside(&self.mesh, &self.clues);
    }

    fn readout(&self, heights: &Numbers) -> Readout {
        Readout::of_values(heights).given(self.givens.filled())
    }

    fn legend(&self) -> Legend {
        Legend::caption(self.heights)
    }
}

pub struct EasyAsAbc {
    mesh: Arc<Mesh>,
    givens: Grid<Option<Letter>>,
    clues: Outside<Letter>,
    letters: Range<Letter>,
}

impl OnMesh for EasyAsAbc {
    fn read_on(mesh: Arc<Mesh>, fields: &mut Fields) -> Result<Self> {
        fields.expect_whole_lines(&mesh)?;
        Ok(Self {
            givens: fields.clues_on("grid", &mesh, syntax::letter())?,
            clues: fields.outside_of(&mesh, syntax::letter())?,
            letters: fields.letters_as_digits(None)?,
            mesh,
        })
    }
}

impl Rules for EasyAsAbc {
    type Unknown = Filling<Letter>;

    fn unknown(&self, model: &mut Model) -> Filling<Letter> {
        fill(model, &self.mesh.board, self.letters.iter(), true)
    }

    fn subjects(&self, cells: &Filling<Letter>) -> Subjects {
        cells.map(Choice::as_digit).subjects()
    }

    fn rules(&self, model: &mut Model, cells: &Filling<Letter>) {
        model.givens(cells, &self.givens);
        once_in_each_line(model, &self.mesh, cells, self.letters.iter());
        for &(slot, letter) in &self.clues {
            let line = cells.at(self.mesh.along(slot.lane));
            model.rule("a letter outside is the first one seen from there").at(slot).starts_with(line, letter);
        }
    }
}

impl Puzzle for EasyAsAbc {
    type Solution = Grid<Option<Letter>>;
    on_mesh!(mesh);

    fn draw(&self, canvas: &mut Canvas) {
        canvas.mesh_grid(&self.mesh, ink::GRID);
        canvas.clues(&self.givens);
        canvas.mesh_outside(&self.mesh, &self.clues);
    }

    fn readout(&self, letters: &Grid<Option<Letter>>) -> Readout {
        Readout::of_values(letters).given(self.givens.filled())
    }

    fn legend(&self) -> Legend {
        Legend::caption(self.letters)
    }
}
