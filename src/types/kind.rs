//! A type as the contest file names it: its code, and what its sheet says.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use super::sheet::{Sheet, Wording};
use super::{Board, Family};
use crate::board::Setting;
use crate::data::{FieldKind, FieldValue, Fields, PuzzleData};
use crate::diagnostic::{Diagnostic, Result};
use crate::input::{Source, Table, Text, parse_toml};
use crate::key::Method;
use crate::rules::RuleKind;
use crate::sheet::{FieldSpec, SheetText, in_language};

pub type ReadBoard = fn(&mut Fields, &[&RuleKind]) -> Result<Board>;

pub struct Kind {
    pub name: &'static str,
    pub family: Family,
    read: ReadBoard,
    pub(super) text: SheetText,
    sheet: OnceLock<Sheet>,
    example: OnceLock<Option<Table>>,
}

/// A puzzle as its type has read it.
pub struct Parsed {
    pub board: Board,
    /// The same however the puzzle was typed.
    pub data: PuzzleData,
    /// Those in force, whether stated or not.
    pub settings: BTreeMap<&'static str, Setting>,
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Kind {
    pub const fn new(name: &'static str, family: Family, text: SheetText, read: ReadBoard) -> Self {
        Self { name, family, read, text, sheet: OnceLock::new(), example: OnceLock::new() }
    }

    /// Reads as much as can be read. With faults, the puzzle lacks the clues that they are about.
    pub fn read(&self, data: &PuzzleData, solution: Option<&Text>) -> (Option<Parsed>, Vec<Diagnostic>) {
        self.read_with(&self.extra_rules(), data, solution)
    }

    /// The puzzle, or else its first fault.
    pub fn read_whole(&self, data: &PuzzleData) -> Result<Parsed> {
        let (parsed, faults) = self.read(data, None);
        match faults.into_iter().next() {
            Some(fault) => Err(fault),
            None => parsed.ok_or_else(|| Diagnostic::error("cannot read the puzzle")),
        }
    }

    pub(super) fn read_with(
        &self,
        rules: &[&RuleKind],
        data: &PuzzleData,
        solution: Option<&Text>,
    ) -> (Option<Parsed>, Vec<Diagnostic>) {
        let mut fields = Fields::new(data, solution);
        let board = (self.read)(&mut fields, rules);
        let Fields { mut faults, settings, read: mut data, .. } = fields;
        match board {
            Ok(board) => {
                data.set("size", FieldValue::Size(board.clues.size()));
                (Some(Parsed { board, data, settings }), faults)
            }
            Err(fault) => {
                faults.insert(0, fault);
                (None, faults)
            }
        }
    }

    pub(super) fn sheet(&self) -> &Sheet {
        self.sheet.get_or_init(|| self.text.parse())
    }

    /// The name in JSON, in templates and in locks.
    pub fn reported_name(&self) -> &str {
        self.sheet().reported_as.as_deref().unwrap_or(self.name)
    }

    /// The same for a puzzle that gets its type from a link.
    pub fn reported_name_of_link(&self) -> &str {
        self.sheet().link_reported_as.as_deref().unwrap_or(self.reported_name())
    }

    /// The type of which this is a variant.
    pub fn base(&self) -> Option<&'static Kind> {
        Self::named(self.sheet().extends.as_ref()?)
    }

    /// An entry of its sheet, or else of its base's.
    fn inherited<T: ?Sized>(&self, entry: fn(&Sheet) -> Option<&T>) -> Option<&T> {
        entry(self.sheet()).or_else(|| self.base()?.inherited(entry))
    }

    pub(super) fn extra_rules(&self) -> Vec<&'static RuleKind> {
        let own = self.sheet().with.iter().filter_map(|name| RuleKind::named(name));
        self.base().map(Kind::extra_rules).unwrap_or_default().into_iter().chain(own).collect()
    }

    pub fn other_names(&self) -> &[String] {
        &self.sheet().other_names
    }

    /// Those of its extra rules, then its own.
    pub fn fields(&self) -> Vec<&FieldSpec> {
        let of_rules = self.extra_rules().into_iter().flat_map(RuleKind::fields);
        let own = self.inherited(|sheet| sheet.fields.as_ref()).into_iter().flat_map(|fields| &fields.0);
        of_rules.chain(own).collect()
    }

    /// The fields that make up a puzzle's data, `size` among them.
    pub fn data_fields(&self) -> Vec<(&str, FieldKind)> {
        let own = self.fields().into_iter().map(|field| (field.name.as_str(), field.kind));
        [("size", FieldKind::Size)].into_iter().chain(own).collect()
    }

    /// Whether a picture can stand in place of its grid, and a typed code in place of its solution.
    pub fn takes_pictures(&self) -> bool {
        self.fields().iter().any(|field| field.kind == FieldKind::Picture)
    }

    /// The key methods that make sense for it, the default first.
    pub fn methods(&self) -> Vec<Method> {
        let mut methods = self.inherited(|sheet| sheet.key.methods.as_ref()).cloned().unwrap_or_default();
        if methods.contains(&Method::Runs) || methods.contains(&Method::Segments) {
            methods.push(Method::Longest);
        }
        methods
    }

    /// The method whose phrase says what this one reads.
    pub fn phrased_like(&self, method: Method) -> Method {
        match method {
            Method::MarkedCount => Method::Count,
            Method::Longest if self.methods().contains(&Method::Segments) => Method::Segments,
            Method::Longest => Method::Runs,
            _ => method,
        }
    }

    pub fn blank(&self) -> &str {
        self.inherited(|sheet| sheet.key.blank.as_deref()).unwrap_or("-")
    }

    /// The set of answer phrases in the language files that its own sheet names.
    pub fn reading(&self) -> Option<&str> {
        self.sheet().key.reading.as_deref()
    }

    pub fn may_have_gaps(&self) -> bool {
        self.sheet().key.gaps
    }

    pub fn may_have_spare_cells(&self) -> bool {
        self.sheet().key.spare_cells
    }

    fn wording(&self, language: &str) -> Option<&Wording> {
        in_language(language, &self.sheet().en, &self.sheet().de)
    }

    /// Its heading in a built-in language.
    pub fn title(&self, language: &str) -> Option<&str> {
        Some(&self.wording(language)?.name)
    }

    /// Its rules in a built-in language, with their blanks still open.
    pub fn rules_text(&self, language: &str) -> Option<String> {
        if let Some(rules) = &self.wording(language)?.rules {
            return Some(rules.clone());
        }
        let added = self.sheet().with.iter().filter_map(|name| RuleKind::named(name)?.sentence(language));
        Some(["{base}"].into_iter().chain(added).collect::<Vec<_>>().join(" "))
    }

    /// What its own sheet says that a method reads.
    pub fn answer_phrase(&self, language: &str, method: Method) -> Option<&str> {
        Some(self.wording(language)?.answer.get(&method)?)
    }

    pub fn example(&self) -> Option<&Table> {
        let read = || {
            self.sheet().example?;
            let sheet = parse_toml(&Source::new(format!("{}.toml", self.name), self.text.as_str())).ok()?;
            sheet.get("example")?.table().ok().cloned()
        };
        self.example.get_or_init(read).as_ref()
    }
}
