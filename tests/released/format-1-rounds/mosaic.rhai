//! title = { en = "Mosaic", de = "Mosaik" }
//! rules.en = "A number tells how many cells are shaded among its own and the up to eight around it."
//! rules.de = "Eine Zahl gibt an, wie viele Felder unter ihrem eigenen und den bis zu acht umliegenden schwarz sind."

for clue in board.clues {
    rule("a number counts the shaded cells at and around it", clue, count([clue, clue.around].shaded) == clue.number);
}
