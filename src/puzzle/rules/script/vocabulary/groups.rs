//! The words for groups of cells: how they hang together, how large they are, and what they hold.

use std::collections::BTreeMap;

use super::Meaning::{Each, One, Three, Two};
use super::{Context, Value, Word};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::puzzle::board::{Cell, Step};
use crate::puzzle::logic::SubjectKind::{Division, Shading};
use crate::puzzle::rules::script::terms::{Amount, Claim, Condition, Extent, Fact, Network, Number};

pub(super) const WORDS: &[Word] = &[
    ("areas", "board.areas", Each(areas)),
    ("along", "groups.along(board.diagonal_pairs)", Two(|context, groups, pairs| along(context, groups, pairs, None))),
    (
        "along",
        "groups.along(pairs, conditions)",
        Three(|context, groups, pairs, conditions| along(context, groups, pairs, Some(conditions))),
    ),
    (
        "connected",
        "connected(board.cells.groups(|cell| cell.shaded))",
        One(|context, groups| {
            Ok(context.terms().claim(Claim::Connected { set: set_of(groups)?, anchors: None })?.into())
        }),
    ),
    ("reach_edge", "reach_edge(board.cells.groups(|cell| cell.shaded))", One(reach_edge)),
    ("reach", "reach(groups, board.clues)", Two(|context, groups, cells| reach(context, groups, cells, None))),
    (
        "reach",
        "reach(groups, cells, cells.shaded)",
        Three(|context, groups, cells, conditions| reach(context, groups, cells, Some(conditions))),
    ),
    (
        "no_loops",
        "no_loops(groups)",
        One(|context, groups| Ok(context.terms().claim(Claim::Acyclic(set_of(groups)?))?.into())),
    ),
    ("size", "size(board.cells.groups(|cell| cell.shaded), cell)", Two(size)),
    ("together", "together(groups, cell, others)", Three(together)),
    ("width", "width(groups, cell)", Two(|context, groups, cells| span(context, groups, cells, |cell| cell.column))),
    ("height", "height(groups, cell)", Two(|context, groups, cells| span(context, groups, cells, |cell| cell.row))),
];

pub(super) fn set_of(groups: &Value) -> Result<usize> {
    if let Value::Groups(set) = groups { Ok(*set) } else { Err(groups.misfit("groups")) }
}

impl Context {
    /// The cells, with a link between each two that touch.
    fn network(
        &mut self,
        cells: BTreeMap<Cell, Condition>,
        link: impl Fn(&mut Context, Cell, Step) -> Result<Condition>,
    ) -> Result<Value> {
        let mut network = Network { cells: cells.len(), nodes: cells.into_iter().collect(), links: Vec::new() };
        for node in 0..network.cells {
            let cell = network.nodes[node].0;
            for step in [Step::E, Step::S] {
                if let Some(other) = network.node_of(cell + step) {
                    network.links.push((node, other, link(self, cell, step)?));
                }
            }
        }
        self.terms().set(network).map(Value::Groups)
    }

    fn in_group(&mut self, set: usize, start: Cell, cell: Cell) -> Result<Condition> {
        let network = &self.program.terms.sets[set];
        match (network.node_of(start), network.node_of(cell)) {
            (Some(start), Some(node)) => self.terms().claim(Claim::Together { set, start, node }),
            _ => Ok(Condition::Known(false)),
        }
    }

    fn anchored(&mut self, set: usize, anchor: impl Fn(Cell) -> Condition) -> Result<Value> {
        let anchors = self.program.terms.sets[set].nodes.iter().map(|&(cell, _)| anchor(cell)).collect();
        let anchors = Some(self.terms().line(anchors)?);
        self.terms().claim(Claim::Connected { set, anchors }).map(Value::from)
    }
}

pub(super) fn groups(context: &mut Context, cells: &[Value], results: Vec<Value>) -> Result<Value> {
    let members = cells.iter().zip(&results).map(|(cell, result)| Ok((cell.cell()?, result.condition()?)));
    let members = members.collect::<Result<_>>()?;
    match context.scene.mesh.clone() {
        Some(mesh) => context.network_on(&mesh, members, |_, _, _| Ok(Condition::Known(true))),
        None => context.network(members, |_, _, _| Ok(Condition::Known(true))),
    }
}

/// The regions that the solver draws, or the pieces that the solver places.
fn areas(context: &mut Context, board: &Value) -> Result<Value> {
    context.board(board)?;
    context.expect_subject(&[Division])?;
    let has_pieces = context.scene.subjects.contains(&Shading);
    let mut cells = BTreeMap::new();
    for cell in context.scene.open.clone().cells() {
        cells.insert(cell, if has_pieces { context.fact(Fact::Shaded, cell)? } else { Condition::Known(true) });
    }
    context.network(cells, |context, cell, step| Ok(!context.fact(Fact::Side(step), cell)?))
}

/// A condition for each of so many things, or else true for each.
fn conditions_for(count: usize, conditions: Option<&Value>) -> Result<Vec<Condition>> {
    let conditions = conditions.map_or(Ok(vec![Condition::Known(true); count]), Value::conditions)?;
    if conditions.len() != count {
        return Err(Diagnostic::error(format!("needs {count} conditions, but gets {}", conditions.len())));
    }
    Ok(conditions)
}

/// The same cells, linked only by these pairs.
fn along(context: &mut Context, groups: &Value, pairs: &Value, conditions: Option<&Value>) -> Result<Value> {
    let (mut network, pairs) = (context.program.terms.sets[set_of(groups)?].clone(), pairs.list()?);
    network.nodes.truncate(network.cells);
    let mut links = BTreeMap::<_, Vec<Condition>>::new();
    for (pair, condition) in pairs.iter().zip(conditions_for(pairs.len(), conditions)?) {
        let [a, b] = pair.list()? else { return Err(pair.misfit("a list of two cells")) };
        if let Some((a, b)) = network.node_of(a.cell()?).zip(network.node_of(b.cell()?)).filter(|(a, b)| a != b) {
            links.entry((a.min(b), a.max(b))).or_default().push(condition);
        }
    }
    network.links =
        links.into_iter().map(|((a, b), ways)| Ok((a, b, context.terms().any(ways)?))).collect::<Result<_>>()?;
    context.terms().set(network).map(Value::Groups)
}

fn reach_edge(context: &mut Context, groups: &Value) -> Result<Value> {
    let size = context.scene.size;
    context.anchored(set_of(groups)?, |cell| Condition::Known(size.on_edge(cell)))
}

fn reach(context: &mut Context, groups: &Value, cells: &Value, conditions: Option<&Value>) -> Result<Value> {
    let (cells, mut anchors) = (cells.leaves(), BTreeMap::new());
    for (cell, condition) in cells.iter().zip(conditions_for(cells.len(), conditions)?) {
        let known = anchors.entry(cell.cell()?).or_insert(Condition::Known(false));
        *known = context.terms().any([*known, condition])?;
    }
    context.anchored(set_of(groups)?, |cell| anchors.get(&cell).copied().unwrap_or(Condition::Known(false)))
}

fn size(context: &mut Context, groups: &Value, cells: &Value) -> Result<Value> {
    let set = set_of(groups)?;
    context.each(cells, &|context, cell| {
        let network = &context.program.terms.sets[set];
        let extent = Extent::up_to(network.nodes.len());
        let Some(start) = network.node_of(cell.cell()?) else { return Ok(0.into()) };
        Ok(context.terms().amount(Amount::GroupSize { set, start }, extent)?.into())
    })
}

fn together(context: &mut Context, groups: &Value, start: &Value, others: &Value) -> Result<Value> {
    let (set, start) = (set_of(groups)?, start.cell()?);
    context.each(others, &|context, cell| Ok(context.in_group(set, start, cell.cell()?)?.into()))
}

/// In how many rows or columns a cell's group lies.
fn span(context: &mut Context, groups: &Value, starts: &Value, line_of: fn(Cell) -> i32) -> Result<Value> {
    let set = set_of(groups)?;
    context.each(starts, &|context, start| {
        let mut lines = BTreeMap::<i32, Vec<Condition>>::new();
        for (cell, _) in context.program.terms.sets[set].nodes.clone() {
            lines.entry(line_of(cell)).or_default().push(context.in_group(set, start.cell()?, cell)?);
        }
        let terms = context.terms();
        let used = lines.into_values().map(|members| terms.any(members).and_then(|any| terms.truth(any)));
        let used: Vec<Number> = used.collect::<Result<_>>()?;
        terms.sum(used).map(Value::from)
    })
}
