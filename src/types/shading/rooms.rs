//! The board of the types in which the player shades the cells of regions, which may have clues.

use crate::types::prelude::*;

pub(super) struct Rooms {
    pub regions: Regions,
    /// Each in its region's first cell.
    clues: Numbers,
}

/// A black cell is neither shaded nor unshaded, whatever a solution has in its place.
pub(super) struct RoomCells {
    pub shaded: Grid<Lit>,
    pub unshaded: Grid<Lit>,
}

impl Unknown for RoomCells {
    type Solution = Shading;

    fn value(&self, state: &State) -> Shading {
        self.shaded.value(state)
    }

    fn literals(&self, solution: &Shading) -> Result<Vec<Lit>, Broken> {
        let open = self.shaded.iter().filter(|(_, lit)| **lit != Lit::FALSE);
        Ok(open.map(|(cell, lit)| lit.is(solution[cell])).collect())
    }

    fn subjects(&self) -> Subjects {
        let shades = Shades { shaded: self.shaded.clone(), unshaded: self.unshaded.clone() };
        Subjects { shading: Some(shades), ..Subjects::default() }
    }
}

impl Rooms {
    pub fn read_without_clues(fields: &mut Fields) -> Result<Self> {
        let size = fields.size()?;
        Ok(Self { regions: fields.regions_with_blocks(size)?, clues: Grid::from_fn(size, |_| None) })
    }

    pub fn clue(&self, region: &[Cell]) -> Option<u32> {
        self.clues[region[0]]
    }

    pub fn without_black_cells(&self, shaded: &Shading) -> Shading {
        Grid::from_fn(self.size(), |cell| shaded[cell] && self.regions.of(cell).is_some())
    }

    /// The pairs of cells that touch, and lie in two regions.
    pub fn pairs_across_borders(&self) -> impl Iterator<Item = (Cell, Cell)> {
        let region = |cell| self.regions.of(cell);
        let is_across = move |&(a, b): &(Cell, Cell)| region(a).zip(region(b)).is_some_and(|(a, b)| a != b);
        self.size().pairs(Step::STRAIGHT).filter(is_across)
    }
}

impl Rules for Rooms {
    type Unknown = RoomCells;

    fn unknown(&self, model: &mut Model) -> RoomCells {
        let black = self.regions.black_cells();
        let shaded = Grid::from_fn(self.size(), |cell| if black[cell] { Lit::FALSE } else { model.lit_at(cell) });
        RoomCells { unshaded: shaded.map(|&lit| if lit == Lit::FALSE { lit } else { !lit }), shaded }
    }

    fn rules(&self, model: &mut Model, cells: &RoomCells) {
        for (cell, &count) in self.clues.entries() {
            let region = cells.shaded.lits(self.regions.around(cell).iter().copied());
            model.rule("a number counts the shaded cells of its region").at(cell).exactly(count as usize, region);
        }
    }
}

impl Puzzle for Rooms {
    type Solution = Shading;

    fn read(fields: &mut Fields) -> Result<Self> {
        let regions = fields.regions_with_blocks(fields.size()?)?;
        Ok(Self { clues: fields.region_clues(&regions, syntax::number())?, regions })
    }

    fn size(&self) -> Size {
        self.regions.size()
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.grid(ink::GRID);
        canvas.black_cells(&self.regions.black_cells());
        canvas.regions(&self.regions);
        canvas.region_clues(&self.clues);
    }

    fn draw_solution(&self, shaded: &Shading, canvas: &mut Canvas) {
        canvas.shade(&self.without_black_cells(shaded));
    }

    fn readout(&self, shaded: &Shading) -> Readout {
        let stays_unshaded =
            |cell| self.regions.around(cell).first().is_some_and(|&first| self.clues[first] == Some(0));
        let given = Grid::from_fn(self.size(), stays_unshaded);
        Readout::of_set(shaded).given(given).with_black_cells(self.regions.black_cells())
    }
}
