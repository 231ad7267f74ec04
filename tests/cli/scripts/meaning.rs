//! Each word means what the manual says, to the solver and to the plain check alike.

use std::collections::BTreeSet;

use super::*;

const SIDE: i64 = 4;

type Formulas = Vec<(String, i64)>;
type Cells = BTreeSet<(i64, i64)>;

/// Formulas, each with its value in the one solution that `pins` allow. The pins come last, so that the solver
/// gets each formula with nothing known. All must hold together, and none may fail.
fn assert_values(boards: &[(String, String, Formulas)]) {
    let (sandbox, mut contest) = (Sandbox::empty(), HEAD.to_owned());
    for (index, (fields, pins, formulas)) in boards.iter().enumerate() {
        let claims = formulas.iter().map(|(formula, value)| {
            format!("({formula}) + 0 == {value}, ({formula}) >= {value}, ({formula}) + 0 == unknown([{value}]) + 0,\n")
        });
        let claims: String = claims.collect();
        for (name, condition) in [("hold", "claims"), ("fail", "!all(claims)")] {
            let script =
                format!("let claims = [{claims}];\nrule(\"the claims\", {condition});\nrule(\"the pins\", {pins});");
            sandbox.write(&format!("{name}{index}.rhai"), script);
            contest += &format!("[[puzzle]]\nwith = ['{name}{index}.rhai']\n{fields}\n");
        }
    }
    sandbox.write("contest.toml", contest);
    let report = sandbox.run("check . --json").json();
    let statuses: Vec<_> = report["puzzles"].as_array().unwrap().iter().map(|puzzle| &puzzle["status"]).collect();
    assert_eq!(statuses, ["unique", "none"].repeat(boards.len()), "{:#}", report["diagnostics"]);
}

fn owned<const N: usize>(formulas: [(&str, i64); N]) -> Formulas {
    formulas.into_iter().map(|(formula, value)| (formula.to_owned(), value)).collect()
}

fn group(set: &Cells, start: (i64, i64)) -> Cells {
    let (mut found, mut open) = (Cells::new(), vec![start]);
    while let Some((row, column)) = open.pop() {
        if set.contains(&(row, column)) && found.insert((row, column)) {
            open.extend([(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]);
        }
    }
    found
}

#[test]
fn the_words_for_a_shading_agree_with_plain_counting() {
    let mut random = fastrand::Rng::with_seed(3);
    let cells: Vec<(i64, i64)> = (1..=SIDE).flat_map(|row| (1..=SIDE).map(move |column| (row, column))).collect();
    let mut boards = Vec::new();
    for tenths in [0, 4, 5, 5, 6, 7, 8, 10] {
        let shaded: Cells = cells.iter().copied().filter(|_| random.u8(..10) < tenths).collect();
        let second_row: Vec<bool> = (1..=SIDE).map(|column| shaded.contains(&(2, column))).collect();
        let blocks: Vec<i64> = second_row
            .split(|is_shaded| !is_shaded)
            .map(|block| block.len() as i64)
            .filter(|&length| length > 0)
            .collect();
        let on_edge = |&(row, column): &(i64, i64)| [row, column].iter().any(|at| [1, SIDE].contains(at));
        let groups = "board.cells.groups(|cell| cell.shaded)";
        let formulas = owned([
            ("count(board.cells.shaded)", shaded.len() as i64),
            ("sum(board.cells.shaded * board.cells.row) - 9", shaded.iter().map(|cell| cell.0).sum::<i64>() - 9),
            ("run(board.rows[1].shaded)", second_row.iter().take_while(|&&is_shaded| is_shaded).count() as i64),
            ("blocks(board.rows[1].shaded)[1]", blocks.get(1).copied().unwrap_or(0)),
            (&format!("has_blocks(board.rows[1].shaded, {blocks:?})"), 1),
            ("has_blocks(board.rows[1].shaded, [2])", (blocks == [2]).into()),
            (&format!("size({groups}, board.cell(2, 2))"), group(&shaded, (2, 2)).len() as i64),
            (&format!("size({groups}, board.cell(3, 1)) > 2"), (group(&shaded, (3, 1)).len() > 2).into()),
            (
                &format!("connected({groups})"),
                shaded.first().is_none_or(|&first| group(&shaded, first) == shaded).into(),
            ),
            (
                &format!("reach_edge({groups})"),
                shaded.iter().all(|&cell| group(&shaded, cell).iter().any(on_edge)).into(),
            ),
        ]);
        let pins: Vec<bool> = cells.iter().map(|cell| shaded.contains(cell)).collect();
        boards.push((format!("type = 'shading'\nsize = {SIDE}"), format!("board.cells.shaded == {pins:?}"), formulas));
    }
    assert_values(&boards);
}

#[test]
fn the_words_for_digits_agree_with_arithmetic() {
    let mut random = fastrand::Rng::with_seed(5);
    let mut boards = Vec::new();
    for _ in 0..8 {
        let digits = [(); 4].map(|()| random.i64(0..=4));
        let [a, b, c, d] = digits;
        let written: Vec<i64> = digits.into_iter().filter(|&digit| digit > 0).collect();
        let records = (0..4).filter(|&at| digits[at] > digits[..at].iter().copied().max().unwrap_or(0));
        let first_block = digits.split(|&digit| digit == 0).find(|block| !block.is_empty()).unwrap_or(&[]);
        let mut formulas = owned([
            ("sum(ALL)", a + b + c + d),
            ("product(ALL + 1)", (a + 1) * (b + 1) * (c + 1) * (d + 1)),
            ("max(ALL) - min(ALL)", a.max(b).max(c).max(d) - a.min(b).min(c).min(d)),
            ("(ALL[0] - ALL[1]) * (ALL[2] - 2)", (a - b) * (c - 2)),
            ("abs(ALL[0] - 2 * ALL[3])", (a - 2 * d).abs()),
            ("(ALL[0] - ALL[2]) % 2 + -ALL[1] / 2", (a - c) % 2 + -b / 2),
            ("ALL[0] < ALL[1] ^ ALL[2] == ALL[3]", ((a < b) ^ (c == d)).into()),
            ("count(ALL in [0, 2, 3])", digits.iter().filter(|digit| [0, 2, 3].contains(digit)).count() as i64),
            ("distinct(ALL)", (BTreeSet::from_iter(&written).len() == written.len()).into()),
            ("count(visible(ALL))", records.count() as i64),
            ("blocks(board.cells.filled, ALL)[0]", first_block.iter().sum()),
        ]);
        for (formula, _) in &mut formulas {
            *formula = formula.replace("ALL", "board.cells.digit");
        }
        let fields = "type = 'filling'\nsize = { rows = 1, columns = 4 }\nempty = true".to_owned();
        boards.push((fields, format!("board.cells.digit == {digits:?}"), formulas));
    }
    assert_values(&boards);
}

#[test]
fn the_words_for_loops_and_lists_read_a_known_board() {
    let ring = owned([
        ("count(board.cells.bends)", 4),
        ("count(board.cells.straight)", 4),
        ("count(board.cells.inside) * 10 + board.cell(2, 2).inside", 11),
        ("sum(board.cell(1, 2).arms * [1000, 100, 10, 1])", 101),
        ("sum(board.cell(3, 3).exits * [1000, 100, 10, 1])", 1001),
        ("board.cell(1, 1).step(2, 1)[0].column + board.cell(3, 1).ray(-1, 1).len", 4),
        ("board.rows[0].windows(2).len + board.rows[0].reversed[0].column + board.pairs.flat.len", 41),
        ("board.outside[0].cells[0].column * 100 + sum(board.outside[0].numbers)", 404),
        ("board.drawn(\"dot\")[0].cells.len * 10 + board.drawn(\"dashed line\")[0].number", 27),
    ]);
    let ring_fields = "type = 'loop'\nsize = { rows = 3, columns = 4 }\nright = '3,1 . .'\n\
                       draw = ['line r2c1 r2c2: 5', 'thin dashed line r1c1-r1c3: 7', 'black dot r1c1/r1c2']";
    let ring_pins = "board.cells.visited == (board.cells.column < 4 & board.cells != board.cell(2, 2))";
    let fence = owned([
        ("count(board.corners.bends)", 6),
        ("sum(board.cell(1, 1).corners[0].arms)", 4),
        ("sum(board.cell(1, 2).sides * [1000, 100, 10, 1])", 1110),
        ("count(board.cell(1, 1).corners[2].touching.inside)", 3),
    ]);
    let fence_pins = "board.cells.inside == [true, true, true, false]";
    assert_values(&[
        (ring_fields.to_owned(), ring_pins.to_owned(), ring),
        ("type = 'fence'\nsize = 2".to_owned(), fence_pins.to_owned(), fence),
    ]);
}

#[test]
fn a_script_that_restates_a_type_gets_its_verdicts() {
    let mut random = fastrand::Rng::with_seed(9);
    let (sandbox, mut contest) = (Sandbox::empty(), HEAD.to_owned());
    for (name, plain_type) in [("cave", "shading"), ("masyu", "loop"), ("slitherlink", "fence")] {
        let script = format!("{name}.rhai");
        sandbox.write(&script, std::fs::read(in_repository("benches/restated").join(&script)).unwrap());
        let block: toml::Table = block_of(name).parse().unwrap();
        let grid = block["puzzle"][0]["grid"].as_str().unwrap();
        for swaps in [0, 1, 2, 3, 4, 5] {
            let mut rows: Vec<Vec<&str>> = grid.lines().map(|row| row.split_whitespace().collect()).collect();
            for row in rows.iter_mut().take(swaps) {
                let [a, b] = [(); 2].map(|()| random.usize(..row.len()));
                row[a] = if swaps % 2 == 0 { row[b] } else { "." };
            }
            let grid = rows.iter().map(|row| row.join(" ") + "\n").collect::<String>();
            for kind in [format!("'{name}'"), format!("'{plain_type}'\nwith = ['{script}']")] {
                contest += &format!("[[puzzle]]\ntype = {kind}\nexample = false\ngrid = '''\n{grid}'''\n");
            }
        }
    }
    sandbox.write("contest.toml", contest);
    let statuses = statuses(&sandbox);
    assert!(statuses.chunks(2).all(|pair| pair[0] == pair[1]), "{statuses:?}");
    assert_eq!(
        BTreeSet::from_iter(statuses.iter().map(String::as_str)),
        BTreeSet::from(["multiple", "none", "unique"])
    );
}

#[test]
fn a_script_sees_the_tokens_and_regions_of_a_built_in_type() {
    let script = "rule(\"a box's first cell is its given's neighbour\", board.regions[1][0].digit == board.clues[0].number + 1);\n\
                  rule(\"rows rise in pairs\", board.regions[0].digit == [1, 3, 2, 4]);\n\
                  rule(\"the corner is fixed\", board.rows[3].digit == [4, 2, 3, 1] & board.cell(3, 1).digit == 3);";
    let sudoku = "type = 'sudoku'\ngrid = '''\n1...\n....\n....\n....\n'''\nkey.rows = [1, 2]";
    assert_eq!(scripted(sudoku, script).verdicts(), [verdict("unique", "1324,2413")]);
    let sixes = "rule(\"all is one region\", board.cells.digit == 6);";
    assert_eq!(statuses(&scripted("type = 'fillomino'\nsize = { rows = 2, columns = 3 }", sixes)), ["unique"]);
}

#[test]
fn unknowns_of_the_script_make_no_second_solution() {
    let script =
        "let free = unknown(1..=5);\nrule(\"all is shaded\", board.cells.shaded & free > 1 & (unknown() | unknown()));";
    assert_eq!(statuses(&scripted("type = 'shading'\nsize = 2", script)), ["unique"]);
}

#[test]
fn a_gap_and_a_black_cell_are_closed_to_the_player() {
    let board = "grid = '''\n_ . .\n. . .\n. . .\n'''\nregions = '''\naaa\naaa\naa#\n'''\nkey = { method = 'contents', rows = [1, 3] }";
    for (kind, condition, code) in [
        ("'shading'", "board.cells.shaded", "XX,XX-"),
        ("'filling'\ndigits = '7-7'", "true", "77,77-"),
        ("'loop'", "board.cell(1, 3).visited", "LL,---"),
    ] {
        let sandbox = scripted(&format!("type = {kind}\n{board}"), &format!("rule(\"a rule\", {condition});"));
        assert_eq!(sandbox.verdicts(), [verdict("unique", code)]);
    }
}

#[test]
fn functions_see_the_board_and_closures_their_surroundings() {
    let script = "fn top() { board.cells.filter(|cell| cell.row < board.rows.len) }
                  let wanted = [];
                  top().map(|cell| wanted.push(cell));
                  let later = filter(wanted, |cell| cell != wanted[0]);
                  let total = 0;
                  for cell in board.cells { total += cell.shaded; }
                  rule(\"one cell is shaded\", [later.shaded, total == 1]);";
    let puzzle = "type = 'shading'\nsize = 2\nkey = { method = 'contents', rows = [1, 2] }";
    assert_eq!(scripted(puzzle, script).verdicts(), [verdict("unique", "-X,--")]);
}
