//! The files that are being edited, and which of them holds a field.

use std::collections::{BTreeMap, btree_map};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use toml_edit::{Array, DocumentMut, InlineTable, Item, Table, TableLike, Value};

use crate::base::diagnostic::Result;
use crate::base::input::Source;
use crate::base::limits;
use crate::base::world::Files;
use crate::contest::compile::{cannot_edit, editable, put_value};
use crate::contest::studio::fields::{Owner, gone};
use crate::puzzle::types::linked::BOARD;

pub struct Documents<'a> {
    files: &'a dyn Files,
    contest_file: &'a Path,
    open: BTreeMap<PathBuf, (Arc<Source>, DocumentMut)>,
}

/// A table in a file: the way to it leads through lists of tables, in which the numbers count from 1.
#[derive(Clone)]
pub struct Home {
    pub file: PathBuf,
    pub steps: Vec<(&'static str, usize)>,
}

impl<'a> Documents<'a> {
    pub fn new(files: &'a dyn Files, contest_file: &'a Path) -> Self {
        Self { files, contest_file, open: BTreeMap::new() }
    }

    /// The files that have changed.
    pub fn finish(self) -> Vec<(PathBuf, Vec<u8>)> {
        let texts = self.open.into_iter().map(|(path, (source, document))| (path, source, document.to_string()));
        texts
            .filter(|(_, source, text)| source.text() != text)
            .map(|(path, source, text)| (path, source.encode_alike(&text)))
            .collect()
    }

    pub fn item(&mut self, home: &Home) -> Result<&mut Item> {
        let (_, document) = match self.open.entry(home.file.clone()) {
            btree_map::Entry::Occupied(open) => open.into_mut(),
            btree_map::Entry::Vacant(place) => {
                let source = Source::read(self.files, &home.file, limits::TEXT_FILE_BYTES)?;
                let document = editable(&source)?;
                place.insert((source, document))
            }
        };
        let mut item = document.as_item_mut();
        for &(name, number) in &home.steps {
            let list = item.as_table_like_mut().and_then(|table| table.get_mut(name)).ok_or_else(gone)?;
            // A lone table is a list of itself.
            item = match number {
                1 if list.is_table_like() => list,
                _ => list.get_mut(number.checked_sub(1).ok_or_else(gone)?).ok_or_else(gone)?,
            };
        }
        Ok(item)
    }

    fn table(&mut self, home: &Home) -> Result<&mut dyn TableLike> {
        self.item(home)?.as_table_like_mut().ok_or_else(gone)
    }

    /// The owner's own table, and then the file that it names.
    fn layers(&mut self, owner: Owner) -> Result<Vec<Home>> {
        let mut own = match owner.puzzle {
            Some(_) => self.list_home(owner.round)?,
            None => Home { file: self.contest_file.to_owned(), steps: Vec::new() },
        };
        own.steps.extend(owner.puzzle.map(|number| ("puzzle", number)).or(owner.round.map(|number| ("round", number))));
        let named = self.table(&own)?.get("file").and_then(Item::as_str).map(|name| name.trim().to_owned());
        let file = named.map(|name| self.open[&own.file].0.resolve(&name)).filter(|file| self.files.exists(file));
        Ok([own].into_iter().chain(file.map(|file| Home { file, steps: Vec::new() })).collect())
    }

    /// The first of the owner's tables that has a field.
    fn holder(&mut self, owner: Owner, field: &str) -> Result<(Option<Home>, Vec<Home>)> {
        let layers = self.layers(owner)?;
        for home in &layers {
            if self.table(home)?.contains_key(field) {
                return Ok((Some(home.clone()), layers));
            }
        }
        Ok((None, layers))
    }

    /// The table that lists a round's puzzles, or those of a contest without rounds.
    pub fn list_home(&mut self, round: Option<usize>) -> Result<Home> {
        let (holder, mut layers) = self.holder(Owner::of_round(round), "puzzle")?;
        holder.or(layers.pop()).ok_or_else(gone)
    }

    /// The table that a path starts in, and the rest of the path. That of a linked board's field is `board.2.grid`.
    pub fn home_of<'p>(&mut self, owner: Owner, path: &'p [String]) -> Result<(Home, &'p [String])> {
        let (holder, layers) = self.holder(owner, path.first().ok_or_else(gone)?)?;
        let mut home = holder.or(layers.into_iter().next()).ok_or_else(gone)?;
        if let [list, number, rest @ ..] = path
            && let (BOARD, Ok(number)) = (list.as_str(), number.parse())
        {
            home.steps.push((BOARD, number));
            return Ok((home, rest));
        }
        Ok((home, path))
    }

    pub fn get(&mut self, owner: Owner, path: &[String]) -> Result<Option<Value>> {
        let (home, path) = self.home_of(owner, path)?;
        let item = path.iter().try_fold(&*self.item(&home)?, |item, name| item.get(name));
        Ok(item.and_then(|item| item.clone().into_value().ok()))
    }

    /// Sets a field, or without a value removes it.
    pub fn set(&mut self, owner: Owner, path: &[String], value: Option<Value>) -> Result<()> {
        let (home, path) = self.home_of(owner, path)?;
        let Some(value) = value else {
            remove(self.table(&home)?, path);
            return Ok(());
        };
        let Some((name, parents)) = path.split_last() else { return Err(cannot_edit("no field is named")) };
        let mut table = self.table(&home)?;
        for (depth, parent) in parents.iter().enumerate() {
            if !table.get(parent).is_some_and(Item::is_table_like) {
                let new = new_table(table, parent, owner == Owner::default() && depth == 0);
                table.insert(parent, new);
            }
            table = table.get_mut(parent).and_then(Item::as_table_like_mut).ok_or_else(gone)?;
        }
        put_value(table, name, value);
        Ok(())
    }

    /// Adds an item to a list. A single value is a list of itself.
    pub fn append(&mut self, owner: Owner, path: &[String], item: Value) -> Result<()> {
        let mut list = self.list(owner, path)?;
        list.push(item);
        self.set_list(owner, path, list)
    }

    pub fn list(&mut self, owner: Owner, path: &[String]) -> Result<Array> {
        Ok(match self.get(owner, path)? {
            Some(Value::Array(list)) => list,
            single => single.into_iter().collect(),
        })
    }

    /// An empty list is left out.
    pub fn set_list(&mut self, owner: Owner, path: &[String], mut list: Array) -> Result<()> {
        if !list.to_string().trim().contains('\n') {
            list.fmt();
        }
        self.set(owner, path, (!list.is_empty()).then(|| list.into()))
    }
}

/// At the top of the file a section after `[contest]`, for a key a table on one line, and elsewhere dotted names.
fn new_table(parent: &dyn TableLike, name: &str, is_section: bool) -> Item {
    if name == "key" && !is_section {
        return Item::Value(InlineTable::new().into());
    }
    let mut table = Table::new();
    if is_section {
        table.set_position(Some(parent.get("contest").and_then(|contest| contest.as_table()?.position()).unwrap_or(0)));
    } else {
        table.set_dotted(true);
    }
    Item::Table(table)
}

/// A table on one line goes with its last field.
fn remove(table: &mut dyn TableLike, path: &[String]) {
    let [name, rest @ ..] = path else { return };
    let Some(item) = table.get_mut(name) else { return };
    if !rest.is_empty() {
        let is_section = item.as_table().is_some_and(|table| !table.is_dotted());
        let Some(inner) = item.as_table_like_mut() else { return };
        remove(inner, rest);
        if is_section || !inner.is_empty() {
            return;
        }
    }
    table.remove(name);
}

/// A field's name, which may have points in it, as a path.
pub fn path_of(field: &str) -> Vec<String> {
    field.split('.').map(str::to_owned).collect()
}
