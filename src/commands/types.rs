//! `gridpress types` and `gridpress import`: puzzles ready to paste.

use crate::contest::Language;
use crate::diagnostic::{Diagnostic, Result};
use crate::edition::{Words, describe};
use crate::input::Value;
use crate::types::{Imported, Kind};

const WIDTH: usize = 96;
const CUSTOM_FIELDS: &str =
    "title = \"My Puzzle\"\nrules = \"Markdown.\"\ngrid = '''\nA . .\n. . B\n'''\nsolution = '''\nA C D\nE F B\n'''\n";

/// The block, and a warning if it lacks something that the URL shows.
pub fn import(url: &str) -> Result<(String, Option<Diagnostic>)> {
    let Imported { kind, data, warning } = Kind::import(url)?;
    // The editor also saves what is no puzzle yet, such as stations with a gap in their numbers.
    kind.read_whole(&data)?;
    Ok((format!("[[puzzle]]\ntype = \"{}\"\n{}", kind.name, data.to_toml()), warning))
}

/// By family. Every line is a type and starts with its name, so that programs can read the list.
pub fn list() -> String {
    let [english, german] =
        ["en", "de"].map(|code| Words::built_in(Language::parse(code).unwrap_or_else(|_| Language::english())));
    let line = |kind: &Kind| {
        let mut names = vec![english.title(kind), german.title(kind)];
        names.dedup();
        names.extend(kind.other_names().iter().cloned());
        format!("{:24}{:10}{}\n", kind.name, kind.family.name(), names.join(", "))
    };
    let mut kinds = Kind::all().to_vec();
    kinds.sort_by_key(|kind| kind.family);
    kinds.into_iter().map(line).collect()
}

/// All but the block is comments, so the whole can be pasted.
pub fn show(name: &str) -> Result<String> {
    let kind = Kind::find(name)?;
    let (title, rules, answers) = describe(&Words::built_in(Language::english()), kind);
    let mut text = comment(&format!("{title} ({})", kind.name), "") + "#\n" + &comment(&rules, "") + "#\n# Fields\n";
    for field in kind.fields() {
        text += &comment(&field.help, &format!("  {:14} ", field.name));
    }
    text += "#\n# Key methods, the default first\n";
    for (method, answer) in answers {
        text += &comment(&answer, &format!("  {:14} ", method.name()));
    }
    text += &format!("\n[[puzzle]]\ntype = \"{}\"\npoints = 10\n", kind.name);
    let Some(example) = kind.example() else { return Ok(text + CUSTOM_FIELDS) };
    text += "example = false  # this grid is the built-in example; with a puzzle of your own, leave this line out\n";
    let written =
        |value: &Value| if value.span.text().contains("'''") { value.span.text().to_owned() } else { value.to_toml() };
    text.extend(example.values().map(|value| format!("{} = {}\n", value.name, written(value))));
    Ok(text)
}

/// Wraps text into comment lines, which hang from `label`.
fn comment(text: &str, label: &str) -> String {
    let mut lines = vec![label.to_owned()];
    for word in text.split_ascii_whitespace() {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() <= WIDTH => *line += &format!("{word} "),
            _ => lines.push(format!("{:1$}{word} ", "", label.len())),
        }
    }
    lines.iter().map(|line| format!("{}\n", format!("# {line}").trim_end())).collect()
}
