//! Rules that several shading types state in the same words.

use crate::puzzle::types::prelude::*;

pub(super) fn unshaded_clues<T>(model: &mut Model, shaded: &Grid<Lit>, clues: &Grid<Option<T>>) {
    for (cell, _) in clues.entries() {
        model.rule("a clue is not shaded").at(cell).holds(!shaded[cell]);
    }
}

/// The shaded cells form one wall.
pub(super) fn wall_rules(model: &mut Model, shaded: &Grid<Lit>) {
    model.rule("the shaded cells fill no 2×2 square").no_squares(shaded);
    model.rule("the shaded cells are connected").connected(shaded);
}

/// The shaded cells stand alone, and cut nothing off.
pub(super) fn pillar_rules(model: &mut Model, shaded: &Grid<Lit>, unshaded: &Grid<Lit>) {
    model.rule("shaded cells do not touch").apart(shaded, Step::STRAIGHT);
    model.rule("the unshaded cells are connected").connected(unshaded);
    // Two cells of any open square stay unshaded.
    if unshaded.size().squares().any(|square| unshaded.lits(square).all(|lit| lit != Lit::FALSE)) {
        model.shortcut().no_lone_cells(unshaded);
    }
}

/// No `length` cells of the set stand side by side in a row or column.
pub(super) fn no_stretch(rule: &mut Rule, set: &Grid<Lit>, length: usize) {
    for lane in set.size().lanes() {
        let line: Vec<Lit> = set.lits(lane.cells()).collect();
        for stretch in line.windows(length) {
            rule.not_all(stretch.iter().copied());
        }
    }
}
