//! Extra rules in a contest file.

use std::time::Duration;

use crate::sandbox::*;

const BOOKLET: &str = "out/public/instructions.pdf";

/// The givens leave two solutions, which differ in the last two columns.
const OPEN: &str =
    "[[puzzle]]\ntype = 'sudoku'\ngrid = '''\n1 2 . .\n3 4 1 2\n2 1 . .\n4 3 2 1\n'''\nkey.rows = [1, 3]\n";
const SOLUTION: &str = "solution = '''\n1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1\n'''\n";
const THERMO: &str = "with = ['thermo']\nthermos = ['r1c3 r1c4']\n";

fn open_with(fields: &str) -> Sandbox {
    Sandbox::with(format!("{HEAD}{OPEN}{fields}\n"))
}

fn booklet(puzzles: &str) -> (Sandbox, Run) {
    let sandbox = Sandbox::with(format!("{HEAD}{puzzles}"));
    let run = sandbox.run("build . --only instructions").succeeds();
    (sandbox, run)
}

#[test]
fn the_sudoku_round_is_proved_and_gives_no_warning() {
    let report = gridpress::check(in_repository("contests/sudoku"), Duration::MAX);
    assert!(report.diagnostics.is_empty(), "{:#?}", report.diagnostics);
    assert_eq!(report.puzzles.iter().filter(|puzzle| puzzle.status == gridpress::Status::Unique).count(), 14);
}

#[test]
fn each_added_rule_counts_in_the_proof_and_names_what_breaks_it() {
    let reversed = THERMO.replace("r1c3 r1c4", "r1c4 r1c3");
    let both = "with = ['thermo', 'killer']\nthermos = ['r1c3 r1c4']\ncages = ['r1c3 r2c3: 5']\n";
    let sandbox = Sandbox::with(format!("{HEAD}{OPEN}{OPEN}{THERMO}{OPEN}{reversed}{OPEN}{both}"));
    let expected = [("multiple", ""), ("unique", "1234,2143"), ("unique", "1243,2134"), ("none", "")];
    assert_eq!(sandbox.verdicts(), expected.map(|(status, code)| verdict(status, code)));
    open_with(&format!("{reversed}{SOLUTION}"))
        .run("check .")
        .fails()
        .says("digits rise along a thermometer (r1c4, r1c3)");
}

#[test]
fn a_rule_about_digits_sees_every_number_of_a_fillomino() {
    let puzzle =
        |rules: &str| format!("[[puzzle]]\ntype = 'fillomino'\nsize = {{ rows = 1, columns = 12 }}\n{rules}\n");
    let large = puzzle("with = ['whispers']\nwhispers = ['r1c1 r1c2: 10']\nkey = { method = 'contents', rows = [1] }");
    assert_eq!(Sandbox::with(format!("{HEAD}{large}")).verdicts(), [verdict("unique", "111111111111")]);
}

#[test]
fn a_slip_in_a_rule_or_its_field_gets_a_hint() {
    for (fields, message, hint) in [
        ("with = ['kiler']", "unknown rule `kiler`", "did you mean `killer`?"),
        ("with = 'killer, thermo'", "unknown rule", "its own quotes"),
        ("cages = ['r1c1: 1']", "the field of a rule that this puzzle lacks", "add \"killer\""),
        ("with = ['full']", "`full` does not suit `sudoku`", "one loop through the cells"),
        ("with = ['windoku']", "needs a 9×9 board", "`extra-regions`"),
        ("with = ['thermo']\nthermos = ['r1c1 r1c4']", "cannot read `r1c1 r1c4`", "each touching the next"),
        ("with = ['killer']\ncages = ['r1c1 r1c1: 2']", "cannot read", "different cells"),
        ("with = ['killer']\ncages = ['r1c5']", "r1c5 is no cell", "row 2, column 5"),
        ("with = ['little-killer']\nlittle_killers = ['r1c3 r2c2: 7']", "cannot read", "from edge to edge"),
        ("with = ['xv']\nxv = ['r1c1 r1c2']", "cannot read", "X or V"),
        ("with = ['clone']\nclones = ['r1c1', 'r2c3']", "a list of lists", "brackets of its own"),
        ("with = ['clone']\nclones = [['r1c1', 'r2c3 r2c4']]", "cannot read", "as many cells"),
        ("with = ['sandwich']\nsandwich = '1 . . .'", "a table of sides", "`sandwich.top"),
        ("with = ['sandwich']\nsandwich.top = '1 . .'", "`sandwich.top` has 3 clues", "where there is none"),
        ("verify = 'partly'", "`verify` must be", "the known rules"),
        ("with = ['xv']\n[puzzle.example]\nwith = ['thermo']\nsize = 4", "other extra rules", "its puzzle's rules"),
    ] {
        open_with(fields).run("check .").fails().says(message).says(hint);
    }
}

#[test]
fn the_heading_and_the_rules_follow_in_each_language() {
    let puzzles = "languages = ['en', 'de']\n[[puzzle]]\ntype = 'Diagonal Killer Sudoku'\nwith = ['thermo', 'killer']\n\
        [[puzzle]]\ntype = 'minesweeper'\nwith = ['connected']\n\
        [[puzzle]]\ntype = 'skyscrapers'\nwith = ['sandwich']\nrules = '{base} Mind the gap.'\n";
    let (sandbox, _) = booklet(puzzles);
    let [german, english] = &sandbox.names("out/public")[..] else { panic!("{:?}", sandbox.names("out/public")) };
    sandbox.assert_prints(
        &format!("out/public/{english}"),
        &[
            "Diagonal Killer Thermo Sudoku",
            "outlined region. No number repeats on either of the two long diagonals. No number repeats in a dashed",
            "All cells with a mine are connected",
            "A number in a circle outside the grid",
            "its row or column. Mind the gap.",
        ],
    );
    sandbox.assert_prints(&format!("out/public/{german}"), &["Diagonal-Killer-Thermo-Sudoku", "Alle Felder mit Mine"]);
}

#[test]
fn the_booklet_never_shows_an_example_of_other_rules() {
    let (single, run) = booklet("[[puzzle]]\ntype = 'killer sudoku'\n");
    assert!(single.prints(BOOKLET, "Answer code:") && !run.stderr.contains("warning"), "{}", run.stderr);
    for puzzle in ["type = 'killer thermo sudoku'", "type = 'killer skyscrapers'"] {
        let (sandbox, run) = booklet(&format!("[[puzzle]]\n{puzzle}\n"));
        run.says("the booklet has no example of these rules");
        assert!(!sandbox.prints(BOOKLET, "Answer code:"));
    }
}

#[test]
fn puzzles_under_one_heading_share_its_example() {
    let stars = |count: u8| format!("[[puzzle]]\ntype = 'star-battle'\nstars = {count}\n");
    let bare = "[[puzzle]]\ntype = 'killer thermo sudoku'\n";
    let example = OPEN.replace("[[puzzle]]\ntype = 'sudoku'", "[puzzle.example]") + "thermos = ['r1c3 r1c4']\n";
    let areas = "[[puzzle]]\ntype = 'five-cells'\n[[puzzle]]\ntype = 'five-cells'\narea = 6\n";
    let (sandbox, run) = booklet(&format!("{}{}{bare}{bare}{example}{areas}", stars(1), stars(2)));
    assert!(!run.stderr.contains("warning"), "{}", run.stderr);
    sandbox.assert_prints(BOOKLET, &["1 & 2", "3 & 4", "1234,2143", "six cells"]);
    // No figure shows the area of a region, so the rules must.
    assert!(!sandbox.prints(BOOKLET, "5 & 6") && !sandbox.prints(BOOKLET, "exactly one star"));
}

#[test]
fn a_solution_can_be_checked_without_a_proof() {
    let sandbox = open_with(&format!("verify = 'solution'\n{SOLUTION}"));
    assert_eq!(sandbox.verdicts(), [verdict("unchecked", "1234,2143")]);
    sandbox.run("build .").succeeds();
    sandbox.assert_prints("out/private/answer-key.pdf", &["not proved: keeps the known rules"]);
    sandbox.edit("1 2 3 4", "1 2 3 3");
    sandbox.run("check .").fails().says("the solution breaks a rule");
    open_with("verify = 'solution'").run("check .").fails().says("needs its `solution`");
}

#[test]
fn a_lock_notices_another_rule_but_not_another_spelling() {
    let sandbox = open_with("with = ['killer', 'renban']\ncages = ['r1c3 r2c3: 4', 'r1c1']\nrenbans = ['r1c1 r1c2']");
    sandbox.run("lock .").succeeds();
    sandbox.edit("['r1c3 r2c3: 4', 'r1c1']\nrenbans = ['r1c1 r1c2']", "['R1C1', 'r2c3-r1c3:4']\nrenbans = 'r1c2 r1c1'");
    sandbox.run("check .").succeeds();
    sandbox.edit("'renban']", "'renban', 'xv-pairs']");
    sandbox.run("check .").fails().says("is now killer, renban, xv-pairs");
}

#[test]
fn a_link_would_lose_the_rules_so_none_is_given() {
    let run = open_with(THERMO).run("export .").succeeds().says("the editor does not know its extra rules");
    assert_eq!(run.stdout, "");
}
