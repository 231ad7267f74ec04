//! Template -> markup -> blocks -> shaped lines -> pages. `docs/tags.md` describes the markup.
//!
//! Lengths are in points, from the top left corner, with y pointing down.

mod artwork;
mod document;
mod layout;
mod picture;
mod tags;
mod template;
#[cfg(test)]
pub mod tests;
mod text;
mod watchdog;
mod xml;

use std::collections::HashMap;
use std::sync::Arc;

pub use artwork::Artwork;
pub use document::{Art, Document, Drawing, Item, Page, Placed};
pub use picture::Picture;
pub use tags::pictures_in_markdown;
pub use template::{Markup, Templates};
pub use text::{FontId, Fonts, Glyph, Run};

use crate::diagnostic::Diagnostic;
use crate::figure::Figure;
use crate::paper::{MM, Paper};

/// What markup can refer to.
#[derive(Clone)]
pub struct Assets {
    pub fonts: Fonts,
    pub figures: HashMap<String, Arc<Figure>>,
    pub pictures: HashMap<String, Arc<Picture>>,
}

impl Assets {
    pub fn new(fonts: &Fonts) -> Self {
        Self { fonts: fonts.clone(), figures: HashMap::new(), pictures: HashMap::new() }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    pub paper: Paper,
    /// The exact number of pages, if it is not free.
    pub pages: Option<usize>,
}

#[derive(Debug)]
pub enum TypesetError {
    Input(Diagnostic),
    PageCount { wanted: usize, fewest: usize, most: usize },
}

impl From<Diagnostic> for TypesetError {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::Input(diagnostic)
    }
}

impl From<TypesetError> for Diagnostic {
    fn from(error: TypesetError) -> Self {
        match error {
            TypesetError::Input(diagnostic) => diagnostic,
            TypesetError::PageCount { wanted, fewest, most } => Diagnostic::error(format!(
                "a page count of {wanted} is not possible: the fewest is {fewest} and the most is {most}"
            ))
            .hint("choose a number in that range for `print.pages`, or leave it out"),
        }
    }
}

pub fn typeset(markup: &Markup, assets: &Assets, options: &Options) -> Result<Document, TypesetError> {
    let xml = markup.parse()?;
    let sheet = tags::Sheet::read(markup, &xml, assets, options.paper)?;
    let bodies = layout::paginate(&sheet.body()?, sheet.space(), options.pages)?;
    let count = bodies.len();
    let pages = bodies.into_iter().enumerate().map(|(index, body)| sheet.page(body, index + 1, count));
    Ok(Document {
        title: sheet.title().to_owned(),
        language: sheet.language().to_owned(),
        size: options.paper.size(),
        pages: pages.collect::<Result<_, _>>()?,
        fonts: assets.fonts.clone(),
    })
}
