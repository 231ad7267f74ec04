//! All that the command `score` decides: which key holds, which files are read, and which are made.

use std::path::{Path, PathBuf};

use super::built_key::BuiltKeys;
use super::rounds::Rounds;
use super::sheets::results_and_rulings;
use super::tally::tally;
use super::workbook::read_tables;
use crate::base::diagnostic::{Diagnostic, Diagnostics, Severity};
use crate::base::world::{Files, World};
use crate::contest::check::Checker;
use crate::contest::compile::{CheckedChampionship, Editions};
use crate::contest::edition::Edition;
use crate::contest::file::{Championship, Contest, RoundChoice};
use crate::contest::lock::Change;
use crate::contest::output::reply::counted;
use crate::contest::standings::Standings;
use crate::print::pdf;

pub struct Request<'a> {
    pub contest_file: &'a Path,
    pub round: &'a RoundChoice,
    pub results: &'a [PathBuf],
    pub rulings: &'a [PathBuf],
}

pub struct Scored {
    pub standings: Standings,
    checked: CheckedChampionship,
}

impl Request<'_> {
    /// There are no standings after an error.
    pub fn score(&self, checker: Checker, diagnostics: &mut Diagnostics) -> Option<Scored> {
        let mut faults = Diagnostics::default();
        let championship = Championship::read(self.contest_file, self.round, checker.world, &mut faults);
        let mut rounds = Rounds::of(&championship);
        let checked = CheckedChampionship::of(championship, checker, &mut faults);
        faults.extend(checked.roster().iter().flat_map(|roster| roster.faults.clone()));
        if !hold_to_key(&checked, faults, checker.world.files, diagnostics) {
            return None;
        }
        rounds.take_codes(&checked);
        let results = diagnostics.report(read_tables(self.results, checker.world));
        let rulings = diagnostics.report(read_tables(self.rulings, checker.world));
        let (results, rulings) = results_and_rulings(results?, rulings?);
        let standings = tally(
            &rounds,
            &checked.shared.standings,
            checked.roster(),
            &results,
            &rulings,
            checker.world.machine,
            diagnostics,
        )?;
        Some(Scored { standings, checked })
    }
}

impl Scored {
    /// "Ranked 12 players in 3 rounds".
    pub fn summary(&self) -> String {
        let ranked = format!("Ranked {}", counted(self.standings.ranking.len(), "player"));
        if !self.checked.has_rounds() {
            return ranked;
        }
        format!(
            "{ranked} in {}",
            counted(self.standings.rounds.len() + self.standings.played_playoffs().count(), "round")
        )
    }

    pub fn roster_file(&self) -> Option<&PathBuf> {
        Some(&self.checked.shared.details.roster.as_ref()?.path)
    }

    /// The contest of each of the standings' rounds, and then of each of their playoffs.
    pub fn contests(&self) -> Vec<&Contest> {
        let of_rounds = self.standings.rounds.iter().map(|round| round.id.as_deref());
        let ids = of_rounds.chain(self.standings.playoffs.iter().map(|playoff| Some(playoff.id.as_str())));
        let all = || self.checked.rounds.iter().map(|round| &round.contest);
        ids.filter_map(|id| all().find(|contest| contest.round_id() == id)).collect()
    }

    /// The files of `--out`, each with its name.
    pub fn files(&self, world: World, diagnostics: &mut Diagnostics) -> Option<Vec<(String, Vec<u8>)>> {
        let (shared, contests) = (&self.checked.shared, self.contests());
        let editions = Editions::load(shared, &contests, false, world, diagnostics)?;
        let edition = editions.first(shared);
        let mut documents = vec![("ranking.pdf".to_owned(), edition.ranking(&self.standings, &contests, diagnostics))];
        for (playoff, contest) in self.standings.playoffs.iter().zip(&contests[self.standings.rounds.len()..]) {
            documents
                .push((format!("judge-{}.pdf", playoff.id), Edition { contest, ..edition }.judge_sheet(Some(playoff))));
        }
        let mut files = self.standings.csv_files();
        for (name, document) in documents {
            files.push((name, diagnostics.report(document.and_then(|document| pdf::write(&document)))?));
        }
        Some(files)
    }
}

/// Reports those `faults` of reading and checking that matter once players have had the puzzles, and any key that is not
/// the one they were given. Tells whether the contest is sound enough to look for further doubts.
pub fn hold_to_key(
    checked: &CheckedChampionship,
    faults: Diagnostics,
    files: &dyn Files,
    diagnostics: &mut Diagnostics,
) -> bool {
    // It is too late for advice on the puzzles.
    let faults = faults.into_iter().filter(|fault| fault.is_error() || fault.puzzle.is_none());
    diagnostics.extend(faults.map(|fault| unless_void(fault, checked)));
    if diagnostics.has_errors() {
        return false;
    }
    let mut changes: Vec<_> = checked.changes(files).into_iter().map(Change::when_scoring).collect();
    changes.extend(BuiltKeys::differences(checked, files));
    diagnostics.extend(changes.into_iter().map(|change| unless_void(change, checked)));
    true
}

/// A broken or changed puzzle is just what gets voided, and then it decides nothing.
fn unless_void(diagnostic: Diagnostic, checked: &CheckedChampionship) -> Diagnostic {
    let mut entries = checked.rounds.iter().flat_map(|round| &round.contest.entries);
    if entries.any(|entry| entry.void && diagnostic.puzzle == Some(entry.id())) {
        return Diagnostic { severity: Severity::Warning, ..diagnostic };
    }
    diagnostic
}
