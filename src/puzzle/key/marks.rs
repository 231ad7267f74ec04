//! The lines, dots or labels that a key marks, as a `key` table writes them.

use super::{Key, Method, Order, Readout, meshes};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::input::{Table, Value};
use crate::puzzle::board::{Cell, Lane, Letter, Size, Step};

/// As many as there are letters to tell them apart.
const MOST_MIXED_LINES: usize = 26;

/// Each list is in the order in which it is read.
#[derive(Clone, Debug, PartialEq)]
pub enum Marks {
    Lines(Vec<Lane>),
    Dots(Vec<Cell>),
    Labels(Vec<(Letter, Cell)>),
    /// A key for each linked board that has a part in the code.
    Boards(Vec<Option<Key>>),
    /// The method needs none.
    Implied,
}

impl Marks {
    pub const FIELDS: [&str; 5] = ["rows", "columns", "diagonals", "dots", "labels"];

    /// None if the table leaves the marks to be picked.
    pub fn read(key: &Table, method: Method, size: Size) -> Result<Option<Marks>> {
        let given = || Self::FIELDS.iter().filter_map(|name| key.get(name));
        if let Some(stray) = given().find(|value| !method.mark_fields().contains(&value.name.as_str())) {
            let hint = match method.mark_fields() {
                [] => "it reads every row, so leave the marks out".to_owned(),
                fields => format!("its marks are `{}`", fields.join("`, `")),
            };
            return Err(Diagnostic::error(format!("the method `{}` has no `{}`", method.name(), stray.name))
                .at(&stray.span)
                .hint(hint));
        }
        let Some(first) = given().next() else { return Ok(None) };
        let marks = match method {
            Method::Dots | Method::Sizes => {
                Marks::Dots(distinct(first.items(), |value| read_cell(value, size), |cell| (cell.column, cell.row))?)
            }
            Method::Order => Marks::Labels(read_labels(first.table()?, size)?),
            _ => Marks::Lines(read_lines(key, size)?),
        };
        match &marks {
            Marks::Lines(lanes) if marks.are_lettered() && lanes.len() > MOST_MIXED_LINES => Err(first
                .expected(&format!("within the limit of {MOST_MIXED_LINES} lettered lines"))
                .hint("mark fewer lines")),
            _ if marks.fields().is_empty() => {
                Err(first.expected("a list with something in it").hint("leave it out to have marks picked"))
            }
            _ => Ok(Some(marks)),
        }
    }

    /// Whether lines run in different directions, so that only letters tell their order.
    pub(super) fn are_lettered(&self) -> bool {
        matches!(self, Marks::Lines(lanes) if lanes.len() > 1 && lanes.iter().any(|lane| lane.is_diagonal() || lane.step != lanes[0].step))
    }

    /// Refuses a mark at which this solution has nothing to read.
    pub fn fit(&self, readout: &Readout) -> Result<()> {
        let misfit = match (self, &readout.order) {
            (Marks::Lines(lanes), _) if let Some(mesh) = readout.mesh() => {
                lanes.iter().find_map(|&lane| meshes::misfit(mesh, lane))
            }
            (Marks::Lines(lanes), _) => lanes
                .iter()
                .find(|lane| !lane.cells().any(|cell| readout.has(cell)))
                .map(|lane| format!("{lane} has no cell of the board")),
            (Marks::Dots(dots), _) => {
                dots.iter().find(|&&dot| !readout.has(dot)).map(|dot| format!("the dot at {dot} is not on the board"))
            }
            (Marks::Labels(labels), Order::Tour(tour)) => {
                labels.iter().find(|(_, cell)| !tour.contains(cell)).map(|(letter, cell)| {
                    format!("the label {letter} at {cell} is at no point of the loop that can carry one")
                })
            }
            (Marks::Labels(_), Order::Letters(_)) => Some("this type's code is read without labels".to_owned()),
            (Marks::Implied | Marks::Boards(_), _) => None,
        };
        misfit.map_or(Ok(()), |message| {
            Err(Diagnostic::error(message).hint("move the mark, or leave the marks out to have them picked"))
        })
    }

    /// The names and TOML values of the fields that give these marks.
    pub fn fields(&self) -> Vec<(&'static str, String)> {
        let list = |name, items: Vec<String>| (!items.is_empty()).then(|| (name, format!("[{}]", items.join(", "))));
        match self {
            Marks::Lines(lanes) => {
                let each = |write: fn(&Lane) -> Option<String>| lanes.iter().filter_map(write).collect();
                let rows = each(|lane| (lane.step == Step::E).then(|| (lane.start.row + 1).to_string()));
                let columns = each(|lane| (lane.step == Step::S).then(|| (lane.start.column + 1).to_string()));
                let diagonals = each(|lane| {
                    lane.is_diagonal()
                        .then(|| format!("{{ from = \"{}\", toward = \"{}\" }}", lane.start, lane.step.name()))
                });
                [list("rows", rows), list("columns", columns), list("diagonals", diagonals)]
                    .into_iter()
                    .flatten()
                    .collect()
            }
            Marks::Dots(dots) => Vec::from_iter(list("dots", dots.iter().map(|dot| format!("\"{dot}\"")).collect())),
            Marks::Labels(labels) if !labels.is_empty() => {
                let labels: Vec<_> = labels.iter().map(|(letter, cell)| format!("{letter} = \"{cell}\"")).collect();
                vec![("labels", format!("{{ {} }}", labels.join(", ")))]
            }
            Marks::Boards(keys) => vec![(Self::BOARDS, Self::boards_to_toml(keys))],
            Marks::Labels(_) | Marks::Implied => Vec::new(),
        }
    }
}

fn read_lines(key: &Table, size: Size) -> Result<Vec<Lane>> {
    let items = |name| key.get(name).map_or(&[][..], Value::items);
    let index = |value: &Value, count: usize| {
        let outside = |_| {
            value.expected(&format!("a list of numbers from 1 to {count}")).hint("they count from 1, from the top left")
        };
        value.integer(1..=count).map(|number| number - 1).map_err(outside)
    };
    let diagonal = |value: &Value| {
        let table = value.table()?;
        if let Some(unknown) = table.unknown_fields(&["from", "toward"]).pop() {
            return Err(unknown);
        }
        let directions: Vec<_> = Step::NAMED.into_iter().filter(|(_, step)| Step::DIAGONAL.contains(step)).collect();
        Ok(Lane::new(size, read_cell(table.require("from")?, size)?, table.require("toward")?.one_of(&directions)?))
    };
    let rows = distinct(items("rows"), |value| Ok(Lane::row(size, index(value, size.rows)?)), |lane| *lane)?;
    let columns =
        distinct(items("columns"), |value| Ok(Lane::column(size, index(value, size.columns)?)), |lane| *lane)?;
    Ok([rows, columns, items("diagonals").iter().map(diagonal).collect::<Result<_>>()?].concat())
}

fn read_labels(labels: &Table, size: Size) -> Result<Vec<(Letter, Cell)>> {
    let values: Vec<Value> = labels.values().cloned().collect();
    let label = |value: &Value| {
        let letter = Letter::parse(&value.name)
            .ok_or_else(|| value.expected("one letter").hint("write `labels = { A = \"r1c3\" }`"))?;
        Ok((letter, read_cell(value, size)?))
    };
    distinct(&values, label, |(_, cell)| *cell)?;
    distinct(&values, label, |(letter, _)| *letter)
}

fn read_cell(value: &Value, size: Size) -> Result<Cell> {
    let cell = Cell::parse(value.word()?).filter(|&cell| size.contains(cell));
    cell.ok_or_else(|| value.expected(&format!("a cell of the {size} board")).hint("`\"r2c5\"` is row 2, column 5"))
}

/// Reads marks and sorts them by their rank, which no two may share.
fn distinct<T, R: Ord>(values: &[Value], read: impl Fn(&Value) -> Result<T>, rank: impl Fn(&T) -> R) -> Result<Vec<T>> {
    let mut marks = std::collections::BTreeMap::new();
    for value in values {
        let mark = read(value)?;
        if marks.insert(rank(&mark), mark).is_some() {
            return Err(Diagnostic::error("this is marked twice").at(&value.span).hint("leave one of the two out"));
        }
    }
    Ok(marks.into_values().collect())
}
