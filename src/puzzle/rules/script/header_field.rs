//! One entry of a header's `[fields]`: what a puzzle may write there, and how that looks.

use super::pattern::Patterns;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::input::{Table, Value};
use crate::puzzle::board::{CellList, Spot, Step};
use crate::puzzle::data::{FieldKind, Order};
use crate::puzzle::rules::side_clues::{self, Badge};
use crate::puzzle::sheet::FieldSpec;

const ENTRIES: [&str; 8] = ["help", "kind", "tokens", "required", "places", "look", "badge", "default"];

const KINDS: [(&str, FieldKind); 8] = [
    ("grid", FieldKind::Grid),
    ("sides", FieldKind::Sides),
    ("cell-lists", FieldKind::CellLists),
    ("cell-list-sets", FieldKind::CellListSets),
    ("tokens", FieldKind::Tokens),
    ("texts", FieldKind::Texts),
    ("count", FieldKind::Count),
    ("flag", FieldKind::Flag),
];

/// The fields of every puzzle, which a header cannot take for its own.
const TAKEN: [&str; 24] = [
    "type",
    "with",
    "file",
    "url",
    "size",
    "key",
    "verify",
    "points",
    "parts",
    "title",
    "author",
    "rules",
    "note",
    "cell_mm",
    "new_page",
    "example",
    "void",
    "repeat",
    "meta",
    "draw",
    "draw_solution",
    "ignore",
    "unused",
    "image",
];

pub struct HeaderField {
    pub spec: FieldSpec,
    /// None if the header leaves them open.
    pub tokens: Option<Patterns>,
    pub is_required: bool,
    pub places: Places,
    /// A text or a list of them, or a table of those by token.
    pub look: Option<Value>,
    pub(super) badge: Badge,
    /// What a count or a flag is if the puzzle leaves it out.
    pub(super) default: usize,
}

/// What the cells of one entry of a list must be.
#[derive(Clone, Copy, PartialEq)]
pub enum Places {
    /// Different cells, in an order that counts.
    List,
    /// Different cells, in any order.
    Cells,
    /// Each cell is a clue of its own.
    EachCell,
    Line,
    /// A line that is the same from both ends.
    TwoWayLine,
    /// A two-way line that may come back to a cell, as a ring does.
    WindingLine,
    Edge,
    /// An edge whose two cells come in an order that counts.
    Step,
    Corner,
    /// A cell, an edge or a corner.
    Point,
}

impl Places {
    const NAMED: [(&str, Places); 10] = [
        ("list", Places::List),
        ("cells", Places::Cells),
        ("each-cell", Places::EachCell),
        ("line", Places::Line),
        ("two-way-line", Places::TwoWayLine),
        ("winding-line", Places::WindingLine),
        ("edge", Places::Edge),
        ("step", Places::Step),
        ("corner", Places::Corner),
        ("point", Places::Point),
    ];

    pub(super) fn order(self) -> Order {
        match self {
            Places::List | Places::Line | Places::Step => Order::Fixed,
            Places::TwoWayLine | Places::WindingLine => Order::Reversible,
            _ => Order::Any,
        }
    }

    /// The point that an entry stands on, if it is one; or else what the entry should have been.
    pub(super) fn spot_of(self, list: &CellList) -> Result<Option<Spot>, &'static str> {
        let cells = &list.cells;
        let are_different = std::collections::BTreeSet::from_iter(cells).len() == cells.len();
        let is_line = cells.len() > 1 && cells.windows(2).all(|pair| Step::ALL.contains(&pair[0].step_to(pair[1])));
        let spot = Spot::of(&CellList::of(cells.iter().copied()));
        let spot_with = |count| spot.filter(|spot| spot.cells().count() == count).map(Some);
        match self {
            Places::List | Places::Cells | Places::EachCell => are_different.then_some(None).ok_or("different cells"),
            Places::Line | Places::TwoWayLine => {
                (is_line && are_different).then_some(None).ok_or("two or more different cells, each touching the next")
            }
            Places::WindingLine => is_line.then_some(None).ok_or("two or more cells, each touching the next"),
            Places::Edge | Places::Step => spot_with(2).ok_or("two cells that share an edge, such as \"r1c1 r1c2\""),
            Places::Corner => spot_with(4).ok_or("two cells that meet at a corner, such as \"r1c1 r2c2\""),
            Places::Point => spot.map(Some).ok_or("a cell, or two that touch"),
        }
    }
}

impl HeaderField {
    pub fn read(value: &Value) -> Result<Self> {
        let name = value.name.as_str();
        if TAKEN.contains(&name) || !name.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '_') {
            let fault = Diagnostic::error(format!("a script's field cannot be called `{name:.40}`")).at(&value.span);
            return Err(fault.hint("use small letters, digits and `_`, and no name that every puzzle has"));
        }
        let only_help = Table::empty(&value.span);
        let (table, help) = match value.table() {
            Ok(table) => (table, table.require("help")?),
            Err(_) => (&only_help, value),
        };
        if let Some(unknown) = table.unknown_fields(&ENTRIES).pop() {
            return Err(unknown);
        }
        let of_a_base = match name {
            "empty" | "turn" | "mirror" | "reuse" | "optional" => Some(FieldKind::Flag),
            "shapes" => Some(FieldKind::Texts),
            "signs" => Some(FieldKind::Tokens),
            "symbols" => Some(FieldKind::Definitions),
            "words" => None,
            _ => FieldKind::usual_for(name),
        };
        let kind = match of_a_base {
            Some(kind) => kind,
            None => {
                table.require("kind").map_err(|fault| fault.hint("such as `kind = \"cell-lists\"`"))?.one_of(&KINDS)?
            }
        };
        let badges = [("circle", 0), ("square", 1), ("diamond", 2), ("hexagon", 3)];
        let badge = table.get("badge").map_or(Ok(0), |badge| badge.one_of(&badges))?;
        Ok(Self {
            spec: FieldSpec { name: name.to_owned(), kind, help: help.text()?.as_str().to_owned() },
            tokens: table.get("tokens").map(Patterns::read).transpose()?,
            is_required: table.get("required").map_or(Ok(false), Value::boolean)?,
            places: table.get("places").map_or(Ok(Places::List), |places| places.one_of(&Places::NAMED))?,
            look: table.get("look").cloned(),
            badge: [side_clues::CIRCLE, side_clues::SQUARE, side_clues::DIAMOND, side_clues::HEXAGON][badge].clone(),
            default: match table.get("default") {
                Some(flag) if kind == FieldKind::Flag => flag.boolean()?.into(),
                Some(count) => count.integer(1..=1000)?,
                None => 0,
            },
        })
    }
}
