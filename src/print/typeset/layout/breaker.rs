//! Chooses the page breaks, and the size of the graphics on each page, at the least total cost.
//!
//! Every run of strips that fits a page is a candidate, at the largest level at which it does. The best
//! document is the cheapest path through the candidates. A group of growing figures has one level on all of its
//! pages, so a break within it is a node of that path for each level, and a page beside it a candidate for each.

use super::cost::Costs;
use super::graphic::{LARGEST, LEAST, Level, PREFERRED};
use super::strip::{Break, Filling, Strip};
use super::{SLACK, Space, too_many_pages};
use crate::base::diagnostic::Diagnostic;
use crate::base::limits::PAGES;
use crate::print::typeset::TypesetError;

/// To meet a page count, graphics may go down to this level, a quarter under their `min`.
const MOST_SQUEEZED: Level = LEAST - 6;
/// A page without graphics is not ended by choice under this fill.
const LEAST_TEXT_FILL: f32 = 0.6;
/// Bounds the work on strips that have hardly any height.
const STRIPS_ON_A_PAGE: usize = 400;
/// Bounds the work for an exact page count: candidates times pages.
const STEPS: usize = 200_000_000;

/// A page, as a range of strips.
#[derive(Clone, Copy)]
pub struct PageSpan {
    pub start: usize,
    pub end: usize,
    pub level: Level,
    /// The nodes before and after it.
    from: usize,
    to: usize,
    cost: f32,
}

pub fn break_pages(strips: &[Strip], space: Space, count: Option<usize>) -> Result<Vec<PageSpan>, TypesetError> {
    if strips.is_empty() {
        return match count {
            None | Some(1) => Ok(vec![PageSpan { start: 0, end: 0, level: PREFERRED, from: 0, to: 0, cost: 0.0 }]),
            Some(wanted) => Err(TypesetError::PageCount { wanted, fewest: 1, most: 1 }),
        };
    }
    if strips.len() > PAGES * STRIPS_ON_A_PAGE
        || Filling::height_of(strips, 0, space.width) > 2.0 * PAGES as f32 * space.height
    {
        return Err(too_many_pages().into());
    }
    let is_to_solve_on = strips.iter().any(|strip| strip.growing_group().is_some());
    let (costs, nodes) = (Costs { is_to_solve_on, has_page_count: count.is_some() }, Nodes::between(strips));
    let breaker = |least| Breaker { strips, space, costs, nodes: &nodes, least };
    let Some(count) = count else { return Ok(breaker(LEAST).cheapest()) };
    match breaker(LEAST).cheapest_of(count) {
        // A count that fitted with an earlier release's wording and layouts must go on building.
        Err(error @ TypesetError::PageCount { fewest, .. }) if count < fewest => {
            (MOST_SQUEEZED..LEAST).rev().find_map(|least| breaker(least).cheapest_of(count).ok()).ok_or(error)
        }
        pages => pages,
    }
}

/// The number of the first node before each strip, then of the node after the last strip, then of all nodes.
struct Nodes(Vec<usize>);

impl Nodes {
    fn between(strips: &[Strip]) -> Self {
        let mut firsts = vec![0, 1];
        for pair in strips.windows(2) {
            let group = pair[1].growing_group();
            let has_levels = group.is_some() && group == pair[0].growing_group() && pair[1].start.is_possible();
            firsts.push(firsts[firsts.len() - 1] + if has_levels { LARGEST + 1 } else { 1 });
        }
        firsts.push(firsts[firsts.len() - 1] + 1);
        Self(firsts)
    }

    fn has_levels(&self, index: usize) -> bool {
        self.0[index + 1] - self.0[index] > 1
    }

    fn at(&self, index: usize, level: Level) -> usize {
        self.0[index] + if self.has_levels(index) { level } else { 0 }
    }

    fn last(&self) -> usize {
        self.0[self.0.len() - 2]
    }
}

struct Breaker<'a> {
    strips: &'a [Strip],
    space: Space,
    costs: Costs,
    nodes: &'a Nodes,
    /// The lowest level of a page that could be split.
    least: Level,
}

impl Breaker<'_> {
    fn break_before(&self, index: usize) -> Break {
        self.strips.get(index).filter(|_| index > 0).map_or(Break::Forced, |strip| strip.start)
    }

    /// All candidates, in the order of their starts.
    fn candidates(&self) -> impl Iterator<Item = PageSpan> {
        let starts = (0..self.strips.len()).filter(|&start| self.break_before(start).is_possible());
        starts.flat_map(|start| self.pages_from(start))
    }

    /// At least one page.
    fn pages_from(&self, start: usize) -> Vec<PageSpan> {
        let height = self.space.height_from(start);
        // Until the first graphic all levels are alike, so one filling stands for them.
        let mut fillings = vec![Filling::new(LARGEST, self.space.width)];
        let mut elastic: Vec<&Strip> = Vec::new();
        let (mut pages, mut sparse) = (Vec::new(), Vec::new());
        for (end, strip) in (start + 1..).zip(&self.strips[start..]) {
            let head = strip.head.as_deref().filter(|_| end == start + 1);
            elastic.extend(head.into_iter().chain([strip]).filter(|strip| strip.is_elastic()));
            if !elastic.is_empty() && fillings.len() == 1 {
                fillings = (0..=LARGEST).map(|level| fillings[0].at(level)).collect();
            }
            for filling in &mut fillings {
                filling.add(strip);
            }
            let next = self.break_before(end);
            if !next.is_possible() {
                continue;
            }
            let is_first = pages.is_empty() && sparse.is_empty();
            let fits = |filling: &&Filling| filling.height() <= height + SLACK;
            let largest = match fillings.iter().rfind(fits) {
                Some(filling) if filling.level >= self.least || is_first => filling,
                None if is_first => &fillings[0],
                _ => break,
            };
            let page = |filling: &Filling, level_of_group: Level| {
                let (from, to) = (self.nodes.at(start, level_of_group), self.nodes.at(end, level_of_group));
                let fill = (filling.height() / height).min(1.0);
                let cost = self.costs.of_page(fill, next, filling.level.max(self.least), &elastic);
                PageSpan { start, end, level: filling.level, from, to, cost }
            };
            sparse.clear();
            let is_sparse = elastic.is_empty() && strip.shelf.is_none() && largest.height() < LEAST_TEXT_FILL * height;
            let found = if is_sparse { &mut sparse } else { &mut pages };
            if self.nodes.has_levels(start) || self.nodes.has_levels(end) {
                let at = |level: Level| fillings.get(level).unwrap_or(largest).at(level);
                // A page that cannot have even the least level leaves the rest of its group free to have any.
                let is_squeezed = is_first && !fits(&&at(self.least));
                for level in self.least..=LARGEST {
                    if is_squeezed {
                        found.push(page(largest, level));
                    } else if fits(&&at(level)) {
                        found.push(page(&at(level), level));
                    }
                }
            } else {
                found.push(page(largest, largest.level));
            }
            if next == Break::Forced || end - start >= STRIPS_ON_A_PAGE {
                break;
            }
        }
        // A sparse page is a candidate only if nothing more goes on it.
        pages.extend(sparse);
        pages
    }

    fn cheapest(&self) -> Vec<PageSpan> {
        let mut best = vec![Path::NONE; self.nodes.last() + 1];
        best[0] = Path::START;
        for page in self.candidates() {
            best[page.to] = best[page.to].or_through(best[page.from], page);
        }
        let mut pages: Vec<_> =
            std::iter::successors(best[self.nodes.last()].last, |page| best[page.from].last).collect();
        pages.reverse();
        pages
    }

    fn cheapest_of(&self, count: usize) -> Result<Vec<PageSpan>, TypesetError> {
        let end = self.nodes.last();
        // The fewest and most pages that can come before each node.
        let mut ranges: Vec<Option<(usize, usize)>> = vec![None; end + 1];
        ranges[0] = Some((0, 0));
        let mut steps = 0;
        for page in self.candidates() {
            let Some((fewest, most)) = ranges[page.from] else { continue };
            let known = ranges[page.to].unwrap_or((usize::MAX, 0));
            ranges[page.to] = Some((known.0.min(fewest + 1), known.1.max(most + 1)));
            steps += most - fewest + 1;
        }
        let (fewest, most) = ranges[end].unwrap_or_default();
        let impossible = TypesetError::PageCount { wanted: count, fewest, most };
        if !(fewest..=most).contains(&count) {
            return Err(impossible);
        }
        let states: usize = ranges.iter().flatten().map(|(fewest, most)| most - fewest + 1).sum();
        if steps.max(states * size_of::<Path>()) > STEPS {
            let error = Diagnostic::error("the document is too long to be fitted to an exact page count");
            return Err(error.hint("leave `print.pages` out").into());
        }

        // The best path to each node with each number of pages in its range.
        let offset = |index: usize| ranges[index].map_or(0, |(fewest, _)| fewest);
        let paths =
            |range: &Option<(usize, usize)>| vec![Path::NONE; range.map_or(0, |(fewest, most)| most - fewest + 1)];
        let mut best: Vec<Vec<Path>> = ranges.iter().map(paths).collect();
        best[0][0] = Path::START;
        for page in self.candidates() {
            let (before, after) = best.split_at_mut(page.to);
            for (pages, path) in (offset(page.from)..).zip(&before[page.from]) {
                let known = &mut after[0][pages + 1 - offset(page.to)];
                *known = known.or_through(*path, page);
            }
        }
        let (mut pages, mut at) = (Vec::new(), end);
        for number in (1..=count).rev() {
            let Some(page) = best[at][number - offset(at)].last else { return Err(impossible) };
            pages.push(page);
            at = page.from;
        }
        pages.reverse();
        Ok(pages)
    }
}

/// The cheapest known way to a break.
#[derive(Clone, Copy)]
struct Path {
    cost: f64,
    last: Option<PageSpan>,
}

impl Path {
    const START: Path = Path { cost: 0.0, last: None };
    const NONE: Path = Path { cost: f64::INFINITY, last: None };

    /// The later of two ways that cost the same wins, which fills the earlier pages first.
    fn or_through(self, before: Path, page: PageSpan) -> Path {
        let cost = before.cost + f64::from(page.cost);
        if cost.is_finite() && cost <= self.cost { Path { cost, last: Some(page) } } else { self }
    }
}
