//! The parts that most puzzles are drawn from: grid lines, borders, clues and the solver's ink.

use std::collections::BTreeSet;
use std::fmt::Display;

use super::{Canvas, Colour, Glyph, Label, Layer, Site, Stroke, Weight, heading, ink, point};
use crate::puzzle::board::{
    Cell, Corners, Grid, Lane, Lattice, Link, Links, Numbers, Outside, Regions, Shading, Slot, Step,
};

/// From the frame to the middle of the nearest outside clue.
const OUTSIDE_GAP: f32 = 0.48;
/// What a sign between two outside clues adds to their distance.
const SIGN_ROOM: f32 = 0.2;
const SIGN: Stroke = Stroke { weight: Weight::Points(1.1), ..ink::OUTLINE };
/// More characters than this do not fit the width of a column at their full size.
const COLUMN_CLUE_LENGTH: usize = 2;

/// Lists of numbers are set smaller, so that neighbours of two digits stay apart.
const LIST_SCALE: f32 = 0.84;

impl Canvas {
    /// The frame, and inner lines such as `ink::GRID` or `ink::DASHED`.
    pub fn grid(&mut self, inner: Stroke) {
        self.grid_of(&Grid::from_fn(self.size, |_| true), inner);
    }

    /// The frame and inner lines of a board that has only some of its cells.
    pub fn grid_of(&mut self, board: &Grid<bool>, inner: Stroke) {
        self.sides(Layer::Grid, inner, |a, b| board.has(a) && board.has(b));
        self.sides(Layer::Border, ink::FRAME, |a, b| board.has(a) != board.has(b));
        self.hatch_holes(board);
    }

    /// A gap that the board encloses has the frame all round, and would pass for a cell if it stayed white.
    fn hatch_holes(&mut self, board: &Grid<bool>) {
        let gaps = Regions::flood(self.size, Step::STRAIGHT, |cell| !board[cell], |_, _| true);
        let holes = gaps.iter().filter(|gap| !gap.iter().any(|&cell| board.size().on_edge(cell)));
        self.symbols(Layer::Grid, holes.flatten().copied(), Glyph::Hatching, ink::GRID);
    }

    /// Lines through the cells' centres, in place of grid lines.
    pub fn lattice(&mut self, stroke: Stroke) {
        let line = |lane: Lane| [lane.start, lane.cells().last().unwrap_or(lane.start)];
        self.trace(Layer::Grid, self.size.lanes().map(line), stroke);
    }

    /// A dot on each corner, in place of grid lines.
    pub fn corner_dots(&mut self) {
        self.symbols(Layer::Border, self.size.grown(1).cells().map(Site::corner), Glyph::Circle(0.055), Colour::BLACK);
    }

    /// The borders of given regions.
    pub fn regions(&mut self, regions: &Regions) {
        self.borders(Layer::Border, ink::FRAME, regions);
    }

    /// The borders of regions that the solver has found.
    pub fn cuts(&mut self, regions: &Regions) {
        self.borders(Layer::Solution, ink::BORDER, regions);
    }

    /// The borders that the solver has found, on a board that has only some of its cells.
    pub fn cuts_within(&mut self, board: &Grid<bool>, regions: &Regions) {
        self.sides(Layer::Solution, ink::BORDER, |a, b| board.has(a) && board.has(b) && !regions.together(a, b));
    }

    fn borders(&mut self, layer: Layer, stroke: Stroke, regions: &Regions) {
        let size = self.size;
        self.sides(layer, stroke, |a, b| size.contains(a) && size.contains(b) && regions.of(a) != regions.of(b));
    }

    /// Strokes the side between each two touching cells that `wanted` picks; one may be outside the board.
    pub fn sides(&mut self, layer: Layer, stroke: Stroke, wanted: impl Fn(Cell, Cell) -> bool) {
        let near_board = |&(a, b): &(Cell, Cell)| self.size.contains(a) || self.size.contains(b);
        let pairs = self.size.grown(1).cells().flat_map(|cell| [(cell + Step::N, cell), (cell + Step::W, cell)]);
        let links = pairs.filter(near_board).filter(|&(a, b)| wanted(a, b)).map(|(a, b)| Corners::between(a, b));
        self.trace(layer, straight_runs(links.collect(), Site::corner), stroke);
    }

    pub fn clue(&mut self, cell: Cell, clue: impl Display) {
        self.taken.insert(cell);
        self.text(cell, Label::clue(clue));
    }

    /// Up to five short numbers that share a cell, in no order.
    pub fn clustered_clue(&mut self, cell: Cell, numbers: &[impl Display]) {
        self.taken.insert(cell);
        let (scale, spots) = arrangement(numbers.len());
        for (number, &(x, y)) in numbers.iter().zip(spots) {
            let label = Label::clue(number).scaled(scale);
            self.text(cell + point(x, y), if numbers.len() > 1 { Label { max_width: 0.3, ..label } } else { label });
        }
    }

    pub fn clues(&mut self, clues: &Grid<Option<impl Display>>) {
        for (cell, clue) in clues.entries() {
            self.clue(cell, clue);
        }
    }

    pub fn outside(&mut self, clues: &Outside<impl Display>) {
        let is_wide = |slot: &Slot, text: &str| !slot.side.faces_rows() && text.chars().count() > COLUMN_CLUE_LENGTH;
        for (slot, clue) in clues {
            let (cell, outward) = (slot.cell(), -slot.side.inward());
            if !clues.iter().any(|(other, text)| other.side == slot.side && is_wide(other, &text.to_string())) {
                self.outside_run(cell, outward, 1.0, [clue]);
                continue;
            }
            // Side by side, such numbers would run together or need sizes of their own. So all on that side are
            // turned, to be read upwards.
            let label = Label { max_width: f32::MAX, ..Label::clue(clue) };
            self.text(cell + heading(outward) * (label.estimated_width() / 2.0 - 0.28), label.turned(-90.0));
        }
    }

    /// Outside clues of several numbers, each in reading order.
    pub fn outside_lists(&mut self, clues: &Outside<Vec<impl Display>>) {
        for (slot, numbers) in clues {
            let outward = -slot.side.inward();
            if outward == slot.lane.step {
                self.outside_run(slot.cell(), outward, LIST_SCALE, numbers);
            } else {
                self.outside_run(slot.cell(), outward, LIST_SCALE, numbers.iter().rev());
            }
        }
    }

    fn outside_run(&mut self, nearest: Cell, outward: Step, scale: f32, clues: impl IntoIterator<Item = impl Display>) {
        let mut distance = OUTSIDE_GAP - 0.5 + if outward.down == 0 { 0.07 } else { 0.0 };
        let pitch = if outward.down == 0 { 0.86 } else { 0.68 };
        for clue in clues {
            let mut label = Label { max_width: 0.84, ..Label::clue(clue) }.scaled(scale);
            // A sign compares its two neighbours, so above a column it is turned.
            let onward = Step::new(outward.down.abs(), outward.right.abs());
            let tip = [("<", -onward), (">", onward)].into_iter().find(|(sign, _)| *sign == label.text);
            if tip.is_some() || label.text == "=" {
                let site = nearest + heading(outward) * (distance - 0.5 * pitch + 0.5 * SIGN_ROOM);
                match tip {
                    Some((_, tip)) => self.symbol(site, Glyph::Sign(tip), SIGN),
                    None => self.text(site, label.scaled(0.8)),
                }
                distance += SIGN_ROOM;
                continue;
            }
            // Beside a row there is room for a long number at its full size.
            if outward.down == 0 && label.text.len() > 2 {
                label.max_width = f32::MAX;
            }
            let extra = if outward.down == 0 { (label.estimated_width() - 0.7).max(0.0) } else { 0.0 };
            self.text(nearest + heading(outward) * (distance + extra / 2.0), label);
            distance += extra + pitch;
        }
    }

    pub fn fill_cells(&mut self, cells: impl IntoIterator<Item = Cell>, colour: Colour) {
        self.symbols(Layer::Fill, cells, Glyph::Cell, colour);
    }

    /// The cells that the solver has shaded.
    pub fn shade(&mut self, shading: &Shading) {
        self.fill_cells(shading.cells(), ink::SHADE);
    }

    /// What the solver has written, except where a clue says it already.
    pub fn entries(&mut self, values: &Grid<Option<impl Display>>) {
        for (cell, value) in values.entries() {
            if !self.taken.contains(&cell) {
                self.text(cell, Label::entry(value));
            }
        }
    }

    /// The solver's numbers, and shade in all other cells.
    pub fn entries_or_shade(&mut self, numbers: &Numbers) {
        self.shade(&Grid::from_fn(self.size, |cell| numbers[cell].is_none() && !self.taken.contains(&cell)));
        self.entries(numbers);
    }

    /// Keeps the solver's ink out of the cells that are not part of the board.
    pub fn leave_out(&mut self, holes: impl IntoIterator<Item = Cell>) {
        self.taken.extend(holes);
    }

    /// The lines that the solver has drawn.
    pub fn lines<L: Lattice>(&mut self, lines: &Links<L>, stroke: Stroke) {
        let site = |point: Cell| match L::EXTRA {
            0 => point.into(),
            1 => Site::corner(point),
            _ => (point + Step::NW).into(),
        };
        self.trace(Layer::Solution, straight_runs(lines.iter().collect(), site), stroke);
    }

    /// Keeps the solution's lines, which are drawn first, away from the clues in these cells.
    pub fn clear_around(&mut self, cells: impl IntoIterator<Item = Cell>) {
        self.symbols(Layer::Solution, cells, Glyph::Circle(0.32), Colour::WHITE);
    }
}

/// Joins links that continue each other into single lines.
fn straight_runs(mut links: BTreeSet<Link>, position: impl Fn(Cell) -> Site) -> Vec<[Site; 2]> {
    let mut runs = Vec::new();
    while let Some(Link(start, mut end)) = links.pop_first() {
        let step = start.step_to(end);
        while links.remove(&Link(end, end + step)) {
            end = end + step;
        }
        runs.push([position(start), position(end)]);
    }
    runs
}

/// The size of a clue's numbers and their places, so that no two read as one number.
pub fn arrangement(count: usize) -> (f32, &'static [(f32, f32)]) {
    match count {
        1 => (1.0, &[(0.0, 0.0)]),
        2 => (0.78, &[(-0.18, -0.17), (0.18, 0.17)]),
        3 => (0.68, &[(-0.23, -0.19), (0.23, -0.19), (0.0, 0.21)]),
        4 => (0.62, &[(0.0, -0.25), (-0.27, 0.0), (0.27, 0.0), (0.0, 0.25)]),
        _ => (0.56, &[(-0.28, -0.26), (0.28, -0.26), (0.0, 0.0), (-0.28, 0.26), (0.28, 0.26)]),
    }
}
