//! title = { en = "Product Cave", de = "Produkthöhle" }
//! rules.en = """The unshaded cells are connected, and include all numbers. Every group of shaded cells reaches the \
//!   edge of the grid. A number is the length of its unshaded stretch along the row, times that along the column."""
//! rules.de = """Die weißen Felder hängen zusammen und enthalten alle Zahlen. Jede Gruppe von Schwarzfeldern reicht \
//!   bis zum Rand. Eine Zahl ist das Produkt der Längen ihrer weißen Strecken in Zeile und Spalte."""

for clue in board.clues {
    let seen = run(clue.rays.unshaded); // north, east, south, west
    let height = 1 + seen[0] + seen[2];
    let width = 1 + seen[1] + seen[3];
    rule("a number is not shaded", clue, clue.unshaded);
    rule("a number is the product of its two stretches", clue, height * width == clue.number);
}

rule("the unshaded cells are connected", connected(board.cells.groups(|cell| cell.unshaded)));
rule("every group of shaded cells reaches the edge", reach_edge(board.cells.groups(|cell| cell.shaded)));
