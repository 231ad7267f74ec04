//! What the lines of a scene are: borders, lines through cells, thermometers, arrows and small signs.

use std::collections::{BTreeMap, BTreeSet};

use super::items::{Item, Tone};
use super::plan::{Plan, filled_in};
use super::scene::{diamond, spot_at};
use crate::base::limits::BOARD_SIDE;
use crate::puzzle::board::{Cell, CellList, Link, Step};
use crate::puzzle::figure::{Colour, Point, Stroke, Weight, centre, nearest_spot};
use crate::puzzle::links::penpa::lattice::step_of;
use crate::puzzle::links::penpa::stands_out;
use crate::puzzle::links::penpa::things::TrailKind;
use crate::puzzle::links::scene::{Line, cell_at};

/// A narrower line along the cells' sides is one that a grid could be made of.
const THINNEST_BORDER: f32 = 0.034;
/// Beyond so many lines through cells, the rest are not told apart.
const MOST_STRANDS: usize = 2000;

/// The cells that a line passes.
type Strand = (Vec<Cell>, Stroke);

impl Plan {
    /// `bulbs` are the discs in cells, with their colours.
    pub(super) fn add_scene_lines(&mut self, lines: &[&Line], bulbs: &BTreeMap<Cell, Colour>, is_ruled: bool) {
        let (mut strands, mut thin, mut peaks) = (Vec::new(), BTreeSet::new(), BTreeMap::new());
        for line in lines {
            let start = cell_at(line.path.points().next().unwrap_or_default());
            let Some((parts, stroke)) = line.parts().zip(line.stroke).filter(|_| line.fill.is_none()) else {
                self.oddities.push((start, "a shape"));
                continue;
            };
            for points in parts.iter().filter(|points| points.len() > 1) {
                let is_white = !stands_out(stroke.colour, Colour::WHITE);
                if let Some(sides) = self.sides_along(points).filter(|_| line.head.is_none()) {
                    match stroke.weight {
                        _ if is_white => self.erased.extend(sides),
                        Weight::Cells(..THINNEST_BORDER)
                            if matches!(Tone::of(stroke.colour), Tone::Black | Tone::Grey) =>
                        {
                            thin.extend(sides)
                        }
                        _ => self.borders.extend(sides),
                    }
                } else if line.head.is_some() {
                    self.add_arrow(points, stroke);
                } else if let Some(cells) = cells_along(points).filter(|_| strands.len() < MOST_STRANDS) {
                    strands.push((cells, stroke));
                } else if let Some((at, step)) = chevron(points) {
                    match spot_at(at)
                        .filter(|spot| spot.is_edge() && points.iter().any(|&other| cell_at(other) != cell_at(at)))
                    {
                        Some(edge) => self.items.entry(edge).or_default().0.push(Item::Sign(step)),
                        None => _ = peaks.insert(cell_at(at), step_of(at - centre(cell_at(at))) == step),
                    }
                } else {
                    self.oddities.push((cell_at(points[0]), "a line"));
                }
            }
        }
        // The grid lines of a margin are painted over, and the board's own with them where it has no cell.
        let size = self.size();
        self.erased.retain(|link| size.contains(link.0) && size.contains(link.1));
        if !is_ruled {
            self.add_thin_sides(thin);
        }
        self.add_peaks(peaks);
        self.add_thermometers(&mut strands, bulbs);
        self.add_strands(strands);
    }

    /// The two cells beside each step, if the line runs from corner to corner.
    fn sides_along(&mut self, points: &[Point]) -> Option<Vec<Link>> {
        let corner = |&at: &Point| spot_at(at).filter(|spot| spot.cells().count() == 4).map(|spot| spot.last);
        let corners = straight(points.iter().map(corner).collect::<Option<_>>()?)?;
        Some(corners.windows(2).filter_map(|pair| self.side(Link::new(pair[0], pair[1]))).collect())
    }

    fn add_arrow(&mut self, points: &[Point], stroke: Stroke) {
        let (from, to) = (points[0], points[points.len() - 1]);
        let is_short = points.len() == 2
            && (cell_at(from) == cell_at(to) || !self.size().contains(cell_at(from)) && (to - from).length() < 1.0);
        match cells_along(points) {
            _ if is_short => self.at_mut(cell_at(from)).0.push(Item::Arrow(step_of(to - from))),
            Some(cells) => self.add_trail(TrailKind::Arrow, cells, stroke),
            None => self.oddities.push((cell_at(from), "an arrow")),
        }
    }

    /// A shaded cell with small chevrons is greater than its neighbours if they point out of it, and else less.
    fn add_peaks(&mut self, peaks: BTreeMap<Cell, bool>) {
        let mut lows = Vec::new();
        for (cell, points_out) in peaks {
            if self.at(cell).fill().is_none() {
                self.oddities.push((cell, "a line"));
            } else if points_out {
                self.demands.push((format!("a maximum at {cell}"), &["fortress"]));
            } else {
                lows.push(cell);
            }
        }
        for cell in lows {
            self.at_mut(cell).take_fill();
            self.at_mut(cell).0.push(diamond(Tone::Grey));
        }
    }

    /// Takes the lines that pass a disc of their own colour, and those that branch off such lines.
    fn add_thermometers(&mut self, strands: &mut Vec<Strand>, bulbs: &BTreeMap<Cell, Colour>) {
        // The way from a bulb to each cell that is on a thermometer.
        let mut ways: BTreeMap<Cell, (Vec<Cell>, Colour)> =
            bulbs.iter().map(|(&cell, &colour)| (cell, (vec![cell], colour))).collect();
        let mut reached = BTreeSet::new();
        for is_branch in [false, true, true, true] {
            strands.retain(|(cells, stroke)| {
                let is_root = |&index: &usize| {
                    let is_end = index == 0 || index + 1 == cells.len();
                    ways.get(&cells[index]).is_some_and(|(way, colour)| {
                        is_alike(*colour, stroke.colour) && (way.len() == 1 || is_branch && is_end)
                    })
                };
                let roots: Vec<usize> = (0..cells.len()).filter(is_root).collect();
                let is_broad = matches!(stroke.weight, Weight::Cells(0.14..));
                let (&[root], true) = (&roots[..], is_broad && cells.len() <= self.size().area()) else { return true };
                let stem = ways[&cells[root]].0.clone();
                reached.insert(stem[0]);
                for arm in [cells[..root].iter().rev().collect::<Vec<_>>(), cells[root + 1..].iter().collect()] {
                    let way: Vec<Cell> = stem.iter().chain(arm).copied().take(BOARD_SIDE + 1).collect();
                    for length in stem.len() + 1..=way.len() {
                        ways.entry(way[length - 1]).or_insert_with(|| (way[..length].to_vec(), stroke.colour));
                    }
                    if way.len() > stem.len() {
                        self.add_trail(TrailKind::Thermometer, way, *stroke);
                    }
                }
                false
            });
        }
        for bulb in reached {
            self.at_mut(bulb).take_item(&Item::Circle(Tone::of(bulbs[&bulb])));
        }
    }

    /// A line that ends on another of its look may be one with it, so those are joined as the eye would join them.
    fn add_strands(&mut self, strands: Vec<Strand>) {
        let mut looks: Vec<Stroke> = Vec::new();
        let mut visits = BTreeMap::<(usize, Cell), usize>::new();
        let mut numbered = Vec::new();
        for (cells, stroke) in strands {
            let look = looks.iter().position(|look| *look == stroke).unwrap_or(looks.len());
            looks.extend((look == looks.len()).then_some(stroke));
            for &cell in BTreeSet::from_iter(&cells) {
                *visits.entry((look, cell)).or_default() += 1;
            }
            numbered.push((look, cells, stroke));
        }
        let ends = numbered.iter().flat_map(|(look, cells, _)| [(*look, cells[0]), (*look, cells[cells.len() - 1])]);
        let joints: BTreeSet<(usize, Cell)> = ends.filter(|end| visits[end] > 1).collect();
        for (look, cells, stroke) in numbered {
            let passes_shape =
                cells[1..cells.len() - 1].iter().any(|&cell| self.at(cell).0.iter().any(Item::is_object));
            if !stands_out(stroke.colour, Colour::WHITE) {
                self.oddities.push((cells[0], "a white line"));
            } else if passes_shape || cells.iter().any(|&cell| joints.contains(&(look, cell))) {
                for link in cells.windows(2).map(|pair| Link::new(pair[0], pair[1])) {
                    self.lines.insert(link);
                    if self.line_looks.insert(link, (look, stroke)).is_some_and(|(other, _)| other != look) {
                        self.oddities.push((link.0, "a line on another"));
                    }
                }
            } else {
                self.add_trail(TrailKind::Tube, cells, stroke);
            }
        }
    }
}

/// Whether one colour is the other, or a paler form of it.
fn is_alike(a: Colour, b: Colour) -> bool {
    let inks = |colour: Colour| {
        let inks = colour.channels().map(|part| f32::from(255 - part));
        inks.map(|ink| ink / inks.into_iter().fold(1.0, f32::max))
    };
    inks(a).into_iter().zip(inks(b)).all(|(a, b)| (a - b).abs() < 0.12)
}

/// With all the points between, if each stretch is straight or diagonal.
fn straight(mut points: Vec<Cell>) -> Option<Vec<Cell>> {
    points.dedup();
    let is_straight = points.windows(2).all(|pair| CellList::straight(pair[0], pair[1]).is_some());
    (is_straight && points.len() > 1).then(|| filled_in(&points))
}

/// The cells of a line through their middles. Its ends may stop short of a middle, or go past it.
fn cells_along(points: &[Point]) -> Option<Vec<Cell>> {
    let last = points.len() - 1;
    let cell = |(index, &at): (usize, &Point)| {
        let cell = cell_at(at);
        let neighbour = if index == 0 { points[1] } else { points[index - 1] };
        let (offset, along) = (at - centre(cell), (neighbour - at).unit());
        let is_in_line = (index == 0 || index == last)
            && (offset.x * along.y - offset.y * along.x).abs() < 0.1
            && offset.x.abs().max(offset.y.abs()) < 0.48;
        (is_in_line || spot_at(at).is_some_and(|spot| spot.first == spot.last)).then_some(cell)
    };
    straight(points.iter().enumerate().map(cell).collect::<Option<_>>()?)
}

/// The middle of a small `<`, and where its tip points.
fn chevron(points: &[Point]) -> Option<(Point, Step)> {
    let &[first, tip, last] = points else { return None };
    let (base, arms) = ((first + last) * 0.5, [(first - tip).length(), (last - tip).length()]);
    let is_chevron = arms[0] < 0.45 && (arms[0] - arms[1]).abs() < 0.03 && (tip - base).length() > 0.02;
    is_chevron
        .then(|| ((base + tip) * 0.5, step_of(tip - base)))
        .filter(|(at, _)| nearest_spot(*at).cells().count() < 4)
}
