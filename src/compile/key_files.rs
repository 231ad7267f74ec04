//! The answer key for programs: JSON, tab-separated text and CSV.

use serde::Serialize;

use super::checked::CheckedContest;
use crate::edition::{self, Words};
use crate::output::csv::{Cell, Csv};
use crate::output::json;
use crate::points::Points;

pub const JSON: &str = "answer-key.json";

#[derive(Serialize)]
struct Row<'a> {
    number: usize,
    #[serde(rename = "type")]
    kind: &'a str,
    title: String,
    points: Points,
    code: &'a str,
}

pub fn write(checked: &CheckedContest, words: &Words) -> [(&'static str, Vec<u8>); 3] {
    let rows: Vec<Row> = checked
        .puzzles()
        .map(|(entry, result)| Row {
            number: entry.number,
            kind: entry.type_name.unwrap_or_default(),
            title: edition::title(words, entry),
            points: entry.earnable().unwrap_or_default(),
            code: result.puzzle.code.as_deref().unwrap_or_default(),
        })
        .collect();
    let text: String = rows.iter().map(|row| format!("{}\t{}\n", row.number, row.code)).collect();
    let mut csv = Csv::new(["number", "type", "title", "points", "code"]);
    for row in &rows {
        csv.row([
            Cell::Number(&row.number),
            Cell::Text(row.kind),
            Cell::Text(&row.title),
            Cell::Number(&row.points),
            Cell::Code(row.code),
        ]);
    }
    [
        (JSON, json::to_text(&rows).into_bytes()),
        ("answer-key.txt", text.into_bytes()),
        ("answer-key.csv", csv.into_bytes()),
    ]
}
