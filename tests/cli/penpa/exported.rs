//! A puzzle that came as a drawing goes out as that drawing, without what gives its solution away.

use super::*;
use crate::exporting::{line_of, linking, links, puzzle_layer, unpacked};

#[test]
fn a_drawing_loses_its_answer_its_history_and_what_is_hidden() {
    let mut drawing = Drawing::new().number(cell(1, 1), "7").put("number", cell(2, 2), json!(["WHITE", 4, "1"]));
    drawing = drawing.number(0, "BEYOND").solving().number(cell(3, 3), "ANSWER");
    drawing.puzzle["command_undo"] = json!({ "__a": [["number", 20, "UNDONE"]] });
    let fields = format!("url = '{}&a={}'\nkey.code = 'CODE'", drawing.url(), packed("CHECK"));
    let url = links(&Sandbox::with(format!("{HEAD}[[puzzle]]\n{fields}\n")), "--to penpa").remove(0);
    let text = unpacked(&url, "p").unwrap();
    assert!(["WHITE", "BEYOND", "ANSWER", "UNDONE", "CODE"].iter().all(|secret| !text.contains(secret)), "{text}");
    assert!(!url.contains("&a=") && url.contains("#m=solve&"));
    assert_eq!(puzzle_layer(&url)["number"][cell(1, 1).to_string()], json!(["7", 1, "1"]));
}

#[test]
fn a_drawing_gains_the_keys_marks_and_comes_back_without_them() {
    let sandbox =
        Drawing::new().grid("1... .... .... ....").solving().grid(".##. #... .... ..##").contest("key.rows = [1, 4]");
    let url = links(&sandbox, "--to penpa --with-answer").remove(0);
    let arrows = [cell(1, 0), cell(4, 0)].map(|point| (format!("{point}E"), json!([2, "triright_S", 2])));
    assert_eq!(puzzle_layer(&url)["symbol"], Value::Object(arrows.into_iter().collect()));
    let shaded = [cell(1, 2), cell(1, 3), cell(2, 1), cell(4, 3), cell(4, 4)].map(|point| point.to_string());
    assert_eq!(unpacked(&url, "a").unwrap(), json!([shaded]).to_string());

    let again = linking(&url, "");
    assert_eq!(again.verdicts(), sandbox.verdicts());
    let [first, second] = [sandbox, again].map(|sandbox| {
        sandbox.run("draw . --out .").succeeds();
        sandbox.read("puzzle-1.svg")
    });
    assert_eq!(first, second);
}

#[test]
fn hexagons_stay_hexagons() {
    let header = "hex,2,2,40,30,1,1,200,200,24".to_owned();
    let drawing = Drawing { header, cells: json!([17, 1, 5, 1, 1, 6, 1]), ..Drawing::new() }.number(24, "7");
    let sandbox = drawing.solving().number(17, "5").contest("key.code = '5'");
    let url = links(&sandbox, "--to penpa").remove(0);
    assert!(line_of(&url, 0).starts_with("hex,2,2,40,30,") && line_of(&url, 4).is_empty());
    assert_eq!(puzzle_layer(&url)["number"], json!({ "24": ["7", 1, "1"] }));
    assert_eq!(unpacked(&links(&sandbox, "--to penpa --with-answer")[0], "a").unwrap(), "[[\"17,5\"]]");
}
