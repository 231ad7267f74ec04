//! The board that a new puzzle starts with.

use crate::puzzle::data::{FieldKind, FieldValue, NO_CLUE, PuzzleData};
use crate::puzzle::types::Kind;
use crate::puzzle::types::prelude::*;

impl Kind {
    /// The fields that a new puzzle of about this size needs to be drawn.
    pub fn blank_board(&self, size: Size) -> PuzzleData {
        let mut data = PuzzleData::default();
        match self.geometry() {
            _ if let Some(sums) = self.field_of_sums() => {
                data.set_staggered("grid", Geometry::Hexagons, Staggered::triangle(size.rows.max(2), 1));
                data.set_staggered(sums, Geometry::Triangles, Staggered::triangle(size.rows.max(2) - 1, 2));
            }
            Some(geometry) if geometry.is_staggered() => {
                // Two triangles are as wide as one square.
                let columns = if geometry == Geometry::Triangles { 2 * size.columns.max(1) - 1 } else { size.columns };
                data.set_staggered("grid", geometry, Staggered::blank(geometry, Size::new(size.rows, columns)));
            }
            Some(_) if self.base().is_some_and(|base| base.name == "sudoku") => {
                data.set("grid", FieldValue::Grid(Grid::from_fn(size, |_| NO_CLUE.to_owned())));
                data.set("regions", FieldValue::Grid(Grid::from_fn(size, |cell| (cell.row + 1).to_string())));
            }
            _ => data.set("size", FieldValue::Size(size)),
        }
        // No range of values follows from the shape of these boards.
        if self.geometry().is_some() && self.base().is_some_and(|base| base.name != "sudoku") {
            for field in self.fields() {
                match field.kind {
                    FieldKind::Digits => data.set(&field.name, FieldValue::Setting(Setting::Digits(Range::new(1, 3)))),
                    FieldKind::Letters => {
                        let letters = Vec::from_iter(Letter::alphabet().take(3));
                        data.set(
                            &field.name,
                            FieldValue::Setting(Setting::Letters(Range::new(letters[0], letters[2]))),
                        );
                    }
                    _ => {}
                }
            }
        }
        data
    }
}
