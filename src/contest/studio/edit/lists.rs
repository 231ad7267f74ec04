//! Adds, removes and moves rounds and puzzles, each with its comments.

use toml_edit::{ArrayOfTables, Item, Table};

use super::documents::{Documents, Home};
use crate::base::diagnostic::Result;
use crate::contest::compile::cannot_edit;
use crate::contest::studio::fields::{Owner, gone};
use crate::puzzle::types::linked::BOARD;

impl Documents<'_> {
    /// Adds it after the owner, or at the end of the owner's round.
    pub fn add_puzzle(&mut self, after: Owner, puzzle: Table) -> Result<Owner> {
        let home = self.list_home(after.round)?;
        let number = self.insert(&home, "puzzle", after.puzzle.unwrap_or(usize::MAX), puzzle)?;
        Ok(Owner { puzzle: Some(number), ..after })
    }

    pub fn add_board(&mut self, owner: Owner, board: Table) -> Result<()> {
        let home = self.home_of(owner, &[BOARD.to_owned()])?.0;
        self.insert(&home, BOARD, usize::MAX, board).map(drop)
    }

    pub fn remove_board(&mut self, owner: Owner, number: usize) -> Result<()> {
        let home = self.home_of(owner, &[BOARD.to_owned()])?.0;
        self.take(&home, BOARD, number).map(drop)
    }

    /// The first round takes the puzzles that the contest has.
    pub fn add_round(&mut self) -> Result<Owner> {
        let top = self.list_home(None)?;
        let mut round = Table::new();
        if let Some(puzzles) = self.parent(&top)?.remove("puzzle") {
            round.insert("puzzle", puzzles);
        }
        Ok(Owner::of_round(Some(self.insert(&top, "round", usize::MAX, round)?)))
    }

    pub fn remove(&mut self, owner: Owner) -> Result<()> {
        let (home, name, number) = self.place_of(owner)?;
        self.take(&home, name, number).map(drop)
    }

    /// Gives a round or a puzzle the number of `to`. A puzzle without one goes to the end of that round.
    pub fn shift(&mut self, owner: Owner, to: Owner) -> Result<Owner> {
        let (home, name, number) = self.place_of(owner)?;
        let table = self.take(&home, name, number)?;
        let index = |number: Option<usize>| number.map_or(usize::MAX, |number| number.saturating_sub(1));
        if owner.puzzle.is_none() {
            return Ok(Owner::of_round(Some(self.insert(&home, name, index(to.round), table)?)));
        }
        let new_home = self.list_home(to.round)?;
        if new_home.file.parent() != home.file.parent() && names_files(&table) {
            return Err(cannot_edit("the puzzle names files, and the other round is kept in another folder")
                .hint("move its lines in the text view, and correct the names"));
        }
        Ok(Owner { puzzle: Some(self.insert(&new_home, name, index(to.puzzle), table)?), ..to })
    }

    fn place_of(&mut self, owner: Owner) -> Result<(Home, &'static str, usize)> {
        match owner {
            Owner { round, puzzle: Some(number) } => Ok((self.list_home(round)?, "puzzle", number)),
            Owner { round, puzzle: None } => Ok((self.list_home(None)?, "round", round.ok_or_else(gone)?)),
        }
    }

    fn parent(&mut self, home: &Home) -> Result<&mut Table> {
        let on_one_line = || cannot_edit("the round is written on one line").hint("start it with a line [[round]]");
        self.item(home)?.as_table_mut().ok_or_else(on_one_line)
    }

    /// A lone table, or a list on one line, is rewritten with `[[name]]`.
    fn tables(&mut self, home: &Home, name: &str) -> Result<&mut ArrayOfTables> {
        let item = self.parent(home)?.entry(name).or_insert_with(toml_edit::array);
        let list = match item.clone().into_table() {
            Ok(lone) => ArrayOfTables::from_iter([lone]),
            Err(_) if item.as_array().is_some_and(|list| list.is_empty()) => ArrayOfTables::new(),
            Err(other) => {
                other.into_array_of_tables().map_err(|_| cannot_edit(format!("`{name}` is no list of tables")))?
            }
        };
        *item = Item::ArrayOfTables(list);
        item.as_array_of_tables_mut().ok_or_else(gone)
    }

    fn take(&mut self, home: &Home, name: &str, number: usize) -> Result<Table> {
        let tables = self.tables(home, name)?;
        if !(1..=tables.len()).contains(&number) {
            return Err(gone());
        }
        Ok(tables.remove(number - 1))
    }

    /// Returns the number that the table gets.
    fn insert(&mut self, home: &Home, name: &str, index: usize, mut table: Table) -> Result<usize> {
        let own_position = self.parent(home)?.position().filter(|_| !home.steps.is_empty());
        let tables = self.tables(home, name)?;
        let index = index.min(tables.len());
        // Tables of one position are written in the order of the tree, so the new one takes its neighbour's.
        let before = index.checked_sub(1).and_then(|before| tables.get(before)).and_then(last_position);
        let position = before.or(tables.get(index).and_then(Table::position)).or(own_position).unwrap_or(isize::MAX);
        place(&mut table, position);
        let comments = table.decor().prefix().and_then(|prefix| prefix.as_str()).unwrap_or_default();
        let set_off = format!("\n{}", comments.trim_start_matches('\n'));
        table.decor_mut().set_prefix(set_off);
        tables.insert(index, table);
        Ok(index + 1)
    }
}

fn inner_tables(table: &Table) -> impl Iterator<Item = &Table> {
    table
        .iter()
        .flat_map(|(_, item)| item.as_table().into_iter().chain(item.as_array_of_tables().into_iter().flatten()))
}

fn last_position(table: &Table) -> Option<isize> {
    inner_tables(table).filter_map(last_position).chain(table.position()).max()
}

fn place(table: &mut Table, position: isize) {
    table.set_position(Some(position));
    for (_, item) in table.iter_mut() {
        match item {
            Item::Table(inner) => place(inner, position),
            Item::ArrayOfTables(list) => {
                for inner in list.iter_mut() {
                    place(inner, position);
                }
            }
            _ => {}
        }
    }
}

/// Paths are relative to the file in which they stand.
fn names_files(puzzle: &Table) -> bool {
    let text = puzzle.clone().into_inline_table().to_string();
    ["file", "image", ".rhai", "!["].iter().any(|sign| text.contains(sign))
}
