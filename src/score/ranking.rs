//! The players in order, and how each puzzle went.

use std::cmp::Reverse;
use std::collections::HashMap;

use jiff::SignedDuration;
use serde::Serialize;

use super::findings::Findings;
use super::marking::{Mark, Sheet, Verdict};
use super::{Points, Scheme, Slip};
use crate::diagnostic::Diagnostic;

/// Serialises as the object of `score --json`.
#[derive(Serialize)]
pub struct Results {
    pub ranking: Vec<Standing>,
    pub puzzles: Vec<SolveRate>,
}

#[derive(Serialize)]
pub struct Standing {
    pub rank: usize,
    pub player: String,
    /// With the bonus.
    pub points: Points,
    pub correct: usize,
    /// Wrong codes, with those that earned partial credit.
    pub wrong: usize,
    pub partial: usize,
    pub bonus: Points,
    /// From the start to the last correct answer, as `1:05:30`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub group: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub group_rank: Option<usize>,
    #[serde(skip)]
    pub(super) marks: Box<[Mark]>,
}

#[derive(Serialize)]
pub struct SolveRate {
    pub number: usize,
    pub title: String,
    pub points: Points,
    pub void: bool,
    pub correct: usize,
    pub wrong: usize,
    /// The share of all players who solved it, to the nearest percent.
    pub percent: usize,
    #[serde(skip)]
    pub(super) code: String,
}

/// Orders players from the best; an unknown time comes after every known one.
type Merit = (Reverse<Points>, SignedDuration);

fn merit(sheet: &Sheet) -> Merit {
    (Reverse(sheet.total()), sheet.time.unwrap_or(SignedDuration::MAX))
}

/// Hands out ranks to players in order: 1, 2, 2, 4.
#[derive(Default)]
struct Ranks {
    players: usize,
    rank: usize,
    last: Option<Merit>,
}

impl Ranks {
    fn next(&mut self, merit: Merit) -> usize {
        self.players += 1;
        if self.last.replace(merit) != Some(merit) {
            self.rank = self.players;
        }
        self.rank
    }
}

impl Results {
    pub(super) fn new(scheme: &Scheme, mut sheets: Vec<Sheet>, findings: &mut Findings) -> Self {
        sheets.sort_unstable_by(|a, b| merit(a).cmp(&merit(b)).then_with(|| a.player.name.cmp(&b.player.name)));
        warn_of_damage(scheme, &sheets, findings);
        let puzzles = solve_rates(scheme, &sheets);
        let (mut overall, mut groups) = (Ranks::default(), HashMap::<String, Ranks>::new());
        let standing = |sheet: Sheet| Standing {
            rank: overall.next(merit(&sheet)),
            group_rank: sheet.player.group.clone().map(|group| groups.entry(group).or_default().next(merit(&sheet))),
            points: sheet.total(),
            correct: sheet.count(Verdict::Correct),
            wrong: sheet.marks.iter().filter(|mark| mark.is_wrong()).count(),
            partial: sheet.count(Verdict::Partial),
            bonus: sheet.bonus,
            time: sheet
                .time
                .map(|time| format!("{}:{:02}:{:02}", time.as_hours(), time.as_mins() % 60, time.as_secs() % 60)),
            player: sheet.player.name,
            group: sheet.player.group,
            marks: sheet.marks,
        };
        Self { ranking: sheets.into_iter().map(standing).collect(), puzzles }
    }
}

fn solve_rates(scheme: &Scheme, sheets: &[Sheet]) -> Vec<SolveRate> {
    let mut counts = vec![(0, 0); scheme.puzzles.len()];
    for mark in sheets.iter().flat_map(|sheet| &sheet.marks) {
        let (correct, wrong) = &mut counts[mark.puzzle];
        *correct += usize::from(mark.verdict == Verdict::Correct);
        *wrong += usize::from(mark.is_wrong());
    }
    let rates = scheme.puzzles.iter().zip(counts).map(|(key, (correct, wrong))| SolveRate {
        number: key.number,
        title: key.title.clone(),
        points: key.points,
        void: key.void,
        correct,
        wrong,
        percent: (100 * correct + sheets.len() / 2) / sheets.len().max(1),
        code: key.code.clone(),
    });
    rates.collect()
}

fn warn_of_damage(scheme: &Scheme, sheets: &[Sheet], findings: &mut Findings) {
    for Sheet { player, marks, .. } in sheets {
        for mark in marks.iter().filter(|mark| mark.slip == Some(Slip::Spreadsheet) && mark.ruling.is_none()) {
            let key = &scheme.puzzles[mark.puzzle];
            let message = format!(
                "`{:.60}` from `{:.60}` may be what a spreadsheet made of {}",
                mark.code, player.name, key.code
            );
            let hint = "it counts as wrong for now; export the codes again as text, or give a ruling";
            findings.add(Diagnostic::warning(message).in_puzzle(key.number).hint(hint));
        }
    }
}
