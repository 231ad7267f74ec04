//! What there is to solve in a puzzle or an example: clues, solution and marks.

mod doubts;
mod drawing;
mod unknown;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use doubts::Doubts;

use super::origin::Gathered;
use super::{KeyRequest, Linked, Reader};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::input::{Span, Table, Text, Value};
use crate::puzzle::board::Setting;
use crate::puzzle::data::{FieldValue, PuzzleData};
use crate::puzzle::key::Marks;
use crate::puzzle::links::Drawing;
use crate::puzzle::types::{Clues, Drawn, Kind, Prover, Variant};

/// The fields that a puzzle and an example share, besides those of their type and rules.
pub(super) const TASK_FIELDS: &[&str] =
    &["type", "with", "file", "url", "drawn_as", "ignore", "unused", "size", "solution", "key", "verify", "geometry"];

/// What `verify` asks for.
#[derive(Clone, Copy, PartialEq)]
pub enum Verification {
    Proof,
    /// The puzzle has a further rule, so the solution keeps the known ones but need not be the only one that does.
    Solution,
    Nothing,
}

impl Verification {
    pub(super) fn read(value: &Value) -> Result<Self> {
        match value.boolean() {
            Ok(true) => Ok(Verification::Proof),
            Ok(false) => Ok(Verification::Nothing),
            Err(_) if value.word().is_ok_and(|word| word.eq_ignore_ascii_case("solution")) => {
                Ok(Verification::Solution)
            }
            Err(_) => Err(value
                .expected("`true`, `false` or `\"solution\"`")
                .hint("`\"solution\"` checks the solution against the known rules, and `false` checks nothing")),
        }
    }
}

pub struct Task {
    pub kind: &'static Kind,
    pub table: Table,
    pub body: Body,
    /// The clues, the same however they were typed. Empty for a picture.
    pub data: PuzzleData,
    /// None for a type without rules, and for a variant that the type's rules do not describe.
    pub prover: Option<Arc<dyn Prover>>,
    pub verification: Verification,
    pub solution: Option<Text>,
    /// None where they are to be picked.
    pub marks: Option<Marks>,
    /// Only a custom puzzle without a solution grid has its code typed.
    pub code: Option<String>,
    pub expect: Option<(String, Span)>,
    pub doubts: Doubts,
    /// The settings in force, whether stated or not.
    pub settings: BTreeMap<&'static str, Setting>,
    /// The boards of a linked puzzle.
    pub boards: Vec<Task>,
}

pub enum Body {
    Grid(Arc<dyn Clues>),
    Picture { puzzle: Linked, solution: Option<Linked> },
}

impl Task {
    /// As much as can be read, and the faults. With any, it must not be printed or proved.
    pub(super) fn read(
        reader: &mut Reader,
        variant: &Variant,
        gathered: Gathered,
        key: &KeyRequest,
        verification: Verification,
    ) -> (Option<Task>, Vec<Diagnostic>) {
        let earlier = reader.faults.len();
        let table = gathered.table.clone();
        let mut task = match gathered.drawing.clone() {
            _ if variant.kind.has_boards() => Task::read_linked(reader, variant, &gathered, key, verification),
            _ if reader.keep(gathered.refuse_unknown(verification)).is_none() => None,
            Some(drawing) => drawing::read(reader, variant, gathered, drawing, key, verification),
            None => {
                let solution = reader.field(&gathered.table, "solution", Value::text).cloned();
                let (table, kind) = (&gathered.table, variant.kind);
                let task = match table.get("image").filter(|_| kind.takes_pictures()) {
                    Some(image) => read_pictures(reader, table, image).map(|body| Task::new(kind, &gathered, body)),
                    None => Task::read_grid(reader, variant, &gathered, solution.as_ref(), verification),
                };
                task.map(|task| task.with_answer(reader, solution, key, verification))
            }
        };
        if let Some(task) = &mut task {
            task.doubts.read_fields(reader, &table);
        }
        let (faults, warnings): (Vec<_>, Vec<_>) = reader.faults.drain(earlier..).partition(Diagnostic::is_error);
        reader.faults.extend(warnings);
        (task, faults)
    }

    pub(super) fn with_answer(
        mut self,
        reader: &mut Reader,
        solution: Option<Text>,
        key: &KeyRequest,
        verification: Verification,
    ) -> Task {
        self.solution = solution;
        self.verification = verification;
        if verification == Verification::Nothing {
            self.prover = None;
        }
        self.read_key(reader, key);
        self
    }

    pub(super) fn new(kind: &'static Kind, gathered: &Gathered, body: Body) -> Task {
        Task {
            kind,
            table: gathered.table.clone(),
            body,
            data: PuzzleData::default(),
            prover: None,
            verification: Verification::Proof,
            solution: None,
            marks: None,
            code: None,
            expect: None,
            doubts: gathered
                .link()
                .map_or_else(Doubts::default, |(link, url)| Doubts::of_link(&link.unused, link.attempt.clone(), url)),
            settings: BTreeMap::new(),
            boards: Vec::new(),
        }
    }

    fn read_grid(
        reader: &mut Reader,
        variant: &Variant,
        gathered: &Gathered,
        solution: Option<&Text>,
        verification: Verification,
    ) -> Option<Task> {
        let (data, faults) = gathered.data(variant.data_fields());
        if !faults.is_empty() {
            reader.faults.extend(faults);
            return None;
        }
        let (parsed, faults) = variant.read(&data, solution);
        reader.faults.extend(faults);
        let mut parsed = parsed?;
        if let Some(solution) = solution {
            reader.keep(parsed.board.clues.clone().read_solution(solution));
        }
        if let Some(picture) = gathered.table.get("solution_image") {
            reader.report(picture.expected("given together with `image`").hint("a grid takes a `solution` grid"));
        }
        if let Some(styles) = gathered.table.get("drawn_as") {
            reader.report(styles.expected("given together with a Penpa+ or SudokuPad link").hint("leave it out"));
        }
        if let Some(scene) = gathered.link().and_then(|(link, _)| link.scene.as_ref()) {
            let drawing = Arc::new(scene.over(parsed.board.clues.diagram(None)));
            // In a puzzle that is proved, its shapes mean nothing.
            if verification != Verification::Proof && scene.has_shapes() {
                parsed.data.set(drawing::DRAWING, FieldValue::Words(vec![scene.fingerprint(false)]));
            }
            parsed.board = Drawn::over(parsed.board, drawing, false);
        }
        let task = Task::new(variant.kind, gathered, Body::Grid(parsed.board.clues));
        Some(Task { data: parsed.data, prover: parsed.board.prover, settings: parsed.settings, ..task })
    }

    pub fn clues(&self) -> Option<&Arc<dyn Clues>> {
        match &self.body {
            Body::Grid(clues) => Some(clues),
            Body::Picture { .. } => None,
        }
    }

    /// Whether it is printed as it was drawn in an editor.
    pub fn is_drawing(&self) -> bool {
        self.data.get(drawing::DRAWING).is_some()
    }

    /// Whether a line of its board meets a gap. In a custom puzzle the `_` may stand in its solution alone.
    pub fn has_gaps(&self) -> bool {
        if let Some(mesh) = self.clues().and_then(|clues| clues.mesh()).filter(|mesh| mesh.geometry.is_staggered()) {
            return mesh.broken_lane().is_some();
        }
        if self.kind.sheet().reach.is_some() {
            return true;
        }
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

    /// The names of the fields that hold its clues.
    pub fn clue_fields(&self) -> impl Iterator<Item = &str> {
        let of_type = self.kind.fields().into_iter().map(|field| field.name.as_str());
        // A side of a field has the field's name before a point.
        let of_rules = self.data.iter().filter_map(|(name, _)| name.split('.').next());
        of_type.chain(of_rules.filter(|name| !TASK_FIELDS.contains(name))).chain(["url"])
    }

    /// Locks hold it. It is the same for all pictures.
    pub fn clue_fingerprint(&self) -> String {
        self.data.fingerprint()
    }

    /// Equal for two tasks only if they have the same type, clues and solution, and the same pictures of them.
    pub fn fingerprint(&self) -> String {
        let link = self.table.get("url").filter(|_| self.is_drawing());
        let pictures =
            [self.table.get("image"), self.table.get("solution_image"), link].map(|value| value.map(Value::to_toml));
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
