//! Pictures of what is wrong with a puzzle, and solving one puzzle alone.

use crate::sandbox::*;

const PICTURE: &str = "out/pictures/puzzle-1-solution.svg";

fn drawn(puzzle: &str) -> (String, f32) {
    let sandbox = Sandbox::with(format!("{HEAD}{puzzle}"));
    sandbox.run("draw . --solution");
    let svg = sandbox.read(PICTURE);
    let document = roxmltree::Document::parse(&svg).unwrap();
    let width = document.root_element().attribute("viewBox").unwrap().split(' ').nth(2).unwrap().parse().unwrap();
    (svg, width)
}

fn has_red_marks(svg: &str) -> bool {
    svg.contains("#dc1e1e")
}

#[test]
fn two_solutions_stand_side_by_side_with_their_differences_marked() {
    let (one, width_of_one) = drawn(LATIN);
    let (two, width_of_two) = drawn(&LATIN.replace("3 . 4 .\n. 4 3 .\n1 . . 4", ". . . .\n. . . .\n. . . ."));
    assert!(width_of_two > 1.6 * width_of_one, "{width_of_two} and {width_of_one}");
    assert!(has_red_marks(&two) && !has_red_marks(&one));
}

#[test]
fn a_wrong_solution_has_its_faulty_cells_marked() {
    assert!(has_red_marks(&drawn(&LATIN.replace("2 4 3 1", "2 4 3 3")).0));
}

#[test]
fn solve_takes_one_puzzle_whatever_the_faults_of_the_others() {
    let sandbox = Sandbox::with(format!("{HEAD}{}{BOXES}", LATIN.replace("2 4 3 1", "2 4 3 3")));
    let printed = sandbox.run("solve . --puzzle 2").succeeds().stdout;
    assert_eq!(printed.matches("solution =").count(), 1, "{printed}");
    sandbox.run("solve . --puzzle 3").fails().says("there is no puzzle 3");
}
