//! Generates an example for each heading that lacks one.

mod failure;
mod linking;
mod order;
mod trial_build;

use std::time::Duration;

use crate::base::diagnostic::{Diagnostic, Diagnostics, Result};
use crate::base::puzzle_id::PuzzleId;
use crate::base::world::World;
use crate::contest::compile::{EditedFiles, with_examples};
use crate::contest::file::{Contest, Entry, Example, Target};
use crate::puzzle::board::Size;
use crate::puzzle::types::linked::BOARD;
use crate::puzzle::types::{Family, Variant};

pub use crate::puzzle::generate::SIDES;

pub const DEFAULT_TIME: Duration = Duration::from_secs(30);

pub struct Request {
    /// Only this puzzle gets one, even if it has an example already.
    pub puzzle: Option<PuzzleId>,
    pub size: Option<Size>,
    pub seed: u64,
    /// For one example.
    pub time: Duration,
}

pub struct MadeExample {
    /// The first puzzle under its heading.
    pub puzzle: PuzzleId,
    /// The names of its type and added rules.
    pub rules: String,
    /// The table to paste under that puzzle, from its line `[puzzle.example]` on.
    pub toml: String,
}

pub struct Examples {
    pub made: Vec<MadeExample>,
    /// The contest's files with all of them put in, or why that cannot be done.
    pub files: Result<EditedFiles>,
}

/// Reports each example that is not found, and then gives no files.
pub fn examples(target: &Target, request: &Request, world: World, diagnostics: &mut Diagnostics) -> Result<Examples> {
    if request.size.is_some_and(|size| !SIDES.contains(&size.rows) || !SIDES.contains(&size.columns)) {
        let message = format!("an example has from {} to {} rows and columns", SIDES.start(), SIDES.end());
        return Err(Diagnostic::error(message).hint("give another size"));
    }
    let mut faults = Diagnostics::default();
    let championship = target.read_only(request.puzzle, world, &mut faults)?;
    diagnostics.extend(faults.into_iter().filter(Diagnostic::is_error));
    let mut entries = Vec::new();
    if !diagnostics.has_errors() {
        entries.extend(championship.rounds.iter().flat_map(|round| wanting(round, request, diagnostics)));
    }
    world.progress.start(entries.len());
    let results = world.machine.map(entries, |(entry, variant)| {
        let fields = order::make(entry, variant, request, world);
        world.progress.advance();
        (entry, variant, fields)
    });
    world.progress.finish();
    world.machine.expect_not_cancelled()?;
    let (mut made, mut changes) = (Vec::new(), Vec::new());
    for (entry, variant, fields) in results {
        let Some(fields) = diagnostics.report(fields.map_err(|fault| about(entry, fault))) else { continue };
        let is_in_round_table = entry.round.is_some() && entry.listed_in.path() == target.file;
        let table = if is_in_round_table { "round.puzzle.example" } else { "puzzle.example" };
        let toml = format!("[{table}]\n{fields}").replace(&format!("[[{BOARD}]]"), &format!("[[{table}.{BOARD}]]"));
        made.push(MadeExample { puzzle: entry.id(), rules: name_of(variant), toml });
        changes.push((entry, fields));
    }
    let mut files = with_examples(&changes);
    if let Ok(files) = &files
        && !files.is_empty()
    {
        let refusals = trial_build::new_errors(target, files, request.time, world);
        if !refusals.is_empty() {
            made.clear();
        }
        diagnostics.extend(refusals);
    }
    if let Some((entry, _)) = changes.iter().find(|(entry, _)| has_own_table(entry)) {
        let fault = Diagnostic::error("it has an example of its own, which would be lost");
        files = Err(about(entry, fault.hint("take its [puzzle.example] out first")));
    } else if diagnostics.has_errors() {
        files = Err(Diagnostic::error("nothing was written").hint("--puzzle N writes one example alone"));
    }
    Ok(Examples { made, files })
}

fn about(entry: &Entry, diagnostic: Diagnostic) -> Diagnostic {
    diagnostic.or_at(&entry.span).in_puzzle(entry.id())
}

/// An example that comes with a script stands in that script, and is not touched.
fn has_own_table(entry: &Entry) -> bool {
    let Example::Own(task) = &entry.example else { return false };
    let of_script = entry.variant.as_ref().and_then(Variant::example);
    of_script.is_none_or(|table| table.span.source().path() != task.table.span.source().path())
}

/// The puzzles that are to get an example. It says which cannot.
fn wanting<'a>(round: &'a Contest, request: &Request, diagnostics: &mut Diagnostics) -> Vec<(&'a Entry, &'a Variant)> {
    let mut entries = Vec::new();
    for group in round.groups() {
        let entry = group.first();
        let lacks_one = group.entries.iter().all(|entry| matches!(entry.example, Example::Missing));
        let Some(variant) = entry.variant.as_ref().filter(|_| lacks_one || request.puzzle.is_some()) else { continue };
        if variant.kind.has_boards() && variant.scripts().next().is_some() {
            let report = if request.puzzle.is_some() { Diagnostic::error } else { Diagnostic::warning };
            let fault = report("no example can be generated for boards that a script relates");
            diagnostics.push(about(entry, fault.hint("add a [[puzzle.example.board]] for each, or `example = false`")));
            continue;
        }
        if !lacks_rules(variant)
            && group.entries.iter().all(|entry| entry.variant.as_ref().is_some_and(|own| own.is_complete))
        {
            entries.push((entry, variant));
            continue;
        }
        let report = if request.puzzle.is_some() { Diagnostic::error } else { Diagnostic::warning };
        let fault = report("no example can be generated, since gridpress is not told all its rules");
        let hint = "state them in a script and leave `verify` out, or add a [puzzle.example] or `example = false`";
        diagnostics.push(about(entry, fault.hint(hint)));
    }
    entries
}

fn lacks_rules(variant: &Variant) -> bool {
    if variant.kind.has_boards() {
        return variant.boards.iter().any(|board| lacks_rules(&board.variant));
    }
    variant.kind.family == Family::Other && variant.kind.header().is_none() && variant.scripts().next().is_none()
}

fn name_of(variant: &Variant) -> String {
    let rules = Vec::from_iter(variant.added_rules().iter().map(|rule| rule.name()));
    if rules.is_empty() {
        variant.kind.name.to_owned()
    } else {
        format!("{} with {}", variant.kind.name, rules.join(", "))
    }
}
