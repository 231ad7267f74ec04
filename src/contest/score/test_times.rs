//! Reads the test solvers' times: a row for each tester and puzzle.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::columns::{self, PUZZLE, TESTER, TIME, normalized};
use super::findings::Findings;
use super::rounds::Excerpt;
use super::scheme::Scheme;
use super::table::{Cell, Table};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::input::{Source, Span};

const SKIPPED: [&str; 7] = ["", "skip", "skipped", "dnf", "na", "x", "übersprungen"];
const LONGEST_SECONDS: f64 = 1_000_000.0;

#[derive(Default)]
pub struct TestTimes {
    pub testers: Vec<String>,
    pub times: Vec<TestTime>,
}

pub struct TestTime {
    /// Places among the testers, and in the scheme.
    pub tester: usize,
    pub puzzle: usize,
    pub seconds: f64,
    pub span: Span,
}

pub fn find_table<'a>(scheme: &Scheme, source: &'a Arc<Source>) -> Result<Table<'a>> {
    Table::find(source, |row| [TESTER, PUZZLE, TIME].iter().all(|column| column.is_in(scheme, row)))?.ok_or_else(|| {
        Diagnostic::error("the times have no header that gridpress can read")
            .at(&source.line_span(1))
            .hint("head the columns `tester,puzzle,time`")
    })
}

impl TestTimes {
    /// Adds the times of another file, in which a tester of the same name is the same.
    pub fn append(&mut self, other: TestTimes) {
        let mut places: BTreeMap<String, usize> = self.testers.iter().map(|name| normalized(name)).zip(0..).collect();
        for time in other.times {
            let name = &other.testers[time.tester];
            let tester = *places.entry(normalized(name)).or_insert_with(|| {
                self.testers.push(name.clone());
                self.testers.len() - 1
            });
            self.times.push(TestTime { tester, ..time });
        }
    }

    pub fn read(scheme: &Scheme, given: &Excerpt, findings: &mut Findings) -> Self {
        let mut all = Self::default();
        let Some(table) = findings.check(find_table(scheme, given.source)) else { return all };
        let table = table.restricted(given.rows.as_deref());
        let [tester, puzzle, time] =
            [TESTER, PUZZLE, TIME].map(|column| findings.check(column.find(scheme, &table.header)).flatten());
        let (mut places, mut are_hours_and_minutes) = (BTreeMap::new(), true);
        table.read(findings, |row, findings| {
            let Some(Some(seconds)) = findings.check(seconds(row.cell(time))) else { return };
            let Some(puzzle) = findings.check(columns::puzzle(scheme, row.cell(puzzle))) else { return };
            let name = row.cell(tester);
            if name.is_empty() {
                return findings
                    .add(name.fault("stands where the tester's name belongs").hint("name the tester in every row"));
            }
            are_hours_and_minutes &= row.cell(time).value().matches(':').count() == 2 && seconds % 60.0 == 0.0;
            let tester = *places.entry(normalized(name.text())).or_insert_with(|| {
                all.testers.push(name.text().to_owned());
                all.testers.len() - 1
            });
            if !scheme.puzzles[puzzle].void {
                all.times.push(TestTime { tester, puzzle, seconds, span: row.span() });
            }
        });
        // A spreadsheet takes 4:30 for half past four, and saves it as 04:30:00.
        if are_hours_and_minutes && 2 * all.times.iter().filter(|time| time.seconds >= 3600.0).count() > all.times.len()
        {
            let warning = Diagnostic::warning("all times look like 04:30:00, which is read as 4 minutes 30 seconds");
            findings.add(
                warning.at(&table.header.span()).hint("if hours are meant, write the times as numbers of minutes"),
            );
            for time in &mut all.times {
                time.seconds /= 60.0;
            }
        }
        all
    }
}

/// None for a puzzle that was skipped.
fn seconds(cell: Cell) -> Result<Option<f64>> {
    if SKIPPED.contains(&normalized(cell.value()).as_str()) {
        return Ok(None);
    }
    let seconds = parse(&cell.value().to_lowercase().replace(',', "."))
        .filter(|seconds| (0.1..LONGEST_SECONDS).contains(seconds));
    let hint = "write 4:30, 4.5 or 4m30s for four and a half minutes, and nothing for a puzzle that was skipped";
    seconds.map(Some).ok_or_else(|| cell.fault("is not a time").hint(hint))
}

fn parse(text: &str) -> Option<f64> {
    let number = |text: &str| text.trim().parse::<f64>().ok().filter(|number| *number >= 0.0);
    if (1..=2).contains(&text.matches(':').count()) {
        return text.split(':').try_fold(0.0, |sum, part| Some(60.0 * sum + number(part)?));
    }
    let (mut rest, mut sum) = (text, 0.0);
    while !rest.is_empty() {
        let (digits, after) = rest.split_at(rest.find(char::is_alphabetic).unwrap_or(rest.len()));
        let (unit, after) = after.split_at(after.find(|c: char| c.is_ascii_digit()).unwrap_or(after.len()));
        let factor = match unit.trim() {
            "h" => 3600.0,
            "" if sum == 0.0 => 60.0,
            "m" | "min" | "minutes" | "minuten" => 60.0,
            "s" | "sec" | "sek" | "seconds" | "sekunden" => 1.0,
            _ => return None,
        };
        (rest, sum) = (after, sum + factor * number(digits)?);
    }
    Some(sum)
}
