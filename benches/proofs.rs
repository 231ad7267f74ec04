//! Times the proofs of the contest files in some folders, or without any of the sample qualifier and `benches/boards`.
//!
//! `cargo bench --bench proofs -- [--given] [--peer PROGRAM] FOLDER...`
//!
//! The solutions are left out, unless `--given` keeps them. A peer is a solver that takes a puzz.link URL as its
//! argument and prints `Unique` for a puzzle with one solution. Beside it gridpress gets one core.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use clap::Parser;
use serde_json::Value;

const GRIDPRESS: &str = env!("CARGO_BIN_EXE_gridpress");
/// A peer that needs longer is counted with this.
const PEER_PATIENCE: Duration = Duration::from_secs(2);
/// Shorter times of the peer are lost in the noise of starting it.
const LEAST_MILLISECONDS: f64 = 0.1;

#[derive(Parser)]
struct Arguments {
    #[arg(default_values = ["contests/qualifier", "benches/boards"])]
    folders: Vec<PathBuf>,
    #[arg(long)]
    given: bool,
    #[arg(long)]
    peer: Option<PathBuf>,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

struct Timing {
    kind: String,
    place: String,
    status: String,
    milliseconds: f64,
    peer_milliseconds: Option<f64>,
}

struct Peer {
    program: PathBuf,
    start_milliseconds: f64,
}

fn main() {
    let arguments = Arguments::parse();
    let peer = arguments.peer.map(Peer::new);
    let mut all = Vec::new();
    for folder in &arguments.folders {
        let mut files: Vec<PathBuf> = folder.read_dir().unwrap().map(|file| file.unwrap().path()).collect();
        files.retain(|file| file.extension().is_some_and(|extension| extension == "toml"));
        files.sort();
        let timings: Vec<Timing> = files.iter().flat_map(|file| time(file, arguments.given, peer.as_ref())).collect();
        report(folder, &timings);
        all.extend(timings);
    }
    if peer.is_some() {
        compare(&all);
    }
}

fn time(file: &Path, keeps_solutions: bool, peer: Option<&Peer>) -> Vec<Timing> {
    let mut contest: toml::Table = fs::read_to_string(file).unwrap().parse().unwrap();
    for puzzle in contest["puzzle"].as_array_mut().unwrap().iter_mut().filter(|_| !keeps_solutions) {
        puzzle.as_table_mut().unwrap().remove("solution");
    }
    let copy = tempfile::tempdir().unwrap();
    fs::write(copy.path().join("contest.toml"), contest.to_string()).unwrap();
    let run = |words: &[&str]| {
        let mut command = Command::new(GRIDPRESS);
        command.args(words).current_dir(&copy).envs(peer.map(|_| ("RAYON_NUM_THREADS", "1")));
        String::from_utf8(command.output().unwrap().stdout).unwrap()
    };
    let (report, links) = (run(&["check", ".", "--json"]), run(&["export", "."]));
    let report: Value = serde_json::from_str(&report).unwrap();
    let links: BTreeMap<&str, &str> = links.lines().filter_map(|line| line.split_once('\t')).collect();
    let timing = |puzzle: &Value| {
        let number = puzzle["number"].to_string();
        Timing {
            kind: puzzle["type"].as_str().unwrap_or_default().to_owned(),
            place: format!("{} {number}", file.file_name().unwrap().display()),
            status: puzzle["status"].as_str().unwrap().to_owned(),
            milliseconds: puzzle["seconds"].as_f64().unwrap_or_default() * 1000.0,
            peer_milliseconds: peer.zip(links.get(number.as_str())).and_then(|(peer, link)| peer.solve(link)),
        }
    };
    report["puzzles"].as_array().unwrap().iter().map(timing).collect()
}

impl Peer {
    fn new(program: PathBuf) -> Self {
        let peer = Self { program, start_milliseconds: 0.0 };
        Self { start_milliseconds: (0..20).map(|_| peer.run("no link").0).fold(f64::MAX, f64::min), ..peer }
    }

    /// None if it does not call the puzzle unique, as for a type that it lacks.
    fn solve(&self, link: &str) -> Option<f64> {
        let (milliseconds, is_unique) = self.run(link);
        is_unique.then_some((milliseconds - self.start_milliseconds).max(LEAST_MILLISECONDS))
    }

    fn run(&self, link: &str) -> (f64, bool) {
        let printed = tempfile::NamedTempFile::new().unwrap();
        let start = Instant::now();
        let mut child = Command::new(&self.program)
            .arg(link)
            .stdout(printed.reopen().unwrap())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        while child.try_wait().unwrap().is_none() && start.elapsed() < PEER_PATIENCE {
            std::thread::sleep(Duration::from_micros(50));
        }
        let elapsed = start.elapsed();
        _ = (child.kill(), child.wait());
        let is_unique = elapsed >= PEER_PATIENCE || fs::read_to_string(printed).unwrap().contains("Unique");
        (elapsed.as_secs_f64() * 1000.0, is_unique)
    }
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn geometric_mean(values: &[f64]) -> f64 {
    (values.iter().map(|value| value.ln()).sum::<f64>() / values.len() as f64).exp()
}

fn report(folder: &Path, timings: &[Timing]) {
    let typical = median(timings.iter().map(|timing| timing.milliseconds).collect());
    println!(
        "\n{}: {} puzzles, median {typical:.1} ms. The slowest, and all others not proved:",
        folder.display(),
        timings.len()
    );
    let mut sorted: Vec<&Timing> = timings.iter().collect();
    sorted.sort_by(|a, b| b.milliseconds.total_cmp(&a.milliseconds));
    for (rank, Timing { kind, place, status, milliseconds, .. }) in sorted.into_iter().enumerate() {
        if rank < 8 || status != "unique" {
            println!("  {kind:20}{milliseconds:>7.0} ms  {status:10}{place}");
        }
    }
}

fn compare(timings: &[Timing]) {
    let mut ratios = BTreeMap::<&str, Vec<f64>>::new();
    for timing in timings {
        if let Some(peer) = timing.peer_milliseconds {
            ratios.entry(&timing.kind).or_default().push(peer / timing.milliseconds);
        }
    }
    let mut by_type: Vec<(f64, &str)> = ratios.iter().map(|(kind, ratios)| (geometric_mean(ratios), *kind)).collect();
    by_type.sort_by(|a, b| a.0.total_cmp(&b.0));
    let overall = geometric_mean(&by_type.iter().map(|(ratio, _)| *ratio).collect::<Vec<_>>());
    let links = ratios.values().flatten().count();
    println!("\n{overall:.1} × as fast as the peer, over {} types and {links} links:", by_type.len());
    for (ratio, kind) in by_type {
        println!("  {kind:20}{ratio:>7.1} ×");
    }
}
