//! What there is to solve in a puzzle or an example: clues, solution and marks.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Linked, Reader};
use crate::board::{Fields, Outside, Setting, Side, Syntax};
use crate::diagnostic::{Diagnostic, Result};
use crate::input::{Span, Table, Text, Value};
use crate::key::{Marks, Method};
use crate::types::{Clues, Kind};

const LONGEST_CODE: usize = 1000;

pub struct Task {
    pub kind: &'static Kind,
    pub table: Table,
    pub body: Body,
    /// False for a custom puzzle, and for a variant that the type's rules do not describe.
    pub is_checked: bool,
    pub solution: Option<Text>,
    /// None where they are to be picked.
    pub marks: Option<Marks>,
    /// Only a custom puzzle without a solution grid has its code typed.
    pub code: Option<String>,
    pub expect: Option<(String, Span)>,
    /// Those in force, whether stated or not.
    pub settings: BTreeMap<&'static str, Setting>,
}

pub enum Body {
    Grid(Arc<dyn Clues>),
    Picture { puzzle: Linked, solution: Option<Linked> },
}

impl Task {
    pub(super) fn read(
        reader: &mut Reader,
        kind: &'static Kind,
        table: Table,
        method: Method,
        is_checked: bool,
    ) -> Result<Task, Vec<Diagnostic>> {
        let earlier = reader.faults.len();
        let task = Self::read_reporting(reader, kind, table, method, is_checked && !kind.is_custom());
        let faults = reader.faults.split_off(earlier);
        task.filter(|_| faults.is_empty()).ok_or(faults)
    }

    fn read_reporting(
        reader: &mut Reader,
        kind: &'static Kind,
        table: Table,
        method: Method,
        is_checked: bool,
    ) -> Option<Task> {
        let mut fields = Fields::new(&table);
        let body = match table.get("image").filter(|_| kind.is_custom()) {
            Some(image) => read_pictures(reader, &table, image),
            None => reader.keep(kind.read(&mut fields)).map(Body::Grid),
        };
        let Fields { faults, settings, .. } = fields;
        reader.faults.extend(faults);
        let solution = reader.field(&table, "solution", Value::text).cloned();
        let no_key = Table::empty(&table.span);
        let key = table.get("key").and_then(|key| key.table().ok()).unwrap_or(&no_key);
        let mut marks = None;
        if let Some(Body::Grid(clues)) = &body {
            marks = reader.keep(Marks::read(key, method, clues.size())).flatten();
            solution.as_ref().and_then(|text| reader.keep(clues.clone().read_solution(text)));
            if let Some(picture) = table.get("solution_image") {
                reader.report(picture.expected("given together with `image`").hint("a grid takes a `solution` grid"));
            }
        }
        match (key.get("code"), &solution) {
            (Some(code), _) if !kind.is_custom() || solution.is_some() => reader.report(
                Diagnostic::error("a code is derived from the solution, never typed")
                    .at(&code.span)
                    .hint("`expect` holds your own reading of it"),
            ),
            (None, None) if !is_checked => {
                let hint = if kind.is_custom() {
                    "add `key.code`, or for a grid a `solution`"
                } else {
                    "with `verify = false`, add a `solution`"
                };
                reader.report(Diagnostic::error("nothing tells the answer code").at(&table.span).hint(hint));
            }
            _ => {}
        }
        let code = reader.field(key, "code", typed_code);
        let expect = reader.field(key, "expect", |value| Ok((typed_code(value)?, value.span.clone())));
        Some(Task { kind, body: body?, is_checked, solution, marks, code, expect, settings, table })
    }

    pub fn clues(&self) -> Option<&Arc<dyn Clues>> {
        match &self.body {
            Body::Grid(clues) => Some(clues),
            Body::Picture { .. } => None,
        }
    }

    /// The place of a field, or else of the task.
    pub fn span(&self, field: &str) -> &Span {
        self.table.get(field).or(self.table.get("type")).map_or(&self.table.span, |value| &value.span)
    }

    /// The outside clues as they are written.
    pub fn outside(&self) -> Outside<String> {
        let read = |clues: &Arc<dyn Clues>| {
            Fields::new(&self.table)
                .outside(clues.size(), Side::ALL, Syntax::new("", |token| Some(token.to_owned())))
                .ok()
        };
        self.clues().and_then(read).unwrap_or_default()
    }

    /// A SHA-256 of the type and the clues, in hexadecimal.
    pub fn clue_fingerprint(&self) -> String {
        let names = self.kind.fields().into_iter().map(|(name, _)| name).chain(["size"]);
        let names = names.filter(|name| *name != "solution");
        let fields: Vec<_> = names.map(|name| self.table.get(name).map(Value::to_toml)).collect();
        crate::output::fingerprint(format!("{} {fields:?}", self.kind.name).as_bytes())
    }

    /// Equal for two tasks only if they have the same type, clues and solution.
    pub fn fingerprint(&self) -> String {
        let names = self.kind.fields().into_iter().map(|(name, _)| name).chain(["size", "solution"]);
        let fields: Vec<_> = names.map(|name| self.table.get(name).map(|value| value.span.text())).collect();
        format!("{} {fields:?}", self.kind.name)
    }
}

fn read_pictures(reader: &mut Reader, table: &Table, image: &Value) -> Option<Body> {
    let grid_fields = ["grid", "regions", "top", "bottom", "left", "right", "size", "solution"]
        .into_iter()
        .map(|name| table.get(name));
    let marks = Marks::FIELDS.into_iter().map(|name| table.find(&["key", name]));
    if let Some(stray) = grid_fields.chain(marks).flatten().next() {
        reader.report(
            Diagnostic::error(format!("a puzzle with an `image` has no `{}`", stray.name))
                .at(&stray.span)
                .hint("give either pictures or a grid"),
        );
    }
    Some(Body::Picture {
        puzzle: reader.linked(image)?,
        solution: table.get("solution_image").and_then(|image| reader.linked(image)),
    })
}

/// A code as it is printed: in capitals and without spaces.
pub(super) fn typed_code(value: &Value) -> Result<String> {
    let code: String = value.word()?.chars().filter(|c| !c.is_whitespace()).flat_map(char::to_uppercase).collect();
    if code.chars().all(|c| c == ',') || code.len() > LONGEST_CODE || code.contains(char::is_control) {
        return Err(value
            .expected(&format!("a code of one to the limit of {LONGEST_CODE} visible characters"))
            .hint("write it like \"1234,3142\""));
    }
    Ok(code)
}
