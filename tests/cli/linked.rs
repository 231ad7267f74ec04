//! One puzzle of several boards.

use crate::overlapping::{small_sudokus, status_of};
use crate::sandbox::*;

/// By itself, each board has two solutions or more.
const SUDOKUS: &str = "
[[puzzle]]
type = 'linked-sudoku'
points = 20
example = false

[[puzzle.board]]
grid = '''
1 2 3 4
3 4 1 2
. 1 . 3
. 3 . 1
'''
linked = ['r3c1: a', 'r1c1: b']
key.rows = [3]

[[puzzle.board]]
grid = '''
2 3 4 .
4 . 2 .
. . . .
. . . 2
'''
linked = ['r1c3: a', 'r3c1: b']
key.columns = [2]
";
const CODE: &str = "4123,3124";
const SOLUTION: &str = "solution = '''\nboard 1\n1234\n3412\n4123\n2341\nboard 2\n2341\n4123\n1234\n3412\n'''";

/// The `?` counts the mines in the two cells beside it.
const MIXED: &str = "
[[puzzle]]
type = 'linked'
points = 20
example = false

[[puzzle.board]]
type = 'minesweeper'
grid = '. ? .'
linked = 'r1c2: a'
key = { method = 'contents', rows = [1] }

[[puzzle.board]]
type = 'latin-square'
grid = '''
1 .
. .
'''
linked = 'r1c2: a'
key.rows = [2]
";

fn with(puzzle: &str) -> Sandbox {
    Sandbox::with(format!("{HEAD}{puzzle}"))
}

fn with_field(puzzle: &str, field: &str) -> Sandbox {
    with(&puzzle.replace("example = false", &format!("example = false\n{field}")))
}

#[test]
fn the_verdicts_are_those_of_a_brute_force() {
    let (grids, mut random) = (small_sudokus(), fastrand::Rng::with_seed(1));
    let (mut contest, mut expected) = (HEAD.to_owned(), Vec::new());
    for round in 0..60 {
        let givens = [(); 2].map(|()| {
            grids[random.usize(..grids.len())].map(|digit| if random.usize(..100) < 15 + round { digit } else { 0 })
        });
        let ties = [0, 8].map(|half| [(); 2].map(|()| half + random.usize(..8)));
        let [first, second] = givens.map(|givens| {
            Vec::from_iter(grids.iter().filter(|grid| (0..16).all(|cell| [0, grid[cell]].contains(&givens[cell]))))
        });
        let partners = |a: &&[u8; 16]| second.iter().filter(|b| ties.iter().all(|tie| a[tie[0]] == b[tie[1]])).count();
        expected.push(status_of(first.iter().map(partners).sum()));
        contest += "[[puzzle]]\ntype = 'linked-sudoku'\nexample = false\n";
        for board in 0..2 {
            let tokens = String::from_iter(givens[board].iter().map(|&digit| b".1234"[digit as usize] as char));
            let rows = [0, 4, 8, 12].map(|start| &tokens[start..start + 4]).join("\n");
            let [a, b] = ties.map(|tie| format!("r{}c{}", tie[board] / 4 + 1, tie[board] % 4 + 1));
            contest += &format!("[[puzzle.board]]\ngrid = '''\n{rows}\n'''\nlinked = ['{a}: a', '{b}: b']\n");
        }
    }
    assert!(["none", "unique", "multiple"].iter().all(|status| expected.contains(status)));
    assert_eq!(Vec::from_iter(Sandbox::with(contest).verdicts().into_iter().map(|(status, _)| status)), expected);
}

#[test]
fn the_code_has_a_part_for_each_board() {
    assert_eq!(with(SUDOKUS).verdicts(), [verdict("unique", CODE)]);
    assert_eq!(with_field(SUDOKUS, SOLUTION).verdicts(), [verdict("unique", CODE)]);
    assert_eq!(with(&SUDOKUS.replace("key.rows = [3]", "key = false")).verdicts(), [verdict("unique", "3124")]);
}

#[test]
fn a_question_mark_takes_its_number_from_another_board() {
    assert_eq!(with(MIXED).verdicts()[0].0, "unique");
    assert_eq!(with(&MIXED.replace("1 .\n", "2 .\n")).verdicts()[0].0, "multiple");
    assert_eq!(with(&MIXED.replace("1 .\n. .", "1 3 .\n. . .\n. . 1")).verdicts()[0].0, "none");
}

#[test]
fn shaded_cells_agree() {
    let mines = |grid: &str| format!("[[puzzle.board]]\ntype = 'minesweeper'\ngrid = '{grid}'\nlinked = 'r1c1: a'\n");
    let puzzle = format!("[[puzzle]]\ntype = 'linked'\n{}{}", mines(". 1 ."), mines(". 2 ."));
    assert_eq!(with(&puzzle).verdicts()[0].0, "unique");
    assert_eq!(with(&puzzle.replace(". 1 .", ". 0 .")).verdicts()[0].0, "none");
}

#[test]
fn a_script_relates_the_boards() {
    let sandbox = with_field(&MIXED.replace("linked = 'r1c2: a'\n", ""), "with = ['mines.rhai']");
    let script = "rule(\"the second board starts with the number of mines\", count(board.regions[0].shaded) + 1 == board.regions[1][0].digit);";
    sandbox.write("mines.rhai", script);
    assert_eq!(sandbox.verdicts()[0].0, "unique");
    sandbox.edit("1 .\n", "2 .\n");
    assert_eq!(sandbox.verdicts()[0].0, "multiple");
}

#[test]
fn a_message_names_the_board() {
    let wrong = |old, new| with_field(SUDOKUS, &SOLUTION.replace(old, new)).run("check .").fails();
    wrong("4123\n2341", "2143\n4321").says("places with the same letter agree (board 1, r3c1, board 2, r1c3)");
    wrong("1234\n3412\n'''", "1234\n3421\n'''").says("(board 2, ");
    let open = with(&SUDOKUS.replace("'r3c1: a', ", "").replace("'r1c3: a', ", ""));
    open.run("check .").fails().says("differs at board 1, r3c1, r3c3, r4c1, r4c3");
}

#[test]
fn what_cannot_be_linked_is_refused() {
    for (old, new, cause) in [
        ("'r1c2: a'", "'r1c2: b'", "no other board has the letter"),
        ("'r1c2: a'", "'r1c4: a'", "r1c4 is no cell of the 1×3 board"),
        ("'r1c2: a'", "'r1c1: a'", "`a` links shading with a number"),
        ("'r1c2: a'", "'r1c2'", "cannot read this entry of `linked`"),
        (". ? .", ". 1 .", "r1c2 must be a single `?`"),
        ("linked = 'r1c2: a'\n", "", "nothing links the boards"),
        ("'minesweeper'", "'linked'", "a linked board cannot be of the type `linked`"),
        ("points = 20", "key.rows = [1]", "the `key` of a linked puzzle has no `rows`"),
        ("points = 20", "with = ['killer']", "name it in the `with` of each board"),
        ("key.rows = [2]", "solution = '''\n12\n21\n'''", "this board has no `solution`, but another has"),
    ] {
        let count = if new.is_empty() { 2 } else { 1 };
        with(&MIXED.replacen(old, new, count)).run("check .").fails().says(cause);
    }
}

#[test]
fn the_words_name_each_board_and_its_credit() {
    let sandbox = with_field(MIXED, "parts = [{ points = 5, board = 2 }]");
    sandbox.edit("[contest]\n", "[contest]\nlanguages = ['en', 'de']\n");
    sandbox.run("build .").succeeds();
    sandbox
        .assert_prints("out/public/instructions.en.pdf", &["Board I, Minesweeper:", "Board II: For each marked line"]);
    sandbox.assert_prints("out/public/instructions.de.pdf", &["Gitter I, Minesweeper:", "Nimm die Gitter"]);
    sandbox.edit("board = 2", "board = 3");
    sandbox.run("check .").fails().says("`board` must be a whole number from 1");
}

#[test]
fn the_solution_is_written_and_the_lock_sees_each_board() {
    let sandbox = with(&SUDOKUS.replace("key.rows = [3]", ""));
    let verdicts = sandbox.verdicts();
    sandbox.run("solve . --write").succeeds();
    assert!(sandbox.read("contest.toml").contains("board 2\n2 3 4 1"));
    assert_eq!(sandbox.verdicts(), verdicts);
    sandbox.run("lock .").succeeds();
    sandbox.run("build .").succeeds();
    let locked = sandbox.read("contest.toml");
    for (old, new, cause) in [(". . . 2", ". . 1 2", "clues"), (": b'", ": c'", "clues"), ("[2]", "[3]", "marks")] {
        sandbox.write("contest.toml", locked.replace(old, new));
        sandbox.run("build .").fails().says(cause);
    }
}

#[test]
fn no_example_shows_one_of_the_boards_solved() {
    let example = "[[puzzle]]\ntype = 'sudoku'\npoints = 1\nsize = 4\n[puzzle.example]\ngrid = '''\n2341\n4123\n1234\n341.\n'''\n";
    let run = with(&format!("{SUDOKUS}{example}")).run("build . --only instructions");
    run.fails().says("the example of puzzle 2 has the same solution");
}

#[test]
fn the_commands_that_take_one_board_say_so() {
    with(SUDOKUS).run("export . --to penpa").says("a link holds one board");
    assert!(with(SUDOKUS).run("check . --advice").stdout.contains("there is no advice on linked boards"));
}

#[test]
fn a_generated_example_needs_its_links() {
    for puzzle in [SUDOKUS, MIXED] {
        let sandbox = with(&puzzle.replace("example = false", ""));
        sandbox.run("example . --puzzle 1 --write --seconds 600").succeeds();
        sandbox.run("build .").succeeds();
        let written = sandbox.read("contest.toml");
        let boards = Vec::from_iter(written.split("[[puzzle.example.board]]").skip(1));
        let types = if puzzle == MIXED { ["minesweeper", "latin-square"] } else { ["sudoku"; 2] };
        let alone = |(board, name): (&&str, &str)| {
            format!("[[puzzle]]\ntype = '{name}'\n{}", board.trim_start().split_once('\n').unwrap().1)
        };
        let verdicts = with(&String::from_iter(boards.iter().zip(types).map(alone))).verdicts();
        assert!(verdicts.len() == 2 && verdicts.iter().any(|(status, _)| status == "multiple"), "{written}");
    }
}

#[test]
fn a_board_may_be_a_link() {
    let first = "grid = '''\n1 2 3 4\n3 4 1 2\n. 1 . 3\n. 3 . 1\n'''";
    let by_link = SUDOKUS.replace(first, "url = 'https://puzz.link/p?sudoku/4/4/12343412g1g3g3g1'");
    assert_eq!(with(&by_link).verdicts(), [verdict("unique", CODE)]);
    assert_eq!(
        with(&by_link.replace("linked-sudoku", "linked"))
            .run("check .")
            .fails()
            .stderr
            .matches("`type` is missing")
            .count(),
        1
    );
    with(&by_link.replace("key.rows = [3]", first)).run("check .").fails().says("the URL gives `grid` already");
}
