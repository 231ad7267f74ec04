//! Each example and each puzzle of the samples goes out as a Penpa+ link, and comes back as itself.

use toml::{Table, Value};

use super::*;

/// Their drawing alone is read as their clues, so the reader confirms the writer. The others have marks that only the
/// link's enclosed fields explain, such as the letter on a line or the grey dots of a key.
const LEAST_READ_BY_DRAWING: usize = 200;

/// The puzzles' tables, in the order of the links.
fn puzzles_in(sandbox: &Sandbox, table: &Table) -> Vec<Table> {
    let with_file = |table: &Value| {
        let mut table = table.as_table().unwrap().clone();
        if let Some(file) = table.remove("file") {
            table.extend(sandbox.read(file.as_str().unwrap()).parse::<Table>().unwrap());
        }
        table
    };
    let listed = |name: &str| table.get(name).and_then(Value::as_array).into_iter().flatten().map(with_file);
    listed("puzzle").chain(listed("round").flat_map(|round| puzzles_in(sandbox, &round))).collect()
}

/// Replaces the contest by one of links, each with those fields of its puzzle that `keeps` picks.
fn write_linked(sandbox: &Sandbox, puzzles: &[Table], urls: &[String], keeps: fn(&str, &Value) -> bool) {
    let linked = puzzles.iter().zip(urls).map(|(puzzle, url)| {
        let mut table = puzzle.clone();
        table.retain(|name, value| keeps(name, value));
        table.extend([("url".to_owned(), url.as_str().into()), ("example".to_owned(), false.into())]);
        Value::from(table)
    });
    let contest = Table::from_iter([("puzzle".to_owned(), Value::Array(linked.collect()))]);
    sandbox.write("contest.toml", format!("{HEAD}{contest}"));
}

/// Returns the puzzles, their verdicts and their links.
fn assert_comes_back(sandbox: &Sandbox) -> (Vec<Table>, Vec<(String, String)>, Vec<String>) {
    let mut contest: Table = sandbox.read("contest.toml").parse().unwrap();
    // No link holds several boards.
    if let Some(Value::Array(puzzles)) = contest.get_mut("puzzle")
        && puzzles.extract_if(.., |puzzle| puzzle.get("board").is_some()).count() > 0
    {
        contest.remove("scoring");
        sandbox.write("contest.toml", contest.to_string());
    }
    let puzzles = puzzles_in(sandbox, &contest);
    let verdicts = sandbox.verdicts();
    let (plain, checked) = (links(sandbox, "--to penpa"), links(sandbox, "--to penpa --with-answer"));
    assert_eq!((plain.len(), checked.len()), (puzzles.len(), puzzles.len()));
    for url in &plain {
        assert!(!url.contains("&a=") && line_of(url, 4).is_empty() && !line_of(url, 19).contains("solution = "));
    }

    // A puzzle that is not proved has its code only from its solution.
    let needs_answer = |index: usize| verdicts[index].0 == "unchecked";
    let urls = Vec::from_iter(
        (0..puzzles.len()).map(|index| if needs_answer(index) { &checked } else { &plain }[index].clone()),
    );
    write_linked(sandbox, &puzzles, &urls, |name, value| {
        ["type", "with"].contains(&name) || name == "key" && value.get("code").is_some()
    });
    let report = sandbox.run("check . --json").json();
    let faults = report["diagnostics"].as_array().unwrap().iter().filter(|fault| fault["severity"] == "error");
    let faults = Vec::from_iter(faults.filter(|fault| !fault["message"].as_str().unwrap().contains("points")));
    assert!(faults.is_empty(), "{faults:#?}");
    for (index, (status, code)) in verdicts.iter().enumerate() {
        let again = &report["puzzles"][index];
        assert!(again["status"] == status.as_str() && (code.is_empty() || again["code"] == code.as_str()), "{again}");
    }
    (puzzles, verdicts, plain)
}

#[test]
fn the_example_of_each_type_and_rule_comes_back() {
    let list = Sandbox::empty().run("types").succeeds().stdout;
    let blocks: String = list.lines().map(|line| block_of(line.split(' ').next().unwrap())).collect();
    let sandbox = Sandbox::with(format!("{HEAD}{blocks}"));
    let (puzzles, verdicts, urls) = assert_comes_back(&sandbox);

    let drawings: Vec<String> = urls.iter().map(|url| shared_again(url)).collect();
    write_linked(&sandbox, &puzzles, &drawings, |name, value| {
        let stated =
            ["type", "with", "key", "fleet", "words", "digits", "letters", "bank", "shapes", "pieces", "signs"];
        stated.contains(&name) || name != "size" && (value.is_integer() || value.is_bool())
    });
    let read = sandbox.verdicts();
    let others = Vec::from_iter((0..read.len()).filter(|&index| read[index] != verdicts[index]));
    // A drawing that is not read as its puzzle must not pass for another.
    assert!(others.iter().all(|&index| read[index].0 != "unique"), "{others:?}");
    assert!(read.len() - others.len() >= LEAST_READ_BY_DRAWING, "{others:?}");
}

#[test]
fn each_puzzle_of_the_samples_comes_back() {
    for sample in ["qualifier", "masters", "grand-prix", "sudoku", "final", "rules"] {
        let sandbox = Sandbox::empty();
        sandbox.run(&format!("new . --from {sample}")).succeeds();
        assert_comes_back(&sandbox);
    }
}
