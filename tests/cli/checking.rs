//! Statuses, and errors that read like a compiler's.

use std::time::Duration;

use crate::sandbox::*;

fn without_solution(puzzle: &str) -> String {
    let (clues, rest) = puzzle.split_once("solution = '''").unwrap();
    format!("{clues}{}", rest.split_once("'''\n").unwrap().1)
}

#[test]
fn one_bad_puzzle_hides_no_other() {
    let puzzles = [
        LATIN.to_owned(),
        LATIN.replace("3 . 4 .\n. 4 3 .", ". . . .\n. . . ."),
        without_solution(LATIN).replace("3 . 4 .", "3 . 4 3"),
        LATIN.replace("3 1 4 2", "3 1 4 ."),
        LATIN.replace("3 . 4 .", "3 . x ."),
        LATIN.replace("3 1 4 2", "2 2 2 2") + "verify = false\n",
    ];
    let verdicts = Sandbox::with(format!("{HEAD}{}", puzzles.concat())).verdicts();
    let expected = [
        ("unique", "2431,1324"),
        ("multiple", ""),
        ("none", ""),
        ("wrong", ""),
        ("invalid", ""),
        ("unchecked", "2431,1324"),
    ];
    assert_eq!(verdicts, expected.map(|(status, code)| verdict(status, code)));
}

#[test]
fn an_error_has_its_place_cause_and_hint() {
    let sandbox = Sandbox::with(format!("{HEAD}{}", LATIN.replace("points", "pionts").replace(". 4 3 .", ". 4 x y")));
    let run =
        sandbox.run("check .").fails().says("contest.toml:6:1").says("pionts = 15").says("did you mean `points`?");
    run.says("cannot read `x` at r2c3").says("contest.toml:15:5").says("cannot read `y` at r2c4").says("3 errors");
    let report = sandbox.run("check . --json").fails().json();
    let first = &report["diagnostics"][0];
    assert_eq!(
        (&first["severity"], &first["puzzle"], &first["line"], &first["column"]),
        (&"error".into(), &1.into(), &6.into(), &1.into())
    );
}

#[test]
fn messages_name_the_rule_and_the_cells() {
    let check = |puzzle: String| Sandbox::with(format!("{HEAD}{puzzle}")).run("check .").fails();
    check(LATIN.replace("2 4 3 1", "1 4 3 2")).says("each column has each value once (column 1)");
    check(without_solution(LATIN).replace("3 . 4 .", "3 . 4 3")).says("there is no solution").says("r1c4");
    let open_corner = "[[puzzle]]\ntype = \"sudoku\"\ngrid = '''\n..34\n3412\n..43\n4321\n'''\n";
    check(open_corner.to_owned()).says("differs at r1c1, r1c2, r3c1, r3c2");
    check(LATIN.replace("sudoku", "soduko")).says("did you mean `sudoku`?");
    check(LATIN.replace("rows = [2, 3]", "rows = [2, 3], expect = \"2431 1342\""))
        .says("the code is 2431,1324, not 24311342");
    check(LATIN.replace("rows = [2, 3]", "code = \"1\"")).says("never typed");
    check(format!("[scoring]\ntotal = 20\n{LATIN}")).says("add up to 15, not 20");
}

#[test]
fn a_proof_that_runs_out_of_time_is_an_error() {
    let sandbox = Sandbox::with(format!("{HEAD}{LATIN}"));
    let report = sandbox.run("check . --json --proof-seconds 0").fails().json();
    assert_eq!(
        (&report["puzzles"][0]["status"], &report["diagnostics"][0]["severity"]),
        (&"unproven".into(), &"error".into())
    );
    sandbox.run("lock . --proof-seconds 0").fails().says("not proved the only one");
    Sandbox::with(format!("{HEAD}{BOXES}")).run("check . --proof-seconds 0").fails().says("limit of 0 seconds");
}

#[test]
fn a_puzzle_may_have_a_file_of_its_own() {
    let sandbox = Sandbox::with(format!("{HEAD}[[puzzle]]\nfile = 'mail/one.toml'\nkey = {{ columns = [1] }}\n"));
    sandbox.write("mail/one.toml", LATIN.replace("[[puzzle]]", ""));
    assert_eq!(sandbox.verdicts(), [verdict("unique", "3214")]);
    sandbox.write("mail/one.toml", "file = 'two.toml'");
    sandbox.run("check .").fails().says("one level").says("one.toml:1");
}

#[test]
fn an_example_is_proved_like_a_puzzle() {
    let sandbox = Sandbox::with(format!("{HEAD}{BOXES}[puzzle.example]\ngrid = '''\n2 .\n. 2\n'''\n"));
    sandbox.run("check .").fails().says("in the example, there is a second solution");
}

#[test]
fn wrong_usage_exits_with_2() {
    for arguments in ["build", "frobnicate", "check . --proof-seconds soon", "draw . --format gif"] {
        assert_eq!(Sandbox::empty().run(arguments).status, Some(2), "{arguments}");
    }
    let report = Sandbox::empty().run("check . --json").fails().json();
    assert_eq!(report["ok"], false);
}

#[test]
fn the_library_reports_what_the_command_does() {
    let sandbox = Sandbox::with(format!("{HEAD}{LATIN}"));
    let report = gridpress::check(sandbox.path("contest.toml"), Duration::MAX);
    assert!(report.ok && report.diagnostics.is_empty());
    assert_eq!(
        (report.puzzles[0].status, report.puzzles[0].code.as_deref()),
        (gridpress::Status::Unique, Some("2431,1324"))
    );
    assert_eq!(sandbox.names("."), ["contest.toml"]);
}

#[test]
fn the_samples_are_proved_and_give_no_warning() {
    for (sample, count) in [("contests/qualifier", 24), ("contests/masters", 26), ("contests/grand-prix", 29)] {
        let report = gridpress::check(in_repository(sample), Duration::MAX);
        assert!(report.diagnostics.is_empty(), "{:#?}", report.diagnostics);
        assert_eq!(report.puzzles.iter().filter(|puzzle| puzzle.status == gridpress::Status::Unique).count(), count);
    }
}

#[test]
fn puzzles_that_differ_only_in_a_dotted_key_or_a_sub_table_are_proved_apart() {
    let dotted_towers =
        |side: u8| format!("[[puzzle]]\ntype = 'skyscrapers'\nsize.rows = {side}\nsize.columns = {side}\n");
    let towers =
        |side: u8| format!("[[puzzle]]\ntype = 'skyscrapers'\n[puzzle.size]\nrows = {side}\ncolumns = {side}\n");
    let puzzles = [dotted_towers(1).repeat(6), towers(1).repeat(6), dotted_towers(3), towers(3)].concat();
    let statuses: Vec<String> =
        Sandbox::with(format!("{HEAD}{puzzles}")).verdicts().into_iter().map(|(status, _)| status).collect();
    assert_eq!(statuses[11..], ["unique", "multiple", "multiple"]);
}

#[test]
fn a_linked_slitherlink_and_an_irregular_sudoku_have_their_own_headings_and_type_names() {
    let irregular = LATIN.replace("\"sudoku\"", "'irregular sudoku'");
    let sandbox = Sandbox::with(format!(
        "{HEAD}{irregular}[[puzzle]]\npoints = 1\nurl = 'https://puzz.link/p?slither/2/2/31h'\n"
    ));
    let report = sandbox.run("check . --json").succeeds().json();
    assert_eq!([&report["puzzles"][0]["type"], &report["puzzles"][1]["type"]], ["irregular-sudoku", "slitherlink"]);
    sandbox.run("build .").succeeds();
    sandbox.assert_prints("out/public/instructions.pdf", &["Irregular Sudoku", "Slitherlink"]);
    assert!(!sandbox.prints("out/private/contest-open.pdf", "Multiple Fences"));
}
