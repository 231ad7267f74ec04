//! Cuts blocks into strips, and says where a page may break between them.

use std::mem::take;
use std::rc::Rc;

use super::block::marker_frame;
use super::graphic::LEAST;
use super::strip::{Break, Filling, Member, Shelf, Strip};
use super::{Block, Frame, Group, GroupItem, Kind, Row, SLACK, Space, Table, Zoom};
use crate::base::geometry::point;
use crate::print::typeset::Item;

/// The part of a page that each piece of an overlong strip fills.
const PIECE: f32 = 0.2;

/// Strips of which every run between two possible breaks fits a page.
pub fn strips(blocks: &[Block], space: Space) -> Vec<Strip> {
    let mut flow = Flow { width: space.width, height: space.height, ..Flow::default() };
    flow.blocks(blocks);
    flow.drop_blank_page();
    let mut strips = split_overlong(flow.strips, space);
    loosen_overlong_chains(&mut strips, space);
    strips
}

/// Cuts each strip that is higher than a page into pieces.
fn split_overlong(whole: Vec<Strip>, space: Space) -> Vec<Strip> {
    let mut strips = Vec::new();
    for strip in whole {
        if strip.frame(0).height <= space.height + SLACK {
            strips.push(strip);
            continue;
        }
        let mut pieces = strip.frame(LEAST).clone().split(PIECE * space.height).into_iter();
        if let Some(first) = pieces.next() {
            strips.push(Strip { frames: vec![first], shelf: None, member: None, ..strip });
        }
        for piece in pieces {
            strips.push(Strip { start: Break::Reluctant, ..Strip::rigid(piece) });
        }
    }
    strips
}

/// Where strips that belong together do not fit a page, gives up their repeated head, and then their bonds, the
/// weaker first.
fn loosen_overlong_chains(strips: &mut [Strip], space: Space) {
    let fits = |chain: &[Strip]| Filling::height_of(chain, 0, space.width) <= space.height + SLACK;
    let are_chained = |_: &Strip, next: &Strip| !next.start.is_possible();
    for bond in [Break::Kept, Break::Never] {
        for chain in strips.chunk_by_mut(are_chained) {
            if !fits(chain) {
                chain[0].head = None;
            }
            if !fits(chain) {
                for strip in chain.iter_mut().filter(|strip| strip.start == bond) {
                    strip.start = Break::Reluctant;
                }
            }
        }
    }
    for chain in strips.chunk_by_mut(are_chained) {
        if !fits(chain) {
            chain[0].head = None;
        }
    }
}

#[derive(Default)]
struct Flow {
    strips: Vec<Strip>,
    width: f32,
    height: f32,
    indent: f32,
    /// What waits for the next strip.
    start: Break,
    gap: f32,
    spreads: bool,
    marks: Frame,
    /// While in a keep, the index of its first strip.
    kept_from: Option<usize>,
    /// The number of groups so far, and the one that is open.
    groups: usize,
    member: Option<Member>,
}

impl Flow {
    fn push(&mut self, mut strip: Strip) {
        let marks = take(&mut self.marks);
        for frame in &mut strip.frames {
            *frame = take(frame).indented(self.indent);
            frame.items.splice(0..0, marks.items.iter().cloned());
        }
        if self.kept_from.is_some_and(|first| first < self.strips.len()) {
            self.bind(Break::Kept);
        }
        self.strips.push(Strip {
            start: take(&mut self.start),
            gap: take(&mut self.gap),
            spreads: take(&mut self.spreads),
            member: self.member,
            ..strip
        });
    }

    /// Makes a break before the next strip at least this unwelcome.
    fn bind(&mut self, bond: Break) {
        self.start = self.start.max(bond);
    }

    fn room(&self) -> f32 {
        self.width - self.indent
    }

    /// The most height that the next strip can have on a page, under those that it is bound to.
    fn height_left(&self) -> f32 {
        if self.start.is_possible() {
            return self.height;
        }
        let first = self.strips.iter().rposition(|strip| strip.start.is_possible()).unwrap_or(0);
        self.height - Filling::height_of(&self.strips[first..], LEAST, self.width) - self.gap
    }

    fn at_top(&self) -> bool {
        self.strips.is_empty() || self.start == Break::Forced
    }

    fn break_page(&mut self) {
        self.drop_blank_page();
        self.start = Break::Forced;
    }

    fn drop_blank_page(&mut self) {
        let start = self.strips.iter().rposition(|strip| strip.start == Break::Forced).unwrap_or(0);
        if self.strips[start..].iter().all(|strip| strip.frame(0).items.is_empty()) {
            self.strips.truncate(start);
        }
    }

    fn blocks(&mut self, blocks: &[Block]) {
        for block in blocks {
            self.block(block);
        }
    }

    fn block(&mut self, block: &Block) {
        let (width, count) = (self.room(), self.strips.len());
        self.gap = self.gap.max(block.before);
        let whole = matches!(block.kind, Kind::Graphic(_) | Kind::Blanks(_) | Kind::Rule { .. } | Kind::Panel(_))
            || matches!(&block.kind, Kind::Row(row) if !row.must_stack(width));
        if !whole && let Some(bookmark) = &block.bookmark {
            self.marks.items.push((point(0.0, 0.0), Item::Bookmark(bookmark.clone())));
        }
        match &block.kind {
            Kind::Paragraph(paragraph) => self.series(paragraph.lines(width), None),
            Kind::Space { height, stretch } => self.space(*height, *stretch),
            Kind::PageBreak => self.break_page(),
            Kind::Stack(blocks) => self.blocks(blocks),
            Kind::Keep(blocks) => self.keep(|flow| flow.blocks(blocks)),
            Kind::Indented { marker, indent, blocks } => {
                let (outer, indent) = (self.indent, indent.min(width / 2.0));
                self.marks.place(point(outer, 0.0), marker_frame(marker.as_ref(), indent));
                self.indent += indent;
                self.blocks(blocks);
                self.indent = outer;
            }
            Kind::Table(table) => self.table(table),
            Kind::Group(group) => self.group(group),
            Kind::Row(row) if !whole => {
                for column in &row.columns {
                    self.keep(|flow| flow.block(&column.block));
                    self.gap = self.gap.max(Row::STACKED_GAP);
                }
            }
            _ => self.push(in_one_piece(block, width)),
        }
        self.gap = self.gap.max(block.after);
        if block.keep_with_next && self.strips.len() > count {
            self.bind(Break::Never);
        }
    }

    fn keep(&mut self, content: impl FnOnce(&mut Self)) {
        let outer = self.kept_from;
        self.kept_from = outer.or(Some(self.strips.len()));
        content(self);
        self.kept_from = outer;
    }

    fn space(&mut self, height: f32, stretch: f32) {
        if stretch == 0.0 && !self.at_top() {
            self.gap += height;
            return;
        }
        self.bind(Break::Never);
        self.push(Strip { stretch, ..Strip::rigid(Frame::new(self.room(), height)) });
        self.bind(Break::Never);
    }

    /// Adds lines or rows so that neither the first nor the last stands alone on a page.
    fn series(&mut self, frames: Vec<Frame>, head: Option<Rc<Strip>>) {
        let count = frames.len();
        for (index, frame) in frames.into_iter().enumerate() {
            if index > 0 {
                self.bind(if index == 1 || index + 1 == count { Break::Never } else { Break::Reluctant });
            }
            self.push(Strip { head: head.clone(), ..Strip::rigid(frame) });
        }
    }

    fn table(&mut self, table: &Table) {
        let mut rows = table.row_frames(self.room(), Zoom::PREFERRED);
        let mut header = Frame::new(self.room(), 0.0);
        let header_rows = table.rows.iter().take_while(|row| row.header).count();
        for row in rows.drain(..header_rows) {
            header.append(0.0, row);
        }
        let head = (header_rows > 0).then(|| repeated(Strip::rigid(header.clone()), 0.0));
        if header_rows > 0 {
            self.push(Strip::rigid(header));
            self.bind(if rows.is_empty() { Break::Free } else { Break::Never });
        }
        self.series(rows, head);
    }

    fn group(&mut self, group: &Group) {
        let width = self.room();
        if group.items.first().is_some_and(|item| item.new_page) {
            self.break_page();
        }
        self.spreads = true;
        let graphics = group.graphics();
        let (zoom, grows) = (Zoom::common_to(&graphics), graphics.iter().any(|graphic| graphic.grows()));
        self.member = Some(Member { group: self.groups, grows, has_changing_head: group.has_changing_head });
        self.groups += 1;
        let item_strip =
            |item: &GroupItem| Strip::new(item.block.has_graphics(), |level| item.frame(width, Zoom { level, ..zoom }));
        let strips = Vec::from_iter(group.items.iter().map(item_strip));
        let head = self.head(group, strips.first().map_or(0.0, |first| first.frame(LEAST).height));
        for (index, (item, mut strip)) in group.items.iter().zip(strips).enumerate() {
            if index > 0 {
                self.bind(if item.new_page { Break::Forced } else { Break::Reluctant });
                (self.gap, self.spreads) = (self.gap.max(group.gap), true);
            }
            self.gap = self.gap.max(item.block.before);
            strip.shelf = Some(Shelf { index, beside: (index > 0).then_some(group.gap) });
            strip.head = head.clone().filter(|_| index > 0);
            self.push(strip);
            self.gap = item.block.after;
        }
        self.member = None;
    }

    /// Adds a group's head, and gives the one for its later pages. `needed` is the least height of its first item.
    fn head(&mut self, group: &Group, needed: f32) -> Option<Rc<Strip>> {
        let (block, width, count) = (group.head.as_deref()?, self.room(), self.strips.len());
        let later = group.brief_head.as_deref().unwrap_or(block);
        if group.has_changing_head {
            self.gap = self.gap.max(block.before);
            let whole = in_one_piece(block, width);
            let fits = whole.frame(LEAST).height + block.after + needed <= self.height_left();
            self.push(if fits { whole } else { in_one_piece(later, width) });
            self.gap = block.after;
        } else {
            self.keep(|flow| flow.block(block));
        }
        if self.strips.len() > count && !group.items.is_empty() {
            self.bind(Break::Kept);
        }
        (group.items.len() > 1).then(|| repeated(in_one_piece(later, width), self.gap))
    }
}

fn in_one_piece(block: &Block, width: f32) -> Strip {
    Strip::new(block.has_graphics(), |level| block.frame(width, Zoom::at(level)))
}

/// A head for later pages, with the room under it.
fn repeated(mut head: Strip, gap: f32) -> Rc<Strip> {
    head.frames.iter_mut().for_each(Frame::remove_bookmarks);
    Rc::new(Strip { gap, ..head })
}
