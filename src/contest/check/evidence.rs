//! The picture of a puzzle's fault: its two solutions with their differences marked, its wrong solution with the
//! places that break a rule, or its clues with the places whose rules cannot all hold.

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
    boards: Vec<Diagram>,
    /// The top left cell of each linked board.
    origins: Vec<Cell>,
    places: Vec<Place>,
    mesh: Option<Arc<Mesh>>,
}

impl Evidence {
    pub(super) fn of(task: &Task, verdict: &Verdict<Arc<dyn Solved>>) -> Option<Self> {
        let mesh = task.clues().and_then(|clues| clues.mesh().cloned());
        let of_solutions = |solutions: &[&Arc<dyn Solved>], places: &[Place]| Self {
            boards: solutions.iter().map(|solution| solution.diagram(&KeyRequest::without_marks())).collect(),
            origins: solutions[0].boards().iter().map(|(cell, _)| *cell).collect(),
            places: places.to_vec(),
            mesh: mesh.clone(),
        };
        match verdict {
            Verdict::Multiple { first, second, differences } => Some(of_solutions(&[first, second], differences)),
            Verdict::Wrong(broken) => {
                let solution = task.clues()?.clone().read_solution(task.solution.as_ref()?).ok()?;
                Some(of_solutions(&[&solution], &broken.places))
            }
            Verdict::Impossible(rules) => {
                let places: Vec<Place> = rules.iter().flat_map(|broken| broken.places.clone()).collect();
                // Only a solution tells where each of several linked boards lies.
                let can_be_shown = !places.is_empty() && places.iter().all(|place| board_at(place).is_none());
                let boards = vec![task.clues().filter(|_| can_be_shown)?.diagram(None)];
                Some(Self { boards, origins: Vec::new(), places, mesh: mesh.clone() })
            }
            _ => None,
        }
    }

    pub(super) fn places(&self) -> &[Place] {
        &self.places
    }

    pub fn figure(&self) -> Figure {
        let mut canvas = Canvas::over(self.marked(&self.boards[0]));
        for other in &self.boards[1..] {
            let corner = point(canvas.bounds().max.x + GAP, canvas.bounds().min.y);
            canvas.add(Layer::Clue, Motif::Inset { diagram: self.marked(other), corner, scale: 1.0 });
        }
        canvas.finish().paint()
    }

    fn marked(&self, board: &Diagram) -> Diagram {
        let mut canvas = Canvas::over(board.clone());
        if let Some(mesh) = &self.mesh {
            let cells = self.places.iter().flat_map(|place| cells_on(mesh, place));
            canvas.symbols(Layer::Clue, cells.map(|cell| mesh.centre(cell)), Glyph::Circle(RADIUS), MARK);
            return canvas.finish();
        }
        let (mut origin, mut outlines) = (point(0.0, 0.0), Vec::new());
        for place in &self.places {
            if let Some(cell) = board_at(place).and_then(|board| self.origins.get(board)) {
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
