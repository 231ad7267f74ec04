//! The fields that a Penpa+ link encloses, so that it is the same puzzle when it is given as `url`.

use std::collections::BTreeMap;

use super::puzzle::ScreenPuzzle;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::input::{Source, parse_toml};
use crate::contest::compile::solution_literal;
use crate::contest::file::{Enclosed, Entry, Task, Verification};
use crate::puzzle::data::{FieldKind, FieldValue, PuzzleData};
use crate::puzzle::key::{Key, Marks};
use crate::puzzle::links::penpa::Enclosure;
use crate::puzzle::links::{Topic, Unused};
use crate::puzzle::sketch::DRAW_SOLUTION;
use crate::puzzle::types::{Kind, Variant};

pub fn of(puzzle: &ScreenPuzzle, with_answer: bool) -> Result<Enclosure> {
    let ScreenPuzzle { entry, task, outcome, text } = puzzle;
    let variant = entry.variant.as_ref().ok_or_else(|| Diagnostic::error("its type is not known"))?;
    let mut fields = String::new();
    if !text.author.is_empty() {
        fields += &line("author", &quoted(&text.author));
    }
    fields += &if task.is_drawing() {
        fields_beside_drawing(task, variant)
    } else {
        clues(entry, task, variant, with_answer)?
    };

    if task.verification != Verification::Proof && !task.kind.takes_pictures() {
        fields += &line("verify", if task.verification == Verification::Solution { "\"solution\"" } else { "false" });
        // Its text has a rule that the type lacks, which stops whoever goes on to prove it by the type alone.
        if let Some(unused) = Unused::new(Topic::Rules, &text.rules) {
            fields += &line("unused.rules", &quoted(&unused.quote));
        }
    }
    if let Some(key) = outcome.key.as_ref().filter(|_| entry.key.has_code) {
        fields += &key_line(key, entry, task);
    }
    // The answer layer of a drawing stays in its link, and may be only a picture.
    let is_written = !task.is_drawing() || task.table.get("solution").is_some();
    if let Some((solved, _)) = outcome.answer().filter(|_| with_answer && is_written) {
        fields += &line("solution", &solution_literal(&solved.notation()));
    }
    let enclosure = Enclosure {
        kind: entry.type_name.unwrap_or(task.kind.public_name()).to_owned(),
        with: variant.rule_identities(),
        fields,
        is_drawing: task.is_drawing(),
        unmarked: None,
    };
    let mut named = variant.clone();
    named.kind = Kind::named(&enclosure.kind).unwrap_or(variant.kind);
    Enclosed::of(&enclosure, Some(named)).map(|_| enclosure).ok_or_else(lost)
}

fn lost() -> Diagnostic {
    Diagnostic::error("its link would not give the same puzzle again")
}

fn line(name: &str, value: &str) -> String {
    format!("{name} = {value}\n")
}

fn quoted(text: &str) -> String {
    toml_edit::Value::from(text).to_string()
}

/// What the contest file adds to a drawing, such as the range of its digits.
fn fields_beside_drawing(task: &Task, variant: &Variant) -> String {
    let names =
        variant.data_fields().into_iter().filter(|&(name, kind)| kind != FieldKind::Solution && name != DRAW_SOLUTION);
    names.filter_map(|(name, _)| Some(line(name, &task.table.get(name)?.to_toml()))).collect()
}

/// The clues as the type has read them. They are read again, and must give the same puzzle.
fn clues(entry: &Entry, task: &Task, variant: &Variant, with_answer: bool) -> Result<String> {
    let mut wanted = task.data.clone();
    if !with_answer {
        wanted.remove(DRAW_SOLUTION);
    }
    let (mut data, mut tables) = (wanted.clone(), String::new());
    // A script fills in some fields of its base, which a contest file then cannot give.
    let known = variant.data_fields();
    for (name, _) in
        wanted.iter().filter(|(name, _)| known.iter().all(|(field, _)| name.split('.').next() != Some(field)))
    {
        data.remove(name);
    }
    for (name, &setting) in &entry.settings {
        data.set(name, FieldValue::Setting(setting));
    }
    for (name, _) in variant.data_fields().into_iter().filter(|(_, kind)| *kind == FieldKind::Definitions) {
        if let Some(FieldValue::Words(entries)) = data.get(name) {
            tables += &definitions(name, entries);
        }
        data.remove(name);
    }
    let text = data.to_toml() + tables.as_str();

    let table = parse_toml(&Source::new("", &text)).map_err(|_| lost())?;
    let (read, faults) =
        variant.read(&PuzzleData::from_toml(&table, known).0, task.solution.as_ref().filter(|_| with_answer));
    let is_same = faults.is_empty() && read.is_some_and(|read| read.data.fingerprint() == wanted.fingerprint());
    if is_same { Ok(text) } else { Err(lost()) }
}

/// Entries such as `x = cross`, as the lines of a table.
fn definitions(name: &str, entries: &[String]) -> String {
    let mut by_token = indexmap::IndexMap::<&str, Vec<String>>::new();
    for (token, shape) in entries.iter().filter_map(|entry| entry.split_once(" = ")) {
        by_token.entry(token).or_default().push(quoted(shape));
    }
    let token_line = |(token, shapes): (&&str, &Vec<String>)| {
        line(&format!("{name}.{}", toml_edit::Key::new(*token)), &format!("[{}]", shapes.join(", ")))
    };
    by_token.iter().map(token_line).collect()
}

/// What is read and where, and never the code.
fn key_line(key: &Key, entry: &Entry, task: &Task) -> String {
    let mut fields: BTreeMap<&str, String> = Marks::fields(&key.marks).into_iter().collect();
    let unusual = [
        ("method", quoted(key.method.name()), !entry.key.is_typed && task.table.find(&["key", "method"]).is_some()),
        ("blank", quoted(&key.blank), key.blank != task.kind.blank()),
        ("filled", quoted(&key.filled), key.filled != Key::USUAL_FILLED),
        ("whole", true.to_string(), key.is_whole),
    ];
    fields.extend(unusual.into_iter().filter(|(.., applies)| *applies).map(|(name, value, _)| (name, value)));
    fields.iter().map(|(name, value)| line(&format!("key.{name}"), value)).collect()
}
