//! The heading of a group of puzzles, and the pictures that documents show of puzzles.

use std::sync::Arc;

use serde::Serialize;

use super::context::Edition;
use super::wording::{self, Stated};
use crate::contest::{BASE_RULES, Entry, Group, Linked, Localized, Task};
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

    /// Each group of puzzles, with its heading.
    pub(super) fn groups(&self, purpose: Purpose, assets: &mut Assets) -> Vec<(Heading, Group<'_>)> {
        self.contest.groups().into_iter().map(|group| (self.heading(group, purpose, assets), group)).collect()
    }

    fn heading(&self, group: Group, purpose: Purpose, assets: &mut Assets) -> Heading {
        let (entries, first, stated) = (group.entries, group.first(), Stated::of_group(group));
        let PuzzleSummary { title, kind, byline, author, .. } = self.summary(first);
        let numbers: Vec<String> = entries.iter().map(|entry| entry.number.to_string()).collect();
        let example = group.example().filter(|_| purpose == Purpose::Booklet).map(Stated::of_example);
        let built_in_rules = || {
            let rules =
                first.variant.as_ref().map(|variant| wording::rules(self.words, variant, &stated, example.as_ref()));
            rules.unwrap_or_default()
        };
        let rules = match self.markdown(first.rules.as_ref(), assets) {
            Some(own) if own.contains(BASE_RULES) => own.replace(BASE_RULES, &built_in_rules()),
            Some(own) => own,
            None => built_in_rules(),
        };
        let answer = || {
            Some(wording::answer(
                self.words,
                first.kind().filter(|_| !first.key.is_typed)?,
                &first.key.key(Marks::Implied),
                &stated,
                entries.iter().flat_map(|entry| &entry.task).chain(group.example()).any(Task::has_gaps),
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
            rules,
            note: self.markdown(first.note.as_ref(), assets).unwrap_or_default(),
            answer: self.markdown(first.key.text.as_ref(), assets).or_else(answer).unwrap_or_default(),
        }
    }
}
