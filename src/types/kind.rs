//! A type as the contest file names it: its code, and the sheet with its words and its example.

use std::sync::{Arc, OnceLock};

use super::{Clues, Puzzle};
use crate::board::Fields;
use crate::diagnostic::{Diagnostic, Result, nearest};
use crate::input::{Source, Table, Value, parse_toml};
use crate::key::Method;

/// Makes a type known under its name, with the sheet that lies beside its source file.
macro_rules! register {
    ($puzzle:ty, $name:literal, $sheet:literal) => {
        static KIND: $crate::types::Kind = $crate::types::Kind::new::<$puzzle>($name, include_str!($sheet));
        inventory::submit!($crate::types::Registered(&KIND));
    };
}
pub(super) use register;

pub struct Registered(pub &'static Kind);
inventory::collect!(Registered);

pub struct Kind {
    pub name: &'static str,
    read: fn(&mut Fields) -> Result<Arc<dyn Clues>>,
    text: &'static str,
    sheet: OnceLock<Table>,
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Kind {
    pub const fn new<P: Puzzle>(name: &'static str, text: &'static str) -> Self {
        Self { name, read: |fields| Ok(Arc::new(P::read(fields)?)), text, sheet: OnceLock::new() }
    }

    /// In alphabetical order.
    pub fn all() -> Vec<&'static Kind> {
        let mut kinds: Vec<_> = inventory::iter::<Registered>().map(|registered| registered.0).collect();
        kinds.sort_by_key(|kind| kind.name);
        kinds
    }

    /// Takes any of a type's names, in any case, with or without hyphens and umlauts.
    pub fn find(name: &str) -> Result<&'static Kind> {
        let (wanted, kinds) = (plain(name), Self::all());
        if let Some(kind) = kinds.iter().find(|kind| plain(kind.name) == wanted) {
            return Ok(kind);
        }
        let names: Vec<(String, &Kind)> =
            kinds.iter().flat_map(|&kind| kind.names().map(move |name| (plain(name), kind))).collect();
        let named = |wanted: &str| names.iter().find(|(name, _)| name == wanted).map(|(_, kind)| *kind);
        named(&wanted).ok_or_else(|| {
            let hint = match nearest(&wanted, names.iter().map(|(name, _)| name.as_str())).and_then(named) {
                Some(kind) => format!("did you mean `{}`?", kind.name),
                None => "`gridpress types` lists the types; `custom` takes any other puzzle".to_owned(),
            };
            Diagnostic::error(format!("unknown type `{name:.60}`")).hint(hint)
        })
    }

    pub fn read(&self, fields: &mut Fields) -> Result<Arc<dyn Clues>> {
        (self.read)(fields)
    }

    /// The tests read every sheet, so a broken one is never released.
    pub fn sheet(&self) -> &Table {
        self.sheet.get_or_init(|| {
            let source = Source::new(format!("{}.toml", self.name), self.text);
            parse_toml(&source).unwrap_or_else(|faults| panic!("a type's sheet is not TOML: {faults:?}"))
        })
    }

    /// The type of which this is a variant.
    pub fn base(&self) -> Option<&'static Kind> {
        Self::find(self.sheet().get("extends")?.word().ok()?).ok()
    }

    /// An entry of its sheet, or else of its base's.
    pub fn inherited(&self, path: &[&str]) -> Option<&Value> {
        self.sheet().find(path).or_else(|| self.base()?.inherited(path))
    }

    fn names(&self) -> impl Iterator<Item = &str> {
        let titles = self.sheet().values().filter_map(|value| value.table().ok()?.get("name")?.word().ok());
        [self.name].into_iter().chain(self.other_names()).chain(titles)
    }

    pub fn other_names(&self) -> impl Iterator<Item = &str> {
        self.sheet().get("other_names").into_iter().flat_map(Value::items).filter_map(|name| name.word().ok())
    }

    /// The names of its own fields, with what each holds.
    pub fn fields(&self) -> Vec<(&str, &str)> {
        let fields = self.inherited(&["fields"]).and_then(|fields| fields.table().ok());
        fields
            .into_iter()
            .flat_map(Table::values)
            .map(|field| (field.name.as_str(), field.word().unwrap_or_default()))
            .collect()
    }

    /// The fields that are part of the rules, so that the rules text may name them.
    pub fn settings(&self) -> Vec<&str> {
        self.inherited(&["settings"]).into_iter().flat_map(Value::items).filter_map(|name| name.word().ok()).collect()
    }

    pub fn is_custom(&self) -> bool {
        self.name == "custom"
    }

    /// The key methods that make sense for it, the default first.
    pub fn methods(&self) -> Vec<Method> {
        let names = self.inherited(&["key", "methods"]).into_iter().flat_map(Value::items);
        names.filter_map(|name| name.one_of(&Method::NAMED).ok()).collect()
    }

    pub fn blank(&self) -> &str {
        self.inherited(&["key", "blank"]).and_then(|blank| blank.word().ok()).unwrap_or("-")
    }

    pub fn example(&self) -> Option<&Table> {
        self.sheet().get("example")?.table().ok()
    }
}

fn plain(name: &str) -> String {
    let lower = name.to_lowercase().replace('ä', "ae").replace('ö', "oe").replace('ü', "ue");
    lower.chars().filter(|c| c.is_alphanumeric()).collect()
}
