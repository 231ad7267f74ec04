//! The notation and the codes that the classic types share.

use crate::sandbox::*;

const RING: &str = "[[puzzle]]\ntype = 'simple-loop'\ngrid = '''\n. . . .\n. # # .\n. . . .\n'''\n";

fn contest(puzzle: &str) -> Sandbox {
    Sandbox::with(format!("{HEAD}{puzzle}"))
}

#[test]
fn a_loop_offers_its_courses_bends_pieces_and_labels() {
    for (key, code) in [
        ("method = 'contents', rows = [1, 2]", "LIIL,I--I"),
        ("method = 'count', rows = [1], columns = [2]", "2,0"),
        ("method = 'longest', rows = [1, 2], columns = [1]", "3,0,2"),
        ("method = 'order', labels = { A = 'r3c2', B = 'r1c3', C = 'r2c1', D = 'r2c4' }", "ACBD"),
    ] {
        assert_eq!(contest(&format!("{RING}key = {{ {key} }}\n")).verdicts(), [verdict("unique", code)]);
    }
    let off_the_loop = format!("{RING}key = {{ method = 'order', labels = {{ A = 'r2c2' }} }}\n");
    contest(&off_the_loop).run("check .").fails().says("the label A at r2c2");
}

#[test]
fn picked_labels_avoid_the_clues() {
    let sandbox = contest("[[puzzle]]\ntype = 'masyu'\ngrid = '''\nb . .\n. . .\n. . b\n'''\nkey.method = 'order'\n");
    sandbox.run("solve . --write").succeeds();
    let written = sandbox.read("contest.toml");
    assert!(written.contains("A = \"r1c2\"") && !written.contains("r1c1") && !written.contains("r3c3"), "{written}");
}

#[test]
fn a_black_cell_reads_as_unlike_any_other() {
    let stars = "[[puzzle]]\ntype = 'star-battle'\nstars = 1\nregions = '''\n# a # #\nb b b b\nc # # #\nd d d #\n'''\n";
    let verdicts = contest(&format!("{stars}key = {{ method = 'blocks', rows = [2, 3] }}\n")).verdicts();
    assert_eq!(verdicts, [verdict("unique", "31,1111")]);
}

#[test]
fn a_faulty_point_or_region_clue_is_named() {
    let dots = |circles: &str| format!("[[puzzle]]\ntype = 'mid-loop'\nsize = 3\ncircles = [{circles}]\n");
    let rooms = "[[puzzle]]\ntype = 'country-road'\nregions = '''\na a\nb b\n'''\ngrid = '''\n2 2\n. .\n'''\n";
    for (puzzle, cause) in [
        (dots("'r1c4'"), "r1c4 is no cell of the 3×3 board"),
        (dots("'r1c1 r2c2'"), "one cell, or two that share an edge"),
        (dots("'r1c1-r2c3'"), "cannot read `r1c1-r2c3`"),
        (dots("'r1c1 r1c2', 'r1c2 r1c1'"), "has `r1c1 r1c2` twice"),
        (rooms.to_owned(), "the region of r1c2 has a clue already"),
    ] {
        contest(&puzzle).run("check .").fails().says(cause);
    }
}

#[test]
fn a_lock_holds_however_the_clues_are_typed() {
    let masyu = "[[puzzle]]\ntype = 'masyu'\ngrid = '''\nb . .\n. . .\n. . b\n'''\n";
    let road = "[[puzzle]]\ntype = 'country-road'\nregions = '''\na a\nb b\n'''\ngrid = '''\n2 .\n. .\n'''\n";
    let dots = "[[puzzle]]\ntype = 'mid-loop'\nsize = 2\ncircles = ['r1c1 r1c2', 'r2c1 r2c2']\n";
    let sandbox = contest(&[masyu, road, dots].concat());
    sandbox.run("lock .").succeeds();
    sandbox.edit("b . .\n. . .\n. . b\n'''", "●..\n...\n..B\n'''\nsize = 3");
    sandbox.edit("a a\nb b", "77\nxx");
    sandbox.edit("2 .\n", ". 02\n");
    sandbox.edit("'r1c1 r1c2', 'r2c1 r2c2'", "'R2C2 R2C1', 'r1c1-r1c2'");
    sandbox.run("check .").succeeds();
    sandbox.edit("'R2C2 R2C1', ", "");
    sandbox.run("check .").fails().says("puzzle 3").says("clues");
}

#[test]
fn the_list_of_types_is_grouped_by_family() {
    let list = Sandbox::empty().run("types").succeeds().stdout;
    let mut families: Vec<&str> = list.lines().filter_map(|line| line.split_whitespace().nth(1)).collect();
    families.dedup();
    assert_eq!(families, ["shading", "objects", "filling", "dividing", "lines", "other", "rules"]);
}
