//! Tapa and Nurikabe, whose shaded cells form one wall.

use std::sync::Arc;

use super::{OnMesh, graph_of, on_mesh, shades};
use crate::puzzle::types::prelude::*;

fn wall_rules<T>(model: &mut Model, mesh: &Mesh, shaded: &Grid<Lit>, clues: &Grid<Option<T>>) {
    for (cell, _) in clues.entries() {
        model.rule("a clue is not shaded").at(cell).holds(!shaded[cell]);
    }
    for junction in mesh.junctions() {
        model.rule("no corner has shaded cells all round").not_all(shaded.lits(junction));
    }
    model.rule("the shaded cells are connected").connected_graph(graph_of(mesh, shaded));
}

pub struct Tapa {
    mesh: Arc<Mesh>,
    clues: Grid<Option<Vec<Count>>>,
}

impl OnMesh for Tapa {
    fn read_on(mesh: Arc<Mesh>, fields: &mut Fields) -> Result<Self> {
        Ok(Self { clues: fields.clues_on("grid", &mesh, fields.numerals.list(1..=4))?, mesh })
    }
}

/// Whether a clue lists the lengths of the stretches in a ring, in any order.
fn describes(clue: &[Count], ring: &[bool]) -> bool {
    let start = ring.iter().position(|&is_shaded| !is_shaded).unwrap_or(0);
    let opened = [&ring[start..], &ring[..start]].concat();
    let stretches = opened.split(|&is_shaded| !is_shaded).map(|stretch| stretch.len() as u32);
    let mut lengths = Vec::from_iter(stretches.filter(|&length| length > 0));
    if lengths.is_empty() {
        lengths.push(0);
    }
    let occurs_enough = |number: u32| {
        let listed = clue.iter().filter(|count| count.number() == Some(number)).count();
        listed <= lengths.iter().filter(|&&length| length == number).count()
    };
    clue.len() == lengths.len() && clue.iter().filter_map(|count| count.number()).all(occurs_enough)
}

impl Rules for Tapa {
    type Unknown = Shades;

    fn unknown(&self, model: &mut Model) -> Shades {
        shades(model, &self.mesh.board)
    }

    fn rules(&self, model: &mut Model, Shades { shaded, .. }: &Shades) {
        wall_rules(model, &self.mesh, shaded, &self.clues);
        for (cell, clue) in self.clues.entries() {
            let places = self.mesh.ring(cell);
            let ring = Vec::from_iter(places.iter().map(|place| place.map_or(Lit::FALSE, |cell| shaded[cell])));
            model.spend(1 << ring.len());
            if model.is_spent() {
                return;
            }
            let is_on_board = |bits: &u32| (0..ring.len()).all(|bit| bits >> bit & 1 == 0 || places[bit].is_some());
            let pattern = |bits: u32| Vec::from_iter((0..ring.len()).map(|bit| bits >> bit & 1 == 1));
            let patterns = (0..1 << ring.len()).filter(is_on_board).map(pattern);
            let mut rule = model.rule("a clue lists the shaded stretches around it").at(cell);
            rule.one_of_patterns(&ring, patterns.filter(|pattern| describes(clue, pattern)));
        }
    }
}

impl Puzzle for Tapa {
    type Solution = Shading;
    on_mesh!(mesh);

    fn draw(&self, canvas: &mut Canvas) {
        canvas.mesh_grid(&self.mesh, ink::GRID);
        for (cell, numbers) in self.clues.entries() {
            canvas.clustered_clue(cell, numbers);
        }
    }

    fn readout(&self, shaded: &Shading) -> Readout {
        Readout::of_set(shaded).given(self.clues.filled())
    }
}

pub struct Nurikabe {
    mesh: Arc<Mesh>,
    clues: Grid<Option<Count>>,
}

impl OnMesh for Nurikabe {
    fn read_on(mesh: Arc<Mesh>, fields: &mut Fields) -> Result<Self> {
        Ok(Self { clues: fields.clues_on("grid", &mesh, fields.numerals.any())?, mesh })
    }
}

impl Rules for Nurikabe {
    type Unknown = Shades;

    fn unknown(&self, model: &mut Model) -> Shades {
        shades(model, &self.mesh.board)
    }

    fn rules(&self, model: &mut Model, Shades { shaded, unshaded }: &Shades) {
        wall_rules(model, &self.mesh, shaded, &self.clues);
        let (size, islands) = (self.size(), graph_of(&self.mesh, unshaded));
        let mut owners = Grid::from_fn(size, |_| Vec::new());
        for (clue, &area) in self.clues.entries() {
            let area = model.number(clue, area, size.area());
            let is_other_clue = |cell: Cell| cell != clue && self.clues[cell].is_some();
            let may_join = |node| !self.mesh.neighbours(size.cell(node)).chain([size.cell(node)]).any(is_other_clue);
            let mut rule = model.rule("an island has just one clue, which is its size").at(clue);
            for (node, member) in rule.group_around(&islands, size.index(clue), &area, may_join) {
                owners[size.cell(node)].push(member);
            }
        }
        for cell in self.mesh.cells() {
            model.rule("every island has a clue").at(cell).when(unshaded[cell]).any(owners[cell].iter().copied());
            model.shortcut().at_most(1, owners[cell].iter().copied());
        }
    }
}

impl Puzzle for Nurikabe {
    type Solution = Shading;
    on_mesh!(mesh);

    fn draw(&self, canvas: &mut Canvas) {
        canvas.mesh_grid(&self.mesh, ink::GRID);
        canvas.clues(&self.clues);
    }

    fn readout(&self, shaded: &Shading) -> Readout {
        Readout::of_set(shaded).given(self.clues.filled())
    }
}
