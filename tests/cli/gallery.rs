//! The manual's gallery is made by `types` and `draw`, and its pictures are the references for all
//! drawing. `UPDATE_GALLERY=1 cargo test gallery` writes it anew, so that a change shows in review.

use std::fs;

use crate::sandbox::*;

const INTRODUCTION: &str = "# Puzzle types

Each family has a page with its types' rules, fields and pictures. `gridpress types NAME` prints the same for one type,
with its example as a block to paste. [Notation](notation.md) explains how clues are typed.
";

const FAMILIES: [(&str, &str); 8] = [
    ("shading", "Shading"),
    ("objects", "Placing objects"),
    ("filling", "Filling in"),
    ("dividing", "Dividing"),
    ("lines", "Lines and loops"),
    ("other", "Without rules of their own"),
    ("other boards", "On other boards"),
    ("rules", "Extra rules"),
];

#[test]
fn the_gallery_shows_what_the_program_draws() {
    let list = Sandbox::empty().run("types").succeeds().stdout;
    let (mut index, mut expected) = (INTRODUCTION.to_owned(), Vec::new());
    for (family, title) in FAMILIES {
        let names: Vec<&str> = list
            .lines()
            .filter(|line| line.split_once(' ').unwrap().1.trim_start().split("  ").next() == Some(family))
            .filter_map(|line| line.split(' ').next())
            .collect();
        let family = &family.replace(' ', "-");
        let links: Vec<_> = names.iter().map(|name| format!("[{name}](types/{family}.md#{name})")).collect();
        index += &format!("\n## [{title}](types/{family}.md)\n\n{}\n", links.join(" ·\n"));
        expected.extend(family_files(family, title, &names));
    }
    expected.push(("docs/types.md".to_owned(), index));
    assert_eq!(expected.iter().filter(|(path, _)| path.ends_with("-solution.svg")).count(), list.lines().count());

    let is_current = |(path, text): &(String, String)| {
        fs::read_to_string(in_repository(path)).is_ok_and(|saved| saved.replace('\r', "") == *text)
    };
    if std::env::var_os("UPDATE_GALLERY").is_some() {
        for (path, text) in &expected {
            fs::write(in_repository(path), text).unwrap();
        }
    }
    let outdated: Vec<_> = expected.iter().filter(|file| !is_current(file)).map(|(path, _)| path).collect();
    assert!(outdated.is_empty(), "run with UPDATE_GALLERY=1 and look at {outdated:?}");
}

/// The paths and texts of a family's page and pictures.
fn family_files(family: &str, title: &str, names: &[&str]) -> Vec<(String, String)> {
    let sandbox = Sandbox::empty();
    let blocks: Vec<String> = names.iter().map(|name| block_of(name)).collect();
    sandbox.write("contest.toml", format!("{HEAD}{}", blocks.concat()));
    sandbox.run("draw . --out .").succeeds();
    sandbox.run("draw . --out . --solution").succeeds();

    let about_examples = match family {
        "other" => {
            "They take their rules from [scripts](../scripts.md) or from their\n[linked boards](../several-grids.md#linked-boards), or are not checked. Most pictures show [drawings](../drawing.md), and are no puzzles to solve."
        }
        "other-boards" => "[Other boards](../boards.md) explains their notation. The examples are generated.",
        _ => "The examples are generated.",
    };
    let mut page = format!("# {title}\n\nOne family of [the puzzle types](../types.md). {about_examples}\n");
    let mut files = Vec::new();
    for (index, ((name, block), (_, code))) in names.iter().zip(&blocks).zip(sandbox.verdicts()).enumerate() {
        page += &section(name, block, &code);
        for suffix in ["", "-solution"] {
            let picture = sandbox.read(&format!("puzzle-{}{suffix}.svg", index + 1));
            files.push((format!("docs/gallery/{name}{suffix}.svg"), picture));
        }
    }
    files.push((format!("docs/types/{family}.md"), page));
    files
}

fn section(name: &str, block: &str, code: &str) -> String {
    let comments: Vec<&str> = block.lines().map_while(|line| line.strip_prefix('#')).collect();
    let parts: Vec<_> = comments.split(|line| line.is_empty()).collect();
    let [_, rules, .., fields, methods] = parts[..] else { panic!("{name}: {block}") };
    let rules: Vec<&str> = rules.iter().map(|line| line.trim()).collect();
    let methods: Vec<String> = entries(methods).into_iter().map(|(method, _)| format!("`{method}`")).collect();
    let fields: String =
        entries(fields).into_iter().map(|(field, meaning)| format!("| `{field}` | {meaning} |\n")).collect();
    format!(
        "\n## {name}\n\n{}\n\n![Example](../gallery/{name}.svg) ![Solution](../gallery/{name}-solution.svg)\n\n\
         Key methods: {}. By the first, the example's code is `{code}`.\n\n| Field | Holds |\n| --- | --- |\n{fields}",
        if rules.is_empty() { "Its `title` and `rules` are the organiser's.".to_owned() } else { rules.join("\n") },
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
