//! extends = "shading"
//! title = { en = "Greater Wall", de = "Größere Mauer" }
//! rules.en = """Shade some cells so that they form one wall, which is connected along edges and fills no 2×2 square. \
//!   The clues of a row or column stand for all its blocks of shaded cells, in their order: a question mark for a \
//!   block of any length, a number for one of that length. A sign between two clues compares the lengths of their \
//!   blocks. A line without clues may have any blocks."""
//! rules.de = """Schwärze einige Felder, sodass sie eine über Kanten zusammenhängende Mauer bilden, die kein \
//!   2×2-Quadrat füllt. Die Hinweise einer Zeile oder Spalte stehen der Reihe nach für alle ihre Blöcke von \
//!   Schwarzfeldern: ein Fragezeichen für einen Block beliebiger Länge, eine Zahl für einen dieser Länge. Ein Zeichen \
//!   zwischen zwei Hinweisen vergleicht die Längen ihrer Blöcke. Eine Reihe ohne Hinweise darf beliebige Blöcke \
//!   haben."""
//!
//! [fields]
//! top = """For each column, its blocks from the top: `?` or a length, with `<`, `=` or `>` between some, as in \
//!   `?,<,?,2`."""
//! left = "The same for each row, from the left. `0` is a line without blocks."
//!
//! [alphabet]
//! top.tokens = ["?,{<|>},?", "?,=,?"]
//! top.more = ["?", "?,{<|>|=},?,{<|>|=},?"]
//!
//! [example]
//! size = 5
//! top = "?,>,? ?,<,? . . ?,>,?"
//! left = "?,=,? ?,=,? ?,=,? ? ?,=,?"
//! solution = '''
//! # # . # #
//! # . . . #
//! # # . # #
//! . # # # .
//! # # . # #
//! '''

const SIGNS = ["<", "=", ">"];

rule("the wall is connected", connected(board.cells.groups(|cell| cell.shaded)));
for square in board.squares {
    rule("the wall fills no 2×2 square", !all(square.shaded));
}

for clue in board.outside {
    let items = if clue.token == "0" { [] } else { clue.items };
    let lengths = blocks(clue.cells.shaded);
    let seen = 0;
    for index in 0..items.len {
        let item = items[index];
        let length = pick(lengths, seen);
        if item in SIGNS && index > 0 && index + 1 < items.len && items[index - 1] !in SIGNS {
            let before = pick(lengths, seen - 1);
            let relations = #{ "<": before < length, "=": before == length, ">": before > length };
            rule("a sign compares the blocks on its two sides", clue, relations[item]);
        } else if item == "?" {
            seen += 1;
        } else if item.sign == "" && item.has_number {
            rule("a number is the length of its block", clue, length == item.number);
            seen += 1;
        } else {
            throw ["a clue lists `?` and numbers, with `<`, `=` or `>` between some, as in `?,<,?,2`", clue];
        }
    }
    rule("a line has as many blocks as clues", clue, count(lengths > 0) == seen);
}
