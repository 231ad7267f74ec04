//! What is published once a contest is over: a static site with the open documents, each puzzle's pictures and link,
//! and the standings.
//!
//! `closing` refuses what players may still be solving. The documents are typeset anew for the site, so nothing of a
//! build's private folder can get into it. `views` says what each page shows, and `site` fills the template.

mod closing;
mod site;
mod views;

use jiff::Timestamp;

use crate::base::diagnostic::{Diagnostic, Diagnostics, Result};
use crate::contest::check::{Checker, Scope};
use crate::contest::compile::{self, CheckedChampionship, Editions};
use crate::contest::file::Championship;
use crate::contest::output::reply::counted;
use crate::contest::score::{self, Scored};
use site::Site;

pub struct Request<'a> {
    /// The contest and its round, with any results.
    pub scoring: score::Request<'a>,
    pub now: Timestamp,
    /// Whether the organiser says so of the rounds without `closes`.
    pub is_over: bool,
}

pub struct Archive {
    /// The contest's title, which tells its archive from another's.
    pub title: String,
    /// `archive`, or `archive-ID` for one of several rounds.
    pub folder_name: String,
    /// Each name has at most one folder, and the front page comes first.
    pub files: Vec<(String, Vec<u8>)>,
    pub summary: String,
}

impl Request<'_> {
    /// There is none after an error.
    pub fn archive(&self, checker: Checker, diagnostics: &mut Diagnostics) -> Option<Archive> {
        let mut faults = Diagnostics::default();
        let championship =
            Championship::read(self.scoring.contest_file, self.scoring.round, checker.world, &mut faults);
        diagnostics.extend(closing::refusals(&championship, self.now, self.is_over));
        if diagnostics.has_errors() {
            return None;
        }
        let mut checked = CheckedChampionship::with_booklet(championship, checker, &mut faults);
        score::hold_to_key(&checked, faults, checker.world.files, diagnostics);
        // The documents have a place for every puzzle, void or not.
        let entries = checked.rounds.iter().flat_map(|round| &round.contest.entries).filter(|entry| entry.void);
        for entry in entries.filter(|entry| entry.task.is_err() || !entry.is_readable) {
            let fault = Diagnostic::error("it cannot be read, and so cannot be shown").at(&entry.span);
            diagnostics.push(fault.in_puzzle(entry.id()).hint("restore it as players had it"));
        }
        if diagnostics.has_errors() {
            return None;
        }
        let mut scored = None;
        if !self.scoring.results.is_empty() {
            let mut found = Diagnostics::default();
            scored = self.scoring.score(Checker { scope: Scope::Codes, ..checker }, &mut found);
            let is_new = |finding: &Diagnostic| diagnostics.iter().all(|known| known.headline() != finding.headline());
            let new: Vec<_> = found.into_iter().filter(is_new).collect();
            diagnostics.extend(new);
            scored.as_ref()?;
        }
        for round in &mut checked.rounds {
            round.roster = None;
        }
        let rounds = checked.rounds.iter_mut().chain(&mut checked.others).map(|round| &mut round.contest);
        for contest in rounds.chain([&mut checked.shared]) {
            contest.is_in_archive = true;
            contest.details.contact = None;
        }
        let archive = assemble(&checked, scored.as_ref(), checker, diagnostics)?;
        diagnostics.report(archive)
    }
}

fn assemble(
    checked: &CheckedChampionship,
    scored: Option<&Scored>,
    checker: Checker,
    diagnostics: &mut Diagnostics,
) -> Option<Result<Archive>> {
    // It is too late for advice on the pages, and a puzzle that was voided for a fault is still shown.
    let mut found = Diagnostics::default();
    let documents = compile::typeset(checked, checker.world, &mut found);
    let editions = Editions::load(&checked.shared, &[], false, checker.world, &mut found);
    diagnostics.extend(found.into_iter().filter(Diagnostic::is_error));
    let site = Site { checked, documents: &documents?, shared: &editions?, scored };
    let files = site.files(checker.world);
    diagnostics.extend(site.shared.warnings());

    let puzzles: usize = checked.rounds.iter().map(|round| round.results.len()).sum();
    let mut summary = format!("Archived {}", counted(puzzles, "puzzle"));
    if let Some(scored) = scored {
        summary += format!(" and the ranking of {}", counted(scored.standings.ranking.len(), "player")).as_str();
    }
    let title = site.shared.first(&checked.shared).names_on_screen().title;
    let folder_name = match checked.rounds.first().and_then(|round| round.contest.round_id()) {
        Some(id) if !checked.is_whole() => format!("archive-{id}"),
        _ => "archive".to_owned(),
    };
    Some(files.map(|files| Archive { title, folder_name, files, summary }))
}
