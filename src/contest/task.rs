//! What there is to solve in a puzzle or an example: clues, solution and marks.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::origin::Gathered;
use super::{Linked, Reader};
use crate::board::Setting;
use crate::data::{FieldValue, PuzzleData};
use crate::diagnostic::{Diagnostic, Result};
use crate::input::{Span, Table, Text, Value};
use crate::key::{Marks, Method};
use crate::types::{Clues, Kind, Prover};

const LONGEST_CODE: usize = 1000;

pub struct Task {
    pub kind: &'static Kind,
    pub table: Table,
    pub body: Body,
    /// The clues, the same however they were typed. Empty for a picture.
    pub data: PuzzleData,
    /// None for a type without rules, and for a variant that the type's rules do not describe.
    pub prover: Option<Arc<dyn Prover>>,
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
    /// As much as can be read, and the faults. With any, it must not be printed or proved.
    pub(super) fn read(
        reader: &mut Reader,
        kind: &'static Kind,
        gathered: Gathered,
        method: Method,
        is_verified: bool,
    ) -> (Option<Task>, Vec<Diagnostic>) {
        let earlier = reader.faults.len();
        let solution = reader.field(&gathered.table, "solution", Value::text).cloned();
        let mut task = match gathered.table.get("image").filter(|_| kind.takes_pictures()) {
            Some(image) => read_pictures(reader, &gathered.table, image).map(|body| Task::new(kind, &gathered, body)),
            None => Task::read_grid(reader, kind, &gathered, solution.as_ref()),
        };
        if let Some(task) = &mut task {
            task.solution = solution;
            if !is_verified {
                task.prover = None;
            }
            task.read_key(reader, method);
        }
        (task, reader.faults.split_off(earlier))
    }

    fn new(kind: &'static Kind, gathered: &Gathered, body: Body) -> Task {
        Task {
            kind,
            table: gathered.table.clone(),
            body,
            data: PuzzleData::default(),
            prover: None,
            solution: None,
            marks: None,
            code: None,
            expect: None,
            settings: BTreeMap::new(),
        }
    }

    fn read_grid(
        reader: &mut Reader,
        kind: &'static Kind,
        gathered: &Gathered,
        solution: Option<&Text>,
    ) -> Option<Task> {
        let (data, faults) = gathered.data(kind.data_fields());
        if !faults.is_empty() {
            reader.faults.extend(faults);
            return None;
        }
        let (parsed, faults) = kind.read(&data, solution);
        reader.faults.extend(faults);
        let parsed = parsed?;
        if let Some(solution) = solution {
            reader.keep(parsed.board.clues.clone().read_solution(solution));
        }
        if let Some(picture) = gathered.table.get("solution_image") {
            reader.report(picture.expected("given together with `image`").hint("a grid takes a `solution` grid"));
        }
        let task = Task::new(kind, gathered, Body::Grid(parsed.board.clues));
        Some(Task { data: parsed.data, prover: parsed.board.prover, settings: parsed.settings, ..task })
    }

    fn read_key(&mut self, reader: &mut Reader, method: Method) {
        let no_key = Table::empty(&self.table.span);
        let key = self.table.get("key").and_then(|key| key.table().ok()).unwrap_or(&no_key);
        if let Body::Grid(clues) = &self.body {
            self.marks = reader.keep(Marks::read(key, method, clues.size())).flatten();
        }
        let may_be_typed = self.kind.takes_pictures();
        match (key.get("code"), &self.solution) {
            (Some(code), solution) if !may_be_typed || solution.is_some() => reader.report(
                Diagnostic::error("a code is derived from the solution, never typed")
                    .at(&code.span)
                    .hint("`expect` holds your own reading of it"),
            ),
            (None, None) if self.prover.is_none() => {
                let hint = if may_be_typed {
                    "add `key.code`, or for a grid a `solution`"
                } else {
                    "with `verify = false`, add a `solution`"
                };
                reader.report(Diagnostic::error("nothing tells the answer code").at(&self.table.span).hint(hint));
            }
            _ => {}
        }
        self.code = reader.field(key, "code", typed_code);
        self.expect = reader.field(key, "expect", |value| Ok((typed_code(value)?, value.span.clone())));
    }

    pub fn clues(&self) -> Option<&Arc<dyn Clues>> {
        match &self.body {
            Body::Grid(clues) => Some(clues),
            Body::Picture { .. } => None,
        }
    }

    /// Whether `_` takes a cell out of the board. That of a custom puzzle may stand in its solution alone.
    pub fn has_gaps(&self) -> bool {
        let is_in_grid = match self.data.get("grid") {
            Some(FieldValue::Grid(tokens)) => tokens.values().iter().any(|token| token == "_"),
            _ => false,
        };
        is_in_grid || self.solution.as_ref().is_some_and(|solution| solution.as_str().contains('_'))
    }

    /// The place of a field, or else of the task.
    pub fn span(&self, field: &str) -> &Span {
        [field, "type", "url"]
            .iter()
            .find_map(|name| self.table.get(name))
            .map_or(&self.table.span, |value| &value.span)
    }

    /// Locks hold it. It is the same for all pictures.
    pub fn clue_fingerprint(&self) -> String {
        self.data.fingerprint()
    }

    /// Equal for two tasks only if they have the same type, clues and solution.
    pub fn fingerprint(&self) -> String {
        let pictures = ["image", "solution_image"].map(|name| self.table.get(name).map(Value::to_toml));
        let solution = self.solution.as_ref().map(Text::as_str);
        format!("{} {} {solution:?} {pictures:?}", self.kind.name, self.clue_fingerprint())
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
