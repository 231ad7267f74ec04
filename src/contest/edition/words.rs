//! The words of one language: the organiser's files over the built-in ones, and English for the rest.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{LazyLock, Mutex, PoisonError};

use jiff::ZonedDateTime;

use super::language_file;
use super::layout::{built_in_language, language_files};
use super::phrase::{Argument, fill};
use crate::base::diagnostic::{Diagnostic, Diagnostics};
use crate::base::input::{Table, Value};
use crate::base::world::Files;
use crate::contest::file::{Contest, Language};
use crate::contest::points::Points;
use crate::puzzle::key::Method;
use crate::puzzle::rules::RuleKind;
use crate::puzzle::types::Kind;

static ENGLISH: LazyLock<Option<Table>> = LazyLock::new(|| built_in_language("en"));

pub struct Words {
    pub language: Language,
    /// The first that has a word gives it.
    tables: Vec<Table>,
    /// What had to be taken from English.
    missing: Mutex<BTreeSet<String>>,
}

impl Words {
    pub fn built_in(language: Language) -> Self {
        let table = if language.base() == "en" { ENGLISH.clone() } else { built_in_language(language.base()) };
        Self { language, tables: Vec::from_iter(table), missing: Mutex::default() }
    }

    /// None after an error.
    pub fn load(
        contest: &Contest,
        language: &Language,
        files: &dyn Files,
        diagnostics: &mut Diagnostics,
    ) -> Option<Self> {
        let mut own = Vec::new();
        for path in language_files(contest, language) {
            if files.exists(&path) {
                own.push(language_file::read(&path, files, diagnostics)?);
            }
        }
        let mut words = Self::built_in(language.clone());
        words.tables.splice(..0, own);
        if words.tables.is_empty() {
            let hint = format!(
                "`gridpress new . --language {language}` writes languages/{language}.toml for you to translate"
            );
            let fault = Diagnostic::error(format!("there are no words for the language `{language}`")).hint(hint);
            diagnostics.push(Diagnostic { span: contest.details.languages_span.clone(), ..fault });
            return None;
        }
        Some(words)
    }

    fn own(&self, path: &[&str]) -> Option<&Value> {
        self.tables.iter().find_map(|table| table.find(path))
    }

    /// Notes it where English has to stand in.
    fn or_english<T>(&self, own: Option<T>, path: &[&str], english: impl FnOnce() -> Option<T>) -> Option<T> {
        if own.is_some() {
            return own;
        }
        let english = english()?;
        self.missing.lock().unwrap_or_else(PoisonError::into_inner).insert(path.join("."));
        Some(english)
    }

    fn value(&self, path: &[&str]) -> Option<&Value> {
        self.or_english(self.own(path), path, || ENGLISH.as_ref()?.find(path))
    }

    pub fn get(&self, path: &[&str]) -> &str {
        text(self.value(path))
    }

    /// A phrase with its blanks filled in.
    pub fn say(&self, path: &[&str], arguments: &[(&str, &str)]) -> String {
        let given = |name: &str| arguments.iter().find(|(known, text)| *known == name && !text.is_empty());
        fill(self.get(path), |name| given(name).map(|(_, text)| Argument::new(text)))
    }

    /// An entry of `[types]` or `[rules]` in the organiser's files, or else what `built_in` gives for a language.
    fn of_kind(&self, path: &[&str], built_in: impl Fn(&str) -> Option<String>) -> Option<String> {
        let own = self.own(path).map(|value| text(Some(value)).to_owned());
        self.or_english(own.or_else(|| built_in(self.language.base())), path, || built_in("en"))
    }

    pub fn title(&self, kind: &Kind) -> String {
        self.of_kind(&["types", kind.name, "name"], |code| kind.title(code).map(str::to_owned)).unwrap_or_default()
    }

    /// With their blanks still open.
    pub fn rules(&self, kind: &Kind) -> String {
        // Rules that are just the base's read the same in every language.
        let built_in =
            |code: &str| kind.rules_text(code).or_else(|| kind.rules_text("en").filter(|rules| rules == "{base}"));
        self.of_kind(&["types", kind.name, "rules"], built_in).unwrap_or_default()
    }

    /// With the blank `{type}`.
    pub fn rule_heading(&self, rule: &RuleKind) -> String {
        self.of_kind(&["rules", rule.name, "name"], |code| rule.heading(code).map(str::to_owned)).unwrap_or_default()
    }

    /// With its blanks still open.
    pub fn rule_sentence(&self, rule: &RuleKind) -> String {
        let built_in = |code: &str| rule.sentence(code).map(str::to_owned);
        self.of_kind(&["rules", rule.name, "sentence"], built_in).unwrap_or_default()
    }

    /// What the sentences of extra rules call a type's shaded cells, or the others.
    pub fn shade_noun(&self, kind: &Kind, is_shaded: bool) -> String {
        let entry = if is_shaded { "shaded" } else { "unshaded" };
        let own =
            self.of_kind(&["types", kind.name, entry], |code| kind.shade_noun(code, is_shaded).map(str::to_owned));
        own.unwrap_or_else(|| self.get(&["format", entry]).to_owned())
    }

    pub fn letters_as_digits(&self, kind: &Kind) -> Option<String> {
        self.of_kind(&["types", kind.name, "digits"], |code| kind.letters_as_digits(code).map(str::to_owned))
    }

    /// What a method reads in a type's solution.
    pub fn reading(&self, kind: &'static Kind, method: Method) -> String {
        for kind in std::iter::successors(Some(kind), |kind| kind.base()) {
            let path = ["types", kind.name, "answer", method.name()];
            if let Some(phrase) = self.of_kind(&path, |code| kind.answer_phrase(code, method).map(str::to_owned)) {
                return phrase;
            }
            if let Some(phrase) = kind.reading().and_then(|reading| self.value(&["readings", reading, method.name()])) {
                return text(Some(phrase)).to_owned();
            }
        }
        String::new()
    }

    /// A table for templates, such as `[words]`.
    pub fn table(&self, name: &str) -> BTreeMap<String, String> {
        let tables = ENGLISH.iter().chain(&self.tables).filter_map(|table| table.get(name)?.table().ok());
        tables
            .flat_map(Table::values)
            .map(|word| (word.name.clone(), self.get(&[name, &word.name]).to_owned()))
            .collect()
    }

    fn item(&self, list: &str, index: usize) -> Option<&str> {
        self.value(&["format", list])?.items().get(index)?.word().ok()
    }

    /// A small number as a word.
    pub fn spelled(&self, number: usize) -> String {
        self.item("numbers", number).map_or_else(|| number.to_string(), str::to_owned)
    }

    pub fn number(&self, points: Points) -> String {
        points.to_string().replace('.', self.get(&["format", "decimal_point"])).replace('-', "−")
    }

    /// "A, B and C", or with another `conjunction` of `[format]`.
    pub fn list(&self, items: &[String], conjunction: &str) -> String {
        match items {
            [] => String::new(),
            [only] => only.clone(),
            [others @ .., last] => format!("{} {} {last}", others.join(", "), self.get(&["format", conjunction])),
        }
    }

    pub fn moment(&self, moment: &ZonedDateTime) -> String {
        let seconds = if moment.second() == 0 { String::new() } else { format!(":{:02}", moment.second()) };
        let parts = [
            ("weekday", self.item("weekdays", moment.weekday().to_monday_zero_offset() as usize).unwrap_or_default()),
            ("month", self.item("months", moment.month() as usize - 1).unwrap_or_default()),
            ("day", &moment.day().to_string()),
            ("year", &moment.year().to_string()),
            ("time", &format!("{:02}:{:02}{seconds}", moment.hour(), moment.minute())),
        ];
        self.say(&["format", "moment"], &parts)
    }

    /// Names what has been printed in English for want of a translation.
    pub fn warning(&self) -> Option<Diagnostic> {
        let missing = self.missing.lock().unwrap_or_else(PoisonError::into_inner);
        if missing.is_empty() {
            return None;
        }
        let named: Vec<&str> = missing.iter().take(5).map(String::as_str).collect();
        let mut message = format!("the `{}` edition has English for `{}`", self.language, named.join("`, `"));
        if missing.len() > named.len() {
            message += &format!(" and {} more", missing.len() - named.len());
        }
        Some(Diagnostic::warning(message).hint(format!("add them to languages/{}.toml", self.language)))
    }
}

fn text(value: Option<&Value>) -> &str {
    value.and_then(|value| value.text().ok()).map_or("", |text| text.as_str())
}
