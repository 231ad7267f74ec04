//! What an extra rule sees of a type: only the kind of thing that the player fills in.

use std::time::Duration;

use super::{Division, Exhausted, Filling, Lit, Loop, Model, Rules, Unknown};
use crate::board::Grid;
use crate::world::Clock;

/// One unknown may be of several kinds, or of none.
#[derive(Default)]
pub struct Subjects {
    pub shading: Option<Shades>,
    pub digits: Option<Filling<u32>>,
    pub closed_loop: Option<Loop>,
    pub division: Option<Division>,
}

/// A cell that is no part of the board is neither.
#[derive(Clone)]
pub struct Shades {
    pub shaded: Grid<Lit>,
    pub unshaded: Grid<Lit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SubjectKind {
    Digits,
    Shading,
    Loop,
    Division,
}

impl SubjectKind {
    /// Completes "for ...".
    pub fn types(self) -> &'static str {
        match self {
            SubjectKind::Digits => "types whose cells hold digits",
            SubjectKind::Shading => "types in which cells are shaded",
            SubjectKind::Loop => "types with one loop through the cells",
            SubjectKind::Division => "types in which the board is cut into regions",
        }
    }

    /// Those that a puzzle's unknown is.
    pub fn of<U: Unknown>(puzzle: &dyn Rules<Unknown = U>) -> Vec<SubjectKind> {
        let mut model = Model::new(Clock(|| Duration::ZERO).now() + Duration::MAX);
        model.ask_for_digits();
        let subjects = Exhausted::catch(|| puzzle.unknown(&mut model).subjects()).unwrap_or_default();
        let kinds = [
            subjects.digits.map(|_| SubjectKind::Digits),
            subjects.shading.map(|_| SubjectKind::Shading),
            subjects.closed_loop.map(|_| SubjectKind::Loop),
            subjects.division.map(|_| SubjectKind::Division),
        ];
        kinds.into_iter().flatten().collect()
    }
}

/// A kind of unknown that extra rules can be about.
pub trait Subject {
    const KIND: SubjectKind;

    fn among(subjects: &Subjects) -> Option<&Self>;
}

impl Subject for Shades {
    const KIND: SubjectKind = SubjectKind::Shading;

    fn among(subjects: &Subjects) -> Option<&Self> {
        subjects.shading.as_ref()
    }
}

impl Subject for Filling<u32> {
    const KIND: SubjectKind = SubjectKind::Digits;

    fn among(subjects: &Subjects) -> Option<&Self> {
        subjects.digits.as_ref()
    }
}

impl Subject for Loop {
    const KIND: SubjectKind = SubjectKind::Loop;

    fn among(subjects: &Subjects) -> Option<&Self> {
        subjects.closed_loop.as_ref()
    }
}

impl Subject for Division {
    const KIND: SubjectKind = SubjectKind::Division;

    fn among(subjects: &Subjects) -> Option<&Self> {
        subjects.division.as_ref()
    }
}
