//! What one player has earned in one round.

use std::cmp::Reverse;

use jiff::SignedDuration;

use crate::contest::points::Points;

#[derive(Default)]
pub struct Scorecard {
    /// A guest has the rank that an official player with this result would have.
    pub rank: usize,
    pub is_guest: bool,
    /// The player's place among the players of all rounds.
    pub player: usize,
    pub name: String,
    pub grades: Vec<Grade>,
    pub finish: Finish,
    pub time_bonus: Points,
    pub place_bonus: Points,
    /// The time from the start to the last correct answer.
    pub time: Option<SignedDuration>,
}

/// When a player finished, as far as that is known.
#[derive(Clone, Copy, Default)]
pub struct Finish {
    pub minutes_left: Option<u32>,
    /// Less is earlier.
    pub order: Option<i64>,
}

/// What one answer is worth.
pub struct Grade {
    /// The puzzle's place in its round.
    pub puzzle: usize,
    /// Empty on paper, and for a ruling without an answer.
    pub code: Box<str>,
    pub verdict: Verdict,
    pub points: Points,
    pub slip: Option<Slip>,
    /// The reason, if a ruling decided.
    pub ruling: Option<Box<str>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Correct,
    /// A wrong code for a right solution.
    Partial,
    Wrong,
    /// The right code, after the last try that earns anything.
    OutOfTries,
    Void,
    /// A ruling for less than full points, where no wrong code was sent.
    Ruled,
}

/// The likely cause of a near miss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// What a spreadsheet makes of the right code; the player may well have sent that.
    Spreadsheet,
    NeighbouringLine,
    LinesSwapped,
    OneCharacterOff,
}

impl Scorecard {
    pub fn official_rank(&self) -> Option<usize> {
        (!self.is_guest).then_some(self.rank)
    }

    /// Less is better. An unknown time comes after every known one.
    pub fn merit(&self) -> (Reverse<Points>, SignedDuration) {
        (Reverse(self.total()), self.time.unwrap_or(SignedDuration::MAX))
    }

    pub fn total(&self) -> Points {
        self.without_bonus() + self.bonus()
    }

    pub fn without_bonus(&self) -> Points {
        self.grades.iter().map(|grade| grade.points).sum()
    }

    pub fn bonus(&self) -> Points {
        self.time_bonus + self.place_bonus
    }

    pub fn count(&self, verdict: Verdict) -> usize {
        self.grades.iter().filter(|grade| grade.verdict == verdict).count()
    }

    /// The points for each of a round's puzzles; none where the player gave no answer.
    pub fn by_puzzle(&self, puzzles: usize) -> Vec<Option<Points>> {
        let mut points = vec![None; puzzles];
        for grade in &self.grades {
            points[grade.puzzle] = Some(grade.points);
        }
        points
    }
}

impl Grade {
    pub fn new(puzzle: usize, verdict: Verdict, points: Points) -> Self {
        Self { puzzle, code: Box::default(), verdict, points, slip: None, ruling: None }
    }

    pub fn is_wrong(&self) -> bool {
        matches!(self.verdict, Verdict::Wrong | Verdict::Partial)
    }
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::Correct => "correct",
            Self::Partial => "partial",
            Self::Wrong => "wrong",
            Self::OutOfTries => "out of tries",
            Self::Void => "void",
            Self::Ruled => "ruled",
        }
    }
}

impl Slip {
    pub fn name(self) -> &'static str {
        match self {
            Self::Spreadsheet => "damaged by a spreadsheet?",
            Self::NeighbouringLine => "neighbouring row or column read",
            Self::LinesSwapped => "lines swapped",
            Self::OneCharacterOff => "one character off",
        }
    }
}
