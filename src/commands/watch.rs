//! `gridpress watch`.
//!
//! It looks at the files' names, not at open files, so it follows an editor that saves by renaming
//! and sees a file that does not exist yet.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::{Examined, Reply, build, counted};
use crate::check::Checker;
use crate::contest::Contest;
use crate::edition::watched_files;
use crate::lock::Lock;

const GLANCE: Duration = Duration::from_millis(60);

/// None for a file that is not there.
type Stamp = Option<(SystemTime, u64)>;
type Stamps = BTreeMap<PathBuf, Stamp>;

pub fn run(contest: &Path, checker: Checker, request: &build::Request, mut show: impl FnMut(Reply)) -> ! {
    let mut before = stamps([Contest::locate(contest)]);
    loop {
        let (contest, diagnostics) = Contest::read(contest);
        let password_file = request.password_path(&contest.path);
        let files = watched_files(&contest).into_iter().chain([contest.path.clone(), Lock::path(&contest.path)]);
        // A stamp from before the file was read shows a save that came during the build.
        let mut watched: Stamps =
            stamps(files).into_iter().map(|(path, now)| (path.clone(), before.remove(&path).unwrap_or(now))).collect();
        let mut reply = request.build(Examined::of(contest, diagnostics, checker));
        reply.output.clear();
        reply.summary += &format!(" ({} run)", counted(checker.cache.turn(), "proof"));
        watched.extend(stamps([password_file]));
        show(reply);
        before = await_change(watched);
    }
}

fn stamps(files: impl IntoIterator<Item = PathBuf>) -> Stamps {
    let stamp = |path: &Path| path.metadata().ok().and_then(|file| Some((file.modified().ok()?, file.len())));
    files.into_iter().map(|path| (stamp(&path), path)).map(|(stamp, path)| (path, stamp)).collect()
}

/// Returns once the files have changed and then stood still for a glance.
fn await_change(mut known: Stamps) -> Stamps {
    let mut has_changed = false;
    loop {
        std::thread::sleep(GLANCE);
        let now = stamps(known.keys().cloned());
        if now == known && has_changed {
            return now;
        }
        has_changed |= now != known;
        known = now;
    }
}
