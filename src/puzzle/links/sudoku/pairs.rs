//! The marks between two cells, whose rules depend on whether all of them are given.

use super::{Clue, Constraints};
use crate::puzzle::board::{Cell, CellList};
use crate::puzzle::links::Remarks;

pub(super) const FIELDS: [&str; 3] = ["white_dots", "black_dots", "xv"];

#[derive(Clone, Copy, PartialEq)]
pub enum Pair {
    Difference,
    Ratio,
    Sum,
}

/// What two cells without a mark between them never are.
#[derive(Default)]
pub struct Absent {
    pub consecutive: bool,
    pub double: bool,
    pub five_or_ten: bool,
}

impl Pair {
    pub fn clue(self, mut cells: Vec<Cell>, value: usize) -> Clue {
        let (field, value) = match (self, value) {
            (Pair::Difference, 1) => ("white_dots", None),
            (Pair::Ratio, 2) => ("black_dots", None),
            (Pair::Sum, 5) => ("xv", Some("V".to_owned())),
            (Pair::Sum, 10) => ("xv", Some("X".to_owned())),
            (Pair::Difference, _) => ("differences", Some(value.to_string())),
            (Pair::Ratio, _) => ("ratios", Some(value.to_string())),
            (Pair::Sum, _) => ("sums", Some(value.to_string())),
        };
        cells.sort_unstable();
        (field, CellList { cells, value })
    }
}

impl Constraints {
    pub(super) fn pair_rules(&self, remarks: &mut Remarks) -> Vec<&'static str> {
        // A dot with a difference of 3 may stand between 3 and 6, which the rules would refuse without a black dot.
        let is_unclear = self.absent.double && self.has("differences");
        if is_unclear {
            remarks.add_unknown("negative ratio beside differences other than 1");
        }
        let (has_white, has_black) = (self.has("white_dots"), self.has("black_dots"));
        let dots = match (self.absent.consecutive, self.absent.double && !is_unclear) {
            (true, true) => Some("kropki"),
            (false, true) => Some("kropki-all-black"),
            (true, false) if has_black => Some("kropki-all-white"),
            (true, false) => Some(if has_white { "consecutive" } else { "non-consecutive" }),
            (false, false) if has_black => Some("kropki-pairs"),
            (false, false) => has_white.then_some("consecutive-pairs"),
        };
        let sums = if self.absent.five_or_ten { Some("xv") } else { self.has("xv").then_some("xv-pairs") };
        dots.into_iter().chain(sums).collect()
    }
}
