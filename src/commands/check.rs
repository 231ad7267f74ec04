//! `gridpress check`: all that a build would find, with nothing written.

use std::path::Path;

use super::passwords;
use super::reply::{Reply, tally};
use crate::check::{Checker, PuzzleReport, Report};
use crate::compile::{self, CheckedContest};
use crate::diagnostic::{Diagnostic, Diagnostics, Result, Severity};
use crate::output::json;
use crate::password::{Password, PasswordFile};

pub fn run(contest_file: &Path, checker: Checker, password_file: Option<&Path>, is_json: bool, reply: &mut Reply) {
    let checked = check(contest_file, checker, password_file, &mut reply.diagnostics);
    let report = Report::new(&checked.contest, &checked.results, &reply.diagnostics);
    reply.output = if is_json { json::to_text(&report) } else { report.puzzles.iter().map(line).collect() };
    reply.is_json = is_json;
    reply.summary = format!("Checked {}", tally(&checked));
}

pub fn report(contest_file: &Path, checker: Checker) -> Report {
    let mut diagnostics = Diagnostics::default();
    let checked = check(contest_file, checker, None, &mut diagnostics);
    Report::new(&checked.contest, &checked.results, &diagnostics)
}

fn check(
    contest_file: &Path,
    checker: Checker,
    password_file: Option<&Path>,
    diagnostics: &mut Diagnostics,
) -> CheckedContest {
    let checked = CheckedContest::read(contest_file, checker, diagnostics);
    checked.hold_to_lock(checker.world.files, diagnostics);
    compile::typeset(&checked, checker.world, diagnostics);
    diagnostics.report(check_password(&checked, &PasswordFile::locate(password_file, contest_file)));
    checked
}

fn check_password(checked: &CheckedContest, path: &Path) -> Result<()> {
    passwords::refuse_public_place(path, &checked.contest.path, None)?;
    let password = Password::read(path)?;
    match passwords::hold_to_lock(checked.lock.as_ref(), password.as_ref(), path) {
        // A co-author can check the puzzles without being trusted with the password.
        Err(fault) if password.is_none() => Err(Diagnostic { severity: Severity::Warning, ..fault }),
        verdict => verdict,
    }
}

fn line(puzzle: &PuzzleReport) -> String {
    let (kind, code) = (puzzle.kind.as_deref().unwrap_or("?"), puzzle.code.as_deref().unwrap_or_default());
    let line =
        format!("{:>3}  {kind:23} {:9} {:>6.0} ms  {code}", puzzle.number, puzzle.status, puzzle.seconds * 1000.0);
    format!("{}\n", line.trim_end())
}
