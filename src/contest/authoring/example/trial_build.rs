//! Reads and proves the new examples as a build of the booklet would, before any file is changed.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::base::diagnostic::{Diagnostic, Diagnostics};
use crate::base::world::{Files, World};
use crate::contest::check::{Cache, Checker, Scope};
use crate::contest::compile::{CheckedChampionship, EditedFiles};
use crate::contest::file::Target;

/// The errors that the edits would bring, such as an example that happens to have the solution of a puzzle.
///
/// Passing on to another example in silence would make the example depend on the contest's clues.
pub(super) fn new_errors(target: &Target, edits: &EditedFiles, time: Duration, world: World) -> Vec<Diagnostic> {
    let cache = Cache::default();
    let errors = |files: &dyn Files| {
        let (world, mut diagnostics) = (World { files, progress: &(), ..world }, Diagnostics::default());
        let checker = Checker { world, scope: Scope::Examples, time, cache: &cache };
        CheckedChampionship::with_booklet(target.read(world, &mut diagnostics), checker, &mut diagnostics);
        Vec::from_iter(diagnostics.into_iter().filter(Diagnostic::is_error))
    };
    let mut new = errors(&Edited { edits, others: world.files });
    let old = if new.is_empty() { Vec::new() } else { errors(world.files) };
    new.retain(|fault| old.iter().all(|known| (known.puzzle, &known.message) != (fault.puzzle, &fault.message)));
    // Their places are in a text that is never saved.
    let refusal = |fault: Diagnostic| Diagnostic {
        puzzle: fault.puzzle,
        ..Diagnostic::error(format!("a build would refuse the new examples: {}", fault.message))
            .hint("another --seed gives others; a fault in a puzzle's clues must be mended first")
    };
    new.into_iter().map(refusal).collect()
}

/// The contest's files as they would be after the edits.
struct Edited<'a> {
    edits: &'a EditedFiles,
    others: &'a dyn Files,
}

impl Edited<'_> {
    fn edited(&self, path: &Path) -> Option<&[u8]> {
        self.edits.iter().find(|(source, _)| source.path() == path).map(|(_, bytes)| bytes.as_slice())
    }
}

impl Files for Edited<'_> {
    fn size(&self, path: &Path) -> io::Result<u64> {
        self.edited(path).map_or_else(|| self.others.size(path), |bytes| Ok(bytes.len() as u64))
    }

    fn bytes(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        match self.edited(path) {
            Some(bytes) => Ok(bytes[..limit.min(bytes.len() as u64) as usize].to_vec()),
            None => self.others.bytes(path, limit),
        }
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        self.others.list(folder)
    }

    fn exists(&self, path: &Path) -> bool {
        self.others.exists(path)
    }

    fn is_link(&self, path: &Path) -> bool {
        self.others.is_link(path)
    }
}
