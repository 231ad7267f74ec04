//! Which items each of the editor's writings and symbols shows.

use super::items::{Item, Tone};
use crate::puzzle::board::Step;
use crate::puzzle::figure::{heading, point};
use crate::puzzle::links::penpa::draw::shape_paint;
use crate::puzzle::links::penpa::family::{Family, Grade, Ink, Outline};
use crate::puzzle::links::penpa::lattice::{Lattice, Role, Tiling, step_of};
use crate::puzzle::links::penpa::things::{Symbol, Writing, WritingKind};

/// One of `Step::SE` and `Step::NE`.
pub fn diagonal(step: Step) -> Item {
    Item::Diagonal(if step.right < 0 { -step } else { step })
}

/// A text that cannot be seen is no clue, but its circle is.
pub fn of_writing(writing: &Writing, is_legible: bool) -> Vec<Item> {
    let (mut items, text) = (Vec::new(), writing.text.trim().to_owned());
    if !matches!(writing.kind, WritingKind::Note | WritingKind::Long) {
        items.extend(match writing.style {
            6 => Some(Item::Circle(Tone::White)),
            7 => Some(Item::Circle(Tone::Black)),
            11 => Some(Item::Circle(Tone::Other([0xff, 0, 0]))),
            _ => None,
        });
    }
    if let WritingKind::Arrow(direction) = writing.kind
        && is_legible
    {
        items.push(Item::Arrow(step_of(direction.turned(writing.turn))));
    }
    if !is_legible || text.is_empty() {
        return items;
    }
    let is_turned = writing.turn != 0.0 && writing.kind != WritingKind::Long;
    if is_turned
        && writing.node.role == Role::Side
        && let Some(tip) = tip_of_sign(&text.to_lowercase())
    {
        items.push(Item::Sign(step_of(heading(tip).turned(writing.turn))));
    } else if let Some(text) = if is_turned { as_turned(&text, writing.turn) } else { Some(text.clone()) } {
        items.push(match writing.kind {
            _ if writing.node.role == Role::Inner => Item::Note(step_of(writing.node.at - writing.node.hub), text),
            WritingKind::Long => Item::Caption(text),
            WritingKind::Tapa => Item::Digits(text),
            WritingKind::Candidates if text.len() > 1 => Item::Candidates,
            _ => Item::Text(text),
        });
    } else {
        items.push(Item::Askew(text));
    }
    items
}

/// Where an inequality sign points that is typed as text.
pub fn tip_of_sign(text: &str) -> Option<Step> {
    match text {
        "<" | "＜" => Some(Step::W),
        ">" | "＞" => Some(Step::E),
        "^" | "∧" => Some(Step::N),
        "v" | "∨" => Some(Step::S),
        _ => None,
    }
}

/// What a turned text reads as; none if it could be read in two ways.
pub fn as_turned(text: &str, turn: f32) -> Option<String> {
    /// Each character over the one that it is when upside down.
    const UPRIGHT: &str = "0689OoXx+-HINSZMWnudpbq";
    const UPSIDE_DOWN: &str = "0986OoXx+-HINSZWMunpdqb";
    let twin = |c: char| UPSIDE_DOWN.chars().nth(UPRIGHT.find(c)?);
    let is_unsure = match text.chars().rev().map(twin).collect::<Option<String>>() {
        Some(twin) if turn == 180.0 && (twin.len() == 1 || !twin.starts_with('0')) => return Some(twin),
        // A slanted cross is a plus, and on its side an N is a Z.
        Some(twin) if twin == text => "HINZ-".contains(text) || turn % 90.0 != 0.0 && "Xx+".contains(text),
        Some(_) => true,
        // Any other character shows which way is up, but a 1 hardly does.
        None => text.contains(['6', '9']) && text.chars().all(|c| "01689".contains(c)) || "<>^v".contains(text),
    };
    (!is_unsure).then(|| text.to_owned())
}

pub fn of_symbol(symbol: &Symbol, lattice: &Lattice) -> Vec<Item> {
    let toward = |angle: f32| step_of(lattice.orient(point(1.0, 0.0).turned(angle)));
    let arrows = |count: u32, angle: fn(u32) -> u32| {
        symbol.parts(count).map(|part| Item::Arrow(toward(angle(part) as f32))).collect()
    };
    let (value, dark) = (symbol.value as f32, symbol.colour.map_or(Tone::Black, Tone::of));
    let text = |text: &str| Item::Text(text.to_owned());
    vec![match (symbol.family, symbol.value) {
        (Family::Shape(outline @ (Outline::Circle | Outline::Square), grade), 1..) => {
            let tone = shape_paint(symbol.value, symbol.colour).fill.map_or(Tone::White, Tone::of);
            match outline {
                Outline::Circle => Item::Circle(tone),
                _ if grade <= Grade::Medium => Item::LargeSquare(tone),
                _ => Item::SmallSquare(tone),
            }
        }
        (Family::Tick(Ink::Black), 1) | (Family::SudokuPill, 5) => Item::Circle(Tone::White),
        (Family::Tick(_), 1 | 8) | (Family::Ship(_), 8) => Item::Dot,
        (Family::Tick(_), 4 | 7) | (Family::Star, 0) | (Family::Stroke, 6) | (Family::Angle, 4) => Item::Cross,
        (Family::Tick(_), 5) | (Family::Stroke, 3) => Item::Diagonal(Step::SE),
        (Family::Tick(_), 6) | (Family::Stroke, 4) => Item::Diagonal(Step::NE),
        (Family::Arc, 5 | 6) => diagonal(toward(45.0 + 90.0 * (value - 5.0))),
        (Family::HalfCell, 5) => Item::Fill(dark),
        (Family::HalfCell, 0) => Item::Fill(Tone::Grey),
        (Family::HalfCell, 1..=9) => Item::Half(toward(315.0 - 90.0 * value)),
        (Family::Inequality, 1..=8) => Item::Sign(toward(90.0 + 90.0 * value)),
        (Family::Math(_), 2) | (Family::Stroke, 5) | (Family::Spokes, 0b1111) => text("+"),
        (Family::Math(_), 3) => text("-"),
        (Family::Math(_), 4) => Item::Cross,
        (Family::Arrow(..), _) if let Some(angle) = symbol.arrow_angle(Tiling::Square) => Item::Arrow(toward(angle)),
        (Family::ArrowsFromCentre, _) => return arrows(8, |part| 90 * part + if part < 4 { 180 } else { 225 }),
        (Family::ArrowsAround, _) => return arrows(8, |part| 180 + 45 * part),
        (Family::ArrowsAlongSides(_), _) => return arrows(8, |part| 90 * part + if part < 4 { 0 } else { 180 }),
        (Family::Kakuro, 1..=6) => {
            let slash = step_of(point(1.0, 0.0).turned(lattice.slash_angle()));
            let block =
                [Item::Fill(dark), Item::Fill(Tone::Grey), Item::Frame][(symbol.value as usize - 1) / 2].clone();
            return [block].into_iter().chain((symbol.value % 2 == 1).then(|| diagonal(slash))).collect();
        }
        (Family::Compass, 1..=3) => return vec![Item::Diagonal(Step::SE), Item::Diagonal(Step::NE)],
        (Family::Tents, 4) | (Family::Ship(_), 7) => Item::Water,
        (Family::Ship(_), 1) => Item::Ship('o'),
        (Family::Ship(_), 2) => Item::Ship('='),
        (Family::Ship(_), 3..=6) => Item::Ship(match toward(90.0 * value - 90.0) {
            Step::N => '^',
            Step::E => '>',
            Step::S => 'v',
            _ => '<',
        }),
        (family, value) => Item::Symbol(family, value),
    }]
}
