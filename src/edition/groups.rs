//! Neighbouring puzzles that share a heading, and the pictures that documents show of puzzles.

use std::sync::Arc;

use serde::Serialize;

use super::context::Edition;
use super::wording::{self, Stated};
use crate::contest::{Entry, Example, Linked, Localized, Task};
use crate::figure::Figure;
use crate::key::Marks;
use crate::typeset::Assets;

/// Of more puzzles than this, a heading names only the first and the last.
const MOST_LISTED: usize = 4;

/// What is said above a group's puzzles. `rules`, `note` and `answer` are Markdown.
#[derive(Serialize)]
pub(super) struct Heading {
    numbers: String,
    title: String,
    #[serde(rename = "type")]
    kind: &'static str,
    points: String,
    /// Empty unless all its puzzles have one author.
    byline: String,
    rules: String,
    note: String,
    answer: String,
}

/// What any document may say of one puzzle.
#[derive(Serialize)]
pub(super) struct PuzzleSummary {
    number: usize,
    title: String,
    #[serde(rename = "type")]
    kind: &'static str,
    /// The bare number.
    points: String,
    /// "13 points".
    worth: String,
    author: String,
    byline: String,
    void: bool,
}

/// The id of a figure or of a picture; the other is empty.
#[derive(Default, Serialize)]
pub(super) struct Graphic {
    figure: String,
    picture: String,
}

impl Graphic {
    pub fn of_figure(figure: &Arc<Figure>, id: String, assets: &mut Assets) -> Self {
        assets.figures.insert(id.clone(), figure.clone());
        Self { figure: id, picture: String::new() }
    }
}

/// The document that a heading is for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    /// Has the examples at hand, so the rules say where those differ.
    Booklet,
    ContestFile,
}

impl Edition<'_> {
    pub(super) fn picture(&self, file: &Linked, id: String, assets: &mut Assets) -> Graphic {
        self.resources.add_picture(&file.path, &id, assets);
        Graphic { figure: String::new(), picture: id }
    }

    pub(super) fn markdown(&self, text: Option<&Localized>, assets: &mut Assets) -> Option<String> {
        text.map(|text| self.resources.markdown(text.get(&self.words.language), assets))
    }

    pub(super) fn summary(&self, entry: &Entry) -> PuzzleSummary {
        let author = self.plain(entry.author.as_ref());
        PuzzleSummary {
            number: entry.number,
            title: wording::title(self.words, entry),
            kind: entry.type_name.unwrap_or_default(),
            points: self.points(entry),
            worth: self.worth(std::slice::from_ref(entry)),
            byline: self.words.say(&["format", "byline"], &[("author", &author)]),
            author,
            void: entry.void,
        }
    }

    fn points(&self, entry: &Entry) -> String {
        entry.earnable().map(|points| self.words.number(points)).unwrap_or_default()
    }

    fn worth(&self, entries: &[Entry]) -> String {
        if entries.iter().all(|entry| entry.void) {
            return self.words.get(&["words", "void"]).to_owned();
        }
        let points: Vec<String> = entries.iter().map(|entry| self.points(entry)).collect();
        if points.iter().any(String::is_empty) {
            String::new()
        } else if points.len() <= MOST_LISTED {
            self.words.say(&["counts", "points"], &[("count", &self.words.list(&points, "ampersand"))])
        } else if points.iter().all(|each| *each == points[0]) {
            self.words.say(&["counts", "points_each"], &[("count", &points[0])])
        } else {
            let total = self.words.number(entries.iter().filter_map(Entry::earnable).sum());
            self.words.say(&["counts", "points_in_all"], &[("count", &total)])
        }
    }

    /// Each heading, with the run of entries that share it.
    pub(super) fn groups(&self, purpose: Purpose, assets: &mut Assets) -> Vec<(Heading, &[Entry])> {
        let mut groups = Vec::new();
        for run in self.contest.entries.chunk_by(|a, b| self.share_a_heading(a, b)) {
            groups.push((self.heading(run, purpose, assets), run));
        }
        groups
    }

    fn share_a_heading(&self, a: &Entry, b: &Entry) -> bool {
        let own_texts = |entry: &Entry| {
            [&entry.title, &entry.rules, &entry.note, &entry.key.text].map(|text| self.plain(text.as_ref()))
        };
        let built_in_rules = |entry: &Entry| match (entry.kind, &entry.rules) {
            (Some(kind), None) => Some(wording::rules(self.words, kind, &Stated::of_entry(entry), None)),
            _ => None,
        };
        let mentions_spare_cells =
            |entry: &Entry| entry.kind.is_some_and(|kind| Stated::of_entry(entry).may_leave_cells_empty(kind));
        a.kind == b.kind
            && own_texts(a) == own_texts(b)
            && built_in_rules(a) == built_in_rules(b)
            && mentions_spare_cells(a) == mentions_spare_cells(b)
            && a.key.key(Marks::Implied) == b.key.key(Marks::Implied)
            && is_same_example(&a.example, &b.example)
    }

    fn heading(&self, entries: &[Entry], purpose: Purpose, assets: &mut Assets) -> Heading {
        let first = &entries[0];
        let PuzzleSummary { title, kind, byline, author, .. } = self.summary(first);
        let numbers: Vec<String> = entries.iter().map(|entry| entry.number.to_string()).collect();
        let example = first.example.task().filter(|_| purpose == Purpose::Booklet).map(Stated::of_example);
        let rules = || Some(wording::rules(self.words, first.kind?, &Stated::of_entry(first), example.as_ref()));
        let answer = || {
            Some(wording::answer(
                self.words,
                first.kind.filter(|_| !first.key.is_typed)?,
                &first.key.key(Marks::Implied),
                &Stated::of_entry(first),
                entries.iter().flat_map(|entry| &entry.task).chain(first.example.task()).any(Task::has_gaps),
            ))
        };
        Heading {
            numbers: match &numbers[..] {
                [first, .., last] if numbers.len() > MOST_LISTED => format!("{first}–{last}"),
                _ => self.words.list(&numbers, "ampersand"),
            },
            title,
            kind,
            points: self.worth(entries),
            byline: if entries.iter().all(|entry| self.plain(entry.author.as_ref()) == author) {
                byline
            } else {
                String::new()
            },
            rules: self.markdown(first.rules.as_ref(), assets).or_else(rules).unwrap_or_default(),
            note: self.markdown(first.note.as_ref(), assets).unwrap_or_default(),
            answer: self.markdown(first.key.text.as_ref(), assets).or_else(answer).unwrap_or_default(),
        }
    }
}

fn is_same_example(a: &Example, b: &Example) -> bool {
    match (a, b) {
        (Example::None, Example::None) | (Example::BuiltIn(_), Example::BuiltIn(_)) => true,
        (Example::Own(a), Example::Own(b)) => {
            a.fingerprint() == b.fingerprint() && a.marks == b.marks && a.code == b.code
        }
        _ => false,
    }
}
