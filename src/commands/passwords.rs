//! Which password a command uses: the kept one, the last build's, or a new one.

use std::path::{Path, PathBuf};

use super::last_build::{LastBuild, PASSWORD_COPY, default_folder};
use crate::contest::Contest;
use crate::diagnostic::{Diagnostic, Result};
use crate::output;
use crate::password::{self, Password, PasswordFile};

/// Where a contest's password is kept. Fails for a place that goes out to the players.
pub fn locate(chosen: Option<&Path>, contest: &Contest, out: Option<&Path>) -> Result<PathBuf> {
    let (path, default) = (PasswordFile::locate(chosen, &contest.path), default_folder(contest));
    if output::is_published(&path, &[&default, out.unwrap_or(&default)]) {
        return Err(Diagnostic::error(format!("the password file {} would be published", path.display()))
            .hint("keep it outside `public`"));
    }
    Ok(path)
}

/// The password for a contest whose file at `path` is missing. With `may_restore` it is that of its own last build.
pub fn for_missing_file(
    path: &Path,
    last: &LastBuild,
    may_restore: bool,
    diagnostics: &mut Vec<Diagnostic>,
) -> Result<Password> {
    let Some(copy) = &last.password else { return Password::generate() };
    if may_restore && !last.is_foreign {
        let message = format!("{} is missing, so the password of the last build is kept", path.display());
        diagnostics.push(Diagnostic::warning(message).hint("--new-password generates another"));
        return Ok(copy.clone());
    }
    let message = format!("{} is missing, so a new password is generated", path.display());
    let hint = "if this contest had one before, put that into the file and run the command again";
    diagnostics.push(Diagnostic::warning(message).hint(hint));
    Password::generate()
}

/// Saves the password that a build is about to overwrite in `private`, if that may be its last copy.
pub fn rescue(last: &LastBuild, path: &Path, diagnostics: &mut Vec<Diagnostic>) -> Result<()> {
    let Some(copy) = &last.password else { return Ok(()) };
    let folder = output::folder_of(path);
    let home = last.contest_file.as_ref().map(|file| PasswordFile::locate(None, file));
    let beside = output::names_in(&output::real_path(folder)).into_iter().filter(|name| name.contains(".password"));
    let mut places = beside.map(|name| folder.join(name)).chain(home.clone()).chain([path.to_owned()]);
    if places.any(|place| copy.is_in(&place)) {
        return Ok(());
    }
    let name = home.as_deref().and_then(Path::file_name).unwrap_or("replaced.password".as_ref());
    let backup = password::back_up(&path.with_file_name(name), copy.line().as_bytes())?;
    let message = format!("the {PASSWORD_COPY} in {} may have been the last copy", last.folder.display());
    diagnostics.push(Diagnostic::warning(message).hint(format!("it is kept as {}", backup.display())));
    Ok(())
}
