use super::fillomino::{Fillomino, Variant};
use super::prelude::*;

register!(Fillomino<Looped>, "loop-fillomino", "loop_fillomino.toml");

/// Broad and pale, so that the numbers on it stay legible.
const BAND: Stroke = Stroke { weight: Weight::Cells(0.26), grey: Grey(0.82), ..ink::LINE };

struct Looped;

impl Variant for Looped {
    type Extra = Lines<Centres>;

    fn extra(model: &mut Model, size: Size) -> Lines<Centres> {
        model.lines(size)
    }

    fn rules(model: &mut Model, numbering: &Numbering, lines: &Lines<Centres>) {
        let mut rule = model.rule("one loop visits every cell, and each group in a single stretch");
        // The loop changes colour on a chessboard with each step, which the solver would take long to notice.
        rule.holds(Lit::from(lines.points().area().is_multiple_of(2)));
        for cell in lines.points().cells() {
            rule.exactly(2, lines.exits(cell));
        }
        rule.loops(lines, 1);
        rule.one_stretch_in_each_group(lines, |a, b| numbering.joined(a, b));
    }

    fn draw_extra(lines: &Links<Centres>, canvas: &mut Canvas) {
        let steps = lines.iter().map(|Link(a, b)| Path::line([centre(a), centre(b)]));
        canvas.stroke(Layer::Fill, steps.collect(), BAND);
    }
}
