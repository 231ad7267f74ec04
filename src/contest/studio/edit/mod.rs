//! What forms and gestures do to the contest's files. Comments and spacing stay as they were.

mod clues;
mod documents;
mod lists;
mod marks;
mod puzzles;

use serde::Deserialize;
use serde_json::{Value as Json, json};
use toml_edit::{Array, InlineTable, Key, Value};

use super::Job;
use super::fields::Owner;
use crate::base::diagnostic::{Action, Diagnostic, Remedy, Result};
use crate::base::input::Source;
use crate::base::limits;
use crate::base::world::Files;
use crate::contest::compile::cannot_edit;
use crate::contest::score::with_ruling;
use crate::puzzle::board::Size;
use documents::Documents;

#[derive(Deserialize)]
pub struct Edit {
    owner: Owner,
    #[serde(flatten)]
    change: Change,
}

#[derive(Deserialize)]
#[serde(tag = "change", rename_all = "kebab-case")]
enum Change {
    /// Null removes the field.
    Set {
        path: Vec<String>,
        value: Json,
    },
    /// Nothing but spaces removes the field.
    SetToml {
        path: Vec<String>,
        toml: String,
    },
    /// The owner is the puzzle that the message was about, if any.
    Settle {
        remedy: Remedy,
        typed: String,
    },
    AddPuzzle {
        source: puzzles::Source,
    },
    AddRound,
    AddBoard,
    RemoveBoard {
        number: usize,
    },
    Remove,
    Move {
        to: Owner,
    },
    Unlink,
    Complete,
    Clue {
        gesture: clues::Gesture,
    },
    Mark(marks::Gesture),
}

impl Job<'_> {
    /// The answer is the round or puzzle that the last edit has left in hand. Only `set` sees the edits before it.
    pub(super) fn edit(&mut self, edits: Vec<Edit>) -> Result<Json> {
        let mut documents = Documents::new(self.folder, self.contest_file);
        let mut in_hand = Owner::default();
        for Edit { owner, change } in edits {
            in_hand = owner;
            match change {
                Change::Set { path, value } => documents.set(owner, &path, toml_of(&value))?,
                Change::SetToml { path, toml } => {
                    let value = Some(toml.trim()).filter(|toml| !toml.is_empty()).map(typed_toml).transpose()?;
                    documents.set(owner, &path, value)?;
                }
                Change::Settle { remedy, typed } => self.settle(&mut documents, owner, &remedy, typed.trim())?,
                Change::AddPuzzle { source } => in_hand = documents.add_puzzle(owner, self.new_puzzle(source)?)?,
                Change::AddRound => in_hand = documents.add_round()?,
                Change::AddBoard => documents.add_board(owner, puzzles::new_board(Size::new(6, 6))?)?,
                Change::RemoveBoard { number } => documents.remove_board(owner, number)?,
                Change::Remove => documents.remove(owner)?,
                Change::Move { to } => in_hand = documents.shift(owner, to)?,
                Change::Unlink => self.unlink(&mut documents, owner)?,
                Change::Complete => self.complete(owner)?,
                Change::Clue { gesture } => self.change_clues(&mut documents, owner, gesture)?,
                Change::Mark(gesture) => self.change_marks(&mut documents, owner, &gesture)?,
            }
        }
        for (path, bytes) in documents.finish() {
            self.save(&path, bytes);
        }
        Ok(json!(in_hand))
    }

    fn settle(&mut self, documents: &mut Documents, puzzle: Owner, remedy: &Remedy, typed: &str) -> Result<()> {
        let (field, value) = match &remedy.action {
            Action::Set { field, value } | Action::Append { field, value } => (field, Some(parse(value)?)),
            Action::Remove { field } => (field, None),
            Action::Ask { field } if field == "points" => (field, Some(typed.parse().unwrap_or_else(|_| typed.into()))),
            Action::Ask { field } => (field, Some(typed.into())),
            Action::Ruling { player, column } => return self.add_ruling(puzzle, remedy.round, player, (column, typed)),
            _ => return Err(cannot_edit("this is settled by building or locking again")),
        };
        let path: Vec<String> =
            Key::parse(field).map_err(cannot_edit)?.iter().map(|key| key.get().to_owned()).collect();
        let owner = match &path[..] {
            // A round inherits each column by itself, and any other field whole unless it has its own.
            [table, name, ..] if table == "scoring" => {
                let round = Owner::of_round(remedy.round);
                let is_its_own = name == "columns" || self.fields_of(round)?.find(&[table, name]).is_some();
                if is_its_own { round } else { Owner::default() }
            }
            _ => puzzle,
        };
        match (&remedy.action, value) {
            (Action::Append { .. }, Some(item)) => documents.append(owner, &path, item),
            (_, value) => documents.set(owner, &path, value),
        }
    }

    fn add_ruling(&mut self, puzzle: Owner, round: Option<usize>, player: &str, cell: (&str, &str)) -> Result<()> {
        let mut cells = vec![("player", player.to_owned()), (cell.0, cell.1.to_owned())];
        cells.extend(puzzle.puzzle.map(|number| ("puzzle", number.to_string())));
        // A doubt about a player's group is about no round, and any round's row settles it.
        let has_rounds = self.fields_of(Owner::default())?.get("round").is_some();
        if let Some(number) = round.or(has_rounds.then_some(1)) {
            let id = self.fields_of(Owner::of_round(Some(number)))?.get("id").map(|id| id.word().map(str::to_owned));
            cells.push(("round", id.unwrap_or_else(|| Ok(number.to_string()))?));
        }
        let path = self.rulings_file();
        let read = || Source::read(self.folder, &path, limits::LARGE_FILE_BYTES);
        let rulings = self.folder.exists(&path).then(read).transpose()?;
        self.save(&path, with_ruling(rulings.as_ref(), &cells)?);
        Ok(())
    }
}

fn parse(toml: &str) -> Result<Value> {
    toml.parse().map_err(cannot_edit)
}

fn typed_toml(toml: &str) -> Result<Value> {
    toml.parse().map_err(|cause: toml_edit::TomlError| {
        Diagnostic::error(format!("this is not a TOML value: {}", cause.message()))
            .hint("write a text in \"quotes\", a list like [1, 2], or a table like { name = 1 }")
    })
}

fn toml_of(json: &Json) -> Option<Value> {
    Some(match json {
        Json::Null => return None,
        Json::Bool(flag) => (*flag).into(),
        Json::Number(number) => number.as_i64().map(Value::from).or(number.as_f64().map(Value::from))?,
        Json::String(text) => text.into(),
        Json::Array(items) => Array::from_iter(items.iter().filter_map(toml_of)).into(),
        Json::Object(fields) => {
            InlineTable::from_iter(fields.iter().filter_map(|(name, value)| Some((name, toml_of(value)?)))).into()
        }
    })
}
