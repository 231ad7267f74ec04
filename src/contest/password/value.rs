//! The contest file's password, and the file that keeps it from build to build.

use std::fmt;
use std::path::{Path, PathBuf};

use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::hex::fingerprint;
use crate::base::input::Source;
use crate::base::limits;
use crate::base::world::{Files, Machine};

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
    pub fn generate(machine: &dyn Machine) -> Result<Self> {
        let mut password = String::new();
        for group in 0..GROUPS {
            if group > 0 {
                password.push('-');
            }
            for _ in 0..GROUP_LENGTH {
                password.push(random_character(machine)?);
            }
        }
        Ok(Self(password))
    }

    /// The password in a file, or none if there is no such file.
    pub fn read(files: &dyn Files, path: &Path) -> Result<Option<Self>> {
        let Some(bytes) = contents(files, path)? else { return Ok(None) };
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

    pub fn is_in(&self, files: &dyn Files, path: &Path) -> bool {
        Self::read(files, path).is_ok_and(|found| found.as_ref() == Some(self))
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
        fingerprint(self.0.as_bytes())
    }
}

impl fmt::Debug for Password {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Password(..)")
    }
}

fn random_character(machine: &dyn Machine) -> Result<char> {
    loop {
        let mut bits = [0];
        machine.fill_random(&mut bits)?;
        // Drawing again, where a remainder would wrap round, keeps all characters equally likely.
        if let Some(&character) = ALPHABET.get(usize::from(bits[0]) % ALPHABET.len().next_power_of_two()) {
            return Ok(character.into());
        }
    }
}

/// The chosen path, or else `contest.password` for `contest.toml`. A round's id goes before the extension.
pub fn locate(chosen: Option<&Path>, contest_file: &Path, round: Option<&str>) -> PathBuf {
    let path = chosen.map_or_else(|| contest_file.with_extension("password"), Path::to_owned);
    let Some(id) = round else { return path };
    let of_round = path.with_extension(id);
    match path.extension() {
        Some(extension) => of_round.with_added_extension(extension),
        None => of_round,
    }
}

/// `contest.password.1` for `contest.password`, and so on: the places for older passwords.
pub fn backup_paths(path: &Path) -> impl Iterator<Item = PathBuf> {
    (1_u64..).map(|number| path.with_added_extension(number.to_string()))
}

/// A file that is there but cannot be read is an error, never a reason for a new password.
pub fn contents(files: &dyn Files, path: &Path) -> Result<Option<Vec<u8>>> {
    if !files.exists(path) && !files.is_link(path) {
        return Ok(None);
    }
    files.read(path, limits::TEXT_FILE_BYTES).map(Some)
}
