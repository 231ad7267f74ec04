//! What a link or a web page says of a contest and its puzzles, as plain text.

use serde::Serialize;

use super::context::Edition;
use super::groups::Purpose;
use crate::contest::file::{Entry, Group};
use crate::contest::output::addresses::without_addresses;
use crate::print::typeset::markdown_as_text;

pub struct ScreenText {
    pub title: String,
    pub author: String,
    /// "13 points".
    pub worth: String,
    /// The rules, the note and how the code is read, with a line for each paragraph.
    pub rules: String,
}

/// Each text is empty where the file gives none.
#[derive(Serialize)]
pub struct Names {
    pub title: String,
    pub subtitle: String,
    /// When it opened.
    pub day: String,
    /// "Round 2: Sudoku".
    pub round: String,
    /// "24 puzzles · 1200 points · 120 minutes".
    pub summary: String,
}

impl Edition<'_> {
    pub fn names_on_screen(&self) -> Names {
        let details = &self.contest.details;
        Names {
            title: self.plain(details.title.as_ref()),
            subtitle: self.plain(details.subtitle.as_ref()),
            day: self.moment(details.opens.as_ref()),
            round: self.round_name(),
            summary: self.facts().summary,
        }
    }

    pub fn screen_text(&self, entry: &Entry) -> ScreenText {
        let heading =
            self.heading(Group { entries: std::slice::from_ref(entry) }, Purpose::ContestFile, &mut self.assets());
        let mut paragraphs = vec![markdown_as_text(&heading.rules), markdown_as_text(&heading.note)];
        if !heading.answer.is_empty() {
            paragraphs.push(format!("{} {}", self.words.get(&["words", "answer"]), markdown_as_text(&heading.answer)));
        }
        paragraphs.retain(|paragraph| !paragraph.is_empty());
        let texts = [heading.title, self.plain(entry.author.as_ref()), paragraphs.join("\n")];
        let [title, author, rules] =
            if self.contest.is_in_archive { texts.map(|text| without_addresses(&text)) } else { texts };
        ScreenText { title, author, worth: heading.worth, rules }
    }
}
