//! The tags within a paragraph.

use super::Reader;
use super::tag::{Content, Tag};
use crate::base::diagnostic::Result;
use crate::print::typeset::text::{Fill, Look, ParagraphBuilder};

pub const INLINE: &[&str] = &["b", "i", "code", "span", "link", "br", "fill", "numbers", "page-number", "page-count"];

impl Reader<'_> {
    pub fn inline(&self, content: Content, look: &Look, text: &mut ParagraphBuilder) -> Result<()> {
        let tag = match content {
            Content::Tag(tag) => tag,
            Content::Text(words) => {
                text.text(words, look);
                return Ok(());
            }
        };
        let (attributes, look): (&[&str], _) = match tag.name() {
            "b" => (&[], Look { bold: true, ..look.clone() }),
            "i" => (&[], Look { italic: true, ..look.clone() }),
            "code" => (&[], Look { code: true, ..look.clone() }),
            "span" | "numbers" => (&[], look.clone()),
            "link" => (&["href"], look.linked(tag.text("href").unwrap_or_default().trim())),
            name if INLINE.contains(&name) => return self.empty_inline(tag, look, text),
            _ => return Err(tag.misplaced(INLINE)),
        };
        let look = self.look(tag, attributes, &look)?;
        if let ("numbers", Some(numbers)) = (tag.name(), self.numbers) {
            text.text(numbers, &look);
            return Ok(());
        }
        for content in tag.content() {
            self.inline(content, &look, text)?;
        }
        Ok(())
    }

    fn empty_inline(&self, tag: Tag, look: &Look, text: &mut ParagraphBuilder) -> Result<()> {
        tag.children(&[])?;
        let look = self.look(tag, if tag.name() == "fill" { &["rule"] } else { &[] }, look)?;
        match (tag.name(), self.page) {
            ("br", _) => text.line_break(&look),
            ("fill", _) => text.fill(if tag.flag("rule")? == Some(true) { Fill::Ruled } else { Fill::Blank }, &look),
            ("page-number", Some((number, _))) => text.text(&number.to_string(), &look),
            (_, Some((_, count))) => text.text(&count.to_string(), &look),
            (name, None) => {
                return Err(tag
                    .error(format!("`<{name}>` is not known in the body"))
                    .hint("move it into `<header>` or `<footer>`"));
            }
        }
        Ok(())
    }
}
