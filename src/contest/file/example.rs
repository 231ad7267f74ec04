//! The example that the booklet shows of a puzzle's rules: the organiser's own, or the built-in one.

use super::origin::Gathered;
use super::task::TASK_FIELDS;
use super::{KeyRequest, Reader, Task, Verification};
use crate::base::diagnostic::Diagnostic;
use crate::base::input::{Data, Table, Value};
use crate::puzzle::board::Geometry;
use crate::puzzle::key::Marks;
use crate::puzzle::types::Variant;

pub enum Example {
    /// None is given, and none is built in for these rules.
    Missing,
    /// The file says `example = false`.
    Declined,
    BuiltIn(Task),
    Own(Task),
}

impl Example {
    pub fn task(&self) -> Option<&Task> {
        match self {
            Example::Missing | Example::Declined => None,
            Example::BuiltIn(task) | Example::Own(task) => Some(task),
        }
    }

    /// None after a fault.
    pub(super) fn read(
        reader: &mut Reader,
        puzzle: &Table,
        variant: &Variant,
        key: &KeyRequest,
        verification: Verification,
    ) -> Option<Example> {
        if let Some(Value { data: Data::Table(own), .. }) = puzzle.get("example") {
            let earlier = reader.faults.len();
            let task = read_own(reader, own, variant, key, verification);
            for fault in &mut reader.faults[earlier..] {
                fault.is_in_example = true;
            }
            return task.map(Example::Own);
        }
        let wanted = reader.field(puzzle, "example", |value| {
            value
                .boolean()
                .map_err(|_| value.expected("a table, or `false`").hint("start it with a line [puzzle.example]"))
        });
        if wanted == Some(false) {
            return Some(Example::Declined);
        }
        let mut table = variant.example().filter(|_| verification == Verification::Proof)?.clone();
        // It may have fewer boards, so it cannot show a key that differs between them.
        if key.boards.iter().any(|board| board.key(Marks::Implied) != key.boards[0].key(Marks::Implied)) {
            return None;
        }
        // Its marks are for the default method; for one that marks other things they are picked.
        let default = variant.kind.methods().first().copied();
        let suits = default.is_some_and(|default| default.mark_fields() == key.method.mark_fields());
        table.fields.retain(|(_, value)| value.name != "key" || suits);
        if variant.has_own_scripts() {
            table.fields.retain(|(_, value)| value.name != "type");
            return read_own(reader, &table, variant, key, verification).map(Example::Own);
        }
        Task::read(reader, variant, Gathered::without_link(table), key, verification).0.map(Example::BuiltIn)
    }
}

fn read_own(
    reader: &mut Reader,
    own: &Table,
    variant: &Variant,
    key: &KeyRequest,
    verification: Verification,
) -> Option<Task> {
    let gathered = reader.gather_example(own)?;
    let table = &gathered.table;
    reader.expect_fields_of(variant, table, TASK_FIELDS);
    expect_same_rules(reader, &gathered, variant)?;
    if !variant.boards.is_empty() {
        reader.expect_boards_of_example(table, variant)?;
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
    let verification = reader.field(table, "verify", Verification::read).unwrap_or(verification);
    let (task, faults) = Task::read(reader, &verification.applied_to(variant.clone()), gathered, key, verification);
    let task = task.filter(|_| faults.is_empty());
    reader.faults.extend(faults);
    task
}

/// An example need not repeat its puzzle's type and rules, but may not name others.
pub(super) fn expect_same_rules(reader: &mut Reader, example: &Gathered, puzzle: &Variant) -> Option<()> {
    const HINT: &str = "an example shows its puzzle's rules";
    let kind = puzzle.kind;
    let mut own = Variant::of(kind);
    if let Some(value) = example.table.get(Geometry::FIELD)
        && value.one_of(&Geometry::NAMED).ok() != kind.geometry()
    {
        return reader.keep(Err(value.expected("that of its puzzle").hint(HINT)));
    }
    if let Some(span) = example.type_span() {
        // A Sudoku may have regions of any shape too.
        let is_irregular = |own: &Variant| (own.kind.name, kind.name) == ("irregular-sudoku", "sudoku");
        let fits = |own: &Variant| {
            kind.takes_link_of(own.kind) || own.kind.public_name() == kind.public_name() || is_irregular(own)
        };
        let fault = || Diagnostic::error("`type` must be that of its puzzle").at(span).hint(HINT);
        own = reader.keep(example.variant().ok().filter(fits).ok_or_else(fault))?;
    }
    let own = reader.with_rules(own, &example.table);
    if own.added_rules().is_empty() || own.rule_identities() == puzzle.rule_identities() {
        return Some(());
    }
    let span = example.table.get("with").map(|with| &with.span).or(example.type_span())?;
    reader.keep(Err(Diagnostic::error("the example has other extra rules than its puzzle").at(span).hint(HINT)))
}
