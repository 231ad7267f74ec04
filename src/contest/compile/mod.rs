//! From a contest's files to named bytes and diagnostics.
//!
//! Nothing here or below writes a file or prints. Files, the machine and the time for a proof come
//! with the [`Checker`], so the same input gives the same bytes wherever it is held. Only encryption
//! needs the password and chance, and is a step of its own afterwards: [`Build::with_passwords`].

mod championship;
mod checked;
mod completion;
mod documents;
mod editing;
mod editions;
pub mod key_files;
mod links;
pub mod locking;
mod outputs;
pub mod passwords;
pub mod pictures;
pub mod posters;
mod print_shop;

pub use championship::CheckedChampionship;
pub use checked::CheckedContest;
pub use completion::{complete, solution_literal};
pub use documents::{Documents, NamedDocument, Role, typeset};
pub use editing::{EditedFiles, cannot_edit, editable, put_value, with_examples, with_points};
pub use editions::Editions;
pub use outputs::{Build, Encryption, PASSWORD_COPY, Typeset, pdf_name};

use crate::base::diagnostic::Diagnostics;
use crate::contest::check::Checker;
use crate::contest::file::Championship;

/// Proves, holds to the lock and typesets. There is no build after an error.
pub fn compile(
    championship: Championship,
    checker: Checker,
    diagnostics: &mut Diagnostics,
) -> (CheckedChampionship, Option<Build>) {
    let checked = CheckedChampionship::with_booklet(championship, checker, diagnostics);
    checked.hold_to_lock(checker.world.files, diagnostics);
    let build = match typeset(&checked, checker.world, diagnostics) {
        Some(documents) => diagnostics.report(Build::new(&checked, &documents, checker.world.machine)),
        None => None,
    };
    (checked, build)
}

#[cfg(test)]
mod tests;
