//! The filled cells of one sheet, and their text as CSV.

use std::collections::BTreeMap;

use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::limits::{LARGE_FILE_BYTES, SHEET_CELLS};

pub struct Sheet {
    pub name: String,
    /// The texts by row and column, both counted from 0.
    cells: BTreeMap<(u32, u32), String>,
    rows: u32,
    columns: u32,
    bytes: u64,
}

impl Sheet {
    pub fn new(name: String) -> Self {
        Self { name, cells: BTreeMap::new(), rows: 0, columns: 0, bytes: 0 }
    }

    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    pub fn put(&mut self, (row, column): (u32, u32), text: String) -> Result<()> {
        if text.is_empty() {
            return Ok(());
        }
        self.rows = self.rows.max(row.saturating_add(1));
        self.columns = self.columns.max(column.saturating_add(1));
        if u64::from(self.rows) * u64::from(self.columns) > SHEET_CELLS {
            let (name, column, row) = (&self.name, column_name(self.columns - 1), self.rows);
            return Err(too_many_cells(&format!(
                "the sheet `{name:.60}`, which reaches to column {column} and row {row}"
            )));
        }
        // A workbook holds a text once, however many cells show it.
        self.bytes += text.len() as u64;
        if self.bytes > LARGE_FILE_BYTES {
            return Err(super::unpacks_too_far());
        }
        self.cells.insert((row, column), text);
        Ok(())
    }

    /// All rows that hold anything are equally wide.
    pub fn text(&self) -> String {
        let mut csv = String::new();
        let mut cells = self.cells.iter().peekable();
        for row in 0..self.rows {
            if cells.peek().is_some_and(|((next_row, _), _)| *next_row == row) {
                for column in 0..self.columns {
                    if column > 0 {
                        csv.push(',');
                    }
                    match cells.next_if(|(place, _)| **place == (row, column)) {
                        Some((_, text)) if text.contains([',', '"']) => {
                            csv += format!("\"{}\"", text.replace('"', "\"\"")).as_str();
                        }
                        Some((_, text)) => csv += text.as_str(),
                        None => {}
                    }
                }
            }
            csv.push('\n');
        }
        csv
    }
}

pub fn too_many_cells(sheet: &str) -> Diagnostic {
    Diagnostic::error(format!("passes the limit of {SHEET_CELLS} cells in {sheet}"))
        .hint("delete the cells that lie far from the table")
}

/// `A` for 0, and `AA` for 26.
fn column_name(column: u32) -> String {
    let last = char::from(b'A' + (column % 26) as u8);
    if column < 26 { last.to_string() } else { format!("{}{last}", column_name(column / 26 - 1)) }
}
