//! Aqre: connected shaded cells, and never four alike in a line.

use super::common::no_stretch;
use super::rooms::Rooms;
use crate::puzzle::types::prelude::*;

register!(Rooms, "aqre", "aqre.toml", read = Rooms::read, rules = rules);
penpa!(clues(region_clue));
puzzlink!(
    Format::new(&["aqre"])
        .then(closed_borders())
        .then(region_clues(hex(numbers(0..).unknown("?"))))
        .variant_flag('b', "each border touches one shaded cell")
);

fn rules(rooms: &Rooms, model: &mut Model, cells: &Shades) {
    rooms.rules(model, cells);
    no_stretch(&mut model.rule("no four cells in a line are all shaded"), &cells.shaded, 4);
    no_stretch(&mut model.rule("no four cells in a line are all unshaded"), &cells.unshaded, 4);
    model.rule("the shaded cells are connected").connected(&cells.shaded);
    // Each row of four open cells has a shaded one.
    let size = rooms.size();
    if size.rows > 1 && size.columns >= 4 && rooms.regions.black_cells().cells().next().is_none() {
        model.shortcut().no_lone_cells(&cells.shaded);
    }
}
