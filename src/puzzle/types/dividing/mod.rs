//! Types in which the player cuts the board into regions.

use super::Family;

const FAMILY: Family = Family::Dividing;

// What only this family needs.
mod halves;
pub(super) mod numbering;
mod owners;
mod tiling;

// One line for each type.
mod araf;
mod checkered_fillomino;
mod compass;
mod diagonal_fillomino;
mod dominos;
mod double_choco;
mod fillomino;
mod five_cells;
mod four_cells;
mod galaxies;
mod loop_fillomino;
mod pentominous;
mod shikaku;
