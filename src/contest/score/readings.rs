//! Marks an online round under each reading that its results admit. A reading is a doubt only if it gives somebody
//! other points or another rank, so a ruling that decides the matter settles it too.

use std::collections::BTreeSet;

use super::bonus;
use super::earlier_key;
use super::findings::{Findings, points_ruling};
use super::marking::{self, Counted, Graded, Notes};
use super::players::PlayerRows;
use super::questions::{answers, question};
use super::ranking::rank;
use super::rulings::Rulings;
use super::scheme::Scheme;
use super::submissions::Submission;
use super::table::Stored;
use super::times::Reading;
use crate::base::diagnostic::Diagnostic;
use crate::contest::standings::{Scorecard, Slip, Verdict};

/// A column has not been through a spreadsheet if so many codes that it would damage are whole, for each that is not.
const WHOLE_FOR_EACH_DAMAGED: usize = 10;

/// The scorecards under the usual reading, with bonus and rank.
pub fn mark(
    scheme: &Scheme,
    sent: &[PlayerRows<Submission>],
    rulings: &Rulings,
    findings: &mut Findings,
) -> Vec<Scorecard> {
    let under = |readings: &[Reading]| {
        let marked = sent.iter().map(|rows| marking::mark(scheme, rows, rulings, readings));
        let (mut cards, notes): (Vec<_>, Vec<_>) = marked.map(|Graded { card, notes }| (card, notes)).unzip();
        for (card, rows) in cards.iter_mut().zip(sent) {
            card.is_guest = rows.player.is_guest;
        }
        rank(scheme, &mut cards);
        (cards, notes)
    };
    let (cards, notes) = under(&[]);
    let open = Vec::from_iter(notes.iter().flat_map(|notes| notes.open.keys().copied()).collect::<BTreeSet<_>>());
    let mut is_in_doubt = false;
    for &reading in &open {
        is_in_doubt |= compare(reading, &cards, &notes, &under(&[reading]).0, findings);
    }
    // Readings that change nothing alone may do so together.
    if !is_in_doubt && open.len() > 1 {
        let (others, _) = under(&open);
        for &reading in &open {
            compare(reading, &cards, &notes, &others, findings);
        }
    }
    earlier_key::doubt(scheme, sent, rulings, findings);
    doubt_codes(scheme, &cards, &notes, findings);
    let columns = sent.iter().flat_map(|sent| &sent.rows).map(|row| row.columns).next();
    if let Some(columns) = columns.filter(|_| !is_in_doubt) {
        bonus::check_online(scheme, &cards, columns, findings);
    }
    for (card, notes) in cards.iter().zip(&notes) {
        for (when, &count) in &notes.refused {
            let answers = if count == 1 { "1 answer".to_owned() } else { format!("{count} answers") };
            let warning = Diagnostic::warning(format!("`{:.60}` sent {answers} {when}", card.name));
            findings.add(warning.hint(format!("what was sent {when} does not count; a ruling can award it")));
        }
    }
    cards
}

/// Reports the players whose result a reading changes, and tells whether there are any.
fn compare(
    reading: Reading,
    cards: &[Scorecard],
    notes: &[Notes],
    others: &[Scorecard],
    findings: &mut Findings,
) -> bool {
    let change = |(card, other): (&Scorecard, &Scorecard)| match (card.total(), other.total()) {
        (usual, points) if usual != points => Some((0, format!("`{:.60}` has {usual} or {points} points", card.name))),
        _ if card.official_rank() != other.official_rank() => {
            Some((1, format!("`{:.60}` has rank {} or {}", card.name, card.rank, other.rank)))
        }
        _ => None,
    };
    let changes: Vec<_> = cards.iter().zip(others).map(change).collect();
    let Some(any_change) = changes.iter().flatten().min() else { return false };
    let concerned = (0..cards.len()).filter(|&index| notes[index].open.contains_key(&reading));
    // Another player's points may be all that has moved this one's rank.
    let has_moved =
        |&index: &usize| (cards[index].total(), cards[index].time) != (others[index].total(), others[index].time);
    let moved = concerned.clone().filter(has_moved);
    let mut changed: Vec<_> = moved.clone().filter_map(|index| Some((changes[index].as_ref()?, index))).collect();
    if changed.is_empty() {
        changed.extend(moved.chain(concerned).take(1).map(|index| (any_change, index)));
    }
    changed.sort_by_key(|&((is_only_rank, _), index)| (*is_only_rank, index));
    let count = changed.len();
    let is_personal = matches!(
        reading,
        Reading::OtherClock
            | Reading::UndatedIsLate
            | Reading::EarliestStart
            | Reading::WrongStart
            | Reading::SecondStart
    );
    for ((_, change), index) in changed.into_iter().take(if is_personal { count } else { 1 }) {
        let (cause, hint) = question(reading, &cards[index].name);
        let more = if is_personal || count == 1 { String::new() } else { format!(" ({count} players in all)") };
        let doubt = Diagnostic::error(format!("{cause}, so {change}{more}")).at(notes[index].open[&reading]);
        findings.doubt(doubt.hint(hint).settled_by(answers(reading, &cards[index].name)));
    }
    true
}

/// Finds the answers that count and have no ruling, but may not be what their player sent or cannot be marked.
fn doubt_codes(scheme: &Scheme, cards: &[Scorecard], notes: &[Notes], findings: &mut Findings) {
    let mut counts = vec![(0, 0); scheme.puzzles.len()];
    for (card, notes) in cards.iter().zip(notes) {
        for grade in &card.grades {
            let is_fragile = notes.counted.get(&grade.puzzle).is_some_and(|counted| counted.answer.is_fragile());
            let (whole, damaged) = &mut counts[grade.puzzle];
            *whole += usize::from(grade.verdict == Verdict::Correct && is_fragile);
            *damaged += usize::from(grade.slip == Some(Slip::Spreadsheet));
        }
    }
    for (card, notes) in cards.iter().zip(notes) {
        for grade in card.grades.iter().filter(|grade| grade.ruling.is_none()) {
            let (key, (whole, damaged)) = (&scheme.puzzles[grade.puzzle], counts[grade.puzzle]);
            let last = &notes.counted[&grade.puzzle];
            let is_untouched = whole >= WHOLE_FOR_EACH_DAMAGED * damaged.max(1);
            for Counted { answer, span, .. } in last.earlier_tries.iter().chain([last]) {
                let cause = if answer.is_shifted {
                    "stands in a row where a right code is split over several cells".to_owned()
                } else if key.void || grade.points == key.points {
                    continue;
                } else if key.is_marked_by_hand {
                    "cannot be marked, since the puzzle has no code".to_owned()
                } else if (answer.stored == Stored::Converted || !is_untouched) && key.may_be_damaged(answer) {
                    format!("may be what a spreadsheet made of {:.60}", key.code)
                } else {
                    continue;
                };
                let doubt = Diagnostic::error(format!("`{:.60}` from `{:.60}` {cause}", answer.code, card.name));
                let doubt = doubt.at(span).in_puzzle(key.id()).hint("give this player and puzzle a ruling");
                findings.doubt(doubt.settled_by([points_ruling(&card.name)]));
            }
        }
    }
}
