//! Reads a drawing on hexagons or triangles as the clues and the answer of a type.
//!
//! It takes texts, circles, black cells and the borders of regions on the board, and texts beside it. All else is named as a stray.

mod board;
mod trid;

use std::collections::{BTreeMap, BTreeSet};

use super::document::GridLines;
use super::family::{Family, Outline};
use super::lattice::{Node, Role};
use super::layer::Layer;
use super::things::{Symbol, Writing, WritingKind};
use super::typed::{CellSide, is_thin};
use super::{Answer, Document, Form, Transcript, Wanted};
use crate::base::diagnostic::Result;
use crate::puzzle::board::{Cell, Geometry, Grid, Link, NO_CELL};
use crate::puzzle::data::{FieldValue, NO_CLUE, PuzzleData};
use crate::puzzle::links::{Topic, Unused};
use board::{Board, is_stroke};

/// The editor's styles of surfaces.
const BLACK: u32 = 4;
const SHADES: [u32; 4] = [1, 3, 4, 8];
/// Its style of text that is not seen on a white cell.
const WHITE_TEXT: u32 = 4;

fn token_of(writing: &Writing) -> Option<String> {
    let text = writing.text.trim();
    match writing.kind {
        _ if text.contains(char::is_whitespace) || [NO_CLUE, NO_CELL].contains(&text) => None,
        WritingKind::Normal | WritingKind::Large | WritingKind::Medium => Some(text.to_owned()),
        WritingKind::Tapa => Some(Vec::from_iter(text.chars().map(String::from)).join(",")),
        _ => None,
    }
}

fn token_of_symbol(symbol: &Symbol, wanted: &Wanted) -> Option<&'static str> {
    match (symbol.family, symbol.value) {
        _ if symbol.colour.is_some() => None,
        (Family::Shape(Outline::Circle, _), 1 | 8) => Some("w"),
        (Family::Shape(Outline::Circle, _), 2) => Some(if wanted.is_snake { "@" } else { "b" }),
        _ => None,
    }
}

pub fn transcribe(document: &Document, geometry: Geometry, wanted: &Wanted) -> Result<Transcript> {
    if let Some(sums) = wanted.sums {
        return trid::transcribe(document, sums);
    }
    let (board, layer) = (Board::of(document, geometry)?, &document.puzzle);
    let (mut tokens, mut strays, mut outside) = (board.blank(), Vec::new(), BTreeMap::new());
    let mut enter = |node: Node, token: Option<String>| {
        let Some((cell, token)) = board.cell_at(node).zip(token) else { return false };
        std::mem::replace(&mut tokens[cell], token) == NO_CLUE
    };
    for writing in layer.writings.iter().filter(|writing| !writing.text.trim().is_empty()) {
        let is_beside =
            matches!(writing.node.role, Role::Cell | Role::InvertedCell) && board.cell_at(writing.node).is_none();
        let slot = is_beside.then(|| board.slot_of(writing)).flatten();
        let is_taken = match slot.filter(|(name, ..)| wanted.fields.iter().any(|(field, _)| field == name)) {
            Some((name, index, count)) => {
                let clues = outside.entry(name).or_insert_with(|| vec![NO_CLUE.to_owned(); count]);
                std::mem::replace(&mut clues[index], writing.text.trim().to_owned()) == NO_CLUE
            }
            None => writing.style != WHITE_TEXT && enter(writing.node, token_of(writing)),
        };
        strays.extend((!is_taken).then(|| board.stray("a text", writing.node)));
    }
    for symbol in &layer.symbols {
        if !enter(symbol.node, token_of_symbol(symbol, wanted).map(str::to_owned)) {
            strays.push(board.stray("a symbol", symbol.node));
        }
    }
    for surface in &layer.surfaces {
        if !enter(surface.node, (surface.parts == [(BLACK, None)]).then(|| "#".to_owned())) {
            strays.push(board.stray("a coloured cell", surface.node));
        }
    }
    let regions = regions(&board, document, &tokens, wanted, &mut strays);
    strays.extend(layer.trails.iter().map(|trail| board.stray("a path", trail.nodes[0])));

    let answer = (!document.answer.is_empty()).then(|| answer(&board, &document.answer, &tokens, wanted));
    let mut data = PuzzleData::default();
    if let Some(labels) = regions {
        // The regions tell the black cells.
        tokens = tokens.map(|token| if token == "#" { NO_CLUE } else { token }.to_owned());
        data.set_staggered("regions", geometry, board.grid(labels));
    }
    data.set_staggered("grid", geometry, board.grid(tokens));
    for (name, clues) in outside {
        data.set(name, FieldValue::Tokens(clues));
    }
    let unused = Vec::from_iter(Unused::new(Topic::Rules, &document.remarks.rules.plain()));
    let hint = "on this board only texts, circles, black cells and bold borders are read, and a clue beside two \
                lines needs an arrow; type the puzzle, or leave `type` out to have it drawn as it is";
    Ok(Transcript { data, answer, strays, hint: Some(hint.to_owned()), unused })
}

/// The labels of the regions that bold lines part, if there are any. All other lines within the board are strays.
fn regions(
    board: &Board,
    document: &Document,
    tokens: &Grid<String>,
    wanted: &Wanted,
    strays: &mut Vec<String>,
) -> Option<Grid<String>> {
    let (mesh, mut borders) = (&board.mesh, BTreeSet::new());
    let is_open = |cell: Cell| tokens[cell] != "#";
    for line in &document.puzzle.lines {
        let sides = board.sides_under(line);
        let link = |&(cell, side): &CellSide| Some(Link::new(cell, mesh.edges(cell)[side].beyond?));
        let links = Vec::from_iter(sides.iter().filter_map(link).filter(|link| is_open(link.0) && is_open(link.1)));
        let is_bold = line.colour.is_none() && !is_thin(line, GridLines::Solid);
        let is_frame_or_border = links.is_empty() || is_bold && wanted.has_field("regions");
        if sides.is_empty() || !is_stroke(line) || !is_frame_or_border {
            strays.push(board.stray("a line", line.ends[0]));
        } else {
            borders.extend(links);
        }
    }
    let regions = mesh.regions(is_open, |a, b| !borders.contains(&Link::new(a, b)));
    let loose = borders.iter().filter(|link| regions.together(link.0, link.1));
    strays.extend(loose.map(|link| format!("a border within one region at {}", link.0)));
    (!borders.is_empty()).then(|| mesh.with_gaps(&regions.labels()))
}

/// What the solver has written into the cells, or the lines if the type asks for those.
fn answer(board: &Board, layer: &Layer, clues: &Grid<String>, wanted: &Wanted) -> Answer {
    let (form, strokes) = (wanted.form(), board.strokes(layer));
    let has_values = matches!(form, Form::Sizes) || wanted.has_field("digits") || wanted.has_field("letters");
    let tokens = entries(board, layer, clues, has_values, wanted);
    let is_in_lines = match form {
        Form::Loop | Form::Borders => true,
        // The inside of a fence may also be shaded.
        Form::Fence => !strokes.followed.is_empty(),
        Form::Sizes => !strokes.is_empty() && tokens.values().iter().any(|token| token == NO_CLUE),
        _ => false,
    };
    if is_in_lines {
        return strokes.answer(form, &clues.map(|token| token == "#"));
    }
    Answer::of_notation(board.mesh.write_tokens(&tokens))
}

/// The values in the cells, or else the cells that are shaded or hold an object.
fn entries(board: &Board, layer: &Layer, clues: &Grid<String>, has_values: bool, wanted: &Wanted) -> Grid<String> {
    let mut tokens = if has_values { clues.clone() } else { board.blank() };
    let mut entries: Vec<(Node, String)> = Vec::new();
    if has_values {
        entries.extend(layer.writings.iter().filter_map(|writing| Some((writing.node, token_of(writing)?))));
    } else {
        let is_shade = |parts: &[(u32, _)]| matches!(parts, [(style, _)] if SHADES.contains(style));
        let shaded = layer.surfaces.iter().filter(|surface| is_shade(&surface.parts)).map(|surface| surface.node);
        let objects = layer.symbols.iter().filter(|symbol| is_object(symbol)).map(|symbol| symbol.node);
        entries.extend(shaded.chain(objects).map(|node| (node, "#".to_owned())));
        // The given cells of a snake are part of it, whether the solver has shaded them or not.
        for (cell, _) in clues.iter().filter(|(_, token)| wanted.is_snake && ["@", "w"].contains(&token.as_str())) {
            "#".clone_into(&mut tokens[cell]);
        }
    }
    for (node, token) in entries {
        if let Some(cell) = board.cell_at(node) {
            tokens[cell] = token;
        }
    }
    tokens
}

fn is_object(symbol: &Symbol) -> bool {
    matches!((symbol.family, symbol.value), (Family::Shape(Outline::Circle, _), 2) | (Family::SunMoon, 4 | 5))
}
