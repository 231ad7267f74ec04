//! Reads the contest file's table `[print]`.

use serde::Serialize;

use super::{Linked, Reader};
use crate::input::{Span, Table, Value};
use crate::limits;
use crate::paper::Paper;

pub(super) const FIELDS: &[&str] = &["paper", "landscape", "layout", "front", "pages", "cover", "fonts"];

#[derive(Clone, Default)]
pub struct Print {
    pub paper: Paper,
    pub landscape: bool,
    pub layout: Layout,
    pub front: Vec<FrontPart>,
    pub pages: Option<(usize, Span)>,
    pub cover: bool,
    pub fonts: Vec<Linked>,
}

#[derive(Clone, Default)]
pub enum Layout {
    #[default]
    Classic,
    Compact,
    Folder(Linked),
}

impl Layout {
    pub fn built_in(name: &str) -> Option<Layout> {
        match name.trim().to_lowercase().as_str() {
            "classic" => Some(Layout::Classic),
            "compact" => Some(Layout::Compact),
            _ => None,
        }
    }
}

/// An opening part of the instruction booklet.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum FrontPart {
    Intro,
    Details,
    Credits,
    List,
}

const FRONT_PARTS: [(&str, FrontPart); 4] = [
    ("intro", FrontPart::Intro),
    ("details", FrontPart::Details),
    ("credits", FrontPart::Credits),
    ("list", FrontPart::List),
];

impl FrontPart {
    pub fn name(self) -> &'static str {
        FRONT_PARTS.iter().find(|(_, part)| *part == self).map_or("", |(name, _)| name)
    }
}

impl Print {
    pub fn font_files(&self) -> Vec<(std::path::PathBuf, Span)> {
        self.fonts.iter().map(|font| (font.path.clone(), font.span.clone())).collect()
    }

    pub(super) fn read(reader: &mut Reader, table: &Table) -> Self {
        let layout = match table.get("layout") {
            Some(value) => read_layout(reader, value),
            None => None,
        };
        let front = reader.field(table, "front", |value| match value.items() {
            parts if parts.len() > FRONT_PARTS.len() => {
                Err(value.expected("a list that names each part once").hint("leave the repeats out"))
            }
            parts => parts.iter().map(|part| part.one_of(&FRONT_PARTS)).collect(),
        });
        Self {
            paper: reader.field(table, "paper", |value| value.one_of(&Paper::NAMED)).unwrap_or_default(),
            landscape: reader.flag(table, "landscape"),
            layout: layout.unwrap_or_default(),
            front: front.unwrap_or_else(|| FRONT_PARTS.map(|(_, part)| part).to_vec()),
            pages: reader.field(table, "pages", |value| Ok((value.integer(1..=limits::PAGES)?, value.span.clone()))),
            cover: reader.flag(table, "cover"),
            fonts: read_fonts(reader, table),
        }
    }
}

fn read_layout(reader: &mut Reader, value: &Value) -> Option<Layout> {
    if let Some(built_in) = value.word().ok().and_then(Layout::built_in) {
        return Some(built_in);
    }
    reader.linked(value).map(Layout::Folder)
}

fn read_fonts(reader: &mut Reader, table: &Table) -> Vec<Linked> {
    let mut fonts = Vec::new();
    for font in table.get("fonts").map_or(&[][..], Value::items) {
        fonts.extend(reader.linked(font));
    }
    fonts
}
