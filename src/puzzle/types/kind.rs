//! A type as the contest file names it: its code, and what its sheet says.

use std::sync::{Arc, OnceLock};

use super::sheet::{Sheet, Wording};
use super::{Board, Family, Variant};
use crate::base::diagnostic::Result;
use crate::base::input::{Source, Table, parse_toml};
use crate::puzzle::data::{FieldKind, Fields, PuzzleData};
use crate::puzzle::key::Method;
use crate::puzzle::logic::SubjectKind;
use crate::puzzle::rules::{LibraryScript, RuleKind, Script};
use crate::puzzle::sheet::{FieldSpec, SheetText, in_language};

pub type ReadBoard = fn(&mut Fields, &Variant) -> Result<Board>;

pub struct Kind {
    pub name: &'static str,
    pub family: Family,
    pub(super) origin: KindOrigin,
    sheet: OnceLock<Sheet>,
    example: OnceLock<Option<Table>>,
    subjects: OnceLock<Vec<SubjectKind>>,
}

pub(super) enum KindOrigin {
    Code(ReadBoard, SheetText),
    Library(&'static LibraryScript),
    /// An organiser's script.
    Own(Arc<Script>),
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name && self.own_script() == other.own_script()
    }
}

impl Kind {
    pub const fn new(name: &'static str, family: Family, text: SheetText, read: ReadBoard) -> Self {
        Self::from(name, family, KindOrigin::Code(read, text))
    }

    pub(super) const fn from(name: &'static str, family: Family, origin: KindOrigin) -> Self {
        Self { name, family, origin, sheet: OnceLock::new(), example: OnceLock::new(), subjects: OnceLock::new() }
    }

    /// For a type that may have no example to tell its kind of unknown.
    pub(super) fn about(self, subject: SubjectKind) -> Self {
        Self { subjects: OnceLock::from(vec![subject]), ..self }
    }

    #[cfg(test)]
    pub fn sheet_text(&self) -> Option<&SheetText> {
        if let KindOrigin::Code(_, text) = &self.origin { Some(text) } else { None }
    }

    /// The type whose code reads and draws its puzzles: itself, unless it is a script.
    pub fn coded(&self) -> &Kind {
        if self.header().is_some() { self.base().map_or(self, Kind::coded) } else { self }
    }

    pub(super) fn read(&self, fields: &mut Fields, variant: &Variant) -> Result<Board> {
        match self.coded().origin {
            KindOrigin::Code(read, _) => read(fields, variant),
            _ => unreachable!("a script extends a type that has code"),
        }
    }

    /// The kinds of unknown that it offers to extra rules. A puzzle of the type tells them.
    pub fn subjects(&'static self) -> &'static [SubjectKind] {
        if self.header().is_some() {
            return self.coded().subjects();
        }
        let of_a_puzzle = || {
            let bare = Variant::of(self);
            let sample = self.sample().and_then(|lines| parse_toml(&Source::new(self.name, lines)).ok());
            let puzzle = self.example().or(sample.as_ref())?;
            let data = PuzzleData::from_toml(puzzle, bare.data_fields()).0;
            let solution = puzzle.get("solution").and_then(|solution| solution.text().ok());
            Some(bare.read(&data, solution).0?.board.prover?.subjects())
        };
        self.subjects.get_or_init(|| of_a_puzzle().unwrap_or_default())
    }

    pub fn sheet(&self) -> &Sheet {
        self.sheet.get_or_init(|| match &self.origin {
            KindOrigin::Code(_, text) => text.parse(),
            // The tests read each script of the library, and an organiser's is refused before it becomes a type.
            KindOrigin::Library(script) => {
                Sheet::of(script.header()).unwrap_or_else(|fault| panic!("{}", fault.render()))
            }
            KindOrigin::Own(script) => Sheet::of(script.header()).unwrap_or_else(|fault| panic!("{}", fault.render())),
        })
    }

    /// The name in JSON, in templates and in locks. The forms that `custom` takes on by its solution are still `custom`.
    pub fn public_name(&self) -> &'static str {
        self.base().filter(|base| base.takes_pictures()).map_or(self.name, |base| base.name)
    }

    /// The type of which this is a variant.
    pub fn base(&self) -> Option<&'static Kind> {
        Self::named(self.sheet().extends.as_ref()?)
    }

    /// An entry of its sheet, or else of its base's.
    fn inherited<T: ?Sized>(&self, entry: fn(&Sheet) -> Option<&T>) -> Option<&T> {
        entry(self.sheet()).or_else(|| self.base()?.inherited(entry))
    }

    /// The extra rules that are part of the type.
    pub fn extra_rules(&self) -> Vec<&'static RuleKind> {
        let own = self.sheet().with.iter().filter_map(|name| RuleKind::named(name));
        self.base().map(Kind::extra_rules).unwrap_or_default().into_iter().chain(own).collect()
    }

    pub fn other_names(&self) -> &[String] {
        &self.sheet().other_names
    }

    /// The fields of its extra rules, then its own.
    pub fn fields(&self) -> Vec<&FieldSpec> {
        let of_rules = self.extra_rules().into_iter().flat_map(RuleKind::fields);
        let own = self.inherited(|sheet| sheet.fields.as_ref()).into_iter().flat_map(|fields| &fields.0);
        let mut fields: Vec<&FieldSpec> = of_rules.chain(own).collect();
        // A script's sheet repeats the fields of its base.
        let mut seen = std::collections::HashSet::new();
        fields.retain(|field| seen.insert(&field.name));
        fields
    }

    /// Whether the figure shows this setting, so that the rules can leave its value open.
    pub fn shows_setting(&self, name: &str) -> bool {
        self.sheet().shown.iter().any(|shown| shown == name)
    }

    /// Whether a picture can stand in place of its grid, and a typed code in place of its solution.
    pub fn takes_pictures(&self) -> bool {
        self.fields().iter().any(|field| field.kind == FieldKind::Picture)
    }

    /// The key methods that make sense for it, the default first.
    pub fn methods(&self) -> Vec<Method> {
        let mut methods = self.inherited(|sheet| sheet.key.methods.as_ref()).cloned().unwrap_or_default();
        if (methods.contains(&Method::Runs) || methods.contains(&Method::Segments))
            && !methods.contains(&Method::Longest)
        {
            methods.push(Method::Longest);
        }
        // Like cells form areas wherever they form blocks.
        let of_areas = match self.inherited(|sheet| sheet.key.reading.as_deref()) {
            _ if !methods.contains(&Method::Blocks) => &[][..],
            Some("regions" | "numbers") => &[Method::Sizes, Method::Regions],
            Some("shaded" | "unshaded" | "circles" | "inside") => &[Method::Sizes],
            _ => &[],
        };
        methods.extend(Vec::from_iter(of_areas.iter().filter(|method| !methods.contains(method))));
        if let Some(geometry) = self.geometry() {
            methods.retain(|method| method.suits(geometry));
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

    pub fn has_numbers_up_to_size(&self) -> bool {
        self.sheet().key.up_to_size || self.base().is_some_and(Kind::has_numbers_up_to_size)
    }

    pub fn may_have_spare_cells(&self) -> bool {
        self.sheet().key.spare_cells
    }

    fn wording(&self, language: &str) -> Option<&Wording> {
        let sheet = self.sheet();
        let own = sheet.translations.get(language).or(in_language(language, &sheet.en, &sheet.de));
        // An organiser's text that lacks a language is printed as it is.
        own.or(self.own_script().map(|_| &sheet.en))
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

    /// What extra rules call its shaded cells, or the others, where those words would not fit.
    pub fn shade_noun(&self, language: &str, is_shaded: bool) -> Option<&str> {
        let wording = self.wording(language)?;
        if is_shaded { wording.shaded.as_deref() } else { wording.unshaded.as_deref() }
    }

    /// How the rules for digits apply to its letters, if its cells hold such.
    pub fn letters_as_digits(&self, language: &str) -> Option<&str> {
        self.coded().wording(language)?.digits.as_deref()
    }

    /// What its own sheet says that a method reads.
    pub fn answer_phrase(&self, language: &str, method: Method) -> Option<&str> {
        Some(self.wording(language)?.answer.get(&method)?)
    }

    /// The lines of a puzzle to paste, for a type that has no example.
    pub fn sample(&self) -> Option<&str> {
        self.sheet().sample.as_deref()
    }

    pub fn example(&self) -> Option<&Table> {
        match &self.origin {
            KindOrigin::Code(_, text) => {
                self.example.get_or_init(|| self.sheet().example.and_then(|_| text.example())).as_ref()
            }
            _ => self.header()?.example(),
        }
    }
}
