//! title = "Kakurasu"
//! rules.en = """Rows and columns are numbered from 1, from the top left. A clue beside a row is the sum of the \
//!   column numbers of its shaded cells. A clue above a column is the sum of their row numbers."""
//! rules.de = """Zeilen und Spalten sind von links oben ab 1 nummeriert. Ein Hinweis neben einer Zeile ist die \
//!   Summe der Spaltennummern ihrer Schwarzfelder, einer über einer Spalte die Summe der Zeilennummern."""

for clue in board.outside {
    let line = clue.cells;
    let weights = if clue.side in ["left", "right"] { line.column } else { line.row };
    rule("a clue adds up the places of the shaded cells in its line", clue, sum(line.shaded * weights) == clue.number);
}
