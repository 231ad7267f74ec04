//! The marks of a key on hexagons and triangles, where lines run in three directions.

use super::Marks;
use crate::puzzle::board::{Lane, Letter, Mesh, Step};
use crate::puzzle::figure::{Canvas, Colour, Glyph, Label, Path, Point};

/// Why a marked line is none of the board's.
pub(super) fn misfit(mesh: &Mesh, lane: Lane) -> Option<String> {
    match lane.step {
        Step::S => Some(format!("{} has no columns", mesh.geometry.in_words())),
        Step::E if mesh.along(lane).is_empty() => Some(format!("{lane} has no cell of the board")),
        Step::E => None,
        _ if mesh.has(lane.start) && mesh.starts_line(lane.start, lane.step) => None,
        _ => Some(format!("no line of the board starts at {} toward `{}`", lane.start, lane.step.name())),
    }
}

pub(super) fn arrows(canvas: &mut Canvas, mesh: &Mesh, marks: &Marks, lanes: &[Lane]) {
    let mut letters = Letter::alphabet().filter(|_| marks.are_lettered());
    for &lane in lanes.iter().filter(|&&lane| misfit(mesh, lane).is_none()) {
        let tip = canvas.before_lane(mesh, Lane::new(mesh.size(), mesh.along(lane)[0], lane.step));
        let way = mesh.heading(lane.step);
        let (base, half) = (way * -Path::ARROW_LENGTH, way.across() * 0.17);
        let glyph = match lane.step {
            Step::E => Glyph::Pointer(Step::E),
            _ => Glyph::Outline(Path::polygon([Point::default(), base + half, base - half])),
        };
        canvas.symbol(tip, glyph, Colour::BLACK);
        if let Some(letter) = letters.next() {
            canvas.text(tip + base - way * 0.3, Label::note(letter));
        }
    }
}
