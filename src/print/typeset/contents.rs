//! What a page viewer needs to know of a document: its pages, its bookmarks, and where its text stands.

use serde::Serialize;

use super::document::{Document, Item};

/// A wider gap between two runs, in ems, is a space.
const WORD_GAP: f32 = 0.12;
/// A wider gap still, or any step back, starts another line.
const COLUMN_GAP: f32 = 2.0;

#[derive(Serialize)]
pub struct Contents {
    width: f32,
    height: f32,
    pages: usize,
    bookmarks: Vec<Target>,
}

#[derive(Serialize)]
struct Target {
    title: String,
    /// Counted from 0.
    page: usize,
    top: f32,
}

/// One line of text and the box around it.
#[derive(Serialize)]
pub struct TextLine {
    text: String,
    page: usize,
    left: f32,
    top: f32,
    width: f32,
    height: f32,
}

impl Document {
    pub fn contents(&self) -> Contents {
        let mut bookmarks = Vec::new();
        for (page, items) in self.pages.iter().enumerate() {
            for (at, item) in items {
                if let Item::Bookmark(bookmark) = item {
                    bookmarks.push(Target { title: bookmark.title.to_string(), page, top: at.y });
                }
            }
        }
        Contents { width: self.size.x, height: self.size.y, pages: self.page_count(), bookmarks }
    }

    /// The text outside the figures, in the order of painting.
    pub fn text_lines(&self) -> Vec<TextLine> {
        let mut lines: Vec<TextLine> = Vec::new();
        for (page, items) in self.pages.iter().enumerate() {
            let mut baseline = f32::NAN;
            for (at, item) in items {
                let Item::Text(run) = item else { continue };
                let text: String = run.glyphs().iter().map(|glyph| glyph.text.as_str()).collect();
                let gap = |line: &TextLine| (at.x - line.left - line.width) / run.size;
                let goes_on = |line: &&mut TextLine| at.y == baseline && (-WORD_GAP..COLUMN_GAP).contains(&gap(line));
                if let Some(line) = lines.last_mut().filter(goes_on) {
                    if gap(line) > WORD_GAP && !line.text.ends_with(' ') {
                        line.text.push(' ');
                    }
                    line.text += &text;
                    line.width = at.x + run.width() - line.left;
                } else {
                    let (top, height) = (at.y - 0.9 * run.size, 1.2 * run.size);
                    lines.push(TextLine { text, page, left: at.x, top, width: run.width(), height });
                }
                baseline = at.y;
            }
        }
        lines
    }
}
