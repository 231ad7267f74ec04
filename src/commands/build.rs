//! `gridpress build`: compiles a contest and publishes it with its password.

use std::path::{Path, PathBuf};

use super::last_build::default_folder;
use super::passwords;
use super::publish::Publisher;
use super::reply::{Reply, counted, tally};
use crate::check::Checker;
use crate::compile::{Encryption, compile};
use crate::diagnostic::Result;
use crate::password::{Password, PasswordFile};

pub struct Request {
    pub out: Option<PathBuf>,
    pub password_file: Option<PathBuf>,
    pub new_password: bool,
}

pub fn run(contest_file: &Path, checker: Checker, request: &Request, reply: &mut Reply) -> Result<()> {
    let folder = request.out.clone().unwrap_or_else(|| default_folder(contest_file));
    let password_path = PasswordFile::locate(request.password_file.as_deref(), contest_file);
    let needs_password = checker.scope.has_puzzles();
    let kept = if needs_password && !request.new_password { Password::read(&password_path) } else { Ok(None) };
    // Deriving the keys is slow, so it runs beside the compiling.
    let ((checked, build), prepared) = rayon::join(
        || compile(contest_file, checker, &mut reply.diagnostics),
        || Encryption::new(kept.as_ref().ok()?.as_ref()?).ok(),
    );
    if needs_password {
        passwords::refuse_public_place(&password_path, contest_file, Some(&folder))?;
        passwords::hold_to_lock(checked.lock.as_ref(), kept?.as_ref(), &password_path)?;
    }
    let Some(build) = build else { return Ok(()) };

    let publisher = Publisher {
        checked: &checked,
        folder: &folder,
        password_path: &password_path,
        new_password: request.new_password,
        may_restore: request.out.is_none() && request.password_file.is_none(),
    };
    let Some(pages) = build.pages else {
        reply.output = publisher.booklet(&build.without_password(), &mut reply.diagnostics)?;
        reply.summary = "Built the instruction booklet".to_owned();
        return Ok(());
    };
    // Another build may have changed the password since it was read.
    let files_for = |password: &Password| match prepared {
        Some(encryption) if encryption.password == *password => build.with_password(&encryption),
        _ => build.with_password(&Encryption::new(password)?),
    };
    reply.output = publisher.contest(files_for, &mut reply.diagnostics)?;
    reply.summary = format!("Built {}, on {}", tally(&checked), counted(pages, "page"));
    Ok(())
}
