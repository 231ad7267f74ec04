//! Blocks -> frames -> strips -> pages.

mod block;
mod breaker;
mod columns;
mod compose;
mod flow;
mod frame;
mod graphic;
mod row;
mod strip;
mod table;

pub use block::{Block, Group, GroupItem, Kind, Padding, Panel, stack};
pub use columns::{Extent, Width};
pub use frame::Frame;
pub use graphic::{Cells, Graphic, Zoom};
pub use row::{Column, Row};
pub use table::{Rules, Table, TableCell, TableRow};

use super::TypesetError;
use crate::diagnostic::Diagnostic;
use crate::limits::PAGES;

/// By how much a length may pass a bound through rounding.
pub const SLACK: f32 = 0.01;

/// Where something stands in room that is larger than it needs. Vertically, left is the top.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

impl Align {
    /// The part of the spare room that comes first.
    pub fn share(self) -> f32 {
        match self {
            Align::Left => 0.0,
            Align::Centre => 0.5,
            Align::Right => 1.0,
        }
    }
}

/// The room on a page between its header and its footer.
#[derive(Clone, Copy)]
pub struct Space {
    pub width: f32,
    pub height: f32,
    pub first_height: f32,
}

impl Space {
    /// The height of the page that starts with the strip at `start`.
    fn height_from(self, start: usize) -> f32 {
        if start == 0 { self.first_height } else { self.height }
    }
}

/// The body of each page.
pub fn paginate(blocks: &[Block], space: Space, count: Option<usize>) -> Result<Vec<Frame>, TypesetError> {
    let strips = flow::strips(blocks, space);
    let pages = breaker::break_pages(&strips, space, count)?;
    if pages.len() > PAGES {
        return Err(too_many_pages().into());
    }
    let compose = |page: breaker::Cut| {
        compose::page(&strips[page.start..page.end], page.level, space.width, space.height_from(page.start))
    };
    Ok(pages.into_iter().map(compose).collect())
}

fn too_many_pages() -> Diagnostic {
    Diagnostic::error(format!("the document is longer than the limit of {PAGES} pages"))
        .hint("split it, or shorten its text")
}
