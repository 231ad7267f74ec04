//! The types that the editor shares with gridpress, and what each one's URL holds.

use std::ops::RangeInclusive;

use super::body::{Body, Clue, damaged};
use super::fields::Fields;
use super::{Size, regions};
use crate::board::{Letter, Range, Setting};
use crate::data::NO_CLUE;
use crate::diagnostic::{Diagnostic, Result, suggestion};
use crate::limits;

pub struct Kind {
    /// The type's name in gridpress.
    pub name: &'static str,
    /// Its names in the editor, the usual one first.
    editor_names: &'static [&'static str],
    pub read: Reader,
}

type Reader = fn(&mut Body, &mut Fields) -> Result<()>;

const fn kind(name: &'static str, editor_names: &'static [&'static str], read: Reader) -> Kind {
    Kind { name, editor_names, read }
}

static KINDS: [Kind; 20] = [
    kind("arukone", &["numlin", "numberlink"], numbers),
    kind("cave", &["cave", "bag", "corral"], numbers_or_unknowns),
    kind("compass", &["compass"], compass),
    kind("doppelblock", &["doppelblock"], doppelblock),
    kind("dosun-fuwari", &["dosufuwa"], dosun_fuwari),
    kind("easy-as-abc", &["easyasabc"], easy_as_abc),
    kind("fillomino", &["fillomino", "fillomino01"], fillomino),
    kind("infection", &["sukoro"], infection),
    kind("inverse-litso", &["invlitso"], plain_regions),
    kind("japanese-sums", &["japanesesums"], japanese_sums),
    kind("kuromasu", &["kurodoko"], numbers_or_unknowns),
    kind("meandering-numbers", &["meander"], meandering_numbers),
    kind("slitherlink", &["slither", "slitherlink"], slitherlink),
    kind("railroad-tracks", &["trainstations"], railroad_tracks),
    kind("shakashaka", &["shakashaka"], shakashaka),
    kind("shikaku", &["shikaku"], numbers_or_unknowns),
    kind("skyscrapers", &["skyscrapers", "skyscraper", "building"], skyscrapers),
    kind("slant", &["gokigen"], slant),
    kind("sudoku", &["sudoku"], sudoku),
    kind("tapa", &["tapa"], tapa),
];

pub fn find(editor_name: &str) -> Result<&'static Kind> {
    KINDS.iter().find(|kind| kind.editor_names.contains(&editor_name)).ok_or_else(|| {
        let known: Vec<_> = KINDS.iter().map(|kind| kind.editor_names[0]).collect();
        let hint = match editor_name {
            "arukone" => {
                "the editor's Arukone has rules of its own; its `numlin` has those of `arukone` here".to_owned()
            }
            _ => format!("{}; any other type can be set as `custom`", suggestion("", &known)),
        };
        Diagnostic::error(format!("gridpress cannot import the editor's type `{editor_name:.40}`")).hint(hint)
    })
}

const POSITIVE: RangeInclusive<u32> = 1..=limits::NUMBER;
const FOUR_SIDES: [&str; 4] = ["top", "bottom", "left", "right"];

fn numbers(body: &mut Body, fields: &mut Fields) -> Result<()> {
    cells(&body.numbers(fields.size.cells())?, fields, number(POSITIVE))
}

fn numbers_or_unknowns(body: &mut Body, fields: &mut Fields) -> Result<()> {
    cells(&body.numbers(fields.size.cells())?, fields, unknown_as("?", POSITIVE))
}

fn slitherlink(body: &mut Body, fields: &mut Fields) -> Result<()> {
    cells(&body.small_digits(fields.size.cells())?, fields, number(0..=4))
}

fn shakashaka(body: &mut Body, fields: &mut Fields) -> Result<()> {
    cells(&body.small_digits(fields.size.cells())?, fields, unknown_as("#", 0..=4))
}

fn infection(body: &mut Body, fields: &mut Fields) -> Result<()> {
    cells(&body.digits(fields.size.cells())?, fields, number(1..=4))
}

fn slant(body: &mut Body, fields: &mut Fields) -> Result<()> {
    let corners = Size { rows: fields.size.rows + 1, columns: fields.size.columns + 1 };
    let clues = tokens(&body.small_digits(corners.cells())?, |corner| corners.cell_name(corner), number(0..=4))?;
    fields.grid("grid", &clues, corners.columns);
    Ok(())
}

fn railroad_tracks(body: &mut Body, fields: &mut Fields) -> Result<()> {
    cells(&body.numbers(fields.size.cells())?, fields, |clue| match clue {
        Clue::Number(0) => Some("+".to_owned()),
        station => number(POSITIVE)(station),
    })
}

fn tapa(body: &mut Body, fields: &mut Fields) -> Result<()> {
    cells(&body.tapa_clues(fields.size.cells())?, fields, |parts| joined(parts, number(0..=8)))
}

fn compass(body: &mut Body, fields: &mut Fields) -> Result<()> {
    let part = unknown_as(NO_CLUE, 0..=limits::NUMBER);
    cells(&body.compasses(fields.size.cells())?, fields, |parts| joined(parts, &part))
}

fn fillomino(body: &mut Body, fields: &mut Fields) -> Result<()> {
    numbers(body, fields)?;
    let has_borders = !body.is_empty() && regions::edges(body, fields.size)?.iter().any(|edge| edge.is_border);
    if has_borders {
        return Err(inexpressible("given borders"));
    }
    Ok(())
}

fn sudoku(body: &mut Body, fields: &mut Fields) -> Result<()> {
    let side = square_side(fields.size)?;
    match side {
        4 | 6 | 9 | 16 => {}
        25 => {
            let boxes: Vec<_> = (0..25 * 25).map(|cell| Some(cell / 125 * 5 + cell % 25 / 5)).collect();
            fields.regions(&boxes);
        }
        _ => return Err(damaged(format!("the editor has no boxes for a Sudoku of {side}×{side}"))),
    }
    cells(&body.numbers(fields.size.cells())?, fields, number(1..=side))
}

fn skyscrapers(body: &mut Body, fields: &mut Fields) -> Result<()> {
    let height = number(1..=square_side(fields.size)?);
    outside(body, fields, &FOUR_SIDES, &height)?;
    optional_givens(body, fields, &height)
}

fn easy_as_abc(body: &mut Body, fields: &mut Fields) -> Result<()> {
    let count = symbol_count(body, square_side(fields.size)?.min(26))?;
    let letters: Vec<Letter> = Letter::alphabet().take(count as usize).collect();
    fields.setting("letters", Setting::Letters(Range::new(Letter::A, letters[letters.len() - 1])));
    let letter = |clue: &Clue| match *clue {
        Clue::Number(place) => letters.get(place.checked_sub(1)? as usize).map(Letter::to_string),
        Clue::Unknown => None,
    };
    outside(body, fields, &FOUR_SIDES, letter)?;
    optional_givens(body, fields, letter)
}

fn doppelblock(body: &mut Body, fields: &mut Fields) -> Result<()> {
    let highest = square_side(fields.size)? - 2;
    outside(body, fields, &["top", "left"], number(0..=limits::NUMBER))?;
    optional_givens(body, fields, number(1..=highest))
}

fn japanese_sums(body: &mut Body, fields: &mut Fields) -> Result<()> {
    let highest = symbol_count(body, 9)?;
    fields.setting("digits", Setting::Digits(Range::new(1, highest)));
    // Each line has a place for as many sums as fit into it, counted outwards from the grid.
    let Size { rows, columns } = fields.size;
    let (height, width) = (rows.div_ceil(2), columns.div_ceil(2));
    let places = body.numbers(columns * height + rows * width)?;
    let (top, left) = places.split_at(columns * height);
    for (name, lines) in [("top", top.chunks(height)), ("left", left.chunks(width))] {
        let sums = lines.map(|line| line.iter().rev().flatten().copied().collect::<Vec<_>>());
        let clues: Vec<_> = sums.map(|sums| (!sums.is_empty()).then_some(sums)).collect();
        side(name, &clues, fields, |sums| joined(sums, number(POSITIVE)))?;
    }
    optional_givens(body, fields, number(1..=highest))
}

fn plain_regions(body: &mut Body, fields: &mut Fields) -> Result<()> {
    let regions = regions::regions(&regions::edges(body, fields.size)?, fields.size, |_| false)?;
    fields.regions(&regions);
    Ok(())
}

fn meandering_numbers(body: &mut Body, fields: &mut Fields) -> Result<()> {
    plain_regions(body, fields)?;
    givens(body, fields, number(POSITIVE))
}

fn dosun_fuwari(body: &mut Body, fields: &mut Fields) -> Result<()> {
    let size = fields.size;
    let edges = regions::edges(body, size)?;
    let black = body.marked_cells(size.cells())?;
    let regions = regions::regions(&edges, size, |cell| black[cell])?;
    // Nothing marks the end of the black cells, but one that was cut off still has its four borders.
    let mut areas = vec![0; size.cells()];
    regions.iter().flatten().for_each(|&region| areas[region] += 1);
    if let Some(cell) = regions.iter().position(|region| region.is_some_and(|region| areas[region] == 1)) {
        return Err(damaged(format!("{} is a region of one cell; the URL may be cut off", size.cell_name(cell))));
    }
    fields.regions(&regions);
    Ok(())
}

/// A clue's token, if the type has such a clue.
trait Notation<T>: Fn(&T) -> Option<String> {}
impl<T, F: Fn(&T) -> Option<String>> Notation<T> for F {}

fn number(range: RangeInclusive<u32>) -> impl Notation<Clue> {
    move |clue: &Clue| match clue {
        Clue::Number(value) if range.contains(value) => Some(value.to_string()),
        _ => None,
    }
}

fn unknown_as(token: &'static str, range: RangeInclusive<u32>) -> impl Notation<Clue> {
    let number = number(range);
    move |clue: &Clue| if matches!(clue, Clue::Unknown) { Some(token.to_owned()) } else { number(clue) }
}

fn joined(parts: &[Clue], notation: impl Notation<Clue>) -> Option<String> {
    parts.iter().map(notation).collect::<Option<Vec<_>>>().map(|parts| parts.join(","))
}

fn tokens<T>(clues: &[Option<T>], place: impl Fn(usize) -> String, notation: impl Notation<T>) -> Result<Vec<String>> {
    let token = |(index, clue): (usize, &Option<T>)| match clue {
        None => Ok(NO_CLUE.to_owned()),
        Some(clue) => {
            notation(clue).ok_or_else(|| inexpressible(&format!("a `?` or a clue out of range at {}", place(index))))
        }
    };
    clues.iter().enumerate().map(token).collect()
}

fn cells<T>(clues: &[Option<T>], fields: &mut Fields, notation: impl Fn(&T) -> Option<String>) -> Result<()> {
    let size = fields.size;
    fields.grid("grid", &tokens(clues, |cell| size.cell_name(cell), notation)?, size.columns);
    Ok(())
}

fn givens(body: &mut Body, fields: &mut Fields, notation: impl Notation<Clue>) -> Result<()> {
    let size = fields.size;
    fields.givens(&tokens(&body.numbers(size.cells())?, |cell| size.cell_name(cell), notation)?);
    Ok(())
}

fn optional_givens(body: &mut Body, fields: &mut Fields, notation: impl Notation<Clue>) -> Result<()> {
    if body.is_empty() { Ok(()) } else { givens(body, fields, notation) }
}

/// One clue for each line on the given sides of a square board.
fn outside(body: &mut Body, fields: &mut Fields, sides: &[&str], notation: impl Notation<Clue>) -> Result<()> {
    let length = fields.size.rows;
    let clues = body.numbers(length * sides.len())?;
    sides.iter().zip(clues.chunks(length)).try_for_each(|(name, clues)| side(name, clues, fields, &notation))
}

fn side<T>(
    name: &str,
    clues: &[Option<T>],
    fields: &mut Fields,
    notation: impl Fn(&T) -> Option<String>,
) -> Result<()> {
    fields.side(name, &tokens(clues, |line| format!("place {} of `{name}`", line + 1), notation)?);
    Ok(())
}

fn square_side(Size { rows, columns }: Size) -> Result<u32> {
    if rows == columns { Ok(rows as u32) } else { Err(inexpressible(&format!("{rows} rows but {columns} columns"))) }
}

fn symbol_count(body: &mut Body, most: u32) -> Result<u32> {
    let count = body.setting()?;
    if (1..=most).contains(&count) { Ok(count) } else { Err(inexpressible(&format!("{count} letters or digits"))) }
}

fn inexpressible(feature: &str) -> Diagnostic {
    Diagnostic::error(format!("the URL has {feature}, which this type does not allow in gridpress"))
        .hint("change that in the editor, or set the puzzle as `custom` with a picture")
}
