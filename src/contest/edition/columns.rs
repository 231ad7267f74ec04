//! Tables of texts for a template, put together column by column.

use serde::Serialize;

#[derive(Serialize)]
pub struct Table {
    pub columns: Vec<Column>,
    rows: Vec<Vec<String>>,
}

#[derive(Clone, Serialize)]
pub struct Column {
    pub heading: String,
    /// A second line, such as the puzzle's points.
    pub detail: String,
    pub is_text: bool,
    pub is_total: bool,
    #[serde(skip)]
    pub cells: Vec<String>,
}

impl Table {
    pub fn leading(&self, rows: usize) -> Self {
        Self { columns: self.columns.clone(), rows: self.rows.iter().take(rows).cloned().collect() }
    }
}

impl Column {
    pub fn of<T>(heading: &str, rows: &[T], cell: impl FnMut(&T) -> String) -> Self {
        let cells = rows.iter().map(cell).collect();
        Self { heading: heading.to_owned(), detail: String::new(), is_text: false, is_total: false, cells }
    }

    pub fn text(self) -> Self {
        Self { is_text: true, ..self }
    }

    pub fn total(self) -> Self {
        Self { is_total: true, ..self }
    }

    pub fn if_used(self) -> Option<Self> {
        self.cells.iter().any(|cell| !cell.is_empty()).then_some(self)
    }
}

/// As many tables as the `middle` columns need. Each starts with `first`, and the last ends with `last`.
pub fn tables(first: &[Column], middle: &[Column], across: usize, last: &[Column]) -> Vec<Table> {
    let count = middle.len().div_ceil(across).max(1);
    let table = |index: usize| {
        let part = middle.chunks(across).nth(index).unwrap_or_default();
        let columns = [first, part, if index + 1 == count { last } else { &[] }].concat();
        let row = |row: usize| columns.iter().map(|column| column.cells[row].clone()).collect();
        Table { rows: (0..first[0].cells.len()).map(row).collect(), columns }
    };
    (0..count).map(table).collect()
}

/// The first rows, within a number of cells.
pub fn leading<T>(rows: &[T], columns: usize, cells: usize) -> &[T] {
    &rows[..rows.len().min((cells / columns).max(10))]
}
