//! Blocks -> frames -> strips -> pages.

mod blanks;
mod block;
mod breaker;
mod columns;
mod compose;
mod cost;
mod flow;
mod graphic;
mod growth;
mod heads;
mod strip;
#[cfg(test)]
mod tests;

pub use blanks::{Blank, Blanks};
pub use block::{Block, Column, Group, GroupItem, Kind, Padding, Panel, Row, Rules, Table, TableCell, TableRow, stack};
pub use columns::Width;
pub use graphic::{Cells, Graphic, Zoom};
pub use heads::HeadRequest;

use super::TypesetError;
pub use super::frame::Frame;
pub use super::measure::{Align, Extent, SLACK};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::limits::PAGES;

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

/// What a document holds between its headers and footers.
pub struct Body<'a> {
    pub blocks: Vec<Block>,
    pub read_head: Box<dyn Fn(HeadRequest) -> Result<Block> + 'a>,
}

/// The body of each page.
pub fn paginate(body: &Body, space: Space, count: Option<usize>) -> Result<Vec<Frame>, TypesetError> {
    let strips = flow::strips(&body.blocks, space);
    let pages = breaker::break_pages(&strips, space, count)?;
    if pages.len() > PAGES {
        return Err(too_many_pages().into());
    }
    let levels = growth::levels(&strips, &pages, space);
    let mut frames = Vec::new();
    for page in pages {
        let (span, width, height) = (page.start..page.end, space.width, space.height_from(page.start));
        let page = heads::PageStrips { strips: &strips[span.clone()], levels: &levels[span], width, height };
        frames.push(compose::page(&page.settled(&body.read_head)?, width, height));
    }
    Ok(frames)
}

fn too_many_pages() -> Diagnostic {
    Diagnostic::error(format!("the document is longer than the limit of {PAGES} pages"))
        .hint("split it, or shorten its text")
}
