//! From the players' submissions to the ranking.

mod code;
mod columns;
mod damage;
mod findings;
mod layout;
mod marking;
mod players;
mod ranking;
mod report;
mod rulings;
mod submissions;
mod table;
#[cfg(test)]
mod tests;
mod times;

use std::collections::BTreeMap;
use std::sync::Arc;

use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::diagnostic::Diagnostic;
use crate::input::Source;
use crate::points::Points;
use crate::puzzle_id::PuzzleId;
pub use code::Slip;
use findings::Findings;
pub use ranking::{Results, Standing};
use rulings::Rulings;
use submissions::Submissions;

/// All that the marking needs to know of a contest.
pub struct Scheme {
    pub penalty: Points,
    /// In percent.
    pub partial_credit: Points,
    pub bonus_per_minute: Points,
    /// None if the organiser has not chosen: a blank then withdraws an answer, with a warning.
    pub blank_keeps_answer: Option<bool>,
    /// The submissions' own headings, by the standard name of their column.
    pub columns: BTreeMap<String, String>,
    pub minutes: Option<u32>,
    pub opens: Option<Timestamp>,
    pub closes: Option<Timestamp>,
    /// For times that are written without an offset.
    pub time_zone: TimeZone,
    pub puzzles: Vec<PuzzleKey>,
}

#[derive(Default)]
pub struct PuzzleKey {
    pub round: Option<usize>,
    pub number: usize,
    pub title: String,
    pub points: Points,
    pub code: String,
    pub accepted: Vec<String>,
    pub void: bool,
    /// Wrong codes with a known cause.
    pub slips: Vec<(String, Slip)>,
}

impl PuzzleKey {
    fn id(&self) -> PuzzleId {
        PuzzleId { round: self.round, number: self.number }
    }
}

/// The results, unless a file has an error, and the errors and warnings.
pub fn score(
    scheme: &Scheme,
    submissions: &Arc<Source>,
    rulings: Option<&Arc<Source>>,
) -> (Option<Results>, Vec<Diagnostic>) {
    let mut findings = Findings::default();
    for source in rulings.into_iter().chain([submissions]) {
        if let Some(doubt) = source.encoding_doubt() {
            findings.add(doubt);
        }
    }
    let submissions = Submissions::read(scheme, submissions, &mut findings);
    // After an error some players may be missing, and their rulings would be blamed for it.
    let players = (!findings.has_errors()).then_some(&submissions.players);
    let rulings = match rulings {
        Some(source) => Rulings::read(scheme, source, players, &mut findings),
        None => Rulings::default(),
    };
    if findings.has_errors() {
        return (None, findings.finish());
    }
    let scorecards = marking::mark(scheme, submissions, &rulings, &mut findings);
    let results = Results::new(scheme, scorecards, &mut findings);
    (Some(results), findings.finish())
}
