//! A link for solving a puzzle that came as a Penpa+ drawing: what its author has drawn, and nothing that was hidden.

use serde_json::{Map, Value, json};

use super::answer::Answer;
use super::pack::{Contents, Frame};
use super::points::Points;
use super::sheet::{Sheet, completed};
use super::spread::{Spread, sites_of};
use super::{cannot_show, write_marks};
use crate::base::diagnostic::Result;
use crate::puzzle::figure::{Colour, Glyph, Layer, Mark, Motif, Owner, Point, Site};
use crate::puzzle::links::Drawing;
use crate::puzzle::links::address::parameter;
use crate::puzzle::links::penpa::document::{
    ANSWER, ANSWER_COLOURS, CELLS, HAS_COLOURS, MODES, PUZZLE, PUZZLE_COLOURS, VERSION,
};
use crate::puzzle::links::penpa::family::Family;
use crate::puzzle::links::penpa::lattice::Node;
use crate::puzzle::links::penpa::things::Symbol;
use crate::puzzle::links::penpa::{Document, Enclosure, unpack};
use crate::puzzle::links::read_back::unreadable;
use crate::puzzle::links::{Offer, WrittenLink};

/// The line of a link's text that only the editor reads.
const MARGINS: usize = 1;
/// The header's fields before the title, and among them the size of a cell and of the canvas.
const GEOMETRY: usize = 15;
const PIXELS: usize = 3;
const CANVAS: [usize; 2] = [7, 8];

pub fn link_of_drawing(url: &str, offer: &Offer, enclosure: &Enclosure) -> Result<WrittenLink> {
    let document = Document::read(url)?;
    let text = unpack::expand(&unpack::inflate(parameter(url, "p").unwrap_or_default())?)?;
    let lines: Vec<&str> = text.split('\n').collect();
    let line = |index: usize| lines.get(index).copied().unwrap_or_default();
    let layer = |index: usize| completed(serde_json::from_str(line(index)).unwrap_or_default());

    let origin = document.board().map_or(Point::default(), |board| board.min);
    let points = Points::new(&document.lattice, origin);
    let has_colours = matches!(line(HAS_COLOURS), "1" | "\"true\"");
    let mut sheet = Sheet { points: &points, things: layer(PUZZLE), colours: layer(PUZZLE_COLOURS), has_colours };
    remove_hidden(&mut sheet, &document);

    let mut header: Vec<String> = line(0).split(',').take(GEOMETRY).map(str::to_owned).collect();
    header.resize(GEOMETRY, "0".to_owned());
    let modes: Value = serde_json::from_str(line(MODES).split('~').next().unwrap_or_default()).unwrap_or_default();
    let frame = Frame {
        geometry: header.join(","),
        margins: line(MARGINS).to_owned(),
        grid: modes.get("grid").unwrap_or(&modes).clone(),
        cells: line(CELLS).to_owned(),
        version: line(VERSION).to_owned(),
    };
    let mut solution = offer.solution.as_ref().map(|solution| flattened(&solution.marks)).unwrap_or_default();
    solution.push(lamps_and_mines(&document, origin));
    let has_answer = offer.checks_answer && document.has_answer();
    let answer_layers = has_answer.then(|| [ANSWER, ANSWER_COLOURS].map(|index| json!(layer(index))));
    let mut contents = Contents { offer, frame, sheet, answer: Answer::of(offer, &solution, &points), answer_layers };

    let unmarked = contents.pack(None)?.url;
    if Document::read(&unmarked).map_err(unreadable)?.canvas(false).finish() != document.canvas(false).finish() {
        return Err(cannot_show("its drawing as it is printed"));
    }
    let key = key_marks(offer, &points);
    if key.is_empty() {
        return contents.pack(Some(enclosure));
    }
    write_marks(&mut contents.sheet, key)?;
    // The lattice has two rows beyond each side of the page, which a larger canvas shows.
    let number = |index: usize| header[index].parse::<f32>().unwrap_or_default();
    let sides = CANVAS.map(|index| number(index) + 3.0 * number(PIXELS));
    for (index, side) in CANVAS.into_iter().zip(sides) {
        header[index] = side.round().to_string();
    }
    contents.frame.geometry = header.join(",");
    let link = contents.pack(Some(&Enclosure { unmarked: Some(unmarked), ..enclosure.clone() }))?;
    Document::read(&link.url).map_err(unreadable)?;
    Ok(link)
}

fn key_marks(offer: &Offer, points: &Points) -> Vec<Mark> {
    if offer.figure.marks.iter().all(|mark| mark.owner != Owner::Key) {
        return Vec::new();
    }
    let mut marks = Spread::of(offer).marks;
    // The empty circles under the board are only there to write the code in.
    marks.retain(|mark| match &mark.motif {
        _ if mark.owner != Owner::Key => false,
        Motif::Symbols(symbols, _) => {
            symbols.iter().all(|(site, _)| site.spot.is_some() || points.nearest(site.point()).is_ok())
        }
        _ => true,
    });
    marks
}

/// The solver's marks of a board that is no grid are within an inset.
fn flattened(marks: &[Mark]) -> Vec<Mark> {
    let mut flat = Vec::new();
    for mark in marks {
        let Motif::Inset { diagram, .. } = &mark.motif else {
            flat.push(mark.clone());
            continue;
        };
        for mut inner in diagram.marks.iter().filter(|inner| inner.owner == Owner::Solver).cloned() {
            for site in sites_of(&mut inner) {
                *site = Site::from(site.point() - diagram.bounds.min);
            }
            flat.push(inner);
        }
    }
    flat
}

/// The reader paints these from several outlines, which no longer tell what they are.
fn lamps_and_mines(document: &Document, origin: Point) -> Mark {
    let glyph = |symbol: &Symbol| match (symbol.family, symbol.value) {
        (Family::SunMoon, 3) => Some(((symbol.node.at - origin).into(), Glyph::Lamp)),
        (Family::SunMoon, 4 | 5) => Some(((symbol.node.at - origin).into(), Glyph::Mine(0.3))),
        _ => None,
    };
    let motif = Motif::Symbols(document.answer.symbols.iter().filter_map(glyph).collect(), Colour::BLACK.into());
    Mark { owner: Owner::Solver, layer: Layer::Solution, motif }
}

/// Authors keep a solution beyond the canvas, or in the colour of its ground.
fn remove_hidden(sheet: &mut Sheet, document: &Document) {
    let lattice = &document.lattice;
    let node = |key: &str| lattice.node(key.trim_end_matches('E').parse().ok()?);
    let legible = document.legible_writings();
    let writings = document.puzzle.writings.iter().enumerate();
    let unseen: Vec<(Node, &str)> = writings
        .filter(|(index, _)| !legible.contains(index))
        .map(|(_, writing)| (writing.node, writing.text.as_str()))
        .collect();

    for (part, entries) in &mut sheet.things {
        match entries {
            Value::Array(trails) => {
                let shows = |point: &Value| {
                    node(&point.to_string().replace('"', "")).is_some_and(|node| lattice.shows(node.at))
                };
                for trail in
                    trails.iter_mut().filter(|trail| !trail.as_array().is_some_and(|points| points.iter().any(shows)))
                {
                    *trail = json!([]);
                }
            }
            Value::Object(entries) if !part.starts_with("command") && part != "deletelineE" => {
                entries.retain(|key, _| match key.split_once(',') {
                    Some((from, to)) => {
                        node(from).zip(node(to)).is_some_and(|(from, to)| lattice.clip([from.at, to.at]).is_some())
                    }
                    None => node(key).is_some_and(|node| lattice.shows(node.at)),
                });
                if part.starts_with("number") {
                    blank_unseen(entries, |key, text| {
                        node(key)
                            .is_some_and(|node| unseen.iter().any(|(other, own)| other.at == node.at && *own == text))
                    });
                }
            }
            _ => {}
        }
    }
    // A colour would still tell where a removed thing was.
    for (part, colours) in &mut sheet.colours {
        if let Value::Object(colours) = colours
            && !part.starts_with("command")
        {
            colours.retain(|key, _| sheet.things.get(part).is_some_and(|things| things.get(key).is_some()));
        }
    }
}

/// The entry stays, since its style may bring a disc.
fn blank_unseen(numbers: &mut Map<String, Value>, is_unseen: impl Fn(&str, &str) -> bool) {
    for (key, number) in numbers {
        let Some(text) = number.get_mut(0) else { continue };
        if is_unseen(key, &text.as_str().map_or_else(|| text.to_string(), str::to_owned)) {
            *text = json!("");
        }
    }
}
