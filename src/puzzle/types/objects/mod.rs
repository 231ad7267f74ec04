//! Types in which the player places objects.

use super::Family;

const FAMILY: Family = Family::Objects;

// What only this family needs.
mod ships;

// One line for each type.
mod akari;
mod battleships;
mod bimaru_minesweeper;
mod dosun_fuwari;
mod magnets;
mod minesweeper;
mod pentopia;
mod shakashaka;
mod slant;
mod snail_on_snake;
pub(super) mod snake;
mod star_battle;
mod statue_park;
mod sternenhimmel;
mod tents;
mod word_search;
