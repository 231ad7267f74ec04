use super::prelude::*;
use super::tapa::{Tapa, Variant, unshaded_clue};

register!(Tapa<Cave>, "tapa-cave", "tapa_cave.toml");

struct Cave;

impl Variant for Cave {
    fn clue(model: &mut Model, shaded: &Grid<Lit>, cell: Cell, numbers: &[u32]) {
        unshaded_clue(model, shaded, cell, numbers);
        if let [count] = *numbers {
            let words = "a shaded clue counts the shaded cells that it sees";
            model.rule(words).at(cell).when(shaded[cell]).sees(shaded, cell, count);
        } else {
            model.rule("a clue of several numbers is not shaded").at(cell).holds(!shaded[cell]);
        }
    }

    fn further_rules(model: &mut Model, shaded: &Grid<Lit>) {
        model.rule("every group of unshaded cells reaches the edge").reaches_edge(&!shaded);
        model.shortcut().no_chessboard(shaded);
    }
}
