//! Rounds, contests on paper, standings and points.

mod paper;
mod playoffs;
mod points;
mod print_shop;
mod roster;
mod rounds;
mod standings;
mod teams;

use serde_json::Value;

use crate::sandbox::*;

/// A `[[round]]` with these fields and `[[puzzle]]` blocks.
fn round(fields: &str, puzzles: &str) -> String {
    format!("\n[[round]]\n{fields}\n{}", puzzles.replace("[[puzzle]]", "[[round.puzzle]]"))
}

/// Puzzles with these points, which need no proof.
fn worth(points: &[u32]) -> String {
    points
        .iter()
        .map(|points| {
            format!("[[puzzle]]\ntype = 'custom'\nrepeat = true\npoints = {points}\nsolution = 'A{points}'\n")
        })
        .collect()
}

/// Two rounds on paper, `a` with 10 and 30 points and `b` with 20, 20 and 40, and then the `later` ones.
fn with_roster(roster: &str, tables: &str, later: &str) -> Sandbox {
    let rounds = [round("id = 'a'", &worth(&[10, 30])), round("id = 'b'", &worth(&[20, 20, 40]))].concat();
    let details = "paper_contest = true\nminutes = 30\nroster = 'players.csv'";
    let sandbox = Sandbox::with(format!("{HEAD}{details}\n{tables}\n{rounds}{later}"));
    sandbox.write("players.csv", roster);
    sandbox
}

/// The rank, name and points of each player. A guest's rank is `null`.
fn totals(result: &Value) -> Vec<String> {
    let row = |row: &Value| format!("{} {} {}", row["rank"], row["player"].as_str().unwrap(), row["points"]);
    result["ranking"].as_array().unwrap().iter().map(row).collect()
}
