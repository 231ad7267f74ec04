//! The marks on a grid. They keep clear of all that is drawn before them.

use super::{Key, Marks, Method, Readout, meshes};
use crate::puzzle::board::{Cell, Lane, Letter};
use crate::puzzle::figure::{
    Canvas, Colour, Face, Glyph, Grey, Label, Layer, Owner, Path, Point, Rect, Site, Stroke, centre, heading, ink,
    point,
};

const ARROW_GAP: f32 = 0.2;

const CIRCLE_RADIUS: f32 = 0.38;

impl Key {
    /// With a solution's `readout`, the circles under the dots are filled in.
    pub fn draw(&self, canvas: &mut Canvas, readout: Option<&Readout>) {
        let owner = std::mem::replace(&mut canvas.owner, Owner::Key);
        match &self.marks {
            Marks::Lines(lanes) if let Some(mesh) = canvas.mesh.clone() => {
                meshes::arrows(canvas, &mesh, &self.marks, lanes);
            }
            Marks::Lines(lanes) => arrows(canvas, lanes, self.marks.are_lettered()),
            Marks::Dots(dots) => self.dots(canvas, dots, readout),
            Marks::Labels(labels) => {
                for (letter, cell) in labels {
                    canvas.text(
                        *cell + point(0.37, -0.35),
                        Label { face: Face::Bold, size: 0.36, ..Label::note(letter) },
                    );
                }
            }
            Marks::Implied if self.method == Method::First => column_numbers(canvas, |number| self.digits(number)),
            Marks::Implied | Marks::Boards(_) => {}
        }
        canvas.owner = owner;
    }

    fn dots(&self, canvas: &mut Canvas, dots: &[Cell], readout: Option<&Readout>) {
        canvas.symbols(Layer::Spot, dots.iter().copied(), Glyph::Circle(0.33), Grey(0.82));
        let top = canvas.bounds().max.y + 0.25 + CIRCLE_RADIUS;
        for column in dots.chunk_by(|a, b| a.column == b.column) {
            for (depth, &dot) in column.iter().enumerate() {
                let at = point(centre(dot).x, top + depth as f32 * (2.0 * CIRCLE_RADIUS + 0.12));
                canvas.symbol(at, Glyph::Circle(CIRCLE_RADIUS), ink::OUTLINE);
                if let Some(readout) = readout {
                    canvas.text(at, Label::entry(self.spell(readout, dot)).scaled(0.85));
                }
            }
        }
    }
}

fn arrows(canvas: &mut Canvas, lanes: &[Lane], lettered: bool) {
    let (clues, board) = (canvas.bounds(), canvas.board());
    let mut letters = Letter::alphabet().filter(|_| lettered);
    let mut taken: Vec<Point> = Vec::new();
    for mut lane in lanes.iter().copied() {
        let first = lane.cells().find(|cell| !canvas.beyond_edge.contains(cell));
        lane.start = first.unwrap_or(lane.start);
        let (start, direction) = (centre(lane.start), heading(lane.step));
        // A diagonal that starts within the board has its arrow at the corner of its first cell.
        let from_outside = distance_out(board, start, direction) < 0.75;
        let mut distance = if from_outside { distance_out(clues, start, direction) + ARROW_GAP } else { 0.6 };
        let middle = |distance: f32| start - direction * (distance + Path::ARROW_LENGTH / 2.0);
        while taken.iter().any(|&other| (other - middle(distance)).length() < 0.55) {
            distance += 0.1;
        }
        canvas.symbol(lane.start + direction * -distance, Glyph::Pointer(lane.step), Colour::BLACK);
        taken.push(middle(distance));
        if let Some(letter) = letters.next() {
            let behind = middle(distance + if lane.is_diagonal() { 0.58 } else { 0.5 });
            taken.push(behind);
            canvas.text(Site::of(lane.start, behind), Label::note(letter));
        }
    }
}

/// How far `from` lies within `area`, going against `direction`.
fn distance_out(area: Rect, from: Point, direction: Point) -> f32 {
    let along = |at: f32, low: f32, high: f32, speed: f32| {
        if speed == 0.0 { f32::MAX } else { (at - if speed > 0.0 { low } else { high }) / speed }
    };
    along(from.x, area.min.x, area.max.x, direction.x).min(along(from.y, area.min.y, area.max.y, direction.y))
}

fn column_numbers(canvas: &mut Canvas, spell: impl Fn(usize) -> String) {
    let over_clues = canvas.bounds().min.y < canvas.board().min.y - 0.1;
    let line = canvas.bounds().min.y - if over_clues { 0.42 } else { 0.12 };
    let width = canvas.board().width();
    if over_clues {
        let rule = [point(0.15, line), point(width - 0.15, line)];
        canvas.trace(Layer::Grid, [rule], Stroke { colour: ink::SHADE, ..ink::GRID });
    }
    for column in 0..width as usize {
        let number = Label::note(spell(column + 1)).in_colour(Grey(0.35));
        canvas.text(point(column as f32 + 0.5, line - 0.28), number);
    }
}
