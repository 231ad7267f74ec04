//! Reads the tags of `docs/tags.md` into blocks.

mod blocks;
mod graphics;
mod grids;
mod groups;
mod inline;
mod markdown;
mod page_setup;
mod style;
mod tag;

use std::collections::HashMap;

pub use markdown::{markdown_as_text, pictures_in_markdown};
pub use page_setup::PageSetup;

use super::Assets;
use super::layout::Space;
use style::Style;

#[derive(Clone, Copy)]
struct Reader<'a> {
    assets: &'a Assets,
    styles: &'a HashMap<&'a str, Style>,
    space: Space,
    has_page_count: bool,
    /// In a header or a footer, the page's number and the number of pages.
    page: Option<(usize, usize)>,
    /// In a head over only some of its group's items, what `<numbers>` gives.
    numbers: Option<&'a str>,
    /// Whether optional blocks are left out.
    is_brief: bool,
}
