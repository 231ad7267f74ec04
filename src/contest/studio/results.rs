//! The ranking from the players' results, and points from the test solvers' times.

use std::path::PathBuf;

use serde::Deserialize;
use serde_json::{Value, json};

use super::Job;
use crate::base::diagnostic::Result;
use crate::base::world::Files;
use crate::contest::authoring::points::proposed;
use crate::contest::check::Scope;
use crate::contest::file::RoundChoice;
use crate::contest::score::Request;

#[derive(Deserialize)]
pub struct Tables {
    results: Vec<PathBuf>,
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
