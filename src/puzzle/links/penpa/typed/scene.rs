//! The plan of a scene. A scene has only shapes at coordinates, so what they are is told by their size and place.

use std::collections::{BTreeMap, BTreeSet};

use super::items::{Item, Tone};
use super::meaning::{as_turned, tip_of_sign};
use super::plan::{Plan, Trail};
use crate::puzzle::board::{Cell, Spot, Step};
use crate::puzzle::figure::{Colour, Point, Stroke, centre, heading, ink, nearest_spot, point, position};
use crate::puzzle::links::penpa::family::{Family, Grade, Outline as Symbol};
use crate::puzzle::links::penpa::lattice::step_of;
use crate::puzzle::links::penpa::stands_out;
use crate::puzzle::links::penpa::things::TrailKind;
use crate::puzzle::links::scene::{Align, Figure, Level, Outline, Scene, Shape, Text, cell_at};

/// How far a thing may stand from its cell's middle, edge or corner.
pub(super) const SLACK: f32 = 0.13;

/// The place that a point stands on, if it does.
pub(super) fn spot_at(at: Point) -> Option<Spot> {
    Some(nearest_spot(at)).filter(|&spot| (position(spot) - at).length() < SLACK)
}

impl Plan {
    pub fn of_scene(scene: &Scene, of_answer: bool) -> Plan {
        let mut plan = Plan::blank(scene.size(), true);
        for (cell, text) in if of_answer { &scene.answer } else { &scene.givens }.entries() {
            plan.at_mut(cell).0.push(Item::Text(text.clone()));
        }
        if of_answer {
            return plan;
        }
        plan.borders = scene.borders();
        plan.demands = scene.demands.clone();
        plan.fog = scene.fog();
        let texts = scene
            .things
            .iter()
            .filter_map(|thing| if let Figure::Text(text) = &thing.figure { Some(text) } else { None });
        let written: BTreeSet<Spot> = texts.clone().map(|text| nearest_spot(text.at)).collect();
        let (mut bulbs, mut lines) = (BTreeMap::new(), Vec::new());
        for thing in &scene.things {
            match &thing.figure {
                Figure::Shape(shape) => {
                    let is_backing = written.contains(&nearest_spot(shape.at)) || thing.level != Level::Over;
                    bulbs.extend(plan.add_shape(shape, is_backing));
                }
                Figure::Line(line) => lines.push(line),
                Figure::Cage(cage) => {
                    plan.add_trail(TrailKind::Cage, cage.cells.iter().copied().collect(), ink::band(0.02, cage.colour));
                    plan.shows_cage_lists = true;
                }
                Figure::Text(_) => {}
            }
        }
        plan.add_scene_lines(&lines, &bulbs, scene.ruled.is_some());
        let mut inks = Vec::new();
        for text in texts {
            let (cell, colour) = (plan.add_text(text), text.colour.unwrap_or(Colour::BLACK));
            plan.inks.insert(cell, colour);
            inks.extend(scene.size().contains(cell).then_some((cell, Tone::of(colour))));
        }
        // Givens are black, so any text in colour stands apart from them.
        inks.extend(scene.givens.entries().map(|(cell, _)| (cell, Tone::Black)));
        plan.note_tints(&inks, "the text");
        plan
    }

    /// Gives the cell and the colour of a disc that may be a thermometer's bulb. A white patch that `is_backing` hides no clue.
    fn add_shape(&mut self, shape: &Shape, is_backing: bool) -> Option<(Cell, Colour)> {
        let colour = shape.fill.map_or(Colour::WHITE, |fill| fill.colour);
        let (tone, edge) = (Tone::of(colour), shape.edge.filter(|edge| stands_out(edge.colour, Colour::WHITE)));
        let (spot, turn) = (spot_at(shape.at), shape.turn.rem_euclid(180.0).round());
        if tone == Tone::White && edge.is_none() {
            let is_on_dark = shape.outline != Outline::Rectangle && self.at(cell_at(shape.at)).is_dark();
            if shape.fill.is_some() && (is_on_dark || !is_backing) {
                self.items.entry(nearest_spot(shape.at)).or_default().0.push(if is_on_dark && !is_backing {
                    Item::Circle(tone)
                } else {
                    Item::Patch
                });
            }
            return None;
        }
        let (width, height) = if turn == 90.0 { (shape.height, shape.width) } else { (shape.width, shape.height) };
        let (is_even, is_upright) = ((width - height).abs() < SLACK, turn % 90.0 == 0.0);
        // The cells at its two ends, if it is about as large as those between them.
        let inward = point(width - 1.0, height - 1.0) * 0.5;
        let ends = spot_at(shape.at - inward)
            .zip(spot_at(shape.at + inward))
            .filter(|(a, b)| is_upright && a.first == a.last && b.first == b.last);
        let item = match (shape.outline, spot, ends) {
            (Outline::Rectangle, _, Some((first, last))) if tone != Tone::White && width.min(height) > 0.88 => {
                for cell in block(first.first, last.last) {
                    // A colour may be laid on twice, to make it stronger.
                    self.at_mut(cell).0.retain(|item| *item != Item::Fill(tone));
                    self.at_mut(cell).0.push(Item::Fill(tone));
                    self.shades.insert(cell, colour);
                }
                return None;
            }
            (Outline::Rectangle, Some(_), _) if is_even && is_upright && width < 1.1 => {
                if width > 0.6 {
                    Item::LargeSquare(tone)
                } else {
                    Item::SmallSquare(tone)
                }
            }
            (Outline::Rectangle, Some(_), _) if is_even && turn % 90.0 == 45.0 && width < 1.1 => diamond(tone),
            (Outline::Rounded | Outline::Ellipse, Some(_), _) if is_even && width < 1.1 => Item::Circle(tone),
            (Outline::Rounded, Some(_), _)
                if is_upright && width.min(height) > 0.6 && width.min(height) < 1.0 && tone == Tone::White =>
            {
                let (step, length) = if width > height { (Step::E, width - height) } else { (Step::S, height - width) };
                let first = cell_at(shape.at - heading(step) * (length / 2.0));
                let cells = std::iter::successors(Some(first), |&cell| Some(cell + step));
                self.pills.push(cells.take(length.round() as usize + 1).collect());
                return None;
            }
            _ => {
                self.oddities.push((cell_at(shape.at), "a shape"));
                return None;
            }
        };
        let (spot, is_disc) = (spot?, item == Item::Circle(tone) && tone != Tone::White && width > 0.5);
        self.items.entry(spot).or_default().0.push(item);
        (is_disc && spot.first == spot.last).then_some((spot.first, colour))
    }

    /// Gives the cell that it belongs to.
    fn add_text(&mut self, text: &Text) -> Cell {
        let (near, cell) = (nearest_spot(text.at), cell_at(text.at));
        let is_circled = self.items.get(&near).is_some_and(|items| items.circle().is_some());
        // The digits of a quadruple may each be a text of their own.
        let is_quadruple = near.cells().count() == 4 && is_circled && text.align == Align::Centre;
        let spot = spot_at(text.at).or(is_quadruple.then_some(near));
        let tip = tip_of_sign(&text.text.to_lowercase()).filter(|_| text.turn != 0.0 && near.is_edge());
        let upright = if text.turn == 0.0 { Some(text.text.clone()) } else { as_turned(&text.text, text.turn) };
        let items = &mut self.items.entry(spot.unwrap_or(Spot::between(cell, cell))).or_default().0;
        match (tip, upright, items.last_mut()) {
            (Some(tip), ..) => items.push(Item::Sign(step_of(heading(tip).turned(text.turn)))),
            (_, None, _) => items.push(Item::Askew(text.text.clone())),
            (_, Some(words), Some(Item::Text(earlier))) if is_quadruple => earlier.extend([" ", &words]),
            (_, Some(words), _) if spot.is_some() => items.push(Item::Text(words)),
            (_, Some(words), _) => items.push(Item::Note(step_of(text.at - centre(cell)), words)),
        }
        spot.map_or(cell, |spot| spot.first)
    }

    pub(super) fn add_trail(&mut self, kind: TrailKind, cells: Vec<Cell>, stroke: Stroke) {
        self.trails.push(Trail { kind, cells, stroke });
    }
}

/// The cells of the rectangle with these two corners.
fn block(first: Cell, last: Cell) -> impl Iterator<Item = Cell> {
    (first.row..=last.row).flat_map(move |row| (first.column..=last.column).map(move |column| Cell::new(row, column)))
}

pub(super) fn diamond(tone: Tone) -> Item {
    let style = match tone {
        Tone::White => 1,
        Tone::Black => 2,
        _ => 3,
    };
    Item::Symbol(Family::Shape(Symbol::Diamond, Grade::Large), style)
}
