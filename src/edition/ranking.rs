//! The ranking, with each puzzle's solve rate.

use serde::Serialize;

use super::Edition;
use super::groups::Listed;
use crate::diagnostic::{Diagnostic, Result};
use crate::score::{Results, Standing};
use crate::typeset::Document;

const MOST_PLAYERS: usize = 10_000;
const LONGEST_NAME: usize = 80;

#[derive(Serialize)]
struct View {
    has_groups: bool,
    has_times: bool,
    players: Vec<Player>,
    puzzles: Vec<Puzzle>,
}

#[derive(Serialize)]
struct Player {
    rank: usize,
    name: String,
    group: String,
    group_rank: Option<usize>,
    correct: usize,
    wrong: usize,
    time: String,
    points: String,
}

#[derive(Serialize)]
struct Puzzle {
    #[serde(flatten)]
    listed: Listed,
    correct: usize,
    wrong: usize,
    percent: usize,
}

impl Edition<'_> {
    /// Players type their own names, so a character that no font has is a warning here, not an error.
    pub fn ranking(&self, results: &Results) -> Result<(Document, Vec<Diagnostic>)> {
        let mut warnings = Vec::new();
        let mut printable = |name: &str| {
            let mut name: String = name.chars().take(LONGEST_NAME).collect();
            while let Some(character) = self.stock.fonts.missing(&name) {
                let fault = crate::typeset::Fonts::lacks(character);
                warnings.extend(warnings.is_empty().then(|| Diagnostic {
                    hint: fault.hint,
                    ..Diagnostic::warning(format!("{}; ranking.pdf shows `?`", fault.message))
                }));
                name = name.replace(character, "?");
            }
            name
        };
        let player = |standing: &Standing| Player {
            rank: standing.rank,
            name: printable(&standing.player),
            group: printable(standing.group.as_deref().unwrap_or_default()),
            group_rank: standing.group_rank,
            correct: standing.correct,
            wrong: standing.wrong,
            time: standing.time.clone().unwrap_or_default(),
            points: self.words.number(standing.points),
        };
        let players: Vec<Player> = results.ranking.iter().take(MOST_PLAYERS).map(player).collect();
        if results.ranking.len() > MOST_PLAYERS {
            warnings.push(
                Diagnostic::warning(format!("ranking.pdf ends at its limit of {MOST_PLAYERS} players"))
                    .hint("ranking.csv has them all"),
            );
        }
        let rates = self.contest.entries.iter().zip(&results.puzzles);
        let view = View {
            has_groups: players.iter().any(|player| !player.group.is_empty()),
            has_times: players.iter().any(|player| !player.time.is_empty()),
            players,
            puzzles: rates
                .map(|(entry, rate)| Puzzle {
                    listed: self.listed(entry),
                    correct: rate.correct,
                    wrong: rate.wrong,
                    percent: rate.percent,
                })
                .collect(),
        };
        Ok((self.set("ranking.tera", view, &self.assets(), None)?, warnings))
    }
}
