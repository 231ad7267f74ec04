//! What a type and its rules tell about their clues: in their examples, their headers and their sheets.

use std::iter::successors;
use std::sync::Arc;

use super::declared::{Declarations, Declared};
use super::draft::{Draft, side_named};
use crate::base::input::Table;
use crate::puzzle::data::{Fields, PuzzleData};
use crate::puzzle::rules::{AddedRule, Header, HeaderField};
use crate::puzzle::types::{Kind, Solved, Variant};

/// What is known of the fields of a type, or of those of one added rule.
#[derive(Default)]
pub struct Sources {
    pub example: Option<Draft>,
    pub headers: Vec<&'static Header>,
    declarations: Vec<&'static Declarations>,
}

impl Sources {
    /// Scripts that are added to a type without rules speak for its fields too.
    pub fn of_type(variant: &Variant) -> Sources {
        let mut sources = Sources::default();
        for kind in lineage(variant.kind) {
            sources.example = sources.example.or_else(|| example_of(&Variant::of(kind)).map(|(draft, _)| draft));
            sources.headers.extend(kind.header());
            sources.declarations.push(&kind.sheet().alphabet);
        }
        sources.declarations.extend(variant.kind.extra_rules().into_iter().map(|rule| rule.alphabet()));
        if sources.example.is_none() {
            for header in variant.scripts().map(|script| script.header()) {
                sources.example = sources.example.or_else(|| clues_in(header.example()?, variant));
                sources.headers.push(header);
                sources.declarations.insert(0, &header.alphabet);
            }
        }
        sources
    }

    pub fn of_rule(rule: &AddedRule, variant: &Variant) -> Sources {
        let (example, declarations) = match rule {
            AddedRule::BuiltIn(rule) => (rule.example().map(|(_, table)| table), rule.alphabet()),
            AddedRule::Script(script) => (script.header().example(), &script.header().alphabet),
        };
        Sources {
            example: example.and_then(|table| clues_in(table, variant)),
            headers: Vec::from_iter(rule.any_script().map(|script| script.header())),
            declarations: vec![declarations],
        }
    }

    pub fn declared(&self, field: &str) -> Option<&'static Declared> {
        let name = if side_named(field).is_some() { "top" } else { field };
        self.declarations.iter().find_map(|declarations| declarations.0.get(name))
    }

    /// Whether another field's lines bring this one's entries.
    pub fn is_head(&self, field: &str) -> bool {
        let mut all = self.declarations.iter().flat_map(|declarations| declarations.0.values());
        all.any(|declared| declared.head.as_deref() == Some(field))
    }

    pub fn header_field(&self, field: &str) -> Option<&'static HeaderField> {
        self.headers.iter().flat_map(|header| &header.fields).find(|own| own.spec.name == field)
    }
}

/// A type, its base, and so on.
pub fn lineage(kind: &'static Kind) -> impl Iterator<Item = &'static Kind> {
    successors(Some(kind), |kind| kind.base())
}

/// The example that comes with just these rules, and its solution if it states one.
pub fn example_of(variant: &Variant) -> Option<(Draft, Option<Arc<dyn Solved>>)> {
    let table = variant.example()?;
    let data = PuzzleData::from_toml(table, variant.data_fields()).0;
    let solution = table.get("solution").and_then(|solution| solution.text().ok());
    let clues = variant.read(&data, solution).0?.board.clues;
    Some((Draft::of(&data, clues.size()), solution.and_then(|text| clues.read_solution(text).ok())))
}

/// The example may be of another type, so it is only taken apart.
fn clues_in(example: &Table, variant: &Variant) -> Option<Draft> {
    let shared = ["grid", "regions", "top", "left"].into_iter();
    let shared = shared.filter_map(|name| Some((name, crate::puzzle::data::FieldKind::usual_for(name)?)));
    let data = PuzzleData::from_toml(example, variant.data_fields()).0;
    let sized = PuzzleData::from_toml(example, shared).0;
    let size = [&data, &sized].into_iter().find_map(|data| Fields::new(data, None).size().ok())?;
    Some(Draft::of(&data, size))
}
