//! Files that worked with a release must open in every later one, with the same codes and marks.
//! Never edit `tests/released/`; what a release adds gets a new folder there.

use std::fs;

use toml::Value;

use crate::sandbox::*;

/// Whether `now` has all that `released` has. A newer lock may record more.
fn assert_keeps(released: &Value, now: &Value, place: &str) {
    match (released, now) {
        (Value::Table(released), Value::Table(now)) => {
            // A script has a new identity, which is part of these fingerprints too.
            let has_script = released.get("with").and_then(Value::as_str).is_some_and(|with| with.contains("script "));
            let is_renewed = |name: &str| has_script && ["with", "clues", "example"].contains(&name);
            for (name, value) in released.iter().filter(|(name, _)| !is_renewed(name)) {
                assert_keeps(value, &now[name], &format!("{place}.{name}"));
            }
        }
        (Value::Array(released), Value::Array(now)) if released.len() == now.len() => {
            for (index, (released, now)) in released.iter().zip(now).enumerate() {
                assert_keeps(released, now, &format!("{place}[{index}]"));
            }
        }
        (Value::String(released), Value::String(now))
            if [("sudoku", "irregular-sudoku"), ("multiple-fences", "slitherlink")].contains(&(released, now)) => {}
        _ => assert_eq!(released, now, "{place}"),
    }
}

/// The folder's contest gives the lock that is saved beside it, and builds under that lock.
/// Git ignores password files, so they are saved as `password.txt`, or for a round as `ID-password.txt`.
fn keeps_its_lock(folder: &str) -> Sandbox {
    let (sandbox, mut lock, mut passwords) = (Sandbox::empty(), String::new(), Vec::new());
    for file in in_repository("tests/released").join(folder).read_dir().unwrap().map(Result::unwrap) {
        let (name, text) = (file.file_name().into_string().unwrap(), fs::read_to_string(file.path()).unwrap());
        if let Some(round) = name.strip_suffix("password.txt") {
            sandbox.write(&format!("contest.{}password", round.replace('-', ".")), &text);
            passwords.push((format!("out/private/{}password.txt", round.replace('-', "/")), text));
        } else if name == "contest.lock" {
            lock = text;
        } else {
            sandbox.write(&name, text);
        }
    }

    // Without the lock, every mark is picked again.
    sandbox.run("lock .").succeeds();
    let [released, now] = [&lock, &sandbox.read("contest.lock")].map(|text| Value::Table(text.parse().unwrap()));
    let records = if released.get("round").is_some() { "round" } else { "puzzle" };
    assert_keeps(&released[records], &now[records], records);

    sandbox.write("contest.lock", lock);
    sandbox.run("build .").succeeds();
    assert!(!passwords.is_empty());
    for (name, password) in passwords {
        assert_eq!(sandbox.read(&name), password);
    }
    sandbox
}

#[test]
fn a_contest_of_format_1_keeps_its_password_marks_and_codes() {
    keeps_its_lock("format-1");
}

#[test]
fn a_contest_of_the_classic_types_keeps_its_fingerprints_too() {
    keeps_its_lock("format-1-classics");
}

#[test]
fn a_championship_with_extra_rules_scripts_and_links_keeps_its_lock() {
    let sandbox = keeps_its_lock("format-1-rounds");
    let script = sandbox.read("mosaic.rhai");
    sandbox.write("mosaic.rhai", format!("{script}\nlet unused = 1;"));
    sandbox.run("check . --round scripted").fails().says("is now script");
}

#[test]
fn a_final_with_a_roster_a_script_and_library_types_keeps_its_lock_and_standings() {
    let sandbox = keeps_its_lock("format-1-roster");
    let result = sandbox.run("score . online.csv hall.csv teams.csv playoff.csv --json").succeeds().json();
    let lines = |table: &str, name: &str| {
        let line =
            |row: &serde_json::Value| format!("{} {} {}", row["rank"], row[name].as_str().unwrap(), row["points"]);
        Vec::from_iter(result[table].as_array().unwrap().iter().map(line))
    };
    assert_eq!(lines("ranking", "player"), ["1 p2 55", "2 p3 55", "null p4 60", "3 p1 45"]);
    assert_eq!(lines("teams", "team"), ["1 North 100", "2 South 95"]);
    sandbox.write("players.csv", sandbox.read("players.csv").replace("p3,South", "p3,North"));
    sandbox.run("build .").fails().says("roster");
}

#[test]
fn the_fewest_pages_that_a_release_could_set_still_build() {
    let sandbox = Sandbox::with(fs::read(in_repository("contests/qualifier/contest.toml")).unwrap());
    sandbox.edit("pages = 18", "pages = 13");
    sandbox.run("build . --draft").succeeds();
    assert_eq!(sandbox.pages("out/private/contest-open.pdf").len(), 13);
}
