//! Writes a link in SudokuPad's own format, which takes any shape at any place, from the marks of a figure.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::write_parts::Parts;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::hex::fingerprint;
use crate::puzzle::board::{Cell, CellList, Corners, Grid, Link, Regions, Size, Step};
use crate::puzzle::figure::{Anchor, Colour, Layer, Mark, Motif, Owner, Point, Site, Stroke, ink};
use crate::puzzle::links::read_back::{missing_text, unreadable};
use crate::puzzle::links::{Drawing, Offer, WrittenLink};

const PLAYER: &str = "https://sudokupad.app/";
/// In a solution, it stands for a cell in which the solver may leave anything.
const ANYTHING: &str = "?";

pub fn link(offer: &Offer) -> Result<WrittenLink> {
    let (size, mut marks) = (offer.size(), offer.figure.marks.clone());
    if offer.figure.board.width() != size.columns as f32 || offer.figure.board.height() != size.rows as f32 {
        return Err(Diagnostic::error("SudokuPad has only boards of squares"));
    }
    let values = values(offer)?;
    let boxes = values.as_ref().and_then(|values| boxes(&marks, values));
    let has_grid = take_grid(&mut marks, size, boxes.is_some());
    let givens = take_givens(&mut marks, values.as_ref(), size);
    let cages = take_cages(&mut marks);
    let parts = Parts::of(&marks);

    let entry = |cell: Cell| givens[cell].as_ref().map_or(json!({}), |given| json!({ "value": given }));
    let mut puzzle = json!({
        "cellSize": Parts::CELL_PIXELS,
        "cells": Vec::from_iter(size.each_row().map(|row| Vec::from_iter(row.cells().map(entry)))),
        "regions": Vec::from_iter(boxes.iter().flat_map(Regions::iter).map(places)),
        "cages": cages,
        "lines": parts.lines,
        "underlays": parts.underlays,
        "overlays": parts.overlays,
        "metadata": { "title": inert(&offer.title), "author": inert(&offer.author), "rules": inert(&offer.rules) },
    });
    // The player keeps a solver's progress under it.
    puzzle["id"] = format!("gridpress-{:.16}", fingerprint(puzzle.to_string().as_bytes())).into();
    let solution = values.filter(|_| offer.checks_answer);
    if let Some(solution) = &solution {
        let characters = solution.values().iter().map(|value| value.as_deref().unwrap_or(ANYTHING));
        puzzle["metadata"]["solution"] = characters.collect::<String>().into();
    }

    let packed = lz_str::compress_to_base64(puzzle.to_string().as_str());
    let mut url = format!("{PLAYER}scl{}", packed.trim_end_matches('=').replace('+', "%2B").replace('/', "%2F"));
    // The player would hold any puzzle to the rules of Sudoku.
    let settings = [("setting-conflictchecker=0", boxes.is_none()), ("setting-nogrid=1", !has_grid)];
    for (index, (setting, _)) in settings.into_iter().filter(|(_, is_needed)| *is_needed).enumerate() {
        url.extend([if index == 0 { "?" } else { "&" }, setting]);
    }
    compare(&url, offer)?;
    Ok(WrittenLink { url, has_answer_check: solution.is_some() })
}

fn compare(url: &str, offer: &Offer) -> Result<()> {
    let scene = super::read(url).map_err(unreadable)?;
    if scene.grid_size() != Some(offer.size()) {
        return Err(Diagnostic::error("SudokuPad cannot show the shape of its board"));
    }
    match missing_text(&offer.figure.marks, &scene.canvas(false).finish().marks, Point::default()) {
        Some(cell) => Err(Diagnostic::error(format!("SudokuPad cannot show all that stands at {cell}"))),
        None => Ok(()),
    }
}

/// A word joiner keeps a text from opening a tag, whether or not the player takes it for HTML.
fn inert(text: &str) -> String {
    text.replace('<', "<\u{2060}")
}

fn places<'a>(cells: impl IntoIterator<Item = &'a Cell>) -> Value {
    cells.into_iter().map(|cell| json!([cell.row, cell.column])).collect()
}

fn cell_at(site: Site) -> Option<Cell> {
    site.spot.filter(|spot| spot.first == spot.last).map(|spot| spot.first)
}

/// The character in each cell of the solution, if the solver writes any.
fn values(offer: &Offer) -> Result<Option<Grid<Option<String>>>> {
    let Some((solution, tokens)) = offer.solution.as_ref().zip(offer.solution_tokens()) else { return Ok(None) };
    let is_entry = |mark: &Mark| match &mark.motif {
        Motif::Text(site, label) => {
            let token = cell_at(*site).and_then(|cell| tokens.get(cell));
            token.is_some_and(|token| token.to_uppercase().contains(&label.text.to_uppercase()))
        }
        _ => false,
    };
    if !solution.marks.iter().any(is_entry) {
        return Ok(None);
    }
    if tokens.values().iter().any(|token| token.chars().count() > 1) {
        return Err(Diagnostic::error("a cell of SudokuPad takes only one character"));
    }
    Ok(Some(tokens.map(|token| token.chars().all(char::is_alphanumeric).then(|| token.to_uppercase()))))
}

/// The sides of cells that a line runs along, each as the link between its corners.
fn sides_along(sites: &[Site]) -> Option<Vec<Link>> {
    let corner = |site: &Site| site.spot.map(|spot| spot.last).filter(|&at| *site == Site::corner(at));
    let mut sides = Vec::new();
    for pair in sites.windows(2) {
        let (from, to) = (corner(&pair[0])?, corner(&pair[1])?);
        let stretch = CellList::straight(from, to).filter(|_| from.row == to.row || from.column == to.column)?;
        sides.extend(stretch.windows(2).map(|pair| Link::new(pair[0], pair[1])));
    }
    Some(sides)
}

fn sides_with(marks: &[Mark], is_wanted: impl Fn(&Mark, Stroke) -> bool) -> BTreeSet<Link> {
    let lines = marks.iter().flat_map(|mark| match &mark.motif {
        Motif::Lines(lines, stroke) if is_wanted(mark, *stroke) => &lines[..],
        _ => &[],
    });
    lines.filter_map(|line| sides_along(line)).flatten().collect()
}

/// The regions within the bold lines, if the puzzle is a Sudoku with them.
fn boxes(marks: &[Mark], values: &Grid<Option<String>>) -> Option<Regions> {
    let (size, bold) = (values.size(), sides_with(marks, |_, stroke| stroke == ink::FRAME));
    let regions = Regions::flood(size, Step::STRAIGHT, |_| true, |a, b| !bold.contains(&Corners::between(a, b)));
    let has_each_once = |cells: &[Cell]| {
        let seen: BTreeSet<&String> = cells.iter().filter_map(|&cell| values[cell].as_ref()).collect();
        seen.len() == cells.len() && cells.len() == size.rows
    };
    let is_sudoku =
        regions.iter().all(has_each_once) && size.lanes().all(|lane| has_each_once(&Vec::from_iter(lane.cells())));
    is_sudoku.then_some(regions)
}

/// Takes the lines that the player draws itself, and tells whether its grid is the puzzle's.
fn take_grid(marks: &mut [Mark], size: Size, has_boxes: bool) -> bool {
    let is_grid = |mark: &Mark, stroke: Stroke| mark.layer == Layer::Grid && stroke.weight == ink::GRID.weight;
    let ruled = sides_with(marks, is_grid);
    if !size.pairs(Step::STRAIGHT).all(|(a, b)| ruled.contains(&Corners::between(a, b))) {
        return false;
    }
    for mark in marks {
        let is_drawn =
            matches!(mark.motif, Motif::Lines(_, stroke) if is_grid(mark, stroke) || has_boxes && stroke == ink::FRAME);
        if let (Motif::Lines(lines, _), true) = (&mut mark.motif, is_drawn) {
            lines.retain(|line| sides_along(line).is_none());
        }
    }
    true
}

/// The player keeps the solver from changing these.
fn take_givens(marks: &mut Vec<Mark>, values: Option<&Grid<Option<String>>>, size: Size) -> Grid<Option<String>> {
    const FULL_SIZE: f32 = 0.48;
    let mut givens = Grid::from_fn(size, |_| None);
    marks.retain(|mark| {
        let (Motif::Text(site, label), Some(values)) = (&mark.motif, values) else { return true };
        let is_plain = mark.owner == Owner::Clue && label.size >= FULL_SIZE && label.colour == Colour::BLACK;
        let cell = cell_at(*site).filter(|_| is_plain && site.shift == Point::default());
        let Some(cell) = cell.filter(|&cell| values.get(cell).is_some_and(|value| value.as_ref() == Some(&label.text)))
        else {
            return true;
        };
        givens[cell] = Some(label.text.clone());
        false
    });
    givens
}

/// Takes each cage that the player can draw, with the text in its first cell. One within another stays a drawing.
fn take_cages(marks: &mut Vec<Mark>) -> Vec<Value> {
    const OUTERMOST: f32 = 0.11;
    let is_plain = |mark: &mut Mark| match &mark.motif {
        Motif::Cage { cells, inset, noted } => {
            *inset < OUTERMOST && noted.iter().all(|(cell, _)| cells.first() == Some(cell))
        }
        _ => false,
    };
    let mut cages = Vec::new();
    for cage in Vec::from_iter(marks.extract_if(.., is_plain)) {
        let Motif::Cage { cells, noted, .. } = cage.motif else { continue };
        let mut entry = json!({ "cells": places(&cells) });
        let is_its_text = |mark: &Mark| match &mark.motif {
            Motif::Text(site, label) => {
                label.anchor == Anchor::Start
                    && cell_at(*site).is_some_and(|cell| noted.contains(&(cell, label.estimated_width())))
            }
            _ => false,
        };
        if let Some(Motif::Text(_, label)) = marks.iter().position(is_its_text).map(|index| marks.remove(index).motif) {
            entry["value"] = label.text.into();
        }
        cages.push(entry);
    }
    cages
}
