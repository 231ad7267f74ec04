//! title = "Even {type}"
//! rules.en = "The top left and the bottom right cell hold even numbers."

for cell in [board.cells[0], board.cells[board.cells.len - 1]] {
    rule("a corner holds an even number", cell, cell.digit in [2, 4, 6, 8]);
}
