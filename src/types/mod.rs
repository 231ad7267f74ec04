//! The puzzle types. Each is a source file and a sheet of words beside it.

mod kind;
mod prelude;
mod puzzle;
#[cfg(test)]
mod tests;

pub use kind::{Kind, Registered};
pub use puzzle::{Clues, Puzzle, Solved};

// The registry: one line for each type.
mod angle_loop;
mod anglers;
mod arukone;
mod bimaru_minesweeper;
mod cave;
mod cross_loop;
mod custom;
mod dosun_fuwari;
mod elimination_tapa;
mod fillomino;
mod gaps;
mod inverse_litso;
mod kuromasu;
mod multiple_fences;
mod nurikabe_pento;
mod polygraph;
mod railroad_tracks;
mod shakashaka;
mod shikaku;
mod skyscrapers;
mod slant;
mod slitherlink;
mod snail_on_snake;
mod sternenhimmel;
mod sudoku;
mod tapa;
mod tapa_cave;
mod twilight_tapa;
