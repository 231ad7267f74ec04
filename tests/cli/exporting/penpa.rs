//! What a Penpa+ link holds, and what it must not.

use serde_json::json;

use super::*;

const CUSTOM: &str = "[[puzzle]]\ntype = 'custom'\ngrid = '''\nA . .\n. . x\n'''\nsymbols.x = ['circle', 'cross']\n\
    draw = ['line r1c2 r2c2']\nkey.rows = [2]\n";

fn link_of(puzzle: &str, flags: &str) -> String {
    links(&Sandbox::with(format!("{HEAD}{puzzle}")), &format!("--to penpa{flags}")).remove(0)
}

fn expected_answers(url: &str) -> Value {
    serde_json::from_str(&unpacked(url, "a").unwrap()).unwrap()
}

#[test]
fn a_link_is_the_same_whatever_the_solution_unless_the_answer_is_asked_for() {
    let solved =
        |row: &str| format!("{CUSTOM}solution = '''\nA {row}\n7 8 9\n'''\ndraw_solution = ['text r1c1: {row}']\n");
    assert_eq!(link_of(&solved("1 2"), ""), link_of(&solved("3 4"), ""));
    assert_ne!(link_of(&solved("1 2"), " --with-answer"), link_of(&solved("3 4"), " --with-answer"));
    let url = link_of(&LATIN.replace("[2, 3] }", "[2, 3], expect = '2431,1324' }"), "");
    assert!(!unpacked(&url, "p").unwrap().contains("2431") && unpacked(&url, "a").is_none());
}

#[test]
fn a_link_opens_for_solving_with_its_texts_and_marks() {
    let texts = "title = 'A <b>, 5%2C'\nauthor = 'p1 & p2'\nrules = '''\nUse **a=b**.\n\n- <img src=x>\n'''\n";
    let url = link_of(&format!("{LATIN}{texts}"), "");
    assert!(url.starts_with("https://swaroopg92.github.io/penpa-edit/#m=solve&p="));
    let header: Vec<String> = line_of(&url, 0).split(',').map(str::to_owned).collect();
    assert_eq!(header[15..17], ["Title: A &lt;b&gt;%2C 5&#37;2C", "Author: p1 &amp; p2"]);
    assert!(header[18].starts_with("Use a%2Fb.%2D• %2Elt;img src%2Fx%2Egt;%2DAnswer: "), "{}", header[18]);
    // The board is 4 cells wide, with one more on its left. The lattice adds two on each side.
    let arrows = json!({ "29E": [2, "triright_S", 2], "38E": [2, "triright_S", 2] });
    assert_eq!(puzzle_layer(&url)["symbol"], arrows);
    assert_eq!(puzzle_layer(&url)["number"]["21"], json!(["3", 1, "1"]));
}

#[test]
fn the_input_mode_and_the_answer_check_suit_the_type() {
    let cases = [
        ("sudoku", "\"sudoku\"~[\"1\",9]", json!({ "sol_or_number": true })),
        ("nurikabe", "\"surface\"~[\"\",1]", json!({ "sol_or_surface": true })),
        ("star-battle", "\"combi\"~[\"star\",3]", json!({ "sol_or_surface": true, "sol_or_star": true })),
        ("fillomino", "\"number\"~[\"1\",2]", json!({ "sol_or_number": true, "sol_or_loopedge": true })),
        ("yajilin", "\"combi\"~[\"yajilin\",3]", json!({ "sol_or_loopline": true })),
        ("cross-loop", "\"line\"~[\"2\",3]", json!({ "sol_or_loopline": true })),
        ("slitherlink", "\"combi\"~[\"edgex\",3]", json!({ "sol_or_loopedge": true })),
    ];
    let blocks: String = cases.iter().map(|(name, ..)| block_of(name)).collect();
    let urls = links(&Sandbox::with(format!("{HEAD}{blocks}")), "--to penpa --with-answer");
    for ((name, mode, compared), url) in cases.iter().zip(&urls) {
        assert!(line_of(url, 2).ends_with(mode), "{name}: {}", line_of(url, 2));
        assert_eq!(line_of(url, 16), compared.to_string(), "{name}");
    }
    let open_cells = ["22,1", "24,2", "30,2", "33,1", "40,3", "41,2", "51,3"];
    assert_eq!(expected_answers(&link_of(LATIN, " --with-answer")), json!([open_cells]));
}

#[test]
fn a_given_piece_may_be_marked_again_or_not() {
    let puzzle =
        "[[puzzle]]\ntype = 'custom'\ngrid = 'b . .'\nsymbols.b = 'black circle'\nsolution = '# # .'\nkey = false\n";
    assert_eq!(expected_answers(&link_of(puzzle, " --with-answer")), json!([["17"], ["16", "17"]]));
}

#[test]
fn word_lists_and_fleets_are_shown() {
    let words = puzzle_layer(&link_of(&block_of("scrabble"), ""))["number"].to_string();
    assert!(["EGG", "MANGO", "PEAR", "PLUM"].iter().all(|word| words.contains(&format!("[\"{word}\",1,\"8\"]"))));
    let fleet = "[[puzzle]]\ntype = 'battleships'\nsize = 3\nfleet = '3 1'\nleft = '3 0 1'\ntop = '2 1 1'\n";
    assert_eq!(puzzle_layer(&link_of(fleet, ""))["symbol"].to_string().matches("battleship_B").count(), 4);
}

#[test]
fn a_link_brings_its_type_rules_marks_and_author() {
    let sandbox = Sandbox::with(format!("{HEAD}{}author = 'p1'\n", block_of("killer")));
    let url = links(&sandbox, "--to penpa").remove(0);
    for fields in ["", "type = 'sudoku'", "type = 'killer sudoku'", "key.accept = ['1']"] {
        let again = linking(&url, &format!("points = 1\nexample = false\n{fields}"));
        again.run("check .").succeeds();
        assert_eq!(again.verdicts(), sandbox.verdicts());
    }
    linking(&url, "cages = ['r1c1 r1c2 = 3']").run("check .").fails().says("the URL gives `cages` already");
    let block = Sandbox::empty().run(&format!("import {url}")).succeeds().stdout;
    assert!(block.contains("with = [\"killer\"]") && block.contains("author = \"p1\""));
    assert_eq!(Sandbox::with(format!("{HEAD}{block}")).verdicts(), sandbox.verdicts());
}

#[test]
fn a_link_that_has_been_changed_or_has_a_further_rule_still_stops() {
    let url = link_of(LATIN, "");
    let stops = |url: &str, fields: &str| linking(url, fields).run("check .").fails().says("has rules of its own");
    stops(&changed(&url, |text| text.replacen("Answer:", "Kings differ.", 1)), "type = 'sudoku'");
    stops(&shared_again(&url), "type = 'sudoku'");
    let unproved = link_of(&format!("{LATIN}verify = 'solution'\nrules = 'Knights differ.'\n"), "");
    linking(&unproved, "").run("check .").fails().says("nothing tells the answer code");
    stops(&unproved, "verify = true").says("Knights differ.");
}

#[test]
fn a_puzzle_with_a_fault_or_without_a_grid_gets_no_link() {
    let broken = LATIN.replace("3 1 4 2", "1 3 4 2");
    let run = Sandbox::with(format!("{HEAD}{broken}{BOXES}")).run("export . --to penpa").fails();
    assert!(run.stdout.starts_with("2\t") && run.stdout.lines().count() == 1);
    let picture = Sandbox::with(format!("{HEAD}[[puzzle]]\ntype = 'custom'\nimage = 'a.svg'\nkey.code = '1'\n"));
    picture.write("a.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>");
    assert_eq!(picture.run("export . --to penpa").succeeds().says("it is a picture").stdout, "");
    picture.run("export . --with-answer").fails().says("add `--to penpa`");
}
