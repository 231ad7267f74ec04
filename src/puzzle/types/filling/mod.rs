//! Types in which the player writes into cells.

mod common;
mod kakuro_link;
mod numbered_regions;

use super::Family;

const FAMILY: Family = Family::Filling;

// One line for each type.
mod baca;
mod blackout_domino;
mod different_neighbors;
mod doppelblock;
mod doppelblock_sudoku;
mod easy_as_abc;
mod fractional_skyscrapers;
mod futoshiki;
mod fuzuli;
mod hidato;
mod infection;
mod irregular_sudoku;
mod japanese_sums;
mod japanese_sums_zero;
mod kakuro;
mod kropki;
pub(super) mod latin_square;
mod meandering_numbers;
mod nanro;
mod overlapping_sudoku;
mod ripple_effect;
mod samurai;
mod scrabble;
mod skyscrapers;
mod sudoku;
mod suguru;
mod summon;
mod tomtom;
