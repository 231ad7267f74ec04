//! Types that have no rules of their own.

use super::Family;

const FAMILY: Family = Family::Other;

// One line for each type.
mod custom;
