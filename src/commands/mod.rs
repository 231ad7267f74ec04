//! What each command does around compiling: it fetches the password and writes the files.
//!
//! Nothing here prints. A command fills in a [`Reply`], and returns the error that stopped it, if any.

pub mod build;
pub mod check;
pub mod draw;
pub mod export;
pub mod import;
mod last_build;
pub mod lock;
pub mod new;
mod passwords;
mod publish;
mod reply;
pub mod score;
pub mod solve;
pub mod types;
pub mod watch;

use std::path::{Path, PathBuf};

pub use reply::{Reply, counted};

/// The contest file that a path on the command line means.
pub fn contest_file(path: &Path) -> PathBuf {
    if path.is_dir() { path.join("contest.toml") } else { path.to_owned() }
}
