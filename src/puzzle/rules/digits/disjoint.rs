//! Disjoint groups: no digit repeats at the same place in the usual boxes.

use super::common::*;
use crate::puzzle::rules::prelude::*;

register!(Disjoint, "disjoint", "disjoint.toml", Disjoint::read);

struct Disjoint {
    /// The boxes of one grid.
    boxes: Regions,
    /// Where each grid lies.
    shifts: Vec<Step>,
    /// Whether the type outlines them.
    are_drawn: bool,
}

impl Disjoint {
    fn read(fields: &mut Fields, Host { size, .. }: Host) -> Result<Self> {
        let size = fields.grids.as_ref().map_or(size, Squares::size);
        let Some(boxes) = Regions::usual_boxes(size) else {
            let fault = fields.error("with", format!("`disjoint` needs the usual boxes, which a {size} board lacks"));
            return Err(fault.hint("`extra-regions` takes any cells in which no digit may repeat"));
        };
        let Some(grids) = &fields.grids else {
            let are_drawn = fields.regions_in_force.as_ref() == Some(&boxes);
            return Ok(Self { are_drawn, boxes, shifts: vec![Step::new(0, 0)] });
        };
        if fields.read.get("regions").is_some() {
            let fault = fields.error("with", "on overlapping grids, `disjoint` needs the usual boxes");
            return Err(fault.hint("`extra-regions` takes any cells in which no digit may repeat"));
        }
        Ok(Self { are_drawn: true, boxes, shifts: grids.shifts().collect() })
    }
}

impl ExtraRule for Disjoint {
    type Subject = Filling<u32>;
    type Witness = ();

    fn rules(&self, model: &mut Model, cells: &Filling<u32>, _: &()) {
        for &shift in &self.shifts {
            for place in 0..self.boxes.size().rows {
                let group: Vec<Cell> = self.boxes.iter().map(|members| members[place] + shift).collect();
                no_repeats(model, "no digit repeats at the same place in the boxes", cells, &group);
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        if !self.are_drawn {
            let is_between_boxes = |a, b| self.boxes.of(a).zip(self.boxes.of(b)).is_some_and(|(a, b)| a != b);
            canvas.sides(Layer::Band, Stroke { ends: Ends::Flat, ..ink::band(0.14, Grey(0.8)) }, is_between_boxes);
        }
    }
}
