//! Holds the fields of a puzzle against a board whose gaps follow from its other fields.

use super::{FieldValue, Fields, NO_CLUE};
use crate::base::diagnostic::Result;
use crate::puzzle::board::{CellList, Grid, Numbers, Regions, Size, Squares, Syntax};

const GAP: &str = "_";

impl Fields<'_> {
    /// The givens in `grid`, which has `_` in all cells that `board` lacks or in none. `hint` says what tells the gaps.
    pub fn givens_on(&mut self, board: &Grid<bool>, syntax: Syntax<u32>, hint: &str) -> Result<Numbers> {
        let size = board.size();
        let written = self.grid(size, syntax.or_blank(GAP))?;
        let shows_gaps = written.entries().any(|(_, token)| token.is_none());
        for (cell, token) in written.iter() {
            let message = match (board[cell], token) {
                (true, Some(None)) => format!("{cell} is a `_`, but lies in a grid"),
                (false, Some(Some(_))) => format!("the given at {cell} lies in no grid"),
                (false, None) if shows_gaps => format!("{cell} lies in no grid, but is no `_`"),
                _ => continue,
            };
            return Err(self.required("grid")?.error_at(size.index(cell), message).hint(hint));
        }
        let givens = written.map(|token| token.flatten());
        let plain = Grid::from_fn(size, |cell| match givens[cell] {
            Some(given) => given.to_string(),
            None => if board[cell] { NO_CLUE } else { GAP }.to_owned(),
        });
        self.read.set("grid", FieldValue::Grid(plain));
        Ok(givens)
    }

    pub fn has_regions(&self, regions: &Regions) -> bool {
        matches!(self.given.get("regions"), Some(FieldValue::Regions(given)) if given == regions)
    }

    /// The grids of a board of this size. A square board that has no others is one.
    pub fn square_grids(&self, size: Size) -> Option<Squares> {
        self.grids.clone().or_else(|| Squares::whole(size))
    }

    /// Refuses a clue of any rule that names a cell in a gap.
    pub fn expect_lists_on(&self, board: &Grid<bool>) -> Result<()> {
        for field in &self.given.fields {
            let entries: Vec<&[CellList]> = match &field.value {
                FieldValue::CellLists(lists) => lists.chunks(1).collect(),
                FieldValue::CellListSets(sets) => sets.iter().map(Vec::as_slice).collect(),
                _ => continue,
            };
            for (index, lists) in entries.into_iter().enumerate() {
                let mut cells = lists.iter().flat_map(|list| &list.cells);
                if let Some(cell) = cells.find(|&&cell| board.get(cell) == Some(&false)) {
                    let hint = "rows and columns count from the top left of the whole board, gaps included";
                    return Err(field.error_at(index, format!("{cell} lies in no grid")).hint(hint));
                }
            }
        }
        Ok(())
    }
}
