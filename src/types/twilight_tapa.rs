use super::prelude::*;
use super::tapa::{Tapa, Variant, stretches_around, unshaded_clue};

register!(Tapa<Twilight>, "twilight-tapa", "twilight_tapa.toml");

struct Twilight;

impl Variant for Twilight {
    fn clue(model: &mut Model, shaded: &Grid<Lit>, cell: Cell, numbers: &[u32]) {
        unshaded_clue(model, shaded, cell, numbers);
        let rule = model.rule("a shaded clue lists the unshaded stretches around it").when(shaded[cell]);
        stretches_around(rule, &!shaded, cell, &[numbers.to_vec()]);
    }
}
