//! The contest file's password, and the file that keeps it from build to build.

use std::fmt;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use crate::diagnostic::{Diagnostic, Result};
use crate::input::{Source, read_bytes};
use crate::{limits, output};

/// No two of these are mistaken for each other in print.
const ALPHABET: &[u8] = b"acdefhjkmnptwxy34678";
/// Twenty characters out of twenty make 86 bits.
const GROUPS: usize = 5;
const GROUP_LENGTH: usize = 4;
/// Some PDF readers drop what is typed beyond this length.
const LONGEST: usize = 32;

#[derive(Clone, PartialEq, Eq)]
pub struct Password(String);

impl Password {
    pub fn generate() -> Result<Self> {
        let groups = (0..GROUPS).map(|_| (0..GROUP_LENGTH).map(|_| random_character()).collect());
        Ok(Self(groups.collect::<Result<Vec<String>>>()?.join("-")))
    }

    /// The password in a file, or none if there is no such file.
    pub fn read(path: &Path) -> Result<Option<Self>> {
        let Some(bytes) = contents(path)? else { return Ok(None) };
        // The error has no span, which would print the password.
        let text = Source::decode(path, &bytes).map_err(|_| "is not plain text");
        text.and_then(|source| Self::parse(source.text())).map(Some).map_err(|fault| {
            Diagnostic::error(format!("the password in {} {fault}", path.display())).hint(format!(
                "write one line of up to {LONGEST} ASCII letters, digits and signs there, or use --new-password"
            ))
        })
    }

    fn parse(text: &str) -> Result<Self, &'static str> {
        let mut lines = text.lines().filter(|line| !line.trim().is_empty());
        let line = lines.next().ok_or("is empty")?;
        if lines.next().is_some() {
            Err("has several lines")
        } else if line.trim() != line {
            Err("starts or ends with a space, which may or may not be meant")
        } else if !line.bytes().all(|byte| (b' '..=b'~').contains(&byte)) {
            Err("has a character that is not printable ASCII, which PDF readers treat differently")
        } else if line.len() > LONGEST {
            Err("is longer than some PDF readers take")
        } else {
            Ok(Self(line.to_owned()))
        }
    }

    pub fn reveal(&self) -> &str {
        &self.0
    }

    /// The contents of a password file.
    pub fn line(&self) -> String {
        format!("{}\n", self.0)
    }

    /// SHA-256, in hexadecimal.
    pub fn fingerprint(&self) -> String {
        output::fingerprint(self.0.as_bytes())
    }
}

impl fmt::Debug for Password {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Password(..)")
    }
}

fn random_character() -> Result<char> {
    loop {
        let bits = getrandom::u32()
            .map_err(|error| Diagnostic::error(format!("the system's random source failed: {error}")))?;
        // Drawing again, where a remainder would wrap round, keeps all characters equally likely.
        if let Some(&character) = ALPHABET.get(bits as usize % ALPHABET.len().next_power_of_two()) {
            return Ok(character.into());
        }
    }
}

/// The password that a command is going to use. A new one can be had only by saving it,
/// so no PDF is ever encrypted with a password that is not on disk.
#[derive(Debug)]
pub struct PasswordFile {
    path: PathBuf,
    plan: Plan,
}

#[derive(Debug)]
enum Plan {
    Keep(Password),
    /// The file is gone, but a copy of it is known.
    Restore(Password),
    Create,
    Renew,
}

impl PasswordFile {
    /// The chosen path, or else `contest.password` for `contest.toml`.
    pub fn locate(chosen: Option<&Path>, contest_file: &Path) -> PathBuf {
        chosen.map_or_else(|| contest_file.with_extension("password"), Path::to_owned)
    }

    /// Reads and checks the file, and writes nothing. With `renew`, its password will be replaced.
    pub fn open(path: &Path, renew: bool) -> Result<Self> {
        let plan = if renew { Plan::Renew } else { Password::read(path)?.map_or(Plan::Create, Plan::Keep) };
        Ok(Self { path: path.to_owned(), plan })
    }

    /// Where the file is missing, takes the password from a copy of it, and tells whether it does. If
    /// another password file lies beside it, the copy may be another contest's and is left alone.
    pub fn restore_from(&mut self, copy: &Path) -> bool {
        let mut beside = self.path.with_file_name(".").read_dir().into_iter().flatten().flatten();
        let is_alone = !beside.any(|entry| entry.path().extension() == self.path.extension());
        let Some(password) =
            Password::read(copy).ok().flatten().filter(|_| matches!(self.plan, Plan::Create) && is_alone)
        else {
            return false;
        };
        self.plan = Plan::Restore(password);
        true
    }

    /// The password that stays in force; none if saving will make a new one.
    pub fn kept(&self) -> Option<&Password> {
        match &self.plan {
            Plan::Keep(password) | Plan::Restore(password) => Some(password),
            Plan::Create | Plan::Renew => None,
        }
    }

    /// Returns the password to use, once it is safely on disk.
    pub fn save(&self) -> Result<Password> {
        match &self.plan {
            Plan::Keep(password) => {
                // A file that someone else owns, or a read-only disk, is no reason to stop.
                output::restrict_to_owner(&self.path).ok();
                Ok(password.clone())
            }
            Plan::Restore(password) => self.create(password),
            Plan::Create => self.create(&Password::generate()?),
            Plan::Renew => self.renew(),
        }
    }

    /// If another build has made the file meanwhile, its password holds.
    fn create(&self, password: &Password) -> Result<Password> {
        output::create_secret(&self.path, password.line().as_bytes())?;
        Password::read(&self.path)?.ok_or_else(|| {
            Diagnostic::error(format!("{} vanished as it was written", self.path.display())).hint("try again")
        })
    }

    /// The old file is copied before it is replaced, so there is no moment without either.
    fn renew(&self) -> Result<Password> {
        let _lock = output::lock_folder_of(&self.path);
        let Some(old) = contents(&self.path)? else { return self.create(&Password::generate()?) };
        for number in 1_u64.. {
            let backup = self.path.with_added_extension(number.to_string());
            if !backup.exists() && output::create_secret(&backup, &old)? {
                break;
            }
        }
        let password = Password::generate()?;
        output::replace_secret(&self.path, password.line().as_bytes())?;
        Ok(password)
    }
}

/// A file that is there but cannot be read is an error, never a reason for a new password.
fn contents(path: &Path) -> Result<Option<Vec<u8>>> {
    match path.symlink_metadata() {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        _ => read_bytes(path, limits::TEXT_FILE_BYTES).map(Some),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::fs;

    use super::*;

    fn read(bytes: &[u8]) -> Result<Password> {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, bytes).unwrap();
        Password::read(file.path()).map(Option::unwrap)
    }

    #[test]
    fn generated_passwords_are_strong_and_do_not_print() {
        assert!((ALPHABET.len() as f64).log2() * (GROUPS * GROUP_LENGTH) as f64 >= 75.0);
        let password = Password::generate().unwrap();
        assert_eq!(read(password.line().as_bytes()).unwrap(), password);
        assert_ne!(Password::generate().unwrap(), password);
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
    fn two_first_builds_end_with_one_password() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("contest.password");
        let [first, second] = [(); 2].map(|()| PasswordFile::open(&path, false).unwrap());
        assert!(first.kept().is_none() && !path.exists());
        let password = first.save().unwrap();
        assert_eq!(second.save().unwrap(), password);
        assert_eq!(PasswordFile::open(&path, false).unwrap().kept(), Some(&password));
        #[cfg(unix)]
        assert_eq!(std::os::unix::fs::PermissionsExt::mode(&path.metadata().unwrap().permissions()) & 0o077, 0);
    }

    #[test]
    fn renewing_keeps_every_old_password() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("contest.password");
        let passwords = [(); 3].map(|()| PasswordFile::open(&path, true).unwrap().save().unwrap().line());
        let on_disk = ["contest.password.1", "contest.password.2", "contest.password"]
            .map(|name| fs::read_to_string(folder.path().join(name)).unwrap());
        assert_eq!(on_disk, passwords);
        assert_eq!(BTreeSet::from(passwords).len(), 3);
    }
}
