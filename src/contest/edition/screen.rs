//! What a link or the test solvers' page says of a puzzle, as plain text.

use super::context::Edition;
use super::groups::Purpose;
use crate::contest::file::{Entry, Group};
use crate::print::typeset::markdown_as_text;

pub struct ScreenText {
    pub title: String,
    pub author: String,
    /// The rules, the note and how the code is read, with a line for each paragraph.
    pub rules: String,
}

impl Edition<'_> {
    pub fn screen_text(&self, entry: &Entry) -> ScreenText {
        let heading =
            self.heading(Group { entries: std::slice::from_ref(entry) }, Purpose::ContestFile, &mut self.assets());
        let mut paragraphs = vec![markdown_as_text(&heading.rules), markdown_as_text(&heading.note)];
        if !heading.answer.is_empty() {
            paragraphs.push(format!("{} {}", self.words.get(&["words", "answer"]), markdown_as_text(&heading.answer)));
        }
        paragraphs.retain(|paragraph| !paragraph.is_empty());
        ScreenText { title: heading.title, author: self.plain(entry.author.as_ref()), rules: paragraphs.join("\n") }
    }
}
