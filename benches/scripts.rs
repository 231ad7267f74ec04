//! Times the scripts in `benches/restated/` against the built-in types that they restate.
//!
//! `cargo bench --bench scripts` takes those types' puzzles from the sample contests, and
//! `cargo bench --bench scripts -- FOLDER` from the contest files in a folder. The time is that of a whole
//! check of one puzzle without its solution, so it includes reading and running the script.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use toml::{Table, Value};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const RUNS: usize = 11;
/// Each built-in type, and the type that its script is for.
const RESTATED: [(&str, &str); 3] = [("cave", "shading"), ("masyu", "loop"), ("slitherlink", "fence")];

fn main() {
    let scratch = tempfile::tempdir().unwrap();
    let puzzles: Vec<Table> = contest_files().iter().flat_map(|file| puzzles_in(file)).collect();
    println!("{:14}{:>8}{:>13}{:>13}{:>9}", "", "puzzles", "built in", "script", "ratio");
    for (name, plain_type) in RESTATED {
        let script = format!("{ROOT}/benches/restated/{name}.rhai");
        let is_of_type =
            |puzzle: &&Table| puzzle.get("type").and_then(Value::as_str) == Some(name) && !puzzle.contains_key("with");
        let grids: Vec<&Value> = puzzles.iter().filter(is_of_type).filter_map(|puzzle| puzzle.get("grid")).collect();
        let (mut built_in, mut scripted) = (0.0, 0.0);
        for grid in &grids {
            let fields = format!("example = false\ngrid = {grid}\n");
            built_in += milliseconds(scratch.path(), &format!("type = '{name}'\n{fields}"));
            scripted += milliseconds(scratch.path(), &format!("type = '{plain_type}'\nwith = ['{script}']\n{fields}"));
        }
        if !grids.is_empty() {
            println!("{name:14}{:>8}{built_in:>10.1} ms{scripted:>10.1} ms{:>7.2} ×", grids.len(), scripted / built_in);
        }
    }
}

fn contest_files() -> Vec<PathBuf> {
    let inside = |folder: &str| Path::new(ROOT).join(folder).read_dir().unwrap().map(|entry| entry.unwrap().path());
    let folders: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    if folders.is_empty() {
        return inside("contests").map(|contest| contest.join("contest.toml")).filter(|file| file.exists()).collect();
    }
    folders.iter().flat_map(|folder| inside(folder)).collect()
}

fn puzzles_in(file: &Path) -> Vec<Table> {
    let contest: Table = fs::read_to_string(file).unwrap().parse().unwrap();
    let puzzles = contest.get("puzzle").and_then(Value::as_array).into_iter().flatten();
    puzzles.filter_map(|puzzle| puzzle.as_table().cloned()).collect()
}

/// The median of several runs.
fn milliseconds(folder: &Path, puzzle: &str) -> f64 {
    fs::write(folder.join("contest.toml"), format!("[contest]\ntitle = 'Bench'\n[[puzzle]]\n{puzzle}")).unwrap();
    let run = |_| {
        let start = Instant::now();
        assert!(gridpress::check(folder, Duration::from_secs(60)).ok, "not proved unique:\n{puzzle}");
        start.elapsed()
    };
    let mut times: Vec<Duration> = (0..RUNS).map(run).collect();
    times.sort_unstable();
    times[RUNS / 2].as_secs_f64() * 1000.0
}
