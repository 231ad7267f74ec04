//! Messages and the progress bar. Colour goes only to a terminal, and not with `NO_COLOR`.

use std::io::Write;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use clap::builder::styling::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::app::commands::{Reply, counted};
use crate::base::diagnostic::printable;
use crate::base::world::Progress;

/// Quicker work shows no bar.
const BAR_DELAY: Duration = Duration::from_millis(400);
const MOST_DIAGNOSTICS: usize = 200;

/// Returns whether the output was taken. A reader that stops early, such as `head`, is no failure.
pub fn show(reply: &Reply) -> bool {
    let written = std::io::stdout().lock().write_all(printable(&reply.output).as_bytes());
    let failure = written.err().filter(|error| error.kind() != std::io::ErrorKind::BrokenPipe);
    if let Some(error) = &failure {
        say(AnsiColor::Red, &format!("Cannot write the output: {error}"));
    }
    if !reply.is_json {
        let errors = reply.diagnostics.error_count();
        // Among very many messages, the errors matter.
        let shown = reply
            .diagnostics
            .iter()
            .filter(|diagnostic| diagnostic.is_error() || errors == 0 || reply.diagnostics.len() <= MOST_DIAGNOSTICS);
        for diagnostic in shown.take(MOST_DIAGNOSTICS) {
            _ = writeln!(anstream::stderr(), "{}\n", diagnostic.render());
        }
        match (errors, reply.diagnostics.len()) {
            (0, _) if reply.summary.is_empty() => {}
            (0, 0) => say(AnsiColor::Green, &reply.summary),
            (0, warnings) => {
                say(AnsiColor::Yellow, &format!("{}, with {}", reply.summary, counted(warnings, "warning")))
            }
            _ => say(AnsiColor::Red, &format!("Failed with {}", counted(errors, "error"))),
        }
    }
    failure.is_none()
}

pub fn say(colour: AnsiColor, line: &str) {
    let style = Style::new().bold().fg_color(Some(colour.into()));
    _ = writeln!(anstream::stderr(), "{style}{}{style:#}", printable(line));
}

#[derive(Default)]
pub struct Bar(Mutex<Option<ProgressBar>>);

impl Bar {
    fn current(&self) -> std::sync::MutexGuard<'_, Option<ProgressBar>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Progress for Bar {
    fn start(&self, puzzles: usize) {
        if ProgressDrawTarget::stderr().is_hidden() {
            return;
        }
        let style = ProgressStyle::with_template("Working [{bar:30}] {pos}/{len} {elapsed}")
            .unwrap_or_else(|_| ProgressStyle::default_bar());
        let bar = ProgressBar::with_draw_target(Some(puzzles as u64), ProgressDrawTarget::hidden())
            .with_style(style.progress_chars("=> "));
        let later = bar.downgrade();
        std::thread::spawn(move || {
            std::thread::sleep(BAR_DELAY);
            if let Some(bar) = later.upgrade().filter(|bar| !bar.is_finished()) {
                bar.set_draw_target(ProgressDrawTarget::stderr());
                bar.enable_steady_tick(Duration::from_millis(200));
            }
        });
        *self.current() = Some(bar);
    }

    fn advance(&self) {
        if let Some(bar) = &*self.current() {
            bar.inc(1);
        }
    }

    fn finish(&self) {
        if let Some(bar) = self.current().take() {
            bar.finish_and_clear();
        }
    }
}
