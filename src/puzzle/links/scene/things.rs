//! The things of a scene. Lengths are in cells, and angles in degrees, clockwise.

use std::collections::BTreeSet;
use std::fmt;

use serde_json::Value;

use crate::puzzle::board::{Cell, Step};
use crate::puzzle::figure::{Colour, Grey, Path, Point, Segment, Stroke, centre, ink, point};
use crate::puzzle::links::json;

/// In cells, for lines and for letters.
const BROADEST: f32 = 20.0;
/// Smaller letters are only specks.
const SMALLEST_TEXT: f32 = 0.04;

#[derive(Clone)]
pub struct Thing {
    pub level: Level,
    pub figure: Figure,
}

/// From the bottom up. The grid lies between `Lines` and `Over`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// The colours of cells.
    Ground,
    Under,
    Lines,
    Over,
}

#[derive(Clone)]
pub enum Figure {
    Shape(Shape),
    Line(Line),
    Cage(Cage),
    Text(Text),
}

/// A colour as it looks on white paper, since pages have no transparency.
#[derive(Clone, Copy, PartialEq)]
pub struct Tint {
    pub colour: Colour,
    /// Whether it hides what lies under it in the editor.
    pub covers: bool,
}

#[derive(Clone)]
pub struct Shape {
    pub at: Point,
    pub width: f32,
    pub height: f32,
    pub outline: Outline,
    pub turn: f32,
    pub fill: Option<Tint>,
    pub edge: Option<Stroke>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Outline {
    Rectangle,
    /// A circle, or a pill.
    Rounded,
    Ellipse,
}

#[derive(Clone)]
pub struct Line {
    pub path: Path,
    pub stroke: Option<Stroke>,
    pub fill: Option<Tint>,
    /// The length of the barbs of an arrow.
    pub head: Option<f32>,
}

#[derive(Clone)]
pub struct Cage {
    pub cells: BTreeSet<Cell>,
    pub colour: Colour,
    /// Its small print is a thing of its own, for which its outline leaves a gap of this width.
    pub gap: f32,
}

#[derive(Clone)]
pub struct Text {
    pub at: Point,
    pub text: String,
    pub size: f32,
    pub align: Align,
    pub turn: f32,
    pub colour: Option<Colour>,
    /// The edge of its letters, by which they show on a ground of their own colour.
    pub halo: Option<Colour>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Align {
    Start,
    Centre,
    End,
}

impl Tint {
    pub const WHITE: Tint = Tint { colour: Colour::WHITE, covers: true };

    /// A colour of CSS, made fainter by `opacity`. None if it cannot be seen.
    pub fn parse(name: &str, opacity: f32) -> Option<Tint> {
        let svgtypes::Color { red, green, blue, alpha } = name.trim().parse().ok()?;
        let opacity = f32::from(alpha) / 255.0 * opacity.clamp(0.0, 1.0);
        let [red, green, blue] =
            [red, green, blue].map(|part| (f32::from(part) * opacity + 255.0 * (1.0 - opacity)).round() as u8);
        let colour =
            if red == green && green == blue { Grey(f32::from(red) / 255.0) } else { Colour::Rgb([red, green, blue]) };
        (opacity > 0.02).then_some(Tint { colour, covers: opacity > 0.9 || colour == Colour::WHITE && opacity > 0.45 })
    }

    pub fn of(value: &Value) -> Option<Tint> {
        Tint::parse(value.as_str()?, 1.0)
    }

    /// The colour that a value names, or black if there is no value.
    pub fn or_black(value: &Value) -> Option<Colour> {
        if json::is_set(value) { Tint::of(value).map(|tint| tint.colour) } else { Some(Colour::BLACK) }
    }

    /// None for a line without a width.
    pub fn stroke(self, width: f32) -> Option<Stroke> {
        (width > 0.0).then(|| ink::band(width.min(BROADEST), self.colour))
    }
}

impl Shape {
    pub fn new(at: Point, outline: Outline, size: f32, fill: Option<Tint>) -> Shape {
        Shape { at, width: size, height: size, outline, turn: 0.0, fill, edge: None }
    }

    pub fn cell(cell: Cell, fill: Option<Tint>) -> Shape {
        Shape::new(centre(cell), Outline::Rectangle, 1.0, fill)
    }

    pub fn edged(self, edge: Option<Stroke>) -> Shape {
        Shape { edge, ..self }
    }

    /// Around the origin.
    pub fn path(&self) -> Path {
        let (across, down) = (self.width / 2.0, self.height / 2.0);
        let radius = across.min(down);
        let reach = point(across - radius, down - radius);
        let path = match self.outline {
            Outline::Rectangle => {
                Path::polygon([point(-across, -down), point(across, -down), point(across, down), point(-across, down)])
            }
            Outline::Rounded if reach.length() < 0.001 => Path::circle(Point::default(), radius),
            Outline::Rounded => Path::capsule(reach * -1.0, reach, radius),
            Outline::Ellipse => Path::circle(Point::default(), 1.0).map(|at| point(at.x * across, at.y * down)),
        };
        path.map(|at| at.turned(self.turn))
    }
}

impl Line {
    pub fn new(points: impl IntoIterator<Item = Point>, stroke: Option<Stroke>) -> Line {
        Line { path: Path::line(points), stroke, fill: None, head: None }
    }

    pub fn arrow(self, head: f32) -> Line {
        Line { head: Some(head.clamp(0.0, 2.0)), ..self }
    }

    /// The points of each of its parts, unless it has curves.
    pub fn parts(&self) -> Option<Vec<Vec<Point>>> {
        let mut parts: Vec<Vec<Point>> = Vec::new();
        for segment in &self.path.0 {
            match *segment {
                Segment::Move(at) => parts.push(vec![at]),
                Segment::Line(at) => parts.last_mut()?.push(at),
                Segment::Close => {
                    let part = parts.last_mut()?;
                    part.push(part[0]);
                }
                Segment::Curve(..) => return None,
            }
        }
        Some(parts)
    }
}

impl Text {
    pub fn new(at: Point, text: &str, size: f32) -> Text {
        let text = text.trim().replace(|c: char| (c.is_control() || c.is_whitespace()) && c != '\n', " ");
        Text {
            at,
            text,
            size: size.min(BROADEST),
            align: Align::Centre,
            turn: 0.0,
            colour: Some(Colour::BLACK),
            halo: None,
        }
    }

    pub fn in_colour(self, colour: Option<Colour>) -> Text {
        Text { colour, ..self }
    }
}

impl Figure {
    pub(super) fn is_inked(&self) -> bool {
        match self {
            Figure::Shape(shape) => {
                shape.width.min(shape.height) > 0.0 && (shape.fill.is_some() || shape.edge.is_some())
            }
            Figure::Line(line) => line.path.0.len() > 1 && (line.fill.is_some() || line.stroke.is_some()),
            Figure::Cage(cage) => !cage.cells.is_empty(),
            Figure::Text(text) => !text.text.trim().is_empty() && text.size >= SMALLEST_TEXT && text.colour.is_some(),
        }
    }

    /// The points that it reaches to, with its main one first.
    pub fn points(&self) -> Vec<Point> {
        match self {
            Figure::Shape(shape) => {
                let reach = point(shape.width, shape.height).turned(shape.turn) * 0.49;
                vec![shape.at, shape.at - reach, shape.at + reach]
            }
            Figure::Line(line) => {
                let controls = line.path.0.iter().filter_map(|segment| match *segment {
                    Segment::Curve(first, second, _) => Some([first, second]),
                    _ => None,
                });
                line.path.points().chain(controls.flatten()).collect()
            }
            Figure::Cage(cage) => cage.cells.iter().map(|&cell| centre(cell)).collect(),
            Figure::Text(text) => vec![text.at],
        }
    }

    pub(super) fn text(&self) -> &str {
        if let Figure::Text(text) = self { &text.text } else { "" }
    }

    pub(super) fn shift(&mut self, step: Step, offset: Point) {
        match self {
            Figure::Shape(Shape { at, .. }) | Figure::Text(Text { at, .. }) => *at = *at + offset,
            Figure::Line(line) => line.path = line.path.map(|at| at + offset),
            Figure::Cage(cage) => cage.cells = cage.cells.iter().map(|&cell| cell + step).collect(),
        }
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Figure::Text(text) => return write!(f, "`{:.20}`", text.text.replace('\n', " ")),
            Figure::Shape(shape) if shape.outline == Outline::Rectangle => "a rectangle",
            Figure::Shape(_) => "a circle",
            Figure::Line(line) if line.head.is_some() => "an arrow",
            Figure::Line(_) => "a line",
            Figure::Cage(_) => "a cage",
        })
    }
}

impl From<Shape> for Figure {
    fn from(shape: Shape) -> Figure {
        Figure::Shape(shape)
    }
}

impl From<Line> for Figure {
    fn from(line: Line) -> Figure {
        Figure::Line(line)
    }
}

impl From<Text> for Figure {
    fn from(text: Text) -> Figure {
        Figure::Text(text)
    }
}
