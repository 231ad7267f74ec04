//! What a link may not give away, and what it may not be.

use super::*;

fn public_files(url: &str, fields: &str) -> [Vec<u8>; 2] {
    let sandbox = Sandbox::with(format!("{HEAD}[[puzzle]]\nurl = '{url}'\n{fields}"));
    sandbox.run("build .").succeeds();
    ["out/private/contest-open.pdf", "out/public/instructions.pdf"]
        .map(|name| std::fs::read(sandbox.path(name)).unwrap())
}

#[test]
fn the_answer_its_check_and_the_history_change_nothing_that_players_get() {
    let puzzle = Drawing::new().grid("4..2 .... .... 2..1");
    let plain = puzzle.clone().solving().grid("..#.");
    let mut telling = puzzle.solving().grid("..#. ..#. #### ..#.").put("number", cell(5, 1), json!(["ANSWER", 2, "8"]));
    for layer in [&mut telling.puzzle, &mut telling.answer] {
        layer["command_undo"] = json!({"__a": [["number", 20, "[\"UNDONE\",1,\"8\"]", "pu_q"]]});
    }
    let telling = format!("{}&a={}", telling.url(), packed("[[\"20\",\"28\"],[],[],[],[],[]]"));
    for fields in [
        "key.code = '1'",
        "key.rows = [2]",
        "type = 'nurikabe'\nkey.rows = [2]",
        "type = 'nurikabe'\nverify = false\nkey.rows = [2]",
    ] {
        assert!(public_files(&plain.url(), fields) == public_files(&telling, fields), "{fields}");
    }
}

#[test]
fn text_that_cannot_be_seen_is_in_no_file_and_is_no_clue() {
    let puzzle = Drawing::new().grid(".... ..1").put("surface", cell(1, 1), json!(4));
    let hiding = puzzle
        .clone()
        .number(cell(1, 1), "8")
        .put("number", cell(3, 1), json!(["WHITE ON WHITE", 4, "8"]))
        .put("number", cell(4, 4), json!(["9", 4, "1"]))
        .put("number", 0, json!(["BEYOND", 1, "8"]));
    assert!(public_files(&puzzle.url(), "key.code = '1'") == public_files(&hiding.url(), "key.code = '1'"));
    assert_eq!(hiding.import("four-winds").succeeds().stdout, puzzle.import("four-winds").stdout);

    let sandbox = puzzle.put("number", cell(1, 1), json!(["Q", 4, "1"])).contest("key.code = '1'");
    sandbox.run("build .").succeeds();
    sandbox.assert_prints("out/private/contest-open.pdf", &["Q"]);
}

#[test]
fn what_cannot_be_drawn_is_named_in_a_short_message() {
    let with_header = |header: &str| Drawing { header: header.to_owned(), ..Drawing::new() };
    let background = packed("{\"url\":\"https://example.org/a.png\"}");
    let mut many = Drawing::new();
    many.puzzle["thermo"] = json!([vec![cell(1, 1); 5001]]);
    let whole = Drawing::new().grid("1234 5678").url();
    for (url, reason) in [
        (Drawing::new().symbol(cell(1, 1), "unicorn", json!(1)).url(), "symbol `unicorn`"),
        (Drawing::new().put("glitter", 1, json!(1)).url(), "layer `glitter`"),
        (with_header("iso,4,4,40,0,1,1,200,200,1").url(), "tiling `iso`"),
        (with_header(&format!("square,4,4,40,0,1,1,200,200,1{}{background}", ",".repeat(12))).url(), "export an SVG"),
        (with_header("square,101,4,40,0,1,1,200,200,1").url(), "limit of 100×100"),
        (with_header("4,4,40").url(), "share it again"),
        (many.url(), "limit of 5000 points"),
        (Drawing::new().number(cell(1, 1), &"9".repeat(50_001)).url(), "limit of 50000 characters"),
        (Drawing::new().number(9999, "1").url(), "damaged"),
        (format!("https://example.org/#m=edit&p={}", packed(&" ".repeat(4_000_001))), "limit of 4 MB"),
        (format!("https://example.org/#m=edit&p={}", packed(&"z8".repeat(300_000))), "limit of 4 MB"),
        (format!("https://example.org/#m=edit&p={}", "A".repeat(1_000_000)), "limit of 1 MB"),
        (whole[..whole.len() - 20].to_owned(), "cut off"),
    ] {
        let run = Sandbox::with(format!("{HEAD}[[puzzle]]\nurl = '{url}'\nkey.code = '1'")).run("check .").fails();
        assert!(run.says(reason).stderr.len() < 800, "{reason}");
    }
}

#[test]
fn a_link_survives_mail() {
    let drawing = Drawing::new().grid("4..2 .... .... 2..1");
    let url = drawing.url();
    let (start, data) = url.split_at(50);
    let escaped = data.replace('/', "%2F").replace('=', "%3D");
    for changed in [
        format!("<{url}>"),
        format!("{start}\n  {data}"),
        format!("{start}{escaped}&l=x"),
        url.replace('+', " "),
        url.replace('#', "?"),
    ] {
        let sandbox = Sandbox::with(format!("{HEAD}[[puzzle]]\ntype = 'nurikabe'\nurl = '''{changed}'''"));
        assert_eq!(sandbox.verdicts()[0].0, "unique", "{changed}");
    }
}
