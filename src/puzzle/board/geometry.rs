//! The boards other than a plain rectangle of squares.

use serde::Deserialize;

use super::{Side, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Geometry {
    /// Squares, with the left and right edges joined.
    Cylinder,
    /// Squares, with both pairs of opposite edges joined.
    Torus,
    /// They lie in rows, with a corner at the top.
    Hexagons,
    /// In each row they point up and down in turn.
    Triangles,
}

/// A field of outside clues, the side that messages call it, and the direction in which its clues look.
pub type Flank = (&'static str, Side, Step);

impl Geometry {
    /// The field of a puzzle that names one.
    pub const FIELD: &str = "geometry";
    pub const NAMED: [(&str, Geometry); 4] = [
        ("cylinder", Geometry::Cylinder),
        ("torus", Geometry::Torus),
        ("hexagons", Geometry::Hexagons),
        ("triangles", Geometry::Triangles),
    ];

    pub fn name(self) -> &'static str {
        Self::NAMED[self as usize].0
    }

    /// What stands before a type's name, as names are compared. The first is the main one.
    pub fn adjectives(self) -> &'static [&'static str] {
        match self {
            Geometry::Cylinder => &["cylindrical", "cylinder", "zylinder"],
            Geometry::Torus => &["toroidal", "torus"],
            Geometry::Hexagons => &["hexagonal", "hexagon", "hexa", "hex", "sechseck"],
            Geometry::Triangles => &["triangular", "triangle", "dreieck"],
        }
    }

    /// Completes "on ...".
    pub fn in_words(self) -> &'static str {
        match self {
            Geometry::Cylinder => "a cylinder",
            Geometry::Torus => "a torus",
            Geometry::Hexagons => "a board of hexagons",
            Geometry::Triangles => "a board of triangles",
        }
    }

    /// Whether its rows are shifted against each other, so that it has no columns.
    pub fn is_staggered(self) -> bool {
        matches!(self, Geometry::Hexagons | Geometry::Triangles)
    }

    /// One direction for each family of lines.
    pub fn axes(self) -> &'static [Step] {
        if self.is_staggered() { &[Step::E, Step::SE, Step::SW] } else { &[Step::E, Step::S] }
    }

    /// Both directions of each family of lines, clockwise.
    pub fn directions(self) -> &'static [Step] {
        if self.is_staggered() { &[Step::NE, Step::E, Step::SE, Step::SW, Step::W, Step::NW] } else { Step::STRAIGHT }
    }

    pub fn flanks(self) -> &'static [Flank] {
        const OF_SQUARES: &[Flank] = &[
            ("top", Side::Top, Step::S),
            ("bottom", Side::Bottom, Step::N),
            ("left", Side::Left, Step::E),
            ("right", Side::Right, Step::W),
        ];
        const STAGGERED: &[Flank] = &[
            ("left", Side::Left, Step::E),
            ("right", Side::Right, Step::W),
            ("top_left", Side::Top, Step::SE),
            ("top_right", Side::Top, Step::SW),
            ("bottom_left", Side::Bottom, Step::NE),
            ("bottom_right", Side::Bottom, Step::NW),
        ];
        if self.is_staggered() { STAGGERED } else { OF_SQUARES }
    }
}
