//! The ways of reading a code from a solution.

use serde::Deserialize;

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
}

impl Method {
    pub const NAMED: [(&str, Method); 8] = [
        ("contents", Method::Contents),
        ("runs", Method::Runs),
        ("blocks", Method::Blocks),
        ("segments", Method::Segments),
        ("count", Method::Count),
        ("first", Method::First),
        ("dots", Method::Dots),
        ("order", Method::Order),
    ];

    pub fn name(self) -> &'static str {
        Self::NAMED[self as usize].0
    }

    /// The fields of `key` that place its marks.
    pub fn mark_fields(self) -> &'static [&'static str] {
        match self {
            Method::Contents | Method::Runs | Method::Blocks | Method::Segments => &["rows", "columns", "diagonals"],
            Method::Count | Method::First => &[],
            Method::Dots => &["dots"],
            Method::Order => &["labels"],
        }
    }
}
