//! The scorers' decisions, which replace what the results say of a player.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::columns::{self, FINISHED, GROUP, MINUTES_LEFT, POINTS, PUZZLE, REASON, STARTED};
use super::findings::Findings;
use super::names::tidy;
use super::naming::Naming;
use super::players::Players;
use super::rounds::Excerpt;
use super::scheme::{PuzzleKey, Scheme};
use super::table::{self, Cell, Row, Table};
use super::times::{Time, TimeReader};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::input::{Source, Span};
use crate::contest::points::Points;
use crate::contest::standings::{Grade, Verdict};

/// The rulings of one round.
#[derive(Default)]
pub struct Rulings {
    by_player: BTreeMap<usize, PlayerRulings>,
    nothing: PlayerRulings,
    /// Each row's player, with its cells in the order of an entrant's groups.
    pub groups: Vec<(usize, Vec<String>, Span)>,
}

#[derive(Default)]
pub struct PlayerRulings {
    /// Each award with its reason, by the puzzle's place in the scheme.
    awards: BTreeMap<usize, (Award, Box<str>)>,
    pub started: Option<Time>,
    pub minutes_left: Option<u32>,
    pub finished: Option<u32>,
}

#[derive(Clone, Copy, PartialEq)]
enum Award {
    Points(Points),
    Partial,
}

pub fn find_table<'a>(scheme: &Scheme, source: &'a Arc<Source>) -> Result<Table<'a>> {
    let is_header = |row: &Row| {
        Naming::is_found(Naming::of_rulings(scheme, row))
            && (PUZZLE.is_in(scheme, row) && POINTS.is_in(scheme, row)
                || corrections(scheme, row).iter().any(Option::is_some))
    };
    Table::find(source, is_header)?.ok_or_else(|| {
        Diagnostic::error("the rulings have no header that gridpress can read")
            .at(&source.line_span(1))
            .hint("head the columns `player,puzzle,points,reason`")
    })
}

/// The columns `started`, `minutes_left` and `finished`, then those of the groups.
fn corrections(scheme: &Scheme, header: &Row) -> Vec<Option<usize>> {
    let standard = [STARTED, MINUTES_LEFT, FINISHED, GROUP].map(|column| column.find_usual(header));
    standard.into_iter().chain(scheme.group_columns.iter().map(|name| columns::headed(name, header))).collect()
}

impl Rulings {
    /// Adds those of one table. `playing` has the places of the round's players.
    pub fn read(
        &mut self,
        scheme: &Scheme,
        given: &Excerpt,
        players: &Players,
        playing: &[usize],
        findings: &mut Findings,
    ) {
        // After a fault some players may be missing, and their rulings would be blamed for it.
        let (playing, knows_all) = (BTreeSet::from_iter(playing.iter().copied()), !findings.has_faults());
        let Some(table) = findings.check(find_table(scheme, given.source)) else { return };
        let table = table.restricted(given.rows.as_deref());
        let naming = findings.check(Naming::of_rulings(scheme, &table.header)).unwrap_or_default();
        let [puzzle, points, reason] =
            [PUZZLE, POINTS, REASON].map(|column| findings.check(column.find(scheme, &table.header)).flatten());
        let corrections = corrections(scheme, &table.header);
        let times = TimeReader::new(scheme, &table, [corrections[0], None]);
        // The decimals of an unquoted `5,5` end up in the next column.
        let after_points = points.map(|column| Some(column + 1)).filter(|next| {
            table.is_comma_separated()
                && ![naming.name, naming.number, puzzle].contains(next)
                && !corrections.contains(next)
        });
        table.read(findings, |row, findings| {
            let found = players.find(naming.name(row), naming.number(row), &playing);
            let place = if knows_all { findings.check(found) } else { found.ok() };
            let mut unknown = PlayerRulings::default();
            let ruled = place.map_or(&mut unknown, |place| self.by_player.entry(place).or_default());
            let cells: Vec<Cell> = corrections.iter().map(|&column| row.cell(column)).collect();
            ruled.started = times.read(cells[0], findings).or(ruled.started.take());
            ruled.minutes_left = findings.check(cells[1].whole_number()).flatten().or(ruled.minutes_left);
            ruled.finished = findings.check(cells[2].whole_number()).flatten().or(ruled.finished);
            let groups = cells[3..].iter().map(|cell| tidy(cell.text())).collect();
            self.groups.extend(place.map(|place| (place, groups, row.span())));
            if row.cell(puzzle).is_empty() && row.cell(points).is_empty() && cells.iter().any(|cell| !cell.is_empty()) {
                return;
            }
            let puzzle = findings.check(columns::puzzle(scheme, row.cell(puzzle)));
            let (Some(puzzle), Some(award)) = (puzzle, findings.check(award(row.cell(points)))) else { return };
            let key = &scheme.puzzles[puzzle];
            if let Some(slip) = slip(scheme, key, award, row.cell(points), row.cell(after_points.flatten())) {
                findings.add(slip.in_puzzle(key.id()).at(&row.span()));
            }
            let earlier = ruled.awards.insert(puzzle, (award, row.cell(reason).text().into()));
            if earlier.is_some_and(|(earlier, _)| earlier != award) {
                let conflict = Diagnostic::error("this player and puzzle have a different ruling above");
                findings.add(conflict.at(&row.span()).hint("keep one of the two"));
            }
        });
    }

    pub fn of(&self, player: usize) -> &PlayerRulings {
        self.by_player.get(&player).unwrap_or(&self.nothing)
    }
}

impl PlayerRulings {
    pub fn has(&self, puzzle: usize) -> bool {
        self.awards.contains_key(&puzzle)
    }

    /// The player's grades after the rulings, in the order of the puzzles.
    pub fn overrule(&self, scheme: &Scheme, grades: impl Iterator<Item = Grade>) -> Vec<Grade> {
        let mut grades: BTreeMap<usize, Grade> = grades.map(|grade| (grade.puzzle, grade)).collect();
        for (&puzzle, (award, reason)) in &self.awards {
            let key = &scheme.puzzles[puzzle];
            let grade = grades.entry(puzzle).or_insert_with(|| Grade::new(puzzle, Verdict::Ruled, Points::ZERO));
            (grade.verdict, grade.points) = match *award {
                Award::Partial if key.void => (Verdict::Void, Points::ZERO),
                Award::Points(points) if key.void => (Verdict::Void, points),
                Award::Partial => (Verdict::Partial, key.points.percent(scheme.scoring.partial_credit)),
                Award::Points(points) if points >= key.points && points > Points::ZERO => (Verdict::Correct, points),
                Award::Points(points) if grade.is_wrong() => (Verdict::Wrong, points),
                Award::Points(points) => (Verdict::Ruled, points),
            };
            grade.ruling = Some(reason.clone());
        }
        grades.into_values().collect()
    }
}

/// An error if a ruling may not say what its scorer meant. A number that ends in `!` is meant as it stands.
fn slip(scheme: &Scheme, key: &PuzzleKey, award: Award, cell: Cell, next_cell: Cell) -> Option<Diagnostic> {
    let Award::Points(points) = award else {
        let fault = Diagnostic::error("`partial` earns nothing, since `partial_credit` is 0");
        let hint = "set `partial_credit` under [scoring], or rule a number of points";
        return (scheme.scoring.partial_credit == Points::ZERO && !key.void).then(|| fault.hint(hint));
    };
    let (written, next) = (cell.value(), next_cell.value());
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let may_be_thousands = written.split_once([',', '.']).is_some_and(|(_, decimals)| decimals.len() == 3)
        && points > Points::ZERO
        && points.times(1000) <= key.points;
    let (message, remedy) = if written.ends_with('!') {
        return None;
    } else if is_digits(next) && !written.contains([',', '.']) {
        (format!("`{written:.60},{next:.60}` is two cells, and gives {points} points"), "write decimals with a point")
    } else if may_be_thousands {
        (format!("`{written:.60}` is read as {points}"), "write thousands without a separator")
    } else if points > key.points {
        (format!("a ruling of {points} is more than the puzzle's {} points", key.points), "correct the number")
    } else if -points > key.points.max(scheme.scoring.penalty) {
        (format!("a ruling of {points} costs more than the puzzle or the penalty"), "correct the number")
    } else {
        return None;
    };
    Some(Diagnostic::error(message).hint(format!("{remedy}, or write `{points}!` if that is what you mean")))
}

fn award(cell: Cell) -> Result<Award> {
    let text = cell.value().to_lowercase();
    if ["partial", "teilpunkte", "teilweise"].contains(&text.as_str()) {
        return Ok(Award::Partial);
    }
    table::points(text.trim_end_matches('!'))
        .map(Award::Points)
        .ok_or_else(|| cell.fault("is not a number of points").hint("write a number such as 12.5 or -5, or `partial`"))
}
