//! Shows on a solved example where its code comes from: each part stands at the end of the line that gives it.

use super::{Key, Marks, Method, Readout};
use crate::puzzle::board::{Lane, Step};
use crate::puzzle::figure::{Anchor, Canvas, Diagram, Face, Label, Layer, Stroke, centre, heading, ink, point};

const SIZE: f32 = 0.58;
const LEADER: Stroke = Stroke { dashes: Some(6), ..ink::GRID };

impl Key {
    pub fn with_reading(&self, solution: Diagram, readout: &Readout) -> Diagram {
        let lanes: Vec<Lane> = match (&self.marks, self.method) {
            (Marks::Lines(lanes), _) => lanes.clone(),
            (Marks::Implied, Method::Count | Method::First) => readout.size().each_row().collect(),
            // Dots have their characters in circles, and labels are the code's characters themselves.
            _ => return solution,
        };
        let (bounds, board) = (solution.bounds, solution.board);
        let mut canvas = Canvas::over(solution);
        for lane in lanes {
            let part = self.read_lane(readout, lane).to_uppercase();
            let label = Label { size: SIZE, face: Face::BoldItalic, ..Label::note(&part) };
            let last = readout.along(lane).last().unwrap_or(lane.start);
            let (last, direction) = match readout.mesh() {
                Some(mesh) if lane.step == Step::E => (mesh.exit(last, lane.step), mesh.heading(lane.step)),
                Some(mesh) => (mesh.exit(last, lane.step) - mesh.heading(lane.step) * 0.6, mesh.heading(lane.step)),
                None => (centre(last), heading(lane.step)),
            };
            // Rows and columns may have clues at their ends.
            let (end, has_room) = match lane.step {
                Step::E => (point(bounds.max.x, last.y), bounds.max.x < board.max.x + 0.2),
                Step::S => (point(last.x, bounds.max.y), bounds.max.y < board.max.y + 0.2),
                _ => (last + direction * 0.75, true),
            };
            let start = end + direction * 0.55;
            let leader = [end + direction * if has_room { 0.08 } else { 0.16 }, start - direction * 0.1];
            canvas.trace(Layer::Clue, [leader], LEADER);
            match lane.step {
                Step::E => canvas.text(start, Label { anchor: Anchor::Start, ..label }),
                Step::S => canvas.text(start, Label { anchor: Anchor::Start, ..label }.turned(90.0)),
                _ => canvas.text(start + direction * 0.3 + point(0.16 * part.len() as f32 * direction.x, 0.0), label),
            }
        }
        canvas.finish()
    }
}
