//! Links that are read by what a script's header says.

use super::*;

const TYPE: &str = r##"//! extends = "shading"
//! title = "Marks"
//! rules = "Shade the cells."
//! symbols = { w = "circle", b = "black circle", t = "black n triangle", x = "cross" }
//! [fields]
//! grid = { help = "Marks.", tokens = ["w", "w{number}", "b", "t", "x", "{number}{direction}", "{number}"] }
//! dots = { help = "Dots.", kind = "cell-lists", places = "edge", tokens = ["", "{number}"], look = "dot" }
//! pins = { help = "Pins.", kind = "cell-lists", places = "corner", look = "small black square" }
//! ropes = { help = "Ropes.", kind = "cell-lists", places = "two-way-line", look = ["line", "ends diamond"] }
let clues = [board.clues, board.field("dots"), board.field("pins"), board.field("ropes")];
rule("all is shaded", board.cells.shaded);
"##;

/// Draws the link. With `fields`, the picture must be that of the puzzle which has them.
fn check(script: &str, drawing: &Drawing, fields: &str) -> Run {
    let puzzle = "[[puzzle]]\ntype = 'marks.rhai'\nexample = false\n";
    let sandbox = Sandbox::with(format!("{HEAD}{puzzle}url = '{}'\n", drawing.url()));
    sandbox.write("marks.rhai", script);
    let outcome = sandbox.run("draw . --out linked");
    if !fields.is_empty() {
        sandbox.write("contest.toml", format!("{HEAD}{puzzle}{fields}"));
        sandbox.run("draw . --out typed").succeeds();
        assert!(sandbox.files("linked").into_values().eq(sandbox.files("typed").into_values()), "{}", outcome.stderr);
    }
    outcome
}

#[test]
fn tokens_and_fields_are_found_by_their_looks() {
    let drawing = Drawing::new()
        .grid("3... .... .... ...7")
        .symbol(cell(1, 1), "circle_M", json!(1))
        .symbol(cell(1, 2), "circle_L", json!(2))
        .symbol(cell(1, 3), "triup_M", json!(2))
        .symbol(cell(1, 4), "circle_S", json!(1))
        .symbol(right_side(2, 1), "circle_SS", json!(1))
        .symbol(right_side(2, 2), "circle_SS", json!(1))
        .number(right_side(2, 2), "4")
        .symbol(corner(2, 3), "square_SS", json!(2))
        .path("line", &[cell(3, 1), cell(3, 2), cell(3, 3), cell(4, 3)])
        .symbol(cell(3, 1), "diamond_L", json!(1))
        .symbol(cell(4, 3), "diamond_L", json!(1));
    let fields = "grid = \"w3 b t w\\n. . . .\\n. . . .\\n. . . 7\"\ndots = ['r2c1 r2c2', 'r2c2 r2c3: 4']\n\
        pins = ['r2c3 r3c4']\nropes = ['r3c1-r3c3 r4c3']";
    check(TYPE, &drawing, fields).succeeds();
}

#[test]
fn the_header_may_name_other_shapes_than_it_prints() {
    let script = TYPE.replace("//! [fields]", "//! penpa.looks.grid = { t = 'square' }\n//! [fields]");
    let drawing = Drawing::new().symbol(cell(1, 1), "square_M", json!(1));
    check(&script, &drawing, "grid = \"t . . .\\n. . . .\\n. . . .\\n. . . .\"").succeeds();
    check(TYPE, &drawing, "").fails().says("a square at r1c1");
}

#[test]
fn a_mark_that_fits_two_tokens_is_an_error() {
    let script = TYPE.replace("b = \"black circle\"", "b = \"small circle\"");
    let drawing = Drawing::new().symbol(cell(2, 2), "circle_M", json!(1));
    check(&script, &drawing, "").fails().says("fits two kinds of clues at r2c2");
}

#[track_caller]
fn assert_imports(drawing: &Drawing, type_name: &str, words: &str) {
    let block = drawing.import(type_name).succeeds().stdout;
    assert!(block.contains(words), "{block}");
}

#[test]
fn bold_lines_can_be_clues_on_edges() {
    let drawing = Drawing::new().path("lineE", &[corner(0, 1), corner(1, 1), corner(2, 1)]).symbol(
        right_side(2, 1),
        "circle_SS",
        json!(2),
    );
    assert_imports(&drawing, "voxas", "borders = [\"r1c1 r1c2\", \"r2c1 r2c2: b\"]");
}

#[test]
fn library_types_find_their_clues() {
    let circle = Drawing::new().symbol(corner(1, 1), "circle_M", json!(1)).number(corner(1, 1), "12×");
    assert_imports(&circle, "mathrax", ": 12×");
    let ring = Drawing::new().put("number", cell(2, 2), json!(["13", 1, "4"]));
    assert_imports(&ring, "tapa-like-loop", "1,3");
    let wall = Drawing::new().boxes().path("lineE", &[corner(0, 1), corner(1, 1)]);
    assert_imports(&wall, "rassi-silai", "\"r1c1 r1c2\"");
    let sum = Drawing::new().put("surface", cell(1, 1), json!(4)).put("number", cell(1, 1), json!(["7", 4, "1"]));
    assert_imports(&sum, "number-rope", "b7");
}

#[test]
fn a_type_without_rules_needs_no_borders() {
    let url = Drawing::new().grid("2... .... .... ...2").url();
    let sandbox = Sandbox::with(format!("{HEAD}[[puzzle]]\ntype = 'shading'\nwith = ['clues.rhai']\nurl = '{url}'\n"));
    let rule = "rule(\"just the twos are shaded\", cell, cell.shaded == (cell.is_clue && cell.number == 2));";
    sandbox.write("clues.rhai", format!("//! rules = 'Shade each 2.'\nfor cell in board.cells {{ {rule} }}\n"));
    assert_eq!(sandbox.verdicts()[0].0, "unique");
}
