//! Linked boards that are Sudokus unless they say otherwise.

use crate::puzzle::types::prelude::*;

register!(@kind "linked-sudoku", "linked_sudoku.toml", super::linked::without_boards);
