//! `gridpress watch`: builds again whenever a file changes that the last build asked for.
//!
//! It looks at the files' names, not at open files, so it follows an editor that saves by renaming
//! and sees a file that does not exist yet.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, SystemTime};

use super::reply::{Reply, counted};
use super::{Target, build, passwords};
use crate::check::Checker;
use crate::world::{Disk, Files, World};

const POLL_INTERVAL: Duration = Duration::from_millis(60);

/// When a file was saved, and its length; none if it is not there.
type Stamp = Option<(SystemTime, u64)>;
type Stamps = BTreeMap<PathBuf, Stamp>;

pub fn run(target: &Target, checker: Checker, request: &build::Request, mut show: impl FnMut(Reply)) -> ! {
    loop {
        let files = StampingDisk::default();
        let checker = Checker { world: World { files: &files, ..checker.world }, ..checker };
        let mut password_paths = Vec::new();
        let mut reply = Reply::of(|reply| {
            let championship = target.read(&files, &mut reply.diagnostics);
            password_paths = passwords::paths(&championship, request.password_file.as_deref());
            build::build(championship, checker, request, reply)
        });
        reply.output.clear();
        let proofs = checker.cache.turn(!reply.diagnostics.has_errors());
        reply.summary += &format!(" ({} run)", counted(proofs, "proof"));
        // Only now, since the build may have written them.
        for path in &password_paths {
            files.note(path);
        }
        show(reply);
        await_change(files.stamps.into_inner().unwrap_or_else(PoisonError::into_inner));
    }
}

/// Stamps each file before it is first read, so that a save during the build shows afterwards.
#[derive(Default)]
struct StampingDisk {
    stamps: Mutex<Stamps>,
}

impl StampingDisk {
    fn note(&self, path: &Path) {
        let mut stamps = self.stamps.lock().unwrap_or_else(PoisonError::into_inner);
        stamps.entry(path.to_owned()).or_insert_with(|| stamp(path));
    }
}

impl Files for StampingDisk {
    fn size(&self, path: &Path) -> io::Result<u64> {
        self.note(path);
        Disk.size(path)
    }

    fn bytes(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        self.note(path);
        Disk.bytes(path, limit)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        self.note(folder);
        Disk.list(folder)
    }

    fn exists(&self, path: &Path) -> bool {
        self.note(path);
        Disk.exists(path)
    }

    fn is_link(&self, path: &Path) -> bool {
        self.note(path);
        Disk.is_link(path)
    }
}

fn stamp(path: &Path) -> Stamp {
    let file = path.metadata().ok()?;
    Some((file.modified().ok()?, file.len()))
}

/// Returns once the files have changed and then stood still for a moment.
fn await_change(mut known: Stamps) {
    let mut has_changed = false;
    loop {
        std::thread::sleep(POLL_INTERVAL);
        let now: Stamps = known.keys().map(|path| (path.clone(), stamp(path))).collect();
        if now == known && has_changed {
            return;
        }
        has_changed |= now != known;
        known = now;
    }
}
