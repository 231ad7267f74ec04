// Slitherlink for the type `fence`.
for clue in board.clues {
    rule("a number counts the used sides of its cell", clue, count(clue.sides) == clue.number);
}
