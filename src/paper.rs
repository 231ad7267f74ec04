//! The sizes of paper.

use crate::figure::{Point, point};

/// Points to a millimetre.
pub const MM: f32 = 72.0 / 25.4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    /// In points.
    pub fn size(self) -> Point {
        match self {
            Paper::A4 => point(210.0, 297.0) * MM,
            Paper::Letter => point(612.0, 792.0),
        }
    }
}
