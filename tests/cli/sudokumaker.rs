//! SudokuMaker links, which these tests write themselves.

use serde_json::{Value, json};

use crate::sandbox::*;

const SOLUTION: [u8; 16] = [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1];

/// A 4×4 Sudoku with a 1 in its first cell, these constraints, and these other entries.
fn link(constraints: Value, more: Value) -> String {
    let mut all =
        vec![json!({"type": 0}), json!({"type": 1, "regions": [0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3]})];
    all.extend(constraints.as_array().unwrap().clone());
    let mut cells = vec![json!({}); 16];
    cells[0] = json!({"given": true, "value": 1});
    let mut puzzle = json!({"name": "Zürich", "author": "p1", "size": 4, "cells": cells, "constraints": all});
    puzzle.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    let text = json!({"formatVersion": "1.5.0", "puzzle": puzzle}).to_string();
    format!("https://example.org/?puzzle={}", lz_str::compress_to_encoded_uri_component(&text).replace('+', "%2B"))
}

fn solved() -> Value {
    SOLUTION.iter().enumerate().map(|(index, digit)| json!({"given": index == 0, "value": digit})).collect()
}

/// They leave one solution.
fn thermometers() -> Value {
    json!({"type": 300, "thermometers": [[0, 1, 2, 3], [15, 14, 13, 12], [4, 5]]})
}

fn import(url: &str) -> Run {
    Sandbox::empty().run(&format!("import {url}"))
}

fn contest(url: &str, fields: &str) -> Sandbox {
    Sandbox::with(format!("{HEAD}[[puzzle]]\nurl = '{url}'\npoints = 1\nkey.rows = [2]\nexample = false\n{fields}\n"))
}

#[test]
fn each_constraint_becomes_its_rule_and_field() {
    let lines = |number: u32| json!({"type": number, "lines": [[4, 9, 10]]});
    let cells = |number: u32| json!({"type": number, "cells": [5, 7]});
    let dot = |number: u32, value: u32| json!({"type": number, "clues": [{"edge": 9, "value": value}]});
    let outside = |number: u32| json!({"type": number, "clues": [{"outerCell": 17, "value": 3}, {"outerCell": 2}]});
    for (constraint, rule, field) in [
        (json!({"type": 10}), "diagonal-down", "1 . . ."),
        (json!({"type": 11}), "diagonal-up", "1 . . ."),
        (json!({"type": 12}), "anti-king", "1 . . ."),
        (json!({"type": 13}), "anti-knight", "1 . . ."),
        (json!({"type": 14}), "disjoint", "1 . . ."),
        (json!({"type": 15}), "non-consecutive", "1 . . ."),
        (cells(100), "odd-even", r#"even = ["r2c2", "r2c4"]"#),
        (cells(101), "odd-even", r#"odd = ["r2c2", "r2c4"]"#),
        (cells(102), "fortress", r#"fortress = ["r2c2", "r2c4"]"#),
        (cells(103), "minimum", r#"minimum = ["r2c2", "r2c4"]"#),
        (dot(200, 1), "consecutive-pairs", r#"white_dots = ["r2c1 r2c2"]"#),
        (dot(200, 2), "difference-pairs", r#"differences = ["r2c1 r2c2: 2"]"#),
        (dot(201, 2), "kropki-pairs", r#"black_dots = ["r2c1 r2c2"]"#),
        (dot(201, 3), "ratio-pairs", r#"ratios = ["r2c1 r2c2: 3"]"#),
        (dot(202, 5), "xv-pairs", r#"xv = ["r2c1 r2c2: V"]"#),
        (
            json!({"type": 201, "clues": [{"edge": 13, "value": 2}], "negative": [2]}),
            "kropki-all-black",
            r#"["r2c2 r3c2"]"#,
        ),
        (json!({"type": 202, "clues": [], "negative": [10, 5]}), "xv", "1 . . ."),
        (json!({"type": 300, "thermometers": [[5, 4]]}), "thermo", r#"thermos = ["r2c2 r2c1"]"#),
        (
            json!({"type": 300, "thermometers": [[5, 4]], "slow": true}),
            "slow-thermo",
            r#"slow_thermos = ["r2c2 r2c1"]"#,
        ),
        (
            json!({"type": 301, "cages": [{"cells": [0, 1], "value": 3}, {"cells": [6, 7], "value": 0}]}),
            "killer",
            r#"["r1c1 r1c2: 3", "r2c3 r2c4"]"#,
        ),
        (json!({"type": 302, "groups": [[0, 6], [7, 1]]}), "clone", r#"["r1c1 r1c2", "r2c3 r2c4"]"#),
        (json!({"type": 303, "clues": [{"corner": 7, "digits": [1, 2]}]}), "quadruple", "r1c2 r1c3 r2c2 r2c3: 1 2"),
        (cells(305), "extra-regions", r#"extra_regions = ["r2c2 r2c4"]"#),
        (lines(400), "renban", r#"renbans = ["r2c1 r3c2 r3c3"]"#),
        (json!({"type": 401, "lines": [[4, 9]], "minDifference": 2}), "whispers", r#"["r2c1 r3c2: 2"]"#),
        (lines(402), "palindrome", r#"palindromes = ["r2c1 r3c2 r3c3"]"#),
        (lines(403), "between", r#"between_lines = ["r2c1 r3c2 r3c3"]"#),
        (lines(404), "region-sum", r#"region_sums = ["r2c1 r3c2 r3c3"]"#),
        (json!({"type": 406, "lines": [[4, 9]], "groups": [20, 10]}), "parity", r#"parity_lines = ["r2c1 r3c2"]"#),
        (json!({"type": 406, "lines": [[4, 9]], "groups": [18, 4, 8]}), "modular", r#"modular_lines = ["r2c1 r3c2"]"#),
        (lines(407), "lockout", "lockout_gap = 2"),
        (
            json!({"type": 408, "bulbsWithArrows": [{"bulbCells": [4], "arrows": [[4, 9]]}]}),
            "arrow",
            r#"arrows = ["r2c1 r3c2"]"#,
        ),
        (
            json!({"type": 408, "bulbsWithArrows": [{"bulbCells": [1, 0], "arrows": [[1, 6]]}]}),
            "pill-arrow",
            r#"pills = ["r1c1 r1c2"]"#,
        ),
        (lines(409), "double-arrow", r#"double_arrows = ["r2c1 r3c2 r3c3"]"#),
        (
            json!({"type": 500, "clues": [{"outerCell": 3, "diagonal": 1, "value": 5}]}),
            "little-killer",
            r#"["r1c2 r2c1: 5"]"#,
        ),
        (
            json!({"type": 500, "clues": [{"outerCell": 23, "diagonal": -1, "value": 5}]}),
            "little-killer",
            r#"["r2c4 r1c3: 5"]"#,
        ),
        (outside(501), "sandwich", r#"sandwich.right = ". 3 . .""#),
        (outside(502), "x-sums", r#"x_sums.right = ". 3 . .""#),
        (outside(503), "skyscrapers", r#"skyscrapers.right = ". 3 . .""#),
        (outside(504), "numbered-rooms", r#"numbered_rooms.right = ". 3 . .""#),
        (cells(600), "row-indexing", r#"row_indexers = ["r2c2", "r2c4"]"#),
        (cells(601), "column-indexing", r#"column_indexers = ["r2c2", "r2c4"]"#),
    ] {
        let block = import(&link(json!([constraint]), json!({}))).succeeds().stdout;
        let start = format!("with = [\"{rule}\"]\ntitle = \"Zürich\"\nauthor = \"p1\"\n");
        assert!(block.contains(&start) && block.contains(field), "{constraint}\n{block}");
    }
}

#[test]
fn a_link_is_proved_without_the_constraints_that_are_switched_off() {
    let off = json!({"type": 1000, "disabled": true});
    assert_eq!(contest(&link(json!([thermometers(), off]), json!({})), "").verdicts(), [verdict("unique", "3412")]);
    let url = link(json!([thermometers(), {"type": 12}]), json!({"cells": solved()}));
    assert_eq!(contest(&url, "").verdicts()[0].0, "wrong");
    let latin = link(json!([]), json!({"constraints": [{"type": 0}, thermometers()]}));
    assert!(import(&latin).succeeds().stdout.contains("type = \"latin-square\""));
}

#[test]
fn a_ring_has_no_ends() {
    // The ring's pieces are 4 + 2 and 3 + 2 + 1, if its first cell counts once and in one piece with its last.
    let verdict = |line: Value| {
        let url = link(json!([thermometers(), {"type": 404, "lines": [line]}]), json!({"cells": solved()}));
        contest(&url, "").verdicts().remove(0).0
    };
    assert_eq!(verdict(json!([1, 2, 7, 6, 5, 1])), "unique");
    assert_eq!(verdict(json!([2, 7, 6, 5, 1, 2])), "unique");
    assert_eq!(verdict(json!([1, 2, 7, 6, 5])), "wrong");
    let parity = json!({"type": 406, "lines": [[1, 2, 7, 6, 1]], "groups": [20, 10]});
    assert_eq!(contest(&link(json!([thermometers(), parity]), json!({})), "").verdicts()[0].0, "unique");
}

#[test]
fn what_gridpress_lacks_is_named_and_never_proved() {
    let code =
        json!({"type": 1000, "definition": {"name": "Primes", "backend": {"type": "code", "code": "while (true) {}"}}});
    for (constraint, name) in [
        (code, "custom constraint `Primes`"),
        (json!({"type": 16, "groups": [6, 24]}), "global entropy"),
        (json!({"type": 777}), "constraint 777"),
        (json!({"type": 405, "lines": [[4, 5]]}), "sequence lines"),
        (json!({"type": 404, "lines": [[4, 5]], "singleRegionTotals": true}), "region sum lines of an unusual kind"),
        (json!({"type": 400, "lines": [[4, 5]], "solverIgnored": true}), "renban lines that its solver ignores"),
        (json!({"type": 400, "lines": [[4, 5]], "wraps": true}), "renban lines with `wraps`"),
        (json!({"type": 101, "cells": [4], "style": {"color": "#00000000"}}), "invisible odd cells"),
        (json!({"type": 202, "clues": [], "negative": [10]}), "negative rule for X and V"),
    ] {
        let url =
            link(json!([thermometers(), constraint]), json!({"cells": solved(), "comment": "Mind the {primes}."}));
        contest(&url, "ignore = ['rules', 'colours']").run("check .").fails().says(name).says("verify = \"solution\"");
        assert_eq!(contest(&url, "verify = 'solution'").verdicts(), [verdict("unchecked", "3412")]);
    }
}

#[test]
fn with_verify_the_drawing_is_printed_and_the_known_rules_are_checked() {
    let cage =
        json!({"type": 304, "cages": [{"cells": [8, 9], "value": "1112"}], "style": {"cage": {"color": "#ff0000"}}});
    let more = json!({"cells": solved(), "comment": "Read the {cages} aloud."});
    let url = link(json!([thermometers(), cage]), more.clone());
    import(&url).fails().says("look-and-say cages");
    let sandbox = contest(&url, "verify = 'solution'");
    sandbox.run("build .").succeeds();
    sandbox.assert_prints("out/private/contest-open.pdf", &["1112", "Read the (cages) aloud.", "thermometer"]);
    assert_eq!(contest(&link(json!([cage, {"type": 12}]), more), "verify = 'solution'").verdicts()[0].0, "wrong");
    let untold = link(json!([cage]), json!({"cells": solved()}));
    contest(&untold, "verify = 'solution'").run("check .").fails().says("nothing tells the players");
    contest(&untold, "verify = 'solution'\nrules = '{base} Read aloud.'").run("check .").succeeds();
}

#[test]
fn a_board_that_is_no_sudokus_is_only_drawn() {
    let url = link(
        json!([thermometers()]),
        json!({"type": "custom", "minDigit": 0, "maxDigit": 5, "cells": solved(), "comment": "Use 0 to 5."}),
    );
    contest(&url, "").run("check .").fails().says("digits 0 to 5");
    contest(&url, "type = 'sudoku'").run("check .").fails().says("digits 0 to 5");
    let sandbox = contest(&url, "verify = 'solution'");
    assert_eq!(sandbox.verdicts(), [verdict("unchecked", "3412")]);
    sandbox.run("build .").succeeds();
    sandbox.assert_prints("out/private/contest-open.pdf", &["Use 0 to 5."]);
}

#[test]
fn cosmetics_are_drawn_and_may_be_a_rule() {
    let line = json!({"type": 2000, "lines": [[{"x": 0.5, "y": 2.5}, {"x": 2.5, "y": 2.5}]], "style": {"color": "#ff6666", "thickness": 0.15}});
    let text = |words: &str, fill: &str| json!({"type": "text", "text": words, "size": 0.3, "fill": fill});
    let looks = [
        text("Qseen", "#000"),
        text("Qwhite", "#fff"),
        text("Qunder", "#000"),
        json!({"type": "rectangle", "width": 1.5, "height": 0.9, "fill": "#fff"}),
    ];
    let symbols =
        json!({"type": 2002, "params": looks, "symbols": [[1.5, -0.5], [2.5, 1.5, 1], [2.5, 4.5, 2], [2.5, 4.5, 3]]});
    let url = link(json!([thermometers(), line, symbols]), json!({}));
    contest(&url, "").run("check .").fails().says("a line at r3c1").says("`Qseen`");
    let sandbox = contest(&url, "ignore = ['colours', 'outside']");
    assert_eq!(sandbox.verdicts(), [verdict("unique", "3412")]);
    sandbox.run("draw . --out pictures").succeeds();
    assert!(sandbox.read("pictures/puzzle-1.svg").contains("#ff6666"));
    sandbox.run("build .").succeeds();
    let shown = ["Qseen", "Qwhite", "Qunder"].map(|words| sandbox.prints("out/private/contest-open.pdf", words));
    assert_eq!(shown, [true, false, false]);
    assert!(import(&url).succeeds().stdout.contains("url = "));
}

#[test]
fn the_authors_own_colours_are_printed_only_if_players_would_get_them() {
    let mut cells = solved();
    cells[5]["colors"] = json!(2);
    let is_red = |more: Value| {
        let sandbox = contest(&link(json!([thermometers()]), more), "");
        sandbox.run("draw . --out pictures").succeeds();
        sandbox.read("pictures/puzzle-1.svg").contains("#f6b3c4")
    };
    assert!(!is_red(json!({"cells": cells})));
    assert!(is_red(json!({"cells": cells, "export": {"sudokuPad": {"showColorMarks": true}}})));
}

#[test]
fn a_link_that_is_cut_off_shortened_or_too_large_is_refused() {
    let url = link(json!([]), json!({}));
    import(&url[..url.len() - 10]).fails().says("cut off");
    import("https://example.org/?puzzle=y2abc").fails().says("shortened");
    import(&link(json!([]), json!({"size": 101}))).fails().says("100");
    import(&link(json!([{"type": 400, "lines": [[4, 99]]}]), json!({}))).fails().says("off its grid");
    let far = json!({"type": 2000, "lines": [[{"x": 0, "y": 0}, {"x": 1e9, "y": 0}]], "style": {"color": "#000"}});
    import(&link(json!([far]), json!({}))).fails().says("limit of 30 cells");
}
