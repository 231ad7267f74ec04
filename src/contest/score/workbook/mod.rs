//! Reads the tables that a command is given: CSV files as they are, and each sheet of a workbook as the CSV text
//! that a spreadsheet would save of it, with a line for each row. All that follows is the same for both.

mod sheet;
mod values;

use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use calamine::{Data, Ods, OdsError, Reader, SheetType, Xlsx};
use zip::ZipArchive;

use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::input::Source;
use crate::base::limits::{LARGE_FILE_BYTES, SHEETS, WORKBOOK_MEGABYTES, WORKBOOK_SECONDS};
use crate::base::world::{Budget, World};
use sheet::Sheet;
pub use values::CONVERTED;

const ZIP: &[u8] = b"PK\x03\x04";
/// The container of `.xls` files, and of `.xlsx` files with a password.
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";
const SAVE_AGAIN: &str = "save it as .xlsx, .ods or CSV, without a password";

/// One source for each CSV file, and for each sheet that is not empty.
pub fn read_tables(paths: &[PathBuf], world: World) -> Result<Vec<Arc<Source>>> {
    let too_large = || {
        let message = format!("the files together pass the limit of {} MB", LARGE_FILE_BYTES / 1_000_000);
        Diagnostic::error(message).hint("are they the right files?")
    };
    let bytes: u64 = paths.iter().filter_map(|path| world.files.size(path).ok()).sum();
    if paths.len() > 1 && bytes > LARGE_FILE_BYTES {
        return Err(too_large());
    }
    let (mut tables, mut unpacked) = (Vec::new(), 0);
    for path in paths {
        let bytes = world.files.read(path, LARGE_FILE_BYTES)?;
        if !bytes.starts_with(ZIP) && !bytes.starts_with(COMPOUND_FILE) {
            tables.push(Source::decode(path, &bytes)?);
            continue;
        }
        for sheet in read_workbook(path, bytes, world)? {
            unpacked += sheet.text().len() as u64;
            tables.push(sheet);
        }
        if unpacked > LARGE_FILE_BYTES {
            return Err(too_large());
        }
    }
    Ok(tables)
}

/// calamine fills in all cells of an `.ods` file up to the farthest before any can be counted, so it is watched.
fn read_workbook(path: &Path, bytes: Vec<u8>, world: World) -> Result<Vec<Arc<Source>>> {
    let name = path.display().to_string();
    if bytes.starts_with(COMPOUND_FILE) {
        return Err(Diagnostic::error(format!("{name} is an old .xls file, or has a password")).hint(SAVE_AGAIN));
    }
    let budget = Budget { time: Duration::from_secs(WORKBOOK_SECONDS), megabytes: WORKBOOK_MEGABYTES };
    let path = path.to_owned();
    let read = world.machine.guarded(&name, budget, move || sheets(&path, &bytes));
    let sheets = read.map_err(|fault| fault.hint("delete any cells far from the table, or save the sheet as CSV"))?;
    sheets.map_err(|fault| Diagnostic { message: format!("{name} {}", fault.message), ..fault })
}

/// The message of an error goes after the file's name.
fn sheets(path: &Path, bytes: &[u8]) -> Result<Vec<Arc<Source>>> {
    let mut package = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    measure(&mut package)?;
    let mut sources = Vec::new();
    let mut room = LARGE_FILE_BYTES as usize;
    let mut add = |sheet: Sheet| -> Result<()> {
        if !sheet.is_empty() {
            let text = sheet.text();
            room = room.checked_sub(text.len()).ok_or_else(unpacks_too_far)?;
            sources.push(Source::of_sheet(path, &sheet.name, text));
        }
        Ok(())
    };
    if package.index_for_name("content.xml").is_some() {
        let mut book = Ods::new(Cursor::new(bytes)).map_err(|cause| match cause {
            OdsError::CellLimitExceeded { .. } => sheet::too_many_cells("a sheet"),
            cause => unreadable(cause),
        })?;
        for name in sheet_names(&book)? {
            add(ods_sheet(&mut book, name)?)?;
        }
    } else {
        let mut book = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
        for name in sheet_names(&book)? {
            add(xlsx_sheet(&mut book, name)?)?;
        }
    }
    if sources.is_empty() {
        return Err(Diagnostic::error("has only empty sheets").hint("is it the right file?"));
    }
    Ok(sources)
}

/// Unpacks all parts without keeping them, since the sizes that a file states may be false.
fn measure(package: &mut ZipArchive<Cursor<&[u8]>>) -> Result<()> {
    let mut room = LARGE_FILE_BYTES;
    for index in 0..package.len() {
        let part = package.by_index(index).map_err(unreadable)?;
        if part.size() > room {
            return Err(unpacks_too_far());
        }
        let size = io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(unreadable)?;
        room = room.checked_sub(size).ok_or_else(unpacks_too_far)?;
    }
    Ok(())
}

fn sheet_names<'a>(book: &impl Reader<Cursor<&'a [u8]>>) -> Result<Vec<String>> {
    let sheets = book.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
    let names: Vec<String> = sheets.map(|sheet| sheet.name.clone()).collect();
    if names.len() > SHEETS {
        return Err(Diagnostic::error(format!("has more than the limit of {SHEETS} sheets")).hint("delete some"));
    }
    Ok(names)
}

fn ods_sheet(book: &mut Ods<Cursor<&[u8]>>, name: String) -> Result<Sheet> {
    let range = book.worksheet_range(&name).map_err(unreadable)?;
    let (top, left) = range.start().unwrap_or_default();
    let mut sheet = Sheet::new(name);
    for (row, column, value) in range.used_cells() {
        sheet.put((top + row as u32, left + column as u32), values::text(value, values::Dates::default()))?;
    }
    Ok(sheet)
}

fn xlsx_sheet(book: &mut Xlsx<Cursor<&[u8]>>, name: String) -> Result<Sheet> {
    let counts_from_1904 = book.has_1904_epoch();
    let mut cells = book.worksheet_cells_reader(&name).map_err(unreadable)?;
    let mut sheet = Sheet::new(name);
    let mut without_value = Vec::new();
    while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(unreadable)? {
        let format = cells.styles().get(style).and_then(|style| style.number_format.as_ref());
        let shows_time = format.is_some_and(|format| format.format_code.contains(':'));
        match Data::from(cell.get_value().clone()) {
            Data::Empty => without_value.push(cell.get_position()),
            value => {
                sheet.put(cell.get_position(), values::text(&value, values::Dates { counts_from_1904, shows_time }))?
            }
        }
    }
    drop(cells);
    if without_value.is_empty() {
        return Ok(sheet);
    }
    // A program that writes a formula may leave it to a spreadsheet to compute. Such a cell is not blank.
    without_value.sort_unstable();
    let mut formulas = book.worksheet_cells_reader(&sheet.name).map_err(unreadable)?;
    while let Some(formula) = formulas.next_formula().map_err(unreadable)? {
        if !formula.get_value().is_empty() && without_value.binary_search(&formula.get_position()).is_ok() {
            sheet.put(formula.get_position(), values::not_computed())?;
        }
    }
    Ok(sheet)
}

fn unreadable(cause: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::error(format!("cannot be read as a workbook: {:.200}", cause.to_string())).hint(SAVE_AGAIN)
}

fn unpacks_too_far() -> Diagnostic {
    Diagnostic::error(format!("unpacks to more than the limit of {} MB", LARGE_FILE_BYTES / 1_000_000))
        .hint("is it the right file? Save just the results, as CSV")
}
