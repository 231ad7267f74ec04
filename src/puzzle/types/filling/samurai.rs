//! Samurai: a Sudoku that shares each of its corner boxes with another.

use super::overlapping_sudoku::Overlapping;
use crate::puzzle::types::prelude::*;

register!(Overlapping, "samurai", "samurai.toml", read = read, rules = Overlapping::rules);

const HINT: &str = "a Samurai of 9×9 grids has 21×21 cells; `overlapping-sudoku` takes any other shape";

fn read(fields: &mut Fields) -> Result<Overlapping> {
    let size = fields.size()?;
    let Some(grids) = (1..size.rows).find_map(|side| five_grids(side, size)) else {
        return Err(fields.error("grid", format!("no Samurai has {size} cells")).hint(HINT));
    };
    Overlapping::on(grids, size, fields, HINT)
}

/// None unless grids of this side make a board of this size.
fn five_grids(side: usize, size: Size) -> Option<Squares> {
    let boxes = Regions::usual_boxes(Size::new(side, side))?;
    let middle = *boxes.iter().last()?.first()?;
    let (bottom, right) = (2 * middle.row, 2 * middle.column);
    let corners = vec![Cell::new(0, 0), Cell::new(0, right), middle, Cell::new(bottom, 0), Cell::new(bottom, right)];
    (size == Size::new(bottom as usize + side, right as usize + side)).then_some(Squares { side, corners })
}
