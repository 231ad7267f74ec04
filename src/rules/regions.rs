//! Each outlined region holds what a row holds: each digit once, and as many cells without one.

use std::collections::BTreeSet;

use super::prelude::*;

register!(LatinRegions, "regions", "regions.toml");

struct LatinRegions(Regions);

impl ExtraRule for LatinRegions {
    type Subject = Filling<u32>;
    type Witness = ();

    fn read(fields: &mut Fields, size: Size) -> Result<Self> {
        fields.regions(size).map(Self)
    }

    fn rules(&self, model: &mut Model, cells: &Filling<u32>, _: &()) {
        let digits: BTreeSet<u32> = cells.values().iter().flat_map(Choice::values).map(|(digit, _)| digit).collect();
        let (empty, spare) = (cells.holding(None), cells.size().columns.saturating_sub(digits.len()));
        for region in self.0.iter().map(|region| region.iter().copied()) {
            let mut rule = model.rule("a region has as many cells without a digit as a row").at_all(region.clone());
            rule.exactly(spare, empty.lits(region));
        }
        model.once_in_each_region(cells, &self.0, digits.iter().copied());
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.regions(&self.0);
    }
}
