//! Points for a contest's puzzles, proposed from the test solvers' times.

use std::path::PathBuf;

use crate::base::diagnostic::{Diagnostic, Diagnostics, Result};
use crate::base::world::World;
use crate::contest::compile::{EditedFiles, with_points};
use crate::contest::file::{Contest, Entry, Target};
use crate::contest::points::Points;
use crate::contest::score::{Rounds, propose, read_tables};

pub struct ProposedPoints {
    pub table: String,
    /// How many puzzles get other points.
    pub changes: usize,
    /// The contest's files with those points, or why they cannot be put in.
    pub files: Result<EditedFiles>,
}

/// None after the errors that it reports.
pub fn proposed(
    target: &Target,
    times: &[PathBuf],
    world: World,
    diagnostics: &mut Diagnostics,
) -> Result<Option<ProposedPoints>> {
    let mut faults = Diagnostics::default();
    let championship = target.read(world, &mut faults);
    // Points that miss their total are what this command is for.
    let expected: Vec<Diagnostic> = championship.rounds.iter().filter_map(Contest::wrong_total).collect();
    let is_expected = |fault: &Diagnostic| expected.iter().any(|known| known.message == fault.message);
    diagnostics.extend(faults.into_iter().filter(|fault| fault.is_error() && !is_expected(fault)));
    if diagnostics.has_errors() {
        return Ok(None);
    }
    let rounds = Rounds::of(&championship);
    let totals: Vec<Points> = championship.rounds.iter().map(total).collect();
    let (proposals, findings) = propose(&rounds, &totals, &read_tables(times, world)?);
    diagnostics.extend(findings);
    if diagnostics.has_errors() {
        return Ok(None);
    }
    let (mut changes, mut texts): (Vec<(&Entry, Points)>, _) = (Vec::new(), Vec::new());
    for (round, proposal) in championship.rounds.iter().zip(proposals) {
        let Some(proposal) = proposal else { continue };
        let proposed = round.entries.iter().zip(proposal.points).filter_map(|(entry, points)| Some((entry, points?)));
        changes.extend(proposed.filter(|(entry, points)| entry.points != Some(*points)));
        texts.push(proposal.text);
    }
    for (entry, points) in &changes {
        if let Some(part) = entry.parts.iter().find(|part| part.points >= *points) {
            let warning =
                Diagnostic::warning(format!("this part would earn no less than the puzzle's {points} points"));
            diagnostics.push(warning.at(&part.span).in_puzzle(entry.id()).hint("lower it by hand"));
        }
    }
    let all: Vec<&Entry> = championship.all_rounds().into_iter().flat_map(|round| &round.entries).collect();
    Ok(Some(ProposedPoints { table: texts.join("\n"), changes: changes.len(), files: with_points(&changes, &all) }))
}

/// A total that the points meet may include void puzzles, which get none of it.
fn total(contest: &Contest) -> Points {
    match &contest.scoring.total {
        Some((total, _)) if contest.wrong_total().is_some() => *total,
        _ => contest.total(),
    }
}
