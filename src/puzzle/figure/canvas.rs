//! Collects marks in layers, so that a type may draw in any order.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::{Anchor, Diagram, Glyph, Label, Layer, Mark, Motif, Owner, Paint, Rect, Shape, Site, Stroke, point};
use crate::puzzle::board::{Cell, Mesh, Size, Spot, Step};

/// Cells, spots or sites.
pub trait Sites: IntoIterator<Item: Into<Site>> {}
impl<T: IntoIterator<Item: Into<Site>>> Sites for T {}

pub struct Canvas {
    /// Whose marks are being drawn.
    pub owner: Owner,
    pub(super) size: Size,
    /// Cells in which a solution writes nothing, since a clue stands there.
    pub(super) taken: HashSet<Cell>,
    /// Cells that lie outside the board's outline, so that the key's arrows may stand in them.
    pub beyond_edge: HashSet<Cell>,
    /// The signs on each edge, and the cells with small print in a corner, so that no two share a place.
    pub(super) edge_signs: HashMap<Spot, Vec<&'static str>>,
    pub(super) noted_corners: HashSet<(Cell, Step)>,
    /// The board, if its cells are not where those of the array are.
    pub mesh: Option<Arc<Mesh>>,
    pub(super) marks: Vec<Mark>,
    board: Rect,
    bounds: Rect,
}

impl Canvas {
    pub fn new(size: Size) -> Self {
        let board = Rect { min: point(0.0, 0.0), max: point(size.columns as f32, size.rows as f32) };
        Self {
            owner: Owner::Clue,
            size,
            taken: HashSet::new(),
            beyond_edge: HashSet::new(),
            edge_signs: HashMap::new(),
            noted_corners: HashSet::new(),
            mesh: None,
            marks: Vec::new(),
            board,
            bounds: board,
        }
    }

    /// Goes on drawing the key's marks on a finished figure.
    pub fn over(Diagram { marks, bounds, board }: Diagram) -> Self {
        Self { owner: Owner::Key, marks, board, bounds, ..Self::new(Size::new(0, 0)) }
    }

    /// Starts a figure that is no grid.
    pub fn set_board(&mut self, board: Rect) {
        (self.board, self.bounds) = (board, board);
    }

    pub fn board(&self) -> Rect {
        self.board
    }

    /// All that has been drawn so far.
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// Keeps an area free.
    pub fn reserve(&mut self, area: Rect) {
        self.bounds = self.bounds.union(area);
    }

    /// The layer for most of the owner's marks. The solver's never hide a clue.
    pub fn layer(&self) -> Layer {
        if self.owner == Owner::Solver { Layer::Solution } else { Layer::Clue }
    }

    pub fn text(&mut self, site: impl Into<Site>, label: Label) {
        self.add(Layer::Clue, Motif::Text(site.into(), label));
    }

    pub fn symbol(&mut self, site: impl Into<Site>, glyph: Glyph, paint: impl Into<Paint>) {
        self.symbols(self.layer(), [site], glyph, paint);
    }

    pub fn symbols(&mut self, layer: Layer, sites: impl Sites, glyph: Glyph, paint: impl Into<Paint>) {
        self.glyphs(layer, sites.into_iter().map(|site| (site, glyph.clone())), paint);
    }

    pub fn glyphs(
        &mut self,
        layer: Layer,
        glyphs: impl Iterator<Item = (impl Into<Site>, Glyph)>,
        paint: impl Into<Paint>,
    ) {
        self.add(layer, Motif::Symbols(glyphs.map(|(site, glyph)| (site.into(), glyph)).collect(), paint.into()));
    }

    /// Each line runs through its sites.
    pub fn trace(&mut self, layer: Layer, lines: impl IntoIterator<Item: Sites>, stroke: Stroke) {
        let lines = lines.into_iter().map(|line| line.into_iter().map(Into::into).collect());
        self.add(layer, Motif::Lines(lines.collect(), stroke));
    }

    pub fn add(&mut self, layer: Layer, motif: Motif) {
        self.add_mark(Mark { owner: self.owner, layer, motif });
    }

    pub fn add_mark(&mut self, mut mark: Mark) {
        if let Some(mesh) = &self.mesh {
            mark.motif.move_onto(mesh);
        }
        let shapes = mark.motif.paint();
        self.bounds = shapes.iter().fold(self.bounds, including);
        self.marks.extend((!shapes.is_empty()).then_some(mark));
    }

    pub fn finish(mut self) -> Diagram {
        self.marks.sort_by_key(|mark| mark.layer);
        Diagram { marks: self.marks, bounds: self.bounds, board: self.board }
    }
}

fn including(bounds: Rect, shape: &Shape) -> Rect {
    let label = match shape {
        Shape::Path { path, .. } => return path.points().fold(bounds, Rect::including),
        Shape::Label(label) => label,
    };
    let width = label.estimated_width();
    let shift = if label.anchor == Anchor::Start { width / 2.0 } else { 0.0 };
    let middle = label.at + point(shift, 0.0).turned(label.turn);
    let (along, across) = (point(width, 0.0).turned(label.turn), point(0.0, 0.8 * label.size).turned(label.turn));
    bounds.union(Rect::around(middle, along.x.abs() + across.x.abs(), along.y.abs() + across.y.abs()))
}
