//! Publishes the files of one build together.
//!
//! They are first staged in `.gridpress`, where a failure changes nothing. An empty file `ready`
//! commits the build; its files are then moved into place one by one. The next build finishes a
//! committed build and discards any other. Nothing is synced, as every file here can be built again,
//! and unchanged files are left alone, as freeing a file's blocks takes milliseconds on some disks.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::disk::{self, OrCannotWrite};
use super::record::Record;
use crate::diagnostic::{Diagnostic, Result};

const WORKSHOP: &str = ".gridpress";
const RECORD: &str = "written";
const NEW_RECORD: &str = "written.new";
const READY: &str = "ready";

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

    fn staging_prefix(self) -> String {
        format!("{}.", self.folder_name())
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
        self.settle()?;
        let warnings = self.commit(scope);
        let settled = self.settle();
        warnings.and_then(|warnings| settled.map(|()| warnings))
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

    fn commit(&self, scope: Scope) -> Result<Vec<Diagnostic>> {
        let Survey { mut record, stale, warnings } = self.survey(scope);
        for (Entry { audience, name, bytes }, target) in self.files.iter().zip(self.paths()) {
            disk::ensure_folder(&self.folder_for(*audience), *audience)?;
            if disk::is_folder(&target) {
                return Err(disk::in_the_way(&target, "a folder, where gridpress needs a file"));
            }
            stage(&self.workshop(&(audience.staging_prefix() + name)), &target, bytes, *audience)?;
            record.add(*audience, name, bytes);
        }

        // The new record covers both the old files and the new, so it is true at every step from here.
        let (new_record, old_record) = (self.workshop(NEW_RECORD), self.workshop(RECORD));
        if stage(&new_record, &old_record, &record.to_bytes(), Audience::Private)? {
            fs::rename(new_record, &old_record).or_cannot_write(&old_record)?;
        }
        stale.iter().try_for_each(|path| fs::remove_file(path).or_cannot_write(path))?;
        disk::create_new(&self.workshop(READY), Audience::Private).or_cannot_write(&self.folder)?;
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

    /// Moves staged files into place if their build was committed, and discards them if not.
    fn settle(&self) -> Result<()> {
        let is_committed = disk::is_file(&self.workshop(READY));
        let staged_names = disk::names_in(&self.folder.join(WORKSHOP));
        for audience in Audience::ALL {
            for staged in &staged_names {
                let Some(name) = staged.strip_prefix(&audience.staging_prefix()) else { continue };
                if is_committed && is_plain_name(name) {
                    disk::ensure_folder(&self.folder_for(audience), audience)?;
                    let target = self.folder_for(audience).join(name);
                    fs::rename(self.workshop(staged), &target).or_cannot_write(&target)?;
                } else {
                    remove(&self.workshop(staged))?;
                }
            }
        }
        remove(&self.workshop(NEW_RECORD))?;
        remove(&self.workshop(READY))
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

/// Writes the bytes to `staged` unless `target` has them already, and tells whether it did.
fn stage(staged: &Path, target: &Path, bytes: &[u8], audience: Audience) -> Result<bool> {
    let is_current = disk::contents(target, bytes.len() as u64).is_some_and(|old| old == bytes)
        && (audience == Audience::Public || disk::restrict_to_owner(target).is_ok());
    if !is_current {
        disk::create_new(staged, audience).and_then(|mut file| file.write_all(bytes)).or_cannot_write(target)?;
    }
    Ok(!is_current)
}

fn remove(path: &Path) -> Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        outcome => outcome.or_cannot_write(path),
    }
}
