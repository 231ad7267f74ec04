//! title = "Koburin"
//! rules.en = """It stays out of the cells with numbers. Shade all other cells that it misses; no two of them share \
//!   an edge. A number tells how many shaded cells share an edge with its cell."""
//! rules.de = """Er betritt kein Feld mit Zahl. Schwärze alle übrigen Felder, die er auslässt; keine zwei davon \
//!   haben eine gemeinsame Kante. Eine Zahl nennt die Anzahl der Schwarzfelder, die an einer Kante an ihr Feld \
//!   grenzen."""

// It takes one cell or a list of them, as the built-in words do.
fn black(cells) {
    !cells.visited & !cells.is_clue
}

for clue in board.clues {
    rule("the loop stays out of the numbers", clue, !clue.visited);
    rule("a number counts the shaded cells that it touches", clue, count(black(clue.touching)) == clue.number);
}
for pair in board.pairs {
    rule("shaded cells do not touch", !all(black(pair)));
}

show(board.cells, black(board.cells));
