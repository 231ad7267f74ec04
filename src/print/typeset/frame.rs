//! A rectangle of placed items.

use super::document::Item;
use crate::base::geometry::{Colour, Point, Rect, point};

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

    pub fn remove_bookmarks(&mut self) {
        self.items.retain(|(_, item)| !matches!(item, Item::Bookmark(_)));
    }

    /// Whether all of its text, figures and pictures lie on a sheet of this size.
    pub fn fits_on(&self, paper: Point) -> bool {
        self.items.iter().all(|placed @ (at, item)| {
            let width = match item {
                Item::Text(run) => run.width(),
                Item::Art(art) => art.size.x,
                Item::Rectangle { .. } | Item::Link { .. } | Item::Field { .. } | Item::Bookmark(_) => return true,
            };
            at.x + width <= paper.x && bottom_of(placed) <= paper.y
        })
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
        let (rectangles, solid): (Vec<_>, Vec<_>) =
            self.items.into_iter().partition(|(_, item)| matches!(item, Item::Rectangle { .. }));
        let mut pieces = cut_into_pieces(solid, self.height, limit);
        for rectangle in &rectangles {
            spread_over(&mut pieces, rectangle);
        }
        pieces.into_iter().map(|piece| piece.into_frame(self.width)).collect()
    }
}

/// A part of a frame that is being split. Its items still have their places in the whole.
struct Piece {
    top: f32,
    height: f32,
    background: Vec<(Point, Item)>,
    items: Vec<(Point, Item)>,
}

impl Piece {
    fn into_frame(self, width: f32) -> Frame {
        let items = self.background.into_iter().chain(self.items).map(|(at, item)| (at - point(0.0, self.top), item));
        Frame { items: items.collect(), ..Frame::new(width, self.height) }
    }
}

fn cut_into_pieces(mut items: Vec<(Point, Item)>, height: f32, limit: f32) -> Vec<Piece> {
    items.sort_by(|a, b| top_of(a).total_cmp(&top_of(b)));
    let mut rest = items.into_iter().peekable();
    let mut pieces = Vec::new();
    let (mut top, mut waiting) = (0.0, Vec::new());
    loop {
        while let Some(item) = rest.next_if(|item| top_of(item) <= top + limit) {
            waiting.push(item);
        }
        // An item that ends too low waits for the next piece.
        let (taken, left): (Vec<_>, Vec<_>) =
            waiting.into_iter().partition(|item| bottom_of(item) <= top + limit || top_of(item) <= top);
        waiting = left;
        let next_top = waiting.first().or(rest.peek()).map(top_of);
        let bottom = taken.iter().map(bottom_of).fold(next_top.unwrap_or(height).min(top + limit), f32::max);
        pieces.push(Piece { top, height: bottom - top, background: Vec::new(), items: taken });
        match next_top {
            Some(next_top) => top = next_top,
            None => return pieces,
        }
    }
}

/// Gives each piece its part of a rectangle.
fn spread_over(pieces: &mut [Piece], rectangle: &(Point, Item)) {
    let &(at, Item::Rectangle { size, colour }) = rectangle else { return };
    let (top, bottom) = (top_of(rectangle), bottom_of(rectangle));
    let first = pieces.partition_point(|piece| piece.top + piece.height <= top);
    for piece in pieces[first..].iter_mut().take_while(|piece| piece.top < bottom) {
        let (from, to) = (top.max(piece.top), bottom.min(piece.top + piece.height));
        piece.background.push((point(at.x, from), Item::Rectangle { size: point(size.x, to - from), colour }));
    }
}

fn top_of((at, item): &(Point, Item)) -> f32 {
    match item {
        Item::Text(run) => at.y - run.size,
        _ => at.y,
    }
}

fn bottom_of((at, item): &(Point, Item)) -> f32 {
    match item {
        Item::Text(run) => at.y + 0.3 * run.size,
        Item::Rectangle { size, .. } | Item::Link { size, .. } | Item::Field { size, .. } => at.y + size.y,
        Item::Art(placed) => at.y + placed.size.y,
        Item::Bookmark(_) => at.y,
    }
}
