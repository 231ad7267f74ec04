//! Draws a document as marks in the house style: the editor's things in the editor's places and order.

mod arrows;
mod board;
mod lines;
mod objects;
mod pen;
mod sight;
mod signs;
mod style;
mod symbols;
mod text;
mod unseen;

use std::collections::HashSet;

pub use objects::pill_reach;
pub use sight::{probes, stands_out, topmost};
pub(super) use style::{line_stroke, shape_paint, surface_colour, text_colour};

use super::Document;
use super::lattice::{Lattice, Tiling};
use super::layer::Layer;
use super::things::{LineKind, TrailKind};
use crate::puzzle::board::Size;
use crate::puzzle::figure::{
    self, Canvas, Colour, Diagram, Mark, Motif, Owner, Point, Rect, Site, nearest_spot, position,
};
use pen::{HERE, Pen};

/// A triangle with sides of one cell would be too small to write in.
const TRIANGLE_SCALE: f32 = 1.5;

/// Paints one layer.
struct Painter<'a> {
    layer: &'a Layer,
    lattice: &'a Lattice,
    owner: Owner,
}

impl Document {
    /// The rows and columns of a board that has them.
    pub fn grid_size(&self) -> Option<Size> {
        let board = self.board().filter(|_| self.lattice.is_grid())?;
        Some(Size::new(board.height().round() as usize, board.width().round() as usize))
    }

    /// The rectangle round the board's cells.
    pub(super) fn board(&self) -> Option<Rect> {
        around(self.cells.iter().flat_map(|&cell| self.lattice.corners(cell)))
    }

    /// The top left of the board is at the origin, as for any type.
    pub fn canvas(&self, with_answer: bool) -> Canvas {
        let (mut marks, texts) = self.marks(with_answer);
        marks.extend(texts.into_iter().map(|(_, text)| text));
        let board = self.board().unwrap_or_else(|| Rect::around(Point::default(), 1.0, 1.0));
        let mut canvas = Canvas::new(self.grid_size().unwrap_or(Size::new(1, 1)));
        if self.grid_size().is_some() {
            for mut mark in marks {
                onto_board(&mut mark, board.min);
                canvas.add_mark(mark);
            }
        } else {
            let scale = if self.lattice.tiling == Tiling::Triangle { TRIANGLE_SCALE } else { 1.0 };
            let (diagram, corner) = (Diagram { marks, bounds: board, board }, Point::default());
            canvas.set_board(Rect { min: corner, max: (board.max - board.min) * scale });
            canvas.add(figure::Layer::Clue, Motif::Inset { diagram, corner, scale });
        }
        canvas
    }

    /// The indices of the puzzle's writings of which some text can be seen.
    pub(super) fn legible_writings(&self) -> HashSet<usize> {
        self.marks(false).1.into_iter().map(|(index, _)| index).collect()
    }

    /// The marks in the order of painting, in the lattice's coordinates, and the texts that lie over them all.
    /// Each text has the index of its writing in its layer.
    fn marks(&self, with_answer: bool) -> (Vec<Mark>, Vec<(usize, Mark)>) {
        let mut painters = vec![self.painter(&self.puzzle, Owner::Clue)];
        painters.extend(with_answer.then(|| self.painter(&self.answer, Owner::Solver)));
        let (mut ground, mut grid, mut marks, mut texts) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for painter in &painters {
            painter.surfaces(&mut ground, painter.owner == Owner::Solver && self.may_lighten_shading());
        }
        for painter in &painters {
            painter.symbols(&mut ground, false);
            painter.trails(&mut ground, &[TrailKind::Band, TrailKind::Thermometer, TrailKind::Tube]);
            painter.trails(&mut grid, &[TrailKind::ArrowFromCircle, TrailKind::Arrow]);
            painter.lines(&mut grid, LineKind::Wall);
        }
        self.grid_lines(&mut painters[0].pen(&mut grid, HERE));
        for painter in &painters {
            painter.trails(&mut marks, &[TrailKind::Polygon]);
            painter.lines(&mut marks, LineKind::Centre);
            painter.lines(&mut marks, LineKind::Edge);
        }
        self.corner_dots(&mut painters[0].pen(&mut marks, HERE));
        for painter in &painters {
            painter.discs(&mut marks);
        }
        for painter in &painters {
            painter.symbols(&mut marks, true);
            painter.lines(&mut marks, LineKind::Cage);
        }
        for painter in &painters {
            painter.writings(&mut marks, &mut texts);
        }
        let on = |layer, marks: Vec<Mark>| marks.into_iter().map(move |mark| Mark { layer, ..mark });
        let marks: Vec<Mark> =
            on(figure::Layer::Fill, ground).chain(on(figure::Layer::Grid, grid)).chain(marks).collect();
        sight::drop_unseen_text(&mut texts, &marks, &self.lattice);
        (marks, texts)
    }

    fn painter<'a>(&'a self, layer: &'a Layer, owner: Owner) -> Painter<'a> {
        Painter { layer, lattice: &self.lattice, owner }
    }

    /// The editor's usual shade is too dark for clues on it. The house shade stands in unless it could be mistaken.
    fn may_lighten_shading(&self) -> bool {
        let mut parts = [&self.puzzle, &self.answer]
            .into_iter()
            .flat_map(|layer| &layer.surfaces)
            .flat_map(|surface| &surface.parts);
        let is_like_it = |colour| matches!(colour, Colour::Grey(0.5..0.85));
        !parts.any(|&(style, colour)| colour.or(surface_colour(style)).is_some_and(is_like_it))
            && !self.answer.writings.iter().any(|writing| style::text_colour(writing.style) == Colour::WHITE)
    }
}

impl Painter<'_> {
    fn pen<'b>(&'b self, marks: &'b mut Vec<Mark>, at: Point) -> Pen<'b> {
        Pen { marks, lattice: self.lattice, at, scale: 1.0, owner: self.owner }
    }
}

fn around(mut points: impl Iterator<Item = Point>) -> Option<Rect> {
    let first = points.next()?;
    Some(points.fold(Rect { min: first, max: first }, Rect::including))
}

/// Puts a mark of a square board on its cells, edges and corners. `origin` is the board's top left corner.
pub fn onto_board(mark: &mut Mark, origin: Point) {
    let place = |site: &mut Site| {
        let at = site.point() - origin;
        *site = Site::from(nearest_spot(at)) + (at - position(nearest_spot(at)));
    };
    match &mut mark.motif {
        Motif::Text(site, _) => place(site),
        Motif::Symbols(symbols, _) => symbols.iter_mut().map(|(site, _)| site).for_each(place),
        Motif::Lines(lines, _) => lines.iter_mut().flatten().for_each(place),
        Motif::Arrow { sites, .. } => sites.iter_mut().for_each(place),
        Motif::Cage { .. } | Motif::Patch(..) | Motif::Inset { .. } => {}
    }
}
