//! Rules about a set of cells, such as the shaded ones.

use super::{Broken, ClueNumber, Graph, Lit, Model, Rule, Shades, State, Subjects, Unknown};
use crate::puzzle::board::{Cell, Count, Grid, Outside, Shading, Size, Step};

impl Model {
    /// Each cell is shaded or not.
    pub fn shading(&mut self, size: Size) -> Grid<Lit> {
        Grid::from_fn(size, |cell| self.lit_at(cell))
    }

    /// The rule, in these words, that each outside clue counts the set's cells in its line.
    pub fn line_counts(&mut self, words: &'static str, set: &Grid<Lit>, counts: &Outside<Count>) {
        for &(slot, count) in counts {
            self.count_clue(words, slot, count, set.lits(slot.lane.cells()));
        }
    }
}

impl Unknown for Grid<Lit> {
    type Solution = Shading;

    fn value(&self, state: &State) -> Shading {
        self.map(|&lit| state.holds(lit))
    }

    fn literals(&self, solution: &Shading) -> Result<Vec<Lit>, Broken> {
        Ok(self.iter().map(|(cell, lit)| lit.is(solution[cell])).collect())
    }

    fn subjects(&self) -> Subjects {
        Subjects { shading: Some(Shades { shaded: self.clone(), unshaded: !self }), ..Subjects::default() }
    }
}

impl Grid<Lit> {
    /// False outside the board.
    pub fn lit(&self, cell: Cell) -> Lit {
        self.get(cell).copied().unwrap_or(Lit::FALSE)
    }

    pub fn lits(&self, cells: impl IntoIterator<Item = Cell>) -> impl Iterator<Item = Lit> {
        cells.into_iter().map(|cell| self.lit(cell))
    }
}

impl Rule<'_> {
    /// No two cells of the set are one of the `steps` apart.
    pub fn apart(&mut self, set: &Grid<Lit>, steps: &[Step]) {
        for (a, b) in set.size().pairs(steps) {
            self.not_all([set[a], set[b]]);
        }
    }

    /// The set fills no square of 2×2 cells.
    pub fn no_squares(&mut self, set: &Grid<Lit>) {
        for square in set.size().squares() {
            self.not_all(set.lits(square));
        }
    }

    /// No square of 2×2 cells looks like a chessboard. This follows where the set is connected and
    /// all other cells reach the edge, and saves the solver from finding that out case by case.
    pub fn no_chessboard(&mut self, set: &Grid<Lit>) {
        for [a, b, c, d] in set.size().squares().map(|square| square.map(|cell| set[cell])) {
            self.not_all([a, !b, c, !d]);
            self.not_all([!a, b, !c, d]);
        }
    }

    /// Each cell of the set has a neighbour in it. This follows where the set is connected and has several cells.
    pub fn no_lone_cells(&mut self, set: &Grid<Lit>) {
        for (cell, &lit) in set.iter() {
            self.any(set.lits(set.size().neighbours(cell)).chain([!lit]));
        }
    }

    pub fn connected(&mut self, set: &Grid<Lit>) {
        self.connected_graph(Graph::of_cells(set));
    }

    /// Every group of the set's cells reaches the edge of the grid.
    pub fn reaches_edge(&mut self, set: &Grid<Lit>) {
        let mut graph = Graph::of_cells(set);
        let outside = graph.add_node(Lit::TRUE);
        for cell in set.size().cells().filter(|&cell| set.size().on_edge(cell)) {
            graph.add_edge(set.size().index(cell), outside, Lit::TRUE);
        }
        self.connected_graph(graph);
    }

    /// From `cell`, `count` cells of the set are in sight along its row and column, itself included.
    pub fn sees(&mut self, set: &Grid<Lit>, cell: Cell, count: &ClueNumber) {
        let Some(most) = count.most() else { return };
        let arm = |&step| self.model.run(set.lits(set.size().ray(cell, step)), most);
        let mut arms: Vec<_> = Step::STRAIGHT.iter().map(arm).collect();
        arms.push(self.model.run([Lit::TRUE], 1));
        self.add_up_to_number(count, &arms);
    }
}
