//! `gridpress score`: marks the submissions, prints the ranking and writes its files.

use std::path::{Path, PathBuf};

use jiff::tz::TimeZone;

use super::documents::Press;
use super::{Examined, Reply, counted, create_folder, json_line};
use crate::check::{Checked, Checker};
use crate::contest::{Entry, Language};
use crate::diagnostic::{Diagnostic, Result, Severity};
use crate::edition::{self, Words};
use crate::input::Source;
use crate::output::replace_file;
use crate::score::{PuzzleKey, Results, Scheme, Slip, score};
use crate::{limits, pdf};

const FILES: [&str; 3] = ["ranking.pdf", "ranking.csv", "answers.csv"];

pub struct Request {
    pub submissions: PathBuf,
    pub rulings: Option<PathBuf>,
    pub out: Option<PathBuf>,
    pub is_json: bool,
}

pub fn run(contest: &Path, checker: Checker, request: &Request) -> Reply {
    let mut examined = Examined::new(contest, checker);
    let mut diagnostics = std::mem::take(&mut examined.diagnostics);
    // It is too late for advice on the puzzles, and a broken one is just what gets voided.
    diagnostics.retain(|diagnostic| diagnostic.is_error() || diagnostic.puzzle.is_none());
    diagnostics.extend(examined.changes().into_iter().map(crate::lock::Change::when_scoring));
    let is_void = |number: usize| examined.contest.entries.get(number - 1).is_some_and(|entry| entry.void);
    for diagnostic in diagnostics.iter_mut().filter(|diagnostic| diagnostic.puzzle.is_some_and(is_void)) {
        diagnostic.severity = Severity::Warning;
    }
    Reply::unless_failed(diagnostics, |reply| {
        let read = |path: &PathBuf| Source::read(path, limits::LARGE_FILE_BYTES);
        let (submissions, rulings) = (read(&request.submissions)?, request.rulings.as_ref().map(read).transpose()?);
        let (results, findings) = score(&scheme(&examined), &submissions, rulings.as_ref());
        reply.diagnostics.extend(findings);
        let Some(results) = results else { return Ok(()) };
        reply.output = if request.is_json { json_line(&results) } else { results.text() };
        reply.summary = format!("Ranked {}", counted(results.ranking.len(), "player"));
        let Some(folder) = &request.out else { return Ok(()) };
        request.refuse_to_overwrite_inputs(folder)?;
        write(&examined, &results, folder, &mut reply.diagnostics)
    })
}

impl Request {
    /// `answers.csv` is a likely name for the submissions too.
    fn refuse_to_overwrite_inputs(&self, folder: &Path) -> Result<()> {
        let outputs: Vec<PathBuf> = FILES.iter().filter_map(|name| folder.join(name).canonicalize().ok()).collect();
        for input in self.rulings.iter().chain([&self.submissions]) {
            if input.canonicalize().is_ok_and(|input| outputs.contains(&input)) {
                return Err(Diagnostic::error(format!("the results would overwrite {}", input.display()))
                    .hint("choose another folder for --out"));
            }
        }
        Ok(())
    }
}

fn scheme(examined: &Examined) -> Scheme {
    let (details, scoring) = (&examined.contest.details, &examined.contest.scoring);
    let words = Words::built_in(details.languages.first().cloned().unwrap_or_else(Language::english));
    let key = |(entry, checked): (&Entry, &Checked)| {
        let slips =
            checked.puzzle.answer().map(|(solved, key)| key.neighbouring_codes(&solved.readout())).unwrap_or_default();
        PuzzleKey {
            number: entry.number,
            title: edition::title(&words, entry),
            points: entry.points.unwrap_or_default(),
            code: checked.puzzle.code.clone().unwrap_or_default(),
            accepted: entry.key.accept.clone(),
            void: entry.void,
            slips: slips.into_iter().map(|code| (code, Slip::NeighbouringLine)).collect(),
        }
    };
    Scheme {
        penalty: scoring.penalty,
        partial_credit: scoring.partial_credit,
        bonus_per_minute: scoring.bonus_per_minute,
        blank_keeps_answer: scoring.blank_keeps_answer,
        columns: scoring.columns.clone(),
        minutes: details.minutes,
        opens: details.opens.as_ref().map(|moment| moment.timestamp()),
        closes: details.closes.as_ref().map(|moment| moment.timestamp()),
        time_zone: details.timezone.clone().unwrap_or(TimeZone::UTC),
        puzzles: examined.puzzles().map(key).collect(),
    }
}

fn write(examined: &Examined, results: &Results, folder: &Path, diagnostics: &mut Vec<Diagnostic>) -> Result<()> {
    let Some(press) = Press::load(&examined.contest, false, diagnostics) else { return Ok(()) };
    let (document, warnings) = press.first_edition(&examined.contest).ranking(results)?;
    diagnostics.extend(warnings);
    let contents = [pdf::write(&document)?, results.ranking_csv(), results.answers_csv()];
    create_folder(folder)?;
    for (name, bytes) in FILES.iter().zip(&contents) {
        replace_file(&folder.join(name), bytes)?;
    }
    Ok(())
}
