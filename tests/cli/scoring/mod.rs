//! Submissions and rulings as form services and people write them: the right ranking, or a stop.

mod doubts;
mod forms;
mod keys;
mod names;
mod paper;
mod workbooks;

use crate::sandbox::{HEAD, LATIN, Run, Sandbox};

/// From 08:00 to 12:00 UTC on a Tuesday.
const WINDOW: &str = "opens = 2028-06-13T10:00:00\ncloses = 2028-06-13T14:00:00\ntimezone = 'Europe/Paris'\n";

/// Puzzle 1 has the code 2431,1324 and 15 points; puzzle 2 has 3142 and 7.5.
fn contest(details: &str, scoring: &str) -> Sandbox {
    let second = LATIN.replace("points = 15", "points = 7.5").replace("rows = [2, 3]", "rows = [1]");
    Sandbox::with(format!("{HEAD}{details}[scoring]\npenalty = 3\n{scoring}\n{LATIN}{second}"))
}

fn score(sandbox: &Sandbox, submissions: impl AsRef<[u8]>) -> Run {
    sandbox.write("sent.csv", submissions);
    sandbox.run("score . sent.csv --json")
}

fn rule(sandbox: &Sandbox, rulings: &str) -> Run {
    sandbox.write("rulings.csv", rulings);
    sandbox.run("score . sent.csv --json --rulings rulings.csv")
}

impl Run {
    /// Compares with the players and their points, from the best.
    #[track_caller]
    fn ranks(self, expected: &[(&str, f64)]) -> Self {
        let json = self.json();
        let rows = json["ranking"].as_array().unwrap();
        let ranking: Vec<_> =
            rows.iter().map(|row| (row["player"].as_str().unwrap(), row["points"].as_f64().unwrap())).collect();
        assert_eq!(ranking, expected, "{}", self.stderr);
        self.succeeds()
    }

    #[track_caller]
    fn never_says(self, words: &str) -> Self {
        assert!(!self.stderr.contains(words), "`{words}` in:\n{}", self.stderr);
        self
    }
}

#[test]
fn the_time_columns_of_microsoft_forms_are_read() {
    let file = "Id,Start time,Completion time,Email,Name,Last modified time,Puzzle 1,Points - Puzzle 1,Puzzle 2
1,6/13/28 10:20:00,6/13/28 14:00:01,anonymous,late,,24311324,,3142
2,6/13/28 10:20:00,6/13/28 14:00:00,anonymous,prompt,6/13/28 18:00:00,,,3142";
    score(&contest(WINDOW, ""), file)
        .fails()
        .says("this row was edited after it was sent, so `prompt` has 7.5 or 0 points")
        .never_says("one address");
    let settled =
        |edited| score(&contest(WINDOW, &format!("columns = {{ started = false, edited = {edited} }}")), file);
    settled("false").ranks(&[("prompt", 7.5), ("late", 0.0)]).says("2 answers too late");
    settled("'Last modified time'").ranks(&[("late", 0.0), ("prompt", 0.0)]);
}

#[test]
fn a_limit_stops_at_an_unread_column_of_dates_until_that_is_named() {
    let file = "player,1,2,Received\np1,,3142,2028-06-13 15:00\n";
    score(&contest(WINDOW, ""), file).fails().says("submitted = \"Received\"");
    score(&contest(WINDOW, ""), file.replace("2028-06-13 15:00", "46917.625")).fails().says("has dates");
    score(&contest("minutes = 30\n", ""), file).fails().says("has dates");
    score(&contest(WINDOW, "columns.submitted = false"), file).ranks(&[("p1", 7.5)]).never_says("sent.csv");
    score(&contest(WINDOW, ""), "player,1,2,born,id\np1,,3142,1990-06-13,46917\n")
        .ranks(&[("p1", 7.5)])
        .says("`closes` limits nobody");
    score(&contest("", ""), format!("{file}p1,,1,2028-06-13 14:00\n")).fails().says("has dates");
    score(&contest("", ""), file).succeeds().never_says("nobody");

    let mapped = contest(WINDOW, "[scoring.columns]\nsubmitted = 'Received'\nplayer = 'Who are you?'");
    score(&mapped, "Name,Who are you?,1,2,Received\nx,p1,,3142,2028-06-13 15:00\n")
        .ranks(&[("p1", 0.0)])
        .never_says("nobody");
    rule(&mapped, "player,puzzle,points\np1,2,4\n").ranks(&[("p1", 4.0)]);
    score(&mapped, file).succeeds().says("no column `Who are you?`");
    score(&mapped, "player,1,2\np1,,\n").fails().says("no column `Received`");
    contest("", "[scoring.columns]\nplayr = 'Who'").run("check .").fails().says("unknown field `playr`");
}

#[test]
fn every_word_of_a_time_is_understood_or_refused() {
    let sandbox = contest(&format!("{WINDOW}minutes = 200\n"), "");
    let file = |time: &str| format!("player;started;submitted;1;2\np1;2028-06-13 10:00;{time};;3142\n");
    for time in [
        "2028. 6. 13 오후 1:15:00",
        "2028年6月13日午後1:15",
        "2028/6/13 下午 1:15:00",
        "2028-06-13 PM 1:15",
        "mar. 13 juin 2028 à 13:15",
        "mar 13/06/2028 13:15",
        "2028-06-13 kl. 13:15",
        "13.06.2028, godz. 13:15",
        "martes, 13 de junio de 2028, 1:15 p. m.",
        "2028/06/13 6:15:00 AM EST",
        "2028/06/13 5:15:00 AM MDT",
        "2028/06/13 8:45:00 PM ACST",
    ] {
        let run = score(&sandbox, file(time)).ranks(&[("p1", 7.5)]).never_says("sent.csv");
        assert_eq!(run.json()["ranking"][0]["time"], "3:15:00", "{time}");
    }
    score(&sandbox, file("13.6.2028 ip. 1:15")).fails().says("`ip`");
    score(&sandbox, file("mar 13 czerwca 2028 13:15")).fails().says("`czerwca`");
    score(&sandbox, file("2028-06-13 13:15 IST")).fails().says("is not a date");
    sandbox.edit("penalty = 3", "times = { IST = '+05:30', czerwca = 'June', soon = '2028-06-13 13:15' }");
    for time in ["2028-06-13 16:45 IST", "13 czerwca 2028 13:15", "soon"] {
        assert_eq!(score(&sandbox, file(time)).succeeds().json()["ranking"][0]["time"], "3:15:00");
    }
    contest("opens = '13.6.2028 noin 10:00'\n", "").run("check .").fails().says("`noin` is not a known word");
}

#[test]
fn a_time_in_a_change_of_the_clocks_needs_its_offset_where_that_matters() {
    let paris = |times: &str, scoring| contest(&format!("timezone = 'Europe/Paris'\n{times}\n"), scoring);
    paris("opens = 2028-03-26T02:15:00", "").run("check .").fails().says("change of the clocks");
    paris("closes = 2028-10-29T02:15:00", "").run("check .").fails().says("change of the clocks");
    let (closes, file) = ("closes = 2028-10-29T02:00:00+01:00", "player,submitted,1,2\np1,2028-10-29 02:15,,3142\n");
    score(&paris("", ""), file).ranks(&[("p1", 7.5)]).never_says("clocks");
    score(&paris(closes, ""), file).fails().says("change of the clocks, so `p1` has 7.5 or 0 points");
    score(&paris(closes, "times = { '2028-10-29 02:15' = '2028-10-29 02:15 +01:00' }"), file).ranks(&[("p1", 0.0)]);
}

#[test]
fn the_marking_columns_of_a_quiz_are_passed_over() {
    let file = "Name,Name [Score],Total score,1. Sudoku [Score],1. Sudoku,1. Sudoku [Feedback],Puzzle 2,2: [Punktzahl]
p1,,0 / 0,-- / 0,24311324,,3142,0";
    score(&contest("", ""), file).ranks(&[("p1", 22.5)]);
    let doubled = "player,1,1,2\np1,7,24311324,\n";
    score(&contest("", ""), doubled).fails().says("two columns");
    score(&contest("", "columns.1 = 'column 3'"), doubled).ranks(&[("p1", 15.0)]);
}

#[test]
fn a_later_blank_stops_until_the_contest_says_what_it_means() {
    for file in ["player,1,2\np1,24311324,9\np1,,3142\n", "player,puzzle,code\np1,1,24311324\np1,2,3142\np1,1,\n"] {
        let undecided = contest("", "");
        score(&undecided, file).fails().says("`p1` has 7.5 or 22.5 points");
        rule(&undecided, "player,puzzle,points\np1,1,15\n").ranks(&[("p1", 22.5)]);
        score(&contest("", "blank_keeps_answer = false"), file).ranks(&[("p1", 7.5)]).never_says("withdraws");
        score(&contest("", "blank_keeps_answer = true"), file).ranks(&[("p1", 22.5)]).never_says("withdraws");
    }
    let without_penalty = contest("", "");
    without_penalty.edit("penalty = 3", "");
    score(&without_penalty, "player,1,2\np1,9,\np1,,3142\n").ranks(&[("p1", 7.5)]);
}

#[test]
fn addresses_tell_namesakes_apart() {
    let sandbox = contest("", "");
    let file = "Name,E-Mail,1,2
p1,one@example.org,24311324,
p1,two@example.org,,3142
p1,ONE@example.org,24311324,3142
p2,three@example.org,,
p2,,,1
p3,three@example.org,,";
    let run = score(&sandbox, file)
        .ranks(&[("p1 (1)", 22.5), ("p1 (2)", 7.5), ("p3", 0.0), ("p2", -3.0)])
        .says("two@example.org is ranked as `p1 (2)`");
    assert!(!run.stdout.contains('@'));
    rule(&sandbox, "player,puzzle,points\np1,1,2\n").fails().says("several players");
    rule(&sandbox, "player,puzzle,points\np1 (2),1,2\n").ranks(&[
        ("p1 (1)", 22.5),
        ("p1 (2)", 9.5),
        ("p3", 0.0),
        ("p2", -3.0),
    ]);
}

#[test]
fn a_dash_is_no_answer_unless_it_could_be_the_code() {
    let sandbox = contest("", "");
    score(&sandbox, "player,1,2\np1,–,N/A\np2,???,none\np3,0,\n")
        .ranks(&[("p1", 0.0), ("p2", 0.0), ("p3", -3.0)])
        .says("`N/A` is taken as no answer");
    sandbox.edit("rows = [1] }", "rows = [1], accept = ['-', '1--'] }");
    score(&sandbox, "player,1,2\np1,,-\np2,,---\n").ranks(&[("p1", 7.5), ("p2", -3.0)]);
}

#[test]
fn a_right_code_split_at_its_comma_needs_a_ruling() {
    let sandbox = contest("", "");
    score(&sandbox, "player,1,2\np1,2431,1324\n").fails().says("split over several cells");
    rule(&sandbox, "player,puzzle,points\np1,1,15\n").fails().says("puzzle 2: `1324` from `p1`");
    rule(&sandbox, "player,puzzle,points\np1,1,15\np1,2,0\n").ranks(&[("p1", 15.0)]);
    score(&sandbox, "player,puzzle,code,note\np1,1,2431,1324\n").fails().says("split over several cells");
    score(&sandbox, "player,1,2\np1,2431,3142\np2,\"2431,1324\",\n").succeeds().never_says("split");
}

#[test]
fn a_ruling_that_may_be_mistyped_stops_unless_it_is_insisted_on() {
    let sandbox = contest("", "");
    score(&sandbox, "player,1,2\np1,,\n").succeeds();
    let ruling = |row: &str| rule(&sandbox, &format!("player,puzzle,points,reason\n{row}\n"));
    ruling("p1,2,75,").fails().says("more than the puzzle's 7.5 points");
    ruling("p1,2,75!,").ranks(&[("p1", 75.0)]);
    ruling("p1,2,-30,").fails().says("costs more than");
    ruling("p1,2,3,5").fails().says("`3,5` is two cells");
    ruling("p1,2,3,5,half").fails().says("5 cells");
    ruling("p1,2,partial,").fails().says("earns nothing");
    ruling("p1,2,\"7,5\",2 rows").ranks(&[("p1", 7.5)]).never_says("rulings.csv");
    sandbox.edit("points = 15", "points = 1500");
    ruling("p1,1,\"1,200\",").fails().says("is read as 1.2");
}

#[test]
fn names_are_read_in_the_usual_code_pages() {
    use encoding_rs::*;
    let sandbox = contest("", "");
    for (encoding, name) in [
        (WINDOWS_1252, "„groß“"),
        (WINDOWS_1252, "équipe 2"),
        (WINDOWS_1250, "řešitel 1"),
        (WINDOWS_1251, "игрок 1"),
        (WINDOWS_1253, "παίκτης 1"),
        (SHIFT_JIS, "プレイヤー 1"),
    ] {
        score(&sandbox, encoding.encode(&format!("player,1,2\n{name},,\n")).0).ranks(&[(name, 0.0)]);
    }
}
