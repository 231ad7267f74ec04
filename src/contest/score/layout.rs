//! Finds the table of results in a file, what each of its columns holds, and which of its rows are players.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::code_lines;
use super::columns::{self, Column, EDITED, FINISHED, GROUP, MINUTES_LEFT, NUMBER, PARTIAL, STARTED, SUBMITTED};
use super::findings::{Findings, column_remedies, player_remedies, quoted};
use super::names::{identity, tidy};
use super::naming::{Naming, has_digit};
use super::players::Entrant;
use super::playoff;
use super::rounds::Excerpt;
use super::scheme::Scheme;
use super::table::{Cell, Row, Table};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::input::dates::{Order, WrittenDate};
use crate::base::input::{Source, Span};
use crate::contest::file::Entrants;
use crate::contest::points::Points;

/// How many rows show what a column holds.
const SAMPLED_ROWS: usize = 50;

pub struct Layout {
    pub naming: Naming,
    /// This and `number` are columns of the `naming`.
    pub player: Option<usize>,
    pub number: Option<usize>,
    emails: Vec<usize>,
    /// The column `group`, then the scheme's group columns.
    groups: Vec<Option<usize>>,
    pub started: Option<usize>,
    pub submitted: Option<usize>,
    pub edited: Option<usize>,
    pub minutes_left: Option<usize>,
    pub finished: Option<usize>,
    pub shape: Shape,
    /// The columns of the puzzles that have one for each line of their code, by number. The shape has the first.
    pub lines: BTreeMap<usize, Vec<usize>>,
}

pub enum Shape {
    RowPerAnswer {
        puzzle: usize,
        code: usize,
        partial: Option<usize>,
    },
    /// The column of each puzzle.
    RowPerPlayer(Vec<Option<usize>>),
}

pub fn find_table<'a>(scheme: &Scheme, source: &'a Arc<Source>) -> Result<Table<'a>> {
    let who = match scheme.scoring.entrants {
        Entrants::Finalists(_) => return playoff::find_table(scheme, source),
        Entrants::Teams { .. } => "`team`",
        Entrants::Roster => "`player` or `number`",
        Entrants::Anybody => "`player`",
    };
    let lacks_names = format!("the submissions have no header with a column {who}");
    let has_player = |row: &Row| Naming::is_found(Naming::of(scheme, row));
    let has_answers = |row: &Row| {
        columns::PUZZLE.is_in(scheme, row) && columns::CODE.is_in(scheme, row)
            || !columns::numbered(scheme, row).is_empty()
            || !code_lines::find(scheme, row, &mut Findings::default()).is_empty()
    };
    if let Some(table) = Table::find(source, |row| has_player(row) && has_answers(row))? {
        return Ok(table);
    }
    let (cause, span) = match Table::find(source, has_player)? {
        Some(table) => ("the header has neither `puzzle` and `code` nor the puzzles' numbers", table.header.span()),
        None if source.text().trim().is_empty() => ("the submissions file is empty", source.line_span(1)),
        None => (lacks_names.as_str(), source.line_span(1)),
    };
    Err(Diagnostic::error(cause).at(&span).hint(
        "head the columns `player,puzzle,code`, or `player,1,2,3` with a column for each puzzle; \
         or name their headings under [scoring.columns], like `player = \"Your name\"` and `1 = \"First code\"`",
    ))
}

/// What `is_player` in the contest file says of a name.
pub fn is_player(scheme: &Scheme, name: &str) -> Option<bool> {
    scheme.scoring.is_player.get(&identity(name)).copied()
}

pub fn is_of_teams(scheme: &Scheme) -> bool {
    matches!(scheme.scoring.entrants, Entrants::Teams { .. })
}

pub fn remark(span: &Span) -> Diagnostic {
    Diagnostic::warning("this row is taken for a remark and left out")
        .at(span)
        .hint("`is_player` under [scoring] decides for a name, and ends this warning")
}

impl Layout {
    pub fn read<'a>(scheme: &Scheme, sent: &'a Excerpt, findings: &mut Findings) -> Option<(Table<'a>, Self)> {
        let table = findings.check(find_table(scheme, sent.source))?.restricted(sent.rows.as_deref());
        let layout = Self::of(scheme, &table, findings);
        let layout = findings.check(layout)?;
        layout.check_headings(scheme, &table, findings);
        Some((table, layout))
    }

    fn of(scheme: &Scheme, table: &Table, findings: &mut Findings) -> Result<Self> {
        let header = &table.header;
        let find = |column: Column| column.find(scheme, header);
        let mut lines = BTreeMap::new();
        let shape = match (find(columns::PUZZLE)?, find(columns::CODE)?) {
            (Some(puzzle), Some(code)) => Shape::RowPerAnswer { puzzle, code, partial: find(PARTIAL)? },
            _ => {
                lines = code_lines::find(scheme, header, findings);
                Shape::RowPerPlayer(puzzle_columns(scheme, table, &lines, findings))
            }
        };
        let further_groups = scheme.group_columns.iter().map(|name| columns::find(&[name], scheme, header));
        let (naming, on_paper) =
            (Naming::of(scheme, header)?, |column| if scheme.is_on_paper { find(column) } else { Ok(None) });
        Ok(Self {
            naming,
            player: naming.name.or(naming.stand_in),
            number: naming.number,
            // Any of a team's players may send its answers.
            emails: if is_of_teams(scheme) { Vec::new() } else { columns::emails(scheme, header) },
            groups: [find(GROUP)].into_iter().chain(further_groups).collect::<Result<_>>()?,
            started: find(STARTED)?,
            submitted: find(SUBMITTED)?,
            edited: find(EDITED)?,
            minutes_left: on_paper(MINUTES_LEFT)?,
            finished: on_paper(FINISHED)?,
            shape,
            lines,
        })
    }

    /// Whether a row is a player's. Any other is reported, unless the contest file has spoken.
    pub fn admits(&self, scheme: &Scheme, row: &Row, findings: &mut Findings, is_summary: impl Fn() -> bool) -> bool {
        let name = self.naming.name(row);
        let is_lone = !row.cell(Some(0)).is_empty() && row.cells().skip(1).all(Cell::is_empty);
        // In a row for each player, a name with empty cells is a player without answers.
        let is_name = self.naming.name == Some(0) || self.naming.stand_in == Some(0) && has_digit(name.text());
        let may_be_player = matches!(self.shape, Shape::RowPerPlayer(_)) && is_name && row.cells().count() > 1;
        match self.email(row).and_then(|email| is_player(scheme, email)).or(is_player(scheme, name.text())) {
            Some(is_player) => return is_player,
            None if is_lone && !may_be_player || is_summary() => findings.add(remark(&row.span())),
            None if name.text().is_empty() => findings.add(name.fault("stands where the player's name belongs").hint(
                "name the player; or, to leave such rows out, write `is_player = { \"\" = false }` under [scoring]",
            ).settled_by(player_remedies("").into_iter().skip(1))),
            None => return true,
        }
        false
    }

    pub fn entrant(&self, scheme: &Scheme, row: &Row) -> Entrant {
        Entrant {
            name: tidy(self.naming.name(row).text()),
            number: self.naming.number(row),
            email: self.email(row).map(str::to_lowercase),
            groups: self.groups.iter().map(|&column| tidy(row.cell(column).text())).collect(),
            span: row.span(),
            is_on_paper: scheme.is_on_paper,
            answered: Default::default(),
        }
    }

    /// A form that collects no addresses fills their column with a word such as `anonymous`.
    pub fn email<'a>(&self, row: &'a Row) -> Option<&'a str> {
        self.emails.iter().map(|&column| row.cell(Some(column)).text()).find(|text| text.contains('@'))
    }

    /// The columns that nothing reads, each with its heading.
    fn unread<'a>(&self, table: &'a Table) -> impl Iterator<Item = (usize, &'a str)> {
        let mut read = vec![self.player, self.number, self.started, self.submitted, self.edited];
        read.extend([self.minutes_left, self.finished].iter().chain(&self.groups));
        read.extend(self.emails.iter().chain(self.lines.values().flatten()).copied().map(Some));
        match &self.shape {
            Shape::RowPerAnswer { puzzle, code, partial } => read.extend([Some(*puzzle), Some(*code), *partial]),
            Shape::RowPerPlayer(columns) => read.extend(columns),
        }
        table.header.cells().map(Cell::text).enumerate().filter(move |(column, _)| !read.contains(&Some(*column)))
    }

    /// Finds a puzzle without a column, and a heading that the contest file names in vain.
    fn check_headings(&self, scheme: &Scheme, table: &Table, findings: &mut Findings) {
        let (header, has_rows) = (&table.header, table.rows().next().is_some());
        if let Shape::RowPerPlayer(columns) = &self.shape {
            for (key, _) in scheme.puzzles.iter().zip(columns).filter(|(_, column)| column.is_none() && has_rows) {
                let is_needed = !key.void && (scheme.is_on_paper || !key.is_marked_by_hand);
                if is_needed && scheme.scoring.columns.get(&key.number.to_string()) != Some(&None) {
                    let hint = format!(
                        "under [scoring.columns], write `{0} = \"its heading\"`, or `{0} = false` if nobody answered it",
                        key.number
                    );
                    let doubt = Diagnostic::error("there is no column for it").in_puzzle(key.id());
                    let remedies = column_remedies(&key.number.to_string(), None);
                    findings.doubt(doubt.at(&header.span()).hint(hint).settled_by(remedies));
                }
            }
        }
        let decisive =
            if scheme.is_on_paper { [MINUTES_LEFT, FINISHED, NUMBER] } else { [STARTED, SUBMITTED, PARTIAL] };
        let is_about_player = |name: &String| {
            ["player", "number", "email", "group"].contains(&name.as_str()) || scheme.group_columns.contains(name)
        };
        // The roster has such columns for a round that has one, and a team round needs none.
        let is_elsewhere = |name: &String| {
            ["round", "guest", "language"].contains(&name.as_str())
                || !matches!(scheme.scoring.entrants, Entrants::Anybody) && is_about_player(name)
        };
        for (name, heading) in scheme.scoring.columns.iter().filter(|(name, _)| !is_elsewhere(name)) {
            let Some(heading) = heading.as_ref().filter(|heading| columns::headed(heading, header).is_none()) else {
                continue;
            };
            let message = format!("there is no column `{heading:.60}`");
            if decisive.iter().any(|column| column.name() == name && !column.is_in(scheme, header)) {
                let hint = format!("correct `{name}` under [scoring.columns], or write `{name} = false`");
                findings.doubt(
                    Diagnostic::error(message).at(&header.span()).hint(hint).settled_by(column_remedies(name, None)),
                );
            } else {
                let hint = format!("check `{name}` under [scoring.columns]");
                findings.add(Diagnostic::warning(message).at(&header.span()).hint(hint));
            }
        }
    }

    /// Asks after a column of dates that is unread while times matter, as they do once an answer is replaced.
    pub fn check_time_columns(&self, scheme: &Scheme, table: &Table, has_repeats: bool, findings: &mut Findings) {
        let (column, limit) = match (self.started, self.submitted) {
            (_, None) if scheme.closes.is_some() => (SUBMITTED, Some("closes")),
            (_, None) if scheme.minutes.is_some() => (SUBMITTED, Some("minutes")),
            (_, None) if scheme.opens.is_some() => (SUBMITTED, Some("opens")),
            (_, None) if has_repeats || !scheme.scoring.place_bonus.is_empty() => (SUBMITTED, None),
            (None, Some(_)) if scheme.own_time().is_some() => (STARTED, Some("minutes")),
            _ => return,
        };
        if column.is_named(scheme) {
            return;
        }
        let sample: Vec<Row> = table.rows().take(SAMPLED_ROWS).collect();
        let mut dated = self
            .unread(table)
            .filter(|&(column, _)| sample.iter().any(|row| is_date(scheme, row.cell(Some(column)).value())));
        let (name, span) = (column.name(), table.header.span());
        if let Some((_, heading)) = dated.next() {
            let message =
                format!("the column `{heading:.60}` has dates but is not read, and there is no column `{name}`");
            findings.doubt(unread_column(message, name, heading).at(&span));
        } else if let Some(limit) = limit.filter(|&limit| limit != "opens") {
            let warning = Diagnostic::warning(format!("there is no column `{name}`, so `{limit}` limits nobody"));
            findings.add(warning.at(&span).hint(format!("`{name} = false` under [scoring.columns] ends this warning")));
        }
    }

    /// Asks after an unread column that may hold what the bonus on paper needs.
    pub fn check_bonus_columns(&self, scheme: &Scheme, table: &Table, findings: &mut Findings) {
        let has_bonus = scheme.scoring.bonus_per_minute > Points::ZERO
            || !scheme.scoring.place_bonus.is_empty() && self.finished.is_none();
        if !has_bonus || self.minutes_left.is_some() || MINUTES_LEFT.is_named(scheme) {
            return;
        }
        let is_about_time = |heading: &str| {
            let words = heading.to_lowercase();
            let mut words = words.split(|c: char| !c.is_alphabetic());
            words.any(|word| {
                ["min", "time", "zeit", "left", "rest", "early", "remain"].iter().any(|start| word.starts_with(start))
            })
        };
        let is_filled = |column: usize| table.rows().any(|row| !row.cell(Some(column)).is_nothing());
        if let Some((_, heading)) =
            self.unread(table).find(|&(column, heading)| is_about_time(heading) && is_filled(column))
        {
            let message = format!("the column `{heading:.60}` is not read, and the bonus has no column `minutes_left`");
            findings.doubt(unread_column(message, "minutes_left", heading).at(&table.header.span()));
        }
    }
}

/// A bare number or a day without a time counts only if it is near the contest, unlike an id or a birthday.
fn is_date(scheme: &Scheme, text: &str) -> bool {
    let Ok(mut date) = WrittenDate::parse(text) else { return false };
    if text.parse::<u64>().is_err() {
        date.time.get_or_insert_default();
    }
    let time = date.instant(Some(Order::DayFirst), &scheme.time_zone);
    text.contains(':') || time.is_ok_and(|time| scheme.is_near(time, 365))
}

fn unread_column(message: String, name: &str, heading: &str) -> Diagnostic {
    let hint = format!(
        "under [scoring.columns], write `{name} = {}` if that is what it holds, or `{name} = false`",
        quoted(heading)
    );
    Diagnostic::error(message).hint(hint).settled_by(column_remedies(name, Some(heading)))
}

fn puzzle_columns(
    scheme: &Scheme,
    table: &Table,
    lines: &BTreeMap<usize, Vec<usize>>,
    findings: &mut Findings,
) -> Vec<Option<usize>> {
    let header = &table.header;
    let mut places = vec![None; scheme.puzzles.len()];
    let mut numbered = columns::numbered(scheme, header);
    numbered.retain(|(column, _)| !lines.values().flatten().any(|line| line == column));
    numbered.extend(lines.iter().map(|(&number, columns)| (columns[0], number)));
    for (column, number) in numbered {
        let heading = header.cell(Some(column));
        match scheme.puzzles.iter().position(|key| key.number == number) {
            Some(puzzle) if places[puzzle].is_none() => places[puzzle] = Some(column),
            Some(_) => findings.add(columns::doubled(header, &format!("puzzle {number}"), &number.to_string())),
            // A file for all rounds has as many columns as the longest needs.
            None if table.rows().all(|row| row.cell(Some(column)).is_empty()) => {}
            None => findings.add(columns::no_puzzle(scheme, heading)),
        }
    }
    places
}
