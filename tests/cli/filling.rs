//! What the types that are filled in do beyond the boards of their sheets.

use crate::sandbox::*;

fn statuses(kind: &str, boards: &[&str]) -> Vec<String> {
    let puzzles: String = boards.iter().map(|board| format!("[[puzzle]]\ntype = '{kind}'\n{board}\n")).collect();
    Sandbox::with(format!("{HEAD}{puzzles}")).verdicts().into_iter().map(|(status, _)| status).collect()
}

#[test]
fn skyscrapers_speak_of_parks_only_where_there_may_be_some() {
    let booklet = |fields: &str| {
        let sandbox = Sandbox::with(format!("{HEAD}[[puzzle]]\ntype = 'skyscrapers'\npoints = 1\n{fields}\n"));
        sandbox.run("build . --only instructions").succeeds();
        sandbox
    };
    let (file, answer) = ("out/public/instructions.pdf", "For an empty cell, enter");
    booklet("size = 5\ndigits = '1-3'").assert_prints(file, &["The other cells stay empty", "from 1 to 3", answer]);
    booklet("digits = '1-3'").assert_prints(file, &["Any cells left over stay empty", answer]);
    for fields in ["", "size = 5", "size = 5\ndigits = '2-6'"] {
        let sandbox = booklet(fields);
        sandbox.assert_prints(file, &["Put a building into every cell"]);
        assert!(!sandbox.prints(file, "parks") && !sandbox.prints(file, answer), "{fields}");
    }
}

#[test]
fn a_park_is_not_seen_and_reads_as_blank() {
    let puzzle =
        "type = 'skyscrapers'\ndigits = '1-2'\nleft = '2 . .'\ngrid = '''\nx . .\n. x .\n. . .'''\nkey.rows = [1, 2]";
    assert_eq!(Sandbox::with(format!("{HEAD}[[puzzle]]\n{puzzle}")).verdicts(), [verdict("unique", "-12,2-1")]);
}

#[test]
fn a_question_mark_is_one_block_of_any_sum() {
    let boards = ["?,2", "?,?", "?,?,?"].map(|clue| format!("digits = '1-2'\ngrid = '. . .'\nleft = '{clue}'"));
    assert_eq!(statuses("japanese-sums", &boards.each_ref().map(String::as_str)), ["unique", "multiple", "none"]);
}

#[test]
fn tomtom_takes_the_printed_signs_and_any_number() {
    let clues = ["6×", "6*", "0−", "3÷", "0x", "0/", "999999999", "6%"];
    let boards =
        clues.map(|clue| format!("regions = '''\na a a\nb b b\nb b b'''\ngrid = '''\n{clue} . .\n. . .\n. . .'''"));
    let wanted = ["multiple", "multiple", "multiple", "none", "none", "none", "none", "invalid"];
    assert_eq!(statuses("tomtom", &boards.each_ref().map(String::as_str)), wanted);
}

#[test]
fn a_mark_stands_alone_between_two_cells_that_share_an_edge() {
    let twice = "size = 3\nwhite_dots = ['r1c1 r1c2']\nblack_dots = ['r1c2 r1c1']";
    assert_eq!(statuses("kropki", &[twice, "size = 3\nwhite_dots = ['r1c1 r2c2']"]), ["invalid"; 2]);
    let signs = ["size = 3\ngreater = ['r1c1 r1c3']", "size = 2\ngreater = ['r1c1 r1c2']"];
    assert_eq!(statuses("futoshiki", &signs), ["invalid", "unique"]);
}

#[test]
fn scrabble_takes_any_letters_but_no_word_of_one() {
    let boards = ["words = ['öl']\ngrid = '. . #'", "words = ['A']\nsize = 2", "words = []\nsize = 2"];
    assert_eq!(statuses("scrabble", &boards), ["unique", "invalid", "invalid"]);
}
