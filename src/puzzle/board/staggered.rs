//! The text of a board of hexagons or triangles, in which each row is indented as it lies on the board.

use super::grid_text::refuse_joined_lines;
use super::{Cell, Geometry, Grid, GridText, Mesh, Notation, Size, is_gap, too_large};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::input::{Span, Text};
use crate::base::limits::BOARD_SIDE;

/// The token of a place that is no cell. It also fills short rows up.
pub const NO_CELL: &str = "_";

pub struct Staggered {
    pub tokens: Grid<String>,
    /// See [`Mesh::starts`]. The least is 0.
    pub starts: Vec<i32>,
}

/// One line of the text: its tokens, each with the number of characters before it.
struct Row<'a> {
    line: &'a str,
    tokens: Vec<(usize, &'a str)>,
}

impl<'a> Row<'a> {
    fn of(line: &'a str) -> Self {
        let (mut tokens, mut before) = (Vec::new(), 0);
        for piece in line.split(is_gap) {
            if !piece.is_empty() && tokens.len() <= BOARD_SIDE {
                tokens.push((before, piece));
            }
            before += piece.chars().count() + 1;
        }
        Self { line, tokens }
    }

    fn indentation(&self) -> i32 {
        self.tokens[0].0 as i32
    }
}

fn how_to_indent(geometry: Geometry) -> &'static str {
    if geometry == Geometry::Hexagons {
        "put spaces between the cells, and start each row half a cell left or right of the one above; `_` is no cell"
    } else {
        "put spaces between the cells, and start each row under the one above, or one cell to its left or right; \
         `_` is no cell"
    }
}

impl Staggered {
    /// The board, and the place of each token in reading order.
    pub fn read(text: &Text, geometry: Geometry) -> Result<(Staggered, Vec<Span>)> {
        refuse_joined_lines(text)?;
        let rows = text.as_str().lines().map(Row::of).filter(|row| !row.tokens.is_empty());
        let rows = Vec::from_iter(rows.take(BOARD_SIDE + 1));
        if rows.is_empty() {
            return Err(Diagnostic::error("the grid is empty").at(text.span()).hint("write one line for each row"));
        }
        if rows.len() > BOARD_SIDE || rows.iter().any(|row| row.tokens.len() > BOARD_SIDE) {
            return Err(too_large().at(text.span()));
        }
        let starts = starts(&rows, geometry).map_err(|(row, message)| {
            Diagnostic::error(message).at(&text.span_of(rows[row].line)).hint(how_to_indent(geometry))
        })?;
        let length = |row: &Row| row.tokens.iter().rposition(|(_, token)| *token != NO_CELL).map_or(1, |last| last + 1);
        let size = Size::new(rows.len(), rows.iter().map(length).max().unwrap_or(1));
        let token = |cell: Cell| rows[cell.row as usize].tokens.get(cell.column as usize).map(|(_, token)| *token);
        let spans = size.cells().map(|cell| text.span_of(token(cell).unwrap_or(rows[cell.row as usize].line)));
        let tokens = Grid::from_fn(size, |cell| token(cell).unwrap_or(NO_CELL).to_owned());
        Ok((Staggered { tokens, starts }, spans.collect()))
    }

    /// A board without clues that is as near to a regular hexagon as the size allows.
    pub fn blank(geometry: Geometry, size: Size) -> Staggered {
        let (rows, columns) = (size.rows as i32, size.columns as i32);
        let (mut starts, mut lengths) = (Vec::new(), Vec::new());
        for row in 0..rows {
            let (start, length) = if geometry == Geometry::Hexagons {
                let inset = (row - rows / 2).abs();
                (inset, columns - inset)
            } else {
                let upper = (rows + 1) / 2;
                let inset = (upper - 1 - row).max(row - upper);
                (inset, columns - 2 * inset)
            };
            starts.push(start);
            lengths.push(length.max(1));
        }
        let token = |cell: Cell| if cell.column < lengths[cell.row as usize] { "." } else { NO_CELL }.to_owned();
        Staggered { tokens: Grid::from_fn(size, token), starts }
    }

    /// One large upright triangle without clues, whose rows grow by so many cells.
    pub fn triangle(rows: usize, growth: usize) -> Staggered {
        let token = |cell: Cell| if cell.column <= growth as i32 * cell.row { "." } else { NO_CELL }.to_owned();
        let size = Size::new(rows, growth * (rows - 1) + 1);
        Staggered { tokens: Grid::from_fn(size, token), starts: (0..rows as i32).rev().collect() }
    }

    pub fn write(&self, geometry: Geometry) -> String {
        let width = self.tokens.values().iter().map(|token| token.chars().count()).max().unwrap_or(1);
        let is_of_hexagons = geometry == Geometry::Hexagons;
        let pitch = if is_of_hexagons { (width + 1).next_multiple_of(2) } else { width + 1 };
        // Rows of triangles that all start together are only read if they have one length.
        let keeps_ends = !is_of_hexagons && self.starts.iter().all(|&start| start == 0);
        let mut text = String::new();
        for (row, &start) in self.tokens.size().each_row().zip(&self.starts) {
            let mut tokens = Vec::from_iter(self.tokens.at(row.cells()));
            while !keeps_ends && tokens.len() > 1 && tokens.last().is_some_and(|token| *token == NO_CELL) {
                tokens.pop();
            }
            let mut line = " ".repeat(start as usize * if is_of_hexagons { pitch / 2 } else { pitch });
            line.extend(tokens.iter().map(|token| format!("{token:pitch$}")));
            text += line.trim_end();
            text += "\n";
        }
        text
    }

    /// The tokens of a further grid, such as the solution, at the places of a board whose shape it must have.
    pub fn fitted_to(&self, mesh: &Mesh) -> Result<Grid<String>> {
        let misfit = |message: String| Err(Diagnostic::error(message).hint("give it the shape of `grid`"));
        if self.starts.len() != mesh.starts.len() {
            return misfit(format!(
                "this grid has {} rows, but the board has {}",
                self.starts.len(),
                mesh.starts.len()
            ));
        }
        if self.starts != mesh.starts {
            return misfit("the rows of this grid are not indented as those of the board are".to_owned());
        }
        let token = |cell| self.tokens.get(cell).map_or(NO_CELL, String::as_str);
        if let Some(cell) = mesh.cells().find(|&cell| token(cell) == NO_CELL) {
            return misfit(format!("this grid lacks the cell {cell}"));
        }
        if let Some(cell) = self.tokens.size().cells().find(|&cell| !mesh.has(cell) && token(cell) != NO_CELL) {
            return misfit(format!("this grid has a cell at {cell}, where the board has none"));
        }
        Ok(Grid::from_fn(mesh.size(), |cell| token(cell).to_owned()))
    }
}

/// Where a board has gaps or shifted rows, every solution is a token for each cell.
impl Mesh {
    fn is_whole_array(&self) -> bool {
        !self.geometry.is_staggered() && !self.board.values().contains(&false)
    }

    /// A text with a token for each cell.
    pub fn read_tokens(&self, text: &Text) -> Result<Grid<String>> {
        if self.geometry.is_staggered() {
            return Staggered::read(text, self.geometry)?.0.fitted_to(self).map_err(|fault| fault.at(text.span()));
        }
        Ok(self.with_gaps(&GridText::read_sized(text, self.size())?.tokens))
    }

    /// The tokens, with `_` at each place that is no cell.
    pub fn with_gaps(&self, tokens: &Grid<impl AsRef<str>>) -> Grid<String> {
        Grid::from_fn(self.size(), |cell| if self.has(cell) { tokens[cell].as_ref() } else { NO_CELL }.to_owned())
    }

    pub fn write_tokens(&self, tokens: &Grid<String>) -> String {
        let tokens = self.with_gaps(tokens);
        if self.geometry.is_staggered() {
            Staggered { tokens, starts: self.starts.clone() }.write(self.geometry)
        } else {
            GridText::write(&tokens)
        }
    }

    pub fn read_solution<S: Notation>(&self, text: &Text) -> Result<S> {
        if self.is_whole_array() {
            return S::read(text, self.size());
        }
        let in_array = Text::new(GridText::write(&self.read_tokens(text)?), text.span().clone());
        S::read(&in_array, self.size())
    }

    pub fn write_solution(&self, solution: &impl Notation) -> String {
        let in_array = solution.write();
        if self.is_whole_array() {
            return in_array;
        }
        let written = Vec::from_iter(in_array.split_whitespace());
        self.write_tokens(&Grid::from_fn(self.size(), |cell| written[self.size().index(cell)].to_owned()))
    }
}

/// Each row lies at most one step from the one above, so only the direction of that step must be told from the
/// text, however wide its tokens are. A fault comes with the index of its row.
fn starts(rows: &[Row], geometry: Geometry) -> Result<Vec<i32>, (usize, String)> {
    if let Some(row) = rows.iter().position(|row| row.line.trim_end().contains('\t')) {
        return Err((row, "a tab hides where the cells of this row stand".to_owned()));
    }
    let distances = rows.iter().flat_map(|row| row.tokens.windows(2).map(|pair| (pair[1].0 - pair[0].0) as i32));
    let pitch = distances.min();
    let mut starts = vec![0];
    for (above, pair) in rows.windows(2).enumerate() {
        let shift = pair[1].indentation() - pair[0].indentation();
        let fits = match (geometry, pitch) {
            (Geometry::Hexagons, _) => shift != 0 && pitch.is_none_or(|pitch| shift.abs() < pitch),
            (_, Some(pitch)) => shift == 0 || shift.abs() == pitch,
            (_, None) => true,
        };
        if !fits {
            return Err((above + 1, format!("the cells of row {} do not fit under those above it", above + 2)));
        }
        starts.push(starts[above] + shift.signum());
    }
    // Such rows may as well be meant to be centred.
    if starts.iter().all(|&start| start == 0)
        && let Some(row) = rows.iter().position(|row| row.tokens.len() != rows[0].tokens.len())
    {
        return Err((row, "the rows differ in length, but none is indented".to_owned()));
    }
    let least = starts.iter().copied().min().unwrap_or(0);
    Ok(starts.into_iter().map(|start| start - least).collect())
}
