//! Reads the roster: a row for each player, with a number, a name, and what else the standings need.

mod guests;
mod headings;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use headings::{Headings, RosterLayout};

use super::findings::Findings;
use super::names::{Names, identity, tidy};
use super::naming::{bare_number, has_digit, number_tag};
use super::read_tables;
use super::summary_rows::is_total;
use super::table::Row;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::input::{Source, Span};
use crate::base::limits;
use crate::base::world::World;
use crate::contest::file::Contest;

const LONGEST_NUMBER: usize = 12;

pub struct Roster {
    /// In the order of the file. After an error some may be missing.
    pub members: Vec<Member>,
    /// They are kept for the commands that need the roster, and stop no other.
    pub faults: Vec<Diagnostic>,
}

pub struct Member {
    /// As it is printed.
    pub number: String,
    pub name: String,
    pub is_guest: bool,
    /// The language of the player's booklets as it is written; empty for the contest's first.
    pub language: String,
    pub span: Span,
    pub(super) email: Option<String>,
    /// The cell of the column `group`, then those of the columns of `[standings]`.
    pub(super) groups: Vec<String>,
}

impl Roster {
    /// None if the contest has none.
    pub fn read(contest: &Contest, world: World) -> Option<Self> {
        let linked = contest.details.roster.as_ref()?;
        let mut findings = Findings::default();
        let sheets = read_tables(std::slice::from_ref(&linked.path), world);
        let members = sheets.and_then(|sheets| members(contest, &sheets, &mut findings));
        let members = findings.check(members.map_err(|fault| fault.or_at(&linked.span))).unwrap_or_default();
        Some(Self { members, faults: findings.finish() })
    }

    pub fn is_sound(&self) -> bool {
        !self.faults.iter().any(Diagnostic::is_error)
    }

    /// Each team's name with its first member.
    pub fn teams<'a>(&'a self, contest: &Contest) -> Vec<(String, &'a Member)> {
        let Some(column) = contest.standings.team_column() else { return Vec::new() };
        let (names, mut seen) = (Names::new([&contest.scoring].into_iter()), HashSet::new());
        let mut teams = Vec::new();
        for member in &self.members {
            let team = &member.groups[1 + column];
            if !team.is_empty() && seen.insert(names.identity(team)) {
                teams.push((names.preferred(team).unwrap_or(team).to_owned(), member));
            }
        }
        teams
    }
}

impl Member {
    /// The number as `#7`, however it is written.
    pub fn tag(&self) -> String {
        number_tag(&self.number)
    }

    /// All that its row says about how the player is ranked, in one spelling.
    pub fn standing(&self) -> String {
        let groups: Vec<String> = self.groups.iter().map(|group| identity(group)).collect();
        format!("{}\n{}", if self.is_guest { "guest" } else { "official" }, groups.join("\n"))
    }
}

fn members(contest: &Contest, sheets: &[Arc<Source>], findings: &mut Findings) -> Result<Vec<Member>> {
    let headings = Headings::new(contest);
    let table = headings.find_table(sheets)?;
    let layout = headings.layout(&table, findings)?;
    let (mut members, mut lines) = (Vec::<Member>::new(), HashMap::new());
    table.read(findings, |row, findings| {
        let member = layout.member(row, findings);
        let Some(member) = findings.check(member).flatten() else { return };
        if let Some(line) = lines.insert(member.tag(), member.span.line()) {
            let fault = Diagnostic::error(format!("number {} is on the roster already, in line {line}", member.number));
            findings.add(fault.at(&member.span).hint("give each player one row, and a number of their own"));
        } else if members.len() == limits::ROSTER {
            let fault = Diagnostic::error(format!("the roster passes the limit of {} players", limits::ROSTER));
            findings.add_once(fault.at(&member.span).hint("is it the right file?"));
        } else {
            members.push(member);
        }
    });
    Ok(members)
}

impl RosterLayout {
    /// None for a remark, and for a spare number.
    fn member(&self, row: &Row, findings: &mut Findings) -> Result<Option<Member>> {
        let (cell, name) = (row.cell(self.number), self.name(row));
        let number = bare_number(cell.value());
        let is_number = has_digit(&number)
            && number.len() <= LONGEST_NUMBER
            && number.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
        let is_lone = row.cells().filter(|cell| !cell.is_empty()).count() == 1;
        if is_number && is_lone {
            return Ok(None);
        }
        if !is_number && (is_lone && name.is_empty() || is_total(&number) || is_total(&name)) {
            let warning = Diagnostic::warning("this row of the roster is taken for a remark and left out");
            findings.add(warning.at(&row.span()).hint("a player's row has a number and a name"));
            return Ok(None);
        }
        if !is_number {
            let hint =
                format!("give each player one such as 7 or B12, within the limit of {LONGEST_NUMBER} characters");
            return Err(cell.fault("is not a player's number").hint(hint));
        }
        if name.is_empty() || name.len() > limits::LINE_BYTES {
            let hint = format!("name the player, within the limit of {} bytes", limits::LINE_BYTES);
            return Err(row.cell(self.name).fault("stands where the player's name belongs").hint(hint));
        }
        let mut emails = self.emails.iter().map(|&column| row.cell(Some(column)).text());
        let group = |&column| Some(row.cell(column)).filter(|cell| !cell.is_nothing()).map(|cell| tidy(cell.text()));
        Ok(Some(Member {
            number,
            name,
            is_guest: self.guests.is_guest(row)?,
            language: row.cell(self.language).text().to_owned(),
            span: row.span(),
            email: emails.find(|text| text.contains('@')).map(str::to_lowercase),
            groups: self.groups.iter().map(|column| group(column).unwrap_or_default()).collect(),
        }))
    }

    fn name(&self, row: &Row) -> String {
        let (first, name) = (tidy(row.cell(self.first_name).text()), tidy(row.cell(self.name).text()));
        // A column `name` may have the whole name after all.
        if name != first && format!(" {name} ").contains(&format!(" {first} ")) {
            name
        } else {
            tidy(&format!("{first} {name}"))
        }
    }
}
