//! Snake: one line of cells that does not touch itself.

use std::sync::Arc;

use super::{OnMesh, graph_of, on_mesh, shades};
use crate::puzzle::types::objects::snake::Clue;
use crate::puzzle::types::prelude::*;

pub struct Snake {
    mesh: Arc<Mesh>,
    clues: Grid<Option<Clue>>,
    counts: Outside<Count>,
    length: Option<usize>,
}

impl OnMesh for Snake {
    fn read_on(mesh: Arc<Mesh>, fields: &mut Fields) -> Result<Self> {
        Ok(Self {
            clues: fields.clues_on("grid", &mesh, Clue::syntax())?,
            counts: fields.outside_of(&mesh, fields.numerals.any())?,
            length: fields.optional_count("length")?,
            mesh,
        })
    }
}

impl Rules for Snake {
    type Unknown = Shades;

    fn unknown(&self, model: &mut Model) -> Shades {
        shades(model, &self.mesh.board)
    }

    fn rules(&self, model: &mut Model, Shades { shaded: snake, .. }: &Shades) {
        const ONE_WIDE: &str = "the snake is one cell wide, has two ends and does not touch itself";
        let mesh = &self.mesh;
        let mut ends = snake.map(|_| Lit::FALSE);
        for cell in mesh.cells() {
            let beside: Vec<Lit> = snake.lits(mesh.neighbours(cell)).collect();
            let neighbours = model.tally(&beside, 2);
            ends[cell] = model.all([snake[cell], !neighbours.at_least(2)]);
            model.rule(ONE_WIDE).at(cell).when(snake[cell]).between(1..=2, beside);
        }
        // Going round a corner, one leaves the snake at most once.
        for around in mesh.corners().into_values() {
            let leaves = |&(cell, edge): &(Cell, Edge)| {
                model.all([snake[cell], !edge.beyond.map_or(Lit::FALSE, |other| snake[other])])
            };
            let departures: Vec<Lit> = around.iter().map(leaves).collect();
            let cells = around.iter().map(|&(cell, _)| cell);
            model.rule("the snake does not touch itself at a corner").at_all(cells).at_most(1, departures);
        }
        for (cell, &clue) in self.clues.entries() {
            clue.state(model, cell, snake[cell], ends[cell]);
        }
        model.rule(ONE_WIDE).exactly(2, ends.lits(mesh.cells()));
        model.rule("the snake is one piece").connected_graph(graph_of(mesh, snake));
        for &(slot, count) in &self.counts {
            model.count_clue(
                "a clue counts the snake cells of its line",
                slot,
                count,
                snake.lits(mesh.along(slot.lane)),
            );
        }
        if let Some(length) = self.length {
            model.rule("the snake has the given length").exactly(length, snake.lits(mesh.cells()));
        }
    }
}

impl Puzzle for Snake {
    type Solution = Shading;
    on_mesh!(mesh);

    fn draw(&self, canvas: &mut Canvas) {
        canvas.mesh_grid(&self.mesh, ink::GRID);
        canvas.mesh_outside(&self.mesh, &self.counts);
        for (cell, clue) in self.clues.entries() {
            clue.draw(canvas, cell);
        }
    }

    fn readout(&self, snake: &Shading) -> Readout {
        Readout::of_set(snake).given(self.clues.filled())
    }

    fn legend(&self) -> Legend {
        self.length.map(|length| Legend::times(Glyph::Rect(0.36, 0.36), length)).unwrap_or_default()
    }
}
