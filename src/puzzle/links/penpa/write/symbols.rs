//! The editor's symbol or surface for each glyph.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::lines;
use super::points::Peg;
use super::sheet::{Sheet, Symbol, is_dark, is_white, lightness, own_colour};
use crate::base::diagnostic::Result;
use crate::puzzle::board::{Cell, Step};
use crate::puzzle::figure::{Colour, Glyph, Layer, Mark, Owner, Paint, Point, ShipPart, Site, centre, heading};
use crate::puzzle::links::penpa::lattice::{Role, step_of};

/// The styles of surfaces.
const DARK_GREY: u32 = 1;
const LIGHT_GREY: u32 = 3;
const BLACK: u32 = 4;
const GREY: u32 = 8;

/// The editor counts its arrows clockwise from the left.
pub fn arrow_number(step: Step) -> usize {
    number_among(&[Step::W, Step::NW, Step::N, Step::NE, Step::E, Step::SE, Step::S, Step::SW], step)
}

pub fn sign_number(tip: Step) -> usize {
    number_among(&[Step::W, Step::N, Step::E, Step::S], tip)
}

pub fn half_number(corner: Step) -> usize {
    number_among(&[Step::NW, Step::SW, Step::SE, Step::NE], corner)
}

/// Counted from 1.
fn number_among(steps: &[Step], step: Step) -> usize {
    steps.iter().position(|&other| other == step).map_or(1, |index| index + 1)
}

pub fn write(sheet: &mut Sheet, mark: &Mark, site: Site, glyph: &Glyph, paint: Paint) -> Result<()> {
    let mut at = site.point();
    let peg = sheet.points.nearest(at)?;
    match *glyph {
        Glyph::Hatching => add_surface(sheet, peg, GREY),
        Glyph::Cell if peg.role == Role::Cell || paint.fill.is_none() => {
            if let Some(fill) = paint.fill.filter(|&fill| !is_white(fill)) {
                sheet.set("surface", &peg.number.to_string(), json!(surface_style(fill)), None);
            }
            if let Some(stroke) = paint.stroke {
                lines::write_path(sheet, &glyph.outline(at), stroke)?;
            }
        }
        Glyph::Arrow { step, ahead: 0.1.., .. } => {
            let parts = [Step::W, Step::N, Step::E, Step::S, Step::NW, Step::NE, Step::SE, Step::SW];
            sheet.add_part(at, "arrow_cross", number_among(&parts, step) - 1)?;
        }
        _ => {
            let Some(mut symbol) = symbol_for(sheet, glyph, paint) else {
                return write_outline(sheet, at, glyph, paint);
            };
            // A ring hides the ends of the lines that meet it.
            symbol.is_over_lines = mark.layer >= Layer::Border || paint.fill.is_none();
            if let Glyph::Polygon(3, tip, radius) = *glyph
                && site.shift.length() > 0.0
            {
                // The editor centres a triangle by its extent.
                at = at + tip * (0.2 * radius);
            }
            // The editor takes a cell with a first symbol for a given, and lets the solver put none there.
            let endings = if mark.owner == Owner::Key { ["E", ""] } else { ["", "E"] };
            let key = sheet.free_key("symbol", at, &endings)?;
            sheet.set_symbol(&key, symbol);
        }
    }
    Ok(())
}

fn surface_style(fill: Colour) -> u32 {
    match lightness(fill) {
        ..0.2 => BLACK,
        ..0.36 => DARK_GREY,
        ..0.7 => GREY,
        _ => LIGHT_GREY,
    }
}

/// Several colours share a cell as wedges.
fn add_surface(sheet: &mut Sheet, peg: Peg, style: u32) {
    let mut styles = surfaces_at(sheet, peg);
    styles.push(json!(style));
    sheet.set("surface", &peg.number.to_string(), if styles.len() == 1 { json!(style) } else { json!(styles) }, None);
}

fn surfaces_at(sheet: &Sheet, peg: Peg) -> Vec<Value> {
    match sheet.get("surface", &peg.number.to_string()) {
        Some(Value::Array(styles)) => styles.clone(),
        other => Vec::from_iter(other.cloned()),
    }
}

/// On paper a white gap parts two patches. Here each takes a colour that no patch beside it has.
pub fn write_patch(sheet: &mut Sheet, cells: &BTreeSet<Cell>) -> Result<()> {
    const STYLES: [u32; 9] = [LIGHT_GREY, GREY, 5, 7, 9, 10, 11, 6, 12];
    let mut nearby = Vec::new();
    for cell in cells.iter().flat_map(|&cell| Step::STRAIGHT.iter().map(move |&step| cell + step).chain([cell])) {
        nearby.extend(surfaces_at(sheet, sheet.points.nearest(centre(cell))?));
    }
    let style = STYLES.into_iter().find(|&style| !nearby.contains(&json!(style)));
    let style = style.ok_or_else(|| super::cannot_show("so many grey areas that touch"))?;
    for &cell in cells {
        add_surface(sheet, sheet.points.nearest(centre(cell))?, style);
    }
    Ok(())
}

/// None if the editor has nothing like it.
fn symbol_for(sheet: &Sheet, glyph: &Glyph, paint: Paint) -> Option<Symbol> {
    let ink = paint.fill.or(paint.stroke.map(|stroke| stroke.colour))?;
    let by_tone = |white, black, grey| {
        if is_white(ink) {
            white
        } else if is_dark(ink) {
            black
        } else {
            grey
        }
    };
    let by_ink = |stem: &str| format!("{stem}_{}", ["W", "B", "G"][by_tone(0, 1, 2)]);
    Some(match *glyph {
        Glyph::Circle(radius) | Glyph::Bulb(radius) => shape("circle", radius, [0.37, 0.26, 0.16], paint),
        Glyph::Cell => Symbol { name: "square_LL".to_owned(), ..shape("square", 0.5, [0.0; 3], paint) },
        // A white rectangle only clears the ground for a text.
        Glyph::Rect(width, height) if width == height && width < 1.0 || paint == Colour::WHITE.into() => {
            shape("square", height / 2.0, [0.375, 0.28, 0.17], paint)
        }
        Glyph::Polygon(3, tip, _) if is_diagonal(tip) => Symbol::new(by_ink("arrow_tri"), arrow_number(step_of(tip))),
        Glyph::Polygon(3, first, radius) => {
            let tip = (0..3_u8).map(|corner| first.turned(120.0 * f32::from(corner))).find(|&tip| is_straight(tip))?;
            shape(triangle_name(step_of(tip)), radius, [0.48, 0.33, 0.2], paint)
        }
        Glyph::Polygon(4, first, radius) if is_straight(first) => shape("diamond", radius, [0.39, 0.28, 0.17], paint),
        Glyph::Polygon(4, _, radius) => shape("square", radius * 0.71, [0.375, 0.28, 0.17], paint),
        Glyph::Polygon(5, ..) => Symbol::new("angleloop", 3),
        Glyph::Polygon(6, first, radius) => {
            shape(if first.y.abs() < 0.1 { "hexflat" } else { "hexpoint" }, radius, [0.35, 0.25, 0.16], paint)
        }
        Glyph::Half(corner) => Symbol {
            colour: own_colour(ink, if is_dark(ink) { 0.1 } else { 0.6 }).filter(|_| is_dark(ink)),
            ..Symbol::new("tri", half_number(corner) + if is_dark(ink) { 0 } else { 5 })
        },
        Glyph::Star(_) => Symbol::new("star", if paint.fill.is_none() { 1 } else { by_tone(1, 2, 3) }),
        Glyph::Cross(0.45..) => Symbol::new("compass", 1),
        Glyph::Cross(_) => Symbol::new(if is_dark(ink) { "ox_B" } else { "ox_G" }, 4),
        Glyph::Bars([_, _], 0.45..) => Symbol::new("cross", vec![1; 4]),
        Glyph::Bars([Step::E, Step::S], _) => Symbol::new("math", 2),
        Glyph::Bars([Step::E], _) => Symbol::new("math", 3),
        Glyph::Arrow { step, .. } => Symbol::new(by_ink("arrow_N"), arrow_number(step)),
        Glyph::Pointer(step) if is_straight(heading(step)) => {
            shape(triangle_name(step), 0.25, [0.48, 0.33, 0.2], paint)
        }
        Glyph::Pointer(step) => Symbol::new("arrow_S", arrow_number(sheet.points.plain_step(step))),
        Glyph::Sign(tip) if is_straight(heading(tip)) => Symbol::new("inequality", sign_number(tip)),
        Glyph::Ship(ShipPart::Single) => Symbol::new("battleship_B", 1),
        Glyph::Ship(ShipPart::Middle) => Symbol::new("battleship_B", 2),
        Glyph::Ship(ShipPart::End(tip)) => Symbol::new("battleship_B", 2 + sign_number(tip)),
        Glyph::Ship(ShipPart::Sea) => Symbol::new("battleship_B", 7),
        Glyph::Ship(ShipPart::Corner(tip)) => {
            Symbol::new("battleship_B+", number_among(&[Step::SW, Step::NW, Step::NE, Step::SE], tip))
        }
        Glyph::Ship(ShipPart::Any) => Symbol::new("diamond_M", 2),
        Glyph::Sun => Symbol::new("sun_moon", 1),
        Glyph::Moon => Symbol::new("sun_moon", 2),
        Glyph::Lamp => Symbol::new("sun_moon", 3),
        Glyph::Mine(_) => Symbol::new("sun_moon", 4),
        Glyph::Tree => Symbol::new("tents", 1),
        Glyph::Tent => Symbol::new("tents", 2),
        Glyph::Fish => Symbol::new("tents", 3),
        Glyph::Rect(..)
        | Glyph::Polygon(..)
        | Glyph::Bars(..)
        | Glyph::Sign(_)
        | Glyph::Capsule(..)
        | Glyph::Hatching
        | Glyph::Outline(_) => return None,
    })
}

fn is_straight(direction: Point) -> bool {
    direction.x.abs().min(direction.y.abs()) < 0.01
}

fn is_diagonal(direction: Point) -> bool {
    (direction.x.abs() - direction.y.abs()).abs() < 0.01
}

fn triangle_name(tip: Step) -> &'static str {
    ["trileft", "triup", "triright", "tridown"][sign_number(tip) - 1]
}

/// `least` are the radii from which on it is large, medium and small.
fn shape(outline: &str, radius: f32, least: [f32; 3], Paint { fill, stroke }: Paint) -> Symbol {
    let grade = ["L", "M", "S", "SS"][least.iter().take_while(|&&least| radius < least).count()];
    let style = match (fill, stroke) {
        (None, Some(stroke)) if stroke.dashes.is_some() => 4,
        (Some(fill), Some(stroke)) if stroke.dashes.is_some() && is_white(fill) => 4,
        (None, Some(stroke)) if !is_dark(stroke.colour) => 6,
        (None, _) => 13,
        (Some(fill), _) if is_dark(fill) => 2,
        (Some(fill), None) if is_white(fill) => 7,
        (Some(fill), Some(_)) if is_white(fill) => 1,
        (Some(_), None) => 3,
        (Some(_), Some(_)) => 5,
    };
    let colour = fill.filter(|_| style == 3 || style == 5).and_then(|grey| own_colour(grey, 0.8));
    Symbol { colour, ..Symbol::new(format!("{outline}_{grade}"), style) }
}

fn write_outline(sheet: &mut Sheet, at: Point, glyph: &Glyph, Paint { fill, stroke }: Paint) -> Result<()> {
    let path = glyph.outline(at);
    if let Some(fill) = fill {
        for course in lines::courses_of(&path) {
            let pegs = course.iter().map(|&at| sheet.points.nearest(at)).collect::<Result<Vec<Peg>>>()?;
            sheet.add_trail("polygon", &pegs, own_colour(fill, 0.0));
        }
    }
    stroke.map_or(Ok(()), |stroke| lines::write_path(sheet, &path, stroke))
}
