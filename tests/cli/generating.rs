//! `gridpress example` and `check --advice`.

use serde_json::{Value, json};

use crate::sandbox::*;

const THERMO: &str = "[[puzzle]]\ntype = 'latin-square'\nwith = ['thermo']\n";
const FULL_MASYU: &str = "[[puzzle]]\ntype = 'masyu'\nwith = ['full']\n";
/// A build without optimisation is slow, and the time never changes what is found.
const EXAMPLE: &str = "example . --seconds 1000";

fn example(sandbox: &Sandbox, flags: &str) -> Run {
    sandbox.run(format!("{EXAMPLE} {flags}").trim_end())
}

/// The lines of the one example that was printed.
fn fields(run: &Run) -> String {
    run.stdout.split_once("example]\n").unwrap().1.to_owned()
}

fn first_puzzle(contest: &str, flags: &str) -> Value {
    Sandbox::with(format!("{HEAD}{contest}")).run(format!("check . --json {flags}").trim_end()).json()["puzzles"][0]
        .clone()
}

#[test]
fn the_build_names_the_command_and_is_content_after_it() {
    let before = format!(
        "# Our cup\n{HEAD}\n{THERMO}points   = 5 # hard\n{THERMO}points = 7\n\n# The loops\n{FULL_MASYU}points = 1\n"
    );
    let sandbox = Sandbox::with(&before);
    sandbox.run("build . --only instructions").succeeds().says("gridpress example CONTEST --write");
    let printed = example(&sandbox, "--size 4").succeeds().says("Generated 1 example");
    assert_eq!(sandbox.read("contest.toml"), before);
    let printed = format!("\n[puzzle.example]\n{}", fields(&printed).trim_end());
    example(&sandbox, "--size 4 --write").succeeds();
    assert_eq!(sandbox.read("contest.toml"), before.replace("# hard\n", &format!("# hard\n{printed}\n")));
    assert!(!sandbox.run("build . --only instructions").succeeds().stderr.contains("warning"));
    example(&sandbox, "--write").succeeds().says("No heading lacks an example");
}

#[test]
fn an_example_is_unique_and_needs_each_rule() {
    for (kind, rules, flags) in [
        ("latin-square", "'killer', 'odd-even'", "--size 4"),
        ("kuromasu", "'unshaded-no-2x2'", ""),
        ("slitherlink", "'off-by-one'", "--size 4"),
    ] {
        let head = format!("[[puzzle]]\ntype = '{kind}'\nwith = [{rules}]\n");
        let made = fields(&example(&Sandbox::with(format!("{HEAD}{head}")), &format!("--puzzle 1 {flags}")).succeeds());
        let puzzle = first_puzzle(&format!("{head}example = false\n{made}"), "--advice");
        assert_eq!((&puzzle["status"], &puzzle["advice"]["unneeded_rules"]), (&json!("unique"), &json!([])), "{made}");
        for field in ["cages", "odd", "even"].into_iter().filter(|_| kind == "latin-square") {
            assert!(made.contains(&format!("{field} = [\"r")), "{made}");
        }
    }
}

#[test]
fn it_depends_on_the_rules_and_the_seed_and_not_on_the_clues() {
    let made =
        |clues: &str, flags: &str| example(&Sandbox::with(format!("{HEAD}{THERMO}{clues}")), flags).succeeds().stdout;
    let first = made("", "--size 4");
    assert_eq!(made("size = 9\nthermos = ['r1c1-r1c5']\n", "--size 4"), first);
    assert_ne!(made("", "--size 4 --seed 2"), first);
}

#[test]
fn each_kind_of_field_is_filled() {
    for (kind, field) in [
        ("norinori", "regions"),
        ("skyscrapers", "top"),
        ("shikaku", "grid"),
        ("thermometers", "thermometers"),
        ("word-search", "words"),
    ] {
        let sandbox = Sandbox::with(format!("{HEAD}[[puzzle]]\ntype = '{kind}'\n"));
        let made = fields(&example(&sandbox, "--puzzle 1").succeeds());
        assert!(made.contains(&format!("{field} = ")), "{made}");
        assert_eq!(first_puzzle(&format!("[[puzzle]]\ntype = '{kind}'\n{made}"), "")["status"], "unique", "{made}");
    }
}

#[test]
fn an_example_that_would_give_a_puzzle_away_is_no_result() {
    let made = fields(&example(&Sandbox::with(format!("{HEAD}{THERMO}")), "--size 4").succeeds());
    let contest = format!("{HEAD}{THERMO}{made}");
    let sandbox = Sandbox::with(&contest);
    let run =
        example(&sandbox, "--size 4 --write").fails().says("which the public booklet shows solved").says("--seed");
    assert_eq!((run.stdout, sandbox.read("contest.toml")), (String::new(), contest));
}

#[test]
fn nothing_is_written_unless_all_are_found() {
    let contest = format!("{HEAD}{THERMO}[[puzzle]]\ntype = 'sudoku'\nwith = ['killer', 'arrow']\n");
    let sandbox = Sandbox::with(&contest);
    sandbox.run("example . --write --seconds 0").fails().says("no example was found within the limit of 0 seconds");
    assert_eq!(sandbox.read("contest.toml"), contest);
}

#[test]
fn an_own_example_is_never_replaced() {
    let sandbox = Sandbox::with(format!("{HEAD}{THERMO}"));
    example(&sandbox, "--size 4 --write").succeeds();
    let written = sandbox.read("contest.toml");
    example(&sandbox, "--size 4 --puzzle 1 --seed 2").succeeds();
    example(&sandbox, "--size 4 --puzzle 1 --seed 2 --write").fails().says("an example of its own");
    assert_eq!(sandbox.read("contest.toml"), written);
}

#[test]
fn it_goes_into_the_file_that_lists_the_puzzle() {
    let rounds = "[[round]]\nid = 'a'\n[[round.puzzle]]\nfile = 'p.toml'\nexample = true # soon\n[[round]]\nid = 'b'\nfile = 'b.toml'\n";
    let sandbox = Sandbox::with(format!("{HEAD}{rounds}"));
    sandbox.write("p.toml", "type = 'latin-square'\nwith = ['thermo']\n");
    sandbox.write("b.toml", "puzzle = [{ type = 'latin-square', with = ['odd-even'] }]\r\n");
    example(&sandbox, "--size 4 --write").succeeds().says("Put 2 examples");
    assert!(sandbox.read("contest.toml").contains("[round.puzzle.example] # soon\n"));
    assert!(sandbox.read("b.toml").contains("example = {"));
    assert!(!sandbox.run("build . --only instructions").succeeds().stderr.contains("no example"));
}

#[test]
fn rules_that_gridpress_is_not_told_get_none() {
    let sandbox = Sandbox::with(format!("{HEAD}{THERMO}verify = 'solution'\n"));
    assert_eq!(example(&sandbox, "").succeeds().says("not told all its rules").stdout, "");
    example(&sandbox, "--puzzle 1").fails();
}

#[test]
fn a_script_gets_numbers_unless_its_header_states_its_tokens() {
    let numbers = "for c in board.clues { rule(\"a number counts the shaded cells around it\", c, count(c.touching.shaded) + c.shaded == c.number); }";
    let signs = "for c in board.clues { rule(\"x is shaded, o is not\", c, c.shaded == (c.token == \"x\")); }\n\
                 for lines in [board.rows, board.columns] { for line in lines { rule(\"two in each\", line, count(line.shaded) == 2); } }";
    let header = "//! fields.grid = { help = 'Signs.', tokens = ['x', 'o'] }\n";
    for (script, token) in [(numbers.to_owned(), '3'), (format!("{header}{signs}"), 'x')] {
        let sandbox = Sandbox::with(format!("{HEAD}[[puzzle]]\ntype = 'shading'\nwith = ['own.rhai']\n"));
        sandbox.write("own.rhai", script);
        let made = fields(&example(&sandbox, "--size 4 --write").succeeds());
        assert!(made.split("solution").next().unwrap().contains(token), "{made}");
        sandbox.run("build . --only instructions").succeeds();
    }
}

#[test]
fn boards_that_cannot_be_read_end_the_search_with_the_cause() {
    example(&Sandbox::with(format!("{HEAD}[[puzzle]]\ntype = 'sudoku'\n")), "--puzzle 1 --size 5")
        .fails()
        .says("has no usual boxes");
}

#[test]
fn advice_names_the_spare_clues_and_the_idle_rules() {
    let grid = "grid = '''\n1 2 3\n2 . .\n. . .\n'''\n";
    let puzzle =
        format!("[[puzzle]]\ntype = 'latin-square'\nwith = ['odd-even']\nexample = false\nodd = 'r1c1'\n{grid}");
    let advice = &first_puzzle(&puzzle, "--advice")["advice"];
    let places = |name: &str| {
        Vec::from_iter(
            advice[name]
                .as_array()
                .unwrap()
                .iter()
                .map(|clue| format!("{} {}", clue["field"], clue["place"]).replace('"', "")),
        )
    };
    assert_eq!(places("spare_clues"), ["grid r1c1", "grid r1c2", "grid r1c3", "odd r1c1"]);
    assert_eq!(places("spare_together"), ["grid r1c1", "grid r1c2", "odd r1c1"]);
    assert_eq!((&advice["unneeded_rules"], &advice["is_complete"]), (&json!(["odd-even"]), &json!(true)));
    assert_eq!(first_puzzle(&puzzle, "")["advice"], Value::Null);
    let run = Sandbox::with(format!("{HEAD}{puzzle}")).run("check . --advice").succeeds();
    assert!(run.stdout.contains("- it never needs the rule `odd-even`\n"), "{}", run.stdout);
}

#[test]
fn advice_proposes_a_clue_that_leaves_the_authors_solution() {
    let puzzle = |grid: &str| {
        format!("[[puzzle]]\ntype = 'latin-square'\ngrid = '''\n{grid}'''\nsolution = '''\n1 2 3\n3 1 2\n2 3 1\n'''\n")
    };
    let report = first_puzzle(&puzzle("1 2 3\n. . .\n. . .\n"), "--advice");
    assert_eq!(report["status"], "multiple");
    let clue = &report["advice"]["proposed_clue"];
    let place = clue["place"].as_str().unwrap().as_bytes();
    let mut grid = [["1", "2", "3"], ["."; 3], ["."; 3]];
    grid[usize::from(place[1] - b'1')][usize::from(place[3] - b'1')] = clue["token"].as_str().unwrap();
    assert_eq!(first_puzzle(&puzzle(&grid.map(|row| row.join(" ") + "\n").concat()), "")["status"], "unique");
}
