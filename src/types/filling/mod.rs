//! Types in which the player writes into cells.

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
mod infection;
mod irregular_sudoku;
mod japanese_sums;
mod japanese_sums_zero;
mod meandering_numbers;
mod skyscrapers;
mod sudoku;
mod summon;
