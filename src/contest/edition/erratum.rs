//! The sheets of what has been corrected since the lock. That of the booklet is public, so it is given no puzzle.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde::Serialize;

use super::booklet::{Example, Examples};
use super::contest_file::figure_id;
use super::context::Edition;
use super::facts::join;
use super::groups::{Graphic, Heading, Purpose};
use super::unsolved::Unsolved;
use crate::base::diagnostic::Result;
use crate::contest::errata::{ADDED, Corrections, Errata, REMOVED};
use crate::contest::file::{Contest, Entry, Group};
use crate::print::typeset::{Assets, Document, typeset};

/// What players call the parts of a puzzle, by the names of the phrases in `[erratum]`.
const TOPICS: [(&str, &[&str]); 10] = [
    ("added", &[ADDED]),
    ("grid", &["clues", "image"]),
    ("marks", &["marks"]),
    ("rules", &["type", "with", "rules", "boards"]),
    ("note", &["note", "parts"]),
    ("answer", &["method", "blank", "filled", "whole", "key_text"]),
    ("example", &["example"]),
    ("points", &["points", "void"]),
    ("title", &["title"]),
    ("author", &["author"]),
];
/// The labels of the booklet's details, each with the parts of a contest that it tells of.
const DETAILS: [(&str, &[&str]); 10] = [
    ("window", &["opens", "closes", "timezone"]),
    ("time", &["minutes"]),
    ("file", &["pages"]),
    ("scoring", &["penalty", "partial_credit", "tries"]),
    ("bonus", &["bonus_per_minute", "reduced_bonus", "place_bonus"]),
    ("standings", &["best", "scale", "teams", "tie_breaks"]),
    ("website", &["url"]),
    ("contact", &["contact"]),
    ("authors", &["authors"]),
    ("testers", &["testers"]),
];

/// A round with its errata, and with what checking has found of its examples.
pub type CorrectedRound<'a> = (&'a Contest, &'a Errata, Examples<'a>);

#[derive(Serialize)]
struct ErratumView {
    terms: BTreeMap<String, String>,
    /// The number of the last erratum on the sheet.
    number: usize,
    /// Whether it also holds earlier ones.
    has_several: bool,
    /// The name of the document that it corrects.
    document: String,
    sections: Vec<Section>,
}

#[derive(Default, Serialize)]
struct Section {
    /// The round, in the booklet of a championship.
    name: String,
    rows: Vec<Row>,
    puzzles: Vec<Puzzle>,
}

/// It has a plain `text` or `markdown`.
#[derive(Clone, Serialize)]
struct Row {
    erratum: usize,
    label: String,
    text: String,
    markdown: String,
}

#[derive(Serialize)]
struct Puzzle {
    erratum: usize,
    /// "Corrected: the grid and the rules."
    corrected: String,
    /// Its texts are empty unless they are needed.
    #[serde(flatten)]
    heading: Heading,
    example: Option<Example>,
    graphic: Option<Graphic>,
    cell_mm: Option<f32>,
    blanks: String,
}

impl Row {
    fn says_the_same(&self, other: &Row) -> bool {
        (&self.label, &self.text, &self.markdown) == (&other.label, &other.text, &other.markdown)
    }
}

impl<'a> Edition<'a> {
    /// The edition is of what the rounds share. There is no sheet if the booklet, of so many rounds in `all`, needs none.
    pub fn erratum_of_booklet(&self, rounds: &[CorrectedRound<'a>], all: usize) -> Option<Result<Document>> {
        let (mut assets, mut sections, mut shared) = (self.assets(), Vec::new(), Corrections::new());
        for (contest, errata, examples) in rounds {
            let (round, mut own) = (Edition { contest, ..*self }, Corrections::new());
            for (part, &number) in errata.contest.iter().filter(|(part, _)| *part != "notice") {
                match part.strip_prefix("shared_") {
                    Some(part) => shared.insert(part.to_owned(), number),
                    None => own.insert(part.clone(), number),
                };
            }
            let mut section = Section {
                name: round.name_with_revision(self),
                rows: round.corrected_rows(&own, &mut assets),
                puzzles: Vec::new(),
            };
            for (entry, errata) in contest.entries.iter().zip(&errata.puzzles) {
                let topics = topics(&errata.parts, |topic| !["grid", "marks"].contains(&topic));
                let Some(mut puzzle) = round.corrected_puzzle(entry, &topics, Purpose::Booklet, &mut assets) else {
                    continue;
                };
                if topics.iter().any(|(topic, _)| ["example", "added"].contains(topic)) {
                    let group = Group { entries: std::slice::from_ref(entry) };
                    puzzle.example = round.example_of(group, examples, &mut assets);
                }
                section.puzzles.push(puzzle);
            }
            sections.push(section);
        }
        let mut general = Section { rows: self.corrected_rows(&shared, &mut assets), ..Section::default() };
        let common = if rounds.len() == all { common_rows(&sections) } else { Vec::new() };
        for row in common {
            if !general.rows.iter().any(|known| known.says_the_same(&row)) {
                general.rows.push(row);
            }
        }
        for section in &mut sections {
            section.rows.retain(|row| !general.rows.iter().any(|known| known.says_the_same(row)));
        }
        sections.insert(0, general);
        self.erratum_sheet("instructions", sections, &assets)
    }

    /// `puzzles` has an item for each entry. There is no sheet if the contest file needs none.
    pub fn erratum_of_contest_file(&self, errata: &Errata, puzzles: &[Unsolved]) -> Option<Result<Document>> {
        let (mut assets, mut section, mut parts) = (self.assets(), Section::default(), errata.contest.clone());
        parts.retain(|part, _| ["notice", REMOVED].contains(&part.as_str()));
        section.rows = self.corrected_rows(&parts, &mut assets);
        let has_rules = self.contest.print.has_rules;
        for ((entry, errata), unsolved) in self.contest.entries.iter().zip(&errata.puzzles).zip(puzzles) {
            let topics = topics(&errata.parts, |topic| topic != "example" && (has_rules || topic != "rules"));
            let Some(mut puzzle) = self.corrected_puzzle(entry, &topics, Purpose::ContestFile, &mut assets) else {
                continue;
            };
            if is_printed_anew(&topics) && !entry.void {
                puzzle.graphic = Some(self.unsolved(unsolved, figure_id(entry), &mut assets));
                puzzle.blanks = if entry.key.has_code { unsolved.blanks() } else { String::new() };
            }
            if !has_rules {
                puzzle.heading.rules.clear();
            }
            section.puzzles.push(puzzle);
        }
        self.erratum_sheet("contest_file", vec![section], &assets)
    }

    /// A round may have a revision of its own.
    fn name_with_revision(&self, shared: &Edition) -> String {
        let revision = self.plain(self.contest.details.revision.as_ref());
        if revision == shared.plain(shared.contest.details.revision.as_ref()) {
            return self.round_name();
        }
        format!("{} · {} {revision}", self.round_name(), self.words.get(&["words", "revision"]))
    }

    fn erratum_sheet(&self, document: &str, mut sections: Vec<Section>, assets: &Assets) -> Option<Result<Document>> {
        sections.retain(|section| !section.rows.is_empty() || !section.puzzles.is_empty());
        let rows = sections.iter().flat_map(|section| &section.rows).map(|row| row.erratum);
        let numbers = rows.chain(sections.iter().flat_map(|section| &section.puzzles).map(|puzzle| puzzle.erratum));
        let (first, number) = (numbers.clone().min()?, numbers.max()?);
        let view = ErratumView {
            terms: self.words.table("erratum"),
            number,
            has_several: first < number,
            document: self.words.get(&["words", document]).to_owned(),
            sections,
        };
        let set = |markup| typeset(&markup, assets, &self.options(None));
        Some(self.fill("erratum.tera", self.facts(), view, set).map_err(Into::into))
    }

    fn corrected_puzzle(
        &self,
        entry: &Entry,
        topics: &[Topic],
        purpose: Purpose,
        assets: &mut Assets,
    ) -> Option<Puzzle> {
        let erratum = topics.iter().map(|&(_, number)| number).max()?;
        let has = |topic: &str| topics.iter().any(|&(known, _)| known == topic);
        let mut heading = self.heading(Group { entries: std::slice::from_ref(entry) }, purpose, assets);
        // A grid that is printed anew comes with all that a player needs, since it replaces its page.
        for (topic, text) in
            [("rules", &mut heading.rules), ("note", &mut heading.note), ("answer", &mut heading.answer)]
        {
            if entry.void || !has(topic) && !is_printed_anew(topics) {
                text.clear();
            }
        }
        let phrase = |name: &str| self.words.get(&["erratum", name]).to_owned();
        if has("note") && heading.note.is_empty() && !entry.void {
            heading.note = phrase("no_note");
        }
        let corrected = if entry.void {
            phrase("void")
        } else if has("added") {
            phrase("added")
        } else {
            let topics = self.words.list(&Vec::from_iter(topics.iter().map(|(topic, _)| phrase(topic))), "and");
            self.words.say(&["erratum", "corrected"], &[("topics", &topics)])
        };
        let cell_mm = entry.cell_mm;
        Some(Puzzle { erratum, corrected, heading, example: None, graphic: None, cell_mm, blanks: String::new() })
    }

    /// What now holds of each part of the contest that has changed.
    fn corrected_rows(&self, parts: &Corrections, assets: &mut Assets) -> Vec<Row> {
        let mut by_topic = IndexMap::<&str, usize>::new();
        for (part, &number) in parts {
            let topic = match DETAILS.iter().find(|(_, parts)| parts.contains(&part.as_str())) {
                Some(("bonus", _)) if !self.contest.details.is_on_paper => "scoring",
                Some((label, _)) => label,
                None if ["title", "subtitle", "round_title", "number"].contains(&part.as_str()) => "name",
                None if ["intro", "notice", REMOVED].contains(&part.as_str()) => part,
                None => "other",
            };
            let latest = by_topic.entry(topic).or_default();
            *latest = number.max(*latest);
        }
        by_topic.into_iter().map(|(topic, erratum)| self.corrected_row(topic, erratum, assets)).collect()
    }

    fn corrected_row(&self, topic: &str, erratum: usize, assets: &mut Assets) -> Row {
        let (details, phrase) = (&self.contest.details, |name: &str| self.words.get(&["erratum", name]).to_owned());
        let mut markdown = String::new();
        let (label, text) = match topic {
            "intro" | "notice" => {
                let text = if topic == "intro" { &details.intro } else { &details.notice };
                markdown = self.markdown(text.as_ref(), assets).unwrap_or_default();
                (phrase(topic), String::new())
            }
            "name" => {
                let names =
                    [self.plain(details.title.as_ref()), self.round_name(), self.plain(details.subtitle.as_ref())];
                (phrase(topic), join(&names, " · "))
            }
            REMOVED => {
                let count = self.contest.entries.len().to_string();
                (
                    self.words.get(&["words", "list"]).to_owned(),
                    self.words.say(&["erratum", REMOVED], &[("count", &count)]),
                )
            }
            "other" => (phrase(topic), phrase("see_new_edition")),
            label => (self.words.get(&["labels", label]).to_owned(), self.detail_under(label)),
        };
        let text = if text.is_empty() && markdown.is_empty() { phrase("withdrawn") } else { text };
        Row { erratum, label, text, markdown }
    }

    /// What the booklet says under a label; empty if it has no such row.
    fn detail_under(&self, label: &str) -> String {
        let mut details = self.details(self.contest.print.pages.as_ref().map(|(pages, _)| *pages));
        details.extend(self.credits(&[]));
        let found = details.into_iter().find(|detail| detail.label == self.words.get(&["labels", label]));
        match (found, label) {
            (Some(detail), _) => detail.text,
            (None, "standings") => {
                join(&[self.standings_rules(&[self.contest]), self.team_rules(&[self.contest])], " ")
            }
            (None, "time") if self.contest.details.minutes.is_some() => self.facts().summary,
            (None, _) => String::new(),
        }
    }
}

/// The name of a topic, and the number of the last erratum about it.
type Topic = (&'static str, usize);

fn topics(parts: &Corrections, is_in_document: impl Fn(&str) -> bool) -> Vec<Topic> {
    let latest = |names: &[&str]| names.iter().filter_map(|name| parts.get(*name).copied()).max();
    let shown = TOPICS.into_iter().filter(|(topic, _)| is_in_document(topic));
    shown.filter_map(|(topic, names)| Some((topic, latest(names)?))).collect()
}

fn is_printed_anew(topics: &[Topic]) -> bool {
    topics.iter().any(|(topic, _)| ["added", "grid", "marks"].contains(topic))
}

/// What the rounds inherit has changed in each of them.
fn common_rows(rounds: &[Section]) -> Vec<Row> {
    let mut common = rounds.first().map(|round| round.rows.clone()).unwrap_or_default();
    common.retain(|row| rounds.iter().all(|round| round.rows.iter().any(|other| other.says_the_same(row))));
    common
}
