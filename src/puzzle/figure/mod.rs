//! What a puzzle shows: marks on places of its board, in cell units, with y pointing down.
//!
//! A type draws [`Mark`]s on a [`Canvas`], which gives a [`Diagram`]. Only `paint` turns marks into paths.

mod areas;
mod board;
mod canvas;
mod clues;
mod glyph;
pub mod ink;
mod legend;
mod mark;
mod meshes;
mod overlays;
mod paint;
mod places;
mod solutions;

pub use areas::tag;
pub use board::arrangement;
pub use canvas::Canvas;
pub use glyph::{Glyph, ShipPart};
pub use ink::Paint;
pub use legend::Legend;
pub use mark::{Diagram, Layer, Mark, Motif, Owner};
pub use places::{Site, centre, corner, heading, nearest_spot, position};
pub use solutions::Drawable;

pub use crate::base::geometry::*;
