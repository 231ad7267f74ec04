//! Times gridpress against what an organiser would otherwise script: Typst, then qpdf.
//!
//! `cargo bench --bench speed` needs `typst`, `qpdf` and GNU `time` on the path.

use std::fmt::Write;
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use toml::{Table, Value};

const GRIDPRESS: &str = env!("CARGO_BIN_EXE_gridpress");
const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const RUNS: usize = 21;
const PAGES: usize = 18;
const ROUNDS: usize = 10;
const PLAYERS: usize = 5000;

/// Programs that run one after the other, each with its arguments.
type Job = Vec<Vec<String>>;

fn main() {
    let scratch = tempfile::tempdir().unwrap();
    std::env::set_current_dir(&scratch).unwrap();
    let sample = read(&Path::new(ROOT).join("contests/qualifier/contest.toml"));
    fs::write("sample.toml", sample.to_string()).unwrap();
    fs::write("tenfold.toml", tenfold(&sample).to_string()).unwrap();
    fs::write("baseline.typ", typst_source(&sample)).unwrap();

    let words = |program: &str, arguments: &str| {
        [program].into_iter().chain(arguments.split(' ')).map(String::from).collect::<Vec<_>>()
    };
    // gridpress writes no tags either, and they would cost Typst time and bytes.
    let mut typst = words("typst", "compile baseline.typ --no-pdf-tags --ignore-system-fonts --font-path");
    typst.push(format!("{ROOT}/fonts"));
    let jobs: [(&str, Job); 5] = [
        ("Typst and qpdf", vec![typst, words("qpdf", "--encrypt user owner 256 -- baseline.pdf encrypted.pdf")]),
        ("build --draft", vec![words(GRIDPRESS, "build sample.toml --draft")]),
        ("build", vec![words(GRIDPRESS, "build sample.toml")]),
        ("build --draft, 10× the puzzles", vec![words(GRIDPRESS, "build tenfold.toml --draft")]),
        ("build, 10× the puzzles", vec![words(GRIDPRESS, "build tenfold.toml")]),
    ];
    // The jobs take turns, so that a busy moment slows them all.
    let rounds: Vec<Vec<f64>> = (0..RUNS).map(|_| jobs.iter().map(|(_, job)| milliseconds(job)).collect()).collect();
    let time = |job: usize| median(rounds.iter().map(|round| round[job]).collect());
    println!("{:32}{:>10}{:>12}{:>10}", "", "median", "to baseline", "peak");
    for (index, (name, job)) in jobs.iter().enumerate() {
        println!("{name:32}{:>7.0} ms{:>10.2} ×{:>7.0} MB", time(index), time(index) / time(0), peak_megabytes(job));
    }
    assert_eq!(lopdf::Document::load("baseline.pdf").unwrap().get_pages().len(), PAGES);
    milliseconds(&jobs[2].1);
    let kilobytes = |path: &str| fs::metadata(path).unwrap().len() / 1000;
    println!(
        "contest.pdf: {} KB; the baseline's: {} KB",
        kilobytes("out/public/contest.pdf"),
        kilobytes("encrypted.pdf")
    );

    championship(&sample);
    watching();
}

fn read(path: &Path) -> Table {
    fs::read_to_string(path).unwrap().parse().unwrap()
}

fn output(words: &[impl AsRef<std::ffi::OsStr>]) -> std::process::Output {
    Command::new(&words[0])
        .args(&words[1..])
        .output()
        .unwrap_or_else(|error| panic!("{}: {error}", words[0].as_ref().display()))
}

fn milliseconds(job: &Job) -> f64 {
    // A build leaves unchanged files alone, which would flatter it.
    _ = fs::remove_dir_all("out");
    let start = Instant::now();
    for finished in job.iter().map(|words| output(words)) {
        assert!(finished.status.success(), "{}", String::from_utf8_lossy(&finished.stderr));
    }
    start.elapsed().as_secs_f64() * 1000.0
}

fn peak_megabytes(job: &Job) -> f64 {
    // A build would refuse the folder of another contest.
    _ = fs::remove_dir_all("out");
    let kilobytes = |words: &Vec<String>| {
        output(&[&["time", "-o", "peak", "-f", "%M"].map(String::from)[..], words].concat());
        fs::read_to_string("peak").unwrap().trim().parse::<f64>().unwrap()
    };
    job.iter().map(kilobytes).fold(0.0, f64::max) * 1024.0 / 1e6
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn puzzles(contest: &mut Table) -> &mut Vec<Value> {
    contest["puzzle"].as_array_mut().unwrap()
}

/// Blank lines tell the copies apart, since gridpress proves equal puzzles only once.
fn tenfold(sample: &Table) -> Table {
    let mut contest = sample.clone();
    contest.remove("scoring");
    contest.remove("print");
    let copy = |blank_lines: usize| {
        let mut copies = sample["puzzle"].as_array().unwrap().clone();
        for puzzle in &mut copies {
            puzzle["solution"] = format!("{}{}", puzzle["solution"].as_str().unwrap(), "\n".repeat(blank_lines)).into();
        }
        copies
    };
    *puzzles(&mut contest) = (0..10).flat_map(copy).collect();
    contest
}

/// The sample in each of several rounds, with copies that are told apart as in `tenfold`.
fn in_rounds(sample: &Table, count: usize, is_on_paper: bool) -> Table {
    let mut contest = tenfold(sample);
    for puzzle in puzzles(&mut contest) {
        puzzle.as_table_mut().unwrap().insert("repeat".to_owned(), true.into());
    }
    let all = contest.remove("puzzle").unwrap();
    let each = all.as_array().unwrap().chunks(sample["puzzle"].as_array().unwrap().len()).take(count);
    let round = |puzzles: &[Value]| Value::Table(Table::from_iter([("puzzle".to_owned(), puzzles.to_vec().into())]));
    contest.insert("round".to_owned(), each.map(round).collect::<Vec<_>>().into());
    contest["contest"].as_table_mut().unwrap().insert("paper_contest".to_owned(), is_on_paper.into());
    contest
}

fn generated_results(puzzles: usize) -> String {
    let mut random = fastrand::Rng::with_seed(1);
    let mut table = "round,player".to_owned();
    for number in 1..=puzzles {
        _ = write!(table, ",{number}");
    }
    for round in 1..=ROUNDS {
        for player in 1..=PLAYERS {
            _ = write!(table, "\n{round},Player {player}");
            for _ in 0..puzzles {
                table += [",x", ",x", ",0", ","][random.usize(..4)];
            }
        }
    }
    table
}

fn championship(sample: &Table) {
    fs::write("one.toml", in_rounds(sample, 1, false).to_string()).unwrap();
    fs::write("ten.toml", in_rounds(sample, ROUNDS, false).to_string()).unwrap();
    fs::write("hall.toml", in_rounds(sample, ROUNDS, true).to_string()).unwrap();
    fs::write("results.csv", generated_results(sample["puzzle"].as_array().unwrap().len())).unwrap();
    let time = |arguments: &str, runs: usize| {
        let job = vec![[GRIDPRESS].into_iter().chain(arguments.split(' ')).map(String::from).collect()];
        median((0..runs).map(|_| milliseconds(&job)).collect())
    };
    let (one, ten) = (time("build one.toml", RUNS), time("build ten.toml", RUNS));
    println!("\nBuilding one round: {one:.0} ms; {ROUNDS} rounds: {ten:.0} ms, {:.1} × (at most 12 ×)", ten / one);
    let (ranked, written) = (time("score hall.toml results.csv", 5), time("score hall.toml results.csv --out out", 5));
    println!(
        "Ranking {PLAYERS} players in {ROUNDS} rounds: {ranked:.0} ms; with the PDF and CSV files: {written:.0} ms"
    );
}

/// The puzzles of four samples, dealt out to the rounds. Copies would each get a warning, and `watch` builds a round
/// with a warning every time.
fn distinct_rounds() -> Table {
    let mut rounds = vec![Vec::new(); ROUNDS];
    let samples = ["qualifier", "masters", "grand-prix", "sudoku"];
    let all =
        samples.map(|name| puzzles(&mut read(&Path::new(ROOT).join(format!("contests/{name}/contest.toml")))).clone());
    let needs_no_file = |puzzle: &Value| !puzzle.to_string().contains(".rhai");
    for (index, puzzle) in all.into_iter().flatten().filter(needs_no_file).enumerate() {
        rounds[index % ROUNDS].push(puzzle);
    }
    let round = |puzzles: Vec<Value>| Value::Table(Table::from_iter([("puzzle".to_owned(), puzzles.into())]));
    let mut contest: Table = "contest.title = 'Ten rounds'".parse().unwrap();
    contest.insert("round".to_owned(), rounds.into_iter().map(round).collect::<Vec<_>>().into());
    contest
}

/// From saving a change of one puzzle, which needs a new proof, to the end of the build.
fn watching() {
    let mut contest = distinct_rounds();
    let save = |contest: &Table| {
        fs::write("saving", contest.to_string()).unwrap();
        fs::rename("saving", "watched.toml").unwrap();
    };
    save(&contest);
    _ = fs::remove_dir_all("out");
    let mut watch = Command::new(GRIDPRESS).args(["watch", "watched.toml"]).stderr(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(watch.stderr.take().unwrap()).lines().map(Result::unwrap);
    let mut next_build = || lines.by_ref().take_while(|line| !line.starts_with("Watching")).collect::<String>();
    println!("\nWatching {ROUNDS} rounds: {}", next_build());
    let mut times = Vec::new();
    for run in 0..RUNS {
        let puzzle = contest["round"][run % ROUNDS]["puzzle"][0].as_table_mut().unwrap();
        puzzle.insert("draw".to_owned(), format!("circle r1c{}", 1 + run / ROUNDS).into());
        save(&contest);
        let start = Instant::now();
        let summary = next_build();
        times.push(start.elapsed().as_secs_f64() * 1000.0);
        assert!(summary.contains("1 proof run"), "{summary}");
    }
    watch.kill().and_then(|()| watch.wait()).unwrap();
    let worst = times.iter().copied().fold(0.0, f64::max);
    println!("An edit to one puzzle is built after {:.0} ms, at worst {worst:.0} ms", median(times));
}

/// The sample as plain grids with their clues and rules, in the same font and on as many pages.
fn typst_source(sample: &Table) -> String {
    let mut source = "#set page(paper: \"a4\", margin: 14mm, numbering: \"1 of 1\")\n#set text(font: \"IBM Plex Sans\", size: 10pt)\n".to_owned();
    let puzzles = sample["puzzle"].as_array().unwrap();
    let paired = 2 * (puzzles.len() - PAGES);
    for (index, puzzle) in puzzles.iter().enumerate() {
        let kind = puzzle["type"].as_str().unwrap();
        let grid = ["grid", "solution"].iter().find_map(|field| puzzle.get(field)?.as_str()).unwrap();
        let rows: Vec<Vec<&str>> = grid.lines().map(|line| line.split_whitespace().collect()).collect();
        let cells: String = rows
            .iter()
            .flatten()
            .map(|&token| if token == "." { "[],".to_owned() } else { format!("{token:?},") })
            .collect();
        let (page_break, cell) = (
            if index < paired && index % 2 == 1 { "" } else { "#pagebreak(weak: true)\n" },
            if index < paired { 7 } else { 9 },
        );
        let (rules, columns) = (rules_of(kind), rows[0].len());
        _ = writeln!(source, "{page_break}= {} {kind}, {} points\n#{rules:?}", index + 1, puzzle["points"]);
        _ = writeln!(
            source,
            "#align(center, grid(columns: ({cell}mm,) * {columns}, rows: {cell}mm, stroke: 0.4pt, align: center + horizon, {cells}))"
        );
    }
    source
}

/// The second paragraph of what `gridpress types` prints.
fn rules_of(kind: &str) -> String {
    let printed = String::from_utf8(output(&[GRIDPRESS, "types", kind]).stdout).unwrap();
    printed.split("\n#\n").nth(1).unwrap().trim_start_matches("# ").replace("\n#", "")
}
