//! Times `gridpress example` on every type that has rules, and on seeded combinations of a type with added rules.
//!
//! `cargo bench --bench examples` runs all, `-- types` or `-- combinations` one half, and `-- sudoku+killer ...` only
//! the named cases. `--list` prints the cases instead. Each time is that of the whole command, on one core.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::{Command, Output};
use std::time::Instant;

use serde::Deserialize;

const BINARY: &str = env!("CARGO_BIN_EXE_gridpress");
const COMBINATIONS: usize = 200;
const SEED: u64 = 1;
const FIRST_NUMBER_RULE: &str = "encoded";

/// The extra rules, by the types that they are for.
type Rules = BTreeMap<String, Vec<String>>;

/// The combinations that `examples.toml` leaves out.
#[derive(Deserialize)]
struct Hopeless {
    clashes: Vec<Vec<String>>,
    settled: Vec<Pairing>,
    only: Vec<Pairing>,
}

#[derive(Deserialize)]
struct Pairing {
    rules: Vec<String>,
    types: Vec<String>,
}

impl Hopeless {
    fn holds(&self, kind: &String, added: &[String]) -> bool {
        let among = |rules: &[String]| added.iter().filter(|rule| rules.contains(rule)).count();
        self.clashes.iter().any(|rules| among(rules) > 1)
            || self.settled.iter().any(|settled| settled.types.contains(kind) && among(&settled.rules) > 0)
            || self.only.iter().any(|only| !only.types.contains(kind) && among(&only.rules) > 0)
    }
}

fn main() {
    let scratch = tempfile::tempdir().unwrap();
    let (flags, mut parts): (Vec<String>, Vec<String>) =
        std::env::args().skip(1).partition(|word| word.starts_with('-'));
    if parts.is_empty() {
        parts = vec!["types".to_owned(), "combinations".to_owned()];
    }
    let (types, rules) = catalogue(scratch.path());
    for part in parts {
        let cases = match part.as_str() {
            "types" => types.clone(),
            "combinations" => combinations(scratch.path(), &types, &rules),
            _ => vec![part.clone()],
        };
        if flags.iter().any(|flag| flag == "--list") {
            println!("{}", cases.join("\n"));
        } else {
            report(&part, &cases, scratch.path());
        }
    }
}

fn gridpress(folder: &Path, arguments: &[&str]) -> Output {
    Command::new(BINARY).args(arguments).current_dir(folder).env("RAYON_NUM_THREADS", "1").output().unwrap()
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

/// The types that have rules of their own, and all extra rules.
fn catalogue(folder: &Path) -> (Vec<String>, Rules) {
    let (mut types, mut rules) = (Vec::new(), Rules::new());
    for line in text(&gridpress(folder, &["types"]).stdout).lines() {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            [_, "other", ..] => {}
            [_, "rules", ..] => {
                let parts: Vec<&str> = line.split('"').collect();
                rules.entry(parts[2].to_owned()).or_default().push(parts[1].to_owned());
            }
            [name, ..] => types.push(name.to_owned()),
            [] => {}
        }
    }
    (types, rules)
}

/// A case is a type and its added rules, joined by `+`.
fn block(case: &str) -> String {
    let names: Vec<&str> = case.split('+').collect();
    format!("[[puzzle]]\ntype = {:?}\nwith = {:?}\n", names[0], &names[1..])
}

fn write_contest(folder: &Path, blocks: &str) {
    fs::write(folder.join("contest.toml"), format!("[contest]\ntitle = 'Bench'\n{blocks}")).unwrap();
}

/// The rules that `with` takes for a type. Those about numbers also need numbers among its clues.
fn suiting(folder: &Path, kind: &str, rules: &Rules) -> Vec<String> {
    let example = text(&gridpress(folder, &["types", kind]).stdout);
    let with_first =
        |names: &Vec<String>| example.replace("[[puzzle]]\n", &format!("[[puzzle]]\nwith = [{:?}]\n", names[0]));
    write_contest(folder, &rules.values().map(with_first).collect::<String>());
    let faults = text(&gridpress(folder, &["export", "."]).stderr);
    let suits = |names: &&Vec<String>| {
        let lacks_numbers = names[0] == FIRST_NUMBER_RULE && faults.contains("this puzzle has none");
        !lacks_numbers && !faults.contains(&format!("`{}` does not suit", names[0]))
    };
    rules.values().filter(suits).flatten().cloned().collect()
}

/// Some rules have no meaning on overlapping grids.
fn is_refused(folder: &Path, case: &str) -> bool {
    write_contest(folder, &block(case));
    text(&gridpress(folder, &["check", "."]).stderr).contains("has no meaning")
}

/// Each has any type, and one to three of the rules that suit it.
fn combinations(folder: &Path, types: &[String], rules: &Rules) -> Vec<String> {
    let (mut chance, mut known, mut cases) = (fastrand::Rng::with_seed(SEED), BTreeMap::new(), Vec::new());
    let hopeless: Hopeless = toml::from_str(include_str!("examples.toml")).unwrap();
    while cases.len() < COMBINATIONS {
        let kind = &types[chance.u32(..types.len() as u32) as usize];
        let mut added = known.entry(kind).or_insert_with(|| suiting(folder, kind, rules)).clone();
        chance.shuffle(&mut added);
        added.truncate(chance.u32(1..=3) as usize);
        added.sort();
        let case = format!("{kind}+{}", added.join("+"));
        if !added.is_empty() && !hopeless.holds(kind, &added) && !cases.contains(&case) && !is_refused(folder, &case) {
            cases.push(case);
        }
    }
    cases
}

fn report(part: &str, cases: &[String], folder: &Path) {
    let (mut times, mut found) = (Vec::new(), 0);
    for case in cases {
        write_contest(folder, &block(case));
        let start = Instant::now();
        let output = gridpress(folder, &["example", ".", "--puzzle", "1"]);
        let seconds = start.elapsed().as_secs_f64();
        times.push(seconds);
        found += usize::from(output.status.success());
        if !output.status.success() {
            println!("{case:60} {seconds:5.1} s  {}", text(&output.stderr).lines().next().unwrap_or_default());
        }
    }
    times.sort_by(f64::total_cmp);
    let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
    println!("{part}: {found} of {} have an example; median {median:.2} s, slowest {slowest:.1} s", cases.len());
}
