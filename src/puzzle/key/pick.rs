//! Picks marks where the author gives none.
//!
//! A file must keep its codes in every later release, so the choices made here may never change.
//! They rest on the clues and the solution alone, not on how the solver found it.

use std::cmp::Reverse;

use super::{Key, Marks, Method, Order, Readout};
use crate::puzzle::board::{Cell, Lane, Letter};

const MOST_DOTS: usize = 10;
const MOST_LABELS: usize = 10;

impl Key {
    pub fn with_picked_marks(self, readout: &Readout) -> Key {
        let marks = match (self.method, &readout.order) {
            _ if readout.typed_code.is_some() => Marks::Implied,
            (Method::Count | Method::First, _) | (Method::Order, Order::Letters(_)) => Marks::Implied,
            (Method::Order, Order::Tour(tour)) => Marks::Labels(labels(tour, readout)),
            (Method::Dots, _) => Marks::Dots(dots(readout, |cell| readout.content(cell))),
            (Method::Sizes, _) => Marks::Dots(dots(readout, |cell| readout.area(cell))),
            _ => Marks::Lines(self.lines(readout)),
        };
        Key { marks, ..self }
    }

    /// The most telling row of each half of the board; columns if no row is worth marking.
    fn lines(&self, readout: &Readout) -> Vec<Lane> {
        let size = readout.size();
        let is_short = |lane: &Lane| readout.entered(*lane).count() <= readout.longest_picked;
        let usable = |lane: &Lane| is_short(lane) && lane.cells().any(|cell| readout.is_open(cell));
        let candidates: [Vec<Lane>; 3] = [
            size.each_row().filter(usable).collect(),
            size.each_column().filter(|_| readout.mesh().is_none()).filter(usable).collect(),
            size.each_row().filter(|row| row.cells().any(|cell| readout.has(cell))).collect(),
        ];
        let lanes = candidates.iter().find(|lanes| lanes.len() > 1).unwrap_or(&candidates[2]);
        let mut picked: Vec<(usize, String)> = Vec::new();
        for (half, third) in [(0..lanes.len() / 2, 1), (lanes.len() / 2..lanes.len(), 2)] {
            let rank = |(index, part): &(usize, String)| {
                let open = lanes[*index].cells().filter(|&cell| readout.is_open(cell)).count();
                let changes = part.as_bytes().windows(2).filter(|pair| pair[0] != pair[1]).count();
                let on_edge = *index == 0 || index + 1 == lanes.len();
                let beside_first = picked.iter().any(|(first, _)| first + 1 == *index);
                let worth = (2 * open + 3 * part.len().min(5) + changes) as isize
                    - 5 * isize::from(on_edge)
                    - 7 * isize::from(beside_first);
                let is_new = picked.iter().all(|(_, first)| first != part);
                (is_new, worth, Reverse((3 * index).abs_diff(third * (lanes.len() - 1))), *index)
            };
            let best = half.map(|index| (index, self.read_lane(readout, lanes[index]))).max_by_key(rank);
            picked.extend(best);
        }
        picked.into_iter().map(|(index, _)| lanes[index]).collect()
    }
}

/// One dot in each of some evenly spread columns, away from the givens and from each other.
fn dots<T: PartialEq>(readout: &Readout, read: impl Fn(Cell) -> T) -> Vec<Cell> {
    let size = readout.size();
    let count = size.columns.min(MOST_DOTS);
    let mut dots: Vec<Cell> = Vec::new();
    for column in (0..count).map(|index| (2 * index + 1) * size.columns / (2 * count)) {
        let rank = |&cell: &Cell| {
            let beside_its_given = size
                .near(cell, crate::puzzle::board::Step::ALL)
                .any(|other| readout.given[other] && read(other) == read(cell));
            let differs = dots.last().is_none_or(|&last| read(last) != read(cell));
            let spread = dots.iter().rev().take(3).map(|dot| dot.row.abs_diff(cell.row)).min().unwrap_or(0).min(2);
            (differs, !beside_its_given, spread, (7 * cell.row as usize + 3 * column) % size.rows, cell.row)
        };
        let best = Lane::column(size, column).cells().filter(|&cell| readout.is_open(cell)).max_by_key(rank);
        dots.extend(best);
    }
    if dots.is_empty() {
        dots.extend(size.cells().find(|&cell| readout.has(cell)));
    }
    dots
}

/// Letters in reading order, which says nothing of the order on the loop.
fn labels(tour: &[Cell], readout: &Readout) -> Vec<(Letter, Cell)> {
    let mut stops: Vec<Cell> = tour.iter().copied().filter(|&stop| readout.is_open(stop)).collect();
    if stops.is_empty() {
        stops = tour.to_vec();
    }
    stops.sort_unstable();
    stops.dedup();
    let count = stops.len().min(MOST_LABELS);
    Letter::alphabet().zip((0..count).map(|index| stops[index * stops.len() / count])).collect()
}
