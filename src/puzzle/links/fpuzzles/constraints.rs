//! Which field each constraint of f-puzzles is.

use serde_json::Value;

use super::drawings::DRAWINGS;
use super::{cells_named, is_note};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::puzzle::board::{Cell, CellList, Size, Step};
use crate::puzzle::links::json::{entries, is_set, items, text, whole_number};
use crate::puzzle::links::sudoku::{self, Clue, Constraints, Pair};
use crate::puzzle::links::{Scene, damaged};

const NO_CONSTRAINTS: &[&str] = &[
    "size",
    "grid",
    "title",
    "author",
    "ruleset",
    "solution",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
    "successMessage",
];
const FOG: &[&str] = &["fogofwar", "foglight", "triggereffect"];

/// The constraints that only turn a rule on.
const SWITCHES: &[(&str, &str)] =
    &[("antiknight", "anti-knight"), ("antiking", "anti-king"), ("disjointgroups", "disjoint")];
/// The constraints that choose a rule together.
const COMBINED: &[&str] = &["diagonal+", "diagonal-", "nonconsecutive", "negative"];

/// How an entry of a constraint becomes entries of a field.
#[derive(Clone, Copy)]
enum Form {
    Cell(&'static str),
    /// Each of its cells is a clue.
    EachCell(&'static str),
    /// Its cells, and its value or values.
    Cells(&'static str),
    Cage,
    /// The cells from a place outside the board on, and their sum.
    Diagonal,
    /// Two cells, and the value that they have unless they state one.
    Dot(Pair, usize),
    Lines(&'static str),
    Whispers,
    Arrow,
    Clone,
    Outside(&'static str),
}

const LISTS: &[(&str, Form)] = &[
    ("extraregion", Form::Cells("extra_regions")),
    ("killercage", Form::Cage),
    ("littlekillersum", Form::Diagonal),
    ("thermometer", Form::Lines("thermos")),
    ("slowthermometer", Form::Lines("slow_thermos")),
    ("arrow", Form::Arrow),
    ("doublearrow", Form::Lines("double_arrows")),
    ("odd", Form::Cell("odd")),
    ("even", Form::Cell("even")),
    ("maximum", Form::Cell("fortress")),
    ("minimum", Form::Cell("minimum")),
    ("clone", Form::Clone),
    ("palindrome", Form::Lines("palindromes")),
    ("renban", Form::Lines("renbans")),
    ("whispers", Form::Whispers),
    ("betweenline", Form::Lines("between_lines")),
    ("lockout", Form::Lines("lockout_lines")),
    ("regionsumline", Form::Lines("region_sums")),
    ("entropicline", Form::Lines("entropic_lines")),
    ("modularline", Form::Lines("modular_lines")),
    ("zipperline", Form::Lines("zippers")),
    ("quadruple", Form::Cells("quadruples")),
    ("rowindexer", Form::EachCell("row_indexers")),
    ("columnindexer", Form::EachCell("column_indexers")),
    ("skyscraper", Form::Outside("skyscrapers")),
    ("sandwichsum", Form::Outside("sandwich")),
    ("xsum", Form::Outside("x_sums")),
    ("difference", Form::Dot(Pair::Difference, 1)),
    ("ratio", Form::Dot(Pair::Ratio, 2)),
    ("xv", Form::Cells("xv")),
];

/// Also gives the entries that gridpress has no rule for, and names them in the scene's remarks.
pub(super) fn read<'a>(
    puzzle: &'a Value,
    has_regions: bool,
    scene: &mut Scene,
) -> Result<(Constraints, Vec<&'a Value>)> {
    let (size, has) = (scene.size(), |name: &str| is_set(&puzzle[name]));
    let (mut constraints, mut unknown) = (Constraints::default(), Vec::new());
    constraints.diagonals = [has("diagonal-"), has("diagonal+")];
    constraints.switches.extend(SWITCHES.iter().filter(|(name, _)| has(name)).map(|(_, rule)| rule));
    for (name, value) in entries(puzzle) {
        let is_plain = [NO_CONSTRAINTS, DRAWINGS, COMBINED].iter().any(|names| names.contains(&name));
        if is_plain || SWITCHES.iter().any(|(known, _)| *known == name) {
            continue;
        }
        if FOG.contains(&name) {
            scene.has_fog = true;
            continue;
        }
        let is_provable = match name {
            "entropicline" => size.rows.is_multiple_of(3),
            "regionsumline" => has_regions,
            // Its extensions agree on the least difference only for nine digits.
            "lockout" => size.rows == 9,
            _ => true,
        };
        let Some(&(_, form)) = LISTS.iter().find(|(known, _)| *known == name && is_provable) else {
            scene.remarks.add_unknown(&format!("`{name:.30}`"));
            unknown.extend(items(value));
            continue;
        };
        for entry in value.as_array().ok_or_else(|| unreadable(name))? {
            if !(Entry { name, entry, size }).add_to(&mut constraints, form)? {
                scene.remarks.add_unknown(&format!("`{name}` of an unusual shape"));
                unknown.push(entry);
            }
        }
    }
    read_negatives(puzzle, &mut constraints, scene)?;
    Ok((constraints, unknown))
}

fn read_negatives(puzzle: &Value, constraints: &mut Constraints, scene: &mut Scene) -> Result<()> {
    if is_set(&puzzle["negative"]) && !puzzle["negative"].is_array() {
        return Err(unreadable("negative"));
    }
    constraints.absent.consecutive = is_set(&puzzle["nonconsecutive"]);
    for name in items(&puzzle["negative"]).iter().map(|name| text(name).unwrap_or_default()) {
        match &name[..] {
            // It forbids each ratio that a dot has.
            "ratio" if constraints.has("ratios") => scene.remarks.add_unknown("negative `ratio` other than 2"),
            "ratio" => constraints.absent.double = true,
            "xv" => constraints.absent.five_or_ten = true,
            "foglight" => scene.has_fog = true,
            other => scene.remarks.add_unknown(&format!("negative `{other:.30}`")),
        }
    }
    Ok(())
}

struct Entry<'a> {
    name: &'a str,
    entry: &'a Value,
    size: Size,
}

impl Entry<'_> {
    /// Gives whether a rule takes it.
    fn add_to(&self, constraints: &mut Constraints, form: Form) -> Result<bool> {
        let (entry, size) = (self.entry, self.size);
        let value = match entry["values"].as_array() {
            Some(values) => Some(values.iter().filter_map(text).collect::<Vec<_>>().join(" ")),
            None => text(&entry["value"]),
        };
        let number = |usual| if value.is_some() { whole_number(&entry["value"]) } else { Some(usual) };
        let valued = |field, cells| (field, CellList { cells, value: value.clone() });
        let clues: Option<Vec<Clue>> = match form {
            Form::Cell(field) => Some(vec![valued(field, vec![self.cell()?])]),
            Form::EachCell(field) => {
                Some(self.cells("cells")?.into_iter().map(|cell| (field, CellList::of([cell]))).collect())
            }
            Form::Cells(field) => Some(vec![valued(field, self.cells("cells")?)]),
            Form::Cage if is_note(entry) => Some(Vec::new()),
            Form::Cage if number(0) == Some(0) => Some(vec![("cages", CellList::of(self.cells("cells")?))]),
            Form::Cage => Some(vec![valued("cages", self.cells("cells")?)]),
            Form::Diagonal => Some(vec![valued("little_killers", self.diagonal()?)]),
            Form::Dot(pair, usual) => {
                let cells = self.cells("cells")?;
                number(usual).map(|value| vec![pair.clue(cells, value)])
            }
            Form::Lines(field) => {
                self.lines()?.into_iter().map(|line| sudoku::line(field, line).filter(|_| value.is_none())).collect()
            }
            // The editor's usual difference is half the size.
            Form::Whispers => {
                self.lines()?.into_iter().map(|line| sudoku::whisper(line, number(size.rows.div_ceil(2))?)).collect()
            }
            Form::Arrow if !is_set(&entry["lines"]) => None,
            Form::Arrow => sudoku::arrow(self.cells("cells")?, self.lines()?, size),
            Form::Clone => {
                constraints
                    .add_clones(vec![CellList::of(self.cells("cells")?), CellList::of(self.cells("cloneCells")?)])?;
                Some(Vec::new())
            }
            Form::Outside(field) => {
                let clue = valued(field, vec![self.cell()?]);
                if value.is_none() || !constraints.has_room_for(&clue, size) {
                    return Err(unreadable(self.name));
                }
                Some(vec![clue])
            }
        };
        clues.map_or(Ok(false), |clues| constraints.add(clues).map(|()| true))
    }

    fn diagonal(&self) -> Result<Vec<Cell>> {
        if !is_set(&self.entry["direction"]) {
            return self.cells("cells");
        }
        let steps = [("UL", Step::NW), ("UR", Step::NE), ("DL", Step::SW), ("DR", Step::SE)];
        let (start, step) = (self.cell()?, steps.into_iter().find(|(name, _)| self.entry["direction"] == *name));
        step.and_then(|(_, step)| sudoku::diagonal(start, step, self.size)).ok_or_else(|| unreadable(self.name))
    }

    fn lines(&self) -> Result<Vec<Vec<Cell>>> {
        let lines: Option<Vec<_>> = items(&self.entry["lines"]).iter().map(cells_named).collect();
        lines.filter(|lines| !lines.is_empty()).ok_or_else(|| unreadable(self.name))
    }

    fn cells(&self, name: &str) -> Result<Vec<Cell>> {
        cells_named(&self.entry[name]).ok_or_else(|| unreadable(self.name))
    }

    fn cell(&self) -> Result<Cell> {
        self.entry["cell"].as_str().and_then(Cell::parse).ok_or_else(|| unreadable(self.name))
    }
}

pub(super) fn unreadable(name: &str) -> Diagnostic {
    damaged(format!("an entry of its `{name}` is incomplete")).hint("complete or remove it in the editor")
}
