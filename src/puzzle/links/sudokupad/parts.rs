//! The lines, arrows, shapes and texts of a SudokuPad link.

use serde_json::Value;
use svgtypes::{SimplePathSegment, SimplifyingPathParser};

use crate::base::diagnostic::Result;
use crate::puzzle::board::Cell;
use crate::puzzle::figure::{Colour, Ends, Path, Point, Segment, Stroke, centre, point};
use crate::puzzle::links::damaged;
use crate::puzzle::links::json::{entries, is_set, items, number, text};
use crate::puzzle::links::penpa::undrawable;
use crate::puzzle::links::scene::{Align, Level, Line, Outline, Scene, Shape, Text, Tint};

/// Widths and sizes are in pixels, of which a cell has so many.
const CELL: f32 = 64.0;
/// The player hands any attribute on to SVG. These change what is seen in ways that a scene cannot hold.
const UNDRAWABLE: [&str; 8] = ["clip-path", "transform", "mask", "filter", "display", "visibility", "imageUrl", "href"];

pub fn add_all(puzzle: &Value, scene: &mut Scene) -> Result<()> {
    for (name, usual) in
        [("arrows", Level::Lines), ("lines", Level::Lines), ("underlays", Level::Under), ("overlays", Level::Over)]
    {
        for part in items(&puzzle[name]).iter().filter(|part| entries(part).next().is_some()) {
            if let Some((attribute, _)) = entries(part).find(|(attribute, _)| UNDRAWABLE.contains(attribute)) {
                return Err(undrawable(format!("`{attribute}`")));
            }
            let level = match part["target"].as_str() {
                Some("background" | "underlay" | "cell-colors") => Level::Under,
                Some("arrows" | "cages") => Level::Lines,
                Some(_) => Level::Over,
                None => usual,
            };
            match name {
                "arrows" => scene.add(level, arrow(part)?)?,
                "lines" => scene.add(level, line(part)?)?,
                _ => {
                    scene.add(level, shape(part)?)?;
                    scene.add(level, label(part)?)?;
                }
            }
        }
    }
    Ok(())
}

/// The small digits that a cell has from the start.
pub fn add_pencil_marks(entry: &Value, cell: Cell, scene: &mut Scene) -> Result<()> {
    for (name, height) in [("pencilMarks", -0.3), ("centremarks", 0.1)] {
        let digits: String = items(&entry[name]).iter().filter_map(text).collect();
        scene.add(
            Level::Over,
            Text::new(centre(cell) + point(0.0, height), &digits, (1.4 / digits.len() as f32).min(0.25)),
        )?;
    }
    Ok(())
}

/// The row comes first.
fn place(value: &Value) -> Result<Point> {
    let (down, right) =
        number(&value[0]).zip(number(&value[1])).ok_or_else(|| damaged("a point of its drawing cannot be read"))?;
    Ok(point(right, down))
}

/// The colour of the first of these attributes that the part has, at its opacity.
fn tint(part: &Value, names: &[&str], opacity: f32) -> Option<Tint> {
    let name = names.iter().find_map(|name| text(&part[name]))?;
    let opacity = opacity * number(&part["opacity"]).unwrap_or(1.0);
    Tint::parse(&name, opacity).or_else(|| Tint::parse(&format!("#{name}"), opacity))
}

fn stroke(part: &Value, tint: Option<Tint>, pixels: f32) -> Option<Stroke> {
    let dashes = text(&part["stroke-dasharray"]).unwrap_or_default();
    let lengths: Vec<f32> = dashes.split([',', ' ']).filter_map(|length| length.parse().ok()).collect();
    let period = lengths.iter().cycle().take(2).sum::<f32>();
    let dashes = (period > 0.0).then(|| (CELL / period).round().clamp(1.0, 12.0) as u8);
    let ends = match part["stroke-linecap"].as_str() {
        _ if dashes.is_some() => Ends::Flat,
        Some("butt") => Ends::Flat,
        Some("square") => Ends::Square,
        _ => Ends::Round,
    };
    Some(Stroke { dashes, ends, ..tint?.stroke(pixels / CELL)? })
}

fn line(part: &Value) -> Result<Line> {
    let path = match (items(&part["wayPoints"]), part["d"].as_str()) {
        ([], Some(data)) => path(data)?,
        (points, _) => Path::line(points.iter().map(place).collect::<Result<Vec<_>>>()?),
    };
    let pixels = number(&part["thickness"]).or(number(&part["stroke-width"])).unwrap_or(1.0);
    let opacity = |name: &str| number(&part[name]).unwrap_or(1.0);
    let stroke = stroke(part, tint(part, &["stroke", "color"], opacity("stroke-opacity")), pixels);
    Ok(Line { path, stroke, fill: tint(part, &["fill"], opacity("fill-opacity")), head: None })
}

fn path(data: &str) -> Result<Path> {
    let at = |x: f64, y: f64| point(x as f32, y as f32) * (1.0 / CELL);
    let (mut path, mut here) = (Path::default(), Point::default());
    for segment in SimplifyingPathParser::from(data) {
        let segment = match segment.map_err(|_| damaged("a path of its drawing cannot be read"))? {
            SimplePathSegment::MoveTo { x, y } => Segment::Move(at(x, y)),
            SimplePathSegment::LineTo { x, y } => Segment::Line(at(x, y)),
            SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y } => Segment::Curve(at(x1, y1), at(x2, y2), at(x, y)),
            SimplePathSegment::Quadratic { x1, y1, x, y } => {
                let control = |end: Point| end + (at(x1, y1) - end) * (2.0 / 3.0);
                Segment::Curve(control(here), control(at(x, y)), at(x, y))
            }
            SimplePathSegment::ClosePath => Segment::Close,
        };
        if let Segment::Move(end) | Segment::Line(end) | Segment::Curve(_, _, end) = segment {
            here = end;
        }
        path.0.push(segment);
    }
    Ok(path)
}

fn arrow(part: &Value) -> Result<Line> {
    let usual = 5.0 * number(&part["thickness"]).unwrap_or(1.0) / CELL;
    Ok(Line { fill: None, ..line(part)? }
        .arrow(number(&part["headLength"]).filter(|length| *length > 0.0).unwrap_or(usual)))
}

fn shape(part: &Value) -> Result<Shape> {
    let colour = text(&part["backgroundColor"]).unwrap_or_else(|| "none".to_owned());
    // The player halves the strength of any other colour that states no opacity of its own.
    let has_opacity = colour.starts_with("rgba") || colour.starts_with('#') && matches!(colour.len(), 5 | 9);
    let opacity =
        if has_opacity || ["#000000", "#CFCFCF", "#FFFFFF", "none"].contains(&&colour[..]) { 1.0 } else { 0.5 };
    let stated =
        ["borderSize", "thickness"].into_iter().find_map(|name| number(&part[name]).filter(|pixels| *pixels > 0.0));
    let has_edge = is_set(&part["borderColor"]) && part["borderColor"] != part["backgroundColor"];
    let pixels = if has_edge { stated.unwrap_or(2.0) } else { 0.0 };
    let length = |name: &str| number(&part[name]).unwrap_or(0.0) - pixels / CELL;
    let radius = number(&part["roundedRadius"]).map(|radius| radius / CELL);
    let is_round =
        is_set(&part["rounded"]) && radius.is_none_or(|radius| 3.0 * radius > length("width").min(length("height")));
    Ok(Shape {
        at: place(&part["center"])?,
        width: length("width"),
        height: length("height"),
        outline: if is_round { Outline::Rounded } else { Outline::Rectangle },
        turn: number(&part["angle"]).unwrap_or(0.0) % 360.0,
        fill: tint(part, &["backgroundColor"], opacity),
        edge: stroke(part, tint(part, &["borderColor"], opacity), pixels),
    })
}

fn label(part: &Value) -> Result<Text> {
    const INKS: [&str; 3] = ["textColor", "color", "fill"];
    let size = number(&part["fontSize"]).map_or(24.0, |pixels| pixels + 4.0) / CELL;
    let mut label = Text::new(place(&part["center"])?, &text(&part["text"]).unwrap_or_default(), 0.9 * size);
    if INKS.iter().any(|name| is_set(&part[name])) {
        label.colour = tint(part, &INKS, 1.0).map(|tint| tint.colour);
    } else {
        label.colour = Tint::parse("black", number(&part["opacity"]).unwrap_or(1.0)).map(|tint| tint.colour);
    }
    label.halo = match ["textStroke", "stroke"] {
        _ if is_set(&part["textColor"]) || number(&part["stroke-width"]) == Some(0.0) => None,
        names if names.iter().any(|name| is_set(&part[name])) => tint(part, &names, 1.0).map(|tint| tint.colour),
        _ => Some(Colour::WHITE),
    };
    label.align = match part["text-anchor"].as_str().or(part["textAnchor"].as_str()) {
        Some("start") => Align::Start,
        Some("end") => Align::End,
        _ => Align::Centre,
    };
    label.turn = number(&part["angle"]).unwrap_or(0.0).rem_euclid(360.0);
    label.at.y += match part["dominant-baseline"].as_str() {
        Some("alphabetic" | "auto") => -0.35 * label.size,
        Some("hanging" | "text-before-edge") => 0.4 * label.size,
        _ => 0.0,
    };
    Ok(label)
}
