//! What the organiser is asked about a reading that changes a result, and the answers that settle it.

use super::findings::{column_remedies, quoted};
use super::names::same_or_different;
use super::times::Reading;
use crate::base::diagnostic::Remedy;

/// The cause of a doubt, and how to settle it.
pub fn question(reading: Reading, player: &str) -> (String, String) {
    let (cause, hint) = match reading {
        Reading::BlankKeeps => (
            "a later blank may or may not withdraw an answer",
            "under [scoring], write `blank_keeps_answer = true` if the form starts empty at each visit, or else `false`",
        ),
        Reading::MonthFirst => (
            "this date is ambiguous",
            "under [scoring], write `day_first = true` if the day comes before the month, or else `false`",
        ),
        Reading::OtherZone(zone) => {
            let (name, usual, other) = (zone.name.to_uppercase(), zone.usual_offset(), zone.other_offset());
            return (
                format!("`{name}` may be UTC{usual}, or UTC{other} as in {}", zone.region),
                format!(
                    "under [scoring], write `times = {{ {name} = \"{usual}\" }}` or `times = {{ {name} = \"{other}\" }}`"
                ),
            );
        }
        Reading::OtherClock => (
            "this time falls into a change of the clocks",
            "under [scoring], give its offset, like `times = { \"2027-10-31 02:15\" = \"2027-10-31 02:15 +01:00\" }`",
        ),
        Reading::Edited => (
            "this row was edited after it was sent",
            "under [scoring.columns], name that column as `edited` if the time of an edit counts, or write `edited = false`",
        ),
        Reading::FormOpened => (
            "a form's starting time is when the form was opened, which need not be when the player started",
            "under [scoring.columns], name the column as `started` if the clock ran from then, or write `started = false`",
        ),
        Reading::UndatedIsLate => (
            "this row has no time of submission, and may be late",
            "give its puzzles a ruling; or, under [scoring], give empty cells a time: `times = { \"\" = \"2027-04-23 14:30\" }`",
        ),
        Reading::EarliestStart => ("this player has no starting time", "give it in a column `started` of the rulings"),
        Reading::WrongStart => {
            ("this row was sent before its player started", "give the start in a column `started` of the rulings")
        }
        Reading::SecondStart => {
            let pair = format!("[[{0}, {0}]]", quoted(player));
            return (
                "this second starting time may be a namesake's".to_owned(),
                format!("under [scoring], write `same = {pair}` if the earliest start counts, or `different = {pair}`"),
            );
        }
    };
    (cause.to_owned(), hint.to_owned())
}

pub fn answers(reading: Reading, player: &str) -> Vec<Remedy> {
    match reading {
        Reading::BlankKeeps => {
            Remedy::either("scoring.blank_keeps_answer", "The earlier answer stands", "A blank withdraws it").into()
        }
        Reading::MonthFirst => {
            Remedy::either("scoring.day_first", "The day comes first", "The month comes first").into()
        }
        Reading::OtherZone(zone) => {
            let field = format!("scoring.times.{}", zone.name.to_uppercase());
            let answer = |offset: String| Remedy::set(format!("It is UTC{offset}"), &field, quoted(&offset));
            vec![answer(zone.usual_offset().to_string()), answer(zone.other_offset().to_string())]
        }
        // The hint's `times` entry names the cell, which only the organiser can pick out.
        Reading::OtherClock => Vec::new(),
        Reading::Edited => column_remedies("edited", None).into(),
        Reading::FormOpened => column_remedies("started", None).into(),
        Reading::UndatedIsLate => vec![Remedy::ask("Rows without a time were sent at", "scoring.times.\"\"")],
        Reading::EarliestStart | Reading::WrongStart => {
            vec![Remedy::ruling("The player started at", player, "started")]
        }
        Reading::SecondStart => same_or_different(player, player).into(),
    }
}
