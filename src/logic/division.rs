//! A board that the player cuts into regions.

use super::{Broken, Lit, Model, State, Unknown};
use crate::board::{Cell, Grid, Regions, Size, Step};

/// For each two touching cells, whether they lie in one region. The type's rules must leave no
/// border that ends within a region.
pub struct Division {
    /// Towards the east and the south.
    joins: Grid<[Lit; 2]>,
}

impl Model {
    pub fn division(&mut self, size: Size) -> Division {
        let mut join = |cell: Cell, step: Step| if size.contains(cell + step) { self.lit_at(cell) } else { Lit::FALSE };
        Division { joins: Grid::from_fn(size, |cell| [join(cell, Step::E), join(cell, Step::S)]) }
    }
}

impl Division {
    pub fn size(&self) -> Size {
        self.joins.size()
    }

    /// Of two touching cells; false if one is outside the board.
    pub fn joined(&self, a: Cell, b: Cell) -> Lit {
        self.joins.get(a.min(b)).map_or(Lit::FALSE, |joins| joins[usize::from(a.row != b.row)])
    }

    /// What is true exactly if the cells for which `within` holds are one whole region.
    pub fn outline(
        &self,
        cells: impl Iterator<Item = Cell>,
        within: impl Fn(Cell) -> bool + Copy,
    ) -> impl Iterator<Item = Lit> {
        cells.flat_map(move |cell| {
            let others = self.size().neighbours(cell).filter(move |&other| cell < other || !within(other));
            others.map(move |other| self.joined(cell, other).is(within(other)))
        })
    }
}

impl Unknown for Division {
    type Solution = Regions;

    fn value(&self, state: &State) -> Regions {
        Regions::flood(self.size(), Step::STRAIGHT, |_| true, |a, b| state.holds(self.joined(a, b)))
    }

    fn literals(&self, solution: &Regions) -> Result<Vec<Lit>, Broken> {
        let left_out: Vec<Cell> = self.size().cells().filter(|&cell| solution.of(cell).is_none()).collect();
        if !left_out.is_empty() {
            return Err(Broken::at("every cell belongs to a region", left_out));
        }
        Ok(self.size().pairs(Step::STRAIGHT).map(|(a, b)| self.joined(a, b).is(solution.together(a, b))).collect())
    }
}
