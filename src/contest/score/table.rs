//! A CSV file with any usual delimiter, or a sheet, and whatever stands above its header.

use std::sync::Arc;

use csv::{ReaderBuilder, StringRecord};

use super::findings::Findings;
use super::workbook::CONVERTED;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::input::{Source, Span};
use crate::base::limits;
use crate::contest::points::Points;

/// How far down the header is looked for, and how many rows below it show the table's width.
const LEADING_ROWS: usize = 50;
const MOST_COLUMNS: usize = 20 * limits::PUZZLES;
const LONGEST_LINE: usize = 1_000_000;

pub struct Table<'a> {
    pub header: Row<'a>,
    delimiter: u8,
    /// The starts of the only rows to read, in order, where the file has several rounds.
    only: Option<&'a [usize]>,
}

impl<'a> Table<'a> {
    /// The table under the first row that passes for a header, if there is one.
    pub fn find(source: &'a Arc<Source>, is_header: impl Fn(&Row) -> bool) -> Result<Option<Self>> {
        if let Some(index) = source.text().lines().position(|line| line.len() > LONGEST_LINE) {
            let message = format!("line {} of {} is longer than 1 MB", index + 1, source.name());
            return Err(Diagnostic::error(message).hint("is it a CSV file?"));
        }
        let delimiters: &[u8] = if source.sheet().is_some() { b"," } else { b",;\t|" };
        let candidates = delimiters.iter().filter_map(|&delimiter| {
            let mut leading = rows_from(source, 0, delimiter).take(LEADING_ROWS);
            let header = leading.find(|row| row.record.len() <= MOST_COLUMNS && is_header(row))?;
            Some(Self { header, delimiter, only: None })
        });
        Ok(candidates.min_by_key(|table| table.header.start))
    }

    pub fn restricted(self, only: Option<&'a [usize]>) -> Self {
        Self { only, ..self }
    }

    pub fn is_comma_separated(&self) -> bool {
        self.delimiter == b','
    }

    /// The rows below the header, without empty ones and repeats of the header.
    pub fn rows(&self) -> impl Iterator<Item = Row<'a>> {
        rows_from(self.header.source, self.header.end, self.delimiter).filter(|row| {
            row.record != self.header.record && self.only.is_none_or(|only| only.binary_search(&row.start).is_ok())
        })
    }

    /// Visits each row whose cells are surely under their headings, and reports the others.
    pub fn read(&self, findings: &mut Findings, mut visit: impl FnMut(&Row, &mut Findings)) {
        let headings = self.header.record.len();
        // Some programs end every row but the header with a delimiter.
        let width = self.rows().take(LEADING_ROWS).map(|row| row.record.len()).min().unwrap_or(0).max(headings);
        for (count, row) in self.rows().enumerate() {
            if count == limits::SUBMISSIONS {
                findings.add(over_the_limit(&row));
                return;
            }
            match row.check(headings, width) {
                Ok(()) => visit(&row, findings),
                Err(error) => findings.add(error),
            }
        }
    }
}

pub fn over_the_limit(row: &Row) -> Diagnostic {
    Diagnostic::error(format!("the file passes the limit of {} submissions", limits::SUBMISSIONS))
        .at(&row.span())
        .hint("is it the right file?")
}

fn rows_from(source: &Arc<Source>, offset: usize, delimiter: u8) -> impl Iterator<Item = Row<'_>> {
    let text = &source.text().as_bytes()[offset..];
    let mut reader = ReaderBuilder::new().has_headers(false).flexible(true).delimiter(delimiter).from_reader(text);
    let rows = std::iter::from_fn(move || {
        let start = offset + reader.position().byte() as usize;
        let mut record = StringRecord::new();
        // Valid text in memory, with rows of any length, leaves the reader no way to fail.
        let is_row = reader.read_record(&mut record).unwrap_or(false);
        is_row.then(|| Row { source, start, end: offset + reader.position().byte() as usize, record })
    });
    rows.filter(|row| !row.record.as_slice().trim().is_empty())
}

pub struct Row<'a> {
    source: &'a Arc<Source>,
    pub start: usize,
    end: usize,
    record: StringRecord,
}

impl Row<'_> {
    /// A column that the table or this row lacks is empty.
    pub fn cell(&self, column: Option<usize>) -> Cell<'_> {
        Cell::new(self, column.and_then(|column| self.record.get(column)).unwrap_or_default())
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell<'_>> {
        self.record.iter().map(|text| Cell::new(self, text))
    }

    pub fn span(&self) -> Span {
        let text = self.source.text().get(self.start..self.end).unwrap_or_default();
        self.source.span(self.end - text.trim_start_matches('\n').len()..self.end)
    }

    fn check(&self, headings: usize, width: usize) -> Result<()> {
        if self.record.as_slice().contains('\n') && !self.has_paired_quotes() {
            return Err(Diagnostic::error("a quotation mark in this row is not closed, and swallows the rows below")
                .at(&self.span())
                .hint("close it or remove it"));
        }
        if self.record.len() > width || self.cells().skip(headings).any(|cell| !cell.is_empty()) {
            return Err(Diagnostic::error(format!(
                "this row has {} cells, but the header has {headings}",
                self.record.len()
            ))
            .at(&self.span())
            .hint("put a code or number with commas in quotes, right after the delimiter: \"1234,3142\""));
        }
        Ok(())
    }

    /// Whether each cell with a line break stands in the file between two quotes, as a CSV writer puts it.
    fn has_paired_quotes(&self) -> bool {
        let span = self.span();
        let mut rest = span.text();
        for cell in self.record.iter().filter(|cell| cell.contains('\n')) {
            let quoted = format!("\"{}\"", cell.replace('"', "\"\""));
            let Some((_, after)) = rest.split_once(&quoted) else { return false };
            rest = after;
        }
        true
    }
}

#[derive(Clone, Copy)]
pub struct Cell<'a> {
    pub row: &'a Row<'a>,
    text: &'a str,
    pub stored: Stored,
}

/// How a file holds a cell. The later ones are less sure to be what was typed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stored {
    Text,
    /// A CSV file does not tell.
    Unknown,
    /// As a number, a date or an error.
    Converted,
}

impl<'a> Cell<'a> {
    fn new(row: &'a Row<'a>, text: &'a str) -> Self {
        let stored = match row.source.sheet() {
            None => Stored::Unknown,
            Some(_) if text.starts_with(CONVERTED) => Stored::Converted,
            Some(_) => Stored::Text,
        };
        Self { row, text: text.trim(), stored }
    }

    pub fn is_empty(self) -> bool {
        self.value().is_empty()
    }

    /// A name or a remark, in which a leading apostrophe is meant unless it wards off a formula.
    pub fn text(self) -> &'a str {
        self.text
            .strip_prefix('\'')
            .filter(|rest| crate::contest::output::csv::starts_formula(rest))
            .unwrap_or(self.text)
    }

    /// A code, number or date, without the `'…` or `="…"` that kept a spreadsheet from changing it.
    pub fn value(self) -> &'a str {
        let quoted = self.text.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
        quoted.unwrap_or(self.text).trim_start_matches(['\'', '’', '‘']).trim()
    }

    pub fn fault(self, complaint: &str) -> Diagnostic {
        let subject = if self.text.is_empty() { "an empty cell".to_owned() } else { format!("`{:.60}`", self.text) };
        Diagnostic::error(format!("{subject} {complaint}")).at(&self.row.span())
    }

    pub fn is_nothing(self) -> bool {
        ["", "-", "–", "—"].contains(&self.value())
    }

    /// What follows a decimal sign is dropped, and so are the seconds of `4:30`.
    pub fn whole_number(self) -> Result<Option<u32>> {
        if self.is_nothing() {
            return Ok(None);
        }
        let (whole, rest) = self.value().split_once(['.', ',', ':']).unwrap_or((self.value(), ""));
        let number = whole.parse().ok().filter(|_| rest.bytes().all(|byte| byte.is_ascii_digit()));
        let hint = "`minutes_left` and `finished` are numbers such as 3";
        number.map(Some).ok_or_else(|| self.fault("is not a whole number").hint(hint))
    }
}

/// Reads a number with either decimal sign, and any dash for a minus.
pub fn points(text: &str) -> Option<Points> {
    text.replace(',', ".").replace(['−', '–'], "-").parse().ok().and_then(Points::from_f64)
}
