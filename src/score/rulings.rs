//! The scorers' decisions, which override the marking.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::columns::{self, PLAYER, POINTS, PUZZLE, REASON};
use super::findings::Findings;
use super::players::Players;
use super::table::{Cell, Table};
use super::{Points, Scheme};
use crate::diagnostic::{Diagnostic, Result};
use crate::input::Source;

/// By the places of player and puzzle.
#[derive(Default)]
pub struct Rulings(BTreeMap<(usize, usize), Ruling>);

pub struct Ruling {
    pub award: Award,
    pub reason: Box<str>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Award {
    Points(Points),
    Partial,
}

impl Rulings {
    /// Without `players`, the file is only checked.
    pub fn read(scheme: &Scheme, source: &Arc<Source>, players: Option<&Players>, findings: &mut Findings) -> Self {
        let mut rulings = Self::default();
        let Some(table) = findings.check(find_table(source)) else { return rulings };
        let [player, puzzle, points, reason] =
            [PLAYER, PUZZLE, POINTS, REASON].map(|column| findings.check(column.find(&table.header)).flatten());
        table.read(findings, |row, findings| {
            let player = players.and_then(|players| findings.check(players.find(row.cell(player))));
            let puzzle = findings.check(columns::puzzle(scheme, row.cell(puzzle)));
            let award = findings.check(award(row.cell(points)));
            let Some((subject, award)) = player.zip(puzzle).zip(award) else { return };
            let earlier = rulings.0.insert(subject, Ruling { award, reason: row.cell(reason).text().into() });
            if earlier.is_some_and(|earlier| earlier.award != award) {
                let conflict = Diagnostic::error("this player and puzzle have a different ruling above");
                findings.add(conflict.at(&row.span()).hint("keep one of the two"));
            }
        });
        rulings
    }

    /// A player's rulings, each with the place of its puzzle.
    pub fn of(&self, player: usize) -> impl Iterator<Item = (usize, &Ruling)> {
        self.0.range((player, 0)..(player + 1, 0)).map(|(&(_, puzzle), ruling)| (puzzle, ruling))
    }
}

fn find_table(source: &Arc<Source>) -> Result<Table<'_>> {
    Table::find(source, |row| [PLAYER, PUZZLE, POINTS].iter().all(|column| column.is_in(row)))?.ok_or_else(|| {
        Diagnostic::error("the rulings have no header that gridpress can read")
            .at(&source.line_span(1))
            .hint("head the columns `player,puzzle,points,reason`")
    })
}

fn award(cell: Cell) -> Result<Award> {
    let text = cell.value().to_lowercase().replace(',', ".").replace(['−', '–'], "-");
    if ["partial", "teilpunkte", "teilweise"].contains(&text.as_str()) {
        return Ok(Award::Partial);
    }
    text.parse()
        .ok()
        .and_then(Points::from_f64)
        .map(Award::Points)
        .ok_or_else(|| cell.fault("is not a number of points").hint("write a number such as 12.5 or -5, or `partial`"))
}
