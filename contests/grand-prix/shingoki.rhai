//! title = "Shingoki"
//! rules.en = """It goes straight through every white circle, and bends in every black one. A number is the total \
//!   length, in steps, of the straight pieces that leave its circle."""
//! rules.de = """Er läuft geradeaus durch jeden weißen Kreis und biegt in jedem schwarzen ab. Eine Zahl ist die \
//!   Gesamtlänge der geraden Stücke, die ihren Kreis verlassen, in Schritten."""
//! symbols = { w = "white circle", b = "black circle" }

for clue in board.clues {
    if clue.sign == "w" {
        rule("the loop goes straight through a white circle", clue, clue.straight);
    } else if clue.sign == "b" {
        rule("the loop bends in a black circle", clue, clue.bends);
    } else {
        throw ["a clue must be a circle, such as w3 or b3", clue];
    }
    if clue.has_number {
        rule("a number adds up the straight pieces from its circle", clue, sum(clue.arms) == clue.number);
    }
}
