//! The key of linked boards: each has a key of its own, and the code has their parts in order.

use super::{CodeShape, Key, Marks, Readout};

impl Key {
    /// None for a board that has no part in the code.
    pub fn of_board(&self, board: usize) -> Option<&Key> {
        if let Marks::Boards(keys) = &self.marks { keys.get(board)?.as_ref() } else { None }
    }

    /// The boards that have a part in the code, each with its index, its key and its readout.
    pub fn on_boards<'a>(&'a self, readout: &'a Readout) -> impl Iterator<Item = (usize, &'a Key, &'a Readout)> {
        readout.boards.iter().enumerate().filter_map(|(board, own)| Some((board, self.of_board(board)?, own)))
    }

    pub(super) fn codes_of_boards(&self, readout: &Readout) -> Vec<String> {
        self.on_boards(readout).map(|(_, key, own)| key.code(own)).collect()
    }

    /// The codes of players who misread one board.
    pub(super) fn neighbouring_codes_of_boards(&self, readout: &Readout) -> Vec<String> {
        let (right, mut codes) = (self.codes_of_boards(readout), Vec::new());
        for (part, (_, key, own)) in self.on_boards(readout).enumerate() {
            for misread in key.neighbouring_codes(own) {
                codes.push([&right[..part], &[misread], &right[part + 1..]].concat().join(","));
            }
        }
        codes
    }

    pub fn shape_of_boards(&self, readout: &Readout) -> CodeShape {
        CodeShape(self.on_boards(readout).flat_map(|(_, key, own)| key.shape(&key.code(own), true).0).collect())
    }
}

impl Marks {
    /// The field of a lock that has the marks of each board.
    pub const BOARDS: &str = "boards";

    /// A table for each board, with its method and its marks.
    pub(super) fn boards_to_toml(keys: &[Option<Key>]) -> String {
        let table = |key: &Option<Key>| {
            let Some(key) = key else { return "false".to_owned() };
            let marks: String = key.marks.fields().iter().map(|(name, value)| format!(", {name} = {value}")).collect();
            format!("{{ method = \"{}\"{marks} }}", key.method.name())
        };
        format!("[{}]", Vec::from_iter(keys.iter().map(table)).join(", "))
    }
}
