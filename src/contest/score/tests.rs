//! The rules of marking and ranking, on a scheme made by hand.

use jiff::tz::{Offset, TimeZone};

use super::{PuzzleKey, Rounds, Scheme, tally};
use crate::base::diagnostic::{Diagnostic, Diagnostics};
use crate::base::input::Source;
use crate::base::test_cases::cases;
use crate::contest::file::Scoring;
use crate::contest::points::Points;
use crate::contest::standings::Standings;

fn scheme() -> Scheme {
    let puzzle = |number, points: u32, code: &str| PuzzleKey {
        number,
        title: "Cave".to_owned(),
        points: points.into(),
        code: code.to_owned(),
        ..PuzzleKey::default()
    };
    Scheme {
        is_on_paper: false,
        scoring: Scoring {
            penalty: 5.into(),
            partial_credit: 80.into(),
            bonus_per_minute: Points::from_f64(0.1).unwrap(),
            blank_keeps_answer: Some(false),
            ..Scoring::default()
        },
        group_columns: Vec::new(),
        minutes: Some(60),
        opens: "2027-05-03T08:00Z".parse().ok(),
        closes: "2027-05-04T10:00Z".parse().ok(),
        time_zone: TimeZone::fixed(Offset::constant(2)),
        puzzles: vec![
            PuzzleKey { neighbouring_codes: vec!["55,66".to_owned()], ..puzzle(1, 19, "12,345") },
            PuzzleKey { accepted: vec!["AB-".to_owned()], ..puzzle(2, 80, "0123") },
            PuzzleKey { void: true, ..puzzle(3, 7, "9") },
        ],
    }
}

fn run(scheme: &Scheme, submissions: &str, rulings: Option<&str>) -> (Option<Standings>, Vec<String>) {
    let rulings = rulings.map(|text| Source::new("rulings.csv", text));
    let (rounds, mut findings) = (Rounds::single(scheme.clone()), Diagnostics::default());
    let sent = [Source::new("answers.csv", submissions)];
    let results =
        tally(&rounds, &Default::default(), None, &sent, rulings.as_slice(), &crate::base::world::Bare, &mut findings);
    let line = |finding: &Diagnostic| finding.span.as_ref().map_or(0, |span| span.line());
    (results, findings.iter().map(|finding| format!("{}: {}", line(finding), finding.message)).collect())
}

fn summary(results: &Standings) -> Vec<String> {
    results
        .ranking
        .iter()
        .map(|s| format!("{} {} {} {}/{}", s.rank.unwrap(), s.player, s.points, s.correct, s.wrong))
        .collect()
}

fn ranking(submissions: &str) -> Vec<String> {
    let (results, findings) = run(&scheme(), submissions, None);
    summary(&results.unwrap_or_else(|| panic!("{findings:?}")))
}

#[test]
fn penalty_partial_credit_accepted_codes_and_void_puzzles() {
    let file = "player,puzzle,code,partial\np1,1,7,yes\np1,2,a b–,\np1,3,1,\np2,1,7,\np2,2,0123,\np2,2,,\n";
    assert_eq!(ranking(file), ["1 p1 95.2 1/1", "2 p2 -5 0/1"]);
    let json = serde_json::to_string(&run(&scheme(), file, None).0).unwrap();
    assert!(json.starts_with(r#"{"ranking":[{"rank":1,"player":"p1","points":95.2,"correct":1,"wrong":1,"#), "{json}");
}

#[test]
fn the_last_answer_in_time_counts() {
    let file = "player,puzzle,code,started,submitted
        p1,1,12345,2027-05-03 12:00,2027-05-03T11:00:00Z
        p1,1,1,,2027-05-03 12:10
        p1,1,2,,2027-05-03 13:00:01
        p2,2,0123,2027-05-04 11:30,2027-05-04 12:00
        p2,1,12345,2027-05-04 11:30,2027-05-04 12:01";
    assert_eq!(ranking(file), ["1 p2 80 1/0", "2 p1 19 1/0"]);
}

#[test]
fn full_minutes_earn_a_bonus_and_time_breaks_ties() {
    let file = "player,started,submitted,1,2
        p1,2027-05-03 12:00,2027-05-03 12:56:30,12345,0123
        p2,2027-05-03 14:00,2027-05-03 14:56:10,12345,0123
        p3,2027-05-03 14:00,2027-05-03 14:10,12345,
        p4,2027-05-03 15:00,2027-05-03 15:10,12345,
        p5,,,,";
    assert_eq!(ranking(file), ["1 p2 99.3 2/0", "2 p1 99.3 2/0", "3 p3 19 1/0", "3 p4 19 1/0", "5 p5 0 0/0"]);
}

#[test]
fn files_as_people_save_them_give_the_same_ranking() {
    for file in [
        "player,puzzle,code\np 1,1,\"12,345\"\np 1,2,4\n",
        "sep=;\nErgebnisse;;\n\nSpieler;Rätsel;Lösungscode;Notiz\r\np 1;1.0;12,345;\"a\nb\"\r\n;;;\r\nP  1 ;#2;4\r\n",
        "Name\tPLAYER\tPuzzle 2\t1. Cave\nx\tp 1\t'4\t=\"12345\"\nExported today\n",
        "player,1,2\np 1,,\nｐ 1,１２３４５,4\nTotal,1,1\n",
        "player,1,2\np 1,,0123,\np 1,12345,4,\n",
    ] {
        assert_eq!(ranking(file), ["1 p 1 14 1/1"], "{file}");
    }
}

#[test]
fn ambiguous_dates_are_settled_by_other_dates_or_the_window() {
    let file = |date: &str| format!("player,submitted,1,2\np1,{date} 12:00,12345,\n");
    assert_eq!(ranking(&file("03/05/2027")), ["1 p1 19 1/0"]);
    assert_eq!(ranking(&file("05/03/2027")), ["1 p1 19 1/0"]);
    assert_eq!(ranking(&(file("05/03/2027") + "p2,13/06/2027 12:00,1")), ["1 p1 0 0/0", "1 p2 0 0/0"]);

    let mut long = Scheme { opens: None, closes: "2027-04-01T00:00Z".parse().ok(), ..scheme() };
    let (results, findings) = run(&long, &file("03/05/2027"), None);
    assert!(results.is_none(), "{findings:?}");
    assert_eq!(findings[1], "2: this date is ambiguous, so `p1` has 0 or 19 points");
    assert_eq!(summary(&run(&long, &file("01/02/2027"), None).0.unwrap()), ["1 p1 19 1/0"]);
    long.scoring.day_first = Some(false);
    assert_eq!(summary(&run(&long, &file("03/05/2027"), None).0.unwrap()), ["1 p1 19 1/0"]);
}

#[test]
fn all_faults_are_reported_with_their_lines() {
    let file = "player,puzzle,code,partial\np1,4,1,maybe\n\n,1,1,\np1,1,12,345,\np1,1,\"12\np2,1,\"3,4\",\n";
    let (results, findings) = run(&scheme(), file, Some("player,puzzle,points\np1,1,lots"));
    let expected = [
        "2: `4` is not",
        "2: `maybe`",
        "4: an empty cell",
        "5: this row has 5",
        "6: a quotation",
        "1: there is no column `submitted`",
        "2: `lots`",
    ];
    assert!(results.is_none() && findings.len() == expected.len(), "{findings:?}");
    assert!(findings.iter().zip(expected).all(|(finding, start)| finding.starts_with(start)), "{findings:?}");
    let flood = run(&scheme(), &("player,puzzle,code\n".to_owned() + "p1,9,1\n".repeat(500).as_str()), None).1;
    assert!(flood.len() == 12 && flood[11].contains("500 of this kind"), "{flood:?}");
}

#[test]
fn rulings_override_the_marking() {
    let file = "player,1,2\np1,7,123\np2,12345,\n";
    let rulings = "player;puzzle;points;reason\nP1;1;partial;\np1;2;80;zero lost\np2;1;0;\np2;2;2,5;\n";
    assert_eq!(summary(&run(&scheme(), file, Some(rulings)).0.unwrap()), ["1 p1 95.2 1/1", "2 p2 2.5 0/0"]);
    assert!(run(&scheme(), file, Some("player,puzzle,points\np9,1,3")).0.is_none());
}

#[test]
fn the_report_ranks_groups_and_flags_near_misses() {
    let file = "player,group,1,2\n=p1,CH,34512,124\np2,ch,5566,0123\np3\u{1b},DE,1234,\np4,,\"55,66\",\n";
    let (results, findings) = run(&scheme(), file, None);
    let results = results.unwrap();
    let idle_limits = "1: there is no column `submitted`, so `closes` limits nobody";
    assert_eq!(findings, [idle_limits]);
    let text = "\
Rank  Player  Points  Correct  Wrong  Group
   1  p2          75        1      1  CH (1)
   2  p3?         -5        0      1  DE (1)
   2  p4          -5        0      1
   4  =p1        -10        0      2  CH (2)

Puzzle 1, Cave: 12,345 (0 correct)
Sent  Wrong code  Near miss                        Players
   2  5566        neighbouring row or column read  p2, p4
   1  1234        one character off                p3?
   1  34512       lines swapped                    =p1

Puzzle 2, Cave: 0123 (1 correct)
Sent  Wrong code  Players
   1  124         =p1
";
    assert_eq!(results.text(), text);
    assert_eq!(results.puzzles[1].percent, 25);
    let files = results.csv_files();
    assert!(files[0].1.ends_with(b"\n4,'=p1,-10,0,2,0,,CH,2\n"));
    assert!(files[1].1.ends_with(b"\n'=p1,1,'34512,wrong,-5,lines swapped\n'=p1,2,'124,wrong,-5,\n"));
}

#[test]
fn a_damaged_file_gives_results_or_an_error() {
    let file = "player,puzzle,code,started,submitted\np1,1,\"12,345\",3/5/27 1:00 pm,2027-05-03T13:10:00+02:00\np2,2,1.2E+2,,46510.6\n";
    let alphabet: Vec<char> = "\",;\n\t'019-+:./ eä\u{feff}".chars().collect();
    let (scheme, mut random) = (scheme(), fastrand::Rng::with_seed(1));
    for _ in 0..cases(500) {
        let mut text: Vec<char> = file.chars().collect();
        for _ in 0..random.usize(1..6) {
            let at = random.usize(..text.len());
            text.splice(at..at + random.usize(..2), [alphabet[random.usize(..alphabet.len())]]);
        }
        let (results, findings) = run(&scheme, &String::from_iter(text), None);
        assert!(results.map_or(!findings.is_empty(), |results| !results.text().is_empty()));
    }
}
