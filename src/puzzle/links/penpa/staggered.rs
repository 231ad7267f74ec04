//! Reads a drawing on hexagons or triangles as the clues and the answer of a type.
//!
//! It takes texts, circles and black cells on the board, and texts beside it. All else is named as a stray.

use std::collections::BTreeMap;

use super::family::{Family, Outline};
use super::lattice::{Node, Role, Tiling};
use super::layer::Layer;
use super::things::{Symbol, Writing, WritingKind};
use super::{Answer, Document, Transcript, Wanted};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::limits::BOARD_SIDE;
use crate::puzzle::board::{Cell, Geometry, Grid, Mesh, NO_CELL, Size, Staggered, too_large};
use crate::puzzle::data::{FieldValue, NO_CLUE, PuzzleData};
use crate::puzzle::figure::Point;
use crate::puzzle::links::{Topic, Unused};

/// How far apart two points of the editor may be to count as one.
const TOLERANCE: f32 = 0.05;
/// The editor's styles of surfaces.
const BLACK: u32 = 4;
const SHADES: [u32; 4] = [1, 3, 4, 8];

/// The board of a drawing, and where it lies there.
struct Board {
    mesh: Mesh,
    /// The point of the drawing at the origin of the board's figure.
    origin: Point,
}

impl Board {
    fn of(document: &Document, geometry: Geometry) -> Result<Board> {
        let tiling = if geometry == Geometry::Hexagons { Tiling::Hexagon } else { Tiling::Triangle };
        let bounds = document.board().filter(|_| document.lattice.tiling == tiling).ok_or_else(|| {
            Diagnostic::error(format!("the link does not show {}", geometry.in_words())).hint("check `type`")
        })?;
        if document.lattice.turn % 60.0 != 0.0 {
            return Err(Diagnostic::error("the cells of the link's board do not lie in level rows")
                .hint("turn it by 30° in the editor"));
        }
        let position = |cell: &Node| {
            let from_corner = cell.at - bounds.min;
            ((from_corner.y / document.lattice.row_height()) as usize, (2.0 * from_corner.x).round() as i32)
        };
        let mut rows = BTreeMap::<usize, Vec<i32>>::new();
        for (row, x) in document.cells.iter().map(position) {
            rows.entry(row).or_default().push(x);
        }
        if !rows.keys().copied().eq(0..rows.len()) {
            return Err(Diagnostic::error("an empty row cuts the link's board in two").hint("draw it in one piece"));
        }
        let mut firsts = Vec::from_iter(rows.values().filter_map(|row| row.iter().min().copied()));
        let mut starts = close_starts(&firsts);
        let points_up = |cell: &Node| document.lattice.corners(*cell).iter().filter(|at| at.y > cell.at.y).count() == 2;
        let is_out_of_step = |cell: &Node| {
            let (row, x) = position(cell);
            points_up(cell) != ((row as i32 + x - starts[0]) % 2 == 0)
        };
        // The first place of the first row must point up.
        if geometry == Geometry::Triangles && document.cells.first().is_some_and(is_out_of_step) {
            firsts[0] = starts[0] - 1;
            starts = close_starts(&firsts);
        }
        let pitch = if geometry == Geometry::Hexagons { 2 } else { 1 };
        let place = |(row, x): (usize, i32)| Cell::new(row as i32, (x - starts[row]) / pitch);
        let cells = Vec::from_iter(document.cells.iter().map(position).map(place));
        let size = Size::new(rows.len(), cells.iter().map(|cell| cell.column as usize + 1).max().unwrap_or(1));
        if size.rows.max(size.columns) > BOARD_SIDE {
            return Err(too_large());
        }
        let mut board = Grid::from_fn(size, |_| false);
        for cell in cells {
            board[cell] = true;
        }
        let least = starts.iter().copied().min().unwrap_or(0);
        Ok(Board { mesh: Mesh::new(geometry, board, starts.iter().map(|x| x - least).collect()), origin: bounds.min })
    }

    fn in_figure(&self, node: Node) -> Point {
        (node.at - self.origin) * self.mesh.scale()
    }

    fn cell_at(&self, node: Node) -> Option<Cell> {
        let at = self.in_figure(node);
        self.mesh.cells().find(|&cell| (self.mesh.centre(cell) - at).length() < TOLERANCE)
    }

    fn stray(&self, thing: &str, node: Node) -> String {
        let distance = |cell: &Cell| (self.mesh.centre(*cell) - self.in_figure(node)).length();
        let nearest = self.mesh.cells().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest.map_or_else(|| thing.to_owned(), |cell| format!("{thing} near {cell}"))
    }

    fn blank(&self) -> Grid<String> {
        self.mesh.board.map(|&is_cell| if is_cell { NO_CLUE } else { NO_CELL }.to_owned())
    }

    fn grid(&self, tokens: Grid<String>) -> Staggered {
        Staggered { tokens, starts: self.mesh.starts.clone() }
    }

    /// The field of a text beside the board, and its index there. Where two lines start at it, its arrow must tell.
    fn slot_of(&self, writing: &Writing) -> Option<(&'static str, usize, usize)> {
        let (mesh, at, mut found) = (&self.mesh, self.in_figure(writing.node), Vec::new());
        for flank @ &(name, _, step) in mesh.geometry.flanks() {
            if let WritingKind::Arrow(way) = writing.kind
                && (way.unit() - mesh.heading(step)).length() > 0.4
            {
                continue;
            }
            let slots = mesh.slots(flank);
            let before = |first: Cell| mesh.exit(first, -step) * 2.0 - mesh.centre(first);
            let index = slots.iter().position(|slot| (before(slot.lane.start) - at).length() < TOLERANCE);
            found.extend(index.map(|index| (name, index, slots.len())));
        }
        if let [only] = found[..] { Some(only) } else { None }
    }
}

/// The latest starts at which no row lies more than one step from the next, and none starts after its first cell.
fn close_starts(firsts: &[i32]) -> Vec<i32> {
    let start = |row: usize| firsts.iter().enumerate().map(|(other, first)| first + row.abs_diff(other) as i32).min();
    (0..firsts.len()).filter_map(start).collect()
}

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
            // White text is not seen on a white cell.
            None => writing.style != 4 && enter(writing.node, token_of(writing)),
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
    strays.extend(layer.lines.iter().map(|line| board.stray("a line", line.ends[0])));
    strays.extend(layer.trails.iter().map(|trail| board.stray("a path", trail.nodes[0])));

    let answer = (!document.answer.is_empty()).then(|| answer(&board, &document.answer, &tokens, wanted));
    let mut data = PuzzleData::default();
    data.set_staggered("grid", geometry, board.grid(tokens));
    for (name, clues) in outside {
        data.set(name, FieldValue::Tokens(clues));
    }
    let unused = Vec::from_iter(Unused::new(Topic::Rules, &document.remarks.rules.plain()));
    let hint = "on this board only texts, circles and black cells are read, and a clue beside two lines needs an \
                arrow; type the puzzle, or leave `type` out to have it drawn as it is";
    Ok(Transcript { data, answer, strays, hint: Some(hint.to_owned()), unused })
}

/// The values that the solver has written, or else the cells that are shaded or hold an object.
fn answer(board: &Board, layer: &Layer, clues: &Grid<String>, wanted: &Wanted) -> Answer {
    let has_values = wanted.fields.iter().any(|(name, _)| ["digits", "letters"].contains(name));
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
    Answer::of_notation(board.grid(tokens).write(board.mesh.geometry))
}

fn is_object(symbol: &Symbol) -> bool {
    matches!((symbol.family, symbol.value), (Family::Shape(Outline::Circle, _), 2) | (Family::SunMoon, 4 | 5))
}
