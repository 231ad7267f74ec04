//! A contest's files with the missing solutions and marks put in, as `solve --write` saves them.

use std::collections::{BTreeMap, btree_map};
use std::path::PathBuf;
use std::sync::Arc;

use toml_edit::{DocumentMut, InlineTable, Item, TableLike};

use super::checked::CheckedContest;
use crate::check::Status;
use crate::contest::{Entry, Task};
use crate::diagnostic::{Diagnostic, Result};
use crate::input::{Source, Value, plain_punctuation};

pub struct Completion {
    /// Each file as it was read, and its new bytes.
    pub files: Vec<(Arc<Source>, Vec<u8>)>,
    /// How many puzzles lacked something.
    pub puzzles: usize,
}

impl Completion {
    pub fn failure(cause: impl std::fmt::Display) -> Diagnostic {
        Diagnostic::error(format!("cannot edit the file: {cause}"))
            .hint("paste the solutions that `gridpress solve` prints")
    }
}

/// Adds what is missing to each proved puzzle, in the file that holds its clues.
pub fn complete(checked: &CheckedContest) -> Result<Completion> {
    let mut open = OpenFiles::default();
    let mut puzzles = 0;
    for (entry, result) in checked.puzzles() {
        if !matches!(result.puzzle.status, Status::Unique | Status::Unchecked) {
            continue;
        }
        let (Ok(task), Some((solved, key))) = (&entry.task, result.puzzle.answer()) else { continue };
        let marks = if task.marks.is_none() { key.marks.fields() } else { Vec::new() };
        if task.solution.is_none() || !marks.is_empty() {
            puzzles += 1;
        }
        if task.solution.is_none() {
            insert(open.table_for(entry, task, "solution")?, "solution", &solution_literal(&solved.notation()))?;
        }
        for (name, value) in marks {
            let key = open.table_for(entry, task, "key")?.entry("key").or_insert(toml_edit::value(InlineTable::new()));
            insert(key.as_table_like_mut().ok_or_else(|| Completion::failure("`key` is no table"))?, name, &value)?;
        }
    }
    let mut files = Vec::new();
    for (source, document) in open.0.into_values() {
        let bytes = source.encode_alike(&document.to_string());
        files.push((source, bytes));
    }
    Ok(Completion { files, puzzles })
}

/// A solution as a TOML value.
pub fn solution_literal(notation: &str) -> String {
    if notation.contains('\n') { format!("'''\n{notation}'''") } else { format!("\"{notation}\"") }
}

fn insert(table: &mut dyn TableLike, name: &str, value: &str) -> Result<()> {
    // In an inline table, the space before the closing brace belongs to the last value.
    if let Some((_, item)) = table.iter_mut().last()
        && let Some(last) = item.as_value_mut()
        && last.decor().suffix().and_then(|suffix| suffix.as_str()) == Some(" ")
    {
        last.decor_mut().set_suffix("");
    }
    let mut value: toml_edit::Value = value.parse().map_err(Completion::failure)?;
    value.decor_mut().clear();
    table.insert(name, Item::Value(value));
    Ok(())
}

/// The files being edited.
#[derive(Default)]
struct OpenFiles(BTreeMap<PathBuf, (Arc<Source>, DocumentMut)>);

impl OpenFiles {
    /// The table that holds a puzzle's field, or that should.
    fn table_for(&mut self, entry: &Entry, task: &Task, field: &str) -> Result<&mut dyn TableLike> {
        let lost = || Completion::failure("the puzzle is not where it was");
        let source = file_for(task, field);
        let mut item = self.open(source)?.as_item_mut();
        if Arc::ptr_eq(source, task.table.span.source()) {
            item = item.get_mut("puzzle").ok_or_else(lost)?;
            if !item.is_table_like() {
                item = item.get_mut(entry.number - 1).ok_or_else(lost)?;
            }
        }
        item.as_table_like_mut().ok_or_else(lost)
    }

    fn open(&mut self, source: &Arc<Source>) -> Result<&mut DocumentMut> {
        let (_, document) = match self.0.entry(source.path().to_owned()) {
            btree_map::Entry::Occupied(open) => open.into_mut(),
            btree_map::Entry::Vacant(place) => {
                let document = source.text().parse().or_else(|_| plain_punctuation(source.text()).parse());
                place.insert((source.clone(), document.map_err(Completion::failure)?))
            }
        };
        Ok(document)
    }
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
