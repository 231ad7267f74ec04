//! Says why no example was found, and what may help.

use super::Request;
use crate::base::diagnostic::Diagnostic;
use crate::puzzle::generate::{Failure, Obstacle};
use crate::puzzle::logic::Exhausted;
use crate::puzzle::types::Variant;

const BY_HAND: &str = "or add a [puzzle.example] or `example = false`";

pub(super) fn explain(failure: Failure, variant: &Variant, request: &Request) -> Diagnostic {
    let (cause, mut advice) = match failure.obstacle {
        Obstacle::Unreadable => (
            format!("its boards are refused: {}", failure.refusal.unwrap_or_default()),
            "try another --size; for a script, `gridpress check` shows its faults, and an [example] in its header helps",
        ),
        Obstacle::NoSolution => (
            "no board that shows each kind of clue had a solution".to_owned(),
            "the rules may contradict each other; try another --size",
        ),
        Obstacle::SeveralSolutions => ("each board had several solutions".to_owned(), "try another --seed or --size"),
        Obstacle::Unneeded(rule) => (
            format!("no board needed the rule `{}`", variant.added_rules()[rule].name()),
            "it may follow from the other rules; take it out, try another --size",
        ),
        Obstacle::Dull => ("each board was nearly empty or nearly solved".to_owned(), "try another --size"),
        Obstacle::WeakCode => ("each board had a trivial code".to_owned(), "try another `key.method` or --size"),
    };
    let mut message = format!("no example was found, since {cause}");
    if failure.interruption == Some(Exhausted::Time) {
        message = format!("no example was found within the limit of {} seconds", request.time.as_secs_f64());
        advice = "allow more with --seconds, try another --seed or --size";
    }
    let hint = match failure.guessed.first().filter(|_| failure.obstacle <= Obstacle::SeveralSolutions) {
        Some(field) => format!(
            "only numbers were tried in `{field}`; state its tokens in the script's header, with a line such as \
             //! fields.{field} = {{ help = \"The clues.\", tokens = [\"w\", \"b{{number}}\"] }}"
        ),
        None => format!("{advice}, {BY_HAND}"),
    };
    Diagnostic::error(message).hint(hint)
}
