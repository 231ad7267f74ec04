//! Links that are printed as they were drawn.

use super::*;

fn hexagons() -> Drawing {
    let header = "hex,2,2,40,30,1,1,200,200,24".to_owned();
    Drawing { header, cells: json!([17, 1, 5, 1, 1, 6, 1]), ..Drawing::new() }.number(24, "7")
}

fn svg(sandbox: &Sandbox, flags: &str, name: &str) -> String {
    sandbox.run(&format!("draw . --out pictures{flags}")).succeeds();
    sandbox.read(&format!("pictures/{name}.svg"))
}

#[test]
fn a_square_board_takes_marks_and_a_derived_code() {
    let ring = [cell(1, 1), cell(1, 3), cell(2, 3), cell(2, 1), cell(1, 1)];
    let stars = Drawing::new().solving().symbol(cell(1, 2), "star", json!(2)).symbol(cell(3, 4), "star", json!(2));
    for (drawing, key, code) in [
        (Drawing::new().grid("A").solving().grid(".BCD EFGH"), "key.rows = [1, 2]", "ABCD,EFGH"),
        (Drawing::new().solving().grid("##.# .###"), "key = { method = 'runs', rows = [1, 2] }", "21,3"),
        (stars, "key.method = 'first'", "2040"),
        (Drawing::new().solving().path("line", &ring), "key = { method = 'contents', rows = [1] }", "LIL-"),
        (Drawing::new().solving().boxes(), "key = { method = 'blocks', rows = [1] }", "22"),
        (Drawing::new(), "key.rows = [1]\nsolution = '''\n1234\n....\n....\n....\n'''", "1234"),
    ] {
        assert_eq!(drawing.contest(key).verdicts(), [verdict("unchecked", code)]);
    }
    Drawing::new().contest("").run("check .").fails().says("nothing tells the answer code");
}

#[test]
fn another_board_has_its_code_typed_and_its_answer_drawn() {
    let drawing = hexagons().solving().number(17, "Q");
    let sandbox = drawing.contest("title = 'Comb'\nkey.code = '12,3'");
    assert_eq!(sandbox.verdicts(), [verdict("unchecked", "12,3")]);
    sandbox.run("build .").succeeds();
    assert!(sandbox.prints("out/private/solutions.pdf", "7Q") && !sandbox.prints("out/private/contest-open.pdf", "Q"));
    drawing.contest("key = { code = '1', rows = [1] }").run("check .").fails().says("`rows` needs a board of squares");
    drawing.contest("type = 'nurikabe'").run("check .").fails().says("not made of squares");
}

#[test]
fn without_a_code_the_answer_is_still_drawn() {
    for fields in ["key = false", "key = false\ntype = 'nurikabe'\nverify = false"] {
        let sandbox = hexagons().solving().number(17, "Q").contest(fields);
        sandbox.run("build .").succeeds();
        sandbox.assert_prints("out/private/solutions.pdf", &["7Q"]);
    }
}

#[test]
fn a_drawing_keeps_its_colours() {
    let sandbox = Drawing::new().put("surface", cell(1, 1), json!([5, 6])).contest("key.code = '1'");
    let picture = svg(&sandbox, "", "puzzle-1");
    assert!(picture.contains("#c0e0ff") && picture.contains("#ffa3a3"), "{picture}");
}

#[test]
fn with_verify_the_drawing_is_printed_and_the_known_rules_are_checked() {
    let puzzle = Drawing::new().grid("4..2 .... .... 2..1").put("surface", cell(1, 2), json!(5));
    let fields = "type = 'nurikabe'\nverify = 'solution'\nkey.rows = [2]";
    let sandbox = puzzle.clone().solving().grid("..#. ..#. #### ..#.").contest(fields);
    assert_eq!(sandbox.verdicts(), [verdict("unchecked", "211")]);
    assert!(svg(&sandbox, " --solution", "puzzle-1-solution").contains("#c0e0ff"));
    assert_eq!(puzzle.clone().solving().grid("..#. .##. #### ..#.").contest(fields).verdicts()[0].0, "wrong");

    let typed = puzzle.contest(&format!("{fields}\nsolution = '''\n..#.\n..#.\n####\n..#.\n'''"));
    let picture = svg(&typed, " --solution", "puzzle-1-solution");
    assert!(picture.contains("#c0e0ff") && picture.contains("#a3a3a3"), "{picture}");
}

#[test]
fn every_family_of_symbols_draws_something_of_its_own() {
    let names = "circle_L square_M triup_S tridown_L trileft_L triright_SS diamond_M hexpoint_LL hexflat_S ox_B ox_E \
        ox_G tri cross line frameline bars_B bars_G bars_W inequality math math_G degital degital_E degital_G degital_f \
        dice pills arrow_B_B arrow_B_G arrow_B_W arrow_N_B arrow_S arrow_GP arrow_GP_C arrow_Short arrow_tri_B \
        arrow_cross arrow_eight arrow_fourtip arrow_fouredge_B kakuro compass star tents battleship_B battleship_G \
        battleship_W battleship_B+ angleloop firefly sun_moon sudokuetc sudokumore polyomino polyhex pencils slovak arc \
        darts spans neighbors";
    let drawings = names.split(' ').map(|name| Drawing::new().symbol(cell(2, 2), name, json!(1)));
    let puzzles: Vec<String> = drawings
        .chain([Drawing::new()])
        .map(|drawing| format!("[[puzzle]]\nurl = '{}'\nkey.code = '1'\n", drawing.url()))
        .collect();
    let sandbox = Sandbox::with(format!("{HEAD}{}", puzzles.concat()));
    sandbox.run("draw . --out pictures").succeeds();
    let pictures: std::collections::BTreeSet<Vec<u8>> = sandbox.files("pictures").into_values().collect();
    assert_eq!(pictures.len(), puzzles.len());
}

#[test]
fn a_lock_notices_a_changed_drawing() {
    let sandbox = hexagons().contest("key.code = '1'");
    sandbox.run("lock .").succeeds();
    sandbox.edit(&hexagons().url(), &hexagons().solving().number(17, "1").url());
    sandbox.run("check .").succeeds();
    sandbox.edit(&hexagons().solving().number(17, "1").url(), &hexagons().number(17, "1").url());
    sandbox.run("check .").fails().says("clues");
}

#[test]
fn import_without_a_type_prints_the_link_with_its_texts() {
    let mut drawing = hexagons();
    drawing.header += ",24,0,0,0,0,Title: Comb,Author: ,,Count%2C then shade.";
    let block = Sandbox::empty().run(&format!("import {}", drawing.url())).succeeds().stdout;
    assert!(
        block.contains("title = \"Comb\"\nrules = \"Count, then shade.\"\n") && block.contains(&drawing.url()),
        "{block}"
    );
}
