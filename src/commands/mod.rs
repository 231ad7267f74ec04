//! What each command does. Nothing here prints: a command returns a [`Reply`].

pub mod check;
pub mod draw;
mod examined;
pub mod solve;

use crate::diagnostic::{Diagnostic, Result};
pub use examined::Examined;

#[derive(Default)]
pub struct Reply {
    /// For standard output.
    pub output: String,
    pub diagnostics: Vec<Diagnostic>,
    /// A closing line on what was done.
    pub summary: String,
    /// Set where the errors are part of the output, not of the diagnostics.
    pub failed: bool,
}

impl Reply {
    pub fn is_ok(&self) -> bool {
        !self.failed && !self.diagnostics.iter().any(Diagnostic::is_error)
    }

    /// Goes on with `work` unless there is an error already, and keeps the error that it ends with.
    fn unless_failed(diagnostics: Vec<Diagnostic>, work: impl FnOnce(&mut Reply) -> Result<()>) -> Reply {
        let mut reply = Reply { diagnostics, ..Reply::default() };
        if reply.is_ok()
            && let Err(fault) = work(&mut reply)
        {
            reply.diagnostics.push(fault);
        }
        reply
    }
}

/// "1 puzzle", "2 puzzles".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn create_folder(folder: &std::path::Path) -> Result<()> {
    std::fs::create_dir_all(folder).map_err(|error| {
        Diagnostic::error(format!("cannot create the folder {}: {error}", folder.display()))
            .hint("choose a place where you may write")
    })
}
