//! Square grids of one size that lie on one board, and may share cells.

use super::{Cell, Grid, Lane, Size, Step};

#[derive(Clone, Debug, PartialEq)]
pub struct Squares {
    pub side: usize,
    /// The top left cell of each, in reading order.
    pub corners: Vec<Cell>,
}

impl Squares {
    /// The one grid that a square board is.
    pub fn whole(size: Size) -> Option<Self> {
        (size.rows == size.columns).then(|| Self { side: size.rows, corners: vec![Cell::new(0, 0)] })
    }

    /// The size of one grid.
    pub fn size(&self) -> Size {
        Size::new(self.side, self.side)
    }

    /// For each grid, the step that takes a cell of a grid in the board's corner to that grid.
    pub fn shifts(&self) -> impl Iterator<Item = Step> {
        self.corners.iter().map(|&corner| Cell::new(0, 0).step_to(corner))
    }

    /// The cells that a lane of one grid has in each of the grids.
    pub fn in_each(&self, lane: Lane) -> impl Iterator<Item = Vec<Cell>> {
        self.shifts().map(move |shift| lane.cells().map(|cell| cell + shift).collect())
    }

    /// True in each cell that belongs to a grid.
    pub fn cover(&self, board: Size) -> Grid<bool> {
        Grid::from_fn(board, |cell| self.shifts().any(|shift| self.size().contains(cell + -shift)))
    }
}
