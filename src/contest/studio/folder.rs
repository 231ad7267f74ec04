//! A contest's folder, held in memory.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use crate::base::world::Files;

/// The output folder.
pub const OUT: &str = "out";

#[derive(Default)]
pub struct Folder(BTreeMap<String, Vec<u8>>);

/// A path without `.` and `..`, with slashes, and with its accents as macOS does not store them.
pub fn name_of(path: &Path) -> String {
    let mut parts = Vec::new();
    for component in path.components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir if parts.last().is_some_and(|last| last != "..") => _ = parts.pop(),
            other => parts.push(other.as_os_str().to_string_lossy()),
        }
    }
    parts.join("/").nfc().collect()
}

impl Folder {
    pub fn put(&mut self, path: &Path, bytes: Option<Vec<u8>>) {
        match bytes {
            Some(bytes) => self.0.insert(name_of(path), bytes),
            None => self.0.remove(&name_of(path)),
        };
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    fn file(&self, path: &Path) -> io::Result<&[u8]> {
        let missing = || io::Error::new(ErrorKind::NotFound, "it is not among the contest's files");
        self.0.get(&name_of(path)).map(Vec::as_slice).ok_or_else(missing)
    }
}

impl Files for Folder {
    fn size(&self, path: &Path) -> io::Result<u64> {
        Ok(self.file(path)?.len() as u64)
    }

    fn bytes(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        let bytes = self.file(path)?;
        Ok(bytes[..limit.min(bytes.len() as u64) as usize].to_vec())
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let own = name_of(folder);
        let within = self.names().filter_map(|name| Path::new(name).strip_prefix(&own).ok()?.iter().next());
        let mut paths: Vec<PathBuf> = within.map(|name| folder.join(name)).collect();
        paths.dedup();
        if paths.is_empty() { Err(io::Error::new(ErrorKind::NotFound, "there is no such folder")) } else { Ok(paths) }
    }

    fn exists(&self, path: &Path) -> bool {
        self.file(path).is_ok() || self.list(path).is_ok()
    }

    fn is_link(&self, _: &Path) -> bool {
        false
    }
}
