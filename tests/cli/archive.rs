//! The site that is published afterwards: whole, closed in itself, and without anything private.

use std::collections::BTreeMap;
use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use crate::sandbox::*;

const CLOSED: &str = "closes = 2020-05-01T12:00:00Z\n";
const SENT: &str =
    "player,email,1,2\np1,p1@example.org,24311324,\n<i>p2</i>,p2@example.org,1,\np3@example.org,,24311324,\n";

/// The files of a site by their names, with those in the folders of rounds.
fn site(sandbox: &Sandbox, folder: &str) -> BTreeMap<String, Vec<u8>> {
    let mut files = sandbox.files(folder);
    for inner in std::fs::read_dir(sandbox.path(folder)).unwrap().flatten().filter(|entry| entry.path().is_dir()) {
        let round = inner.file_name().into_string().unwrap();
        files.extend(
            sandbox
                .files(&format!("{folder}/{round}"))
                .into_iter()
                .map(|(name, bytes)| (format!("{round}/{name}"), bytes)),
        );
    }
    files
}

fn references(html: &str) -> Vec<String> {
    let values = ["href=\"", "src=\""].into_iter().flat_map(|attribute| html.split(attribute).skip(1));
    values.map(|rest| rest.split('"').next().unwrap().replace("&#x2F;", "/").replace("&amp;", "&")).collect()
}

/// All that the files say, also in documents and inside links. Checks that each reference leads to one of the files.
fn all_text(sandbox: &Sandbox, folder: &str) -> String {
    let (files, mut text) = (site(sandbox, folder), String::new());
    for (name, bytes) in &files {
        let content = String::from_utf8_lossy(bytes);
        text += &content;
        if name.ends_with(".pdf") {
            text += &sandbox.pages(&format!("{folder}/{name}")).concat();
        }
        for reference in references(&content).into_iter().filter(|_| name.ends_with(".html")) {
            if let Some(packed) = reference.strip_prefix("https://swaroopg92.github.io/penpa-edit/#m=solve&p=") {
                let packed = STANDARD.decode(packed.split('&').next().unwrap()).unwrap();
                flate2::read::DeflateDecoder::new(&packed[..]).read_to_string(&mut text).unwrap();
            } else if !reference.starts_with('#') && reference != "data:," {
                let from_top = if name.contains('/') { reference.strip_prefix("../").unwrap() } else { &reference };
                assert!(files.contains_key(from_top), "{name} refers to {reference}");
            }
        }
    }
    text
}

#[test]
fn the_site_has_everything_but_addresses_and_notes() {
    let own =
        "title = '<script>Boxes'\nauthor = 'a1 <a1@example.org>'\nnote = 'Ask a2@example.org.'\nmeta.source = 'hush'\n";
    let details =
        format!("{CLOSED}contact = 'desk@example.org'\nintro = 'Write to a3@example.org.'\nlanguages = ['en', 'de']\n");
    let sandbox = Sandbox::with(format!("{HEAD}{details}{LATIN}{BOXES}{own}"));
    sandbox.write("sent.csv", SENT);
    sandbox.run("archive . sent.csv").succeeds().says("Archived 2 puzzles and the ranking of 3 players");
    let text = all_text(&sandbox, "out/archive");
    for private in ["example.org", "desk@", "hush", "scorersonly"] {
        assert!(!text.contains(private), "{private}");
    }
    assert!(text.contains("Author: a1 &lt;a1@…"));
    let front = sandbox.read("out/archive/index.html");
    for shown in [
        "<code>2431,1324</code>",
        "Solved by 2 of 3",
        "&lt;script&gt;Boxes",
        "&lt;i&gt;p2",
        "p3@…",
        "puzzle-2-solution.svg",
    ] {
        assert!(front.contains(shown), "{shown}");
    }
    assert!(!front.contains("<script") && front.matches("penpa-edit").count() == 2);
    assert!(sandbox.read("out/archive/ranking.de.html").contains("Rangliste"));
    sandbox.assert_prints("out/archive/contest.en.pdf", &["Sudoku"]);
    sandbox.assert_prints("out/archive/solutions.de.pdf", &["2431,1324"]);
}

#[test]
fn a_round_that_has_not_closed_is_refused() {
    let [first, second] = [LATIN, BOXES].map(|puzzle| puzzle.replace("[[puzzle]]", "[[round.puzzle]]"));
    let open = "closes = 2999-01-01T00:00:00Z\n";
    let sandbox =
        Sandbox::with(format!("{HEAD}[[round]]\nid = 'a'\n{CLOSED}{first}[[round]]\nid = 'b'\n{open}{second}"));
    sandbox.run("archive . --over").fails().says("round `b`: it does not close before 2999-01-01 00:00");
    assert!(!sandbox.path("out").exists());
    sandbox.run("archive . --round a").succeeds();
    assert!(all_text(&sandbox, "out/archive-a").contains("2431,1324") && !sandbox.path("out/archive-a/b").exists());

    sandbox.edit(open, "");
    sandbox.run("archive .").fails().says("round `b`: nothing tells that it is over");
    sandbox.run("archive . --over").succeeds();
    sandbox.edit(&second, &format!("{first}repeat = true\n"));
    sandbox.run("archive . --round a --over").fails().says("it is also puzzle 2.1");
}

#[test]
fn it_holds_to_the_key_and_to_the_doubts_but_shows_a_void_puzzle() {
    let sandbox = Sandbox::with(format!("{HEAD}{CLOSED}{LATIN}{BOXES}"));
    sandbox.run("lock .").succeeds();
    sandbox.write("sent.csv", "player,1\np1,24311324\n");
    sandbox.run("archive . sent.csv").fails().says("no column for it");
    sandbox.edit("[2, 3]", "[1]");
    sandbox.run("archive .").fails().says("code 2431,1324 is now");
    sandbox.edit("[1]", "[2, 3]");
    sandbox.edit(". 4 . .\n'''", ". 5 . .\n'''\nvoid = true");
    sandbox.run("archive . sent.csv").succeeds();
    assert!(all_text(&sandbox, "out/archive").contains("<span class=\"worth\">void"));
}

#[test]
fn it_replaces_its_own_last_site_and_nothing_else() {
    let sandbox = Sandbox::with(format!("{HEAD}{CLOSED}{LATIN}{BOXES}"));
    sandbox.write("sent.csv", SENT);
    sandbox.run("archive . --out .").fails().says("holds other files");
    sandbox.run("archive . sent.csv --out site").succeeds();
    sandbox.write("site/CNAME", "mine");
    sandbox.run("archive . --out site").succeeds();
    assert!(!all_text(&sandbox, "site").contains("p1<") && sandbox.read("site/CNAME") == "mine");
    sandbox.write("site/index.html", "edited");
    sandbox.run("archive . --out site").fails().says("did not write this as it is now");
    sandbox.edit("Test Cup", "Next Cup");
    sandbox.run("archive . --out site").fails().says("holds other files");
    assert_eq!(sandbox.read("site/index.html"), "edited");
}

#[test]
fn a_final_has_its_teams_playoff_and_guests_and_no_further_column_of_the_roster() {
    let sandbox = Sandbox::empty();
    sandbox.run("new . --from final").succeeds();
    let roster = sandbox.read("players.csv").replace('\n', ",Hushville\n").replacen("Hushville", "town", 1);
    sandbox.write("players.csv", roster);
    let results = Vec::from_iter(sandbox.names("results").iter().map(|name| format!("results/{name}"))).join(" ");
    sandbox.run(&format!("archive . {results} --over")).succeeds();
    assert!(!all_text(&sandbox, "out/archive").contains("Hushville"));
    let documents = sandbox.names("out/archive/playoff").into_iter().filter(|name| name.ends_with(".pdf"));
    assert_eq!(Vec::from_iter(documents), ["contest.pdf", "solutions.pdf"]);

    let has_row = |page: &str, rank: &str, name: &str| {
        sandbox
            .read(&format!("out/archive/{page}"))
            .contains(&format!("<tr><td>{rank}</td><td class=\"text\"><bdi>{name}<"))
    };
    assert!(has_row("ranking.html", "1", "p9") && has_row("ranking.html", "–", "p16"));
    assert!(has_row("ranking-2.html", "1", "North") && has_row("ranking-3.html", "1", "p13"));
    assert!(sandbox.read("out/archive/teams/index.html").contains(" of 4<"));
}
