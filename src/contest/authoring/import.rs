//! The puzzle of a link, as the lines of a contest file.

use std::path::Path;

use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::world::World;
use crate::contest::compile::solution_literal;
use crate::contest::file::Enclosed;
use crate::puzzle::data::PuzzleData;
use crate::puzzle::links::penpa::{Enclosure, Styles};
use crate::puzzle::links::{Credits, Drawing, Unused};
use crate::puzzle::rules::Script;
use crate::puzzle::types::{Kind, Opened, Variant};

/// Each of `drawn_as` is a rule and its style in a drawing, such as `renban=purple`.
pub fn block(
    url: &str,
    type_name: Option<&str>,
    drawn_as: &[String],
    world: World,
    warnings: &mut Vec<Diagnostic>,
) -> Result<String> {
    let mut styles = Styles::default();
    for entry in drawn_as {
        let fault = || {
            Diagnostic::error(format!("`{entry:.40}` does not name a rule and its style"))
                .hint("write it like `renban=purple`")
        };
        let (name, style) = entry.split_once('=').ok_or_else(fault)?;
        styles.add(name.trim(), style)?;
    }
    let named = type_name.map(|name| variant_named(name, world)).transpose()?;
    let own = named.as_ref().map(|variant| variant.kind).filter(|kind| kind.own_script().is_some());
    let imported = match Opened::link(url, own)? {
        Opened::Puzzle(imported) => *imported,
        Opened::Drawing(document) => {
            document.remarks().refusal(document.has_answer()).map_or(Ok(()), Err)?;
            if let Some(block) = enclosed(url, named.clone()) {
                return Ok(block);
            }
            return match named.filter(|variant| !variant.kind.takes_pictures()) {
                Some(variant) => transcribed(&*document, &variant, &styles, world, warnings),
                None => Ok(drawing(url, &*document)),
            };
        }
    };
    imported.remarks.refusal(imported.solution.is_some()).map_or(Ok(()), Err)?;
    let variant = named.unwrap_or(Variant::of(imported.kind));
    if !variant.kind.takes_link_of(imported.kind) {
        let fault =
            Diagnostic::error(format!("the link is of the type `{}`, not `{}`", imported.kind.name, variant.kind.name));
        return Err(fault.hint("leave `--type` out; only a Penpa+ or SudokuPad link needs it"));
    }
    let variant = imported.add_rules_to(variant)?;
    // The editor also saves what is no puzzle yet, such as stations with a gap in their numbers.
    variant.read_whole(&imported.data)?;
    warnings.extend(imported.warning);
    // No field holds shapes in their own colours and places, so the link stays.
    if imported.scene.is_some() {
        return Ok(format!(
            "{}url = {}\n",
            fields(&variant, &imported.remarks.credits, &PuzzleData::default()),
            quoted(url.trim())
        ));
    }
    if imported.attempt.is_some() {
        let warning = Diagnostic::warning("the link has digits that are not givens, and they are left out");
        warnings.push(warning.hint("if they are clues, enter them as givens in the editor"));
    }
    let ending = ending(imported.solution, &imported.unused, warnings);
    Ok(fields(&variant, &imported.remarks.credits, &imported.data) + ending.as_str())
}

/// The fields that gridpress has enclosed in a link of its own.
fn enclosed(url: &str, named: Option<Variant>) -> Option<String> {
    let enclosure = Enclosure::of(url).filter(|enclosure| !enclosure.is_drawing)?;
    let variant = Enclosed::of(&enclosure, named)?.variant;
    Some(fields(&variant, &Credits::default(), &PuzzleData::default()) + enclosure.fields.as_str())
}

fn variant_named(name: &str, world: World) -> Result<Variant> {
    if name.to_lowercase().ends_with(Script::EXTENSION) {
        Kind::of_script(Script::read(world, Path::new(name))?).map(Variant::of)
    } else {
        Variant::find(name)
    }
}

fn transcribed(
    document: &dyn Drawing,
    variant: &Variant,
    styles: &Styles,
    world: World,
    warnings: &mut Vec<Diagnostic>,
) -> Result<String> {
    let transcript = variant.transcribe_whole(document, styles, warnings)?;
    if let Err(fault) = variant.read_whole(&transcript.data) {
        // A link has no fleet and no word list, which is no reason to hold its clues back.
        let is_missing = |name: &&str| fault.message == format!("`{name}` is missing");
        let Some(name) = ["fleet", "words", "digits", "letters"].into_iter().find(is_missing) else {
            return Err(variant.fault_of_link(fault));
        };
        warnings.push(
            Diagnostic::warning(format!("the link does not tell `{name}`")).hint(format!("add a line `{name} = ...`")),
        );
    }
    let solution =
        transcript.answer.map(|answer| variant.solution_in(&answer, &transcript.data, Some(world.machine))).transpose();
    let solution = solution.unwrap_or_else(|warning| {
        warnings.push(warning);
        None
    });
    Ok(fields(variant, &document.remarks().credits, &transcript.data)
        + ending(solution, &transcript.unused, warnings).as_str())
}

fn fields(variant: &Variant, credits: &Credits, data: &PuzzleData) -> String {
    let path = variant.kind.own_script().map(|script| script.source().path().to_string_lossy().replace('\\', "/"));
    let mut text = format!("[[puzzle]]\ntype = {}\n", quoted(path.as_deref().unwrap_or(variant.kind.name)));
    let rules: Vec<String> = variant.added_rules().iter().map(|rule| quoted(&rule.identity())).collect();
    if !rules.is_empty() {
        text += &format!("with = [{}]\n", rules.join(", "));
    }
    text + credit_lines(credits).as_str() + data.to_toml().as_str()
}

fn credit_lines(Credits { title, author }: &Credits) -> String {
    let line = |(name, value): (&str, &Option<String>)| Some(format!("{name} = {}\n", quoted(value.as_ref()?)));
    [("title", title), ("author", author)].into_iter().filter_map(line).collect()
}

/// The solution, which settles all doubts. Without one they go into the block, and stop a build as the link would.
fn ending(solution: Option<String>, unused: &[Unused], warnings: &mut Vec<Diagnostic>) -> String {
    if let Some(notation) = solution {
        return format!("solution = {}\n", solution_literal(&notation));
    }
    let mut text = String::new();
    for unused in unused {
        let field = format!("unused.{}", unused.topic.name());
        warnings.push(
            Diagnostic::warning(unused.message()).hint(format!("if this adds no rule, delete the line `{field}`")),
        );
        text += &format!("{field} = {}\n", quoted(&unused.quote));
    }
    text
}

fn drawing(url: &str, document: &dyn Drawing) -> String {
    let mut text = format!("[[puzzle]]\ntype = \"custom\"\n{}", credit_lines(&document.remarks().credits));
    let rules = document.remarks().rules.markdown();
    if !rules.is_empty() {
        text += &format!("rules = {}\n", quoted(&rules));
    }
    if document.plain_solution().is_none() {
        text += "# key = { code = \"...\", text = \"How to read the code.\" }\n";
    }
    format!("{text}url = {}\n", quoted(url.trim()))
}

fn quoted(text: &str) -> String {
    toml_edit::Value::from(text).to_string()
}
