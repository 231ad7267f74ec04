//! One figure or picture by itself, as SVG, as PNG, or as a document for `pdf::write`.

use std::fmt::Write;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use resvg::{tiny_skia, usvg};
use skrifa::outline::pen::SvgPen;

use super::{Art, Document, Drawing, Fonts, Item, MM, Picture, Placed, Run};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::geometry::{Colour, Ends, Figure, Path, Point, Rect, Segment, Shape, Stroke, point};
use crate::print::picture::{PRINT_RESOLUTION, Pixels};

const MARGIN: f32 = 2.0 * MM;
/// Pixels to an SVG pixel, which makes 288 to the inch.
const PNG_SCALE: f32 = 3.0;
const PNG_SIDE: f32 = 6000.0;

pub struct Artwork {
    placed: Placed,
    margin: Point,
    fonts: Fonts,
}

impl Artwork {
    pub fn of_figure(figure: &Arc<Figure>, cell_mm: f32, fonts: &Fonts) -> Result<Self> {
        let (art, cell) = (Art::Drawing(Arc::new(Drawing::new("", figure, fonts)?)), cell_mm * MM);
        let size = (figure.bounds.max - figure.bounds.min) * cell;
        let placed = Placed { art, size, cell, least_cell: 0.0, turned: false };
        Ok(Self { placed, margin: point(MARGIN, MARGIN), fonts: fonts.clone() })
    }

    pub fn of_picture(picture: &Arc<Picture>) -> Self {
        let placed = Placed {
            art: Art::Picture(picture.clone()),
            size: picture.size(),
            cell: 1.0,
            least_cell: 0.0,
            turned: false,
        };
        Self { placed, margin: Point::default(), fonts: Fonts::builtin() }
    }

    pub(super) fn of_placed(placed: &Placed, fonts: &Fonts) -> Self {
        Self { placed: placed.clone(), margin: Point::default(), fonts: fonts.clone() }
    }

    fn size(&self) -> Point {
        self.placed.size + self.margin * 2.0
    }

    /// What its files show, in the cells of its figure. None for a picture.
    pub fn area_in_cells(&self) -> Option<Rect> {
        let Art::Drawing(drawing) = &self.placed.art else { return None };
        let (bounds, margin) = (drawing.figure.bounds, self.margin * self.placed.cell.recip());
        Some(Rect { min: bounds.min - margin, max: bounds.max + margin })
    }

    pub fn document(&self, title: &str, language: &str) -> Document {
        let pages = vec![vec![(self.margin, Item::Art(self.placed.clone()))]];
        Document {
            title: title.to_owned(),
            language: language.to_owned(),
            size: self.size(),
            pages,
            fonts: self.fonts.clone(),
        }
    }

    /// A file that needs no fonts.
    pub fn svg(&self) -> Result<String> {
        let Point { x: width, y: height } = self.size();
        let content = match &self.placed.art {
            Art::Drawing(drawing) => self.shapes(drawing)?,
            Art::Picture(picture) => image_tag(&pixels_for_print(picture)?, Point::default(), self.size())?,
        };
        let size = format!(
            "width=\"{:.2}mm\" height=\"{:.2}mm\" viewBox=\"0 0 {width:.2} {height:.2}\"",
            width / MM,
            height / MM
        );
        let paper = "<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>";
        Ok(format!("<svg xmlns=\"http://www.w3.org/2000/svg\" {size}>\n{paper}\n{content}</svg>\n"))
    }

    /// A file with a white ground.
    pub fn png(&self) -> Result<Vec<u8>> {
        match &self.placed.art {
            Art::Drawing(_) => render(&self.svg()?),
            Art::Picture(picture) => pixels_for_print(picture)?.png(),
        }
    }

    pub(super) fn shapes(&self, drawing: &Drawing) -> Result<String> {
        let cell = self.placed.cell;
        let place = |at: Point| self.margin + (at - drawing.figure.bounds.min) * cell;
        let (mut svg, mut labels) = (String::new(), drawing.labels.iter());
        for shape in &drawing.figure.shapes {
            if let Shape::Path { path, fill, stroke } = shape {
                let fill = fill.map_or("none".to_owned(), hex_colour);
                let stroke = stroke.map(|stroke| stroke_attributes(stroke, cell)).unwrap_or_default();
                _ = writeln!(svg, "<path d=\"{}\" fill=\"{fill}\"{stroke}/>", path_data(path, place));
            } else if let (Shape::Label(label), Some((at, run))) = (shape, labels.next()) {
                let outlines = outlines(&self.fonts, run, place(*at), run.size * cell)?;
                if label.turn == 0.0 {
                    svg += &outlines;
                } else {
                    let Point { x, y } = place(label.at);
                    _ = writeln!(svg, "<g transform=\"rotate({:.2} {x:.2} {y:.2})\">\n{outlines}</g>", label.turn);
                }
            }
        }
        Ok(svg)
    }
}

fn pixels_for_print(picture: &Picture) -> Result<Pixels> {
    picture.pixels(picture.size(), PRINT_RESOLUTION, Colour::WHITE)
}

pub(super) fn image_tag(pixels: &Pixels, at: Point, size: Point) -> Result<String> {
    let (kind, file) = pixels.file()?;
    let data = BASE64_STANDARD.encode(file);
    Ok(format!("<image {} preserveAspectRatio=\"none\" href=\"data:{kind};base64,{data}\"/>\n", area(at, size)))
}

pub(super) fn area(at: Point, size: Point) -> String {
    format!("x=\"{:.2}\" y=\"{:.2}\" width=\"{:.2}\" height=\"{:.2}\"", at.x, at.y, size.x, size.y)
}

pub(super) fn outlines(fonts: &Fonts, run: &Run, mut at: Point, size: f32) -> Result<String> {
    let mut svg = String::new();
    for glyph in run.glyphs() {
        let (font, mut outline) = (fonts.get(glyph.font), SvgPen::with_precision(1));
        font.outline(glyph.id, &mut outline)?;
        let (Point { x, y }, scale) = (at + glyph.offset * size, size / font.units_per_em());
        if !outline.is_empty() {
            let transform = format!("matrix({scale:.6} 0 0 -{scale:.6} {x:.2} {y:.2})");
            _ = writeln!(svg, "<path transform=\"{transform}\" d=\"{outline}\" fill=\"{}\"/>", hex_colour(run.colour));
        }
        at.x += glyph.advance * size;
    }
    Ok(svg)
}

pub(super) fn hex_colour(colour: Colour) -> String {
    let [red, green, blue] = colour.channels();
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn path_data(path: &Path, place: impl Fn(Point) -> Point) -> String {
    let pair = |at: Point| format!("{:.2} {:.2}", place(at).x, place(at).y);
    let command = |segment: &Segment| match *segment {
        Segment::Move(to) => format!("M{}", pair(to)),
        Segment::Line(to) => format!("L{}", pair(to)),
        Segment::Curve(first, second, to) => format!("C{} {} {}", pair(first), pair(second), pair(to)),
        Segment::Close => "Z".to_owned(),
    };
    path.0.iter().map(command).collect()
}

fn stroke_attributes(stroke: Stroke, cell: f32) -> String {
    let ends = match stroke.ends {
        Ends::Flat => "stroke-miterlimit=\"10\"",
        Ends::Square => "stroke-miterlimit=\"10\" stroke-linecap=\"square\"",
        Ends::Round => "stroke-linecap=\"round\" stroke-linejoin=\"round\"",
    };
    let dash = stroke.dashes.filter(|&dashes| dashes > 0).map(|dashes| cell / f32::from(dashes) / 2.0);
    let dashes = dash.map(|dash| format!(" stroke-dasharray=\"{dash:.4}\" stroke-dashoffset=\"{:.4}\"", dash / 2.0));
    format!(
        " stroke=\"{}\" stroke-width=\"{:.2}\" {ends}{}",
        hex_colour(stroke.colour),
        stroke.weight.at(cell),
        dashes.unwrap_or_default()
    )
}

fn render(svg: &str) -> Result<Vec<u8>> {
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &usvg::Resolvers::default()).map_err(failed)?;
    let size = tree.size();
    let scale = PNG_SCALE.min(PNG_SIDE / size.width().max(size.height()));
    let pixels = |length: f32| (length * scale).ceil() as u32;
    let mut pixmap =
        tiny_skia::Pixmap::new(pixels(size.width()), pixels(size.height())).ok_or_else(|| failed("it is empty"))?;
    pixmap.fill(tiny_skia::Color::WHITE);
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    pixmap.encode_png().map_err(failed)
}

fn failed(cause: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::error(format!("the picture cannot be drawn: {cause}")).hint("try `--format pdf`")
}
