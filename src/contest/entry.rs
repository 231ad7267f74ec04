//! One `[[puzzle]]`: what is said about it. Its clues and solution are a [`Task`].

use std::collections::BTreeMap;

use super::origin::Gathered;
use super::{KeyRequest, Localized, Reader, Task};
use crate::board::{Setting, Size};
use crate::data::{FieldKind, FieldValue};
use crate::diagnostic::{Diagnostic, Result};
use crate::input::{Data, Span, Table, Value};
use crate::key::Marks;
use crate::points::Points;
use crate::puzzle_id::PuzzleId;
use crate::types::Kind;

const FIELDS: &[&str] =
    &["points", "title", "author", "rules", "note", "cell_mm", "new_page", "example", "void", "meta"];
/// Those that an example has too.
const TASK_FIELDS: &[&str] = &["type", "file", "url", "size", "solution", "key", "verify"];

pub struct Entry {
    pub round: Option<usize>,
    pub number: usize,
    pub span: Span,
    pub kind: Option<&'static Kind>,
    /// The type's name in JSON, in templates and in locks.
    pub type_name: Option<&'static str>,
    pub points: Option<Points>,
    pub title: Option<Localized>,
    pub author: Option<Localized>,
    pub rules: Option<Localized>,
    pub note: Option<Localized>,
    pub cell_mm: Option<f32>,
    pub new_page: bool,
    pub void: bool,
    pub key: KeyRequest,
    /// The settings and the size that the file states; the rules text may name them.
    pub settings: BTreeMap<String, Setting>,
    pub size: Option<Size>,
    pub example: Example,
    /// Whether all but the clues could be read.
    pub is_readable: bool,
    /// The booklet goes out before the clues are final, so their faults are kept apart.
    pub task: Result<Task, Vec<Diagnostic>>,
    /// What could be read of a task with faults. It serves only to keep its solution out of the booklet.
    pub faulty_task: Option<Task>,
    /// Whether the file has any of its clues yet. A field that is left empty has none.
    pub has_clues: bool,
}

pub enum Example {
    None,
    BuiltIn(Task),
    Own(Task),
}

impl Example {
    pub fn task(&self) -> Option<&Task> {
        match self {
            Example::None => None,
            Example::BuiltIn(task) | Example::Own(task) => Some(task),
        }
    }
}

impl Entry {
    pub fn id(&self) -> PuzzleId {
        PuzzleId { round: self.round, number: self.number }
    }

    /// Its points, which are zero once it is void.
    pub fn earnable(&self) -> Option<Points> {
        self.points.map(|points| if self.void { Points::ZERO } else { points })
    }

    pub(super) fn read(reader: &mut Reader, value: &Value, id: PuzzleId) -> Entry {
        let earlier = reader.faults.len();
        let own = reader.keep(value.table().map_err(|fault| fault.hint("start each puzzle with a line [[puzzle]]")));
        let gathered = own.and_then(|own| reader.gather(own));
        let (kind, type_name) = gathered.as_ref().and_then(|gathered| reader.keep(gathered.kind())).unzip();
        let own = || Gathered::without_link(own.cloned().unwrap_or_else(|| Table::empty(&value.span)));
        let gathered = gathered.unwrap_or_else(own);
        let table = &gathered.table;
        if let Some(kind) = kind {
            reader.expect_fields(table, &[FIELDS, &task_fields(kind)].concat());
        }
        let key = KeyRequest::read(reader, table, kind);
        let is_verified = reader.field(table, "verify", Value::boolean).unwrap_or(true);
        let (settings, size) = read_stated(reader, &gathered, kind);
        let example = kind.and_then(|kind| read_example(reader, table, kind, &key, is_verified));
        let (task, faulty_task) =
            match kind.map(|kind| Task::read(reader, kind, gathered.clone(), key.method, is_verified)) {
                Some((Some(task), faults)) if faults.is_empty() => (Ok(task), None),
                Some((task, faults)) => (Err(faults), task),
                None => (Err(Vec::new()), None),
            };
        let mut entry = Entry {
            round: id.round,
            number: id.number,
            span: gathered.type_span().unwrap_or(&value.span).clone(),
            kind,
            type_name,
            points: reader.points(table, "points"),
            title: reader.printed(table, "title"),
            author: reader.printed(table, "author"),
            rules: reader.markdown(table, "rules"),
            note: reader.markdown(table, "note"),
            cell_mm: reader.field(table, "cell_mm", |value| value.number(1.0..=100.0)).map(|size| size as f32),
            new_page: reader.flag(table, "new_page"),
            void: reader.flag(table, "void"),
            key,
            settings,
            size,
            example: example.unwrap_or(Example::None),
            is_readable: true,
            task,
            faulty_task,
            has_clues: kind.is_some_and(|kind| has_clues(table, kind)),
        };
        for fault in &mut reader.faults[earlier..] {
            fault.puzzle = Some(id);
            entry.is_readable &= !fault.is_error();
        }
        entry
    }
}

/// The settings and the size, which the booklet needs before there are any clues.
fn read_stated(
    reader: &mut Reader,
    gathered: &Gathered,
    kind: Option<&Kind>,
) -> (BTreeMap<String, Setting>, Option<Size>) {
    let fields = kind.map(Kind::data_fields).unwrap_or_default();
    let (data, faults) =
        gathered.data(fields.into_iter().filter(|(_, kind)| kind.is_setting() || *kind == FieldKind::Size));
    reader.faults.extend(faults);
    let mut settings = BTreeMap::new();
    for (name, value) in data.iter() {
        if let FieldValue::Setting(setting) = value {
            settings.insert(name.to_owned(), *setting);
        }
    }
    (settings, data.size())
}

fn has_clues(table: &Table, kind: &Kind) -> bool {
    let clue_fields =
        kind.fields().into_iter().filter(|field| !field.kind.is_setting()).map(|field| field.name.as_str());
    let is_blank = |item: &Value| item.text().is_ok_and(|text| text.as_str().trim().is_empty());
    clue_fields.chain(["url"]).filter_map(|name| table.get(name)).any(|value| !value.items().iter().all(is_blank))
}

fn task_fields(kind: &Kind) -> Vec<&str> {
    TASK_FIELDS.iter().copied().chain(kind.fields().into_iter().map(|field| field.name.as_str())).collect()
}

fn read_example(
    reader: &mut Reader,
    puzzle: &Table,
    kind: &'static Kind,
    key: &KeyRequest,
    is_verified: bool,
) -> Option<Example> {
    let Some(Value { data: Data::Table(own), .. }) = puzzle.get("example") else {
        let wanted = reader.field(puzzle, "example", |value| {
            value
                .boolean()
                .map_err(|_| value.expected("a table, or `false`").hint("start it with a line [puzzle.example]"))
        });
        let mut table = kind.example().filter(|_| is_verified && wanted != Some(false))?.clone();
        // Its marks are for the default method; for one that marks other things they are picked.
        let suits = kind.methods().first().is_some_and(|default| default.mark_fields() == key.method.mark_fields());
        table.fields.retain(|(_, value)| value.name != "key" || suits);
        return Task::read(reader, kind, Gathered::without_link(table), key.method, true).0.map(Example::BuiltIn);
    };
    let gathered = reader.gather(own)?;
    let table = &gathered.table;
    reader.expect_fields(table, &task_fields(kind));
    let fits =
        |(own, reported): (&Kind, &str)| own == kind || reported == kind.reported_name() || Some(own) == kind.base();
    if let Some(span) = gathered.type_span().filter(|_| !gathered.kind().is_ok_and(fits)) {
        let fault = Diagnostic::error("`type` must be that of its puzzle").at(span);
        return reader.keep(Err(fault.hint("an example shows its puzzle's rules")));
    }
    let own_key =
        reader.section(table, "key", &[&["method", "blank", "filled", "expect", "code"][..], &Marks::FIELDS].concat());
    for (name, shared) in [("method", key.method.name()), ("blank", &key.blank), ("filled", &key.filled)] {
        if let Some(other) =
            own_key.get(name).filter(|value| !value.word().is_ok_and(|word| word.eq_ignore_ascii_case(shared)))
        {
            reader.report(
                other.expected(&format!("`{shared}`, as an example is read like its puzzle")).hint("leave it out"),
            );
        }
    }
    let is_verified = reader.field(table, "verify", Value::boolean).unwrap_or(is_verified);
    let (task, faults) = Task::read(reader, kind, gathered, key.method, is_verified);
    let task = task.filter(|_| faults.is_empty());
    reader.faults.extend(faults);
    task.map(Example::Own)
}
