//! Gathers a puzzle's fields from the `file` or `url` that it names.

use super::Reader;
use crate::data::{FieldKind, PuzzleData};
use crate::diagnostic::{Diagnostic, Result};
use crate::input::{Source, Span, Table, Value, parse_toml};
use crate::limits;
use crate::types::{Imported, Kind, Variant};

/// All that a contest file says of one puzzle or example.
#[derive(Clone)]
pub(super) struct Gathered {
    pub table: Table,
    link: Option<Link>,
}

#[derive(Clone)]
struct Link {
    kind: &'static Kind,
    data: PuzzleData,
    span: Span,
}

impl Gathered {
    pub fn without_link(table: Table) -> Self {
        Self { table, link: None }
    }

    /// The place that tells the type, if any does.
    pub fn type_span(&self) -> Option<&Span> {
        self.table.get("type").map(|value| &value.span).or(self.link.as_ref().map(|link| &link.span))
    }

    /// The type with the rules that its name brings, and its name in JSON and in locks.
    pub fn variant(&self) -> Result<(Variant, &'static str)> {
        if let (None, Some(link)) = (self.table.get("type"), &self.link) {
            return Ok((Variant::of(link.kind), link.kind.reported_name_of_link()));
        }
        let hint = "add a line such as `type = \"sudoku\"`, or a `url`";
        let value = self.table.require("type").map_err(|fault| fault.hint(hint))?;
        let variant = Variant::find(value.word()?).map_err(|fault| fault.at(&value.span))?;
        let reported_name = variant.kind.reported_name();
        Ok((variant, reported_name))
    }

    /// These fields as the table gives them, and all that the link gives.
    pub fn data<'a>(&self, fields: impl IntoIterator<Item = (&'a str, FieldKind)>) -> (PuzzleData, Vec<Diagnostic>) {
        let (mut data, faults) = PuzzleData::from_toml(&self.table, fields);
        if let Some(link) = &self.link {
            data.include(&link.data, &link.span);
        }
        (data, faults)
    }
}

impl Reader<'_> {
    /// None if the fields are out of reach; the fault is reported.
    pub(super) fn gather(&mut self, own: &Table) -> Option<Gathered> {
        let table = match own.get("file") {
            Some(file) => own.over(&self.puzzle_file(file)?),
            None => own.clone(),
        };
        let gathered = with_url(table, &mut self.faults);
        self.keep(gathered)
    }

    fn puzzle_file(&mut self, value: &Value) -> Option<Table> {
        let linked = self.linked(value)?;
        let room = limits::TEXT_FILE_BYTES.saturating_sub(self.included_bytes);
        if self.files.size(&linked.path).is_ok_and(|size| size > room) {
            let message =
                format!("the puzzle files together pass the limit of {} MB", limits::TEXT_FILE_BYTES / 1_000_000);
            return self.keep(Err(Diagnostic::error(message).at(&value.span).hint("is it the right file?")));
        }
        let source =
            self.keep(Source::read(self.files, &linked.path, room).map_err(|fault| fault.or_at(&value.span)))?;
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

fn with_url(table: Table, warnings: &mut Vec<Diagnostic>) -> Result<Gathered> {
    let Some(url) = table.get("url") else { return Ok(Gathered::without_link(table)) };
    let Imported { kind, data, warning } = Kind::import(url.word()?).map_err(|fault| fault.at(&url.span))?;
    warnings.extend(warning.map(|warning| warning.at(&url.span)));
    let link = Link { kind, data, span: url.span.clone() };
    let is_repeat = |value: &&Value| match value.name.as_str() {
        "type" => !value.word().and_then(Variant::find).is_ok_and(|own| takes_link_of(own.kind, link.kind)),
        name => link.data.get(name).is_some(),
    };
    if let Some(value) = table.values().find(is_repeat) {
        return Err(Diagnostic::error(format!("the URL gives `{}` already", value.name))
            .at(&value.span)
            .hint("leave it out, or put what `gridpress import URL` prints in place of the URL"));
    }
    Ok(Gathered { table, link: Some(link) })
}

/// The editor has no variants, so a variant's clues are set as those of its base type.
fn takes_link_of(own: &Kind, linked: &Kind) -> bool {
    own == linked || own.base() == Some(linked) || own.name == linked.reported_name_of_link()
}
