//! SudokuPad's lines, shapes and texts for the marks of a figure.

use serde_json::{Value, json};

use crate::puzzle::figure::{
    Anchor, Colour, Ends, Glyph, Label, Layer, Mark, Motif, Paint, Path, Point, Segment, Shape, Stroke, point,
};

/// The cell size in points at which a line has its stated weight.
const NOMINAL_CELL: f32 = 27.0;
/// The player adds so many pixels to the size of a text.
const ADDED_TO_FONT: f32 = 4.0;

#[derive(Default)]
pub struct Parts {
    pub lines: Vec<Value>,
    pub underlays: Vec<Value>,
    pub overlays: Vec<Value>,
}

impl Parts {
    pub const CELL_PIXELS: u8 = 64;

    pub fn of(marks: &[Mark]) -> Parts {
        let mut parts = Parts::default();
        for mark in marks {
            match &mark.motif {
                Motif::Symbols(symbols, paint) => {
                    for (site, glyph) in symbols {
                        match plain_shape(site.point(), glyph, *paint) {
                            Some(shape) if mark.layer >= Layer::Grid => parts.overlays.push(shape),
                            Some(shape) => parts.underlays.push(shape),
                            None => {
                                parts.add_painted(&Motif::Symbols(vec![(*site, glyph.clone())], *paint), mark.layer)
                            }
                        }
                    }
                }
                motif => parts.add_painted(motif, mark.layer),
            }
        }
        parts
    }

    fn add_painted(&mut self, motif: &Motif, layer: Layer) {
        // The player's own layers lie between these: the solver's colours over the first, its grid over the second.
        let target = match layer {
            Layer::Fill => "underlay",
            Layer::Band | Layer::Thread | Layer::Spot => "arrows",
            _ => "overlay",
        };
        for shape in motif.paint() {
            match shape {
                Shape::Label(label) => self.overlays.push(text(&label)),
                Shape::Path { path, fill: None, stroke } => {
                    let pieces = path.0.chunk_by(|_, next| !matches!(next, Segment::Move(_)));
                    self.lines.extend(pieces.map(|piece| line(&Path(piece.to_vec()), None, stroke, target)));
                }
                Shape::Path { path, fill, stroke } => self.lines.push(line(&path, fill, stroke, target)),
            }
        }
    }
}

fn rounded(number: f32) -> f64 {
    (f64::from(number) * 1000.0).round() / 1000.0
}

fn pixels(cells: f32) -> f64 {
    (f64::from(cells) * f64::from(Parts::CELL_PIXELS) * 10.0).round() / 10.0
}

/// The row comes first.
fn place(at: Point) -> Value {
    json!([rounded(at.y), rounded(at.x)])
}

/// The player halves the strength of a colour that states no opacity.
fn css(colour: Colour) -> String {
    let [red, green, blue] = colour.channels();
    format!("#{red:02x}{green:02x}{blue:02x}ff")
}

fn width(stroke: Stroke) -> f32 {
    stroke.weight.at(NOMINAL_CELL) / NOMINAL_CELL
}

/// A circle or a rectangle, which the player knows as such.
fn plain_shape(at: Point, glyph: &Glyph, Paint { fill, stroke }: Paint) -> Option<Value> {
    let (extent, is_round) = match *glyph {
        _ if stroke.is_some_and(|stroke| stroke.dashes.is_some()) => return None,
        Glyph::Circle(radius) | Glyph::Bulb(radius) => (point(radius, radius) * 2.0, true),
        Glyph::Rect(width, height) => (point(width, height), false),
        Glyph::Cell => (point(1.0, 1.0), false),
        _ => return None,
    };
    // The player keeps an edge within the shape's extent, and draws none in the colour of the inside.
    let stroke = stroke.filter(|stroke| Some(stroke.colour) != fill);
    let edge = stroke.map_or(0.0, width);
    let mut shape = json!({ "center": place(at), "width": rounded(extent.x + edge), "height": rounded(extent.y + edge), "rounded": is_round });
    shape["backgroundColor"] = fill.map_or("#ffffff00".to_owned(), css).into();
    if let Some(stroke) = stroke {
        shape["borderColor"] = css(stroke.colour).into();
        shape["borderSize"] = pixels(edge).into();
    }
    Some(shape)
}

fn line(path: &Path, fill: Option<Colour>, stroke: Option<Stroke>, target: &str) -> Value {
    let mut line = json!({ "target": target, "color": stroke.map_or("none".to_owned(), |stroke| css(stroke.colour)) });
    line["thickness"] = pixels(stroke.map_or(0.0, width)).into();
    if path.0.iter().skip(1).all(|segment| matches!(segment, Segment::Line(_))) {
        line["wayPoints"] = path.points().map(place).collect();
    } else {
        line["d"] = path.0.iter().map(command).collect::<String>().into();
    }
    if let Some(fill) = fill {
        line["fill"] = css(fill).into();
    }
    match stroke.map(|stroke| stroke.ends) {
        Some(Ends::Flat) => line["stroke-linecap"] = "butt".into(),
        Some(Ends::Square) => line["stroke-linecap"] = "square".into(),
        _ => {}
    }
    if let Some(dashes) = stroke.and_then(|stroke| stroke.dashes) {
        let dash = pixels(0.5 / f32::from(dashes));
        line["stroke-dasharray"] = format!("{dash} {dash}").into();
        line["stroke-dashoffset"] = (dash / 2.0).into();
    }
    line
}

fn command(segment: &Segment) -> String {
    let spelled = |at: Point| format!("{} {}", pixels(at.x), pixels(at.y));
    match *segment {
        Segment::Move(at) => format!("M{}", spelled(at)),
        Segment::Line(at) => format!("L{}", spelled(at)),
        Segment::Curve(first, second, at) => format!("C{} {} {}", spelled(first), spelled(second), spelled(at)),
        Segment::Close => "Z".to_owned(),
    }
}

fn text(label: &Label) -> Value {
    // The player does not squeeze a text that is too wide.
    let free_width = Label { max_width: f32::MAX, ..label.clone() }.estimated_width();
    let size = label.size * (label.max_width / free_width).min(1.0);
    let mut text = json!({
        "center": place(label.at),
        "width": 0,
        "height": 0,
        "text": label.text,
        "fontSize": (pixels(size) - f64::from(ADDED_TO_FONT)).max(1.0).round(),
        "color": css(label.colour),
        "stroke-width": 0,
    });
    if label.anchor == Anchor::Start {
        text["text-anchor"] = "start".into();
    }
    if label.turn != 0.0 {
        text["angle"] = label.turn.into();
    }
    text
}
