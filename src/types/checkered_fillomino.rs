use super::fillomino::{Fillomino, Variant};
use super::prelude::*;

register!(Fillomino<Checkered>, "checkered-fillomino", "checkered_fillomino.toml");

struct Checkered;

impl Variant for Checkered {
    type Extra = Grid<Lit>;

    /// The two colours can be swapped, so the first cell is left white.
    fn extra(model: &mut Model, size: Size) -> Grid<Lit> {
        Grid::from_fn(size, |cell| if size.index(cell) == 0 { Lit::FALSE } else { model.lit_at(cell) })
    }

    fn rules(model: &mut Model, numbering: &Numbering, dark: &Grid<Lit>) {
        for (a, b) in dark.size().pairs(Step::STRAIGHT) {
            let differ = model.differ(dark[a], dark[b]);
            model
                .rule("the groups can be coloured in two colours, so that touching groups differ")
                .at_all([a, b])
                .same(differ, !numbering.joined(a, b));
        }
    }

    fn draw_extra(dark: &Shading, canvas: &mut Canvas) {
        canvas.fill_cells(dark.cells(), ink::TINT);
    }
}
