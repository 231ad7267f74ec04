//! Reads the fields that are lists of cells, by their names: marks on edges and corners, and marked cells.

use std::collections::BTreeMap;

use super::items::{Item, Items, Tone};
use super::meaning::tip_of_sign;
use super::plan::Plan;
use super::{Drawn, Wanted, paths};
use crate::puzzle::board::{Cell, CellList, Grid, Lane, Numerals, Regions, Spot, Step};
use crate::puzzle::data::{FieldValue, NO_CLUE, PuzzleData};
use crate::puzzle::links::penpa::family::{Family, Ink};
use crate::puzzle::links::penpa::things::TrailKind;

/// How a field of a built-in rule is drawn, if its clues span several cells.
pub fn drawn_as(name: &str) -> Option<Drawn> {
    match name {
        "palindromes" | "renbans" | "whispers" | "between_lines" => Some(Drawn::Line),
        "fortress" | "extra_regions" | "clones" => Some(Drawn::Area),
        "thermometers" | "thermos" => Some(Drawn::Thermometer),
        "arrows" => Some(Drawn::Arrow),
        "cages" => Some(Drawn::Cage),
        "little_killers" | "pointing_differents" => Some(Drawn::Diagonal),
        _ => None,
    }
}

pub fn read(plan: &mut Plan, wanted: &Wanted, data: &mut PuzzleData) {
    let size = plan.size();
    drop_fixed_marks(plan, wanted);
    for &(name, _) in &wanted.fields {
        let lists = match name {
            _ if wanted.is_described(name) => continue,
            "clones" => {
                let sets = wanted.narrowed(plan, name, Drawn::Area, clones);
                data.set(name, FieldValue::CellListSets(sets));
                continue;
            }
            _ if let Some(drawn) = drawn_as(name) => {
                wanted.narrowed(plan, name, drawn, |plan| spanning(plan, name, drawn))
            }
            "circles" => {
                spots(plan, |_, items| items.take(|item| matches!(item, Item::Circle(_) | Item::Dot).then_some(None)))
            }
            "white_dots" => edges(plan, |items| items.take(|item| is_white_dot(item).then_some(None))),
            "black_dots" => edges(plan, |items| items.take_item(&Item::Circle(Tone::Black)).then_some(None)),
            "xv" => edges(plan, letter_on_edge),
            "greater" => inequalities(plan),
            "quadruples" => spots(plan, quadruple),
            "odd" => marked_cells(plan, |items| items.take_item(&Item::Circle(Tone::Grey))),
            "even" => marked_cells(plan, |items| {
                items.take_item(&Item::LargeSquare(Tone::Grey)) || items.take_item(&Item::SmallSquare(Tone::Grey))
            }),
            "shaded" => {
                let token = |cell| if plan.at_mut(cell).take_fill().is_some() { "#" } else { NO_CLUE }.to_owned();
                data.set(name, FieldValue::Grid(Grid::from_fn(size, token)));
                continue;
            }
            _ => continue,
        };
        if !lists.is_empty() {
            data.set(name, FieldValue::CellLists(lists));
        }
    }
}

/// Pills come first, so that their arrows are not taken for those from a circle.
pub fn read_pills(plan: &mut Plan, wanted: &Wanted, data: &mut PuzzleData) {
    if wanted.has_rule("pill-arrow") {
        for (name, lists) in ["pills", "pill_arrows"].into_iter().zip(paths::pill_arrows(plan)) {
            data.set(name, FieldValue::CellLists(lists));
        }
    }
}

fn spanning(plan: &mut Plan, name: &str, drawn: Drawn) -> Vec<CellList> {
    match (name, drawn) {
        ("between_lines", _) => paths::lines(
            plan,
            Some(&|items| items.take(|item| matches!(item, Item::Circle(_)).then_some(())).is_some()),
        ),
        ("fortress", _) => shaded_cells(plan),
        (_, Drawn::Area) => extra_regions(plan),
        (_, Drawn::Thermometer) => paths::trails(plan, TrailKind::Thermometer),
        (_, Drawn::Arrow) => paths::arrows(plan),
        (_, Drawn::Cage) => paths::cages(plan),
        (_, Drawn::Diagonal) => diagonals(plan, name != "little_killers"),
        _ => paths::lines(plan, None),
    }
}

pub fn shaded_cells(plan: &mut Plan) -> Vec<CellList> {
    marked_cells(plan, |items| take_surface(items).is_some())
}

/// The diagonals and the windows, which their rules draw themselves.
fn drop_fixed_marks(plan: &mut Plan, wanted: &Wanted) {
    let size = plan.size();
    let starts =
        [("diagonal-down", Cell::new(0, 0), Step::SE), ("diagonal-up", Cell::new(size.rows as i32 - 1, 0), Step::NE)];
    for (_, start, step) in
        starts.into_iter().filter(|(rule, ..)| wanted.has_rule(rule) || wanted.has_rule("diagonals"))
    {
        for cell in Lane::new(size, start, step).cells() {
            plan.at_mut(cell).take_item(&Item::Diagonal(step));
        }
    }
    if wanted.has_rule("windoku") {
        for cell in size.cells().filter(|cell| cell.row % 4 != 0 && cell.column % 4 != 0) {
            take_surface(plan.at_mut(cell));
        }
    }
}

fn take_surface(items: &mut Items) -> Option<Tone> {
    items.take(|item| if let Item::Fill(tone) = item { Some(*tone) } else { None })
}

/// `take` gives the value, if any, of a mark that it has taken.
fn spots(plan: &mut Plan, take: impl Fn(Spot, &mut Items) -> Option<Option<String>>) -> Vec<CellList> {
    let (size, mut lists) = (plan.size(), Vec::new());
    for (&spot, items) in
        plan.items.iter_mut().filter(|(spot, _)| size.contains(spot.first) && size.contains(spot.last))
    {
        lists.extend(take(spot, items).map(|value| CellList { value, ..spot.to_list() }));
    }
    lists
}

fn edges(plan: &mut Plan, take: impl Fn(&mut Items) -> Option<Option<String>>) -> Vec<CellList> {
    spots(plan, |spot, items| if spot.is_edge() { take(items) } else { None })
}

fn marked_cells(plan: &mut Plan, take: impl Fn(&mut Items) -> bool) -> Vec<CellList> {
    let cells: Vec<Cell> = plan.size().cells().filter(|&cell| take(plan.at_mut(cell))).collect();
    Vec::from_iter((!cells.is_empty()).then(|| CellList::of(cells)))
}

fn is_white_dot(item: &Item) -> bool {
    matches!(item, Item::Circle(Tone::White) | Item::Symbol(Family::Bar(Ink::Grey | Ink::White), _))
}

fn letter_on_edge(items: &mut Items) -> Option<Option<String>> {
    let letter = items.take(|item| match item {
        Item::Text(text) if ["X", "V"].contains(&&text.to_uppercase()[..]) => Some(text.to_uppercase()),
        _ => None,
    })?;
    items.take_item(&Item::Circle(Tone::White));
    Some(Some(letter))
}

fn quadruple(spot: Spot, items: &mut Items) -> Option<Option<String>> {
    let digits = if spot.cells().count() == 4 { items.take_text()? } else { return None };
    items.take_item(&Item::Circle(Tone::White));
    Some(Some(digits.chars().filter(|&c| c != ',').map(String::from).collect::<Vec<_>>().join(" ")))
}

/// The tip is at the smaller digit.
fn inequalities(plan: &mut Plan) -> Vec<CellList> {
    let (size, mut lists) = (plan.size(), Vec::new());
    let tip = |item: &Item| match item {
        Item::Sign(step) => Some(*step),
        Item::Text(text) => tip_of_sign(text),
        _ => None,
    };
    for (&Spot { first, last }, items) in
        plan.items.iter_mut().filter(|(spot, _)| size.contains(spot.first) && size.contains(spot.last))
    {
        lists.extend(items.take(|item| match tip(item)? {
            step if first + step == last => Some(CellList::of([first, last])),
            step if last + step == first => Some(CellList::of([last, first])),
            _ => None,
        }));
    }
    lists
}

/// The diagonals that arrows outside the board point along, each with its number.
fn diagonals(plan: &mut Plan, may_be_framed: bool) -> Vec<CellList> {
    let (size, mut lists) = (plan.size(), Vec::new());
    for (spot, items) in plan.items.iter_mut().filter(|(spot, _)| spot.first == spot.last && !size.contains(spot.first))
    {
        let mut rest = items.clone();
        let (Some(step), Some(sum)) = (rest.take_arrow(), rest.take_text()) else { continue };
        if Step::DIAGONAL.contains(&step)
            && size.contains(spot.first + step)
            && Numerals::Lettered.parse(&sum).is_some()
        {
            lists.push(CellList { cells: size.ray(spot.first, step).collect(), value: Some(sum) });
            if may_be_framed {
                rest.take_frame();
            }
            *items = rest;
        }
    }
    lists
}

/// The connected areas of each colour.
pub fn areas(plan: &mut Plan) -> BTreeMap<Tone, Vec<Vec<Cell>>> {
    let tones = Grid::from_fn(plan.size(), |cell| take_surface(plan.at_mut(cell)));
    let mut areas = BTreeMap::<Tone, Vec<_>>::new();
    for cells in Regions::from_labels(&tones).iter() {
        if let Some(tone) = tones[cells[0]] {
            areas.entry(tone).or_default().push(cells.to_vec());
        }
    }
    areas
}

/// The cells of one colour are one region if they are few enough.
fn extra_regions(plan: &mut Plan) -> Vec<CellList> {
    let mut lists = Vec::new();
    for areas in areas(plan).into_values() {
        if areas.concat().len() <= plan.size().columns {
            lists.push(CellList::of(areas.concat()));
        } else if areas.iter().all(|area| area.len() == areas[0].len() && area.len() > 1) {
            lists.extend(areas.into_iter().map(CellList::of));
        } else {
            plan.oddities.push((areas[0][0], "shading that does not tell its regions apart"));
        }
    }
    lists
}

/// Areas of one colour and one shape.
fn clones(plan: &mut Plan) -> Vec<Vec<CellList>> {
    let mut sets = BTreeMap::<_, Vec<CellList>>::new();
    for (tone, areas) in areas(plan) {
        for area in areas {
            let shape: Vec<Step> = area.iter().map(|&cell| area[0].step_to(cell)).collect();
            sets.entry((tone, shape)).or_default().push(CellList::of(area));
        }
    }
    let (sets, lone): (Vec<_>, Vec<_>) = sets.into_values().partition(|set| set.len() > 1);
    plan.oddities.extend(lone.iter().map(|set| (set[0].cells[0], "shading without a clone")));
    sets
}
