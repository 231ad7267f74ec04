//! What each command does. Nothing here prints: a command returns a [`Reply`].

pub mod build;
pub mod check;
mod documents;
pub mod draw;
mod examined;
mod key_files;
mod last_build;
pub mod lock;
pub mod new;
mod passwords;
mod publish;
pub mod score;
pub mod solve;
pub mod types;
pub mod watch;

use std::path::Path;

use crate::diagnostic::{Diagnostic, Result};
use examined::Examined;

#[derive(Default)]
pub struct Reply {
    /// For standard output.
    pub output: String,
    pub diagnostics: Vec<Diagnostic>,
    /// Set where the diagnostics are part of the output already.
    pub is_json: bool,
    /// A closing line on what was done.
    pub summary: String,
}

impl Reply {
    pub fn is_ok(&self) -> bool {
        !self.diagnostics.iter().any(Diagnostic::is_error)
    }

    pub fn of(output: Result<String>) -> Reply {
        Reply::unless_failed(Vec::new(), |reply| output.map(|output| reply.output = output))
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

fn json_line(value: &impl serde::Serialize) -> String {
    // Plain structs with string keys always serialise. JSON leaves some control characters unescaped.
    let json = serde_json::to_string_pretty(value).unwrap_or_default();
    let escaped = |c: char| {
        if c != '\n' && crate::diagnostic::drives_terminal(c) { format!("\\u{:04x}", c as u32) } else { c.to_string() }
    };
    json.chars().map(escaped).collect::<String>() + "\n"
}

fn create_folder(folder: &Path) -> Result<()> {
    std::fs::create_dir_all(folder).map_err(|error| {
        Diagnostic::error(format!("cannot create the folder {}: {error}", folder.display()))
            .hint("choose a place where you may write")
    })
}
