//! Trid: numbers at the corners of triangles, which differ along every line and add up to the clues.
//!
//! The circles lie as hexagons do, and each triangle is a corner at which three of those meet.

use std::sync::Arc;

use super::{OnMesh, fill, on_mesh};
use crate::puzzle::types::prelude::*;

pub const SUMS: &str = "sums";
const RADIUS: f32 = 0.4;

pub struct Trid {
    mesh: Arc<Mesh>,
    givens: Numbers,
    sums: Vec<([Cell; 3], u32)>,
    digits: Range<u32>,
}

/// The circles at the corners of a triangle of `sums`.
fn corners_of(Cell { row, column }: Cell) -> [Cell; 3] {
    let left = column / 2;
    if column % 2 == 0 {
        [Cell::new(row, left), Cell::new(row + 1, left), Cell::new(row + 1, left + 1)]
    } else {
        [Cell::new(row, left), Cell::new(row, left + 1), Cell::new(row + 1, left + 1)]
    }
}

/// Whether the board is one large upright triangle, whose rows grow by so many cells.
fn is_triangle(mesh: &Mesh, growth: usize) -> bool {
    let Staggered { tokens, starts } = Staggered::triangle(mesh.size().rows, growth);
    mesh.starts == starts && mesh.board == tokens.map(|token| token != NO_CELL)
}

impl OnMesh for Trid {
    fn read_on(mesh: Arc<Mesh>, fields: &mut Fields) -> Result<Self> {
        if !is_triangle(&mesh, 1) {
            let hint = "give its first row one circle, and each further row one more";
            return Err(fields.error("grid", "the circles of a Trid form a triangle").hint(hint));
        }
        let (rows, mut sums) = (mesh.size().rows, Vec::new());
        if fields.has(SUMS) {
            let triangles = fields.staggered_mesh(SUMS, Geometry::Triangles)?;
            if !is_triangle(&triangles, 2) || triangles.size().rows + 1 != rows {
                let hint = "it has one row fewer than `grid`, with 1, 3, 5 and so on triangles";
                return Err(fields.error(SUMS, "`sums` does not fit between the circles").hint(hint));
            }
            let clues = fields.clues_on(SUMS, &triangles, syntax::number())?;
            sums.extend(clues.entries().map(|(triangle, &sum)| (corners_of(triangle), sum)));
        }
        let givens = fields.clues_on("grid", &mesh, syntax::number())?;
        let digits = fields.digits(Some(Range::new(1, rows as u32)))?;
        // Each circle and each sum needs the room of a cell.
        Ok(Self { mesh: Arc::new(Mesh::clone(&mesh).enlarged(2.0)), givens, sums, digits })
    }
}

impl Rules for Trid {
    type Unknown = Filling<u32>;

    fn unknown(&self, model: &mut Model) -> Filling<u32> {
        fill(model, &self.mesh.board, self.digits.iter(), false)
    }

    fn rules(&self, model: &mut Model, cells: &Filling<u32>) {
        model.givens(cells, &self.givens);
        for lane in self.mesh.all_lanes() {
            let line = self.mesh.along(lane);
            let mut rule = model.rule("no number repeats along a line").at(lane);
            rule.holds(Lit::from(line.len() <= self.digits.iter().count()));
            for digit in self.digits.iter() {
                rule.at_most(1, line.iter().map(|&cell| cells[cell].is(digit)));
            }
        }
        for (corners, sum) in &self.sums {
            let terms = corners.map(|cell| model.digit(&cells[cell]));
            let is_right = model.sum(&terms).is((*sum).into());
            model.rule("a clue is the sum of the numbers at its triangle's corners").at_all(*corners).holds(is_right);
        }
    }
}

impl Puzzle for Trid {
    type Solution = Numbers;
    on_mesh!(mesh);

    fn draw(&self, canvas: &mut Canvas) {
        canvas.trace(Layer::Grid, self.mesh.pairs().map(|(a, b)| [a, b]), ink::OUTLINE);
        canvas.symbols(Layer::Border, self.mesh.cells(), Glyph::Circle(RADIUS), Paint::outlined(Colour::WHITE));
        canvas.clues(&self.givens);
        for (corners, sum) in &self.sums {
            let [a, b, c] = corners.map(|cell| self.mesh.centre(cell));
            canvas.text((a + b + c) * (1.0 / 3.0), Label::clue(sum).scaled(0.85));
        }
    }

    fn readout(&self, digits: &Numbers) -> Readout {
        Readout::of_values(digits).given(self.givens.filled())
    }

    fn legend(&self) -> Legend {
        Legend::caption(self.digits)
    }
}
