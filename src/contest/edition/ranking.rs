//! The rows of a ranking: its players, and each puzzle's solve rate. `standings` makes the document of them.

use serde::Serialize;
use serde_json::Value;

use super::context::Edition;
use super::groups::PuzzleSummary;
use crate::base::diagnostic::{Diagnostic, Diagnostics};
use crate::contest::standings::{Overall, RoundResults, rank_text};
use crate::print::typeset::Fonts;

const LONGEST_NAME: usize = 80;

#[derive(Serialize)]
pub(super) struct PlayerRow {
    /// A number, or for a guest a dash.
    rank: Value,
    pub name: String,
    pub group: String,
    group_rank: Option<usize>,
    correct: usize,
    wrong: usize,
    pub time: String,
    points: String,
    without_bonus: String,
    pub bonus: String,
}

#[derive(Serialize)]
pub(super) struct PuzzleRow {
    #[serde(flatten)]
    summary: PuzzleSummary,
    correct: usize,
    wrong: usize,
    percent: usize,
}

impl Edition<'_> {
    pub(super) fn player_row(&self, player: &Overall, warnings: &mut Diagnostics) -> PlayerRow {
        PlayerRow {
            rank: player.rank.map_or_else(|| rank_text(None).into(), Value::from),
            name: self.printable_name(&player.player, warnings),
            group: self.printable_name(player.group.as_deref().unwrap_or_default(), warnings),
            group_rank: player.group_rank,
            correct: player.correct,
            wrong: player.wrong,
            time: player.time.clone().unwrap_or_default(),
            points: self.words.number(player.points),
            without_bonus: self.words.number(player.points + -player.bonus),
            bonus: self.amount(player.bonus),
        }
    }

    pub(super) fn puzzle_rows(&self, round: &RoundResults) -> Vec<PuzzleRow> {
        let rows = self.contest.entries.iter().zip(&round.puzzles).map(|(entry, rate)| PuzzleRow {
            summary: self.summary(entry),
            correct: rate.correct,
            wrong: rate.wrong,
            percent: rate.percent,
        });
        rows.collect()
    }

    pub(super) fn printable_name(&self, name: &str, warnings: &mut Diagnostics) -> String {
        // A browser has fonts of its own.
        if self.contest.is_in_archive {
            return name.to_owned();
        }
        printable_in("ranking.pdf", name, &self.resources.fonts, warnings)
    }
}

/// Shortens a name and puts `?` for what no font has. Players type their own names, so that is no error, and only the
/// first such character gets a warning, which names the `file`.
pub fn printable_in(file: &str, name: &str, fonts: &Fonts, warnings: &mut Diagnostics) -> String {
    let mut name: String = name.chars().take(LONGEST_NAME).collect();
    while let Some(character) = fonts.missing(&name) {
        if warnings.is_empty() {
            let fault = Fonts::lacks(character);
            let warning = Diagnostic::warning(format!("{}; {file} shows `?`", fault.message));
            warnings.push(Diagnostic { hint: fault.hint, ..warning });
        }
        name = name.replace(character, "?");
    }
    name
}
