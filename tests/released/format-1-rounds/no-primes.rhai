//! title = { en = "Prime-Free {type}", de = "Primfreies {type}" }
//! rules.en = "No grey cell holds 2, 3, 5 or 7."
//! rules.de = "Kein graues Feld enthält 2, 3, 5 oder 7."

// For a built-in type with digits. The puzzle marks the cells with `draw = ["light shade r1c1 r2c2"]`.
for shape in board.drawn("shade") {
    rule("a grey cell holds no prime", shape, shape.cells.digit !in [2, 3, 5, 7]);
}
