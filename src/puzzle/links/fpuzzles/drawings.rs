//! What an f-puzzles link shows besides the constraints that gridpress draws itself.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::constraints::unreadable;
use super::{cells_named, is_note};
use crate::base::diagnostic::Result;
use crate::puzzle::board::{Cell, Grid};
use crate::puzzle::figure::{Point, centre, ink};
use crate::puzzle::links::json::{is_set, items, number, text, whole_number};
use crate::puzzle::links::scene::{Level, Line, Outline, Scene, Shape, Text, Tint};
use crate::puzzle::links::sudoku::Constraints;

pub const DRAWINGS: &[&str] = &["line", "rectangle", "circle", "cage", "text"];
/// Scripts that add constraints to the editor also draw them, and mark those drawings in these ways.
const MARKS_OF_COPIES: &[&str] = &["fromConstraint", "isNewConstraint", "isLLConstraint"];
/// The colours that a cell may name by their number.
const PALETTE: [&str; 10] =
    ["#a8a8a8a8", "#000", "#ffa0a0", "#ffdf61", "#feffaf", "#b0ffb0", "#61d060", "#d0d0ff", "#8180f0", "#ff08ff"];

/// `unknown` are the entries of constraints without a rule. Gives the cells whose colours are not drawn.
pub fn add_all(
    puzzle: &Value,
    cells: &Grid<&Value>,
    known: &Constraints,
    unknown: &[&Value],
    scene: &mut Scene,
) -> Result<Vec<String>> {
    let mut coloured = Vec::new();
    for (cell, entry) in cells.iter() {
        let colours: Vec<&Value> =
            [&entry["c"]].into_iter().chain(items(&entry["cArray"])).filter(|colour| is_colour(colour)).collect();
        let tint = colours.first().and_then(|colour| match whole_number(colour) {
            Some(number) => Tint::parse(PALETTE.get(number)?, 1.0),
            None => Tint::of(colour),
        });
        scene.add(Level::Ground, Shape::cell(cell, tint))?;
        // The solver's colours may give the solution away.
        if tint.is_none() && !colours.is_empty()
            || is_colour(&entry["highlight"])
            || is_colour(&entry["highlightArray"])
        {
            coloured.push(cell.to_string());
        }
        let marks: String = items(&entry["givenPencilMarks"]).iter().filter_map(text).collect();
        if !marks.is_empty() {
            scene.remarks.add_unknown("given pencil marks");
            scene.add(Level::Over, Text::new(centre(cell), &marks, (1.4 / marks.len() as f32).min(0.25)))?;
        }
    }
    let of_unknown: BTreeSet<Cell> = unknown.iter().flat_map(|entry| places_of(entry)).collect();
    let (mut shown, mut copied) = (Vec::new(), BTreeSet::new());
    for (name, drawing) in
        DRAWINGS.iter().flat_map(|&name| items(&puzzle[name]).iter().map(move |drawing| (name, drawing)))
    {
        let (places, is_marked) = (places_of(drawing), MARKS_OF_COPIES.iter().any(|&mark| is_set(&drawing[mark])));
        let is_of_unknown = places.iter().all(|cell| of_unknown.contains(cell));
        if name == "cage" && is_note(drawing)
            || is_marked && !is_of_unknown && places.iter().all(|&cell| known.names(cell))
        {
            continue;
        }
        copied.extend(places.into_iter().filter(|_| is_marked));
        add(name, drawing, scene)?;
        shown.push(drawing);
    }
    for entry in unknown.iter().filter(|entry| !places_of(entry).iter().all(|cell| copied.contains(cell))) {
        add_unknown(entry, scene)?;
    }
    scene.spelling = json!([shown, unknown]).to_string();
    Ok(coloured)
}

fn places_of(entry: &Value) -> Vec<Cell> {
    let lists = items(&entry["lines"]).iter().chain([&entry["cells"]]);
    lists.filter_map(cells_named).flatten().chain(entry["cell"].as_str().and_then(Cell::parse)).collect()
}

fn middle(cells: &[Cell]) -> Point {
    cells.iter().fold(Point::default(), |sum, &cell| sum + centre(cell)) * (1.0 / cells.len() as f32)
}

fn add(name: &str, drawing: &Value, scene: &mut Scene) -> Result<()> {
    let cells = |names: &Value| cells_named(names).ok_or_else(|| unreadable(name));
    let (words, ink) = (text(&drawing["value"]).unwrap_or_default(), Tint::or_black(&drawing["fontC"]));
    let (edge, turn) =
        (Tint::or_black(&drawing["outlineC"]), number(&drawing["angle"]).unwrap_or(0.0).rem_euclid(360.0));
    let measure = |name: &str, usual: f32| number(&drawing[name]).unwrap_or(usual);
    let stroke = |width: f32| Tint { colour: edge?, covers: true }.stroke(width);
    match name {
        "line" => {
            for line in items(&drawing["lines"]) {
                scene.add(
                    Level::Lines,
                    Line::new(cells(line)?.into_iter().map(centre), stroke(measure("width", 0.5) / 2.0)),
                )?;
            }
            Ok(())
        }
        _ if !is_set(&drawing["cells"]) => Ok(()),
        "cage" if ["FOW", "FOGLIGHT"].contains(&&words[..]) => {
            scene.has_fog = true;
            Ok(())
        }
        "cage" => scene.add_cage(cells(&drawing["cells"])?.into_iter().collect(), &words, [edge, ink]),
        _ => {
            let at = middle(&cells(&drawing["cells"])?);
            let (width, height) = (measure("width", 0.5), measure("height", 0.5));
            let mut size = 0.55 * measure("size", 1.0);
            if name != "text" {
                let outline = if name == "circle" { Outline::Ellipse } else { Outline::Rectangle };
                let fill = Tint::of(&drawing["baseC"]);
                scene.add(Level::Over, Shape { at, width, height, outline, turn, fill, edge: stroke(0.025) })?;
                size = (0.65 * width.min(height)).min(0.55);
            }
            scene.add(Level::Over, Text { turn, ..Text::new(at, &words, size) }.in_colour(ink))
        }
    }
}

/// The link does not say what the constraint looks like, so it gets grey lines or cells.
fn add_unknown(entry: &Value, scene: &mut Scene) -> Result<()> {
    let grey = Some(Tint { colour: ink::TINT, covers: true });
    for line in items(&entry["lines"]).iter().filter_map(cells_named) {
        scene.add(Level::Lines, Line::new(line.into_iter().map(centre), Some(ink::band(0.15, ink::SHADE))))?;
    }
    let single = entry["cell"].as_str().and_then(Cell::parse).map(|cell| vec![cell]);
    let Some(cells) = single.or(cells_named(&entry["cells"])) else { return Ok(()) };
    let (words, size) = (text(&entry["value"]).unwrap_or_default(), scene.size());
    if !size.contains(cells[0]) {
        return scene.add(Level::Over, Text::new(centre(cells[0]), &words, 0.55));
    }
    for &cell in &cells {
        scene.add(Level::Under, Shape::new(centre(cell), Outline::Rectangle, 0.9, grey))?;
    }
    scene.add_cage(cells.into_iter().collect(), &words, [None, Some(ink::BLOCK)])
}

fn is_colour(value: &Value) -> bool {
    match value {
        Value::Array(colours) => colours.iter().any(is_colour),
        Value::String(colour) if ["#ffffff", "#fff"].contains(&&colour.to_lowercase()[..]) => false,
        _ => is_set(value),
    }
}
