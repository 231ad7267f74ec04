//! Futoshiki: a Latin square with the extra rule `greater-than`, drawn as boxes with the signs between them.

use super::latin_square::LatinSquare;
use crate::puzzle::types::prelude::*;

register!(Futoshiki, "futoshiki", "futoshiki.toml");
puzzlink!(Format::new(&["minarism"]).then(square()).then(inequalities("greater")));
penpa!(clues(boxed));

const BOX_SIDE: f32 = 0.7;

struct Futoshiki(LatinSquare);

impl Rules for Futoshiki {
    type Unknown = Filling<u32>;

    fn unknown(&self, model: &mut Model) -> Filling<u32> {
        self.0.unknown(model)
    }

    fn rules(&self, model: &mut Model, cells: &Filling<u32>) {
        self.0.rules(model, cells);
    }
}

impl Puzzle for Futoshiki {
    type Solution = Numbers;

    fn read(fields: &mut Fields) -> Result<Self> {
        LatinSquare::read(fields).map(Self)
    }

    fn size(&self) -> Size {
        self.0.size()
    }

    fn draw(&self, canvas: &mut Canvas) {
        let outline = Stroke { ends: Ends::Square, ..ink::OUTLINE };
        canvas.symbols(Layer::Border, self.size().cells(), Glyph::Rect(BOX_SIDE, BOX_SIDE), outline);
        for (cell, given) in self.0.givens.entries() {
            canvas.text(cell, Label::clue(given).sized(0.5, 0.54));
        }
    }

    fn draw_solution(&self, digits: &Numbers, canvas: &mut Canvas) {
        for (cell, digit) in digits.entries().filter(|&(cell, _)| self.0.givens[cell].is_none()) {
            canvas.text(cell, Label::entry(digit).sized(0.5, 0.54));
        }
    }

    fn readout(&self, digits: &Numbers) -> Readout {
        self.0.readout(digits)
    }
}
