//! title = { en = "Pill Arrow {type}", de = "Zahlenpfeil-{type}" }
//! other_names = ["pill arrows", "multi-digit arrow"]
//! rules.en = """The digits in circles that a dark band joins form one number, read from the left or from the \
//!   top. It is the sum of the digits along each arrow that starts there."""
//! rules.de = """Die Ziffern in Kreisen, die ein dunkles Band verbindet, bilden von links oder von oben gelesen \
//!   eine Zahl. Sie ist die Summe der Ziffern auf jedem Pfeil, der dort beginnt."""
//!
//! [fields.pills]
//! help = "The cells of each number, such as \"r1c1 r1c2\"."
//! kind = "cell-lists"
//! places = "cells"
//!
//! [fields.pill_arrows]
//! help = "Lines of cells, each from a cell of its number."
//! kind = "cell-lists"
//! places = "line"
//! look = "arrow"
//!
//! [alphabet]
//! pill_arrows.head = "pills"
//!
//! [example]
//! type = "sudoku"
//! grid = '''
//! . . . . . 4
//! . . . . . .
//! 6 1 . 5 . .
//! . . 4 . 6 2
//! . . . . . .
//! 2 . . . . .
//! '''
//! pills = ["r3c5 r2c5", "r5c6 r6c6"]
//! pill_arrows = ["r2c5 r2c4 r1c4 r1c3", "r5c6 r5c5 r6c5 r6c4 r6c3 r6c2"]
//! solution = '''
//! 1 6 5 3 2 4
//! 4 2 3 6 1 5
//! 6 1 2 5 4 3
//! 3 5 4 1 6 2
//! 5 4 6 2 3 1
//! 2 3 1 4 5 6
//! '''

if max(board.digits) > 9 { throw "a number of several cells needs digits up to 9"; }

// The cells of each come in reading order.
let pills = board.field("pills").cells;
let arrows = board.field("pill_arrows").cells;
for pill in pills {
    let own = arrows.filter(|arrow| arrow[0] in pill);
    let stretches = ["e", "s"].map(|way| [pill[0], pill[0].towards(way)].flat.take(pill.len));
    let is_straight = stretches.map(|stretch| all(pill.map(|cell| cell in stretch)));
    if !any(is_straight) { throw ["the cells of a number are neighbours in one row or column", pill]; }
    if own.len == 0 { throw ["a number needs an arrow", pill]; }
    draw("thick dark line", pill);
    draw("circle", pill);
}
for arrow in arrows {
    let starts = pills.filter(|pill| arrow[0] in pill);
    if starts.len != 1 { throw ["an arrow starts in a cell of just one number", arrow]; }
    let cells = [starts[0], arrow.skip(1)];
    let adds_up = as_number(cells[0].digit) == sum(cells[1].digit);
    rule("a number of several cells is the sum of its arrow", cells, [cells.filled, adds_up]);
}
