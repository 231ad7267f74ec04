//! A change after the lock gets a sheet, and an earlier code is not dropped in silence.

use crate::sandbox::*;

const OPEN: &str = "out/private/erratum-open.pdf";
const OF_BOOKLET: &str = "out/public/erratum-instructions.pdf";

fn locked(details: &str) -> Sandbox {
    let sandbox = Sandbox::with(format!("{HEAD}revision = 'A'\n{details}{LATIN}{BOXES}"));
    sandbox.run("lock .").succeeds();
    sandbox
}

fn correct(sandbox: &Sandbox, old: &str, new: &str) -> Run {
    sandbox.edit(old, new);
    let run = sandbox.run("lock .").succeeds();
    sandbox.run("build .").succeeds();
    run
}

#[test]
fn a_changed_clue_gets_a_sheet_that_is_as_secret_as_the_contest_file() {
    let sandbox = locked("");
    sandbox.run("build .").succeeds();
    assert_eq!(sandbox.names("out/public"), ["contest.pdf", "instructions.pdf"]);
    sandbox.edit("'A'", "'B'");
    assert!(correct(&sandbox, "3 . 4 .", "3 1 4 .").stdout.contains("erratum 1"));
    assert_eq!(sandbox.names("out/public"), ["contest.pdf", "erratum.pdf", "instructions.pdf"]);
    sandbox.assert_prints(OPEN, &["Erratum 1", "Revision B", "Corrected: the grid.", "Sudoku"]);
    assert!(!sandbox.prints(OPEN, "Shikaku") && !sandbox.prints(OPEN, "2431,1324"));

    let encrypted = sandbox.path("out/public/erratum.pdf");
    assert!(lopdf::Document::load(&encrypted).unwrap().is_encrypted());
    let opened = lopdf::Document::load_with_password(&encrypted, sandbox.read("contest.password").trim()).unwrap();
    assert_eq!(pages_of(&opened), sandbox.pages(OPEN));
}

#[test]
fn the_booklets_sheet_is_open_and_holds_nothing_of_the_contest_file() {
    let sandbox = locked("minutes = 60\nnotice = 'Start anywhere.'\nintro = 'Welcome.'\n");
    sandbox.edit("3 . 4 .", "3 1 4 .");
    sandbox.edit("anywhere", "with the second");
    correct(&sandbox, "points = 7", "points = 7\nnote = 'Boxes may touch.'").says("`revision` is as it was");
    correct(&sandbox, "minutes = 60", "minutes = 75");
    sandbox.assert_prints(OF_BOOKLET, &["Erratum 2", "75 minutes", "Corrected: the note.", "Boxes may touch."]);
    for secret_or_unchanged in ["Sudoku", "with the second", "Welcome", "Divide"] {
        assert!(!sandbox.prints(OF_BOOKLET, secret_or_unchanged), "{secret_or_unchanged}");
    }
    sandbox.assert_prints(OPEN, &["Erratum 1", "with the second", "Sudoku", "Boxes may touch."]);

    sandbox.run("lock .").succeeds();
    sandbox.run("build . --only instructions").succeeds();
    sandbox.assert_prints(OF_BOOKLET, &["Erratum 2"]);
    sandbox.run("lock . --afresh").succeeds();
    sandbox.run("build .").succeeds();
    assert_eq!(sandbox.names("out/public"), ["contest.pdf", "instructions.pdf"]);
}

#[test]
fn on_paper_the_sheet_is_private_and_a_round_keeps_its_errata_while_another_is_locked() {
    let [first, second] = [LATIN, BOXES].map(|puzzle| puzzle.replace("[[puzzle]]", "[[round.puzzle]]"));
    let rounds = format!("[[round]]\nid = 'a'\n{first}[[round]]\nid = 'b'\n{second}");
    let sandbox = Sandbox::with(format!("{HEAD}paper_contest = true\nintro = 'Welcome.'\n{rounds}"));
    sandbox.run("lock .").succeeds();
    sandbox.edit("Welcome.", "Come early.");
    correct(&sandbox, "3 . 4 .", "3 1 4 .");
    sandbox.edit("points = 7", "points = 7\nvoid = true");
    sandbox.run("lock . --round b").succeeds();
    sandbox.run("build .").succeeds();
    assert_eq!(sandbox.names("out/public"), ["erratum-instructions.pdf", "instructions.pdf"]);
    assert!(sandbox.names("out/public/a").is_empty());
    sandbox.assert_prints("out/private/a/erratum-open.pdf", &["Erratum 1", "the grid"]);
    sandbox.assert_prints("out/private/b/erratum-open.pdf", &["Erratum 2", "is void"]);
    assert_eq!(sandbox.pages(OF_BOOKLET).concat().matches("Comeearly.").count(), 1);
}

#[test]
fn score_stops_until_each_earlier_code_that_was_sent_is_decided() {
    let sandbox = locked("");
    let points = |run: Run| Vec::from_iter((0..2).map(|rank| run.json()["ranking"][rank]["points"].as_f64().unwrap()));
    let score = |codes: &str| {
        sandbox.write("sent.csv", format!("player,puzzle,code\n{codes}"));
        sandbox.run("score . sent.csv --json")
    };
    correct(&sandbox, "[2, 3]", "[1, 3]");
    assert_eq!(points(score("p1,1,31421324\np2,1,7\n")), [15.0, 0.0]);
    let both = "p1,1,31421324\np2,1,2431 1324\n";
    score(both).fails().says("1 player sent 2431,1324, which was its code before an erratum");
    sandbox.edit("[1, 3]", "[1, 3], reject = ['2431,1324']");
    assert_eq!(points(score(both)), [15.0, 0.0]);
    sandbox.edit("reject", "accept");
    assert_eq!(points(score(both)), [15.0, 15.0]);

    correct(&sandbox, "[1, 3]", "[1, 4]");
    score(both).fails().says("sent 3142,1324");
    sandbox.write("rulings.csv", "player,puzzle,points\np1,1,9\n");
    assert_eq!(points(sandbox.run("score . sent.csv --json --rulings rulings.csv")), [15.0, 9.0]);
    sandbox.edit("accept =", "reject = '24311324', accept =");
    sandbox.run("check .").fails().says("both accepted and rejected");
}
