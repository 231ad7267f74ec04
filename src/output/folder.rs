//! Publishes the files of one build together.
//!
//! They are first written to `.gridpress/staging`, where a failure changes nothing. Renaming that
//! folder to `ready` commits the build; its files are then moved into place one by one. The next
//! build discards a leftover `staging` and finishes a leftover `ready`. Nothing is synced, as every
//! file here can be built again.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::disk::{self, OrCannotWrite};
use super::record::Record;
use crate::diagnostic::{Diagnostic, Result};

const WORKSHOP: &str = ".gridpress";
const RECORD: &str = "written";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Public,
    /// Readable by the owner alone.
    Private,
}

impl Audience {
    const ALL: [Self; 2] = [Self::Private, Self::Public];

    pub fn folder_name(self) -> &'static str {
        match self {
            Self::Public => "public",
            Self::Private => "private",
        }
    }
}

/// What a build replaces.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// All that earlier builds wrote.
    Whole,
    /// Only the editions of the documents that it has itself.
    Partial,
}

pub struct Output {
    folder: PathBuf,
    files: Vec<Entry>,
}

struct Entry {
    audience: Audience,
    name: String,
    bytes: Vec<u8>,
}

impl Output {
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into(), files: Vec::new() }
    }

    /// Adds a file such as `contest.de.pdf` to the audience's folder.
    pub fn add(&mut self, audience: Audience, name: impl Into<String>, bytes: impl Into<Vec<u8>>) {
        self.files.push(Entry { audience, name: name.into(), bytes: bytes.into() });
    }

    /// Where the files go, in the order in which they were added.
    pub fn paths(&self) -> impl Iterator<Item = PathBuf> {
        self.files.iter().map(|file| self.folder_for(file.audience).join(&file.name))
    }

    /// Writes all the files or none, removes stale editions, and returns warnings.
    pub fn publish(&self, scope: Scope) -> Result<Vec<Diagnostic>> {
        if let Some(file) = self.files.iter().find(|file| !is_plain_name(&file.name)) {
            return Err(Diagnostic::error(format!("`{}` cannot be the name of an output file", file.name))
                .hint("a language's code consists of letters, digits and hyphens"));
        }
        let _lock = self.lock()?;
        self.move_into_place()?;

        let staging = self.workshop("staging");
        remove_folder(&staging)?;
        let warnings = self.commit(&staging, scope).inspect_err(|_| drop(remove_folder(&staging)))?;
        self.move_into_place()?;
        Ok(warnings)
    }

    /// Waits for any other build into this folder.
    fn lock(&self) -> Result<File> {
        fs::create_dir_all(&self.folder).or_cannot_write(&self.folder)?;
        disk::ensure_folder(&self.folder.join(WORKSHOP), Audience::Private)?;
        let path = self.workshop("lock");
        let file = match disk::create_new(&path, Audience::Private) {
            Err(_) if disk::is_file(&path) => File::options().write(true).open(&path),
            created => created,
        };
        let file = file.or_cannot_write(&path)?;
        match file.lock() {
            Err(error) if error.kind() != ErrorKind::Unsupported => Err(error).or_cannot_write(&path),
            _ => Ok(file),
        }
    }

    fn commit(&self, staging: &Path, scope: Scope) -> Result<Vec<Diagnostic>> {
        let Survey { mut record, stale, warnings } = self.survey(scope);
        disk::ensure_folder(staging, Audience::Private)?;
        for (Entry { audience, name, bytes }, target) in self.files.iter().zip(self.paths()) {
            let folder = staging.join(audience.folder_name());
            disk::ensure_folder(&folder, Audience::Private)?;
            write_new(&folder.join(name), bytes, *audience).or_cannot_write(&target)?;
            record.add(*audience, name, bytes);
        }
        let (new_record, old_record) = (staging.join(RECORD), self.workshop(RECORD));
        write_new(&new_record, &record.to_bytes(), Audience::Private).or_cannot_write(&old_record)?;
        for (file, target) in self.files.iter().zip(self.paths()) {
            disk::ensure_folder(&self.folder_for(file.audience), file.audience)?;
            if disk::is_folder(&target) {
                return Err(disk::in_the_way(&target, "a folder, where gridpress needs a file"));
            }
        }

        // The new record covers both the old files and the new, so it is true at every step from here.
        fs::rename(new_record, &old_record).or_cannot_write(&old_record)?;
        stale.iter().try_for_each(|path| fs::remove_file(path).or_cannot_write(path))?;
        fs::rename(staging, self.workshop("ready")).or_cannot_write(staging)?;
        Ok(warnings)
    }

    /// Sorts the files that are there into gridpress's own, the stale among those, and look-alikes.
    fn survey(&self, scope: Scope) -> Survey {
        let old = Record::read(&self.workshop(RECORD));
        let mut survey = Survey::default();
        for audience in Audience::ALL {
            let folder = self.folder_for(audience);
            for name in disk::names_in(&folder) {
                let is_ours = survey.record.carry_over(&old, &folder, audience, &name);
                if self.files.iter().any(|file| file.audience == audience && file.name == name) {
                    continue;
                }
                let is_superseded = self.files.iter().any(|file| document(&file.name) == document(&name));
                if is_ours && (is_superseded || scope == Scope::Whole) {
                    survey.stale.push(folder.join(name));
                } else if is_superseded && audience == Audience::Public {
                    let message = format!("{} is not part of this build", folder.join(name).display());
                    let hint = "gridpress did not write it as it is and leaves it; remove it before you publish";
                    survey.warnings.push(Diagnostic::warning(message).hint(hint));
                }
            }
        }
        survey
    }

    /// Finishes the committed build, if there is one.
    fn move_into_place(&self) -> Result<()> {
        let ready = self.workshop("ready");
        for audience in Audience::ALL.into_iter().filter(|_| disk::is_folder(&ready)) {
            let (from, to) = (ready.join(audience.folder_name()), self.folder_for(audience));
            for name in disk::names_in(&from) {
                disk::ensure_folder(&to, audience)?;
                let target = to.join(&name);
                fs::rename(from.join(name), &target).or_cannot_write(&target)?;
            }
        }
        remove_folder(&ready)
    }

    fn folder_for(&self, audience: Audience) -> PathBuf {
        self.folder.join(audience.folder_name())
    }

    fn workshop(&self, name: &str) -> PathBuf {
        self.folder.join(WORKSHOP).join(name)
    }
}

#[derive(Default)]
struct Survey {
    record: Record,
    stale: Vec<PathBuf>,
    warnings: Vec<Diagnostic>,
}

/// `contest` for `contest.de.pdf`.
fn document(name: &str) -> &str {
    name.split('.').next().unwrap_or(name)
}

fn is_plain_name(name: &str) -> bool {
    name.starts_with(char::is_alphanumeric) && name.chars().all(|c| c.is_alphanumeric() || "-_.".contains(c))
}

fn write_new(path: &Path, bytes: &[u8], audience: Audience) -> io::Result<()> {
    disk::create_new(path, audience)?.write_all(bytes)
}

fn remove_folder(path: &Path) -> Result<()> {
    match fs::remove_dir_all(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        outcome => outcome.or_cannot_write(path),
    }
}
