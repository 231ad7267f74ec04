//! Types that are scripts: those of the library, and an organiser's own. The header takes the place of the sheet.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, PoisonError};

use serde::Deserialize;

use super::kind::KindOrigin;
use super::sheet::{KeySheet, Sheet, Wording};
use super::{Family, Kind, scripted_penpa};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::input::{Table, Value};
use crate::puzzle::board::{Cell, Size, Spot};
use crate::puzzle::data::PuzzleData;
use crate::puzzle::key::Method;
use crate::puzzle::links::penpa::words;
use crate::puzzle::rules::{Header, LibraryScript, Script};
use crate::puzzle::sheet::{FieldList, FieldSpec};
use crate::puzzle::sketch::Sketch;

impl Kind {
    pub(super) fn of_library(script: &'static LibraryScript) -> Kind {
        let family = Family::ALL.into_iter().find(|family| family.name() == script.folder);
        let family = family.unwrap_or_else(|| panic!("library/types/{} is named after no family", script.folder));
        Kind::from(script.name, family, KindOrigin::Library(script))
    }

    /// Its name is that of its file, which no other type can have.
    pub fn of_script(script: Script) -> Result<&'static Kind> {
        static KNOWN: Mutex<Vec<&Kind>> = Mutex::new(Vec::new());
        let (header, source) = (script.header(), script.source());
        if header.extends().is_none() {
            return Err(Diagnostic::error(format!("{} is an extra rule, and no type", source.path().display()))
                .hint("name it under `with`, or give its header a line such as `extends = \"shading\"`"));
        }
        let family = base_of(header)?.family;
        Sheet::of(header)?;
        scripted_penpa::reading(header, words::usual())?;
        scripted_penpa::described(header)?;
        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        let is_same = |other: &Script| other.source().path() == source.path() && other.source().text() == source.text();
        if let Some(kind) = known.iter().find(|kind| kind.own_script().is_some_and(|other| is_same(other))) {
            return Ok(kind);
        }
        let name = source.path().file_name().unwrap_or_default().to_string_lossy().into_owned().leak();
        let kind = Kind::from(name, family, KindOrigin::Own(Arc::new(script)));
        kind.described_format()?;
        let kind = Box::leak(Box::new(kind));
        known.push(kind);
        Ok(kind)
    }

    /// None for a type that is no script.
    pub fn header(&self) -> Option<&'static Header> {
        match &self.origin {
            KindOrigin::Code(..) => None,
            KindOrigin::Library(script) => Some(script.header()),
            KindOrigin::Own(script) => Some(script.header()),
        }
    }

    pub fn own_script(&self) -> Option<&Arc<Script>> {
        if let KindOrigin::Own(script) = &self.origin { Some(script) } else { None }
    }

    /// The scripts that it consists of, that of its base first.
    pub(super) fn scripts(&self) -> Vec<Arc<Script>> {
        let own = match &self.origin {
            KindOrigin::Code(..) => return Vec::new(),
            KindOrigin::Library(script) => script.script(),
            KindOrigin::Own(script) => script,
        };
        self.base().map(Kind::scripts).unwrap_or_default().into_iter().chain([own.clone()]).collect()
    }

    /// An entry of its header, or else of its base's.
    pub fn stated(&self, name: &str) -> Option<&'static Value> {
        self.header()?.table.get(name).or_else(|| self.base()?.stated(name))
    }

    /// The data with the `defaults` of its header for the fields that they lack.
    pub(super) fn with_defaults(&self, data: &PuzzleData) -> PuzzleData {
        let mut whole = data.clone();
        if let Some(defaults) = self.stated("defaults").and_then(|defaults| defaults.table().ok()) {
            for (name, value) in
                read_defaults(defaults, self.coded()).0.iter().filter(|(name, _)| data.get(name).is_none())
            {
                whole.set(name, value.clone());
            }
        }
        whole
    }
}

fn read_defaults(defaults: &Table, coded: &Kind) -> (PuzzleData, Vec<Diagnostic>) {
    let fields = coded.fields();
    let (data, mut faults) =
        PuzzleData::from_toml(defaults, fields.iter().map(|field| (field.name.as_str(), field.kind)));
    faults.extend(defaults.unknown_fields(&Vec::from_iter(fields.iter().map(|field| field.name.as_str()))));
    (data, faults)
}

fn base_of(header: &Header) -> Result<&'static Kind> {
    let name = header.table.require("extends")?;
    // The library names its bases exactly, since looking for another name reads the whole library.
    let base = Kind::find(name.word()?).map_err(|fault| fault.at(&name.span))?;
    if base.has_boards() {
        let fault = Diagnostic::error("a script cannot extend linked boards").at(&name.span);
        return Err(fault.hint("leave `extends` out, and name the script in the puzzle's `with`"));
    }
    let names = |field| ["fields", "defaults"].iter().any(|table| header.table.find(&[table, field]).is_some());
    let base = if base.name == "filling" && (names("letters") || names("signs")) {
        Kind::find("letter-filling")?
    } else {
        base
    };
    if base.takes_pictures() {
        return Err(Diagnostic::error("a script cannot extend a `custom` type")
            .at(&name.span)
            .hint("`gridpress types` lists the types without rules under `other`"));
    }
    Ok(base)
}

impl Sheet {
    pub(super) fn of(header: &Header) -> Result<Sheet> {
        let (table, base) = (&header.table, base_of(header)?);
        let mut languages = BTreeSet::new();
        for name in [Header::TITLE, Header::RULES] {
            let text =
                table.require(name).map_err(|fault| fault.hint("a script that is a type needs `title` and `rules`"))?;
            languages.extend(text.table().into_iter().flat_map(Table::values).map(|text| text.name.clone()));
        }
        if let Some(defaults) = table.get("defaults") {
            read_defaults(defaults.table()?, base.coded()).1.into_iter().next().map_or(Ok(()), Err)?;
        }
        if let Some(words) = table.get("shaded_as") {
            let place = Spot::between(Cell::new(0, 0), Cell::new(0, 0));
            Sketch::default()
                .add(words.word()?, &[place], "", Size::new(1, 1))
                .map_err(|fault| fault.at(&words.span))?;
        }
        let translations = languages.into_iter().map(|language| Ok((language.clone(), wording(header, &language)?)));
        Ok(Sheet {
            extends: Some(base.name.to_owned()),
            geometry: base.geometry(),
            with: Vec::new(),
            other_names: header.words("other_names")?,
            help: header.text(&["help"], "en"),
            fields: Some(FieldList(fields(header, base))),
            alphabet: header.alphabet.clone(),
            shown: [header.words("shown")?, base.sheet().shown.clone()].concat(),
            key: key(header, base)?,
            board_type: None,
            reach: None,
            replaceable: Default::default(),
            irreplaceable: Default::default(),
            en: wording(header, "en")?,
            de: wording(header, "de")?,
            translations: translations.collect::<Result<_>>()?,
            example: None,
            sample: None,
        })
    }
}

/// A header that lists fields chooses among those of a type without rules, and adds to those of any other.
fn fields(header: &Header, base: &Kind) -> Vec<FieldSpec> {
    let own = header.fields.iter().map(|field| &field.spec);
    let chooses = base.family == Family::Other && !header.fields.is_empty();
    let is_inherited = |field: &&FieldSpec| {
        (!chooses || field.name == "solution") && header.fields.iter().all(|own| own.spec.name != field.name)
    };
    own.chain(base.fields().into_iter().filter(is_inherited)).cloned().collect()
}

fn key(header: &Header, base: &Kind) -> Result<KeySheet> {
    #[derive(Deserialize)]
    struct Written {
        key: KeySheet,
    }
    // Only a header that says so has thought of gaps, unless it takes its base's board as it is.
    let has_base_board = base.family != Family::Other || header.fields.is_empty();
    let inherited = KeySheet {
        gaps: has_base_board && base.may_have_gaps(),
        spare_cells: base.may_have_spare_cells(),
        ..KeySheet::default()
    };
    let Some(value) = header.table.get("key") else { return Ok(inherited) };
    let unreadable = |fault: toml::de::Error| {
        let hint = "it takes `methods`, `blank`, `reading`, `gaps` and `up_to_size`";
        Diagnostic::error(format!("cannot read `key`: {}", fault.message())).at(&value.span).hint(hint)
    };
    let key = toml::from_str::<Written>(&format!("key = {}", value.to_toml())).map_err(unreadable)?.key;
    let offered = base.coded().methods();
    if key
        .methods
        .as_ref()
        .is_some_and(|methods| methods.is_empty() || methods.iter().any(|method| !offered.contains(method)))
    {
        let names: Vec<&str> = offered.iter().map(|method| method.name()).collect();
        return Err(value
            .expected("a table with methods that its base has")
            .hint(format!("they are `{}`", names.join("`, `"))));
    }
    if key.blank.as_ref().is_some_and(|blank| blank.chars().count() != 1 || blank.contains([',', ' '])) {
        return Err(value.expected("a table whose `blank` is one character").hint("write `blank = \"-\"`"));
    }
    Ok(KeySheet { gaps: key.gaps || inherited.gaps, spare_cells: inherited.spare_cells, ..key })
}

/// A language that a text lacks gets the first that it has.
fn wording(header: &Header, language: &str) -> Result<Wording> {
    let text = |path: &[&str]| {
        let first = || Some(header.table.find(path)?.table().ok()?.values().next()?.name.as_str());
        header.text(path, language).or_else(|| header.text(path, first()?))
    };
    let mut answer = BTreeMap::new();
    if let Some(phrases) = header.table.get("answer") {
        if let Some(unknown) = phrases.table()?.unknown_fields(&Method::NAMED.map(|(name, _)| name)).pop() {
            return Err(unknown);
        }
        answer.extend(Method::NAMED.into_iter().filter_map(|(name, method)| Some((method, text(&["answer", name])?))));
    }
    let (name, rules) = (text(&[Header::TITLE]).unwrap_or_default(), text(&[Header::RULES]));
    Ok(Wording { name, rules, shaded: text(&["shaded"]), unshaded: text(&["unshaded"]), digits: None, answer })
}
