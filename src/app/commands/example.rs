//! `gridpress example`: prints generated examples, and writes them into the contest's files.

use super::reply::{Reply, counted};
use super::{Target, edits};
use crate::base::diagnostic::Result;
use crate::base::world::World;
use crate::contest::authoring::example::{Examples, Request, examples};

pub fn run(target: &Target, request: &Request, write: bool, world: World, reply: &mut Reply) -> Result<()> {
    let Examples { made, files } = examples(target, request, world, &mut reply.diagnostics)?;
    reply.output = made.iter().map(|made| format!("# {} {}\n{}\n", made.puzzle, made.rules, made.toml)).collect();
    let count = counted(made.len(), "example");
    if made.is_empty() {
        let has_warnings = !reply.diagnostics.is_empty();
        reply.summary = if has_warnings { "Generated no example" } else { "No heading lacks an example" }.to_owned();
    } else if write {
        edits::save(&files?, &target.file)?;
        reply.summary = format!("Put {count} into the file");
    } else {
        reply.summary = format!("Generated {count}; --write changes the file");
    }
    Ok(())
}
