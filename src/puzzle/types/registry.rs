//! The list of all types, and finding one by any of its names.

use std::sync::LazyLock;

use super::Kind;
use crate::base::diagnostic::{Diagnostic, Result, nearest};
use crate::puzzle::rules::LibraryScript;
use crate::puzzle::sheet::plain_name;

/// Makes a type known under its name, with the sheet that lies beside its source file.
///
/// A variant that changes how its base is read, or what a clue means, names its own two functions.
macro_rules! register {
    ($puzzle:ty, $name:literal, $sheet:literal) => {
        register!($puzzle, $name, $sheet, read = <$puzzle as Puzzle>::read, rules = <$puzzle as Rules>::rules);
    };
    ($puzzle:ty, $name:literal, $sheet:literal, read = $read:expr, rules = $rules:expr) => {
        register!(@kind $name, $sheet, |fields, variant| {
            $crate::puzzle::types::Board::with_rules::<$puzzle>($read(fields)?, $rules, fields, variant)
        });
    };
    ($puzzle:ty, $name:literal, $sheet:literal, without rules) => {
        register!(@kind $name, $sheet, |fields, _| $crate::puzzle::types::Board::without_rules(<$puzzle>::read(fields)?, fields));
    };
    (@kind $name:literal, $sheet:literal, $read:expr) => {
        static KIND: $crate::puzzle::types::Kind =
            $crate::puzzle::types::Kind::new($name, super::FAMILY, $crate::puzzle::sheet::sheet_text!($sheet), $read);
        inventory::submit!($crate::puzzle::types::registry::Registered(&KIND));
    };
}
pub(super) use register;

pub struct Registered(pub &'static Kind);
inventory::collect!(Registered);

static KINDS: LazyLock<Vec<&Kind>> = LazyLock::new(|| {
    let mut kinds: Vec<_> = inventory::iter::<Registered>().map(|registered| registered.0).collect();
    let of_library = LibraryScript::all().iter().filter(|script| script.shelf == "types");
    kinds.extend(of_library.map(|script| &*Box::leak(Box::new(Kind::of_library(script)))));
    kinds.sort_by_key(|kind| kind.name);
    kinds
});

impl Kind {
    /// In alphabetical order.
    pub fn all() -> &'static [&'static Kind] {
        &KINDS
    }

    /// By its main name, exactly.
    pub fn named(name: &str) -> Option<&'static Kind> {
        let index = KINDS.binary_search_by_key(&name, |kind| kind.name).ok();
        index.map(|index| KINDS[index]).or_else(|| Self::named_on_other_board(name))
    }

    /// Takes any of a type's names, or else its name in the puzz.link editor: in any case, with or without hyphens and umlauts.
    pub fn find(name: &str) -> Result<&'static Kind> {
        // The main name needs no sheet to be read.
        if let Some(kind) = Self::named(name) {
            return Ok(kind);
        }
        let wanted = plain_name(name);
        let names: Vec<(String, &Kind)> =
            KINDS.iter().flat_map(|&kind| kind.plain_names().map(move |name| (name, kind))).collect();
        let named = |wanted: &str| names.iter().find(|(name, _)| name == wanted).map(|(_, kind)| *kind);
        let in_editor = || KINDS.iter().copied().find(|kind| kind.editor_names().contains(&wanted.as_str()));
        let found = named(&wanted).or_else(in_editor).map(Ok).or_else(|| Self::find_on_other_board(name));
        found.unwrap_or_else(|| {
            let hint = match nearest(&wanted, names.iter().map(|(name, _)| name.as_str())).and_then(named) {
                Some(kind) => format!("did you mean `{}`?", kind.name),
                None => "`gridpress types` lists the types; `custom` takes any other puzzle".to_owned(),
            };
            Err(Diagnostic::error(format!("unknown type `{name:.60}`")).hint(hint))
        })
    }

    /// All its names, as they are compared.
    pub fn plain_names(&self) -> impl Iterator<Item = String> {
        let sheet = self.sheet();
        let others = sheet.other_names.iter().chain([&sheet.en.name, &sheet.de.name]).map(String::as_str);
        [self.name].into_iter().chain(others).map(plain_name)
    }
}
