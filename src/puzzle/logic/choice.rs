//! A cell that takes one of several values.

use std::any::Any;

use super::count::PAIRWISE;
use super::{Broken, Lit, Model, Rule, State, Subjects, Unknown};
use crate::puzzle::board::{Cell, Grid, Letter, Place, Regions, Size, Step};

/// Exactly one of its options is true.
#[derive(Clone, Debug)]
pub struct Choice<T>(Vec<(T, Lit)>);

/// A value, or none, for each cell.
pub type Filling<T> = Grid<Choice<Option<T>>>;

impl<T: Copy + PartialEq> Choice<T> {
    /// The caller sees to it that exactly one of the literals is true.
    pub fn of(options: impl IntoIterator<Item = (T, Lit)>) -> Self {
        Self(options.into_iter().collect())
    }

    pub fn is(&self, value: impl Into<T>) -> Lit {
        let value = value.into();
        self.options().find(|(option, _)| *option == value).map_or(Lit::FALSE, |(_, lit)| lit)
    }

    pub fn options(&self) -> impl Iterator<Item = (T, Lit)> + Clone {
        self.0.iter().copied()
    }

    pub fn option(&self, index: usize) -> Lit {
        self.0.get(index).map_or(Lit::FALSE, |&(_, lit)| lit)
    }

    /// The option that is true, once there is one.
    pub fn chosen(&self, state: &State) -> Option<T> {
        self.options().find(|&(_, lit)| state.holds(lit)).map(|(value, _)| value)
    }

    /// The literal for a value in a solution.
    pub fn literal(&self, value: T, place: impl Into<Place>) -> Result<Lit, Broken> {
        match self.is(value) {
            Lit::FALSE => Err(Broken::at("every cell holds one of the values that may stand in it", [place])),
            lit => Ok(lit),
        }
    }
}

impl<T: Copy + PartialEq> Choice<Option<T>> {
    /// The options other than none.
    pub fn values(&self) -> impl Iterator<Item = (T, Lit)> + Clone {
        self.options().filter_map(|(value, lit)| Some((value?, lit)))
    }
}

impl Choice<Option<Letter>> {
    /// The letters as the digits from 1 on, in the order of the options.
    pub fn as_digit(&self) -> Choice<Option<u32>> {
        let digits = self.values().zip(1..).map(|((_, lit), digit)| (Some(digit), lit));
        Choice::of(digits.chain(self.options().filter(|(letter, _)| letter.is_none()).map(|(_, lit)| (None, lit))))
    }
}

impl From<Lit> for Choice<bool> {
    fn from(lit: Lit) -> Self {
        Self(vec![(true, lit), (false, !lit)])
    }
}

impl Model {
    pub fn choice<T: Copy + PartialEq>(
        &mut self,
        place: impl Into<Place>,
        values: impl IntoIterator<Item = T>,
    ) -> Choice<T> {
        let place = place.into();
        let mut choice = Choice(Vec::new());
        for value in values {
            choice.0.push((value, self.lit_at(place)));
            if self.is_spent() {
                break;
            }
        }
        let lits = choice.options().map(|(_, lit)| lit);
        if choice.0.len() <= PAIRWISE {
            self.define(lits.clone());
            self.define_exclusive(lits.collect());
        } else {
            self.define_by(|mut rule| rule.exactly(1, lits));
        }
        choice
    }

    /// Every cell takes one of the values.
    pub fn fill<T: Copy + PartialEq>(&mut self, size: Size, values: impl Iterator<Item = T> + Clone) -> Filling<T> {
        Grid::from_fn(size, |cell| self.choice(cell, values.clone().map(Some)))
    }

    /// Every cell takes one of the values, or none.
    pub fn fill_partly<T: Copy + PartialEq>(
        &mut self,
        size: Size,
        values: impl Iterator<Item = T> + Clone,
    ) -> Filling<T> {
        Grid::from_fn(size, |cell| self.choice(cell, values.clone().map(Some).chain([None])))
    }
}

impl<T: Copy + PartialEq> Grid<Choice<T>> {
    /// True where a cell takes the value.
    pub fn holding(&self, value: impl Into<T> + Copy) -> Grid<Lit> {
        self.map(|choice| choice.is(value))
    }
}

impl<T: Copy + PartialEq + Default + Send + Sync + 'static> Unknown for Grid<Choice<T>> {
    type Solution = Grid<T>;

    fn value(&self, state: &State) -> Grid<T> {
        self.map(|choice| choice.chosen(state).unwrap_or_default())
    }

    fn literals(&self, solution: &Grid<T>) -> Result<Vec<Lit>, Broken> {
        self.iter().map(|(cell, choice)| choice.literal(solution[cell], cell)).collect()
    }

    /// Only numbers are digits, whatever else cells can hold.
    fn subjects(&self) -> Subjects {
        Subjects { digits: (self as &dyn Any).downcast_ref::<Filling<u32>>().cloned(), ..Subjects::default() }
    }
}

impl Model {
    /// The rule that a solution keeps the givens.
    pub fn givens<T: Copy + PartialEq>(
        &mut self,
        cells: &Filling<T>,
        givens: &Grid<Option<impl Copy + Into<Option<T>>>>,
    ) {
        for (cell, &given) in givens.entries() {
            self.rule("a given stays as it is").at(cell).holds(cells[cell].is(given));
        }
        self.search.settle();
    }

    /// The rules that each row and each column has each of the values once.
    pub fn latin<T: Copy + PartialEq>(&mut self, cells: &Filling<T>, values: impl Iterator<Item = T> + Clone) {
        for row in cells.size().each_row() {
            self.rule("each row has each value once").at(row).each_once(cells, row.cells(), values.clone());
        }
        for column in cells.size().each_column() {
            self.rule("each column has each value once").at(column).each_once(cells, column.cells(), values.clone());
        }
    }

    pub fn once_in_each_region<T: Copy + PartialEq>(
        &mut self,
        cells: &Filling<T>,
        regions: &Regions,
        values: impl Iterator<Item = T> + Clone,
    ) {
        for region in regions.iter().map(|region| region.iter().copied()) {
            self.rule("each region has each value once").at_all(region.clone()).each_once(
                cells,
                region,
                values.clone(),
            );
        }
    }
}

impl Rule<'_> {
    /// Cells that are one of the `steps` apart do not have the same value.
    pub fn equals_apart<T: Copy + PartialEq>(&mut self, cells: &Filling<T>, steps: &[Step]) {
        for (a, b) in cells.size().pairs(steps) {
            if self.model.is_spent() {
                return;
            }
            self.unequal(&cells[a], &cells[b]);
        }
    }

    /// The two do not have the same value, though both may have none.
    pub fn unequal<T: Copy + PartialEq>(&mut self, a: &Choice<Option<T>>, b: &Choice<Option<T>>) {
        for (value, lit) in a.values() {
            self.not_all([lit, b.is(value)]);
        }
    }

    /// Where both have a value, the two values are so related.
    pub fn related<T: Copy + PartialEq>(
        &mut self,
        a: &Choice<Option<T>>,
        b: &Choice<Option<T>>,
        holds: impl Fn(T, T) -> bool,
    ) {
        let mut demand = self.demand(&[]);
        for (value, lit) in a.values() {
            let partners = b.options().filter(|&(other, _)| other.is_none_or(|other| holds(value, other)));
            demand.clause(partners.map(|(_, partner)| partner).chain([!lit]));
        }
        for (value, lit) in b.values() {
            let partners = a.options().filter(|&(other, _)| other.is_none_or(|other| holds(other, value)));
            demand.clause(partners.map(|(_, partner)| partner).chain([!lit]));
        }
    }

    /// Each of the values stands in exactly one cell of the group.
    pub fn each_once<T: Copy + PartialEq>(
        &mut self,
        cells: &Filling<T>,
        group: impl Iterator<Item = Cell> + Clone,
        values: impl Iterator<Item = T>,
    ) {
        for value in values {
            self.exactly(1, cells.at(group.clone()).map(|choice| choice.is(value)));
        }
    }
}
