//! The TOML file -> [`Contest`], with a place for every value.

mod details;
mod entry;
mod example;
mod groups;
mod key_request;
mod localized;
mod origin;
mod print;
mod reader;
mod task;
mod task_key;
mod with;

use std::path::{Path, PathBuf};

pub use details::{Details, Scoring};
pub use entry::Entry;
pub use example::Example;
pub use groups::{BASE_RULES, Group};
use key_request::Characters;
pub use key_request::KeyRequest;
pub use localized::{Language, Localized};
pub use print::{FrontPart, Layout, Print};
pub use reader::Linked;
use reader::Reader;
pub use task::{Body, Task, Verification};

use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::input::{Table, Text, Value, read_toml};
use crate::limits;
use crate::points::Points;
use crate::puzzle_id::PuzzleId;
use crate::typeset::pictures_in_markdown;
use crate::world::Files;

/// The newest version of the file format.
pub const FORMAT: usize = 1;

#[derive(Default)]
pub struct Contest {
    pub path: PathBuf,
    pub details: Details,
    pub scoring: Scoring,
    pub print: Print,
    pub entries: Vec<Entry>,
    /// The organiser's words that get printed.
    pub texts: Vec<Text>,
}

impl Contest {
    /// Reads as much as can be read, and reports the rest. Faults in clues stay with their entries.
    pub fn read(path: &Path, files: &dyn Files, diagnostics: &mut Diagnostics) -> Contest {
        match diagnostics.report_all(read_toml(files, path)) {
            Some(table) => Self::from_table(path.to_owned(), &table, files, diagnostics),
            None => Contest { path: path.to_owned(), ..Contest::default() },
        }
    }

    pub fn from_table(path: PathBuf, file: &Table, files: &dyn Files, diagnostics: &mut Diagnostics) -> Contest {
        let mut reader = Reader::new(files);
        if let Some(format) = file.get("format").filter(|format| format.integer(1..=FORMAT).is_err()) {
            let fault = format
                .expected(&format!("{FORMAT} for this version of gridpress"))
                .hint("a newer format needs a newer gridpress");
            diagnostics.push(fault);
            return Contest { path, ..Contest::default() };
        }
        reader.expect_fields(file, &["format", "contest", "scoring", "print", "key", "puzzle"]);
        let details = Details::read(&mut reader, file);
        let print = Print::read(&mut reader, file);
        reader.characters = Characters::for_all_puzzles(&mut reader, file);
        let puzzles = file.get("puzzle").map_or(&[][..], Value::items);
        let mut entries = Vec::new();
        if let Some(extra) = puzzles.get(limits::PUZZLES) {
            let message = format!("the contest has more than the limit of {} puzzles", limits::PUZZLES);
            reader.report(Diagnostic::error(message).at(&extra.span).hint("split it into rounds"));
        } else if puzzles.is_empty() {
            reader.report(
                Diagnostic::error("the contest has no puzzles")
                    .at(&file.span)
                    .hint("`gridpress types sudoku` prints one to paste"),
            );
        } else {
            for (puzzle, number) in puzzles.iter().zip(1..) {
                entries.push(Entry::read(&mut reader, puzzle, PuzzleId::without_round(number)));
            }
        }
        let scoring = Scoring::read(&mut reader, file, total(&entries, false), total(&entries, true));
        diagnostics.extend(reader.faults);
        Contest { path, details, scoring, print, entries, texts: reader.texts }
    }

    /// The points that can be earned.
    pub fn total(&self) -> Points {
        total(&self.entries, false)
    }

    /// Those of its texts that are Markdown, in all its languages.
    pub fn markdown(&self) -> impl Iterator<Item = &Text> {
        let of_entries = self.entries.iter().flat_map(|entry| [&entry.rules, &entry.note, &entry.key.text]);
        let texts = [&self.details.intro, &self.details.notice].into_iter().chain(of_entries).flatten();
        texts.flat_map(|text| self.details.languages.iter().map(|language| text.get(language)))
    }

    pub fn pictures_in_texts(&self) -> Vec<Linked> {
        let mut pictures = Vec::new();
        for text in self.markdown().filter(|text| text.as_str().contains("![")) {
            for name in pictures_in_markdown(text.as_str()) {
                pictures.push(Linked { path: text.span().source().resolve(&name), span: text.span().clone() });
            }
        }
        pictures
    }

    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(Path::new(""))
    }
}

fn total(entries: &[Entry], void: bool) -> Points {
    entries.iter().filter(|entry| entry.void == void).filter_map(|entry| entry.points).sum()
}
