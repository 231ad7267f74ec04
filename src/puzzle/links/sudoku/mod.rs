//! A Sudoku with constraints, as f-puzzles and SudokuMaker hold it, in the fields and rules of gridpress.

mod clues;
mod pairs;

use std::collections::{BTreeMap, BTreeSet};

pub use clues::{Clue, arrow, diagonal, line, whisper};
pub use pairs::{Absent, Pair};

use super::penpa::Answer;
use super::{Scene, Unused};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::puzzle::board::{Cell, CellList, Grid, GridText, Regions, Setting, Side, Size, Slot};
use crate::puzzle::data::{FieldValue, NO_CLUE, PuzzleData, side_of};

/// The cells that all constraints together may name.
const MOST_CELLS: usize = 20_000;

/// Each field with its rule, in the order of the heading. The rules of dots and of X and V are chosen apart.
const FIELDS: &[(&str, &str)] = &[
    ("extra_regions", "extra-regions"),
    ("cages", "killer"),
    ("little_killers", "little-killer"),
    ("thermos", "thermo"),
    ("slow_thermos", "slow-thermo"),
    ("arrows", "arrow"),
    ("pills", "pill-arrow"),
    ("pill_arrows", "pill-arrow"),
    ("double_arrows", "double-arrow"),
    ("odd", "odd-even"),
    ("even", "odd-even"),
    ("fortress", "fortress"),
    ("minimum", "minimum"),
    ("clones", "clone"),
    ("palindromes", "palindrome"),
    ("renbans", "renban"),
    ("whispers", "whispers"),
    ("between_lines", "between"),
    ("lockout_lines", "lockout"),
    ("region_sums", "region-sum"),
    ("entropic_lines", "entropic"),
    ("modular_lines", "modular"),
    ("parity_lines", "parity"),
    ("zippers", "zipper"),
    ("quadruples", "quadruple"),
    ("row_indexers", "row-indexing"),
    ("column_indexers", "column-indexing"),
    ("skyscrapers", "skyscrapers"),
    ("sandwich", "sandwich"),
    ("x_sums", "x-sums"),
    ("numbered_rooms", "numbered-rooms"),
    ("differences", "difference-pairs"),
    ("ratios", "ratio-pairs"),
    ("sums", "sum-pairs"),
];
/// The fields whose clues each stand in one cell beside the board.
const OUTSIDE: [&str; 4] = ["skyscrapers", "sandwich", "x_sums", "numbered_rooms"];

pub struct Sudoku {
    /// The name of its type.
    pub kind: &'static str,
    pub data: PuzzleData,
    /// The names of its extra rules.
    pub rules: Vec<&'static str>,
    pub solution: Option<String>,
    /// The digits that are filled in, if they are no whole solution.
    pub attempt: Option<Answer>,
    pub unused: Vec<Unused>,
    /// Its texts, and all that it shows and none of those rules draws.
    pub scene: Scene,
}

#[derive(Default)]
pub struct Constraints {
    /// The rules that need no field, but for the diagonals.
    pub switches: Vec<&'static str>,
    /// The one from the top left, and the one from the bottom left.
    pub diagonals: [bool; 2],
    pub absent: Absent,
    lists: BTreeMap<&'static str, BTreeSet<CellList>>,
    clones: Vec<Vec<CellList>>,
    named: BTreeSet<Cell>,
    count: usize,
}

impl Constraints {
    pub fn add(&mut self, clues: impl IntoIterator<Item = Clue>) -> Result<()> {
        for (field, list) in clues {
            self.name(&list)?;
            self.lists.entry(field).or_default().insert(list);
        }
        Ok(())
    }

    pub fn add_clones(&mut self, areas: Vec<CellList>) -> Result<()> {
        areas.iter().try_for_each(|area| self.name(area))?;
        self.clones.push(areas);
        Ok(())
    }

    fn name(&mut self, list: &CellList) -> Result<()> {
        self.count += list.cells.len();
        if self.count > MOST_CELLS {
            let message = format!("the link's constraints name more than the limit of {MOST_CELLS} cells");
            return Err(Diagnostic::error(message).hint("is it the right link?"));
        }
        self.named.extend(&list.cells);
        Ok(())
    }

    pub fn names(&self, cell: Cell) -> bool {
        self.named.contains(&cell)
    }

    pub fn has(&self, field: &str) -> bool {
        self.lists.contains_key(field) || field == "clones" && !self.clones.is_empty()
    }

    /// `scene` has the givens, and as its answer all other digits. Without `regions` it is a Latin square.
    pub fn finish(mut self, regions: Option<Regions>, mut scene: Scene, coloured: Vec<String>) -> Sudoku {
        let (size, mut data) = (scene.size(), PuzzleData::default());
        if scene.givens.entries().next().is_some() {
            data.set("grid", FieldValue::Grid(tokens(&scene.givens)));
        } else {
            data.set("size", FieldValue::Size(size));
        }
        let (kind, has_usual_boxes) =
            (if regions.is_some() { "sudoku" } else { "latin-square" }, regions == Regions::usual_boxes(size));
        if self.switches.contains(&"disjoint") && (regions.is_none() || !has_usual_boxes) {
            self.switches.retain(|rule| *rule != "disjoint");
            scene.remarks.add_unknown("disjoint groups without the usual boxes");
        }
        if let Some(regions) = regions.filter(|_| !has_usual_boxes) {
            data.set("regions", FieldValue::Regions(regions));
        }
        let mut rules = Vec::from_iter(match self.diagonals {
            [true, true] => Some("diagonals"),
            [true, false] => Some("diagonal-down"),
            [false, true] => Some("diagonal-up"),
            [false, false] => None,
        });
        rules.extend(&self.switches);
        rules.extend(FIELDS.iter().filter(|(field, _)| self.has(field)).map(|(_, rule)| rule));
        rules.extend(self.pair_rules(&mut scene.remarks));
        rules.dedup();
        self.set_fields(size, &mut data);

        let entered = Grid::from_fn(size, |cell| scene.answer[cell].clone().or(scene.givens[cell].clone()));
        let is_digit = |value: &Option<String>| {
            value.as_ref().is_some_and(|value| value.parse::<u8>().is_ok_and(|digit| digit > 0))
        };
        let solution = entered.values().iter().all(is_digit).then(|| GridText::write(&tokens(&entered)));
        let attempt = (solution.is_none() && entered != scene.givens).then(|| Answer::of_tokens(&entered, false));
        scene.finish();
        Sudoku { kind, data, rules, solution, attempt, unused: scene.unused(coloured), scene }
    }

    fn set_fields(mut self, size: Size, data: &mut PuzzleData) {
        for field in FIELDS.iter().map(|(field, _)| *field).chain(pairs::FIELDS) {
            match self.lists.remove(field) {
                Some(clues) if OUTSIDE.contains(&field) => set_sides(field, &clues, size, data),
                Some(lists) => data.set(field, FieldValue::CellLists(lists.into_iter().collect())),
                None => {}
            }
        }
        if !self.clones.is_empty() {
            data.set("clones", FieldValue::CellListSets(self.clones));
        }
        // The editors ask for half the digits, and the rule for 4.
        if data.get("lockout_lines").is_some() && size.rows / 2 != 4 {
            data.set("lockout_gap", FieldValue::Setting(Setting::Count(size.rows / 2)));
        }
    }

    /// Whether a clue stands beside a row or a column, where its field has no other.
    pub fn has_room_for(&self, (field, clue): &Clue, size: Size) -> bool {
        let is_taken = self
            .lists
            .get(field)
            .is_some_and(|clues| clues.iter().any(|other| other.cells == clue.cells && other != clue));
        !is_taken && !size.contains(clue.cells[0]) && size.neighbours(clue.cells[0]).next().is_some()
    }
}

fn set_sides(field: &str, clues: &BTreeSet<CellList>, size: Size, data: &mut PuzzleData) {
    for &side in Side::ALL {
        let clue = |index| clues.iter().find(|clue| clue.cells == [Slot::new(size, side, index).cell()])?.value.clone();
        let line: Vec<Option<String>> = (0..size.rows).map(clue).collect();
        if line.iter().any(Option::is_some) {
            let tokens = line.into_iter().map(|clue| clue.unwrap_or_else(|| NO_CLUE.to_owned()));
            data.set(&side_of(field, side), FieldValue::Tokens(tokens.collect()));
        }
    }
}

/// The regions of these labels, if each is as many connected cells as a row has.
pub fn whole_regions<T: PartialEq>(labels: &Grid<Option<T>>) -> Option<Regions> {
    let (regions, size) = (Regions::from_labels(labels), labels.size());
    let firsts: Vec<&Option<T>> = regions.iter().map(|cells| &labels[cells[0]]).collect();
    let is_whole = size.cells().all(|cell| regions.around(cell).len() == size.rows);
    (is_whole && (0..firsts.len()).all(|index| !firsts[..index].contains(&firsts[index]))).then_some(regions)
}

fn tokens(values: &Grid<Option<String>>) -> Grid<String> {
    values.map(|value| value.as_deref().unwrap_or(NO_CLUE).to_owned())
}
