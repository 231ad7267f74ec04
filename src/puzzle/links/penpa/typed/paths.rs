//! Reads the lists that run through cells: thermometers, arrows, lines and cages.

use std::collections::{BTreeMap, BTreeSet};

use super::items::{Item, Items, Tone};
use super::plan::{Plan, Trail};
use crate::puzzle::board::{Cell, CellList, Link, Regions, Step};
use crate::puzzle::links::penpa::things::TrailKind;

/// The trails of one kind that keep to the board.
pub fn trails(plan: &mut Plan, wanted: TrailKind) -> Vec<CellList> {
    let is_wanted = |trail: &mut Trail| trail.kind == wanted && trail.cells.iter().all(|&cell| plan.board.has(cell));
    plan.trails.extract_if(.., is_wanted).map(|trail| CellList::of(trail.cells)).collect()
}

/// The frames round numbers of several digits, and the arrows that start in them.
pub fn pill_arrows(plan: &mut Plan) -> [Vec<CellList>; 2] {
    let pills: Vec<Vec<Cell>> =
        plan.pills.extract_if(.., |pill| pill.iter().all(|&cell| plan.board.has(cell))).collect();
    let framed: BTreeSet<&Cell> = pills.iter().flatten().collect();
    let is_wanted = |trail: &mut Trail| {
        matches!(trail.kind, TrailKind::Arrow | TrailKind::ArrowFromCircle) && framed.contains(&trail.cells[0])
    };
    let arrows = plan.trails.extract_if(.., is_wanted).map(|trail| CellList::of(trail.cells)).collect();
    [pills.into_iter().map(CellList::of).collect(), arrows]
}

/// An arrow's circle may be its own, another's, or a symbol.
pub fn arrows(plan: &mut Plan) -> Vec<CellList> {
    let mut arrows = trails(plan, TrailKind::ArrowFromCircle);
    let mut circles: BTreeSet<Cell> = arrows.iter().map(|arrow| arrow.cells[0]).collect();
    for arrow in trails(plan, TrailKind::Arrow) {
        let start = arrow.cells[0];
        if circles.contains(&start) || plan.at_mut(start).take_item(&Item::Circle(Tone::White)) {
            circles.insert(start);
            arrows.push(arrow);
        } else {
            plan.oddities.push((start, "an arrow without a circle"));
        }
    }
    arrows
}

/// Takes the shape that ends a line from a cell, and says whether there was one.
type TakeEnd<'a> = &'a dyn Fn(&mut Items) -> bool;

/// Broad grey lines, and thin ones that do not branch.
pub fn lines(plan: &mut Plan, take_end: Option<TakeEnd>) -> Vec<CellList> {
    let mut lists = trails(plan, TrailKind::Tube);
    // Lines that look different are different lines, also where they meet.
    let mut by_look = BTreeMap::<_, Vec<Link>>::new();
    for &link in plan.lines.iter().filter(|link| plan.board.has(link.0) && plan.board.has(link.1)) {
        by_look.entry(plan.line_looks[&link].0).or_default().push(link);
    }
    for links in by_look.into_values() {
        lists.extend(joined(plan, &links, take_end));
    }
    if let Some(take_end) = take_end {
        let ends = lists.iter().flat_map(|list| list.cells.first().into_iter().chain(list.cells.last()));
        for end in BTreeSet::from_iter(ends) {
            take_end(plan.at_mut(*end));
        }
    }
    lists
}

fn joined(plan: &mut Plan, links: &[Link], take_end: Option<TakeEnd>) -> Vec<CellList> {
    let (mut lists, mut neighbours) = (Vec::new(), BTreeMap::<Cell, Vec<Cell>>::new());
    for &Link(a, b) in links {
        neighbours.entry(a).or_default().push(b);
        neighbours.entry(b).or_default().push(a);
    }
    let is_end = |cell: Cell| take_end.is_some_and(|take_end| take_end(&mut plan.at(cell).clone()));
    if let Some((&cell, _)) = neighbours.iter().find(|(cell, others)| others.len() > 2 && !is_end(**cell)) {
        plan.oddities.push((cell, "lines that branch or cross"));
        return lists;
    }
    let ends: BTreeSet<Cell> =
        neighbours.keys().copied().filter(|&cell| neighbours[&cell].len() == 1 || is_end(cell)).collect();
    // What is left after the ends are closed rings.
    for &start in ends.iter().chain(neighbours.keys()) {
        for &second in &neighbours[&start] {
            let (mut cells, mut here, mut next) = (vec![start], start, Some(second));
            while let Some(cell) = next.filter(|&cell| plan.lines.remove(&Link::new(here, cell))) {
                cells.push(cell);
                next = neighbours[&cell].iter().copied().find(|&other| other != here && !ends.contains(&cell));
                here = cell;
            }
            lists.extend((cells.len() > 1).then(|| CellList::of(cells)));
        }
    }
    lists
}

/// By their outlines, which are what a player sees; the editor's own lists serve only where there are none.
pub fn cages(plan: &mut Plan) -> Vec<CellList> {
    let mut cages = if plan.cage_sides.is_empty() { trails(plan, TrailKind::Cage) } else { outlined(plan) };
    for cage in &mut cages {
        cage.cells.sort_unstable();
        cage.value = cage.cells.iter().find_map(|&cell| plan.at_mut(cell).take_note(&[Step::NW]));
    }
    cages
}

fn outlined(plan: &mut Plan) -> Vec<CellList> {
    let is_open = |a: Cell, b: Cell| !plan.cage_sides.contains(&(a, a.step_to(b)));
    let areas = Regions::flood(plan.size(), Step::STRAIGHT, |_| true, |a, b| is_open(a, b) && is_open(b, a));
    let mut cages = Vec::new();
    for area in areas.iter() {
        let sides = area.iter().flat_map(|&cell| Step::STRAIGHT.iter().map(move |&step| (cell, step)));
        let outline: Vec<(Cell, Step)> = sides.filter(|&(cell, step)| !areas.together(cell, cell + step)).collect();
        if outline.iter().all(|side| plan.cage_sides.contains(side)) {
            for side in &outline {
                plan.cage_sides.remove(side);
            }
            cages.push(CellList::of(area.iter().copied()));
        }
    }
    cages
}
