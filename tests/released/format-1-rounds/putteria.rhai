//! title = "Putteria"
//! rules.en = """Each region gets exactly one number, which is its count of cells. Cells with numbers share no \
//!   edge, and no number repeats in a row or column. A cell with a cross stays empty."""
//! rules.de = """Jedes Gebiet erhält genau eine Zahl: die Anzahl seiner Felder. Zahlenfelder haben keine gemeinsame \
//!   Kante, keine Zahl wiederholt sich in einer Zeile oder Spalte. Ein Feld mit Kreuz bleibt leer."""
//! symbols = { x = "cross" }

for clue in board.clues {
    if clue.token == "x" {
        rule("a cell with a cross stays empty", clue, !clue.filled);
    } else {
        rule("a given stays as it is", clue, clue.digit == clue.number);
    }
}
for region in board.regions {
    rule("each region has one number", count(region.filled) == 1);
    rule("a number is the size of its region", implies(region.filled, region.digit == region.len));
}
for pair in board.pairs {
    rule("numbers do not touch", !all(pair.filled));
}
for line in board.lines {
    rule("no number repeats in a row or column", distinct(line.digit));
}
