//! Reads a SudokuMaker link. The code of a custom constraint is never looked at: the constraint is only named.

mod constraints;
mod looks;
mod places;

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::address::parameter;
use super::json::{entries, is_set, items, text, whole_number};
use super::prose::Prose;
use super::scene::{Level, Shape, Tint};
use super::sudoku::{Constraints, whole_regions};
use super::{Credits, Scene, Sudoku, damaged, lz_string};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::limits::BOARD_SIDE;
use crate::puzzle::board::{Cell, Grid, Size, too_large};
use constraints::Kind;

const MOST_CONSTRAINTS: usize = 1000;
/// The colours that a cell may be marked with, each for one bit from the second on.
const PALETTE: [&str; 18] = [
    "#ec6688", "#f6ab76", "#fde967", "#d3f284", "#7dcb88", "#81e1f7", "#8197e4", "#b569cc", "#f376ed", "#d1d1d1",
    "#a0a0a0", "#606060", "#e900a7", "#ff9207", "#a1e301", "#00ced3", "#3793fc", "#9840ff",
];

pub enum Made {
    Sudoku(Box<Sudoku>),
    /// Its board is no Sudoku's, so all of it is only drawn.
    Drawing(Box<Scene>),
}

pub fn read(url: &str) -> Result<Made> {
    let link = lz_string::object(parameter(url, "puzzle").unwrap_or_default(), |text| serde_json::from_str(text).ok())?;
    let version = text(&link["formatVersion"]).unwrap_or_default();
    if !version.starts_with("1.") || version == "1.0.0" {
        return Err(Diagnostic::error(format!("gridpress does not know the link's format `{version:.20}`"))
            .hint("open it in SudokuMaker and copy the link again, or give its SudokuPad link"));
    }
    let puzzle = link.get("puzzle").unwrap_or(&link["sudoku"]);
    let mut all = items(&puzzle["constraints"]).iter().collect::<Vec<_>>();
    all.retain(|constraint| !is_set(&constraint["disabled"]));
    if all.len() > MOST_CONSTRAINTS {
        let message = format!("the link has more than the limit of {MOST_CONSTRAINTS} constraints");
        return Err(Diagnostic::error(message).hint("is it the right link?"));
    }
    let (mut scene, coloured) = board(puzzle)?;
    let size = scene.size();
    let of_kind = |kind: Kind| all.iter().copied().filter(move |constraint| Kind::of(constraint) == kind);
    let has_givens = of_kind(Kind::Givens).any(|givens| !is_set(&givens["solverIgnored"]));
    if !has_givens && scene.givens.entries().next().is_some() {
        scene.remarks.add_unknown("given digits that are switched off");
    }
    let labels = |regions: &Value| Grid::from_fn(size, |cell| whole_number(&regions["regions"][size.index(cell)]));
    let layouts: Vec<_> =
        of_kind(Kind::Regions).map(labels).filter(|labels| labels.entries().next().is_some()).collect();
    let regions = layouts.first().and_then(whole_regions);
    let is_ignored = of_kind(Kind::Regions).any(|regions| is_set(&regions["solverIgnored"]));
    let flaw = flaw_of_board(puzzle, size, of_kind(Kind::Rows).collect()).or_else(|| {
        (is_ignored || layouts.len() > usize::from(regions.is_some()))
            .then(|| "regions that are not those of a Sudoku".to_owned())
    });

    let (mut known, mut drawn) = (Constraints::default(), Vec::new());
    for &constraint in &all {
        if let Some(name) = constraints::add(constraint, size, regions.is_some(), &mut known)? {
            scene.remarks.add_unknown(&name);
        } else if flaw.is_none() && !Kind::of(constraint).is_cosmetic() {
            continue;
        }
        looks::add(constraint, &mut scene)?;
        drawn.push(Value::from_iter(
            entries(constraint)
                .filter(|(name, _)| !["name", "definition"].contains(name))
                .map(|(name, value)| (name, value.clone())),
        ));
    }
    constraints::read_negatives(&all, &mut known, &mut scene.remarks);
    scene.spelling = json!([drawn, scene.givens.values()]).to_string();
    let Some(flaw) = flaw else { return Ok(Made::Sudoku(Box::new(known.finish(regions, scene, coloured)))) };
    scene.remarks.add_unknown(&flaw);
    for labels in layouts.iter().take(2) {
        let mut regions = BTreeMap::<usize, BTreeSet<Cell>>::new();
        for (cell, &label) in labels.entries() {
            regions.entry(label).or_default().insert(cell);
        }
        scene.regions.extend(regions.into_values());
    }
    scene.regions.push(size.cells().collect());
    scene.finish();
    Ok(Made::Drawing(Box::new(scene)))
}

/// Also gives the cells whose colours are not drawn.
fn board(puzzle: &Value) -> Result<(Scene, Vec<String>)> {
    let cells = items(&puzzle["cells"]);
    let length = |name: &str| whole_number(&puzzle[name]).or(whole_number(&puzzle["size"])).unwrap_or(9);
    let size = Size::new(length("height"), length("width"));
    if size.rows.max(size.columns) > BOARD_SIDE {
        return Err(too_large().hint("SudokuMaker has none as large"));
    }
    if cells.is_empty() || cells.len() != size.area() {
        return Err(damaged("its grid does not have its size"));
    }
    let (mut scene, mut coloured) = (Scene::new(size), Vec::new());
    for (cell, entry) in size.cells().zip(cells) {
        let digit = whole_number(&entry["value"]).map(|digit| digit.to_string());
        *(if is_set(&entry["given"]) { &mut scene.givens[cell] } else { &mut scene.answer[cell] }) = digit;
        let bits = whole_number(&entry["colors"]).unwrap_or(0) >> 1;
        match PALETTE.get(bits.trailing_zeros() as usize) {
            Some(colour) if is_set(&puzzle["export"]["sudokuPad"]["showColorMarks"]) => {
                scene.add(Level::Ground, Shape::cell(cell, Tint::parse(colour, 0.5)))?;
            }
            // They are the author's own notes, which players do not get and which may give the solution away.
            Some(_) => coloured.push(cell.to_string()),
            None => {}
        }
    }
    let field = |name: &str| text(&puzzle[name]).unwrap_or_default();
    scene.remarks.credits = Credits::new(&field("name"), &field("author"));
    scene.remarks.rules = Prose::from_html(&field("comment"));
    Ok((scene, coloured))
}

/// Why the board is no Latin square. `rows` are its constraints on rows and columns.
fn flaw_of_board(puzzle: &Value, size: Size, rows: Vec<&Value>) -> Option<String> {
    let is_custom = is_set(&puzzle["type"]) && puzzle["type"] != "sudoku";
    let lowest = whole_number(&puzzle["minDigit"]).unwrap_or(1);
    let highest = whole_number(&puzzle["maxDigit"]).unwrap_or(if is_custom { 9 } else { size.rows });
    if size.rows != size.columns || (lowest, highest) != (1, size.rows) {
        return Some(format!("board of {size} with the digits {lowest} to {highest}"));
    }
    let is_everywhere = |rule: &&Value| !is_set(&rule["areas"]) && !is_set(&rule["solverIgnored"]);
    (is_custom && !rows.iter().any(is_everywhere)).then(|| "board on which digits may repeat in a row".to_owned())
}
