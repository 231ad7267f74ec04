//! What `build` writes, and what it never loses.

use crate::sandbox::*;

fn built() -> Sandbox {
    let sandbox = Sandbox::with(format!("{HEAD}{LATIN}title = '=Latin'\n{BOXES}"));
    sandbox.run("build .").succeeds();
    sandbox
}

#[test]
fn it_writes_the_files_of_the_contract() {
    let sandbox = built();
    assert_eq!(sandbox.names("out/public"), ["contest.pdf", "instructions.pdf"]);
    let private = [
        "answer-key.csv",
        "answer-key.json",
        "answer-key.pdf",
        "answer-key.txt",
        "contest-open.pdf",
        "password.txt",
        "solutions.pdf",
    ];
    assert_eq!(sandbox.names("out/private"), private);
    assert!(sandbox.read("out/private/answer-key.txt").starts_with("1\t2431,1324\n2\t"));
    assert!(
        sandbox
            .read("out/private/answer-key.csv")
            .starts_with("number,type,title,points,code\n1,sudoku,'=Latin,15,\"'2431,1324\"\n")
    );
    let key: serde_json::Value = serde_json::from_str(&sandbox.read("out/private/answer-key.json")).unwrap();
    assert_eq!(
        key[0],
        serde_json::json!({ "number": 1, "type": "sudoku", "title": "=Latin", "points": 15, "code": "2431,1324" })
    );
    sandbox.assert_prints("out/private/answer-key.pdf", &["2431,1324", "proved unique", "Total 22"]);
    sandbox.assert_prints("out/private/solutions.pdf", &["2431,1324"]);
}

#[test]
fn the_contest_file_opens_with_its_password_alone() {
    let sandbox = built();
    let password = sandbox.read("contest.password");
    assert_eq!(password, sandbox.read("out/private/password.txt"));
    let open = |password: &str| lopdf::Document::load_with_password(sandbox.path("out/public/contest.pdf"), password);
    assert_eq!(pages_of(&open(password.trim()).unwrap()), sandbox.pages("out/private/contest-open.pdf"));
    assert!(open("").is_err() && open("wrong").is_err());
}

#[test]
fn only_new_password_changes_the_password_and_it_keeps_the_old_one() {
    let sandbox = built();
    let first = sandbox.read("contest.password");
    sandbox.run("build . --out elsewhere").succeeds();
    assert_eq!(sandbox.read("elsewhere/private/password.txt"), first);
    std::fs::remove_file(sandbox.path("contest.password")).unwrap();
    sandbox.run("build .").succeeds().says("password of the last build is kept");
    assert_eq!(sandbox.read("contest.password"), first);
    sandbox.run("build . --new-password").succeeds();
    assert_ne!(sandbox.read("contest.password"), first);
    assert_eq!(sandbox.read("contest.password.1"), first);
}

#[test]
fn an_organisers_password_is_read_however_it_was_saved() {
    let sandbox = built();
    sandbox.write("own", "\u{feff}Open Sesame 42\r\n");
    sandbox.run("build . --password-file own").succeeds();
    assert_eq!(sandbox.read("out/private/password.txt"), "Open Sesame 42\n");
    for refused in ["", "\n", "Sésame", "one\ntwo\n"] {
        sandbox.write("own", refused);
        sandbox.run("build . --password-file own").fails();
    }
    sandbox.run("build . --password-file out/public/own").fails().says("would be published");
}

#[test]
fn a_build_with_an_error_writes_nothing() {
    let sandbox = Sandbox::with(format!("{HEAD}{}", LATIN.replace("3 1 4 2", "3 1 2 4")));
    sandbox.run("build .").fails();
    assert!(sandbox.names(".") == ["contest.toml"] && !sandbox.path("out").exists());

    let sandbox = built();
    let before = (sandbox.files("."), sandbox.files("out/public"), sandbox.files("out/private"));
    sandbox.write("broken.toml", format!("{HEAD}[print]\npages = 9\n{LATIN}"));
    sandbox.run("build broken.toml --password-file contest.password --new-password").fails();
    std::fs::remove_file(sandbox.path("broken.toml")).unwrap();
    assert!(before == (sandbox.files("."), sandbox.files("out/public"), sandbox.files("out/private")));
}

#[test]
fn stale_editions_go_and_foreign_files_stay() {
    let sandbox = built();
    sandbox.write("out/public/poster.pdf", "mine");
    sandbox.edit("[contest]", "[contest]\nlanguages = ['de', 'en']");
    sandbox.run("build .").succeeds();
    assert_eq!(
        sandbox.names("out/public"),
        ["contest.de.pdf", "contest.en.pdf", "instructions.de.pdf", "instructions.en.pdf", "poster.pdf"]
    );
}

#[test]
fn the_booklet_needs_no_clues_and_comes_alone() {
    let sandbox = Sandbox::with(format!(
        "{HEAD}[print]\npages = 7\n[[puzzle]]\ntype = 'cave'\npoints = 26\n[[puzzle]]\ntype = 'sudoku'\nsize = 9\n"
    ));
    sandbox.run("build . --only instructions").succeeds();
    assert_eq!(sandbox.names("out/public"), ["instructions.pdf"]);
    assert!(sandbox.names(".") == ["contest.toml"] && !sandbox.path("out/private").exists());
    sandbox.assert_prints(
        "out/public/instructions.pdf",
        &["Cave 26 points", "has 7 pages", "from 1 to 9 (1 to 6 in the example)"],
    );
}

#[test]
fn a_draft_says_that_it_proved_nothing() {
    let sandbox = Sandbox::with(format!("{HEAD}{}", LATIN.replace("3 . 4 .\n. 4 3 .", ". . . .\n. . . .")));
    sandbox.run("build . --draft").succeeds();
    sandbox.assert_prints("out/private/answer-key.pdf", &["proofs were skipped"]);
    assert!(!sandbox.prints("out/private/answer-key.pdf", "proved unique"));
}

#[test]
fn the_same_input_gives_the_same_bytes() {
    let sandbox = Sandbox::empty();
    let outputs =
        [("a", "1", "UTC", "C"), ("b", "5", "Asia/Tokyo", "tr_TR.UTF-8")].map(|(out, threads, zone, locale)| {
            let mut build = sandbox.command(&format!("build --draft --password-file password --out {out}"));
            build.arg(in_repository("contests/masters")).envs([
                ("RAYON_NUM_THREADS", threads),
                ("TZ", zone),
                ("LC_ALL", locale),
            ]);
            assert!(build.output().unwrap().status.success());
            let mut files = sandbox.files(&format!("{out}/public"));
            files.retain(|name, _| name.starts_with("instructions"));
            files.extend(sandbox.files(&format!("{out}/private")));
            files
        });
    assert_eq!(outputs[0].len(), 12);
    assert!(outputs[0] == outputs[1]);
}
