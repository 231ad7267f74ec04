//! Overlapping Sudoku: several grids on one board, each a Sudoku, with the cells that they share.

use std::collections::BTreeSet;

use crate::puzzle::types::prelude::*;

register!(Overlapping, "overlapping-sudoku", "overlapping_sudoku.toml");

const CORNERS: &str = "corners";
const CORNERS_HINT: &str = "`corners` has the top left cell of each grid, such as \"r1c1 r7c7\"";
const MOST_GRIDS: usize = 50;
/// Two rows through a whole large board would make a code that nobody wants to type.
const LONGEST_PICKED: usize = 18;
/// The width of a map under the board, in the board's cells.
const MAP_WIDTH: f32 = 1.7;

pub(super) struct Overlapping {
    grids: Squares,
    board: Grid<bool>,
    givens: Numbers,
    regions: Regions,
}

impl Overlapping {
    /// `hint` says what tells the places of the grids.
    pub fn on(grids: Squares, size: Size, fields: &mut Fields, hint: &str) -> Result<Self> {
        let (board, usual) = (grids.cover(size), Range::new(1, grids.side as u32));
        let givens = fields.givens_on(&board, syntax::number(), hint)?;
        if fields.digits(Some(usual))? != usual {
            let fault = fields.error("digits", format!("a grid of {} has the digits {usual}", grids.size()));
            return Err(fault.hint("correct `digits`, or leave it out"));
        }
        let boxes = usual_boxes(&grids, size, fields);
        let regions = match boxes {
            Ok(boxes) if !fields.has("regions") || fields.has_regions(&boxes) => fields.regions_or(boxes)?,
            Err(fault) if !fields.has("regions") => return Err(fault),
            _ => own_regions(&grids, &board, fields)?,
        };
        fields.expect_lists_on(&board)?;
        fields.grids = Some(grids.clone());
        Ok(Self { grids, board, givens, regions })
    }

    fn digits(&self) -> impl Iterator<Item = u32> + Clone {
        1..=self.grids.side as u32
    }

    /// Whether the outlines leave no doubt: the grids are just the squares of their size that consist of whole regions,
    /// and no two share more than a region's worth of cells.
    fn are_grids_evident(&self) -> bool {
        let one = self.grids.size();
        let could_be_grid = |&corner: &Cell| {
            let shift = Cell::new(0, 0).step_to(corner);
            let regions: BTreeSet<_> = one.cells().map(|cell| self.regions.of(cell + shift)).collect();
            regions.len() == self.grids.side && !regions.contains(&None)
        };
        let corners = &self.grids.corners;
        let shared = |a: i32, b: i32| self.grids.side.saturating_sub(a.abs_diff(b) as usize);
        let share_little =
            |a: &Cell, b: &Cell| a == b || shared(a.row, b.row) * shared(a.column, b.column) <= self.grids.side;
        corners.iter().all(|a| corners.iter().all(|b| share_little(a, b)))
            && self.board.cells().filter(could_be_grid).eq(corners.iter().copied())
    }

    /// The outline of the board, with one grid in grey.
    fn map(&self, shift: Step) -> Diagram {
        let mut canvas = Canvas::new(self.size());
        let is_in_grid = |cell: Cell| self.grids.size().contains(cell + -shift);
        canvas.fill_cells(self.board.cells().filter(|&cell| is_in_grid(cell)), ink::SHADE);
        canvas.sides(Layer::Grid, ink::GRID, |a, b| self.regions.of(a) != self.regions.of(b));
        canvas.sides(Layer::Border, ink::OUTLINE, |a, b| is_in_grid(a) != is_in_grid(b));
        canvas.finish()
    }
}

/// The lowest grid ends in the board's last row, and that tells the side of all.
fn read_grids(fields: &mut Fields, size: Size) -> Result<Squares> {
    if !fields.has(CORNERS) {
        return Err(fields.error(CORNERS, format!("`{CORNERS}` is missing")).hint(CORNERS_HINT));
    }
    let corners: Vec<Cell> = fields.cell_set(CORNERS, size)?.cells().collect();
    if !(2..=MOST_GRIDS).contains(&corners.len()) {
        let message = format!("`{CORNERS}` must name from 2 to the limit of {MOST_GRIDS} cells");
        return Err(fields.error(CORNERS, message).hint(CORNERS_HINT));
    }
    let rows = size.rows - corners.iter().map(|corner| corner.row as usize).max().unwrap_or(0);
    let columns = size.columns - corners.iter().map(|corner| corner.column as usize).max().unwrap_or(0);
    if rows != columns {
        let message = format!("the lowest grid would have {rows} rows, but the one furthest right {columns} columns");
        return Err(fields.error(CORNERS, message).hint(CORNERS_HINT));
    }
    Ok(Squares { side: rows, corners })
}

fn usual_boxes(grids: &Squares, size: Size, fields: &Fields) -> Result<Regions> {
    let Some(boxes) = Regions::usual_boxes(grids.size()) else {
        let fault = fields.error("grid", format!("a {} Sudoku has no usual boxes", grids.size()));
        return Err(fault.hint("give `regions`, or check `corners`"));
    };
    // Each cell is labelled with the first cell of its box.
    let mut labels = Grid::from_fn(size, |_| None);
    for shift in grids.shifts() {
        for cell in grids.size().cells() {
            let (place, first) = (cell + shift, boxes.around(cell)[0] + shift);
            if *labels[place].get_or_insert(first) != first {
                let fault = fields.error(CORNERS, format!("the boxes of two grids cut each other at {place}"));
                return Err(fault.hint("let the grids share whole boxes, or give `regions`"));
            }
        }
    }
    Ok(Regions::from_labels(&labels))
}

fn own_regions(grids: &Squares, board: &Grid<bool>, fields: &mut Fields) -> Result<Regions> {
    let regions = fields.regions_with_blocks(board.size())?;
    if let Some((cell, _)) = board.iter().find(|&(cell, &is_in_grid)| is_in_grid != regions.of(cell).is_some()) {
        let fault = fields.error("regions", format!("the grids and the regions disagree at {cell}"));
        return Err(fault.hint("give each cell of a grid a label, and each other cell `_`"));
    }
    if let Some(odd) = regions.iter().find(|region| region.len() != grids.side) {
        let fault = fields.error("regions", format!("the region of {} has {} cells", odd[0], odd.len()));
        return Err(fault.hint(format!("each needs {}, one for each digit", grids.side)));
    }
    Ok(regions)
}

impl Rules for Overlapping {
    type Unknown = Filling<u32>;

    fn unknown(&self, model: &mut Model) -> Self::Unknown {
        Grid::from_fn(self.size(), |cell| match self.board[cell] {
            true => model.choice(cell, self.digits().map(Some)),
            false => Choice::of([(None, Lit::TRUE)]),
        })
    }

    fn rules(&self, model: &mut Model, cells: &Self::Unknown) {
        model.givens(cells, &self.givens);
        let one = self.grids.size();
        let lanes = [
            ("each row of a grid has each value once", Vec::from_iter(one.each_row())),
            ("each column of a grid has each value once", Vec::from_iter(one.each_column())),
        ];
        for (words, lanes) in lanes {
            for line in lanes.into_iter().flat_map(|lane| self.grids.in_each(lane)) {
                model.rule(words).at_all(line.iter().copied()).each_once(cells, line.iter().copied(), self.digits());
            }
        }
        model.once_in_each_region(cells, &self.regions, self.digits());
    }
}

impl Puzzle for Overlapping {
    type Solution = Numbers;

    fn read(fields: &mut Fields) -> Result<Self> {
        let size = fields.size()?;
        Self::on(read_grids(fields, size)?, size, fields, CORNERS_HINT)
    }

    fn size(&self) -> Size {
        self.board.size()
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.grid_of(&self.board, ink::GRID);
        canvas.regions(&self.regions);
        canvas.clues(&self.givens);
        canvas.beyond_edge = self.board.iter().filter(|(_, is_in_grid)| !**is_in_grid).map(|(cell, _)| cell).collect();
    }

    fn readout(&self, digits: &Numbers) -> Readout {
        Readout::of_values(digits)
            .given(self.givens.filled())
            .on_board(self.board.clone())
            .picking_lines_up_to(LONGEST_PICKED)
    }

    fn legend(&self) -> Legend {
        if self.are_grids_evident() {
            return Legend::default();
        }
        Legend::of(MAP_WIDTH / self.size().columns as f32, self.grids.shifts().map(|shift| self.map(shift)))
    }
}
