//! `gridpress lock`.

use std::path::Path;

use super::{Examined, Reply, build};
use crate::check::{Checker, Status};
use crate::diagnostic::{Diagnostic, Result};
use crate::lock::Lock;
use crate::output::replace_secret;
use crate::password::{Password, PasswordFile};

pub fn run(contest: &Path, checker: Checker, password_file: Option<&Path>, new_password: bool) -> Reply {
    let mut examined = Examined::new(contest, checker);
    examined.typeset();
    let unproven =
        examined.puzzles().filter(|(_, checked)| checked.puzzle.status == Status::Unproven).map(|(entry, _)| {
            Diagnostic::error("a puzzle that is not proved cannot be locked")
                .at(&entry.span)
                .hint("allow more with --proof-seconds")
                .in_puzzle(entry.number)
        });
    let diagnostics = examined.diagnostics.iter().cloned().chain(unproven).collect();
    Reply::unless_failed(diagnostics, |reply| {
        let contest = &examined.contest;
        let path = PasswordFile::locate(password_file, &contest.path);
        let last_build = password_file.is_none().then(|| build::password_copy(&build::default_folder(contest)));
        let password = password(examined.lock.as_ref(), &path, last_build.as_deref(), new_password)?;
        let lock_file = Lock::path(&contest.path);
        replace_secret(&lock_file, Lock::write(contest, &examined.checked, &password).as_bytes())?;
        if let Some(old) = &examined.lock {
            let change =
                |change: Diagnostic| format!("puzzle {}: {}\n", change.puzzle.unwrap_or_default(), change.message);
            reply.output.extend(old.changes(contest, &examined.checked).into_iter().map(change));
            reply.output.extend(
                old.admit(Some(&password), &path)
                    .is_err()
                    .then_some("the password has changed: build again, and update the contest site\n"),
            );
        }
        reply.summary = format!("Locked {}, in {}", examined.tally(), lock_file.display());
        Ok(())
    })
}

fn password(lock: Option<&Lock>, path: &Path, last_build: Option<&Path>, new_password: bool) -> Result<Password> {
    let present = PasswordFile::open(path, false);
    if !new_password {
        let mut present = present?;
        lock.iter().try_for_each(|lock| lock.admit(present.kept(), path))?;
        last_build.inspect(|copy| _ = present.restore_from(copy));
        return present.save();
    }
    match present {
        // An organiser who has written another password into the file means that one.
        Ok(present) if lock.is_some_and(|lock| lock.admit(present.kept(), path).is_err()) => present.save(),
        _ => PasswordFile::open(path, true)?.save(),
    }
}
