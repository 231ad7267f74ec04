//! title = { en = "Modular {type}", de = "Modulo-{type}" }
//! other_names = ["modular lines"]
//! rules.en = """Any three successive numbers on a line that is marked “M” leave different remainders when they \
//!   are divided by 3."""
//! rules.de = """Je drei aufeinanderfolgende Zahlen auf einer mit „M“ markierten Linie lassen beim Teilen durch 3 \
//!   verschiedene Reste."""
//! help = "The two cells of a shorter line differ in the same way."
//!
//! [fields.modular_lines]
//! help = "Lines of cells, such as \"r1c1-r1c4 r2c4\". A ring ends in its first cell."
//! kind = "cell-lists"
//! places = "winding-line"
//! look = "grey dashed line"
//!
//! [example]
//! type = "sudoku"
//! grid = '''
//! 1 . . . 2 .
//! . . . . . 1
//! . . . . . 4
//! 4 . . . . .
//! 6 . . . . .
//! . 3 . . . 2
//! '''
//! modular_lines = [
//!   "r2c1 r1c2 r1c3 r1c4", "r2c4 r2c3 r2c2 r3c2 r4c2", "r5c6 r5c5 r4c5 r3c4", "r6c2 r5c2 r5c3 r6c4 r6c5",
//! ]
//! solution = '''
//! 1 5 4 3 2 6
//! 3 2 6 4 5 1
//! 2 1 3 5 6 4
//! 4 6 5 2 1 3
//! 6 4 2 1 3 5
//! 5 3 1 6 4 2
//! '''

let classes = [0, 1, 2].map(|rest| board.digits.filter(|digit| digit % 3 == rest));

for line in board.field("modular_lines") {
    draw("small top left text", line.cells[0], "M");
    for cells in line.cells.windows(min([3, line.cells.len])) {
        let counts = classes.map(|class| count(cells.digit in class));
        rule("three cells of a modular line leave different remainders", cells, [cells.filled, counts <= 1]);
    }
}
