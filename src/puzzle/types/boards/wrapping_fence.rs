//! One loop along the grid lines of a cylinder or a torus, bare and as Slitherlink.
//!
//! Such a loop may go round the board and enclose nothing, so it is known by its lines, as on plain squares. A line on
//! an open edge shows at both ends of the board.

use std::sync::Arc;

use super::bare::Bare;
use super::{OnMesh, on_mesh};
use crate::puzzle::types::plain_board::PlainBoard;
use crate::puzzle::types::prelude::*;

/// The corner of the array that stands for this one, and for any that is the same beyond an open edge.
fn first_copy(mesh: &Mesh, corner: Cell) -> Cell {
    let (rows, columns) = (mesh.size().rows as i32, mesh.size().columns as i32);
    let row = if mesh.geometry == Geometry::Torus { corner.row % rows } else { corner.row };
    Cell::new(row, corner.column % columns)
}

/// Each line on the right or bottom edge that is open, with the same line on the opposite edge.
fn seam(mesh: &Mesh) -> impl Iterator<Item = (Link, Link)> {
    let lines = Corners::points(mesh.size()).pairs(Step::STRAIGHT).map(|(a, b)| Link::new(a, b));
    let twin = |Link(a, b): Link| Link(first_copy(mesh, a), first_copy(mesh, a) + a.step_to(b));
    lines.map(move |line| (line, twin(line))).filter(|(line, twin)| line != twin)
}

/// A solution may have a line on an open edge at either end of the board.
fn at_both_ends(mesh: &Mesh, fence: &Links<Corners>) -> Links<Corners> {
    let is_used = |Link(a, b): Link| fence.has(a, b);
    let twins = seam(mesh).filter(|&(line, twin)| is_used(line) || is_used(twin)).flat_map(<[Link; 2]>::from);
    Links::new(mesh.size(), fence.iter().chain(twins))
}

pub struct Fence {
    mesh: Arc<Mesh>,
    lines: Lines<Corners>,
}

impl Unknown for Fence {
    type Solution = Links<Corners>;

    fn value(&self, state: &State) -> Links<Corners> {
        self.lines.value(state)
    }

    fn literals(&self, fence: &Links<Corners>) -> Result<Vec<Lit>, Broken> {
        self.lines.literals(&at_both_ends(&self.mesh, fence))
    }

    fn subjects(&self) -> Subjects {
        self.lines.subjects()
    }
}

impl Fence {
    fn new(model: &mut Model, mesh: &Arc<Mesh>) -> Fence {
        let lines: Lines<Corners> = model.lines(mesh.size());
        for (line, twin) in seam(mesh) {
            model.define([lines.link(line), !lines.link(twin)]);
            model.define([!lines.link(line), lines.link(twin)]);
        }
        Fence { mesh: mesh.clone(), lines }
    }

    fn is_one_loop(&self, model: &mut Model) {
        let Fence { mesh, lines } = self;
        let (points, mut edges) = (lines.points(), Vec::new());
        let mut spokes = Grid::from_fn(points, |_| Vec::new());
        for (Link(a, b), lit) in lines.links().filter(|&(Link(a, _), _)| first_copy(mesh, a) == a) {
            let b = first_copy(mesh, b);
            spokes[a].push(lit);
            spokes[b].push(lit);
            edges.push((a, b, lit));
        }
        let visited = Grid::from_fn(points, |point| model.any(spokes[point].iter().copied()));
        for point in points.cells().filter(|&point| first_copy(mesh, point) == point) {
            let rule = model.rule("the loop has no ends and does not touch itself").at(Corners::place(point));
            rule.when(visited[point]).exactly(2, spokes[point].iter().copied());
        }
        let mut graph = Graph::new(visited.values());
        for &(a, b, lit) in &edges {
            graph.add_edge(points.index(a), points.index(b), lit);
        }
        let mut rule = model.rule("the lines form a single loop");
        rule.any(edges.iter().map(|&(.., lit)| lit));
        rule.connected_graph(graph);
    }
}

fn expect_all_cells(mesh: &Mesh, fields: &Fields) -> Result<()> {
    if mesh.board.values().contains(&false) {
        let message = format!("a fence on {} has all its cells", mesh.geometry.in_words());
        return Err(fields.error("grid", message).hint("put a cell in place of the `_`"));
    }
    Ok(())
}

pub struct Slitherlink {
    mesh: Arc<Mesh>,
    clues: Grid<Option<Count>>,
}

impl OnMesh for Slitherlink {
    fn read_on(mesh: Arc<Mesh>, fields: &mut Fields) -> Result<Self> {
        expect_all_cells(&mesh, fields)?;
        Ok(Self { clues: fields.clues_on("grid", &mesh, fields.numerals.within(0..=4))?, mesh })
    }
}

impl Rules for Slitherlink {
    type Unknown = Fence;

    fn unknown(&self, model: &mut Model) -> Fence {
        Fence::new(model, &self.mesh)
    }

    fn rules(&self, model: &mut Model, fence: &Fence) {
        fence.is_one_loop(model);
        for (cell, &count) in self.clues.entries() {
            model.count_clue("a number counts the used sides of its cell", cell, count, fence.lines.sides(cell));
        }
    }
}

impl Puzzle for Slitherlink {
    type Solution = Links<Corners>;
    on_mesh!(mesh);

    fn draw(&self, canvas: &mut Canvas) {
        canvas.open_edges(&self.mesh);
        canvas.corner_dots();
        canvas.clues(&self.clues);
    }

    fn draw_solution(&self, fence: &Links<Corners>, canvas: &mut Canvas) {
        at_both_ends(&self.mesh, fence).draw(canvas);
    }

    fn readout(&self, fence: &Links<Corners>) -> Readout {
        Readout::of_fences(&at_both_ends(&self.mesh, fence))
    }
}

pub struct AnyFence {
    bare: Bare,
}

impl OnMesh for AnyFence {
    fn read_on(mesh: Arc<Mesh>, fields: &mut Fields) -> Result<Self> {
        expect_all_cells(&mesh, fields)?;
        Ok(Self { bare: Bare::read_for_fence(mesh, fields)? })
    }
}

impl Rules for AnyFence {
    type Unknown = Fence;

    fn unknown(&self, model: &mut Model) -> Fence {
        Fence::new(model, &self.bare.mesh)
    }

    fn rules(&self, model: &mut Model, fence: &Fence) {
        fence.is_one_loop(model);
    }
}

impl Puzzle for AnyFence {
    type Solution = Links<Corners>;
    on_mesh!(bare.mesh);

    fn plain_board(&mut self) -> Option<&mut PlainBoard> {
        Some(&mut self.bare.plain)
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.open_edges(&self.bare.mesh);
        canvas.corner_dots();
        self.bare.draw_under_fence(canvas);
    }

    fn draw_solution(&self, fence: &Links<Corners>, canvas: &mut Canvas) {
        at_both_ends(&self.bare.mesh, fence).draw(canvas);
    }

    fn readout(&self, fence: &Links<Corners>) -> Readout {
        Readout::of_fences(&at_both_ends(&self.bare.mesh, fence))
    }
}
