//! What an extra rule sees of a type: only the kind of thing that the player fills in.

use super::{Division, Filling, Lit, Loop};
use crate::board::Grid;

/// One unknown may be of several kinds, or of none.
#[derive(Default)]
pub struct Subjects {
    pub shading: Option<Grid<Lit>>,
    pub digits: Option<Filling<u32>>,
    pub closed_loop: Option<Loop>,
    pub division: Option<Division>,
}

/// A kind of unknown that extra rules can be about.
pub trait Subject {
    fn among(subjects: &Subjects) -> Option<&Self>;
}

impl Subject for Grid<Lit> {
    fn among(subjects: &Subjects) -> Option<&Self> {
        subjects.shading.as_ref()
    }
}

impl Subject for Filling<u32> {
    fn among(subjects: &Subjects) -> Option<&Self> {
        subjects.digits.as_ref()
    }
}

impl Subject for Loop {
    fn among(subjects: &Subjects) -> Option<&Self> {
        subjects.closed_loop.as_ref()
    }
}

impl Subject for Division {
    fn among(subjects: &Subjects) -> Option<&Self> {
        subjects.division.as_ref()
    }
}
