//! The solutions of all boards as one text, each after a line such as `board 2`.

use super::BOARD;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::input::Text;
use crate::puzzle::board::is_gap;

pub fn join_solutions(solutions: impl Iterator<Item = impl AsRef<str>>) -> String {
    let mut whole = String::new();
    for (solution, number) in solutions.zip(1..) {
        whole += format!("{BOARD} {number}\n{}", solution.as_ref()).as_str();
        if !whole.ends_with('\n') {
            whole.push('\n');
        }
    }
    whole
}

pub fn split_solution(text: &Text, boards: usize) -> Result<Vec<Text>> {
    let misfit = || {
        Diagnostic::error(format!("this is no solution of {boards} boards"))
            .at(text.span())
            .hint("give each board its own `solution`, or start each part with a line such as `board 1`")
    };
    let mut parts: Vec<String> = Vec::new();
    for line in text.as_str().split_inclusive('\n') {
        let squeezed: String = line.chars().filter(|&c| !is_gap(c)).collect();
        if squeezed.eq_ignore_ascii_case(&format!("{BOARD}{}", parts.len() + 1)) {
            parts.push(String::new());
        } else if let Some(part) = parts.last_mut() {
            part.push_str(line);
        } else if !squeezed.is_empty() {
            return Err(misfit());
        }
    }
    if parts.len() != boards {
        return Err(misfit());
    }
    Ok(parts.into_iter().map(|part| Text::new(part, text.span().clone())).collect())
}
