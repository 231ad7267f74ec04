//! Reads a puzzle's `with`: the rules that hold besides those of its type.

use super::Reader;
use crate::diagnostic::{Diagnostic, Result};
use crate::input::{Table, Value};
use crate::rules::{AddedRule, RuleKind};
use crate::types::Variant;

impl Reader<'_> {
    /// Adds the rules that the table names. One that cannot be added is reported.
    pub(super) fn with_rules(&mut self, mut variant: Variant, table: &Table) -> Variant {
        for item in table.get("with").map_or(&[][..], Value::items) {
            let added = self.added_rule(item).and_then(|rule| variant.add(rule));
            self.keep(added.map_err(|fault| fault.or_at(&item.span)));
        }
        variant
    }

    fn added_rule(&mut self, item: &Value) -> Result<AddedRule> {
        let name = item.word()?;
        RuleKind::find(name).map(AddedRule::BuiltIn).map_err(|fault| {
            if name.contains(',') {
                fault.hint("give each rule its own quotes, as in [\"killer\", \"thermo\"]")
            } else {
                fault
            }
        })
    }

    /// Reports each field that is neither among the `common` ones nor the variant's.
    pub(super) fn expect_fields_of(&mut self, variant: &Variant, table: &Table, common: &[&str]) {
        let mut known = common.to_vec();
        known.extend(variant.fields().iter().map(|field| field.name.as_str()));
        for (span, value) in &table.fields {
            if known.contains(&value.name.as_str()) {
                continue;
            }
            let has_field = |rule: &&RuleKind| rule.fields().iter().any(|field| field.name == value.name);
            let owners: Vec<String> = RuleKind::all()
                .filter(has_field)
                .filter(|rule| variant.is_suited_by(rule))
                .map(|rule| format!("\"{}\"", rule.name))
                .collect();
            if !owners.is_empty() {
                let fault =
                    Diagnostic::error(format!("`{}` is the field of a rule that this puzzle lacks", value.name));
                self.report(fault.at(span).hint(format!("add {} to the list `with = [...]`", owners.join(" or "))));
                known.push(&value.name);
            }
        }
        self.expect_fields(table, &known);
    }
}
