//! Puts a build into its output folder, together with the password that opens it.

use std::path::Path;

use super::last_build::{self, LastBuild};
use super::passwords;
use crate::compile::{CheckedContest, PASSWORD_COPY};
use crate::diagnostic::{Diagnostic, Diagnostics, Result};
use crate::lock::Lock;
use crate::output::{self, Audience, OutputFile, OutputFolder, PasswordChange, Publication, Scope};
use crate::password::{self, Password, PasswordFile};
use crate::world::Disk;

pub struct Publisher<'a> {
    pub checked: &'a CheckedContest,
    pub folder: &'a Path,
    pub password_path: &'a Path,
    pub new_password: bool,
    /// Whether a missing password file is restored from the last build.
    pub may_restore: bool,
}

impl Publisher<'_> {
    /// Publishes a booklet, which leaves the rest of the contest's last build as it is. Returns the paths.
    pub fn booklet(&self, files: &[OutputFile], diagnostics: &mut Diagnostics) -> Result<String> {
        let folder = OutputFolder::open(self.folder)?;
        let kept = Password::read(self.password_path).ok().flatten();
        let last = LastBuild::inspect(self.folder, self.checked, kept.as_ref());
        if last.is_foreign && last.has_secrets {
            return Err(Diagnostic::error(last.describe(&self.checked.contest))
                .hint("this booklet would stand beside its puzzles; give each contest a folder with --out"));
        }
        let scope = if last.is_foreign { Scope::Whole } else { Scope::Partial };
        let owner = &last_build::owner(self.folder, &self.checked.contest);
        diagnostics.extend(folder.publish(&Publication { files, scope, owner }, || Ok(PasswordChange::None))?);
        diagnostics.extend(self.takeover_warning(&last));
        Ok(listing(&folder, files))
    }

    /// Publishes all that `files_for` gives for the contest's password, and returns the paths. Other
    /// builds wait from the moment when the password is read until the files that it opens are in place.
    pub fn contest(
        &self,
        files_for: impl FnOnce(&Password) -> Result<Vec<OutputFile>>,
        diagnostics: &mut Diagnostics,
    ) -> Result<String> {
        let password_file = PasswordFile::open(self.password_path);
        let folder = OutputFolder::open(self.folder)?;
        let kept = passwords::read_kept(self.password_path, self.new_password)?;
        // The contest may have been locked while its puzzles were being proved.
        let lock = Lock::read(&self.checked.contest.path, &Disk)?;
        passwords::hold_to_lock(lock.as_ref(), kept.as_ref().filter(|_| !self.new_password), self.password_path)?;
        let last = LastBuild::inspect(self.folder, self.checked, kept.as_ref());
        // These are true only once the build is published.
        let mut warnings = Diagnostics::default();
        warnings.extend(self.takeover_warning(&last));
        let password = match &kept {
            _ if self.new_password => Password::generate()?,
            Some(kept) => kept.clone(),
            None => passwords::for_missing_file(self.password_path, &last, self.may_restore, &mut warnings)?,
        };
        let files = files_for(&password)?;
        let is_kept_in_the_copy = self.is_kept_in_the_copy(&folder, &files)?;

        // An organiser who writes another password into the file means to be rid of the old one.
        if last.password.as_ref() != Some(&password) && (last.is_foreign || kept.is_none()) {
            passwords::rescue(&last, self.password_path, diagnostics)?;
        }
        let save_password = || {
            let replaced = kept.as_ref().filter(|_| self.new_password);
            if !is_kept_in_the_copy {
                password_file.save(&password)?;
            } else if let Some(old) = replaced {
                password::back_up(self.password_path, old.line().as_bytes())?;
            }
            Ok(if replaced.is_some() { PasswordChange::Replaced } else { PasswordChange::None })
        };
        let owner = &last_build::owner(self.folder, &self.checked.contest);
        warnings.extend(folder.publish(&Publication { files: &files, scope: Scope::Whole, owner }, save_password)?);
        diagnostics.extend(warnings);
        output::remove_abandoned_drafts(&self.checked.contest.path);
        output::remove_abandoned_drafts(&Lock::path(&self.checked.contest.path));
        Ok(listing(&folder, &files))
    }

    fn takeover_warning(&self, last: &LastBuild) -> Option<Diagnostic> {
        let message = format!("{}, which this one replaces", last.describe(&self.checked.contest));
        last.is_foreign.then(|| Diagnostic::warning(message).hint("give each contest a folder with --out"))
    }

    /// Whether the password is kept in the build's own copy of it. No other output may be its file.
    fn is_kept_in_the_copy(&self, folder: &OutputFolder, files: &[OutputFile]) -> Result<bool> {
        let real = output::real_path(self.password_path);
        match files.iter().find(|file| output::real_path(&folder.path_of(file.audience, &file.name)) == real) {
            None => Ok(false),
            Some(file) if file.audience == Audience::Private && file.name == PASSWORD_COPY => Ok(true),
            Some(_) => {
                let message = format!("the build would overwrite the password file {}", self.password_path.display());
                Err(Diagnostic::error(message).hint("keep it outside the output folder"))
            }
        }
    }
}

fn listing(folder: &OutputFolder, files: &[OutputFile]) -> String {
    files.iter().map(|file| format!("{}\n", folder.path_of(file.audience, &file.name).display())).collect()
}
