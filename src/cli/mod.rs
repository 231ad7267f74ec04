//! Arguments, progress and messages; no logic of its own.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::Parser;

use crate::check::{Cache, Checker};
use crate::commands::{self, draw};
use crate::logic::Effort;

#[derive(Parser)]
enum Command {
    Check {
        contest: PathBuf,
        #[arg(long)]
        json: bool,
        #[arg(long, default_value = "30")]
        proof_seconds: f64,
    },
    Solve {
        contest: PathBuf,
        #[arg(long)]
        write: bool,
        #[arg(long, default_value = "30")]
        proof_seconds: f64,
    },
    Draw {
        contest: PathBuf,
        #[arg(long)]
        puzzle: Option<usize>,
        #[arg(long)]
        solution: bool,
        #[arg(long, default_value = "svg")]
        format: draw::Format,
        #[arg(long)]
        out: Option<PathBuf>,
    },
}

/// Runs the command line.
pub fn run(arguments: impl IntoIterator<Item = impl Into<OsString> + Clone>) -> ExitCode {
    let cache = Cache::default();
    let checker = |seconds| Checker {
        effort: Effort { time: Duration::from_secs_f64(seconds), prove: true },
        with_puzzles: true,
        cache: &cache,
        progress: &(),
    };
    let reply = match Command::parse_from(arguments) {
        Command::Check { contest, json, proof_seconds } => commands::check::run(&contest, checker(proof_seconds), json),
        Command::Solve { contest, write, proof_seconds } => {
            commands::solve::run(&contest, checker(proof_seconds), write)
        }
        Command::Draw { contest, puzzle, solution, format, out } => {
            draw::run(&contest, checker(30.0), &draw::Request { puzzle, solution, format, out })
        }
    };
    print!("{}", reply.output);
    reply.diagnostics.iter().for_each(|diagnostic| anstream::eprintln!("{}", diagnostic.render()));
    if reply.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
