//! A board as a graph: its cells, which of them touch, their corners, and the straight lines through them.
//!
//! The cells lie in an array, each row from its first place on, so `r2c3` is the third place of the second row on any
//! board. Only this file knows where a place lies on the lattice.

use std::collections::BTreeMap;

use super::{Cell, Flank, Geometry, Grid, Lane, Regions, Size, Slot, Step};
use crate::base::geometry::{Point, Rect, point};

const ROOT_3: f32 = 1.732_050_8;
/// In cells of a square board. A clue then has about as much room in a triangle as in a square.
const SIDE_OF_A_TRIANGLE: f32 = 1.7;

/// A point at which sides of cells meet, in whole steps down and to the right.
pub type Vertex = (i32, i32);

/// One side of a cell, going clockwise.
#[derive(Clone, Copy)]
pub struct Edge {
    pub ends: [Vertex; 2],
    /// None at the rim of the board.
    pub beyond: Option<Cell>,
    /// Whether the cell beyond is at the other edge of a board that wraps.
    pub wraps: bool,
}

/// What a cell's shape tells. Its corners go clockwise, and each side starts at the corner with its index.
struct Tile {
    centre: Vertex,
    corners: &'static [Vertex],
    across_sides: &'static [(i32, i32)],
}

const SQUARE: Tile = Tile {
    centre: (1, 1),
    corners: &[(0, 0), (0, 2), (2, 2), (2, 0)],
    across_sides: &[(-1, 0), (0, 1), (1, 0), (0, -1)],
};
const HEXAGON: Tile = Tile {
    centre: (0, 0),
    corners: &[(-2, 0), (-1, 1), (1, 1), (2, 0), (1, -1), (-1, -1)],
    across_sides: &[(-1, 1), (0, 2), (1, 1), (1, -1), (0, -2), (-1, -1)],
};
const UPRIGHT: Tile =
    Tile { centre: (2, 0), corners: &[(0, 0), (3, 1), (3, -1)], across_sides: &[(0, 1), (1, 0), (0, -1)] };
const INVERTED: Tile =
    Tile { centre: (1, 0), corners: &[(0, -1), (0, 1), (3, 0)], across_sides: &[(-1, 0), (0, 1), (0, -1)] };
/// The twelve triangles that touch an upright one, each beside the next.
const AROUND_UPRIGHT: [(i32, i32); 12] =
    [(-1, -1), (-1, 0), (-1, 1), (0, 1), (0, 2), (1, 2), (1, 1), (1, 0), (1, -1), (1, -2), (0, -2), (0, -1)];

/// A row, and a distance from the left in which a hexagon counts 2 and any other cell 1.
type Position = (i32, i32);

#[derive(Clone, Debug)]
pub struct Mesh {
    pub geometry: Geometry,
    /// False for a place of the array that is no cell.
    pub board: Grid<bool>,
    /// The position of each row's first place. On triangles, the first place of the first row points up.
    pub starts: Vec<i32>,
    /// What the cells cover of the lattice. A figure starts at its top left.
    extent: Rect,
    scale: f32,
}

impl Mesh {
    pub fn new(geometry: Geometry, board: Grid<bool>, starts: Vec<i32>) -> Mesh {
        let scale = if geometry == Geometry::Triangles { SIDE_OF_A_TRIANGLE } else { 1.0 };
        let mut mesh = Mesh { geometry, board, starts, extent: Rect::default(), scale };
        let corners = Vec::from_iter(mesh.cells().flat_map(|cell| mesh.outline(cell)));
        if !geometry.is_staggered() {
            mesh.extent.max = point(mesh.size().columns as f32, mesh.size().rows as f32);
        } else if let Some(&first) = corners.first() {
            mesh.extent = corners.into_iter().fold(Rect { min: first, max: first }, Rect::including);
        }
        mesh
    }

    /// The same board, with its cells further apart in a figure.
    pub fn enlarged(self, factor: f32) -> Mesh {
        let extent = Rect { min: self.extent.min * factor, max: self.extent.max * factor };
        Mesh { extent, scale: self.scale * factor, ..self }
    }

    pub fn size(&self) -> Size {
        self.board.size()
    }

    pub fn has(&self, cell: Cell) -> bool {
        self.board.has(cell)
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.board.cells()
    }

    fn pitch(&self) -> i32 {
        if self.geometry == Geometry::Hexagons { 2 } else { 1 }
    }

    fn position(&self, cell: Cell) -> Position {
        (cell.row, self.starts[cell.row as usize] + self.pitch() * cell.column)
    }

    fn wrapped(&self, (row, x): Position) -> Position {
        let (rows, columns) = (self.size().rows as i32, self.size().columns as i32);
        match self.geometry {
            Geometry::Cylinder => (row, x.rem_euclid(columns)),
            Geometry::Torus => (row.rem_euclid(rows), x.rem_euclid(columns)),
            Geometry::Hexagons | Geometry::Triangles => (row, x),
        }
    }

    fn cell_at(&self, position: Position) -> Option<Cell> {
        let (row, x) = self.wrapped(position);
        let start = self.starts.get(usize::try_from(row).ok()?)?;
        Some(Cell::new(row, (x - start).div_euclid(self.pitch()))).filter(|&cell| self.has(cell))
    }

    fn points_up(&self, (row, x): Position) -> bool {
        (row + x - self.starts[0]) % 2 == 0
    }

    fn tile(&self, position: Position) -> &'static Tile {
        match self.geometry {
            Geometry::Cylinder | Geometry::Torus => &SQUARE,
            Geometry::Hexagons => &HEXAGON,
            Geometry::Triangles if self.points_up(position) => &UPRIGHT,
            Geometry::Triangles => &INVERTED,
        }
    }

    fn vertex(&self, (row, x): Position, (down, right): Vertex) -> Vertex {
        if self.geometry.is_staggered() { (3 * row + down, x + right) } else { (2 * row + down, 2 * x + right) }
    }

    /// The next position on a straight line. A line of triangles zigzags between two grid lines.
    fn advance(&self, (row, x): Position, step: Step) -> Position {
        match self.geometry {
            _ if step.down == 0 => (row, x + self.pitch() * step.right),
            Geometry::Triangles if self.points_up((row, x)) == (step.down > 0) => (row + step.down, x),
            Geometry::Triangles => (row, x + step.right),
            _ => (row + step.down, x + step.right),
        }
    }

    /// The sides of a cell, clockwise.
    pub fn edges(&self, cell: Cell) -> Vec<Edge> {
        let (row, x) = self.position(cell);
        let Tile { corners, across_sides, .. } = self.tile((row, x));
        let edge = |(index, &(down, right)): (usize, &(i32, i32))| {
            let ends = [index, (index + 1) % corners.len()].map(|corner| self.vertex((row, x), corners[corner]));
            let position = (row + down, x + right);
            Edge { ends, beyond: self.cell_at(position), wraps: self.wrapped(position) != position }
        };
        across_sides.iter().enumerate().map(edge).collect()
    }

    /// The cells that share an edge with it.
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        self.edges(cell).into_iter().filter_map(|edge| edge.beyond)
    }

    /// Each two cells that share an edge, once, the earlier first.
    pub fn pairs(&self) -> impl Iterator<Item = (Cell, Cell)> {
        self.cells().flat_map(|a| self.neighbours(a).filter(move |&b| a < b).map(move |b| (a, b)))
    }

    pub fn on_rim(&self, cell: Cell) -> bool {
        self.edges(cell).iter().any(|edge| edge.beyond.is_none())
    }

    /// The places that touch a cell, at least at a corner, each beside the next. None where there is no cell.
    pub fn ring(&self, cell: Cell) -> Vec<Option<Cell>> {
        let (row, x) = self.position(cell);
        let offsets: Vec<(i32, i32)> = match self.geometry {
            Geometry::Cylinder | Geometry::Torus => Step::ALL.iter().map(|step| (step.down, step.right)).collect(),
            Geometry::Hexagons => HEXAGON.across_sides.to_vec(),
            Geometry::Triangles if self.points_up((row, x)) => AROUND_UPRIGHT.to_vec(),
            Geometry::Triangles => AROUND_UPRIGHT.iter().map(|&(down, right)| (-down, -right)).collect(),
        };
        offsets.into_iter().map(|(down, right)| self.cell_at((row + down, x + right))).collect()
    }

    /// For each corner of the board, the cells around it, each with its side that starts there.
    pub fn corners(&self) -> BTreeMap<Vertex, Vec<(Cell, Edge)>> {
        let mut corners = BTreeMap::<_, Vec<_>>::new();
        for cell in self.cells() {
            for edge in self.edges(cell) {
                let (down, right) = edge.ends[0];
                let (row, x) = self.wrapped((down / 2, right / 2));
                let corner = if self.geometry.is_staggered() { (down, right) } else { (2 * row, 2 * x) };
                corners.entry(corner).or_default().push((cell, edge));
            }
        }
        corners
    }

    /// The cells around each corner that has cells all round, each beside the next.
    pub fn junctions(&self) -> Vec<Vec<Cell>> {
        let mut junctions = Vec::new();
        for around in self.corners().into_values() {
            if around.iter().all(|(_, edge)| edge.beyond.is_some()) {
                let next = |cell: &Cell| around.iter().find(|(own, _)| own == cell)?.1.beyond;
                junctions.push(std::iter::successors(Some(around[0].0), next).take(around.len()).collect());
            }
        }
        junctions
    }

    /// The groups of `included` cells that share edges wherever `joined` holds.
    pub fn regions(&self, included: impl Fn(Cell) -> bool, joined: impl Fn(Cell, Cell) -> bool) -> Regions {
        Regions::flood_by(self.size(), |cell| self.neighbours(cell), |cell| self.has(cell) && included(cell), joined)
    }

    /// The places from `start` on in one direction, with none for a gap. It ends with the last cell, and goes
    /// round a board that wraps just once.
    pub fn course(&self, start: Cell, step: Step) -> Vec<Option<Cell>> {
        let Size { rows, columns } = self.size();
        let length = match step {
            Step { down: 0, .. } => columns,
            _ if self.geometry == Geometry::Triangles => 2 * rows,
            _ => rows,
        };
        let positions = std::iter::successors(Some(self.position(start)), |&at| Some(self.advance(at, step)));
        let mut places = Vec::from_iter(positions.take(length).map(|at| self.cell_at(at)));
        while places.last() == Some(&None) {
            places.pop();
        }
        places
    }

    /// The cells of a lane, which follows the board's own lines.
    pub fn along(&self, lane: Lane) -> Vec<Cell> {
        self.course(lane.start, lane.step).into_iter().flatten().collect()
    }

    /// Whether no cell lies before this one in its line. On a board that wraps, lines start at the edge of the array.
    pub fn starts_line(&self, cell: Cell, step: Step) -> bool {
        if self.geometry.is_staggered() {
            return self.course(cell, -step).len() == 1;
        }
        !self.size().ray(cell, -step).any(|before| self.has(before))
    }

    /// All lines that run in one direction: rows from the top, and the others from the left.
    pub fn lanes(&self, step: Step) -> Vec<Lane> {
        let mut firsts = Vec::from_iter(self.cells().filter(|&cell| self.starts_line(cell, step)));
        if step.down != 0 {
            let way = self.heading(step);
            let crossing = |cell: Cell| self.centre(cell).x - self.centre(cell).y * way.x / way.y;
            firsts.sort_by(|&a, &b| crossing(a).total_cmp(&crossing(b)));
        }
        firsts.into_iter().map(|first| Lane::new(self.size(), first, step)).collect()
    }

    /// The lines of all directions, each once.
    pub fn all_lanes(&self) -> Vec<Lane> {
        self.geometry.axes().iter().flat_map(|&step| self.lanes(step)).collect()
    }

    /// A line that a gap interrupts, so that it might count as one line or as two.
    pub fn broken_lane(&self) -> Option<Lane> {
        let is_broken = |lane: &Lane| match self.geometry.is_staggered() {
            true => self.course(lane.start, lane.step).contains(&None),
            false => !lane.cells().all(|cell| self.has(cell)) || self.size().contains(lane.start + -lane.step),
        };
        self.all_lanes().into_iter().find(is_broken)
    }

    /// The places for the clues of one field, in the order in which they are written. Each lane starts at its clue.
    pub fn slots(&self, &(_, side, step): &Flank) -> Vec<Slot> {
        self.lanes(step).into_iter().map(|lane| Slot { side, lane }).collect()
    }

    /// The width of a cell in a figure.
    pub fn scale(&self) -> f32 {
        self.scale
    }

    /// What the cells cover of a figure.
    pub fn bounds(&self) -> Rect {
        Rect { min: Point::default(), max: self.extent.max - self.extent.min }
    }

    pub fn point(&self, (down, right): Vertex) -> Point {
        let height = if self.geometry.is_staggered() { ROOT_3 / 6.0 } else { 0.5 };
        point(right as f32 * 0.5, down as f32 * height) * self.scale() - self.extent.min
    }

    fn centre_at(&self, position: Position) -> Point {
        self.point(self.vertex(position, self.tile(position).centre))
    }

    pub fn centre(&self, cell: Cell) -> Point {
        self.centre_at(self.position(cell))
    }

    pub fn outline(&self, cell: Cell) -> Vec<Point> {
        self.edges(cell).iter().map(|edge| self.point(edge.ends[0])).collect()
    }

    /// The direction of the lines that a step names, one cell long.
    pub fn heading(&self, step: Step) -> Point {
        let steepness = if self.geometry.is_staggered() { ROOT_3 } else { 1.0 };
        point(step.right as f32, step.down as f32 * steepness).unit()
    }

    /// The middle of the side through which a line leaves a cell.
    pub fn exit(&self, cell: Cell, step: Step) -> Point {
        (self.centre(cell) + self.centre_at(self.advance(self.position(cell), step))) * 0.5
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::board::Staggered;

    fn regular(geometry: Geometry, rows: usize, columns: usize) -> Mesh {
        let Staggered { tokens, starts } = Staggered::blank(geometry, Size::new(rows, columns));
        Mesh::new(geometry, tokens.map(|token| token != "_"), starts)
    }

    fn lengths(mesh: &Mesh, step: Step) -> Vec<usize> {
        mesh.lanes(step).into_iter().map(|lane| mesh.along(lane).len()).collect()
    }

    #[test]
    fn a_regular_hexagon_has_the_same_lines_in_all_directions() {
        let (hexagons, triangles) = (regular(Geometry::Hexagons, 5, 5), regular(Geometry::Triangles, 4, 7));
        for &step in Geometry::Hexagons.directions() {
            assert_eq!(lengths(&hexagons, step), [3, 4, 5, 4, 3]);
            assert_eq!(lengths(&triangles, step), [5, 7, 7, 5]);
        }
        assert_eq!([hexagons.pairs().count(), hexagons.junctions().len()], [42, 24]);
        assert_eq!([triangles.pairs().count(), triangles.junctions().len()], [30, 7]);
    }

    #[test]
    fn a_ring_is_the_cells_that_share_a_corner_and_each_touches_the_next() {
        let wrapping = |geometry| Mesh::new(geometry, Grid::from_fn(Size::new(3, 4), |_| true), vec![0; 3]);
        let staggered = [regular(Geometry::Hexagons, 5, 5), regular(Geometry::Triangles, 6, 11)];
        for mesh in staggered.into_iter().chain([Geometry::Cylinder, Geometry::Torus].map(wrapping)) {
            let corners = mesh.corners();
            for cell in mesh.cells() {
                let at_its_corners = corners.values().filter(|around| around.iter().any(|(own, _)| *own == cell));
                let mut touching = std::collections::BTreeSet::from_iter(at_its_corners.flatten().map(|(own, _)| *own));
                touching.remove(&cell);
                let ring = mesh.ring(cell);
                assert_eq!(touching, ring.iter().flatten().copied().collect());
                for (a, b) in ring.iter().zip(ring.iter().cycle().skip(1)).filter_map(|(a, b)| a.zip(*b)) {
                    assert!(mesh.neighbours(a).any(|other| other == b));
                }
            }
        }
    }
}
