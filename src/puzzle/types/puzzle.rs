//! What a type must say about itself, apart from its rules.

use std::sync::Arc;

use super::plain_board::PlainBoard;
use crate::base::diagnostic::Result;
use crate::puzzle::board::{Mesh, Notation, Size};
use crate::puzzle::data::Fields;
use crate::puzzle::figure::{Canvas, Drawable, Legend};
use crate::puzzle::key::Readout;
use crate::puzzle::logic::Completed;

impl<W: Drawable, F> Drawable for Completed<W, F> {
    fn draw(&self, canvas: &mut Canvas) {
        self.written.draw(canvas);
    }
}

/// How a puzzle is read and drawn, and what its solution offers to the key. A type that can be proved
/// also has [`Rules`](crate::puzzle::logic::Rules).
pub trait Puzzle: Sized + Send + Sync + 'static {
    type Solution: Notation + Drawable + Clone + Send + Sync;

    fn read(fields: &mut Fields) -> Result<Self>;

    fn size(&self) -> Size;

    /// Its board, unless that is a plain one of squares.
    fn mesh(&self) -> Option<&Arc<Mesh>> {
        None
    }

    /// The puzzle as the player gets it.
    fn draw(&self, canvas: &mut Canvas);

    /// What the solver adds to it. With `verify = false` the solution may break any rule.
    fn draw_solution(&self, solution: &Self::Solution, canvas: &mut Canvas) {
        solution.draw(canvas);
    }

    fn readout(&self, solution: &Self::Solution) -> Readout;

    /// The board of a type that takes any tokens, and leaves their meaning to scripts.
    fn plain_board(&mut self) -> Option<&mut PlainBoard> {
        None
    }

    /// What stands under the puzzle.
    fn legend(&self) -> Legend {
        Legend::default()
    }
}
