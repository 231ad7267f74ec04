//! `gridpress import`: the puzzle of a link, ready to paste.

use super::Reply;
use crate::app::machine::WORLD;
use crate::base::diagnostic::Result;
use crate::contest::authoring::import::block;

pub fn run(url: &str, type_name: Option<&str>, drawn_as: &[String], reply: &mut Reply) -> Result<()> {
    let mut warnings = Vec::new();
    reply.output = block(url, type_name, drawn_as, WORLD, &mut warnings)?;
    reply.diagnostics.extend(warnings);
    Ok(())
}
