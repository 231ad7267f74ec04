//! `gridpress score`: marks the submissions, prints the ranking and writes its files.

use std::path::{Path, PathBuf};

use jiff::tz::TimeZone;

use super::Target;
use super::reply::{Reply, counted};
use crate::check::{Checked, Checker};
use crate::compile::{CheckedChampionship, CheckedContest, Editions};
use crate::contest::{Entry, Language};
use crate::diagnostic::{Diagnostic, Diagnostics, Result, Severity};
use crate::edition::{self, Words};
use crate::input::Source;
use crate::lock::Change;
use crate::output::{create_folder, json, replace_file};
use crate::score::{PuzzleKey, Results, Scheme, Slip, score};
use crate::world::World;
use crate::{limits, pdf};

const FILES: [&str; 3] = ["ranking.pdf", "ranking.csv", "answers.csv"];

pub struct Request {
    pub submissions: PathBuf,
    pub rulings: Option<PathBuf>,
    pub out: Option<PathBuf>,
    pub is_json: bool,
}

pub fn run(target: &Target, checker: Checker, request: &Request, reply: &mut Reply) -> Result<()> {
    let checked = check_for_scoring(target, checker, &mut reply.diagnostics);
    if reply.diagnostics.has_errors() {
        return Ok(());
    }
    let checked = match &checked.rounds[..] {
        [only] if !only.contest.details.is_on_paper => only,
        _ => return Err(Diagnostic::error("only one online round can be scored").hint("choose it with --round")),
    };
    let read = |path: &PathBuf| Source::read(checker.world.files, path, limits::LARGE_FILE_BYTES);
    let (submissions, rulings) = (read(&request.submissions)?, request.rulings.as_ref().map(read).transpose()?);
    let (results, findings) = score(&scheme(checked), &submissions, rulings.as_ref());
    reply.diagnostics.extend(findings);
    let Some(results) = results else { return Ok(()) };
    reply.output = if request.is_json { json::to_text(&results) } else { results.text() };
    reply.summary = format!("Ranked {}", counted(results.ranking.len(), "player"));
    let Some(folder) = &request.out else { return Ok(()) };
    request.refuse_to_overwrite_inputs(folder)?;
    write(checked, &results, folder, checker.world, &mut reply.diagnostics)
}

/// It is too late for advice on the puzzles, and a broken one is just what gets voided.
fn check_for_scoring(target: &Target, checker: Checker, diagnostics: &mut Diagnostics) -> CheckedChampionship {
    let mut all = Diagnostics::default();
    let checked = CheckedChampionship::of(target.read(checker.world.files, &mut all), checker, &mut all);
    let faults = all.into_iter().filter(|diagnostic| diagnostic.is_error() || diagnostic.puzzle.is_none());
    let changes = checked.changes(checker.world.files).into_iter().map(Change::when_scoring);
    for mut diagnostic in faults.chain(changes) {
        let mut entries = checked.rounds.iter().flat_map(|round| &round.contest.entries);
        if entries.any(|entry| entry.void && diagnostic.puzzle == Some(entry.id())) {
            diagnostic.severity = Severity::Warning;
        }
        diagnostics.push(diagnostic);
    }
    checked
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

fn scheme(checked: &CheckedContest) -> Scheme {
    let (details, scoring) = (&checked.contest.details, &checked.contest.scoring);
    let words = Words::built_in(details.languages.first().cloned().unwrap_or_else(Language::english));
    let key = |(entry, result): (&Entry, &Checked)| {
        let slips =
            result.puzzle.answer().map(|(solved, key)| key.neighbouring_codes(&solved.readout())).unwrap_or_default();
        PuzzleKey {
            round: entry.round,
            number: entry.number,
            title: edition::title(&words, entry),
            points: entry.points.unwrap_or_default(),
            code: result.puzzle.code.clone().unwrap_or_default(),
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
        puzzles: checked.puzzles().map(key).collect(),
    }
}

fn write(
    checked: &CheckedContest,
    results: &Results,
    folder: &Path,
    world: World,
    diagnostics: &mut Diagnostics,
) -> Result<()> {
    let Some(editions) = Editions::load(&checked.contest, &[], false, world, diagnostics) else { return Ok(()) };
    let document = editions.first(&checked.contest).ranking(results, diagnostics)?;
    let contents = [pdf::write(&document)?, results.ranking_csv(), results.answers_csv()];
    create_folder(folder)?;
    for (name, bytes) in FILES.iter().zip(&contents) {
        replace_file(&folder.join(name), bytes)?;
    }
    Ok(())
}
