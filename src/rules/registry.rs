//! The list of all extra rules, each with what its sheet says.

use std::sync::{Arc, OnceLock};

use serde::Deserialize;

use super::AnyRule;
use super::extra_rule::ExtraRule;
use crate::board::Size;
use crate::data::Fields;
use crate::diagnostic::Result;
use crate::sheet::{FieldList, FieldSpec, SheetText, in_language};

/// Makes a rule known under its name, with the sheet that lies beside its source file.
macro_rules! register {
    ($rule:ty, $name:literal, $sheet:literal) => {
        static KIND: $crate::rules::RuleKind =
            $crate::rules::RuleKind::new::<$rule>($name, $crate::sheet::sheet_text!($sheet));
        inventory::submit!($crate::rules::registry::Registered(&KIND));
    };
}
pub(super) use register;

pub struct Registered(pub &'static RuleKind);
inventory::collect!(Registered);

pub struct RuleKind {
    pub name: &'static str,
    read: fn(&mut Fields, Size) -> Result<Arc<dyn AnyRule>>,
    pub text: SheetText,
    sheet: OnceLock<Sheet>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Sheet {
    #[serde(default)]
    fields: FieldList,
    en: Wording,
    de: Wording,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Wording {
    /// It follows the rules of the type.
    sentence: String,
}

impl RuleKind {
    pub(super) const fn new<R: ExtraRule>(name: &'static str, text: SheetText) -> Self {
        Self { name, read: |fields, size| Ok(Arc::new(R::read(fields, size)?)), text, sheet: OnceLock::new() }
    }

    pub fn all() -> impl Iterator<Item = &'static RuleKind> {
        inventory::iter::<Registered>().map(|registered| registered.0)
    }

    pub fn named(name: &str) -> Option<&'static RuleKind> {
        Self::all().find(|rule| rule.name == name)
    }

    pub fn read(&self, fields: &mut Fields, size: Size) -> Result<Arc<dyn AnyRule>> {
        (self.read)(fields, size)
    }

    fn sheet(&self) -> &Sheet {
        self.sheet.get_or_init(|| self.text.parse())
    }

    pub fn fields(&self) -> &[FieldSpec] {
        &self.sheet().fields.0
    }

    /// In a built-in language.
    pub fn sentence(&self, language: &str) -> Option<&str> {
        Some(&in_language(language, &self.sheet().en, &self.sheet().de)?.sentence)
    }
}
