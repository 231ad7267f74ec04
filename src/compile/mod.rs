//! From a contest's files to named bytes and diagnostics.
//!
//! Nothing here or below writes a file or prints. Files, the clock and the time for a proof come
//! with the [`Checker`], so the same input gives the same bytes wherever it is held. Only encryption
//! needs the password and chance, and is a step of its own afterwards: [`Build::with_password`].

mod checked;
mod completion;
mod documents;
pub mod key_files;
mod outputs;
pub mod pictures;
#[cfg(test)]
mod tests;

use std::path::Path;

pub use checked::CheckedContest;
pub use completion::{Completion, complete, solution_literal};
pub use documents::{Editions, typeset};
pub use outputs::{Build, Encryption, PASSWORD_COPY};

use crate::check::Checker;
use crate::diagnostic::Diagnostics;

/// Reads, proves, holds to the lock and typesets. There is no build after an error.
pub fn compile(
    contest_file: &Path,
    checker: Checker,
    diagnostics: &mut Diagnostics,
) -> (CheckedContest, Option<Build>) {
    let checked = CheckedContest::read(contest_file, checker, diagnostics);
    checked.hold_to_lock(checker.world.files, diagnostics);
    let build = match typeset(&checked, checker.world, diagnostics) {
        Some((editions, documents)) => diagnostics.report(Build::new(&checked, &editions, &documents)),
        None => None,
    };
    (checked, build)
}
