//! `gridpress solve`.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use toml_edit::{DocumentMut, Item, TableLike};

use super::{Examined, Reply, counted};
use crate::check::{Checked, Checker, Outcome, Status};
use crate::contest::{Entry, Task};
use crate::diagnostic::{Diagnostic, Result};
use crate::input::{Source, plain_punctuation};
use crate::output::{ensure_writable, replace_file};

pub fn run(contest: &Path, checker: Checker, write: bool) -> Reply {
    let examined = Examined::new(contest, checker);
    let mut reply = Reply {
        output: examined.puzzles().map(listing).collect(),
        diagnostics: examined.diagnostics.clone(),
        ..Reply::default()
    };
    if write {
        match complete_files(&examined) {
            Ok(completed) => reply.summary = format!("Completed {} in the file", counted(completed, "puzzle")),
            Err(fault) => reply.diagnostics.push(fault),
        }
    }
    reply
}

fn listing((entry, checked): (&Entry, &Checked)) -> String {
    let Outcome { status, solutions, code, .. } = &checked.puzzle;
    let code = code.as_ref().map(|code| format!(", code {code}")).unwrap_or_default();
    let solutions = solutions.iter().map(|solved| format!("solution = {}\n", literal(&solved.notation())));
    let kind = entry.type_name.unwrap_or("?");
    format!("# {} {kind}: {status}{code}\n{}\n", entry.number, solutions.collect::<Vec<_>>().join("# or\n"))
}

/// A solution as a TOML value.
fn literal(notation: &str) -> String {
    if notation.contains('\n') { format!("'''\n{notation}'''") } else { format!("\"{notation}\"") }
}

/// Adds what is missing to each proved puzzle, in the file that holds its clues, and counts those puzzles.
fn complete_files(examined: &Examined) -> Result<usize> {
    let mut files = Files::default();
    let mut completed = 0;
    for (entry, checked) in
        examined.puzzles().filter(|(_, checked)| matches!(checked.puzzle.status, Status::Unique | Status::Unchecked))
    {
        let (Ok(task), Some((solved, key))) = (&entry.task, checked.puzzle.answer()) else { continue };
        let marks = if task.marks.is_none() { key.marks.fields() } else { Vec::new() };
        completed += usize::from(task.solution.is_none() || !marks.is_empty());
        if task.solution.is_none() {
            insert(files.home_of(entry, task, "solution")?, "solution", &literal(&solved.notation()))?;
        }
        for (name, value) in marks {
            let key = files
                .home_of(entry, task, "key")?
                .entry("key")
                .or_insert(toml_edit::value(toml_edit::InlineTable::new()));
            insert(key.as_table_like_mut().ok_or_else(|| uneditable("`key` is no table"))?, name, &value)?;
        }
    }
    files.save(&examined.contest.path).map(|()| completed)
}

fn insert(table: &mut dyn TableLike, name: &str, value: &str) -> Result<()> {
    // In an inline table, the space before the closing brace belongs to the last value.
    let last = table.iter_mut().last().and_then(|(_, item)| item.as_value_mut()).map(toml_edit::Value::decor_mut);
    if let Some(decor) = last.filter(|decor| decor.suffix().and_then(|suffix| suffix.as_str()) == Some(" ")) {
        decor.set_suffix("");
    }
    let mut value: toml_edit::Value = value.parse().map_err(uneditable)?;
    value.decor_mut().clear();
    table.insert(name, Item::Value(value));
    Ok(())
}

fn uneditable(cause: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::error(format!("cannot edit the file: {cause}"))
        .hint("paste the solutions that `gridpress solve` prints")
}

/// The files being edited.
#[derive(Default)]
struct Files(BTreeMap<std::path::PathBuf, (Arc<Source>, DocumentMut)>);

impl Files {
    /// The table that holds a puzzle's field, or that should: the one with its clues.
    fn home_of(&mut self, entry: &Entry, task: &Task, field: &str) -> Result<&mut dyn TableLike> {
        let contest_file = task.table.span.source();
        let names = task.kind.fields().into_iter().map(|field| field.name.as_str()).chain(["url"]);
        let mut clues = names.filter_map(|name| task.table.get(name));
        let in_contest_file = |value: &&crate::input::Value| Arc::ptr_eq(value.span.source(), contest_file);
        let source = task
            .table
            .get(field)
            .or_else(|| clues.clone().find(in_contest_file))
            .or_else(|| clues.next())
            .map_or(contest_file, |value| value.span.source());
        let (_, document) = match self.0.entry(source.path().to_owned()) {
            std::collections::btree_map::Entry::Occupied(open) => open.into_mut(),
            std::collections::btree_map::Entry::Vacant(place) => {
                let document = source.text().parse().or_else(|_| plain_punctuation(source.text()).parse());
                place.insert((source.clone(), document.map_err(uneditable)?))
            }
        };
        let mut item = Some(document.as_item_mut());
        if Arc::ptr_eq(source, contest_file) {
            let puzzles = item.and_then(|file| file.get_mut("puzzle"));
            item = puzzles.and_then(|puzzles| {
                if puzzles.is_table_like() { Some(puzzles) } else { puzzles.get_mut(entry.number - 1) }
            });
        }
        item.and_then(Item::as_table_like_mut).ok_or_else(|| uneditable("the puzzle is not where it was"))
    }

    fn save(&self, contest_file: &Path) -> Result<()> {
        let real = |path: &Path| path.canonicalize().map_err(uneditable);
        let (contest_file, folder) = (real(contest_file)?, real(&contest_file.with_file_name("."))?);
        for (path, (source, _)) in &self.0 {
            // A contest from someone else must not reach other files.
            if real(path)? != contest_file && !real(path)?.starts_with(&folder) {
                return Err(uneditable(format!("{} lies outside the contest's folder", path.display())));
            }
            ensure_writable(path)?;
            if Source::read(path, crate::limits::TEXT_FILE_BYTES)?.text() != source.text() {
                return Err(uneditable(format!("{} was saved while the puzzles were being solved", path.display()))
                    .hint("run the command again"));
            }
        }
        self.0
            .iter()
            .try_for_each(|(path, (source, document))| replace_file(path, &source.encode_alike(&document.to_string())))
    }
}
