//! `gridpress build`: compiles a contest and publishes it with its passwords.

use std::path::PathBuf;

use super::Target;
use super::last_build::{default_folder, record_key};
use super::passwords::refuse_public_place;
use super::publish::Publisher;
use super::reply::Reply;
use crate::app::machine::Disk;
use crate::base::diagnostic::Result;
use crate::contest::check::Checker;
use crate::contest::compile::passwords::{self, Wish};
use crate::contest::compile::{Build, CheckedChampionship, Encryption, compile};
use crate::contest::file::Championship;
use crate::contest::password::Password;

pub struct Request {
    pub out: Option<PathBuf>,
    pub password_file: Option<PathBuf>,
    pub wish: Wish,
}

pub fn run(target: &Target, checker: Checker, request: &Request, reply: &mut Reply) -> Result<()> {
    let championship = target.read(checker.world, &mut reply.diagnostics);
    build(championship, checker, request, reply, |_, _| {})
}

/// `inspect` sees what has been compiled, before it is published.
pub(super) fn build(
    championship: Championship,
    checker: Checker,
    request: &Request,
    reply: &mut Reply,
    inspect: impl FnOnce(&CheckedChampionship, Option<&Build>),
) -> Result<()> {
    let contest_file = championship.shared.path.clone();
    let folder = request.out.clone().unwrap_or_else(|| default_folder(&contest_file));
    let password_paths = passwords::paths(&championship, request.password_file.as_deref(), &Disk);
    let needs_password: Vec<bool> =
        championship.rounds.iter().map(|round| checker.scope.has_puzzles() && !round.details.is_on_paper).collect();
    let read = |(path, &is_needed): (&PathBuf, &bool)| {
        if is_needed && request.wish != Wish::New { Password::read(&Disk, path) } else { Ok(None) }
    };
    let kept: Vec<Result<Option<Password>>> = password_paths.iter().zip(&needs_password).map(read).collect();
    // Deriving the keys is slow, so it runs beside the compiling.
    let machine = checker.world.machine;
    let ((checked, build), prepared) = machine.join(
        || compile(championship, checker, &mut reply.diagnostics),
        || machine.map(&kept, |kept| Encryption::new(kept.as_ref().ok()?.as_ref()?, machine).ok()),
    );
    inspect(&checked, build.as_ref());
    for (place, kept) in kept.into_iter().enumerate().filter(|&(place, _)| needs_password[place]) {
        let path = &password_paths[place];
        refuse_public_place(path, &contest_file, Some(&folder))?;
        let kept = kept?;
        if let Some(lock) = &checked.rounds[place].lock {
            lock.check_password(kept.as_ref(), path)?;
        }
    }
    let Some(build) = build else { return Ok(()) };

    let publisher = Publisher {
        checked: &checked,
        folder: &folder,
        password_paths: &password_paths,
        password_file: request.password_file.as_deref(),
        wish: request.wish,
        has_usual_places: request.out.is_none() && request.password_file.is_none(),
    };
    reply.summary = build.summary(&checked);
    if build.pages.is_none() {
        reply.output = publisher.booklet(&build.with_passwords(&[], machine)?)?;
        return Ok(());
    }
    reply.output = publisher.contest(build, prepared, &mut reply.diagnostics)?;
    record_key(&checked)
}
