use std::ops::RangeInclusive;

use super::prelude::*;
use super::tapa::{Tapa, Variant, stretches_around};

register!(Tapa<Elimination>, "elimination-tapa", "elimination_tapa.toml");

struct Elimination;

impl Variant for Elimination {
    const NUMBERS_IN_A_CLUE: RangeInclusive<usize> = 2..=5;

    fn clue(model: &mut Model, shaded: &Grid<Lit>, cell: Cell, numbers: &[u32]) {
        model.rule("a clue is not shaded").at(cell).holds(!shaded[cell]);
        let lists: Vec<_> =
            (0..numbers.len()).map(|extra| [&numbers[..extra], &numbers[extra + 1..]].concat()).collect();
        let rule = model.rule("a clue lists the shaded stretches around it, and one number more");
        stretches_around(rule, shaded, cell, &lists);
    }
}
