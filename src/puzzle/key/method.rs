//! The ways of reading a code from a solution.

use serde::Deserialize;

use crate::puzzle::board::Geometry;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Method {
    Contents,
    Runs,
    Blocks,
    Segments,
    Count,
    First,
    Dots,
    Order,
    Longest,
    Sizes,
    Regions,
    /// `count`, where a file gives it lines to read.
    #[serde(skip)]
    MarkedCount,
}

impl Method {
    pub const NAMED: [(&str, Method); 11] = [
        ("contents", Method::Contents),
        ("runs", Method::Runs),
        ("blocks", Method::Blocks),
        ("segments", Method::Segments),
        ("count", Method::Count),
        ("first", Method::First),
        ("dots", Method::Dots),
        ("order", Method::Order),
        ("longest", Method::Longest),
        ("sizes", Method::Sizes),
        ("regions", Method::Regions),
    ];

    pub fn name(self) -> &'static str {
        match self {
            Method::MarkedCount => Method::Count.name(),
            _ => Self::NAMED[self as usize].0,
        }
    }

    /// Whether it can read a board that is no plain rectangle.
    pub fn suits(self, geometry: Geometry) -> bool {
        match self {
            Method::Contents | Method::Runs | Method::Blocks | Method::Segments | Method::Longest => true,
            Method::Count | Method::MarkedCount => true,
            // These go by columns.
            Method::First | Method::Dots => !geometry.is_staggered(),
            Method::Order | Method::Sizes | Method::Regions => false,
        }
    }

    /// The fields of `key` that place its marks.
    pub fn mark_fields(self) -> &'static [&'static str] {
        match self {
            Method::Contents
            | Method::Runs
            | Method::Blocks
            | Method::Segments
            | Method::Longest
            | Method::Regions
            | Method::MarkedCount => &["rows", "columns", "diagonals"],
            Method::Count | Method::First => &[],
            Method::Dots | Method::Sizes => &["dots"],
            Method::Order => &["labels"],
        }
    }
}
