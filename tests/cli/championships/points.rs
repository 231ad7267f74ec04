//! Points from the test solvers' times.

use super::{round, worth};
use crate::sandbox::*;

#[test]
fn a_slow_tester_who_skips_the_long_puzzle_does_not_skew_the_points() {
    let contest = format!("{HEAD}[scoring]\ntotal = 100\n{}", round("", &worth(&[1, 2, 3])));
    let sandbox = Sandbox::with(contest.replace("points = 1", "points = 1  # a guess"));
    sandbox.write("t.csv", "Tests;;\nTester;Puzzle;Time\nt1;1;1:00\nt1;2;3\nt1;3;6m\nt2;1;2,5\nt2;2;7:30\nt2;3;\n");
    let before = sandbox.read("contest.toml");
    assert!(sandbox.run("points . t.csv").succeeds().stdout.contains("t1, should finish round `1` in 10:00"));
    assert_eq!(sandbox.read("contest.toml"), before);
    sandbox.run("points . t.csv --write").succeeds();
    let expected = before.replace("points = 1", "points = 10").replace("points = 3", "points = 60");
    assert_eq!(sandbox.read("contest.toml"), expected.replace("points = 2", "points = 30"));
}

#[test]
fn gaps_and_faults_in_the_times_are_named() {
    let sandbox = Sandbox::with(format!("{HEAD}{}", worth(&[11, 12, 14])));
    sandbox.write("t.csv", "tester,puzzle,time\nt1,1,02:00:00\nt2,2,04:00:00\n");
    let run = sandbox.run("points . t.csv --write").succeeds();
    run.says("keeps its 14 points").says("no puzzle in common").says("read as 4 minutes");
    assert!(["= 8\n", "= 15\n", "= 14\n"].iter().all(|points| sandbox.read("contest.toml").contains(points)));
    sandbox.write("t.csv", "tester,puzzle,time\nt1,1,soon\nt1,4,2\n");
    sandbox.run("points . t.csv").fails().says("`soon` is not a time").says("`4` is not the number");
}
