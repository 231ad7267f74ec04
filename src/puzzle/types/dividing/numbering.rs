//! Numbers that give the size of their own group, as in Fillomino.
//!
//! Small numbers and the givens have a variable in each cell. All other numbers share one, and their
//! groups are measured in complete assignments, so that no size is ruled out.

use std::collections::BTreeSet;
use std::rc::Rc;

use crate::puzzle::board::{Cell, Grid, Numbers, Regions, Size, Step};
use crate::puzzle::logic::{Broken, Choice, Division, Graph, Lemmas, Lit, Model, Rule, State, Subjects, Unknown};

const ALWAYS_LISTED: u32 = 10;
/// Groups without a given are seldom larger.
const SMALL: u32 = 5;
const GROUP_SIZE: &str = "a group of equal numbers has as many cells as its number says";

#[derive(Clone)]
pub struct Numbering(Rc<Variables>);

struct Variables {
    /// The cells that can be joined directly.
    pairs: Vec<(Cell, Cell)>,
    /// Whether those are the neighbours on a plain board of squares.
    is_division: bool,
    /// Ascending. `None` in a cell's choice is any other number.
    listed: Vec<u32>,
    cells: Grid<Choice<Option<u32>>>,
    /// Nodes by `Size::index`; an edge is true within a group.
    groups: Graph,
}

impl Model {
    /// Groups are joined by `steps`.
    pub fn numbering(&mut self, givens: &Numbers, steps: &[Step]) -> Numbering {
        self.numbering_with(givens, givens.size().pairs(steps).collect(), steps == Step::STRAIGHT)
    }

    /// Groups are joined by these pairs of cells.
    pub fn numbering_of(&mut self, givens: &Numbers, pairs: Vec<(Cell, Cell)>) -> Numbering {
        self.numbering_with(givens, pairs, false)
    }

    fn numbering_with(&mut self, givens: &Numbers, pairs: Vec<(Cell, Cell)>, is_division: bool) -> Numbering {
        let size = givens.size();
        let fits = |&number: &u32| (1..=size.area()).contains(&(number as usize));
        let lists_all = self.asks_for_digits();
        let always_listed = if lists_all { size.area() as u32 } else { ALWAYS_LISTED };
        let listed: BTreeSet<u32> =
            (1..=always_listed).chain(givens.entries().map(|(_, &given)| given)).filter(fits).collect();
        let numbers = listed.iter().copied();
        let cells = if lists_all { self.fill(size, numbers) } else { self.fill_partly(size, numbers) };
        let mut groups = Graph::new(&vec![Lit::TRUE; size.area()]);
        for &(a, b) in &pairs {
            let joined = self.lit();
            groups.add_edge(size.index(a), size.index(b), joined);
            for ((number, here), (_, there)) in cells[a].options().zip(cells[b].options()) {
                self.define([!joined, !here, there]);
                self.define([!joined, here, !there]);
                if number.is_some() {
                    self.define([joined, !here, !there]);
                }
            }
        }
        Numbering(Rc::new(Variables { pairs, is_division, listed: listed.into_iter().collect(), cells, groups }))
    }

    /// The rules that the givens stay and that each group is as large as its number.
    pub fn group_sizes(&mut self, numbering: &Numbering, givens: &Numbers) {
        let variables = &numbering.0;
        self.givens(&variables.cells, givens);
        let given: BTreeSet<u32> = givens.entries().map(|(_, &number)| number).collect();
        let is_likely = |number: Option<u32>| number.is_some_and(|number| number <= SMALL || given.contains(&number));
        for (cell, edges) in variables.size().cells().zip(&variables.groups.edges) {
            let (joins, choice) = (edges.iter().map(|&(_, joined)| joined), &variables.cells[cell]);
            self.rule(GROUP_SIZE).at(cell).any(joins.clone().chain([choice.is(1)]));
            // On a board with few givens the solver would lose itself among large groups.
            for (_, lit) in choice.options().filter(|&(number, _)| !is_likely(number)) {
                self.guess().holds(!lit);
            }
            for number in 1..=3 {
                self.rule(GROUP_SIZE).at(cell).when(choice.is(number)).at_most(number as usize - 1, joins.clone());
            }
        }
        let watched = numbering.0.clone();
        self.rule(GROUP_SIZE).propagate(move |state, lemmas| watched.object_to_sizes(state, lemmas));
        self.rule(GROUP_SIZE).unlisted_differ(numbering, variables.pairs.clone());
    }
}

impl Numbering {
    /// Whether two neighbouring cells lie in one group; false for any other two.
    pub fn joined(&self, a: Cell, b: Cell) -> Lit {
        let size = self.0.size();
        if !size.contains(a) || !size.contains(b) {
            return Lit::FALSE;
        }
        let edge = self.0.groups.edges[size.index(a)].iter().find(|&&(other, _)| other == size.index(b));
        edge.map_or(Lit::FALSE, |&(_, joined)| joined)
    }
}

impl Rule<'_> {
    /// Cells that are one of the `steps` apart, which join no group, have different numbers.
    pub fn numbers_differ(&mut self, numbering: &Numbering, steps: &[Step]) {
        for &number in &numbering.0.listed {
            self.apart(&numbering.0.cells.holding(number), steps);
        }
        self.unlisted_differ(numbering, numbering.0.size().pairs(steps).collect());
    }

    fn unlisted_differ(&mut self, numbering: &Numbering, pairs: Vec<(Cell, Cell)>) {
        let numbering = numbering.clone();
        self.propagate(move |state, lemmas| {
            let variables = &numbering.0;
            if !state.is_complete() || !variables.cells.values().iter().any(|choice| state.holds(choice.is(None))) {
                return;
            }
            let groups = numbering.regions(state);
            for &(a, b) in &pairs {
                let (unlisted, joined) = ([a, b].map(|cell| variables.cells[cell].is(None)), numbering.joined(a, b));
                if unlisted.iter().all(|&lit| state.holds(lit))
                    && !state.holds(joined)
                    && groups.around(a).len() == groups.around(b).len()
                {
                    let shapes = [a, b].into_iter().flat_map(|cell| variables.reshaped(state, groups.around(cell)));
                    lemmas.add(shapes.chain([joined]), unlisted);
                }
            }
        });
    }
}

impl Numbering {
    fn regions(&self, state: &State) -> Regions {
        self.flood(|_| true, |a, b| state.holds(self.joined(a, b)))
    }

    fn flood(&self, included: impl Fn(Cell) -> bool, joined: impl Fn(Cell, Cell) -> bool) -> Regions {
        let size = self.0.size();
        let neighbours = |cell| self.0.groups.edges[size.index(cell)].iter().map(move |&(other, _)| size.cell(other));
        Regions::flood_by(size, neighbours, included, joined)
    }
}

impl Variables {
    fn size(&self) -> Size {
        self.cells.size()
    }

    /// False literals, of which one is true wherever these cells are not a whole group.
    fn reshaped(&self, state: &State, group: &[Cell]) -> Vec<Lit> {
        let edges = group.iter().flat_map(|&cell| &self.groups.edges[self.size().index(cell)]);
        edges.map(|&(_, joined)| joined.is(!state.holds(joined))).collect()
    }

    fn object_to_sizes(&self, state: &State, lemmas: &mut Lemmas) {
        let choices = self.cells.values();
        let mut marked = vec![false; choices.len()];
        let mut reachable = vec![usize::MAX; choices.len()];
        for (start, choice) in choices.iter().enumerate() {
            if marked[start] {
                continue;
            }
            let Some(option) = choice.options().position(|(_, lit)| state.holds(lit)) else { continue };
            let has = |node: usize| choices[node].option(option);
            let group = self.groups.flood(start, &mut marked, |_, joined| state.holds(joined));
            let witness = || group.iter().map(|&node| has(node));
            let number = self.listed.get(option).map(|&number| number as usize);
            match number {
                // The flood lists cells in an order in which every first part is connected.
                Some(number) if group.len() > number => {
                    lemmas.add(witness().take(number + 1).map(|lit| !lit), witness())
                }
                Some(number) if group.len() == number => {
                    let beside = group.iter().flat_map(|&node| &self.groups.edges[node]).map(|&(other, _)| has(other));
                    for lit in beside.filter(|&lit| state.allows(lit) && !state.holds(lit)) {
                        lemmas.add(witness().chain([lit]).map(|lit| !lit), []);
                    }
                }
                _ => {
                    let least = number.unwrap_or(ALWAYS_LISTED as usize + 1);
                    if group.len() < least {
                        self.object_to_confinement(state, &group, least, has, &mut reachable, lemmas);
                    }
                    if number.is_none() && state.is_complete() && self.listed.contains(&(group.len() as u32)) {
                        let cells: Vec<Cell> = group.iter().map(|&node| self.size().cell(node)).collect();
                        lemmas.add(self.reshaped(state, &cells).into_iter().chain([!has(start)]), witness());
                    }
                }
            }
        }
    }

    /// A group that is too small must grow, so it needs room, and takes the only way out.
    fn object_to_confinement(
        &self,
        state: &State,
        group: &[usize],
        least: usize,
        has: impl Fn(usize) -> Lit,
        reached: &mut [usize],
        lemmas: &mut Lemmas,
    ) {
        let stamp = group[0];
        let mut area = group.to_vec();
        for &node in group {
            reached[node] = stamp;
        }
        let mut walls = Vec::new();
        let anchors = || {
            let settled = group.iter().find(|&&node| state.settled(has(node)));
            settled.map_or(group, std::slice::from_ref).iter().map(|&node| !has(node))
        };
        let mut next = 0;
        while next < area.len() {
            if next >= group.len() && area.len() >= least {
                return;
            }
            if next >= group.len() && next + 1 == area.len() && !state.holds(has(area[next])) {
                if let Some(anchor) = anchors().next() {
                    lemmas.add(walls.iter().copied().chain([anchor, has(area[next])]), []);
                }
                return;
            }
            for &(other, joined) in &self.groups.edges[area[next]] {
                if reached[other] == stamp {
                    continue;
                }
                if !state.allows(has(other)) {
                    walls.push(has(other));
                } else if !state.allows(joined) {
                    walls.push(joined);
                } else {
                    reached[other] = stamp;
                    area.push(other);
                }
            }
            next += 1;
        }
        if area.len() < least {
            for anchor in anchors() {
                lemmas.add(walls.iter().copied().chain([anchor]), group.iter().map(|&node| has(node)));
            }
        }
    }
}

impl Unknown for Numbering {
    type Solution = Numbers;

    fn value(&self, state: &State) -> Numbers {
        let areas = self.regions(state).areas();
        Grid::from_fn(areas.size(), |cell| self.0.cells[cell].chosen(state).flatten().or(areas[cell]))
    }

    fn literals(&self, numbers: &Numbers) -> Result<Vec<Lit>, Broken> {
        let groups = self.flood(|cell| numbers[cell].is_some(), |a, b| numbers[a] == numbers[b]);
        let mut lits = Vec::new();
        for (cell, number) in numbers.iter() {
            let number = number.ok_or_else(|| Broken::at("every cell has a number", [cell]))?;
            let listed = self.0.listed.binary_search(&number).is_ok();
            if !listed && groups.around(cell).len() != number as usize {
                return Err(Broken::at(GROUP_SIZE, groups.around(cell).iter().copied()));
            }
            lits.push(self.0.cells[cell].is(listed.then_some(number)));
        }
        lits.extend(self.0.pairs.iter().map(|&(a, b)| self.joined(a, b).is(numbers[a] == numbers[b])));
        Ok(lits)
    }

    fn subjects(&self) -> Subjects {
        let division = self.0.is_division.then(|| Division::implied(self.0.size(), |a, b| self.joined(a, b)));
        let lists_all = self.0.cells.values().iter().all(|cell| cell.is(None) == Lit::FALSE);
        Subjects { division, digits: lists_all.then(|| self.0.cells.clone()), ..Subjects::default() }
    }
}
