//! What every type's sheet must show: a proved example, a board that breaks each rule, and a tiny
//! board on which the solver agrees with brute force. `ONLY=cave,slant` limits them to some types.

use std::sync::Arc;
use std::time::Duration;

use rayon::prelude::*;

use super::{Clues, Kind, Solved};
use crate::board::Fields;
use crate::input::{Source, Table, Text, Value};
use crate::key::Key;
use crate::logic::{Effort, Verdict};

fn each_kind(test: impl Fn(&'static Kind) + Sync) {
    let only = std::env::var("ONLY").ok();
    let wanted = |kind: &&Kind| {
        kind.name != "custom" && only.as_ref().is_none_or(|names| names.split(',').any(|name| name == kind.name))
    };
    Kind::all().into_par_iter().filter(wanted).for_each(&test);
}

fn clues(kind: &Kind, table: &Table) -> Arc<dyn Clues> {
    let mut fields = Fields::new(table);
    let clues = kind.read(&mut fields).unwrap_or_else(|fault| panic!("{}", fault.render()));
    assert!(fields.faults.is_empty(), "{}", fields.faults[0].render());
    clues
}

fn examine(kind: &Kind, table: &Table, solution: Option<&Text>) -> Verdict<Arc<dyn Solved>> {
    let effort = Effort { time: Duration::from_secs(3600), prove: true };
    clues(kind, table).examine(solution, effort).unwrap_or_else(|fault| panic!("{}", fault.render()))
}

fn solution(table: &Table) -> &Text {
    table.require("solution").and_then(Value::text).unwrap()
}

fn section<'a>(kind: &'a Kind, name: &str) -> &'a Table {
    kind.inherited(&[name]).and_then(|value| value.table().ok()).unwrap_or_else(|| panic!("{}: no [{name}]", kind.name))
}

#[test]
fn the_example_is_unique_and_survives_its_notation() {
    each_kind(|kind| {
        let example = section(kind, "example");
        let unique = |solution| match examine(kind, example, solution) {
            Verdict::Unique(solved) => solved,
            other => panic!("{}: {:?}", kind.name, other.map(|solved| solved.notation())),
        };
        let (given, found) = (unique(Some(solution(example))), unique(None));
        assert_eq!(given.notation(), found.notation(), "{}", kind.name);
        let written = Text::new(found.notation(), Source::new("written", "").span(0..0));
        assert_eq!(unique(Some(&written)).notation(), found.notation(), "{}", kind.name);
        for method in kind.methods() {
            let key = Key::picked(method, kind.blank().to_owned(), &found.readout());
            assert!(
                key.code(&found.readout()).chars().any(|c| !"0-,".contains(c)),
                "{}: {method:?} reads nothing",
                kind.name
            );
        }
    });
}

#[test]
fn each_rule_has_a_board_that_breaks_it() {
    each_kind(|kind| {
        let example = section(kind, "example");
        let mut untested = clues(kind, example).audit().rule_words();
        for case in kind.sheet().get("broken").into_iter().flat_map(Value::items) {
            let case = case.table().unwrap();
            let words = case.require("rule").and_then(Value::word).unwrap();
            // A case with a `size` is a board of its own; any other changes the example.
            let board = if case.get("size").is_some() { case.clone() } else { case.over(example) };
            match examine(kind, &board, Some(solution(&board))) {
                Verdict::Wrong(broken) => assert_eq!(broken.words, words, "{}: {broken}", kind.name),
                other => panic!("{}: `{words}` is not broken: {:?}", kind.name, other.map(|_| ())),
            }
            untested.remove(words);
        }
        // The sheet of a base type answers for its own rules.
        let inherited =
            std::iter::successors(kind.base(), |base| base.base()).flat_map(|base| base.sheet().get("broken"));
        for case in inherited.flat_map(Value::items) {
            untested.remove(case.table().unwrap().require("rule").and_then(Value::word).unwrap());
        }
        assert!(untested.is_empty(), "{}: no board breaks {untested:?}", kind.name);
    });
}

#[test]
fn the_solver_finds_what_brute_force_finds() {
    each_kind(|kind| {
        let tiny = section(kind, "tiny");
        assert!(
            matches!(examine(kind, tiny, None), Verdict::Multiple { .. }),
            "{}: [tiny] needs several solutions",
            kind.name
        );
        assert_eq!(clues(kind, tiny).audit().false_proofs(), 0, "{}", kind.name);
        for seed in 0..3 {
            let census = clues(kind, tiny).audit().census(seed);
            assert!(!census.brute_force.is_empty(), "{}: seed {seed} has no solution", kind.name);
            for solved in &census.solved {
                assert!(
                    *solved == census.brute_force,
                    "{}: solved {}, but {} of {} pass",
                    kind.name,
                    solved.len(),
                    census.brute_force.len(),
                    census.candidates
                );
            }
        }
    });
}
