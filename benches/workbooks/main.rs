//! Times `score` on generated results of 5,000 players in ten rounds, as a form gives them: with two times and a code
//! for each of the qualifier's puzzles in every row.
//!
//! `cargo bench --bench workbooks` needs only Rust.

mod write;

use std::fmt::Write;
use std::fs;
use std::process::Command;
use std::time::Instant;

use toml::{Table, Value};

const ROUNDS: usize = 10;
const PLAYERS: usize = 5000;
const RUNS: usize = 5;

fn main() {
    let scratch = tempfile::tempdir().unwrap();
    std::env::set_current_dir(&scratch).unwrap();
    fs::write("contest.toml", contest().to_string()).unwrap();
    gridpress("build . --round 1 --draft");
    let key = fs::read_to_string("out/private/1/answer-key.txt").unwrap();
    let codes: Vec<&str> = key.lines().filter_map(|line| Some(line.split_once('\t')?.1)).collect();

    let in_days = |minutes: u32| format!("@{}", 46_500.0 + f64::from(minutes) / 1440.0);
    let written = |minutes: u32| format!("2027-04-23T{:02}:{:02}:00", minutes / 60, minutes % 60);
    let names: Vec<String> = (1..=ROUNDS).map(|round| round.to_string()).collect();
    let tables = |time: &dyn Fn(u32) -> String| Vec::from_iter((0..ROUNDS).map(|round| results(round, &codes, time)));
    let book = |write: fn(&[(&str, &str)]) -> Vec<u8>, tables: Vec<String>| {
        write(&Vec::from_iter(names.iter().map(String::as_str).zip(tables.iter().map(String::as_str))))
    };
    fs::write("all.xlsx", book(write::xlsx, tables(&in_days))).unwrap();
    fs::write("all.ods", book(write::ods, tables(&|minutes| format!("@{}", written(minutes))))).unwrap();
    for ((name, in_days), written) in names.iter().zip(tables(&in_days)).zip(tables(&written)) {
        fs::write(format!("{name}.xlsx"), write::xlsx(&[("Sheet1", &in_days)])).unwrap();
        fs::write(format!("{name}.csv"), written).unwrap();
    }

    let each = |extension: &str| Vec::from_iter(names.iter().map(|name| format!("{name}.{extension}"))).join(" ");
    let expected = gridpress(&format!("score . {} --json", each("csv")));
    println!("Ranking {PLAYERS} players in {ROUNDS} rounds of {} puzzles (at most 5 s)", codes.len());
    for (name, files) in [
        ("a CSV file for each round", each("csv")),
        ("an .xlsx file for each round", each("xlsx")),
        ("one .xlsx file", "all.xlsx".to_owned()),
        ("one .ods file", "all.ods".to_owned()),
    ] {
        let mut seconds = Vec::new();
        for _ in 0..RUNS {
            let start = Instant::now();
            let standings = gridpress(&format!("score . {files} --json"));
            seconds.push(start.elapsed().as_secs_f64());
            assert!(standings == expected, "{name} gives other standings");
        }
        seconds.sort_by(f64::total_cmp);
        println!("{name:32}{:>6.2} s", seconds[RUNS / 2]);
    }
}

fn gridpress(arguments: &str) -> Vec<u8> {
    let output = Command::new(env!("CARGO_BIN_EXE_gridpress")).args(arguments.split(' ')).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

/// The qualifier's puzzles in each round.
fn contest() -> Table {
    let sample = fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/contests/qualifier/contest.toml")).unwrap();
    let mut puzzles = sample.parse::<Table>().unwrap()["puzzle"].clone();
    for puzzle in puzzles.as_array_mut().unwrap() {
        puzzle.as_table_mut().unwrap().insert("repeat".to_owned(), true.into());
    }
    let round = Value::Table(Table::from_iter([("puzzle".to_owned(), puzzles)]));
    let head = "contest = { title = 'Ten rounds', minutes = 120 }\nscoring = { penalty = 5, bonus_per_minute = 1 }";
    let mut contest: Table = head.parse().unwrap();
    contest.insert("round".to_owned(), vec![round; ROUNDS].into());
    contest
}

/// Half of the codes are right, and a quarter are wrong. `time` spells the minutes since midnight.
fn results(round: usize, codes: &[&str], time: &dyn Fn(u32) -> String) -> String {
    let mut random = fastrand::Rng::with_seed(round as u64);
    let mut table = "player|email|started|submitted".to_owned();
    for number in 1..=codes.len() {
        _ = write!(table, "|{number}");
    }
    for player in 1..=PLAYERS {
        let start = random.u32(1..1200);
        _ = write!(
            table,
            "\nPlayer {player}|p{player}@example.org|{}|{}",
            time(start),
            time(start + random.u32(30..120))
        );
        for code in codes {
            _ = match random.usize(..4) {
                0 => write!(table, "|"),
                1 => write!(table, "|{code}{}", random.alphabetic()),
                _ => write!(table, "|{code}"),
            };
        }
    }
    table
}
