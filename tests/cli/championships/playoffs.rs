//! Who plays a playoff and from when, its sheets, and what it does to the standings.

use serde_json::Value;

use super::{round, totals, with_roster, worth};
use crate::sandbox::*;

const ROSTER: &str = "number,player,club,guest\n1,p1,A,\n2,p2,A,yes\n3,p3,A,\n4,p4,B,\n5,p5,B,\n6,p6,B,\n";

fn playoff(id: &str, fields: &str, puzzles: &str) -> String {
    round(&format!("id = '{id}'\nkind = 'playoff'\n{fields}"), puzzles)
}

/// Before the playoff p1 has 120, the guest p2 100, p3 90, p4 and p5 60, and p6 nothing.
fn contest(tables: &str, fields: &str) -> Sandbox {
    let sandbox = with_roster(ROSTER, tables, &playoff("f", fields, &worth(&[1])));
    sandbox.write("a.csv", "number,1,2\n1,x,x\n2,x,x\n3,x,\n4,x,x\n5,,\n6,,\n");
    sandbox.write("b.csv", "number,1,2,3\n1,x,x,x\n2,x,,x\n3,x,x,x\n4,x,,\n5,x,,x\n6,,,\n");
    sandbox
}

fn played(sandbox: &Sandbox, table: &str) -> Run {
    sandbox.write("f.csv", table);
    sandbox.run("score . a.csv b.csv f.csv --json --out res")
}

fn starts(playoff: &Value) -> Vec<String> {
    let row = |row: &Value| format!("{} {} {}", row["seed"], row["player"].as_str().unwrap(), row["start_seconds"]);
    playoff["finalists"].as_array().unwrap().iter().map(row).collect()
}

#[test]
fn the_first_official_players_get_head_starts_and_finish_at_the_top() {
    let tables = "[standings]\ngroups = ['club']\nteams = { by = 'club', best = 1 }";
    let sandbox = contest(tables, "finalists = 4\nseconds_per_point = 2.5\nlongest_head_start = 100");
    assert_eq!(sandbox.run("score . a.csv --json").succeeds().json()["playoffs"], Value::Null);
    let before = played(&sandbox, "player,finished\n").succeeds().json();
    assert_eq!(starts(&before["playoffs"][0]), ["1 p1 0", "2 p3 75", "3 p4 100", "3 p5 100"]);
    sandbox.assert_prints("res/judge-f.pdf", &["2 p3 90 1:15", "2.5 seconds later for each point", "longer than 100"]);
    sandbox.assert_prints("res/ranking.pdf", &["still to be played"]);

    let after = played(&sandbox, "number,place\n5,1st\n3,2.\n1,3\n4,3\n").succeeds().json();
    assert_eq!(totals(&after), ["1 p5 60", "2 p3 90", "3 p1 120", "3 p4 60", "null p2 100", "5 p6 0"]);
    assert_eq!(after["ranking"][1]["groups"]["club"]["rank"], 1);
    assert_eq!(after["teams"], before["teams"]);
}

#[test]
fn a_tie_for_the_last_seat_stops_until_something_decides_it() {
    let (fields, unplayed) = ("finalists = 3\nlongest_head_start = 90", "player,finished\n");
    played(&contest("", fields), unplayed).fails().says("`p4`, `p5` tie for the last seat in the playoff");
    for (tables, last) in
        [("[standings]\ntie_breaks = 'a'", "3 p4 90"), ("[scoring]\nnot_in_playoff = 'p4'", "3 p5 90")]
    {
        let result = played(&contest(tables, fields), unplayed).succeeds().json();
        assert_eq!(starts(&result["playoffs"][0]), ["1 p1 0", "2 p3 45", last]);
    }
    let result = played(&contest("", fields), "player,finished\np5,1\np1,2\np3,3\n").succeeds().json();
    assert_eq!(totals(&result)[..5], ["1 p5 60", "2 p1 120", "3 p3 90", "null p2 100", "4 p4 60"]);
}

#[test]
fn the_results_must_place_just_the_finalists() {
    let sandbox = contest("", "finalists = 2");
    for (table, message) in [
        ("player,finished\np1,1\np2,2\n", "`p2` has a place in the playoff, but is a guest"),
        ("player,finished\np1,1\np6,2\n", "`p6` has a place in the playoff, but has not qualified"),
        ("player,finished\np1,1\np3,\n", "`p3` has qualified for the playoff, but has no place"),
        ("player,finished\np1,1:50\np3,2:10\n", "`1:50` is not a place among 2 finalists"),
        ("player,finished\np1,1\np1,2\n", "`p1` has another place above"),
        ("number,player,finished\n3,p1,1\n", "`p1` has another number on the roster"),
        ("player,time\np1,1\n", "the playoff's results have no header"),
    ] {
        played(&sandbox, table).fails().says(message);
    }
    sandbox.write("f.csv", "player,finished\np1,2\n");
    sandbox.write("r.csv", "round,player,finished\nf,p3,1\n");
    let result = sandbox.run("score . a.csv b.csv f.csv --rulings r.csv --json").succeeds().json();
    assert_eq!(totals(&result)[..2], ["1 p3 90", "2 p1 120"]);
    sandbox.run("score . a.csv f.csv").fails().says("a round before it has none");
    sandbox.run("score . f.csv --round f").fails().says("cannot be scored by itself");
    sandbox.run("score . a.csv b.csv f.csv --round a").succeeds();
    let slow = contest("", "finalists = 2\nseconds_per_point = 60");
    slow.run("score . a.csv b.csv").fails().says("`p3` would start at 30:00");
}

#[test]
fn a_final_takes_its_players_from_a_semifinal_also_without_a_roster() {
    let playoffs = [playoff("semi", "finalists = 3", &worth(&[1])), playoff("f", "finalists = 2", &worth(&[2]))];
    let sandbox =
        Sandbox::with(format!("{HEAD}paper_contest = true{}{}", round("id = 'a'", &worth(&[9])), playoffs.concat()));
    let rows = "round,player,1,finished\na,p1,9,\na,p2,8,\na,p3,7,\na,p4,6,\nsemi,p3,,1\nsemi,p2,,2\nsemi,p1,,3\n";
    sandbox.write("all.csv", rows);
    let result = sandbox.run("score . all.csv --json").succeeds().json();
    assert_eq!(starts(&result["playoffs"][1]), ["1 p3 0", "2 p2 0"]);
    sandbox.write("all.csv", format!("{rows}f,p2,,1\nf,p3,,2\n"));
    let result = sandbox.run("score . all.csv --json --out res").succeeds().json();
    assert_eq!(totals(&result), ["1 p2 8", "2 p3 7", "3 p1 9", "4 p4 6"]);
}

#[test]
fn each_puzzle_has_a_sheet_and_the_judge_one_also_after_rounds_online() {
    let without_points = [LATIN.replace("points = 15", ""), BOXES.replace("points = 7", "")].concat();
    let rounds =
        [round("id = 'a'", &worth(&[10])), playoff("f", "finalists = 3\nlongest_head_start = 90", &without_points)];
    let sandbox = Sandbox::with(format!("{HEAD}roster = 'players.csv'\n[scoring]\ntotal = 10\n{}", rounds.concat()));
    sandbox.write("players.csv", ROSTER);
    sandbox.run("lock .").succeeds();
    sandbox.run("build .").succeeds();
    let pages = sandbox.pages("out/private/f/contest-open.pdf");
    let has = |word: &str| pages.iter().map(|page| page.contains(word)).collect::<Vec<_>>();
    assert_eq!([has("Sudoku"), has("Shikaku")], [[true, false, false, false], [false, false, true, false]]);
    assert_eq!(sandbox.pages("out/private/f/print-shop.pdf"), [&pages[..]; 3].concat());
    assert!(!sandbox.path("out/public/f").exists() && !sandbox.path("out/private/a/print-shop.pdf").exists());
    for file in ["out/private/f/judge.pdf", "out/public/instructions.pdf"] {
        sandbox.assert_prints(file, &["The first 3 official players take part", "the last 90 seconds later"]);
    }
    sandbox.edit("finalists = 3\nlongest_head_start = 90", "finalists = 4\nseconds_per_point = 1");
    let run = sandbox.run("build .").fails().says("finalists 3 are now 4").says("seconds_per_point none is now 1");
    run.says("longest_head_start 90 is now none");
}

#[test]
fn a_playoff_that_cannot_be_played_is_refused() {
    contest("", "").run("check .").fails().says("does not say how many players it takes");
    let sandbox = contest("", "finalists = 2");
    sandbox.edit("id = 'b'", "id = 'b'\nfinalists = 2");
    sandbox.run("check .").fails().says("only a playoff has `finalists`");
    sandbox.edit("id = 'b'", "id = 'b'\nkind = 'playoff'");
    sandbox.edit("id = 'f'\nkind = 'playoff'\nfinalists = 2", "id = 'f'");
    sandbox.run("check .").fails().says("put it after all individual rounds");
    let wordy =
        with_roster(ROSTER, "", &playoff("f", "finalists = 2", &format!("{BOXES}note = '{}'", "word ".repeat(2000))));
    wordy.run("check .").fails().says("puzzle 3.1: it does not fit on one side of a sheet");
}
