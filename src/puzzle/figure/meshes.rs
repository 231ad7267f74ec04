//! Draws boards that wrap, and boards of hexagons or triangles.

use std::fmt::Display;
use std::sync::Arc;

use super::{Canvas, Colour, Ends, Glyph, Grey, Label, Layer, Motif, Path, Point, Site, Stroke, Weight, ink};
use crate::puzzle::board::{Cell, Edge, Lane, Mesh, Outside, Regions, Slot, Vertex};

/// An edge of the board beyond which the opposite one follows.
const OPEN_EDGE: Stroke = Stroke { weight: Weight::Points(1.0), colour: Grey(0.2), dashes: Some(3), ..ink::GRID };
/// From the rim to the middle of an outside clue. The clues of two lines that cross in front of the rim stay apart.
const CLUE_DISTANCE: f32 = 1.0;
const CLUE_ARROW: Stroke = Stroke { weight: Weight::Points(0.6), ..ink::OUTLINE };

impl Canvas {
    /// A canvas on which marks in cells go to where this board has those cells.
    pub fn on(mesh: &Arc<Mesh>) -> Canvas {
        let mut canvas = Canvas::new(mesh.size());
        if mesh.geometry.is_staggered() {
            canvas.set_board(mesh.bounds());
            canvas.mesh = Some(mesh.clone());
        }
        canvas
    }

    /// The inner lines, the frame, and the open edges.
    pub fn mesh_grid(&mut self, mesh: &Mesh, inner: Stroke) {
        self.edges(mesh, Layer::Grid, inner, |_, edge| edge.beyond.is_some() && !edge.wraps);
        self.open_edges(mesh);
        self.edges(mesh, Layer::Border, ink::FRAME, |_, edge| edge.beyond.is_none());
        // A gap with cells all round would pass for a cell if it stayed white.
        let is_hole = |&cell: &Cell| !mesh.has(cell) && mesh.neighbours(cell).count() == mesh.edges(cell).len();
        self.symbols(Layer::Grid, mesh.size().cells().filter(is_hole), Glyph::Hatching, ink::GRID);
    }

    pub fn open_edges(&mut self, mesh: &Mesh) {
        self.edges(mesh, Layer::Grid, OPEN_EDGE, |_, edge| edge.beyond.is_some() && edge.wraps);
    }

    /// A dot on each corner, and faint lines that tell which dots are neighbours.
    pub fn mesh_dots(&mut self, mesh: &Mesh) {
        self.edges(mesh, Layer::Grid, ink::DASHED, |_, _| true);
        let corners = mesh.corners().into_keys().map(|corner| mesh.point(corner));
        self.symbols(Layer::Border, corners, Glyph::Circle(0.055), Colour::BLACK);
    }

    /// The borders between regions. One on an open edge shows at both ends of the board.
    pub fn mesh_borders(&mut self, mesh: &Mesh, layer: Layer, stroke: Stroke, regions: &Regions) {
        let parts = |cell, edge: &Edge| edge.beyond.is_some_and(|other| regions.of(cell) != regions.of(other));
        self.edges(mesh, layer, stroke, parts);
    }

    /// Strokes the sides of cells that `wanted` picks. It must pick a shared side for both its cells or for neither.
    pub fn edges(&mut self, mesh: &Mesh, layer: Layer, stroke: Stroke, wanted: impl Fn(Cell, &Edge) -> bool) {
        let is_staggered = mesh.geometry.is_staggered();
        let site = |(down, right): Vertex| match is_staggered {
            true => Site::from(mesh.point((down, right))),
            false => Site::corner(Cell::new(down / 2, right / 2)),
        };
        let mut lines = Vec::new();
        for cell in mesh.cells() {
            let is_first = |edge: &Edge| edge.wraps || edge.beyond.is_none_or(|other| cell < other);
            let edges = mesh.edges(cell).into_iter().filter(|edge| is_first(edge) && wanted(cell, edge));
            lines.extend(edges.map(|edge| edge.ends.map(site)));
        }
        // Square ends would stick out at corners that are no right angles.
        let ends = if is_staggered && stroke.ends == Ends::Square { Ends::Round } else { stroke.ends };
        self.trace(layer, lines, Stroke { ends, ..stroke });
    }

    /// A line between the centres of each two neighbours that are `linked`. It leaves by an open edge and comes back.
    pub fn mesh_lines(&mut self, mesh: &Mesh, linked: impl Fn(Cell, Cell) -> bool) {
        let mut lines = Vec::new();
        for cell in mesh.cells() {
            for edge in mesh.edges(cell) {
                let Some(other) = edge.beyond.filter(|&other| linked(cell, other)) else { continue };
                if edge.wraps {
                    let (from, middle) =
                        (mesh.centre(cell), (mesh.point(edge.ends[0]) + mesh.point(edge.ends[1])) * 0.5);
                    lines.push([cell.into(), cell + (middle - from) * 1.3]);
                } else if cell < other {
                    lines.push([cell, other].map(Site::from));
                }
            }
        }
        self.trace(Layer::Solution, lines, ink::LOOP);
    }

    /// Outside clues whose lanes start at them. On hexagons and triangles, an arrow tells the line of each.
    pub fn mesh_outside(&mut self, mesh: &Mesh, clues: &Outside<impl Display>) {
        if !mesh.geometry.is_staggered() {
            let usual = |Slot { side, lane }: Slot| {
                Slot::new(
                    mesh.size(),
                    side,
                    if side.faces_rows() { lane.start.row } else { lane.start.column } as usize,
                )
            };
            return self.outside(&Vec::from_iter(clues.iter().map(|(slot, clue)| (usual(*slot), clue))));
        }
        for (Slot { lane, .. }, clue) in clues {
            let (entry, outward) = (mesh.exit(lane.start, -lane.step), mesh.heading(-lane.step));
            let sites = [CLUE_DISTANCE - 0.3, 0.1].map(|distance| Site::from(entry + outward * distance)).to_vec();
            self.add(Layer::Clue, Motif::Arrow { sites, radius: None, head: (0.14, 25.0), stroke: CLUE_ARROW });
            self.text(entry + outward * CLUE_DISTANCE, Label::clue(clue).sized(0.48, 0.46));
        }
    }

    /// Where a mark can stand on a lane's line before its first cell: beyond any outside clues.
    pub fn before_lane(&self, mesh: &Mesh, lane: Lane) -> Point {
        let is_beside_rim = |mark: &super::Mark| matches!(mark.motif, Motif::Arrow { stroke: CLUE_ARROW, .. });
        let distance = if self.marks.iter().any(is_beside_rim) { CLUE_DISTANCE + 0.4 } else { 0.2 };
        mesh.exit(lane.start, -lane.step) + mesh.heading(-lane.step) * distance
    }
}

impl Motif {
    /// Moves what stands in a cell of the array to that cell of the board.
    pub(super) fn move_onto(&mut self, mesh: &Mesh) {
        let cell_of = |site: &Site| site.spot.map(|spot| spot.first).filter(|&cell| mesh.size().contains(cell));
        let place = |site: &mut Site| {
            if let Some(cell) = cell_of(site) {
                *site = Site::from(mesh.centre(cell) + site.shift);
            }
        };
        match self {
            Motif::Text(site, _) => place(site),
            Motif::Symbols(symbols, _) => {
                for (site, glyph) in symbols {
                    match (cell_of(site), &glyph) {
                        (Some(cell), Glyph::Cell) => {
                            let corners = mesh.outline(cell).into_iter().map(|corner| corner - mesh.centre(cell));
                            *glyph = Glyph::Outline(Path::polygon(corners));
                        }
                        (Some(_), Glyph::Hatching) => {
                            *glyph = Glyph::Outline(glyph.outline(Point::default()).map(|at| at * 0.68));
                        }
                        _ => {}
                    }
                    place(site);
                }
            }
            Motif::Lines(lines, _) => lines.iter_mut().flatten().for_each(place),
            Motif::Arrow { sites, .. } => sites.iter_mut().for_each(place),
            // Such a board takes no shapes that span cells, and an inset stands at a point.
            Motif::Cage { .. } | Motif::Patch(..) | Motif::Inset { .. } => {}
        }
    }
}
