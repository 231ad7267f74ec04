//! Skyscrapers: a Latin square of heights, with clues that count what they see.

use crate::types::prelude::*;

register!(Skyscrapers, "skyscrapers", "skyscrapers.toml");
puzzlink!(
    Format::new(&["skyscrapers", "skyscraper", "building"])
        .then(square())
        .then(depending(|link| outside(Side::ALL, hex(numbers(1..=link.side())))))
        .then_optional(depending(|link| cells(hex(numbers(1..=link.side())))))
);

struct Skyscrapers {
    givens: Numbers,
    clues: Outside<u32>,
}

impl Skyscrapers {
    fn heights(&self) -> impl Iterator<Item = u32> + Clone {
        1..=self.size().rows as u32
    }
}

impl Rules for Skyscrapers {
    type Unknown = Filling<u32>;

    fn unknown(&self, model: &mut Model) -> Self::Unknown {
        model.fill(self.size(), self.heights())
    }

    fn rules(&self, model: &mut Model, cells: &Self::Unknown) {
        model.givens(cells, &self.givens);
        model.latin(cells, self.heights());
        for &(slot, clue) in &self.clues {
            let (line, is_tallest) = (cells.at(slot.view().cells()), |height| height as usize == self.size().rows);
            model.rule("a clue counts the buildings seen from it").at(slot).skyline(line, clue, is_tallest);
        }
    }
}

impl Puzzle for Skyscrapers {
    type Solution = Numbers;

    fn read(fields: &mut Fields) -> Result<Self> {
        let size = fields.square_size()?;
        Ok(Self {
            givens: fields.grid(size, syntax::number())?,
            clues: fields.outside(size, Side::ALL, syntax::number())?,
        })
    }

    fn size(&self) -> Size {
        self.givens.size()
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.grid(ink::GRID);
        canvas.clues(&self.givens);
        canvas.outside(&self.clues);
    }

    fn draw_solution(&self, heights: &Numbers, canvas: &mut Canvas) {
        canvas.entries(heights);
    }

    fn readout(&self, heights: &Numbers) -> Readout {
        Readout::of_values(heights).given(self.givens.filled())
    }
}
