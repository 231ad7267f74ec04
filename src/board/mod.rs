//! Cells, grids, regions and links, and their notations.

mod cell;
mod fields;
mod grid;
mod grid_text;
mod lane;
mod line_art;
mod links;
mod notation;
mod place;
mod polyomino;
mod regions;
mod setting;
pub mod syntax;
#[cfg(test)]
mod tests;
mod tour;

pub use cell::{Cell, Size, Step};
pub use fields::Fields;
pub use grid::{Givens, Grid, Numbers, Shading};
pub use grid_text::GridText;
pub use lane::{Lane, Outside, Side, Slot};
pub use links::{Centres, Corners, Course, Kings, Lattice, Link, Links, Ringed};
pub use notation::{Notation, Star, Token};
pub use place::Place;
pub use polyomino::{PENTOMINOES, Polyomino, TETROMINOES};
pub use regions::Regions;
pub use setting::{Range, Setting};
pub use syntax::{Count, Letter, Syntax};
pub use tour::Tour;
