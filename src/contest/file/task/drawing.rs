//! The task in a link that is a drawing: the clues of a type, or the author's drawing.

use std::sync::Arc;

use super::{Body, Doubts, Task, Verification};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::input::{Span, Table, Text, Value};
use crate::contest::file::code_text::typed_code;
use crate::contest::file::origin::{CUSTOM, Gathered, given_already, gives};
use crate::contest::file::{KeyRequest, Reader};
use crate::puzzle::data::{FieldKind, FieldValue, PuzzleData};
use crate::puzzle::key::Marks;
use crate::puzzle::links::Drawing;
use crate::puzzle::links::penpa::Styles;
use crate::puzzle::types::{Board, Drawn, Variant};

/// The field of a task's data that holds the fingerprint of its drawing.
pub(super) const DRAWING: &str = "drawing";

pub(super) fn read(
    reader: &mut Reader,
    variant: &Variant,
    gathered: Gathered,
    document: Arc<dyn Drawing>,
    key: &KeyRequest,
    verification: Verification,
) -> Option<Task> {
    let span = gathered.table.get("url")?.span.clone();
    let table = &gathered.table;
    // Then nothing is read from the type's clues.
    let needs_no_grid = table.find(&["key", "code"]).is_some() || !key.has_code && table.get("solution").is_none();
    let is_unread = verification == Verification::Nothing && (needs_no_grid || document.grid_size().is_none());
    let mut link = Link { reader, gathered, document, span, key, verification };
    let task =
        if variant.kind.takes_pictures() || is_unread { link.as_drawing(variant) } else { link.as_type(variant) };
    link.reader.keep(task.map_err(|fault| fault.or_at(&link.span))).flatten()
}

fn read_styles(table: &Table) -> Result<Styles> {
    let mut styles = Styles::default();
    let Some(field) = table.get("drawn_as") else { return Ok(styles) };
    let hint = "write it like `drawn_as = { renban = \"purple\", whispers = \"green\" }`";
    for entry in field.table().map_err(|fault| fault.hint(hint))?.values() {
        for style in entry.items() {
            styles.add(&entry.name, style.word()?).map_err(|fault| fault.at(&style.span))?;
        }
    }
    Ok(styles)
}

struct Link<'a, 'b> {
    reader: &'a mut Reader<'b>,
    gathered: Gathered,
    document: Arc<dyn Drawing>,
    span: Span,
    key: &'a KeyRequest,
    verification: Verification,
}

impl Link<'_, '_> {
    /// None after faults that are reported.
    fn as_type(&mut self, variant: &Variant) -> Result<Option<Task>> {
        let is_proved = self.verification == Verification::Proof;
        let (styles, mut warnings) = (read_styles(&self.gathered.table)?, Vec::new());
        // The drawing has neither the open edges of a board that wraps, nor a place for arrows at slanted lines.
        let is_redrawn = is_proved || variant.kind.geometry().is_some();
        let transcript = if is_redrawn {
            variant.transcribe_whole(&*self.document, &styles, &mut warnings)?
        } else {
            self.refuse_fields(variant, |kind| matches!(kind, FieldKind::Lines | FieldKind::Definitions))?;
            variant.transcribe(&*self.document, &styles)?
        };
        if let Some(value) = self.gathered.table.values().find(|value| gives(&transcript.data, &value.name)) {
            return Err(given_already(value));
        }
        let (mut data, faults) = self.gathered.data(variant.data_fields());
        if !faults.is_empty() {
            self.reader.faults.extend(faults);
            return Ok(None);
        }
        data.include(&transcript.data, &self.span);
        let (mut shows_answer, mut attempt) = (false, None);
        if let Some(answer) = transcript.answer.filter(|_| self.gathered.table.get("solution").is_none()) {
            match variant.solution_in(&answer, &data, is_proved.then_some(self.reader.world.machine)) {
                Ok(notation) => {
                    self.gathered.add_solution(notation);
                    shows_answer = true;
                }
                Err(warning) => {
                    warnings.push(warning);
                    attempt = Some(answer);
                }
            }
        }
        self.reader.faults.extend(warnings.into_iter().map(|warning| warning.at(&self.span)));
        let doubts = Doubts::of_link(&transcript.unused, attempt, &self.span);
        Ok(self.on_grid(variant, &data, (!is_redrawn).then_some(shows_answer)).map(|task| Task { doubts, ..task }))
    }

    fn as_drawing(&mut self, variant: &Variant) -> Result<Option<Task>> {
        self.refuse_fields(variant, |kind| kind != FieldKind::Solution && !kind.is_setting())?;
        if !variant.kind.takes_pictures() && self.key.has_code && self.key.text.is_none() {
            let fault = Diagnostic::error("the code is typed, but the answer paragraph is that of the type");
            self.reader.report(fault.at(&self.span).hint("say in `key.text` how to read the code"));
        }
        let custom = if variant.kind.takes_pictures() { variant.clone() } else { Variant::find(CUSTOM)? };
        if self.key.has_code {
            self.gathered.add_solution_of_drawing();
        }
        let mut data = PuzzleData::default();
        match self.document.plain_grid() {
            Some(grid) => data.set("grid", FieldValue::Grid(grid)),
            None => self.refuse_marks()?,
        }
        let table = &self.gathered.table;
        match (table.get("solution"), table.find(&["key", "code"])) {
            (Some(_), _) => Ok(self.on_grid(&custom, &data, Some(self.document.has_answer()))),
            (None, code) if code.is_some() || !self.key.has_code => {
                let code = code.map(typed_code).transpose()?.unwrap_or_default();
                let board = Drawn::with_typed_code(self.document.clone(), code);
                let mut task = self.task(&custom, board, data, None);
                let answer = Text::new(Drawn::name_of_answer(&*self.document), self.span.clone());
                task.solution = self.document.has_answer().then_some(answer);
                Ok(Some(task))
            }
            (None, _) => {
                Err(Diagnostic::error("nothing tells the answer code").hint(match self.document.grid_size() {
                    Some(_) => "add `key.code` or a `solution`, or draw a plain answer in the editor",
                    None => "add `key.code`, and `key.text` to say how it is read",
                }))
            }
        }
    }

    /// Refuses the fields that a drawing would not show.
    fn refuse_fields(&self, variant: &Variant, is_lost: fn(FieldKind) -> bool) -> Result<()> {
        let mut lost = variant.data_fields().into_iter().filter(|(_, kind)| is_lost(*kind));
        match lost.find_map(|(name, _)| self.gathered.table.get(name)) {
            Some(value) => Err(Diagnostic::error(format!("a link's drawing has no `{}`", value.name))
                .at(&value.span)
                .hint("leave it out, and draw in the editor what is missing")),
            None => Ok(()),
        }
    }

    fn refuse_marks(&self) -> Result<()> {
        let table = &self.gathered.table;
        let of_key = Marks::FIELDS.into_iter().chain(["method"]).map(|name| table.find(&["key", name]));
        match of_key.chain([table.get("solution")]).flatten().next() {
            Some(value) => Err(Diagnostic::error(format!("`{}` needs a board of squares", value.name))
                .at(&value.span)
                .hint("draw the arrows and the answer in the editor, and type `key.code`")),
            None => Ok(()),
        }
    }

    /// With `shows_answer`, the drawing is printed, and so clues that the type cannot read are not lost.
    fn on_grid(&mut self, variant: &Variant, data: &PuzzleData, shows_answer: Option<bool>) -> Option<Task> {
        let solution = self.reader.field(&self.gathered.table, "solution", Value::text).cloned();
        let (parsed, faults) = variant.read(data, None);
        if parsed.is_none() || shows_answer.is_none() {
            for fault in faults.into_iter().map(|fault| fault.or_at(&self.span)) {
                let is_in_link = fault.span.as_ref().is_some_and(|span| span.range() == self.span.range());
                self.reader.report(if is_in_link { variant.fault_of_link(fault) } else { fault });
            }
        }
        let mut parsed = parsed?;
        if let Some(solution) = &solution {
            self.reader.keep(parsed.board.clues.clone().read_solution(solution));
        }
        if let Some(shows_answer) = shows_answer {
            parsed.board = Drawn::over(parsed.board, self.document.clone(), shows_answer);
        }
        let mut task = Task { settings: parsed.settings, ..self.task(variant, parsed.board, parsed.data, solution) };
        if shows_answer.is_none() {
            task.data.remove(DRAWING);
        }
        Some(task)
    }

    fn task(&mut self, variant: &Variant, board: Board, mut data: PuzzleData, solution: Option<Text>) -> Task {
        data.set(DRAWING, FieldValue::Words(vec![self.document.fingerprint(false)]));
        let task =
            Task { data, prover: board.prover, ..Task::new(variant.kind, &self.gathered, Body::Grid(board.clues)) };
        task.with_answer(self.reader, solution, self.key, self.verification)
    }
}
