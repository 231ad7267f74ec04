//! Finds the type of a link, and the puzz.link URL of a puzzle.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Kind, Variant};
use crate::base::diagnostic::{Diagnostic, Result, suggestion};
use crate::puzzle::board::Setting;
use crate::puzzle::data::{FieldValue, PuzzleData};
use crate::puzzle::links::penpa::{Answer, Document};
use crate::puzzle::links::puzzlink::{Address, Format, unwritable};
use crate::puzzle::links::sudokumaker::{self, Made};
use crate::puzzle::links::{Drawing, Editor, Remarks, Scene, Sudoku, Unused, fpuzzles, sudokupad};
use crate::puzzle::rules::{AddedRule, RuleKind};

/// States the puzz.link format of the type that this file registers. A variant does not inherit it, and a type
/// that the editor has under several names with different rules states several.
macro_rules! puzzlink {
    ($format:expr) => {
        inventory::submit!($crate::puzzle::types::link::Linked {
            kind: &KIND,
            format: || {
                use $crate::puzzle::links::puzzlink::sections::*;
                $format
            },
        });
    };
}
pub(super) use puzzlink;

pub struct Linked {
    pub kind: &'static Kind,
    pub format: fn() -> Format,
}
inventory::collect!(Linked);

/// In the order of the types' names, and then of the editor's. This reads each header of the library.
pub fn formats() -> Vec<(&'static Kind, Format)> {
    Kind::all().iter().flat_map(|&kind| kind.formats().into_iter().map(move |format| (kind, format))).collect()
}

/// The type that imports the links of this name. An organiser's own comes first.
fn importer(name: &str, own: Option<&'static Kind>) -> Option<(&'static Kind, Format)> {
    let coded = inventory::iter::<Linked>().map(|linked| linked.kind);
    // A type of the library is mostly named as in the editor, so the other headers seldom need to be read.
    let mut kinds = own.into_iter().chain(coded).chain(Kind::named(name)).chain(Kind::all().iter().copied());
    let imports = |format: &Format| format.is_imported && format.names.contains(&name);
    kinds.find_map(|kind| Some((kind, kind.formats().into_iter().find(imports)?)))
}

/// What a link of any editor holds.
pub enum Opened {
    Puzzle(Box<Imported>),
    /// It tells no type, and so is read once that is known.
    Drawing(Arc<dyn Drawing>),
}

impl Opened {
    /// `own` is the organiser's script that is named as its type.
    pub fn link(url: &str, own: Option<&'static Kind>) -> Result<Opened> {
        let puzzle = match Editor::of(url)? {
            Editor::PuzzLink => Imported::from_puzzlink(url, own)?,
            Editor::Fpuzzles => Imported::of_sudoku(fpuzzles::read(url)?)?,
            Editor::SudokuMaker => match sudokumaker::read(url)? {
                Made::Sudoku(sudoku) => Imported::of_sudoku(*sudoku)?,
                Made::Drawing(scene) => return Ok(Opened::Drawing(Arc::new(*scene))),
            },
            Editor::SudokuPad => return Ok(Opened::Drawing(Arc::new(sudokupad::read(url)?))),
            Editor::Penpa => return Ok(Opened::Drawing(Arc::new(Document::read(url)?))),
        };
        Ok(Opened::Puzzle(Box::new(puzzle)))
    }
}

pub struct Imported {
    pub kind: &'static Kind,
    /// The rules that hold besides the type's own.
    pub rules: Vec<&'static RuleKind>,
    pub data: PuzzleData,
    pub solution: Option<String>,
    /// What is filled in, if that is no whole solution.
    pub attempt: Option<Answer>,
    pub remarks: Remarks,
    pub unused: Vec<Unused>,
    /// What it shows besides the clues of its rules.
    pub scene: Option<Scene>,
    /// Names what the URL shows and the data lack.
    pub warning: Option<Diagnostic>,
}

impl Imported {
    /// The type and the clues of a URL. Whether the type can read them is not asked here.
    /// `own` is the organiser's script that is named as its type.
    pub fn from_puzzlink(url: &str, own: Option<&'static Kind>) -> Result<Imported> {
        let address = Address::parse(url)?;
        let found = importer(&address.name, own);
        if let Some(own) = own.filter(|own| !found.as_ref().is_some_and(|(kind, _)| own.takes_link_of(kind))) {
            let message = format!("{} does not read the editor's type `{:.40}`", own.name, address.name);
            return Err(Diagnostic::error(message).hint("the entry `puzzlink` of its header says which links it reads"));
        }
        let (kind, format) = found.ok_or_else(|| unknown_type(&address.name))?;
        let (data, warning) = format.read(&address, kind.name)?;
        let (rules, remarks, unused) = (Vec::new(), Remarks::default(), Vec::new());
        Ok(Imported { kind, rules, data, solution: None, attempt: None, remarks, unused, scene: None, warning })
    }

    fn of_sudoku(Sudoku { kind, data, rules, solution, attempt, unused, scene }: Sudoku) -> Result<Imported> {
        let (kind, rules) = (Kind::find(kind)?, rules.into_iter().map(RuleKind::find).collect::<Result<_>>()?);
        let (remarks, scene) = (scene.remarks().clone(), Some(scene).filter(|scene| !scene.is_empty()));
        Ok(Imported { kind, rules, data, solution, attempt, remarks, unused, scene, warning: None })
    }

    /// `variant` with the link's rules too.
    pub fn add_rules_to(&self, mut variant: Variant) -> Result<Variant> {
        for &rule in &self.rules {
            variant.add(AddedRule::BuiltIn(rule))?;
        }
        Ok(variant)
    }
}

impl Kind {
    /// In the order of the editor's names.
    fn formats(&self) -> Vec<Format> {
        let own = inventory::iter::<Linked>().filter(|linked| linked.kind == self);
        let mut formats: Vec<Format> = own.map(|linked| (linked.format)()).collect();
        formats.sort_by(|a, b| a.names.cmp(&b.names));
        // The tests read each format of the library, and an organiser's is refused before its script becomes a type.
        formats.extend(self.described_format().unwrap_or_else(|fault| panic!("{}", fault.render())));
        formats
    }

    /// What the `puzzlink` entry of its header says.
    pub(super) fn described_format(&self) -> Result<Option<Format>> {
        let Some(entry) = self.header().and_then(|header| header.table.get("puzzlink")) else { return Ok(None) };
        let fields = Vec::from_iter(self.fields().into_iter().map(|field| (field.name.as_str(), field.kind)));
        Format::described(entry, &fields).map(Some)
    }

    /// What the puzz.link editor calls it.
    pub fn editor_names(&self) -> Vec<&'static str> {
        let imported = self.formats().into_iter().filter(|format| format.is_imported);
        let mut names: Vec<_> = imported.flat_map(|format| format.names).collect();
        names.sort_unstable();
        names
    }

    /// An editor has no variants, so a variant's clues are set as those of its base type.
    /// A type that writes its links under another's name reads them too.
    pub fn takes_link_of(&self, linked: &Kind) -> bool {
        let writes_such_links = || self.formats().iter().any(|format| linked.editor_names().contains(&format.names[0]));
        self == linked || self.base() == Some(linked) || writes_such_links()
    }

    /// The URL of a puzzle that this type has read, or why it has none.
    pub fn export(&'static self, data: &PuzzleData, settings: &BTreeMap<&'static str, Setting>) -> Result<String> {
        let mut data = data.clone();
        for (name, &setting) in settings {
            data.set(name, FieldValue::Setting(setting));
        }
        let mut first_fault = None;
        for format in &self.formats() {
            match self.export_as(format, data.clone()) {
                Ok(url) => return Ok(url),
                Err(fault) => first_fault = first_fault.or(Some(fault)),
            }
        }
        Err(first_fault.unwrap_or_else(|| Diagnostic::error(format!("the editor does not have `{}`", self.name))))
    }

    /// Reads the URL back, so that a field which the format does not know is never lost in silence.
    fn export_as(&'static self, format: &Format, data: PuzzleData) -> Result<String> {
        let size = data.size().ok_or_else(|| unwritable("a puzzle without a board"))?;
        let data = format.restate(size, data);
        let url = format.write(size, &data)?;
        let (wanted, linked) = self
            .read_back(format, &data, &url)
            .map_err(|fault| Diagnostic::error(format!("its link could not be imported again: {}", fault.message)))?;
        match wanted.iter().chain(linked.iter()).find(|(name, _)| wanted.get(name) != linked.get(name)) {
            Some((name, _)) => Err(unwritable(&format!("this puzzle's `{name}`"))),
            None => Ok(url),
        }
    }

    fn read_back(&'static self, format: &Format, data: &PuzzleData, url: &str) -> Result<(PuzzleData, PuzzleData)> {
        let (linked, _) = format.read(&Address::parse(url)?, self.name)?;
        let bare = Variant::of(self);
        Ok((bare.read_whole(data)?.data, bare.read_whole(&linked)?.data))
    }
}

fn unknown_type(editor_name: &str) -> Diagnostic {
    let mut formats = formats();
    formats.retain(|(_, format)| format.is_imported);
    let hint = match formats.iter().find(|(_, format)| format.false_friend == Some(editor_name)) {
        Some((kind, format)) => format!(
            "the editor's `{editor_name}` has rules of its own; its `{}` has those of `{}` here",
            format.names[0], kind.name
        ),
        None => {
            let known: Vec<_> = formats.iter().map(|(_, format)| format.names[0]).collect();
            format!("{}; any other type can be set as `custom`", suggestion("", &known))
        }
    };
    Diagnostic::error(format!("gridpress cannot import the editor's type `{editor_name:.40}`")).hint(hint)
}
