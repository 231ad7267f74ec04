//! Sudokus of several grids.

use crate::sandbox::*;

/// Two grids of 4×4 that share a box.
const TWINS: &str = "[[puzzle]]\ntype = 'overlapping-sudoku'\ncorners = 'r1c1 r3c3'\n";
const SOLVED: [&str; 6] = ["1234__", "3412__", "214312", "432143", "__1234", "__3421"];

fn twins(fields: &str) -> Sandbox {
    Sandbox::with(format!("{HEAD}{TWINS}{fields}"))
}

fn block(field: &str, rows: &[impl AsRef<str>]) -> String {
    format!("{field} = '''\n{}\n'''\n", Vec::from_iter(rows.iter().map(AsRef::as_ref)).join("\n"))
}

/// All Sudokus of 4×4, found without gridpress.
pub fn small_sudokus() -> Vec<[u8; 16]> {
    let mut grids = vec![[0; 16]];
    for cell in 0..16 {
        let sees = |other: usize| other / 4 == cell / 4 || other % 4 == cell % 4 || (other ^ cell) & 0b1010 == 0;
        let mut longer = Vec::new();
        for mut grid in grids {
            for digit in 1..=4 {
                grid[cell] = digit;
                if (0..cell).all(|other| !sees(other) || grid[other] != digit) {
                    longer.push(grid);
                }
            }
        }
        grids = longer;
    }
    grids
}

pub fn status_of(solutions: usize) -> &'static str {
    ["none", "unique", "multiple"][solutions.min(2)]
}

/// Each filling of the twins, with 0 in the gaps.
fn all_twins(holds_in_grid: fn(&[u8; 16]) -> bool) -> Vec<[u8; 36]> {
    let grids = Vec::from_iter(small_sudokus().into_iter().filter(holds_in_grid));
    let mut boards = Vec::new();
    for (upper, lower) in grids.iter().flat_map(|upper| grids.iter().map(move |lower| (upper, lower))) {
        if [0, 1, 4, 5].iter().all(|&cell| lower[cell] == upper[cell + 10]) {
            let mut board = [0; 36];
            for cell in 0..16 {
                let place = cell / 4 * 6 + cell % 4;
                (board[place], board[place + 14]) = (upper[cell], lower[cell]);
            }
            boards.push(board);
        }
    }
    boards
}

#[test]
fn the_verdicts_are_those_of_a_brute_force() {
    fn differ(grid: &[u8; 16], cells: [usize; 4]) -> bool {
        cells.iter().fold(0, |seen, &cell| seen | 1 << grid[cell]) == 0b11110
    }
    let apart = |board: &[u8; 36]| {
        let is_knights_move = |a: usize, b: usize| (a / 6).abs_diff(b / 6) * (a % 6).abs_diff(b % 6) == 2;
        (0..36).all(|a| (0..a).all(|b| board[a] == 0 || board[a] != board[b] || !is_knights_move(a, b)))
    };
    let plain = all_twins(|_| true);
    let cases = [
        ("[]", plain.clone()),
        ("['diagonals']", all_twins(|grid| differ(grid, [0, 5, 10, 15]) && differ(grid, [3, 6, 9, 12]))),
        ("['disjoint']", all_twins(|grid| [0, 1, 4, 5].iter().all(|&at| differ(grid, [at, at + 2, at + 8, at + 10])))),
        ("['anti-knight']", plain.iter().copied().filter(apart).collect()),
    ];
    let (mut random, mut contest, mut expected) = (fastrand::Rng::with_seed(1), HEAD.to_owned(), Vec::new());
    for (rules, boards) in &cases {
        for round in 0..30 {
            let source = if round % 3 == 0 || boards.is_empty() { &plain } else { boards };
            let givens = source[random.usize(..source.len())]
                .map(|digit| if random.usize(..30) < round / 2 { digit } else { 0 });
            let fits = |board: &&[u8; 36]| (0..36).all(|cell| [0, board[cell]].contains(&givens[cell]));
            expected.push(status_of(boards.iter().filter(fits).count()));
            let rows = givens
                .chunks(6)
                .map(|row| String::from_iter(row.iter().map(|&digit| b".1234"[digit as usize] as char)));
            contest += &format!("{TWINS}with = {rules}\n{}", block("grid", &Vec::from_iter(rows)));
        }
    }
    assert!(["none", "unique", "multiple"].iter().all(|status| expected.contains(status)));
    assert_eq!(Vec::from_iter(Sandbox::with(contest).verdicts().into_iter().map(|(status, _)| status)), expected);
}

#[test]
fn a_code_skips_the_gaps() {
    let grid = block("grid", &SOLVED.map(|row| row.replace('1', ".")));
    assert_eq!(
        twins(&format!("{grid}key = {{ rows = [3, 5], columns = [6] }}")).verdicts(),
        [verdict("unique", "214312,1234,2341")]
    );
}

#[test]
fn a_board_that_does_not_fit_its_corners_is_refused() {
    let grid = block("grid", &SOLVED);
    for (old, new, cause) in [
        ("r3c3", "r3c2", "would have 4 rows, but the one furthest right 5 columns"),
        ("r3c3", "r3c3 r1c3", "r1c5 is a `_`, but lies in a grid"),
        ("1234__", "12341_", "the given at r1c5 lies in no grid"),
        ("1234__", "1234._", "r1c5 lies in no grid, but is no `_`"),
        ("corners = 'r1c1 r3c3'", "", "`corners` is missing"),
        ("grid =", "digits = '1-6'\ngrid =", "a grid of 4×4 has the digits"),
        ("grid =", "with = ['killer']\ncages = ['r1c4 r1c5']\ngrid =", "r1c5 lies in no grid"),
        ("grid =", "with = ['sandwich']\ngrid =", "the rule `sandwich` has no meaning on overlapping grids"),
        ("'overlapping-sudoku'\ncorners = 'r1c1 r3c3'", "'samurai'", "no Samurai has 6×6 cells"),
    ] {
        let sandbox = twins(&grid);
        sandbox.edit(old, new);
        sandbox.run("check .").fails().says(cause);
    }
    let shifted = twins("size = 5");
    shifted.edit("r3c3", "r2c2");
    shifted.run("check .").fails().says("the boxes of two grids cut each other at r2c2");
}

#[test]
fn the_rules_say_how_far_an_extra_rule_reaches() {
    let sandbox = twins("with = ['diagonals', 'anti-knight']\nexample = false");
    sandbox.run("build . --only instructions").succeeds();
    let sentences =
        ["long diagonals. This holds for each grid by itself.", "to the side. This holds over the whole board"];
    sandbox.assert_prints("out/public/instructions.pdf", &sentences);
}

#[test]
fn an_example_is_generated() {
    let sandbox =
        Sandbox::with(format!("{HEAD}[[puzzle]]\ntype = 'overlapping-sudoku'\nwith = ['thermo']\ndigits = '1-9'"));
    sandbox.run("example . --write").succeeds();
    assert!(sandbox.read("contest.toml").contains("thermos = "));
    assert!(!sandbox.run("build . --only instructions").succeeds().stderr.contains("warning"));
}

#[test]
fn a_board_that_is_too_large_for_a_page_is_enlarged_in_parts() {
    let boards: toml::Table = include_str!("../../benches/boards/overlapping.toml").parse().unwrap();
    let is_widest = |puzzle: &&toml::Value| puzzle["corners"].as_str().unwrap().contains("r1c37");
    let mut puzzles = boards["puzzle"].as_array().unwrap().iter().filter(|puzzle| puzzle.get("corners").is_some());
    let mut widest = puzzles.find(is_widest).unwrap().as_table().unwrap().clone();
    widest.insert("points".to_owned(), 1.into());
    let sandbox = Sandbox::with(format!("{HEAD}[[puzzle]]\n{widest}"));
    assert!(!sandbox.run("build .").succeeds().stderr.contains("to fit the page"));
    sandbox.assert_prints("out/private/contest-open.pdf", &["Puzzle 1 · 2 of 2", "Page 3 of 3"]);
    sandbox.write("contest.toml", format!("{HEAD}[print]\npages = 1\n[[puzzle]]\n{widest}"));
    sandbox.run("build .").succeeds().says("to fit the page");
}
