//! The answers to a doubt, as data, for a front end that can ask. The hint says the same in words.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Remedy {
    /// The answer in a few words, such as "One player".
    pub label: String,
    /// The number of the round that it is about, if it is not about all.
    pub round: Option<usize>,
    #[serde(flatten)]
    pub action: Action,
}

/// A `field` is a dotted TOML key. It starts at the top of the file if its first part is `scoring`, and else in the
/// puzzle that the message is about. A `value` is TOML.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(tag = "action", rename_all = "kebab-case")]
pub enum Action {
    Set {
        field: String,
        value: String,
    },
    /// Adds an item to a list.
    Append {
        field: String,
        value: String,
    },
    Remove {
        field: String,
    },
    /// Sets a field to a text that the organiser types.
    Ask {
        field: String,
    },
    /// Adds a row to the rulings, with what the organiser types in that column.
    Ruling {
        player: String,
        column: String,
    },
    NewPassword,
    KeepPassword,
    Lock,
    MoreTime,
    GenerateExample,
}

impl Remedy {
    pub fn new(label: impl Into<String>, action: Action) -> Self {
        Self { label: label.into(), round: None, action }
    }

    pub fn set(label: impl Into<String>, field: impl Into<String>, value: impl ToString) -> Self {
        Self::new(label, Action::Set { field: field.into(), value: value.to_string() })
    }

    pub fn append(label: impl Into<String>, field: &str, value: String) -> Self {
        Self::new(label, Action::Append { field: field.to_owned(), value })
    }

    pub fn remove(label: impl Into<String>, field: &str) -> Self {
        Self::new(label, Action::Remove { field: field.to_owned() })
    }

    pub fn ask(label: impl Into<String>, field: impl Into<String>) -> Self {
        Self::new(label, Action::Ask { field: field.into() })
    }

    pub fn ruling(label: impl Into<String>, player: &str, column: &str) -> Self {
        Self::new(label, Action::Ruling { player: player.to_owned(), column: column.to_owned() })
    }

    /// The two answers to a question that one field settles with `true` or `false`.
    pub fn either(field: &str, if_true: &str, if_false: &str) -> [Self; 2] {
        [Self::set(if_true, field, true), Self::set(if_false, field, false)]
    }

    /// For a puzzle's example, in place of the puzzle.
    pub(super) fn move_into_example(&mut self) {
        if let Action::Set { field, .. }
        | Action::Append { field, .. }
        | Action::Remove { field }
        | Action::Ask { field } = &mut self.action
        {
            field.insert_str(0, "example.");
        }
    }
}
