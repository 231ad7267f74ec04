//! Hexagons, triangles, cylinders and tori.

use crate::sandbox::*;

const FLOWER: &str = "grid = '''| . .|. . .| . .'''";
const MINES: &str = "grid = '''| 2 .|. 2 1| 1 .'''";

/// A contest of one puzzle. In its fields, `|` ends a line.
fn contest(kind: &str, fields: &str) -> Sandbox {
    Sandbox::with(format!("{HEAD}[[puzzle]]\ntype = \"{kind}\"\npoints = 1\n{}\n", fields.replace('|', "\n")))
}

fn with_script(kind: &str, fields: &str, script: &str) -> Sandbox {
    let sandbox = contest(kind, &format!("example = false|with = ['own.rhai']|{fields}"));
    sandbox.write("own.rhai", script);
    sandbox
}

fn status(sandbox: Sandbox) -> String {
    sandbox.verdicts().remove(0).0
}

#[test]
fn a_name_or_the_field_chooses_the_board() {
    let by_field = format!("geometry = 'hexagons'|{MINES}");
    for (kind, fields) in [("Hexagonal Minesweeper", MINES), ("Sechseck-Minesweeper", MINES), ("mines", &by_field)] {
        assert_eq!(contest(kind, fields).verdicts(), [verdict("unique", "110")]);
    }
}

#[test]
fn the_text_of_a_board_may_be_spaced_in_any_way_that_shows_its_shape() {
    for grid in ["|    2   .|  .   2   1|    1   .", "|\u{a0}2 . _ \r|. 2 1\r|\r| 1 .\r|"] {
        let sandbox = contest("hexagonal-minesweeper", &format!("grid = '''{grid}'''"));
        assert_eq!(sandbox.verdicts(), [verdict("unique", "110")]);
    }
    for (kind, grid, message) in [
        ("hexagonal", "|2 .|. 2 1|1 .", "row 2 do not fit"),
        ("hexagonal", "|   2 .|. 2 1| 1 .", "row 2 do not fit"),
        ("hexagonal", "|\t2 .|. 2 1|\t1 .", "a tab hides"),
        ("triangular", "|1|. . .", "none is indented"),
        ("triangular", "| 1|. . .", "row 2 do not fit"),
    ] {
        contest(&format!("{kind}-minesweeper"), &format!("grid = '''{grid}'''")).run("check .").fails().says(message);
    }
    let shifted = format!("{MINES}|solution = '''|. #| # . .|. .'''");
    contest("hexagonal-minesweeper", &shifted).run("check .").fails().says("not indented as those of the board");
}

#[test]
fn what_has_no_meaning_on_a_board_is_refused_by_name() {
    for (kind, fields, message) in [
        ("Hexagonal Sudoku", "", "`sudoku` has no rules on a board of hexagons"),
        ("skyscrapers", "geometry = 'torus'", "`skyscrapers` has no rules on a torus"),
        ("Toroidal Easy as ABC", "", "`easy-as-abc` has no rules on a torus"),
        ("cylindrical-skyscrapers", "left = '1 . .'", "`left`"),
        ("hexagonal-shading", "with = ['no-2x2']", "`no-2x2` has no meaning on a board of hexagons"),
        ("Toroidal Anti-Knight Sudoku", "", "`anti-knight` has no meaning on a torus"),
        ("hexagonal-tapa", "draw = 'circle r1c1'", "`draw` needs a plain board of squares"),
        ("hexagonal-tapa", "key.method = 'first'", "the method `first` makes no sense"),
        ("hexagonal-tapa", "example.geometry = 'torus'", "that of its puzzle"),
    ] {
        contest(kind, &format!("{FLOWER}|{fields}")).run("check .").fails().says(message);
    }
    let boards = format!("[[puzzle.board]]|type = 'tapa'|size = 3|[[puzzle.board]]|type = 'hexagonal-tapa'|{FLOWER}");
    contest("linked", &boards).run("check .").fails().says("a linked board is a plain one of squares");
    let columns = format!("{MINES}|key.method = 'contents'|key.columns = [1]");
    contest("hexagonal-minesweeper", &columns).run("check .").fails().says("has no columns");
    contest("hexagonal-slitherlink", "grid = '''| . .|. _ .| . .'''").run("check .").fails().says("without holes");
    contest("toroidal-tapa", "grid = '''. . .|. . .'''").run("check .").fails().says("too small to wrap");
    let squares = with_script("hexagonal-shading", FLOWER, "rule(\"none\", !any(board.squares.shaded));");
    squares.run("check .").fails().says("`squares` has no meaning on a board of hexagons");
    let edge = "rule(\"out\", reach_edge(board.cells.groups(|cell| cell.shaded)));";
    with_script("toroidal-shading", "size = 3", edge).run("check .").fails().says("a torus has none");
}

#[test]
fn a_code_follows_the_lines_of_the_board() {
    let diagonals = "[{ from = 'r1c1', toward = 'sw' }, { from = 'r3c1', toward = 'ne' }]";
    let fields = format!("{MINES}|key.method = 'contents'|key.diagonals = {diagonals}");
    assert_eq!(contest("hexagonal-minesweeper", &fields).verdicts(), [verdict("unique", "-X,--X")]);
}

#[test]
fn scripts_state_rules_on_the_lines_and_neighbours_of_the_board() {
    let latin = "for line in board.lines { rule(\"no repeats\", distinct(line.digit)); }";
    let corners = "digits = '1-3'|grid = '''|  1| 2 .|. . .'''|key.rows = [3]";
    assert_eq!(with_script("hexagonal-filling", corners, latin).verdicts(), [verdict("unique", "312")]);

    let ring = "for cell in board.cells { rule(\"rim\", cell.visited == cell.on_edge); }";
    let numbered = |solution: &str| format!("{FLOWER}|solution = '''{solution}'''");
    assert_eq!(status(with_script("hexagonal-loop", &numbered("| 3 2|4 . 1| 5 6"), ring)), "unique");
    assert_eq!(status(with_script("hexagonal-loop", &numbered("| 1 2|3 . 4| 5 6"), ring)), "wrong");

    let straight = "for cell in board.cells { rule(\"straight\", !cell.bends); } \
                    for cell in board.clues { rule(\"on\", cell.visited); }";
    let round = with_script("cylindrical-loop", "grid = '''. . . .|. o . .'''|key.rows = [2]", straight);
    assert_eq!(round.verdicts(), [verdict("unique", "3")]);

    let sides = "for cell in board.clues { rule(\"sides\", count(cell.sides) == cell.number); }";
    assert_eq!(status(with_script("triangular-fence", "grid = '''|3 1 0|1 0 0'''", sides)), "unique");

    let sizes = "for cell in board.clues { rule(\"size\", size(board.areas, cell) == cell.number); }";
    let across = with_script("cylindrical-division", "grid = '3 1 3 3'|key.rows = [1]", sizes);
    assert_eq!(across.verdicts(), [verdict("unique", "112")]);

    let counts = "for clue in board.outside { rule(\"count\", count(clue.cells.shaded) == clue.number); }";
    let outside = format!("{FLOWER}|top_left = '0 3 0'|key.method = 'count'");
    assert_eq!(with_script("hexagonal-shading", &outside, counts).verdicts(), [verdict("unique", "111")]);
    let unread = with_script("hexagonal-shading", &outside, "rule(\"all\", all(board.cells.shaded));");
    unread.run("check .").fails().says("no rule reads the `3`");
}

#[test]
fn a_fence_may_go_round_a_board_that_wraps() {
    // The loop leaves by the right edge in the top row, and comes back at the left.
    let zigzag = "grid = '''2 3 2|0 1 0'''|key.rows = [1]";
    assert_eq!(contest("Cylindrical Slitherlink", zigzag).verdicts(), [verdict("unique", "111")]);

    let square = "grid = '''4 1 1|1 0 0|1 0 0'''";
    let one_end = format!("{square}|solution = \"o-o . .\\n\\u007c \\u007c\\no-o . .\\n\\n. . . .\\n\\n. . . .\"");
    assert_eq!(status(contest("Toroidal Slitherlink", &one_end)), "unique");

    let sides = "for cell in board.clues { rule(\"sides\", count(cell.sides) == cell.number); }";
    assert_eq!(status(with_script("toroidal-fence", square, sides)), "unique");
    let inside = with_script("cylindrical-fence", "size = 3", "rule(\"in\", board.cell(1, 1).inside);");
    inside.run("check .").fails().says("the loop may go round it");
}

#[test]
fn a_generated_example_has_the_shape_of_its_board_and_is_proved() {
    let sandbox = with_script("hexagonal-minesweeper", MINES, "rule(\"some\", count(board.cells.shaded) < 7);");
    sandbox.edit("example = false\n", "");
    sandbox.run("example . --write --seconds 600").succeeds();
    assert!(sandbox.read("contest.toml").contains("[puzzle.example]"));
    sandbox.run("check .").succeeds();
}

#[test]
fn an_exported_link_is_the_same_puzzle() {
    for (kind, fields) in [
        ("hexagonal-minesweeper", MINES),
        ("triangular-slitherlink", "grid = '''|3 1 0|1 0 0'''"),
        ("cylindrical-minesweeper", "grid = '1 0 1 .'"),
    ] {
        let sandbox = contest(kind, fields);
        let printed = sandbox.run("export . --to penpa --with-answer").succeeds().stdout;
        let url = printed.split_whitespace().find(|word| word.starts_with("https://")).unwrap();
        let linked = Sandbox::with(format!("{HEAD}[[puzzle]]\npoints = 1\nurl = \"{url}\"\n"));
        assert_eq!(linked.verdicts(), sandbox.verdicts());
        assert_eq!(status(linked), "unique");
    }
}
