//! The links of puzzle editors, read and written without the network.

mod address;
mod drawing;
mod extras;
pub mod fpuzzles;
mod json;
mod lz_string;
mod offer;
pub mod penpa;
mod prose;
pub mod puzzlink;
mod read_back;
mod scene;
mod sudoku;
pub mod sudokumaker;
pub mod sudokupad;

pub use address::Editor;
pub use drawing::Drawing;
pub use extras::{Credits, Remarks, Topic, Unused, listed};
pub use offer::{Offer, OfferedSolution, WrittenLink};
pub use scene::Scene;
pub use sudoku::Sudoku;

use crate::base::diagnostic::Diagnostic;

/// Bytes of a packed link, and of the text that it unpacks to.
const LINK_BYTES: usize = 1_000_000;
const UNPACKED_BYTES: usize = 4_000_000;

fn too_long() -> Diagnostic {
    Diagnostic::error(format!("the link is longer than the limit of {} MB", LINK_BYTES / 1_000_000))
        .hint("share it again without its undo history")
}

fn unpacks_too_far() -> Diagnostic {
    Diagnostic::error(format!("the link unpacks to more than the limit of {} MB", UNPACKED_BYTES / 1_000_000))
        .hint("share it again without its undo history")
}

/// The editor would not have written this link.
fn damaged(cause: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::error(format!("the link is damaged: {cause}")).hint("it may be cut off; copy the whole link again")
}
