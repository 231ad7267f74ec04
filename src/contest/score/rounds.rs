//! Which round each file, sheet or row is about.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::columns::{self, PUZZLE, ROUND, normalized};
use super::findings::{Findings, quoted};
use super::scheme::Scheme;
use super::sheets;
use super::table::{self, Row, Table};
use crate::base::diagnostic::{Diagnostic, Result, suggestion};
use crate::base::input::Source;
use crate::base::limits;
use crate::contest::compile::CheckedChampionship;
use crate::contest::file::{Championship, Contest, Language, Localized};

struct RoundName {
    id: String,
    title: String,
}

pub struct Rounds {
    /// The names of all rounds in the contest file; empty if it has none.
    names: Vec<RoundName>,
    /// The rounds to score, each with its place among the names.
    pub(super) schemes: Vec<(usize, Scheme)>,
}

/// A file, or those of its rows that are about one round.
pub(super) struct Excerpt<'a> {
    pub source: &'a Arc<Source>,
    /// Where each row starts.
    pub rows: Option<Vec<usize>>,
}

impl<'a> Excerpt<'a> {
    pub fn whole(source: &'a Arc<Source>) -> Self {
        Self { source, rows: None }
    }
}

/// The excerpts are filed by the round's place among the names.
pub(super) type Excerpts<'a> = BTreeMap<usize, Excerpt<'a>>;
type FindTable = for<'a> fn(&Scheme, &'a Arc<Source>) -> Result<Table<'a>>;

impl Rounds {
    /// The schemes have no codes yet.
    pub fn of(championship: &Championship) -> Self {
        let language = championship.shared.details.languages.first().cloned().unwrap_or_else(Language::english);
        let title =
            |title: &Option<Localized>| title.as_ref().map_or("", |title| title.get(&language).as_str()).to_owned();
        let all = championship.all_rounds().into_iter().filter_map(|contest| contest.round.as_ref());
        let place = |contest: &Contest| contest.round.as_ref().map_or(0, |round| round.number - 1);
        Self {
            names: all.map(|round| RoundName { id: round.id.clone(), title: title(&round.title) }).collect(),
            schemes: championship.rounds.iter().map(|contest| (place(contest), Scheme::new(contest, &[]))).collect(),
        }
    }

    #[cfg(any(test, fuzzing))]
    pub fn single(scheme: Scheme) -> Self {
        Self { names: Vec::new(), schemes: vec![(0, scheme)] }
    }

    pub(super) fn take_codes(&mut self, checked: &CheckedChampionship) {
        for ((_, scheme), round) in self.schemes.iter_mut().zip(&checked.rounds) {
            *scheme = Scheme::of(round);
        }
    }

    /// None in a contest without rounds.
    pub(super) fn id(&self, place: usize) -> Option<&str> {
        self.names.get(place).map(|name| name.id.as_str())
    }

    /// None in a contest without rounds.
    pub(super) fn number(&self, place: usize) -> Option<usize> {
        self.id(place).map(|_| place + 1)
    }

    /// How many rounds the contest file has, also those that are not being scored.
    pub(super) fn count(&self) -> usize {
        self.names.len().max(1)
    }

    /// For results, of which each round has one table.
    pub(super) fn split<'a>(&self, files: &'a [Arc<Source>], find: FindTable, findings: &mut Findings) -> Excerpts<'a> {
        let mut all = Excerpts::new();
        for (place, excerpt) in self.split_each(files, find, findings).into_iter().flatten() {
            let second = excerpt.source;
            let Some(Excerpt { source: first, .. }) = all.insert(place, excerpt) else { continue };
            let hint = match second.sheet().or(first.sheet()) {
                Some(name) => format!(
                    "under [scoring], leave one out, like `sheets = {{ {} = false }}`, or give its round's id there",
                    quoted(name)
                ),
                None => "join them in one file, or name each after its round's id".to_owned(),
            };
            let fault = Diagnostic::error(format!("{} and {} are about the same round", first.name(), second.name()));
            findings
                .add(fault.hint(hint).settled_by([first, second].into_iter().filter_map(|one| sheets::leave_out(one))));
        }
        all
    }

    /// The excerpts of each file or sheet.
    pub(super) fn split_each<'a>(
        &self,
        files: &'a [Arc<Source>],
        find: FindTable,
        findings: &mut Findings,
    ) -> Vec<Excerpts<'a>> {
        let (mut each, mut rows) = (Vec::new(), 0);
        for file in files.chunk_by(sheets::are_of_one_workbook) {
            let tables = self.tables_in(file, find, findings);
            for source in &tables {
                let excerpts = self.split_file(source, tables.len() == 1, find, &mut rows, findings);
                each.extend(findings.check(excerpts));
            }
        }
        each
    }

    /// A sheet without a table is a doubt, since it may be notes, or results under a header that cannot be read.
    fn tables_in<'a>(&self, file: &'a [Arc<Source>], find: FindTable, findings: &mut Findings) -> Vec<&'a Arc<Source>> {
        let mut tables: Vec<_> = file.iter().filter(|source| self.setting_for(source) != Some(&None)).collect();
        let has_table = |source: &Arc<Source>| self.schemes.iter().any(|(_, scheme)| find(scheme, source).is_ok());
        if tables.len() < 2 || !tables.iter().any(|source| has_table(source)) {
            tables.truncate(1);
            return tables;
        }
        tables.retain(|source| match self.named_by_sheet(source) {
            _ if has_table(source) => true,
            Ok(Some(place)) => self.schemes.iter().any(|(scored, _)| *scored == place),
            Ok(None) => {
                let doubt = Diagnostic::error(format!("{} has no such table, but may hold results", source.name()));
                let hint = "mend its header; or leave it out with `sheets = { \"its name\" = false }` under [scoring]";
                findings.doubt(doubt.hint(hint).settled_by(sheets::leave_out(source)));
                false
            }
            Err(_) => true,
        });
        tables
    }

    /// What `sheets` in the contest file says of a sheet: its round, or none to leave it out.
    fn setting_for(&self, source: &Source) -> Option<&Option<String>> {
        let name = source.sheet()?.trim();
        self.schemes.iter().find_map(|(_, scheme)| scheme.scoring.sheets.get(name))
    }

    /// `count` is that of the rows in all files so far.
    fn split_file<'a>(
        &self,
        source: &'a Arc<Source>,
        is_alone: bool,
        find: FindTable,
        count: &mut usize,
        findings: &mut Findings,
    ) -> Result<Excerpts<'a>> {
        let whole = |place| Excerpts::from([(place, Excerpt::whole(source))]);
        let Some((_, first)) = self.schemes.first().filter(|_| !self.names.is_empty()) else { return Ok(whole(0)) };
        // Each round may have headings of its own.
        let found = self.schemes.iter().find_map(|(_, scheme)| Some((scheme, find(scheme, source).ok()?)));
        let (scheme, table) = match (found, self.named_by_sheet(source)?.or(self.named_by_path(source))) {
            (Some(found), _) => found,
            (None, None) => (first, find(first, source)?),
            (None, Some(named)) => match self.schemes.iter().find(|(place, _)| *place == named) {
                Some((_, own)) => (own, find(own, source)?),
                None => return Ok(Excerpts::new()),
            },
        };
        let (round, puzzle) = (ROUND.find(scheme, &table.header)?, PUZZLE.find(scheme, &table.header)?);
        let only_choice = (self.schemes.len() == 1).then_some(self.schemes[0].0);
        let of_file = match (self.named_by_sheet(source)?, self.named_by_path(source)) {
            (Some(one), Some(other)) if one != other && is_alone && self.setting_for(source).is_none() => None,
            (of_sheet, of_path) => of_sheet.or(of_path).or(only_choice),
        };
        if round.is_none() && puzzle.is_none() && of_file.is_none() {
            return Err(self.no_round(&table.header));
        }
        let mut rows = BTreeMap::<usize, Vec<usize>>::new();
        for row in table.rows() {
            *count += 1;
            if *count > limits::SUBMISSIONS {
                return Err(table::over_the_limit(&row));
            }
            if let Some(place) = findings.check(self.round_of(&row, round, puzzle, of_file)).flatten() {
                rows.entry(place).or_default().push(row.start);
            }
        }
        match of_file {
            Some(place) if round.is_none() && rows.keys().all(|&other| other == place) => Ok(whole(place)),
            _ => Ok(rows.into_iter().map(|(place, rows)| (place, Excerpt { source, rows: Some(rows) })).collect()),
        }
    }

    /// None for a remark.
    fn round_of(
        &self,
        row: &Row,
        round: Option<usize>,
        puzzle: Option<usize>,
        of_file: Option<usize>,
    ) -> Result<Option<usize>> {
        if row.cells().filter(|cell| !cell.is_empty()).count() < 2 {
            return Ok(None);
        }
        let cell = row.cell(round);
        if !cell.is_empty() {
            let ids: Vec<&str> = self.names.iter().map(|name| name.id.as_str()).collect();
            let fault = || cell.fault("is not a round").hint(suggestion(cell.value(), &ids));
            return self.named(cell.value()).map(Some).ok_or_else(fault);
        }
        let printed = columns::with_round(row.cell(puzzle).value()).and_then(|id| id.round?.checked_sub(1));
        let place = printed.filter(|&place| place < self.names.len()).or(of_file.filter(|_| round.is_none()));
        place.map(Some).ok_or_else(|| self.no_round(row))
    }

    fn no_round(&self, row: &Row) -> Diagnostic {
        let span = row.span();
        let fault = Diagnostic::error("nothing tells which round this is about").at(&span);
        let Some(name) = span.source().sheet() else {
            let first = &self.names[0].id;
            return fault.hint(format!("give it in a column `round`, or name the file after it, like {first}.csv"));
        };
        let (hint, remedies) = sheets::ask_for_round(name, span.source());
        fault.hint(hint).settled_by(remedies)
    }

    /// Finds a round by its id, its title, or its number as in `2` and `Round 2`.
    fn named(&self, text: &str) -> Option<usize> {
        let plain = normalized(text.strip_suffix(".0").unwrap_or(text));
        let bare = ["round", "runde", "r"].iter().find_map(|word| plain.strip_prefix(word)).unwrap_or(&plain);
        let find = |matches: &dyn Fn(&RoundName) -> bool| self.names.iter().position(matches);
        find(&|name| name.id == text)
            .or_else(|| find(&|name| normalized(&name.id) == plain))
            .or_else(|| find(&|name| !plain.is_empty() && normalized(&name.title) == plain))
            .or_else(|| find(&|name| name.id == bare))
            .or_else(|| bare.parse::<usize>().ok()?.checked_sub(1).filter(|&place| place < self.names.len()))
    }

    fn named_by_sheet(&self, source: &Source) -> Result<Option<usize>> {
        let Some(name) = source.sheet() else { return Ok(None) };
        let Some(Some(round)) = self.setting_for(source) else {
            return Ok(self.named(name).or_else(|| self.named_by_ending(name)));
        };
        let (hint, remedies) = sheets::ask_for_round(name, source);
        let fault = Diagnostic::error(format!("`sheets` gives `{round:.60}` for {}, which is no round", source.name()));
        self.named(round).map(Some).ok_or_else(|| fault.hint(hint).settled_by(remedies))
    }

    /// `classics.csv`, `classics/marking.csv`, or `Results - classics.csv` as spreadsheets name a tab.
    fn named_by_path(&self, source: &Source) -> Option<usize> {
        let stem = source.path().file_stem()?.to_str()?;
        let by_folder = || {
            let folder = source.path().parent()?.file_name()?.to_str()?;
            self.names.iter().position(|name| name.id == folder)
        };
        self.named(stem).or_else(by_folder).or_else(|| self.named_by_ending(stem))
    }

    fn named_by_ending(&self, text: &str) -> Option<usize> {
        let mut endings = text.match_indices([' ', '-', '_', '.']).map(|(at, _)| &text[at + 1..]);
        endings.find_map(|ending| self.names.iter().position(|name| name.id.eq_ignore_ascii_case(ending)))
    }
}
