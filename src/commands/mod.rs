//! What each command does around compiling: it fetches the password and writes the files.
//!
//! Nothing here prints. A command fills in a [`Reply`], and returns the error that stopped it, if any.

pub mod build;
pub mod check;
pub mod draw;
mod edits;
pub mod export;
pub mod export_round;
pub mod import;
mod last_build;
pub mod lock;
pub mod new;
mod passwords;
pub mod points;
mod publish;
mod reply;
mod round_password;
mod schemes;
pub mod score;
pub mod solve;
pub mod types;
pub mod watch;

use std::path::{Path, PathBuf};

pub use reply::{Reply, counted};

use crate::contest::{Championship, RoundChoice};
use crate::diagnostic::Diagnostics;
use crate::world::Files;

/// What a command is about.
pub struct Target {
    pub file: PathBuf,
    pub round: RoundChoice,
}

impl Target {
    pub fn new(path: &Path, round: Option<String>) -> Self {
        Self { file: contest_file(path), round: round.map_or(RoundChoice::All, RoundChoice::Named) }
    }

    fn read(&self, files: &dyn Files, diagnostics: &mut Diagnostics) -> Championship {
        Championship::read(&self.file, &self.round, files, diagnostics)
    }
}

/// The contest file that a path on the command line means.
pub fn contest_file(path: &Path) -> PathBuf {
    if path.is_dir() { path.join("contest.toml") } else { path.to_owned() }
}
