//! Holds the types on other boards against brute force, against numbers that graph theory knows, and against
//! themselves on a board that is turned or shifted.

use super::*;
use crate::base::input::{Source, parse_toml};
use crate::puzzle::types::Prover;
use crate::puzzle::types::tests::{examine, prover};

const FLOWER: &str = "grid = '''| . .|. . .| . .'''";
const SIX_TRIANGLES: &str = "grid = '''|. . .|. . .'''";

/// In the fields, `|` ends a line.
fn puzzle(kind: &str, fields: &str) -> Arc<dyn Prover> {
    let table = parse_toml(&Source::new(kind, &fields.replace('|', "\n"))).unwrap();
    prover(Kind::find(kind).unwrap(), &[], &table)
}

fn solutions(kind: &str, fields: &str) -> usize {
    puzzle(kind, fields).audit().solutions_with(&[]).len()
}

#[test]
fn no_sheet_has_an_open_blank_or_speaks_of_what_its_board_lacks() {
    for kind in Kind::all_on_other_boards() {
        assert!(Kind::named(kind.name) == Some(kind) && !kind.methods().is_empty(), "{}", kind.name);
        for language in ["en", "de"] {
            assert!(Kind::find(kind.title(language).unwrap()).ok() == Some(kind), "{}", kind.name);
            let mut rules = kind.rules_text(language).unwrap();
            if let Some(base) = kind.base() {
                rules = rules.replace("{base}", &base.rules_text(language).unwrap());
            }
            assert!(!rules.contains('<'), "{}: {rules}", kind.name);
            if kind.geometry().unwrap().is_staggered() {
                let words = [" row ", "rows", "column", "2×2", "Zeile", "Spalte", "waagerecht", "diagonal"];
                assert!(!words.iter().any(|word| rules.contains(word)), "{}: {rules}", kind.name);
            } else {
                assert!(["cylinder", "torus", "Zylinder", "Torus"].iter().any(|word| rules.contains(word)));
            }
        }
    }
}

#[test]
fn each_type_with_rules_has_an_example_with_one_solution() {
    for kind in Kind::all_on_other_boards().filter(|kind| kind.family != Family::Other) {
        let example = kind.example().unwrap_or_else(|| panic!("{}: no example", kind.name));
        let solution = example.get("solution").map(|solution| solution.text().unwrap());
        assert!(matches!(examine(&*prover(kind, &[], example), solution), Verdict::Unique(_)), "{}", kind.name);
    }
}

#[test]
fn bare_boards_have_as_many_solutions_as_their_graphs_tell() {
    // A wheel with six spokes has 31 cycles, and the seven rings of coronene have 94.
    assert_eq!(solutions("hexagonal-loop", FLOWER), 31);
    assert_eq!(solutions("triangular-fence", SIX_TRIANGLES), 31);
    assert_eq!(solutions("hexagonal-fence", FLOWER), 94);
    // Six triangles are a ring. Any set of its sides but a single one parts it, and a snake covers 2 to 5 of its cells.
    assert_eq!(solutions("triangular-loop", SIX_TRIANGLES), 1);
    assert_eq!(solutions("triangular-division", SIX_TRIANGLES), 64 - 6);
    assert_eq!(solutions("triangular-snake", SIX_TRIANGLES), 6 * 4);
    // A prism over a triangle has 14 cycles.
    assert_eq!(solutions("cylindrical-loop", "size = { rows = 2, columns = 3 }"), 14);
    assert_eq!(solutions("cylindrical-division", "size = { rows = 1, columns = 5 }"), 32 - 5);
    // The corners of one row of a cylinder form such a prism too.
    assert_eq!(solutions("cylindrical-fence", "size = { rows = 1, columns = 3 }"), 14);
    // Round a 3×3 torus every cell touches all others.
    assert_eq!(solutions("toroidal-minesweeper", "grid = '''2 . .|. . .|. . .'''"), 28);
    assert_eq!(solutions("cylindrical-minesweeper", "grid = '''2 . .|. . .|. . .'''"), 10 * 8);
}

#[test]
fn the_solver_finds_what_brute_force_finds() {
    let boards = [
        (Geometry::Hexagons, "grid = '''| X . .|. . . .| . . .'''"),
        (Geometry::Triangles, "grid = '''|. . X . .|. . . . .'''"),
        (Geometry::Cylinder, "grid = '''X . . .|. . . .'''"),
        (Geometry::Torus, "grid = '''X . .|. . .|. . .'''"),
    ];
    let clues = [
        ("minesweeper", "2"),
        ("tapa", "?"),
        ("nurikabe", "?"),
        ("snake", "@"),
        ("slitherlink", "2"),
        ("fillomino", "3"),
    ];
    let mut puzzles = Vec::new();
    for (geometry, board) in boards {
        for (base, clue) in clues.into_iter().chain([("division", ".")]) {
            let kind = Kind::named(base).unwrap().on(geometry);
            puzzles.extend(kind.ok().map(|kind| (kind.name, board.replace('X', clue))));
        }
    }
    puzzles.push(("cylindrical-skyscrapers", "size = 3|top = '2 . .'".to_owned()));
    puzzles.push(("cylindrical-easy-as-abc", "size = 3|letters = 'A-B'|bottom = 'A . .'".to_owned()));
    puzzles.push(("toroidal-sudoku", "regions = '''a b a|a b b|c c c'''".to_owned()));
    let hexagon = "grid = '''|  . . .| . . . .|. . . . .| . . . .|  . . .'''";
    puzzles.push(("hexagonal-skyscrapers", format!("{hexagon}|digits = '1-2'|top_left = '. 2 . . .'")));
    puzzles.push(("hexagonal-easy-as-abc", format!("{hexagon}|letters = 'A-B'|bottom_left = 'A . . . .'")));
    puzzles.push(("trid", "grid = '''|  .| . .|. . .'''|digits = '1-4'|sums = '''|  6|. . .'''".to_owned()));
    for (kind, fields) in puzzles {
        let prover = puzzle(kind, &fields);
        assert_eq!(prover.audit().false_proofs(), 0, "{kind}");
        let census = prover.audit().census(1);
        assert!(!census.brute_force.is_empty(), "{kind}");
        assert!(census.solved.iter().all(|solved| *solved == census.brute_force), "{kind}");
    }
}

/// A clue's distance from the middle, in steps to the east and to the south-east, and its token.
type HexagonClue = (i32, i32, &'static str);

/// A hexagon of 19 cells.
fn hexagon(clues: &[HexagonClue]) -> String {
    let mut text = "grid = '''|".to_owned();
    for down in -2..=2_i32 {
        text += &"  ".repeat(down.unsigned_abs() as usize);
        for east in (-2..=2).filter(|east: &i32| (east + down).abs() <= 2) {
            let clue = clues.iter().find(|clue| (clue.0, clue.1) == (east, down));
            text += &format!("{:4}", clue.map_or(".", |clue| clue.2));
        }
        text += "|";
    }
    text + "'''"
}

#[test]
fn turning_a_board_of_hexagons_keeps_the_number_of_solutions() {
    // The sides go clockwise. A turn takes each one's clues to the next, and reverses those that leave a row.
    const SIDES: [&str; 6] = ["left", "top_left", "top_right", "right", "bottom_right", "bottom_left"];
    let puzzles: [(&str, &[HexagonClue], &str, &str); 7] = [
        ("minesweeper", &[(0, 0, "1"), (1, -2, "2"), (-2, 1, "1"), (1, 1, "3")], "", "mines = 6"),
        ("tapa", &[(0, -1, "1,2"), (1, 1, "2")], "", ""),
        ("nurikabe", &[(0, -1, "4"), (1, 1, "2"), (-2, 2, "?")], "", ""),
        ("slitherlink", &[(0, 0, "3"), (1, -2, "4"), (-2, 1, "1"), (1, 1, "5"), (-1, -1, "2")], "", ""),
        ("snake", &[(0, -2, "@"), (1, 1, "@")], ". 1 . 3 .", ""),
        ("skyscrapers", &[], "1 2 . . .", "digits = '1-2'"),
        ("easy-as-abc", &[], "A . B . .", "letters = 'A-B'"),
    ];
    // A brute force that shares no code with gridpress has counted the solutions of the shadings.
    let known = [("minesweeper", 4), ("tapa", 27), ("nurikabe", 7), ("slitherlink", 26), ("snake", 7)];
    for (base, clues, outside, settings) in puzzles {
        let (mut clues, mut outside, mut counts) = (clues.to_vec(), Vec::from_iter(outside.split_whitespace()), vec![]);
        for side in SIDES {
            let beside = if outside.is_empty() { String::new() } else { format!("{side} = '{}'", outside.join(" ")) };
            counts.push(solutions(&format!("hexagonal-{base}"), &format!("{}|{beside}|{settings}", hexagon(&clues))));
            clues = clues.into_iter().map(|(east, down, clue)| (-down, east + down, clue)).collect();
            if side == "left" || side == "right" {
                outside.reverse();
            }
        }
        assert!((1..300).contains(&counts[0]) && counts == [counts[0]; 6], "{base}: {counts:?}");
        assert!(known.iter().all(|&(name, count)| name != base || count == counts[0]), "{base}: {counts:?}");
    }
}

#[test]
fn shifting_a_torus_keeps_the_number_of_solutions() {
    let puzzles = [
        ("minesweeper", "2 . . . . . 3 . . . . . . 1 . 2"),
        ("tapa", "1,3 . . . . . 2,2 . . . . . . . . ."),
        ("nurikabe", "4 . . . . . ? . . . . . . . . ."),
        ("snake", "@ . . . . . x . . . @ . . . . ."),
        ("slitherlink", "2 . 2 3 . . . . 1 0 . . . . . 1"),
        ("fillomino", ". 2 . . 2 . 4 . . . . 1 . 6 1 ."),
    ];
    // A brute force that shares no code with gridpress has counted the solutions of the shadings.
    let known = [("minesweeper", 12), ("tapa", 14), ("nurikabe", 20), ("snake", 18), ("slitherlink", 9)];
    for (base, tokens) in puzzles {
        let tokens = Vec::from_iter(tokens.split(' '));
        let shifted = |(down, right): (usize, usize)| {
            let row = |row| Vec::from_iter((0..4).map(|column| tokens[(row + down) % 4 * 4 + (column + right) % 4]));
            let rows = Vec::from_iter((0..4).map(|index| row(index).join(" ")));
            solutions(&format!("toroidal-{base}"), &format!("grid = '''{}'''", rows.join("|")))
        };
        let counts = [(0, 0), (0, 1), (1, 0), (2, 3)].map(shifted);
        assert!((1..300).contains(&counts[0]) && counts == [counts[0]; 4], "{base}: {counts:?}");
        assert!(known.iter().all(|&(name, count)| name != base || count == counts[0]), "{base}: {counts:?}");
    }
}
