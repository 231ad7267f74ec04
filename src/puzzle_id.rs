//! Which puzzle of a contest something is about.

use std::fmt;

/// Both parts count from 1. Ids sort in file order, and print as `7` or, with a round, as `2.7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PuzzleId {
    /// None in a contest without rounds.
    pub round: Option<usize>,
    /// Within its round.
    pub number: usize,
}

impl PuzzleId {
    pub fn without_round(number: usize) -> Self {
        Self { round: None, number }
    }
}

impl fmt::Display for PuzzleId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.round {
            Some(round) => write!(f, "{round}.{}", self.number),
            None => write!(f, "{}", self.number),
        }
    }
}
