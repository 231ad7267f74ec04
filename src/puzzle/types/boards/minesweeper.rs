//! Minesweeper: clues count the mines in the cells that touch them.

use std::sync::Arc;

use super::{OnMesh, on_mesh, shades};
use crate::puzzle::types::prelude::*;

pub struct Minesweeper {
    mesh: Arc<Mesh>,
    clues: Grid<Option<Count>>,
    total: Option<usize>,
}

impl OnMesh for Minesweeper {
    fn read_on(mesh: Arc<Mesh>, fields: &mut Fields) -> Result<Self> {
        let most = mesh.ring(Cell::new(0, 0)).len() as u32;
        let clues = fields.clues_on("grid", &mesh, fields.numerals.within(0..=most))?;
        Ok(Self { mesh, clues, total: fields.optional_count("mines")? })
    }
}

impl Rules for Minesweeper {
    type Unknown = Shades;

    fn unknown(&self, model: &mut Model) -> Shades {
        shades(model, &self.mesh.board)
    }

    fn rules(&self, model: &mut Model, Shades { shaded: mines, .. }: &Shades) {
        for (cell, &count) in self.clues.entries() {
            model.rule("mines lie only in empty cells").at(cell).holds(!mines[cell]);
            let around = mines.lits(self.mesh.ring(cell).into_iter().flatten());
            model.count_clue("a number counts the mines around it", cell, count, around);
        }
        if let Some(total) = self.total {
            model.rule("there are as many mines as the puzzle asks for").exactly(total, mines.lits(self.mesh.cells()));
        }
    }
}

impl Puzzle for Minesweeper {
    type Solution = Shading;
    on_mesh!(mesh);

    fn draw(&self, canvas: &mut Canvas) {
        canvas.mesh_grid(&self.mesh, ink::GRID);
        canvas.clues(&self.clues);
    }

    fn draw_solution(&self, mines: &Shading, canvas: &mut Canvas) {
        canvas.symbols(Layer::Solution, mines.cells(), Glyph::Mine(0.36), ink::PENCIL);
    }

    fn readout(&self, mines: &Shading) -> Readout {
        Readout::of_set(mines).given(self.clues.filled())
    }

    fn legend(&self) -> Legend {
        self.total.map(|total| Legend::times(Glyph::Mine(0.25), total)).unwrap_or_default()
    }
}
