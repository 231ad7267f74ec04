//! One named thing that a lock records: how it is spelled there, and how a change to it is worded.

use crate::base::input::Table;
use crate::contest::points::Points;
use crate::puzzle::key::Marks;

/// The value of a part that the contest does not have.
pub(super) const NONE: &str = "none";

pub(super) struct LockedPart {
    pub name: String,
    pub value: Recorded,
    /// Whether a lock that lacks it says that the contest had none. Of any other part, such a lock knows nothing.
    is_optional: bool,
}

#[derive(PartialEq)]
pub(super) enum Recorded {
    Number(Points),
    /// An inline table.
    Marks(String),
    /// Short enough to be shown in a message.
    Word(String),
    Fingerprint(String),
    /// An entry for each player.
    Roster(String),
}

/// A part that is not known, such as the code before the clues are final, is left out.
#[derive(Default)]
pub(super) struct Parts(pub Vec<LockedPart>);

impl Parts {
    pub fn add(&mut self, name: &'static str, value: Recorded) {
        self.0.push(LockedPart { name: name.to_owned(), value, is_optional: false });
    }

    /// For a field that no contest could have before locks recorded it.
    pub fn optional(&mut self, name: &'static str, kind: fn(String) -> Recorded, value: Option<String>) {
        self.0.push(LockedPart {
            name: name.to_owned(),
            value: kind(value.unwrap_or_else(|| NONE.to_owned())),
            is_optional: true,
        });
    }

    pub fn word(&mut self, name: &'static str, word: Option<impl ToString>) {
        self.add(name, Recorded::Word(word.map_or_else(|| NONE.to_owned(), |word| word.to_string())));
    }

    pub fn fingerprint(&mut self, name: &'static str, fingerprint: Option<String>) {
        self.add(name, Recorded::Fingerprint(fingerprint.unwrap_or_else(|| NONE.to_owned())));
    }
}

pub(super) fn inline_table(fields: impl Iterator<Item = (&'static str, String)>) -> String {
    let fields: Vec<String> = fields.map(|(name, value)| format!("{name} = {value}")).collect();
    if fields.is_empty() { "{}".to_owned() } else { format!("{{ {} }}", fields.join(", ")) }
}

/// As lines of TOML.
pub(super) fn lines(parts: &[LockedPart]) -> String {
    let line = |part: &LockedPart| match &part.value {
        Recorded::Number(number) => format!("{} = {number}\n", part.name),
        Recorded::Marks(marks) => format!("{} = {marks}\n", part.name),
        Recorded::Word(word) | Recorded::Fingerprint(word) | Recorded::Roster(word)
            if part.is_optional && word == NONE =>
        {
            String::new()
        }
        Recorded::Word(word) | Recorded::Fingerprint(word) | Recorded::Roster(word) => {
            format!("{} = {}\n", part.name, toml_edit::Value::from(word))
        }
    };
    parts.iter().map(line).collect()
}

/// Says how a part differs from the lock's value for it.
pub(super) fn difference(table: &Table, part: &LockedPart) -> Option<String> {
    let locked = table.get(&part.name);
    let word = match locked {
        Some(locked) => locked.word().unwrap_or_default().to_owned(),
        None if part.is_optional => NONE.to_owned(),
        None => return None,
    };
    let (old, new) = match &part.value {
        Recorded::Number(number) => {
            let old = word.parse().ok().and_then(Points::from_f64);
            (old.map_or(word, |old| old.to_string()), number.to_string())
        }
        Recorded::Marks(marks) => {
            let table = locked?.table().ok()?;
            let fields = Marks::FIELDS
                .into_iter()
                .chain([Marks::BOARDS])
                .filter_map(|name| Some((name, table.get(name)?.to_toml())));
            (inline_table(fields), marks.clone())
        }
        Recorded::Word(new) | Recorded::Fingerprint(new) => (word, new.trim().to_owned()),
        Recorded::Roster(new) => return super::roster::difference(&word, new),
    };
    if old == new {
        return None;
    }
    let name = part.name.as_str();
    let is_plural = name.ends_with('s') && !["opens", "closes", "bonus"].iter().any(|end| name.ends_with(end));
    let (is, was, has) = if is_plural { ("are", "were", "have") } else { ("is", "was", "has") };
    Some(match (&part.value, old.as_str(), new.as_str()) {
        (Recorded::Fingerprint(_), NONE, _) => format!("the {name} {was} added"),
        (Recorded::Fingerprint(_), _, NONE) => format!("the {name} {was} removed"),
        (Recorded::Fingerprint(_), ..) => format!("the {name} {has} changed"),
        _ => format!("{name} {old} {is} now {new}"),
    })
}
