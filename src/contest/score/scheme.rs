//! All that scoring needs to know of one round.

use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use super::names::identity;
use crate::base::puzzle_id::PuzzleId;
use crate::contest::check::{Checked, Outcome};
use crate::contest::compile::CheckedContest;
use crate::contest::edition::{self, Words};
use crate::contest::file::{Contest, Entry, Language, Scoring};
use crate::contest::points::Points;
use crate::puzzle::key::same_code;

#[derive(Clone)]
pub struct Scheme {
    /// Whether a cell holds the points that markers gave, in place of a code.
    pub is_on_paper: bool,
    /// The names in its `is_player` are in their plain spelling.
    pub scoring: Scoring,
    /// The columns that `[standings]` reads about each player, such as the nation.
    pub group_columns: Vec<String>,
    pub minutes: Option<u32>,
    pub opens: Option<Timestamp>,
    pub closes: Option<Timestamp>,
    /// The zone of times that are written without an offset.
    pub time_zone: TimeZone,
    pub puzzles: Vec<PuzzleKey>,
}

#[derive(Clone, Default)]
pub struct PuzzleKey {
    pub round: Option<usize>,
    pub number: usize,
    pub title: String,
    pub points: Points,
    /// What its `parts` earn on paper.
    pub partial_points: Vec<Points>,
    pub code: String,
    pub accepted: Vec<String>,
    /// The codes from before an erratum, of which nobody has said whether they still count.
    pub undecided_codes: Vec<String>,
    pub void: bool,
    /// Whether it has no code, so that only a marker or a ruling gives its points.
    pub is_marked_by_hand: bool,
    /// The codes of the lines beside the marked ones.
    pub neighbouring_codes: Vec<String>,
}

impl Scheme {
    /// `results` come from checking, and may be empty where the codes do not matter.
    pub fn new(contest: &Contest, results: &[Checked]) -> Self {
        let details = &contest.details;
        let words = Words::built_in(details.languages.first().cloned().unwrap_or_else(Language::english));
        let key = |(place, entry): (usize, &Entry)| {
            let outcome = results.get(place).map(|result| &result.puzzle);
            let answer = outcome.and_then(Outcome::answer);
            PuzzleKey {
                round: entry.round,
                number: entry.number,
                title: edition::title(&words, entry),
                points: entry.points.unwrap_or_default(),
                partial_points: entry.parts.iter().map(|part| part.points).collect(),
                code: outcome.and_then(|outcome| outcome.code.clone()).unwrap_or_default(),
                accepted: entry.key.accept.clone(),
                undecided_codes: Vec::new(),
                void: entry.void,
                is_marked_by_hand: !entry.key.has_code,
                neighbouring_codes: answer
                    .map(|(solved, key)| key.neighbouring_codes(&solved.readout()))
                    .unwrap_or_default(),
            }
        };
        let is_player = contest.scoring.is_player.iter().map(|(name, &is_player)| (identity(name), is_player));
        Self {
            is_on_paper: details.is_on_paper,
            scoring: Scoring { is_player: is_player.collect(), ..contest.scoring.clone() },
            group_columns: contest.standings.columns().into_iter().map(str::to_owned).collect(),
            minutes: details.minutes,
            opens: details.opens.as_ref().map(|moment| moment.timestamp()),
            closes: details.closes.as_ref().map(|moment| moment.timestamp()),
            time_zone: details.timezone.clone().unwrap_or(TimeZone::UTC),
            puzzles: contest.entries.iter().enumerate().map(key).collect(),
        }
    }

    /// A round with its codes, also those from before its errata.
    pub fn of(round: &CheckedContest) -> Self {
        let mut scheme = Self::new(&round.contest, &round.results);
        let errata = round.errata().map_or(&[][..], |errata| &errata.puzzles);
        for ((key, entry), errata) in scheme.puzzles.iter_mut().zip(&round.contest.entries).zip(errata) {
            let is_decided =
                |code: &&String| key.accepts(code) || entry.key.reject.iter().any(|known| same_code(known, code));
            key.undecided_codes = errata.earlier_codes.iter().filter(|code| !is_decided(code)).cloned().collect();
        }
        scheme
    }

    /// The time that a player has from starting, unless the contest closes no later than that for everyone.
    pub fn own_time(&self) -> Option<SignedDuration> {
        let window = self.opens.zip(self.closes).map(|(opens, closes)| closes.duration_since(opens));
        let allowed = SignedDuration::from_mins(self.minutes?.into());
        window.is_none_or(|window| allowed < window).then_some(allowed)
    }

    /// Whether a time lies within so many days of the contest; never, if the contest has no dates.
    pub fn is_near(&self, time: Timestamp, days: i64) -> bool {
        let margin = SignedDuration::from_hours(24 * days);
        let window = self.opens.or(self.closes).zip(self.closes.or(self.opens));
        window.is_some_and(|(first, last)| first.duration_since(time) <= margin && time.duration_since(last) <= margin)
    }
}

impl PuzzleKey {
    pub fn id(&self) -> PuzzleId {
        PuzzleId { round: self.round, number: self.number }
    }
}
