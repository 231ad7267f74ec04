//! The rule that a loop passes through each group of cells in one stretch.

use super::{Lemmas, Lines, Lit, Rule, State};
use crate::board::{Cell, Centres, Grid, Link};

/// The way from a cell to a neighbour.
struct Passage {
    to: Cell,
    joined: Lit,
    /// The loop leaves the group here.
    crossed: Lit,
}

impl Rule<'_> {
    /// The loop, which visits every cell, crosses the border of each group at most twice.
    pub fn one_stretch_in_each_group(&mut self, lines: &Lines<Centres>, joined: impl Fn(Cell, Cell) -> Lit) {
        let mut passages = Grid::from_fn(lines.points(), |_| Vec::new());
        for (Link(a, b), link) in lines.links() {
            let joined = joined(a, b);
            let crossed = self.model.all([link, !joined]);
            passages[a].push(Passage { to: b, joined, crossed });
            passages[b].push(Passage { to: a, joined, crossed });
        }
        // A cell that the loop enters and leaves at once is a group of its own.
        for ways in passages.values() {
            for way in ways {
                self.shortcut().when(way.joined).at_most(1, ways.iter().map(|way| way.crossed));
            }
        }
        let visited = lines.visited.clone();
        self.propagate(move |state, lemmas| object_to_third_crossings(&passages, &visited, state, lemmas));
    }
}

fn object_to_third_crossings(passages: &Grid<Vec<Passage>>, visited: &Grid<Lit>, state: &State, lemmas: &mut Lemmas) {
    // Each cell's step towards the root of its group, which is a cell with a crossing.
    let mut parents: Grid<Option<(Cell, Lit)>> = passages.map(|_| None);
    for (root, ways) in passages.iter() {
        if parents[root].is_some() || !ways.iter().any(|way| state.holds(way.crossed)) {
            continue;
        }
        parents[root] = Some((root, Lit::TRUE));
        let mut group = vec![root];
        let (mut crossings, mut undecided) = (Vec::new(), Vec::new());
        let mut next = 0;
        while let Some(&cell) = group.get(next) {
            for way in &passages[cell] {
                if state.holds(way.crossed) {
                    crossings.push((cell, way.crossed));
                } else if state.allows(way.crossed) {
                    undecided.push((cell, way.crossed));
                } else if state.holds(way.joined) && parents[way.to].is_none() {
                    parents[way.to] = Some((cell, way.joined));
                    group.push(way.to);
                }
            }
            next += 1;
        }
        let [first, second, ref further @ ..] = crossings[..] else { continue };
        let ties = |(cell, crossed): (Cell, Lit)| {
            let step = |&(cell, _): &(Cell, Lit)| parents[cell].filter(|_| cell != root);
            std::iter::successors(Some((cell, crossed)), step).map(|(_, lit)| !lit)
        };
        for &third in further.first().map_or(&undecided[..], std::slice::from_ref) {
            lemmas.add([first, second, third].into_iter().flat_map(ties), visited.lits(group.iter().copied()));
        }
    }
}
