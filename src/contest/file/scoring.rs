//! Reads the contest file's table `[scoring]`.

use std::collections::BTreeMap;

use super::reader::read_points;
use super::standings::{StandingsRules, heading};
use super::{PlayoffRules, Reader};
use crate::base::diagnostic::Result;
use crate::base::input::{Data, Span, Table, Value};
use crate::base::limits;
use crate::contest::points::Points;

const MOST_TRIES: usize = 20;
const MOST_PLACES: usize = 100;
/// The limit for each of `times`, `same`, `different`, `is_player` and `sheets`.
const MOST_SETTLED: usize = 2000;
pub(super) const FIELDS: &[&str] = &[
    "penalty",
    "partial_credit",
    "tries",
    "bonus_per_minute",
    "reduced_bonus",
    "place_bonus",
    "total",
    "blank_keeps_answer",
    "one_is_tick",
    "day_first",
    "times",
    "same",
    "different",
    "is_player",
    "not_in_playoff",
    "sheets",
    "columns",
];
const COLUMNS: &[&str] = &[
    "player",
    "number",
    "email",
    "group",
    "puzzle",
    "code",
    "partial",
    "started",
    "submitted",
    "edited",
    "round",
    "minutes_left",
    "finished",
    "guest",
    "language",
];

#[derive(Clone, Default)]
pub struct Scoring {
    pub penalty: Points,
    /// It is given in percent.
    pub partial_credit: Points,
    /// The percentage that a right code earns at each try. Without any, the last answer counts.
    pub tries: Vec<Points>,
    pub bonus_per_minute: Points,
    pub reduced_bonus: Option<ReducedBonus>,
    /// The points for the first to finish with all right, the second, and so on.
    pub place_bonus: Vec<Points>,
    pub total: Option<(Points, Span)>,
    /// None if the organiser has not chosen.
    pub blank_keeps_answer: Option<bool>,
    /// Whether a 1 on paper stands for a puzzle's full points.
    pub one_is_tick: Option<bool>,
    /// Whether 01/02/2027 is in February.
    pub day_first: Option<bool>,
    /// What a cell with a time, or a word in it, means.
    pub times: BTreeMap<String, String>,
    /// Lists of names, addresses or numbers that stand for one player or group.
    pub same: Vec<Vec<String>>,
    pub different: Vec<Vec<String>>,
    pub is_player: BTreeMap<String, bool>,
    /// The players who stand down from a playoff, or have lost a draw for it.
    pub not_in_playoff: Vec<String>,
    /// It follows from the round's kind and the roster.
    pub entrants: Entrants,
    /// The round of a workbook's sheet, by the sheet's name. None stands for `false`: it is not read.
    pub sheets: BTreeMap<String, Option<String>>,
    /// The results' own headings, by the standard name of their column or by a puzzle's number. None stands for
    /// `false`: there is no such column.
    pub columns: BTreeMap<String, Option<String>>,
}

/// Whom the rows of a round's results name.
#[derive(Clone, Default)]
pub enum Entrants {
    #[default]
    Anybody,
    Roster,
    /// `column` is the one that gives each player's team.
    Teams {
        column: String,
    },
    Finalists(PlayoffRules),
}

/// The share of the time bonus for a player with at most `wrong` puzzles short of full points.
#[derive(Clone, Copy)]
pub struct ReducedBonus {
    pub percent: Points,
    pub wrong: usize,
}

impl Scoring {
    pub(super) fn read(reader: &mut Reader, table: &Table, columns: &Table) -> Self {
        let mut headings = BTreeMap::new();
        for value in columns.values() {
            let is_absent = matches!(value.data, Data::Boolean(false));
            let heading = if is_absent { Ok(None) } else { heading(value).map(|heading| Some(heading.to_owned())) };
            headings.extend(reader.keep(heading).map(|heading| (value.name.clone(), heading)));
        }
        Self {
            penalty: reader.points(table, "penalty").unwrap_or_default(),
            partial_credit: reader.field(table, "partial_credit", percent).unwrap_or_default(),
            tries: reader.field(table, "tries", tries).unwrap_or_default(),
            bonus_per_minute: reader.points(table, "bonus_per_minute").unwrap_or_default(),
            reduced_bonus: reader.field(table, "reduced_bonus", reduced_bonus).flatten(),
            place_bonus: reader.field(table, "place_bonus", place_bonus).unwrap_or_default(),
            total: reader.field(table, "total", |value| Ok((read_points(value)?, value.span.clone()))),
            blank_keeps_answer: reader.field(table, "blank_keeps_answer", Value::boolean),
            one_is_tick: reader.field(table, "one_is_tick", Value::boolean),
            day_first: reader.field(table, "day_first", Value::boolean),
            times: reader
                .field(table, "times", |value| by_text(value, |time| Ok(time.word()?.to_owned())))
                .unwrap_or_default(),
            same: reader.field(table, "same", lists_of_names).unwrap_or_default(),
            different: reader.field(table, "different", lists_of_names).unwrap_or_default(),
            is_player: reader.field(table, "is_player", |value| by_text(value, Value::boolean)).unwrap_or_default(),
            sheets: reader.field(table, "sheets", |value| by_text(value, round_of_sheet)).unwrap_or_default(),
            not_in_playoff: reader.field(table, "not_in_playoff", names).unwrap_or_default(),
            entrants: Entrants::default(),
            columns: headings,
        }
    }
}

/// The table `[scoring.columns]`, whose fields are the standard columns, those of `[standings]` and puzzles' numbers.
/// A number may have the letter of a line, as in `1B`.
pub(super) fn columns(reader: &mut Reader, scoring: &Table, standings: &StandingsRules) -> Table {
    let given = scoring.get("columns").and_then(|columns| columns.table().ok()).into_iter().flat_map(Table::values);
    let is_number = |name: &str| name.parse::<u16>().is_ok_and(|number| number.to_string() == name);
    let numbers = given
        .map(|value| value.name.as_str())
        .filter(|name| is_number(name.strip_suffix(|c: char| c.is_ascii_uppercase()).unwrap_or(name)));
    let known: Vec<&str> = COLUMNS.iter().copied().chain(standings.columns()).chain(numbers).collect();
    reader.section(scoring, "columns", &known)
}

fn within_limit(value: &Value, count: usize) -> Result<()> {
    if count > MOST_SETTLED {
        return Err(value.expected(&format!("within the limit of {MOST_SETTLED} entries")).hint("shorten it"));
    }
    Ok(())
}

fn by_text<T>(value: &Value, read: fn(&Value) -> Result<T>) -> Result<BTreeMap<String, T>> {
    within_limit(value, value.table()?.fields.len())?;
    value.table()?.values().map(|field| Ok((field.name.trim().to_owned(), read(field)?))).collect()
}

fn names(value: &Value) -> Result<Vec<String>> {
    within_limit(value, value.items().len())?;
    value.items().iter().map(|name| Ok(name.word()?.to_owned())).collect()
}

/// A list of lists, or a single list without the outer brackets.
fn lists_of_names(value: &Value) -> Result<Vec<Vec<String>>> {
    let is_nested = value.items().iter().all(|item| matches!(item.data, Data::List(_)));
    let lists = if is_nested { value.items() } else { std::slice::from_ref(value) };
    within_limit(value, lists.iter().map(|list| list.items().len()).sum())?;
    let several = |list: &Value| match list.items() {
        [] | [_] => Err(list.expected("lists of two names or more").hint("write it like [[\"North\", \"Nord\"]]")),
        _ => names(list),
    };
    lists.iter().map(several).collect()
}

fn round_of_sheet(value: &Value) -> Result<Option<String>> {
    match value.data {
        Data::Boolean(false) => Ok(None),
        _ => Ok(Some(value.word().map_err(|fault| fault.hint("give a round's id, or `false`"))?.to_owned())),
    }
}

/// An empty list lets a round do without those that it would inherit.
fn tries(value: &Value) -> Result<Vec<Points>> {
    const HINT: &str = "give the percentage for each try, as in `tries = [100, 50]`";
    if !matches!(value.data, Data::List(_)) || value.items().len() > MOST_TRIES {
        return Err(value.expected(&format!("a list of up to the limit of {MOST_TRIES} percentages")).hint(HINT));
    }
    let shares = value.items().iter().map(percent).collect::<Result<Vec<_>>>()?;
    if shares.contains(&Points::ZERO) || !shares.is_sorted_by(|earlier, later| earlier >= later) {
        return Err(value.expected("percentages above 0 that never rise").hint(HINT));
    }
    Ok(shares)
}

fn percent(value: &Value) -> Result<Points> {
    Ok(Points::from_f64(value.number(0.0..=100.0)?).unwrap_or_default())
}

/// `false` or 0 percent lets a round do without the one that it would inherit.
fn reduced_bonus(value: &Value) -> Result<Option<ReducedBonus>> {
    if value.boolean().is_ok_and(|is_wanted| !is_wanted) {
        return Ok(None);
    }
    let table = value.table().map_err(|fault| fault.hint("write `reduced_bonus = { percent = 80, wrong = 1 }`"))?;
    if let Some(unknown) = table.unknown_fields(&["percent", "wrong"]).pop() {
        return Err(unknown);
    }
    let wrong = table.get("wrong").map_or(Ok(1), |wrong| wrong.integer(1..=limits::PUZZLES))?;
    let percent = percent(table.require("percent")?)?;
    Ok((percent > Points::ZERO).then_some(ReducedBonus { percent, wrong }))
}

fn place_bonus(value: &Value) -> Result<Vec<Points>> {
    if value.items().len() > MOST_PLACES {
        return Err(value.expected(&format!("within the limit of {MOST_PLACES} places")).hint("shorten the list"));
    }
    value.items().iter().map(read_points).collect()
}
