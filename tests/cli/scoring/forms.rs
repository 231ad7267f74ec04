//! A field for each line of a code, instant grading, and a bonus that the results do not tell.

use super::{contest, rule, score};

#[test]
fn the_fields_of_a_codes_lines_are_joined() {
    let sandbox = contest("", "");
    for header in
        ["1B,1A", "Puzzle 1 (b),Puzzle 1 (a)", "1-B,1-A", "1B. Sudoku,1A. Sudoku", "1. Sudoku: row B,1. Sudoku: row A"]
    {
        let file = format!("player,{header},2\np1,1324,2431,\np2,2431,1324,3142\np3,,2431,\np4,n/a,n/a,\np5,-,-,\n");
        score(&sandbox, file).ranks(&[("p1", 15.0), ("p2", 4.5), ("p4", 0.0), ("p5", 0.0), ("p3", -3.0)]);
    }
    score(&sandbox, "player,1. A Sudoku,2\np1,24311324,\n").ranks(&[("p1", 15.0)]);
    score(&sandbox, "player,1,1A,1B,2\np1,,2431,1324,\n").fails().says("two columns for puzzle 1");
    score(&sandbox, "player,1A,1A,1B,2\np1,,2431,1324,\n").fails().says("two columns for `1A`");

    let file = "player,1A,Lower,1C,2\np1,2431,1324,,\n";
    score(&sandbox, file).fails().says("no column `1B`");
    score(&contest("", "columns.1B = 'Lower'"), file).ranks(&[("p1", 15.0)]);
    score(&contest("", "columns.1B = false"), file).ranks(&[("p1", -3.0)]);
}

#[test]
fn a_line_that_is_left_blank_later_is_a_later_blank() {
    let file = "player,1A,1B,2\np1,2431,1111,\np1,,1324,\n";
    score(&contest("", ""), file).fails().says("a later blank");
    score(&contest("", "blank_keeps_answer = true"), file).ranks(&[("p1", 15.0)]);
    score(&contest("", "blank_keeps_answer = false"), file).ranks(&[("p1", -3.0)]);
}

#[test]
fn each_different_code_is_a_try_until_one_is_right() {
    let sandbox = contest("", "tries = [100, 50]");
    let sent = [
        ("first", "3142 1 -"),
        ("second", "1 3142"),
        ("twice", "1 1 3142 3142"),
        ("third", "1 2 3142"),
        ("wrong", "1 2 3 4"),
    ];
    let rows = sent.iter().flat_map(|(name, codes)| codes.split(' ').map(move |code| format!("{name},2,{code}\n")));
    let run = score(&sandbox, format!("player,puzzle,code\n{}", rows.collect::<String>()));
    let run = run.ranks(&[("first", 7.5), ("second", 3.75), ("twice", 3.75), ("third", 0.0), ("wrong", -3.0)]);
    assert_eq!(run.json()["puzzles"][1]["correct"], 3);
    score(&sandbox, "player,1,2\np1,1,3142\np1,24311324,\n").ranks(&[("p1", 15.0)]);
    score(&sandbox, "player,1,2\np1,2431.1324,\np1,24311324,\n").fails().says("spreadsheet");

    sandbox.run("lock .").succeeds();
    sandbox.run("build . --only instructions").succeeds();
    let rule = "A right code earns 100% and 50% of its points at the first 2 tries";
    sandbox.assert_prints("out/public/instructions.pdf", &[rule, "only wrong codes costs 3 points"]);
    sandbox.edit("[100, 50]", "[100]");
    sandbox.run("check .").fails().says("tries 100, 50 are now 100");
    for tries in ["2", "[50, 100]", "[101]"] {
        contest("", &format!("tries = {tries}")).run("check .").fails().says("tries");
    }
}

#[test]
fn an_unknown_bonus_stops_if_it_could_change_a_rank_but_not_in_a_plain_list() {
    let with = |columns: &str| contest("minutes = 60\n", &format!("bonus_per_minute = 1\n{columns}"));
    let sandbox = with("");
    score(&sandbox, "player,1,2\np1,24311324,3142\np2,24311324,3142\n")
        .ranks(&[("p1", 22.5), ("p2", 22.5)])
        .says("no bonus");
    let file = "player,submitted,1,2\np1,2028-06-13 10:20,24311324,3142\np2,2028-06-13 10:30,24311324,3142\n";
    score(&sandbox, file).fails().says("no bonus, since there is no column `started`");
    rule(&sandbox, "player,minutes_left\np1,0\np2,4\n").ranks(&[("p2", 26.5), ("p1", 22.5)]);
    score(&with("columns.started = false"), file).ranks(&[("p1", 22.5), ("p2", 22.5)]);
    score(&sandbox, file.replace("10:30,24311324", "10:30,")).ranks(&[("p1", 22.5), ("p2", 7.5)]);
}

#[test]
fn a_round_on_paper_without_any_times_stops_until_that_is_meant() {
    let with = |scoring: &str| contest("paper_contest = true\nminutes = 60\n", scoring);
    let file = "player,1,2,minutes_left,finished\np1,x,x,,\np2,x,x,,\n";
    let tied = [("p1", 22.5), ("p2", 22.5)];
    score(&with("bonus_per_minute = 1"), file).fails().says("nobody has `minutes_left`");
    score(&with("bonus_per_minute = 1\ncolumns.minutes_left = false"), file).ranks(&tied);
    score(&with("bonus_per_minute = 1"), file.replace("p2,x", "p2,"))
        .ranks(&[("p1", 22.5), ("p2", 7.5)])
        .says("no bonus");
    score(&with("bonus_per_minute = 1"), "player,1,2\np1,x,x\np2,x,x\n").ranks(&tied).says("no bonus");

    let places = with("place_bonus = [4, 2]");
    score(&places, file).fails().says("nobody has `finished`");
    score(&with("place_bonus = [4, 2]\ncolumns.finished = false"), file).ranks(&tied);
    score(&places, file.replace("p1,x,x,,", "p1,x,x,,1")).fails().says("`p2` has all puzzles right but no bonus");
    rule(&places, "player,minutes_left\np2,0\n").ranks(&[("p1", 26.5), ("p2", 22.5)]);
}
