//! Boards that the player cuts into regions: bare, and as Fillomino.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::bare::Bare;
use super::{OnMesh, on_mesh};
use crate::puzzle::types::dividing::numbering::Numbering;
use crate::puzzle::types::plain_board::PlainBoard;
use crate::puzzle::types::prelude::*;

fn as_division(joins: impl Iterator<Item = (Link, Lit)>) -> Subjects {
    Subjects { stands_for: Some(SubjectKind::Division), ..Subjects::of_links(joins) }
}

/// What a solution calls a region. Cells with one label are one region where the board joins them.
#[derive(Clone, PartialEq)]
pub struct RegionLabel(String);

type Labels = Grid<Option<RegionLabel>>;

impl Token for RegionLabel {
    const EXPECTED: &str = "the label of its region, such as a letter";

    fn parse(token: &str) -> Option<Self> {
        (!token.contains([',', ';'])).then(|| RegionLabel(token.to_owned()))
    }

    fn write(&self) -> String {
        self.0.clone()
    }
}

fn regions_of<T: PartialEq>(mesh: &Mesh, labels: &Grid<Option<T>>) -> Regions {
    mesh.regions(|cell| labels[cell].is_some(), |a, b| labels[a] == labels[b])
}

/// For each two open cells that share an edge, whether they lie in one region.
pub struct Joins {
    mesh: Arc<Mesh>,
    open: Grid<bool>,
    joins: BTreeMap<Link, Lit>,
}

impl Unknown for Joins {
    type Solution = Labels;

    fn value(&self, state: &State) -> Labels {
        let regions = self.mesh.regions(|cell| self.open[cell], |a, b| state.holds(self.joins[&Link::new(a, b)]));
        let name = |region: usize| ('a'..='z').nth(region).map_or_else(|| region.to_string(), String::from);
        Grid::from_fn(self.mesh.size(), |cell| regions.of(cell).map(|region| RegionLabel(name(region))))
    }

    fn literals(&self, labels: &Labels) -> Result<Vec<Lit>, Broken> {
        let left_out = Vec::from_iter(self.open.cells().filter(|&cell| labels[cell].is_none()));
        if !left_out.is_empty() {
            return Err(Broken::at("every cell belongs to a region", left_out));
        }
        Ok(self.joins.iter().map(|(&Link(a, b), lit)| lit.is(labels[a] == labels[b])).collect())
    }

    fn subjects(&self) -> Subjects {
        as_division(self.joins.iter().map(|(&link, &lit)| (link, lit)))
    }
}

pub struct AnyDivision {
    bare: Bare,
}

impl AnyDivision {
    fn regions(&self, labels: &Labels) -> Regions {
        let open = self.bare.plain.open();
        self.bare.mesh.regions(|cell| open[cell] && labels[cell].is_some(), |a, b| labels[a] == labels[b])
    }
}

impl OnMesh for AnyDivision {
    fn read_on(mesh: Arc<Mesh>, fields: &mut Fields) -> Result<Self> {
        Ok(Self { bare: Bare::read(mesh, fields)? })
    }
}

impl Rules for AnyDivision {
    type Unknown = Joins;

    fn unknown(&self, model: &mut Model) -> Joins {
        let (mesh, open) = (self.bare.mesh.clone(), self.bare.plain.open());
        let pairs = mesh.pairs().filter(|&(a, b)| open[a] && open[b]);
        let joins = pairs.map(|(a, b)| (Link(a, b), model.lit_at(a))).collect();
        Joins { mesh, open, joins }
    }

    fn rules(&self, model: &mut Model, Joins { mesh, open, joins }: &Joins) {
        // A solution is written as regions, so it cannot break this. Only the solver could.
        for cells in mesh.junctions().iter().filter(|cells| cells.iter().all(|&cell| open[cell])) {
            let pairs = cells.iter().zip(cells.iter().cycle().skip(1));
            let sides = Vec::from_iter(pairs.map(|(&a, &b)| joins[&Link::new(a, b)]));
            for border in 0..sides.len() {
                model.define(sides.iter().enumerate().map(|(side, lit)| lit.is(side == border)));
            }
        }
        let mut graph = Graph::new(&vec![Lit::TRUE; mesh.size().area()]);
        for (&Link(a, b), &lit) in joins {
            graph.add_edge(mesh.size().index(a), mesh.size().index(b), lit);
        }
        model.rule("a border parts two regions").no_loose_cuts(graph);
    }
}

impl Puzzle for AnyDivision {
    type Solution = Labels;
    on_mesh!(bare.mesh);

    fn plain_board(&mut self) -> Option<&mut PlainBoard> {
        Some(&mut self.bare.plain)
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.bare.draw(canvas, ink::DASHED);
    }

    fn draw_solution(&self, labels: &Labels, canvas: &mut Canvas) {
        canvas.mesh_borders(&self.bare.mesh, Layer::Solution, ink::BORDER, &self.regions(labels));
    }

    fn readout(&self, labels: &Labels) -> Readout {
        self.bare.plain.readout(Readout::of_regions(&self.regions(labels))).given(!&self.bare.plain.open())
    }
}

pub struct Fillomino {
    mesh: Arc<Mesh>,
    givens: Numbers,
}

/// A numbering of the whole array, in which each place that is no cell is a group of its own.
pub struct Sizes {
    mesh: Arc<Mesh>,
    numbering: Numbering,
}

fn with_lone_places(mesh: &Mesh, numbers: &Numbers) -> Numbers {
    Grid::from_fn(mesh.size(), |cell| if mesh.has(cell) { numbers[cell] } else { Some(1) })
}

impl Unknown for Sizes {
    type Solution = Numbers;

    fn value(&self, state: &State) -> Numbers {
        let numbers = self.numbering.value(state);
        Grid::from_fn(self.mesh.size(), |cell| numbers[cell].filter(|_| self.mesh.has(cell)))
    }

    fn literals(&self, numbers: &Numbers) -> Result<Vec<Lit>, Broken> {
        self.numbering.literals(&with_lone_places(&self.mesh, numbers))
    }

    fn subjects(&self) -> Subjects {
        as_division(self.mesh.pairs().map(|(a, b)| (Link(a, b), self.numbering.joined(a, b))))
    }
}

impl OnMesh for Fillomino {
    fn read_on(mesh: Arc<Mesh>, fields: &mut Fields) -> Result<Self> {
        Ok(Self { givens: fields.clues_on("grid", &mesh, syntax::number())?, mesh })
    }
}

impl Rules for Fillomino {
    type Unknown = Sizes;

    fn unknown(&self, model: &mut Model) -> Sizes {
        Sizes { mesh: self.mesh.clone(), numbering: model.numbering_of(&self.givens, self.mesh.pairs().collect()) }
    }

    fn rules(&self, model: &mut Model, sizes: &Sizes) {
        model.group_sizes(&sizes.numbering, &with_lone_places(&self.mesh, &self.givens));
    }
}

impl Puzzle for Fillomino {
    type Solution = Numbers;
    on_mesh!(mesh);

    fn draw(&self, canvas: &mut Canvas) {
        canvas.mesh_grid(&self.mesh, ink::DASHED);
        canvas.clues(&self.givens);
    }

    fn draw_solution(&self, numbers: &Numbers, canvas: &mut Canvas) {
        canvas.mesh_borders(&self.mesh, Layer::Solution, ink::BORDER, &regions_of(&self.mesh, numbers));
        canvas.entries(numbers);
    }

    fn readout(&self, numbers: &Numbers) -> Readout {
        Readout::of_values(numbers).blocks_of(numbers.clone()).given(self.givens.filled())
    }
}
