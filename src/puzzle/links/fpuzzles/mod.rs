//! Reads an f-puzzles link, with the constraints that its common extensions add, as a Sudoku with extra rules.

mod constraints;
mod drawings;

use serde_json::Value;

use super::address::fpuzzles_data;
use super::json::{is_set, items, text};
use super::prose::Prose;
use super::scene::{Level, Line};
use super::sudoku::whole_regions;
use super::{Credits, Scene, Sudoku, damaged, lz_string};
use crate::base::diagnostic::Result;
use crate::base::limits::BOARD_SIDE;
use crate::puzzle::board::{Cell, Corners, Grid, Link, Regions, Size, Step, too_large};
use crate::puzzle::figure::{corner, ink};

pub fn read(url: &str) -> Result<Sudoku> {
    let puzzle = lz_string::object(fpuzzles_data(url).unwrap_or_default(), |text| serde_json::from_str(text).ok())?;
    let cells = cells(&puzzle)?;
    let (size, mut scene) = (cells.size(), Scene::new(cells.size()));
    let regions = regions(&cells, &mut scene)?;
    let listed = read_notes(&puzzle, &mut scene);
    let is_digit = |value: &&String| value.parse::<u8>().is_ok_and(|digit| digit > 0);
    let listed = Grid::from_fn(size, |cell| {
        listed.get(size.index(cell)).filter(is_digit).filter(|_| listed.len() == size.area())
    });
    let is_listed_whole = listed.values().iter().all(Option::is_some);
    for (cell, entry) in cells.iter() {
        let value = text(&entry["value"]).filter(|value| value != "0");
        scene.givens[cell] = value.clone().filter(|_| is_set(&entry["given"]));
        scene.answer[cell] = value.filter(|_| !is_listed_whole).or(listed[cell].cloned());
    }
    let (constraints, unknown) = constraints::read(&puzzle, regions.is_some(), &mut scene)?;
    let coloured = drawings::add_all(&puzzle, &cells, &constraints, &unknown, &mut scene)?;
    Ok(constraints.finish(regions, scene, coloured))
}

fn cells(puzzle: &Value) -> Result<Grid<&Value>> {
    let rows = items(&puzzle["grid"]);
    if rows.is_empty() {
        return Err(damaged("it has no grid"));
    }
    if rows.len() > BOARD_SIDE {
        return Err(too_large().hint("f-puzzles has none as large"));
    }
    let is_square = rows.iter().all(|row| items(row).len() == rows.len());
    if !is_square || puzzle.get("size").is_some_and(|size| text(size) != Some(rows.len().to_string())) {
        return Err(damaged("its grid does not have its size"));
    }
    Ok(Grid::from_fn(Size::new(rows.len(), rows.len()), |cell| &rows[cell.row as usize][cell.column as usize]))
}

/// A cell names its region only where that is not its box. The boxes are as near to square as can be.
fn regions(cells: &Grid<&Value>, scene: &mut Scene) -> Result<Option<Regions>> {
    let side = cells.size().rows;
    let height = (1..=side.isqrt()).rfind(|&height| side.is_multiple_of(height)).unwrap_or(1);
    let usual = |cell: Cell| cell.row as usize / height * height + cell.column as usize / (side / height);
    let labels = Grid::from_fn(cells.size(), |cell| match cells[cell].get("region") {
        Some(region) => text(region),
        None => Some(usual(cell).to_string()),
    });
    let regions = whole_regions(&labels);
    if regions.is_none() && labels.entries().next().is_some() {
        scene.remarks.add_unknown("regions that are not those of a Sudoku");
        let drawn = Regions::from_labels(&labels);
        for (a, b) in labels.size().pairs(Step::STRAIGHT).filter(|&(a, b)| drawn.of(a) != drawn.of(b)) {
            let Link(from, to) = Corners::between(a, b);
            scene.add(Level::Over, Line::new([from, to].map(corner), Some(ink::FRAME)))?;
        }
    }
    Ok(regions)
}

/// SudokuPad keeps notes such as `rules: ...` in cages without cells.
fn is_note(cage: &Value) -> bool {
    let names_text =
        |note: String| ["title:", "author:", "rules:", "solution:", "msg"].iter().any(|name| note.starts_with(name));
    !is_set(&cage["cells"]) || text(&cage["value"]).is_some_and(names_text)
}

/// Gives a token for each cell, if the link lists its solution.
fn read_notes(puzzle: &Value, scene: &mut Scene) -> Vec<String> {
    let field = |name: &str| text(&puzzle[name]).unwrap_or_default();
    let (mut title, mut author, mut rules, mut digits) =
        (field("title"), field("author"), field("ruleset"), field("solution"));
    let notes = items(&puzzle["cage"]).iter().chain(items(&puzzle["killercage"])).filter(|cage| is_note(cage));
    for note in notes.filter_map(|cage| text(&cage["value"])) {
        let (name, value) = note.split_once(':').unwrap_or_default();
        match &name.trim().to_lowercase()[..] {
            "title" => title = value.to_owned(),
            "author" => author = value.to_owned(),
            "solution" => digits = value.trim().to_owned(),
            "msgcorrect" | "msgincorrect" | "msgvalid" | "msginvalid" | "msgunknown" => {}
            "rules" => rules.extend(["\n", value]),
            _ => rules.extend(["\n", &note]),
        }
    }
    (scene.remarks.credits, scene.remarks.rules) = (Credits::new(&title, &author), Prose::from_html(&rules));
    match items(&puzzle["solution"]) {
        [] => digits.chars().map(String::from).collect(),
        listed => listed.iter().map(|digit| text(digit).unwrap_or_default()).collect(),
    }
}

/// None unless it is a list of cells' names.
fn cells_named(names: &Value) -> Option<Vec<Cell>> {
    items(names)
        .iter()
        .map(|name| Cell::parse(name.as_str()?))
        .collect::<Option<Vec<_>>>()
        .filter(|cells| !cells.is_empty())
}
