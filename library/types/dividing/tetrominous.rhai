//! extends = "division"
//! title = "Tetrominous"
//! rules.en = """Divide the white cells along the grid lines into regions of four cells. Regions that share an edge \
//!   differ in shape, even when turned or mirrored. A letter names the shape of its region: I is the straight one, \
//!   O the square, and L, S and T look like those letters. A region may hold any number of letters, or none. Any \
//!   borders that are given part two regions."""
//! rules.de = """Zerlege die weißen Felder entlang der Gitterlinien in Gebiete aus vier Feldern. Gebiete mit einer \
//!   gemeinsamen Kante haben verschiedene Formen, auch gedreht oder gespiegelt. Ein Buchstabe nennt die Form seines \
//!   Gebiets: I ist die gerade, O das Quadrat, und L, S und T ähneln diesen Buchstaben. Ein Gebiet darf beliebig \
//!   viele Buchstaben enthalten oder auch keinen. Vorgegebene Grenzen trennen zwei Gebiete."""
//! key.methods = ["blocks"]
//! puzzlink.name = "tetrominous"
//! puzzlink.parts = [
//!   { holds = "cells", values = { 0 = "I", 1 = "L", 2 = "O", 3 = "S", 4 = "T", 12 = "#" } },
//!   { holds = "walls", field = "walls", optional = true },
//! ]
//!
//! [fields]
//! grid = { help = "Letters of ILOST, and `#` for a black cell.", tokens = ["i", "l", "o", "s", "t", "?", "{black}"] }
//! walls = { help = "Given borders between two cells, such as \"r1c1 r1c2\".", kind = "cell-lists", places = "edge" }
//!
//! [alphabet]
//! grid.tokens = ["{I|L|O|S|T}", "#"]
//!
//! [example]
//! grid = '''
//! . L . . .
//! . . # . .
//! . T S . .
//! . . . . .
//! L . . . .
//! '''
//! solution = '''
//! a a a b b
//! a c # b b
//! c c d e e
//! f c d d e
//! f f f d e
//! '''

let forms = shape(board.areas, board.rows, 4);
fn at(rows, cell) {
    rows[cell.row - 1][cell.column - 1]
}

for cell in board.cells {
    rule("every region has four cells", cell, at(forms, cell) in shapes(4));
}
for pair in board.pairs.filter(|pair| all(pair.is_open)) {
    let differ = at(forms, pair[0]) != at(forms, pair[1]);
    rule("regions that touch differ in shape", pair, joined(pair[0], pair[1]) | differ);
}

let names = #{ i: "I4", l: "L4", o: "O4", s: "S4", t: "T4" };
for clue in board.clues.filter(|clue| clue.token in names) {
    rule("a letter names the shape of its region", clue, at(forms, clue) == shape(names[clue.token]));
}
for wall in board.field("walls") {
    rule("a given border parts two regions", wall, !joined(wall.cells[0], wall.cells[1]));
    let corners = wall.cells.corners;
    let far_corners = corners[1];
    draw("black line", corners[0].filter(|corner| corner in far_corners));
}
