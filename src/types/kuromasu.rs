use super::cave::{Sightlines, Variant};
use super::prelude::*;

register!(Sightlines<Kuromasu>, "kuromasu", "kuromasu.toml");

struct Kuromasu;

impl Variant for Kuromasu {
    const COUNTS_SHADED: bool = true;

    fn shaded_cells(model: &mut Model, shaded: &Grid<Lit>) {
        model.rule("shaded cells do not touch").apart(shaded, Step::STRAIGHT);
    }
}
