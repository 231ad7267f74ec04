//! `gridpress score`: prints the standings and writes their files.

use std::path::{Path, PathBuf};

use super::reply::Reply;
use crate::app::output::{create_folder, replace_file};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::contest::check::Checker;
use crate::contest::output::json;
use crate::contest::score::Request;

pub fn run(request: &Request, checker: Checker, out: Option<&Path>, is_json: bool, reply: &mut Reply) -> Result<()> {
    let Some(scored) = request.score(checker, &mut reply.diagnostics) else { return Ok(()) };
    let standings = &scored.standings;
    reply.output = if is_json { json::to_text(standings) } else { standings.text() };
    reply.summary = scored.summary();
    let Some(folder) = out else { return Ok(()) };
    let Some(files) = scored.files(checker.world, &mut reply.diagnostics) else { return Ok(()) };
    // `answers.csv` is a likely name for the submissions too.
    let outputs: Vec<PathBuf> = files.iter().filter_map(|(name, _)| folder.join(name).canonicalize().ok()).collect();
    for input in request.results.iter().chain(request.rulings).chain(scored.roster_file()) {
        if input.canonicalize().is_ok_and(|input| outputs.contains(&input)) {
            return Err(Diagnostic::error(format!("the results would overwrite {}", input.display()))
                .hint("choose another folder for --out"));
        }
    }
    create_folder(folder)?;
    files.iter().try_for_each(|(name, bytes)| replace_file(&folder.join(name), bytes))
}
