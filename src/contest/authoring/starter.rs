//! The files with which a contest, a layout, a translation or a script starts.

use std::path::{Path, PathBuf};

use super::catalogue;
use crate::base::diagnostic::{Diagnostic, Result, suggestion};
use crate::contest::edition::{built_in_files, capitalised, translation_template};
use crate::contest::file::{Language, Layout, schema};
use crate::contest::samples::{self, STARTER, STARTER_SCRIPT};
use crate::puzzle::rules::{LibraryScript, Script};
use crate::puzzle::sheet::plain_name;

/// Where the starter's own puzzles begin.
const STARTER_PUZZLES: &str = "# These two puzzles";
const SCHEMA_FILE: &str = "contest.schema.json";
pub const IGNORED: &str =
    "# Built files, and the password with its older versions.\n/out/\n*.built\n*.password\n*.password.*\n";

pub enum Request {
    /// From a sample or a type, if one is named.
    Contest(Option<String>),
    Layout(String),
    Language(String),
    Rule(String),
}

impl Request {
    /// At most one of the flags is given.
    pub fn of(from: Option<String>, layout: Option<String>, language: Option<String>, rule: Option<String>) -> Self {
        let request = layout.map(Request::Layout).or(language.map(Request::Language)).or(rule.map(Request::Rule));
        request.unwrap_or(Request::Contest(from))
    }

    /// The files to write, and what to do with them.
    pub fn files(&self, folder: &Path) -> Result<(Vec<(PathBuf, String)>, String)> {
        Ok(match self {
            Request::Contest(from) => {
                let mut files = contest_files(from.as_deref())?;
                files[0].1.insert_str(0, &format!("#:schema ./{SCHEMA_FILE}\n"));
                files.extend([(SCHEMA_FILE, schema()), (".gitignore", IGNORED.to_owned())]);
                let files = files.into_iter().map(|(name, text)| (folder.join(name), text));
                (files.collect(), format!("Next: gridpress build {}", folder.display()))
            }
            Request::Layout(name) => {
                let unknown = || {
                    Diagnostic::error(format!("there is no built-in layout `{name}`"))
                        .hint(suggestion(name, &Layout::NAMES))
                };
                let files = built_in_files(&Layout::built_in(name).ok_or_else(unknown)?);
                let files = files.into_iter().map(|(name, text)| (folder.join(name), text.to_owned()));
                (files.collect(), "Next: name this folder as `layout` under [print]".to_owned())
            }
            Request::Language(code) => {
                let language = Language::parse(code)?;
                let path = folder.join("languages").join(format!("{language}.toml"));
                (
                    vec![(path, translation_template())],
                    format!("Next: translate it, and add \"{language}\" to `languages`"),
                )
            }
            Request::Rule(name) => {
                let name = script_name(name)?;
                let file = format!("rules/{name}{}", Script::EXTENSION);
                if let Some(copy) =
                    LibraryScript::all().iter().find(|script| plain_name(script.name) == plain_name(name))
                {
                    let field = if copy.shelf == "types" {
                        format!("type = \"{file}\"")
                    } else {
                        format!("with = [\"{file}\"]")
                    };
                    let next_step = format!("Next: change this copy of `{}`, and give a puzzle `{field}`", copy.name);
                    return Ok((vec![(folder.join(file), copy.text.to_owned())], next_step));
                }
                let script = STARTER_SCRIPT.replace("FILE", &file).replace("TITLE", &title_of(name));
                let next_step = format!("Next: state your rules in it, and give a puzzle `with = [\"{file}\"]`");
                (vec![(folder.join(file), script)], next_step)
            }
        })
    }
}

/// The contest file first.
fn contest_files(from: Option<&str>) -> Result<Vec<(&'static str, String)>> {
    let Some(name) = from else { return Ok(vec![("contest.toml", STARTER.to_owned())]) };
    if let Some(sample) = samples::ALL.iter().find(|sample| plain_name(sample.name) == plain_name(name)) {
        return Ok(sample.files.iter().map(|&(name, text)| (name, text.to_owned())).collect());
    }
    let block = catalogue::show(name).map_err(|unknown| {
        let samples = samples::ALL.map(|sample| sample.name).join(", ");
        let hint = format!("the samples are {samples}; {}", unknown.hint.unwrap_or_default());
        Diagnostic::error(format!("`{name:.60}` is neither a sample nor a type")).hint(hint)
    })?;
    let settings = STARTER.split(STARTER_PUZZLES).next().unwrap_or_default();
    Ok(vec![("contest.toml", format!("{settings}{block}"))])
}

/// The starter up to its remarks on the puzzles.
pub fn without_puzzles(starter: &str) -> &str {
    starter.split("# `gridpress types`").next().unwrap_or_default()
}

fn script_name(typed: &str) -> Result<&str> {
    let name = typed.strip_suffix(Script::EXTENSION).unwrap_or(typed);
    if name.starts_with(char::is_alphanumeric) && name.chars().all(|c| c.is_alphanumeric() || c == '-' || c == '_') {
        return Ok(name);
    }
    Err(Diagnostic::error(format!("`{typed:.40}` cannot be the name of a script"))
        .hint("use letters, digits and hyphens, as in `no-primes`"))
}

/// "No Primes" for `no-primes`.
fn title_of(name: &str) -> String {
    name.split(['-', '_']).map(capitalised).collect::<Vec<_>>().join(" ")
}
