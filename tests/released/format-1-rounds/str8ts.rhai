//! title = "Str8ts"
//! rules.en = """Fill all white cells, and no black ones. No number repeats in a row or column, not even one on a \
//!   black cell. Each stretch of white cells along a row or column holds consecutive numbers, in any order."""
//! rules.de = """Fülle alle weißen Felder und kein schwarzes. Keine Zahl wiederholt sich in einer Zeile oder \
//!   Spalte, auch keine auf einem schwarzen Feld. Jede weiße Strecke enthält aufeinanderfolgende Zahlen in beliebiger \
//!   Reihenfolge."""
//! symbols = { b = "black shade" }

fn black(cell) {
    cell.sign in ["#", "b"]
}

let givens = board.clues.filter(|cell| !black(cell));
rule("a given stays as it is", givens.digit == givens.number);
rule("the white cells get numbers, and the black ones do not", board.cells.filled != black(board.cells));

for line in board.lines {
    let printed = line.filter(|cell| cell.sign == "b");
    rule("no number repeats in a row or column", distinct([line.digit, printed.number]));
    for stretch in line.split(black) {
        rule("a white stretch holds consecutive numbers", max(stretch.digit) - min(stretch.digit) == stretch.len - 1);
    }
}
