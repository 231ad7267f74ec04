//! Kropki: dots mark all touching digits that differ by 1, or of which one is twice the other.

use super::pairs::{BLACK_DOT, MarkedPairs, WHITE_DOT};
use super::prelude::*;

register!(Kropki, "kropki", "kropki.toml");

struct Kropki(MarkedPairs);

impl ExtraRule for Kropki {
    type Subject = Filling<u32>;
    type Witness = ();

    fn read(fields: &mut Fields, size: Size) -> Result<Self> {
        MarkedPairs::read(fields, size, &[&WHITE_DOT, &BLACK_DOT]).map(Self)
    }

    fn rules(&self, model: &mut Model, cells: &Filling<u32>, _: &()) {
        self.0.marks_hold(model, cells);
        self.0.all_are_given(
            model,
            cells,
            "touching digits without a dot are neither consecutive nor one twice the other",
        );
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.0.draw(canvas);
    }
}
