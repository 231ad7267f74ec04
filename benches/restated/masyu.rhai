// Masyu for the type `loop`.
for circle in board.clues {
    let arms = circle.arms;
    if circle.token == "w" {
        rule("the loop goes straight through a white circle", circle, circle.straight);
        rule("the loop bends in a cell next to a white circle", circle, 1 in arms);
    } else {
        rule("the loop bends in a black circle", circle, circle.bends);
        rule("the loop goes straight through both cells next to a black circle", circle, arms != 1);
    }
}
