//! The list of all extra rules, each with what its sheet says.

use std::sync::{Arc, LazyLock, OnceLock};

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::extra_rule::ExtraRule;
use super::{AnyRule, Header, Host, LibraryScript, Script, Stage};
use crate::base::diagnostic::{Diagnostic, Result, nearest};
use crate::base::input::Table;
use crate::puzzle::data::Fields;
use crate::puzzle::generate::Declarations;
use crate::puzzle::logic::{Subject, SubjectKind};
use crate::puzzle::sheet::{FieldList, FieldSpec, SheetText, in_language, plain_name};

/// Makes a rule known under its name, with the sheet that lies beside its source file, and the function that
/// reads its fields.
macro_rules! register {
    ($rule:ty, $name:literal, $sheet:literal, $read:expr) => {
        const _: () = {
            static KIND: $crate::puzzle::rules::RuleKind = $crate::puzzle::rules::RuleKind::new::<$rule>(
                $name,
                $crate::puzzle::sheet::sheet_text!($sheet),
                |fields, host| {
                    let read: fn(&mut Fields, Host) -> Result<$rule> = $read;
                    Ok(std::sync::Arc::new(read(fields, host)?))
                },
            );
            inventory::submit!($crate::puzzle::rules::registry::Registered(&KIND));
        };
    };
}
pub(super) use register;

pub struct Registered(pub &'static RuleKind);
inventory::collect!(Registered);

static RULES: LazyLock<Vec<&RuleKind>> = LazyLock::new(|| {
    let mut rules: Vec<_> = inventory::iter::<Registered>().map(|registered| registered.0).collect();
    let of_library = LibraryScript::all().iter().filter(|script| script.shelf == "rules");
    rules.extend(of_library.map(|script| &*Box::leak(Box::new(RuleKind::of_library(script)))));
    rules.sort_by_key(|rule| (rule.subject, rule.name));
    rules
});

type Read = fn(&mut Fields, Host) -> Result<Arc<dyn AnyRule>>;

pub struct RuleKind {
    pub name: &'static str,
    pub subject: SubjectKind,
    origin: RuleOrigin,
    sheet: OnceLock<Sheet>,
    example: OnceLock<Option<Table>>,
}

enum RuleOrigin {
    Code(Read, SheetText),
    Library(&'static LibraryScript),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Sheet {
    #[serde(default)]
    other_names: Vec<String>,
    help: Option<String>,
    #[serde(default)]
    fields: FieldList,
    #[serde(default)]
    alphabet: Declarations,
    en: Wording,
    de: Wording,
    /// A puzzle's `type` and fields, which the contest file's reader reads.
    example: Option<IgnoredAny>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Wording {
    /// The heading, in which `{type}` is the heading without this rule.
    name: String,
    /// It follows the rules of the type.
    sentence: String,
}

impl PartialEq for RuleKind {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl RuleKind {
    pub(super) const fn new<R: ExtraRule>(name: &'static str, text: SheetText, read: Read) -> Self {
        Self {
            name,
            subject: R::Subject::KIND,
            origin: RuleOrigin::Code(read, text),
            sheet: OnceLock::new(),
            example: OnceLock::new(),
        }
    }

    fn of_library(script: &'static LibraryScript) -> Self {
        let subject = match script.folder {
            "digits" => SubjectKind::Digits,
            "shading" => SubjectKind::Shading,
            "numbers" => SubjectKind::Numbers,
            other => panic!("library/rules/{other} is named after no subject"),
        };
        let origin = RuleOrigin::Library(script);
        Self { name: script.name, subject, origin, sheet: OnceLock::new(), example: OnceLock::new() }
    }

    #[cfg(test)]
    pub fn sheet_text(&self) -> Option<&SheetText> {
        if let RuleOrigin::Code(_, text) = &self.origin { Some(text) } else { None }
    }

    pub fn script(&self) -> Option<&'static Script> {
        if let RuleOrigin::Library(script) = self.origin { Some(script.script()) } else { None }
    }

    /// By what they are about, then in alphabetical order.
    pub fn all() -> impl Iterator<Item = &'static RuleKind> {
        RULES.iter().copied()
    }

    /// By its main name, exactly.
    pub fn named(name: &str) -> Option<&'static RuleKind> {
        Self::all().find(|rule| rule.name == name)
    }

    /// Takes any of a rule's names, in any case, with or without hyphens.
    pub fn find(name: &str) -> Result<&'static RuleKind> {
        // The main name needs no sheet to be read.
        if let Some(rule) = Self::named(name) {
            return Ok(rule);
        }
        let (wanted, names) = (plain_name(name), Self::plain_names());
        let named = |wanted: &str| names.iter().find(|(name, _)| name == wanted).map(|(_, rule)| *rule);
        named(&wanted).ok_or_else(|| {
            let hint = match nearest(&wanted, names.iter().map(|(name, _)| name.as_str())).and_then(named) {
                Some(rule) => format!("did you mean `{}`?", rule.name),
                None => "`gridpress types` lists the extra rules after the types".to_owned(),
            };
            Diagnostic::error(format!("unknown rule `{name:.60}`")).hint(hint)
        })
    }

    /// The names of all rules, as they are compared.
    pub fn plain_names() -> Vec<(String, &'static RuleKind)> {
        let mut names = Vec::new();
        for rule in Self::all() {
            let sheet = rule.sheet();
            let in_headings = [&sheet.en, &sheet.de].into_iter().filter_map(|words| words.name.strip_suffix("{type}"));
            let all = [rule.name].into_iter().chain(sheet.other_names.iter().map(String::as_str)).chain(in_headings);
            names.extend(all.map(|name| (plain_name(name), rule)));
        }
        names
    }

    pub fn read(&self, fields: &mut Fields, stage: Stage) -> Result<Arc<dyn AnyRule>> {
        match self.origin {
            RuleOrigin::Code(read, _) => read(fields, stage.host),
            RuleOrigin::Library(script) => script.script().run(script.script().scene(fields, stage)?),
        }
    }

    fn sheet(&self) -> &Sheet {
        self.sheet.get_or_init(|| match &self.origin {
            RuleOrigin::Code(_, text) => text.parse(),
            RuleOrigin::Library(script) => {
                let header = script.header();
                let text = |name, language| header.text(&[name], language).unwrap_or_default();
                let [en, de] = ["en", "de"].map(|language| Wording {
                    name: text(Header::TITLE, language),
                    sentence: text(Header::RULES, language),
                });
                let fields = FieldList(header.fields.iter().map(|field| field.spec.clone()).collect());
                Sheet {
                    other_names: header.words("other_names").unwrap_or_default(),
                    help: header.text(&["help"], "en"),
                    fields,
                    alphabet: header.alphabet.clone(),
                    en,
                    de,
                    example: None,
                }
            }
        })
    }

    pub fn fields(&self) -> Vec<&FieldSpec> {
        self.sheet().fields.0.iter().collect()
    }

    pub fn alphabet(&self) -> &Declarations {
        &self.sheet().alphabet
    }

    /// What the manual says besides the rule's sentence.
    pub fn help(&self) -> Option<&str> {
        self.sheet().help.as_deref()
    }

    /// In a built-in language, with the blank `{type}`.
    pub fn heading(&self, language: &str) -> Option<&str> {
        Some(&in_language(language, &self.sheet().en, &self.sheet().de)?.name)
    }

    /// In a built-in language, with its blanks still open.
    pub fn sentence(&self, language: &str) -> Option<&str> {
        Some(&in_language(language, &self.sheet().en, &self.sheet().de)?.sentence)
    }

    /// A puzzle with this rule alone, and the name of its type.
    pub fn example(&self) -> Option<(&str, &Table)> {
        let example = match &self.origin {
            RuleOrigin::Code(_, text) => {
                self.example.get_or_init(|| self.sheet().example.and_then(|_| text.example())).as_ref()?
            }
            RuleOrigin::Library(script) => script.header().example()?,
        };
        Some((example.get("type")?.word().ok()?, example))
    }
}
