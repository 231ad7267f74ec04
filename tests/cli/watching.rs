//! `watch`, and what it serves to a browser.

use std::io::{BufRead, BufReader, Lines, Read, Write};
use std::net::TcpStream;
use std::process::{Child, ChildStderr, Stdio};

use crate::sandbox::*;

struct Watching {
    child: Child,
    lines: Lines<BufReader<ChildStderr>>,
}

impl Watching {
    fn start(sandbox: &Sandbox, arguments: &str) -> Self {
        let mut child = sandbox.command(arguments).stderr(Stdio::piped()).spawn().unwrap();
        Self { lines: BufReader::new(child.stderr.take().unwrap()).lines(), child }
    }

    /// All that it says until it waits again.
    fn next_build(&mut self) -> String {
        let mut said = String::new();
        for line in self.lines.by_ref().map(Result::unwrap) {
            said += &line;
            if line.starts_with("Watching") {
                break;
            }
        }
        said
    }
}

impl Drop for Watching {
    fn drop(&mut self) {
        _ = (self.child.kill(), self.child.wait());
    }
}

fn save_edited(sandbox: &Sandbox, old: &str, new: &str) {
    sandbox.write("saving", sandbox.read("contest.toml").replace(old, new));
    std::fs::rename(sandbox.path("saving"), sandbox.path("contest.toml")).unwrap();
}

/// The whole response of the server at `address`, to a request that calls it `host`.
fn get(address: &str, host: &str, path: &str) -> String {
    let (mut stream, mut response) = (TcpStream::connect(address).unwrap(), String::new());
    write!(stream, "GET {path} HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n\r\n").unwrap();
    stream.read_to_string(&mut response).unwrap();
    response
}

#[test]
fn watch_follows_files_outside_the_folder_that_do_not_exist_yet() {
    let sandbox = Sandbox::empty();
    sandbox.write("cup/contest.toml", format!("{HEAD}[[puzzle]]\nfile = '../mail/new/b.toml'\n"));
    let fields = BOXES.replace("[[puzzle]]", "");
    let mut watching = Watching::start(&sandbox, "watch cup");
    assert!(watching.next_build().contains("cannot read"));
    sandbox.write("saving", &fields);
    std::fs::create_dir_all(sandbox.path("mail/new")).unwrap();
    std::fs::rename(sandbox.path("saving"), sandbox.path("mail/new/b.toml")).unwrap();
    assert!(watching.next_build().contains("Built 1 puzzle"));

    #[cfg(unix)]
    {
        sandbox.write("far/b.toml", fields.replace("points = 7", "points = 70"));
        std::os::unix::fs::symlink("../../far/b.toml", sandbox.path("link")).unwrap();
        std::fs::rename(sandbox.path("link"), sandbox.path("mail/new/b.toml")).unwrap();
        watching.next_build();
        sandbox.write("saving", fields.replace("points = 7", "points = 700"));
        std::fs::rename(sandbox.path("saving"), sandbox.path("far/b.toml")).unwrap();
        watching.next_build();
        assert!(sandbox.read("cup/out/private/answer-key.json").contains("700"));
    }
}

#[test]
fn watch_survives_errors_and_proves_only_what_changed() {
    let sandbox = Sandbox::with(format!("{HEAD}{LATIN}[[puzzle]]\nfile = 'b.toml'\n"));
    let save = |text: &str| {
        sandbox.write("saving", text.replace("[[puzzle]]", ""));
        std::fs::rename(sandbox.path("saving"), sandbox.path("b.toml")).unwrap();
    };
    save(BOXES);
    let mut watching = Watching::start(&sandbox, "watch .");
    let mut next_build = || watching.next_build();
    assert!(next_build().contains("2 proofs run"));
    save("type = ");
    assert!(next_build().contains("not valid TOML"));
    save(&BOXES.replace(". 4 . .", ". . 4 .").replace("= 7", "= 70"));
    assert!(next_build().contains("1 proof run"));
    assert!(sandbox.read("out/private/answer-key.csv").contains(",70,"));
    sandbox.write("saving", "types.shikaku.name = 'Boxes'");
    std::fs::create_dir(sandbox.path("languages")).unwrap();
    std::fs::rename(sandbox.path("saving"), sandbox.path("languages/en.toml")).unwrap();
    assert!(next_build().contains("0 proofs run"));
    assert!(sandbox.read("out/private/answer-key.csv").contains(",Boxes,"));
    let save_script = |condition: &str| {
        sandbox.write("saving", format!("rule(\"a rule\", {condition});"));
        std::fs::rename(sandbox.path("saving"), sandbox.path("own.rhai")).unwrap();
    };
    save(&BOXES.replace("points", "with = ['own.rhai']\npoints"));
    assert!(next_build().contains("cannot read"));
    save_script("true");
    assert!(next_build().contains("1 proof run"));
    save_script("!board.cell(1, 1).sides[0]");
    assert!(next_build().contains("there is no solution"));
}

#[test]
fn an_edit_to_one_round_leaves_the_files_as_a_whole_build_would() {
    let round =
        |id: &str, puzzle: &str| format!("[[round]]\nid = '{id}'{}", puzzle.replace("[[puzzle]]", "[[round.puzzle]]"));
    let sandbox = Sandbox::with(format!("{HEAD}{}{}", round("a", LATIN), round("b", BOXES)));
    let mut watching = Watching::start(&sandbox, "watch .");
    assert!(watching.next_build().contains("2 proofs run"));
    for (old, new) in [("points = 7", "points = 8"), ("Test Cup", "Best Cup"), ("points = 15", "points = 16")] {
        save_edited(&sandbox, old, new);
        assert!(watching.next_build().contains("0 proofs run"));
        sandbox.run("build . --out whole").succeeds();
        for folder in ["private/a", "private/b", "public"] {
            assert!(
                sandbox.files(&format!("out/{folder}")) == sandbox.files(&format!("whole/{folder}")),
                "{folder}, {new}"
            );
        }
    }
}

#[test]
fn the_preview_shows_pages_and_faults_only_to_those_who_have_its_address() {
    let sandbox = Sandbox::with(format!("{HEAD}{LATIN}"));
    let mut watching = Watching::start(&sandbox, "watch . --serve");
    let said = watching.next_build();
    let (address, token) = said.split_once("http://").unwrap().1.trim_end_matches('/').split_once('/').unwrap();
    assert!(address.starts_with("127.0.0.1:") && token.len() == 32, "{said}");
    let fetch = |path: &str| get(address, address, &format!("/{token}/{path}"));
    assert!(fetch("").contains("<title>gridpress</title>"));
    assert!(fetch("state?0").contains("\"is_current\":true"));
    assert!(fetch("page/0/0").contains("<svg"));

    let refused = [
        get(address, address, "/"),
        get(address, address, &format!("/{}/state?0", "0".repeat(32))),
        get(address, "example.org", &format!("/{token}/state?0")),
        fetch("contest.toml"),
        fetch("../contest.password"),
        fetch("page/0/99"),
    ];
    for response in refused {
        assert!(response.starts_with("HTTP/1.1 404"), "{response}");
    }

    save_edited(&sandbox, "2 4 3 1", "2 4 3 3");
    watching.next_build();
    let state = fetch("state?1");
    assert!(
        state.contains("breaks a rule") && state.contains("picture/0") && state.contains("\"is_current\":false"),
        "{state}"
    );
    let of_puzzle = fetch("picture/0");
    assert!(of_puzzle.contains("<svg"));

    // An example without clues has two solutions, which are shown side by side.
    save_edited(&sandbox, "2 4 3 3", "2 4 3 1");
    watching.next_build();
    save_edited(&sandbox, "key = { rows = [2, 3] }", "example.size = 6");
    watching.next_build();
    assert!(fetch("state?1").contains("in the example, there is a second solution"));
    let width = |svg: &str| svg.split(['"', 'm']).find_map(|part| part.parse::<f32>().ok()).unwrap();
    assert!(width(&fetch("picture/0")) > 2.0 * width(&of_puzzle));
}
