//! What the writers of drawings share when they read their own link again.

use std::collections::BTreeMap;

use crate::base::diagnostic::Diagnostic;
use crate::puzzle::board::{Cell, Step};
use crate::puzzle::figure::{Anchor, Mark, Motif, Point, Shape, point};

/// How far a text may lie from its place in the figure, in cells.
const TOLERANCE: f32 = 0.55;

pub fn unreadable(fault: Diagnostic) -> Diagnostic {
    Diagnostic::error(format!("its link could not be read again: {}", fault.message))
}

/// The cell of the first wanted text that is not legible near its place. `offset` moves the shown marks onto the
/// wanted ones. A reader paints no text that has the colour of its ground.
pub fn missing_text(wanted: &[Mark], shown: &[Mark], offset: Point) -> Option<Cell> {
    let cell_at = |at: Point| Cell::new(at.y.floor() as i32, at.x.floor() as i32);
    let mut unclaimed = BTreeMap::<(Cell, String), Vec<Point>>::new();
    for (at, text) in texts_of(shown) {
        unclaimed.entry((cell_at(at + offset), text)).or_default().push(at + offset);
    }
    let mut is_shown = |at: Point, text: &String| {
        let mut cells = [cell_at(at)].into_iter().chain(Step::ALL.iter().map(|&step| cell_at(at) + step));
        cells.any(|cell| {
            let Some(places) = unclaimed.get_mut(&(cell, text.clone())) else { return false };
            let index = places.iter().position(|&place| (place - at).length() <= TOLERANCE);
            index.map(|index| places.remove(index)).is_some()
        })
    };
    texts_of(wanted).into_iter().find(|(at, text)| !is_shown(*at, text)).map(|(at, _)| cell_at(at))
}

/// Each text with its middle, or with a point near its start if it may be of any length.
fn texts_of(marks: &[Mark]) -> Vec<(Point, String)> {
    let motifs =
        marks.iter().map(|mark| &mark.motif).filter(|motif| matches!(motif, Motif::Text(..) | Motif::Inset { .. }));
    let mut texts = Vec::new();
    for shape in motifs.flat_map(Motif::paint) {
        let Shape::Label(label) = shape else { continue };
        let half = label.estimated_width() / 2.0;
        let onward = match label.anchor {
            Anchor::Start => half.min(0.2),
            Anchor::Centre if half > 0.5 => 0.2 - half,
            Anchor::Centre => 0.0,
        };
        texts.push((label.at + point(onward, 0.0).turned(label.turn), label.text.trim().to_owned()));
    }
    texts.retain(|(_, text)| !text.is_empty());
    texts
}
