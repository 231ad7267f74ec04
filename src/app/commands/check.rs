//! `gridpress check`: all that a build would find, with nothing written.

use std::path::Path;

use super::Target;
use super::last_build::{LastBuild, default_folder};
use super::passwords::refuse_public_place;
use super::reply::{Reply, tally};
use crate::base::diagnostic::{Diagnostics, Result};
use crate::base::world::World;
use crate::contest::check::{Checker, PuzzleReport, Report};
use crate::contest::compile::passwords::{self, Situation, Wish};
use crate::contest::compile::{self, CheckedChampionship, CheckedContest};
use crate::contest::file::Entry;
use crate::contest::output::json;
use crate::contest::password::Password;

pub struct Request<'a> {
    pub password_file: Option<&'a Path>,
    pub is_json: bool,
    pub wants_advice: bool,
}

pub fn run(target: &Target, checker: Checker, request: Request, reply: &mut Reply) {
    let Request { password_file, is_json, wants_advice } = request;
    let checked = check(target, checker, password_file, &mut reply.diagnostics);
    let mut report = report_on(&checked, &reply.diagnostics);
    if wants_advice {
        report.add_advice(checker.advice(&Vec::from_iter(checked.rounds.iter().map(CheckedContest::as_round))));
    }
    let entries = checked.rounds.iter().flat_map(|round| &round.contest.entries);
    reply.output = if is_json { json::to_text(&report) } else { entries.zip(&report.puzzles).map(line).collect() };
    reply.is_json = is_json;
    reply.summary = format!("Checked {}", tally(&checked));
}

pub fn report(target: &Target, checker: Checker) -> Report {
    let mut diagnostics = Diagnostics::default();
    let checked = check(target, checker, None, &mut diagnostics);
    report_on(&checked, &diagnostics)
}

fn report_on(checked: &CheckedChampionship, diagnostics: &Diagnostics) -> Report {
    let rounds: Vec<_> = checked.rounds.iter().map(CheckedContest::as_round).collect();
    Report::new(&checked.shared.path, &checked.ids, &rounds, diagnostics)
}

fn check(
    target: &Target,
    checker: Checker,
    password_file: Option<&Path>,
    diagnostics: &mut Diagnostics,
) -> CheckedChampionship {
    let championship = target.read(checker.world, diagnostics);
    let password_paths = passwords::paths(&championship, password_file, checker.world.files);
    let checked = CheckedChampionship::with_booklet(championship, checker, diagnostics);
    checked.hold_to_lock(checker.world.files, diagnostics);
    compile::typeset(&checked, checker.world, diagnostics);
    let (files, mut kept) = (checker.world.files, Vec::new());
    for (round, path) in checked.rounds.iter().zip(&password_paths) {
        if !round.contest.details.is_on_paper {
            diagnostics.report(check_password(round, path, checker.world));
            kept.extend(Password::read(files, path).ok().flatten().map(|password| (password, path.as_path())));
        }
    }
    let kept: Vec<_> = kept.iter().map(|(password, path)| (password, *path)).collect();
    diagnostics.report(passwords::refuse_shared(&checked, &kept, password_file, files));
    checked
}

fn check_password(round: &CheckedContest, path: &Path, world: World) -> Result<()> {
    refuse_public_place(path, &round.contest.path, None)?;
    let built = &LastBuild::beside_password(&default_folder(&round.contest.path), round, path).own();
    Situation { round, lock: round.lock.as_ref(), path, wish: Wish::None, built, has_usual_places: true, world }.check()
}

fn line((entry, puzzle): (&Entry, &PuzzleReport)) -> String {
    let (id, width) = (entry.id().to_string(), if entry.round.is_some() { 5 } else { 3 });
    let (kind, code) = (puzzle.kind.as_deref().unwrap_or("?"), puzzle.code.as_deref().unwrap_or_default());
    let line = format!("{id:>width$}  {kind:23} {:9} {:>6.0} ms  {code}", puzzle.status, puzzle.seconds * 1000.0);
    let advice = puzzle.advice.iter().flat_map(|advice| &advice.lines).map(|line| format!("{:width$}  - {line}\n", ""));
    format!("{}\n{}", line.trim_end(), String::from_iter(advice))
}
