//! Adds a row to the rulings, for a front end that asks the organiser in place of stopping.

use std::sync::Arc;

use super::table::{Row, Table};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::input::Source;
use crate::contest::output::csv::{Cell, Csv};

/// The rulings with one more row, which has these texts under these headings.
pub fn with_ruling(rulings: Option<&Arc<Source>>, cells: &[(&str, String)]) -> Result<Vec<u8>> {
    let mut headings: Vec<String> = ["player", "puzzle", "points", "reason"].map(str::to_owned).into();
    let mut rows = Vec::new();
    if let Some(source) = rulings {
        let is_header = |row: &Row| row.cells().count() > 1 && row.cells().any(|cell| cell.text() == "player");
        let table = Table::find(source, is_header)?.ok_or_else(|| {
            Diagnostic::error(format!("{} has no column `player` to add a ruling to", source.path().display()))
                .hint("head the columns `player,puzzle,points,reason`, or add the ruling by hand")
        })?;
        let texts = |row: &Row| row.cells().map(|cell| cell.text().to_owned()).collect::<Vec<_>>();
        headings = texts(&table.header);
        rows.extend(table.rows().map(|row| texts(&row)));
    }
    let mut added = vec![String::new(); headings.len()];
    for (heading, text) in cells {
        match headings.iter().position(|known| known.eq_ignore_ascii_case(heading)) {
            Some(column) => added[column].clone_from(text),
            None => {
                headings.push((*heading).to_owned());
                added.push(text.clone());
            }
        }
    }
    let mut csv = Csv::new(headings.iter().map(String::as_str));
    for mut row in rows.into_iter().chain([added]) {
        row.resize(row.len().max(headings.len()), String::new());
        csv.row(row.iter().map(|text| Cell::Text(text)));
    }
    Ok(csv.into_bytes())
}
