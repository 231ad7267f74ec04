//! Cells, grids, regions and links, and their notations.

mod cell;
mod cell_list;
mod count;
mod geometry;
mod grid;
mod grid_text;
mod lane;
mod line_art;
mod links;
mod mesh;
mod notation;
mod overlap;
mod place;
mod polyomino;
mod regions;
mod setting;
mod spot;
mod staggered;
pub mod syntax;
mod turn;

pub use cell::{Cell, Size, Step};
pub use cell_list::CellList;
pub use count::{Count, Numerals};
pub use geometry::{Flank, Geometry};
pub use grid::{Givens, Grid, Numbers, Shading};
pub use grid_text::{GridText, is_gap, too_large, wrong_size};
pub use lane::{Lane, Outside, Side, Slot};
pub use links::{Centres, Corners, Course, Kings, Lattice, Link, Links, Ringed};
pub use mesh::{Edge, Mesh, Vertex};
pub use notation::{Notation, Star, Token};
pub use overlap::Squares;
pub use place::Place;
pub use polyomino::{PENTOMINOES, Polyomino, TETROMINOES, outline, poses};
pub use regions::Regions;
pub use setting::{Range, Setting};
pub use spot::Spot;
pub use staggered::{NO_CELL, Staggered};
pub use syntax::{Circle, Letter, Syntax};
pub use turn::Turn;

#[cfg(test)]
mod tests;
