//! Times a build of a round on paper with a roster, and shows that the print shop's file shares its pages.
//!
//! `cargo bench --bench print_shop` needs no other program.

use std::collections::HashSet;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

const RUNS: usize = 5;
const ROSTERS: [usize; 3] = [0, 200, 5000];

fn main() {
    let scratch = tempfile::tempdir().unwrap();
    std::env::set_current_dir(&scratch).unwrap();
    let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("contests/qualifier/contest.toml");
    let mut contest: toml::Table = fs::read_to_string(sample).unwrap().parse().unwrap();
    contest.remove("print");
    let details = contest["contest"].as_table_mut().unwrap();
    details.insert("paper_contest".to_owned(), true.into());
    details.insert("roster".to_owned(), "players.csv".into());
    details.insert("languages".to_owned(), "en".into());
    fs::write("contest.toml", contest.to_string()).unwrap();

    println!("The qualifier on paper; the aim is 5000 ms for 200 players.");
    println!("{:>8}{:>12}{:>10}{:>10}{:>10}", "players", "whole build", "pages", "streams", "size");
    for players in ROSTERS {
        let rows: String = (1..=players).map(|number| format!("{number},p{number}\n")).collect();
        fs::write("players.csv", format!("number,player\n{rows}")).unwrap();
        let mut times: Vec<u128> = (0..RUNS).map(|_| milliseconds_to_build()).collect();
        times.sort_unstable();
        // Without players there is only the one booklet, which is the baseline.
        let path = if players == 0 { "out/private/contest-open.pdf" } else { "out/private/print-shop.pdf" };
        let file = lopdf::Document::load(path).unwrap();
        let streams: HashSet<_> = file.page_iter().flat_map(|page| file.get_page_contents(page)).collect();
        let (pages, kilobytes) = (file.page_iter().count(), fs::metadata(path).unwrap().len() / 1000);
        println!("{players:>8}{:>9} ms{pages:>10}{:>10}{kilobytes:>7} KB", times[RUNS / 2], streams.len());
    }
}

fn milliseconds_to_build() -> u128 {
    // A build leaves unchanged files alone, which would flatter it.
    _ = fs::remove_dir_all("out");
    let start = Instant::now();
    let finished = Command::new(env!("CARGO_BIN_EXE_gridpress")).args(["build", "."]).output().unwrap();
    assert!(finished.status.success(), "{}", String::from_utf8_lossy(&finished.stderr));
    start.elapsed().as_millis()
}
