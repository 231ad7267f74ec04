//! What the page offers before there is a contest: types, rules, the schema, the limits, and files to start from.

use std::path::Path;

use serde::Deserialize;
use serde_json::{Value, json};

use super::Job;
use super::board::picture;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::limits;
use crate::base::world::Files;
use crate::contest::authoring::export::Site;
use crate::contest::authoring::starter;
use crate::contest::edition::describe;
use crate::contest::file::schema;
use crate::contest::samples;
use crate::print::typeset::Fonts;
use crate::puzzle::data::PuzzleData;
use crate::puzzle::rules::RuleKind;
use crate::puzzle::types::{Kind, Variant};

/// New files, as `gridpress new` writes them.
#[derive(Deserialize)]
#[serde(tag = "what", rename_all = "lowercase")]
pub enum Start {
    Empty,
    Contest { name: Option<String> },
    Layout { name: String },
    Language { name: String },
    Rule { name: String },
}

impl Job<'_> {
    pub(super) fn catalogue(&self) -> Value {
        let words = self.words();
        let card = |kind: &'static Kind, family: &str| {
            let titles = ["en", "de"].into_iter().filter_map(|language| kind.title(language));
            let others = kind.other_names().iter().map(String::as_str);
            json!({
                "name": kind.name,
                "title": words.title(kind),
                "family": family,
                "names": titles.chain(others).collect::<Vec<_>>(),
                "rules": describe(&words, &Variant::of(kind)).1,
            })
        };
        // A rule's example is a puzzle of a type that suits it, and is offered like a type.
        let variant = |rule: &'static RuleKind| {
            let variant = Variant::of_example(rule)?;
            let (title, rules, _) = describe(&words, &variant);
            let name = format!("{}-{}", rule.name, variant.kind.name);
            Some(json!({ "name": name, "title": title, "family": "variants", "names": [rule.name], "rules": rules }))
        };
        let on_squares = Kind::all().iter().map(|kind| card(kind, kind.family.name()));
        let on_other_boards = Kind::all_on_other_boards().map(|kind| card(kind, "boards"));
        json!({
            "version": env!("CARGO_PKG_VERSION"),
            "types": on_squares.chain(on_other_boards).chain(RuleKind::all().filter_map(variant)).collect::<Vec<_>>(),
            "sites": Site::ALL.map(|site| json!({ "id": site.id(), "title": site.title() })),
            "schema": serde_json::from_str::<Value>(&schema()).unwrap_or_default(),
        })
    }

    pub(super) fn start(&mut self, start: Start) -> Result<Value> {
        let is_empty = matches!(start, Start::Empty);
        let (request, folder) = match start {
            Start::Empty => (starter::Request::Contest(None), String::new()),
            Start::Contest { name } => (starter::Request::Contest(name), String::new()),
            Start::Layout { name } => (starter::Request::Layout(name.clone()), format!("{name}-layout")),
            Start::Language { name } => (starter::Request::Language(name), String::new()),
            Start::Rule { name } => (starter::Request::Rule(name), String::new()),
        };
        let (mut files, next_step) = request.files(Path::new(&folder))?;
        if let Some((taken, _)) = files.iter().find(|(path, _)| self.folder.exists(path)) {
            return Err(Diagnostic::error(format!("{} exists already", taken.display())).hint("choose another name"));
        }
        if is_empty {
            files[0].1 = starter::without_puzzles(&files[0].1).trim_end().to_owned() + "\n";
        }
        for (path, text) in files {
            self.save(&path, text);
        }
        Ok(json!(next_step))
    }

    /// The files that hold a contest, and not just a round or a puzzle; the likeliest first.
    pub(super) fn contest_files(&self) -> Vec<&str> {
        let is_contest = |name: &&str| {
            name.rsplit('/').next() == Some("contest.toml")
                || name.ends_with(".toml")
                    && self.read_table(Path::new(name)).is_ok_and(|table| table.find(&["contest", "title"]).is_some())
        };
        let mut names: Vec<&str> = self.folder.names().filter(is_contest).collect();
        names.sort_by_key(|name| (name.matches('/').count(), !name.ends_with("contest.toml")));
        names
    }
}

/// What the page needs for its first screen, which does not wait for the whole catalogue.
pub fn basics() -> Value {
    json!({
        "samples": samples::ALL.map(|sample| sample.name),
        "limits": { "file_bytes": limits::LARGE_FILE_BYTES, "files": limits::FOLDER_FILES, "folder_bytes": limits::FOLDER_BYTES },
    })
}

/// The picture of a type's example; null if it has none.
pub fn sample(name: &str) -> Result<Value> {
    let variant = Variant::find(name)?;
    let Some(example) = variant.example() else { return Ok(Value::Null) };
    let (data, _) = PuzzleData::from_toml(example, variant.data_fields());
    let solution = example.get("solution").and_then(|solution| solution.text().ok());
    let Some(parsed) = variant.read(&data, solution).0 else { return Ok(Value::Null) };
    picture(parsed.board.clues.figure(None), &Fonts::builtin())
}
