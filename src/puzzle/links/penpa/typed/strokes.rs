//! The loop or the borders that a solver has drawn on a board that is no plain rectangle.

use std::collections::BTreeSet;

use super::answer::{Answer, Form, Wholeness};
use super::plan::Plan;
use crate::base::input::Text;
use crate::puzzle::board::{Cell, Edge, Grid, Link, Mesh, Step};
use crate::puzzle::data::NO_CLUE;

/// A side of a cell, by its place among the cell's edges.
pub type CellSide = (Cell, usize);

/// A side between two cells is listed for both.
#[derive(Clone)]
pub struct Strokes {
    pub mesh: Mesh,
    /// The sides along which a line runs.
    pub followed: BTreeSet<CellSide>,
    /// The sides through which a line leaves its cell.
    pub crossed: BTreeSet<CellSide>,
}

impl Strokes {
    /// On a board that wraps, a line at an open edge counts if it is drawn at either end of the board.
    pub fn of_plan(mesh: Mesh, plan: &Plan) -> Strokes {
        let sides_in = |links: &BTreeSet<Link>| {
            let sides = mesh.cells().flat_map(|cell| (0..Step::STRAIGHT.len()).map(move |side| (cell, side)));
            sides.filter(|&side| links_at(&mesh, side).any(|link| links.contains(&link))).collect()
        };
        let (followed, crossed) = (sides_in(&plan.borders), sides_in(&plan.lines));
        Strokes { mesh, followed, crossed }
    }

    pub fn is_empty(&self) -> bool {
        self.followed.is_empty() && self.crossed.is_empty()
    }

    /// Each of these sides, with the cell beyond it.
    fn pairs(&self, sides: &BTreeSet<CellSide>) -> Vec<(Cell, Option<Cell>)> {
        sides.iter().map(|&(cell, side)| (cell, self.mesh.edges(cell)[side].beyond)).collect()
    }

    /// The pairs of cells that these sides lie between.
    pub fn links(&self, sides: &BTreeSet<CellSide>) -> BTreeSet<Link> {
        self.pairs(sides).into_iter().filter_map(|(cell, other)| Some(Link::new(cell, other?))).collect()
    }

    /// In the notation of a solution of this form. The `blocked` cells are in no region.
    pub fn answer(self, form: Form, blocked: &Grid<bool>) -> Answer {
        let (tokens, is_closed) = match form {
            Form::Loop => self.tour(),
            Form::Fence => self.inside(),
            _ => self.regions(matches!(form, Form::Sizes), blocked),
        };
        let notation = self.mesh.write_tokens(&tokens.map(|token| token.as_deref().unwrap_or(NO_CLUE).to_owned()));
        let wholeness = if is_closed && !self.is_empty() { Wholeness::Unknown } else { Wholeness::Unfinished };
        Answer::of_strokes(notation, wholeness, self, form)
    }

    /// The cells numbered along the lines, and whether the lines are one loop.
    fn tour(&self) -> (Grid<Option<String>>, bool) {
        let links = self.links(&self.crossed);
        let onward = |cell: Cell| {
            Vec::from_iter(self.mesh.neighbours(cell).filter(|&other| links.contains(&Link::new(cell, other))))
        };
        let (mut order, mut count) = (self.mesh.board.map(|_| None), 0);
        let mut next = links.first().map(|link| link.0);
        while let Some(cell) = next {
            count += 1;
            order[cell] = Some(count.to_string());
            next = onward(cell).into_iter().find(|&other| order[other].is_none());
        }
        let is_one_loop = count == links.len() && order.entries().all(|(cell, _)| onward(cell).len() == 2);
        (order, is_one_loop)
    }

    /// The cells that the lines enclose, and whether the lines are just the outline of those.
    fn inside(&self) -> (Grid<Option<String>>, bool) {
        let mut inside: Grid<Option<bool>> = self.mesh.board.map(|_| None);
        let mut pending = Vec::new();
        for cell in self.mesh.cells() {
            let rim = self.mesh.edges(cell).iter().position(|edge| edge.beyond.is_none());
            pending.extend(rim.map(|side| (cell, self.followed.contains(&(cell, side)))));
        }
        while let Some((cell, is_inside)) = pending.pop() {
            if inside[cell].is_none() {
                inside[cell] = Some(is_inside);
                for (side, edge) in self.mesh.edges(cell).into_iter().enumerate() {
                    pending
                        .extend(edge.beyond.map(|other| (other, is_inside != self.followed.contains(&(cell, side)))));
                }
            }
        }
        let inside = inside.map(|known| *known == Some(true));
        let is_outline = self.mesh.cells().all(|cell| {
            let parts = |edge: &Edge| inside[cell] != edge.beyond.is_some_and(|other| inside[other]);
            let mut sides = self.mesh.edges(cell).into_iter().enumerate();
            sides.all(|(side, edge)| parts(&edge) == self.followed.contains(&(cell, side)))
        });
        (inside.map(|is_inside| is_inside.then(|| "#".to_owned())), is_outline)
    }

    /// The label or the size of each cell's region, and whether each border parts two.
    fn regions(&self, as_sizes: bool, blocked: &Grid<bool>) -> (Grid<Option<String>>, bool) {
        let (borders, joins) = (self.links(&self.followed), self.links(&self.crossed));
        let joined = |a, b| match borders.is_empty() {
            true => joins.contains(&Link::new(a, b)),
            false => !borders.contains(&Link::new(a, b)),
        };
        let regions = self.mesh.regions(|cell| !blocked[cell], joined);
        let token = |cell| {
            let label = regions.of(cell)? + 1;
            Some(if as_sizes { regions.around(cell).len() } else { label }.to_string())
        };
        (Grid::from_fn(self.mesh.size(), token), !borders.iter().any(|link| regions.together(link.0, link.1)))
    }

    /// Whether a solution of this form has all these lines.
    pub fn lie_in(&self, solution: &Text, form: Form) -> bool {
        let Ok(tokens) = self.mesh.read_tokens(solution) else { return false };
        let (followed, crossed) = (self.links(&self.followed), self.links(&self.crossed));
        match form {
            Form::Loop => {
                let order = tokens.map(|token| token.parse::<usize>().ok());
                let closing_step = order.entries().count().saturating_sub(1);
                let step = |link: &Link| Some(order[link.0]?.abs_diff(order[link.1]?));
                crossed.iter().all(|link| step(link).is_some_and(|step| step == 1 || step == closing_step))
            }
            Form::Fence => {
                let is_inside = |cell: Cell| tokens[cell] == "#";
                self.pairs(&self.followed).iter().all(|&(cell, other)| is_inside(cell) != other.is_some_and(is_inside))
            }
            _ => {
                let is_joined = |link: &Link| tokens[link.0] == tokens[link.1];
                crossed.iter().all(is_joined) && !followed.iter().any(is_joined)
            }
        }
    }
}

/// The pair of places in the array that a side of a square lies between. One on an open edge has two such pairs.
pub(super) fn links_at(mesh: &Mesh, (cell, side): CellSide) -> impl Iterator<Item = Link> {
    let step = Step::STRAIGHT[side];
    let from_beyond = mesh.edges(cell)[side].beyond.map(|other| Link::new(other, other + -step));
    [Link::new(cell, cell + step)].into_iter().chain(from_beyond)
}
