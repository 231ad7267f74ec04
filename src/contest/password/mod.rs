//! The password of a contest file: its form, and the file that keeps it. `compile::passwords` chooses one.

mod used;
mod value;

pub use used::{PuzzleTraces, UsedFor};
pub use value::{Password, backup_paths, contents, locate};
