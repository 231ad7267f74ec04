//! The puzzle types. Each is a source file and a sheet of words beside it.

mod kind;
mod prelude;
mod puzzle;
#[cfg(test)]
mod tests;

pub use kind::{Kind, Registered};
pub use puzzle::{Clues, Puzzle, Solved};

// The registry: one line for each type.
mod cave;
mod custom;
mod fillomino;
mod gaps;
mod kuromasu;
mod multiple_fences;
mod shikaku;
mod skyscrapers;
mod slant;
mod slitherlink;
mod sudoku;
