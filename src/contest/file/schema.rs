//! A JSON Schema of the contest file, for editors.
//!
//! The names of the fields are the reader's own lists, and the sheets of the types and rules. `schema.toml` adds the
//! shape and the help of the fields that all puzzles share.

use serde_json::{Map, Value, json};

use super::{Layout, championship, details, entry, key_request, print, round, scoring, standings, task};
use crate::print::paper::Paper;
use crate::puzzle::data::FieldKind;
use crate::puzzle::key::{Marks, Method};
use crate::puzzle::rules::RuleKind;
use crate::puzzle::sheet::FieldSpec;
use crate::puzzle::sketch;
use crate::puzzle::types::Kind;
use crate::puzzle::types::linked::{BOARD, LINKED};

const SHEET: &str = include_str!("schema.toml");

pub fn schema() -> String {
    let sheet: Value = toml::from_str(SHEET).unwrap_or_default();
    let table = |section: &str, names: &[&str]| {
        let fields = names.iter().map(|&name| (name.to_owned(), sheet[section][name].clone()));
        json!({ "type": "object", "properties": Map::from_iter(fields), "additionalProperties": false })
    };
    let mut shared = sheet["definitions"].clone();
    shared["contest"] = table("contest", details::FIELDS);
    shared["scoring"] = table("scoring", scoring::FIELDS);
    shared["standings"] = table("standings", standings::FIELDS);
    shared["print"] = table("print", print::FIELDS);
    shared["print"]["properties"]["paper"]["enum"] = json!(Paper::NAMED.map(|(name, _)| name));
    shared["print"]["properties"]["layout"]["anyOf"] = json!([{ "enum": Layout::NAMES }, { "type": "string" }]);
    shared["characters"] = table("key", &["blank", "filled"]);
    shared["key"] = table("key", &[key_request::FIELDS, &Marks::FIELDS].concat());
    shared["key"]["properties"]["method"]["enum"] = json!(Method::NAMED.map(|(name, _)| name));
    shared["round"] = joined(table("round", round::OWN_FIELDS), &shared["contest"]);
    shared["type"] = type_names();
    shared["rule"] = rule_names();

    let common = [task::TASK_FIELDS, &sketch::FIELDS.map(|(name, _)| name)].concat();
    shared["example"] = table("puzzle", &common);
    for field in all_clue_fields() {
        add_clue_field(&mut shared["example"]["properties"][&field.name], field, &sheet["clues"][&field.name]);
    }
    shared["board"] = shared["example"].clone();
    shared["board"]["properties"][LINKED] = sheet["puzzle"][LINKED].clone();
    shared["example"]["properties"][BOARD]["items"] = json!({ "$ref": "#/definitions/board" });
    shared["puzzle"] = joined(table("puzzle", entry::FIELDS), &shared["example"]);
    shared["common-field"] = json!({ "enum": ([entry::FIELDS, &common].concat()) });
    shared["puzzle"]["allOf"] = all_kinds().map(fields_of_type).collect();

    let mut whole = joined(
        json!({ "$schema": "http://json-schema.org/draft-07/schema#", "title": "A gridpress contest" }),
        &table("file", championship::FIELDS),
    );
    whole["definitions"] = shared;
    format!("{whole:#}\n")
}

/// A table with the fields of both.
fn joined(mut first: Value, second: &Value) -> Value {
    for (name, field) in second["properties"].as_object().into_iter().flatten() {
        first["properties"][name] = field.clone();
    }
    first["additionalProperties"] = json!(false);
    first
}

fn all_kinds() -> impl Iterator<Item = &'static Kind> {
    Kind::all().iter().copied().chain(Kind::all_on_other_boards())
}

fn all_clue_fields() -> impl Iterator<Item = &'static FieldSpec> {
    all_kinds().flat_map(|kind| kind.fields()).chain(RuleKind::all().flat_map(RuleKind::fields))
}

/// One name may be a field of several types. It takes what any of them takes, and has the `usual` help or else theirs.
fn add_clue_field(known: &mut Value, field: &FieldSpec, usual: &Value) {
    let mut shapes = known["type"].as_array().cloned().unwrap_or_default();
    for &shape in json_types(field.kind) {
        if !shapes.contains(&json!(shape)) {
            shapes.push(json!(shape));
        }
    }
    let help = match (usual.as_str(), known["description"].as_str()) {
        (Some(usual), _) => usual.to_owned(),
        (None, Some(others)) if others.contains(&field.help) => others.to_owned(),
        (None, Some(others)) => format!("{others}\n\n{}", field.help),
        (None, None) => field.help.clone(),
    };
    known["type"] = shapes.into();
    known["description"] = help.into();
    if field.kind == FieldKind::Sides {
        known["allOf"] = json!([{ "$ref": "#/definitions/sides" }]);
    }
}

fn json_types(kind: FieldKind) -> &'static [&'static str] {
    match kind {
        FieldKind::Grid | FieldKind::Regions | FieldKind::RegionsWithGaps | FieldKind::Picture => &["string"],
        FieldKind::Staggered(_) => &["string"],
        FieldKind::Solution | FieldKind::Outside | FieldKind::Tokens | FieldKind::Texts => &["string", "array"],
        FieldKind::CellLists | FieldKind::Lines | FieldKind::Letters => &["string", "array"],
        FieldKind::Digits => &["string", "integer", "array"],
        FieldKind::Words | FieldKind::CellListSets | FieldKind::Boards => &["array"],
        FieldKind::Sides | FieldKind::Definitions => &["object"],
        FieldKind::Size => &["integer", "object"],
        FieldKind::Count => &["integer"],
        FieldKind::Flag => &["boolean"],
    }
}

/// A name to offer, with its fields as its help.
fn choice<'a>(name: &str, heading: &str, fields: impl IntoIterator<Item = &'a FieldSpec>) -> Value {
    let lines: String = fields.into_iter().map(|field| format!("\n- `{}`: {}", field.name, field.help)).collect();
    json!({ "const": name, "description": format!("{heading}\n{lines}").trim_end() })
}

/// Any other text may be another name of a type, or a short name with rules.
fn type_names() -> Value {
    let heading = |kind: &Kind| ["en", "de"].map(|language| kind.title(language).unwrap_or_default()).join(" / ");
    let choices = all_kinds().map(|kind| choice(kind.name, &heading(kind), kind.fields()));
    json!({ "anyOf": choices.chain([json!({ "type": "string" })]).collect::<Value>() })
}

/// Any other text may be another name of a rule, or a script.
fn rule_names() -> Value {
    let heading =
        |rule: &RuleKind| format!("{}, for {}", rule.heading("en").unwrap_or(rule.name), rule.subject.types());
    let choices = RuleKind::all().map(|rule| choice(rule.name, &heading(rule), rule.fields()));
    json!({ "anyOf": choices.chain([json!({ "type": "string" })]).collect::<Value>() })
}

/// A puzzle of this type has its fields and, unless something brings further rules or another board, no others.
fn fields_of_type(kind: &Kind) -> Value {
    let own = Map::from_iter(
        kind.fields()
            .into_iter()
            .map(|field| (field.name.clone(), json!({ "type": json_types(field.kind), "description": field.help }))),
    );
    let may_add_rules = ["with", "url", "file", "geometry"].map(|name| json!({ "required": [name] }));
    let names =
        json!({ "anyOf": [{ "$ref": "#/definitions/common-field" }, { "enum": own.keys().collect::<Vec<_>>() }] });
    json!({
        "if": { "properties": { "type": { "const": kind.name } }, "required": ["type"] },
        "then": { "properties": own, "if": { "anyOf": may_add_rules }, "else": { "propertyNames": names } },
    })
}
