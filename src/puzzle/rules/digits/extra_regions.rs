//! Extra regions: no digit repeats in a grey area. Windoku has four of them in fixed places.

use super::common::*;
use crate::puzzle::rules::prelude::*;

register!(ExtraRegions, "extra-regions", "extra_regions.toml", ExtraRegions::read);
register!(ExtraRegions, "windoku", "windoku.toml", ExtraRegions::windows);

struct ExtraRegions(Vec<Vec<Cell>>);

impl ExtraRegions {
    fn read(fields: &mut Fields, host: Host) -> Result<Self> {
        let region = |list: &CellList| {
            different_cells(list).filter(|_| list.value.is_none()).ok_or("different cells, without a value")
        };
        fields.cell_lists_in(Order::Any, "extra_regions", host.size, region).map(Self)
    }

    fn windows(fields: &mut Fields, Host { size, .. }: Host) -> Result<Self> {
        let Some(grids) = fields.square_grids(size).filter(|grids| grids.side == 9) else {
            let size = fields.grids.as_ref().map_or(size, Squares::size);
            let fault = fields.error("with", format!("`windoku` needs a 9×9 board, but this is {size}"));
            return Err(fault.hint("`extra-regions` takes windows of any size"));
        };
        let mut windows = Vec::new();
        for shift in grids.shifts() {
            for (down, right) in [(1, 1), (1, 5), (5, 1), (5, 5)] {
                windows.push(Size::new(3, 3).cells().map(|cell| cell + Step::new(down, right) + shift).collect());
            }
        }
        Ok(Self(windows))
    }
}

impl ExtraRule for ExtraRegions {
    type Subject = Filling<u32>;
    type Witness = ();

    fn rules(&self, model: &mut Model, cells: &Filling<u32>, _: &()) {
        for region in &self.0 {
            no_repeats(model, "no digit repeats in a grey area", cells, region);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let areas: Vec<_> = self.0.iter().map(|region| region.iter().copied().collect()).collect();
        canvas.patches(&areas, Grey(0.88));
    }
}
