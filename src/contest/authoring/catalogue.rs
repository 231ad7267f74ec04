//! The types and extra rules, with puzzles ready to paste.

use crate::base::diagnostic::Result;
use crate::base::input::{Table, Value};
use crate::contest::edition::{Words, describe};
use crate::contest::file::Language;
use crate::puzzle::rules::RuleKind;
use crate::puzzle::sheet::plain_name;
use crate::puzzle::types::linked::BOARD;
use crate::puzzle::types::{Family, Kind, Variant};

const WIDTH: usize = 96;
/// What the list has in place of a family for the types on hexagons, triangles, cylinders and tori.
const OTHER_BOARDS: &str = "other boards";

/// By family, and then those on other boards and the extra rules. Every line starts with a name that `type` takes, so that programs can
/// read the list: for a rule, the short name of its example.
pub fn list() -> String {
    let [english, german] =
        ["en", "de"].map(|code| Words::built_in(Language::parse(code).unwrap_or_else(|_| Language::english())));
    let line = |kind: &Kind, family: &str| {
        let mut names = vec![english.title(kind), german.title(kind)];
        names.dedup();
        names.extend(kind.other_names().iter().cloned());
        for name in kind.editor_names() {
            if !names.iter().any(|known| plain_name(known) == name) {
                names.push(name.to_owned());
            }
        }
        format!("{:23} {family:14}{}\n", kind.name, names.join(", "))
    };
    let mut kinds = Kind::all().to_vec();
    kinds.sort_by_key(|kind| kind.family);
    let on_squares = kinds.into_iter().map(|kind| line(kind, kind.family.name()));
    // The types without rules have no puzzle to paste there.
    let with_rules = Kind::all_on_other_boards().filter(|kind| kind.family != Family::Other);
    on_squares
        .chain(with_rules.map(|kind| line(kind, OTHER_BOARDS)))
        .chain(RuleKind::all().filter_map(line_of_rule))
        .collect()
}

fn line_of_rule(rule: &RuleKind) -> Option<String> {
    let short_name = format!("{}-{}", rule.name, rule.example()?.0);
    Some(format!("{short_name:23} {:14}with = [\"{}\"], for {}\n", "rules", rule.name, rule.subject.types()))
}

/// All but the block is comments, so the whole can be pasted.
pub fn show(name: &str) -> Result<String> {
    let of_rule = || Variant::of_example(RuleKind::find(name).ok()?);
    let variant = Variant::find(name).or_else(|unknown| of_rule().ok_or(unknown))?;
    let (kind, with) = (variant.kind, variant.rule_identities());
    let (title, rules, answers) = describe(&Words::built_in(Language::english()), &variant);
    let short_name = [&with[..], &[kind.name.to_owned()]].concat().join("-");
    let of_rules = with.iter().filter_map(|name| RuleKind::named(name)?.help());
    let about: Vec<&str> = [rules.as_str()].into_iter().chain(kind.sheet().help.as_deref()).chain(of_rules).collect();
    let mut text = comment(&format!("{title} ({short_name})"), "") + "#\n" + comment(&about.join(" "), "").as_str();
    if kind.replaceable_rules().next().is_some() {
        text += "#\n# Rules that a script can replace\n";
        text.extend(kind.replaceable_rules().map(|(name, words)| comment(words, &format!("  {name:18} "))));
    }
    text += "#\n# Fields\n";
    for field in variant.fields() {
        text += &comment(&field.help, &format!("  {:14} ", field.name));
    }
    text += "#\n# Key methods, the default first\n";
    for (method, answer) in answers {
        text += &comment(&answer, &format!("  {:14} ", method.name()));
    }
    text += &format!("\n[[puzzle]]\ntype = \"{}\"\n", kind.name);
    if !with.is_empty() {
        text += &format!("with = {with:?}\n");
    }
    text += "points = 10\n";
    let Some(example) = variant.example() else {
        return Ok(text + kind.sample().filter(|_| with.is_empty()).unwrap_or_default());
    };
    text += "example = false  # this grid is the built-in example; with a puzzle of your own, leave this line out\n";
    text.extend(example.values().filter(|value| value.name != "type").map(lines_of));
    Ok(text)
}

fn lines_of(field: &Value) -> String {
    match field.table() {
        _ if field.name == BOARD => {
            let lines =
                |board: &Table| format!("\n[[puzzle.{BOARD}]]\n{}", String::from_iter(board.values().map(lines_of)));
            field.items().iter().filter_map(|board| board.table().ok()).map(lines).collect()
        }
        Ok(sides) if field.name != "key" && field.name != "size" => {
            sides.values().map(|side| format!("{}.{}", field.name, lines_of(side))).collect()
        }
        _ if field.span.text().contains("'''") => {
            // The lines of a script's header are indented, all by as much as the closing quotes.
            let text = field.span.text();
            let last = text.lines().last().unwrap_or_default();
            let indent = &last[..last.len() - last.trim_start().len()];
            format!("{} = {}\n", field.name, text.replace(&format!("\n{indent}"), "\n"))
        }
        _ => format!("{} = {}\n", field.name, field.to_toml()),
    }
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
