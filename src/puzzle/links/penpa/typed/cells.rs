//! Reads `regions`, and the tokens of `grid`.

use std::collections::BTreeSet;

use super::items::Item;
use super::plan::Plan;
use super::reading::Points;
use super::strokes::links_at;
use super::{Wanted, described};
use crate::puzzle::board::{Cell, Grid, Link, Mesh, Regions, Size, Spot, Step};
use crate::puzzle::data::{FieldValue, NO_CLUE, PuzzleData};

/// Gives the cells that are black or missing.
pub fn read(plan: &mut Plan, wanted: &Wanted, data: &mut PuzzleData) -> Grid<bool> {
    let mut blocked = !&plan.board;
    // On a board that wraps, one without borders has no regions.
    let has_borders = plan.borders.iter().any(|link| plan.board.has(link.0) && plan.board.has(link.1));
    let mut has_regions = wanted.has_field("regions") && (wanted.geometry.is_none() || has_borders);
    if has_regions {
        let borders = plan.borders.clone();
        let regions = regions(plan, wanted);
        blocked = regions.black_cells();
        let is_undivided = regions.iter().count() == 1;
        if is_undivided && !wanted.may_lack_regions {
            plan.oddities.extend(regions.iter().map(|cells| (cells[0], "one region without borders")));
        }
        let joined = wanted.mesh_of(plan).and_then(|mesh| across_open_edges(&mesh, plan, &borders, &regions));
        has_regions = !(is_undivided && wanted.may_lack_regions) || blocked.cells().next().is_some();
        if has_regions {
            data.set("regions", joined.map_or(FieldValue::Regions(regions), FieldValue::Grid));
        }
    }
    if wanted.reading.has_counting_lines {
        drop_counting_lines(plan);
    }
    if wanted.reading.has_framed_clues {
        add_frames(plan);
    }
    let has_corner_items = plan.items.iter().any(|(spot, items)| spot.cells().count() == 4 && !items.is_empty());
    let on_corners =
        wanted.reading.points == Points::Corners || wanted.reading.points == Points::Either && has_corner_items;
    let tokens = match wanted.has_field("grid") {
        true if on_corners => corner_tokens(plan, wanted),
        true => cell_tokens(plan, wanted, has_regions),
        false => Grid::from_fn(plan.size(), |_| None),
    };
    for (cell, _) in tokens.entries().filter(|(_, token)| *token == "#" && !on_corners) {
        blocked[cell] = true;
    }
    // A line round a black cell, or round a clue that fills its cell, says nothing more.
    let is_solid = |cell: Cell| {
        let has_sums = tokens.get(cell).is_some_and(|token| token.as_ref().is_some_and(|token| token.contains('\\')));
        blocked.has(cell)
            || has_sums
            || wanted.reading.has_framed_clues && tokens.get(cell).is_some_and(Option::is_some)
    };
    for links in [&mut plan.borders, &mut plan.erased] {
        links.retain(|link| !is_solid(link.0) && !is_solid(link.1));
    }
    if !has_regions && (on_corners || !wanted.has_field("grid")) {
        plan.oddities.extend(blocked.cells().map(|cell| (cell, "no cell")));
    }
    if tokens.entries().next().is_some() || on_corners {
        data.set("grid", FieldValue::Grid(tokens.map(|token| token.as_deref().unwrap_or(NO_CLUE).to_owned())));
    } else if !has_regions {
        data.set("size", FieldValue::Size(plan.size()));
    }
    blocked
}

/// By the bold lines; or, where there are none, by the grid lines that have been left.
fn regions(plan: &mut Plan, wanted: &Wanted) -> Regions {
    let size = plan.size();
    let is_open = Grid::from_fn(size, |cell| {
        let is_black = plan.at(cell).text().is_none() && !wanted.has_rule("regions") && plan.at_mut(cell).take_dark();
        plan.board[cell] && !is_black
    });
    let by_borders =
        plan.borders.iter().any(|link| is_open.has(link.0) && is_open.has(link.1)) || plan.erased.is_empty();
    let joined = |a, b| {
        if by_borders { !plan.borders.contains(&Link::new(a, b)) } else { plan.erased.contains(&Link::new(a, b)) }
    };
    let regions = Regions::flood(size, Step::STRAIGHT, |cell| is_open[cell], joined);
    plan.borders.retain(|link| regions.together(link.0, link.1));
    plan.erased.retain(|link| !regions.together(link.0, link.1));
    regions
}

/// The labels of the regions on a board that wraps. None if its frame is closed, and so hides where they go on.
fn across_open_edges(mesh: &Mesh, plan: &Plan, borders: &BTreeSet<Link>, pieces: &Regions) -> Option<Grid<String>> {
    let mut passages = BTreeSet::new();
    for cell in mesh.cells() {
        for (side, edge) in mesh.edges(cell).into_iter().enumerate().filter(|(_, edge)| edge.wraps) {
            let is_open = |link: Link| !borders.contains(&link) && (!plan.has_frame || plan.erased.contains(&link));
            if links_at(mesh, (cell, side)).all(is_open) {
                passages.extend(edge.beyond.map(|other| Link::new(cell, other)));
            }
        }
    }
    if passages.is_empty() && plan.has_frame {
        return None;
    }
    let joined = |a, b| pieces.together(a, b) || passages.contains(&Link::new(a, b));
    Some(mesh.regions(|cell| pieces.of(cell).is_some(), joined).labels())
}

fn drop_counting_lines(plan: &mut Plan) {
    let size = plan.size();
    for lane in size.lanes() {
        let beside = Step::new(lane.step.right, lane.step.down);
        let sides: Vec<Link> = lane.cells().map(|cell| Link::new(cell, cell + beside)).collect();
        if sides.iter().all(|side| plan.borders.contains(side)) {
            plan.borders.retain(|border| !sides.contains(border));
        }
    }
}

fn add_frames(plan: &mut Plan) {
    for cell in plan.size().cells() {
        // Clue cells that touch may share one frame, without the grid line between them.
        let is_closed = |&step: &Step| {
            let side = Link::new(cell, cell + step);
            plan.borders.contains(&side) || plan.erased.contains(&side) || !plan.board.has(cell + step)
        };
        let is_drawn = Step::STRAIGHT.iter().any(|&step| plan.borders.contains(&Link::new(cell, cell + step)));
        if plan.board[cell] && is_drawn && Step::STRAIGHT.iter().all(is_closed) {
            plan.at_mut(cell).0.push(Item::Frame);
        }
    }
}

fn cell_tokens(plan: &mut Plan, wanted: &Wanted, has_regions: bool) -> Grid<Option<String>> {
    Grid::from_fn(plan.size(), |cell| {
        if plan.board[cell] {
            return described::token(plan, cell, wanted).or_else(|| (wanted.reading.clue)(plan.at_mut(cell)));
        }
        plan.at_mut(cell).take_dark();
        (!has_regions).then(|| if wanted.has_gaps { "_" } else { "#" }.to_owned())
    })
}

fn corner_tokens(plan: &mut Plan, wanted: &Wanted) -> Grid<Option<String>> {
    let corners: Size = plan.size().grown(1);
    Grid::from_fn(corners, |cell| (wanted.reading.clue)(plan.items.get_mut(&Spot::between(cell + Step::NW, cell))?))
}
