//! One `[[puzzle]]`: what is said about it. Its clues and solution are a [`Task`].

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::origin::Gathered;
use super::reader::read_points;
use super::task::TASK_FIELDS;
use super::{Example, KeyRequest, Localized, Reader, Task, Verification};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::input::{Source, Span, Table, Value};
use crate::base::puzzle_id::PuzzleId;
use crate::contest::points::Points;
use crate::puzzle::board::{Setting, Size};
use crate::puzzle::data::{FieldKind, FieldValue};
use crate::puzzle::types::{Kind, Variant};

const MOST_PARTS: usize = 20;
pub(super) const FIELDS: &[&str] = &[
    "points", "parts", "title", "author", "rules", "note", "cell_mm", "new_page", "example", "void", "repeat", "meta",
];

pub struct Entry {
    pub round: Option<usize>,
    pub number: usize,
    pub span: Span,
    /// The contest file, or its round's own file.
    pub listed_in: Arc<Source>,
    /// Where its table starts in that file.
    pub listed_at: usize,
    /// Its type and the rules that it adds.
    pub variant: Option<Variant>,
    /// The type's name in JSON, in templates and in locks.
    pub type_name: Option<&'static str>,
    pub points: Option<Points>,
    /// The file that gives them.
    pub points_in: Option<Arc<Source>>,
    pub parts: Vec<CreditStep>,
    pub title: Option<Localized>,
    pub author: Option<Localized>,
    /// Whether the author is the one that its link names.
    pub is_author_linked: bool,
    pub rules: Option<Localized>,
    pub note: Option<Localized>,
    pub cell_mm: Option<f32>,
    pub new_page: bool,
    pub void: bool,
    /// Whether it is meant to be the same as a puzzle of an earlier round.
    pub is_repeat: bool,
    pub key: KeyRequest,
    /// The settings and the size that the file states; the rules text may name them.
    pub settings: BTreeMap<String, Setting>,
    pub size: Option<Size>,
    /// Its `symbols` and `signs`, which say how tokens look and are no clues.
    pub legend: Table,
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

/// One step of partial credit.
pub struct CreditStep {
    pub points: Points,
    /// Markdown. None if the step is for boards.
    pub text: Option<Localized>,
    /// The linked boards that must be right, counted from 0.
    pub boards: Vec<usize>,
    pub span: Span,
}

impl Entry {
    /// As much of its task as could be read.
    pub fn readable_task(&self) -> Option<&Task> {
        self.task.as_ref().ok().or(self.faulty_task.as_ref())
    }

    pub fn id(&self) -> PuzzleId {
        PuzzleId { round: self.round, number: self.number }
    }

    pub fn kind(&self) -> Option<&'static Kind> {
        Some(self.variant.as_ref()?.kind)
    }

    /// Whether the stated `digits` are fewer than the places in a row; none if only the clues would tell.
    pub fn has_spare_cells(&self) -> Option<bool> {
        Setting::leaves_spare_cells(self.settings.get("digits"), self.size)
    }

    /// Its points, which are zero once it is void.
    pub fn earnable(&self) -> Option<Points> {
        self.points.map(|points| if self.void { Points::ZERO } else { points })
    }

    pub(super) fn read(reader: &mut Reader, value: &Value, id: PuzzleId) -> Entry {
        let earlier = reader.faults.len();
        let own = reader.keep(value.table().map_err(|fault| fault.hint("start each puzzle with a line [[puzzle]]")));
        let gathered = own.and_then(|own| reader.gather(own));
        let named = gathered.as_ref().and_then(|gathered| reader.keep(gathered.variant()));
        let type_name = named.as_ref().map(|variant| variant.kind.public_name());
        let own = || Gathered::without_link(own.cloned().unwrap_or_else(|| Table::empty(&value.span)));
        let gathered = gathered.unwrap_or_else(own);
        let table = &gathered.table;
        let variant = named.map(|named| reader.with_rules(named, table));
        if let Some(variant) = &variant {
            reader.expect_fields_of(variant, table, &[FIELDS, TASK_FIELDS].concat());
        }
        let mut key = KeyRequest::read(reader, table, variant.as_ref().map(|variant| variant.kind));
        let verification = reader.field(table, "verify", Verification::read).unwrap_or(Verification::Proof);
        let mut variant = variant.map(|variant| verification.applied_to(variant));
        if let Some(linked) = variant.as_mut().filter(|variant| variant.kind.has_boards()) {
            reader.add_boards(linked, &mut key, table);
        }
        let (settings, size) = read_stated(reader, &gathered, variant.as_ref());
        let example = variant.as_ref().and_then(|variant| Example::read(reader, table, variant, &key, verification));
        let (task, faulty_task) =
            match variant.as_ref().map(|variant| Task::read(reader, variant, gathered.clone(), &key, verification)) {
                Some((Some(task), faults)) if faults.is_empty() => (Ok(task), None),
                Some((task, faults)) => (Err(faults), task),
                None => (Err(Vec::new()), None),
            };
        let linked_author = gathered.linked_author();
        let mut entry = Entry {
            round: id.round,
            number: id.number,
            span: gathered.type_span().unwrap_or(&value.span).clone(),
            listed_in: value.span.source().clone(),
            listed_at: value.span.range().start,
            has_clues: variant.as_ref().is_some_and(|variant| has_clues(table, variant)),
            variant,
            type_name,
            points: reader.points(table, "points"),
            points_in: table.get("points").map(|points| points.span.source().clone()),
            parts: read_parts(reader, table, key.boards.len()),
            title: reader.printed(table, "title"),
            author: reader.printed(linked_author.as_ref().unwrap_or(table), "author"),
            is_author_linked: linked_author.is_some(),
            rules: reader.markdown(table, "rules"),
            note: reader.markdown(table, "note"),
            cell_mm: reader.field(table, "cell_mm", |value| value.number(1.0..=100.0)).map(|size| size as f32),
            new_page: reader.flag(table, "new_page"),
            void: reader.flag(table, "void"),
            is_repeat: reader.flag(table, "repeat"),
            key,
            settings,
            size,
            legend: legend_in(table),
            example: example.unwrap_or(Example::Missing),
            is_readable: true,
            task,
            faulty_task,
        };
        for fault in &mut reader.faults[earlier..] {
            fault.puzzle = Some(id);
            entry.is_readable &= !fault.is_error();
        }
        entry
    }
}

fn read_parts(reader: &mut Reader, puzzle: &Table, boards: usize) -> Vec<CreditStep> {
    const HINT: &str = "write `parts = [{ points = 10, text = \"One grid of the three\" }]`";
    let items = puzzle.get("parts").map_or(&[][..], Value::items);
    if let Some(extra) = items.get(MOST_PARTS) {
        reader.report(extra.expected(&format!("within the limit of {MOST_PARTS} steps")).hint("shorten the list"));
    }
    let mut parts = Vec::new();
    for item in items.iter().take(MOST_PARTS) {
        let Some(table) = reader.keep(item.table().map_err(|fault| fault.hint(HINT))) else { continue };
        reader.expect_fields(table, if boards > 0 { &["points", "text", "board"] } else { &["points", "text"] });
        let points = reader.keep(table.require("points").map_err(|fault| fault.hint(HINT)).and_then(read_points));
        let named = table.get("board").filter(|_| boards > 0).map_or(&[][..], Value::items);
        match table.get("text") {
            Some(text) if !named.is_empty() => {
                reader.report(text.expected("left out where `board` is given").hint("keep one of the two"));
            }
            None if named.is_empty() => _ = reader.keep(table.require("text").map_err(|fault| fault.hint(HINT))),
            _ => {}
        }
        let named: BTreeSet<usize> = named.iter().filter_map(|board| reader.keep(board.integer(1..=boards))).collect();
        if let Some(points) = points {
            let (text, boards) = (reader.markdown(table, "text"), named.into_iter().map(|number| number - 1).collect());
            parts.push(CreditStep { points, text, boards, span: item.span.clone() });
        }
    }
    parts
}

/// The settings and the size, which the booklet needs before there are any clues.
pub(super) fn read_stated(
    reader: &mut Reader,
    gathered: &Gathered,
    variant: Option<&Variant>,
) -> (BTreeMap<String, Setting>, Option<Size>) {
    let fields = variant.map(Variant::data_fields).unwrap_or_default();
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

fn legend_in(table: &Table) -> Table {
    let mut legend = table.clone();
    legend.fields.retain(|(_, value)| ["symbols", "signs"].contains(&value.name.as_str()));
    legend
}

pub(super) fn has_clues(table: &Table, variant: &Variant) -> bool {
    if variant.kind.has_boards() {
        return super::boards::any_has_clues(table, variant);
    }
    let clue_fields =
        variant.fields().into_iter().filter(|field| !field.kind.is_setting()).map(|field| field.name.as_str());
    let is_blank = |item: &Value| item.text().is_ok_and(|text| text.as_str().trim().is_empty());
    clue_fields.chain(["url"]).filter_map(|name| table.get(name)).any(|value| !value.items().iter().all(is_blank))
}
