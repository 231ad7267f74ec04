//! Meandering Numbers: the numbers of each region form a path.

use crate::types::prelude::*;

register!(MeanderingNumbers, "meandering-numbers", "meandering_numbers.toml");
puzzlink!(Format::new(&["meander"]).then(borders()).then(cells(hex(numbers(1..)))));

struct MeanderingNumbers {
    regions: Regions,
    givens: Numbers,
}

impl Rules for MeanderingNumbers {
    type Unknown = Filling<u32>;

    fn unknown(&self, model: &mut Model) -> Filling<u32> {
        Grid::from_fn(self.size(), |cell| model.choice(cell, (1..=self.regions.around(cell).len() as u32).map(Some)))
    }

    fn rules(&self, model: &mut Model, cells: &Filling<u32>) {
        model.givens(cells, &self.givens);
        for region in self.regions.iter().map(|region| region.iter().copied()) {
            let mut rule = model.rule("a region of N cells has the numbers 1 to N").at_all(region.clone());
            rule.each_once(cells, region.clone(), 1..=region.len() as u32);
        }
        for (cell, choice) in cells.iter() {
            let beside = self.size().neighbours(cell).filter(|&other| self.regions.together(cell, other));
            let touches = |number: u32| beside.clone().map(move |other| cells[other].is(number));
            for ((lower, is_lower), (higher, is_higher)) in choice.values().zip(choice.values().skip(1)) {
                model.rule("consecutive numbers of a region touch").at(cell).when(is_lower).any(touches(higher));
                model.shortcut().when(is_higher).any(touches(lower));
            }
        }
        model.rule("equal numbers do not touch, even at a corner").equals_apart(cells, Step::ALL);
    }
}

impl Puzzle for MeanderingNumbers {
    type Solution = Numbers;

    fn read(fields: &mut Fields) -> Result<Self> {
        let size = fields.size()?;
        Ok(Self { regions: fields.regions(size)?, givens: fields.grid(size, syntax::number())? })
    }

    fn size(&self) -> Size {
        self.givens.size()
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.grid(ink::GRID);
        canvas.regions(&self.regions);
        canvas.clues(&self.givens);
    }

    fn draw_solution(&self, numbers: &Numbers, canvas: &mut Canvas) {
        canvas.entries(numbers);
    }

    fn readout(&self, numbers: &Numbers) -> Readout {
        Readout::of_values(numbers).given(self.givens.filled())
    }
}
