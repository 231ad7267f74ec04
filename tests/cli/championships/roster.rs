//! Who is who by the roster, guests, and what the lock holds of it.

use serde_json::json;

use super::{round, totals, with_roster};
use crate::sandbox::*;

const ROSTER: &str = "number,player,club,guest\n1,p1,A,\n2,p2,A,yes\n3,p3,B,no\n4,p4,B,\n";

fn scored(sandbox: &Sandbox, table: &str) -> Run {
    sandbox.write("a.csv", table);
    sandbox.run("score . a.csv --json")
}

#[test]
fn results_name_players_by_number_or_name_and_the_rest_are_ranked_with_nothing() {
    let sandbox = with_roster(ROSTER, "", "");
    for table in [
        "number,1,2\n1,x,\n3,,x\n",
        "No.;1;2\n001;x;\n#3;;x\n4;;\nTotal;10;30\n",
        "player,1,2\nP1,x,\n3,,x\n",
        "number,player,1,2\n1.0,,x,\n,p3,,x\n",
    ] {
        let result = scored(&sandbox, table).succeeds().json();
        assert_eq!(totals(&result), ["1 p3 30", "2 p1 10", "null p2 0", "3 p4 0"], "{table}");
    }
    sandbox.write("r.csv", "number,puzzle,points\n3,1.1,5\n");
    assert_eq!(totals(&sandbox.run("score . a.csv --rulings r.csv --json").succeeds().json())[0], "1 p3 35");
}

#[test]
fn a_row_that_is_not_plainly_one_players_stops_until_it_is_settled() {
    for (table, message, settling, first) in [
        ("number,1,2\n1,x,\n9,x,x\n", "`9` is not on the roster", "is_player = { 9 = false }", "1 p1 10"),
        ("player,1,2\np9,x,x\n", "`p9` is not on the roster", "same = [['p4', 'p9']]", "1 p4 40"),
        ("number,player,1,2\n1,p3,x,x\n", "on the roster is that of `p1`", "columns.number = false", "1 p3 40"),
        ("number,player,1,2\n1,p3,x,x\n", "on the roster is that of `p1`", "columns.player = false", "1 p1 40"),
        ("number,1,2\n1,x,\n1,,x\n", "`p1` has a row above", "same = [['p1', 'p1']]", "1 p1 40"),
        ("no,Who,1,2\n1,p4,x,\n", "`Who` is not read", "columns = { player = 'Who', number = false }", "1 p4 10"),
    ] {
        scored(&with_roster(ROSTER, "", ""), table).fails().says(message);
        let settled = with_roster(ROSTER, &format!("[scoring]\n{settling}"), "");
        assert_eq!(totals(&scored(&settled, table).succeeds().json())[0], first, "{settling}");
    }
}

#[test]
fn a_player_on_the_roster_is_never_taken_for_a_summary_in_silence() {
    let (roster, table) = ("number,player\n1,Max\n2,p2\n", "player,1,2\nMax,10,30\np2,x,\n");
    scored(&with_roster(roster, "", ""), table)
        .fails()
        .says("`Max` is on the roster, but this row looks like a summary");
    for (setting, first) in [("true", "1 Max 40"), ("false", "1 p2 10")] {
        let settled = with_roster(roster, &format!("[scoring]\nis_player.Max = {setting}"), "");
        assert_eq!(totals(&scored(&settled, table).succeeds().json())[0], first);
    }
    let beside_own_row = scored(&with_roster(roster, "", ""), "number,player,1,2\n,Max,10,30\n1,Max,,x\n2,p2,x,\n");
    assert_eq!(totals(&beside_own_row.succeeds().json()), ["1 Max 30", "2 p2 10"]);
}

#[test]
fn namesakes_are_told_apart_by_number_and_a_number_vouches_for_a_spelling() {
    let sandbox = with_roster("number,player\n1,Solver Süd\n2,p2\n3,p2\n", "", "");
    let result = scored(&sandbox, "number,player,1,2\n1,\"Sued, Solver\",x,x\n3,p2,,x\n").succeeds().json();
    assert_eq!(totals(&result), ["1 Solver Süd 40", "2 p2 (3) 30", "3 p2 (2) 0"]);
    let run = scored(&sandbox, "player,1,2\np2,x,\nSolver Sued,x,\n").fails();
    run.says("several players on the roster are called `p2`").says("same = [[\"Solver Süd\", \"Solver Sued\"]]");
}

#[test]
fn a_guest_takes_no_rank_place_bonus_or_scale_from_anybody() {
    let tables = "[scoring]\nplace_bonus = [10, 5]\n[standings]\nscale = 100\ngroups = ['club']";
    let sandbox = with_roster(ROSTER, tables, "");
    sandbox.write("a.csv", "number,1,2,finished\n2,x,x,1\n1,x,x,2\n3,x,x,3\n4,x,,\n");
    sandbox.write("b.csv", "number,1,2,3\n2,x,,x\n1,,,x\n3,x,,\n4,,,\n");
    let result = sandbox.run("score . a.csv b.csv --json --out res").succeeds().json();
    assert_eq!(totals(&result), ["null p2 250", "1 p1 200", "2 p3 140", "3 p4 20"]);
    assert_eq!(result["ranking"][0]["guest"], true);
    assert_eq!(result["ranking"][1]["groups"], json!({ "club": { "name": "A", "rank": 1 } }));
    assert!(sandbox.read("res/round-b.csv").contains("\n,p2,20,,40,60,,0,0,60\n1,p1,"));
    sandbox.assert_prints("res/ranking.pdf", &["– p2 100 150 250 A (–)", "Guests have a dash"]);
}

#[test]
fn a_roster_gives_the_same_result_however_it_is_kept() {
    let expected = ["null p2 east 30", "1 p1 north 10"];
    for (roster, tables) in [
        ("Entries;;\r\n\r\nStartnummer;Name;Gast\r\n01;p1 north;nein\r\n02;p2 east;ja\r\n03;;\r\n", ""),
        ("First name,Last name,Bib,Official\np1,north,1,TRUE\np2,east,2,FALSE\n", ""),
        ("Nr.\tName\tVorname\tguest\n1\tnorth\tp1\t0\n2\teast\tp2\t1\nTotal\t2\t\t\n", ""),
        ("Seat,player,Class\n1,p1 north,U18\n2,p2 east,Guest\n", "[scoring.columns]\nnumber = 'Seat'\nguest = 'Class'"),
    ] {
        let result = scored(&with_roster(roster, tables, ""), "number,1,2\n1,x,\n2,,x\n").succeeds().json();
        assert_eq!(totals(&result), expected, "{roster}");
    }
}

#[test]
fn a_faulty_roster_stops_all_but_the_booklet() {
    for (roster, message) in [
        ("player\np1\n", "no header with the columns `number` and `player`"),
        ("number,player\n1,p1\n01,p2\n", "number 01 is on the roster already, in line 2"),
        ("number,player\n,p1\n", "an empty cell is not a player's number"),
        ("number,player,club\n1,,A\n", "stands where the player's name belongs"),
        ("number,player,guest\n1,p1,maybe\n", "`maybe` does not tell whether this player is a guest"),
        ("number,player,status\n1,p1,guest\n", "column `status` may mark guests"),
    ] {
        let sandbox = with_roster(roster, "", "");
        sandbox.run("check .").fails().says(message);
        scored(&sandbox, "number,1,2\n1,x,\n").fails().says(message);
    }
    let sandbox = with_roster("", "", "");
    std::fs::remove_file(sandbox.path("players.csv")).unwrap();
    sandbox.run("build .").fails().says("cannot read");
    sandbox.run("build . --only instructions").succeeds();
}

#[test]
fn online_an_address_tells_whose_a_row_is() {
    let sandbox = Sandbox::with(format!("{HEAD}roster = 'players.csv'\n{}", round("id = 'a'", LATIN)));
    sandbox.write("players.csv", "number,player,email\n1,p1,one@example.org\n2,p1,two@example.org\n3,p3,\n");
    let result = scored(&sandbox, "player,email,1\np1,Two@example.org,24311324\n").succeeds().json();
    assert_eq!(totals(&result), ["1 p1 (2) 15", "2 p1 (1) 0", "2 p3 0"]);
    assert!(!result.to_string().contains('@'));
    assert_eq!(totals(&scored(&sandbox, "number,1\n1,7\n3,24311324\n").succeeds().json())[0], "1 p3 15");
    let twice = "player,email,1\np3,a@example.org,24311324\np3,b@example.org,7\n";
    scored(&sandbox, twice).fails().says("are both rows this player's?");
    sandbox.edit("[[round]]", "[scoring]\nis_player = { 'b@example.org' = false }\n[[round]]");
    assert_eq!(totals(&scored(&sandbox, twice).succeeds().json())[0], "1 p3 15");
}

#[test]
fn the_lock_lets_players_come_and_go_but_not_change_their_standing() {
    let sandbox = with_roster(ROSTER, "[standings]\nteams = { by = 'club' }", "");
    sandbox.run("lock .").succeeds();
    assert!(!sandbox.read("contest.lock").contains("p1"));
    sandbox.write("players.csv", ROSTER.replace("1,p1,A", "01,p1 north,a").replace("4,p4,B,", "5,p5,C,yes"));
    sandbox.run("build .").succeeds();
    sandbox.write("players.csv", ROSTER.replace("p1,A", "p1,B").replace("yes", ""));
    sandbox.run("build .").fails().says("groups, team or guest status of number 1, 2");
    sandbox.run("build . --only instructions").succeeds();
    sandbox.edit("roster = ", "# roster = ");
    sandbox.run("build .").fails().says("the roster was removed");
}

#[test]
fn the_standings_never_replace_the_roster() {
    let sandbox = with_roster(ROSTER, "", "");
    sandbox.edit("players.csv", "ranking.csv");
    sandbox.write("ranking.csv", ROSTER);
    sandbox.write("a.csv", "number,1,2\n1,x,\n");
    sandbox.run("score . a.csv --out .").fails().says("would overwrite");
    assert_eq!(sandbox.read("ranking.csv"), ROSTER);
}
