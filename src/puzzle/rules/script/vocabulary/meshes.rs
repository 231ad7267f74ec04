//! What the words mean on a board that wraps, or is of hexagons or triangles. A word that is not listed here has no
//! meaning there.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Meaning::{self, Each, One, Pairwise, Three};
use super::groups::set_of;
use super::{Context, Value};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::puzzle::board::{Cell, Geometry, Lane, Mesh, Step};
use crate::puzzle::logic::SubjectKind::{Division, Fences, Loop};
use crate::puzzle::rules::script::terms::{Claim, Condition, Fact, Network};

/// These rest on no geometry.
const AS_ON_SQUARES: &[&str] = &[
    "cells",
    "regions",
    "region",
    "is_open",
    "row",
    "clues",
    "outside",
    "digits",
    "is_clue",
    "token",
    "sign",
    "field",
    "letter",
    "value",
    "has_number",
    "number",
    "numbers",
    "shaded",
    "unshaded",
    "filled",
    "digit",
    "abs",
    "implies",
    "contains",
    "all",
    "any",
    "count",
    "sum",
    "product",
    "min",
    "max",
    "distinct",
    "run",
    "visible",
    "blocks",
    "has_blocks",
    "choose",
    "pick",
    "nth",
    "as_number",
    "along",
    "connected",
    "reach",
    "no_loops",
    "size",
    "together",
    "len",
    "flat",
    "reversed",
    "take",
    "skip",
    "sorted",
    "unique",
    "windows",
    "values",
    "rule",
    "unknown",
    "caption",
];
/// These need cells in rows and columns, and no more.
const AS_ON_SQUARES_IF_IT_WRAPS: &[&str] = &["column", "side", "show", "draw", "spot"];

const WORDS: &[(&str, Meaning)] = &[
    ("rows", Each(|context, board| lines(context, board, &[Step::E]))),
    ("lines", Each(|context, board| lines(context, board, context.mesh().geometry.axes()))),
    ("pairs", Each(pairs)),
    ("junctions", Each(junctions)),
    ("cell", Three(cell)),
    ("on_edge", Each(|context, cell| Ok(context.mesh().on_rim(cell.cell()?).into()))),
    ("touching", Each(|context, cell| Ok(Value::list_of(context.mesh().neighbours(cell.cell()?))))),
    ("around", Each(|context, cell| Ok(Value::list_of(context.mesh().ring(cell.cell()?).into_iter().flatten())))),
    ("rays", Each(rays)),
    ("towards", Pairwise(towards)),
    ("reach_edge", One(reach_edge)),
    ("areas", Each(areas)),
    ("joined", Pairwise(joined)),
    ("sides", Each(sides)),
    ("inside", Each(|context, cell| context.inside(cell.cell()?).map(Value::from))),
    ("visited", Each(|context, cell| context.visited(cell.cell()?).map(Value::from))),
    ("exits", Each(|context, cell| context.exits(cell.cell()?).map(Value::list_of))),
];
const WORDS_IF_IT_WRAPS: &[(&str, Meaning)] =
    &[("columns", Each(|context, board| lines(context, board, &[Step::S]))), ("squares", Each(junctions))];
/// No line runs straight through a triangle.
const WORDS_FOR_OPPOSITE_SIDES: &[(&str, Meaning)] = &[
    ("straight", Each(|context, cell| context.straight(cell.cell()?).map(Value::from))),
    ("bends", Each(bends)),
    ("arms", Each(arms)),
];

impl Context {
    /// What a word does on this puzzle's board.
    pub fn meaning_here(&self, name: &str, on_squares: Meaning) -> Result<Meaning> {
        let Some(geometry) = self.scene.mesh.as_ref().map(|mesh| mesh.geometry) else { return Ok(on_squares) };
        let wraps = !geometry.is_staggered();
        let is_operator = !name.starts_with(|first: char| first.is_ascii_alphabetic());
        if is_operator || AS_ON_SQUARES.contains(&name) || wraps && AS_ON_SQUARES_IF_IT_WRAPS.contains(&name) {
            return Ok(on_squares);
        }
        let tables =
            [(WORDS, true), (WORDS_IF_IT_WRAPS, wraps), (WORDS_FOR_OPPOSITE_SIDES, geometry != Geometry::Triangles)];
        let mut words = tables.into_iter().filter(|(_, applies)| *applies).flat_map(|(words, _)| words);
        words.find(|(known, _)| *known == name).map(|&(_, meaning)| meaning).ok_or_else(|| {
            Diagnostic::error(format!("`{name}` has no meaning on {}", geometry.in_words()))
                .hint("the manual's page on other boards lists the words that have")
        })
    }

    fn mesh(&self) -> Arc<Mesh> {
        self.scene.mesh.clone().expect("these words are only chosen for a puzzle with a mesh")
    }

    /// The cells, with a link between each two that touch.
    pub(super) fn network_on(
        &mut self,
        mesh: &Mesh,
        cells: BTreeMap<Cell, Condition>,
        link: impl Fn(&mut Context, Cell, Cell) -> Result<Condition>,
    ) -> Result<Value> {
        let mut network = Network { cells: cells.len(), nodes: cells.into_iter().collect(), links: Vec::new() };
        for (a, b) in mesh.pairs() {
            if let Some((one, other)) = network.node_of(a).zip(network.node_of(b)) {
                network.links.push((one, other, link(self, a, b)?));
            }
        }
        self.terms().set(network).map(Value::Groups)
    }

    /// Whether the loop runs between two neighbours, or one region holds both.
    fn linked(&mut self, cell: Cell, other: Option<Cell>) -> Result<Condition> {
        let Some(other) = other else { return Ok(Condition::Known(false)) };
        let (first, last) = (cell.min(other), cell.max(other));
        self.fact(Fact::Linked(first.step_to(last), 0), first)
    }

    /// On hexagons and triangles, a fence is known by the cells that it encloses.
    fn inside(&mut self, cell: Cell) -> Result<Condition> {
        self.expect_subject(&[Fences])?;
        let geometry = self.mesh().geometry;
        if !geometry.is_staggered() {
            let message = format!("has no meaning on {}, since the loop may go round it", geometry.in_words());
            return Err(Diagnostic::error(message).hint("`cell.sides` tells where the loop runs"));
        }
        self.fact(Fact::Shaded, cell)
    }

    fn exits(&mut self, cell: Cell) -> Result<Vec<Condition>> {
        self.expect_subject(&[Loop])?;
        self.mesh().edges(cell).into_iter().map(|edge| self.linked(cell, edge.beyond)).collect()
    }

    fn visited(&mut self, cell: Cell) -> Result<Condition> {
        let exits = self.exits(cell)?;
        self.terms().any(exits)
    }

    fn straight(&mut self, cell: Cell) -> Result<Condition> {
        let exits = self.exits(cell)?;
        let (near, far) = exits.split_at(exits.len() / 2);
        let axes = near.iter().zip(far).map(|(&one, &opposite)| self.terms().all([one, opposite]));
        let axes: Vec<Condition> = axes.collect::<Result<_>>()?;
        self.terms().any(axes)
    }

    /// The board, if no gap leaves it open what a line is.
    fn mesh_with_lines(&mut self) -> Result<Arc<Mesh>> {
        match self.scene.broken_lane {
            None => Ok(self.mesh()),
            Some(lane) => Err(Diagnostic::error(format!("needs whole lines, but a gap interrupts {lane}"))
                .hint("take the `_` out; `#` is a black cell")),
        }
    }

    /// The cells beyond one, up to the rim or until the line comes round to it again.
    fn beyond(&mut self, cell: Cell, step: Step) -> Result<Vec<Cell>> {
        let course = self.mesh_with_lines()?.course(cell, step);
        Ok(course.into_iter().skip(1).flatten().collect())
    }
}

fn lines(context: &mut Context, board: &Value, axes: &[Step]) -> Result<Value> {
    context.board(board)?;
    let mesh = context.mesh_with_lines()?;
    let lanes: Vec<Lane> = axes.iter().flat_map(|&step| mesh.lanes(step)).collect();
    Ok(Value::list_of(lanes.into_iter().map(|lane| Value::list_of(mesh.along(lane)))))
}

fn pairs(context: &mut Context, board: &Value) -> Result<Value> {
    context.board(board)?;
    let mesh = context.mesh();
    Ok(Value::list_of(mesh.pairs().map(|(a, b)| Value::list_of([a, b]))))
}

fn junctions(context: &mut Context, board: &Value) -> Result<Value> {
    context.board(board)?;
    Ok(Value::list_of(context.mesh().junctions().into_iter().map(Value::list_of)))
}

fn cell(context: &mut Context, board: &Value, row: &Value, place: &Value) -> Result<Value> {
    context.board(board)?;
    let (row, place) = (row.known_number()?, place.known_number()?);
    let cell = Cell::parse(&format!("r{row}c{place}")).filter(|&cell| context.mesh().has(cell));
    cell.map(Value::from).ok_or_else(|| {
        Diagnostic::error(format!("r{row}c{place} is no cell of the board"))
            .hint("rows, and the places in each, count from 1")
    })
}

fn rays(context: &mut Context, cell: &Value) -> Result<Value> {
    let (cell, directions) = (cell.cell()?, context.mesh().geometry.directions());
    let rays = directions.iter().map(|&step| context.beyond(cell, step).map(Value::list_of));
    rays.collect::<Result<_>>().map(Value::List)
}

fn towards(context: &mut Context, cell: &Value, direction: &Value) -> Result<Value> {
    let directions = context.mesh().geometry.directions();
    let Some(step) = Step::parse(&direction.as_text()?.to_ascii_lowercase()).filter(|step| directions.contains(step))
    else {
        let names = Vec::from_iter(directions.iter().map(|step| step.name()));
        return Err(Diagnostic::error(format!("needs a direction of this board's lines: {}", names.join(", "))));
    };
    context.beyond(cell.cell()?, step).map(Value::list_of)
}

fn reach_edge(context: &mut Context, groups: &Value) -> Result<Value> {
    let (mesh, set) = (context.mesh(), set_of(groups)?);
    if mesh.geometry == Geometry::Torus {
        return Err(Diagnostic::error("needs an edge, and a torus has none"));
    }
    let anchors = context.program.terms.sets[set].nodes.iter().map(|&(cell, _)| Condition::Known(mesh.on_rim(cell)));
    let anchors = anchors.collect();
    let anchors = Some(context.terms().line(anchors)?);
    context.terms().claim(Claim::Connected { set, anchors }).map(Value::from)
}

fn areas(context: &mut Context, board: &Value) -> Result<Value> {
    context.board(board)?;
    context.expect_subject(&[Division])?;
    let cells = context.scene.open.cells().map(|cell| (cell, Condition::Known(true))).collect();
    context.network_on(&context.mesh(), cells, |context, a, b| context.linked(a, Some(b)))
}

fn joined(context: &mut Context, a: &Value, b: &Value) -> Result<Value> {
    let (a, b) = (a.cell()?, b.cell()?);
    if !context.mesh().neighbours(a).any(|other| other == b) {
        return Err(Diagnostic::error("needs two cells that share an edge"));
    }
    context.expect_subject(&[Division, Loop])?;
    context.linked(a, Some(b)).map(Value::from)
}

fn sides(context: &mut Context, cell: &Value) -> Result<Value> {
    context.expect_subject(&[Fences, Division])?;
    let (cell, mut sides) = (cell.cell()?, Vec::new());
    let (mesh, is_fence) = (context.mesh(), context.scene.subjects.contains(&Fences));
    for (index, edge) in mesh.edges(cell).into_iter().enumerate() {
        sides.push(if is_fence && !mesh.geometry.is_staggered() {
            context.fact(Fact::Side(Step::STRAIGHT[index]), cell)?
        } else if is_fence {
            let here = context.inside(cell)?;
            let there = edge.beyond.map_or(Ok(Condition::Known(false)), |other| context.inside(other))?;
            context.terms().differ(here, there)?
        } else {
            !context.linked(cell, edge.beyond)?
        });
    }
    Ok(Value::list_of(sides))
}

fn bends(context: &mut Context, cell: &Value) -> Result<Value> {
    let parts = [context.visited(cell.cell()?)?, !context.straight(cell.cell()?)?];
    context.terms().all(parts).map(Value::from)
}

fn arms(context: &mut Context, cell: &Value) -> Result<Value> {
    context.expect_subject(&[Loop])?;
    let (cell, mut arms) = (cell.cell()?, Vec::new());
    for &step in context.mesh().geometry.directions() {
        let cells = [vec![cell], context.beyond(cell, step)?].concat();
        let links = cells.windows(2).map(|pair| context.linked(pair[0], Some(pair[1]))).collect::<Result<_>>()?;
        arms.push(context.terms().run(links)?);
    }
    Ok(Value::list_of(arms))
}
