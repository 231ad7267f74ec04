//! Template -> markup -> blocks -> shaped lines -> pages. `docs/tags.md` describes the markup.
//!
//! Lengths are in points, from the top left corner, with y pointing down.
//!
//! Each of these uses only those after it: `tags`, `layout`, `text`, `frame`, `document`, `run`.

mod artwork;
mod assets;
mod contents;
mod cover;
mod document;
mod error;
mod fields;
mod frame;
mod layout;
mod measure;
mod page_svg;
mod run;
mod stamp;
mod tags;
mod template;
mod text;

pub use artwork::Artwork;
pub use assets::Assets;
pub use cover::typeset_in_cover;
pub use document::{Art, Bookmark, Document, Drawing, Item, Page, Placed, ground_under};
pub use error::TypesetError;
pub use page_svg::page_svg;
pub use run::Run;
pub use tags::{markdown_as_text, pictures_in_markdown};
pub use template::{Markup, Templates};

use crate::base::geometry::{Point, point};
pub use crate::print::font::Fonts;
use crate::print::paper::{MM, Paper};
pub use crate::print::picture::Picture;

#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    pub paper: Paper,
    pub landscape: bool,
    /// The exact number of pages, if it is not free.
    pub pages: Option<usize>,
}

impl Options {
    pub fn page_size(&self) -> Point {
        self.turned(self.paper.size())
    }

    fn turned(&self, upright: Point) -> Point {
        if self.landscape { point(upright.y, upright.x) } else { upright }
    }
}

pub fn typeset(markup: &Markup, assets: &Assets, options: &Options) -> Result<Document, TypesetError> {
    let xml = markup.parse()?;
    let setup = tags::PageSetup::read(markup, &xml, assets, options)?;
    let bodies = layout::paginate(&setup.body()?, setup.space(), options.pages)?;
    let count = bodies.len();
    let pages = bodies.into_iter().enumerate().map(|(index, body)| setup.page(body, index + 1, count));
    Ok(Document {
        title: setup.title().to_owned(),
        language: setup.language().to_owned(),
        size: options.page_size(),
        pages: pages.collect::<Result<_, _>>()?,
        fonts: assets.fonts.clone(),
    })
}

#[cfg(test)]
pub mod tests;
