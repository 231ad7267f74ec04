//! `.xlsx` and `.ods` files give what their CSV would, and their sheets can be rounds.

#[path = "../../../benches/workbooks/write.rs"]
mod write;

use write::{ods, xlsx, zipped};

use super::{WINDOW, contest};
use crate::sandbox::{HEAD, LATIN, Run, Sandbox};

fn score(sandbox: &Sandbox, book: Vec<u8>) -> Run {
    sandbox.write("sent.xlsx", book);
    sandbox.run("score . sent.xlsx --json")
}

/// Its one puzzle has 10 points.
fn with_code(code: &str) -> Sandbox {
    let sandbox = Sandbox::with(format!(
        "{HEAD}[[puzzle]]\ntype = 'custom'\npoints = 10\nrules = 'Guess.'\nimage = 'a.svg'\nkey.code = '{code}'\n"
    ));
    sandbox.write(
        "a.svg",
        "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'><rect width='7' height='7'/></svg>",
    );
    sandbox
}

fn two_rounds(scoring: &str) -> Sandbox {
    let first = LATIN.replace("[[puzzle]]", "[[round.puzzle]]");
    let second = first.replace("[2, 3]", "[1]").replace("15", "4") + "repeat = true\n";
    Sandbox::with(format!(
        "{HEAD}[scoring]\n{scoring}\n[[round]]\nid = 'long'\n{first}[[round]]\nid = 'short'\n{second}"
    ))
}

#[test]
fn date_cells_are_times_and_rows_keep_their_numbers() {
    let sandbox = contest(WINDOW, "");
    let table = |on_time: &str, late: &str| {
        format!("Results\n\nplayer|submitted|#1|#2\np1|@{on_time}|#2431.1324|#3142||a note\np2|@{late}||#3142\np3\n")
    };
    let books = [
        xlsx(&[("Sheet1", &table("46917.5833333333", "46917.58335"))]),
        ods(&[("Sheet1", &table("2028-06-13T14:00:00.2", "2028-06-13T14:00:01"))]),
    ];
    for book in books {
        score(&sandbox, book).ranks(&[("p1", 22.5), ("p2", 0.0), ("p3", 0.0)]).says("`p2` sent 1 answer too late");
    }
    score(&sandbox, xlsx(&[("Form", "\nplayer|submitted|1|2\n\np1|soon|a\nb\n")])).fails().says("sent.xlsx [Form]:4");
    score(&sandbox, xlsx(&[("Form", "player|submitted|1|2\np1|@46917||3142")])).ranks(&[("p1", 0.0)]).says("before");
}

#[test]
fn a_text_cell_keeps_its_zeros_and_a_number_that_may_have_lost_some_is_a_doubt() {
    let sandbox = with_code("0123");
    let whole: String = (1..=20).map(|player| format!("p{player}|0123\n")).collect();
    for write in [xlsx, ods] {
        score(&sandbox, write(&[("a", "player|1\np1|0123\np2|123\np3|#124")])).ranks(&[
            ("p1", 10.0),
            ("p2", 0.0),
            ("p3", 0.0),
        ]);
        score(&sandbox, write(&[("a", &format!("player|1\n{whole}p21|#123"))]))
            .fails()
            .says("`123` from `p21` may be what a spreadsheet made of 0123");
    }
    score(&sandbox, xlsx(&[("a", "player|1\np1|=B1")])).fails().says("#NOT COMPUTED!");
    score(&with_code("123456789,987654321"), xlsx(&[("a", "player|1\np1|#1.23456789987654E+17")]))
        .fails()
        .says("spreadsheet");
    score(&with_code("3-12"), xlsx(&[("a", "player|1\np1|@46458")])).fails().says("spreadsheet");
    score(&with_code("012,345"), xlsx(&[("a", "player|1A|1B\np1|#12|#345")])).fails().says("spreadsheet");
}

#[test]
fn sheets_are_rounds_by_their_names_or_by_the_contest_file() {
    let (long, short) = ("player|1\np1|24311324\n", "player|1\np1|#3142\np2|#3142\n");
    let both = [("p1", 19.0), ("p2", 4.0)];
    let sandbox = two_rounds("");
    let book = ods(&[("Notes", "Ask p2."), ("Short", short), ("Round 1", long), ("Empty", "")]);
    score(&sandbox, book.clone()).fails().says("[Notes] has no such table");
    let settled = two_rounds("sheets = { Notes = false }");
    score(&settled, book).ranks(&both);
    settled.run("score . sent.xlsx --json --round short").ranks(&[("p1", 4.0), ("p2", 4.0)]);
    score(&sandbox, xlsx(&[("long", long), ("short", "who|what\np1|3142")])).fails().says("no header");

    let book = || xlsx(&[("long", long), ("Tabelle2", short), ("Old long", "player|1\np1|1")]);
    score(&sandbox, book()).fails().says("nothing tells which round").says("are about the same round");
    score(&two_rounds("sheets = { Tabelle2 = 'short', 'Old long' = false }"), book()).ranks(&both);
    score(&two_rounds("sheets = { Tabelle2 = 'shrt', 'Old long' = false }"), book()).fails().says("is no round");

    sandbox.write("short.xlsx", xlsx(&[("Sheet1", short)]));
    sandbox.write("long.ods", ods(&[("Sheet1", long)]));
    sandbox.run("score . short.xlsx long.ods --json").ranks(&both);
    sandbox.write("short.xlsx", xlsx(&[("long", short)]));
    sandbox.run("score . short.xlsx --json").fails().says("nothing tells which round");
}

#[test]
fn rulings_and_test_times_can_be_workbooks() {
    let sandbox = contest("", "");
    let (sent, rulings) = ("player|1|2\np1|1|3142\n", "player|puzzle|points\np1|#1|#2.5\n");
    score(&sandbox, xlsx(&[("Sent", sent), ("Rulings", rulings)])).ranks(&[("p1", 10.0)]);
    sandbox.run("score . sent.xlsx --rulings sent.xlsx --json").ranks(&[("p1", 10.0)]);
    sandbox.write("more.ods", ods(&[("Sheet1", "player|puzzle|points\np1|#2|#1\n")]));
    sandbox.run("score . sent.xlsx --rulings more.ods --json").ranks(&[("p1", 3.5)]);

    sandbox.write("times.csv", "tester,puzzle,time\nt1,1,4:30\nt1,2,9:00\nt2,1,1:30\nt2,2,3:00\n");
    let (one, two) =
        ("tester|puzzle|time\nt1|#1|@PT4M30S\nt1|#2|@PT9M\n", "tester|puzzle|time\nt2|1|#1.5\nt2|2|3:00\n");
    sandbox.write("times.ods", ods(&[("t1", one), ("t2", two)]));
    let proposal = |file: &str| sandbox.run(&format!("points . {file}")).succeeds().stdout;
    assert_eq!(proposal("times.ods"), proposal("times.csv"));
}

#[test]
fn a_workbook_beyond_a_limit_or_beyond_reading_is_named() {
    let sandbox = contest("", "");
    let far = format!("player|1|2\np1||3142{}{}x", "\n".repeat(99_999), "|".repeat(701));
    score(&sandbox, xlsx(&[("a", &far)])).fails().says("reaches to column ZZ and row 100001");
    score(&sandbox, xlsx(&[("a", &far.replace("||||", ""))])).fails().says("where the player's name belongs");
    let names: Vec<String> = (0..201).map(|number| format!("s{number}")).collect();
    score(&sandbox, xlsx(&Vec::from_iter(names.iter().map(|name| (name.as_str(), "x"))))).fails().says("200 sheets");
    let repeated = format!("{}|", "x".repeat(1_000_000)).repeat(2);
    score(&sandbox, xlsx(&[("a", &repeated)])).fails().says("longer than 1 MB");

    let whole = xlsx(&[("a", "player|1|2\np1||3142")]);
    score(&sandbox, whole[..whole.len() / 2].to_vec()).fails().says("sent.xlsx cannot be read as a workbook");
    score(&sandbox, zipped(&[("letter.txt", "Hello")])).fails().says("cannot be read as a workbook");
    score(&sandbox, b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1".to_vec()).fails().says("has a password");
    score(&sandbox, xlsx(&[("a", "")])).fails().says("only empty sheets");
}

#[test]
fn a_roster_can_be_a_sheet_beside_the_results() {
    let sandbox = two_rounds("sheets.Entries = false");
    sandbox.edit("[scoring]", "roster = 'sent.xlsx'\n[scoring]");
    let book = xlsx(&[
        ("long", "number|1\n#7|24311324"),
        ("Entries", "number|player\n007|p1\n#8|p2"),
        ("short", "number|player|1\n#8|p2|3142"),
    ]);
    score(&sandbox, book).ranks(&[("p1", 15.0), ("p2", 4.0)]);
}
