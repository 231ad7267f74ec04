//! An organiser's language file: the English one to start from, and the check against it.

use std::path::Path;

use super::layout::built_in_text;
use crate::base::diagnostic::{Diagnostic, Diagnostics, suggestion};
use crate::base::input::{Data, Source, Table, Value, parse_toml, read_toml};
use crate::base::limits;
use crate::base::world::Files;
use crate::puzzle::key::Method;
use crate::puzzle::rules::RuleKind;
use crate::puzzle::types::Kind;

/// A blank is filled with another phrase, so their lengths multiply.
const LONGEST_PHRASE: usize = 4000;
const MOST_BLANKS: usize = 12;

/// None after an error.
pub(super) fn read(path: &Path, files: &dyn Files, diagnostics: &mut Diagnostics) -> Option<Table> {
    let table = diagnostics.report_all(read_toml(files, path))?;
    let faults = faults_in(&table, &whole_english());
    if faults.is_empty() {
        return Some(table);
    }
    diagnostics.extend(faults);
    None
}

/// A language file with every English word, those of the types and extra rules too.
pub fn translation_template() -> String {
    let mut file = built_in_text("base/languages/en.toml").unwrap_or_default().to_owned();
    for kind in Kind::all().iter().copied().chain(Kind::all_on_other_boards()) {
        file += &format!("\n[types.{}]\n", kind.name);
        let mut entries =
            vec![("name".to_owned(), kind.title("en").map(str::to_owned)), ("rules".to_owned(), kind.rules_text("en"))];
        for (name, is_shaded) in [("shaded", true), ("unshaded", false)] {
            entries.push((name.to_owned(), kind.shade_noun("en", is_shaded).map(str::to_owned)));
        }
        for (name, method) in Method::NAMED {
            entries.push((format!("answer.{name}"), kind.answer_phrase("en", method).map(str::to_owned)));
        }
        for (name, phrase) in entries {
            if let Some(phrase) = phrase {
                file += &format!("{name} = {}\n", toml_edit::Value::from(phrase));
            }
        }
    }
    for rule in RuleKind::all() {
        let [name, sentence] =
            [rule.heading("en"), rule.sentence("en")].map(|text| toml_edit::Value::from(text.unwrap_or_default()));
        file += &format!("\n[rules.{}]\nname = {name}\nsentence = {sentence}\n", rule.name);
    }
    file
}

fn whole_english() -> Table {
    let source = Source::new("en.toml", &translation_template());
    parse_toml(&source).unwrap_or_else(|_| Table::empty(&source.span(0..0)))
}

/// Where an organiser's file departs from the shape of the English one.
fn faults_in(table: &Table, english: &Table) -> Vec<Diagnostic> {
    let known: Vec<&str> = english.values().map(|value| value.name.as_str()).collect();
    let mut faults = Vec::new();
    for (span, value) in &table.fields {
        match (&value.data, english.get(&value.name).map(|model| &model.data)) {
            // A layout may bring words of its own, and any type may word its answers itself.
            (Data::Table(own), _) if ["words", "answer"].contains(&value.name.as_str()) => {
                faults.extend(own.values().filter_map(fault_in_phrase))
            }
            (_, None) => faults.push(
                Diagnostic::error(format!("unknown entry `{}`", value.name))
                    .at(span)
                    .hint(suggestion(&value.name, &known)),
            ),
            (Data::Table(own), Some(Data::Table(model))) => faults.extend(faults_in(own, model)),
            (_, Some(Data::Table(_))) => faults.extend(value.table().err()),
            (_, Some(Data::List(model))) if value.items().len() != model.len() => {
                faults.push(
                    value
                        .expected(&format!("a list of {} words", model.len()))
                        .hint("translate each word of the English list"),
                );
            }
            (_, Some(Data::List(_))) => faults.extend(value.items().iter().filter_map(fault_in_phrase)),
            _ => faults.extend(fault_in_phrase(value)),
        }
    }
    faults.truncate(limits::FAULTS_OF_A_KIND);
    faults
}

fn fault_in_phrase(value: &Value) -> Option<Diagnostic> {
    match value.text().map(|text| text.as_str()) {
        Ok(text) if text.len() > LONGEST_PHRASE || text.matches(['{', '#']).count() > MOST_BLANKS => Some(
            value
                .expected(&format!("within the limit of {LONGEST_PHRASE} bytes and {MOST_BLANKS} blanks"))
                .hint("long texts go into the contest file"),
        ),
        read => read.err(),
    }
}
