//! Errors and warnings that read like a compiler's: place, cause and hint.

mod remedy;
mod sink;

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use serde::Serialize;

pub use remedy::{Action, Remedy};
pub use sink::Diagnostics;

use crate::base::puzzle_id::PuzzleId;
use crate::base::source::Span;

pub type Result<T, E = Diagnostic> = std::result::Result<T, E>;

/// How grave a message is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// It stops a build.
    Error,
    /// It is worth a look.
    Warning,
}

#[derive(Clone, Debug)]
pub struct Diagnostic {
    pub severity: Severity,
    /// The puzzle that it is about.
    pub puzzle: Option<PuzzleId>,
    /// Whether it is about that puzzle's example.
    pub is_in_example: bool,
    pub span: Option<Span>,
    pub message: String,
    pub hint: Option<String>,
    pub remedies: Box<[Remedy]>,
}

impl Diagnostic {
    pub fn error(message: impl Into<String>) -> Self {
        let (message, remedies) = (message.into(), Box::default());
        Self {
            severity: Severity::Error,
            puzzle: None,
            is_in_example: false,
            span: None,
            message,
            hint: None,
            remedies,
        }
    }

    pub fn warning(message: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(message) }
    }

    pub fn at(self, span: &Span) -> Self {
        Self { span: Some(span.clone()), ..self }
    }

    /// Sets the place, unless a more exact one is known already.
    pub fn or_at(self, span: &Span) -> Self {
        if self.span.is_some() { self } else { self.at(span) }
    }

    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }

    pub fn settled_by(self, remedies: impl IntoIterator<Item = Remedy>) -> Self {
        Self { remedies: remedies.into_iter().collect(), ..self }
    }

    /// Limits its remedies to one round.
    pub fn settled_in(mut self, round: Option<usize>) -> Self {
        for remedy in &mut self.remedies {
            remedy.round = round;
        }
        self
    }

    /// Turns a message about a task into one about a puzzle's example.
    pub fn in_example(mut self) -> Self {
        self.is_in_example = true;
        self.message.insert_str(0, "in the example, ");
        for remedy in &mut self.remedies {
            remedy.move_into_example();
        }
        self
    }

    pub fn in_puzzle(self, puzzle: PuzzleId) -> Self {
        Self { puzzle: Some(puzzle), ..self }
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// Whether the two are about one fault: errors at one place, or the same words.
    pub fn repeats(&self, other: &Diagnostic) -> bool {
        let place = |diagnostic: &Self| diagnostic.span.as_ref().map(|span| (span.source().name(), span.range()));
        let are_errors_at_one_place =
            self.is_error() && other.is_error() && self.span.is_some() && place(self) == place(other);
        self.puzzle == other.puzzle && (self.message == other.message || are_errors_at_one_place)
    }

    /// The message, after the puzzle that it is about.
    pub fn headline(&self) -> String {
        match self.puzzle {
            Some(puzzle) => format!("puzzle {puzzle}: {}", self.message),
            None => self.message.clone(),
        }
    }

    /// The text for a terminal, with colour codes that `anstream` strips elsewhere.
    pub fn render(&self) -> String {
        let level = if self.is_error() { Level::ERROR } else { Level::WARNING };
        let mut group = annotate_snippets::Group::with_title(level.primary_title(printable(&self.headline())));
        if let Some(span) = &self.span {
            let (line, range) = span.first_line();
            let (line, range) = excerpt(line, range);
            let snippet = Snippet::source(printable(&line))
                .line_start(span.line())
                .path(printable(&span.source().name()))
                .annotation(AnnotationKind::Primary.span(range));
            group = group.element(snippet);
        }
        if let Some(hint) = &self.hint {
            group = group.element(Level::HELP.with_name("hint").message(printable(hint)));
        }
        Renderer::styled().render(&[group])
    }
}

/// A long line, such as one with a link, without its end. The renderer leaves out a long start itself.
fn excerpt(line: &str, range: Range<usize>) -> (String, Range<usize>) {
    const LONGEST_LINE: usize = 200;
    const SHOWN: usize = 80;
    let end = line.floor_char_boundary(range.start + SHOWN);
    if line.len() <= LONGEST_LINE || end == line.len() {
        return (line.to_owned(), range);
    }
    (format!("{}...", &line[..end]), range.start..range.end.min(end))
}

/// Replaces control characters, which could drive a terminal, by stand-ins of the same byte length.
pub fn printable(text: &str) -> String {
    let stand_in = |c: char| match c.len_utf8() {
        _ if c == '\n' || c == '\t' || !drives_terminal(c) => c,
        1 => '?',
        2 => '¿',
        _ => '\u{fffd}',
    };
    text.chars().map(stand_in).collect()
}

/// A control character, or one that changes the direction of text.
pub fn drives_terminal(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The known word that `word` is most likely a slip for.
pub fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word: String = word.chars().take(40).flat_map(char::to_lowercase).collect();
    let likeness = |candidate: &str| {
        strsim::jaro_winkler(&word, candidate) + strsim::normalized_damerau_levenshtein(&word, candidate)
    };
    let scored = known.into_iter().map(|candidate| (likeness(candidate), candidate));
    scored.filter(|(score, _)| *score > 1.15).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, candidate)| candidate)
}

/// A hint that names the nearest of the known words, or else all of them.
pub fn suggestion(word: &str, known: &[&str]) -> String {
    match nearest(word, known.iter().copied()) {
        Some(near) => format!("did you mean `{near}`?"),
        None => {
            format!("the choices are {}", known.iter().map(|name| format!("`{name}`")).collect::<Vec<_>>().join(", "))
        }
    }
}
