//! Team rounds, and the rounds that break ties.

use serde_json::Value;

use super::{round, totals, with_roster, worth};
use crate::sandbox::*;

const ROSTER: &str =
    "number,player,club,guest\n1,p1,North,\n2,p2,North,yes\n3,p3,South,\n4,p4,South,\n5,p5,World,yes\n";

fn contest(tables: &str) -> Sandbox {
    let team_round = round("id = 't'\nkind = 'team'", &worth(&[50, 20]));
    let sandbox = with_roster(ROSTER, &format!("[standings]\nteams = {{ by = 'club' }}\n{tables}"), &team_round);
    sandbox.write("a.csv", "number,1,2\n1,x,\n2,x,x\n3,,x\n4,x,\n5,x,x\n");
    sandbox.write("b.csv", "number,1,2,3\n1,x,,\n2,x,x,x\n3,,,\n4,,,\n5,x,,\n");
    sandbox
}

fn scored(sandbox: &Sandbox, team_round: &str) -> Run {
    sandbox.write("t.csv", team_round);
    sandbox.run("score . a.csv b.csv t.csv --json --out res")
}

fn teams(result: &Value) -> Vec<String> {
    let row = |row: &Value| format!("{} {} {}", row["rank"], row["team"].as_str().unwrap(), row["points"]);
    result["teams"].as_array().unwrap().iter().map(row).collect()
}

#[test]
fn a_team_round_counts_for_the_teams_alone_and_a_guest_for_no_official_team() {
    let sandbox = contest("");
    for heading in ["team", "club", "player"] {
        let result = scored(&sandbox, &format!("{heading},1,2\nnorth,x,\nSouth,,x\nWorld,x,x\n")).succeeds().json();
        assert_eq!(teams(&result), ["null World 130", "1 North 80", "2 South 60"]);
        assert_eq!(totals(&result), ["null p2 120", "null p5 60", "1 p1 30", "1 p3 30", "3 p4 10"]);
    }
    assert!(sandbox.read("res/teams.csv").contains("1,North,80,p1 (30),50\n"));
    assert!(sandbox.read("res/round-t.csv").starts_with("rank,team,"));
    sandbox.assert_prints("res/ranking.pdf", &["1 North p1 (30) 50 80", "The team round is added"]);

    sandbox.write("r.csv", "round,player,puzzle,points\nt,South,1,45\n");
    let ruled = sandbox.run("score . a.csv b.csv t.csv --rulings r.csv --json").succeeds().json();
    assert_eq!(teams(&ruled)[1], "1 South 105");
}

#[test]
fn a_team_without_players_is_a_doubt() {
    let table = "team,1,2\nNord,x,x\n";
    scored(&contest(""), table).fails().says("no player is in a team `Nord`").says("[[\"North\", \"Nord\"]]");
    assert_eq!(
        teams(&scored(&contest("[scoring]\nsame = [['North', 'Nord']]"), table).succeeds().json())[0],
        "1 North 100"
    );
    assert_eq!(teams(&scored(&contest("[scoring]\nis_player.Nord = true"), table).succeeds().json())[0], "1 Nord 70");
}

#[test]
fn ties_are_broken_by_the_named_rounds_in_order() {
    let table = "team,1,2\nNorth,10,x\nSouth,,x\n";
    let tied = scored(&contest(""), table).succeeds().json();
    assert_eq!(teams(&tied)[..2], ["1 North 60", "1 South 60"]);
    for (rounds, first, second) in [("'b', 'a', 't'", "1 p1 30", "2 p3 30"), ("'t', 1, 'b'", "1 p3 30", "2 p1 30")] {
        let result = scored(&contest(&format!("tie_breaks = [{rounds}]")), table).succeeds().json();
        assert_eq!(totals(&result)[2..4], [first, second]);
        assert_eq!(teams(&result)[..2], ["1 North 60", "2 South 60"]);
    }
    let sandbox = contest("tie_breaks = ['b', 'a']");
    sandbox.run("lock .").succeeds();
    sandbox.run("build .").succeeds();
    sandbox
        .assert_prints("out/public/instructions.pdf", &["Round 2, then Round 1", "counts for the teams’ table alone"]);
    sandbox.edit("'b', 'a'", "'a', 'b'");
    sandbox.edit("kind = 'team'", "");
    sandbox.run("build .").fails().says("tie_breaks b, a are now a, b").says("kind team is now none");
    contest("tie_breaks = ['c']").run("check .").fails().says("no round `c` to break a tie");
}

#[test]
fn teams_need_no_roster_and_no_individual_round() {
    let team_round = round("id = 't'\nkind = 'team'", LATIN);
    let sandbox = Sandbox::with(format!("{HEAD}{team_round}"));
    sandbox.run("check .").fails().says("counts for the teams' table, and there is none");
    sandbox.edit("[[round]]", "[standings]\nteams.by = 'team'\n[[round]]");
    sandbox.write("t.csv", "team,email,1\nA,one@example.org,7\nB,two@example.org,7\nA,three@example.org,24311324\n");
    assert_eq!(teams(&sandbox.run("score . t.csv --json --out res").succeeds().json()), ["1 A 15", "2 B 0"]);
}
