//! `gridpress draw`: writes a picture of each puzzle or its solution.

use std::path::{Path, PathBuf};

use super::Target;
use super::last_build::{default_folder, owner};
use super::reply::{Reply, counted};
use crate::check::Checker;
use crate::compile::{CheckedChampionship, pictures, posters};
use crate::contest::{Championship, Contest, Entry, RoundChoice};
use crate::diagnostic::{Diagnostic, Diagnostics, Result};
use crate::output::{Owner, create_folder, is_published, replace_file, replace_secret};
use crate::paper::Paper;
use crate::puzzle_id::PuzzleId;
use crate::world::Files;

pub struct Request {
    pub puzzle: Option<PuzzleId>,
    pub options: pictures::Options,
    pub poster: Option<Paper>,
    pub out: Option<PathBuf>,
}

pub fn run(target: &Target, checker: Checker, request: &Request, reply: &mut Reply) -> Result<()> {
    if request.poster.is_some() && request.options.format != pictures::Format::Pdf {
        return Err(Diagnostic::error("a poster is a PDF file").hint("leave --format out"));
    }
    let (world, diagnostics) = (checker.world, &mut reply.diagnostics);
    let championship = match request.puzzle {
        Some(puzzle) => read_one_puzzle(target, puzzle, world.files, diagnostics)?,
        None => target.read(world.files, diagnostics),
    };
    let checked = CheckedChampionship::of(championship, checker, diagnostics);
    let mut files = Vec::new();
    for round in &checked.rounds {
        if diagnostics.has_errors() {
            break;
        }
        files.extend(match request.poster {
            Some(paper) => posters::draw(round, paper, request.options.solution, world, diagnostics)?,
            None => pictures::draw(round, request.options, world, diagnostics)?,
        });
    }
    if diagnostics.has_errors() {
        return Ok(());
    }

    let out = default_folder(&target.file);
    let folder = request.out.clone().unwrap_or_else(|| out.join("pictures"));
    if request.out.is_none() {
        refuse_foreign_folder(&out, &checked.shared)?;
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
    let noun = if request.poster.is_some() { "poster" } else { "picture" };
    reply.summary = format!("Drew {} into {}", counted(files.len(), noun), folder.display());
    Ok(())
}

/// The contest without its other puzzles, whose faults do not matter here.
fn read_one_puzzle(
    target: &Target,
    puzzle: PuzzleId,
    files: &dyn Files,
    diagnostics: &mut Diagnostics,
) -> Result<Championship> {
    let (number, mut all) = (puzzle.number, Diagnostics::default());
    let mut championship = match (puzzle.round, &target.round) {
        (Some(round), RoundChoice::All) => {
            Championship::read(&target.file, &RoundChoice::Number(round), files, &mut all)
        }
        _ => target.read(files, &mut all),
    };
    if championship.rounds.len() > 1 {
        return Err(Diagnostic::error(format!("each round has its own puzzle {number}"))
            .hint(format!("add --round, or name it like 2.{number}")));
    }
    diagnostics.extend(all.into_iter().filter(|fault| fault.puzzle.is_none_or(|puzzle| puzzle.number == number)));
    for contest in &mut championship.rounds {
        let numbers = contest.entries.first().map(Entry::id).zip(contest.entries.last().map(Entry::id));
        contest.entries.retain(|entry| entry.id() == puzzle || puzzle.round.is_none() && entry.number == number);
        if let Some((first, last)) = numbers.filter(|_| contest.entries.is_empty()) {
            let fault = Diagnostic::error(format!("there is no puzzle {puzzle}"));
            diagnostics.push(fault.hint(format!("they are numbered {first} to {last}")));
        }
    }
    Ok(championship)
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
