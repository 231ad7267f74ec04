//! Files that worked with a release must open in every later one, with the same codes and marks.
//! Never edit `tests/released/`; what a release adds gets a new folder there.

use std::fs;

use crate::sandbox::*;

/// The folder's contest gives the lock that is saved beside it, and builds under that lock.
fn keeps_its_lock(folder: &str) {
    let saved = |name: &str| {
        fs::read_to_string(in_repository("tests/released").join(folder).join(name)).unwrap().replace('\r', "")
    };
    let sandbox = Sandbox::with(saved("contest.toml"));
    sandbox.write("contest.password", saved("password.txt"));

    // Without the lock, every mark is picked again. A newer lock may record more.
    sandbox.run("lock .").succeeds();
    let [released, now] = [saved("contest.lock"), sandbox.read("contest.lock")]
        .map(|text| text.parse::<toml::Table>().unwrap()["puzzle"].as_array().unwrap().clone());
    assert_eq!(released.len(), now.len());
    for (released, now) in released.iter().zip(&now) {
        for (name, value) in released.as_table().unwrap() {
            assert_eq!(&now[name], value, "`{name}` of puzzle {}", released["number"]);
        }
    }

    sandbox.write("contest.lock", saved("contest.lock"));
    sandbox.run("build .").succeeds();
    assert_eq!(sandbox.read("out/private/password.txt"), saved("password.txt"));
}

#[test]
fn a_contest_of_format_1_keeps_its_password_marks_and_codes() {
    keeps_its_lock("format-1");
}

#[test]
fn a_contest_of_the_classic_types_keeps_its_fingerprints_too() {
    keeps_its_lock("format-1-classics");
}
