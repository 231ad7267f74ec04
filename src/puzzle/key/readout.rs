//! What a solved puzzle offers to the key methods.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::sync::{Arc, OnceLock};

use indexmap::IndexSet;

use crate::puzzle::board::{
    Cell, Centres, Corners, Course, Grid, Lane, Letter, Links, Mesh, Regions, Size, Step, Turn,
};

type Relation = Box<dyn Fn(Cell, Cell) -> bool + Send + Sync>;

pub struct Readout {
    board: Grid<bool>,
    /// The board, if its lines are not those of the array.
    mesh: Option<Arc<Mesh>>,
    pub(super) given: Grid<bool>,
    /// None where cells hold no values, and are only counted or not.
    contents: Option<Grid<Option<String>>>,
    /// The contents before their numbers are cut to the last digit.
    whole_contents: Option<Grid<Option<String>>>,
    counted: Grid<bool>,
    alike: Relation,
    linked: Option<Relation>,
    large_cells: Option<Regions>,
    black: Grid<bool>,
    /// The connected areas of like cells, once a method has asked for them.
    areas: OnceLock<Regions>,
    pub(super) order: Order,
    /// Picked lines have at most so many cells, unless there are no such lines.
    pub(super) longest_picked: usize,
    /// For a solution that is only a picture. Any key reads this.
    pub(super) typed_code: Option<String>,
    /// The readouts of linked boards. All else is then empty.
    pub(super) boards: Vec<Readout>,
}

/// How much a solution shows.
pub struct Variety {
    /// The cells that only solving tells.
    pub open: usize,
    pub counted: usize,
    /// The pairs of neighbours that are not alike.
    pub changes: usize,
}

pub enum Order {
    /// The code itself, for a type that draws its own arrow.
    Letters(Vec<Letter>),
    /// Points that can carry a label, clockwise round a loop.
    Tour(Vec<Cell>),
}

impl Readout {
    pub fn new(size: Size) -> Self {
        let all = |value| Grid::from_fn(size, |_| value);
        Self {
            board: all(true),
            mesh: None,
            given: all(false),
            contents: None,
            whole_contents: None,
            counted: all(false),
            alike: Box::new(|_, _| true),
            linked: None,
            large_cells: None,
            black: all(false),
            areas: OnceLock::new(),
            order: Order::Letters(Vec::new()),
            longest_picked: usize::MAX,
            typed_code: None,
            boards: Vec::new(),
        }
    }

    pub fn of_boards(size: Size, boards: Vec<Readout>) -> Self {
        Self { boards, ..Self::new(size) }
    }

    pub fn of_typed_code(size: Size, code: &str) -> Self {
        Self { typed_code: Some(code.to_owned()), ..Self::new(size) }
    }

    /// These cells are counted, and they and the others form the blocks.
    pub fn of_set(set: &Grid<bool>) -> Self {
        Self::new(set.size()).counting(set.clone()).blocks_of(set.clone())
    }

    /// The values are the contents; cells with a value are counted, and form blocks as in a set.
    pub fn of_values(values: &Grid<Option<impl Display>>) -> Self {
        Self::of_set(&values.filled()).containing(values)
    }

    /// The regions form the blocks, and a cell's content is the area of its region.
    pub fn of_regions(regions: &Regions) -> Self {
        Self::new(regions.size())
            .containing(&regions.areas())
            .blocks_of(Grid::from_fn(regions.size(), |cell| regions.of(cell)))
    }

    /// The cells inside are counted, and a fence ends a block.
    pub fn of_fences(fences: &Links<Corners>) -> Self {
        let (faces, fences) = (fences.faces(), fences.clone());
        Self::of_set(&fences.inside()).blocks_where(move |a, b| {
            if a.row == b.row || a.column == b.column { !fences.separates(a, b) } else { faces.together(a, b) }
        })
    }

    /// The bends are counted, and a cell's content is the letter of its course.
    pub fn of_lines(lines: &Links<Centres>) -> Self {
        let (courses, lines) = (Grid::from_fn(lines.points(), |cell| lines.course(cell)), lines.clone());
        Self::of_set(&courses.map(|&course| course == Some(Course::Bend)))
            .containing(&courses.map(|course| course.map(Course::letter)))
            .linking(move |a, b| lines.has(a, b))
    }

    /// A loop that does not cross itself reads like lines, and its cells can also carry labels.
    pub fn of_loop(lines: &Links<Centres>) -> Self {
        Self::of_lines(lines).in_order(Order::Tour(lines.clockwise()))
    }

    /// Cells that are black from the start read as blank, and as unlike any other cell.
    /// It comes after what sets the contents, the blocks and the givens.
    pub fn with_black_cells(mut self, black: Grid<bool>) -> Self {
        for cell in black.cells() {
            self.black[cell] = true;
            self.counted[cell] = false;
            self.given[cell] = true;
            for contents in [&mut self.contents, &mut self.whole_contents].into_iter().flatten() {
                contents[cell] = None;
            }
        }
        let alike = self.alike;
        Self { alike: Box::new(move |a, b| !black[a] && !black[b] && alike(a, b)), ..self }
    }

    /// Sets the contents, with each number cut to its last digit.
    pub fn containing(self, values: &Grid<Option<impl Display>>) -> Self {
        let cut = |text: String| {
            if text.bytes().all(|byte| byte.is_ascii_digit()) { text.chars().rev().take(1).collect() } else { text }
        };
        let whole = values.map(|value| value.as_ref().map(ToString::to_string));
        self.spelled(whole.map(|text| text.clone().map(cut)), whole)
    }

    /// Sets the contents to just these texts: the usual ones, and those for a key with whole numbers.
    pub fn spelled(self, cut: Grid<Option<String>>, whole: Grid<Option<String>>) -> Self {
        Self { contents: Some(cut), whole_contents: Some(whole), ..self }
    }

    pub fn counting(self, counted: Grid<bool>) -> Self {
        Self { counted, ..self }
    }

    /// Equal values form a block.
    pub fn blocks_of<T: PartialEq + Send + Sync + 'static>(self, values: Grid<T>) -> Self {
        self.blocks_where(move |a, b| values[a] == values[b])
    }

    pub fn blocks_where(self, alike: impl Fn(Cell, Cell) -> bool + Send + Sync + 'static) -> Self {
        Self { alike: Box::new(alike), ..self }
    }

    /// The steps of the loop, for `segments`.
    pub fn linking(self, linked: impl Fn(Cell, Cell) -> bool + Send + Sync + 'static) -> Self {
        Self { linked: Some(Box::new(linked)), ..self }
    }

    /// The cells that are part of the board, if not all are.
    pub fn on_board(self, board: Grid<bool>) -> Self {
        Self { board, ..self }
    }

    /// A board that is no plain rectangle. On one that wraps, a line is still read from edge to edge.
    pub fn on_mesh(self, mesh: &Arc<Mesh>) -> Self {
        Self { board: mesh.board.clone(), mesh: mesh.geometry.is_staggered().then(|| mesh.clone()), ..self }
    }

    /// The board, if it is of hexagons or triangles.
    pub fn mesh(&self) -> Option<&Arc<Mesh>> {
        self.mesh.as_ref()
    }

    /// The lines of all directions.
    pub(super) fn lanes(&self) -> Vec<Lane> {
        self.mesh.as_ref().map_or_else(|| self.size().lanes().collect(), |mesh| mesh.all_lanes())
    }

    /// The places of a line, its gaps among them.
    pub(super) fn along(&self, lane: Lane) -> std::vec::IntoIter<Cell> {
        const GAP: Cell = Cell::new(-1, -1);
        let places: Vec<Cell> = match &self.mesh {
            Some(mesh) => mesh.course(lane.start, lane.step).into_iter().map(|place| place.unwrap_or(GAP)).collect(),
            None => lane.cells().collect(),
        };
        places.into_iter()
    }

    /// Regions that `contents` names once each time a line enters them.
    pub fn with_large_cells(self, regions: Regions) -> Self {
        Self { large_cells: Some(regions), ..self }
    }

    pub fn picking_lines_up_to(self, longest_picked: usize) -> Self {
        Self { longest_picked, ..self }
    }

    pub fn in_order(self, order: Order) -> Self {
        Self { order, ..self }
    }

    /// The cells whose part in a code the clues show. Picked marks avoid them.
    pub fn given(self, given: Grid<bool>) -> Self {
        Self { given, ..self }
    }

    pub fn size(&self) -> Size {
        self.board.size()
    }

    pub fn has_black_cells(&self) -> bool {
        self.black.cells().next().is_some() || self.boards.iter().any(Readout::has_black_cells)
    }

    pub(super) fn is_black(&self, cell: Cell) -> bool {
        self.black.has(cell)
    }

    /// What the board reads like before anything is filled in.
    pub(super) fn unsolved(&self) -> Readout {
        let size = self.size();
        let only_givens = |contents: &Grid<Option<String>>| {
            Grid::from_fn(size, |cell| contents[cell].clone().filter(|_| self.given[cell]))
        };
        Readout {
            contents: self.contents.as_ref().map(only_givens),
            whole_contents: self.whole_contents.as_ref().map(only_givens),
            counted: Grid::from_fn(size, |cell| self.given[cell] && self.counted[cell]),
            board: self.board.clone(),
            mesh: self.mesh.clone(),
            ..Readout::new(size)
        }
    }

    /// The solution as it lies after a turn, with its contents numbered in the order in which they first come.
    /// Two solutions have a common pattern if one is the other turned, mirrored or renamed.
    pub fn pattern(&self, turn: Turn) -> Vec<usize> {
        let mut cells: Vec<Cell> = self.size().cells().collect();
        cells.sort_by_key(|&cell| turn.cell(cell, self.size()));
        let (mut pattern, mut contents) = (Vec::new(), IndexSet::new());
        let columns = turn.size(self.size()).columns;
        for (index, &cell) in cells.iter().enumerate() {
            pattern.extend([self.has(cell), self.is_counted(cell)].map(usize::from));
            pattern.push(contents.insert_full(self.content(cell)).0);
            let right = cells.get(index + 1).filter(|_| (index + 1) % columns > 0);
            for &next in right.into_iter().chain(cells.get(index + columns)) {
                let is_linked = self.linked.as_ref().is_some_and(|linked| linked(cell, next));
                pattern.extend([(self.alike)(cell, next), is_linked].map(usize::from));
            }
        }
        pattern
    }

    pub fn variety(&self) -> Variety {
        let cells = self.size().cells();
        let pairs = cells.clone().flat_map(|cell| self.size().neighbours(cell).map(move |other| (cell, other)));
        Variety {
            open: cells.clone().filter(|&cell| self.is_open(cell)).count(),
            counted: cells.filter(|&cell| self.is_counted(cell)).count(),
            changes: pairs.filter(|&(a, b)| a < b && !(self.alike)(a, b)).count(),
        }
    }

    /// Whether it tells any two cells apart. That of a mere picture does not.
    pub fn shows_anything(&self) -> bool {
        self.pattern(Turn::NONE) != Readout::new(self.size()).pattern(Turn::NONE)
    }

    pub(super) fn has(&self, cell: Cell) -> bool {
        self.board.has(cell)
    }

    /// Whether only solving tells what the cell holds.
    pub(super) fn is_open(&self, cell: Cell) -> bool {
        self.has(cell) && !self.given[cell]
    }

    pub(super) fn content(&self, cell: Cell) -> Option<&str> {
        self.contents.as_ref()?.get(cell)?.as_deref()
    }

    pub(super) fn whole_content(&self, cell: Cell) -> Option<&str> {
        self.whole_contents.as_ref()?.get(cell)?.as_deref()
    }

    fn areas(&self) -> &Regions {
        let is_open = |cell| self.has(cell) && !self.black[cell];
        self.areas.get_or_init(|| Regions::flood(self.size(), Step::STRAIGHT, is_open, &self.alike))
    }

    /// The number of like cells that are connected with this one along edges.
    pub(super) fn area(&self, cell: Cell) -> usize {
        let areas = self.areas();
        areas.of(cell).and_then(|area| areas.iter().nth(area)).map_or(0, <[Cell]>::len)
    }

    pub(super) fn areas_met(&self, lane: Lane) -> usize {
        BTreeSet::from_iter(lane.cells().filter_map(|cell| self.areas().of(cell))).len()
    }

    pub(super) fn has_values(&self) -> bool {
        self.contents.is_some()
    }

    pub(super) fn is_counted(&self, cell: Cell) -> bool {
        self.has(cell) && self.counted[cell]
    }

    pub(super) fn entered(&self, lane: Lane) -> impl Iterator<Item = Cell> {
        let continues = move |cell: Cell| {
            cell != lane.start && self.large_cells.as_ref().is_some_and(|large| large.together(cell, cell + -lane.step))
        };
        self.along(lane).filter(move |&cell| self.has(cell) && !continues(cell))
    }

    pub(super) fn runs(&self, lane: Lane) -> Vec<usize> {
        stretches(self.along(lane), |cell| self.is_counted(cell), |_, _| true)
    }

    pub(super) fn block_lengths(&self, lane: Lane) -> Vec<usize> {
        stretches(self.along(lane), |cell| self.has(cell), &self.alike)
    }

    pub(super) fn segment_lengths(&self, lane: Lane) -> Vec<usize> {
        let Some(linked) = &self.linked else { return Vec::new() };
        stretches(self.along(lane), |cell| self.has(cell), linked)
            .into_iter()
            .map(|cells| cells - 1)
            .filter(|&steps| steps > 0)
            .collect()
    }

    /// The longest straight piece where there are lines, and else the longest run.
    pub(super) fn longest(&self, lane: Lane) -> Option<usize> {
        let lengths = if self.linked.is_some() { self.segment_lengths(lane) } else { self.runs(lane) };
        lengths.into_iter().max()
    }

    /// `labels` are in alphabetical order; the tour starts at the first.
    pub(super) fn labels_in_order(&self, labels: &[(Letter, Cell)]) -> String {
        let letters = match &self.order {
            Order::Letters(letters) => letters.clone(),
            Order::Tour(tour) => {
                let mut letters: Vec<Letter> =
                    tour.iter().filter_map(|stop| Some(labels.iter().find(|(_, cell)| cell == stop)?.0)).collect();
                let start = letters.iter().enumerate().min_by_key(|(_, letter)| **letter).map_or(0, |(index, _)| index);
                letters.rotate_left(start);
                letters
            }
        };
        letters.iter().map(Letter::to_string).collect()
    }
}

/// The lengths of the stretches of `included` cells in which each is `joined` to the next.
fn stretches(
    line: impl Iterator<Item = Cell>,
    included: impl Fn(Cell) -> bool,
    joined: impl Fn(Cell, Cell) -> bool,
) -> Vec<usize> {
    let cells: Vec<Cell> = line.collect();
    let stretches = cells.chunk_by(|&a, &b| included(a) && included(b) && joined(a, b));
    stretches.filter(|stretch| included(stretch[0])).map(<[Cell]>::len).collect()
}
