//! The tags that stand one under another.

use std::mem::take;

use super::Reader;
use super::inline::INLINE;
use super::style::{SPACING, TEXT};
use super::tag::{Content, Tag};
use crate::base::diagnostic::Result;
use crate::base::geometry::Colour;
use crate::print::typeset::layout::{Block, Kind, Panel};
use crate::print::typeset::text::{Look, ParagraphBuilder};
use crate::print::typeset::{Bookmark, MM};

pub const PARAGRAPH_GAP: f32 = 2.0 * MM;
const BLOCKS: &[&str] = &[
    "heading", "p", "markdown", "table", "row", "box", "keep", "rule", "space", "figure", "picture", "blanks", "field",
];
const SETTINGS: &[&str] = &["style", "header", "footer"];
const TOP_BLOCKS: &[&str] = &["group", "page-break"];

#[derive(Clone, Copy, PartialEq)]
pub enum Level {
    Document,
    Nested,
}

/// A tag's own attributes, and its default room before and after in millimetres.
fn description(name: &str) -> (&'static [&'static str], f32, f32) {
    match name {
        "heading" => (&[], 5.0, 2.0),
        "p" => (&[], 0.0, PARAGRAPH_GAP / MM),
        "markdown" => (&["lead"], 0.0, PARAGRAPH_GAP / MM),
        "table" => (&["columns", "rules", "padding", "valign"], 2.0, 3.0),
        "row" => (&["gap", "valign"], 2.0, 2.0),
        "box" => (&["padding", "border", "border-grey", "fill"], 3.0, 3.0),
        "rule" => (&["thickness"], 2.0, 2.0),
        "space" => (&["height", "stretch"], 0.0, 0.0),
        "field" => (&["name", "height"], 0.0, 0.0),
        "figure" => (&["id", "cell", "min", "max", "grow", "text", "turn", "clip"], 2.0, 2.0),
        "picture" => (&["id", "width", "height", "min"], 2.0, 2.0),
        "blanks" => (&["parts"], 2.0, 2.0),
        "group" => (&["gap"], 8.0, 8.0),
        "head" => (&[], 0.0, 4.0),
        "item" => (&["number", "width", "new-page", "level-top"], 0.0, 0.0),
        "column" => (&["width", "min", "valign"], 0.0, 0.0),
        _ => (&[], 0.0, 0.0),
    }
}

impl Reader<'_> {
    /// The content of a tag. Text between its blocks makes paragraphs.
    pub fn blocks(&self, parent: Tag, look: &Look, level: Level) -> Result<Vec<Block>> {
        let (settings, top_blocks) = if level == Level::Document { (SETTINGS, TOP_BLOCKS) } else { (&[][..], &[][..]) };
        let mut blocks = Vec::new();
        let mut text = ParagraphBuilder::default();
        for content in parent.content() {
            match content {
                Content::Tag(tag) if settings.contains(&tag.name()) || self.leaves_out(tag) => {}
                Content::Tag(tag) if BLOCKS.contains(&tag.name()) || top_blocks.contains(&tag.name()) => {
                    blocks.extend(self.loose_text(parent, take(&mut text), look)?);
                    blocks.push(self.block(tag, look)?);
                }
                Content::Tag(tag) if SETTINGS.contains(&tag.name()) || TOP_BLOCKS.contains(&tag.name()) => {
                    return Err(tag.misplaced(&[]).hint("it must stand directly in `<document>`"));
                }
                Content::Tag(tag) if !INLINE.contains(&tag.name()) => {
                    return Err(tag.misplaced(&[BLOCKS, top_blocks, settings, INLINE].concat()));
                }
                _ => self.inline(content, look, &mut text)?,
            }
        }
        blocks.extend(self.loose_text(parent, take(&mut text), look)?);
        Ok(blocks)
    }

    /// The paragraph of the text between two blocks, if there is any.
    fn loose_text(&self, parent: Tag, text: ParagraphBuilder, look: &Look) -> Result<Option<Block>> {
        if text.is_empty() {
            return Ok(None);
        }
        Ok(Some(self.paragraph(parent, text, look)?.into()))
    }

    pub fn block(&self, tag: Tag, outer: &Look) -> Result<Block> {
        let (attributes, before, after) = description(tag.name());
        tag.allow(&[attributes, TEXT, SPACING, &["bookmark", "chapter", "keep-with-next", "optional"]])?;
        tag.flag("optional")?;
        let (style, is_heading) = (self.style(tag)?, tag.name() == "heading");
        let look = style.apply(&Look { bold: outer.bold || is_heading, ..outer.clone() });
        let bookmark = |name, is_chapter| Some(Bookmark { title: tag.text(name)?.into(), is_chapter });
        Ok(Block {
            kind: self.kind(tag, &look)?,
            before: style.before.unwrap_or(before * MM),
            after: style.after.unwrap_or(after * MM),
            keep_with_next: tag.flag("keep-with-next")?.unwrap_or(is_heading),
            bookmark: bookmark("chapter", true).or_else(|| bookmark("bookmark", false)),
        })
    }

    fn kind(&self, tag: Tag, look: &Look) -> Result<Kind> {
        if ["rule", "space", "page-break", "figure", "picture", "blanks", "field"].contains(&tag.name()) {
            tag.children(&[])?;
        }
        Ok(match tag.name() {
            "heading" | "p" => {
                let mut text = ParagraphBuilder::default();
                for content in tag.content() {
                    self.inline(content, look, &mut text)?;
                }
                self.paragraph(tag, text, look)?
            }
            "markdown" => Kind::Stack(self.markdown(tag, look)?),
            "table" => Kind::Table(self.table(tag, look)?),
            "row" => Kind::Row(self.row(tag, look)?),
            "box" => Kind::Panel(self.panel(tag, look)?),
            "rule" => {
                Kind::Rule { thickness: tag.number("thickness", 0.05..=20.0)?.unwrap_or(0.5), colour: look.colour }
            }
            "space" => Kind::Space {
                height: tag.length("height")?.unwrap_or(0.0).min(self.space.height),
                stretch: tag.number("stretch", 0.0..=1000.0)?.unwrap_or(0.0),
            },
            "field" => Kind::Field {
                name: tag.required("name")?.into(),
                height: tag.length("height")?.unwrap_or(10.0 * MM).min(self.space.height),
            },
            "figure" => Kind::Graphic(self.figure(tag, look)?),
            "picture" => Kind::Graphic(self.picture(tag, look)?),
            "blanks" => Kind::Blanks(self.blanks(tag, look)?),
            "page-break" => Kind::PageBreak,
            "group" => Kind::Group(self.group(tag, look)?),
            _ => Kind::Keep(self.blocks(tag, look, Level::Nested)?),
        })
    }

    pub fn paragraph(&self, tag: Tag, text: ParagraphBuilder, look: &Look) -> Result<Kind> {
        text.finish(look.align, &self.assets.fonts).map(Kind::Paragraph).map_err(|error| error.or_at(tag.span()))
    }

    fn panel(&self, tag: Tag, look: &Look) -> Result<Panel> {
        let fill = tag.grey("fill")?;
        Ok(Panel {
            blocks: self.blocks(tag, look, Level::Nested)?,
            padding: tag.padding("padding", (3.0, 3.0))?,
            border: tag.number("border", 0.0..=20.0)?.unwrap_or(if fill.is_some() { 0.0 } else { 0.5 }),
            border_colour: tag.grey("border-grey")?.unwrap_or(Colour::BLACK),
            fill,
        })
    }
}
