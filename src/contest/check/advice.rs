//! Advice for a puzzle's author: what it can do without, or which clue it lacks. It changes no status.

use serde::Serialize;

use super::{CheckedRound, Checker, Outcome, Status};
use crate::contest::file::Entry;
use crate::puzzle::generate::{Adviser, ClueAt, Spare};

/// What `check --advice` says of one puzzle.
#[derive(Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Advice {
    /// Without any one of these clues, it still has just its solution.
    pub spare_clues: Vec<ClueAt>,
    /// Some of the spare clues, which can all go at once.
    pub spare_together: Vec<ClueAt>,
    /// Without any one of these added rules, it still has just its solution.
    pub unneeded_rules: Vec<String>,
    /// For a puzzle with several solutions: a clue that leaves just the given one.
    pub proposed_clue: Option<ClueAt>,
    /// False if the time ran out, so that more may be found.
    pub is_complete: bool,
    /// All of it in sentences.
    pub lines: Vec<String>,
}

impl Checker<'_> {
    /// One for each puzzle of the rounds, in order. There is none unless its status is `Unique` or `Multiple`.
    pub fn advice(&self, rounds: &[CheckedRound]) -> Vec<Option<Advice>> {
        let puzzles = Vec::from_iter(rounds.iter().flat_map(|(contest, checked)| contest.entries.iter().zip(*checked)));
        self.world.progress.start(puzzles.len());
        let advice = self.world.machine.map(puzzles, |(entry, checked)| {
            let advice = self.advise(entry, &checked.puzzle);
            self.world.progress.advance();
            advice
        });
        self.world.progress.finish();
        advice
    }

    fn advise(&self, entry: &Entry, outcome: &Outcome) -> Option<Advice> {
        let (task, variant) = (entry.task.as_ref().ok()?, entry.variant.as_ref()?);
        let (size, solved) = (task.clues()?.size(), outcome.solutions.first()?);
        let adviser = || Adviser::new(variant, &task.data, size, solved.as_ref(), self.effort(true));
        let mut advice = Advice { is_complete: true, ..Advice::default() };
        match outcome.status {
            Status::Unique | Status::Multiple if !task.boards.is_empty() => {
                let lines = vec!["there is no advice on linked boards".to_owned()];
                return Some(Advice { lines, ..Advice::default() });
            }
            Status::Unique => {
                let mut spare = Spare::default();
                advice.is_complete = adviser()?.find_spare(&mut spare).is_ok();
                advice.unneeded_rules = spare.rules.iter().map(|&rule| variant.added_rules()[rule].name()).collect();
                (advice.spare_clues, advice.spare_together) = (spare.clues, spare.together);
                advice.lines = advice.on_what_is_spare();
            }
            Status::Multiple if task.solution.is_none() => {
                advice.lines.push("give the `solution` that you mean, and a clue for it will be looked for".to_owned());
            }
            Status::Multiple => {
                let differences = outcome.evidence.as_ref()?.places();
                let found = adviser()?.missing_clue(outcome.solutions.get(1)?.as_ref(), differences);
                (advice.is_complete, advice.proposed_clue) = (found.is_ok(), found.ok().flatten());
                advice.lines.push(match &advice.proposed_clue {
                    Some(clue) => format!("with {clue}, only your solution is left"),
                    None => "no single clue was found that leaves only your solution".to_owned(),
                });
            }
            _ => return None,
        }
        if !advice.is_complete {
            let seconds = self.time.as_secs_f64();
            advice
                .lines
                .push(format!("the search was cut short; --proof-seconds allows it more than {seconds} seconds"));
        }
        Some(advice)
    }
}

impl Advice {
    fn on_what_is_spare(&self) -> Vec<String> {
        let list = |clues: &[ClueAt]| Vec::from_iter(clues.iter().map(ClueAt::to_string)).join(", ");
        let mut lines =
            Vec::from_iter(self.unneeded_rules.iter().map(|rule| format!("it never needs the rule `{rule}`")));
        match (self.spare_clues.len(), self.spare_together.len()) {
            (0, _) if self.is_complete => lines.push("it has no clue to spare".to_owned()),
            (0, _) => {}
            (all, together) if all == together => lines.push(format!("it can do without {}", list(&self.spare_clues))),
            (_, together) => {
                lines.push(format!("it can do without any one of {}", list(&self.spare_clues)));
                if together > 1 {
                    lines.push(format!("these can all go at once: {}", list(&self.spare_together)));
                }
            }
        }
        lines
    }
}
