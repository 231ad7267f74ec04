//! Paints a page's items, with y pointing down.

use std::sync::Arc;

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Name, Str};

use super::resources::{Resources, font_name};
use crate::base::diagnostic::Result;
use crate::base::geometry::{Colour, Ends, Label, Path, Point, Segment, Shape, Stroke, point};
use crate::print::font::FontId;
use crate::print::typeset::{Art, Drawing, Item, Page, Placed, Run, ground_under};

/// Figures are painted in hundredths of a cell, which keeps their numbers short and alike.
const CELL: f32 = 100.0;
/// A gap of more ems than this starts a new line of text rather than a very wide kern.
const LONGEST_KERN: f32 = 2.0;
/// Many lines lie exactly between two pixels of a screen or a printer. Lowering the page by this many points
/// makes them all fall to the same side.
const TIE_BREAK: f32 = 0.0006;
/// Readers take no number that is much larger.
const LARGEST_NUMBER: f32 = 1e9;

/// The content stream of a page that will be printed `enlargement` times as large as it was set.
pub fn paint(page: &Page, height: f32, enlargement: f32, resources: &mut Resources) -> Result<Vec<u8>> {
    let mut painter = Painter { out: Content::new(), resources, state: State::default(), line: TextLine::default() };
    painter.transform([1.0, 0.0, 0.0, -1.0, 0.0, height - TIE_BREAK]);
    for (index, (at, item)) in page.iter().enumerate() {
        match item {
            Item::Text(run) => painter.text(*at, run, run.size),
            Item::Rectangle { size, colour } => painter.rectangle(*at, *size, *colour),
            Item::Art(placed) => match &placed.art {
                Art::Drawing(drawing) => painter.place_drawing(*at, placed, drawing),
                Art::Picture(picture) => {
                    let image = picture.image(placed.size * enlargement, ground_under(*at, placed, &page[..index]))?;
                    painter.image(*at, placed.size, image);
                }
            },
            Item::Link { .. } | Item::Field { .. } | Item::Bookmark(_) => {}
        }
    }
    painter.end_text();
    Ok(painter.out.finish())
}

struct Painter<'a> {
    out: Content,
    resources: &'a mut Resources,
    state: State,
    line: TextLine,
}

/// What is known to be set already.
#[derive(Clone, Copy, Default)]
struct State {
    fill: Option<Colour>,
    stroke: Option<Stroke>,
    font: Option<(FontId, f32)>,
}

/// Glyphs of one look on one baseline, which wait to be shown by one operator.
#[derive(Default)]
struct TextLine {
    /// Where its next glyph would stand. None outside a text object.
    pen: Option<Point>,
    /// Two bytes for each glyph.
    codes: Vec<u8>,
    /// Offsets in `codes`, each with a step back in thousandths of an em.
    kerns: Vec<(usize, f32)>,
}

impl Painter<'_> {
    fn transform(&mut self, matrix: [f32; 6]) {
        self.out.transform(matrix.map(|entry| rounded(entry, 5)));
    }

    /// Paints under a transform, and leaves the graphics state as it was.
    fn transformed(&mut self, matrix: [f32; 6], paint: impl FnOnce(&mut Self)) {
        self.end_text();
        let outer = self.state;
        self.out.save_state();
        self.transform(matrix);
        paint(self);
        self.end_text();
        self.out.restore_state();
        // Simple text extractors do not see that the font comes back too, so it is named again.
        self.state = State { font: None, ..outer };
    }

    fn set_fill(&mut self, colour: Colour) {
        if self.state.fill == Some(colour) {
            return;
        }
        self.state.fill = Some(colour);
        match colour {
            Colour::Grey(lightness) => self.out.set_fill_gray(rounded(lightness, 3)),
            Colour::Rgb([red, green, blue]) => self.out.set_fill_rgb(channel(red), channel(green), channel(blue)),
        };
    }

    fn set_stroke(&mut self, stroke: Stroke, cell: f32) {
        if self.state.stroke == Some(stroke) {
            return;
        }
        self.state.stroke = Some(stroke);
        match stroke.colour {
            Colour::Grey(lightness) => self.out.set_stroke_gray(rounded(lightness, 3)),
            Colour::Rgb([red, green, blue]) => self.out.set_stroke_rgb(channel(red), channel(green), channel(blue)),
        };
        let (cap, join) = match stroke.ends {
            Ends::Flat => (LineCapStyle::ButtCap, LineJoinStyle::MiterJoin),
            Ends::Square => (LineCapStyle::ProjectingSquareCap, LineJoinStyle::MiterJoin),
            Ends::Round => (LineCapStyle::RoundCap, LineJoinStyle::RoundJoin),
        };
        let width = rounded(stroke.weight.at(cell) / cell * CELL, 2).max(0.0);
        self.out.set_line_width(width).set_line_cap(cap).set_line_join(join);
        match stroke.dashes {
            None | Some(0) => self.out.set_dash_pattern([], 0.0),
            Some(dashes) => {
                let dash = CELL / f32::from(dashes) / 2.0;
                self.out.set_dash_pattern([rounded(dash, 4)], rounded(dash / 2.0, 4))
            }
        };
    }

    fn rectangle(&mut self, at: Point, size: Point, colour: Colour) {
        self.end_text();
        self.set_fill(colour);
        let [x, y, width, height] = [at.x, at.y, size.x, size.y].map(|length| rounded(length, 2));
        self.out.rect(x, y, width, height).fill_nonzero();
    }

    fn text(&mut self, mut at: Point, run: &Run, size: f32) {
        let size = ((size * 100.0).round() / 100.0).max(0.01);
        for glyph in run.glyphs() {
            let pen = self.move_pen(at + glyph.offset * size, (glyph.font, size), run.colour);
            self.line.codes.extend(self.resources.glyph(glyph).to_be_bytes());
            self.line.pen = Some(point(pen.x + glyph.natural_advance * size, pen.y));
            at.x += glyph.advance * size;
        }
    }

    /// Goes on with the open line if it can, and tells where the pen is after rounding.
    fn move_pen(&mut self, to: Point, font: (FontId, f32), colour: Colour) -> Point {
        let (id, size) = font;
        let same_look = self.state.font == Some(font) && self.state.fill == Some(colour);
        match self.line.pen {
            Some(pen) if same_look && pen.y == to.y && (pen.x - to.x).abs() < LONGEST_KERN * size => {
                let kern = ((pen.x - to.x) / size * 1000.0).round();
                if kern != 0.0 {
                    self.line.kerns.push((self.line.codes.len(), kern));
                }
                return point(pen.x - kern * size / 1000.0, pen.y);
            }
            Some(_) => self.show_line(),
            None => _ = self.out.begin_text(),
        }
        self.set_fill(colour);
        if self.state.font != Some(font) {
            self.state.font = Some(font);
            self.out.set_font(Name(font_name(id).as_bytes()), rounded(size, 2));
        }
        self.out.set_text_matrix([1.0, 0.0, 0.0, -1.0, rounded(to.x, 2), rounded(to.y, 2)]);
        to
    }

    fn show_line(&mut self) {
        let mut operator = self.out.show_positioned();
        let mut items = operator.items();
        let mut start = 0;
        for (end, kern) in self.line.kerns.drain(..) {
            items.show(Str(&self.line.codes[start..end])).adjust(kern);
            start = end;
        }
        items.show(Str(&self.line.codes[start..]));
        self.line.codes.clear();
    }

    fn end_text(&mut self) {
        if self.line.pen.is_some() {
            self.show_line();
            self.out.end_text();
            self.line.pen = None;
        }
    }

    fn image(&mut self, at: Point, size: Point, image: Arc<lopdf::Stream>) {
        let name = self.resources.image(image);
        self.transformed([size.x, 0.0, 0.0, -size.y, at.x, at.y + size.y], |painter| {
            painter.out.x_object(Name(name.as_bytes()));
        });
    }

    fn place_drawing(&mut self, at: Point, placed: &Placed, drawing: &Drawing) {
        let (scale, corner) = (placed.cell / CELL, drawing.figure.bounds.min * placed.cell);
        let matrix = if placed.turned {
            [0.0, -scale, scale, 0.0, at.x - corner.y, at.y + placed.size.y + corner.x]
        } else {
            [scale, 0.0, 0.0, scale, at.x - corner.x, at.y - corner.y]
        };
        self.transformed(matrix, |painter| painter.drawing(drawing, placed.cell));
    }

    fn drawing(&mut self, drawing: &Drawing, cell: f32) {
        if drawing.is_clipped {
            let (corner, bounds) = (drawing.figure.bounds.min * CELL, drawing.figure.bounds);
            self.out.rect(corner.x, corner.y, bounds.width() * CELL, bounds.height() * CELL).clip_nonzero().end_path();
        }
        let mut runs = drawing.labels.iter();
        for shape in &drawing.figure.shapes {
            match shape {
                Shape::Path { path, fill, stroke } => self.path(path, *fill, *stroke, cell),
                Shape::Label(label) => {
                    if let Some((start, run)) = runs.next() {
                        self.label(label, *start, run);
                    }
                }
            }
        }
    }

    fn label(&mut self, label: &Label, start: Point, run: &Run) {
        if label.turn == 0.0 {
            self.text(start * CELL, run, run.size * CELL);
            return;
        }
        let (along, pivot) = (point(1.0, 0.0).turned(label.turn), label.at * CELL);
        self.transformed([along.x, along.y, -along.y, along.x, pivot.x, pivot.y], |painter| {
            painter.text((start - label.at) * CELL, run, run.size * CELL);
        });
    }

    fn path(&mut self, path: &Path, fill: Option<Colour>, stroke: Option<Stroke>, cell: f32) {
        if path.0.is_empty() || (fill.is_none() && stroke.is_none()) {
            return;
        }
        self.end_text();
        if let Some(colour) = fill {
            self.set_fill(colour);
        }
        if let Some(stroke) = stroke {
            self.set_stroke(stroke, cell);
        }
        let scaled = |cells: f32| rounded(cells * CELL, 2);
        for segment in &path.0 {
            match *segment {
                Segment::Move(to) => self.out.move_to(scaled(to.x), scaled(to.y)),
                Segment::Line(to) => self.out.line_to(scaled(to.x), scaled(to.y)),
                Segment::Curve(a, b, to) => {
                    self.out.cubic_to(scaled(a.x), scaled(a.y), scaled(b.x), scaled(b.y), scaled(to.x), scaled(to.y))
                }
                Segment::Close => self.out.close_path(),
            };
        }
        match (fill, stroke) {
            (Some(_), Some(_)) => self.out.fill_nonzero_and_stroke(),
            (Some(_), None) => self.out.fill_nonzero(),
            (None, _) => self.out.stroke(),
        };
    }
}

fn channel(part: u8) -> f32 {
    rounded(f32::from(part) / 255.0, 3)
}

/// Digits that cannot be seen would only make the file larger. The result is always finite.
fn rounded(value: f32, decimals: u32) -> f32 {
    let unit = f64::from(10_u32.pow(decimals));
    let size = f64::from(value.abs().min(LARGEST_NUMBER));
    (((size * unit).round() / unit) as f32).copysign(value)
}
