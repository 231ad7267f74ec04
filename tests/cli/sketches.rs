//! `symbols`, `draw`, and custom puzzles with a solution in line art.

use crate::sandbox::*;

const CUSTOM: &str = "[[puzzle]]\ntype = 'custom'\ngrid = '''\nw7 . .\n. . 85\n'''\n";

fn contest(puzzle: &str) -> Sandbox {
    Sandbox::with(format!("{HEAD}{puzzle}"))
}

#[test]
fn a_solutions_drawing_stays_out_of_the_players_files() {
    let drawn = format!(
        "{LATIN}draw = ['small top left text r1c2: Seen']\ndraw_solution = ['text r2c1: Secret', 'star r2c1']\n"
    );
    let sandbox = contest(&drawn);
    sandbox.run("build .").succeeds().says("proved unique");
    sandbox.assert_prints("out/private/solutions.pdf", &["Seen", "Secret"]);
    sandbox.assert_prints("out/private/contest-open.pdf", &["Seen"]);
    assert!(
        !sandbox.prints("out/private/contest-open.pdf", "Secret")
            && !sandbox.prints("out/public/instructions.pdf", "Secret")
    );
    sandbox.run("draw . --out with").succeeds();
    sandbox.edit("draw_solution", "# draw_solution");
    sandbox.run("draw . --out without").succeeds();
    assert_eq!(sandbox.files("with"), sandbox.files("without"));
}

#[test]
fn a_symbol_stands_for_its_sign_and_keeps_the_number() {
    let picture = |fields: &str| {
        let sandbox = contest(&format!("[[puzzle]]\ntype = 'custom'\nsolution = '. .'\nkey.rows = [1]\n{fields}\n"));
        sandbox.run("draw . --out .").succeeds();
        sandbox.read("puzzle-1.svg").lines().map(str::to_owned).collect::<std::collections::BTreeSet<_>>()
    };
    let by_symbols = picture("grid = 'B7 85'\nsymbols = { b = 'black circle', number = 'small top left text' }");
    assert_eq!(
        by_symbols,
        picture("grid = '. .'\ndraw = '''\nblack circle r1c1: 7\nText small TOP left r1c2: 85\n'''")
    );
    assert_ne!(by_symbols, picture("grid = 'B7 85'"));
}

#[test]
fn a_faulty_drawing_is_named() {
    let faults = [
        ("draw = ['cirle r1c1']", "did you mean `circle`?"),
        ("draw = ['black r1c1']", "names no shape"),
        ("draw = ['circle']", "names no place"),
        ("draw = ['black white circle r1c1']", "do not go together"),
        ("draw = ['dashed text r1c1: A']", "means nothing for `text`"),
        ("draw = ['circle r1c5']", "r1c5 is neither on the 2×3 board"),
        ("draw = ['dot r1c1/r1c3']", "cannot read the place"),
        ("draw = ['dot r1c1 r1c2']", "join the two cells by `/`"),
        ("draw = ['cage r1c1/r1c2']", "for whole cells"),
        ("draw = ['arrow r1c1']", "needs a direction"),
        ("draw = ['text r1c1']", "the text is missing"),
        ("symbols.w = 'line'", "must fit one cell"),
        ("symbols = 'circle'", "must be a table"),
        ("draw_solution = ['circle r1c1']", "has no solution to add"),
        ("image = 'a.svg'\ndraw = ['circle r1c1']", "with an `image` has no `draw`"),
    ];
    let puzzles: String = faults.iter().map(|(field, _)| format!("{CUSTOM}key.code = '1'\n{field}\n")).collect();
    let mut run = contest(&format!("{puzzles}{LATIN}symbols.w = 'circle'\n")).run("check .").fails();
    for (_, words) in faults {
        run = run.says(words);
    }
    run.says("`sudoku` draws its clues itself");
    contest(&format!("{LATIN}draw = ['text r1c1: 漢']\n")).run("build .").fails().says("漢");
}

#[test]
fn a_lock_holds_a_drawing_however_it_is_typed() {
    let sandbox = contest(&format!("{LATIN}draw = ['light shade r1c1', 'cage r2c1 r2c2: 6']\n"));
    sandbox.run("lock .").succeeds();
    sandbox.edit("['light shade r1c1', 'cage r2c1 r2c2: 6']", "'''\n Light  shade R1C1\ncage r2c1 r2c2 :6\n'''");
    sandbox.run("check .").succeeds();
    sandbox.edit(":6", ": 7");
    sandbox.run("check .").fails().says("clues");
}

#[test]
fn the_marks_of_a_custom_puzzle_follow_its_line_art() {
    for (art, code, words) in [
        ("o-o-o\n|  /\no-o .", "2,1", "straight pieces of line"),
        ("o-o-o-o\n|7  | |\no o-o o\n| | | |\no-o-o-o", "21,111", "into which the lines cut it"),
        ("A - B\n| C D", "A-B,|CD", "what each cell holds"),
    ] {
        let sandbox = contest(&format!("{CUSTOM}solution = '''\n{art}\n'''\nkey.rows = [1, 2]\n"));
        let puzzle = &sandbox.run("check . --json").json()["puzzles"][0];
        assert_eq!([&puzzle["type"], &puzzle["status"], &puzzle["code"]], ["custom", "unchecked", code]);
        sandbox.run("build .").succeeds();
        sandbox.assert_prints("out/private/contest-open.pdf", &[words]);
    }
    contest(&format!("{CUSTOM}solution = '''\no-o-o\n|\no-o\n'''\n")).run("check .").fails().says("3 points take 5");
}
