//! Writes data in the notation of the contest file.

use super::{FieldValue, PuzzleData, rows_of};
use crate::puzzle::board::{Grid, Regions, Setting, Size};

impl PuzzleData {
    /// A line, or a block of lines, for each field.
    pub fn to_toml(&self) -> String {
        // The text of a grid of hexagons or triangles shows where its rows start.
        let is_shown = |name: &str| name.split_once('.').is_some_and(|(grid, _)| name == rows_of(grid));
        let line = |(name, value): (&str, &FieldValue)| match self.staggered(name) {
            Some((geometry, grid)) => format!("{name} = '''\n{}'''\n", grid.write(geometry)),
            None => format!("{name} = {}\n", value.to_toml()),
        };
        self.iter().filter(|(name, _)| !is_shown(name)).map(line).collect()
    }
}

impl FieldValue {
    pub fn to_toml(&self) -> String {
        match self {
            FieldValue::Size(Size { rows, columns }) if rows == columns => rows.to_string(),
            FieldValue::Size(Size { rows, columns }) => format!("{{ rows = {rows}, columns = {columns} }}"),
            FieldValue::Grid(tokens) => block(tokens),
            FieldValue::Regions(regions) => block(&labels(regions)),
            FieldValue::Tokens(tokens) => quoted(tokens.join(" ")),
            FieldValue::Words(words) => list(words.iter().map(quoted)),
            FieldValue::CellLists(lists) => list(lists.iter().map(quoted)),
            FieldValue::CellListSets(sets) => list(sets.iter().map(|set| list(set.iter().map(quoted)))),
            FieldValue::Setting(Setting::Digits(range)) => quoted(format!("{}-{}", range.first, range.last)),
            FieldValue::Setting(Setting::Letters(range)) => quoted(format!("{}-{}", range.first, range.last)),
            FieldValue::Setting(Setting::Count(count)) => count.to_string(),
            FieldValue::Setting(Setting::Flag(flag)) => flag.to_string(),
        }
    }
}

fn quoted(text: impl ToString) -> String {
    toml_edit::Value::from(text.to_string()).to_string()
}

fn list(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(", "))
}

/// Each column is as wide as its widest token.
fn block(tokens: &Grid<String>) -> String {
    let widest = |cells| tokens.at(cells).map(|token| token.chars().count()).max().unwrap_or(0);
    let widths: Vec<usize> = tokens.size().each_column().map(|column| widest(column.cells())).collect();
    let mut text = "'''\n".to_owned();
    for row in tokens.size().each_row() {
        let padded: Vec<_> =
            tokens.at(row.cells()).zip(&widths).map(|(token, &width)| format!("{token:width$}")).collect();
        text += padded.join(" ").trim_end();
        text += "\n";
    }
    text + "'''"
}

/// Letters where there are enough of them, or else numbers.
fn labels(regions: &Regions) -> Grid<String> {
    let letters: Vec<char> = ('A'..='Z').chain('a'..='z').collect();
    let has_enough_letters = regions.iter().count() <= letters.len();
    Grid::from_fn(regions.size(), |cell| match regions.of(cell) {
        None => "#".to_owned(),
        Some(region) if has_enough_letters => letters[region].to_string(),
        Some(region) => (region + 1).to_string(),
    })
}
