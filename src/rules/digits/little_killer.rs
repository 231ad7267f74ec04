//! Little Killer: a number with an arrow outside the grid is the sum of a diagonal.

use std::collections::BTreeSet;

use super::common::*;
use crate::rules::prelude::*;

register!(LittleKiller, "little-killer", "little_killer.toml", |fields, host| {
    fields.cell_lists("little_killers", host.size, |list| read_clue(list, host.size)).map(LittleKiller)
});

/// Each diagonal, as seen from its arrow, with its sum.
struct LittleKiller(Vec<(Lane, u32)>);

impl ExtraRule for LittleKiller {
    type Subject = Filling<u32>;
    type Witness = ();

    fn rules(&self, model: &mut Model, cells: &Filling<u32>, _: &()) {
        for &(diagonal, total) in &self.0 {
            named_cells_have_digits(model, cells, diagonal.cells());
            let sum = sum_of(model, cells, diagonal.cells());
            let mut rule = model.rule("a number with an arrow is the sum of its diagonal").at(diagonal);
            rule.holds(sum.is(total.into()));
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let reach_of_others = Side::ALL.iter().map(|&side| canvas.reach(side)).fold(0.0, f32::max);
        let mut slots = BTreeSet::new();
        for &(diagonal, total) in &self.0 {
            let step = point(diagonal.step.right as f32, diagonal.step.down as f32);
            let entry = centre(diagonal.start) - step * 0.5;
            // Two diagonals start from each place beside the grid, and the second number stands behind the first.
            let is_second = !slots.insert(diagonal.start + -diagonal.step);
            let out = 0.66 + reach_of_others + if is_second { 0.62 } else { 0.0 };
            let tip = entry - step * 0.08;
            let [left, right] = [-30.0, 30.0].map(|degrees| tip - step.unit().turned(degrees) * 0.16);
            let arrow = [Path::line([entry - step * (out - 0.28), tip]), Path::line([left, tip, right])];
            canvas.stroke(Layer::Clue, Path::from_iter(arrow), ink::OUTLINE);
            canvas.label(Label::clue(total, entry - step * out).scaled(0.8));
        }
    }
}

fn read_clue(list: &CellList, size: Size) -> Result<(Lane, u32), &'static str> {
    const EXPECTED: &str = "a whole diagonal from edge to edge, and its sum, such as \"r1c3-r3c1: 17\"";
    let first = list.cells[0];
    let from_outside = Step::DIAGONAL.iter().filter(|&&step| !size.contains(first + -step));
    let mut diagonals = from_outside.map(|&step| Lane::new(size, first, step));
    let diagonal = diagonals.find(|diagonal| diagonal.cells().eq(list.cells.iter().copied()));
    diagonal.zip(list.value.as_deref().and_then(syntax::parse_number)).ok_or(EXPECTED)
}
