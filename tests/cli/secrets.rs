//! Nothing secret reaches `public/`, and a stranger's file reaches nothing else.

use crate::sandbox::*;

#[test]
fn changing_every_secret_changes_no_public_byte_outside_the_encryption() {
    let other = LATIN
        .replace('1', "x")
        .replace('4', "1")
        .replace('x', "4")
        .replace("45", "15")
        .replace("[2, 3]", "[1, 4], accept = ['77']");
    let [one, two] = [LATIN.to_owned(), other + "meta.tester = 'slow'\n"].map(|puzzle| {
        let sandbox = Sandbox::with(format!("{HEAD}{puzzle}"));
        sandbox.run("build .").succeeds();
        sandbox
    });
    for secret in ["answer-key.txt", "password.txt", "contest-open.pdf"] {
        assert_ne!(one.files("out/private")[secret], two.files("out/private")[secret]);
    }
    assert!(one.files("out/public")["instructions.pdf"] == two.files("out/public")["instructions.pdf"]);
    let encrypted = String::from_utf8_lossy(&one.files("out/public")["contest.pdf"]).into_owned();
    for plain in ["Sudoku", "Test Cup", one.read("contest.password").trim()] {
        assert!(!encrypted.contains(plain), "{plain}");
    }
}

#[test]
fn the_contest_file_is_the_same_whatever_the_solution() {
    let [one, two] = ["2 4 3 1", "1 4 3 2"].map(|row| {
        let sandbox = Sandbox::with(format!("{HEAD}{}verify = false\n", LATIN.replace("2 4 3 1", row)));
        sandbox.run("build .").succeeds();
        sandbox.files("out/private")
    });
    assert_ne!(one["answer-key.txt"], two["answer-key.txt"]);
    assert!(one["contest-open.pdf"] == two["contest-open.pdf"]);
}

#[test]
fn no_public_template_can_reach_a_secret() {
    for (template, tag) in [
        ("instructions", "<figure id=\"puzzle:1\"/>"),
        ("instructions", "<p>{{ puzzles[0].code }}</p>"),
        ("contest", "<figure id=\"solution:1\"/>"),
        ("contest", "<p>{{ groups[0].puzzles[0].code }}</p>"),
        ("contest", "{% include \"../contest.toml\" %}"),
    ] {
        let sandbox = Sandbox::with(format!("{HEAD}[print]\nlayout = 'own'\n{LATIN}"));
        sandbox.write(&format!("own/{template}.tera"), format!("<document>\n{tag}\n</document>"));
        sandbox.run("build .").fails().says(&format!("{template}.tera:2"));
    }
}

#[test]
fn an_example_that_is_a_contest_puzzle_is_an_error() {
    let example = "[puzzle.example]\ngrid = \"4..2\\n...2\\n.4..\"\n";
    Sandbox::with(format!("{HEAD}{BOXES}{example}")).run("build .").fails().says("also the example");
    let built_in = Sandbox::empty().run("types cave").stdout.replace("example = false", "");
    Sandbox::with(format!("{HEAD}{built_in}")).run("build .").fails().says("also the example");
}

#[test]
fn solve_writes_to_no_file_outside_the_contests_folder() {
    let (sandbox, puzzle) = (Sandbox::empty(), BOXES.replace("[[puzzle]]", ""));
    sandbox.write("cup/contest.toml", format!("{HEAD}[[puzzle]]\nfile = '../mine.toml'\n"));
    sandbox.write("mine.toml", &puzzle);
    sandbox.run("solve cup --write").fails().says("outside the contest's folder");
    assert_eq!(sandbox.read("mine.toml"), puzzle);
}

#[test]
fn a_language_cannot_name_a_path() {
    Sandbox::with(format!("{HEAD}languages = ['en', '../../x']\n{LATIN}"))
        .run("build .")
        .fails()
        .says("not a language's code");
}

#[test]
fn control_characters_do_not_reach_the_terminal() {
    let sandbox =
        Sandbox::with(format!("{HEAD}\"\\u001b[2J\\u009b\" = 1\n[[puzzle]]\ntype = \"\\u001b]0;x\\u0007\"\n"));
    for run in [sandbox.run("check ."), sandbox.run("check . --json")] {
        assert!(!(run.stdout + run.stderr.as_str()).contains(|c: char| c.is_control() && c != '\n'));
    }
}

#[cfg(unix)]
#[test]
fn secrets_are_readable_by_their_owner_alone() {
    use std::os::unix::fs::PermissionsExt;
    let sandbox = Sandbox::with(format!("{HEAD}{LATIN}"));
    sandbox.run("build .").succeeds();
    sandbox.run("lock .").succeeds();
    sandbox.write("out/pictures/puzzle-1-solution.png", "drawn earlier, for all to read");
    for format in ["svg", "png"] {
        sandbox.run(&format!("draw . --solution --format {format}")).succeeds();
    }
    let pictures = ["svg", "png"].map(|format| format!("out/pictures/puzzle-1-solution.{format}"));
    let private = sandbox.names("out/private").into_iter().map(|name| format!("out/private/{name}"));
    for name in private.chain(pictures).chain(["out/private", "contest.password", "contest.lock"].map(String::from)) {
        assert_eq!(sandbox.path(&name).metadata().unwrap().permissions().mode() & 0o077, 0, "{name}");
    }
}
