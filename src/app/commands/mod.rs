//! What each command does around compiling: it fetches the password and writes the files.
//!
//! Nothing here prints. A command fills in a [`Reply`], and returns the error that stopped it, if any.

pub mod archive;
pub mod build;
pub mod check;
pub mod draw;
mod edits;
pub mod example;
pub mod export;
pub mod import;
mod last_build;
pub mod lock;
pub mod new;
mod passwords;
pub mod points;
mod publish;
mod round_password;
pub mod score;
pub mod solve;
pub mod watch;

pub use reply::{Reply, counted};

pub use crate::contest::file::Target;
use crate::contest::output::reply;
