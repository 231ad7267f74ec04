//! Takes a puzzle's fields from a Penpa+ link that gridpress has written, and that nobody has changed since.

use std::sync::Arc;

use super::Reader;
use super::origin::{Gathered, given_already};
use crate::base::diagnostic::Result;
use crate::base::input::{Data, Source, Span, Table, Text, Value, parse_toml};
use crate::puzzle::data::FieldKind;
use crate::puzzle::key::Marks;
use crate::puzzle::links::penpa::{Document, Enclosure};
use crate::puzzle::rules::{AddedRule, RuleKind};
use crate::puzzle::types::{Kind, Variant};

/// Besides the clues, a link may hold these. None of them names a file.
const OTHER_FIELDS: &[&str] = &["verify", "unused", "author", "key"];
const KEY_FIELDS: &[&str] = &["method", "blank", "filled", "whole"];
/// An example has these of its puzzle.
const NOT_OF_AN_EXAMPLE: &[&str] = &["author", "key"];

/// What a link encloses, for the type that it is read as.
pub struct Enclosed {
    /// With the built-in rules that the link names.
    pub variant: Variant,
    fields: Table,
}

impl Enclosed {
    /// None if the link was written for another type, or for scripts that `named` lacks.
    pub fn of(enclosure: &Enclosure, named: Option<Variant>) -> Option<Enclosed> {
        let mut variant = named.or_else(|| Kind::named(&enclosure.kind).map(Variant::of))?;
        if variant.kind.public_name() != enclosure.kind {
            return None;
        }
        let fields = parse_toml(&Source::new("", &enclosure.fields)).ok()?;
        let mut followed = variant.clone();
        followed.follow_solution(&fields);
        for identity in &enclosure.with {
            if !variant.rule_identities().contains(identity) {
                let rule = RuleKind::named(identity)?;
                followed.add(AddedRule::BuiltIn(rule)).ok()?;
                variant.add(AddedRule::BuiltIn(rule)).ok()?;
            }
        }
        let of_clues = followed.data_fields();
        let is_known = |value: &Value| {
            let is_clue = of_clues.iter().any(|&(name, kind)| name == value.name && kind != FieldKind::Picture);
            is_clue || OTHER_FIELDS.contains(&value.name.as_str())
        };
        let key = fields.get("key").map(Value::table).transpose().ok()?;
        let has_plain_key = key.is_none_or(|key| key.unknown_fields(&[KEY_FIELDS, &Marks::FIELDS].concat()).is_empty());
        (fields.values().all(is_known) && has_plain_key).then_some(Enclosed { variant, fields })
    }
}

impl Reader<'_> {
    /// Puts the enclosed fields in place of the drawing. The table's own fields come first.
    pub(super) fn open_enclosure(&mut self, mut gathered: Gathered, is_example: bool) -> Result<Gathered> {
        let Some(url) = gathered.table.get("url").filter(|_| gathered.drawing.is_some()) else { return Ok(gathered) };
        let (Some(enclosure), span) = (Enclosure::of(url.word()?), url.span.clone()) else { return Ok(gathered) };
        let named = match gathered.table.get("type") {
            Some(_) => gathered.variant().ok(),
            None => Kind::named(&enclosure.kind).map(Variant::of),
        };
        let Some(named) = named else { return Ok(gathered) };
        // The rules are read again with the other fields, and any fault is reported then.
        let (faults, kind) = (self.faults.len(), named.kind);
        let mut with_own_rules = self.with_rules(named, &gathered.table);
        with_own_rules.kind = kind;
        self.faults.truncate(faults);
        let own_rules = with_own_rules.rule_identities();
        let Some(Enclosed { variant, mut fields }) = Enclosed::of(&enclosure, Some(with_own_rules)) else {
            return Ok(gathered);
        };

        let is_on_board = |value: &&Value| {
            let mut kinds = variant.data_fields().into_iter().filter(|(name, _)| *name == value.name);
            fields.get(&value.name).is_some() && kinds.any(|(_, kind)| is_drawn_on_board(kind))
        };
        if let Some(value) = gathered.table.values().find(is_on_board) {
            return Err(given_already(value));
        }
        fields.fields.retain(|(_, value)| !(is_example && NOT_OF_AN_EXAMPLE.contains(&value.name.as_str())));
        fields.fields.retain(|(_, value)| !(self.is_on_paper && value.name == "key"));
        move_table_to(&mut fields, &span);

        let table = &mut gathered.table;
        add_rules(table, enclosure.with.iter().filter(|rule| !own_rules.contains(rule)), &span);
        add_key(table, &fields);
        if table.get("type").is_none() {
            table.fields.push((span.clone(), text("type", &enclosure.kind, &span)));
        }
        *table = table.over(&fields);
        if !enclosure.is_drawing {
            gathered.drawing = None;
        } else if let Some(unmarked) = &enclosure.unmarked {
            gathered.drawing = Some(Arc::new(Document::read(unmarked).map_err(|fault| fault.at(&span))?));
            replace(table, text("url", unmarked, &span));
        }
        Ok(gathered)
    }
}

fn is_drawn_on_board(kind: FieldKind) -> bool {
    use FieldKind::*;
    matches!(kind, Grid | Regions | RegionsWithGaps | Outside | Sides | CellLists | CellListSets)
}

fn text(name: &str, content: &str, span: &Span) -> Value {
    Value { name: name.to_owned(), span: span.clone(), data: Data::Text(Text::new(content.to_owned(), span.clone())) }
}

fn replace(table: &mut Table, value: Value) {
    table.fields.retain(|(_, old)| old.name != value.name);
    table.fields.push((value.span.clone(), value));
}

fn add_rules<'a>(table: &mut Table, rules: impl Iterator<Item = &'a String>, span: &Span) {
    let added: Vec<Value> = rules.map(|rule| text("with", rule, span)).collect();
    if !added.is_empty() {
        let own = table.get("with").map_or(&[][..], Value::items);
        replace(table, Value { name: "with".to_owned(), span: span.clone(), data: Data::List([own, &added].concat()) });
    }
}

/// A `key` of the table's own keeps the link's marks, unless it says itself what is read.
fn add_key(table: &mut Table, fields: &Table) {
    let Some(Value { data: Data::Table(linked), .. }) = fields.get("key") else { return };
    let own = table.fields.iter_mut().find(|(_, value)| value.name == "key");
    if let Some((_, Value { data: Data::Table(own), .. })) = own
        && Marks::FIELDS.iter().chain(&["method"]).all(|name| own.get(name).is_none())
    {
        *own = own.over(linked);
    }
}

/// Any fault in the fields is then shown at the link.
fn move_table_to(table: &mut Table, span: &Span) {
    table.span = span.clone();
    for (name, value) in &mut table.fields {
        *name = span.clone();
        move_value_to(value, span);
    }
}

fn move_value_to(value: &mut Value, span: &Span) {
    value.span = span.clone();
    match &mut value.data {
        Data::Text(text) | Data::Scalar(text) => *text = Text::new(text.as_str().to_owned(), span.clone()),
        Data::Boolean(_) => {}
        Data::List(items) => {
            for item in items {
                move_value_to(item, span);
            }
        }
        Data::Table(table) => move_table_to(table, span),
    }
}
