//! Asks whether a code that was right before an erratum still counts.

use super::findings::Findings;
use super::players::PlayerRows;
use super::rulings::Rulings;
use super::scheme::{PuzzleKey, Scheme};
use super::submissions::Submission;
use crate::base::diagnostic::{Diagnostic, Remedy};
use crate::contest::output::reply::counted;

/// Any answer of a player can matter, since the first right one sets the time and ends the tries.
pub fn doubt(scheme: &Scheme, sent: &[PlayerRows<Submission>], rulings: &Rulings, findings: &mut Findings) {
    for (puzzle, key) in scheme.puzzles.iter().enumerate().filter(|(_, key)| !key.void) {
        for code in &key.undecided_codes {
            let earlier = PuzzleKey { code: code.clone(), ..PuzzleKey::default() };
            let has_it = |row: &Submission| {
                let mut answers =
                    row.answers.iter().filter(|answer| answer.puzzle == puzzle && !key.accepts(&answer.code));
                answers.any(|answer| earlier.accepts(&answer.code) || earlier.may_be_damaged(answer))
            };
            let unruled = sent.iter().filter(|player| !rulings.of(player.place).has(puzzle));
            let rows: Vec<_> = unruled.filter_map(|player| player.rows.iter().find(|row| has_it(row))).collect();
            let Some(Submission { span, .. }) = rows.first() else { continue };
            let message = format!(
                "{} sent {code:.200}, which was its code before an erratum: does that still count?",
                counted(rows.len(), "player")
            );
            let code = toml_edit::Value::from(code).to_string();
            let hint = format!("in the puzzle's `key`, write `accept = [{code}]` if it does, or `reject = [{code}]`");
            let remedies = [
                Remedy::append("It still counts", "key.accept", code.clone()),
                Remedy::append("It is wrong now", "key.reject", code),
            ];
            findings.doubt(Diagnostic::error(message).at(span).in_puzzle(key.id()).hint(hint).settled_by(remedies));
        }
    }
}
