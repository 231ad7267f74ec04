//! title = { en = "Parity Lines {type}", de = "Paritätslinien-{type}" }
//! rules.en = "Odd and even numbers alternate along each line that is marked “P”."
//! rules.de = "Entlang jeder mit „P“ markierten Linie wechseln sich gerade und ungerade Zahlen ab."
//!
//! [fields.parity_lines]
//! help = "Lines of cells, such as \"r1c1-r1c4 r2c4\". A ring ends in its first cell."
//! kind = "cell-lists"
//! places = "winding-line"
//! look = "thin dark line"
//!
//! [example]
//! type = "sudoku"
//! grid = '''
//! . 1 . . 6 .
//! . . . . . 1
//! . . . 6 . .
//! . . 3 . . .
//! 2 . . . . .
//! . 3 . . 1 .
//! '''
//! parity_lines = ["r1c3 r1c4 r2c4 r3c5", "r2c3 r3c3 r3c2 r2c1", "r2c6 r3c6 r4c6 r5c6 r5c5", "r6c2 r5c2 r5c3 r6c4"]
//! solution = '''
//! 4 1 2 5 6 3
//! 3 5 6 4 2 1
//! 1 4 5 6 3 2
//! 6 2 3 1 4 5
//! 2 6 1 3 5 4
//! 5 3 4 2 1 6
//! '''

for line in board.field("parity_lines") {
    draw("small top left text", line.cells[0], "P");
    for pair in line.cells.windows(2) {
        rule("odd and even alternate on a parity line", pair, [pair.filled, count(pair.digit % 2 == 1) == 1]);
    }
}
