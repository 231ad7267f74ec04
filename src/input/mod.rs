//! Files as people save and type them, with a place for every value.

mod date_words;
pub mod dates;
mod document;
mod source;
mod value;

pub use document::{parse_toml, plain_punctuation, read_toml};
pub use source::{Source, Span, read_bytes};
pub use value::{Data, Table, Text, Value};
