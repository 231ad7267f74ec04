//! Reads the fields that scripts add, by what their headers say that they look like.

use super::items::{Item, Items, Tone};
use super::plan::Plan;
use super::sought::{Group, Sought, Taken, take_best};
use super::{Wanted, lists, paths};
use crate::puzzle::board::{Cell, CellList, Spot};
use crate::puzzle::data::{FieldValue, PuzzleData};
use crate::puzzle::links::penpa::things::TrailKind;
use crate::puzzle::sketch::Form;

/// How the clues of a field are drawn. Fields that share any but `Marks` are rivals, and need styles.
#[derive(Clone, Copy, PartialEq)]
pub enum Drawn {
    Line,
    Thermometer,
    Arrow,
    Cage,
    Area,
    /// Numbers beside the rows and columns.
    Outside,
    /// Numbers with an arrow along a diagonal.
    Diagonal,
    /// Shapes on points that so many cells share: 1 for a cell, 2 for an edge, 4 for a corner. None is any point.
    Marks(Option<usize>),
}

pub struct Described<'a> {
    pub name: &'a str,
    pub drawn: Drawn,
    /// For a line, the shape at its ends; for marks, all that they may be.
    pub sought: Vec<Sought>,
    pub allows: Box<dyn Fn(&str) -> bool + 'a>,
}

const DOUBT: &str = "a mark that fits two kinds of clues";

impl Described<'_> {
    fn group(&self) -> Group<'_> {
        (&self.sought, &*self.allows)
    }

    /// Marks that are only shaded cells compete with areas. So do any marks in cells that are given a style.
    pub(super) fn rivals_as(&self, wanted: &Wanted) -> Drawn {
        let is_shading = matches!(&self.sought[..], [Sought { looks, sign, .. }] if sign.is_empty() && matches!(&looks[..], [look] if look.form == Form::Shade));
        let is_area =
            self.name != "grid" && self.drawn == Drawn::Marks(Some(1)) && (is_shading || wanted.styles.has(self.name));
        if is_area { Drawn::Area } else { self.drawn }
    }

    fn is_on_borders(&self) -> bool {
        let mut looks = self.sought.iter().flat_map(|sought| &sought.looks);
        self.drawn == Drawn::Marks(Some(2)) && looks.any(|look| look.form == Form::Border)
    }
}

pub fn read(plan: &mut Plan, wanted: &Wanted, data: &mut PuzzleData) {
    let fields: Vec<&Described> = wanted.described.iter().filter(|field| field.name != "grid").collect();
    let is_contested = |field: &Described| {
        field.rivals_as(wanted) == Drawn::Area
            && (wanted.styles.has(field.name) || wanted.fields_drawn_as(Drawn::Area).len() > 1)
    };
    let is_by_look: Vec<bool> = fields.iter().map(|field| !is_contested(field)).collect();
    let mut found: Vec<Vec<CellList>> = fields
        .iter()
        .map(|field| match field.rivals_as(wanted) {
            Drawn::Marks(_) => Vec::new(),
            Drawn::Area if field.drawn != Drawn::Area && !is_contested(field) => Vec::new(),
            drawn => wanted.narrowed(plan, field.name, drawn, |plan| spanning(plan, field)),
        })
        .collect();
    let size = plan.size();
    let spots = plan.items.iter_mut().filter(|(spot, _)| size.contains(spot.first) && size.contains(spot.last));
    for (&spot, items) in spots {
        let stands_here = |index: &usize| matches!(fields[*index].drawn, Drawn::Marks(cells) if cells.is_none_or(|cells| cells == spot.cells().count()));
        let here: Vec<usize> = (0..fields.len()).filter(|&index| is_by_look[index]).filter(stands_here).collect();
        let groups: Vec<Group> = here.iter().map(|&index| fields[index].group()).collect();
        let is_contested = is_mark_of_built_in_rule(spot, items, wanted);
        match take_best(items, &groups) {
            Taken::Nothing => {}
            Taken::Clue(number, token) if !is_contested => {
                found[here[number]]
                    .push(CellList { value: Some(token).filter(|token| !token.is_empty()), ..spot.to_list() });
            }
            _ => plan.oddities.push((spot.first, DOUBT)),
        }
    }
    for (field, lists) in fields.iter().zip(found).filter(|(_, lists)| !lists.is_empty()) {
        data.set(field.name, FieldValue::CellLists(lists));
    }
}

/// Takes the bold lines that the regions have left. Each is a clue without a token, unless a mark stands on it.
pub fn read_borders(plan: &mut Plan, wanted: &Wanted, data: &mut PuzzleData) {
    let Some(field) = wanted.described.iter().find(|field| field.is_on_borders()) else { return };
    let size = plan.size();
    let (inner, others) = plan.borders.iter().partition(|link| size.contains(link.0) && size.contains(link.1));
    plan.borders = others;
    let mut lists = if let Some(FieldValue::CellLists(marks)) = data.get(field.name) { marks.clone() } else { vec![] };
    for link in inner {
        let edge = Spot::between(link.0, link.1).to_list();
        if lists.iter().all(|list| list.cells != edge.cells) {
            lists.push(edge);
        }
    }
    if !lists.is_empty() {
        lists.sort();
        data.set(field.name, FieldValue::CellLists(lists));
    }
}

/// The token of a cell by the header's `symbols`, if one of them is there.
pub fn token(plan: &mut Plan, cell: Cell, wanted: &Wanted) -> Option<String> {
    let grid = wanted.described.iter().find(|field| field.name == "grid")?;
    match take_best(plan.at_mut(cell), &[grid.group()]) {
        Taken::Nothing => None,
        Taken::Clue(_, token) => Some(token),
        Taken::Doubt => {
            plan.oddities.push((cell, DOUBT));
            None
        }
    }
}

/// The clues that run through several cells.
fn spanning(plan: &mut Plan, field: &Described) -> Vec<CellList> {
    match field.drawn {
        Drawn::Marks(_) => lists::shaded_cells(plan),
        Drawn::Outside | Drawn::Diagonal => Vec::new(),
        Drawn::Thermometer => paths::trails(plan, TrailKind::Thermometer),
        Drawn::Arrow => paths::arrows(plan),
        Drawn::Cage => paths::cages(plan),
        Drawn::Area => lists::areas(plan).into_values().flatten().map(CellList::of).collect(),
        Drawn::Line if field.sought.is_empty() => paths::lines(plan, None),
        Drawn::Line => {
            let take_end = |items: &mut Items| {
                // A given may stand in the shape.
                let mut shapes = Items(items.0.iter().filter(|item| item.is_object()).cloned().collect());
                let is_end = matches!(take_best(&mut shapes, &[(&field.sought, &|_| true)]), Taken::Clue(..));
                items.0.retain(|item| !item.is_object() || shapes.0.contains(item));
                is_end
            };
            paths::lines(plan, Some(&take_end))
        }
    }
}

fn is_mark_of_built_in_rule(spot: Spot, items: &Items, wanted: &Wanted) -> bool {
    let has = |name| wanted.has_field(name) && !wanted.is_described(name);
    match (spot.cells().count(), &items.0[..]) {
        (_, [Item::Circle(_) | Item::Dot]) if has("circles") => true,
        (1, [Item::Circle(Tone::Grey)]) => has("odd"),
        (1, [Item::LargeSquare(Tone::Grey) | Item::SmallSquare(Tone::Grey)]) => has("even"),
        (2, [Item::Circle(Tone::White)]) => has("white_dots"),
        (2, [Item::Circle(Tone::Black)]) => has("black_dots"),
        (4, _) => has("quadruples") && items.text().is_some(),
        _ => false,
    }
}
