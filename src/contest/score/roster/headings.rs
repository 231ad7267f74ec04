//! Finds the roster's table in a file, and what each of its columns holds.

use std::sync::Arc;

use super::guests::GuestColumn;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::input::Source;
use crate::contest::file::Contest;
use crate::contest::score::columns::{self, Column, FINISHED, FIRST_NAME, GROUP, LANGUAGE, LAST_NAME, NUMBER, PLAYER};
use crate::contest::score::findings::{Findings, column_remedies};
use crate::contest::score::scheme::Scheme;
use crate::contest::score::table::{Row, Table};

/// The roster's columns.
pub struct RosterLayout {
    pub number: Option<usize>,
    pub first_name: Option<usize>,
    pub name: Option<usize>,
    pub guests: GuestColumn,
    pub language: Option<usize>,
    pub emails: Vec<usize>,
    pub groups: Vec<Option<usize>>,
}

/// Finds the roster's columns by their usual names, or else by the headings that the contest file gives the results.
pub struct Headings<'a> {
    pub contest: &'a Contest,
    /// It has no `[scoring.columns]`, where `false` and `column 3` are about the results.
    pub plain: Scheme,
}

impl<'a> Headings<'a> {
    pub fn new(contest: &'a Contest) -> Self {
        let mut plain = Scheme::new(contest, &[]);
        plain.scoring.columns.clear();
        Self { contest, plain }
    }

    pub fn find_table<'s>(&self, sheets: &'s [Arc<Source>]) -> Result<Table<'s>> {
        let has = |column: &Column, row: &Row| !matches!(self.find(column, row), Ok(None));
        let mut tables = Vec::new();
        for sheet in sheets {
            tables.extend(Table::find(sheet, |row| has(&NUMBER, row) && (has(&PLAYER, row) || has(&LAST_NAME, row)))?);
        }
        // The markers' tables in the same workbook have these columns too, and others for puzzles or places.
        if tables.len() > 1 {
            let has_results =
                |header: &Row| !columns::numbered(&self.plain, header).is_empty() || has(&FINISHED, header);
            tables.retain(|table| !has_results(&table.header));
        }
        if let [_, second, ..] = &tables[..] {
            let fault = Diagnostic::error("two sheets could be the roster").at(&second.header.span());
            return Err(fault.hint("keep all players in one sheet, and save that as a file of its own"));
        }
        tables.pop().ok_or_else(|| Diagnostic {
            span: sheets.first().map(|sheet| sheet.line_span(1)),
            ..Diagnostic::error("the roster has no header with the columns `number` and `player`")
                .hint("head its columns so, or name their headings under [scoring.columns], like `number = \"Seat\"`")
        })
    }

    pub fn find(&self, column: &Column, header: &Row) -> Result<Option<usize>> {
        Ok(column.find(&self.plain, header)?.or_else(|| self.named(column.name(), header)))
    }

    fn named(&self, name: &str, header: &Row) -> Option<usize> {
        let heading = columns::normalized(self.contest.scoring.columns.get(name)?.as_ref()?);
        header.cells().position(|cell| columns::normalized(cell.text()) == heading)
    }

    /// For a column that only the roster has, so that all which the contest file says of it holds.
    pub fn own(&self, column: &Column, header: &Row) -> Result<Option<usize>> {
        match self.contest.scoring.columns.get(column.name()) {
            None => column.find(&self.plain, header),
            Some(None) => Ok(None),
            Some(Some(heading)) => columns::headed(heading, header).map(Some).ok_or_else(|| {
                Diagnostic::error(format!("the roster has no column `{heading:.60}`"))
                    .at(&header.span())
                    .hint(format!("correct `{0}` under [scoring.columns], or write `{0} = false`", column.name()))
                    .settled_by(column_remedies(column.name(), None))
            }),
        }
    }

    pub fn layout(&self, table: &Table, findings: &mut Findings) -> Result<RosterLayout> {
        let (header, rules) = (&table.header, &self.contest.standings);
        // Where [standings] names the groups, no other column may reach a ranking.
        let mut groups = vec![if rules.groups.is_empty() { self.find(&GROUP, header)? } else { None }];
        for name in rules.columns() {
            groups.push(columns::find(&[name], &self.plain, header)?.or_else(|| self.named(name, header)));
        }
        // Beside a first name, a column `name` has the last one.
        let player = self.find(&PLAYER, header)?;
        let is_whole = player.is_some() && player != columns::headed("name", header);
        let last_name = if is_whole { None } else { self.find(&LAST_NAME, header)? };
        Ok(RosterLayout {
            number: self.find(&NUMBER, header)?,
            first_name: if is_whole { None } else { self.find(&FIRST_NAME, header)? },
            name: last_name.or(player),
            guests: self.guests(table, findings)?,
            language: self.own(&LANGUAGE, header)?,
            emails: columns::emails(&self.plain, header),
            groups,
        })
    }
}
