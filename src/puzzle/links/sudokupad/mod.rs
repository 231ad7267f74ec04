//! Reads a link in SudokuPad's own format, which holds a drawing, its texts and perhaps its solution. `write`
//! makes one.

mod parts;
mod short_form;
mod write;
mod write_parts;

pub use write::link;

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::address::{parameter, sudokupad_data};
use super::json::{entries, is_set, items, text, whole_number};
use super::penpa::undrawable;
use super::prose::Prose;
use super::scene::{Figure, Level, Scene, Shape, Tint, cell_at};
use super::{Credits, damaged, lz_string};
use crate::base::diagnostic::Result;
use crate::base::limits::BOARD_SIDE;
use crate::puzzle::board::{Cell, Grid, Size, too_large};

/// The entries of a puzzle that the player sees.
const DRAWN: [&str; 7] = ["cells", "regions", "cages", "lines", "arrows", "underlays", "overlays"];
const FOG: [&str; 3] = ["foglight", "foglink", "triggereffect"];
/// The entries and notes that say nothing about the puzzle.
const IDLE: [&str; 9] =
    ["id", "cellsize", "settings", "metadata", "global", "videos", "duration", "source", "norowcol"];
/// The rules that SudokuPad checks and does not draw, and the extra rules that state each.
const GLOBALS: [(&str, &[&str]); 8] = [
    ("antiknight", &["anti-knight"]),
    ("antiking", &["anti-king"]),
    ("disjoint", &["disjoint"]),
    ("nonconsecutive", &["non-consecutive", "consecutive", "kropki", "kropki-all-white"]),
    ("antidifference", &["non-consecutive", "consecutive", "kropki", "kropki-all-white"]),
    ("antiratio", &["kropki", "kropki-all-black"]),
    ("antixv", &["xv"]),
    ("windoku", &["windoku"]),
];
const MOST_CAGE_CELLS: usize = 50_000;

pub fn read(url: &str) -> Result<Scene> {
    let puzzle = lz_string::object(sudokupad_data(url).unwrap_or_default(), short_form::parse)?;
    let mut scene = board(&puzzle["cells"])?;
    if is_set(&puzzle["settings"]["nogrid"]) || parameter(url, "setting-nogrid").is_some_and(|value| value != "0") {
        scene.ruled = None;
    }
    let (notes, cages): (Vec<&Value>, Vec<&Value>) =
        items(&puzzle["cages"]).iter().partition(|cage| note_of(cage).is_some());
    let lists = items(&puzzle["regions"]).iter().chain(cages.iter().map(|cage| &cage["cells"]));
    if lists.map(|cells| items(cells).len()).sum::<usize>() > MOST_CAGE_CELLS {
        return Err(undrawable(format!(
            "regions and cages, which have more than the limit of {MOST_CAGE_CELLS} cells"
        )));
    }
    for region in items(&puzzle["regions"]) {
        scene.regions.push(cells(region, scene.size())?);
    }
    parts::add_all(&puzzle, &mut scene)?;
    let mut hidden = Vec::new();
    for cage in &cages {
        hidden.extend(add_cage(cage, &mut scene)?);
    }
    demand_hidden(&hidden, &mut scene);
    read_notes(&puzzle, &notes, &mut scene)?;
    scene.spelling =
        json!(DRAWN.map(|name| if name == "cages" { json!(cages) } else { puzzle[name].clone() })).to_string();
    crop_to_regions(&mut scene)?;
    scene.finish();
    Ok(scene)
}

fn board(rows: &Value) -> Result<Scene> {
    let size = Size::new(items(rows).len(), items(rows).iter().map(|row| items(row).len()).max().unwrap_or(0));
    if size.area() == 0 {
        return Err(damaged("it has no grid"));
    }
    if size.rows.max(size.columns) > BOARD_SIDE {
        return Err(too_large().hint("the margins count too"));
    }
    let mut scene = Scene::new(size);
    for cell in size.cells() {
        let entry = &rows[cell.row as usize][cell.column as usize];
        scene.givens[cell] = text(&entry["value"]).map(|given| format!("{:.20}", given.replace(char::is_control, " ")));
        parts::add_pencil_marks(entry, cell, &mut scene)?;
    }
    Ok(scene)
}

fn cells(list: &Value, size: Size) -> Result<BTreeSet<Cell>> {
    let cell = |place: &Value| {
        let (row, column) = whole_number(&place[0])
            .zip(whole_number(&place[1]))
            .filter(|(row, column)| *row < size.rows && *column < size.columns)?;
        Some(Cell::new(row as i32, column as i32))
    };
    // The short form turns an empty list into one with an empty object.
    let places = items(list).iter().filter(|place| !place.is_object());
    places.map(cell).collect::<Option<_>>().ok_or_else(|| damaged("a region or a cage is off its grid"))
}

/// The name and the value of a note such as `rules: ...`, which is kept as a cage.
fn note_of(cage: &Value) -> Option<(String, String)> {
    let value = text(&cage["value"])?;
    let (name, value) = value.split_once(':').filter(|(name, _)| name.chars().all(|c| c.is_ascii_alphabetic()))?;
    let name = name.to_lowercase();
    let is_note = !items(&cage["cells"]).iter().any(Value::is_array)
        || ["title", "author", "rules", "solution"].contains(&&name[..])
        || name.starts_with("msg");
    is_note.then(|| (name, value.trim().to_owned()))
}

/// Gives the cells of one that is not drawn, and yet holds a rule.
fn add_cage(cage: &Value, scene: &mut Scene) -> Result<Option<BTreeSet<Cell>>> {
    let (cells, note) = (cells(&cage["cells"], scene.size())?, text(&cage["value"]).unwrap_or_default());
    let colour =
        |names: [&str; 2]| Tint::or_black(if is_set(&cage[names[0]]) { &cage[names[0]] } else { &cage[names[1]] });
    let colours = [colour(["borderColor", "outlineC"]), colour(["textColor", "fontC"])];
    let is_helper = cage["type"] == "rowcol" || cage["type"] == "disjoint";
    let shade = match cage["style"].as_str() {
        _ if ["FOW", "FOGLIGHT"].contains(&&note.to_uppercase()[..]) => {
            scene.has_fog = true;
            return Ok(None);
        }
        _ if is_set(&cage["hidden"]) || is_helper => return Ok(is_set(&cage["unique"]).then_some(cells)),
        Some("" | "hidden") => return Ok(is_set(&cage["unique"]).then_some(cells)),
        None | Some("killer") => return scene.add_cage(cells, &note, colours).map(|()| None),
        Some("box") => {
            scene.regions.push(cells);
            return Ok(None);
        }
        Some("extraregion" | "windoku") => "#00000033",
        Some("fpRowIndexer") => "#7cc77c66",
        Some("fpColumnIndexer") => "#c77c7c66",
        Some("fpBoxIndexer") => "#7c7cc766",
        Some(other) => return Err(undrawable(format!("style of cages `{other:.30}`"))),
    };
    for &cell in &cells {
        scene.add(Level::Ground, Shape::cell(cell, Tint::parse(shade, 1.0)))?;
    }
    scene.add_cage(cells, &note, [None, colours[1]]).map(|()| None)
}

/// Hidden cages tell SudokuPad where digits differ. Most only repeat what the drawing shows.
fn demand_hidden(cages: &[BTreeSet<Cell>], scene: &mut Scene) {
    let mut drawn: BTreeSet<Cell> = BTreeSet::new();
    for thing in scene.things.iter().filter(|thing| !matches!(thing.figure, Figure::Text(_))) {
        drawn.extend(thing.figure.points().into_iter().map(cell_at));
    }
    let side = scene.size().rows as i32;
    let mut demands = BTreeSet::new();
    for cage in cages.iter().filter(|cage| !scene.regions.contains(cage)) {
        let Some(first) = cage.first() else { continue };
        let all = |holds: &dyn Fn(&Cell) -> bool| cage.iter().all(holds);
        let rules: &[&str] = match cage.len() as i32 == side {
            _ if all(&|cell| cell.row == first.row) || all(&|cell| cell.column == first.column) => continue,
            true if all(&|cell| cell.row == cell.column) => &["diagonals", "diagonal-down"],
            true if all(&|cell| cell.row + cell.column == side - 1) => &["diagonals", "diagonal-up"],
            _ if cage.iter().filter(|cell| drawn.contains(cell)).count() > 1 => {
                &["extra-regions", "windoku", "renban", "thermo", "killer", "disjoint"]
            }
            _ => &["disjoint", "windoku"],
        };
        if demands.insert(rules) {
            scene.demands.push((format!("a hidden cage at {first}"), rules));
        }
    }
}

fn read_notes(puzzle: &Value, cages: &[&Value], scene: &mut Scene) -> Result<()> {
    let words = |value: &Value| match value {
        Value::Array(parts) => parts.iter().filter_map(text).collect::<Vec<_>>().join("\n"),
        _ => text(value).unwrap_or_default(),
    };
    let own = entries(puzzle).filter(|(name, _)| !DRAWN.contains(name)).map(|entry| (entry, true));
    let named = own.chain(entries(&puzzle["metadata"]).map(|entry| (entry, false)));
    let notes = named.map(|((name, value), is_own)| (name.to_lowercase(), words(value), is_own));
    let notes = notes.chain(cages.iter().filter_map(|cage| note_of(cage)).map(|(name, value)| (name, value, false)));
    let globals = items(&puzzle["global"]).iter().filter_map(text).map(|name| (name, String::new(), true));
    let (mut title, mut author, mut rules) = (String::new(), String::new(), String::new());
    for (name, value, is_constraint) in notes.chain(globals) {
        match &name[..] {
            "title" => title = value,
            "author" => author = value,
            "rules" => rules.extend([&value[..], "\n"]),
            "solution" => read_solution(&value, scene),
            "bgimage" => return Err(undrawable("background picture")),
            name if FOG.contains(&name) => scene.has_fog = true,
            name if IDLE.contains(&name) || name.starts_with("msg") || value == "false" => {}
            name => match GLOBALS.iter().find(|(known, _)| *known == name) {
                Some((_, rules)) if scene.demands.iter().any(|(_, other)| other == rules) => {}
                Some((name, rules)) => scene.demands.push((format!("the rule `{name}`"), rules)),
                None if is_constraint => scene.remarks.add_unknown(&format!("`{name:.30}`")),
                None => rules.extend([name, ": ", &value, "\n"]),
            },
        }
    }
    // An empty list of lights turns the fog on.
    scene.has_fog |= puzzle["foglight"].is_array();
    (scene.remarks.credits, scene.remarks.rules) = (Credits::new(&title, &author), Prose::from_html(&rules));
    Ok(())
}

/// A character for each cell, or tokens between commas or on lines of their own.
fn read_solution(text: &str, scene: &mut Scene) {
    let size = scene.size();
    let tokens: Vec<&str> = if text.chars().count() == size.area() {
        text.split_inclusive(|_| true).collect()
    } else {
        text.split([',', '\n']).collect()
    };
    if tokens.len() == size.area() {
        let is_digit = |token: &&str| (1..=3).contains(&token.len()) && token.chars().all(char::is_alphanumeric);
        let digit = |cell| {
            Some(tokens[size.index(cell)].trim())
                .filter(is_digit)
                .filter(|digit| !scene.givens[cell].as_ref().is_some_and(|given| given.eq_ignore_ascii_case(digit)))
        };
        scene.answer = Grid::from_fn(size, |cell| digit(cell).map(str::to_uppercase));
    }
}

/// Outside clues may stand in a margin of cells, which belong to no region and get no digits.
fn crop_to_regions(scene: &mut Scene) -> Result<()> {
    let inside: BTreeSet<Cell> = scene.regions.iter().flatten().copied().collect();
    let (Some(&first), Some(&last)) = (inside.first(), inside.last()) else { return Ok(()) };
    let Ok(columns) = usize::try_from(last.column - first.column + 1) else { return Ok(()) };
    let size = Size::new((last.row - first.row + 1) as usize, columns);
    let is_rectangle =
        size.area() == inside.len() && inside.iter().all(|cell| (first.column..=last.column).contains(&cell.column));
    let is_sudoku = size.rows == size.columns && scene.regions.len() == size.rows;
    if is_rectangle
        && is_sudoku
        && size != scene.size()
        && scene.answer.entries().all(|(cell, _)| inside.contains(&cell))
    {
        scene.crop(first, size)?;
    }
    Ok(())
}
