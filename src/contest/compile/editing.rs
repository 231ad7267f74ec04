//! Changes fields of puzzles in the files that hold them, and leaves comments and spacing as they were.

use std::collections::{BTreeMap, btree_map};
use std::path::PathBuf;
use std::sync::Arc;

use toml_edit::{Decor, DocumentMut, Item, TableLike};

use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::input::{Source, plain_punctuation};
use crate::contest::file::Entry;
use crate::contest::points::Points;

/// Each file as it was read, and its new bytes.
pub type EditedFiles = Vec<(Arc<Source>, Vec<u8>)>;

pub fn cannot_edit(cause: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::error(format!("cannot edit the file: {cause}")).hint("paste what the command prints")
}

/// The points go where they stand already, or else into the list of puzzles. `all` are the entries of every round,
/// since several may share a file.
pub fn with_points(changes: &[(&Entry, Points)], all: &[&Entry]) -> Result<EditedFiles> {
    let mut open = OpenFiles::default();
    for &(entry, points) in changes {
        let others = || all.iter().filter(|other| other.id() != entry.id());
        let is_in = |other: &Entry, file: &Source| other.points_in.as_ref().is_some_and(|own| same_file(own, file));
        let own_file = entry.points_in.as_ref().filter(|file| others().all(|other| !is_in(other, file)));
        let source = own_file.unwrap_or(&entry.listed_in);
        // Rounds that share a `file` share its list too.
        let has_its_table = |other: &&&Entry| other.listed_at == entry.listed_at && same_file(&other.listed_in, source);
        if let Some(twin) = others().find(has_its_table) {
            return Err(cannot_edit(format!("puzzles {} and {} are the same lines of it", entry.id(), twin.id()))
                .hint("give each round a file of its own, or set the points by hand"));
        }
        set(open.table_of(entry, source)?, "points", &points.to_string())?;
    }
    Ok(open.finish())
}

/// Each example is the lines of its table, and goes into the list of puzzles.
pub fn with_examples(examples: &[(&Entry, String)]) -> Result<EditedFiles> {
    let mut open = OpenFiles::default();
    for (entry, lines) in examples {
        let mut example = lines.parse::<DocumentMut>().map_err(cannot_edit)?.into_table();
        example.set_position(None);
        example.set_implicit(false);
        for board in example
            .iter_mut()
            .filter_map(|(_, item)| item.as_array_of_tables_mut())
            .flat_map(|boards| boards.iter_mut())
        {
            board.set_position(None);
        }
        let puzzle = open.table_of(entry, &entry.listed_in)?;
        // The comments of a line `example = true` pass to the table that takes its place.
        if let Some((key, Item::Value(old))) = puzzle.get_key_value("example") {
            let before = key.leaf_decor().prefix().cloned().unwrap_or_default();
            *example.decor_mut() = Decor::new(before, old.decor().suffix().cloned().unwrap_or_default());
        }
        puzzle.remove("example");
        puzzle.insert("example", Item::Table(example));
    }
    Ok(open.finish())
}

/// Two paths may lead to one file. Taking two files with the same text for one does no harm here.
fn same_file(one: &Source, other: &Source) -> bool {
    one.text() == other.text()
}

/// Adds a field, or replaces its value. `value` is TOML.
pub(super) fn set(table: &mut dyn TableLike, name: &str, value: &str) -> Result<()> {
    put_value(table, name, value.parse().map_err(cannot_edit)?);
    Ok(())
}

/// A value that is replaced leaves its comment to the new one.
pub fn put_value(table: &mut dyn TableLike, name: &str, mut value: toml_edit::Value) {
    if let Some(old) = table.get_mut(name).and_then(Item::as_value_mut) {
        *value.decor_mut() = old.decor().clone();
        *old = value;
        return;
    }
    // In an inline table, the space before the closing brace belongs to the last value.
    if let Some((_, item)) = table.iter_mut().last()
        && let Some(last) = item.as_value_mut()
        && last.decor().suffix().and_then(|suffix| suffix.as_str()) == Some(" ")
    {
        last.decor_mut().set_suffix("");
    }
    value.decor_mut().clear();
    table.insert(name, Item::Value(value));
}

pub fn editable(source: &Source) -> Result<DocumentMut> {
    source.text().parse().or_else(|_| plain_punctuation(source.text()).parse()).map_err(cannot_edit)
}

/// The files being edited.
#[derive(Default)]
pub(super) struct OpenFiles(BTreeMap<PathBuf, (Arc<Source>, DocumentMut)>);

impl OpenFiles {
    /// A puzzle's table in a file, which is the one that lists it or else its own.
    pub fn table_of(&mut self, entry: &Entry, source: &Arc<Source>) -> Result<&mut dyn TableLike> {
        let mut item = self.open(source)?.as_item_mut();
        if Arc::ptr_eq(source, &entry.listed_in) {
            // A round's own file has its puzzles at the top level.
            if let Some(round) = entry.round.filter(|_| item.get("round").is_some()) {
                item = numbered(item, "round", round)?;
            }
            item = numbered(item, "puzzle", entry.number)?;
        }
        item.as_table_like_mut().ok_or_else(lost)
    }

    fn open(&mut self, source: &Arc<Source>) -> Result<&mut DocumentMut> {
        let (_, document) = match self.0.entry(source.path().to_owned()) {
            btree_map::Entry::Occupied(open) => open.into_mut(),
            btree_map::Entry::Vacant(place) => place.insert((source.clone(), editable(source)?)),
        };
        Ok(document)
    }

    pub fn finish(self) -> EditedFiles {
        let encoded = |(source, document): (Arc<Source>, DocumentMut)| {
            let bytes = source.encode_alike(&document.to_string());
            (source, bytes)
        };
        self.0.into_values().map(encoded).collect()
    }
}

/// One of a list of tables, counted from 1. A lone table is a list of itself.
fn numbered<'a>(parent: &'a mut Item, name: &str, number: usize) -> Result<&'a mut Item> {
    let list = parent.get_mut(name).ok_or_else(lost)?;
    if list.is_table_like() { Ok(list) } else { list.get_mut(number - 1).ok_or_else(lost) }
}

fn lost() -> Diagnostic {
    cannot_edit("the puzzle is not where it was")
}
