//! title = { en = "Entropic {type}", de = "Entropie-{type}" }
//! other_names = ["entropy", "entropic lines"]
//! rules.en = """Any three successive cells of a line that is marked “E” hold a low, a middle and a high number: \
//!   one from each third of the numbers, such as 1–3, 4–6 and 7–9."""
//! rules.de = """Je drei aufeinanderfolgende Felder einer mit „E“ markierten Linie enthalten eine kleine, eine \
//!   mittlere und eine große Zahl: eine aus jedem Drittel der Zahlen, etwa 1–3, 4–6 und 7–9."""
//! help = "The two cells of a shorter line are from different thirds."
//!
//! [fields.entropic_lines]
//! help = "Lines of cells, such as \"r1c1-r1c4 r2c4\". A ring ends in its first cell."
//! kind = "cell-lists"
//! places = "winding-line"
//! look = "thick light dashed line"
//!
//! [example]
//! type = "sudoku"
//! grid = '''
//! . . . . . .
//! 5 . 4 . 6 .
//! . . . . . 1
//! 1 . . . . .
//! . 6 . 2 . 3
//! . . . . . .
//! '''
//! entropic_lines = [
//!   "r1c1 r2c2 r3c3 r3c4 r3c5", "r1c5 r2c4 r1c3 r1c2", "r3c1 r3c2 r4c3 r4c4", "r5c1 r6c1 r6c2 r6c3 r5c3",
//! ]
//! solution = '''
//! 3 2 6 5 1 4
//! 5 1 4 3 6 2
//! 6 3 5 4 2 1
//! 1 4 2 6 3 5
//! 4 6 1 2 5 3
//! 2 5 3 1 4 6
//! '''

let digits = board.digits;
if digits.len % 3 != 0 { throw "entropic lines need a number of digits that 3 divides"; }
let third = digits.len / 3;
let thirds = [0, 1, 2].map(|index| digits.skip(index * third).take(third));

for line in board.field("entropic_lines") {
    draw("small top left text", line.cells[0], "E");
    for cells in line.cells.windows(min([3, line.cells.len])) {
        let counts = thirds.map(|part| count(cells.digit in part));
        rule("three cells of an entropic line are low, middle and high", cells, [cells.filled, counts <= 1]);
    }
}
