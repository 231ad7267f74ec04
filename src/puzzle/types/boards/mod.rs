//! The types on other boards: cylinders, tori, hexagons and triangles.
//!
//! Each file states a type's rules once, on a [`Mesh`], so they hold on every board that `TYPES` lists for it. Any
//! other type or extra rule is refused there. A type on a board is a [`Kind`] of its own that extends the square one.
//! Its sheet is its part of `sheets.toml`, with the words of `words.toml` in its blanks.

mod bare;
mod blank;
mod division;
mod fence;
mod latin;
mod loops;
mod minesweeper;
mod snake;
mod sudoku;
#[cfg(test)]
mod tests;
mod trid;
mod walls;
mod wrapping_fence;

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use super::kind::ReadBoard;
use super::prelude::*;
use super::prover::Provable;
use super::{Board, Family, Kind, Variant};
use crate::base::diagnostic::Diagnostic;
use crate::puzzle::data::FieldKind;
use crate::puzzle::rules::{AddedRule, RuleKind};
use crate::puzzle::sheet::{SheetText, plain_name};
use crate::puzzle::sketch::{self, SYMBOLS};

const TRID: &str = "trid";
const ANY: &[Geometry] = &[Geometry::Cylinder, Geometry::Torus, Geometry::Hexagons, Geometry::Triangles];
const WRAPPING: &[Geometry] = &[Geometry::Cylinder, Geometry::Torus];
const STAGGERED: &[Geometry] = &[Geometry::Hexagons, Geometry::Triangles];
/// Sight from outside needs a rim, and a torus has none.
const WITH_A_RIM: &[Geometry] = &[Geometry::Cylinder, Geometry::Hexagons, Geometry::Triangles];

/// A square type, the other boards on which it holds, what scripts see of it, and how it is read there.
const TYPES: &[(&str, &[Geometry], SubjectKind, ReadBoard)] = &[
    ("division", ANY, SubjectKind::Division, read::<division::AnyDivision>),
    ("easy-as-abc", WITH_A_RIM, SubjectKind::Digits, read::<latin::EasyAsAbc>),
    ("fence", STAGGERED, SubjectKind::Fences, read::<fence::AnyFence>),
    ("fence", WRAPPING, SubjectKind::Fences, read::<wrapping_fence::AnyFence>),
    ("filling", ANY, SubjectKind::Digits, read::<bare::AnyFilling>),
    ("fillomino", ANY, SubjectKind::Division, read::<division::Fillomino>),
    ("loop", ANY, SubjectKind::Loop, read::<loops::AnyLoop>),
    ("minesweeper", ANY, SubjectKind::Shading, read::<minesweeper::Minesweeper>),
    ("nurikabe", ANY, SubjectKind::Shading, read::<walls::Nurikabe>),
    ("shading", ANY, SubjectKind::Shading, read::<bare::AnyShading>),
    ("skyscrapers", WITH_A_RIM, SubjectKind::Digits, read::<latin::Skyscrapers>),
    ("slitherlink", STAGGERED, SubjectKind::Fences, read::<fence::Slitherlink>),
    ("slitherlink", WRAPPING, SubjectKind::Fences, read::<wrapping_fence::Slitherlink>),
    ("snake", ANY, SubjectKind::Shading, read::<snake::Snake>),
    ("sudoku", WRAPPING, SubjectKind::Digits, read::<sudoku::Sudoku>),
    ("tapa", ANY, SubjectKind::Shading, read::<walls::Tapa>),
];

/// These are only about the cells that they name or mark, so they mean the same on a board that wraps.
const RULES_IF_IT_WRAPS: &[&str] =
    &["arrow", "between", "diagonals", "killer", "odd-even", "palindrome", "renban", "thermo", "whispers"];

pub(super) fn holds_on(geometry: Geometry, rule: &RuleKind) -> bool {
    !geometry.is_staggered() && RULES_IF_IT_WRAPS.contains(&rule.name)
}

/// A type whose rules are stated on a mesh.
trait OnMesh: Provable {
    fn read_on(mesh: Arc<Mesh>, fields: &mut Fields) -> Result<Self>;
}

/// The functions of [`Puzzle`] that follow from a field `mesh`.
macro_rules! on_mesh {
    ($($path:ident).+) => {
        fn read(fields: &mut Fields) -> Result<Self> {
            let mesh = fields.mesh.clone().expect("the board is read before the puzzle on it");
            <Self as super::OnMesh>::read_on(mesh, fields)
        }

        fn size(&self) -> Size {
            self.$($path).+.size()
        }

        fn mesh(&self) -> Option<&std::sync::Arc<Mesh>> {
            Some(&self.$($path).+)
        }
    };
}
use on_mesh;

fn read<P: OnMesh>(fields: &mut Fields, variant: &Variant) -> Result<Board> {
    let geometry = variant.kind.geometry().expect("the sheet of each of these types names its board");
    for rule in variant.all_rules() {
        variant.expect_meaning(&rule).map_err(|fault| fields.error("with", fault.message))?;
    }
    refuse_square_fields(fields, variant, geometry)?;
    fields.read_mesh(geometry)?;
    Board::with_rules(P::read(fields)?, P::rules, fields, variant)
}

/// Refuses what would be placed or drawn by rows and columns.
fn refuse_square_fields(fields: &Fields, variant: &Variant, geometry: Geometry) -> Result<()> {
    let own = variant.kind.coded().fields();
    let needs_squares = |name: &str, kind: FieldKind| match kind {
        _ if own.iter().any(|field| field.name == name) => false,
        // A script would read them without the board's lines and open edges.
        FieldKind::Regions | FieldKind::RegionsWithGaps | FieldKind::Outside => true,
        FieldKind::Grid | FieldKind::Sides | FieldKind::CellLists | FieldKind::CellListSets => geometry.is_staggered(),
        _ => false,
    };
    let all = variant.fields();
    let of_scripts = all.iter().filter(|field| needs_squares(&field.name, field.kind)).map(|field| field.name.as_str());
    let drawings =
        sketch::FIELDS.iter().map(|(name, _)| *name).filter(|name| geometry.is_staggered() && fields.has(name));
    let spans_cells = |entry: &String| entry.split([' ', '=']).any(|word| ["cage", "border"].contains(&word));
    let symbols = fields.given_words(SYMBOLS).iter().chain(&fields.usual_symbols).map(|entry| entry.to_lowercase());
    let outlines = Vec::from_iter(symbols).iter().any(spans_cells) && geometry.is_staggered();
    match of_scripts.chain(drawings).chain(outlines.then_some(SYMBOLS)).next() {
        None => Ok(()),
        Some(name) => Err(fields
            .error(name, format!("`{name}` needs a plain board of squares, and this is {}", geometry.in_words()))
            .hint("clues stand in `grid` or outside it, and `symbols` gives them shapes that fit one cell")),
    }
}

/// The text of one type's sheet on one board.
fn sheet(name: &str, geometry: Geometry) -> SheetText {
    static WORDS: LazyLock<BTreeMap<String, BTreeMap<String, String>>> =
        LazyLock::new(|| toml::from_str(include_str!("words.toml")).expect("the tests read every sheet"));
    let part = |file: &'static str, title: String| {
        let (_, after) = file.split_once(&format!("\n# == {title}\n"))?;
        after.split("\n# == ").next()
    };
    let family = if geometry.is_staggered() { "staggered" } else { "wrapping" };
    let mut titles = [format!("{name}, {family}"), name.to_owned()].into_iter();
    let own = titles.find_map(|title| part(include_str!("sheets.toml"), title)).expect("the tests read every sheet");
    let example = part(include_str!("examples.toml"), format!("{name} on {}", geometry.name())).unwrap_or_default();
    let mut text = format!("geometry = \"{}\"\n{own}\n", geometry.name());
    for (blank, words) in WORDS[geometry.name()].iter().chain(&WORDS[family]) {
        text = text.replace(&format!("<{blank}>"), words);
    }
    let text: &'static str = (text + example).leak();
    SheetText {
        file: "sheets.toml",
        shipped: text.as_bytes(),
        #[cfg(test)]
        whole: text,
    }
}

/// Each with the name of its square type.
static KINDS: LazyLock<Vec<(&str, Geometry, Kind)>> = LazyLock::new(|| {
    let mut kinds = Vec::new();
    for &(base, geometries, subject, read) in TYPES {
        let family = Kind::named(base).map_or(Family::Other, |base| base.family);
        for &geometry in geometries {
            let name = format!("{}-{base}", geometry.adjectives()[0]).leak();
            kinds.push((base, geometry, Kind::new(name, family, sheet(base, geometry), read).about(subject)));
        }
    }
    let trid = Kind::new(TRID, Family::Filling, sheet(TRID, Geometry::Hexagons), read::<trid::Trid>);
    kinds.push((TRID, Geometry::Hexagons, trid.about(SubjectKind::Digits)));
    kinds
});

/// The ways to take a name apart into the word for a board and the rest.
fn boards_in(name: &str) -> Vec<(Geometry, String)> {
    let name = plain_name(name);
    let cuts = ANY.iter().flat_map(|&geometry| geometry.adjectives().iter().map(move |word| (geometry, word)));
    cuts.filter_map(|(geometry, word)| Some((geometry, name.strip_prefix(word)?.to_owned()))).collect()
}

impl Kind {
    /// None for a type on a plain board of squares.
    pub fn geometry(&self) -> Option<Geometry> {
        self.sheet().geometry
    }

    pub fn all_on_other_boards() -> impl Iterator<Item = &'static Kind> {
        KINDS.iter().map(|(.., kind)| kind)
    }

    /// By its main name, exactly.
    pub(super) fn named_on_other_board(name: &str) -> Option<&'static Kind> {
        let may_be_one = name == TRID || ANY.iter().any(|geometry| name.starts_with(geometry.adjectives()[0]));
        may_be_one.then(|| Self::all_on_other_boards().find(|kind| kind.name == name))?
    }

    /// By a name such as `Hexagonal Minesweeper`. None if it does not start with a board and go on with a type.
    pub(super) fn find_on_other_board(name: &str) -> Option<Result<&'static Kind>> {
        if plain_name(name) == TRID {
            return Self::named_on_other_board(TRID).map(Ok);
        }
        let square = |name: &str| Kind::all().iter().find(|kind| kind.plain_names().any(|known| known == name));
        boards_in(name).into_iter().find_map(|(geometry, rest)| Some(square(&rest)?.on(geometry)))
    }

    /// The same type on another board, if it has rules there.
    fn on(&'static self, geometry: Geometry) -> Result<&'static Kind> {
        if self.geometry() == Some(geometry) {
            return Ok(self);
        }
        let of_board = || KINDS.iter().filter(move |(_, own, _)| *own == geometry);
        if let Some((.., kind)) = of_board().find(|(base, ..)| *base == self.name) {
            return Ok(kind);
        }
        let hint = if self.own_script().is_some() {
            format!("let its header name the board, as in `extends = \"{}-shading\"`", geometry.adjectives()[0])
        } else {
            format!("these have: {}", Vec::from_iter(of_board().map(|(base, ..)| *base)).join(", "))
        };
        Err(Diagnostic::error(format!("`{}` has no rules on {}", self.name, geometry.in_words())).hint(hint))
    }

    /// For a Trid, the field of the triangles between its circles.
    pub(super) fn field_of_sums(&self) -> Option<&'static str> {
        (self.coded().name == TRID).then_some(trid::SUMS)
    }

    /// How a field is written on its board.
    pub(super) fn notation_of(&self, name: &str, kind: FieldKind) -> FieldKind {
        let is_grid = matches!(kind, FieldKind::Grid | FieldKind::Regions | FieldKind::RegionsWithGaps);
        match self.geometry().filter(|_| is_grid) {
            None => kind,
            Some(_) if self.field_of_sums() == Some(name) => FieldKind::Staggered(Geometry::Triangles),
            Some(geometry) if geometry.is_staggered() => FieldKind::Staggered(geometry),
            // Labels must last until the board tells which of them touch.
            Some(_) => FieldKind::Grid,
        }
    }
}

impl Variant {
    /// The same type and rules on another board.
    pub fn on(self, geometry: Geometry) -> Result<Variant> {
        let mut moved = Variant::of(self.kind.on(geometry)?);
        moved.is_complete = self.is_complete;
        self.added_rules().iter().try_for_each(|rule| moved.add(rule.clone()))?;
        Ok(moved)
    }

    /// By a name in which rules follow the board, such as `Toroidal Thermo Sudoku`.
    pub(super) fn find_on_other_board(name: &str) -> Option<Result<Variant>> {
        let square =
            |name: &str| Some(name).filter(|name| boards_in(name).is_empty()).and_then(|name| Variant::find(name).ok());
        boards_in(name).into_iter().find_map(|(geometry, rest)| Some(square(&rest)?.on(geometry)))
    }

    /// Refuses an extra rule that has not been made to hold on its board. A script is asked word by word.
    pub(super) fn expect_meaning(&self, rule: &AddedRule) -> Result<()> {
        let Some(geometry) = self.kind.geometry() else { return Ok(()) };
        let holds = match rule {
            AddedRule::BuiltIn(rule) => holds_on(geometry, rule),
            AddedRule::Script(script) => script.header().numerals == Numerals::Plain,
        };
        if holds {
            return Ok(());
        }
        Err(Diagnostic::error(format!("the rule `{}` has no meaning on {}", rule.name(), geometry.in_words()))
            .hint("a script can state what it is to mean there"))
    }
}

/// Each open cell is shaded or not, and any other place is neither.
fn shades(model: &mut Model, open: &Grid<bool>) -> Shades {
    let shaded = Grid::from_fn(open.size(), |cell| if open[cell] { model.lit_at(cell) } else { Lit::FALSE });
    let unshaded = Grid::from_fn(open.size(), |cell| if open[cell] { !shaded[cell] } else { Lit::FALSE });
    Shades { shaded, unshaded }
}

/// The cells of a set, numbered by `Size::index` and joined where they share an edge.
fn graph_of(mesh: &Mesh, set: &Grid<Lit>) -> Graph {
    let mut graph = Graph::new(set.values());
    for (a, b) in mesh.pairs() {
        graph.add_edge(mesh.size().index(a), mesh.size().index(b), Lit::TRUE);
    }
    graph
}

/// Each open cell takes one of the values, or none if it `may_stay_empty`.
fn fill<T: Copy + PartialEq>(
    model: &mut Model,
    open: &Grid<bool>,
    values: impl Iterator<Item = T> + Clone,
    may_stay_empty: bool,
) -> Filling<T> {
    Grid::from_fn(open.size(), |cell| {
        let values = values.clone().filter(|_| open[cell]).map(Some);
        model.choice(cell, values.chain((may_stay_empty || !open[cell]).then_some(None)))
    })
}
