//! The puzzle types. Each is a source file and a sheet beside it, in the folder of its family.

mod bank;
mod clues;
mod drawn;
mod extra_rules;
mod family;
mod kind;
mod link;
pub mod linked;
mod plain_board;
mod prelude;
mod prover;
mod puzzle;
mod reach;
mod registry;
mod replacing;
mod scripted;
mod scripted_penpa;
mod sheet;
mod tokens;
mod transcription;
mod variant;
mod words;

pub use clues::{Clues, Solved};
pub use drawn::Drawn;
pub use family::Family;
pub use kind::Kind;
pub use link::{Imported, Opened};
pub use prover::{Board, Prover};
use puzzle::Puzzle;
pub use variant::Variant;
#[cfg(test)]
pub use {link::formats, variant::Parsed};

mod boards;
mod dividing;
mod filling;
mod lines;
mod objects;
mod other;
mod shading;

#[cfg(test)]
mod tests;
