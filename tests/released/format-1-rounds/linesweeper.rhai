//! title = "Linesweeper"
//! rules.en = """It stays out of the cells with numbers. A number tells how many of the up to eight cells around it \
//!   the loop visits."""
//! rules.de = """Er betritt kein Feld mit Zahl. Eine Zahl gibt an, wie viele der bis zu acht Felder um sie herum er \
//!   besucht."""

for clue in board.clues {
    rule("the loop stays out of the numbers", clue, !clue.visited);
    rule("a number counts the visited cells around it", clue, count(clue.around.visited) == clue.number);
}
