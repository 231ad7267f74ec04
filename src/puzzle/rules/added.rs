//! One entry of a puzzle's `with`.

use std::sync::Arc;

use super::{RuleKind, Script};
use crate::puzzle::logic::SubjectKind;
use crate::puzzle::sheet::FieldSpec;

#[derive(Clone, PartialEq)]
pub enum AddedRule {
    BuiltIn(&'static RuleKind),
    Script(Arc<Script>),
}

impl AddedRule {
    /// Equal only for the same rule. Fingerprints and locks hold it.
    pub fn identity(&self) -> String {
        match self {
            AddedRule::BuiltIn(rule) => rule.name.to_owned(),
            AddedRule::Script(script) => script.identity().to_owned(),
        }
    }

    /// Its main name, or that of its file.
    pub fn name(&self) -> String {
        match self {
            AddedRule::BuiltIn(rule) => rule.name.to_owned(),
            AddedRule::Script(script) => script.source().path().file_name().unwrap_or_default().display().to_string(),
        }
    }

    /// Its script, whether that is an organiser's or the library's.
    pub fn any_script(&self) -> Option<&Script> {
        match self {
            AddedRule::BuiltIn(rule) => rule.script(),
            AddedRule::Script(script) => Some(script),
        }
    }

    /// None unless it is named by its file.
    pub fn script(&self) -> Option<&Script> {
        match self {
            AddedRule::BuiltIn(_) => None,
            AddedRule::Script(script) => Some(script),
        }
    }

    pub fn fields(&self) -> Vec<&'static FieldSpec> {
        match self {
            AddedRule::BuiltIn(rule) => rule.fields(),
            AddedRule::Script(script) => script.header().fields.iter().map(|field| &field.spec).collect(),
        }
    }

    /// A script may be about anything.
    pub fn is_about(&self, subject: SubjectKind) -> bool {
        match self {
            AddedRule::BuiltIn(rule) => rule.subject == subject,
            AddedRule::Script(_) => true,
        }
    }
}
