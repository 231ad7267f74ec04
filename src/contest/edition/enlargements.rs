//! Cuts a board that is too large for one page into parts, each with a page on which it can be written in.

use crate::base::geometry::{Figure, Point, Rect, Shape, point};
use crate::print::paper::MM;

/// On one page, a board with smaller cells than this gets enlargements.
const LEAST_WHOLE_CELL: f32 = 6.0 * MM;
const LEAST_ENLARGED_CELL: f32 = 7.0 * MM;
/// What the margins, the footer and a heading take of a page.
const FURNITURE: Point = point(30.0 * MM, 75.0 * MM);
/// Neighbouring parts share at least so many cells, so that their sheets can be laid over each other.
const OVERLAP: f32 = 2.0;
/// It keeps the whole width of the lines at a part's edge.
const BLEED: f32 = 0.08;

/// In reading order; none if the whole figure is large enough on a page of this size.
pub(super) fn of(figure: &Figure, page: Point) -> Vec<Figure> {
    let (Figure { bounds, board, .. }, room) = (figure, page - FURNITURE);
    let cell = |width: f32, height: f32| (room.x / width).min(room.y / height);
    if cell(bounds.width(), bounds.height()).max(cell(bounds.height(), bounds.width())) >= LEAST_WHOLE_CELL {
        return Vec::new();
    }
    // The marks before the board go with the first part of each row and column. Its legend stays with the whole.
    let before = board.min - bounds.min;
    let columns = stretches(board.width(), room.x / LEAST_ENLARGED_CELL - before.x, before.x);
    let rows = stretches(board.height(), room.y / LEAST_ENLARGED_CELL - before.y, before.y);
    let mut parts = Vec::new();
    for &(top, bottom) in &rows {
        for &(left, right) in &columns {
            parts.push(part(figure, Rect { min: board.min + point(left, top), max: board.min + point(right, bottom) }));
        }
    }
    parts
}

/// The fewest stretches of whole cells, of one length up to `longest`, that cover a side of the board.
fn stretches(side: f32, longest: f32, before: f32) -> Vec<(f32, f32)> {
    let count = ((side - OVERLAP) / (longest.floor() - OVERLAP)).ceil().max(1.0);
    let length = ((side + (count - 1.0) * OVERLAP) / count).ceil();
    let stretch = |index: usize| {
        let start = ((side - length) * index as f32 / (count - 1.0).max(1.0)).round();
        (if index == 0 { -before } else { start } - BLEED, start + length + BLEED)
    };
    (0..count as usize).map(stretch).collect()
}

fn part(figure: &Figure, window: Rect) -> Figure {
    let is_seen = |shape: &&Shape| match shape {
        Shape::Label(label) => window.including(label.at) == window,
        Shape::Path { .. } => true,
    };
    Figure { shapes: figure.shapes.iter().filter(is_seen).cloned().collect(), bounds: window, board: window }
}
