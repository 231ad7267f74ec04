//! The ranking from the players' results, the archive, and points from the test solvers' times.

use std::path::PathBuf;

use jiff::Timestamp;
use serde::Deserialize;
use serde_json::{Value, json};

use super::Job;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::world::Files;
use crate::contest::archive;
use crate::contest::authoring::points::proposed;
use crate::contest::check::Scope;
use crate::contest::file::RoundChoice;
use crate::contest::score::Request;

#[derive(Deserialize)]
pub struct Tables {
    results: Vec<PathBuf>,
}

#[derive(Deserialize)]
pub struct ArchiveOrder {
    results: Vec<PathBuf>,
    round: Option<usize>,
    is_over: bool,
    /// The page's clock, in milliseconds since 1970.
    now: i64,
}

impl Job<'_> {
    /// Where the page keeps the scorers' rulings.
    pub(super) fn rulings_file(&self) -> PathBuf {
        self.contest_file.with_file_name("rulings.csv")
    }

    /// That file, and a workbook of the same name that the scorers have brought.
    fn rulings_files(&self) -> Vec<PathBuf> {
        let paths = ["csv", "xlsx", "ods"].map(|extension| self.rulings_file().with_extension(extension));
        paths.into_iter().filter(|path| self.folder.exists(path)).collect()
    }

    pub(super) fn score(&mut self, Tables { results }: &Tables) -> Value {
        let rulings = &self.rulings_files();
        let request = Request { contest_file: self.contest_file, round: &RoundChoice::All, results, rulings };
        let Some(scored) = request.score(self.checker(Scope::Codes), &mut self.diagnostics) else { return Value::Null };
        let Some(files) = scored.files(self.world, &mut self.diagnostics) else { return Value::Null };
        for (name, bytes) in files {
            self.hand_out("results", &name, bytes);
        }
        json!({ "summary": scored.summary(), "standings": scored.standings, "report": scored.standings.text() })
    }

    pub(super) fn archive(&mut self, order: &ArchiveOrder) -> Result<Value> {
        let now =
            Timestamp::from_millisecond(order.now).map_err(|_| Diagnostic::error("this computer's clock is wrong"))?;
        let (round, rulings) = (&self.target(order.round).round, &self.rulings_files());
        let scoring = Request { contest_file: self.contest_file, round, results: &order.results, rulings };
        let request = archive::Request { scoring, now, is_over: order.is_over };
        let Some(archive) = request.archive(self.checker(Scope::Full), &mut self.diagnostics) else {
            return Ok(Value::Null);
        };
        for (name, bytes) in archive.files {
            self.hand_out("archive", &name, bytes);
        }
        Ok(json!({ "summary": archive.summary, "name": archive.folder_name }))
    }

    /// The files come with the proposed points in them, and the page stores them if the organiser agrees.
    pub(super) fn points(&mut self, times: &[PathBuf]) -> Result<Value> {
        let Some(proposed) = proposed(&self.target(None), times, self.world, &mut self.diagnostics)? else {
            return Ok(Value::Null);
        };
        for (source, bytes) in proposed.files? {
            self.save(source.path(), bytes);
        }
        Ok(json!({ "table": proposed.table, "changes": proposed.changes }))
    }
}
