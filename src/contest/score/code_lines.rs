//! Forms that have a field for each line of a code, headed `1A`, `1B` and so on.

use std::collections::BTreeMap;

use super::columns;
use super::findings::{Findings, column_remedies};
use super::scheme::Scheme;
use super::table::Row;
use crate::base::diagnostic::Diagnostic;

/// The columns of each puzzle that has several, by its number and in the order of their letters.
pub fn find(scheme: &Scheme, header: &Row, findings: &mut Findings) -> BTreeMap<usize, Vec<usize>> {
    let mut all = BTreeMap::new();
    if scheme.is_on_paper {
        return all;
    }
    let settings = &scheme.scoring.columns;
    let mut lettered = BTreeMap::<usize, Vec<(char, usize)>>::new();
    for (column, heading) in header.cells().enumerate().filter(|(_, heading)| !columns::is_quiz_marking(*heading)) {
        let usual = line_of(scheme, heading.value()).filter(|&(number, letter)| {
            !settings.contains_key(&number.to_string()) && !settings.contains_key(&format!("{number}{letter}"))
        });
        if let Some((number, letter)) = usual {
            lettered.entry(number).or_default().push((letter, column));
        }
    }
    let named = || settings.iter().filter_map(|(name, heading)| Some((named_line(name)?, heading)));
    for ((number, letter), heading) in named() {
        let column = heading.as_ref().and_then(|heading| columns::headed(heading, header));
        lettered.entry(number).or_default().extend(column.map(|column| (letter, column)));
    }
    for (number, mut fields) in lettered {
        // A lone heading such as `1. A cave` has no letter of a line.
        if fields.is_empty() || fields.len() == 1 && !named().any(|((of, _), _)| of == number) {
            continue;
        }
        fields.sort_unstable();
        if let Some(pair) = fields.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            let name = format!("{number}{}", pair[0].0);
            findings.add(columns::doubled(header, &format!("`{name}`"), &name));
        }
        doubt_missing_lines(scheme, header, number, &fields, findings);
        all.insert(number, fields.into_iter().map(|(_, column)| column).collect());
    }
    all
}

/// Without one of its lines, every code would be wrong.
fn doubt_missing_lines(
    scheme: &Scheme,
    header: &Row,
    number: usize,
    fields: &[(char, usize)],
    findings: &mut Findings,
) {
    let Some(key) = scheme.puzzles.iter().find(|key| key.number == number && !key.void) else { return };
    let last = fields.last().map_or('A', |&(letter, _)| letter);
    for (line, letter) in ('A'..='Z').enumerate() {
        let name = format!("{number}{letter}");
        let is_expected = letter < last || line < key.code.split(',').count();
        let is_settled = scheme.scoring.columns.get(&name) == Some(&None);
        if is_expected && !is_settled && fields.iter().all(|&(found, _)| found != letter) {
            let doubt = Diagnostic::error(format!("there is no column `{name}` for a line of its code"));
            let hint = format!(
                "under [scoring.columns], write `{name} = \"its heading\"`, or `{name} = false` if the others hold all of it"
            );
            findings.doubt(
                doubt.at(&header.span()).in_puzzle(key.id()).hint(hint).settled_by(column_remedies(&name, None)),
            );
        }
    }
}

/// The puzzle and the letter of a field of `[scoring.columns]` such as `1B`.
fn named_line(name: &str) -> Option<(usize, char)> {
    let letter = name.chars().last().filter(char::is_ascii_uppercase)?;
    Some((name.strip_suffix(letter)?.parse().ok()?, letter))
}

/// The puzzle and the letter in `1A`, `Puzzle 1 (b)`, `1A. Cave` or `1. Cave, row A`.
fn line_of(scheme: &Scheme, heading: &str) -> Option<(usize, char)> {
    let is_alone = |at: usize| {
        !heading[..at].ends_with(char::is_alphabetic) && !heading[at + 1..].starts_with(char::is_alphanumeric)
    };
    let mut letters = heading.char_indices().filter(|&(at, letter)| letter.is_ascii_alphabetic() && is_alone(at));
    let is_after_number = |at: usize| {
        heading[..at].trim_end_matches([' ', '.', '-', '_', ':', '(', '[']).ends_with(|c: char| c.is_ascii_digit())
    };
    let is_at_end = |at: usize| !heading[at + 1..].contains(char::is_alphanumeric);
    let last = letters.clone().rfind(|&(at, _)| is_at_end(at));
    let (at, letter) = last.or_else(|| letters.find(|&(at, _)| is_after_number(at)))?;
    let number = columns::puzzle_number(scheme, heading[..at].trim_end_matches([' ', '-', '_', ',', ':', '(', '[']))?;
    Some((number, letter.to_ascii_uppercase()))
}
