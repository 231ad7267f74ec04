//! title = { en = "Region Sum {type}", de = "Gebietssummen-{type}" }
//! other_names = ["region sum lines"]
//! rules.en = """Region borders cut each line that is marked “S” into pieces. All pieces of one line have the \
//!   same sum."""
//! rules.de = """Gebietsgrenzen teilen jede mit „S“ markierte Linie in Stücke. Alle Stücke einer Linie haben \
//!   dieselbe Summe."""
//!
//! [fields.region_sums]
//! help = "Lines of cells, such as \"r1c1-r1c4 r2c4\". A line that comes back into a region starts a new piece. A ring ends in its first cell."
//! kind = "cell-lists"
//! places = "winding-line"
//! look = "thick light line"
//!
//! [example]
//! type = "sudoku"
//! grid = '''
//! 4 . . . . .
//! . . . 6 . .
//! . 1 . 2 . .
//! . . 3 . 1 .
//! . . 2 . . .
//! . . . . . 2
//! '''
//! region_sums = ["r2c3 r2c2 r3c1 r4c1", "r4c4 r3c4 r3c5 r4c6", "r6c2 r5c2 r5c3 r5c4 r5c5"]
//! solution = '''
//! 4 6 1 3 2 5
//! 3 2 5 6 4 1
//! 5 1 6 2 3 4
//! 2 4 3 5 1 6
//! 1 5 2 4 6 3
//! 6 3 4 1 5 2
//! '''

for line in board.field("region_sums") {
    draw("small top left text", line.cells[0], "S");
    let is_ring = line.cells[-1] in [line.cells[0]];
    let cells = if is_ring { line.cells.skip(1) } else { line.cells };
    let pieces = [[cells[0]]];
    for step in cells.windows(2) {
        if step[1] in pieces.flat { throw ["a region sum line passes a cell twice", step[1]]; }
        if step[1] in step[0].region { pieces[-1].push(step[1]); } else { pieces.push([step[1]]); }
    }
    // Where a ring closes within a region, its two ends are one piece.
    if is_ring && pieces.len > 1 && cells[0] in cells[-1].region {
        pieces[-1] = [pieces[-1], pieces[0]].flat;
        pieces = pieces.skip(1);
    }
    let sums = pieces.map(|piece| sum(piece.digit));
    rule("the pieces of a region sum line have equal sums", line, [line.cells.filled, sums == sums[0]]);
}
