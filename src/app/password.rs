//! Saves passwords so that none is ever lost.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use crate::app::machine::Disk;
use crate::app::output;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::contest::password::{Password, backup_paths, contents};

/// Password files that no other gridpress can change while this value lives.
pub struct PasswordFiles {
    _locks: Vec<File>,
}

impl PasswordFiles {
    /// Waits for any other command that works with a password in the same folders.
    pub fn open(paths: &[PathBuf]) -> Self {
        let real: Vec<PathBuf> = paths.iter().map(|path| output::real_path(path)).collect();
        // Each folder once and in one order, or a command would wait for itself or for one that waits for it.
        let by_folder: BTreeMap<&Path, &PathBuf> = real.iter().map(|path| (output::folder_of(path), path)).collect();
        let mut locks = Vec::new();
        for (folder, path) in by_folder {
            // If this fails, so does saving, with a message.
            fs::create_dir_all(folder).ok();
            locks.extend(output::lock_folder_of(path));
            output::remove_abandoned_drafts(path);
        }
        Self { _locks: locks }
    }

    /// Puts the password safely on disk. What the file held is copied first, so there is no moment without either.
    pub fn save(&self, path: &Path, password: &Password) -> Result<()> {
        if password.is_in(&Disk, path) {
            // A file that someone else owns, or a read-only disk, is no reason to stop.
            output::restrict_to_owner(path).ok();
            return Ok(());
        }
        if let Some(old) = contents(&Disk, path)? {
            back_up(path, &old)?;
            return output::replace_secret(path, password.line().as_bytes());
        }
        if output::create_secret(path, password.line().as_bytes())? {
            return Ok(());
        }
        Err(Diagnostic::error(format!("{} was written by another program meanwhile", path.display()))
            .hint("run the command again"))
    }
}

/// Writes `contest.password.1` for `contest.password`, or the next free number, and returns its path.
pub fn back_up(path: &Path, bytes: &[u8]) -> Result<PathBuf> {
    for backup in backup_paths(path) {
        if !backup.exists() && output::create_secret(&backup, bytes)? {
            return Ok(backup);
        }
    }
    unreachable!("the numbers do not run out")
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::app::machine::Computer;

    fn generate() -> Result<Password> {
        Password::generate(&Computer)
    }

    fn read(bytes: &[u8]) -> Result<Password> {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, bytes).unwrap();
        Password::read(&Disk, file.path()).map(Option::unwrap)
    }

    #[test]
    fn generated_passwords_are_strong_and_do_not_print() {
        let characters = |password: &Password| password.reveal().replace('-', "");
        let many: String = (0..100).map(|_| characters(&generate().unwrap())).collect();
        let alphabet = BTreeSet::from_iter(many.chars());
        let password = generate().unwrap();
        assert!((alphabet.len() as f64).log2() * characters(&password).len() as f64 >= 75.0);
        assert_eq!(read(password.line().as_bytes()).unwrap(), password);
        assert_ne!(generate().unwrap(), password);
        assert!(!format!("{password:?}").contains(password.reveal()));
    }

    #[test]
    fn a_file_may_be_saved_in_any_way() {
        for bytes in [&b"a b"[..], b"a b\r\n\r\n", b"\xef\xbb\xbfa b\n", b"\xff\xfea\0 \0b\0\r\0\n\0"] {
            assert_eq!(read(bytes).unwrap().reveal(), "a b");
        }
        assert!(read(b"abc\n").unwrap().fingerprint().starts_with("ba7816bf8f01cfea"));
    }

    #[test]
    fn a_doubtful_password_is_refused_without_being_shown() {
        let long = "xyzzy".repeat(7);
        for (text, cause) in [
            (" \n", "empty"),
            ("xyzzy\nb", "several"),
            ("xyzzy ", "space"),
            ("xyzzyä", "ASCII"),
            ("xyzzy\0", "text"),
            (&long, "longer"),
        ] {
            let report = read(text.as_bytes()).unwrap_err().render();
            assert!(report.contains(cause) && !report.contains("xyzzy"), "{report}");
        }
    }

    #[test]
    fn renewing_keeps_every_old_password() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("contest.password");
        let passwords = [(); 3].map(|()| generate().unwrap());
        for password in &passwords {
            PasswordFiles::open(std::slice::from_ref(&path)).save(&path, password).unwrap();
        }
        let passwords = passwords.map(|password| password.line());
        let on_disk = ["contest.password.1", "contest.password.2", "contest.password"]
            .map(|name| fs::read_to_string(folder.path().join(name)).unwrap());
        assert_eq!(on_disk, passwords);
        assert_eq!(BTreeSet::from(passwords).len(), 3);
    }
}
