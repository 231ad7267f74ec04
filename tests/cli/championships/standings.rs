//! The markers' tables, the bonuses, and how rounds add up.

use serde_json::{Value, json};

use super::{round, totals, worth};
use crate::sandbox::*;

fn championship(tables: &str) -> Sandbox {
    let rounds = [round("id = 'a'", &worth(&[10, 30])), round("id = 'b'", &worth(&[20, 20, 40]))].concat();
    Sandbox::with(format!("{HEAD}paper_contest = true\nminutes = 30\n{tables}\n{rounds}"))
}

#[test]
fn bonuses_follow_the_minutes_left_and_the_order_of_those_with_all_right() {
    let sandbox = championship(
        "[scoring]\nbonus_per_minute = 10\nreduced_bonus = { percent = 80, wrong = 1 }\nplace_bonus = [7, 3]",
    );
    sandbox.write(
        "t.csv",
        "player,1,2,3,minutes_left,finished\np1,x,5,x,9,1\np2,x,x,40,5,2\np3,x,x,x,5,3\np4,x,x,x,1,4\np5,x,0,,9,\n",
    );
    let result = sandbox.run("score . t.csv --round b --json --out res").succeeds().json();
    assert_eq!(totals(&result), ["1 p1 137", "1 p2 137", "3 p3 133", "4 p4 90", "5 p5 20"]);
    assert!(sandbox.read("res/round-b.csv").contains("1,p1,20,5,40,65,9,72,0,137\n"));
    sandbox.assert_prints("res/ranking.pdf", &["1 p2 20 20 40 80 5 50 7 137"]);
}

#[test]
fn tables_give_the_same_result_however_they_are_saved() {
    let sandbox = championship("[scoring.columns]\nplayer = 'Your name'");
    sandbox.write("a.csv", "player,1,2\np1,x,7.5\np2,,x\n");
    sandbox.write("b.csv", "player,1,2,3\np1,x,,x\np2,x,0,\n");
    sandbox.write(
        "Final - a.csv",
        b"\xef\xbb\xbfFinal;;\r\n;;\r\nYour name;1.1;1.2\r\nMax;10;30\r\np1;X;7,5\r\np2;-;30,0\r\n;;\r\n",
    );
    sandbox.write("b/marking.csv", "player\tPuzzle 1\t2\t3\tSum\np1\t20\t\tx\t60\np2\tx\t0\t\t20\n\t\t\t\t0\n");
    sandbox.write("all.csv", "round,player,1,2,3\na,p1,x,\"7,5\",\nRound 2,p1,x,,x\n1,p2,,x,\nB,p2,x,0,\n");
    let plain = sandbox.run("score . a.csv b.csv --json").succeeds().json();
    assert_eq!(totals(&plain), ["1 p1 77.5", "2 p2 50"]);
    assert_eq!(plain["ranking"][0]["rounds"], json!({ "a": 17.5, "b": 60 }));
    assert_eq!(sandbox.run("score . all.csv --json").succeeds().json(), plain);
    let saved = sandbox.command("score . --json b/marking.csv").arg("Final - a.csv").output().unwrap();
    assert_eq!(serde_json::from_slice::<Value>(&saved.stdout).unwrap(), plain);
}

#[test]
fn rounds_are_scaled_before_the_best_are_taken_and_teams_add_their_best() {
    let sandbox =
        championship("[standings]\nbest = 1\nscale = 100\ngroups = ['age']\nteams = { by = 'club', best = 2 }");
    sandbox.write("a.csv", "player,club,age,1,2\np1,A,U18,x,x\np2,A,U18,x,\np3,A,,x,\np4,B,u18,,x\n");
    sandbox.write("b.csv", "player,1,2,3\np1,,,\np2,x,x,x\np3,x,x,\np4,x,,\n");
    let result = sandbox.run("score . a.csv b.csv --json --out res").succeeds().json();
    assert_eq!(totals(&result), ["1 p1 100", "1 p2 100", "3 p4 75", "4 p3 50"]);
    assert_eq!(result["ranking"][2]["groups"], json!({ "age": { "name": "U18", "rank": 3 } }));
    assert_eq!([&result["teams"][0]["points"], &result["teams"][1]["points"]], [200, 75]);
    sandbox.assert_prints("res/ranking.pdf", &["3 p4 75 (25) 75 U18 (3)"]);
}

#[test]
fn doubtful_entries_names_and_absences_are_pointed_out() {
    let sandbox = championship("");
    sandbox.write("a.csv", "player,1,2\nSolver Süd,100,\nPlayer 12,x,\nTester Blue,x,\n");
    sandbox.write("b.csv", "player,1,2,3\n\"Sued, Solver\",x,,\nPlayer 13,x,,\nTester Bleu,x,,\n");
    let run = sandbox.run("score . a.csv b.csv").fails().says("has 100, more than the puzzle's 10 points");
    let run = run.says("`Solver Süd` and `Sued, Solver` are").says("`Tester Blue` and `Tester Bleu` are");
    assert_eq!(run.says("`Player 12` is missing from round `b`").stderr.matches("error:").count(), 3);
    sandbox.write("a.csv", "player,1,2\np1,x,\n");
    sandbox.run("score . a.csv").succeeds().says("round `b`: there are no results");
    for (table, message) in [
        ("player,1,2\np1,x,\n", "which round"),
        ("round,player,1,2\nc,p1,x,\n", "`c` is not a round"),
        ("round,player,1,2\na,p1,ten,\n", "not a number of points"),
        ("round,player,1,2\na,p1,x,\na,p1,0,\n", "0 here, and 10 above"),
        ("round,player,1,2,3\na,p1,x,x,x\n", "`3` is not the number of a puzzle"),
    ] {
        sandbox.write("t.csv", table);
        sandbox.run("score . t.csv").fails().says(message);
    }
}

#[test]
fn online_rounds_take_codes_and_rulings() {
    let sandbox =
        Sandbox::with(format!("{HEAD}{}{}", round("id = 'a'", LATIN), round("id = 'b'\nscoring.penalty = 2", LATIN)));
    sandbox.write("t.csv", "round,player,puzzle,code\na,p1,1,24311324\nb,p1,1,7\na,p2,1,7\nb,p2,1,7\n");
    sandbox.write("r.csv", "player,puzzle,points\np2,2.1,15\n");
    assert_eq!(totals(&sandbox.run("score . t.csv --rulings r.csv --json").succeeds().json()), ["1 p2 15", "2 p1 13"]);
}

#[test]
fn the_sample_builds_and_scores_without_a_warning() {
    let sandbox = Sandbox::empty();
    let tables = ["welcome", "numbers", "sprint", "teams", "playoff"].map(|id| format!("results/{id}.csv"));
    sandbox.run("new . --from final").succeeds();
    for (command, summary) in [
        ("build .", "all proved unique"),
        (&format!("score . {}", tables.join(" ")), "16 players in 5 rounds"),
        ("points . times.csv", "Proposed"),
    ] {
        assert!(!sandbox.run(command).succeeds().says(summary).stderr.contains("warning"), "{command}");
    }
}
