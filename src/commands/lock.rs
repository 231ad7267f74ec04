//! `gridpress lock`.

use std::path::Path;

use super::last_build::{LastBuild, default_folder};
use super::{Examined, Reply, passwords};
use crate::check::{Checker, Status};
use crate::diagnostic::Diagnostic;
use crate::lock::{Lock, Snapshot};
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
        let path = passwords::locate(password_file, contest, None)?;
        let file = PasswordFile::open(&path);
        let kept = match Password::read(&path) {
            Err(_) if new_password => None,
            read => read?,
        };
        let verdict = examined.lock.as_ref().map_or(Ok(()), |lock| lock.admit(kept.as_ref(), &path));
        let last = LastBuild::inspect(&default_folder(contest), contest, &examined.checked, kept.as_ref());
        let password = match (&kept, verdict) {
            // An organiser who has written another password into the file means that one.
            (Some(kept), Err(_)) if new_password => kept.clone(),
            _ if new_password => Password::generate()?,
            (_, Err(fault)) => return Err(fault),
            (Some(kept), Ok(())) => kept.clone(),
            (None, Ok(())) => {
                passwords::for_missing_file(&path, &last, password_file.is_none(), &mut reply.diagnostics)?
            }
        };
        file.save(&password)?;
        let lock_file = Lock::path(&contest.path);
        let snapshot = Snapshot::of(contest, &examined.checked, examined.scope);
        replace_secret(&lock_file, Lock::write(&snapshot, &password).as_bytes())?;
        for change in examined.lock.iter().flat_map(|old| old.changes(&snapshot)) {
            reply.output += &format!("{}\n", change.diagnostic.headline());
        }
        let has_changed = match &examined.lock {
            Some(old) => old.admit(Some(&password), &path).is_err(),
            None => !last.is_foreign && last.password.is_some_and(|built| built != password),
        };
        if has_changed {
            reply.output += "the password has changed: build again, and update the contest site\n";
        }
        reply.summary = format!("Locked {}, in {}", examined.tally(), lock_file.display());
        Ok(())
    })
}
