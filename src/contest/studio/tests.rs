use serde_json::{Value, json};

use super::Studio;
use crate::app::machine::Computer;
use crate::contest::samples;

const HEAD: &str = "# The cup.\n[contest]\ntitle = \"Cup\"  # its name\n";
const SHIKAKU: &str = "\n# The first.\n[[puzzle]]\ntype = \"shikaku\"\ngrid = '''\n4 . . 2\n. . . 2\n. 4 . .\n'''\n";
const SUDOKU: &str = "\n# The second.\n[[puzzle]]\ntype = \"sudoku\"\nsize = 4\n\n[puzzle.meta]\nseen = 1\n";

/// A studio whose changes are stored, as the page does.
struct Page(Studio);

impl Page {
    fn of(files: &[(&str, &str)]) -> Self {
        let mut studio = Studio::new(&Computer);
        for (name, text) in files {
            studio.put(name, Some(text.as_bytes().to_vec()));
        }
        Self(studio)
    }

    fn with(puzzles: &str) -> Self {
        Self::of(&[("contest.toml", &format!("{HEAD}{puzzles}"))])
    }

    fn ask(&mut self, ask: &str, mut request: Value) -> Value {
        (request["ask"], request["contest"], request["language"]) = (json!(ask), json!("contest.toml"), json!("en"));
        let answer = self.0.answer(&request.to_string(), &());
        for (name, bytes) in answer.files {
            self.0.put(&name, Some(bytes));
        }
        serde_json::from_str(&answer.json).unwrap()
    }

    fn edit(&mut self, owner: Value, mut change: Value) -> Value {
        change["owner"] = owner;
        let reply = self.ask("edit", json!({ "edits": [change] }));
        assert!(!reply["value"].is_null(), "{reply:#}");
        reply["value"].clone()
    }

    fn gesture(&mut self, gesture: Value) {
        self.edit(json!({ "puzzle": 1 }), json!({ "change": "clue", "gesture": gesture }));
    }

    fn text(&mut self, path: &str) -> String {
        self.ask("text", json!({ "path": path }))["value"]["text"].as_str().unwrap().to_owned()
    }

    /// Gives the answer with this label to the first message that offers it.
    fn settle(&mut self, reply: &Value, label: &str, typed: &str) {
        for message in reply["messages"].as_array().unwrap() {
            if let Some(remedy) = message["remedies"].as_array().unwrap().iter().find(|one| one["label"] == label) {
                let owner = if message["owner"].is_null() { json!({}) } else { message["owner"].clone() };
                self.edit(owner, json!({ "change": "settle", "remedy": remedy, "typed": typed }));
                return;
            }
        }
        panic!("nothing offers `{label}`: {reply:#}");
    }
}

fn set(path: &[&str], value: Value) -> Value {
    json!({ "change": "set", "path": path, "value": value })
}

#[test]
fn forms_keep_comments_and_put_fields_where_they_belong() {
    let mut page = Page::with(SHIKAKU);
    page.edit(json!({}), set(&["contest", "title"], json!({ "en": "A \"cup\"", "de": "Pokal" })));
    page.edit(json!({}), set(&["scoring", "columns", "player"], json!("Name")));
    page.edit(json!({ "puzzle": 1 }), set(&["key", "rows"], json!([1, 3])));
    let head = HEAD.replace("\"Cup\"", "{ en = 'A \"cup\"', de = \"Pokal\" }");
    let scoring = "\n[scoring]\ncolumns.player = \"Name\"\n";
    assert_eq!(page.text("contest.toml"), format!("{head}{scoring}{SHIKAKU}key = {{ rows = [1, 3] }}\n"));
    page.edit(json!({ "puzzle": 1 }), set(&["key", "rows"], Value::Null));
    assert!(page.text("contest.toml").ends_with(SHIKAKU));
}

#[test]
fn puzzles_move_with_their_comments_also_between_rounds_and_files() {
    let mut page = Page::with(&format!("{SHIKAKU}{SUDOKU}"));
    page.edit(json!({ "puzzle": 2 }), json!({ "change": "move", "to": { "puzzle": 1 } }));
    assert_eq!(page.text("contest.toml"), format!("{HEAD}{SUDOKU}{SHIKAKU}"));

    for _ in 0..2 {
        page.edit(json!({}), json!({ "change": "add-round" }));
    }
    let in_round = |puzzle: &str| puzzle.replace("[puzzle", "[round.puzzle");
    page.edit(json!({ "round": 1, "puzzle": 1 }), json!({ "change": "move", "to": { "round": 2 } }));
    let (first, second) = (format!("\n[[round]]\n{}", in_round(SHIKAKU)), format!("\n[[round]]\n{}", in_round(SUDOKU)));
    assert_eq!(page.text("contest.toml"), format!("{HEAD}{first}{second}"));
    page.edit(json!({ "round": 2 }), json!({ "change": "move", "to": { "round": 1 } }));
    assert_eq!(page.text("contest.toml"), format!("{HEAD}{second}{first}"));

    let main = format!("{HEAD}\n[[round]]\nfile = \"a.toml\"\n{first}");
    let mut page = Page::of(&[("contest.toml", &main), ("a.toml", &format!("minutes = 5\n{SUDOKU}"))]);
    page.edit(json!({ "round": 1 }), set(&["minutes"], json!(9)));
    page.edit(json!({ "round": 2, "puzzle": 1 }), json!({ "change": "move", "to": { "round": 1 } }));
    assert_eq!(page.text("a.toml"), format!("minutes = 9\n{SUDOKU}{SHIKAKU}"));
}

#[test]
fn gestures_write_tokens_regions_lists_and_outside_clues() {
    let mut page = Page::with("");
    let source = json!({ "from": "type", "name": "killer sandwich irregular sudoku", "rows": 2, "columns": 2 });
    page.edit(json!({}), json!({ "change": "add-puzzle", "source": source }));
    page.gesture(json!({ "kind": "token", "field": "grid", "cell": [0, 1], "token": "1" }));
    page.gesture(json!({ "kind": "region", "field": "regions", "cells": [[1, 0], [1, 1]], "stroke": "new" }));
    page.gesture(json!({ "kind": "outside", "field": "sandwich.top", "index": 1, "token": "0" }));
    let cells = json!([[0, 0], [1, 0]]);
    page.gesture(json!({ "kind": "add-list", "field": "cages", "cells": cells, "value": "", "has_sets": false, "joins_last": false }));
    page.gesture(json!({ "kind": "list-value", "field": "cages", "index": 0, "value": "3" }));
    let fields =
        "grid = '''\n. 1\n. .\n'''\nregions = '''\nA A\nB B\n'''\nsandwich.top = \". 0\"\ncages = [\"r1c1 r2c1: 3\"]\n";
    assert!(page.text("contest.toml").ends_with(fields), "{}", page.text("contest.toml"));
    assert_eq!(page.ask("verdict", json!({ "owner": { "puzzle": 1 } }))["value"]["status"], "unique");

    page.gesture(json!({ "kind": "resize", "rows": 3, "columns": 3 }));
    let text = page.text("contest.toml");
    assert!(
        text.contains("size = 3\n") && text.contains("A A B\nC C B\nB B B\n") && text.contains("\". 0 .\""),
        "{text}"
    );
}

#[test]
fn a_gesture_never_replaces_clues_that_cannot_be_read() {
    let ragged = SHIKAKU.replace(". . . 2", ". 2").replace("grid", "size = 4\ngrid");
    let mut page = Page::with(&ragged);
    let gesture = json!({ "kind": "token", "field": "grid", "cell": [0, 0], "token": "1" });
    let reply =
        page.ask("edit", json!({ "edits": [{ "owner": { "puzzle": 1 }, "change": "clue", "gesture": gesture }] }));
    assert!(reply["messages"][0]["message"].as_str().unwrap().contains("`grid` does not fit"), "{reply}");
    assert!(page.text("contest.toml").ends_with(&ragged));
}

#[test]
fn marks_start_from_those_that_are_shown() {
    let mut page = Page::with(SUDOKU);
    let mark =
        |field, row| json!({ "change": "mark", "field": field, "cells": [[row, 1]], "shown": [["rows", "[1, 3]"]] });
    page.edit(json!({ "puzzle": 1 }), mark("rows", 0));
    page.edit(json!({ "puzzle": 1 }), mark("columns", 0));
    assert!(
        page.text("contest.toml").contains("key = { rows = [3], columns = [2] }\n"),
        "{}",
        page.text("contest.toml")
    );
}

#[test]
fn a_link_becomes_fields_with_the_same_code() {
    let mut page = Page::with("[[puzzle]]\nurl = \"https://puzz.link/p?shikaku/4/3/4h2i2g4h\"\n");
    let code = |page: &mut Page| page.ask("verdict", json!({ "owner": { "puzzle": 1 } }))["value"]["code"].clone();
    let linked = code(&mut page);
    page.edit(json!({ "puzzle": 1 }), json!({ "change": "unlink" }));
    assert!(linked.is_string() && code(&mut page) == linked);
    assert!(page.text("contest.toml").contains("4 . . 2") && !page.text("contest.toml").contains("url"));
}

#[test]
fn every_type_and_variant_of_the_gallery_can_be_added_and_shown() {
    let mut page = Page::with("");
    for kind in page.ask("catalogue", json!({}))["value"]["types"].as_array().unwrap() {
        let mut page = Page::with("");
        let source = json!({ "from": "type", "name": kind["name"], "rows": 6, "columns": 6 });
        page.edit(json!({}), json!({ "change": "add-puzzle", "source": source }));
        let shown = page.ask("puzzle", json!({ "owner": { "puzzle": 1 } }))["value"].clone();
        assert!(shown["variant"]["fields"].is_array(), "{}", kind["name"]);
        // Hexagons and triangles have no picture until their board is typed.
        if kind["family"] == "boards" {
            continue;
        }
        let is_linked = kind["name"].as_str().unwrap().starts_with("linked");
        assert!(shown["picture"]["svg"].is_string(), "{}", kind["name"]);
        assert_eq!(shown["board"]["rows"].is_number(), !is_linked, "{}", kind["name"]);
    }
}

#[test]
fn a_build_keeps_its_password_and_asks_before_it_encrypts_other_puzzles_with_it() {
    let mut page = Page::with(SHIKAKU);
    page.ask("build", json!({}));
    let password = page.text("contest.password");
    assert_eq!(page.ask("lock", json!({}))["value"]["summary"], "Locked 1 puzzle, proved unique");
    assert_eq!(page.text("out/private/password.txt"), password);

    page.0.put("contest.toml", Some(format!("{HEAD}[[puzzle]]\ntype = \"shikaku\"\ngrid = \"2 . 3 . .\"\n").into()));
    assert_eq!(page.ask("build", json!({}))["messages"][0]["remedies"][0]["action"], "lock");
    assert_eq!(page.ask("lock", json!({}))["messages"][0]["remedies"][0]["action"], "new-password");
    assert_eq!(page.text("contest.password"), password);
    page.ask("lock", json!({ "wish": "new" }));
    assert!(page.text("contest.password") != password && page.text("contest.password.1") == password);
}

#[test]
fn answers_to_doubts_go_into_the_contest_file_and_the_rulings() {
    let sample = samples::ALL.iter().find(|sample| sample.name == "final").unwrap();
    let mut page = Page::of(sample.files);
    let without_roster = page.text("contest.toml").replace("roster = ", "# roster = ");
    page.0.put("contest.toml", Some(without_roster.into()));
    page.0.put("welcome.csv", Some(b"player,1\np1 north,999\nnorth p1,0\n".to_vec()));
    let score = |page: &mut Page| page.ask("score", json!({ "results": ["welcome.csv"] }));
    let mut reply = score(&mut page);
    while let Some(remedy) = reply["messages"][0]["remedies"].as_array().and_then(|remedies| remedies.last()) {
        let label = remedy["label"].as_str().unwrap().to_owned();
        page.settle(&reply, &label, "1");
        let next = score(&mut page);
        assert_ne!(next["messages"], reply["messages"], "`{label}` settles nothing");
        reply = next;
    }
    assert_eq!(reply["value"]["standings"]["ranking"][0]["points"], 1, "{reply:#}");
    assert!(page.text("contest.toml").contains("different = [[\"p1 north\", \"north p1\"]]"));
    assert_eq!(page.text("rulings.csv"), "player,puzzle,points,reason,round\np1 north,1,1,,welcome\n");
}

#[test]
fn the_booklet_follows_the_edits_while_the_other_pages_wait() {
    let mut page = Page::with(SHIKAKU);
    let current = |page: &mut Page| {
        let documents = page.ask("preview", json!({}))["value"]["documents"].as_array().unwrap().clone();
        documents.iter().map(|document| document["is_current"] == true).collect::<Vec<_>>()
    };
    assert_eq!(current(&mut page), [true; 4]);
    page.gesture(json!({ "kind": "token", "field": "grid", "cell": [0, 0], "token": "" }));
    assert_eq!(current(&mut page), [true, false, false, false]);
    let verdict = page.ask("verdict", json!({ "owner": { "puzzle": 1 } }))["value"].clone();
    assert!(
        verdict["status"] == "none" && verdict["pictures"]["solution"]["svg"].to_string().contains("#dc1e1e"),
        "{verdict}"
    );
    let lines = page.ask("lines", json!({ "document": "instructions.pdf" }))["value"].to_string();
    assert!(lines.contains("Divide the grid"), "{lines}");
}
