//! One code as it was sent: in a cell, or in a field for each of its lines.

use super::damage;
use super::findings::Findings;
use super::scheme::PuzzleKey;
use super::table::{Cell, Row, Stored};
use crate::base::diagnostic::Diagnostic;
use crate::puzzle::key::essence;

#[derive(Clone)]
pub struct Answer {
    /// The puzzle's place in the scheme.
    pub puzzle: usize,
    pub code: Box<str>,
    /// The fields that the code is joined from, blank ones too. Empty if it stood in one cell.
    lines: Box<[Box<str>]>,
    pub stored: Stored,
    pub partial: bool,
    /// Whether it is, or stands to the right of, a right code that is split at its commas.
    pub is_shifted: bool,
}

impl Answer {
    /// Whatever the cell holds, even a dash.
    pub fn as_it_stands(puzzle: usize, key: &PuzzleKey, cell: Cell) -> Self {
        let code = text_of(cell, |code| key.accepts(code));
        Self { puzzle, code, lines: Box::default(), stored: cell.stored, partial: false, is_shifted: false }
    }

    /// None if the cells stand for no answer.
    pub fn read(puzzle: usize, key: &PuzzleKey, row: &Row, columns: &[usize], findings: &mut Findings) -> Option<Self> {
        let cells = || columns.iter().map(|&column| row.cell(Some(column)));
        let first = cells().find(|&cell| !is_blank(cell.value()))?;
        let mut answer = Self::as_it_stands(puzzle, key, first);
        if columns.len() > 1 {
            answer.lines = cells().map(|cell| cell.value().into()).collect();
            answer.code = answer.lines.join(",").into();
            answer.stored = cells().map(|cell| cell.stored).max().unwrap_or(first.stored);
        }
        // Dashes alone may well be a line of a code, which a word such as `n/a` is not.
        let are_fillers = || {
            answer.lines.iter().any(|line| line.contains(char::is_alphabetic))
                && answer.lines.iter().all(|line| is_blank(line) || key.is_placeholder(line))
                && !key.accepts(&answer.code)
        };
        if key.is_placeholder(&answer.code) || are_fillers() {
            let message = format!("`{:.60}` is taken as no answer, here and in later rows", answer.code);
            let warning = Diagnostic::warning(message).at(&row.span());
            findings.add_once(warning.hint("it costs no penalty; a ruling can charge one"));
            return None;
        }
        Some(answer)
    }

    /// With the lines of an earlier answer in its blank fields; none if that changes nothing.
    pub fn completed_by(&self, earlier: &Self) -> Option<Self> {
        let pairs = || self.lines.iter().zip(&earlier.lines);
        if !pairs().any(|(line, earlier)| is_blank(line) && !is_blank(earlier)) {
            return None;
        }
        let lines: Box<[_]> =
            pairs().map(|(line, earlier)| if is_blank(line) { earlier } else { line }.clone()).collect();
        Some(Self { code: lines.join(",").into(), lines, stored: self.stored.max(earlier.stored), ..self.clone() })
    }

    /// Whether it may be what a spreadsheet has left of this code. A workbook's text cell keeps its digits.
    pub fn may_be_left_of(&self, code: &str) -> bool {
        if self.stored == Stored::Text && self.code.bytes().all(|byte| byte.is_ascii_digit() || byte == b',') {
            return false;
        }
        let is_left_of =
            |(right, sent): (&str, &str)| essence(right).eq(essence(sent)) || damage::could_become(right, sent);
        damage::could_become(code, &self.code)
            || self.lines.len() == code.split(',').count()
                && code.split(',').zip(self.lines.iter().map(|line| &**line)).all(is_left_of)
    }

    /// Whether a spreadsheet would not have left it as it is.
    pub fn is_fragile(&self) -> bool {
        damage::is_fragile(&self.code) || self.lines.iter().any(|line| damage::is_fragile(line))
    }
}

pub fn is_blank(text: &str) -> bool {
    essence(text).next().is_none()
}

/// Where the comma is the decimal sign, a spreadsheet stores `1234,3142` as a number with decimals.
fn text_of(cell: Cell, is_right: impl Fn(&str) -> bool) -> Box<str> {
    let with_comma = (cell.stored == Stored::Converted).then(|| cell.value().replacen('.', ",", 1));
    with_comma.filter(|code| code != cell.value() && is_right(code)).map_or_else(|| cell.value().into(), Into::into)
}
