//! Gathers a puzzle's fields from the `file` or `url` that it names.

use std::sync::Arc;

use super::Reader;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::input::{Data, Source, Span, Table, Text, Value, parse_toml};
use crate::puzzle::board::{Geometry, GridText};
use crate::puzzle::data::{FieldKind, PuzzleData};
use crate::puzzle::links::{Drawing, Remarks};
use crate::puzzle::rules::Script;
use crate::puzzle::types::{Imported, Kind, Opened, Variant};

/// The type of a drawing that has no other.
pub(super) const CUSTOM: &str = "custom";

/// All that a contest file says of one puzzle or example.
#[derive(Clone)]
pub(super) struct Gathered {
    pub table: Table,
    /// The type, if `type` names a script.
    scripted: Option<&'static Kind>,
    link: Option<Link>,
    /// A link that tells no type, and so is read once that is known.
    pub drawing: Option<Arc<dyn Drawing>>,
}

/// A link that tells its type.
#[derive(Clone)]
struct Link {
    puzzle: Arc<Imported>,
    span: Span,
}

impl Gathered {
    pub fn without_link(table: Table) -> Self {
        Self { table, scripted: None, link: None, drawing: None }
    }

    /// A link that tells its type, and its place.
    pub fn link(&self) -> Option<(&Imported, &Span)> {
        self.link.as_ref().map(|link| (&*link.puzzle, &link.span))
    }

    pub fn remarks(&self) -> Option<&Remarks> {
        self.link().map(|(link, _)| &link.remarks).or(self.drawing.as_ref().map(|drawing| drawing.remarks()))
    }

    /// A table with the `author` that its link names, unless it has one of its own.
    pub fn linked_author(&self) -> Option<Table> {
        let url = self.table.get("url").filter(|_| self.table.get("author").is_none())?;
        let data = Data::Text(Text::new(self.remarks()?.credits.author.clone()?, url.span.clone()));
        let author = Value { name: "author".to_owned(), span: url.span.clone(), data };
        Some(Table { fields: vec![(url.span.clone(), author)], ..Table::empty(&url.span) })
    }

    /// The place that tells the type, if any does.
    pub fn type_span(&self) -> Option<&Span> {
        self.table.get("type").map(|value| &value.span).or(self.link.as_ref().map(|link| &link.span))
    }

    /// The type with the rules that its name and its link bring.
    pub fn variant(&self) -> Result<Variant> {
        let variant = match (self.table.get("type"), &self.link) {
            _ if let Some(kind) = self.scripted => Variant::of(kind),
            (None, Some(link)) => Variant::of(link.puzzle.kind),
            (None, None) if self.drawing.is_some() => Variant::find(CUSTOM)?,
            _ => {
                let hint = "add a line such as `type = \"sudoku\"`, or a `url`";
                let value = self.table.require("type").map_err(|fault| fault.hint(hint))?;
                Variant::find(value.word()?).map_err(|fault| fault.at(&value.span))?
            }
        };
        let variant = match self.table.get(Geometry::FIELD) {
            Some(value) => variant.on(value.one_of(&Geometry::NAMED)?).map_err(|fault| fault.at(&value.span))?,
            None => variant,
        };
        match &self.link {
            Some(link) => link.puzzle.add_rules_to(variant).map_err(|fault| fault.at(&link.span)),
            None => Ok(self.following_solution(variant)),
        }
    }

    /// A `custom` drawing is read as lines or as a shading if its solution is one. Only the drawing tells the grid.
    fn following_solution(&self, mut variant: Variant) -> Variant {
        let Some(grid) = self.drawing.as_ref().and_then(|drawing| drawing.plain_grid()) else { return variant };
        let field = format!("grid = {}", toml_edit::Value::from(GridText::write(&grid)));
        if let Ok(sized) = parse_toml(&Source::new("", &field)) {
            variant.follow_solution(&sized.over(&self.table));
        }
        variant
    }

    /// Puts in the `solution` that its link holds, unless it has one.
    pub fn add_solution(&mut self, notation: String) {
        self.add_from_link("solution", notation);
    }

    /// Puts in a field that its link holds, unless it has that.
    pub fn add_from_link(&mut self, name: &str, text: String) {
        let Some(span) = self.table.get("url").map(|url| url.span.clone()) else { return };
        if self.table.get(name).is_none() {
            let data = Data::Text(Text::new(text, span.clone()));
            self.table.fields.push((span.clone(), Value { name: name.to_owned(), span, data }));
        }
    }

    /// The answer layer of a `custom` drawing gives the code, unless that is typed.
    pub fn add_solution_of_drawing(&mut self) {
        let is_open = self.table.find(&["key", "code"]).is_none() && self.table.get("solution").is_none();
        if let Some(notation) = self.drawing.as_ref().filter(|_| is_open).and_then(|drawing| drawing.plain_solution()) {
            self.add_solution(notation);
        }
    }

    /// These fields as the table gives them, and all that the link gives.
    pub fn data<'a>(&self, fields: impl IntoIterator<Item = (&'a str, FieldKind)>) -> (PuzzleData, Vec<Diagnostic>) {
        let (mut data, faults) = PuzzleData::from_toml(&self.table, fields);
        if let Some(link) = &self.link {
            data.include(&link.puzzle.data, &link.span);
        }
        (data, faults)
    }
}

impl Reader<'_> {
    /// None if the fields are out of reach; the fault is reported.
    pub(super) fn gather(&mut self, own: &Table) -> Option<Gathered> {
        let mut gathered = self.gather_fields(own, false)?;
        if gathered.drawing.is_some() && gathered.variant().is_ok_and(|variant| variant.kind.takes_pictures()) {
            gathered.add_solution_of_drawing();
        }
        let told = gathered.tell_unknown_rules();
        self.keep(told);
        Some(gathered)
    }

    /// Gathers the fields of an example, which may get its type from its puzzle.
    pub(super) fn gather_example(&mut self, own: &Table) -> Option<Gathered> {
        self.gather_fields(own, true)
    }

    /// Gathers the fields of a linked board, which has a type even if it is a drawing.
    pub(super) fn gather_board(&mut self, own: &Table) -> Option<Gathered> {
        self.gather_fields(own, false)
    }

    fn gather_fields(&mut self, own: &Table, is_example: bool) -> Option<Gathered> {
        let table = match own.get("file") {
            Some(file) => own.over(&self.puzzle_file(file)?),
            None => own.clone(),
        };
        let names_script =
            |name: &&Value| name.word().is_ok_and(|name| name.to_lowercase().ends_with(Script::EXTENSION));
        let mut scripted = None;
        if let Some(name) = table.get("type").filter(names_script) {
            let kind = self.script(name).and_then(Kind::of_script);
            scripted = Some(self.keep(kind.map_err(|fault| fault.or_at(&name.span)))?);
        }
        let gathered = with_url(table, scripted, &mut self.faults);
        let gathered = gathered.and_then(|gathered| self.open_enclosure(gathered, is_example));
        self.keep(gathered)
    }

    fn puzzle_file(&mut self, value: &Value) -> Option<Table> {
        let table = self.included_table(value, "the puzzle files")?;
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

fn with_url(table: Table, scripted: Option<&'static Kind>, warnings: &mut Vec<Diagnostic>) -> Result<Gathered> {
    let Some(url) = table.get("url") else { return Ok(Gathered { scripted, ..Gathered::without_link(table) }) };
    let (address, span) = (url.word()?, url.span.clone());
    let at_url = |fault: Diagnostic| fault.at(&span);
    let mut puzzle = match Opened::link(address, scripted).map_err(at_url)? {
        Opened::Puzzle(puzzle) => *puzzle,
        Opened::Drawing(drawing) => return Ok(Gathered { table, scripted, link: None, drawing: Some(drawing) }),
    };
    warnings.extend(puzzle.warning.take().map(at_url));
    let is_repeat = |value: &&Value| match value.name.as_str() {
        "type" if let Some(kind) = scripted => !kind.takes_link_of(puzzle.kind),
        "type" => !value.word().and_then(Variant::find).is_ok_and(|own| own.kind.takes_link_of(puzzle.kind)),
        name => gives(&puzzle.data, name),
    };
    if let Some(value) = table.values().find(is_repeat) {
        return Err(given_already(value));
    }
    let solution = puzzle.solution.take();
    let mut gathered = Gathered { table, scripted, link: Some(Link { puzzle: Arc::new(puzzle), span }), drawing: None };
    if let Some(notation) = solution {
        gathered.add_solution(notation);
    }
    Ok(gathered)
}

/// Whether a link's data have this field, or a side of it.
pub(super) fn gives(data: &PuzzleData, field: &str) -> bool {
    data.iter().any(|(name, _)| name.split('.').next() == Some(field))
}

pub(super) fn given_already(value: &Value) -> Diagnostic {
    Diagnostic::error(format!("the URL gives `{}` already", value.name))
        .at(&value.span)
        .hint("leave it out, or put what `gridpress import URL` prints in place of the URL")
}
