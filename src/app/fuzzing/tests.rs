//! Changes what the editors' links unpack to, at random.

use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::app::fuzzing::exercise;
use crate::puzzle::types::Kind;
use fastrand::Rng;
use serde_json::{Value, json};

use crate::base::test_cases::cases;

const SYMBOLS: &str = "circle_L circle_SS square_L triup_M hexflat_S ox_B tri cross line frameline bars_G inequality \
    math degital_f dice pills arrow_N_B arrow_GP_C arrow_cross arrow_eight arrow_fourtip arrow_fouredge_B kakuro \
    compass star tents battleship_B battleship_W+ angleloop firefly sun_moon sudokuetc sudokumore polyomino polyhex \
    pencils slovak arc darts spans neighbors";
const TEXTS: &[&str] = &[
    "",
    " ",
    "0",
    "12",
    "?",
    "#",
    "_",
    "A",
    "x",
    "2_1",
    "_9",
    "'''",
    "a\nb",
    "\u{1b}[0m",
    "é★",
    "R0C1",
    "R4C4",
    "R9C99",
];

fn runs() -> u64 {
    cases(50) as u64
}

fn any_value(rng: &mut Rng) -> Value {
    match rng.u8(..12) {
        0..=3 => json!(rng.u8(..12)),
        4 => json!(rng.u32(..800)),
        5 => [json!(-1), json!(98), json!(30), json!(0.5), json!(1e30), json!(u32::MAX), json!(u64::MAX)]
            [rng.usize(..7)]
        .clone(),
        6 => [json!(null), json!(true), json!([]), json!({}), json!([[]]), json!([1, 0, 1, 1, 1, 1, 1, 1, 1, 1])]
            [rng.usize(..6)]
        .clone(),
        7 => json!(rng.choice(SYMBOLS.split(' ').collect::<Vec<_>>())),
        8 => json!(rng.u8(..12).to_string()),
        _ => json!(rng.choice(TEXTS)),
    }
}

/// A point of an entry moves a little, or anywhere.
fn moved(key: &str, rng: &mut Rng) -> String {
    let step = [1, -1, 8, -8, 64, 128, rng.i64(..800).rem_euclid(800)][rng.usize(..7)];
    let part = |part: &str| {
        part.parse::<i64>().map_or(part.to_owned(), |point| (point + step * i64::from(rng.u8(..8) > 0)).to_string())
    };
    key.split(',').map(part).collect::<Vec<_>>().join(",")
}

/// Changes one place, mostly deep down.
fn mutate(value: &mut Value, rng: &mut Rng) {
    let choice = rng.u8(..20);
    match value {
        Value::Array(items) if !items.is_empty() && choice > 0 => {
            let index = rng.usize(..items.len());
            match choice {
                1 => _ = items.remove(index),
                2 => items.push(items[index].clone()),
                3 => items.swap(0, index),
                _ => mutate(&mut items[index], rng),
            }
        }
        Value::Object(map) if !map.is_empty() && choice > 0 => {
            let key = map.keys().nth(rng.usize(..map.len())).unwrap().clone();
            match choice {
                1 | 2 => _ = map.remove(&key),
                3..=7 => _ = map.insert(moved(&key, rng), map[&key].clone()),
                _ => mutate(&mut map[&key], rng),
            }
        }
        Value::String(name) if name.starts_with('R') && choice > 5 => {
            *name = format!("R{}C{}", rng.u8(..6), rng.u8(..6))
        }
        Value::String(name) if SYMBOLS.split(' ').any(|known| known == name) && choice > 2 => {
            *value = json!(rng.choice(SYMBOLS.split(' ').collect::<Vec<_>>()));
        }
        _ => *value = any_value(rng),
    }
}

/// Types, each with a puzzle layer and an answer layer for a board of 4×4 whose first cell is 18.
fn drawings() -> Vec<(&'static str, Value, Value)> {
    let boxes = json!({"75,107": 2, "89,93": 2});
    let ring = json!({"18,21": 3, "21,45": 3, "42,45": 3, "18,42": 3});
    let everything = json!({
        "surface": {"18": 4, "19": [5, 6, 7]}, "number": {"18": ["3", 4, "1"], "20": ["2_1", 6, "2"], "21": ["a b", 5, "8", "U"], "26": ["12", 1, "4"], "27": [[1, 0, 1], 1, "7"]},
        "numberS": {"328": ["100+", 1]}, "symbol": {"28": [1, "circle_L", 1], "29": [[1, 1, 0, 1], "arrow_cross", 2]},
        "line": {"34,35": 30, "162": 98}, "lineE": {"82,91": 2}, "wall": {"210,211": 2}, "cage": {"328,329": 10}, "deletelineE": {"82,83": 1},
        "thermo": [[34, 35]], "nobulbthermo": [[36, 35]], "arrows": [[42, 43]], "direction": [[44, 45]], "squareframe": [[36, 37]], "polygon": [[82, 83, 91]],
    });
    vec![
        ("custom-lines", everything.clone(), everything),
        (
            "nurikabe",
            json!({"number": {"18": ["2", 1, "1"], "44": ["3", 1, "1"]}}),
            json!({"surface": {"20": 1, "27": 1}}),
        ),
        ("masyu", json!({"symbol": {"18": [2, "circle_L", 1], "19": [8, "circle_M", 2]}}), json!({"line": ring})),
        ("fillomino", json!({"number": {"18": ["4", 1, "1"]}}), json!({"lineE": boxes})),
        (
            "killer thermo arrow kropki-pairs renban sudoku",
            json!({"lineE": boxes, "killercages": [[18, 19]], "numberS": {"328": ["5", 1]}, "thermo": [[26, 27]], "arrows": [[34, 35, 36]], "line": {"42,44": 5}, "symbol": {"212": [1, "circle_SS", 2]}}),
            json!({"number": {"18": ["1", 2, "1"]}}),
        ),
        (
            "skyscrapers",
            json!({"number": {"10": ["2", 1, "1"], "17": ["3", 1, "1"]}}),
            json!({"number": {"18": ["1", 2, "1"]}}),
        ),
        ("yajilin", json!({"number": {"27": ["0_2", 1, "2"]}, "surface": {"28": 3}}), json!({"line": ring})),
        ("kakuro", json!({"symbol": {"18": [1, "kakuro", 1]}, "numberS": {"329": ["6", 4]}}), json!({})),
        (
            "slant",
            json!({"number": {"82": ["2", 6, "1"]}}),
            json!({"symbol": {"18": [5, "ox_B", 1]}, "lineE": {"82,91": 3}}),
        ),
    ]
}

fn report(name: &str, input: &str, run: impl FnOnce()) {
    assert!(catch_unwind(AssertUnwindSafe(run)).is_ok(), "{name}:\n{input}");
}

#[test]
fn a_changed_penpa_link_is_read_or_refused() {
    let (drawings, mut counts) = (drawings(), [0, 0]);
    for seed in 0..runs() {
        let rng = &mut Rng::with_seed(seed);
        let (own_type, puzzle, answer) = &drawings[rng.usize(..drawings.len())];
        let tiling = ["hex", "tri", "pyramid"].get(rng.usize(..12)).unwrap_or(&"square");
        let header =
            json!([tiling, 4, 4, 40, rng.choice([0, 0, 0, 90, 180, 30]), rng.choice([1, -1]), 1, 400, 400, 91]);
        let cells = json!([18, 1, 1, 1, 5, 1, 1, 1, 5, 1, 1, 1, 5, 1, 1, 1]);
        let colours = json!({"surface": {"18": "rgba(0,0,0,0.5)"}, "symbol": {"28": "#0af"}});
        let mut parts = [header, json!({"grid": ["1", "1", "1"]}), cells, colours, puzzle.clone(), answer.clone()];
        for _ in 0..rng.u8(1..=4) {
            mutate(&mut parts[[0, 1, 2, 3, 4, 4, 4, 4, 4, 5, 5, 5][rng.usize(..12)]], rng);
        }
        let [header, modes, cells, colours, puzzle, answer] = parts;
        let header = header.to_string().replace(['[', ']', '"'], "");
        let text = format!("{header}\n[0]\n{modes}\n{puzzle}\n{answer}\n{cells}{}1\n{colours}\n{{}}", "\n".repeat(8));
        let type_name = if rng.bool() { own_type } else { Kind::all()[rng.usize(..Kind::all().len())].name };
        report(type_name, &text, || {
            let [is_drawn, is_typed] = exercise::penpa(&text.replace('z', "zZ"), type_name);
            counts = [counts[0] + u64::from(is_drawn), counts[1] + u64::from(is_typed)];
        });
    }
    println!("Penpa+: {} changed links, {} drawn, {} read as a type", runs(), counts[0], counts[1]);
    assert!(counts[0] > runs() / 4 && counts[0] < runs() && counts[1] > runs() / 20, "{counts:?}");
}

#[test]
fn a_changed_fpuzzles_link_is_read_or_refused() {
    let (pair, line) =
        (json!([{"cells": ["R1C1", "R1C2"]}]), json!([{"lines": [["R2C1", "R2C2", "R3C3"]], "cells": ["R2C1"]}]));
    let (cell, clue) = (json!([{"cell": "R4C4"}]), json!([{"cell": "R0C2", "value": "3"}]));
    let constraints = json!({
        "killercage": [{"cells": ["R1C1", "R2C1"], "value": "5"}], "extraregion": pair, "difference": pair, "ratio": [{"cells": ["R3C1", "R4C1"]}],
        "xv": [{"cells": ["R3C3", "R3C4"], "value": "V"}], "thermometer": line, "arrow": line, "palindrome": line, "renban": line, "whispers": line,
        "betweenline": line, "odd": cell, "maximum": cell, "skyscraper": clue, "sandwichsum": clue, "xsum": clue,
        "clone": [{"cells": ["R1C1"], "cloneCells": ["R3C3"]}], "quadruple": [{"cells": ["R1C1", "R1C2", "R2C1", "R2C2"], "values": [1, 2]}],
        "littlekillersum": [{"cells": ["R1C2", "R2C1"], "value": "5"}], "negative": ["xv"], "nonconsecutive": true, "diagonal+": true,
        "solution": [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1],
    });
    let mut count = 0;
    for seed in 0..runs() {
        let rng = &mut Rng::with_seed(seed);
        let mut chosen = constraints.clone();
        chosen.as_object_mut().unwrap().retain(|_, _| rng.u8(..6) == 0);
        let row = json!([{}, {}, {}, {}]);
        let mut puzzle =
            json!({"size": 4, "grid": [[{"value": 1, "given": true, "region": 0}, {}, {}, {}], row, row, row]});
        for _ in 0..rng.u8(1..=3) {
            mutate(if rng.u8(..5) == 0 { &mut puzzle } else { &mut chosen }, rng);
        }
        if let (Value::Object(puzzle), Value::Object(chosen)) = (&mut puzzle, chosen) {
            puzzle.extend(chosen);
        }
        let text = puzzle.to_string();
        // The packed form is changed too, since gridpress unpacks it itself.
        let mut packed = lz_str::compress_to_base64(&text);
        let place = rng.usize(1..packed.len());
        packed.replace_range(place..=place, &rng.alphanumeric().to_string());
        report("f-puzzles", &text, || {
            count += u64::from(exercise::fpuzzles(&text));
            exercise::imported(&format!("?load={packed}"), None);
        });
    }
    println!("f-puzzles: {} changed links, {count} read", runs());
    assert!(count > runs() / 10 && count < runs(), "{count}");
}

#[test]
fn a_changed_sudokumaker_link_is_read_or_refused() {
    let style = json!({"color": "#f067f0", "thickness": 0.15});
    let looks = json!([{"type": "ellipse", "rx": 0.2, "ry": 0.2, "fill": "#0003"}, {"type": "text", "text": "a", "size": 0.3, "fill": "#000"}]);
    let constraints = [
        json!({"type": 102, "cells": [5], "style": style}),
        json!({"type": 200, "clues": [{"edge": 9, "value": 1}], "negative": [1]}),
        json!({"type": 301, "cages": [{"cells": [0, 1], "value": 3}]}),
        json!({"type": 302, "groups": [[0, 6], [1, 7]]}),
        json!({"type": 303, "clues": [{"corner": 7, "digits": [1, 2]}]}),
        json!({"type": 406, "lines": [[4, 9, 10]], "groups": [20, 10], "style": style}),
        json!({"type": 408, "bulbsWithArrows": [{"bulbCells": [0, 1], "arrows": [[1, 6]]}]}),
        json!({"type": 500, "clues": [{"outerCell": 3, "diagonal": 1, "value": 5}]}),
        json!({"type": 502, "clues": [{"outerCell": 17, "value": 3}]}),
        json!({"type": 2000, "lines": [[{"x": 0.5, "y": 0.5}, {"x": 2, "y": 1}]], "style": style}),
        json!({"type": 2002, "params": looks, "symbols": [[1, 1], [2.5, 1.5, 1]]}),
    ];
    let mut count = 0;
    for seed in 0..runs() {
        let rng = &mut Rng::with_seed(seed);
        let mut chosen = vec![json!({"type": 1, "regions": [0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3]})];
        chosen.extend(constraints.iter().filter(|_| rng.u8(..3) == 0).cloned());
        let mut puzzle = json!({"size": 4, "cells": vec![json!({}); 16], "constraints": chosen});
        for _ in 0..rng.u8(1..=3) {
            mutate(&mut puzzle[["cells", "constraints", "constraints"][rng.usize(..3)]], rng);
        }
        let text = json!({"formatVersion": "1.5.0", "puzzle": puzzle}).to_string();
        report("SudokuMaker", &text, || count += u64::from(exercise::sudokumaker(&text)));
    }
    assert!(count > runs() / 10 && count < runs(), "{count}");
}

#[test]
fn a_changed_sudokupad_link_is_read_or_refused() {
    let disc = |at: [f32; 2], fill: &str| json!({"center": at, "width": 0.8, "height": 0.8, "rounded": true, "backgroundColor": fill, "borderColor": "#000"});
    let boxes = [(0, 0), (0, 2), (2, 0), (2, 2)].map(|(r, c)| [[r, c], [r, c + 1], [r + 1, c], [r + 1, c + 1]]);
    let drawing = json!({
        "cells": vec![[json!({}), json!({}), json!({}), json!({})]; 4], "regions": boxes,
        "cages": [{"cells": [[0, 0], [0, 1]], "value": 3}, {"value": "solution: 1234341221434321"}],
        "lines": [{"color": "#CFCFCF", "thickness": 20, "wayPoints": [[0.5, 0.5], [0.5, 3.5]]}],
        "arrows": [{"color": "#aaa", "thickness": 4, "wayPoints": [[1.5, 1.9], [1.5, 2.5], [2.5, 3.5]]}],
        "underlays": [disc([0.5, 0.5], "#CFCFCF")], "overlays": [disc([1.5, 1.5], "#FFFFFF"), {"center": [5.5, 1], "text": "a"}],
    });
    let mut counts = [0, 0];
    for seed in 0..runs() {
        let (rng, mut puzzle) = (&mut Rng::with_seed(seed), drawing.clone());
        for _ in 0..rng.u8(1..=2) {
            mutate(
                &mut puzzle[["cells", "regions", "cages", "lines", "arrows", "underlays", "overlays"][rng.usize(..7)]],
                rng,
            );
        }
        let (text, type_name) = (puzzle.to_string(), exercise::SUDOKUS[rng.usize(..8).saturating_sub(4)]);
        report(type_name, &text, || {
            let [is_drawn, is_typed] = exercise::sudokupad(&text, type_name);
            counts = [counts[0] + u64::from(is_drawn), counts[1] + u64::from(is_typed)];
        });
    }
    assert!(counts[0] > runs() / 4 && counts[0] < runs() && counts[1] > 0, "{counts:?}");
}
