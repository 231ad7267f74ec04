//! Names what a drawing shows and no field has taken.

use std::collections::BTreeMap;

use super::Wanted;
use super::answer::Form;
use super::items::{Item, Tone};
use super::plan::{Plan, Trail};
use crate::puzzle::board::{Cell, Link, Spot, Step, syntax};
use crate::puzzle::data::FieldKind;
use crate::puzzle::links::penpa::things::TrailKind;

#[derive(Default)]
pub struct Leftovers {
    /// What may be a clue of another type.
    pub strays: Vec<String>,
    pub colours: Vec<String>,
    /// The other things outside the board.
    pub outside: Vec<String>,
}

impl Plan {
    pub fn leftovers(&self, wanted: &Wanted) -> Leftovers {
        let Leftovers { mut strays, mut colours, mut outside } = Leftovers::default();
        let size = self.size();
        let mut note = |cell: Option<Cell>, thing: String| match cell {
            Some(cell) => strays.push(format!("{thing} at {cell}")),
            None => outside.push(thing),
        };
        let on_board = |cells: &mut dyn Iterator<Item = Cell>| cells.filter(|&cell| size.contains(cell)).min();
        let outside_clues = self.outside_numbers(wanted);
        for (spot, items) in &self.items {
            for item in &items.0 {
                match outside_clues.get(spot).filter(|_| matches!(item, Item::Text(_) | Item::Digits(_))) {
                    Some(&cell) => note(Some(cell), format!("{item} outside the board")),
                    None if matches!(item, Item::Fill(Tone::Green | Tone::Other(_))) && size.contains(spot.first) => {
                        colours.push(spot.first.to_string());
                    }
                    None => note(on_board(&mut spot.cells()), item.to_string()),
                }
            }
        }
        let is_inside = |link: &&Link| self.board.has(link.0) && self.board.has(link.1);
        for (links, thing) in [(&self.borders, "a border"), (&self.erased, "a missing grid line")] {
            for link in links.iter().filter(is_inside) {
                note(Some(link.0), thing.to_owned());
            }
        }
        if matches!(wanted.form(), Form::Fence) && !self.is_framed() {
            for link in self.borders.iter().filter(|link| self.board.has(link.0) != self.board.has(link.1)) {
                note(on_board(&mut [link.0, link.1].into_iter()), "a border".to_owned());
            }
        }
        for link in &self.lines {
            note(on_board(&mut [link.0, link.1].into_iter()), "a line".to_owned());
        }
        for pill in &self.pills {
            note(on_board(&mut pill.iter().copied()), "a pill".to_owned());
        }
        for Trail { kind, cells, .. } in &self.trails {
            let thing = match kind {
                TrailKind::Thermometer => "a thermometer",
                TrailKind::ArrowFromCircle | TrailKind::Arrow => "an arrow",
                TrailKind::Cage if self.shows_cage_lists => "a cage",
                TrailKind::Cage => continue,
                TrailKind::Tube => "a line",
                TrailKind::Band | TrailKind::Polygon => "a shape",
            };
            note(on_board(&mut cells.iter().copied()), thing.to_owned());
        }
        let cages = self.cage_sides.iter().map(|&(cell, _)| (cell, "a cage"));
        for (cell, thing) in cages.chain(self.oddities.iter().copied()) {
            note(size.contains(cell).then_some(cell), thing.to_owned());
        }
        let unmet = self.demands.iter().filter(|(_, rules)| !rules.iter().any(|rule| wanted.has_rule(rule)));
        strays.extend(unmet.map(|(words, _)| words.clone()));
        strays.dedup();
        colours.dedup();
        colours.extend(self.tinted.iter().cloned());
        Leftovers { strays, colours, outside }
    }

    /// Whether a bold line runs all round the board. Anything less is a given piece of a loop.
    fn is_framed(&self) -> bool {
        let mut sides = self.board.cells().flat_map(|cell| Step::STRAIGHT.iter().map(move |&step| (cell, cell + step)));
        sides.all(|(cell, other)| self.board.has(other) || self.borders.contains(&Link::new(cell, other)))
    }

    /// Numbers right beside the board, each with the nearest cell. They are the clues of some other type.
    fn outside_numbers(&self, wanted: &Wanted) -> BTreeMap<Spot, Cell> {
        let mut numbers = BTreeMap::new();
        for (&spot, items) in
            self.items.iter().filter(|(spot, _)| spot.first == spot.last && !self.size().contains(spot.first))
        {
            let is_number =
                items.text().is_some_and(|text| text.split(',').all(|part| syntax::parse_number(part).is_some()));
            let steps = match items.find(|item| if let Item::Arrow(step) = item { Some(*step) } else { None }) {
                None => Step::STRAIGHT,
                Some(step) if Step::DIAGONAL.contains(&step) => Step::DIAGONAL,
                // It numbers an answer arrow.
                Some(_) => &[],
            };
            numbers.extend(self.size().near(spot.first, steps).next().filter(|_| is_number).map(|cell| (spot, cell)));
        }
        // One alone may be a setting, such as the number of stars.
        if numbers.len() == 1 && wanted.fields.iter().any(|(_, kind)| *kind == FieldKind::Count) {
            numbers.clear();
        }
        numbers
    }
}
