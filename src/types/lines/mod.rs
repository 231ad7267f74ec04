//! Types in which the player draws lines and loops.

use super::Family;

const FAMILY: Family = Family::Lines;

// What only this family needs.
mod network;
mod polygon;
mod tour;

// One line for each type.
mod angle_loop;
mod anglers;
mod arukone;
mod cross_loop;
mod elastic_bands;
mod multiple_fences;
mod polygraph;
mod railroad_tracks;
mod slitherlink;
