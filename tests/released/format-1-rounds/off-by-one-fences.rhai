//! title = { en = "Off-by-One Fences", de = "Knapp-daneben-Rundweg" }
//! rules.en = "Every number is wrong by one: the loop uses one side more, or one fewer, of its cell than it says."
//! rules.de = """Jede Zahl liegt um eins daneben: Der Rundweg benutzt eine Kante ihres Felds mehr oder weniger, als \
//!   sie angibt."""

for clue in board.clues {
    rule("a number is one off the count of its used sides", clue, abs(count(clue.sides) - clue.number) == 1);
}
