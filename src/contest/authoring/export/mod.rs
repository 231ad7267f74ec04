//! The links with which a puzzle is solved on screen, and the page that hands them to the test solvers.

mod enclosure;
mod page;
mod puzzle;
mod puzzlink;

pub use page::page;

use crate::base::diagnostic::{Diagnostic, Diagnostics, Result};
use crate::base::puzzle_id::PuzzleId;
use crate::contest::check::{Checked, Checker};
use crate::contest::compile::{CheckedChampionship, Editions};
use crate::contest::edition::Edition;
use crate::contest::file::{Championship, Entry, Target, Task};
use puzzle::ScreenPuzzle;

#[derive(Clone, Copy, PartialEq)]
pub enum Site {
    Penpa,
    SudokuPad,
    PuzzLink,
}

impl Site {
    pub const ALL: [Site; 3] = [Site::Penpa, Site::SudokuPad, Site::PuzzLink];

    /// Its name on the command line.
    pub fn id(self) -> &'static str {
        match self {
            Site::Penpa => "penpa",
            Site::SudokuPad => "sudokupad",
            Site::PuzzLink => "puzzlink",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Site::Penpa => "Penpa+",
            Site::SudokuPad => "SudokuPad",
            Site::PuzzLink => "puzz.link",
        }
    }
}

pub struct PuzzleLink {
    pub puzzle: PuzzleId,
    /// None where a diagnostic gives the reason.
    pub url: Option<String>,
}

/// One for each puzzle. Only `with_answer` lets anything of a solution into a link.
pub fn links(
    target: &Target,
    site: Site,
    with_answer: bool,
    checker: Checker,
    diagnostics: &mut Diagnostics,
) -> Result<Vec<PuzzleLink>> {
    if site == Site::PuzzLink && with_answer {
        let fault = Diagnostic::error("puzz.link checks an answer by the rules, so its links hold none");
        return Err(fault.hint("add `--to penpa` or `--to sudokupad`, or leave --with-answer out"));
    }
    let championship = target.read(checker.world, diagnostics);
    if site == Site::PuzzLink {
        return Ok(puzzlink_urls(&championship, diagnostics));
    }
    // The key's marks are picked from the solution.
    let checked = CheckedChampionship::of(championship, checker, diagnostics);
    let mut links = Vec::new();
    for round in &checked.rounds {
        let Some(editions) = Editions::load(&round.contest, &[], false, checker.world, diagnostics) else { continue };
        for (entry, result) in round.puzzles() {
            let puzzle = ScreenPuzzle::of(editions.first(&round.contest), entry, result, diagnostics);
            let url = puzzle.and_then(|puzzle| {
                let link = puzzle.link(site, with_answer, diagnostics);
                link.map_err(|reason| diagnostics.push(no_link(entry, puzzle.task, &reason))).ok()
            });
            links.push(PuzzleLink { puzzle: entry.id(), url });
        }
        diagnostics.extend(editions.warnings());
    }
    Ok(links)
}

/// The link for a puzzle whose solution is public, with the answer check. None where it can have no link.
pub fn penpa_link(edition: Edition, entry: &Entry, result: &Checked) -> Option<String> {
    let mut unheeded = Diagnostics::default();
    ScreenPuzzle::of(edition, entry, result, &unheeded)?.link(Site::Penpa, !entry.void, &mut unheeded).ok()
}

/// They hold only clues, so nothing needs to be solved.
fn puzzlink_urls(championship: &Championship, diagnostics: &mut Diagnostics) -> Vec<PuzzleLink> {
    let mut links = Vec::new();
    for entry in championship.rounds.iter().flat_map(|round| &round.entries) {
        let url = match &entry.task {
            Ok(task) => puzzlink::url(task).map_err(|reason| {
                let warning = no_link(entry, task, &reason);
                let suits_penpa = task.clues().is_some() && task.boards.is_empty();
                diagnostics.push(if suits_penpa { warning.hint("`--to penpa` gives one") } else { warning });
            }),
            Err(faults) => {
                diagnostics.extend(faults.iter().map(|fault| fault.clone().in_puzzle(entry.id())));
                Err(())
            }
        };
        links.push(PuzzleLink { puzzle: entry.id(), url: url.ok() });
    }
    links
}

fn no_link(entry: &Entry, task: &Task, reason: &Diagnostic) -> Diagnostic {
    Diagnostic::warning(format!("no link: {}", reason.message))
        .at(task.span("type"))
        .in_puzzle(entry.id())
        .hint("`gridpress draw` gives a picture to solve on")
}
