//! `<markdown>`: an organiser's text.

use std::mem::take;

use pulldown_cmark::{Event, HeadingLevel, Parser, Tag as Start, TagEnd as End};

use super::Reader;
use super::blocks::PARAGRAPH_GAP;
use super::tag::{Content, Tag};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::geometry::Grey;
use crate::base::limits::TAG_DEPTH;
use crate::print::font::direction::{END_ISOLATE, ISOLATE};
use crate::print::typeset::layout::{Block, Kind};
use crate::print::typeset::text::{Look, ParagraphBuilder};

/// Characters that print as typed, and the noncharacters that hide them from the parser.
const LITERALS: [(char, char); 4] = [('\\', '\u{fdd0}'), ('&', '\u{fdd1}'), ('<', '\u{fdd2}'), ('*', '\u{fdd3}')];

/// The destinations of the pictures in a text, which are their ids in `Assets`.
pub fn pictures_in_markdown(text: &str) -> Vec<String> {
    let destination = |event| match event {
        Event::Start(Start::Image { dest_url, .. }) => Some(reveal(&dest_url)),
        _ => None,
    };
    Parser::new(&hide(text)).filter_map(destination).collect()
}

/// The words that a text prints, with a line for each paragraph or item. A picture leaves its description.
pub fn markdown_as_text(text: &str) -> String {
    // For each open list, the number of its next item if it has numbers.
    let (mut plain, mut lists) = (String::new(), Vec::new());
    for event in Parser::new(&hide(text)) {
        match event {
            Event::Text(text) | Event::Code(text) => plain += reveal(&text).as_str(),
            Event::SoftBreak => plain.push(' '),
            Event::Start(Start::List(first)) => lists.push(first),
            Event::End(End::List(_)) => _ = lists.pop(),
            Event::Start(Start::Item) => match lists.last_mut() {
                Some(Some(number)) => {
                    plain += format!("\n{number}. ").as_str();
                    *number += 1;
                }
                _ => plain += "\n• ",
            },
            Event::HardBreak | Event::End(End::Paragraph | End::Heading(_) | End::Item) => plain.push('\n'),
            _ => {}
        }
    }
    let plain = plain.replace([ISOLATE, END_ISOLATE], "");
    plain.lines().map(str::trim).filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}

/// Also takes off the common indentation, which would make the whole text a block of code.
fn hide(text: &str) -> String {
    let indentation = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let common = text.lines().filter(|line| !line.trim().is_empty()).map(indentation).min().unwrap_or(0);
    let lines = text.split_inclusive('\n').map(|line| &line[common.min(indentation(line))..]);
    let hidden = |c| LITERALS.iter().find(|(literal, _)| *literal == c).map_or(c, |(_, stand_in)| *stand_in);
    let text: String = lines.collect();
    let is_literal = |at: usize, c: char| match c {
        // It opens a destination with spaces in it.
        '<' => !text[..at].ends_with("]("),
        // Only between digits, as in 2*3*4.
        '*' => {
            text[..at].ends_with(|c: char| c.is_ascii_digit())
                && text[at + 1..].starts_with(|c: char| c.is_ascii_digit())
        }
        _ => true,
    };
    text.char_indices().map(|(at, c)| if is_literal(at, c) { hidden(c) } else { c }).collect()
}

fn reveal(text: &str) -> String {
    text.chars()
        .map(|c| LITERALS.iter().find(|(_, stand_in)| *stand_in == c).map_or(c, |(literal, _)| *literal))
        .collect()
}

impl Reader<'_> {
    pub fn markdown(&self, tag: Tag, look: &Look) -> Result<Vec<Block>> {
        let piece = |content| match content {
            Content::Text(text) => Ok(text),
            Content::Tag(child) => Err(Tag::misplaced(child, &[])),
        };
        // Each paragraph finds its own direction, and Markdown's signs must stand at the start of their lines.
        let source = hide(&tag.content().map(piece).collect::<Result<String>>()?.replace([ISOLATE, END_ISOLATE], ""));
        let mut converter =
            Converter { reader: self, tag, events: Parser::new(&source), text: ParagraphBuilder::default() };
        if let Some(lead) = tag.text("lead") {
            converter.text.text(lead, &Look { bold: true, ..look.clone() });
            converter.text.text(" ", look);
        }
        let mut blocks = converter.blocks(look, 0).map_err(|error| error.or_at(tag.span()))?;
        // The room around the text is the tag's to give.
        if let Some(first) = blocks.first_mut() {
            first.before = 0.0;
        }
        if let Some(last) = blocks.last_mut() {
            last.after = 0.0;
        }
        Ok(blocks)
    }
}

struct Converter<'a> {
    reader: &'a Reader<'a>,
    tag: Tag<'a>,
    events: Parser<'a>,
    /// The paragraph in the making.
    text: ParagraphBuilder,
}

impl Converter<'_> {
    /// The blocks up to the end of the text, or of the list entry or quotation that has just started.
    fn blocks(&mut self, look: &Look, depth: usize) -> Result<Vec<Block>> {
        if depth > TAG_DEPTH {
            let message = format!("lists or quotations are nested deeper than the limit of {TAG_DEPTH}");
            return Err(Diagnostic::error(message).hint("look for a long run of `>` or `-` in a text"));
        }
        let mut blocks = Vec::new();
        let mut looks = Vec::new();
        while let Some(event) = self.events.next() {
            let inner = looks.last().unwrap_or(look).clone();
            match event {
                Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => {
                    self.text.text(&reveal(&text), &inner)
                }
                Event::Code(text) => self.text.text(&reveal(&text), &Look { code: true, ..inner }),
                Event::SoftBreak => self.text.text(" ", &inner),
                Event::HardBreak => self.text.line_break(&inner),
                Event::Start(Start::Emphasis) => looks.push(Look { italic: true, ..inner }),
                Event::Start(Start::Strong) => looks.push(Look { bold: true, ..inner }),
                Event::Start(Start::Link { dest_url, .. }) => looks.push(inner.linked(&reveal(&dest_url))),
                Event::End(End::Emphasis | End::Strong | End::Link) => _ = looks.pop(),
                Event::Start(Start::Paragraph) => {}
                Event::End(End::Paragraph) => blocks.extend(self.end_paragraph(look, PARAGRAPH_GAP)?),
                Event::End(End::Heading(_)) => {
                    looks.pop();
                    let heading = self.end_paragraph(look, PARAGRAPH_GAP / 2.0)?;
                    blocks.extend(heading.map(|block| Block {
                        before: 2.0 * PARAGRAPH_GAP,
                        keep_with_next: true,
                        ..block
                    }));
                }
                Event::End(End::Item | End::BlockQuote(_)) => break,
                Event::Start(Start::Heading { level, .. }) => {
                    blocks.extend(self.end_paragraph(look, PARAGRAPH_GAP)?);
                    let size = (look.size * heading_scale(level)).min(100.0);
                    looks.push(Look { bold: true, size, ..inner });
                }
                Event::Start(_) | Event::Rule => {
                    let introduction = self.end_paragraph(look, PARAGRAPH_GAP / 2.0)?;
                    blocks.extend(introduction.map(|block| Block { keep_with_next: true, ..block }));
                    let kind = self.set_off(event, look, depth)?;
                    blocks.push(Block { after: PARAGRAPH_GAP, ..kind.into() });
                }
                _ => {}
            }
        }
        blocks.extend(self.end_paragraph(look, 0.0)?);
        Ok(blocks)
    }

    fn end_paragraph(&mut self, look: &Look, after: f32) -> Result<Option<Block>> {
        if self.text.is_empty() {
            return Ok(None);
        }
        Ok(Some(Block { after, ..self.reader.paragraph(self.tag, take(&mut self.text), look)?.into() }))
    }

    /// A block that is not running text.
    fn set_off(&mut self, start: Event, look: &Look, depth: usize) -> Result<Kind> {
        Ok(match start {
            Event::Start(Start::List(first)) => self.list(first, look, depth)?,
            Event::Start(Start::BlockQuote(_)) => {
                Kind::Indented { marker: None, indent: 1.5 * look.size, blocks: self.blocks(look, depth + 1)? }
            }
            Event::Start(Start::CodeBlock(_)) => self.code_block(look)?,
            Event::Start(Start::Image { dest_url, .. }) => {
                self.skip_to(End::Image);
                Kind::Graphic(self.reader.plain_picture(&reveal(&dest_url), look)?)
            }
            _ => Kind::Rule { thickness: 0.5, colour: Grey(0.6) },
        })
    }

    fn skip_to(&mut self, end: End) {
        for event in &mut self.events {
            if event == Event::End(end) {
                break;
            }
        }
    }

    fn list(&mut self, first: Option<u64>, look: &Look, depth: usize) -> Result<Kind> {
        let mut entries = Vec::new();
        while let Some(Event::Start(Start::Item)) = self.events.next() {
            entries.push(self.blocks(look, depth + 1)?);
        }
        let digits = first.map_or(0, |first| (first + entries.len() as u64).saturating_sub(1).to_string().len());
        let indent = (1.1 + 0.55 * digits as f32) * look.size;
        let mut list = Vec::new();
        for (index, mut blocks) in (0..).zip(entries) {
            let mut marker = ParagraphBuilder::default();
            marker.text(&first.map_or("•".to_owned(), |first| format!("{}.", first + index)), look);
            if blocks.is_empty() {
                self.text.line_break(look);
                blocks.extend(self.end_paragraph(look, 0.0)?);
            }
            if let Some(last) = blocks.last_mut() {
                last.after = 0.0;
            }
            let marker = Some(marker.finish(None, &self.reader.assets.fonts)?);
            list.push(Block { after: PARAGRAPH_GAP / 3.0, ..Kind::Indented { marker, indent, blocks }.into() });
        }
        Ok(Kind::Stack(list))
    }

    fn code_block(&mut self, look: &Look) -> Result<Kind> {
        let look = Look { code: true, ..look.clone() };
        while let Some(Event::Text(text)) = self.events.next() {
            for line in reveal(&text).split_inclusive('\n') {
                let words = line.trim_start_matches(' ');
                self.text.text(&"\u{a0}".repeat(line.len() - words.len()), &look);
                self.text.text(words.trim_end_matches('\n'), &look);
                if line.ends_with('\n') {
                    self.text.line_break(&look);
                }
            }
        }
        self.reader.paragraph(self.tag, take(&mut self.text), &look)
    }
}

fn heading_scale(level: HeadingLevel) -> f32 {
    match level {
        HeadingLevel::H1 => 1.25,
        HeadingLevel::H2 => 1.12,
        _ => 1.0,
    }
}
