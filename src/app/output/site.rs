//! Writes an archive into a folder of its own, which is published whole.

use std::fs;
use std::path::Path;

use super::disk::{self, OrCannotWrite};
use super::names::names_with_rounds;
use super::record::Record;
use super::{Audience, create_folder, real_path, replace_file};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::limits;
use crate::contest::archive::Archive;

const RECORD: &str = ".gridpress-archive";
/// The record lists the contest's title under this name, which no file of a site has.
const TITLE: &str = ".title";

/// Replaces the last archive of this contest, and nothing else. Hidden files, such as a repository's, are let be.
pub fn write_site(folder: &Path, archive: &Archive) -> Result<()> {
    let record_file = folder.join(RECORD);
    let old = Record::read(&record_file);
    // A link to a folder would otherwise pass for an empty one.
    let mut present = names_with_rounds(&real_path(folder));
    present.retain(|name| name.split('/').all(|part| !part.starts_with('.')));
    if !present.is_empty() && !old.vouches_for(Audience::Public, TITLE, archive.title.as_bytes()) {
        let message = format!("{} holds other files than an archive of this contest", folder.display());
        return Err(Diagnostic::error(message).hint("name an empty folder with --out, since all of it gets published"));
    }

    // The record covers both the old files and the new, so it is true at every step from here.
    let (mut record, mut stale) = (Record::default(), Vec::new());
    record.add(Audience::Public, TITLE, archive.title.as_bytes());
    for name in &present {
        let path = folder.join(name);
        let bytes = disk::contents(&path, limits::LARGE_FILE_BYTES);
        let successor = archive.files.iter().find(|(new, _)| new == name);
        match bytes.as_ref().filter(|bytes| old.vouches_for(Audience::Public, name, bytes)) {
            Some(bytes) => {
                record.add(Audience::Public, name, bytes);
                stale.extend(successor.is_none().then_some(path));
            }
            None if successor.is_some_and(|(_, new)| Some(new) != bytes.as_ref()) => {
                return Err(Diagnostic::error(format!(
                    "gridpress did not write this as it is now: {}",
                    path.display()
                ))
                .hint("move it away or delete it, or name another folder with --out"));
            }
            None => {}
        }
    }
    for (name, bytes) in &archive.files {
        record.add(Audience::Public, name, bytes);
    }
    create_folder(folder)?;
    replace_file(&record_file, &record.to_bytes())?;
    // The front page is the first file, and comes last, so that it never links to what is not there yet.
    for (name, bytes) in archive.files.iter().rev() {
        let path = folder.join(name);
        if disk::contents(&path, bytes.len() as u64).as_ref() != Some(bytes) {
            create_folder(disk::folder_of(&path))?;
            replace_file(&path, bytes)?;
        }
    }
    for path in stale {
        fs::remove_file(&path).or_cannot_write(&path)?;
        // This fails, as it should, unless the folder is empty.
        fs::remove_dir(disk::folder_of(&path)).ok();
    }
    Ok(())
}
