//! What the rules share that mark the edges between digits, such as with dots.

use std::collections::BTreeSet;

use super::prelude::*;

const DOT_RADIUS: f32 = 0.115;

/// What one kind of mark says about the digits on its two sides.
pub struct Relation {
    pub field: &'static str,
    /// The rule for a marked pair.
    pub words: &'static str,
    /// The order of the two digits does not matter.
    pub holds: fn(u32, u32) -> bool,
    pub draw: fn(&mut Canvas, Point),
}

pub const WHITE_DOT: Relation = Relation {
    field: "white_dots",
    words: "the digits beside a white dot differ by 1",
    holds: |a, b| a.abs_diff(b) == 1,
    draw: |canvas, at| canvas.circle(at, DOT_RADIUS, Circle::White),
};

pub const BLACK_DOT: Relation = Relation {
    field: "black_dots",
    words: "of the digits beside a black dot, one is twice the other",
    holds: |a, b| a == 2 * b || b == 2 * a,
    draw: |canvas, at| canvas.circle(at, DOT_RADIUS, Circle::Black),
};

/// Each kind of mark that a puzzle may have, with the edges that have it.
pub struct MarkedPairs(pub Vec<(&'static Relation, Vec<Spot>)>);

impl MarkedPairs {
    /// For marks that each have a field of their own.
    pub fn read(fields: &mut Fields, size: Size, relations: &[&'static Relation]) -> Result<Self> {
        let mut marked = BTreeSet::new();
        let mut kinds = Vec::new();
        for &relation in relations {
            let expected = "two cells that share an edge, such as \"r1c1 r1c2\"";
            let edges = fields.spots(relation.field, size, expected, Spot::is_edge)?;
            for &edge in &edges {
                if !marked.insert(edge) {
                    let fault = fields.error(relation.field, format!("`{}` has two marks", edge.to_list()));
                    return Err(fault.hint("leave one of the two out"));
                }
            }
            kinds.push((relation, edges));
        }
        Ok(Self(kinds))
    }

    /// The rules that both cells at a mark have digits, and that the mark is right.
    pub fn marks_hold(&self, model: &mut Model, cells: &Filling<u32>) {
        for (relation, edges) in &self.0 {
            for edge in edges {
                let mut rule = model.rule(relation.words).at_all(edge.cells());
                let (first, last) = (&cells[edge.first], &cells[edge.last]);
                for (one, other) in [(first, last), (last, first)] {
                    rule.holds(!one.is(None));
                    for (digit, lit) in one.values() {
                        let partners = other.values().filter(|&(partner, _)| (relation.holds)(digit, partner));
                        rule.any(partners.map(|(_, lit)| lit).chain([!lit]));
                    }
                }
            }
        }
    }

    /// The rule, in these words, that no mark would fit between touching digits that have none.
    pub fn all_are_given(&self, model: &mut Model, cells: &Filling<u32>, words: &'static str) {
        let marked: BTreeSet<Spot> = self.0.iter().flat_map(|(_, edges)| edges).copied().collect();
        let takes_a_mark = |a, b| self.0.iter().any(|(relation, _)| (relation.holds)(a, b));
        for (a, b) in cells.size().pairs(Step::STRAIGHT).filter(|&(a, b)| !marked.contains(&Spot::between(a, b))) {
            let mut rule = model.rule(words).at_all([a, b]);
            for (digit, lit) in cells[a].values() {
                rule.model.spend(0);
                for (_, partner) in cells[b].values().filter(|&(partner, _)| takes_a_mark(digit, partner)) {
                    rule.not_all([lit, partner]);
                }
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for (relation, edges) in &self.0 {
            for &edge in edges {
                (relation.draw)(canvas, position(edge));
            }
        }
    }
}
