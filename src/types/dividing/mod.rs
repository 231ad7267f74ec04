//! Types in which the player cuts the board into regions.

use super::Family;

const FAMILY: Family = Family::Dividing;

// What only this family needs.
mod numbering;

// One line for each type.
mod checkered_fillomino;
mod compass;
mod diagonal_fillomino;
mod dominos;
mod fillomino;
mod loop_fillomino;
mod shikaku;
