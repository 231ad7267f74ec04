//! What a candidate page costs. The breaker looks for the pages that cost least in all.

use super::graphic::{Level, PREFERRED};
use super::strip::{Break, Strip};

const RELUCTANT_BREAK: f32 = 0.15;
/// The cost of a page that is quite empty; it falls with the square of the empty part.
const EMPTY_PAGE: f32 = 3.0;
/// Under this fill a page is nearly empty, which costs up to `NEARLY_EMPTY_PAGE` more.
const NEARLY_EMPTY: f32 = 0.42;
const NEARLY_EMPTY_PAGE: f32 = 8.0;
/// A graphic that loses this much of its size costs as much as a page to read; the cost grows with the cube.
const LOSS_OF_A_PAGE: f32 = 0.15;
/// A page to solve on outweighs all that its look and the size of its cells can cost.
const PAGE_TO_SOLVE_ON: f32 = 1000.0;
/// Cells cost their scale to the negative of this power. It is steep, so that the smallest ones count most.
const STEEPNESS: i32 = 6;
/// A group that goes on overleaf makes its player turn the page.
const SPLIT_GROUP: f32 = 2.0;

/// What the costs depend on, for a whole document.
#[derive(Clone, Copy)]
pub struct Costs {
    /// Whether the document has figures that grow. It then takes the fewest pages, and only then the largest cells.
    pub is_to_solve_on: bool,
    pub has_page_count: bool,
}

impl Costs {
    /// `fill` is the part of the page that is used, `next` the break after it, and `elastic` its strips with graphics.
    pub fn of_page(self, fill: f32, next: Break, level: Level, elastic: &[&Strip]) -> f32 {
        let may_end_short = next == Break::Forced && !self.has_page_count && !self.is_to_solve_on;
        let empty = if may_end_short { 0.0 } else { EMPTY_PAGE * (1.0 - fill).powi(2) };
        let nearly_empty = NEARLY_EMPTY_PAGE * (1.0 - fill / NEARLY_EMPTY).max(0.0).powi(2);
        let rest = if self.is_to_solve_on {
            Self::of_page_to_solve_on(next, level, elastic)
        } else {
            self.of_page_to_read(next, level, elastic)
        };
        empty + nearly_empty + rest
    }

    fn of_page_to_solve_on(next: Break, level: Level, elastic: &[&Strip]) -> f32 {
        let items = elastic.iter().filter(|strip| strip.shelf.is_some());
        let cells: f32 = items.map(|strip| strip.scale(level).powi(-STEEPNESS)).sum();
        PAGE_TO_SOLVE_ON + cells + if next == Break::Reluctant { SPLIT_GROUP } else { 0.0 }
    }

    /// One more page costs 1.
    fn of_page_to_read(self, next: Break, level: Level, elastic: &[&Strip]) -> f32 {
        let loss = |strip: &&Strip| {
            let loss = (1.0 - strip.scale(level)).max(0.0) / LOSS_OF_A_PAGE;
            // With the number of pages given, nothing is gained by even a small loss.
            loss.powi(3) + if self.has_page_count { 2.0 * loss } else { 0.0 }
        };
        let losses: f32 = if level < PREFERRED { elastic.iter().map(loss).sum() } else { 0.0 };
        1.0 + losses + if next == Break::Reluctant { RELUCTANT_BREAK } else { 0.0 }
    }
}
