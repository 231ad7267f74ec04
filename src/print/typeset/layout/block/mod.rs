//! The things that stand one under another, and their frames at a given width. Rows and tables hold blocks in turn.

mod row;
mod table;

use std::sync::Arc;

pub use row::{Column, Row};
pub use table::{Rules, Table, TableCell, TableRow};

use super::{Blanks, Extent, Frame, Graphic, Zoom};
use crate::base::geometry::{Colour, point};
use crate::print::typeset::text::Paragraph;
use crate::print::typeset::{Bookmark, Item};

pub struct Block {
    pub kind: Kind,
    /// The least room above and below. Of two neighbours' the larger counts.
    pub before: f32,
    pub after: f32,
    pub keep_with_next: bool,
    pub bookmark: Option<Bookmark>,
}

pub enum Kind {
    Paragraph(Paragraph),
    Graphic(Graphic),
    Blanks(Blanks),
    Rule {
        thickness: f32,
        colour: Colour,
    },
    Space {
        height: f32,
        stretch: f32,
    },
    Field {
        name: Arc<str>,
        height: f32,
    },
    PageBreak,
    Stack(Vec<Block>),
    Keep(Vec<Block>),
    /// An entry of a list, or without a marker a quotation.
    Indented {
        marker: Option<Paragraph>,
        indent: f32,
        blocks: Vec<Block>,
    },
    Panel(Panel),
    Row(Row),
    Table(Table),
    Group(Group),
}

#[derive(Clone, Copy)]
pub struct Padding {
    pub vertical: f32,
    pub horizontal: f32,
}

/// A box around blocks.
pub struct Panel {
    pub blocks: Vec<Block>,
    pub padding: Padding,
    pub border: f32,
    pub border_colour: Colour,
    pub fill: Option<Colour>,
}

pub struct Group {
    pub head: Option<Box<Block>>,
    /// The head without its optional parts, if it has any.
    pub brief_head: Option<Box<Block>>,
    /// Whether the head depends on the items that stand under it.
    pub has_changing_head: bool,
    pub items: Vec<GroupItem>,
    /// The least room between items.
    pub gap: f32,
}

pub struct GroupItem {
    pub block: Block,
    pub least_width: f32,
    /// Beside other items its top is level with theirs, rather than its board.
    pub is_level_at_top: bool,
    pub new_page: bool,
}

impl Group {
    /// The graphics of its items.
    pub fn graphics(&self) -> Vec<&Graphic> {
        let mut graphics = Vec::new();
        for item in &self.items {
            item.block.any_graphic(&mut |graphic| {
                graphics.push(graphic);
                false
            });
        }
        graphics
    }
}

impl GroupItem {
    /// As wide as its figure. Without one it takes the whole width.
    pub fn frame(&self, width: f32, zoom: Zoom) -> Frame {
        let own = if self.block.has_graphics() { self.block.extent(zoom).least.max(self.least_width) } else { width };
        let mut content = self.block.frame(own.min(width), zoom);
        if self.is_level_at_top {
            content.board = None;
        }
        content
    }
}

impl From<Kind> for Block {
    fn from(kind: Kind) -> Self {
        Self { kind, before: 0.0, after: 0.0, keep_with_next: false, bookmark: None }
    }
}

impl Block {
    pub fn has_graphics(&self) -> bool {
        self.any_graphic(&mut |_| true)
    }

    /// Asks of each graphic in turn, until the answer is yes.
    fn any_graphic<'a>(&'a self, is_wanted: &mut dyn FnMut(&'a Graphic) -> bool) -> bool {
        let mut any = |block: &'a Block| block.any_graphic(is_wanted);
        match &self.kind {
            Kind::Graphic(graphic) => is_wanted(graphic),
            Kind::Paragraph(_)
            | Kind::Rule { .. }
            | Kind::Blanks(_)
            | Kind::Space { .. }
            | Kind::Field { .. }
            | Kind::PageBreak => false,
            Kind::Stack(blocks) | Kind::Keep(blocks) | Kind::Indented { blocks, .. } => blocks.iter().any(any),
            Kind::Panel(panel) => panel.blocks.iter().any(any),
            Kind::Row(row) => row.columns.iter().any(|column| any(&column.block)),
            Kind::Table(table) => table.rows.iter().flat_map(|row| &row.cells).flat_map(|cell| &cell.blocks).any(any),
            Kind::Group(group) => group.items.iter().any(|item| any(&item.block)),
        }
    }

    pub fn extent(&self, zoom: Zoom) -> Extent {
        match &self.kind {
            Kind::Paragraph(paragraph) => paragraph.extent(),
            Kind::Blanks(blanks) => blanks.extent(),
            Kind::Graphic(graphic) => Extent::exactly(graphic.width(zoom)),
            Kind::Rule { .. } | Kind::Space { .. } | Kind::Field { .. } | Kind::PageBreak | Kind::Group(_) => {
                Extent::default()
            }
            Kind::Stack(blocks) | Kind::Keep(blocks) => extent(blocks, zoom),
            Kind::Indented { indent, blocks, .. } => extent(blocks, zoom).plus(*indent),
            Kind::Panel(panel) => extent(&panel.blocks, zoom).plus(2.0 * (panel.padding.horizontal + panel.border)),
            Kind::Row(row) => row.extent(zoom),
            Kind::Table(table) => table.extent(),
        }
    }

    /// The block in one piece.
    pub fn frame(&self, width: f32, zoom: Zoom) -> Frame {
        let mut frame = Frame::new(width, 0.0);
        if let Some(bookmark) = &self.bookmark {
            frame.items.push((point(0.0, 0.0), Item::Bookmark(bookmark.clone())));
        }
        match &self.kind {
            Kind::Paragraph(paragraph) => {
                for line in paragraph.lines(width) {
                    frame.append(0.0, line);
                }
            }
            Kind::Graphic(graphic) => frame.append(0.0, graphic.frame(width, zoom)),
            Kind::Blanks(blanks) => frame.append(0.0, blanks.frame(width)),
            Kind::Rule { thickness, colour } => {
                frame.height = *thickness;
                frame.rectangle(point(0.0, 0.0), point(width, *thickness), *colour);
            }
            Kind::Space { height, .. } => frame.height = *height,
            Kind::Field { name, height } => {
                frame.height = *height;
                frame.items.push((point(0.0, 0.0), Item::Field { size: point(width, *height), name: name.clone() }));
            }
            // These stand only in the document itself, which is never one frame.
            Kind::PageBreak | Kind::Group(_) => {}
            Kind::Stack(blocks) | Kind::Keep(blocks) => frame.append(0.0, stack(blocks, width, zoom)),
            Kind::Indented { marker, indent, blocks } => {
                let indent = indent.min(width / 2.0);
                frame.place(point(0.0, 0.0), marker_frame(marker.as_ref(), indent));
                frame.place(point(indent, 0.0), stack(blocks, width - indent, zoom));
            }
            Kind::Panel(panel) => frame.append(0.0, panel.frame(width, zoom)),
            Kind::Row(row) => frame.append(0.0, row.frame(width, zoom)),
            Kind::Table(table) => {
                for row in table.row_frames(width, zoom) {
                    frame.append(0.0, row);
                }
            }
        }
        frame
    }
}

pub fn marker_frame(marker: Option<&Paragraph>, indent: f32) -> Frame {
    marker.and_then(|marker| marker.lines(indent.max(marker.extent().most)).pop()).unwrap_or_default()
}

pub fn extent(blocks: &[Block], zoom: Zoom) -> Extent {
    blocks.iter().map(|block| block.extent(zoom)).fold(Extent::default(), Extent::max)
}

/// Blocks one under another, without room above the first or below the last.
pub fn stack<'a>(blocks: impl IntoIterator<Item = &'a Block>, width: f32, zoom: Zoom) -> Frame {
    let mut frame = Frame::new(width, 0.0);
    let mut after: Option<f32> = None;
    for block in blocks {
        frame.append(after.map_or(0.0, |after| after.max(block.before)), block.frame(width, zoom));
        after = Some(block.after);
    }
    frame
}

impl Panel {
    fn frame(&self, width: f32, zoom: Zoom) -> Frame {
        let Self { border, border_colour, .. } = *self;
        let inset = point((self.padding.horizontal + border).min(width / 4.0), self.padding.vertical + border);
        let content = stack(&self.blocks, width - 2.0 * inset.x, zoom);
        let height = content.height + 2.0 * inset.y;
        let mut frame = Frame::new(width, height);
        if let Some(fill) = self.fill {
            frame.rectangle(point(0.0, 0.0), point(width, height), fill);
        }
        if border > 0.0 {
            for (x, y) in [(0.0, 0.0), (width - border, height - border)] {
                frame.rectangle(point(0.0, y), point(width, border), border_colour);
                frame.rectangle(point(x, 0.0), point(border, height), border_colour);
            }
        }
        frame.place(inset, content);
        frame
    }
}
