//! Types in which the player shades cells.

use super::Family;

const FAMILY: Family = Family::Shading;

// One line for each type.
mod cave;
mod elimination_tapa;
mod gaps;
mod inverse_litso;
mod kuromasu;
mod nurikabe_pento;
mod tapa;
mod tapa_cave;
mod twilight_tapa;
