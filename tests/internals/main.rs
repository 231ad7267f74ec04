//! What the binary cannot show, through `gridpress::internals`.

mod arukone;
mod board;
#[path = "../common/cases.rs"]
mod cases;
mod compile;
mod dates;
mod integers;
mod link_parts;
mod mutated_links;
mod output;
mod password;
mod pdf;
mod pictures;
mod proof;
mod score;
mod type_links;
mod types;
mod typeset;
