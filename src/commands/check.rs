//! `gridpress check`: all that a build would find, with nothing written.

use std::path::Path;

use super::{Examined, Reply, json_line};
use crate::check::{Checker, PuzzleReport, Report};
use crate::diagnostic::{Diagnostic, Severity};
use crate::password::{Password, PasswordFile};

pub fn run(contest: &Path, checker: Checker, password_file: Option<&Path>, is_json: bool) -> Reply {
    let examined = examine(contest, checker, password_file);
    let report = Report::new(&examined.contest, &examined.checked, &examined.diagnostics);
    let output = if is_json { json_line(&report) } else { report.puzzles.iter().map(line).collect() };
    Reply { output, is_json, summary: format!("Checked {}", examined.tally()), diagnostics: examined.diagnostics }
}

pub fn report(contest: &Path, checker: Checker) -> Report {
    let examined = examine(contest, checker, None);
    Report::new(&examined.contest, &examined.checked, &examined.diagnostics)
}

fn examine(contest: &Path, checker: Checker, password_file: Option<&Path>) -> Examined {
    let mut examined = Examined::new(contest, checker).held_to_lock();
    examined.typeset();
    let path = PasswordFile::locate(password_file, &examined.contest.path);
    examined.diagnostics.extend(super::passwords::locate(password_file, &examined.contest, None).err());
    let fault = Password::read(&path).and_then(|password| {
        let verdict = examined.lock.as_ref().map_or(Ok(()), |lock| lock.admit(password.as_ref(), &path));
        // A co-author can check the puzzles without being trusted with the password.
        verdict.map_err(
            |fault| if password.is_none() { Diagnostic { severity: Severity::Warning, ..fault } } else { fault },
        )
    });
    examined.diagnostics.extend(fault.err());
    examined
}

fn line(puzzle: &PuzzleReport) -> String {
    let (kind, code) = (puzzle.kind.as_deref().unwrap_or("?"), puzzle.code.as_deref().unwrap_or_default());
    format!(
        "{}\n",
        format!("{:>3}  {kind:23} {:9} {:>6.0} ms  {code}", puzzle.number, puzzle.status, puzzle.seconds * 1000.0)
            .trim_end()
    )
}
