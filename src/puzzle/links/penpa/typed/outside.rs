//! Reads the clues outside the board, which stand one to a cell.

use super::items::{Item, Items};
use super::plan::Plan;
use super::styles::Look;
use super::{Drawn, Wanted};
use crate::puzzle::board::{Cell, Side, Slot, Spot, Step, syntax};
use crate::puzzle::data::{FieldKind, FieldValue, NO_CLUE, PuzzleData, side_of};

/// The name that styles have for the outside clues of the type itself, whose sides are fields of their own.
pub const TYPES_OWN: &str = "outside";
const FARTHEST_ROW: usize = 12;

pub fn read(plan: &mut Plan, wanted: &Wanted, data: &mut PuzzleData) {
    let size = plan.size();
    let signs = wanted.reading.has_sign_counts.then(|| take_signs(plan));
    for &side in Side::ALL {
        // Each field that this side may hold, with the name of the side's part of it.
        let fields = wanted.fields.iter().filter_map(|&(name, kind)| match kind {
            FieldKind::Outside if name == side.name() => Some((TYPES_OWN, name.to_owned())),
            FieldKind::Sides => Some((name, side_of(name, side))),
            _ => None,
        });
        let has_rivals = fields.clone().count() > 1;
        for (field, name) in fields {
            let mut tokens = Vec::new();
            for index in 0..if side.faces_rows() { size.rows } else { size.columns } {
                let slot = Slot::new(size, side, index);
                let clues = match &signs {
                    _ if wanted.styles.has(field) => {
                        clues_in_style(plan, slot, |look| wanted.picks(field, Drawn::Outside, look))
                    }
                    // Nothing tells which of several kinds a number is, so it stays behind and is named.
                    _ if has_rivals => Vec::new(),
                    Some(signs) => vec![sign_counts(plan, slot, signs)],
                    None => run_of_clues(plan, slot),
                };
                tokens.push(token(clues, slot));
            }
            if tokens.iter().any(|token| token != NO_CLUE) {
                data.set(&name, FieldValue::Tokens(tokens));
            }
        }
    }
}

/// Alone in its cell, or it would be the label of an answer arrow.
fn take_clue(items: &mut Items) -> Option<String> {
    let is_part = |part: &str| {
        syntax::parse_number(part).is_some() || matches!(part, "?" | "*") || syntax::Letter::parse(part).is_some()
    };
    let is_alone = items.0.iter().filter(|item| !matches!(item, Item::Fill(_))).count() == 1;
    items.text().filter(|text| is_alone && text.split(',').all(is_part))?;
    items.take_text()
}

fn run_of_clues(plan: &mut Plan, slot: Slot) -> Vec<String> {
    let (mut cell, outward) = (slot.cell(), -slot.side.inward());
    let mut clues = Vec::new();
    while let Some(clue) = take_clue(plan.at_mut(cell)) {
        clues.push(clue);
        cell = cell + outward;
    }
    clues
}

/// Several kinds stand in rows of their own, so there may be gaps and other clues between these and the board.
fn clues_in_style(plan: &mut Plan, slot: Slot, is_wanted: impl Fn(&Look) -> bool) -> Vec<String> {
    let cells = std::iter::successors(Some(slot.cell()), |&cell| Some(cell + -slot.side.inward()));
    let mut clues = Vec::new();
    for cell in cells.take(FARTHEST_ROW) {
        if plan.look_at(Spot::between(cell, cell), Drawn::Outside).is_some_and(|look| is_wanted(&look)) {
            plan.at_mut(cell).take_frame();
            clues.extend(take_clue(plan.at_mut(cell)));
        }
    }
    clues
}

/// `clues` go from the board outwards.
fn token(mut clues: Vec<String>, slot: Slot) -> String {
    if -slot.side.inward() != slot.lane.step {
        clues.reverse();
    }
    if clues.is_empty() { NO_CLUE.to_owned() } else { clues.join(",") }
}

/// The cells outside the board that hold a plus, and those that hold a minus.
fn take_signs(plan: &mut Plan) -> [Vec<Cell>; 2] {
    let (size, mut signs) = (plan.size(), [Vec::new(), Vec::new()]);
    for (spot, items) in plan.items.iter_mut().filter(|(spot, _)| !size.contains(spot.first)) {
        let sign = items.take(|item| match item {
            Item::Text(text) if text == "+" => Some(0),
            Item::Text(text) if text.strip_prefix(syntax::DASHES) == Some("") => Some(1),
            _ => None,
        });
        if let Some(sign) = sign {
            signs[sign].push(spot.first);
        }
    }
    signs
}

/// A row of counts is of the sign that stands in line with it. Without one, plus is read first.
fn sign_counts(plan: &mut Plan, slot: Slot, [pluses, minuses]: &[Vec<Cell>; 2]) -> String {
    let outward: Step = -slot.side.inward();
    let (near, far) = (slot.cell(), slot.cell() + outward);
    let has = |cell: Cell, signs: &[Cell]| signs.iter().any(|&sign| cell.step_to(sign).dot(outward) == 0);
    let is_plus_near = match (has(near, pluses) || has(far, minuses), has(near, minuses) || has(far, pluses)) {
        (true, false) => true,
        (false, true) => false,
        _ => outward == slot.lane.step,
    };
    let counts = if is_plus_near { [near, far] } else { [far, near] }.map(|cell| take_clue(plan.at_mut(cell)));
    if counts == [None, None] {
        NO_CLUE.to_owned()
    } else {
        counts.map(|count| count.unwrap_or(NO_CLUE.to_owned())).join(",")
    }
}
