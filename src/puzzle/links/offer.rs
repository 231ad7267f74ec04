//! A puzzle as it is offered to a solver on screen.

use std::sync::Arc;

use crate::puzzle::board::{Grid, Mesh, Size};
use crate::puzzle::figure::{Diagram, Mark};

#[derive(Clone)]
pub struct Offer {
    /// The three texts are plain, and only the rules have several lines.
    pub title: String,
    pub author: String,
    pub rules: String,
    /// The clues and the key's marks.
    pub figure: Diagram,
    /// The board, if it is of hexagons or triangles.
    pub mesh: Option<Arc<Mesh>>,
    /// It tells how the puzzle is solved. Only `checks_answer` lets it into a link.
    pub solution: Option<OfferedSolution>,
    pub checks_answer: bool,
    /// Whether the cells take digits up to 9, so that candidates can be noted.
    pub has_single_digits: bool,
}

#[derive(Clone)]
pub struct OfferedSolution {
    /// What the solver adds to the figure.
    pub marks: Vec<Mark>,
    pub notation: String,
}

pub struct WrittenLink {
    pub url: String,
    /// False also where a check was asked for and the editor has none for such an answer.
    pub has_answer_check: bool,
}

impl Offer {
    /// The rows and columns that the figure's board covers.
    pub(super) fn size(&self) -> Size {
        Size::new(self.figure.board.height().ceil() as usize, self.figure.board.width().ceil() as usize)
    }

    /// The solution's tokens, if its notation has one for each cell.
    pub(super) fn solution_tokens(&self) -> Option<Grid<&str>> {
        let lines = self.solution.as_ref().filter(|_| self.mesh.is_none())?.notation.lines();
        let rows: Vec<Vec<&str>> = lines.map(|line| line.split_whitespace().collect()).collect();
        let size = self.size();
        let fits = rows.len() == size.rows && rows.iter().all(|row| row.len() == size.columns);
        fits.then(|| Grid::from_fn(size, |cell| rows[cell.row as usize][cell.column as usize]))
    }
}
