//! Input beyond a limit is refused with the limit's name, and no input causes a panic.

use crate::sandbox::*;

#[test]
fn each_limit_is_named() {
    let wide = format!("[[puzzle]]\ntype = 'cave'\ngrid = '{}'\n", ".".repeat(101));
    for (contest, limit) in [
        (wide, "100×100"),
        ("[[puzzle]]\ntype = 'sudoku'\nsize = 99999999999999\n".to_owned(), "limit of 100"),
        ("[[puzzle]]\ntype = 'cave'\ngrid = '99999999999 .'\n".to_owned(), "limit of 999999999"),
        ("[[puzzle]]\ntype = 'japanese-sums'\nsize = 4\ndigits = '1-4000000'\n".to_owned(), "limit of 100"),
        (format!("[print]\npages = 1000000000\n{BOXES}"), "limit of 5000"),
        (format!("{BOXES}meta.x = [{}]", "1,".repeat(500_001)), "limit of 1 MB"),
        (format!("{BOXES}title = '{}'", "W".repeat(1001)), "limit of 1000 bytes"),
        (BOXES.repeat(1001), "limit of 1000 puzzles"),
        (format!("#{}", " ".repeat(16_000_000)), "limit of 16 MB"),
    ] {
        Sandbox::with(format!("{HEAD}{contest}")).run("check .").fails().says(limit);
    }
}

#[test]
fn a_model_too_large_to_build_is_unproven() {
    let sandbox = Sandbox::with(format!("{HEAD}[[puzzle]]\ntype = 'skyscrapers'\nsize = 100\n"));
    assert_eq!(sandbox.run("check . --json --proof-seconds 0.2").fails().json()["puzzles"][0]["status"], "unproven");
}

#[test]
fn a_template_that_grows_without_end_is_stopped() {
    let sandbox = Sandbox::with(format!("{HEAD}[print]\nlayout = 'own'\n{BOXES}"));
    let endless = format!(
        "{{% for a in range(end=99999) %}}{{% for b in range(end=99999) %}}{}{{% endfor %}}{{% endfor %}}",
        "x".repeat(9999)
    );
    sandbox.write("own/contest.tera", endless);
    sandbox.run("build .").fails().says("limit");
}

/// Each type's example, with a few of its tokens replaced at random.
#[test]
fn garbled_puzzles_of_every_type_get_a_status() {
    let tokens = [
        ".",
        "#",
        "_",
        "0",
        "1",
        "4",
        "9",
        "999999999",
        "?",
        "A",
        "z",
        "*",
        "@",
        "+",
        "/",
        "1,1",
        "0,0,0,0",
        "ne",
        "o",
        "-",
        "|",
        "X",
        "",
    ];
    let mut random = fastrand::Rng::with_seed(1);
    let mut contest = HEAD.to_owned();
    for name in type_names() {
        let block = block_of(&name);
        let (head, fields) = block[block.find("[[puzzle]]").unwrap()..].split_once("leave this line out\n").unwrap();
        for round in 0..6 {
            let mut garbled = fields.to_owned();
            for _ in 0..=round / 2 {
                let at = random.usize(..garbled.len());
                let line = garbled
                    .get(..at)
                    .and_then(|before| garbled[before.rfind('\n').map_or(0, |start| start + 1)..].lines().next());
                if line.is_some_and(|line| !line.contains(['=', '\'', '"', ']']))
                    && garbled.as_bytes()[at].is_ascii_graphic()
                {
                    garbled.replace_range(at..=at, tokens[random.usize(..tokens.len())]);
                }
            }
            contest += &format!("{head}\nverify = {}\n{garbled}", round % 2 == 0);
        }
    }
    let sandbox = Sandbox::with(contest);
    let statuses: std::collections::BTreeSet<String> =
        sandbox.verdicts().into_iter().map(|(status, _)| status).collect();
    assert!(["invalid", "wrong", "unchecked"].iter().all(|status| statuses.contains(*status)), "{statuses:?}");
}
