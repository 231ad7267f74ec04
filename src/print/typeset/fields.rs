//! Writes into the `<field>`s of a finished document, so that its copies can differ without being set again.

use super::document::{Bookmark, Document, Item, Page};
use super::run::Run;
use crate::base::diagnostic::Result;
use crate::base::geometry::{Anchor, Colour, Face, Label, Point, point};
use crate::print::paper::MM;

/// The size of a field's text, as a share of its height.
const SHARE_OF_HEIGHT: f32 = 0.6;
/// Within a printer's reach, and below the least margin of the built-in layouts.
const FROM_EDGE: f32 = 8.0 * MM;
const SIZE_IN_MARGIN: f32 = 11.0;

impl Document {
    /// What to print over the first page, so that each field has the text of its name. A text shrinks to fit. If the
    /// page lacks a field for one, they also stand in its bottom margin.
    pub fn filled_in(&self, texts: &[(&str, &str)]) -> Result<Page> {
        let line = texts.iter().map(|(_, text)| *text).collect::<Vec<_>>().join(" · ");
        let bookmark = Bookmark { title: line.as_str().into(), is_chapter: false };
        let mut overlay = vec![(point(0.0, 0.0), Item::Bookmark(bookmark))];
        let mut lacks_a_field = false;
        for (wanted, text) in texts {
            let count = overlay.len();
            for (at, item) in self.pages.first().into_iter().flatten() {
                if let Item::Field { name, size } = item
                    && **name == **wanted
                {
                    overlay.push(self.written(
                        text,
                        *at + point(0.0, size.y / 2.0),
                        SHARE_OF_HEIGHT * size.y,
                        size.x,
                    )?);
                }
            }
            lacks_a_field |= overlay.len() == count;
        }
        if lacks_a_field {
            let at = point(2.0 * FROM_EDGE, self.size.y - FROM_EDGE);
            overlay.push(self.written(&line, at, SIZE_IN_MARGIN, self.size.x - 2.0 * at.x)?);
        }
        Ok(overlay)
    }

    fn written(&self, text: &str, at: Point, size: f32, max_width: f32) -> Result<(Point, Item)> {
        let (anchor, face, colour) = (Anchor::Start, Face::Bold, Colour::BLACK);
        let label = Label { text: text.to_owned(), at, size, max_width, anchor, face, colour, turn: 0.0 };
        Run::of_label(&label, &self.fonts).map(|(start, run)| (start, Item::Text(run)))
    }
}
