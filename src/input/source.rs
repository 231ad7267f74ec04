//! A text file in whatever encoding it was saved, and places in it.

use std::fmt;
use std::fs::File;
use std::io::Read;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::diagnostic::{Diagnostic, Result};

/// Reads a regular file of at most `limit` bytes.
pub fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let unreadable = |cause: &dyn fmt::Display| {
        Diagnostic::error(format!("cannot read {}: {cause}", path.display()))
            .hint("check the name; a path in a file is relative to that file")
    };
    let metadata = path.metadata().map_err(|error| unreadable(&error))?;
    // A device or a pipe could block for ever.
    if !metadata.is_file() {
        return Err(unreadable(&"it is not a file"));
    }
    if metadata.len() > limit {
        let message = format!("{} is larger than the limit of {} MB", path.display(), limit / 1_000_000);
        return Err(Diagnostic::error(message).hint("is it the right file?"));
    }
    let mut bytes = Vec::new();
    let file = File::open(path).map_err(|error| unreadable(&error))?;
    file.take(limit).read_to_end(&mut bytes).map_err(|error| unreadable(&error))?;
    Ok(bytes)
}

/// The text of a file, with `\n` for every line end.
pub struct Source {
    path: PathBuf,
    text: String,
    style: Style,
    line_starts: OnceLock<Vec<usize>>,
}

/// How a file was saved, so that an edit can be saved the same way.
struct Style {
    encoding: &'static Encoding,
    byte_order_mark: bool,
    line_end: &'static str,
}

impl Source {
    pub fn new(path: impl Into<PathBuf>, text: &str) -> Arc<Self> {
        Self::with_encoding(path.into(), text, UTF_8, false)
    }

    pub fn read(path: &Path, limit: u64) -> Result<Arc<Self>> {
        Self::decode(path, &read_bytes(path, limit)?)
    }

    /// Takes UTF-8, UTF-16 and Windows-1252, with or without a byte-order mark.
    pub fn decode(path: &Path, bytes: &[u8]) -> Result<Arc<Self>> {
        let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess_encoding(bytes), 0));
        let (text, damaged) = encoding.decode_without_bom_handling(&bytes[mark..]);
        let source = Self::with_encoding(path.to_owned(), text.trim_start_matches('\u{feff}'), encoding, mark > 0);
        match source.text.find(|c| c == '\0' || damaged && c == '\u{fffd}') {
            None => Ok(source),
            Some(at) => Err(Diagnostic::error("this is not a text file, or it mixes two encodings")
                .at(&source.span(at..at))
                .hint("save it as plain text in UTF-8")),
        }
    }

    fn with_encoding(path: PathBuf, text: &str, encoding: &'static Encoding, byte_order_mark: bool) -> Arc<Self> {
        let line_end = ["\r\n", "\r"].into_iter().find(|end| text.contains(end)).unwrap_or("\n");
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        Arc::new(Self {
            path,
            text,
            style: Style { encoding, byte_order_mark, line_end },
            line_starts: OnceLock::new(),
        })
    }

    /// The bytes of `text` with this file's encoding and line ends.
    pub fn encode_alike(&self, text: &str) -> Vec<u8> {
        let mark = if self.style.byte_order_mark { "\u{feff}" } else { "" };
        let text = format!("{mark}{}", text.replace('\n', self.style.line_end));
        match self.style.encoding {
            encoding if encoding == UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            encoding if encoding == UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            encoding => encoding.encode(&text).0.into_owned(),
        }
    }

    /// A warning if the file was read as Windows-1252, but looks like the code page of another script.
    pub fn encoding_doubt(self: &Arc<Self>) -> Option<Diagnostic> {
        /// Western words hardly have so many accented letters in a row.
        const SUSPECT_RUN: usize = 4;
        if self.style.encoding != WINDOWS_1252 {
            return None;
        }
        let is_suspect = |run: &&str| run.chars().filter(|c| c.is_alphabetic()).count() >= SUSPECT_RUN;
        let run = self.text.split(|c: char| c.is_ascii()).find(is_suspect)?;
        let start = self.text.find(run)?;
        let warning = Diagnostic::warning(format!("the file is read as Windows-1252, which gives `{run:.60}`"));
        Some(warning.at(&self.span(start..start + run.len())).hint("if that is garbled, save the file in UTF-8"))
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

fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        [1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        // Decoding such a mix as UTF-8 fails at the stray byte, which the error then points to.
        _ if bytes.utf8_chunks().any(|chunk| is_meant_as_utf8(chunk.valid())) => UTF_8,
        _ => WINDOWS_1252,
    }
}

/// Whether text that is valid UTF-8 holds more of it than Windows-1252 gives by chance.
fn is_meant_as_utf8(text: &str) -> bool {
    let mut runs = text.split(|c: char| c.is_ascii()).filter(|run| !run.is_empty());
    runs.any(|run| run.chars().count() > 1 || !may_be_windows_1252(run))
}

/// An accented letter before punctuation, as in `groß“` or `été »`, has the bytes of one character of UTF-8.
fn may_be_windows_1252(character: &str) -> bool {
    const AFTER_A_LETTER: &str = "\u{a0}\u{ad}…‚„‘’“”‹›«»–—•·´°¹²³¼½¾®©™†ŠšŽžŒœ";
    let is_latin = character.chars().all(|c| c <= 'ſ');
    let (reading, _) = WINDOWS_1252.decode_without_bom_handling(character.as_bytes());
    !is_latin && reading.chars().skip(1).all(|c| AFTER_A_LETTER.contains(c))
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
