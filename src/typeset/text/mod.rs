//! Fonts, shaped words and paragraphs.

mod fonts;
mod lines;
mod paragraph;
mod run;
mod shaper;

pub use fonts::{FAMILY, FontId, Fonts};
pub use paragraph::{Fill, Look, Paragraph, ParagraphBuilder};
pub use run::Run;
pub use shaper::Glyph;
