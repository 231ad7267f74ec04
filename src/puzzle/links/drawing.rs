//! What the links have in common that hold a picture and no rules.

use super::Remarks;
use super::penpa::{Plan, Transcript, Wanted};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::puzzle::board::{Geometry, Size};
use crate::puzzle::figure::Canvas;

/// It is printed as it is, or read as the clues of a type.
pub trait Drawing: Send + Sync {
    fn remarks(&self) -> &Remarks;

    /// The rows and columns of a board that has them.
    fn grid_size(&self) -> Option<Size>;

    /// The top left of the board is at the origin, as for any type.
    fn canvas(&self, with_answer: bool) -> Canvas;

    /// What the puzzle or the answer shows at each place, if the board is of squares in rows.
    fn plan(&self, of_answer: bool) -> Option<Plan>;

    /// What it shows as a puzzle on hexagons or triangles.
    fn transcribe_staggered(&self, geometry: Geometry, _wanted: &Wanted) -> Result<Transcript> {
        Err(Diagnostic::error(format!("the link does not show {}", geometry.in_words())).hint("check `type`"))
    }

    fn has_answer(&self) -> bool;

    /// Whether it holds a solution in a form that is not read.
    fn has_answer_check(&self) -> bool {
        false
    }

    /// Without the answer, it covers all that the player gets.
    fn fingerprint(&self, with_answer: bool) -> String;
}
