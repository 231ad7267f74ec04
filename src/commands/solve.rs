//! `gridpress solve`: prints the solutions, and writes them into the contest's files.

use std::path::Path;

use super::reply::{Reply, counted};
use crate::check::{Checked, Checker, Outcome};
use crate::compile::{self, CheckedContest, Completion, solution_literal};
use crate::contest::Entry;
use crate::diagnostic::Result;
use crate::input::Source;
use crate::limits;
use crate::output::{ensure_writable, replace_file};
use crate::world::Disk;

pub fn run(contest_file: &Path, checker: Checker, write: bool, reply: &mut Reply) -> Result<()> {
    let checked = CheckedContest::read(contest_file, checker, &mut reply.diagnostics);
    reply.output = checked.puzzles().map(listing).collect();
    if write {
        let completion = compile::complete(&checked)?;
        for (source, _) in &completion.files {
            ensure_editable(source, contest_file)?;
        }
        for (source, bytes) in &completion.files {
            replace_file(source.path(), bytes)?;
        }
        reply.summary = format!("Completed {} in the file", counted(completion.puzzles, "puzzle"));
    }
    Ok(())
}

fn listing((entry, result): (&Entry, &Checked)) -> String {
    let Outcome { status, solutions, code, .. } = &result.puzzle;
    let code = code.as_ref().map(|code| format!(", code {code}")).unwrap_or_default();
    let solutions = solutions.iter().map(|solved| format!("solution = {}\n", solution_literal(&solved.notation())));
    let kind = entry.type_name.unwrap_or("?");
    format!("# {} {kind}: {status}{code}\n{}\n", entry.id(), solutions.collect::<Vec<_>>().join("# or\n"))
}

fn ensure_editable(source: &Source, contest_file: &Path) -> Result<()> {
    let real = |path: &Path| path.canonicalize().map_err(Completion::failure);
    let (path, folder) = (source.path(), real(&contest_file.with_file_name("."))?);
    // A contest from someone else must not reach other files.
    if real(path)? != real(contest_file)? && !real(path)?.starts_with(&folder) {
        return Err(Completion::failure(format!("{} lies outside the contest's folder", path.display())));
    }
    ensure_writable(path)?;
    if Source::read(&Disk, path, limits::TEXT_FILE_BYTES)?.text() != source.text() {
        let cause = format!("{} was saved while the puzzles were being solved", path.display());
        return Err(Completion::failure(cause).hint("run the command again"));
    }
    Ok(())
}
