//! Sudoku whose regions go on beyond the open edges.

use std::sync::Arc;

use super::{OnMesh, on_mesh};
use crate::puzzle::types::filling::latin_square::LatinSquare;
use crate::puzzle::types::prelude::*;

pub struct Sudoku {
    mesh: Arc<Mesh>,
    square: LatinSquare,
    regions: Regions,
}

impl OnMesh for Sudoku {
    fn read_on(mesh: Arc<Mesh>, fields: &mut Fields) -> Result<Self> {
        let size = fields.square_size()?;
        let Some(regions) = fields.regions_on(&mesh)? else {
            let hint = "label each cell with its region; like labels are joined across the open edges";
            return Err(fields.error("regions", "`regions` is missing").hint(hint));
        };
        if let Some(cell) = size.cells().find(|&cell| regions.around(cell).len() != size.rows) {
            let count = regions.around(cell).len();
            let message = format!("the region of {cell} has {count} cells, but a row has {}", size.rows);
            return Err(fields.error("regions", message).hint("cells with one label must share edges, or open edges"));
        }
        Ok(Self { square: LatinSquare::read(fields)?, regions, mesh })
    }
}

impl Rules for Sudoku {
    type Unknown = Filling<u32>;

    fn unknown(&self, model: &mut Model) -> Filling<u32> {
        self.square.unknown(model)
    }

    fn rules(&self, model: &mut Model, cells: &Filling<u32>) {
        self.square.rules(model, cells);
        model.once_in_each_region(cells, &self.regions, self.square.digits());
    }
}

impl Puzzle for Sudoku {
    type Solution = Numbers;
    on_mesh!(mesh);

    fn draw(&self, canvas: &mut Canvas) {
        canvas.mesh_grid(&self.mesh, ink::GRID);
        canvas.mesh_borders(&self.mesh, Layer::Border, ink::FRAME, &self.regions);
        canvas.clues(&self.square.givens);
    }

    fn readout(&self, digits: &Numbers) -> Readout {
        self.square.readout(digits)
    }
}
