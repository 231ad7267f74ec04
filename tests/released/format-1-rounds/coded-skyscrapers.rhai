//! title = { en = "Coded Skyscrapers", de = "Verschlüsselte Hochhäuser" }
//! rules.en = """The numbers are heights of buildings, and none repeats in a row or column. A letter tells how many \
//!   buildings are seen from there; a taller one hides all lower ones behind it. Equal letters stand for equal \
//!   numbers, and different letters for different ones."""
//! rules.de = """Die Zahlen sind Haushöhen, keine wiederholt sich in einer Zeile oder Spalte. Ein Buchstabe nennt \
//!   die Anzahl der von dort sichtbaren Häuser; höhere verdecken niedrigere. Gleiche Buchstaben stehen für gleiche \
//!   Zahlen, verschiedene für verschiedene."""

rule("a given stays as it is", board.clues.digit == board.clues.number);
for line in board.lines {
    rule("no height repeats in a row or column", distinct(line.digit));
}

let code = #{};
for clue in board.outside {
    if clue.token !in code {
        code[clue.token] = unknown(1..=board.digits.len);
    }
    rule("a letter counts the buildings seen from it", clue, count(visible(clue.cells.digit)) == code[clue.token]);
}
rule("different letters stand for different numbers", distinct(code.values()));
