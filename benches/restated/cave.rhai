// Cave for the type `shading`.
for clue in board.clues {
    rule("a clue is not shaded", clue, clue.unshaded);
    if clue.has_number {
        rule("a clue counts the unshaded cells that it sees", clue, 1 + sum(run(clue.rays.unshaded)) == clue.number);
    }
}
rule("the unshaded cells are connected", connected(board.cells.groups(|cell| cell.unshaded)));
rule("every group of shaded cells reaches the edge", reach_edge(board.cells.groups(|cell| cell.shaded)));

// It follows from those two. The built-in type tells the solver the same.
for square in board.squares.shaded {
    rule("no 2×2 square is a chessboard", !(square[0] == square[2] & square[1] == square[3] & square[0] != square[1]));
}
