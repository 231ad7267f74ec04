use super::prelude::*;

register!(super::doppelblock::Doppelblock<true>, "doppelblock-sudoku", "doppelblock_sudoku.toml");
