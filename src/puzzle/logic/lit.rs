//! A statement that is true or false in each solution.

use std::ops::Not;

/// A variable or its negation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Lit(u32);

impl Lit {
    /// Every model asserts its first variable.
    pub const TRUE: Lit = Lit(0);
    pub const FALSE: Lit = Lit(1);

    /// Itself for `true`, its negation for `false`.
    pub fn is(self, value: bool) -> Lit {
        if value { self } else { !self }
    }

    pub(super) fn from_index(index: usize) -> Lit {
        Lit(index as u32)
    }

    pub(super) fn index(self) -> usize {
        self.0 as usize
    }

    pub(super) fn variable(self) -> usize {
        self.index() / 2
    }

    pub(super) fn from_sat(lit: batsat::Lit) -> Lit {
        Lit(2 * lit.var().idx()).is(lit.sign())
    }

    pub(super) fn to_sat(self) -> batsat::Lit {
        batsat::Lit::new(batsat::Var::unsafe_from_idx(self.0 / 2), self.0.is_multiple_of(2))
    }
}

impl Not for Lit {
    type Output = Lit;
    fn not(self) -> Lit {
        Lit(self.0 ^ 1)
    }
}

impl From<bool> for Lit {
    fn from(value: bool) -> Lit {
        Lit::TRUE.is(value)
    }
}
