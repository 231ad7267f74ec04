//! `gridpress lock`: records what has been handed out.

use std::path::Path;

use super::last_build::{LastBuild, default_folder};
use super::passwords;
use super::reply::{Reply, tally};
use crate::check::{Checker, Status};
use crate::compile::{self, CheckedContest};
use crate::diagnostic::{Diagnostic, Result};
use crate::lock::Lock;
use crate::output::replace_secret;
use crate::password::{Password, PasswordFile};

pub struct Request<'a> {
    pub password_file: Option<&'a Path>,
    pub new_password: bool,
}

pub fn run(contest_file: &Path, checker: Checker, request: &Request, reply: &mut Reply) -> Result<()> {
    let checked = CheckedContest::read(contest_file, checker, &mut reply.diagnostics);
    compile::typeset(&checked, checker.world, &mut reply.diagnostics);
    for (entry, result) in checked.puzzles() {
        if result.puzzle.status == Status::Unproven {
            let fault = Diagnostic::error("a puzzle that is not proved cannot be locked").at(&entry.span);
            reply.diagnostics.push(fault.hint("allow more with --proof-seconds").in_puzzle(entry.id()));
        }
    }
    if reply.diagnostics.has_errors() {
        return Ok(());
    }

    let path = PasswordFile::locate(request.password_file, contest_file);
    passwords::refuse_public_place(&path, contest_file, None)?;
    let password_file = PasswordFile::open(&path);
    let kept = passwords::read_kept(&path, request.new_password)?;
    let last = LastBuild::inspect(&default_folder(contest_file), &checked, kept.as_ref());
    let verdict = passwords::hold_to_lock(checked.lock.as_ref(), kept.as_ref(), &path);
    let password = match (kept, verdict) {
        // An organiser who has written another password into the file means that one.
        (Some(kept), Err(_)) if request.new_password => kept,
        _ if request.new_password => Password::generate()?,
        (_, Err(fault)) => return Err(fault),
        (Some(kept), Ok(())) => kept,
        (None, Ok(())) => {
            passwords::for_missing_file(&path, &last, request.password_file.is_none(), &mut reply.diagnostics)?
        }
    };
    password_file.save(&password)?;
    let (lock_file, snapshot) = (Lock::path(contest_file), checked.snapshot(checker.world.files));
    replace_secret(&lock_file, Lock::write(&snapshot, &password).as_bytes())?;

    for change in checked.lock.iter().flat_map(|old| old.changes(&snapshot)) {
        reply.output += &format!("{}\n", change.diagnostic.headline());
    }
    let is_another_password = match &checked.lock {
        Some(old) => old.check_password(Some(&password), &path).is_err(),
        None => !last.is_foreign && last.password.is_some_and(|built| built != password),
    };
    if is_another_password {
        reply.output += "the password has changed: build again, and update the contest site\n";
    }
    reply.summary = format!("Locked {}, in {}", tally(&checked), lock_file.display());
    Ok(())
}
