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

const SQUARE: &str =
    "<svg xmlns='http://www.w3.org/2000/svg' width='40' height='40'>\n<rect width='7' height='7'/></svg>";

/// A locked contest that has one of everything.
fn locked_in_full() -> Sandbox {
    let sandbox = Sandbox::with(format!(
        "{HEAD}minutes = 60\nopens = 2027-04-23T12:00:00\ncloses = 2027-04-26T12:00:00\ntimezone = 'Europe/Zurich'\n\
         logo = 'logo.svg'\nintro = 'Welcome to the café. ![a](intro.svg)'\nauthors = ['author 1']\n\
         [scoring]\npenalty = 5\n[print]\nlayout = 'own'\n{LATIN}note = 'Mind the rows.'\n\
         {BOXES}key.accept = ['1,2', '34']\nexample.grid = '2 . . 2'\n\
         [[puzzle]]\ntype = 'custom'\npoints = 1\nrules = 'Guess.'\nimage = 'hex.svg'\nkey.code = '77'\n"
    ));
    for name in ["logo.svg", "intro.svg", "hex.svg"] {
        sandbox.write(name, SQUARE);
    }
    sandbox.write("own/extra.tera", "<p>7</p>");
    sandbox.write("languages/en.toml", "[types.sudoku]\nrules = 'Up to 7.'\nname = 'Latin'\n");
    sandbox.run("lock .").succeeds();
    sandbox
}

#[test]
fn all_that_was_handed_out_is_recorded() {
    let sandbox = locked_in_full();
    let edits = [
        ("Test Cup", "Best Cup", "error: the title has changed"),
        ("minutes = 60", "minutes = 90", "minutes 60 are now 90"),
        ("23T12", "23T13", "opens 2027-04-23 12:00:00 is now 2027-04-23 13:00:00"),
        ("closes = 2027-04-26T12:00:00", "notice = 'Hurry.'", "closes 2027-04-26 12:00:00 is now none"),
        ("Europe/Zurich", "Asia/Tokyo", "timezone Europe/Zurich is now Asia/Tokyo"),
        ("author 1", "author 2", "the authors have changed"),
        ("penalty = 5", "bonus_per_minute = 2", "penalty 5 is now 0"),
        ("3 . 4 .", "3 1 4 .", "puzzle 1: the clues have changed"),
        ("note = 'Mind the rows.'", "example = false", "puzzle 1: the note was removed"),
        ("points = 7", "points = 7\nvoid = true", "puzzle 2: void false is now true"),
        ("'34'", "'35'", "puzzle 2: accept 12, 34 is now 12, 35"),
        ("'2 . . 2'", "'3 . . 1'", "puzzle 2: the example has changed"),
        ("'Guess.'", "'Think.'\nkey.text = 'Type it.'", "puzzle 3: the rules have changed"),
    ];
    for (old, new, _) in edits {
        sandbox.edit(old, new);
    }
    for name in ["logo.svg", "intro.svg", "hex.svg", "own/extra.tera", "languages/en.toml"] {
        sandbox.write(name, sandbox.read(name).replacen('7', "8", 1));
    }
    let others = [
        "the notice was added",
        "bonus_per_minute 0 is now 2",
        "puzzle 1: the example was removed",
        "puzzle 3: the key_text was added",
        "the logo has changed",
        "the intro has changed",
        "puzzle 3: the image has changed",
        "the templates have changed",
        "the translations have changed",
    ];
    let mut run = sandbox.run("build .").fails();
    for message in edits.map(|(.., message)| message).into_iter().chain(others) {
        run = run.says(message);
    }
    sandbox.run("build . --only instructions").fails().says("puzzle 1: the clues have changed");
    assert!(sandbox.run("lock .").succeeds().stdout.contains("\nminutes 60 are now 90\n"));
    sandbox.run("build .").succeeds();
}

#[test]
fn retyping_is_no_change() {
    let sandbox = locked_in_full();
    sandbox.run("solve . --write").succeeds();
    for (old, new) in [
        ("\"Test Cup\"", "{ en = ' Test  Cup' } # a comment"),
        ("minutes = 60", "minutes = '60'"),
        ("2027-04-23T12:00:00", "2027-04-23T10:00:00Z"),
        ("penalty = 5", "penalty = 5.0\npartial_credit = 0"),
        ("'Mind the rows.'", "'''\nMind\nthe rows.\n'''\nvoid = false\nmeta.tester = 'slow'"),
        ("café", "cafe\u{301}"),
        ("['1,2', '34']", "['3 4', 12]"),
        ("intro.svg", "logo.svg"),
        ("3 . 4 .\n. 4 3 .\n1 . . 4\n4 2 1 .", "  3.4.\n\n  .43.\n  1..4\n  421."),
        ("a a a a\nb b b b", "x x x x\na a a a"),
        ("grid = '''\n4 . . 2\n. . . 2\n. 4 . .\n'''", "url = 'https://puzz.link/p?shikaku/4/3/4h2i2g4h'"),
        ("hex.svg", "moved/hex.svg"),
    ] {
        sandbox.edit(old, new);
    }
    sandbox.write("moved/hex.svg", SQUARE.replace('\n', "\r\n"));
    sandbox.write("languages/en.toml", "types.sudoku = { name = 'Latin', rules = \"Up to 7.\" }");
    sandbox.run("build .").succeeds();
    sandbox.run("build . --only instructions").succeeds();
}

#[test]
fn scorers_are_told_of_their_own_changes_and_stopped_by_another_key() {
    let sandbox = locked();
    sandbox.write("answers.csv", "player,puzzle,code\np1,1,99\n");
    sandbox.edit("[2, 3]", "[2, 3], accept = ['99']");
    sandbox.run("score . answers.csv").succeeds().says("puzzle 1: accept none is now 99");
    sandbox.edit("[2, 3]", "[1, 3]");
    sandbox.run("score . answers.csv").fails().says("code 2431,1324 is now");
}

#[test]
fn an_older_lock_holds_what_it_has_and_says_what_it_lacks() {
    let sandbox = Sandbox::with(format!("{HEAD}{LATIN}"));
    sandbox.run("lock .").succeeds();
    let head = sandbox.read("contest.lock").split("[contest]").next().unwrap().to_owned();
    let puzzle = "[[puzzle]]\nnumber = 1\ntype = 'sudoku'\npoints = 15\nmarks = { rows = [2, 3] }\ncode = '2431,1324'";
    sandbox.write("contest.lock", head + puzzle);
    sandbox.edit("Test Cup", "Best Cup");
    sandbox.run("build .").succeeds().says("records only the password");
    sandbox.edit("points = 15", "points = 16");
    sandbox.run("build .").fails().says("points 15 are now 16");
}
