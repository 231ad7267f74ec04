//! f-puzzles links.

use serde_json::{Value, json};

use crate::sandbox::*;

/// A 4×4 Sudoku with a 1 in its first cell, and these constraints.
fn link(constraints: Value) -> String {
    let row = json!([{}, {}, {}, {}]);
    let mut puzzle = json!({"size": 4, "title": "Zürich ★", "grid": [[{"value": 1, "given": true}, {"c": "#FFFFFF"}, {}, {}], row, row, row]});
    puzzle.as_object_mut().unwrap().extend(constraints.as_object().unwrap().clone());
    format!("https://example.org/?load={}", lz_str::compress_to_base64(&puzzle.to_string()))
}

fn import(url: &str) -> Run {
    Sandbox::empty().run(&format!("import {url}"))
}

#[test]
fn each_constraint_becomes_its_rule_and_field() {
    let (pair, line) =
        (json!([{"cells": ["R1C1", "R1C2"]}]), json!([{"lines": [["R2C1", "R3C2"]], "cells": ["R2C1"]}]));
    let copy = json!([{"lines": [["R2C1", "R3C2"]], "fromConstraint": "Renban"}]);
    for (constraints, rules, field) in [
        (json!({"diagonal+": true, "diagonal-": true, "antiking": false}), "diagonals", "1 . . ."),
        (json!({"diagonal+": true}), "diagonal-up", "1 . . ."),
        (json!({"killercage": [{"cells": ["R1C1", "R1C2"], "value": "3"}]}), "killer", "cages = [\"r1c1 r1c2: 3\"]"),
        (json!({"killercage": [{"cells": ["R1C1", "R1C2"], "value": "0"}]}), "killer", "cages = [\"r1c1 r1c2\"]"),
        (json!({"whispers": line}), "whispers", "whispers = [\"r2c1 r3c2: 2\"]"),
        (
            json!({"littlekillersum": [{"cell": "R3C5", "direction": "UL", "value": "5"}]}),
            "little-killer",
            "[\"r2c4 r1c3: 5\"]",
        ),
        (json!({"diagonal-": true, "antiknight": 0}), "diagonal-down", "1 . . ."),
        (json!({"thermometer": line}), "thermo", "thermos = [\"r2c1 r3c2\"]"),
        (json!({"arrow": line}), "arrow", "arrows = [\"r2c1 r3c2\"]"),
        (json!({"renban": line, "line": copy}), "renban", "renbans = [\"r2c1 r3c2\"]"),
        (json!({"maximum": [{"cell": "R2C2"}]}), "fortress", "fortress = [\"r2c2\"]"),
        (json!({"sandwichsum": [{"cell": "R2C5", "value": "0"}]}), "sandwich", "sandwich.right = \". 0 . .\""),
        (json!({"nonconsecutive": true}), "non-consecutive", "1 . . ."),
        (json!({"difference": pair}), "consecutive-pairs", "white_dots = [\"r1c1 r1c2\"]"),
        (json!({"difference": pair, "nonconsecutive": true}), "consecutive", "white_dots"),
        (json!({"ratio": pair}), "kropki-pairs", "black_dots = [\"r1c1 r1c2\"]"),
        (json!({"ratio": pair, "nonconsecutive": true, "negative": ["ratio"]}), "kropki", "black_dots"),
        (json!({"negative": ["xv"]}), "xv", "1 . . ."),
        (json!({"ratio": pair, "negative": ["ratio"]}), "kropki-all-black", "black_dots"),
        (json!({"ratio": pair, "nonconsecutive": true}), "kropki-all-white", "black_dots"),
        (json!({"difference": [{"cells": ["R1C1", "R1C2"], "value": "2"}]}), "difference-pairs", "[\"r1c1 r1c2: 2\"]"),
        (json!({"ratio": [{"cells": ["R1C1", "R1C2"], "value": 3}]}), "ratio-pairs", "ratios = [\"r1c1 r1c2: 3\"]"),
        (json!({"minimum": [{"cell": "R2C2"}]}), "minimum", "minimum = [\"r2c2\"]"),
        (json!({"slowthermometer": line}), "slow-thermo", "slow_thermos = [\"r2c1 r3c2\"]"),
        (json!({"regionsumline": line, "line": copy}), "region-sum", "region_sums = [\"r2c1 r3c2\"]"),
        (json!({"modularline": line}), "modular", "modular_lines = [\"r2c1 r3c2\"]"),
        (json!({"zipperline": line}), "zipper", "zippers = [\"r2c1 r3c2\"]"),
        (json!({"doublearrow": line}), "double-arrow", "double_arrows = [\"r2c1 r3c2\"]"),
        (json!({"rowindexer": pair}), "row-indexing", "row_indexers = [\"r1c1\", \"r1c2\"]"),
        (json!({"columnindexer": pair}), "column-indexing", "column_indexers = [\"r1c1\", \"r1c2\"]"),
        (
            json!({"arrow": [{"cells": ["R1C1", "R1C2"], "lines": [["R1C2", "R2C2"]]}]}),
            "pill-arrow",
            "pills = [\"r1c1 r1c2\"]\npill_arrows = [\"r1c2 r2c2\"]",
        ),
    ] {
        let block = import(&link(constraints)).succeeds().stdout;
        assert!(block.contains(&format!("with = [\"{rules}\"]\n")) && block.contains(field), "{block}");
    }
}

#[test]
fn a_link_is_proved_with_its_rules_and_its_solution_is_checked() {
    let thermos = json!([{"lines": [["R1C1", "R1C2", "R1C3", "R1C4"]]}, {"lines": [["R4C4", "R4C3", "R4C2", "R4C1"]]}, {"lines": [["R2C1", "R2C2"]]}]);
    let verdicts =
        |url: String| Sandbox::with(format!("{HEAD}[[puzzle]]\nurl = '{url}'\nkey.rows = [2, 3]")).verdicts();
    let url = link(json!({"thermometer": thermos}));
    assert_eq!(verdicts(url.replace("?load=", "fpuzzles").replace('+', "%2B")), [verdict("unique", "3412,2143")]);
    assert_eq!(verdicts(link(json!({})))[0].0, "multiple");
    let solution = [1, 2, 4, 3, 3, 4, 1, 2, 2, 1, 3, 4, 4, 3, 2, 1];
    assert_eq!(verdicts(link(json!({"thermometer": thermos, "solution": solution})))[0].0, "wrong");
}

#[test]
fn what_may_be_a_rule_stops_until_it_is_settled() {
    let thermos =
        json!([{"lines": [["R1C1", "R1C2", "R1C3", "R1C4"], ["R4C4", "R4C3", "R4C2", "R4C1"], ["R2C1", "R2C2"]]}]);
    let grid = |cell: Value| json!([[{}, cell, {}, {}], [{}, {}, {}, {}], [{}, {}, {}, {}], [{}, {}, {}, {}]]);
    for (mut more, word, quote) in [
        (json!({"ruleset": "Bulbs are odd."}), "rules", "\"Bulbs are odd.\""),
        (json!({"cage": [{"value": "rules: Tips are even."}]}), "rules", "\"Tips are even.\""),
        (json!({"killercage": [{"value": "antiknight: true"}]}), "rules", "antiknight: true"),
        (json!({"grid": grid(json!({"c": "#FFA0A0"}))}), "colours", "r1c2"),
        (json!({"circle": [{"cells": ["R2C2"], "baseC": "#FFFFFF"}]}), "colours", "a circle at r2c2"),
        (json!({"line": [{"lines": [["R3C1", "R3C2"]], "fromConstraint": "Zipper"}]}), "colours", "a line at r3c1"),
        (json!({"fogofwar": ["R1C1"]}), "rules", "fog"),
        (json!({"text": [{"cells": ["R0C2"], "value": "7"}]}), "outside", "`7`"),
        (json!({"grid": grid(json!({"value": 3}))}), "answer", "`3` at r1c2"),
    ] {
        more["thermometer"] = thermos.clone();
        let check = |more: &Value, fields: &str| {
            Sandbox::with(format!("{HEAD}[[puzzle]]\nurl = '{}'\n{fields}", link(more.clone()))).run("check .")
        };
        check(&more, "").fails().says(quote);
        check(&more, &format!("ignore = ['{word}']")).succeeds();
        more["cage"] = json!([more["cage"][0], {"value": "solution: 1234341221434321"}]);
        check(&more, "").succeeds();
    }
}

#[test]
fn import_keeps_the_title_and_the_author() {
    let block = import(&link(json!({"cage": [{"value": "author: p1"}]}))).succeeds().stdout;
    assert!(block.contains("title = \"Zürich ★\"\nauthor = \"p1\"\n") && !block.contains("unused"), "{block}");
}

#[test]
fn what_gridpress_lacks_is_refused_by_its_name() {
    let pair = json!([{"cells": ["R1C1", "R1C2"]}]);
    for (constraints, reason) in [
        (json!({"boxindexer": pair}), "`boxindexer`"),
        (json!({"entropicline": [{"lines": [["R1C1", "R1C2"]]}]}), "`entropicline`"),
        (json!({"negative": ["ratio"], "ratio": [{"cells": ["R1C1", "R1C2"], "value": 3}]}), "negative `ratio`"),
        (json!({"xsum": [{"cell": "R2C2", "value": "3"}]}), "`xsum`"),
        (json!({"arrow": [{"cells": ["R1C1"], "lines": [["R1C2", "R2C2"]]}]}), "`arrow` of an unusual shape"),
        (json!({"size": 5}), "its size"),
    ] {
        import(&link(constraints)).fails().says(reason);
    }
}

#[test]
fn an_unknown_constraint_is_drawn_with_the_links_solution_and_rules() {
    let url = link(json!({
        "nabner": [{"lines": [["R1C1", "R1C2"]]}], "text": [{"cells": ["R2C2"], "value": "Qz"}],
        "ruleset": "No two digits on a line are consecutive.", "solution": [1, 3, 2, 4, 2, 4, 1, 3, 3, 1, 4, 2, 4, 2, 3, 1],
    }));
    let sandbox =
        |fields: &str| Sandbox::with(format!("{HEAD}[[puzzle]]\nurl = '{url}'\npoints = 1\nkey.rows = [2]\n{fields}"));
    sandbox("ignore = ['rules', 'colours']").run("check .").fails().says("`nabner`").says("verify = \"solution\"");
    assert_eq!(sandbox("verify = 'solution'").verdicts(), [verdict("unchecked", "2413")]);
}

#[test]
fn a_link_that_is_cut_off_shortened_or_a_bomb_is_refused() {
    let url = link(json!({}));
    import(&url[..url.len() - 10]).fails().says("cut off");
    import("https://example.org/?id=y2abc").fails().says("shortened");
    import("https://example.org/y2abc").fails().says("shortened");
    import(&format!("https://example.org/?load={}", bomb())).fails().says("limit of 4 MB");
}

/// One character, and then 4,000 phrases, each a character longer than the last.
fn bomb() -> String {
    const ALPHABET: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let codes = [(0, 2), (97, 8)].into_iter().chain((4..4004_usize).map(|code| (code, code.ilog2() + 1)));
    let bits: Vec<usize> = codes.flat_map(|(code, width)| (0..width).map(move |place| code >> place & 1)).collect();
    bits.chunks(6).map(|six| char::from(ALPHABET[six.iter().fold(0, |digit, bit| 2 * digit + bit)])).collect()
}
