//! Latin Square: each number once in every row and column.

use crate::puzzle::types::prelude::*;

register!(LatinSquare, "latin-square", "latin_square.toml");

pub struct LatinSquare {
    pub givens: Numbers,
}

impl LatinSquare {
    pub fn digits(&self) -> impl Iterator<Item = u32> + Clone {
        1..=self.size().rows as u32
    }
}

impl Rules for LatinSquare {
    type Unknown = Filling<u32>;

    fn unknown(&self, model: &mut Model) -> Filling<u32> {
        model.fill(self.size(), self.digits())
    }

    fn rules(&self, model: &mut Model, cells: &Filling<u32>) {
        model.givens(cells, &self.givens);
        model.latin(cells, self.digits());
    }
}

impl Puzzle for LatinSquare {
    type Solution = Numbers;

    fn read(fields: &mut Fields) -> Result<Self> {
        Ok(Self { givens: fields.grid(fields.square_size()?, syntax::number())? })
    }

    fn size(&self) -> Size {
        self.givens.size()
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.grid(ink::GRID);
        canvas.clues(&self.givens);
    }

    fn readout(&self, digits: &Numbers) -> Readout {
        Readout::of_values(digits).given(self.givens.filled())
    }
}
