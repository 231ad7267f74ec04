//! Puts a build into its output folder, together with the passwords that open it.

use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::last_build::{self, LastBuild};
use super::round_password::RoundPassword;
use crate::app::machine::{Computer, Disk, WORLD};
use crate::app::output::{self, OutputFile, OutputFolder, PasswordChange, Publication, Scope};
use crate::app::password::PasswordFiles;
use crate::base::diagnostic::{Diagnostic, Diagnostics, Result};
use crate::contest::compile::passwords::{Situation, Wish, refuse_shared};
use crate::contest::compile::{Build, CheckedChampionship, Encryption, key_files};
use crate::contest::lock::LockFile;

pub struct Publisher<'a> {
    pub checked: &'a CheckedChampionship,
    pub folder: &'a Path,
    /// One for each round.
    pub password_paths: &'a [PathBuf],
    /// The one that the command line names.
    pub password_file: Option<&'a Path>,
    pub wish: Wish,
    pub has_usual_places: bool,
}

impl Publisher<'_> {
    /// Publishes a booklet, which leaves the rest of the contest's last build as it is. Returns the paths.
    pub fn booklet(&self, files: &[OutputFile]) -> Result<String> {
        let folder = OutputFolder::open(self.folder)?;
        self.own_last_builds()?;
        let owner = &last_build::owner(self.folder, &self.checked.shared);
        let publication = Publication { files, scope: Scope::Partial, owner, backed_up: &[] };
        folder.publish(&publication, || Ok(PasswordChange::None))?;
        Ok(listing(&folder, files))
    }

    /// Publishes the build with each round's password, and returns the paths. Other builds wait from the moment
    /// when the passwords are read until the files that they open are in place.
    pub fn contest(
        &self,
        build: Build,
        prepared: Vec<Option<Encryption>>,
        diagnostics: &mut Diagnostics,
    ) -> Result<String> {
        let shared = &self.checked.shared;
        let password_files = PasswordFiles::open(self.password_paths);
        let folder = OutputFolder::open(self.folder)?;
        let lasts = self.own_last_builds()?;
        // These are true only once the build is published.
        let mut warnings = Diagnostics::default();
        let rounds = self.choose_passwords(&lasts, &mut warnings)?;
        // Another build may have changed a password since its keys were derived.
        let encryption = |(round, prepared): (&Option<RoundPassword>, Option<Encryption>)| match (round, prepared) {
            (Some(round), Some(prepared)) if prepared.password == round.choice.password => Ok(Some(prepared)),
            (Some(round), _) => Encryption::new(&round.choice.password, &Computer).map(Some),
            (None, _) => Ok(None),
        };
        let encryptions: Vec<_> = rounds.par_iter().zip(prepared).map(encryption).collect::<Result<_>>()?;
        let mut files = build.with_passwords(&encryptions, &Computer)?;
        files.retain(|file| !keeps_entries(&folder, file, &mut warnings));

        let mut rounds: Vec<RoundPassword> = rounds.into_iter().flatten().collect();
        for round in &mut rounds {
            round.prepare(&folder, &files, diagnostics)?;
        }
        let scope = if self.checked.is_whole() { Scope::Whole } else { Scope::Partial };
        let in_the_copy = rounds.iter().filter(|round| round.is_kept_in_the_copy);
        let backed_up: &Vec<PathBuf> = &in_the_copy.map(|round| output::real_path(round.path)).collect();
        let publication =
            Publication { files: &files, scope, owner: &last_build::owner(self.folder, shared), backed_up };
        folder.publish(&publication, || RoundPassword::save_all(&rounds, &password_files))?;
        diagnostics.extend(warnings);
        self.remove_idle_password_copies(&lasts);
        output::remove_abandoned_drafts(&shared.path);
        output::remove_abandoned_drafts(&LockFile::path(&shared.path));
        Ok(listing(&folder, &files))
    }

    /// One for each round. The folder is another contest's if some round says so, and none finds its own password there.
    fn own_last_builds(&self) -> Result<Vec<LastBuild>> {
        let rounds = self.checked.rounds.iter().zip(self.password_paths);
        let lasts: Vec<_> = rounds.map(|(round, path)| LastBuild::beside_password(self.folder, round, path)).collect();
        let is_own = lasts.iter().any(|last| !last.is_foreign && last.password.is_some());
        match lasts.iter().find(|last| last.is_foreign && !is_own) {
            Some(last) => Err(Diagnostic::error(last.describe(&self.checked.shared))
                .hint("give each contest a folder with --out, or move this folder away")),
            None => Ok(lasts),
        }
    }

    /// None for a round on paper.
    fn choose_passwords<'a>(
        &'a self,
        lasts: &'a [LastBuild],
        warnings: &mut Diagnostics,
    ) -> Result<Vec<Option<RoundPassword<'a>>>> {
        // The contest may have been locked while its puzzles were being proved.
        let locks = LockFile::read(&self.checked.shared.path, &Disk)?;
        let mut chosen: Vec<Option<RoundPassword>> = Vec::new();
        for ((round, path), last) in self.checked.rounds.iter().zip(self.password_paths).zip(lasts) {
            if round.contest.details.is_on_paper {
                chosen.push(None);
                continue;
            }
            let situation = Situation {
                round,
                lock: locks.of(&round.contest),
                path,
                wish: self.wish,
                built: &last.own(),
                has_usual_places: self.has_usual_places,
                world: WORLD,
            };
            let choice = situation.for_build(warnings)?;
            chosen.push(Some(RoundPassword::new(&round.contest, path, last, choice)));
        }
        let passwords: Vec<_> = chosen.iter().flatten().map(|round| (&round.choice.password, round.path)).collect();
        refuse_shared(self.checked, &passwords, self.password_file, &Disk)?;
        Ok(chosen)
    }

    /// A round that has moved to paper has no use for the copy, as long as the password itself is kept.
    fn remove_idle_password_copies(&self, lasts: &[LastBuild]) {
        for ((round, path), last) in self.checked.rounds.iter().zip(self.password_paths).zip(lasts) {
            let copy = last_build::password_copy(self.folder, &round.contest);
            let is_kept = last.password.as_ref().is_some_and(|password| password.is_in(&Disk, path));
            if round.contest.details.is_on_paper && is_kept && output::real_path(&copy) != output::real_path(path) {
                std::fs::remove_file(copy).ok();
            }
        }
    }
}

/// Whether scorers have written into the table that this file would replace. It is theirs from then on.
fn keeps_entries(folder: &OutputFolder, file: &OutputFile, warnings: &mut Diagnostics) -> bool {
    let path = folder.path_of(file.audience, &file.name);
    let has_entries = path.ends_with(key_files::MARKING) && folder.would_lose(file);
    if has_entries {
        let warning = Diagnostic::warning(format!("{} has entries, and is left as it is", path.display()));
        warnings.push(warning.hint("move it away to get an empty one"));
    }
    has_entries
}

fn listing(folder: &OutputFolder, files: &[OutputFile]) -> String {
    files.iter().map(|file| format!("{}\n", folder.path_of(file.audience, &file.name).display())).collect()
}
