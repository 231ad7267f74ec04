//! title = "Nurimisaki"
//! rules.en = """The unshaded cells are connected, and no 2×2 square is all shaded or all unshaded. The circles \
//!   mark exactly the unshaded cells that share an edge with just one other. A number tells how many unshaded cells \
//!   lie in a straight line from its circle, that one included."""
//! rules.de = """Die weißen Felder hängen zusammen, kein 2×2-Quadrat ist einfarbig. Die Kreise markieren genau die \
//!   weißen Felder mit nur einem weißen Kantennachbarn. Eine Zahl nennt die Länge der geraden weißen Strecke, die in \
//!   ihrem Kreis beginnt."""
//! symbols = { number = "circle", "?" = "circle" }

for cell in board.cells {
    let is_cape = cell.unshaded & count(cell.touching.unshaded) == 1;
    rule("the circles are exactly the dead ends", cell, is_cape == cell.is_clue);
    if cell.has_number {
        rule("a number counts the cells that it sees", cell, 1 + sum(run(cell.rays.unshaded)) == cell.number);
    }
}
for square in board.squares {
    rule("no 2×2 square is all shaded or all unshaded", count(square.shaded) in 1..=3);
}
rule("the unshaded cells are connected", connected(board.cells.groups(|cell| cell.unshaded)));
