//! The heading of a group of puzzles, and the pictures that documents show of puzzles.

use std::sync::Arc;

use serde::Serialize;

use super::boards;
use super::context::Edition;
use super::wording::{self, Stated};
use crate::contest::file::{BASE_RULES, Entry, Group, Linked, Localized, Task};
use crate::print::typeset::Assets;
use crate::puzzle::figure::Figure;
use crate::puzzle::key::Marks;

/// A heading over more puzzles than this names only the first and the last.
const MOST_LISTED: usize = 4;

/// What is said above a group's puzzles. `rules`, `note` and `answer` are Markdown.
#[derive(Serialize)]
pub(super) struct Heading {
    pub numbers: String,
    pub title: String,
    #[serde(rename = "type")]
    kind: &'static str,
    points: String,
    /// "7", "7 & 8" or "7–9".
    span: String,
    /// "13 points" or "13 points each". Empty where the puzzles differ in their points, or each grid shows its own.
    pub worth: String,
    /// The puzzles, where neither `worth` nor their grids tell their points.
    listed: Vec<PuzzleSummary>,
    /// Empty unless all its puzzles have one author.
    byline: String,
    pub rules: String,
    /// With the steps of partial credit.
    pub note: String,
    pub answer: String,
}

/// 7, or in the booklet of a championship "2.7".
#[derive(Clone, Serialize)]
#[serde(untagged)]
enum Number {
    Plain(usize),
    WithRound(String),
}

impl Number {
    fn of(entry: &Entry, purpose: Purpose) -> Self {
        match (purpose, entry.round) {
            (Purpose::Booklet, Some(_)) => Number::WithRound(entry.id().to_string()),
            _ => Number::Plain(entry.number),
        }
    }

    fn into_text(self) -> String {
        match self {
            Number::Plain(number) => number.to_string(),
            Number::WithRound(text) => text,
        }
    }
}

/// What any document may say of one puzzle.
#[derive(Clone, Serialize)]
pub(super) struct PuzzleSummary {
    number: Number,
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
    has_code: bool,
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
    /// A contest file in a layout that repeats the examples.
    BesideExample,
}

impl<'a> Edition<'a> {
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
            number: Number::Plain(entry.number),
            title: wording::title(self.words, entry),
            kind: entry.type_name.unwrap_or_default(),
            points: self.points(entry),
            worth: self.worth(std::slice::from_ref(entry)),
            byline: self.words.say(&["format", "byline"], &[("author", &author)]),
            author,
            void: entry.void,
            has_code: entry.key.has_code,
        }
    }

    pub(super) fn summaries(&self, purpose: Purpose) -> Vec<PuzzleSummary> {
        let summary = |entry| PuzzleSummary { number: Number::of(entry, purpose), ..self.summary(entry) };
        self.contest.entries.iter().map(summary).collect()
    }

    /// The steps of partial credit, as Markdown of one line each.
    pub(super) fn parts(&self, entry: &Entry, assets: &mut Assets) -> Vec<String> {
        let mut steps = Vec::new();
        for part in &entry.parts {
            let points = self.words.say(&["counts", "points"], &[("count", &self.words.number(part.points))]);
            let names = Vec::from_iter(part.boards.iter().map(|&board| boards::name(self.words, board)));
            let text = self.markdown(part.text.as_ref(), assets).unwrap_or_else(|| self.words.list(&names, "and"));
            let text = text.split_ascii_whitespace().collect::<Vec<_>>().join(" ");
            steps.push(self.words.say(&["format", "part"], &[("points", &points), ("text", &text)]));
        }
        steps
    }

    /// The parts go into the note, which every layout prints.
    fn note(&self, entry: &Entry, assets: &mut Assets) -> String {
        let mut note = self.markdown(entry.note.as_ref(), assets).unwrap_or_default();
        if entry.parts.is_empty() {
            return note;
        }
        // Only the indentation that all lines share is ignored.
        let indents = note.lines().filter(|line| !line.trim().is_empty()).map(|line| line.split_at(indent_of(line)).0);
        let indent = indents.min_by_key(|indent| indent.len()).unwrap_or_default().to_owned();
        note += &format!("\n\n{indent}{}\n", self.words.get(&["format", "parts"]));
        for step in self.parts(entry, assets) {
            note += &format!("\n{indent}- {step}");
        }
        note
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
    pub(super) fn groups(&self, purpose: Purpose, assets: &mut Assets) -> Vec<(Heading, Group<'a>)> {
        self.contest.groups().into_iter().map(|group| (self.heading(group, purpose, assets), group)).collect()
    }

    pub(super) fn heading(&self, group: Group, purpose: Purpose, assets: &mut Assets) -> Heading {
        let (entries, first, stated) = (group.entries, group.first(), Stated::of_group(group));
        let PuzzleSummary { title, kind, byline, author, .. } = self.summary(first);
        let numbers: Vec<String> = entries.iter().map(|entry| Number::of(entry, purpose).into_text()).collect();
        let example = group.example().filter(|_| purpose != Purpose::ContestFile).map(Stated::of_example);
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
            // The booklet never depends on the clues, so it speaks only of the gaps of its example.
            let (shown, stated): (Vec<&Task>, _) = match purpose {
                Purpose::Booklet => (group.example().into_iter().collect(), Stated::of_group(group)),
                _ => (
                    entries.iter().flat_map(|entry| &entry.task).collect(),
                    Stated::of_group(group).seeing_grids(group),
                ),
            };
            if !first.key.boards.is_empty() {
                return boards::answer(self.words, first, &shown);
            }
            Some(wording::answer(
                self.words,
                first.kind().filter(|_| first.key.has_code && !first.key.is_typed)?,
                &first.key.key(Marks::Implied),
                &stated,
                shown.into_iter().any(Task::has_gaps),
            ))
        };
        let is_even = entries.iter().all(|entry| (entry.points, entry.void) == (first.points, first.void));
        let (worth, listed) = match entries {
            [_] => (self.worth(entries), &[][..]),
            _ if purpose != Purpose::Booklet => (String::new(), &[][..]),
            _ if is_even && first.void => (self.worth(entries), &[][..]),
            _ if is_even => (self.words.say(&["counts", "points_each"], &[("count", &self.points(first))]), &[][..]),
            _ => (String::new(), entries),
        };
        Heading {
            span: match &numbers[..] {
                [first, _, .., last] => format!("{first}–{last}"),
                _ => self.words.list(&numbers, "ampersand"),
            },
            worth,
            listed: listed
                .iter()
                .map(|entry| PuzzleSummary { number: Number::of(entry, purpose), ..self.summary(entry) })
                .collect(),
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
            note: self.note(first, assets),
            answer: self.markdown(first.key.text.as_ref(), assets).or_else(answer).unwrap_or_default(),
        }
    }
}

fn indent_of(line: &str) -> usize {
    line.len() - line.trim_start_matches([' ', '\t']).len()
}
