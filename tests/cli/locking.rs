//! What has been handed out cannot change unnoticed.

use crate::sandbox::*;

fn locked() -> Sandbox {
    let sandbox = Sandbox::with(format!("{HEAD}{LATIN}{BOXES}"));
    sandbox.run("lock .").succeeds();
    sandbox
}

#[test]
fn each_change_is_listed_until_it_is_locked_again() {
    let sandbox = locked();
    sandbox.run("build .").succeeds();
    assert!(!sandbox.read("contest.lock").contains(sandbox.read("contest.password").trim()));
    sandbox.edit("[2, 3]", "[1, 3]");
    sandbox.edit("points = 7", "points = 8");
    sandbox
        .run("build .")
        .fails()
        .says("puzzle 1: code 2431,1324 is now 3142,1324")
        .says("puzzle 2: points 7 are now 8");
    sandbox.run("build . --only instructions").fails().says("points 7 are now 8");
    sandbox.run("lock .").succeeds();
    sandbox.run("build .").succeeds();
    sandbox.write("contest.toml", format!("{HEAD}{LATIN}"));
    sandbox.run("check .").fails().says("shikaku was removed");
}

#[test]
fn picked_marks_come_from_the_lock() {
    let puzzle = LATIN.replace("key = { rows = [2, 3] }", "");
    let sandbox = Sandbox::with(format!("{HEAD}{puzzle}"));
    sandbox.run("lock .").succeeds();
    let before = sandbox.verdicts();
    sandbox.edit(". 4 3 .\n1 . . 4", "2 4 3 1\n1 3 2 4");
    assert_eq!(sandbox.verdicts(), before);
    std::fs::remove_file(sandbox.path("contest.lock")).unwrap();
    assert_ne!(sandbox.verdicts(), before);
}

#[test]
fn no_other_password_is_accepted_unless_asked_for() {
    let sandbox = locked();
    sandbox.run("build . --new-password").fails();
    std::fs::remove_file(sandbox.path("contest.password")).unwrap();
    for command in ["build .", "lock ."] {
        sandbox.run(command).fails().says("is missing");
        assert!(!sandbox.path("contest.password").exists());
    }
    sandbox.write("contest.password", "another one\n");
    for command in ["build .", "lock .", "check ."] {
        sandbox.run(command).fails().says("is not the one");
    }
    sandbox.run("lock . --new-password").succeeds();
    sandbox.run("build .").succeeds();
    assert_eq!(sandbox.read("out/private/password.txt"), "another one\n");
}

#[test]
fn a_damaged_lock_is_not_taken_for_none() {
    let sandbox = locked();
    sandbox.write("contest.lock", "");
    sandbox.run("build .").fails().says("lock file is damaged");
}
