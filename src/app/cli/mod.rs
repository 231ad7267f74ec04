//! Arguments, progress and messages; no logic of its own.

mod arguments;
mod terminal;
mod values;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::builder::styling::AnsiColor;
use clap::{CommandFactory, Parser};
use jiff::Timestamp;

use crate::app::commands::{
    Reply, archive, build, check, draw, example, export, import, lock, new, points, score, solve, watch,
};
use crate::app::machine::WORLD;
use crate::app::preview::Preview;
use crate::base::diagnostic::Result;
use crate::base::world::World;
use crate::contest::authoring::{self, catalogue, starter};
use crate::contest::check::{Cache, Checker, Scope};
use crate::contest::compile::passwords::Wish;
use crate::contest::compile::pictures;
use crate::contest::file;
use arguments::{Build, Command, Contest};

/// Runs the command line; the first argument is the program's name.
///
/// The exit code is 0 when done, 1 if something is wrong with the input, and 2 for wrong usage.
pub fn run(arguments: impl IntoIterator<Item = impl Into<OsString> + Clone>) -> ExitCode {
    match Command::try_parse_from(arguments) {
        Ok(command) => {
            let reply = Reply::of(|reply| execute(command, reply));
            if terminal::show(&reply) && !reply.diagnostics.has_errors() {
                ExitCode::SUCCESS
            } else {
                ExitCode::FAILURE
            }
        }
        Err(usage) => {
            _ = usage.print();
            if usage.use_stderr() { ExitCode::from(2) } else { ExitCode::SUCCESS }
        }
    }
}

fn execute(command: Command, reply: &mut Reply) -> Result<()> {
    let (cache, progress) = (Cache::default(), terminal::Bar::default());
    let checker = |contest: &Contest, scope| Checker {
        world: World { progress: &progress, ..WORLD },
        scope,
        time: contest.proof_time(),
        cache: &cache,
    };
    match command {
        Command::Build { build, new_password, keep_password } => {
            let request = build.request(wish(new_password, keep_password));
            build::run(&build.contest.target(), checker(&build.contest, build.scope()), &request, reply)?;
        }
        Command::Watch { build, serve } => {
            let preview = serve.then(Preview::serve).transpose()?;
            let waiting = match &preview {
                Some(preview) => format!("Watching for changes; Ctrl-C stops. The pages are at {}", preview.url()),
                None => "Watching for changes; Ctrl-C stops".to_owned(),
            };
            let show = |reply| {
                terminal::show(&reply);
                terminal::say(AnsiColor::Cyan, &waiting);
            };
            let checker = checker(&build.contest, build.scope());
            watch::run(&build.contest.target(), checker, &build.request(Wish::None), preview.as_ref(), show)?;
        }
        Command::Check { contest, json, advice, password } => {
            let password_file = password.password_file.as_deref();
            let request = check::Request { password_file, is_json: json, wants_advice: advice };
            check::run(&contest.target(), checker(&contest, Scope::Full), request, reply);
        }
        Command::Example { contest, puzzle, size, seed, seconds, write } => {
            let time = seconds.unwrap_or(authoring::example::DEFAULT_TIME);
            let request = authoring::example::Request { puzzle, size, seed, time };
            example::run(&contest.target(), &request, write, World { progress: &progress, ..WORLD }, reply)?;
        }
        Command::Lock { contest, password, new_password, keep_password, afresh } => {
            let request = lock::Request {
                password_file: password.password_file.as_deref(),
                wish: wish(new_password, keep_password),
                is_afresh: afresh,
            };
            lock::run(&contest.target(), checker(&contest, Scope::Full), &request, reply)?;
        }
        Command::Solve { contest, puzzle, write } => {
            solve::run(&contest.target(), checker(&contest, Scope::Full), puzzle, write, reply)?
        }
        Command::Draw { contest, puzzle, solution, format, poster, out } => {
            let format = format.unwrap_or(if poster.is_some() { pictures::Format::Pdf } else { pictures::Format::Svg });
            let request = draw::Request { puzzle, options: pictures::Options { solution, format }, poster, out };
            draw::run(&contest.target(), checker(&contest, Scope::Codes), &request, reply)?;
        }
        Command::Score { contest, submissions, json, out, rulings } => {
            let target = contest.target();
            let (contest_file, round, rulings) = (&target.file, &target.round, rulings.as_slice());
            let request = crate::contest::score::Request { contest_file, round, results: &submissions, rulings };
            score::run(&request, checker(&contest, Scope::Codes), out.as_deref(), json, reply)?;
        }
        Command::Archive { contest, results, rulings, over, out } => {
            let target = contest.target();
            let (contest_file, round, rulings) = (&target.file, &target.round, rulings.as_slice());
            let scoring = crate::contest::score::Request { contest_file, round, results: &results, rulings };
            let request = crate::contest::archive::Request { scoring, now: Timestamp::now(), is_over: over };
            archive::run(&request, checker(&contest, Scope::Full), out.as_deref(), reply)?;
        }
        Command::Points { contest, times, write } => points::run(&contest.target(), &times, write, WORLD, reply)?,
        Command::New { folder, from, layout, language, rule } => {
            new::run(&folder, &starter::Request::of(from, layout, language, rule), reply)?;
        }
        Command::Schema => reply.output = file::schema(),
        Command::Types { name: None } => reply.output = catalogue::list(),
        Command::Types { name: Some(name) } => reply.output = catalogue::show(&name)?,
        Command::Import { url, type_name, drawn_as } => import::run(&url, type_name.as_deref(), &drawn_as, reply)?,
        Command::Export { contest, with_answer, page: true, out, .. } => {
            export::page(&contest.target(), checker(&contest, Scope::Codes), with_answer, out, reply)?;
        }
        Command::Export { contest, to, with_answer, .. } => {
            export::links(&contest.target(), checker(&contest, Scope::Codes), to, with_answer, reply)?;
        }
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Command::command(), "gridpress", &mut script);
            reply.output = String::from_utf8_lossy(&script).into_owned();
        }
    }
    Ok(())
}

fn wish(new_password: bool, keep_password: bool) -> Wish {
    match (new_password, keep_password) {
        (true, _) => Wish::New,
        (_, true) => Wish::Keep,
        _ => Wish::None,
    }
}

impl Build {
    fn scope(&self) -> Scope {
        match self.only {
            Some(arguments::Document::Instructions) => Scope::Examples,
            None if self.draft => Scope::Draft,
            None => Scope::Full,
        }
    }

    fn request(&self, wish: Wish) -> build::Request {
        build::Request { out: self.out.clone(), password_file: self.password.password_file.clone(), wish }
    }
}
