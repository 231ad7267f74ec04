//! Files that worked with a release must open in every later one, with the same codes and marks.
//! Never edit `tests/released/`; a new format gets a new folder there.

use std::fs;

use crate::sandbox::*;

#[test]
fn a_contest_of_format_1_keeps_its_password_marks_and_codes() {
    let saved =
        |name: &str| fs::read_to_string(in_repository("tests/released/format-1").join(name)).unwrap().replace('\r', "");
    let sandbox = Sandbox::with(saved("contest.toml"));
    sandbox.write("contest.password", saved("password.txt"));

    // Without the lock, every mark is picked again.
    sandbox.run("lock .").succeeds();
    let recorded = |text: String| {
        let puzzles = text.parse::<toml::Table>().unwrap()["puzzle"].as_array().unwrap().clone();
        let key = |puzzle: &toml::Value| ["number", "type", "points", "marks", "code"].map(|name| puzzle[name].clone());
        puzzles.iter().map(key).collect::<Vec<_>>()
    };
    assert_eq!(recorded(sandbox.read("contest.lock")), recorded(saved("contest.lock")));

    sandbox.write("contest.lock", saved("contest.lock"));
    sandbox.run("build .").succeeds();
    assert_eq!(sandbox.read("out/private/password.txt"), saved("password.txt"));
}
