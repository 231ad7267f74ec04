//! Types in which the player places objects.

use super::Family;

const FAMILY: Family = Family::Objects;

// One line for each type.
mod bimaru_minesweeper;
mod dosun_fuwari;
mod shakashaka;
mod slant;
mod snail_on_snake;
mod star_battle;
mod sternenhimmel;
mod word_search;
