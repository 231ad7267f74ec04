//! What the solver enters in the editor, as the solution's marks tell it.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::points::{Peg, Points};
use super::sheet::{is_dark, is_white, line_key};
use super::spread::cell_of;
use super::symbols::half_number;
use crate::puzzle::board::Grid;
use crate::puzzle::figure::{
    Colour, Glyph, Layer, Mark, Motif, Paint, Point, ShipPart, Site, centre, heading, ink, position,
};
use crate::puzzle::links::Offer;
use crate::puzzle::links::penpa::lattice::Role;

/// Each step by its key, with its two ends and how often it is drawn.
pub type Steps = BTreeMap<String, ([Peg; 2], usize)>;

pub enum Answer {
    /// There is no solution, or none that the editor could compare.
    Unknown,
    /// Cells that are shaded or hold the one kind of object, which has the editor's name.
    Cells(Vec<Peg>, Option<&'static str>),
    /// Symbols of one family in which it matters which stands where. Each has its number.
    Symbols(Family, Vec<(Peg, usize)>),
    /// Each of the ways to write the values down is enough, and so are the borders that they imply.
    Values {
        ways: Vec<Vec<(Peg, String)>>,
        borders: Steps,
    },
    Lines {
        steps: Steps,
        has_shading: bool,
    },
    Borders {
        steps: Steps,
        is_division: bool,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Family {
    Circles,
    Triangles,
    Poles,
}

/// The solver's marks, sorted by what the editor calls them.
#[derive(Default)]
struct Ink<'a> {
    shaded: Vec<Peg>,
    object: Option<&'static str>,
    objects: Vec<Peg>,
    symbols: Vec<(Family, Peg, usize)>,
    texts: Vec<(Site, &'a str, f32)>,
    lines: Steps,
    /// The lines that stand for a ring round a word, or for an arrow.
    rays: Steps,
    borders: Steps,
}

impl Answer {
    pub fn of(offer: &Offer, marks: &[Mark], points: &Points) -> Answer {
        let mut ink = Ink::default();
        for mark in marks {
            ink.add(mark, points);
        }
        let tokens = offer.solution_tokens();
        let has_shading = !ink.shaded.is_empty();
        if !ink.rays.is_empty() {
            return Answer::Lines { steps: ink.rays, has_shading: false };
        }
        let Some(tokens) = tokens else {
            // Line art, or an answer layer that is only a picture.
            return match () {
                _ if !ink.lines.is_empty() => Answer::Lines { steps: ink.lines, has_shading },
                _ if !ink.borders.is_empty() => Answer::Borders { steps: ink.borders, is_division: false },
                _ => ink.in_cells(None, points),
            };
        };
        let is_set = tokens.values().iter().all(|token| ["#", "*", ".", "_"].contains(token));
        let has_both_colours = [1, 2].iter().all(|value| ink.symbols.iter().any(|symbol| symbol.2 == *value));
        if is_set && !has_both_colours {
            let cells = tokens.iter().filter(|(_, token)| ["#", "*"].contains(token));
            let object = ink.object.or((!ink.symbols.is_empty()).then_some("circle"));
            return Answer::Cells(cells.filter_map(|(cell, _)| points.nearest(centre(cell)).ok()).collect(), object);
        }
        ink.in_cells(Some(&tokens), points)
    }

    pub fn is_division(&self) -> bool {
        match self {
            Answer::Values { borders, .. } => !borders.is_empty(),
            Answer::Borders { is_division, .. } => *is_division,
            _ => false,
        }
    }

    /// The editor's input mode, and the choices within it. None if nothing tells.
    pub fn mode(&self, offer: &Offer) -> Option<(&'static str, Value)> {
        const GREEN_LINE: u32 = 3;
        let combined = |name: &str| ("combi", json!([name, GREEN_LINE]));
        // Its choices are steps along rows and columns, diagonal steps too, and any line.
        let freedom = |steps: &Steps| {
            let of_step = |([a, b], _): &([Peg; 2], usize)| match (b.at - a.at).length() {
                ..1.1 => 1,
                ..1.5 => 2,
                _ => 3,
            };
            steps.values().map(of_step).max().filter(|&freedom| freedom > 1).map(|freedom| freedom.to_string())
        };
        Some(match self {
            Answer::Unknown => return None,
            Answer::Cells(_, None | Some("circle")) => ("surface", json!(["", 1])),
            Answer::Cells(_, Some("tent")) => combined("tents"),
            Answer::Cells(_, Some("mine")) => combined("mines"),
            Answer::Cells(_, Some(object)) => combined(object),
            Answer::Symbols(Family::Circles, _) => combined("blwh"),
            Answer::Symbols(Family::Triangles, _) => combined("shaka"),
            Answer::Symbols(Family::Poles, _) => combined("magnets"),
            Answer::Values { .. } if offer.has_single_digits => ("sudoku", json!(["1", 9])),
            Answer::Values { .. } => ("number", json!(["1", 2])),
            Answer::Lines { steps, .. } if let Some(choice) = freedom(steps) => ("line", json!([choice, GREEN_LINE])),
            Answer::Lines { .. } if has_lines_for_grid(&offer.figure.marks) => combined("hashi"),
            Answer::Lines { has_shading, .. } => combined(if *has_shading { "yajilin" } else { "linex" }),
            Answer::Borders { steps, .. } if let Some(choice) = freedom(steps) => {
                ("lineE", json!([choice, GREEN_LINE]))
            }
            Answer::Borders { is_division, .. } => combined(if *is_division { "edgesub" } else { "edgex" }),
        })
    }
}

/// Whether the grid runs through the middles of the cells, as it does under bridges.
fn has_lines_for_grid(marks: &[Mark]) -> bool {
    let mut grids = marks.iter().filter(|mark| mark.layer == Layer::Grid);
    grids.any(|mark| match &mark.motif {
        Motif::Lines(lines, stroke) => {
            stroke.dashes.is_some() && lines.iter().flatten().all(|end| cell_of(end).is_some())
        }
        _ => false,
    })
}

/// The cell, side or corner that a site belongs to.
fn anchor(site: Site) -> Point {
    site.spot.map_or(site.point(), position)
}

fn add_steps(steps: &mut Steps, pegs: &[Peg]) {
    for pair in pegs.windows(2).filter(|pair| pair[0].number != pair[1].number) {
        steps.entry(line_key(pair[0], pair[1])).or_insert(([pair[0], pair[1]], 0)).1 += 1;
    }
}

impl<'a> Ink<'a> {
    fn add(&mut self, mark: &'a Mark, points: &Points) {
        match &mark.motif {
            Motif::Text(site, label) => self.texts.push((*site, &label.text, label.size)),
            Motif::Symbols(symbols, paint) => {
                for (site, glyph) in symbols {
                    self.add_glyph(mark.layer, *site, glyph, *paint, points);
                }
            }
            // A pale line that is broad or fine only helps the eye.
            Motif::Lines(lines, stroke) if is_dark(stroke.colour) || stroke.weight == ink::LINE.weight => {
                for pair in lines.iter().flat_map(|line| line.windows(2)) {
                    let pegs = points.along(anchor(pair[0]), anchor(pair[1])).unwrap_or_default();
                    let is_border = pegs.iter().all(|peg| peg.role == Role::Corner);
                    add_steps(if is_border { &mut self.borders } else { &mut self.lines }, &pegs);
                }
            }
            _ => {}
        }
    }

    fn add_glyph(&mut self, layer: Layer, site: Site, glyph: &Glyph, paint: Paint, points: &Points) {
        let Ok(peg) = points.nearest(anchor(site)) else { return };
        let mut add_ray = |reach: Point| {
            let mut ray = Steps::new();
            add_steps(&mut ray, &points.along(peg.at, peg.at + reach).unwrap_or_default());
            self.rays.extend(ray);
        };
        let object = match (glyph, paint.fill) {
            (Glyph::Star(_), _) => "star",
            (Glyph::Tent, _) => "tent",
            (Glyph::Lamp, _) => "akari",
            (Glyph::Mine(_), _) => "mine",
            (Glyph::Ship(part), _) if *part != ShipPart::Sea => "battleship",
            (Glyph::Capsule(far, _), _) => return add_ray(*far),
            (Glyph::Arrow { step, ahead: ahead @ 0.5.., length, .. }, _) => {
                return add_ray(heading(*step) * (ahead + length / 2.0 - 0.2).round());
            }
            (Glyph::Half(corner), _) => return self.symbols.push((Family::Triangles, peg, half_number(*corner))),
            (Glyph::Bars(bars, _), _) => return self.symbols.push((Family::Poles, peg, 4 - bars.len().min(2))),
            (Glyph::Circle(0.2..), Some(fill)) if paint.stroke.is_some() => {
                return self.symbols.push((Family::Circles, peg, if is_white(fill) { 1 } else { 2 }));
            }
            (Glyph::Cell | Glyph::Outline(_), Some(fill @ Colour::Grey(_)))
                if layer == Layer::Fill && !is_white(fill) =>
            {
                return self.shaded.push(peg);
            }
            _ => return,
        };
        self.object = Some(object);
        self.objects.push(peg);
    }

    /// An answer that is not a line. `tokens` tell the values from what a script notes beside them.
    fn in_cells(mut self, tokens: Option<&Grid<&str>>, points: &Points) -> Answer {
        if let Some(tokens) = tokens {
            self.texts.retain(|(site, text, _)| {
                let token = cell_of(site).and_then(|cell| tokens.get(cell));
                token.is_some_and(|token| token.to_uppercase().contains(&text.to_uppercase()))
            });
        }
        match self.symbols.first() {
            _ if !self.texts.is_empty() => {
                Answer::Values { ways: self.ways_to_write(tokens, points), borders: self.borders }
            }
            _ if !self.borders.is_empty() => Answer::Borders { steps: self.borders, is_division: true },
            Some(&(family, ..)) => {
                let of_family = self.symbols.iter().filter(|symbol| symbol.0 == family);
                Answer::Symbols(family, of_family.map(|&(_, peg, value)| (peg, value)).collect())
            }
            None if self.object.is_some() => Answer::Cells(self.objects, self.object),
            None if !self.shaded.is_empty() => Answer::Cells(self.shaded, None),
            None => Answer::Unknown,
        }
    }

    /// The value of a large cell stands in its first square, or else in all of them.
    fn ways_to_write(&self, tokens: Option<&Grid<&str>>, points: &Points) -> Vec<Vec<(Peg, String)>> {
        const SMALL: f32 = 0.4;
        let entry = |at: Point, text: &str| Some((points.nearest(at).ok()?, text.to_owned()));
        let place = |site: Site, size: f32| if size < SMALL { site.point() } else { anchor(site) };
        let mut ways =
            vec![Vec::from_iter(self.texts.iter().filter_map(|&(site, text, size)| entry(place(site, size), text)))];
        let has_large_cells = self.texts.iter().any(|&(site, _, size)| size >= SMALL && site.shift.length() > 0.4);
        if let Some(tokens) = tokens.filter(|_| has_large_cells) {
            ways.push(tokens.iter().filter_map(|(cell, token)| entry(centre(cell), token)).collect());
        }
        ways
    }
}
