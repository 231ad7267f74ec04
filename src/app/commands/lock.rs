//! `gridpress lock`: records what has been handed out.

use std::path::{Path, PathBuf};

use super::Target;
use super::last_build::{LastBuild, default_folder};
use super::passwords::{refuse_public_place, save_record};
use super::reply::{Reply, tally};
use crate::app::output::replace_secret;
use crate::app::password::PasswordFiles;
use crate::base::diagnostic::Result;
use crate::contest::check::Checker;
use crate::contest::compile::passwords::{self, Wish};
use crate::contest::compile::{self, CheckedChampionship, locking};
use crate::contest::lock::LockFile;

pub struct Request<'a> {
    pub password_file: Option<&'a Path>,
    pub wish: Wish,
    pub is_afresh: bool,
}

pub fn run(target: &Target, checker: Checker, request: &Request, reply: &mut Reply) -> Result<()> {
    let files = checker.world.files;
    let championship = target.read(checker.world, &mut reply.diagnostics);
    let paths = passwords::paths(&championship, request.password_file, files);
    let checked = CheckedChampionship::with_booklet(championship, checker, &mut reply.diagnostics);
    compile::typeset(&checked, checker.world, &mut reply.diagnostics);
    if reply.diagnostics.has_errors() {
        return Ok(());
    }

    for path in &paths {
        refuse_public_place(path, &target.file, None)?;
    }
    let password_files = PasswordFiles::open(&paths);
    let out = default_folder(&target.file);
    let last_build = |(round, path)| (path, LastBuild::beside_password(&out, round, PathBuf::as_path(path)).own());
    let request = locking::Request {
        checked: &checked,
        places: checked.rounds.iter().zip(&paths).map(last_build).collect(),
        password_file: request.password_file,
        has_usual_places: request.password_file.is_none(),
        wish: request.wish,
        is_afresh: request.is_afresh,
    };
    let locking = request.lock(checker.world, &mut reply.diagnostics)?;
    for (path, choice) in &locking.passwords {
        save_record(path, choice)?;
        password_files.save(path, &choice.password)?;
    }
    let lock_file = LockFile::path(&target.file);
    replace_secret(&lock_file, locking.lock_text.as_bytes())?;
    reply.output = locking.listing;
    reply.summary = format!("Locked {}, in {}", tally(&checked), lock_file.display());
    Ok(())
}
