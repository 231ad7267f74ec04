//! The words of one language: the organiser's files over the built-in ones, and English for the rest.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{LazyLock, Mutex, PoisonError};

use jiff::ZonedDateTime;

use super::layout::{built_in_language, language_files};
use super::phrase::{Argument, fill};
use crate::contest::{Contest, Language};
use crate::diagnostic::{Diagnostic, Diagnostics, suggestion};
use crate::input::{Data, Source, Table, Value, parse_toml, read_toml};
use crate::key::Method;
use crate::limits;
use crate::points::Points;
use crate::types::Kind;
use crate::world::Files;

/// A blank is filled with another phrase, so their lengths multiply.
const LONGEST_PHRASE: usize = 4000;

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
            if !files.exists(&path) {
                continue;
            }
            let table = diagnostics.report_all(read_toml(files, &path))?;
            let faults = faults_in(&table, &whole_english());
            if !faults.is_empty() {
                diagnostics.extend(faults);
                return None;
            }
            own.push(table);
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

    /// An entry of `[types]` in the organiser's files, or else what `built_in` gives for a language.
    fn of_kind(&self, path: &[&str], built_in: impl Fn(&str) -> Option<String>) -> Option<String> {
        let own = self.own(path).map(|value| text(Some(value)).to_owned());
        self.or_english(own.or_else(|| built_in(self.language.base())), path, || built_in("en"))
    }

    pub fn title(&self, kind: &Kind) -> String {
        self.of_kind(&["types", kind.name, "name"], |code| kind.title(code).map(str::to_owned)).unwrap_or_default()
    }

    /// With their blanks still open.
    pub fn rules(&self, kind: &Kind) -> String {
        self.of_kind(&["types", kind.name, "rules"], |code| kind.rules_text(code)).unwrap_or_default()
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

    /// The table `[words]`, which templates get.
    pub fn interface(&self) -> BTreeMap<String, String> {
        let tables = ENGLISH.iter().chain(&self.tables).filter_map(|table| table.get("words")?.table().ok());
        tables
            .flat_map(Table::values)
            .map(|word| (word.name.clone(), self.get(&["words", &word.name]).to_owned()))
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
        let named: Vec<&str> = missing.iter().take(5).map(String::as_str).collect();
        let more = if missing.len() > named.len() {
            format!(" and {} more", missing.len() - named.len())
        } else {
            String::new()
        };
        let message = format!("the `{}` edition has English for `{}`{more}", self.language, named.join("`, `"));
        (!missing.is_empty())
            .then(|| Diagnostic::warning(message).hint(format!("add them to languages/{}.toml", self.language)))
    }
}

fn text(value: Option<&Value>) -> &str {
    value.and_then(|value| value.text().ok()).map_or("", |text| text.as_str())
}

/// A language file with every English word, those of the types too.
pub fn translation_template() -> String {
    let mut file = super::layout::built_in_text("base/languages/en.toml").unwrap_or_default().to_owned();
    for kind in Kind::all() {
        file += &format!("\n[types.{}]\n", kind.name);
        let mut entries =
            vec![("name".to_owned(), kind.title("en").map(str::to_owned)), ("rules".to_owned(), kind.rules_text("en"))];
        for (name, method) in Method::NAMED {
            entries.push((format!("answer.{name}"), kind.answer_phrase("en", method).map(str::to_owned)));
        }
        for (name, phrase) in entries {
            if let Some(phrase) = phrase {
                file += &format!("{name} = {}\n", toml_edit::Value::from(phrase));
            }
        }
    }
    file
}

fn whole_english() -> Table {
    let source = Source::new("en.toml", &translation_template());
    parse_toml(&source).unwrap_or_else(|_| Table::empty(&source.span(0..0)))
}

/// Where an organiser's file departs from the shape of the English one.
fn faults_in(table: &Table, english: &Table) -> Vec<Diagnostic> {
    let known: Vec<&str> = english.values().map(|value| value.name.as_str()).collect();
    let mut faults = Vec::new();
    for (span, value) in &table.fields {
        match (&value.data, english.get(&value.name).map(|model| &model.data)) {
            // A layout may bring words of its own, and any type may word its answers itself.
            (Data::Table(own), _) if ["words", "answer"].contains(&value.name.as_str()) => {
                faults.extend(own.values().filter_map(fault_in_phrase))
            }
            (_, None) => faults.push(
                Diagnostic::error(format!("unknown entry `{}`", value.name))
                    .at(span)
                    .hint(suggestion(&value.name, &known)),
            ),
            (Data::Table(own), Some(Data::Table(model))) => faults.extend(faults_in(own, model)),
            (_, Some(Data::Table(_))) => faults.extend(value.table().err()),
            (_, Some(Data::List(model))) if value.items().len() != model.len() => {
                faults.push(
                    value
                        .expected(&format!("a list of {} words", model.len()))
                        .hint("translate each word of the English list"),
                );
            }
            (_, Some(Data::List(_))) => faults.extend(value.items().iter().filter_map(fault_in_phrase)),
            _ => faults.extend(fault_in_phrase(value)),
        }
    }
    faults.truncate(limits::FAULTS_OF_A_KIND);
    faults
}

fn fault_in_phrase(value: &Value) -> Option<Diagnostic> {
    match value.text().map(|text| text.as_str()) {
        Ok(text) if text.len() > LONGEST_PHRASE || text.matches(['{', '#']).count() > 12 => Some(
            value
                .expected(&format!("within the limit of {LONGEST_PHRASE} bytes and 12 blanks"))
                .hint("long texts go into the contest file"),
        ),
        read => read.err(),
    }
}
