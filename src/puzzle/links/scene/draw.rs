//! Draws a scene as marks, in its author's colours.

use std::collections::BTreeSet;

use super::{Align, Cage, Figure, Level, Line, Scene, Text, Thing, Tint};
use crate::base::diagnostic::Result;
use crate::puzzle::board::{Cell, Corners, Link, Step};
use crate::puzzle::figure::{
    self, Anchor, Canvas, Colour, Face, Label, Layer, Mark, Motif, Owner, Paint, Path, Point, Site, corner, ink, point,
};
use crate::puzzle::links::penpa::{onto_board, probes, stands_out, topmost};

const CAGE_INSET: f32 = 0.1;
/// Where a cage's small print starts in its cell, and its size.
const CAGE_TEXT: Point = point(0.075, 0.175);
const CAGE_TEXT_SIZE: f32 = 0.26;
const BARB_ANGLE: f32 = 40.0;

impl Scene {
    /// Adds a dashed outline, with small print in its first cell.
    pub(in crate::puzzle::links) fn add_cage(
        &mut self,
        cells: BTreeSet<Cell>,
        note: &str,
        [outline, ink]: [Option<Colour>; 2],
    ) -> Result<()> {
        let Some(&first) = cells.first() else { return Ok(()) };
        let text =
            Text { align: Align::Start, ..Text::new(corner(first) + CAGE_TEXT, note, CAGE_TEXT_SIZE) }.in_colour(ink);
        let gap = text.labels().first().filter(|_| ink.is_some()).map_or(0.0, |(_, label)| label.estimated_width());
        if let Some(colour) = outline {
            self.add(Level::Over, Figure::Cage(Cage { cells, colour, gap }))?;
        }
        self.add(Level::Over, text)
    }

    pub(super) fn draw(&self, with_answer: bool) -> Canvas {
        let mut canvas = Canvas::new(self.size());
        let (grounds, others): (Vec<Mark>, Vec<Mark>) =
            self.marks().into_iter().map(|(_, mark)| mark).partition(|mark| mark.layer == Layer::Fill);
        let add = |canvas: &mut Canvas, marks: Vec<Mark>| {
            for mut mark in marks {
                onto_board(&mut mark, Point::default());
                canvas.add_mark(mark);
            }
        };
        add(&mut canvas, grounds);
        match &self.base {
            Some(base) => {
                for mark in &base.marks {
                    canvas.add_mark(mark.clone());
                }
                canvas.reserve(base.bounds);
            }
            None => self.draw_board(&mut canvas),
        }
        add(&mut canvas, others);
        for thing in &self.things {
            let Figure::Text(text) = &thing.figure else { continue };
            let mark = |(at, label): (Point, Label)| clue(Layer::Clue, Motif::Text(at.into(), label));
            add(&mut canvas, text.labels().into_iter().map(mark).collect());
        }
        for (cell, digit) in self.answer.entries().filter(|_| with_answer) {
            canvas.add_mark(Mark {
                owner: Owner::Solver,
                ..clue(Layer::Clue, Motif::Text(cell.into(), Label::entry(digit)))
            });
        }
        canvas
    }

    fn draw_board(&self, canvas: &mut Canvas) {
        if let Some((first, size)) = self.ruled {
            let at = |row: usize, column: usize| Site::corner(first + Step::new(row as i32, column as i32));
            let across = (0..=size.rows).map(|row| [at(row, 0), at(row, size.columns)]);
            let down = (0..=size.columns).map(|column| [at(0, column), at(size.rows, column)]);
            canvas.trace(Layer::Grid, across.chain(down), ink::GRID);
        }
        let side = |link: Link| {
            let Link(from, to) = Corners::between(link.0, link.1);
            [from, to].map(Site::corner)
        };
        canvas.trace(Layer::Border, self.borders().into_iter().map(side), ink::FRAME);
        for (cell, given) in self.givens.entries() {
            canvas.text(cell, Label::clue(given));
        }
    }

    /// The two cells beside each side of a region.
    pub(in crate::puzzle::links) fn borders(&self) -> BTreeSet<Link> {
        let mut borders = BTreeSet::new();
        for region in &self.regions {
            let sides = region.iter().flat_map(|&cell| Step::STRAIGHT.iter().map(move |&step| (cell, cell + step)));
            borders
                .extend(sides.filter(|(_, other)| !region.contains(other)).map(|(cell, other)| Link::new(cell, other)));
        }
        borders
    }

    /// All but the text, in the order of painting. A mark that covers what lies under it has the index of its thing.
    fn marks(&self) -> Vec<(Option<usize>, Mark)> {
        let (mut marks, mut washes) = (Vec::new(), Vec::new());
        for (index, Thing { level, figure }) in self.things.iter().enumerate() {
            let layer = match level {
                Level::Ground | Level::Under => Layer::Fill,
                Level::Lines => Layer::Band,
                Level::Over => Layer::Border,
            };
            let mut paint = |at: Point, path: Path, fill: Option<Tint>, stroke| {
                let symbol = |layer, paint| clue(layer, Motif::Symbols(vec![(at.into(), path.clone().into())], paint));
                // A colour that lets others show through must lie under them on paper.
                if let Some(tint) = fill.filter(|tint| !tint.covers && *level != Level::Ground) {
                    washes.push((
                        path.points().map(Point::length).fold(0.0, f32::max),
                        symbol(Layer::Fill, tint.colour.into()),
                    ));
                }
                let fill = fill.filter(|tint| tint.covers || *level == Level::Ground).map(|tint| tint.colour);
                (Some(index), symbol(layer, Paint { fill, stroke }))
            };
            match figure {
                Figure::Shape(shape) => marks.push(paint(shape.at, shape.path(), shape.fill, shape.edge)),
                Figure::Line(line) => marks.push(match line.motif() {
                    Some(motif) => (None, clue(layer, motif)),
                    None => {
                        let start = line.path.points().next().unwrap_or_default();
                        paint(start, line.path.map(|at| at - start), line.fill, line.stroke)
                    }
                }),
                Figure::Cage(cage) => marks.extend(cage.motifs().into_iter().map(|motif| (None, clue(layer, motif)))),
                Figure::Text(_) => {}
            }
        }
        washes.sort_by(|a, b| b.0.total_cmp(&a.0));
        let is_ground =
            |(index, _): &(Option<usize>, Mark)| index.is_some_and(|index| self.things[index].level == Level::Ground);
        let above_ground = marks.iter().take_while(|mark| is_ground(mark)).count();
        marks.splice(above_ground..above_ground, washes.into_iter().map(|(_, mark)| (None, mark)));
        marks
    }

    /// A PDF reader would let a player copy text that is covered, or has the colour of its ground.
    pub(super) fn drop_unseen_text(&mut self) {
        let (indices, marks): (Vec<Option<usize>>, Vec<Mark>) = self.marks().into_iter().unzip();
        let places_of = |thing: &Thing| match &thing.figure {
            Figure::Text(text) => text.labels().iter().flat_map(|(at, label)| probes(*at, label)).collect(),
            _ => Vec::new(),
        };
        let places: Vec<Vec<Point>> = self.things.iter().map(places_of).collect();
        let mut found = topmost(&places.concat(), &marks).into_iter();
        for (index, (thing, places)) in self.things.iter_mut().zip(places).enumerate() {
            let Figure::Text(text) = &mut thing.figure else { continue };
            let ground = |found: Option<(usize, Colour)>| match found {
                Some((mark, _)) if indices[mark] > Some(index) => None,
                Some((_, colour)) => Some(colour),
                None => Some(Colour::WHITE),
            };
            let grounds: Vec<Colour> = found.by_ref().take(places.len()).filter_map(ground).collect();
            let shows = |colour: &Colour| grounds.iter().any(|&ground| stands_out(*colour, ground));
            text.colour = text.colour.filter(shows).or(text.halo.filter(shows));
        }
        self.things.retain(|thing| thing.figure.is_inked());
    }
}

fn clue(layer: Layer, motif: Motif) -> Mark {
    Mark { owner: Owner::Clue, layer, motif }
}

impl Line {
    /// None for a line that is filled or curved.
    fn motif(&self) -> Option<Motif> {
        let (stroke, parts) = (self.stroke.filter(|_| self.fill.is_none())?, self.parts()?);
        let lines: Vec<Vec<Site>> = parts.into_iter().map(|part| part.into_iter().map(Site::from).collect()).collect();
        Some(match self.head {
            Some(length) => Motif::Arrow { sites: lines.concat(), radius: None, head: (length, BARB_ANGLE), stroke },
            None => Motif::Lines(lines, stroke),
        })
    }
}

impl Cage {
    fn motifs(&self) -> Vec<Motif> {
        let noted = Vec::from_iter(self.cells.first().filter(|_| self.gap > 0.0).map(|&cell| (cell, self.gap)));
        let motif = Motif::Cage { cells: self.cells.clone(), inset: CAGE_INSET, noted };
        if self.colour == Colour::BLACK {
            return vec![motif];
        }
        let in_colour = |shape| match shape {
            figure::Shape::Path { path, stroke: Some(stroke), .. } => {
                let stroke = figure::Stroke { colour: self.colour, ..stroke };
                Line { path, stroke: Some(stroke), fill: None, head: None }.motif()
            }
            _ => None,
        };
        motif.paint().into_iter().filter_map(in_colour).collect()
    }
}

impl Text {
    /// One for each line, with its point.
    fn labels(&self) -> Vec<(Point, Label)> {
        let middle = (self.text.lines().count() as f32 - 1.0) / 2.0;
        let label = |(row, line): (usize, &str)| {
            let face = if line.chars().count() > 5 { Face::Regular } else { Face::Bold };
            let anchor = if self.align == Align::Start { Anchor::Start } else { Anchor::Centre };
            let mut label =
                Label { face, anchor, ..Label::clue(line.trim()) }.sized(self.size, f32::MAX).turned(self.turn);
            label.colour = self.colour.unwrap_or(Colour::BLACK);
            label.max_width = label.estimated_width();
            let back = if self.align == Align::End { label.max_width / 2.0 } else { 0.0 };
            (self.at + point(-back, (row as f32 - middle) * self.size).turned(self.turn), label)
        };
        self.text.lines().enumerate().filter(|(_, line)| !line.trim().is_empty()).map(label).collect()
    }
}
