//! Reads and writes the links of the Penpa+ editor, which hold a drawing and no rules.
//!
//! A link unpacks to a [`Document`]: a lattice of points, the board's cells, and a layer of things for the puzzle
//! and one for the answer. `draw` paints it in the house style. `typed` reads it as the clues of a type.
//! `write` goes the other way, from the marks of a figure.

mod document;
mod draw;
mod enclosure;
mod family;
mod lattice;
mod layer;
mod staggered;
mod things;
mod typed;
mod unpack;
mod write;

pub use document::Document;
pub(super) use draw::{onto_board, probes, stands_out, topmost};
pub use enclosure::Enclosure;
pub(super) use typed::Plan;
pub use typed::{
    Answer, Described, Drawn, Form, Reading, Sought, Styles, TYPES_OWN, Transcript, Wanted, Wholeness, words,
};
pub use write::{link_of_drawing, link_of_figure};

use crate::base::diagnostic::Diagnostic;

const AS_PICTURE: &str = "export an SVG from the editor, and give it as the `image` of a `custom` puzzle";

/// The editor draws it, and gridpress does not.
pub(super) fn undrawable(feature: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::error(format!("gridpress cannot draw the link's {feature}")).hint(AS_PICTURE)
}
