//! A playoff: its rules in words, a sheet for each puzzle, and the sheet for the judge.

use std::collections::BTreeMap;

use serde::Serialize;

use super::contest_file::figure_id;
use super::context::Edition;
use super::facts::join;
use super::groups::{Graphic, Heading, Purpose, PuzzleSummary};
use super::unsolved::Unsolved;
use crate::base::diagnostic::{Diagnostic, Diagnostics, Result};
use crate::contest::file::{Entry, Group};
use crate::contest::standings::{Finalist, Playoff, clock};
use crate::print::typeset::{Assets, Document};

/// More puzzles than this go on in a further table of the judge's sheet.
const MOST_PUZZLES_ACROSS: usize = 5;

#[derive(Serialize)]
struct SheetsView<'a> {
    terms: BTreeMap<String, String>,
    notice: &'a str,
    sheets: &'a [Sheet],
}

#[derive(Serialize)]
struct Sheet {
    /// "Puzzle 2 of 3".
    name: String,
    group: Heading,
    graphic: Graphic,
    cell_mm: Option<f32>,
}

#[derive(Serialize)]
struct JudgeView {
    terms: BTreeMap<String, String>,
    rules: String,
    finalists: Vec<FinalistRow>,
    /// The puzzles, in runs that fit across a table.
    runs: Vec<Vec<PuzzleSummary>>,
}

/// Its texts are empty while they are not known.
#[derive(Default, Serialize)]
pub(super) struct FinalistRow {
    pub seed: usize,
    pub name: String,
    pub points: String,
    pub start: String,
    pub place: String,
}

impl Edition<'_> {
    /// Who plays, when each starts, and what it decides. Empty unless the round is a playoff.
    pub(super) fn playoff_rules(&self) -> String {
        let Some(rules) = self.contest.kind().playoff() else { return String::new() };
        let rate = rules.seconds_per_point.map(|rate| self.words.number(rate)).unwrap_or_default();
        let longest = rules.longest_head_start.map(|seconds| seconds.to_string()).unwrap_or_default();
        let starts: &[&str] = match (rules.seconds_per_point, rules.longest_head_start) {
            (None, None) => &["start_together"],
            (None, Some(_)) => &["start_in_proportion"],
            (Some(_), None) => &["start_by_points"],
            (Some(_), Some(_)) => &["start_by_points", "longest_wait"],
        };
        let values = [("count", &*rules.finalists.to_string()), ("rate", &rate), ("longest", &longest)];
        let phrases = ["playoff"].iter().chain(starts).chain(&["playoff_decides"]);
        join(&phrases.map(|phrase| self.words.say(&["details", phrase], &values)).collect::<Vec<_>>(), " ")
    }

    /// Each puzzle has the front of a sheet, and the back tells the sheets apart while they lie face down.
    pub(super) fn playoff_sheets(&self, puzzles: &[Unsolved]) -> Result<Document> {
        let (entries, mut assets) = (&self.contest.entries, self.assets());
        let notice = self.markdown(self.contest.details.notice.as_ref(), &mut assets).unwrap_or_default();
        let sheets: Vec<Sheet> =
            entries.iter().zip(puzzles).map(|(entry, puzzle)| self.sheet(entry, puzzle, &mut assets)).collect();
        let set = |sheets| {
            let view = SheetsView { terms: self.words.table("playoff"), notice: &notice, sheets };
            self.render("playoff.tera", view, &assets, None)
        };
        let document = set(&sheets)?;
        if document.page_count() <= 2 * sheets.len() {
            return Ok(document);
        }
        let fault = Diagnostic::error("it does not fit on one side of a sheet")
            .hint("shorten `rules`, `note` or the round's `notice`, lower `cell_mm`, or choose a larger `print.paper`");
        for (entry, sheet) in entries.iter().zip(sheets.chunks(1)) {
            if set(sheet)?.page_count() > 2 {
                return Err(fault.at(&entry.span).in_puzzle(entry.id()));
            }
        }
        Err(self.contest.in_round(Diagnostic { message: "the sheets have more than two sides".to_owned(), ..fault }))
    }

    fn sheet(&self, entry: &Entry, puzzle: &Unsolved, assets: &mut Assets) -> Sheet {
        let mut group = self.heading(Group { entries: std::slice::from_ref(entry) }, Purpose::ContestFile, assets);
        if !self.contest.print.has_rules {
            group.rules.clear();
        }
        let (number, count) = (entry.number.to_string(), self.contest.entries.len().to_string());
        Sheet {
            name: self.words.say(&["playoff", "sheet"], &[("number", &number), ("count", &count)]),
            group,
            graphic: self.unsolved(puzzle, figure_id(entry), assets),
            cell_mm: entry.cell_mm,
        }
    }

    /// Without the `playoff` of the standings, it has empty rows for the finalists.
    pub fn judge_sheet(&self, playoff: Option<&Playoff>) -> Result<Document> {
        let count = self.contest.kind().playoff().unwrap_or_default().finalists;
        let finalists = match playoff {
            // The standings have warned of any character that cannot be printed.
            Some(playoff) => self.finalist_rows(playoff, &mut Diagnostics::default()),
            None => (1..=count).map(|seed| FinalistRow { seed, ..FinalistRow::default() }).collect(),
        };
        let view = JudgeView {
            terms: self.words.table("playoff"),
            rules: self.playoff_rules(),
            finalists,
            runs: self.summaries(Purpose::ContestFile).chunks(MOST_PUZZLES_ACROSS).map(<[_]>::to_vec).collect(),
        };
        Ok(self.render("judge.tera", view, &self.assets(), None)?)
    }

    pub(super) fn finalist_rows(&self, playoff: &Playoff, warnings: &mut Diagnostics) -> Vec<FinalistRow> {
        let row = |finalist: &Finalist| FinalistRow {
            seed: finalist.seed,
            name: self.printable_name(&finalist.player, warnings),
            points: self.words.number(finalist.points.rounded(2)),
            start: clock(finalist.start_seconds),
            place: finalist.place.map(|place| place.to_string()).unwrap_or_default(),
        };
        playoff.finalists.iter().map(row).collect()
    }
}
