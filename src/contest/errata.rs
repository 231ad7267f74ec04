//! What has been corrected since a contest was first locked. The lock keeps it, and the errata print it.

use std::collections::BTreeMap;

/// The parts that have changed, by their names in the lock, each with the number of the erratum that last did so.
pub type Corrections = BTreeMap<String, usize>;

/// It stands for all parts of a puzzle that has been added.
pub const ADDED: &str = "added";
/// A part of the contest: some of its puzzles are gone.
pub const REMOVED: &str = "removed";

/// Those of one round.
#[derive(Clone, Default)]
pub struct Errata {
    pub contest: Corrections,
    /// One for each puzzle.
    pub puzzles: Vec<PuzzleErrata>,
}

#[derive(Clone, Default)]
pub struct PuzzleErrata {
    pub parts: Corrections,
    /// The codes that were right before, which players may still send.
    pub earlier_codes: Vec<String>,
}

impl Errata {
    /// The number of the last erratum, or 0.
    pub fn latest(&self) -> usize {
        let all = self.puzzles.iter().map(|puzzle| &puzzle.parts).chain([&self.contest]);
        all.flat_map(|parts| parts.values().copied()).max().unwrap_or(0)
    }
}

/// Whether players are told of a change to this part. The others are the scorers' alone, or only name the change.
pub fn is_printed(part: &str) -> bool {
    !["code", "accept", "blank_keeps_answer", "groups", "roster", "revision", "shared_revision"].contains(&part)
}
