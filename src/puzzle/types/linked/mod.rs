//! One puzzle of several boards. Each is read, drawn and stated by its own type; `ties` and scripts relate them.
//!
//! A message names a place of such a puzzle by its board, and then by its name on that board.

mod notation;
mod plane;
mod rules;
mod script;
mod ties;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use notation::{join_solutions, split_solution};
pub use plane::{board_at, numeral};

use super::variant::Parsed;
use super::{Board, Clues, Kind, Prover, Variant};
use crate::base::diagnostic::Result;
use crate::base::input::Value;
use crate::puzzle::board::{Setting, Size};
use crate::puzzle::data::{FieldKind, FieldValue, PuzzleData};
use plane::Plane;
use rules::LinkedRules;

/// The field that holds the boards.
pub const BOARD: &str = "board";
/// The field of a board that gives some of its places a letter.
pub const LINKED: &str = "linked";

/// What the rules text says of one board.
#[derive(Clone, PartialEq)]
pub struct BoardRules {
    pub variant: Variant,
    pub settings: BTreeMap<String, Setting>,
    pub size: Option<Size>,
}

/// One board, as its type has read it.
pub struct Member<'a> {
    pub variant: &'a Variant,
    pub clues: Arc<dyn Clues>,
    pub prover: Option<Arc<dyn Prover>>,
    pub data: &'a PuzzleData,
    pub linked: Option<&'a Value>,
}

impl Kind {
    pub fn has_boards(&self) -> bool {
        self.fields().iter().any(|field| field.kind == FieldKind::Boards)
    }

    /// The type of a board that names none.
    pub fn board_type(&self) -> Option<&'static Kind> {
        Kind::named(self.sheet().board_type.as_ref()?)
    }
}

impl Variant {
    /// Joins the boards into one puzzle.
    pub fn link(&self, members: &[Member]) -> Result<Parsed> {
        let ties = ties::read(members)?;
        let mut plane = Plane::of(members, ties)?;
        plane.scripts = script::run(self, members, &plane)?;
        let mut data = PuzzleData::default();
        let boards = members.iter().map(|member| format!("{} {}", member.variant.kind.name, member.data.fingerprint()));
        data.set(BOARD, FieldValue::Words(boards.collect()));
        data.set(LINKED, FieldValue::Words(plane.ties.iter().map(ToString::to_string).collect()));
        data.set("with", FieldValue::Words(self.rule_identities()));
        let plane = Arc::new(plane);
        let provers: Option<Vec<_>> = members.iter().map(|member| member.prover.clone()).collect();
        let prover =
            provers.map(|provers| -> Arc<dyn Prover> { Arc::new(LinkedRules { plane: plane.clone(), provers }) });
        Ok(Parsed { board: Board { clues: plane, prover }, data, settings: BTreeMap::new() })
    }

    /// Whether its boards are all of the usual type, without added rules, as those of the built-in example are.
    pub(super) fn has_usual_boards(&self) -> bool {
        self.boards.iter().all(|board| self.kind.board_type().is_some_and(|usual| board.variant == Variant::of(usual)))
    }
}
