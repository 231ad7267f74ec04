//! Reads both shapes of an online round's table into one list of what was sent.

use std::collections::{HashMap, HashSet};

use super::answer::{Answer, is_blank};
use super::columns::{self, EDITED, NUMBER, STARTED};
use super::findings::{Findings, column_remedies, quoted};
use super::layout::{Layout, Shape};
use super::names::identity;
use super::players::Entrant;
use super::rounds::Excerpt;
use super::scheme::{PuzzleKey, Scheme};
use super::summary_rows;
use super::table::{self, Cell, Row, Table};
use super::times::{Reading, Time, TimeReader};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::input::Span;
use crate::base::limits;

/// A row of the table.
pub struct Submission {
    pub entrant: usize,
    pub span: Span,
    pub started: Option<Time>,
    pub submitted: Option<Time>,
    pub columns: TimeColumns,
    pub answers: Vec<Answer>,
    pub blanks: Blanks,
}

/// What the row's table says about times.
#[derive(Clone, Copy)]
pub struct TimeColumns {
    pub has_started: bool,
    pub has_submitted: bool,
    /// Whether `started` may be no more than when a form was opened.
    pub is_form: bool,
}

/// The puzzles that a row leaves blank.
pub enum Blanks {
    None,
    One(usize),
    AllOthers,
}

struct SubmissionReader<'a> {
    scheme: &'a Scheme,
    layout: &'a Layout,
    times: TimeReader<'a>,
    columns: TimeColumns,
    entrants: Vec<Entrant>,
    /// The place of each entrant, by all that its rows say of their player.
    known: HashMap<String, usize>,
    submissions: Vec<Submission>,
    codes: usize,
}

/// The submissions are in the order of the file.
pub fn read(scheme: &Scheme, sent: &Excerpt, findings: &mut Findings) -> (Vec<Entrant>, Vec<Submission>) {
    let Some((table, layout)) = Layout::read(scheme, sent, findings) else { return Default::default() };
    let is_form = columns::is_form(&table.header, layout.started, layout.submitted);
    let mut reader = SubmissionReader {
        scheme,
        layout: &layout,
        times: TimeReader::new(scheme, &table, [layout.started, layout.submitted]),
        columns: TimeColumns {
            has_started: layout.started.is_some(),
            has_submitted: layout.submitted.is_some(),
            is_form: is_form && !STARTED.is_named(scheme),
        },
        entrants: Vec::new(),
        known: HashMap::new(),
        submissions: Vec::new(),
        codes: 0,
    };
    table.read(findings, |row, findings| {
        if reader.codes <= limits::SUBMISSIONS {
            reader.add(row, findings);
            if reader.codes > limits::SUBMISSIONS {
                findings.add(table::over_the_limit(row));
            }
        }
    });
    let answered: usize = reader.entrants.iter().map(|entrant| entrant.answered.len()).sum();
    layout.check_time_columns(scheme, &table, reader.codes > answered, findings);
    reader.doubt_numbers(&table, findings);
    (reader.entrants, reader.submissions)
}

impl SubmissionReader<'_> {
    fn add(&mut self, row: &Row, findings: &mut Findings) {
        let (scheme, layout) = (self.scheme, self.layout);
        if !layout.admits(scheme, row, findings, || self.is_summary(row)) {
            return;
        }
        let started = self.times.read(row.cell(layout.started), findings);
        let mut submitted = self.times.read(row.cell(layout.submitted), findings);
        match (&mut submitted, self.times.read(row.cell(layout.edited), findings)) {
            (Some(sent), Some(edited)) if !EDITED.is_named(scheme) => sent.others.push((Reading::Edited, edited.usual)),
            (submitted, edited @ Some(_)) => *submitted = edited,
            (_, None) => {}
        }
        let (answers, blanks) = answers(scheme, layout, row, findings);
        let new = layout.entrant(scheme, row);
        let start = started.as_ref().map(|time| time.usual);
        let said = format!("{:?}", (&new.name, &new.number, &new.email, &new.groups, start));
        let entrant = *self.known.entry(said).or_insert(self.entrants.len());
        if entrant == self.entrants.len() {
            self.entrants.push(new);
        }
        self.entrants[entrant].answered.extend(answers.iter().map(|answer| answer.puzzle));
        self.codes += answers.len();
        let (span, columns) = (row.span(), self.columns);
        self.submissions.push(Submission { entrant, span, started, submitted, columns, answers, blanks });
    }

    /// A player called Total shows in a right code, a time or an address.
    fn is_summary(&self, row: &Row) -> bool {
        let layout = self.layout;
        let is_right = |cell: Cell| self.scheme.puzzles.iter().any(|key| !cell.is_empty() && key.accepts(cell.value()));
        summary_rows::is_total(row.cell(layout.player).text())
            && row.cell(layout.submitted).is_empty()
            && layout.email(row).is_none()
            && !row.cells().any(is_right)
    }

    /// Forms number their responses, which would make a new player of each.
    fn doubt_numbers(&self, table: &Table, findings: &mut Findings) {
        let number = |row: &Submission| self.entrants[row.entrant].number.as_ref()?[1..].parse::<u64>().ok();
        let Some(numbers) = self.submissions.iter().map(number).collect::<Option<Vec<_>>>() else { return };
        let counts_rows = numbers.is_sorted_by(|a, b| a < b) || numbers.is_sorted_by(|a, b| a > b);
        let mut seen = HashSet::new();
        let repeated = self.entrants.iter().find(|entrant| !seen.insert(identity(&entrant.name)));
        if let Some(entrant) = repeated.filter(|_| counts_rows && !NUMBER.is_named(self.scheme)) {
            let heading = table.header.cell(self.layout.number).text();
            let (remedies, heading) = (column_remedies("number", Some(heading)), quoted(heading));
            let message = format!("`{:.60}` has two numbers, in a column that may just count the rows", entrant.name);
            findings.doubt(Diagnostic::error(message).at(&entrant.span).settled_by(remedies).hint(format!(
                "under [scoring.columns], write `number = {heading}` if it numbers the players, or `number = false`"
            )));
        }
    }
}

fn answers(scheme: &Scheme, layout: &Layout, row: &Row, findings: &mut Findings) -> (Vec<Answer>, Blanks) {
    let (puzzle, column, partial) = match layout.shape {
        Shape::RowPerPlayer(ref columns) => {
            let filled = || columns.iter().enumerate().filter_map(|(puzzle, column)| Some((puzzle, (*column)?)));
            let lines = |puzzle: usize| layout.lines.get(&scheme.puzzles[puzzle].number);
            let is_split = |&(puzzle, column): &(usize, usize)| {
                lines(puzzle).is_none() && is_split_code(&scheme.puzzles[puzzle], row, column)
            };
            let split = filled().filter(is_split).map(|(_, column)| column).min();
            let answer = |(puzzle, column): (usize, usize)| {
                let columns = lines(puzzle).map_or(std::slice::from_ref(&column), Vec::as_slice);
                let mut answer = Answer::read(puzzle, &scheme.puzzles[puzzle], row, columns, findings)?;
                answer.is_shifted = split.is_some_and(|split| split <= column);
                Some(answer)
            };
            return (filled().filter_map(answer).collect(), Blanks::AllOthers);
        }
        Shape::RowPerAnswer { puzzle, code, partial } => (row.cell(Some(puzzle)), code, row.cell(partial)),
    };
    let cell = row.cell(Some(column));
    // A row with neither a puzzle nor a code only tells that its player started.
    if puzzle.is_empty() && cell.is_empty() || columns::is_passed_over(scheme, puzzle) {
        return (Vec::new(), Blanks::None);
    }
    let (puzzle, partial) = (findings.check(columns::puzzle(scheme, puzzle)), findings.check(yes_or_no(partial)));
    let (Some(puzzle), Some(partial)) = (puzzle, partial) else { return (Vec::new(), Blanks::None) };
    let key = &scheme.puzzles[puzzle];
    // With `partial`, the scorer has seen a right solution, so a dash is its wrong code.
    let answer = match partial && !is_blank(cell.value()) {
        true => Some(Answer::as_it_stands(puzzle, key, cell)),
        false => Answer::read(puzzle, key, row, &[column], findings),
    };
    let Some(mut answer) = answer else { return (Vec::new(), Blanks::One(puzzle)) };
    (answer.partial, answer.is_shifted) = (partial, is_split_code(key, row, column));
    (vec![answer], Blanks::None)
}

/// Whether a wrong code and the cells after it make the right one, as when its commas were not quoted.
fn is_split_code(key: &PuzzleKey, row: &Row, column: usize) -> bool {
    let mut joined = row.cell(Some(column)).value().to_owned();
    if joined.is_empty() || key.accepts(&joined) {
        return false;
    }
    (column + 1..=column + key.commas()).any(|next| {
        joined += row.cell(Some(next)).value();
        key.accepts(&joined)
    })
}

fn yes_or_no(cell: Cell) -> Result<bool> {
    match cell.value().to_lowercase().as_str() {
        "yes" | "y" | "true" | "1" | "x" | "ja" | "j" | "wahr" => Ok(true),
        "" | "-" | "no" | "n" | "false" | "0" | "nein" | "falsch" => Ok(false),
        _ => Err(cell.fault("is neither yes nor no").hint(
            "`partial` is `yes`, `no` or empty; `partial = false` under [scoring.columns] leaves it to the rulings",
        )),
    }
}
