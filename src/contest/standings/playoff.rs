//! Who plays a playoff, when each starts, and how it ended.

use serde::Serialize;

use crate::contest::points::Points;

#[derive(Serialize)]
pub struct Playoff {
    /// The id of its round.
    pub id: String,
    /// In the order of the standings before it.
    pub finalists: Vec<Finalist>,
}

#[derive(Serialize)]
pub struct Finalist {
    /// The rank among the finalists before the playoff.
    pub seed: usize,
    pub player: String,
    pub points: Points,
    /// How long after the signal this player starts.
    pub start_seconds: usize,
    /// None until it has been played.
    pub place: Option<usize>,
}

impl Playoff {
    pub fn is_played(&self) -> bool {
        self.finalists.iter().any(|finalist| finalist.place.is_some())
    }

    pub fn place_of(&self, player: &str) -> Option<usize> {
        self.finalists.iter().find(|finalist| finalist.player == player)?.place
    }
}

/// "1:05".
pub fn clock(seconds: usize) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
