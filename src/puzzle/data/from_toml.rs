//! Reads the fields of a `[[puzzle]]` table into data. What the tokens mean is left to the type.

use super::{Field, FieldKind, FieldValue, NO_CLUE, PuzzleData, side_of};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::input::{Data, Span, Table, Value};
use crate::base::limits::{BOARD_SIDE, WORDS};
use crate::puzzle::board::{CellList, GridText, Regions, Setting, Side, Size, Staggered, is_gap};

const MOST_ITEMS: usize = BOARD_SIDE * BOARD_SIDE;

impl PuzzleData {
    /// Reads those of the named fields that the table has. One that cannot be read is left out, with a fault.
    pub fn from_toml<'a>(
        table: &Table,
        fields: impl IntoIterator<Item = (&'a str, FieldKind)>,
    ) -> (PuzzleData, Vec<Diagnostic>) {
        let mut data = PuzzleData { fields: Vec::new(), span: Some(table.span.clone()) };
        let mut faults = Vec::new();
        for (name, kind) in fields {
            let Some(written) = table.get(name) else { continue };
            if kind == FieldKind::Sides {
                faults.extend(data.read_sides(name, written));
            } else {
                faults.extend(data.read_field(name, written, kind).err());
            }
        }
        (data, faults)
    }

    fn read_field(&mut self, name: &str, written: &Value, kind: FieldKind) -> Result<()> {
        if let FieldKind::Staggered(geometry) = kind {
            let (Staggered { tokens, starts }, item_spans) = Staggered::read(written.text()?, geometry)?;
            let (value, span) = (FieldValue::Grid(tokens), Some(written.span.clone()));
            self.fields.push(Field { name: name.to_owned(), value, span, item_spans });
            self.set_rows(name, geometry, &starts);
        } else if let Some((value, item_spans)) = read_value(written, kind)? {
            self.fields.push(Field { name: name.to_owned(), value, span: Some(written.span.clone()), item_spans });
        }
        Ok(())
    }

    fn read_sides(&mut self, name: &str, written: &Value) -> Vec<Diagnostic> {
        let Ok(sides) = written.table() else {
            let hint = format!("write a line for each side with clues, such as `{name}.top = \". 3 . 2\"`");
            return vec![written.expected("a table of sides").hint(hint)];
        };
        let mut faults = sides.unknown_fields(&Side::ALL.iter().map(|side| side.name()).collect::<Vec<_>>());
        for &side in Side::ALL {
            if let Some(clues) = sides.get(side.name()) {
                faults.extend(self.read_field(&side_of(name, side), clues, FieldKind::Outside).err());
            }
        }
        faults
    }
}

/// A value, and the places of its tokens or items.
type Placed<T> = (T, Vec<Span>);

fn read_value(value: &Value, kind: FieldKind) -> Result<Option<Placed<FieldValue>>> {
    let setting = |setting| (FieldValue::Setting(setting), Vec::new());
    Ok(Some(match kind {
        FieldKind::Size => (FieldValue::Size(read_size(value)?), Vec::new()),
        FieldKind::Grid => {
            let grid = GridText::read(value.text()?)?;
            (FieldValue::Grid(grid.tokens.map(|&token| token.to_owned())), cell_spans(&grid))
        }
        FieldKind::Regions | FieldKind::RegionsWithGaps => read_regions(value, kind)?,
        FieldKind::Outside => read_tokens(value, BOARD_SIDE)?,
        FieldKind::Tokens => read_tokens(value, MOST_ITEMS)?,
        FieldKind::Words if !matches!(value.data, Data::List(_)) => return Err(no_list_of_words(value)),
        FieldKind::Words | FieldKind::Texts => read_words(value)?,
        FieldKind::CellLists => (FieldValue::CellLists(read_cell_lists(value)?), item_spans(value)),
        FieldKind::CellListSets => (FieldValue::CellListSets(read_cell_list_sets(value)?), item_spans(value)),
        FieldKind::Lines => read_lines(value)?,
        FieldKind::Definitions => read_definitions(value)?,
        FieldKind::Digits => setting(Setting::read_digits(value)?),
        FieldKind::Letters => setting(Setting::read_letters(value)?),
        FieldKind::Count => setting(Setting::Count(value.integer(1..=MOST_ITEMS)?)),
        FieldKind::Flag => setting(Setting::Flag(value.boolean()?)),
        FieldKind::Sides | FieldKind::Solution | FieldKind::Picture | FieldKind::Boards => return Ok(None),
        FieldKind::Staggered(_) => return Ok(None),
    }))
}

fn read_size(value: &Value) -> Result<Size> {
    let side = |value: &Value| value.integer(1..=BOARD_SIDE);
    let Data::Table(table) = &value.data else {
        let hint = "write `size = 6` or `size = { rows = 4, columns = 6 }`";
        return side(value).map(|side| Size::new(side, side)).map_err(|error| error.hint(hint));
    };
    if let Some(unknown) = table.unknown_fields(&["rows", "columns"]).pop() {
        return Err(unknown);
    }
    Ok(Size::new(side(table.require("rows")?)?, side(table.require("columns")?)?))
}

fn cell_spans(grid: &GridText) -> Vec<Span> {
    grid.tokens.size().cells().map(|cell| grid.span(cell)).collect()
}

fn read_regions(value: &Value, kind: FieldKind) -> Result<Placed<FieldValue>> {
    let grid = GridText::read(value.text()?)?;
    let regions = Regions::from_text(&grid)?;
    let unlabelled = grid.tokens.iter().find(|&(cell, &token)| regions.of(cell).is_none() && token != "#");
    match unlabelled {
        Some((cell, _)) if kind == FieldKind::Regions => {
            Err(grid.unknown_token(cell, "the label of its region, such as a letter"))
        }
        _ => Ok((FieldValue::Regions(regions), cell_spans(&grid))),
    }
}

/// One line of text, or a list whose items may be lists of numbers.
fn read_tokens(value: &Value, limit: usize) -> Result<Placed<FieldValue>> {
    let (mut tokens, mut spans) = (Vec::new(), Vec::new());
    if let Data::List(items) = &value.data {
        for item in items.iter().take(limit + 1) {
            let parts = item.items().iter().map(Value::word).collect::<Result<Vec<_>>>()?.join(",");
            tokens.push(if parts.is_empty() { NO_CLUE.to_owned() } else { parts });
            spans.push(item.span.clone());
        }
    } else {
        let text = value.text()?;
        for word in text.as_str().split(is_gap).filter(|word| !word.is_empty()).take(limit + 1) {
            tokens.push(word.to_owned());
            spans.push(text.span_of(word));
        }
    }
    if tokens.len() > limit {
        return Err(too_long(value, limit));
    }
    Ok((FieldValue::Tokens(tokens), spans))
}

fn read_words(value: &Value) -> Result<Placed<FieldValue>> {
    if !(1..=WORDS).contains(&value.items().len()) {
        return Err(no_list_of_words(value));
    }
    let words = value.items().iter().map(|item| Ok(item.word()?.to_owned())).collect::<Result<_>>()?;
    Ok((FieldValue::Words(words), item_spans(value)))
}

fn read_lines(value: &Value) -> Result<Placed<FieldValue>> {
    let (mut lines, mut spans) = (Vec::new(), Vec::new());
    for item in value.items() {
        let text = item.text()?;
        for line in text.as_str().lines().map(|line| line.trim_matches(is_gap)).filter(|line| !line.is_empty()) {
            if lines.len() == MOST_ITEMS {
                return Err(too_long(value, MOST_ITEMS));
            }
            lines.push(line.to_owned());
            spans.push(text.span_of(line));
        }
    }
    Ok((FieldValue::Words(lines), spans))
}

fn read_definitions(value: &Value) -> Result<Placed<FieldValue>> {
    let (mut entries, mut spans) = (Vec::new(), Vec::new());
    for definition in value.table()?.values() {
        for item in definition.items() {
            if entries.len() == WORDS {
                return Err(too_long(value, WORDS));
            }
            entries.push(format!("{} = {}", definition.name, item.word()?));
            spans.push(item.span.clone());
        }
    }
    Ok((FieldValue::Words(entries), spans))
}

fn read_cell_lists(value: &Value) -> Result<Vec<CellList>> {
    // Its lines may be meant as entries, and two circles would pass for one between two cells.
    if value.text().is_ok_and(|text| text.as_str().trim().contains('\n')) {
        let hint = "give each entry its own quotes, as in [\"r1c1\", \"r2c1 r2c2\"]";
        return Err(value.expected("a list, not a text of several lines").hint(hint));
    }
    let mut lists = Vec::new();
    let mut cells = 0;
    for item in value.items() {
        let list = CellList::read(item.text()?)?;
        cells += list.cells.len();
        if cells > 8 * MOST_ITEMS {
            return Err(too_long(value, 8 * MOST_ITEMS));
        }
        lists.push(list);
    }
    Ok(lists)
}

fn read_cell_list_sets(value: &Value) -> Result<Vec<Vec<CellList>>> {
    let mut sets = Vec::new();
    let mut cells = 0;
    for item in value.items() {
        if !matches!(item.data, Data::List(_)) {
            let hint = "put each set in brackets of its own, as in [[\"r1c1 r1c2\", \"r4c5 r4c6\"]]";
            return Err(item.expected("a list of lists").hint(hint));
        }
        let set = read_cell_lists(item)?;
        cells += set.iter().map(|list| list.cells.len()).sum::<usize>();
        if cells > 8 * MOST_ITEMS {
            return Err(too_long(value, 8 * MOST_ITEMS));
        }
        sets.push(set);
    }
    Ok(sets)
}

fn item_spans(value: &Value) -> Vec<Span> {
    value.items().iter().map(|item| item.span.clone()).collect()
}

fn no_list_of_words(value: &Value) -> Diagnostic {
    value
        .expected(&format!("a list of one to the limit of {WORDS} words"))
        .hint("write it like [\"MAPLE\", \"RED OAK\"]")
}

fn too_long(value: &Value, limit: usize) -> Diagnostic {
    value
        .expected(&format!("no longer than the limit of {limit} entries"))
        .hint("check for lines that have run together")
}
