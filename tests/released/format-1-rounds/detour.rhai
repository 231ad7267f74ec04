//! title = "Detour"
//! rules.en = "It visits every cell. A number tells in how many cells of its region the loop bends."
//! rules.de = "Er besucht jedes Feld. Eine Zahl gibt an, in wie vielen Feldern ihres Gebiets er abbiegt."
//! symbols = { number = "small top left text" }

rule("the loop visits every cell", board.cells.visited);

for clue in board.clues {
    rule("a number counts the bends in its region", clue, count(clue.region.bends) == clue.number);
}
