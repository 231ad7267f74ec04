//! Paints a page's items, with y pointing down.

use super::operators::Operators;
use super::resources::{Resources, font_name};
use crate::figure::{Colour, Ends, Grey, Label, Path, Point, Segment, Shape, Stroke, point};
use crate::typeset::{Art, Drawing, FontId, Item, Page, Placed, Run};

/// Figures are painted in hundredths of a cell, which keeps their numbers short and alike.
const CELL: f32 = 100.0;
/// A gap of more ems than this starts a new line of text rather than a very wide kern.
const LONGEST_KERN: f32 = 2.0;

pub fn paint(page: &Page, height: f32, resources: &mut Resources) -> Vec<u8> {
    let mut painter = Painter { out: Operators::default(), resources, state: State::default(), pen: None };
    painter.out.transform([1.0, 0.0, 0.0, -1.0, 0.0, height]);
    for (at, item) in page {
        match item {
            Item::Text(run) => painter.text(*at, run, run.size),
            Item::Rectangle { size, colour } => {
                painter.end_text();
                painter.set_fill(*colour);
                painter.out.op(&[at.x, at.y, size.x, size.y], "re f");
            }
            Item::Art(placed) => painter.art(*at, placed),
            Item::Link { .. } | Item::Bookmark(_) => {}
        }
    }
    painter.end_text();
    painter.out.0
}

struct Painter<'a> {
    out: Operators,
    resources: &'a mut Resources,
    state: State,
    /// While a string of glyphs is open, where its next glyph would stand.
    pen: Option<Point>,
}

/// What is known to be set already.
#[derive(Clone, Copy, Default)]
struct State {
    fill: Option<Colour>,
    stroke: Option<Stroke>,
    font: Option<(FontId, f32)>,
}

impl Painter<'_> {
    fn set_fill(&mut self, colour: Colour) {
        if self.state.fill.replace(colour) != Some(colour) {
            self.colour(colour, ["g\n", "rg\n"]);
        }
    }

    fn colour(&mut self, colour: Colour, [grey_operator, rgb_operator]: [&str; 2]) {
        match colour {
            Grey(lightness) => _ = self.out.number(lightness, 3).word(grey_operator),
            Colour::Rgb(parts) => {
                for part in parts {
                    self.out.number(f32::from(part) / 255.0, 3);
                }
                self.out.word(rgb_operator);
            }
        }
    }

    fn end_text(&mut self) {
        if self.pen.take().is_some() {
            self.out.word(")]TJ ET\n");
        }
    }

    fn text(&mut self, mut at: Point, run: &Run, size: f32) {
        let size = ((size * 100.0).round() / 100.0).max(0.01);
        for glyph in run.glyphs() {
            let mut pen = self.move_pen(at + glyph.offset * size, (glyph.font, size), run.colour);
            self.out.glyph(self.resources.glyph(glyph));
            pen.x += glyph.natural_advance * size;
            self.pen = Some(pen);
            at.x += glyph.advance * size;
        }
    }

    /// Goes on with the open string if it can, and tells where the pen is after rounding.
    fn move_pen(&mut self, to: Point, font: (FontId, f32), colour: Colour) -> Point {
        let (id, size) = font;
        let same_look = self.state.font == Some(font) && self.state.fill == Some(colour);
        if let Some(pen) =
            self.pen.filter(|pen| same_look && pen.y == to.y && (pen.x - to.x).abs() < LONGEST_KERN * size)
        {
            let kern = ((pen.x - to.x) / size * 1000.0).round();
            if kern != 0.0 {
                self.out.word(")").number(kern, 0).word("(");
            }
            return point(pen.x - kern * size / 1000.0, pen.y);
        }
        self.out.word(if self.pen.is_some() { ")]TJ\n" } else { "BT\n" });
        self.set_fill(colour);
        if self.state.font.replace(font) != Some(font) {
            self.out.word("/").word(&font_name(id)).word(" ").op(&[size], "Tf");
        }
        self.out.word("1 0 0 -1 ").op(&[to.x, to.y], "Tm").word("[(");
        to
    }

    fn art(&mut self, at: Point, placed: &Placed) {
        self.end_text();
        let (outer, size) = (self.state, placed.size);
        self.out.word("q\n");
        match &placed.art {
            Art::Picture(picture) => {
                // A page's content expects to start in black.
                self.set_fill(Colour::BLACK);
                self.out.transform([size.x, 0.0, 0.0, -size.y, at.x, at.y + size.y]);
                self.out.word("/").word(&self.resources.picture(picture)).word(" Do\n");
            }
            Art::Drawing(drawing) => {
                let (scale, corner) = (placed.cell / CELL, drawing.figure.bounds.min * placed.cell);
                self.out.transform(match placed.turned {
                    false => [scale, 0.0, 0.0, scale, at.x - corner.x, at.y - corner.y],
                    true => [0.0, -scale, scale, 0.0, at.x - corner.y, at.y + size.y + corner.x],
                });
                self.drawing(drawing, placed.cell);
            }
        }
        self.out.word("Q\n");
        // Simple text extractors do not see that `Q` brings the font back, so it is named again.
        self.state = State { font: None, ..outer };
    }

    fn drawing(&mut self, drawing: &Drawing, cell: f32) {
        let mut labels = drawing.labels.iter();
        for shape in &drawing.figure.shapes {
            if let Shape::Path { path, fill, stroke } = shape {
                self.path(path, *fill, *stroke, cell);
            } else if let (Shape::Label(label), Some((at, run))) = (shape, labels.next()) {
                self.label(label, *at, run);
            }
        }
        self.end_text();
    }

    fn label(&mut self, label: &Label, start: Point, run: &Run) {
        if label.turn == 0.0 {
            return self.text(start * CELL, run, run.size * CELL);
        }
        self.end_text();
        let (outer, along, pivot) = (self.state, point(1.0, 0.0).turned(label.turn), label.at * CELL);
        self.out.word("q\n").transform([along.x, along.y, -along.y, along.x, pivot.x, pivot.y]);
        self.text((start - label.at) * CELL, run, run.size * CELL);
        self.end_text();
        self.out.word("Q\n");
        self.state = State { font: None, ..outer };
    }

    fn path(&mut self, path: &Path, fill: Option<Colour>, stroke: Option<Stroke>, cell: f32) {
        let operator = match (fill, stroke) {
            _ if path.0.is_empty() => return,
            (None, None) => return,
            (Some(_), None) => "f",
            (None, Some(_)) => "S",
            (Some(_), Some(_)) => "B",
        };
        self.end_text();
        fill.into_iter().for_each(|colour| self.set_fill(colour));
        stroke.into_iter().for_each(|stroke| self.set_stroke(stroke, cell));
        for segment in &path.0 {
            match *segment {
                Segment::Move(to) => self.out.op(&[to.x, to.y].map(|n| n * CELL), "m"),
                Segment::Line(to) => self.out.op(&[to.x, to.y].map(|n| n * CELL), "l"),
                Segment::Curve(a, b, to) => self.out.op(&[a.x, a.y, b.x, b.y, to.x, to.y].map(|n| n * CELL), "c"),
                Segment::Close => self.out.op(&[], "h"),
            };
        }
        self.out.op(&[], operator);
    }

    fn set_stroke(&mut self, stroke: Stroke, cell: f32) {
        if self.state.stroke.replace(stroke) == Some(stroke) {
            return;
        }
        self.colour(stroke.colour, ["G ", "RG "]);
        self.out.op(&[stroke.weight.at(cell) / cell * CELL], "w");
        self.out.word(match stroke.ends {
            Ends::Flat => "0 J 0 j [",
            Ends::Square => "2 J 0 j [",
            Ends::Round => "1 J 1 j [",
        });
        match stroke.dashes.filter(|&dashes| dashes > 0).map(|dashes| CELL / f32::from(dashes) / 2.0) {
            Some(dash) => self.out.number(dash, 4).word("] ").number(dash / 2.0, 4).word("d\n"),
            None => self.out.word("] 0 d\n"),
        };
    }
}
