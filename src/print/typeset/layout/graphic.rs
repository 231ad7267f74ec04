//! Figures and pictures, whose size depends on the page that they land on.

use super::{Align, Frame, Space};
use crate::base::geometry::{Point, Rect, point};
use crate::print::typeset::{Art, Item, Placed};

/// A step on the scale of sizes that all graphics on a page climb together.
pub type Level = usize;
/// Every graphic has its `min` here. The levels below are for what cannot fit a page otherwise.
pub const LEAST: Level = 10;
pub const PREFERRED: Level = LEAST + 15;
/// Every graphic has its `max` here.
pub const LARGEST: Level = PREFERRED + 10;
/// How much smaller a graphic is with each level under `LEAST`.
const SQUEEZE: f32 = 0.04;
/// The part of a page's height that a turned figure can count on, next to its heading and rules.
const TURNED_HEIGHT: f32 = 0.8;

#[derive(Clone, Copy)]
pub struct Zoom {
    pub level: Level,
    /// The largest cell at which the row around a graphic fits.
    pub cap: f32,
    /// The cells that the growing figures of a group have in place of their own.
    pub shared: Option<Cells>,
}

impl Zoom {
    pub const PREFERRED: Zoom = Zoom::at(PREFERRED);

    pub const fn at(level: Level) -> Self {
        Self { level, cap: f32::INFINITY, shared: None }
    }

    /// Gives all growing figures among these one cell size at each level.
    pub fn common_to(graphics: &[&Graphic]) -> Self {
        let mut zoom = Self::PREFERRED;
        for graphic in graphics.iter().filter(|graphic| graphic.shares_cells()) {
            let (own, others) = (graphic.cells, zoom.shared.unwrap_or(graphic.cells));
            zoom.cap = zoom.cap.min(graphic.limit);
            zoom.shared = Some(Cells {
                min: own.min.max(others.min),
                preferred: own.preferred.max(others.preferred),
                max: own.max.max(others.max),
                ..own
            });
        }
        zoom
    }
}

#[derive(Clone, Copy)]
pub struct Cells {
    /// Under this it gets a warning. It is below `min` where fine print has raised that.
    pub tolerable: f32,
    pub min: f32,
    pub preferred: f32,
    pub max: f32,
    /// Whether it has `grow`, and so takes whatever room costs no page.
    pub grows: bool,
}

pub struct Graphic {
    art: Art,
    /// In cells, as is the board.
    size: Point,
    board: Rect,
    cells: Cells,
    /// The largest cell at which it fits an empty page.
    limit: f32,
    turned: bool,
    align: Align,
}

impl Graphic {
    pub fn new(art: Art, bounds: Rect, board: Rect, cells: Cells, align: Align, space: Space) -> Self {
        let size = point(bounds.width().max(0.01), bounds.height().max(0.01));
        let board = Rect { min: board.min - bounds.min, max: board.max - bounds.min };
        let limit = (space.width / size.x).min(space.height / size.y);
        Self { art, size, board, cells, limit, turned: false, align }
    }

    /// Turns it to the left if it is too wide for its least cell, and that makes it clearly larger.
    pub fn turned_if_needed(self, space: Space) -> Self {
        let Self { size, board, .. } = self;
        let likely_cell = (space.width / size.y).min(TURNED_HEIGHT * space.height / size.x);
        let is_wide = board.width() > board.height();
        if !is_wide || self.limit >= self.cells.tolerable || likely_cell < 1.05 * self.limit {
            return self;
        }
        Self {
            size: point(size.y, size.x),
            board: Rect {
                min: point(board.min.y, size.x - board.max.x),
                max: point(board.max.y, size.x - board.min.x),
            },
            limit: (space.width / size.y).min(space.height / size.x),
            turned: true,
            ..self
        }
    }

    fn cell(&self, zoom: Zoom) -> f32 {
        let Cells { min, preferred, max, .. } = zoom.shared.filter(|_| self.shares_cells()).unwrap_or(self.cells);
        let between = |from: Level, to: Level| (zoom.level - from) as f32 / (to - from) as f32;
        let wanted = match zoom.level {
            ..LEAST => min.min(self.limit) * (1.0 - SQUEEZE * (LEAST - zoom.level) as f32),
            LEAST..=PREFERRED => min + (preferred - min) * between(LEAST, PREFERRED),
            _ => preferred + (max - preferred) * between(PREFERRED, LARGEST),
        };
        wanted.min(zoom.cap.max(min)).min(self.limit)
    }

    pub fn grows(&self) -> bool {
        self.cells.grows
    }

    /// A figure that is too large for its `min` does not drag the others of its group under theirs.
    fn shares_cells(&self) -> bool {
        self.grows() && self.limit >= self.cells.min
    }

    pub fn width(&self, zoom: Zoom) -> f32 {
        self.size.x * self.cell(zoom)
    }

    pub fn frame(&self, width: f32, zoom: Zoom) -> Frame {
        let cell = self.cell(zoom).min(width / self.size.x);
        let size = self.size * cell;
        let spare = (width - size.x).max(0.0);
        let x = match self.align {
            Align::Centre => ((width - (self.board.min.x + self.board.max.x) * cell) / 2.0).clamp(0.0, spare),
            side => side.share() * spare,
        };
        let at = point(x, 0.0);
        let placed =
            Placed { art: self.art.clone(), size, cell, least_cell: self.cells.tolerable, turned: self.turned };
        let board = Rect { min: at + self.board.min * cell, max: at + self.board.max * cell };
        let board = matches!(self.art, Art::Drawing(_)).then_some(board);
        Frame { width, height: size.y, items: vec![(at, Item::Art(placed))], board }
    }
}
