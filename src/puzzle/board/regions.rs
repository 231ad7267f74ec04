//! A board cut into connected groups of cells.

use super::{Cell, Grid, GridText, Notation, Size, Step};
use crate::base::diagnostic::Result;
use crate::base::input::Text;

/// Regions are numbered by their first cells, so equal divisions compare equal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Regions {
    numbers: Grid<Option<usize>>,
    members: Vec<Vec<Cell>>,
}

impl Regions {
    /// The groups of `included` cells, linked by `steps` wherever `joined` holds.
    pub fn flood(
        size: Size,
        steps: &[Step],
        included: impl Fn(Cell) -> bool,
        joined: impl Fn(Cell, Cell) -> bool,
    ) -> Self {
        Self::flood_by(size, |cell| size.near(cell, steps), included, joined)
    }

    /// The groups of `included` cells, each linked with its `neighbours` wherever `joined` holds.
    pub fn flood_by<I: Iterator<Item = Cell>>(
        size: Size,
        neighbours: impl Fn(Cell) -> I,
        included: impl Fn(Cell) -> bool,
        joined: impl Fn(Cell, Cell) -> bool,
    ) -> Self {
        let mut numbers = Grid::from_fn(size, |_| None);
        let mut members = Vec::new();
        for start in size.cells().filter(|&cell| included(cell)) {
            if numbers[start].is_some() {
                continue;
            }
            numbers[start] = Some(members.len());
            let mut cells = vec![start];
            let mut next = 0;
            while let Some(&cell) = cells.get(next) {
                for other in neighbours(cell) {
                    if numbers[other].is_none() && included(other) && joined(cell, other) {
                        numbers[other] = Some(members.len());
                        cells.push(other);
                    }
                }
                next += 1;
            }
            cells.sort_unstable();
            members.push(cells);
        }
        Self { numbers, members }
    }

    /// The edge-connected groups of cells with one label.
    pub fn from_labels<T: PartialEq>(labels: &Grid<Option<T>>) -> Self {
        Self::flood(labels.size(), Step::STRAIGHT, |cell| labels[cell].is_some(), |a, b| labels[a] == labels[b])
    }

    /// The boxes of a Sudoku of this size, if it has usual ones.
    pub fn usual_boxes(size: Size) -> Option<Self> {
        const BOXES: [(i32, i32); 6] = [(2, 2), (2, 3), (2, 4), (3, 3), (3, 4), (4, 4)];
        let fits = |(rows, columns): &(i32, i32)| [size.rows, size.columns] == [(rows * columns) as usize; 2];
        let (rows, columns) = BOXES.into_iter().find(fits)?;
        Some(Self::from_labels(&Grid::from_fn(size, |cell| Some((cell.row / rows, cell.column / columns)))))
    }

    /// A cell with `.`, `#` or `_` is in no region.
    pub fn from_text(grid: &GridText) -> Result<Self> {
        let labels = Grid::try_from_fn(grid.tokens.size(), |cell| match grid.tokens[cell] {
            "." | "#" | "_" => Ok(None),
            // Rows pasted from a CSV file would otherwise pass for twice as many cells.
            token if token.contains([',', ';']) => {
                Err(grid.unknown_token(cell, "a label, with spaces and no commas between cells"))
            }
            token => Ok(Some(token)),
        })?;
        Ok(Self::from_labels(&labels))
    }

    pub fn size(&self) -> Size {
        self.numbers.size()
    }

    /// The number of a cell's region; none outside the board too.
    pub fn of(&self, cell: Cell) -> Option<usize> {
        *self.numbers.get(cell)?
    }

    pub fn together(&self, a: Cell, b: Cell) -> bool {
        self.of(a).is_some() && self.of(a) == self.of(b)
    }

    /// The cells of each region, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = &[Cell]> + Clone {
        self.members.iter().map(Vec::as_slice)
    }

    /// The cells of the region that holds `cell`.
    pub fn around(&self, cell: Cell) -> &[Cell] {
        self.of(cell).map_or(&[], |number| &self.members[number])
    }

    /// The number of each cell's region, from 1, and `#` for a cell in none.
    pub fn labels(&self) -> Grid<String> {
        self.numbers.map(|number| number.map_or_else(|| "#".to_owned(), |number| (number + 1).to_string()))
    }

    /// True where a cell is in no region.
    pub fn black_cells(&self) -> Grid<bool> {
        self.numbers.map(Option::is_none)
    }

    /// The number of cells in each cell's region.
    pub fn areas(&self) -> Grid<Option<u32>> {
        self.numbers.map(|number| number.map(|number| self.members[number].len() as u32))
    }

    /// The pairs of cells that touch across a border between two regions.
    pub fn across_borders(&self) -> impl Iterator<Item = (Cell, Cell)> {
        let pairs = self.size().pairs(Step::STRAIGHT);
        pairs.filter(|&(a, b)| self.of(a).zip(self.of(b)).is_some_and(|(a, b)| a != b))
    }
}

impl Notation for Regions {
    fn read(text: &Text, size: Size) -> Result<Self> {
        Self::from_text(&GridText::read_sized(text, size)?)
    }

    fn write(&self) -> String {
        // Letters come round again, but never for two regions that touch.
        let mut labels: Vec<usize> = Vec::new();
        for (number, cells) in self.iter().enumerate() {
            let touching = cells.iter().flat_map(|&cell| self.size().neighbours(cell));
            let taken: Vec<usize> = touching.filter_map(|cell| labels.get(self.of(cell)?).copied()).collect();
            labels.extend((0..26).map(|turn| (number + turn) % 26).chain(26..).find(|label| !taken.contains(label)));
        }
        let name =
            |label: usize| if label < 26 { char::from(b'a' + label as u8).to_string() } else { label.to_string() };
        GridText::write(
            &self.numbers.map(|number| number.map_or_else(|| "#".to_owned(), |number| name(labels[number]))),
        )
    }
}
