//! What an extra rule sees of a type: only the kind of thing that the player fills in.

use std::collections::BTreeMap;
use std::time::Duration;

use super::{Choice, Division, Filling, Lines, Lit, Loop, Model, Rules, Unknown};
use crate::base::world::{Bare, Moment};
use crate::puzzle::board::{Centres, Corners, Grid, Link, Token};

/// One unknown may be of several kinds, or of none.
#[derive(Default)]
pub struct Subjects {
    pub shading: Option<Shades>,
    pub digits: Option<Filling<u32>>,
    pub closed_loop: Option<Loop>,
    pub division: Option<Division>,
    pub fences: Option<Lines<Corners>>,
    /// Lines through the cells that need not be one loop.
    pub lines: Option<Lines<Centres>>,
    /// Whether those lines are one path with two ends.
    pub is_path: bool,
    /// Each sign that a solution can have in a cell, as it is written there, with the cells that hold it.
    pub signs: Vec<(String, Grid<Lit>)>,
    /// For two cells, the lower first: whether they have a first link, and a second.
    pub links: Option<BTreeMap<Link, Vec<Lit>>>,
    /// Digits that are not one to a square, so that no built-in rule suits them; and what each is divided by.
    pub loose_digits: Option<[Filling<u32>; 2]>,
    /// On a board that is no plain rectangle, a loop or a division is given as `links`, and a fence as the `shading`
    /// of its inside. This tells which it is.
    pub stands_for: Option<SubjectKind>,
}

impl Subjects {
    /// Objects, as the shaded cells of a board that has these black ones.
    pub fn of_objects(objects: &Grid<Lit>, black: &Grid<bool>) -> Subjects {
        let white = |value| {
            Grid::from_fn(objects.size(), |cell| if black[cell] { Lit::FALSE } else { objects[cell].is(value) })
        };
        Subjects { shading: Some(Shades { shaded: white(true), unshaded: white(false) }), ..Subjects::default() }
    }

    pub fn with_signs<T: Copy + PartialEq + Token>(
        self,
        cells: &Filling<T>,
        signs: impl IntoIterator<Item = T>,
    ) -> Subjects {
        Subjects { signs: signs.into_iter().map(|sign| (sign.write(), cells.holding(sign))).collect(), ..self }
    }

    /// One link or none between some pairs of cells.
    pub fn of_links(links: impl Iterator<Item = (Link, Lit)>) -> Subjects {
        Subjects { links: Some(links.map(|(link, lit)| (link, vec![lit])).collect()), ..Subjects::default() }
    }

    /// Digits, none of which is divided by another.
    pub fn of_loose_digits(digits: Filling<u32>) -> Subjects {
        let ones = digits.map(|_| Choice::of([(Some(1), Lit::TRUE)]));
        Subjects { loose_digits: Some([digits, ones]), ..Subjects::default() }
    }

    pub fn kinds(&self) -> Vec<SubjectKind> {
        if let Some(kind) = self.stands_for {
            return vec![kind];
        }
        let kinds = [
            self.digits.as_ref().map(|_| SubjectKind::Digits),
            self.shading.as_ref().map(|_| SubjectKind::Shading),
            self.closed_loop.as_ref().map(|_| SubjectKind::Loop),
            self.division.as_ref().map(|_| SubjectKind::Division),
            self.fences.as_ref().map(|_| SubjectKind::Fences),
            self.lines.as_ref().map(|_| SubjectKind::Lines),
            self.is_path.then_some(SubjectKind::Path),
            self.signs.first().map(|_| SubjectKind::Signs),
            self.links.as_ref().map(|_| SubjectKind::Links),
            self.loose_digits.as_ref().map(|_| SubjectKind::LooseDigits),
        ];
        kinds.into_iter().flatten().collect()
    }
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
    Fences,
    Lines,
    Path,
    Signs,
    Links,
    LooseDigits,
    /// No kind of unknown: a rule about it changes what the numbers of clues mean.
    Numbers,
}

impl SubjectKind {
    /// Completes "for ...".
    pub fn types(self) -> &'static str {
        match self {
            SubjectKind::Digits => "types whose cells hold digits",
            SubjectKind::Shading => "types in which cells are shaded",
            SubjectKind::Loop => "types with one loop through the cells",
            SubjectKind::Division => "types in which the board is cut into regions",
            SubjectKind::Fences => "types with loops along the grid lines",
            SubjectKind::Lines => "types with lines through the cells",
            SubjectKind::Path => "types with one path through the cells",
            SubjectKind::Signs => "types whose cells get signs",
            SubjectKind::Links => "types with bridges or with lines at an angle",
            SubjectKind::LooseDigits => "types with large or split cells",
            SubjectKind::Numbers => "types with numbers as clues",
        }
    }

    /// The subjects that extra rules can see of a puzzle.
    pub fn of<U: Unknown>(puzzle: &dyn Rules<Unknown = U>) -> Vec<SubjectKind> {
        let mut model = Model::for_a_look();
        model.ask_for_digits();
        let unknown = puzzle.unknown(&mut model);
        if model.is_spent() { Vec::new() } else { puzzle.subjects(&unknown).kinds() }
    }
}

impl Model {
    /// A model that is only looked at, and so needs no clock.
    pub fn for_a_look() -> Model {
        Model::new(Moment::now(&Bare) + Duration::MAX)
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
