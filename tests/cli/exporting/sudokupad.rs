//! Links in SudokuPad's own format.

use serde_json::json;

use super::*;

fn puzzle_of(url: &str) -> Value {
    let data = url.strip_prefix("https://sudokupad.app/scl").unwrap().split('?').next().unwrap();
    let text = lz_str::decompress_from_base64(&data.replace("%2B", "+").replace("%2F", "/")).unwrap();
    serde_json::from_str(&String::from_utf16(&text).unwrap()).unwrap()
}

#[test]
fn a_sudoku_has_its_givens_and_boxes_and_the_solution_only_if_asked() {
    let sandbox = Sandbox::with(format!("{HEAD}{LATIN}title = 'A <b>'\nauthor = 'p1'\n"));
    let url = links(&sandbox, "--to sudokupad").remove(0);
    let puzzle = puzzle_of(&url);
    assert_eq!(puzzle["cells"][0], json!([{ "value": "3" }, {}, { "value": "4" }, {}]));
    assert_eq!(puzzle["regions"][1], json!([[1, 0], [1, 1], [1, 2], [1, 3]]));
    assert_eq!((&puzzle["metadata"]["title"], &puzzle["metadata"]["author"]), (&json!("A <\u{2060}b>"), &json!("p1")));
    assert!(puzzle["metadata"].get("solution").is_none() && !url.contains('?'));
    let checked = puzzle_of(&links(&sandbox, "--to sudokupad --with-answer")[0]);
    assert_eq!(checked["metadata"]["solution"], "3142243113244213");
}

#[test]
fn the_reader_finds_the_clues_of_extra_rules_again() {
    for rule in ["killer", "thermo", "kropki-pairs", "odd-even"] {
        let sandbox = Sandbox::with(format!("{HEAD}{}", block_of(rule)));
        let fields = format!("type = 'sudoku'\nwith = ['{rule}']\nignore = ['rules', 'outside']");
        assert_eq!(linking(&links(&sandbox, "--to sudokupad")[0], &fields).verdicts(), sandbox.verdicts(), "{rule}");
    }
}

#[test]
fn other_puzzles_are_not_held_to_the_rules_of_sudoku() {
    let blocks = ["slitherlink", "hidato", "elastic-bands"].map(block_of).concat();
    let run = Sandbox::with(format!("{HEAD}{blocks}")).run("export . --to sudokupad --with-answer").succeeds();
    let run = run.says("has no answer check").says("takes only one character").says("has only boards of squares");
    assert!(run.stdout.starts_with("1\t") && run.stdout.ends_with("?setting-conflictchecker=0&setting-nogrid=1\n"));
    assert_eq!(run.stdout.lines().count(), 1);
}
