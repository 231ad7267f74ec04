//! The answer key for programs, as JSON, tab-separated text and CSV; on paper, the scorers' table.

use serde::Serialize;

use super::checked::CheckedContest;
use crate::contest::edition::{self, Words};
use crate::contest::file::RoundKind;
use crate::contest::output::csv::{Cell, Csv};
use crate::contest::output::json;
use crate::contest::points::Points;

pub const JSON: &str = "answer-key.json";
pub const MARKING: &str = "marking.csv";

#[derive(Serialize)]
struct Row<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    round: Option<&'a str>,
    number: usize,
    #[serde(rename = "type")]
    kind: &'a str,
    title: String,
    points: Points,
    code: Option<&'a str>,
}

pub fn write(checked: &CheckedContest, words: &Words) -> [(&'static str, Vec<u8>); 3] {
    let rows: Vec<Row> = checked
        .puzzles()
        .map(|(entry, result)| Row {
            round: checked.contest.round_id(),
            number: entry.number,
            kind: entry.type_name.unwrap_or_default(),
            title: edition::title(words, entry),
            points: entry.earnable().unwrap_or_default(),
            code: result.puzzle.code.as_deref(),
        })
        .collect();
    let text: String = rows.iter().filter_map(|row| Some(format!("{}\t{}\n", row.number, row.code?))).collect();
    let mut csv = Csv::new(["number", "type", "title", "points", "code"]);
    for row in &rows {
        csv.row([
            Cell::Number(&row.number),
            Cell::Text(row.kind),
            Cell::Text(&row.title),
            Cell::Number(&row.points),
            Cell::Code(row.code.unwrap_or_default()),
        ]);
    }
    [
        (JSON, json::to_text(&rows).into_bytes()),
        ("answer-key.txt", text.into_bytes()),
        ("answer-key.csv", csv.into_bytes()),
    ]
}

/// All the columns that `score` reads, and a row for each player or team on the roster.
pub fn marking_table(round: &CheckedContest) -> Vec<u8> {
    let contest = &round.contest;
    let (mut columns, rows): (Vec<&str>, Vec<Vec<String>>) = match (contest.kind(), &round.roster) {
        (RoundKind::Individual, None) => ([vec!["player"], contest.standings.columns()].concat(), Vec::new()),
        (RoundKind::Individual, Some(roster)) => {
            let rows = roster.members.iter().map(|member| vec![member.number.clone(), member.name.clone()]);
            (vec!["number", "player"], rows.collect())
        }
        (RoundKind::Team, roster) => {
            let teams = roster.iter().flat_map(|roster| roster.teams(contest));
            (vec!["team"], teams.map(|(team, _)| vec![team]).collect())
        }
        (RoundKind::Playoff(_), _) => (vec!["player"], Vec::new()),
    };
    let numbers: Vec<String> = contest.entries.iter().map(|entry| entry.number.to_string()).collect();
    if contest.kind().playoff().is_none() {
        columns.extend(numbers.iter().map(String::as_str).chain(["minutes_left"]));
    }
    columns.push("finished");
    let heading = |&name| contest.scoring.columns.get(name).and_then(Option::as_deref).unwrap_or(name);
    let mut table = Csv::new(columns.iter().map(heading));
    for mut row in rows {
        row.resize(columns.len(), String::new());
        table.row(row.iter().map(|text| Cell::Text(text)));
    }
    let bytes = table.into_bytes();
    // Without a byte-order mark, Excel shows the accents of a name as other letters.
    if bytes.is_ascii() { bytes } else { ["\u{feff}".as_bytes(), &bytes].concat() }
}
