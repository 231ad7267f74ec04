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
mod baca;
mod bimaru_minesweeper;
mod blackout_domino;
mod cave;
mod checkered_fillomino;
mod compass;
mod cross_loop;
mod custom;
mod diagonal_fillomino;
mod different_neighbors;
mod dominos;
mod doppelblock;
mod doppelblock_sudoku;
mod dosun_fuwari;
mod easy_as_abc;
mod elastic_bands;
mod elimination_tapa;
mod fillomino;
mod fractional_skyscrapers;
mod gaps;
mod infection;
mod inverse_litso;
mod japanese_sums;
mod japanese_sums_zero;
mod kuromasu;
mod loop_fillomino;
mod meandering_numbers;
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
mod star_battle;
mod sternenhimmel;
mod sudoku;
mod summon;
mod tapa;
mod tapa_cave;
mod twilight_tapa;
mod word_search;
