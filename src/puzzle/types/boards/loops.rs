//! One loop through the centres of cells. It is written by numbering its cells from 1, in the order of the loop.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::bare::Bare;
use super::{OnMesh, on_mesh};
use crate::puzzle::types::plain_board::PlainBoard;
use crate::puzzle::types::prelude::*;

pub struct AnyLoop {
    bare: Bare,
}

/// A variable for each two open cells that share an edge.
pub struct Tour {
    size: Size,
    links: BTreeMap<Link, Lit>,
}

/// The steps from each numbered cell to the next, and from the last to the first.
fn steps_of(order: &Numbers) -> BTreeSet<Link> {
    let mut cells = Vec::from_iter(order.entries().map(|(cell, &number)| (number, cell)));
    cells.sort_unstable();
    cells.iter().zip(cells.iter().cycle().skip(1)).map(|(&(_, a), &(_, b))| Link::new(a, b)).collect()
}

impl Unknown for Tour {
    type Solution = Numbers;

    fn value(&self, state: &State) -> Numbers {
        let mut onward = Grid::from_fn(self.size, |_| Vec::new());
        for (&Link(a, b), _) in self.links.iter().filter(|&(_, &lit)| state.holds(lit)) {
            onward[a].push(b);
            onward[b].push(a);
        }
        let (mut order, mut count) = (Grid::from_fn(self.size, |_| None), 0);
        // An assignment that breaks the rules may have several pieces, and each is numbered.
        for first in self.size.cells().filter(|&cell| !onward[cell].is_empty()) {
            let mut next = Some(first).filter(|&cell| order[cell].is_none());
            while let Some(cell) = next {
                count += 1;
                order[cell] = Some(count);
                next = onward[cell].iter().copied().find(|&other| order[other].is_none());
            }
        }
        order
    }

    fn literals(&self, order: &Numbers) -> Result<Vec<Lit>, Broken> {
        let mut numbers = Vec::from_iter(order.entries().map(|(cell, &number)| (number, cell)));
        numbers.sort_unstable();
        if let Some(((_, cell), _)) = numbers.iter().zip(1..).find(|((number, _), expected)| number != expected) {
            return Err(Broken::at("the cells of the loop are numbered from 1, each number once", [*cell]));
        }
        let steps = steps_of(order);
        if let Some(&Link(a, b)) = steps.iter().find(|step| !self.links.contains_key(step)) {
            return Err(Broken::at("the loop goes from each cell to an open one that shares an edge with it", [a, b]));
        }
        Ok(self.links.iter().map(|(link, lit)| lit.is(steps.contains(link))).collect())
    }

    fn subjects(&self) -> Subjects {
        let links = Subjects::of_links(self.links.iter().map(|(&link, &lit)| (link, lit)));
        Subjects { stands_for: Some(SubjectKind::Loop), ..links }
    }
}

impl OnMesh for AnyLoop {
    fn read_on(mesh: Arc<Mesh>, fields: &mut Fields) -> Result<Self> {
        Ok(Self { bare: Bare::read(mesh, fields)? })
    }
}

impl Rules for AnyLoop {
    type Unknown = Tour;

    fn unknown(&self, model: &mut Model) -> Tour {
        let open = self.bare.plain.open();
        let pairs = self.bare.mesh.pairs().filter(|&(a, b)| open[a] && open[b]);
        Tour { size: self.size(), links: pairs.map(|(a, b)| (Link(a, b), model.lit_at(a))).collect() }
    }

    fn rules(&self, model: &mut Model, Tour { size, links }: &Tour) {
        let mut visited = Grid::from_fn(*size, |_| Lit::FALSE);
        for cell in self.bare.mesh.cells() {
            let exits = self.bare.mesh.neighbours(cell).filter_map(|other| links.get(&Link::new(cell, other)));
            let exits = Vec::from_iter(exits.copied());
            visited[cell] = model.any(exits.iter().copied());
            let words = "lines do not branch, cross or end in an empty cell";
            model.rule(words).at(cell).when(visited[cell]).exactly(2, exits);
        }
        let mut graph = Graph::new(visited.values());
        for (&Link(a, b), &lit) in links {
            graph.add_edge(size.index(a), size.index(b), lit);
        }
        let mut rule = model.rule("the lines form a single loop");
        rule.any(links.values().copied());
        rule.connected_graph(graph);
    }
}

impl Puzzle for AnyLoop {
    type Solution = Numbers;
    on_mesh!(bare.mesh);

    fn plain_board(&mut self) -> Option<&mut PlainBoard> {
        Some(&mut self.bare.plain)
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.bare.draw(canvas, ink::DASHED);
    }

    fn draw_solution(&self, order: &Numbers, canvas: &mut Canvas) {
        let steps = steps_of(order);
        canvas.mesh_lines(&self.bare.mesh, |a, b| steps.contains(&Link::new(a, b)));
    }

    fn readout(&self, order: &Numbers) -> Readout {
        let steps = steps_of(order);
        self.bare.plain.readout(Readout::of_set(&order.filled()).linking(move |a, b| steps.contains(&Link::new(a, b))))
    }
}
