//! Typesets logic-puzzle contests: one TOML file gives the instruction booklet, the encrypted contest
//! file and the answer key, with every puzzle proved unique.
//!
//! [`run`] is the whole command line, and [`check()`] gives the findings of `gridpress check` as data.
//! `docs/architecture.md` describes the modules.

#![cfg_attr(not(feature = "internals"), warn(missing_docs))]

mod board;
mod check;
mod cli;
mod commands;
mod compile;
mod contest;
mod data;
mod diagnostic;
mod edition;
mod figure;
mod font;
mod hex;
mod input;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;
mod key;
mod limits;
mod links;
mod lock;
mod logic;
mod output;
mod paper;
mod password;
mod pdf;
mod picture;
mod points;
mod preview;
mod puzzle_id;
mod rules;
mod score;
mod sheet;
mod sketch;
mod source;
mod types;
mod typeset;
mod watchdog;
mod world;
mod xml;

pub use check::{Message, PuzzleReport, Report, Status};
pub use cli::run;
pub use diagnostic::Severity;

/// Checks and proves a contest, and writes nothing.
///
/// `contest` is a `.toml` file, or a folder that holds `contest.toml`. Each proof may take `proof_time`.
///
/// ```
/// let report = gridpress::check("no-such-contest.toml", std::time::Duration::from_secs(30));
/// assert!(!report.ok);
/// ```
pub fn check(contest: impl AsRef<std::path::Path>, proof_time: std::time::Duration) -> Report {
    let checker = check::Checker {
        world: world::World::SYSTEM,
        scope: check::Scope::Full,
        time: proof_time.min(check::MOST_PROOF_TIME),
        cache: &check::Cache::default(),
        progress: &(),
    };
    commands::check::report(&commands::Target::new(contest.as_ref(), None), checker)
}
