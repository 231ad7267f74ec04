//! Puzzles, with no knowledge of pages. A puzzle is `data` on a `board`, read by one of the `types`, which states its
//! rules in `logic`, draws a `figure` and offers its solution to the `key`. Start at `types/objects/star_battle.rs`.

pub mod board;
pub mod data;
pub mod figure;
pub mod generate;
pub mod key;
pub mod links;
pub mod logic;
pub mod rules;
pub mod sheet;
pub mod sketch;
pub mod types;
