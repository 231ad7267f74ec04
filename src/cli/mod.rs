//! Arguments, progress and messages; no logic of its own.

mod arguments;
mod terminal;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::builder::styling::AnsiColor;
use clap::{CommandFactory, Parser};

use crate::check::{Cache, Checker, Scope};
use crate::commands::{Reply, build, check, draw, lock, new, score, solve, types, watch};
use arguments::{Build, Command, Contest};

/// Runs the command line; the first argument is the program's name.
///
/// The exit code is 0 when done, 1 if something is wrong with the input, and 2 for wrong usage.
pub fn run(arguments: impl IntoIterator<Item = impl Into<OsString> + Clone>) -> ExitCode {
    match Command::try_parse_from(arguments) {
        Ok(command) => {
            let reply = execute(command);
            if terminal::show(&reply) && reply.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
        }
        Err(usage) => {
            _ = usage.print();
            if usage.use_stderr() { ExitCode::from(2) } else { ExitCode::SUCCESS }
        }
    }
}

fn execute(command: Command) -> Reply {
    let (cache, progress) = (Cache::default(), terminal::Bar::default());
    let checker =
        |contest: &Contest, scope| Checker { scope, time: contest.proof_time(), cache: &cache, progress: &progress };
    match command {
        Command::Build { build, new_password } => {
            build::run(&build.contest.path, checker(&build.contest, build.scope()), &build.request(new_password))
        }
        Command::Watch(build) => {
            watch::run(&build.contest.path, checker(&build.contest, build.scope()), &build.request(false), |reply| {
                terminal::show(&reply);
                terminal::say(AnsiColor::Cyan, "Watching for changes; Ctrl-C stops");
            })
        }
        Command::Check { contest, json, password } => {
            check::run(&contest.path, checker(&contest, Scope::Full), password.password_file.as_deref(), json)
        }
        Command::Lock { contest, password, new_password } => {
            lock::run(&contest.path, checker(&contest, Scope::Full), password.password_file.as_deref(), new_password)
        }
        Command::Solve { contest, write } => solve::run(&contest.path, checker(&contest, Scope::Full), write),
        Command::Draw { contest, puzzle, solution, format, out } => {
            draw::run(&contest.path, checker(&contest, Scope::Codes), &draw::Request { puzzle, solution, format, out })
        }
        Command::Score { contest, submissions, json, out, rulings } => score::run(
            &contest.path,
            checker(&contest, Scope::Codes),
            &score::Request { submissions, rulings, out, is_json: json },
        ),
        Command::New { folder, layout, language } => new::run(
            &folder,
            &layout.map(new::Request::Layout).or(language.map(new::Request::Language)).unwrap_or(new::Request::Contest),
        ),
        Command::Types { name } => Reply::of(name.map_or_else(|| Ok(types::list()), |name| types::show(&name))),
        Command::Import { url } => Reply::of(types::import(&url)),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Command::command(), "gridpress", &mut script);
            Reply::of(Ok(String::from_utf8_lossy(&script).into_owned()))
        }
    }
}

impl Build {
    fn scope(&self) -> Scope {
        match self.only {
            Some(arguments::Part::Instructions) => Scope::Examples,
            None if self.draft => Scope::Draft,
            None => Scope::Full,
        }
    }

    fn request(&self, new_password: bool) -> build::Request {
        build::Request { out: self.out.clone(), password_file: self.password.password_file.clone(), new_password }
    }
}
