//! Linked boards. Their fields are tables of their own, so `Variant::link` reads them in place of this.

use crate::puzzle::types::prelude::*;
use crate::puzzle::types::{Board, Variant};

register!(@kind "linked", "linked.toml", without_boards);

pub(super) fn without_boards(fields: &mut Fields, _: &Variant) -> Result<Board> {
    Err(fields.error("board", "a linked puzzle has no clues but its boards").hint("give each a [[puzzle.board]]"))
}
