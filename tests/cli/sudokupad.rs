//! Links in SudokuPad's own format, which these tests write themselves.

use serde_json::{Value, json};

use crate::sandbox::*;

const SOLUTION: &str = "1234341221434321";

fn packed(text: &str) -> String {
    format!("https://example.org/scl{}", lz_str::compress_to_base64(text))
}

/// The boxes of a 4×4 Sudoku that starts so many cells from the corner.
fn boxes(margin: usize) -> Value {
    let cells = |(row, column): (usize, usize)| {
        json!([[row, column], [row, column + 1], [row + 1, column], [row + 1, column + 1]])
    };
    [(0, 0), (0, 2), (2, 0), (2, 2)].into_iter().map(|(row, column)| cells((row + margin, column + margin))).collect()
}

/// A 4×4 Sudoku with a 1 in its first cell, and these entries.
fn link(more: Value) -> String {
    let row = json!([{}, {}, {}, {}]);
    let mut puzzle = json!({"id": "p1", "cells": [[{"value": 1}, {}, {}, {}], row, row, row], "regions": boxes(0)});
    puzzle.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    packed(&puzzle.to_string())
}

fn line(colour: &str, points: Value) -> Value {
    json!({"color": colour, "thickness": 16, "wayPoints": points})
}

fn disc(at: [f32; 2], width: f32, fill: &str) -> Value {
    json!({"center": at, "width": width, "height": width, "rounded": true, "backgroundColor": fill, "borderColor": "#000000"})
}

fn text(at: [f32; 2], words: &str) -> Value {
    json!({"center": at, "width": 0.25, "height": 0.25, "backgroundColor": "#FFFFFF", "text": words})
}

/// They leave one solution.
fn thermometers(mut more: Value) -> Value {
    let tubes = [[[0.5, 0.5], [0.5, 3.5]], [[3.5, 0.5], [3.5, 3.5]], [[1.5, 0.5], [1.5, 1.5]]];
    more["lines"] = tubes.iter().map(|points| line("#CFCFCF", json!(points))).collect();
    more["underlays"] = [[0.5, 0.5], [3.5, 3.5], [1.5, 0.5]].into_iter().map(|at| disc(at, 0.85, "#CFCFCF")).collect();
    more
}

fn contest(url: &str, fields: &str) -> Sandbox {
    Sandbox::with(format!("{HEAD}[[puzzle]]\nurl = '{url}'\npoints = 1\nkey.rows = [2]\nexample = false\n{fields}\n"))
}

fn import(url: &str, type_name: &str) -> Run {
    Sandbox::empty().run(&format!("import {url} --type {type_name}"))
}

#[test]
fn with_a_type_its_shapes_are_read_as_clues() {
    let arrow = |points: Value| json!([{"color": "#a1a1a1", "thickness": 5, "wayPoints": points}]);
    let bent = json!([line("#f067f0", json!([[1.5, 0.5], [1.5, 2.5], [2.5, 3.5]]))]);
    let shade = json!([{"center": [1.5, 2], "width": 2, "height": 1, "backgroundColor": "#ccc"}]);
    let chevron = |points: Value| json!([{"color": "#000", "thickness": 1, "wayPoints": points}]);
    let pill = json!([{"center": [0.5, 1], "width": 1.83, "height": 0.83, "rounded": true, "borderColor": "#a1a1a1"}]);
    let branches =
        json!([line("#CFCFCF", json!([[1.5, 0.5], [1.5, 2.5]])), line("#CFCFCF", json!([[2.5, 1.5], [1.5, 1.5]]))]);
    for (rule, drawing, field) in [
        ("killer", json!({"cages": [{"cells": [[0, 1], [0, 0]], "value": 3}]}), r#"cages = ["r1c1 r1c2: 3"]"#),
        ("thermo", thermometers(json!({})), r#""r4c4 r4c3 r4c2 r4c1""#),
        ("thermo", json!({"lines": branches, "underlays": [disc([1.5, 0.5], 0.85, "#CFCFCF")]}), r#""r2c1 r2c2 r3c2""#),
        (
            "arrow",
            json!({"arrows": arrow(json!([[1.5, 0.9], [1.5, 2.5]])), "overlays": [disc([1.5, 0.5], 0.83, "#ffffff")]}),
            r#"["r2c1 r2c2 r2c3"]"#,
        ),
        (
            "pill-arrow",
            json!({"arrows": arrow(json!([[0.78, 1.78], [1.5, 2.5]])), "overlays": pill}),
            "pills = [\"r1c1 r1c2\"]\npill_arrows = [\"r1c2 r2c3\"]",
        ),
        ("renban", json!({"lines": bent}), r#"renbans = ["r2c1 r2c2 r2c3 r3c4"]"#),
        ("zipper", json!({"lines": bent}), r#"zippers = ["r2c1 r2c2 r2c3 r3c4"]"#),
        (
            "between",
            json!({"lines": bent, "overlays": [disc([1.5, 0.5], 0.8, "#FFFFFF"), disc([2.5, 3.5], 0.8, "#FFFFFF")]}),
            "r2c1 r2c2 r2c3 r3c4",
        ),
        ("kropki-pairs", json!({"overlays": [disc([1.0, 0.5], 0.3, "#000000")]}), r#"black_dots = ["r1c1 r2c1"]"#),
        ("xv-pairs", json!({"overlays": [text([1.5, 2.0], "V")]}), r#"xv = ["r2c2 r2c3: V"]"#),
        (
            "quadruple",
            json!({"overlays": [disc([1.0, 2.0], 0.7, "#FFFFFF"), text([1.0, 2.0], "1\u{2009}2\n3")]}),
            ": 1 2 3",
        ),
        ("odd-even", json!({"underlays": [disc([1.5, 0.5], 0.7, "#CFCFCF")]}), r#"odd = ["r2c1"]"#),
        ("extra-regions", json!({"underlays": shade}), r#"extra_regions = ["r2c2 r2c3"]"#),
        (
            "minimum",
            json!({"underlays": [{"center": [1.5, 1.5], "width": 1, "height": 1, "backgroundColor": "#ccc"}], "lines": chevron(json!([[1.06, 1.4], [1.11, 1.5], [1.06, 1.6]]))}),
            r#"minimum = ["r2c2"]"#,
        ),
        (
            "greater-than",
            json!({"lines": chevron(json!([[1.35, 1.9], [1.5, 2.1], [1.65, 1.9]]))}),
            r#"greater = ["r2c2 r2c3"]"#,
        ),
        ("sandwich", json!({"overlays": [text([1.5, -0.5], "5")]}), r#"sandwich.left = ". 5 . .""#),
        (
            "little-killer",
            json!({"overlays": [text([-0.5, 2.5], "5")], "arrows": arrow(json!([[-0.2, 2.2], [-0.02, 2.02]]))}),
            r#"["r1c2 r2c1: 5"]"#,
        ),
        ("diagonal-up", json!({"lines": [line("#34BBE6", json!([[0, 4], [4, 0]]))]}), "1 . . ."),
        ("anti-knight", json!({"global": ["antiknight"]}), "1 . . ."),
    ] {
        let block = import(&link(drawing.clone()), &format!("{rule}-sudoku")).succeeds().stdout;
        assert!(block.contains(field), "{block}");
        import(&link(drawing), "sudoku").fails().says("no clue of `sudoku`");
    }
}

#[test]
fn a_typed_link_is_proved_and_its_solution_checked() {
    let verdicts = |more: Value| contest(&link(thermometers(more)), "type = 'thermo sudoku'").verdicts();
    assert_eq!(verdicts(json!({})), [verdict("unique", "3412")]);
    assert_eq!(verdicts(json!({"metadata": {"solution": "1243341221344321"}}))[0].0, "wrong");
    assert_eq!(verdicts(json!({"thermos": [1]}))[0].0, "invalid");
    assert_eq!(
        verdicts(json!({"cages": [{"cells": [[1, 1], [2, 2]], "unique": true, "hidden": true}]}))[0].0,
        "invalid"
    );
}

#[test]
fn what_may_be_a_rule_stops_until_it_is_settled() {
    let red = json!([{"center": [2.5, 1.5], "width": 1, "height": 1, "backgroundColor": "#E6261F"}]);
    for (mut more, word, quote) in [
        (json!({"metadata": {"rules": "Bulbs are odd."}}), "rules", "\"Bulbs are odd.\""),
        (json!({"cages": [{"value": "rules: Tips are even."}]}), "rules", "\"Tips are even.\""),
        (json!({"foglight": [[0, 0]]}), "rules", "fog"),
        (json!({"overlays": red}), "colours", "r3c2"),
        (json!({"overlays": [text([5.5, 2.5], "Z")]}), "outside", "`Z`"),
    ] {
        let check = |more: &Value, fields: &str| {
            contest(&link(thermometers(more.clone())), &format!("type = 'thermo sudoku'\n{fields}")).run("check .")
        };
        check(&more, "").fails().says(quote);
        check(&more, &format!("ignore = ['{word}']")).succeeds();
        more["metadata"]["solution"] = json!(SOLUTION);
        check(&more, "").succeeds();
    }
}

#[test]
fn the_short_form_is_the_same_puzzle() {
    let regions = boxes(0);
    let short = format!(
        "{{id:'p1',ce:[[{{v:1}},,,],[,,,],[,,,],[,,,]],re:{regions},ca:[{{v:'title: It\\'s, t: {{1}}'}},{{v:'solution: {SOLUTION}'}}],\
         o:[{{ct:[1,0.5],w:0.3,h:0.3,r:t,c2:#F,c1:#0}},{{ct:[0.5,1],w:0.3,h:0.3,r:t,c2:000000,c1:#0,te:''}}]}}"
    );
    let long = link(json!({
        "overlays": [disc([1.0, 0.5], 0.3, "#FFFFFF"), disc([0.5, 1.0], 0.3, "#000000")],
        "metadata": {"title": "It's, t: {1}", "solution": SOLUTION},
    }));
    let block = |url: &str| import(url, "kropki-pairs-sudoku").succeeds().stdout;
    assert!(block(&long).contains("black_dots = [\"r1c1 r1c2\"]"), "{}", block(&long));
    assert_eq!(block(&packed(&short).replace("/scl", "/?puzzleid=ctc")), block(&long));
}

#[test]
fn a_margin_of_cells_holds_outside_clues() {
    let mut cells = json!(vec![vec![json!({}); 6]; 6]);
    (cells[0][2], cells[1][1]) = (json!({"value": 3}), json!({"value": 1}));
    let block = import(&link(json!({"cells": cells, "regions": boxes(1)})), "x-sums-sudoku").succeeds().stdout;
    assert!(block.contains("x_sums.top = \". 3 . .\"") && block.contains("1 . . .\n"), "{block}");
}

#[test]
fn without_a_type_it_is_printed_as_it_is_drawn() {
    let curve = json!({"color": "#123456", "thickness": 3, "d": "M32 96 q32 32 64 0 a8 8 0 0 1 16 0"});
    let hidden = json!({"center": [2.5, 2.5], "text": "Qhidden", "color": "#0000"});
    let url = link(
        json!({"lines": [curve], "overlays": [text([2.5, 0.5], "Qs"), hidden], "metadata": {"solution": SOLUTION, "rules": "Any."}}),
    );
    let sandbox = contest(&url, "rules = 'Any.'");
    assert_eq!(sandbox.verdicts(), [verdict("unchecked", "3412")]);
    sandbox.run("draw . --out pictures").succeeds();
    assert!(sandbox.read("pictures/puzzle-1.svg").contains("#123456"));
    sandbox.run("build .").succeeds();
    let shown = ["Qs", "Qhidden", "2143"].map(|words| sandbox.prints("out/private/contest-open.pdf", words));
    assert_eq!(shown, [true, false, false]);
    assert!(sandbox.prints("out/private/solutions.pdf", "2143"));
    assert!(Sandbox::empty().run(&format!("import {url}")).succeeds().stdout.contains("rules = \"Any.\"\nurl = "));
}

#[test]
fn a_link_that_is_cut_off_shortened_or_undrawable_is_refused() {
    let url = link(json!({}));
    import(&url[..url.len() - 10], "sudoku").fails().says("cut off");
    import("https://example.org/y2abc?setting-nogrid=1", "sudoku").fails().says("shortened");
    import(&link(json!({"metadata": {"bgimage": "a.png"}})), "sudoku").fails().says("background picture");
    import(&link(json!({"cells": vec![[json!({})]; 101]})), "sudoku").fails().says("100");
    import(&link(json!({"overlays": vec![text([1.0, 1.0], "1"); 10_001]})), "sudoku")
        .fails()
        .says("limit of 20000 things");
}
