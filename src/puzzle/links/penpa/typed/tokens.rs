//! The ways in which the items of a cell make a token: first those for clues, then those for answers.

use super::items::{Item, Items, Tone};
use crate::puzzle::board::Step;
use crate::puzzle::links::penpa::family::{Family, Outline};

/// A cell of the answer layer.
pub struct Entered<'a> {
    pub(super) added: &'a Items,
    pub(super) given: &'a Items,
    /// Whether any cell of the answer has a symbol that is no aid.
    pub(super) has_symbols: bool,
}

fn token(text: &str) -> Option<String> {
    Some(text.to_owned())
}

/// A text, which may stand in a white circle; or a circle, a black cell, a cross, or arrows.
pub fn plain(items: &mut Items) -> Option<String> {
    if let Some(text) = items.take_text() {
        items.take_item(&Item::Circle(Tone::White));
        Some(text)
    } else if let Some(circle) = items.take_circle() {
        token(circle)
    } else if items.take_dark() {
        token("#")
    } else if items.take_item(&Item::Cross) {
        token("x")
    } else {
        let names: String = std::iter::from_fn(|| items.take_arrow()).map(Step::name).collect();
        (!names.is_empty()).then_some(names)
    }
}

/// A number, which may stand in a white circle. An empty one is `?`.
pub fn number_or_circle(items: &mut Items) -> Option<String> {
    if items.text().is_none() && items.take_item(&Item::Circle(Tone::White)) { token("?") } else { plain(items) }
}

/// A number in a circle of any colour. An empty white one is `?`.
pub fn circled(items: &mut Items) -> Option<String> {
    if items.text().is_some() {
        items.take(|item| matches!(item, Item::Circle(_)).then_some(()));
    }
    number_or_circle(items)
}

/// A text in a square that stands for its cell.
pub fn boxed(items: &mut Items) -> Option<String> {
    items.take_item(&Item::LargeSquare(Tone::White));
    plain(items)
}

/// A black cell, perhaps with a number.
pub fn block(items: &mut Items) -> Option<String> {
    items.take_dark().then(|| items.take_text().unwrap_or("#".to_owned()))
}

/// A text, which may stand on a shaded cell.
pub fn on_shade(items: &mut Items) -> Option<String> {
    if items.text().is_some() {
        items.take_dark();
    }
    plain(items)
}

/// In the middle of a cell, or small in a corner.
pub fn region_clue(items: &mut Items) -> Option<String> {
    items.take_note(Step::DIAGONAL).or_else(|| plain(items))
}

/// Numbers of one digit, however they are arranged.
pub fn tapa(items: &mut Items) -> Option<String> {
    let notes: String = std::iter::from_fn(|| items.take_note(Step::ALL)).collect();
    let all = items.take_text().unwrap_or_default() + notes.as_str();
    let digits: Vec<String> = all.chars().filter(|&c| c != ',').map(String::from).collect();
    (!digits.is_empty()).then(|| digits.join(","))
}

pub fn circle_with_number(items: &mut Items) -> Option<String> {
    Some(items.take_circle()?.to_owned() + items.take_text().unwrap_or_default().as_str())
}

pub fn any_circle(items: &mut Items) -> Option<String> {
    items.take(|item| matches!(item, Item::Circle(_) | Item::Dot).then(|| "o".to_owned())).or_else(|| plain(items))
}

fn number_and_direction(items: &mut Items) -> Option<String> {
    let number = items.take_text()?;
    let direction = items.take_arrow().filter(|_| number != "?");
    Some(number + direction.map_or("", Step::name))
}

fn take_frame(items: &mut Items) -> bool {
    items.take_item(&Item::Frame) | items.take_item(&Item::LargeSquare(Tone::White))
}

/// A number with an arrow, or a clue cell without one. Its frame and shade say nothing.
pub fn arrow_clue(items: &mut Items) -> Option<String> {
    let (is_shaded, _) = (items.take_dark(), take_frame(items));
    number_and_direction(items).or_else(|| is_shaded.then(|| "#".to_owned()))
}

/// A number with an arrow in a white, black or grey cell.
pub fn wall_clue(items: &mut Items) -> Option<String> {
    let (is_framed, arrow) = (take_frame(items), number_and_direction(items));
    let colour = match items.fill() {
        None if is_framed || arrow.is_some() => "w",
        Some(Tone::Black) => "b",
        Some(Tone::Grey) if arrow.is_some() => "",
        Some(Tone::Grey) => "#",
        _ => return arrow,
    };
    items.take_fill();
    Some(colour.to_owned() + arrow.unwrap_or_default().as_str())
}

/// A cell with the sum down below its diagonal, and the sum across above it.
pub fn sums(items: &mut Items) -> Option<String> {
    if !(items.take_dark() | items.take_item(&Item::Frame) | items.take_item(&Item::Diagonal(Step::SE))) {
        return items.take_text();
    }
    match (items.take_note(&[Step::SW, Step::S]), items.take_note(&[Step::NE, Step::E])) {
        (None, None) => token("#"),
        (down, across) => Some(format!("{}\\{}", down.unwrap_or_default(), across.unwrap_or_default())),
    }
}

/// A cell that a rising diagonal splits, with any digits above and below it.
pub fn fraction(items: &mut Items) -> Option<String> {
    if !items.take_item(&Item::Diagonal(Step::NE)) {
        return items.take_text();
    }
    let [upper, lower] = [Step::NW, Step::SE].map(|place| items.take_note(&[place]).unwrap_or(".".to_owned()));
    Some(format!("{upper}/{lower}"))
}

pub fn compass(items: &mut Items) -> Option<String> {
    let has_cross = items.take_item(&Item::Diagonal(Step::SE)) & items.take_item(&Item::Diagonal(Step::NE));
    if !(has_cross || items.take_item(&Item::Cross)) {
        return None;
    }
    items.take_dark();
    let parts: Vec<String> =
        Step::STRAIGHT.iter().map(|&side| items.take_note(&[side]).unwrap_or(".".to_owned())).collect();
    Some(parts.join(","))
}

pub fn ship(items: &mut Items) -> Option<String> {
    let piece = |item: &Item| match item {
        Item::Ship(piece) => Some(piece.to_string()),
        Item::Water | Item::Cross => token("~"),
        Item::Circle(Tone::Black) => token("o"),
        _ => None,
    };
    items.take(piece).or_else(|| plain(items))
}

/// A black or grey circle is an end.
pub fn snake(items: &mut Items) -> Option<String> {
    let is_shaded = items.take_dark() || items.take_item(&Item::SmallSquare(Tone::Black));
    let is_end = items.take_item(&Item::Circle(Tone::Black)) || items.take_item(&Item::Circle(Tone::Grey));
    if is_end { token("@") } else { plain(items).or_else(|| is_shaded.then(|| "b".to_owned())) }
}

/// The tokens of some symbols, and else what `plain` reads.
fn symbols(items: &mut Items, name: fn(&Item) -> Option<&'static str>) -> Option<String> {
    items.take(name).map(str::to_owned).or_else(|| plain(items))
}

pub fn tree(items: &mut Items) -> Option<String> {
    symbols(items, |item| (*item == Item::Symbol(Family::Tents, 1)).then_some("T"))
}

pub fn fish(items: &mut Items) -> Option<String> {
    symbols(items, |item| (*item == Item::Symbol(Family::Tents, 3)).then_some("*"))
}

pub fn sun_or_moon(items: &mut Items) -> Option<String> {
    symbols(items, |item| match item {
        Item::Symbol(Family::SunMoon, 1) | Item::Circle(Tone::White) => Some("s"),
        Item::Symbol(Family::SunMoon, 2) => Some("m"),
        _ => None,
    })
}

pub fn angle(items: &mut Items) -> Option<String> {
    symbols(items, |item| match item {
        Item::Symbol(Family::Angle, 1) | Item::Symbol(Family::Shape(Outline::Triangle(_), _), _) => Some("a"),
        Item::Symbol(Family::Angle, 2) | Item::SmallSquare(_) => Some("r"),
        Item::Symbol(Family::Angle, 3) => Some("o"),
        _ => None,
    })
}

pub fn shaded(cell: &Entered) -> Option<String> {
    let is_shaded = cell.added.fill().is_some_and(|tone| tone != Tone::Green);
    (is_shaded || cell.added.0.contains(&Item::SmallSquare(Tone::Black))).then(|| "#".to_owned())
}

/// Shaded, or known to be covered by a circle or a shade that is given.
pub fn covered(cell: &Entered) -> Option<String> {
    shaded(cell).or_else(|| {
        (cell.given.is_dark() || matches!(cell.given.circle(), Some(Tone::Black | Tone::Grey))).then(|| "#".to_owned())
    })
}

/// Covered as well, where any circle is a part of the snake.
pub fn snake_cell(cell: &Entered) -> Option<String> {
    covered(cell).or_else(|| cell.given.circle().map(|_| "#".to_owned()))
}

/// Any symbol that is no aid. Where the answer has none, a shaded cell.
pub fn object(cell: &Entered) -> Option<String> {
    if cell.has_symbols { cell.added.0.iter().any(Item::is_object).then(|| "#".to_owned()) } else { shaded(cell) }
}

pub fn star(cell: &Entered) -> Option<String> {
    object(cell).map(|_| "*".to_owned())
}

pub fn ship_cell(cell: &Entered) -> Option<String> {
    let is_given = cell.given.0.iter().any(|item| matches!(item, Item::Ship(_)));
    object(cell).or_else(|| covered(cell)).or_else(|| is_given.then(|| "#".to_owned()))
}

/// What is written in the cell, by the solver or as a given.
pub fn value(cell: &Entered) -> Option<String> {
    let halves = [cell.added, cell.given]
        .map(|items| items.clone().take_note(&[Step::NW]).zip(items.clone().take_note(&[Step::SE])));
    let fraction = halves.into_iter().flatten().next().filter(|_| cell.given.0.contains(&Item::Diagonal(Step::NE)));
    cell.added
        .text()
        .or_else(|| cell.given.text())
        .or_else(|| fraction.map(|(upper, lower)| format!("{upper}/{lower}")))
}

/// The cell's value, unless the solver has shaded a given over.
pub fn value_unless_shaded(cell: &Entered) -> Option<String> {
    value(cell).filter(|_| !cell.added.is_dark())
}

pub fn value_or_snake(cell: &Entered) -> Option<String> {
    value(cell).or_else(|| snake_cell(cell))
}

/// A black or white circle, given or entered. A shaded cell is a black one.
pub fn circle(cell: &Entered) -> Option<String> {
    match cell.given.circle().or(cell.added.circle()) {
        Some(Tone::White) => token("."),
        Some(_) => token("#"),
        None => shaded(cell),
    }
}

pub fn ball(cell: &Entered) -> Option<String> {
    token(if cell.added.circle()? == Tone::White { "o" } else { "*" })
}

pub fn triangle(cell: &Entered) -> Option<String> {
    cell.added.find(|item| if let Item::Half(corner) = item { token(corner.name()) } else { None })
}

pub fn slash(cell: &Entered) -> Option<String> {
    cell.added.find(|item| match item {
        Item::Diagonal(Step::SE) => token("\\"),
        Item::Diagonal(_) => token("/"),
        _ => None,
    })
}
