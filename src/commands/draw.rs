//! `gridpress draw`: writes a picture of each puzzle or its solution.

use std::path::{Path, PathBuf};

use super::last_build::{default_folder, owner};
use super::reply::{Reply, counted};
use crate::check::Checker;
use crate::compile::{CheckedContest, pictures};
use crate::contest::Contest;
use crate::diagnostic::{Diagnostic, Diagnostics, Result};
use crate::output::{Owner, create_folder, is_published, replace_file, replace_secret};

pub struct Request {
    pub puzzle: Option<usize>,
    pub options: pictures::Options,
    pub out: Option<PathBuf>,
}

pub fn run(contest_file: &Path, checker: Checker, request: &Request, reply: &mut Reply) -> Result<()> {
    let contest = match request.puzzle {
        Some(number) => read_one_puzzle(contest_file, number, checker, &mut reply.diagnostics),
        None => Contest::read(contest_file, checker.world.files, &mut reply.diagnostics),
    };
    let checked = CheckedContest::of(contest, checker, &mut reply.diagnostics);
    if reply.diagnostics.has_errors() {
        return Ok(());
    }
    let files = pictures::draw(&checked, request.options, checker.world, &mut reply.diagnostics)?;

    let out = default_folder(contest_file);
    let folder = request.out.clone().unwrap_or_else(|| out.join("pictures"));
    if request.out.is_none() {
        refuse_foreign_folder(&out, &checked.contest)?;
    }
    if request.options.solution && is_published(&folder, &[&out]) {
        let message = format!("the solutions are drawn into {}, which goes to the players", folder.display());
        reply.diagnostics.push(Diagnostic::warning(message).hint("remove them unless the contest is over"));
    }
    create_folder(&folder)?;
    let write = if request.options.solution { replace_secret } else { replace_file };
    for file in &files {
        write(&folder.join(&file.name), &file.bytes)?;
    }
    reply.summary = format!("Drew {} into {}", counted(files.len(), "picture"), folder.display());
    Ok(())
}

/// The contest without its other puzzles, whose faults do not matter here.
fn read_one_puzzle(contest_file: &Path, number: usize, checker: Checker, diagnostics: &mut Diagnostics) -> Contest {
    let mut all = Diagnostics::default();
    let mut contest = Contest::read(contest_file, checker.world.files, &mut all);
    diagnostics.extend(all.into_iter().filter(|fault| fault.puzzle.is_none_or(|puzzle| puzzle.number == number)));
    let count = contest.entries.len();
    if count > 0 && !(1..=count).contains(&number) {
        let fault = Diagnostic::error(format!("there is no puzzle {number}"));
        diagnostics.push(fault.hint(format!("they are numbered 1 to {count}")));
    }
    contest.entries.retain(|entry| entry.number == number);
    contest
}

fn refuse_foreign_folder(out: &Path, contest: &Contest) -> Result<()> {
    let Some(noted) = Owner::read(out) else { return Ok(()) };
    let noted_file = noted.contest_file(out);
    // A file that is gone may be this one under its old name.
    if noted.has_the_file_of(&owner(out, contest)) || !noted_file.exists() {
        return Ok(());
    }
    Err(Diagnostic::error(format!("{} holds the build of {}", out.display(), noted_file.display()))
        .hint("give these pictures a folder of their own with --out"))
}
