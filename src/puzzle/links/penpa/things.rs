//! The things that a layer holds. A `style` is the editor's number, and a `colour` is the author's own choice.

use super::family::Family;
use super::lattice::{Lattice, Node, Tiling};
use crate::puzzle::figure::{Colour, Point, point};

pub struct Surface {
    pub node: Node,
    /// Several share the cell as wedges.
    pub parts: Vec<(u32, Option<Colour>)>,
}

pub struct Writing {
    pub node: Node,
    pub text: String,
    pub kind: WritingKind,
    pub style: u32,
    /// Clockwise, in degrees.
    pub turn: f32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum WritingKind {
    Normal,
    Large,
    Medium,
    Small,
    /// Lines of text that start at the point.
    Long,
    /// Digits, each in its ninth of the cell.
    Candidates,
    /// A character for each number.
    Tapa,
    /// With the direction in which it is shown.
    Arrow(Point),
    /// Small print at an inner point.
    Note,
}

pub struct Symbol {
    pub node: Node,
    pub family: Family,
    /// Which of its family it is; or, where it has parts to switch on, a bit for each.
    pub value: u32,
    pub is_over_lines: bool,
    pub colour: Option<Colour>,
}

pub struct Line {
    pub kind: LineKind,
    pub ends: [Node; 2],
    pub style: u32,
    pub colour: Option<Colour>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum LineKind {
    Centre,
    Edge,
    Wall,
    Cage,
    /// A grid line that is taken away.
    Erased,
}

pub struct Trail {
    pub kind: TrailKind,
    /// At least one.
    pub nodes: Vec<Node>,
    pub colour: Option<Colour>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum TrailKind {
    Band,
    Thermometer,
    Tube,
    ArrowFromCircle,
    Arrow,
    Polygon,
    /// The cells of a killer cage. Only its lines are drawn.
    Cage,
}

impl Line {
    /// Both its ends are the one point that it marks.
    pub const CROSS: u32 = 98;
    pub const DASHED_GRID: u32 = 11;
    pub const DOUBLE: u32 = 30;
    pub const SHORT: u32 = 40;
}

impl Symbol {
    /// Which of the first `count` parts are switched on.
    pub fn parts(&self, count: u32) -> impl Iterator<Item = u32> {
        (0..count).filter(|part| self.value >> part & 1 == 1)
    }

    /// The direction of a single arrow on the plain board, in degrees clockwise from the right.
    pub fn arrow_angle(&self, tiling: Tiling) -> Option<f32> {
        match (tiling, self.value) {
            (Tiling::Square, 1..=8) => Some(135.0 + 45.0 * self.value as f32),
            (_, 1..=6) => Some(120.0 + 60.0 * self.value as f32),
            (_, 7) => Some(270.0),
            (_, 8) => Some(90.0),
            _ => None,
        }
    }
}

impl Writing {
    /// The text of a number with an arrow, which ends in `_` and a digit for the direction.
    pub fn split_arrow<'a>(text: &'a str, lattice: &Lattice) -> Option<(&'a str, Point)> {
        let angles: &[f32] = match lattice.tiling {
            Tiling::Square => &[270.0, 180.0, 0.0, 90.0, 225.0, 315.0, 135.0, 45.0],
            _ => &[240.0, 300.0, 180.0, 0.0, 120.0, 60.0],
        };
        let (number, direction) = text.rsplit_once('_')?;
        let angle = angles.get(direction.parse::<usize>().ok()?)?;
        Some((number, lattice.orient(point(1.0, 0.0).turned(*angle))))
    }
}
