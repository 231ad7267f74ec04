//! title = "Chocona"
//! rules.en = """Shaded cells that are connected along edges form rectangles, which may cross borders and meet at \
//!   corners. A number tells how many cells of its region are shaded."""
//! rules.de = """Schwarzfelder, die über Kanten zusammenhängen, bilden Rechtecke; diese dürfen Grenzen überqueren \
//!   und sich an Ecken berühren. Eine Zahl nennt die Anzahl der Schwarzfelder in ihrem Gebiet."""
//! symbols = { number = "small top left text" }

for clue in board.clues {
    rule("a number counts the shaded cells of its region", clue, count(clue.region.shaded) == clue.number);
}

// Any other shape has an inner corner somewhere.
for square in board.squares {
    rule("every group of shaded cells is a rectangle", count(square.shaded) != 3);
}
