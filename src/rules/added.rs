//! One entry of a puzzle's `with`.

use std::sync::Arc;

use super::{AnyRule, Host, RuleKind};
use crate::data::Fields;
use crate::diagnostic::Result;
use crate::logic::SubjectKind;
use crate::sheet::FieldSpec;

#[derive(Clone, PartialEq)]
pub enum AddedRule {
    BuiltIn(&'static RuleKind),
}

impl AddedRule {
    /// Equal only for the same rule. Fingerprints and locks hold it.
    pub fn identity(&self) -> String {
        match self {
            AddedRule::BuiltIn(rule) => rule.name.to_owned(),
        }
    }

    pub fn fields(&self) -> &'static [FieldSpec] {
        match self {
            AddedRule::BuiltIn(rule) => rule.fields(),
        }
    }

    pub fn is_about(&self, subject: SubjectKind) -> bool {
        match self {
            AddedRule::BuiltIn(rule) => rule.subject == subject,
        }
    }

    pub fn read(&self, fields: &mut Fields, host: Host) -> Result<Arc<dyn AnyRule>> {
        match self {
            AddedRule::BuiltIn(rule) => rule.read(fields, host),
        }
    }
}
