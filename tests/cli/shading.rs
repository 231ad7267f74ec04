//! The notation of the shading types, where their sheets' boards do not show it.

use crate::sandbox::*;

/// A contest of puzzles, each with its type and its fields, in which `|` ends a line.
fn contest(puzzles: &[(&str, &str)]) -> Sandbox {
    let block = |(kind, fields): &(&str, &str)| format!("[[puzzle]]\ntype = \"{kind}\"\nexample = false\n{fields}\n");
    Sandbox::with(format!("{HEAD}{}", puzzles.iter().map(block).collect::<String>().replace('|', "\n")))
}

fn statuses(puzzles: &[(&str, &str)]) -> Vec<String> {
    contest(puzzles).verdicts().into_iter().map(|(status, _)| status).collect()
}

#[test]
fn a_question_mark_in_tapa_is_one_number() {
    let puzzles = [
        ("tapa", "grid = '? 0'"),
        ("tapa", "grid = '. ?,? .'"),
        ("tapa", "grid = '''. ?,? .|. . .'''|solution = '''# . #|# # #'''"),
        ("tapa", "grid = '''. ?,1 .|. . .'''|solution = '''# . #|# . #'''"),
        ("tapa-cave", "grid = '? . 1'|solution = '# # .'"),
        ("twilight-tapa", "grid = '. ?,? .'"),
        ("elimination-tapa", "grid = '?,5 . 1,7'"),
    ];
    assert_eq!(statuses(&puzzles), ["unique", "none", "wrong", "wrong", "multiple", "unique", "unique"]);
}

#[test]
fn a_black_cell_is_neither_shaded_nor_unshaded() {
    let board = "regions = 'a a a # b b b'|grid = '0 . . . 0 . .'|key = { method = 'blocks', rows = [1] }";
    let with_black_cell = format!("{board}|solution = '. . . # . . .'");
    let verdicts = contest(&[("aqre", board), ("aqre", &with_black_cell)]).verdicts();
    assert_eq!(verdicts, [verdict("unique", "313"), verdict("unique", "313")]);
    assert_eq!(statuses(&[("heyawake", board)]), ["none"]);
}

#[test]
fn circles_have_several_spellings() {
    let key = "key = { method = 'contents', rows = [1] }";
    let [signs, letters] = ["● ○ ○", "b w w"].map(|row| format!("grid = '● ○ .'|solution = '{row}'|{key}"));
    let sandbox = contest(&[("yin-yang", &signs), ("yin-yang", &letters)]);
    assert_eq!(sandbox.verdicts(), [verdict("unique", "X--"), verdict("unique", "X--")]);
    sandbox.run("check .").succeeds();
}

#[test]
fn binairo_may_repeat_its_lines_if_it_says_so() {
    let board = "grid = '''b w b w|. . . .'''";
    let repeating = format!("{board}|distinct_lines = false");
    assert_eq!(statuses(&[("binairo", board), ("binairo", &repeating)]), ["none", "unique"]);
}

#[test]
fn a_board_that_cannot_be_meant_is_refused() {
    let puzzles = [
        ("binairo", "size = 3"),
        ("thermometers", "size = 3|thermometers = ['r1c1-r1c3', 'r1c2 r2c2']"),
        ("thermometers", "size = 3|thermometers = ['r1c1 r1c3']"),
        ("nonogram", "top = '1,0 1'|left = '1 1'"),
    ];
    contest(&puzzles)
        .run("check .")
        .fails()
        .says("an even number of rows")
        .says("has r1c2 twice")
        .says("each next to the one before")
        .says("cannot read the clue `1,0`");
}
