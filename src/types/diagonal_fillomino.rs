use super::fillomino::{Fillomino, Variant};
use super::prelude::*;

register!(Fillomino<Diagonal>, "diagonal-fillomino", "diagonal_fillomino.toml");

/// A link stops this far from the middle of a cell, to keep clear of its number.
const CLEARANCE: f32 = 0.4;

struct Diagonal;

impl Variant for Diagonal {
    const STEPS: &[Step] = Step::DIAGONAL;
    const GRID: Stroke = ink::GRID;

    type Extra = ();

    fn extra(_: &mut Model, _: Size) {}

    fn rules(model: &mut Model, numbering: &Numbering, _: &()) {
        model.rule("equal numbers do not share an edge").numbers_differ(numbering, Step::STRAIGHT);
    }

    fn draw_groups(numbers: &Numbers, canvas: &mut Canvas) {
        let linked =
            numbers.size().pairs(Self::STEPS).filter(|&(a, b)| numbers[a].is_some() && numbers[a] == numbers[b]);
        let links = linked.map(|(a, b)| {
            let margin = heading(a.step_to(b)) * CLEARANCE;
            Path::line([centre(a) + margin, centre(b) - margin])
        });
        canvas.stroke(Layer::Solution, links.collect(), ink::LINE);
    }
}
