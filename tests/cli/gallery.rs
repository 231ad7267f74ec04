//! The manual's gallery is made by `types` and `draw`, and its pictures are the references for all
//! drawing. `UPDATE_GALLERY=1 cargo test gallery` writes it anew, so that a change shows in review.

use std::fs;

use crate::sandbox::*;

const INTRODUCTION: &str = "# Puzzle types

`gridpress types NAME` prints a type's rules, fields and key methods, with its example as a block to paste.
The pictures come from `gridpress draw`. [The contest file](contest-file.md) explains the notation.
";

#[test]
fn the_gallery_shows_what_the_program_draws() {
    let (sandbox, names) = (Sandbox::empty(), type_names());
    let sheets: Vec<String> =
        names.iter().map(|name| sandbox.run(&format!("types {name}")).succeeds().stdout).collect();
    sandbox.write("contest.toml", format!("{HEAD}{}", sheets.concat()));
    sandbox.run("draw . --out .").succeeds();
    sandbox.run("draw . --out . --solution").succeeds();

    let mut page = format!(
        "{INTRODUCTION}\n{}\n",
        names.iter().map(|name| format!("[{name}](#{name})")).collect::<Vec<_>>().join(" ·\n")
    );
    let mut expected = Vec::new();
    for (index, ((name, sheet), (_, code))) in names.iter().zip(&sheets).zip(sandbox.verdicts()).enumerate() {
        page += &section(name, sheet, &code);
        for suffix in ["", "-solution"] {
            expected.push((
                format!("docs/gallery/{name}{suffix}.svg"),
                sandbox.read(&format!("puzzle-{}{suffix}.svg", index + 1)),
            ));
        }
    }
    expected.push(("docs/types.md".to_owned(), page));

    let is_current = |(path, text): &(String, String)| {
        fs::read_to_string(in_repository(path)).is_ok_and(|saved| saved.replace('\r', "") == *text)
    };
    if std::env::var_os("UPDATE_GALLERY").is_some() {
        expected.iter().for_each(|(path, text)| fs::write(in_repository(path), text).unwrap());
    }
    let outdated: Vec<_> = expected.iter().filter(|file| !is_current(file)).map(|(path, _)| path).collect();
    assert!(outdated.is_empty(), "run with UPDATE_GALLERY=1 and look at {outdated:?}");
}

fn section(name: &str, sheet: &str, code: &str) -> String {
    let comments: Vec<&str> = sheet.lines().map_while(|line| line.strip_prefix('#')).collect();
    let [_, rules, fields, methods] = comments.split(|line| line.is_empty()).collect::<Vec<_>>()[..] else {
        panic!("{name}: {sheet}")
    };
    let rules: Vec<&str> = rules.iter().map(|line| line.trim()).collect();
    let methods: Vec<String> = entries(methods).into_iter().map(|(method, _)| format!("`{method}`")).collect();
    let fields: String =
        entries(fields).into_iter().map(|(field, meaning)| format!("| `{field}` | {meaning} |\n")).collect();
    format!(
        "\n## {name}\n\n{}\n\n![Example](gallery/{name}.svg) ![Solution](gallery/{name}-solution.svg)\n\n\
         Key methods: {}. By the first, the example's code is `{code}`.\n\n| Field | Holds |\n| --- | --- |\n{fields}",
        rules.join("\n"),
        methods.join(", "),
    )
}

/// The names and texts of a list with hanging lines, after its heading.
fn entries(lines: &[&str]) -> Vec<(String, String)> {
    let mut entries: Vec<(String, String)> = Vec::new();
    for line in &lines[1..] {
        match (entries.last_mut(), line.trim().split_once(' ')) {
            (Some((_, text)), _) if line.starts_with("    ") => *text += &format!(" {}", line.trim()),
            (_, Some((name, text))) => entries.push((name.to_owned(), text.trim().to_owned())),
            _ => {}
        }
    }
    entries
}
