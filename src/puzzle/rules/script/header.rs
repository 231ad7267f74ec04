//! The lines of a script that start with `//!`. They are TOML, and can be read without running anything.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use super::header_field::HeaderField;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::input::{Source, Table, Value, parse_toml};
use crate::puzzle::board::Numerals;
use crate::puzzle::generate::Declarations;
use crate::puzzle::sketch::{SYMBOLS, Symbols};

const PREFIX: &str = "//!";
const MOST_FIELDS: usize = 30;

const OF_ANY_SCRIPT: [&str; 11] = [
    Declarations::NAME,
    "numbers",
    Header::REPLACES,
    Header::TITLE,
    Header::RULES,
    SYMBOLS,
    "other_names",
    "help",
    "fields",
    "example",
    "penpa",
];
const OF_A_TYPE: [&str; 9] =
    ["extends", "shown", "defaults", "key", "answer", "shaded", "unshaded", "shaded_as", "puzzlink"];

pub struct Header {
    pub table: Table,
    pub fields: Vec<HeaderField>,
    pub alphabet: Declarations,
    /// The entries of `symbols`, for puzzles that have none of their own.
    pub symbols: Vec<String>,
    /// Any but the plain kind puts an unknown in place of the number of each clue.
    pub numerals: Numerals,
}

impl Header {
    pub const TITLE: &str = "title";
    pub const RULES: &str = "rules";
    pub const REPLACES: &str = "replaces";

    /// Types and their fields last as long as the program, so a header does too. Each text is kept only once.
    pub(super) fn of(script: &Arc<Source>) -> Result<&'static Header> {
        static KNOWN: LazyLock<Mutex<HashMap<(PathBuf, String), &Header>>> = LazyLock::new(Mutex::default);
        let key = (script.path().to_owned(), toml_in(script.text()));
        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(header) = known.get(&key) {
            return Ok(header);
        }
        let header = Box::leak(Box::new(Self::read(&Source::new(&key.0, &key.1))?));
        known.insert(key, header);
        Ok(header)
    }

    fn read(toml: &Arc<Source>) -> Result<Header> {
        let hint = format!("lines that start with `{PREFIX}` are TOML; a comment starts with `//`");
        let table = parse_toml(toml).map_err(|mut faults| faults.remove(0).hint(hint))?;
        if let Some(unknown) = table.unknown_fields(&[&OF_ANY_SCRIPT[..], &OF_A_TYPE].concat()).into_iter().next() {
            return Err(unknown);
        }
        if let Some(stray) =
            OF_A_TYPE.iter().find_map(|name| table.get(name)).filter(|_| table.get("extends").is_none())
        {
            return Err(Diagnostic::error(format!("`{}` is for a script that is a type", stray.name))
                .at(&stray.span)
                .hint("name the type that it builds on, as in `extends = \"shading\"`"));
        }
        let written: Vec<&Value> =
            table.get("fields").map(Value::table).transpose()?.into_iter().flat_map(Table::values).collect();
        if let Some(extra) = written.get(MOST_FIELDS) {
            return Err(extra.expected(&format!("within the limit of {MOST_FIELDS} fields")).hint("split the script"));
        }
        let fields = written.into_iter().map(HeaderField::read).collect::<Result<_>>()?;
        let kinds = [("unknown", Numerals::Disguised), ("lettered", Numerals::Lettered)];
        let numerals = table.get("numbers").map_or(Ok(Numerals::Plain), |kind| kind.one_of(&kinds))?;
        Ok(Header {
            fields,
            alphabet: Declarations::of_header(&table)?,
            numerals,
            symbols: Symbols::entries_of(&table)?,
            table,
        })
    }

    /// The name of the type that it builds on, if the script is a type.
    pub fn extends(&self) -> Option<&Value> {
        self.table.get("extends")
    }

    /// The text at a path, in a language. One that is not given by language holds for all.
    pub fn text(&self, path: &[&str], language: &str) -> Option<String> {
        let value = self.table.find(path)?;
        let text = value.table().map_or(Some(value), |texts| texts.get(language))?.text().ok()?;
        Some(Vec::from_iter(text.as_str().trim().lines().map(str::trim_start)).join("\n"))
    }

    pub fn words(&self, name: &str) -> Result<Vec<String>> {
        self.table.get(name).map_or(&[][..], Value::items).iter().map(|item| Ok(item.word()?.to_owned())).collect()
    }

    pub fn example(&self) -> Option<&Table> {
        self.table.get("example")?.table().ok()
    }
}

/// All else is blanked, so that each value keeps its line and column.
fn toml_in(script: &str) -> String {
    let blanked = |line: &str| {
        if line.trim_start().starts_with(PREFIX) { line.replacen(PREFIX, "   ", 1) + "\n" } else { "\n".to_owned() }
    };
    script.lines().map(blanked).collect::<String>().trim_end().to_owned() + "\n"
}
