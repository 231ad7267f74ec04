//! One loop along the sides of hexagons or triangles, bare and as Slitherlink. It is known, and written, by the cells
//! that it encloses.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::bare::Bare;
use super::{OnMesh, on_mesh, shades};
use crate::puzzle::types::plain_board::PlainBoard;
use crate::puzzle::types::prelude::*;

/// A loop round a hole would enclose no cell, so the board must be one piece without any.
fn expect_no_holes(mesh: &Mesh, fields: &Fields) -> Result<()> {
    let sides = mesh.cells().map(|cell| mesh.edges(cell).len()).sum::<usize>() - mesh.pairs().count();
    let is_one_piece = mesh.regions(|_| true, |_, _| true).iter().count() == 1;
    // This is Euler's formula for a plane figure.
    if is_one_piece && mesh.corners().len() + mesh.cells().count() == sides + 1 {
        return Ok(());
    }
    Err(fields.error("grid", "the board of a fence is one piece without holes").hint("put a cell in place of the `_`"))
}

/// Whether the loop runs along a side of a cell.
fn is_used(model: &mut Model, inside: &Grid<Lit>, cell: Cell, edge: &Edge) -> Lit {
    model.differ(inside[cell], edge.beyond.map_or(Lit::FALSE, |other| inside[other]))
}

/// States that the inside has one loop round it. Returns the sides of each cell.
fn single_fence(model: &mut Model, mesh: &Mesh, inside: &Grid<Lit>) -> Grid<Vec<Lit>> {
    let (mut sides, mut used) = (inside.map(|_| Vec::new()), BTreeMap::new());
    for cell in mesh.cells() {
        for edge in mesh.edges(cell) {
            let [a, b] = edge.ends;
            sides[cell].push(*used.entry((a.min(b), a.max(b))).or_insert_with(|| is_used(model, inside, cell, &edge)));
        }
    }
    let mut spokes = BTreeMap::<Vertex, Vec<Lit>>::new();
    for (&(a, b), &lit) in &used {
        spokes.entry(a).or_default().push(lit);
        spokes.entry(b).or_default().push(lit);
    }
    let (mut graph, mut nodes) = (Graph::default(), BTreeMap::new());
    for (corner, around) in mesh.corners() {
        let (spokes, cells) = (&spokes[&corner], around.iter().map(|&(cell, _)| cell));
        model.rule("the loop does not touch itself").at_all(cells).at_most(2, spokes.iter().copied());
        let visited = model.any(spokes.iter().copied());
        nodes.insert(corner, graph.add_node(visited));
    }
    for (&(a, b), &lit) in &used {
        graph.add_edge(nodes[&a], nodes[&b], lit);
    }
    let mut rule = model.rule("the lines form a single loop");
    rule.any(inside.lits(mesh.cells()));
    rule.connected_graph(graph);
    sides
}

fn as_fence(inside: &Shades) -> Subjects {
    Subjects { stands_for: Some(SubjectKind::Fences), ..inside.subjects() }
}

fn draw_fence(mesh: &Mesh, inside: &Shading, canvas: &mut Canvas) {
    let parts = |cell, edge: &Edge| inside[cell] != edge.beyond.is_some_and(|other| inside[other]);
    canvas.edges(mesh, Layer::Solution, ink::LINE, parts);
}

pub struct Slitherlink {
    mesh: Arc<Mesh>,
    clues: Grid<Option<Count>>,
}

impl OnMesh for Slitherlink {
    fn read_on(mesh: Arc<Mesh>, fields: &mut Fields) -> Result<Self> {
        expect_no_holes(&mesh, fields)?;
        let most = mesh.edges(Cell::new(0, 0)).len() as u32;
        Ok(Self { clues: fields.clues_on("grid", &mesh, fields.numerals.within(0..=most))?, mesh })
    }
}

impl Rules for Slitherlink {
    type Unknown = Shades;

    fn unknown(&self, model: &mut Model) -> Shades {
        shades(model, &self.mesh.board)
    }

    fn subjects(&self, inside: &Shades) -> Subjects {
        as_fence(inside)
    }

    fn rules(&self, model: &mut Model, inside: &Shades) {
        let sides = single_fence(model, &self.mesh, &inside.shaded);
        for (cell, &count) in self.clues.entries() {
            model.count_clue("a number counts the used sides of its cell", cell, count, sides[cell].iter().copied());
        }
    }
}

impl Puzzle for Slitherlink {
    type Solution = Shading;
    on_mesh!(mesh);

    fn draw(&self, canvas: &mut Canvas) {
        canvas.mesh_dots(&self.mesh);
        canvas.clues(&self.clues);
    }

    fn draw_solution(&self, inside: &Shading, canvas: &mut Canvas) {
        draw_fence(&self.mesh, inside, canvas);
    }

    fn readout(&self, inside: &Shading) -> Readout {
        Readout::of_set(inside)
    }
}

pub struct AnyFence {
    bare: Bare,
}

impl OnMesh for AnyFence {
    fn read_on(mesh: Arc<Mesh>, fields: &mut Fields) -> Result<Self> {
        expect_no_holes(&mesh, fields)?;
        Ok(Self { bare: Bare::read_for_fence(mesh, fields)? })
    }
}

impl Rules for AnyFence {
    type Unknown = Shades;

    fn unknown(&self, model: &mut Model) -> Shades {
        shades(model, &self.bare.mesh.board)
    }

    fn subjects(&self, inside: &Shades) -> Subjects {
        as_fence(inside)
    }

    fn rules(&self, model: &mut Model, inside: &Shades) {
        single_fence(model, &self.bare.mesh, &inside.shaded);
    }
}

impl Puzzle for AnyFence {
    type Solution = Shading;
    on_mesh!(bare.mesh);

    fn plain_board(&mut self) -> Option<&mut PlainBoard> {
        Some(&mut self.bare.plain)
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.mesh_dots(&self.bare.mesh);
        self.bare.draw_under_fence(canvas);
    }

    fn draw_solution(&self, inside: &Shading, canvas: &mut Canvas) {
        draw_fence(&self.bare.mesh, inside, canvas);
    }

    fn readout(&self, inside: &Shading) -> Readout {
        Readout::of_set(inside)
    }
}
