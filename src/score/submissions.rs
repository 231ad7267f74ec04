//! Reads both shapes of submissions file into one list of what was sent.

use std::sync::Arc;

use jiff::Timestamp;

use super::clock::Clock;
use super::findings::Findings;
use super::players::Players;
use super::table::{self, Cell, Row, Table};
use super::{Scheme, columns};
use crate::diagnostic::{Diagnostic, Result};
use crate::input::Source;
use crate::key::essence;
use crate::limits;

#[derive(Default)]
pub struct Submissions {
    pub players: Players,
    /// In the order of the file.
    pub entries: Vec<Entry>,
    codes: usize,
}

pub struct Entry {
    pub player: usize,
    pub submitted: Option<Timestamp>,
    pub action: Action,
}

/// Puzzles are given by their place in the scheme.
pub enum Action {
    Answer {
        puzzle: usize,
        code: Box<str>,
        partial: bool,
    },
    Withdraw {
        puzzle: usize,
    },
    /// A player's whole row replaces any earlier one.
    WithdrawAll,
}

struct Layout {
    player: Option<usize>,
    group: Option<usize>,
    started: Option<usize>,
    submitted: Option<usize>,
    shape: Shape,
}

enum Shape {
    RowPerAnswer {
        puzzle: usize,
        code: usize,
        partial: Option<usize>,
    },
    /// The column of each puzzle.
    RowPerPlayer(Vec<Option<usize>>),
}

impl Submissions {
    pub fn read(scheme: &Scheme, source: &Arc<Source>, findings: &mut Findings) -> Self {
        let mut submissions = Self::default();
        let Some(table) = findings.check(find_table(scheme, source)) else { return submissions };
        let layout = Layout::read(scheme, &table.header, findings);
        let Some(layout) = findings.check(layout) else { return submissions };
        let clock = Clock::new(scheme, &table, [layout.started, layout.submitted]);
        table.read(findings, |row, findings| {
            if submissions.codes <= limits::SUBMISSIONS {
                submissions.add(scheme, &layout, &clock, row, findings);
                if submissions.codes > limits::SUBMISSIONS {
                    findings.add(table::over_the_limit(row));
                }
            }
        });
        if scheme.minutes.is_some() && layout.started.is_some() != layout.submitted.is_some() {
            let missing = if layout.started.is_none() { "started" } else { "submitted" };
            let warning = Diagnostic::warning(format!("there is no column `{missing}`, so `minutes` limits nobody"));
            findings
                .add(warning.at(&table.header.span()).hint(format!("if a column has that time, head it `{missing}`")));
        }
        if scheme.minutes.is_some() && layout.started.is_some() && !findings.has_errors() {
            for player in submissions.players.list.iter().filter(|player| player.started.is_none()) {
                let warning = Diagnostic::warning(format!("`{:.60}` has no starting time", player.name));
                findings.add(warning.hint("without one, `minutes` does not limit that player"));
            }
        }
        submissions
    }

    fn add(&mut self, scheme: &Scheme, layout: &Layout, clock: &Clock, row: &Row, findings: &mut Findings) {
        let warn = |message: &str, hint: &str| Diagnostic::warning(message).at(&row.span()).hint(hint);
        if layout.is_remark(row) {
            return findings.add(warn(
                "this row is taken for a remark and left out",
                "if it is a player, give the row an answer or another name",
            ));
        }
        let name = row.cell(layout.player);
        if name.text().is_empty() {
            return findings
                .add(name.fault("stands where the player's name belongs").hint("name the player in every row"));
        }
        let [started, submitted] =
            [layout.started, layout.submitted].map(|column| clock.read(row.cell(column), findings));
        let player = self.players.enter(name, row.cell(layout.group), started, findings);
        let actions = layout.shape.actions(scheme, row, findings);

        let codes = actions.iter().filter(|action| matches!(action, Action::Answer { .. })).count();
        if codes > 0 && layout.submitted.is_some() && row.cell(layout.submitted).is_empty() {
            findings.add(warn("this row has no time of submission", "it counts as sent in time, and last"));
        }
        if submitted.zip(scheme.opens).is_some_and(|(submitted, opens)| submitted < opens) {
            findings.add(warn("this was sent before the contest opened", "check the date and the time zone"));
        }
        self.codes += codes;
        self.entries.extend(actions.into_iter().map(|action| Entry { player, submitted, action }));
    }
}

fn find_table<'a>(scheme: &Scheme, source: &'a Arc<Source>) -> Result<Table<'a>> {
    let has_answers = |row: &Row| {
        columns::PUZZLE.is_in(row) && columns::CODE.is_in(row) || numbered_columns(scheme, row).next().is_some()
    };
    if let Some(table) = Table::find(source, |row| columns::PLAYER.is_in(row) && has_answers(row))? {
        return Ok(table);
    }
    let (cause, span) = match Table::find(source, |row| columns::PLAYER.is_in(row))? {
        Some(table) => ("the header has neither `puzzle` and `code` nor the puzzles' numbers", table.header.span()),
        None if source.text().trim().is_empty() => ("the submissions file is empty", source.line_span(1)),
        None => ("the submissions have no header with a column `player`", source.line_span(1)),
    };
    Err(Diagnostic::error(cause)
        .at(&span)
        .hint("head the columns `player,puzzle,code`, or `player,1,2,3` with a column for each puzzle"))
}

fn numbered_columns<'a>(scheme: &Scheme, header: &'a Row) -> impl Iterator<Item = (usize, Cell<'a>)> {
    header.cells().enumerate().filter(|(_, cell)| columns::puzzle_number(scheme, cell.value()).is_some())
}

impl Layout {
    fn read(scheme: &Scheme, header: &Row, findings: &mut Findings) -> Result<Self> {
        let shape = match (columns::PUZZLE.find(header)?, columns::CODE.find(header)?) {
            (Some(puzzle), Some(code)) => Shape::RowPerAnswer { puzzle, code, partial: columns::PARTIAL.find(header)? },
            _ => Shape::RowPerPlayer(puzzle_columns(scheme, header, findings)?),
        };
        Ok(Self {
            player: columns::PLAYER.find(header)?,
            group: columns::GROUP.find(header)?,
            started: columns::STARTED.find(header)?,
            submitted: columns::SUBMITTED.find(header)?,
            shape,
        })
    }

    /// A sum or a comment. In a row for each player, a name with empty cells is a player without answers.
    fn is_remark(&self, row: &Row) -> bool {
        let is_lone = !row.cell(Some(0)).is_empty() && row.cells().skip(1).all(Cell::is_empty);
        let may_be_player =
            matches!(self.shape, Shape::RowPerPlayer(_)) && self.player == Some(0) && row.cells().count() > 1;
        let is_sum =
            ["total", "summe", "gesamt"].iter().any(|sum| row.cell(self.player).text().eq_ignore_ascii_case(sum));
        is_sum || is_lone && !may_be_player
    }
}

fn puzzle_columns(scheme: &Scheme, header: &Row, findings: &mut Findings) -> Result<Vec<Option<usize>>> {
    let mut places = vec![None; scheme.puzzles.len()];
    for (column, heading) in numbered_columns(scheme, header) {
        let puzzle = columns::puzzle(scheme, heading)?;
        if places[puzzle].replace(column).is_some() {
            return Err(columns::doubled(header, &format!("puzzle {}", scheme.puzzles[puzzle].number)));
        }
    }
    for (puzzle, _) in scheme.puzzles.iter().zip(&places).filter(|(puzzle, place)| place.is_none() && !puzzle.void) {
        let warning = Diagnostic::warning("there is no column for it").in_puzzle(puzzle.number).at(&header.span());
        findings.add(warning.hint("head a puzzle's column with its number"));
    }
    Ok(places)
}

impl Shape {
    fn actions(&self, scheme: &Scheme, row: &Row, findings: &mut Findings) -> Vec<Action> {
        let answer = |puzzle, column, partial| {
            let code = row.cell(column).value();
            essence(code).next().map(|_| Action::Answer { puzzle, code: code.into(), partial })
        };
        match *self {
            Self::RowPerPlayer(ref columns) => {
                let answers = columns.iter().enumerate().filter_map(|(puzzle, &column)| answer(puzzle, column, false));
                std::iter::once(Action::WithdrawAll).chain(answers).collect()
            }
            // Such a row only tells that its player started.
            Self::RowPerAnswer { puzzle, code, .. }
                if [puzzle, code].iter().all(|&at| row.cell(Some(at)).is_empty()) =>
            {
                Vec::new()
            }
            Self::RowPerAnswer { puzzle, code, partial } => {
                let puzzle = findings.check(columns::puzzle(scheme, row.cell(Some(puzzle))));
                let partial = findings.check(yes_or_no(row.cell(partial)));
                let action =
                    |(puzzle, partial)| answer(puzzle, Some(code), partial).unwrap_or(Action::Withdraw { puzzle });
                puzzle.zip(partial).map(action).into_iter().collect()
            }
        }
    }
}

fn yes_or_no(cell: Cell) -> Result<bool> {
    match cell.value().to_lowercase().as_str() {
        "yes" | "y" | "true" | "1" | "x" | "ja" | "j" | "wahr" => Ok(true),
        "" | "-" | "no" | "n" | "false" | "0" | "nein" | "falsch" => Ok(false),
        _ => Err(cell.fault("is neither yes nor no").hint("`partial` is `yes`, `no` or empty")),
    }
}
