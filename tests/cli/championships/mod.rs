//! Rounds, contests on paper, standings and points.

mod paper;
mod points;
mod rounds;
mod standings;

/// A `[[round]]` with these fields and `[[puzzle]]` blocks.
fn round(fields: &str, puzzles: &str) -> String {
    format!("\n[[round]]\n{fields}\n{}", puzzles.replace("[[puzzle]]", "[[round.puzzle]]"))
}

/// Puzzles with these points, which need no proof.
fn worth(points: &[u32]) -> String {
    points
        .iter()
        .map(|points| format!("[[puzzle]]\ntype = 'custom'\npoints = {points}\nsolution = 'A{points}'\n"))
        .collect()
}
