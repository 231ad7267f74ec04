//! The picture of a puzzle's fault: its two solutions with their differences marked, or its wrong solution with
//! the places that break a rule.

use std::sync::Arc;

use crate::contest::file::{KeyRequest, Task};
use crate::puzzle::board::{Cell, Mesh, Place, Slot};
use crate::puzzle::figure::{
    Canvas, Colour, Diagram, Figure, Glyph, Layer, Motif, Site, Stroke, centre, corner, ink, point,
};
use crate::puzzle::logic::Verdict;
use crate::puzzle::types::Solved;
use crate::puzzle::types::linked::board_at;

/// It is for the author's screen, so it may have colour.
const MARK: Stroke = ink::band(0.07, Colour::Rgb([220, 30, 30]));
const RADIUS: f32 = 0.42;
const GAP: f32 = 0.8;

#[derive(Clone)]
pub struct Evidence {
    /// One or two.
    solutions: Vec<Arc<dyn Solved>>,
    places: Vec<Place>,
    mesh: Option<Arc<Mesh>>,
}

impl Evidence {
    pub(super) fn of(task: &Task, verdict: &Verdict<Arc<dyn Solved>>) -> Option<Self> {
        let mesh = task.clues().and_then(|clues| clues.mesh().cloned());
        match verdict {
            Verdict::Multiple { first, second, differences } => {
                Some(Self { solutions: vec![first.clone(), second.clone()], places: differences.clone(), mesh })
            }
            Verdict::Wrong(broken) => {
                let solution = task.clues()?.clone().read_solution(task.solution.as_ref()?).ok()?;
                Some(Self { solutions: vec![solution], places: broken.places.clone(), mesh })
            }
            _ => None,
        }
    }

    pub(super) fn places(&self) -> &[Place] {
        &self.places
    }

    pub fn figure(&self) -> Figure {
        let mut canvas = Canvas::over(self.marked(self.solutions[0].as_ref()));
        for other in &self.solutions[1..] {
            let corner = point(canvas.bounds().max.x + GAP, canvas.bounds().min.y);
            canvas.add(Layer::Clue, Motif::Inset { diagram: self.marked(other.as_ref()), corner, scale: 1.0 });
        }
        canvas.finish().paint()
    }

    fn marked(&self, solution: &dyn Solved) -> Diagram {
        let mut canvas = Canvas::over(solution.diagram(&KeyRequest::without_marks()));
        if let Some(mesh) = &self.mesh {
            let cells = self.places.iter().flat_map(|place| cells_on(mesh, place));
            canvas.symbols(Layer::Clue, cells.map(|cell| mesh.centre(cell)), Glyph::Circle(RADIUS), MARK);
            return canvas.finish();
        }
        let (boards, mut origin, mut outlines) = (solution.boards(), point(0.0, 0.0), Vec::new());
        for place in &self.places {
            if let Some((cell, _)) = board_at(place).and_then(|board| boards.get(board)) {
                origin = corner(*cell);
            }
            outlines.extend(outline(place).map(|(site, glyph)| (site + origin, glyph)));
        }
        canvas.glyphs(Layer::Clue, outlines.into_iter(), MARK);
        canvas.finish()
    }
}

fn cells_on(mesh: &Mesh, place: &Place) -> Vec<Cell> {
    match *place {
        Place::Cell(cell) if mesh.has(cell) => vec![cell],
        Place::Lane(lane) | Place::Outside(Slot { lane, .. }) => mesh.along(lane),
        _ => Vec::new(),
    }
}

fn outline(place: &Place) -> Option<(Site, Glyph)> {
    let along = |first, last| (Site::from(first), Glyph::Capsule(centre(last) - centre(first), RADIUS));
    Some(match *place {
        Place::Cell(cell) => (cell.into(), Glyph::Rect(2.0 * RADIUS, 2.0 * RADIUS)),
        Place::Corner(point) => (Site::corner(point), Glyph::Circle(0.25)),
        Place::Lane(lane) => along(lane.start, lane.cells().last()?),
        Place::Outside(slot) => along(slot.cell(), slot.view().cells().last()?),
        // These are not on the grid; the message names them.
        Place::Domino(..) | Place::Item(..) => return None,
    })
}
