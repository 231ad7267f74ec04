//! The key methods, picked marks and weak codes.

use crate::sandbox::*;

const SHADING: &str = "
[[puzzle]]
type = \"custom\"
grid = '''
. . . . . . . . . . . .
. . _ . . . . . . . . .
. . . . . . . . . . . .
'''
solution = '''
# # # # # # # # # # # .
. # _ # # . . . . . . .
. . . . . . . . . . . .
'''
";

fn code(puzzle: &str, key: &str) -> String {
    let clues = puzzle.split("key =").next().unwrap();
    Sandbox::with(format!("{HEAD}{clues}key = {{ {key} }}\n")).verdicts().remove(0).1
}

#[test]
fn numbers_are_cut_to_their_last_digit_and_holes_end_a_stretch() {
    assert_eq!(code(SHADING, "method = 'runs', rows = [1, 2, 3]"), "1,12,0");
    assert_eq!(code(SHADING, "method = 'blocks', rows = [1, 2, 3]"), "11,1127,2");
    assert_eq!(code(SHADING, "method = 'count'"), "130");
    assert_eq!(code(SHADING, "method = 'first'"), "120");
    assert_eq!(code(SHADING, "rows = [2], blank = 'x'"), "X".repeat(11));
}

#[test]
fn marks_are_read_in_their_order_however_they_are_listed() {
    let diagonals = "diagonals = [{ from = 'R4C1', toward = 'NE' }, { from = 'r1c1', toward = 'se' }]";
    assert_eq!(code(LATIN, &format!("{diagonals}, columns = [4], rows = [3, 1]")), "3142,1324,2143,4332,3423");
    assert_eq!(code(LATIN, "method = 'dots', dots = ['r1c4', 'r4c1', 'r2c1']"), "242");
}

#[test]
fn marks_that_make_no_sense_are_refused() {
    for (key, cause) in [
        ("rows = [5]", "from 1 to 4"),
        ("rows = [2, 2]", "marked twice"),
        ("dots = ['r1c2']", "has no `dots`"),
        ("method = 'segments'", "makes no sense"),
        ("rows = []", "something in it"),
    ] {
        Sandbox::with(format!("{HEAD}{}", LATIN.replace("rows = [2, 3]", key))).run("check .").fails().says(cause);
    }
}

#[test]
fn picked_marks_avoid_given_lines() {
    let puzzle = LATIN.replace(". 4 3 .", "2 4 3 1").replace("key = { rows = [2, 3] }", "");
    let sandbox = Sandbox::with(format!("{HEAD}{puzzle}"));
    assert!(!sandbox.run("check .").succeeds().stderr.contains("weak"));
    assert!(!sandbox.verdicts()[0].1.contains("2431"));
}

#[test]
fn weak_codes_are_warned_of() {
    let check = |puzzles: String| Sandbox::with(format!("{HEAD}{puzzles}")).run("check .").succeeds();
    check(LATIN.replace(". 4 3 .", "2 4 3 1")).says("the marked row 2 is all given");
    check(format!("{BOXES}key.dots = ['r1c1', 'r2c4']\n")).says("read the code off the clues");
    check(format!("{LATIN}{LATIN}")).says("puzzle 1 has the same code");
}
