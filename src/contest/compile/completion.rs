//! A contest's files with the missing solutions and marks put in, as `solve --write` saves them.

use std::sync::Arc;

use toml_edit::InlineTable;

use super::checked::CheckedContest;
use super::editing::{EditedFiles, OpenFiles, cannot_edit, set};
use crate::base::diagnostic::Result;
use crate::base::input::{Source, Value};
use crate::contest::check::Status;
use crate::contest::file::Task;

pub struct Completion {
    pub files: EditedFiles,
    /// How many puzzles lacked something.
    pub puzzles: usize,
}

/// Adds what is missing to each proved puzzle, in the file that holds its clues.
pub fn complete(rounds: &[CheckedContest]) -> Result<Completion> {
    let mut open = OpenFiles::default();
    let mut puzzles = 0;
    for (entry, result) in rounds.iter().flat_map(CheckedContest::puzzles) {
        if !matches!(result.puzzle.status, Status::Unique | Status::Unchecked) {
            continue;
        }
        let (Ok(task), Some((solved, key))) = (&entry.task, result.puzzle.answer()) else { continue };
        // The marks of linked boards belong into the tables of those, and are picked alike in every run.
        let marks = if task.marks.is_none() && task.boards.is_empty() { key.marks.fields() } else { Vec::new() };
        if task.solution.is_none() || !marks.is_empty() {
            puzzles += 1;
        }
        if task.solution.is_none() {
            let table = open.table_of(entry, file_for(task, "solution"))?;
            set(table, "solution", &solution_literal(&solved.notation()))?;
        }
        for (name, value) in marks {
            let table = open.table_of(entry, file_for(task, "key"))?;
            // `key = true` says no more than an empty table.
            if table.get("key").is_none_or(|key| !key.is_table_like()) {
                table.insert("key", toml_edit::value(InlineTable::new()));
            }
            let key = table.get_mut("key").and_then(|key| key.as_table_like_mut());
            set(key.ok_or_else(|| cannot_edit("`key` is no table"))?, name, &value)?;
        }
    }
    Ok(Completion { files: open.finish(), puzzles })
}

/// A solution as a TOML value.
pub fn solution_literal(notation: &str) -> String {
    if notation.contains('\n') { format!("'''\n{notation}'''") } else { format!("\"{notation}\"") }
}

/// The file that has the field already, or else the one with the clues. Of two, the contest file wins.
fn file_for<'a>(task: &'a Task, field: &str) -> &'a Arc<Source> {
    if let Some(value) = task.table.get(field) {
        return value.span.source();
    }
    let contest_file = task.table.span.source();
    let clues: Vec<&Value> = task.clue_fields().filter_map(|name| task.table.get(name)).collect();
    match clues.first() {
        Some(first) if !clues.iter().any(|clue| Arc::ptr_eq(clue.span.source(), contest_file)) => first.span.source(),
        _ => contest_file,
    }
}
