//! Types that have no rules of their own: those that take theirs from `with`, and `custom`, which is never examined.

use super::Family;

const FAMILY: Family = Family::Other;

// One line for each type.
mod closed_loop;
mod custom;
mod custom_borders;
mod custom_lines;
mod custom_shading;
mod division;
mod fence;
mod filling;
mod letter_filling;
mod lines;
mod linked;
mod linked_sudoku;
mod path;
mod pieces;
mod shading;
