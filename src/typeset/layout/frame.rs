//! A rectangle of placed items.

use crate::figure::{Colour, Point, Rect, point};
use crate::typeset::Item;

#[derive(Clone, Default)]
pub struct Frame {
    pub width: f32,
    pub height: f32,
    pub items: Vec<(Point, Item)>,
    /// The board of its first figure.
    pub board: Option<Rect>,
}

impl Frame {
    pub fn new(width: f32, height: f32) -> Self {
        Self { width, height, ..Self::default() }
    }

    /// Adds another frame's items, and grows downward to hold it.
    pub fn place(&mut self, at: Point, other: Frame) {
        self.height = self.height.max(at.y + other.height);
        self.board = self.board.or(other.board.map(|board| Rect { min: board.min + at, max: board.max + at }));
        self.items.extend(other.items.into_iter().map(|(offset, item)| (at + offset, item)));
    }

    pub fn append(&mut self, gap: f32, other: Frame) {
        self.place(point(0.0, self.height + gap), other);
    }

    pub fn indented(self, indent: f32) -> Frame {
        if indent == 0.0 {
            return self;
        }
        let mut frame = Frame::new(self.width + indent, 0.0);
        frame.place(point(indent, 0.0), self);
        frame
    }

    pub fn rectangle(&mut self, at: Point, size: Point, colour: Colour) {
        self.items.push((at, Item::Rectangle { size, colour }));
    }

    pub fn board_top(&self) -> f32 {
        self.board.map_or(0.0, |board| board.min.y)
    }

    /// The cell size of each figure and picture.
    pub fn cells(&self) -> impl Iterator<Item = f32> {
        self.items.iter().filter_map(|(_, item)| if let Item::Art(placed) = item { Some(placed.cell) } else { None })
    }

    /// Cuts it into pieces no higher than `limit`, but never through a line of text or a figure.
    pub fn split(self, limit: f32) -> Vec<Frame> {
        let (rectangles, mut solid): (Vec<_>, Vec<_>) =
            self.items.into_iter().partition(|(_, item)| matches!(item, Item::Rectangle { .. }));
        solid.sort_by(|a, b| reach(a).0.total_cmp(&reach(b).0));
        let mut rest = solid.into_iter().peekable();
        // Each piece with the height at which it starts. An item that ends too low waits for the next.
        let mut pieces: Vec<(f32, Frame)> = Vec::new();
        let (mut top, mut waiting) = (0.0, Vec::new());
        loop {
            waiting.extend(std::iter::from_fn(|| rest.next_if(|entry| reach(entry).0 <= top + limit)));
            let (taken, left): (Vec<_>, Vec<_>) =
                waiting.into_iter().partition(|entry| reach(entry).1 <= top + limit || reach(entry).0 <= top);
            waiting = left;
            let next = waiting.first().or(rest.peek()).map(|entry| reach(entry).0);
            let bottom =
                taken.iter().map(|entry| reach(entry).1).fold(next.unwrap_or(self.height).min(top + limit), f32::max);
            pieces.push((top, Frame { items: taken, ..Frame::new(self.width, bottom - top) }));
            let Some(next) = next else { break };
            top = next;
        }
        let mut backgrounds = vec![Vec::new(); pieces.len()];
        for entry in &rectangles {
            let ((from, to), (at, Item::Rectangle { size, colour })) = (reach(entry), entry) else { continue };
            let first = pieces.partition_point(|(top, piece)| top + piece.height <= from);
            for (index, (top, piece)) in pieces.iter().enumerate().skip(first).take_while(|(_, (top, _))| *top < to) {
                let (from, to) = (from.max(*top), to.min(top + piece.height));
                backgrounds[index]
                    .push((point(at.x, from), Item::Rectangle { size: point(size.x, to - from), colour: *colour }));
            }
        }
        let finish = |((top, piece), background): ((f32, Frame), Vec<(Point, Item)>)| {
            let items = background.into_iter().chain(piece.items).map(|(at, item)| (at - point(0.0, top), item));
            Frame { items: items.collect(), ..piece }
        };
        pieces.into_iter().zip(backgrounds).map(finish).collect()
    }
}

/// The top and the bottom of an item.
fn reach((at, item): &(Point, Item)) -> (f32, f32) {
    match item {
        Item::Text(run) => (at.y - run.size, at.y + 0.3 * run.size),
        Item::Rectangle { size, .. } | Item::Link { size, .. } => (at.y, at.y + size.y),
        Item::Art(placed) => (at.y, at.y + placed.size.y),
        Item::Bookmark(_) => (at.y, at.y),
    }
}
