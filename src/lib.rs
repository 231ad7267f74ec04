//! Typesets logic-puzzle contests: one TOML file gives the instruction booklet, the encrypted contest
//! file and the answer key, with every puzzle proved unique.
//!
//! [`run`] is the whole command line, and [`check()`] gives the findings of `gridpress check` as data.
//! `docs/architecture.md` describes the modules.

#![cfg_attr(not(fuzzing), warn(missing_docs))]
// A build for WebAssembly has no `app`, which alone calls some of the rest.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

#[cfg(not(target_family = "wasm"))]
mod app;
#[allow(missing_docs, reason = "`studio` shows some of it to the browser app alone")]
mod base;
mod contest;
mod print;
mod puzzle;

#[cfg(not(target_family = "wasm"))]
pub use app::cli::run;
#[cfg(fuzzing)]
pub use app::fuzzing::targets as fuzzing;
pub use base::diagnostic::Severity;
pub use contest::check::{Advice, Message, PuzzleReport, Report, Status};
pub use puzzle::generate::ClueAt;

/// What the browser app's engine is made of. It is no part of the library's promised face.
#[doc(hidden)]
pub mod studio {
    pub use crate::base::diagnostic::Diagnostic;
    pub use crate::base::world::{Budget, Machine, Overrun, Progress};
    pub use crate::contest::studio::{Answer, Studio};
}

/// Checks and proves a contest, and writes nothing.
///
/// `contest` is a `.toml` file, or a folder that holds `contest.toml`. Each proof may take `proof_time`.
///
/// ```
/// let report = gridpress::check("no-such-contest.toml", std::time::Duration::from_secs(30));
/// assert!(!report.ok);
/// ```
#[cfg(not(target_family = "wasm"))]
pub fn check(contest: impl AsRef<std::path::Path>, proof_time: std::time::Duration) -> Report {
    let checker = contest::check::Checker {
        world: app::machine::WORLD,
        scope: contest::check::Scope::Full,
        time: proof_time.min(contest::check::MOST_PROOF_TIME),
        cache: &contest::check::Cache::default(),
    };
    app::commands::check::report(&app::commands::Target::new(contest.as_ref(), None, checker.world.files), checker)
}
