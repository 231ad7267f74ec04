//! Files as people save and type them, with a place for every value.

pub mod dates;
mod source;

pub use source::{Source, Span, read_bytes};
