//! `gridpress import`: the puzzle of a link, ready to paste.

use super::Reply;
use crate::diagnostic::Result;
use crate::types::{Imported, Kind, Variant};

pub fn run(url: &str, _type_name: Option<&str>, reply: &mut Reply) -> Result<()> {
    let Imported { kind, data, warning } = Kind::import(url)?;
    // The editor also saves what is no puzzle yet, such as stations with a gap in their numbers.
    Variant::of(kind).read_whole(&data)?;
    reply.output = format!("[[puzzle]]\ntype = \"{}\"\n{}", kind.name, data.to_toml());
    reply.diagnostics.extend(warning);
    Ok(())
}
