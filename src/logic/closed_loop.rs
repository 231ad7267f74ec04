//! One loop through the centres of cells, which neither crosses nor touches itself.

use super::{Broken, Lines, Lit, Model, State, Subjects, Unknown};
use crate::board::{Centres, Grid, Links};

#[derive(Clone)]
pub struct Loop {
    pub lines: Lines<Centres>,
    /// The cells that its type lets it visit.
    pub open: Grid<bool>,
}

impl Model {
    /// The variables alone; [`Model::single_loop`] states the rules.
    pub fn loop_through(&mut self, open: Grid<bool>) -> Loop {
        Loop { lines: self.lines(open.size()), open }
    }

    /// The rules that the lines are one loop, which keeps to its open cells.
    pub fn single_loop(&mut self, Loop { lines, open }: &Loop) {
        for (cell, &is_open) in open.iter() {
            if is_open {
                self.passes_through(lines, cell);
            } else {
                self.rule("the loop stays out of the cells that are closed to it").at(cell).holds(!lines.visited[cell]);
            }
        }
        self.rule("the lines form a single loop").loops(lines, 1);
    }
}

impl Unknown for Loop {
    type Solution = Links<Centres>;

    fn value(&self, state: &State) -> Links<Centres> {
        self.lines.value(state)
    }

    fn literals(&self, solution: &Links<Centres>) -> Result<Vec<Lit>, Broken> {
        self.lines.literals(solution)
    }

    fn subjects(&self) -> Subjects {
        Subjects { closed_loop: Some(self.clone()), ..Subjects::default() }
    }
}
