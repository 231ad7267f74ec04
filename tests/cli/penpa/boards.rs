//! Regions, Trids and answers on boards that are no plain rectangle, and drawings as linked boards.

use super::*;

/// The editor's lattice for a board of hexagons with a side of 3, and for one of triangles with a side of 6.
const HEXAGON_ROW: usize = 10;
const TRIANGLE_ROW: usize = 12;

/// The seven hexagons round the middle, in reading order.
const FLOWER: [usize; 7] = [33, 34, 43, 44, 45, 53, 54];

fn on_cells(header: String, cells: &[usize]) -> Drawing {
    let steps = cells.iter().zip([&0].into_iter().chain(cells)).map(|(cell, before)| cell - before);
    Drawing { header, cells: steps.collect(), ..Drawing::new() }
}

fn flower() -> Drawing {
    on_cells("hex,3,3,40,0,1,1,400,400,44".to_owned(), &FLOWER)
}

/// The corners of the middle hexagon, clockwise from the top and back to it.
fn round_the_middle() -> [usize; 7] {
    let [below, below_left] = [1, 2].map(|block| block * HEXAGON_ROW * HEXAGON_ROW);
    [below_left + 34, below + 34, below_left + 45, below + 44, below_left + 44, below + 33, below_left + 34]
}

fn with_script(drawing: &Drawing, kind: &str, script: &str) -> Sandbox {
    let sandbox = drawing.contest(&format!("type = '{kind}'\nwith = ['own.rhai']\nexample = false"));
    sandbox.write("own.rhai", script);
    sandbox
}

fn assert_imports(drawing: &Drawing, kind: &str, lines: &str) {
    let block = drawing.import(kind).succeeds().stdout;
    assert!(block.contains(lines), "{block}");
}

fn status(sandbox: Sandbox) -> String {
    sandbox.verdicts().remove(0).0
}

#[test]
fn bold_lines_on_hexagons_are_the_borders_of_regions() {
    let script = "for region in board.regions { rule(\"lone\", count(region.shaded) == if region.len() == 1 { 1 } else { 0 }); }";
    let closed = flower().path("lineE", &round_the_middle());
    assert_eq!(with_script(&closed, "hexagonal-shading", script).verdicts()[0].0, "unique");
    assert_imports(&closed, "hexagonal-shading", " 1 1\n1 2 1\n 1 1\n");
    closed.import("hexagonal-tapa").fails().says("a line near");
    flower().path("lineE", &round_the_middle()[..4]).import("hexagonal-shading").fails().says("within one region");
}

#[test]
fn lines_in_the_answer_layer_of_hexagons_are_checked() {
    let six = flower().number(44, "6").solving();
    let round = six.clone().path("lineE", &round_the_middle());
    assert_imports(&round, "hexagonal-slitherlink", "solution = '''\n . .\n. # .\n . .\n");
    let wrong = flower().number(44, "0").solving().path("lineE", &round_the_middle());
    assert_eq!(status(wrong.contest("type = 'hexagonal-slitherlink'")), "wrong");
    let begun = six.path("lineE", &round_the_middle()[..3]).contest("type = 'hexagonal-slitherlink'");
    begun.run("check .").succeeds().says("no whole solution");

    let on_rim = "for cell in board.cells { rule(\"rim\", cell.visited == cell.on_edge); }";
    for (path, expected) in [(&[33, 34, 45, 54, 53, 43, 33][..], "unique"), (&[33, 34, 44, 33], "wrong")] {
        assert_eq!(status(with_script(&flower().solving().path("line", path), "hexagonal-loop", on_rim)), expected);
    }
    let astray = flower().solving().path("line", &[33, 44]);
    with_script(&astray, "hexagonal-loop", on_rim).run("check .").fails().says("it has other lines");

    let sizes = flower().number(44, "1").number(33, "6").solving().path("lineE", &round_the_middle());
    assert_imports(&sizes, "hexagonal-fillomino", "solution = '''\n 6 6\n6 1 6\n 6 6\n");
}

#[test]
fn a_trid_is_read_from_its_circles() {
    let [upright, inverted] = [1, 2].map(|block| block * TRIANGLE_ROW * TRIANGLE_ROW);
    let corners = [53, 64, 65, 76, 77, 78];
    let mut trid =
        on_cells("tri,6,6,40,0,1,1,400,400,65".to_owned(), &[upright + 53, upright + 64, upright + 65, inverted + 65]);
    for corner in corners {
        trid = trid.symbol(corner, "circle_M", json!(8));
    }
    trid = trid.number(53, "1").number(65, "3").number(inverted + 65, "6").number(upright + 64, "6");
    assert_imports(&trid, "trid", "grid = '''\n  1\n . 3\n. . .\n'''\nsums = '''\n  .\n6 6 .\n");
    assert_eq!(status(trid.contest("type = 'trid'")), "unique");
    assert_eq!(
        status(
            trid.clone()
                .solving()
                .number(64, "3")
                .number(76, "3")
                .number(77, "1")
                .number(78, "2")
                .contest("type = 'trid'")
        ),
        "wrong"
    );
    trid.clone().symbol(upright + 53, "star", json!(2)).import("trid").fails().says("a symbol near");
    trid.symbol(79, "circle_M", json!(8)).import("trid").fails().says("upright triangle");
}

#[test]
fn a_line_in_the_answer_layer_may_leave_by_an_open_edge() {
    let row = "for cell in board.cells { rule(\"row\", cell.visited == (cell.row == 2)); }";
    for (drawn_row, expected) in [(2, "unique"), (3, "wrong")] {
        let round = Drawing::new().solving().path("line", &[1, 2, 3, 4, 5].map(|column| cell(drawn_row, column)));
        assert_eq!(status(with_script(&round, "cylindrical-loop", row)), expected);
    }
}

#[test]
fn regions_go_on_where_the_frame_of_a_cylinder_is_open() {
    let mut shifted = Drawing::new();
    for ends in [[corner(0, 1), corner(4, 1)], [corner(0, 3), corner(4, 3)], [corner(2, 0), corner(2, 4)]] {
        shifted = shifted.path("lineE", &ends);
    }
    shifted = shifted.grid("1234 3412 21.. ....");
    shifted.contest("type = 'cylindrical-sudoku'").run("check .").fails().says("leave the frame open");
    for column in [0, 4] {
        shifted = shifted.path("deletelineE", &[0, 1, 2, 3, 4].map(|row| corner(row, column)));
    }
    assert_imports(&shifted, "cylindrical-sudoku", "1 2 2 1\n1 2 2 1\n3 4 4 3\n");
}

#[test]
fn what_the_link_of_a_linked_board_holds_is_not_lost() {
    let linked = |drawing: &Drawing, fields: &str| {
        let first = format!("[[puzzle.board]]\nurl = '{}'\nlinked = 'r3c1: a'\n{fields}", drawing.url());
        let second = "[[puzzle.board]]\ngrid = '''\n2341\n4123\n1234\n341.\n'''\nlinked = 'r1c3: a'";
        Sandbox::with(format!("{HEAD}[[puzzle]]\ntype = 'linked-sudoku'\n{first}\n{second}\n"))
    };
    let sudoku = Drawing::new().boxes().grid("1234 3412 .1.3 .3.1");
    assert_eq!(status(linked(&sudoku, "")), "unique");

    let with_rules = sudoku.clone().with_texts("", "", "Knights differ.");
    linked(&with_rules, "").run("check .").fails().says("Knights differ.");
    linked(&with_rules, "ignore = ['rules']").run("check .").succeeds();

    let solved = sudoku.solving().grid(".... .... 2.4. 4.2.");
    linked(&solved, "").run("check .").fails().says("this board has no `solution`, but another has");
    assert_eq!(status(linked(&solved, "ignore = ['answer']")), "unique");
}
