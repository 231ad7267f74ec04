//! Links with several kinds of lines, surfaces or outside clues, and with the library's rules for digits.

use super::*;

fn sudoku() -> Drawing {
    Drawing::new().boxes()
}

/// It lets only the solution 1234, 3412, 2143, 4321 pass, so that a clue which is read wrongly makes it `none`.
fn nearly_solved() -> Drawing {
    sudoku().grid("1234 3412 2143")
}

fn status(drawing: &Drawing, rules: &str, styles: &str) -> String {
    drawing.contest(&format!("type = '{rules} sudoku'\ndrawn_as = {{ {styles} }}")).verdicts().remove(0).0
}

fn line(drawing: Drawing, from: usize, to: usize, style: u32) -> Drawing {
    drawing.put("line", format!("{from},{to}"), json!(style))
}

#[test]
fn two_kinds_of_lines_are_told_apart_by_colour_or_style() {
    // The red line is a renban, and the dashed one a palindrome.
    let drawing = line(line(nearly_solved(), cell(1, 1), cell(1, 2), 8), cell(2, 3), cell(3, 2), 13);
    let untold = drawing.contest("type = 'renban palindrome sudoku'").run("check .").fails();
    untold.says("drawn_as = { renbans = \"...\", palindromes = \"...\" }").says("red #ff0000 solid");
    for (styles, wanted) in [
        ("renban = 'red', palindrome = 'black'", "unique"),
        ("renbans = 'solid', palindromes = ['green', 'dashed']", "unique"),
        ("renban = '#FF0000', palindrome = 'dark'", "invalid"),
        ("renban = 'dark red', palindrome = 'dark'", "unique"),
        ("renban = 'black', palindrome = 'red'", "none"),
        ("renban = 'red'", "invalid"),
    ] {
        assert_eq!(status(&drawing, "renban palindrome", styles), wanted, "{styles}");
    }
    let block =
        drawing.import("renban-palindrome-sudoku --drawn-as renban=red --drawn-as palindrome=dashed").succeeds().stdout;
    assert!(block.contains("renbans = [\"r1c1 r1c2\"]\npalindromes = [\"r2c3 r3c2\"]"), "{block}");
    drawing.contest("type = 'renban sudoku'\ndrawn_as.renban = 'rde'").run("check .").fails().says("`red`");
    drawing.contest("type = 'renban sudoku'\ndrawn_as.zipper = 'red'").run("check .").fails().says("no rule or field");
}

#[test]
fn two_kinds_of_surfaces_are_told_apart_by_colour() {
    let drawing = nearly_solved().put("surface", cell(2, 2), json!(5)).put("surface", cell(2, 3), json!(6));
    assert_eq!(status(&drawing, "fortress minimum", "fortress = 'blue', minimum = 'red'"), "unique");
    assert_eq!(status(&drawing, "fortress minimum", "fortress = 'red', minimum = 'blue'"), "none");
    drawing.contest("type = 'fortress row-indexing sudoku'").run("check .").fails().says("drawn_as");
}

#[test]
fn two_kinds_of_outside_clues_are_told_apart_by_colour_frame_or_place() {
    // The first row has the sandwich 5, and shows four skyscrapers.
    let drawing = nearly_solved().number(cell(1, 0), "4").put("number", cell(1, 5), json!(["5", 10, "1"]));
    for styles in ["sandwich = 'red', skyscrapers = 'black'", "sandwich = 'right', skyscrapers = ['top', 'left']"] {
        assert_eq!(status(&drawing, "sandwich skyscrapers", styles), "unique", "{styles}");
    }
    assert_eq!(status(&drawing, "sandwich skyscrapers", "sandwich = 'black', skyscrapers = 'red'"), "none");
    let circled = nearly_solved().number(cell(1, 0), "4").put("number", cell(1, 5), json!(["5", 6, "1"]));
    assert_eq!(status(&circled, "sandwich skyscrapers", "sandwich = 'circled', skyscrapers = 'plain'"), "unique");
    drawing.contest("type = 'sandwich skyscrapers sudoku'").run("check .").fails().says("drawn_as");
}

#[test]
fn the_librarys_rules_for_digits_are_read() {
    let bent = [cell(2, 1), cell(2, 2), cell(3, 3)];
    let lined = || sudoku().path("line", &bent);
    let ends = |name: &str| lined().symbol(bent[0], name, json!(1)).symbol(bent[2], name, json!(1));
    let valued = |name: &str, style: u32, ink: u32| {
        sudoku().symbol(right_side(2, 1), name, json!(style)).put("number", right_side(2, 1), json!(["3", ink, "5"]))
    };
    let pill = sudoku().symbol(cell(1, 1), "sudokumore", json!(1)).trail("direction", &[cell(1, 2), cell(2, 3)]);
    let ring = sudoku().path("line", &[cell(1, 1), cell(1, 2), cell(2, 2), cell(2, 1), cell(1, 1)]);
    for (rule, drawing, field) in [
        ("region-sum", lined(), r#"region_sums = ["r2c1 r2c2 r3c3"]"#),
        ("modular", lined(), r#"modular_lines = ["r2c1 r2c2 r3c3"]"#),
        ("zipper", lined(), r#"zippers = ["r2c1 r2c2 r3c3"]"#),
        ("parity", ring, r#"r2c2 r2c1 r1c1"]"#),
        ("lockout", ends("diamond_L"), r#"lockout_lines = ["r2c1 r2c2 r3c3"]"#),
        ("double-arrow", ends("circle_L"), r#"double_arrows = ["r2c1 r2c2 r3c3"]"#),
        ("slow-thermo", sudoku().trail("thermo", &bent), r#"slow_thermos = ["r2c1 r2c2 r3c3"]"#),
        ("pill-arrow", pill, "pills = [\"r1c1 r1c2\"]\npill_arrows = [\"r1c2 r2c3\"]"),
        ("minimum", sudoku().symbol(cell(2, 2), "diamond_L", json!(3)), r#"minimum = ["r2c2"]"#),
        ("column-indexing", sudoku().put("surface", cell(2, 2), json!(3)), r#"column_indexers = ["r2c2"]"#),
        ("sum-pairs", valued("square_S", 1, 1), r#"sums = ["r2c1 r2c2: 3"]"#),
        ("difference-pairs", valued("circle_S", 1, 1), r#"differences = ["r2c1 r2c2: 3"]"#),
        ("ratio-pairs", valued("circle_S", 2, 4), r#"ratios = ["r2c1 r2c2: 3"]"#),
        ("kropki-all-black", sudoku().symbol(right_side(2, 1), "circle_SS", json!(2)), r#"black_dots = ["r2c1 r2c2"]"#),
        ("counting-circles", sudoku().symbol(cell(2, 2), "circle_L", json!(4)), r#"counting_circles = ["r2c2"]"#),
        ("numbered-rooms", sudoku().number(cell(0, 2), "3"), r#"numbered_rooms.top = ". 3 . .""#),
        ("pointing-differents", sudoku().put("number", cell(0, 3), json!(["2_6", 1, "2"])), r#"["r1c2 r2c1: 2"]"#),
    ] {
        let block = drawing.import(&format!("{rule}-sudoku")).succeeds().stdout;
        assert!(block.contains(field), "{block}");
    }
}
