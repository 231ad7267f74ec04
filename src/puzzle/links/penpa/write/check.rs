//! The editor's answer check. It compares only the one kind of mark that is the answer, so any other may help.

use serde_json::{Value, json};

use super::answer::{Answer, Family, Steps};
use super::points::Peg;
use super::sheet::Sheet;
use crate::puzzle::figure::Rect;
use crate::puzzle::links::penpa::lattice::Role;

/// With more givens than this, the solver marks all of them again or none.
const MOST_FREE_GIVENS: usize = 6;

/// The editor passes over what the solver draws on these styles of given surfaces and lines.
const SHADES: [u32; 4] = [1, 3, 4, 8];
const GIVEN_LINES: [u32; 5] = [2, 5, 12, 13, 80];
const BOLD_BORDER: u32 = 2;

pub struct Check {
    /// The editor's names for the kinds of marks that it compares.
    pub kinds: Vec<&'static str>,
    /// Whether `expected` lists several answers, of which the marks of any one kind must be one.
    pub has_choices: bool,
    pub expected: Value,
}

impl Check {
    /// `board` is the rectangle round the cells, and `frame` has the keys of the sides that the editor draws bold.
    pub fn of(answer: &Answer, sheet: &Sheet, board: Rect, frame: &[String]) -> Option<Check> {
        let has_style = |part: &str, key: &str, styles: &[u32]| {
            sheet.get(part, key).is_some_and(|given| styles.iter().any(|style| given == style))
        };
        let border_entries = |steps: &Steps| {
            let is_open = |key: &&String| !frame.contains(key) && !has_style("lineE", key, &[BOLD_BORDER]);
            Vec::from_iter(steps.keys().filter(is_open).map(|key| format!("{key},1")))
        };
        match answer {
            Answer::Unknown => None,
            Answer::Cells(cells, object) => {
                let keys = cells.iter().map(|peg| peg.number.to_string());
                let open = keys.filter(|key| object.is_some() || !has_style("surface", key, &SHADES));
                let (given, entered) = open.partition(|key| is_given_piece(sheet, key));
                Check::any_of(["surface"].into_iter().chain(*object).collect(), with_any_of(entered, given))
            }
            Answer::Symbols(family, symbols) => {
                let (kind, letter) = match family {
                    Family::Circles => ("circle", 'A'),
                    Family::Triangles => ("tri", 'B'),
                    Family::Poles => ("math", 'G'),
                };
                let mut entries =
                    Vec::from_iter(symbols.iter().map(|(peg, value)| format!("{},{value}{letter}", peg.number)));
                entries.sort();
                Some(Check { kinds: vec![kind], has_choices: false, expected: json!([[], [], [], [], [], entries]) })
            }
            Answer::Values { ways, borders } => {
                let is_lettered = answer.tags().contains(&ALPHABET);
                let entry = |(peg, text): &(Peg, String)| {
                    format!("{},{}", peg.number, if is_lettered { text.to_lowercase() } else { text.clone() })
                };
                let written = |way: &Vec<(Peg, String)>| {
                    way.iter().filter(|(peg, _)| !has_given(sheet, *peg)).map(entry).collect()
                };
                let choices = ways.iter().map(written).chain([border_entries(borders)]).collect();
                Check::any_of(if borders.is_empty() { vec!["number"] } else { vec!["number", "loopedge"] }, choices)
            }
            Answer::Lines { steps, .. } => {
                let is_inside = |peg: &Peg| board.including(peg.at) == board;
                let (mut inside, mut leaving) = (Vec::new(), Vec::new());
                for (key, (ends, count)) in steps.iter().filter(|(key, _)| !has_style("line", key, &GIVEN_LINES)) {
                    let entries = if ends.iter().all(is_inside) { &mut inside } else { &mut leaving };
                    entries.push(format!("{key},{}", count.min(&2)));
                }
                Check::any_of(vec!["loopline"], with_any_of(inside, leaving))
            }
            Answer::Borders { steps, .. } => Check::any_of(vec!["loopedge"], vec![border_entries(steps)]),
        }
    }

    fn any_of(kinds: Vec<&'static str>, mut choices: Vec<Vec<String>>) -> Option<Check> {
        // An empty one would pass before the solver has begun.
        choices.retain(|entries| !entries.is_empty());
        for entries in &mut choices {
            entries.sort();
        }
        (!choices.is_empty()).then(|| Check { kinds, has_choices: true, expected: json!(choices) })
    }
}

const ALPHABET: &str = "alphabet";

impl Answer {
    /// The editor's tags that say what may be typed into a cell.
    pub fn tags(&self) -> Vec<&'static str> {
        let Answer::Values { ways, .. } = self else { return Vec::new() };
        let entries = || ways.iter().flatten();
        let all_are = |wanted: fn(char) -> bool| entries().all(|(_, text)| text.chars().all(wanted));
        let tags = [
            (ALPHABET, all_are(|c| c.is_ascii_alphabetic())),
            ("non-alphanumeric", !all_are(|c| c.is_ascii_alphabetic()) && !all_are(|c| c.is_ascii_digit())),
            ("tightfit", entries().any(|(peg, _)| peg.role == Role::Inner)),
        ];
        tags.into_iter().filter(|(_, applies)| *applies).map(|(tag, _)| tag).collect()
    }
}

/// Whether a clue shows that its cell is part of the answer, so that the solver need not mark it again.
fn is_given_piece(sheet: &Sheet, key: &str) -> bool {
    let name = sheet.get("symbol", key).and_then(|symbol| symbol[1].as_str()).unwrap_or_default();
    let is_shaded = sheet.get("surface", key).is_some_and(|style| *style == 4);
    is_shaded || ["battleship", "circle", "square", "diamond"].iter().any(|stem| name.starts_with(stem))
}

/// The editor passes over what the solver writes on a black number of full size.
fn has_given(sheet: &Sheet, peg: Peg) -> bool {
    let given = sheet.get("number", &peg.number.to_string());
    given.is_some_and(|given| given[1] == 1 && (given[2] == "1" || given[2] == "10"))
}

fn with_any_of(needed: Vec<String>, optional: Vec<String>) -> Vec<Vec<String>> {
    if optional.len() > MOST_FREE_GIVENS {
        return vec![[&needed[..], &optional].concat(), needed];
    }
    let mut choices = vec![needed];
    for entry in optional {
        let with_it: Vec<Vec<String>> =
            choices.iter().map(|choice| [&choice[..], std::slice::from_ref(&entry)].concat()).collect();
        choices.extend(with_it);
    }
    choices
}
