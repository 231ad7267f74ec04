//! The text of a file, and places in it.

use std::fmt;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use encoding_rs::{Encoding, UTF_8};

/// The text of a file, with `\n` for every line end.
pub struct Source {
    path: PathBuf,
    /// The name of the sheet that the text stands for, if the file is a workbook.
    sheet: Option<String>,
    text: String,
    pub style: Style,
    line_starts: OnceLock<Vec<usize>>,
}

/// How a file was saved, so that an edit can be saved the same way.
pub struct Style {
    pub encoding: &'static Encoding,
    pub byte_order_mark: bool,
    pub line_end: &'static str,
}

impl Source {
    pub fn new(path: impl Into<PathBuf>, text: &str) -> Arc<Self> {
        Self::with_encoding(path.into(), text, UTF_8, false)
    }

    pub fn with_encoding(path: PathBuf, text: &str, encoding: &'static Encoding, byte_order_mark: bool) -> Arc<Self> {
        let line_end = ["\r\n", "\r"].into_iter().find(|end| text.contains(end)).unwrap_or("\n");
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        Arc::new(Self {
            path,
            sheet: None,
            text,
            style: Style { encoding, byte_order_mark, line_end },
            line_starts: OnceLock::new(),
        })
    }

    /// The text has a line for each of the sheet's rows.
    pub fn of_sheet(workbook: &Path, name: &str, text: String) -> Arc<Self> {
        let style = Style { encoding: UTF_8, byte_order_mark: false, line_end: "\n" };
        let (path, sheet) = (workbook.to_owned(), Some(name.to_owned()));
        Arc::new(Self { path, sheet, text, style, line_starts: OnceLock::new() })
    }

    pub fn sheet(&self) -> Option<&str> {
        self.sheet.as_deref()
    }

    /// What a message calls it: its path, and any sheet in brackets.
    pub fn name(&self) -> String {
        match &self.sheet {
            Some(sheet) => format!("{} [{sheet:.60}]", self.path.display()),
            None => self.path.display().to_string(),
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The path of a file that this one names. Either slash separates folders.
    pub fn resolve(&self, relative: &str) -> PathBuf {
        self.path.parent().unwrap_or(Path::new("")).join(relative.replace('\\', "/"))
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The place of a byte range, moved into the text and onto whole characters.
    pub fn span(self: &Arc<Self>, range: Range<usize>) -> Span {
        let start = self.text.floor_char_boundary(range.start);
        Span { source: self.clone(), range: start..self.text.ceil_char_boundary(range.end).max(start) }
    }

    /// The place of a whole line, counted from 1.
    pub fn line_span(self: &Arc<Self>, line: usize) -> Span {
        let start_of = |index: usize| self.line_starts().get(index).copied().unwrap_or(self.text.len());
        self.span(start_of(line.saturating_sub(1))..start_of(line))
    }

    fn line_starts(&self) -> &[usize] {
        self.line_starts
            .get_or_init(|| std::iter::once(0).chain(self.text.match_indices('\n').map(|(at, _)| at + 1)).collect())
    }
}

/// A stretch of a source.
#[derive(Clone)]
pub struct Span {
    source: Arc<Source>,
    range: Range<usize>,
}

impl Span {
    pub fn source(&self) -> &Arc<Source> {
        &self.source
    }

    pub fn range(&self) -> Range<usize> {
        self.range.clone()
    }

    pub fn text(&self) -> &str {
        &self.source.text[self.range()]
    }

    /// The line of its start, counted from 1.
    pub fn line(&self) -> usize {
        self.source.line_starts().partition_point(|&start| start <= self.range.start)
    }

    /// The column of its start in characters, counted from 1.
    pub fn column(&self) -> usize {
        let (line, range) = self.first_line();
        line[..range.start].chars().count() + 1
    }

    /// The line in which it starts, and the part of that line that it covers.
    pub fn first_line(&self) -> (&str, Range<usize>) {
        let start = self.source.line_starts()[self.line() - 1];
        let line = self.source.text[start..].split('\n').next().unwrap_or_default();
        (line, self.range.start - start..(self.range.end - start).min(line.len()))
    }
}

impl fmt::Debug for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}", self.source.path.display(), self.line(), self.column())
    }
}
