//! Diagonals: no digit repeats on a long diagonal.

use super::common::*;
use crate::puzzle::rules::prelude::*;

register!(Diagonals, "diagonals", "diagonals.toml", |fields, host| Diagonals::of(fields, host, &[Step::SE, Step::NE]));
register!(Diagonals, "diagonal-down", "diagonal_down.toml", |fields, host| Diagonals::of(fields, host, &[Step::SE]));
register!(Diagonals, "diagonal-up", "diagonal_up.toml", |fields, host| Diagonals::of(fields, host, &[Step::NE]));

const LINE: Stroke = Stroke { weight: Weight::Points(0.7), colour: Grey(0.5), ..ink::GRID };

/// Each with its direction.
struct Diagonals(Vec<(Step, Vec<Cell>)>);

impl Diagonals {
    fn of(fields: &Fields, Host { size, .. }: Host, steps: &[Step]) -> Result<Self> {
        let Some(grids) = fields.square_grids(size) else {
            let fault = fields.error("with", format!("a {size} board has no long diagonals"));
            return Err(fault.hint("`extra-regions` takes any cells in which no digit may repeat"));
        };
        let start = |step: Step| Cell::new(if step == Step::SE { 0 } else { grids.side as i32 - 1 }, 0);
        let mut diagonals = Vec::new();
        for &step in steps {
            diagonals.extend(grids.in_each(Lane::new(grids.size(), start(step), step)).map(|cells| (step, cells)));
        }
        Ok(Self(diagonals))
    }
}

impl ExtraRule for Diagonals {
    type Subject = Filling<u32>;
    type Witness = ();

    fn rules(&self, model: &mut Model, cells: &Filling<u32>, _: &()) {
        for (_, diagonal) in &self.0 {
            no_repeats(model, "no digit repeats on a marked diagonal", cells, diagonal);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        for &(step, ref diagonal) in &self.0 {
            let (first, last) = (diagonal[0], diagonal[diagonal.len() - 1]);
            let ends = [Spot::between(first + -step, first), Spot::between(last, last + step)];
            canvas.trace(Layer::Thread, [ends], LINE);
        }
    }
}
