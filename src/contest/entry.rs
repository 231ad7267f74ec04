//! One `[[puzzle]]`: what is said about it. Its clues and solution are a [`Task`].

use std::collections::BTreeMap;

use super::{Localized, Reader, Task};
use crate::board::syntax::DASHES;
use crate::board::{Fields, Setting, Size};
use crate::diagnostic::{Diagnostic, Result};
use crate::input::{Data, Span, Table, Value};
use crate::key::{Marks, Method};
use crate::points::Points;
use crate::types::Kind;

const FIELDS: &[&str] =
    &["points", "title", "author", "rules", "note", "cell_mm", "new_page", "example", "void", "meta"];
/// Those that an example has too.
const TASK_FIELDS: &[&str] = &["type", "file", "url", "size", "solution", "key", "verify"];
const KEY_FIELDS: &[&str] = &["method", "blank", "text", "accept", "expect", "code"];

pub struct Entry {
    pub number: usize,
    pub span: Span,
    pub kind: Option<&'static Kind>,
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
}

/// The part of `key` that holds whatever the clues are.
pub struct KeyRequest {
    pub method: Method,
    pub blank: String,
    pub text: Option<Localized>,
    pub accept: Vec<String>,
    /// Whether the code is typed, not derived, so that the method says nothing about it.
    pub is_typed: bool,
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
    /// Its points, which are zero once it is void.
    pub fn earnable(&self) -> Option<Points> {
        self.points.map(|points| if self.void { Points::ZERO } else { points })
    }

    pub(super) fn read(reader: &mut Reader, value: &Value, number: usize) -> Entry {
        let earlier = reader.faults.len();
        let own = reader.keep(value.table().map_err(|fault| fault.hint("start each puzzle with a line [[puzzle]]")));
        let gathered = own.and_then(|own| reader.gather(own));
        let kind = gathered.as_ref().and_then(|table| reader.keep(read_kind(table)));
        let table = gathered.or(own.cloned()).unwrap_or_else(|| Table::empty(&value.span));
        if let Some(kind) = kind {
            reader.expect_fields(&table, &[FIELDS, &task_fields(kind)].concat());
        }
        let key = KeyRequest::read(reader, &table, kind);
        let is_checked = reader.field(&table, "verify", Value::boolean).unwrap_or(true);
        let settings = kind.map(|kind| kind.settings()).unwrap_or_default().into_iter();
        let mut entry = Entry {
            number,
            span: table.get("type").map_or(&value.span, |kind| &kind.span).clone(),
            kind,
            points: reader.points(&table, "points"),
            title: reader.printed(&table, "title"),
            author: reader.printed(&table, "author"),
            rules: reader.markdown(&table, "rules"),
            note: reader.markdown(&table, "note"),
            cell_mm: reader.field(&table, "cell_mm", |value| value.number(1.0..=100.0)).map(|size| size as f32),
            new_page: reader.flag(&table, "new_page"),
            void: reader.flag(&table, "void"),
            settings: settings
                .filter_map(|name| Some((name.to_owned(), reader.field(&table, name, Setting::read)?)))
                .collect(),
            size: reader.keep(Fields::new(&table).stated_size()).flatten(),
            example: kind
                .and_then(|kind| read_example(reader, &table, kind, &key, is_checked))
                .unwrap_or(Example::None),
            task: kind
                .ok_or_else(Vec::new)
                .and_then(|kind| Task::read(reader, kind, table.clone(), key.method, is_checked)),
            key,
            is_readable: true,
        };
        for fault in &mut reader.faults[earlier..] {
            fault.puzzle = Some(number);
            entry.is_readable &= !fault.is_error();
        }
        entry
    }
}

fn read_kind(table: &Table) -> Result<&'static Kind> {
    let value =
        table.require("type").map_err(|fault| fault.hint("add a line such as `type = \"sudoku\"`, or a `url`"))?;
    Kind::find(value.word()?).map_err(|fault| fault.at(&value.span))
}

fn task_fields(kind: &Kind) -> Vec<&str> {
    TASK_FIELDS.iter().copied().chain(kind.fields().into_iter().map(|(name, _)| name)).collect()
}

impl KeyRequest {
    fn read(reader: &mut Reader, puzzle: &Table, kind: Option<&Kind>) -> Self {
        let key = reader.section(puzzle, "key", &[KEY_FIELDS, &Marks::FIELDS].concat());
        let offered = kind.map_or_else(|| Method::NAMED.map(|(_, method)| method).to_vec(), Kind::methods);
        let method = reader.field(&key, "method", |value| {
            let method = value.one_of(&Method::NAMED)?;
            let names: Vec<_> = offered.iter().map(|method| method.name()).collect();
            let misfit = Diagnostic::error(format!("the method `{}` makes no sense for this type", method.name()));
            if offered.contains(&method) {
                Ok(method)
            } else {
                Err(misfit.at(&value.span).hint(format!("it takes `{}`", names.join("`, `"))))
            }
        });
        let blank = reader.field(&key, "blank", |value| match value.word()?.replace(DASHES, "-").to_uppercase() {
            blank if blank.chars().count() == 1 && blank != "," && !blank.starts_with(char::is_control) => Ok(blank),
            _ => Err(value.expected("one character, and no comma or space").hint("write `blank = \"X\"`")),
        });
        Self {
            method: method.or(offered.first().copied()).unwrap_or(Method::Contents),
            blank: blank.unwrap_or_else(|| kind.map_or("-", Kind::blank).to_owned()),
            text: reader.markdown(&key, "text"),
            is_typed: kind.is_some_and(Kind::is_custom)
                && key.get("method").is_none()
                && puzzle.get("solution").is_none(),
            accept: key
                .get("accept")
                .into_iter()
                .flat_map(Value::items)
                .filter_map(|code| reader.keep(super::task::typed_code(code)))
                .collect(),
        }
    }
}

fn read_example(
    reader: &mut Reader,
    puzzle: &Table,
    kind: &'static Kind,
    key: &KeyRequest,
    is_checked: bool,
) -> Option<Example> {
    let Some(Value { data: Data::Table(own), .. }) = puzzle.get("example") else {
        let wanted = reader.field(puzzle, "example", |value| {
            value
                .boolean()
                .map_err(|_| value.expected("a table, or `false`").hint("start it with a line [puzzle.example]"))
        });
        let mut table = kind.example().filter(|_| is_checked && wanted != Some(false))?.clone();
        // Its marks are for the default method; for one that marks other things they are picked.
        let suits = kind.methods().first().is_some_and(|default| default.mark_fields() == key.method.mark_fields());
        table.fields.retain(|(_, value)| value.name != "key" || suits);
        return Task::read(reader, kind, table, key.method, true).ok().map(Example::BuiltIn);
    };
    let table = reader.gather(own)?;
    reader.expect_fields(&table, &task_fields(kind));
    let fits = |own: &'static Kind| own == kind || Some(own) == kind.base();
    if let Some(other) = table.get("type").filter(|_| !read_kind(&table).is_ok_and(fits)) {
        return reader.keep(Err(other.expected("that of its puzzle").hint("an example shows its puzzle's rules")));
    }
    let own_key = reader.section(&table, "key", &[&["method", "blank", "expect", "code"][..], &Marks::FIELDS].concat());
    for (name, shared) in [("method", key.method.name()), ("blank", &key.blank)] {
        if let Some(other) =
            own_key.get(name).filter(|value| !value.word().is_ok_and(|word| word.eq_ignore_ascii_case(shared)))
        {
            reader.report(
                other.expected(&format!("`{shared}`, as an example is read like its puzzle")).hint("leave it out"),
            );
        }
    }
    let is_checked = reader.field(&table, "verify", Value::boolean).unwrap_or(is_checked);
    let task = Task::read(reader, kind, table, key.method, is_checked);
    task.map_err(|faults| reader.faults.extend(faults)).ok().map(Example::Own)
}
