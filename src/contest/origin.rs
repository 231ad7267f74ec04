//! Gathers a puzzle's fields from the `file` or `url` that it names.

use super::Reader;
use crate::diagnostic::{Diagnostic, Result};
use crate::input::{Source, Table, Value, parse_toml};
use crate::types::Kind;
use crate::{import, limits};

impl Reader {
    /// None if the fields are out of reach; the fault is reported.
    pub(super) fn gather(&mut self, own: &Table) -> Option<Table> {
        let table = match own.get("file") {
            Some(file) => own.over(&self.puzzle_file(file)?),
            None => own.clone(),
        };
        self.keep(with_url(table))
    }

    fn puzzle_file(&mut self, value: &Value) -> Option<Table> {
        let linked = self.linked(value)?;
        let room = limits::TEXT_FILE_BYTES.saturating_sub(self.included_bytes);
        if linked.path.metadata().is_ok_and(|file| file.len() > room) {
            let message =
                format!("the puzzle files together pass the limit of {} MB", limits::TEXT_FILE_BYTES / 1_000_000);
            return self.keep(Err(Diagnostic::error(message).at(&value.span).hint("is it the right file?")));
        }
        let source = self.keep(Source::read(&linked.path, room).map_err(|fault| fault.or_at(&value.span)))?;
        self.included_bytes += source.text().len() as u64;
        let table = parse_toml(&source).map_err(|faults| self.faults.extend(faults)).ok()?;
        let fault = if let Some(deeper) = table.get("file") {
            Diagnostic::error("`file` has a limit of one level")
                .at(&deeper.span)
                .hint("name the puzzle's own file in the contest file")
        } else if let Some(header) = table.get("puzzle") {
            Diagnostic::error("a puzzle's own file has its fields at the top level")
                .at(&header.span)
                .hint("leave the line [[puzzle]] out")
        } else {
            return Some(table);
        };
        self.keep(Err(fault))
    }
}

fn with_url(table: Table) -> Result<Table> {
    let Some(url) = table.get("url") else { return Ok(table) };
    let fields = import::decode(url.word()?).map_err(|fault| fault.at(&url.span))?;
    let decoded =
        parse_toml(&Source::new("", &fields)).map_err(|_| url.expected("a puzz.link URL"))?.placed_at(&url.span);
    let kind = |table: &Table| Kind::find(table.get("type")?.word().ok()?).ok();
    // The editor has no variants, so a variant's clues are set as those of its base type.
    let fits = |own: &Kind| kind(&decoded).is_some_and(|named| own == named || own.base() == Some(named));
    let is_repeat = |value: &&Value| {
        decoded.get(&value.name).is_some() && (value.name != "type" || !kind(&table).is_some_and(fits))
    };
    match table.values().find(is_repeat) {
        None => Ok(table.over(&decoded)),
        Some(value) => Err(Diagnostic::error(format!("the URL gives `{}` already", value.name))
            .at(&value.span)
            .hint("leave it out, or put what `gridpress import URL` prints in place of the URL")),
    }
}
