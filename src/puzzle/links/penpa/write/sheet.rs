//! The layer of a link that holds the puzzle, as the editor's JSON.

use serde_json::{Map, Value, json};

use super::points::{Peg, Points, no_room};
use crate::base::diagnostic::Result;
use crate::puzzle::figure::{Colour, Point};

/// The editor expects each of these in a layer.
const BY_POINT: &[&str] = &[
    "surface",
    "number",
    "numberS",
    "symbol",
    "freeline",
    "freelineE",
    "line",
    "lineE",
    "wall",
    "cage",
    "deletelineE",
];
const LISTED: &[&str] = &["thermo", "arrows", "direction", "squareframe", "polygon", "killercages", "nobulbthermo"];
const HISTORY: &[&str] = &["command_redo", "command_undo", "command_replay"];

pub struct Sheet<'a> {
    pub points: &'a Points,
    pub things: Map<String, Value>,
    /// It has the shape of `things`, with a colour for those that lack their style's.
    pub colours: Map<String, Value>,
    pub has_colours: bool,
}

pub struct Symbol {
    pub name: String,
    /// Which of its family it is, or a list with a switch for each of its parts.
    pub value: Value,
    pub is_over_lines: bool,
    pub colour: Option<Colour>,
}

impl Symbol {
    pub fn new(name: impl ToString, value: impl Into<Value>) -> Symbol {
        Symbol { name: name.to_string(), value: value.into(), is_over_lines: true, colour: None }
    }
}

/// The layer with all that the editor expects, and without its undo history.
pub fn completed(mut layer: Map<String, Value>) -> Map<String, Value> {
    for (names, empty) in [(BY_POINT, json!({})), (LISTED, json!([]))] {
        for &name in names {
            layer.entry(name).or_insert(empty.clone());
        }
    }
    layer.extend(HISTORY.iter().map(|&name| (name.to_owned(), json!({ "__a": [] }))));
    layer
}

pub fn line_key(a: Peg, b: Peg) -> String {
    format!("{},{}", a.number.min(b.number), a.number.max(b.number))
}

impl<'a> Sheet<'a> {
    pub fn new(points: &'a Points) -> Self {
        Self { points, things: completed(Map::new()), colours: completed(Map::new()), has_colours: false }
    }

    pub fn get(&self, part: &str, key: &str) -> Option<&Value> {
        self.things.get(part)?.get(key)
    }

    pub fn set(&mut self, part: &str, key: &str, value: Value, colour: Option<Colour>) {
        put(&mut self.things, part, key, value);
        if let Some(colour) = colour {
            put(&mut self.colours, part, key, css(colour));
            self.has_colours = true;
        }
    }

    /// Adds a thermometer, an arrow or another thing that runs through several points.
    pub fn add_trail(&mut self, part: &str, pegs: &[Peg], colour: Option<Colour>) {
        let numbers: Vec<usize> = pegs.iter().map(|peg| peg.number).collect();
        for (layer, value) in [(&mut self.things, json!(numbers)), (&mut self.colours, colour.map_or(Value::Null, css))]
        {
            if let Some(Value::Array(list)) = layer.get_mut(part) {
                list.push(value);
            }
        }
        self.has_colours |= colour.is_some();
    }

    /// A point holds two symbols and two numbers: the second has an `E` after the point's number.
    pub fn free_key(&self, part: &str, at: Point, endings: &[&str]) -> Result<String> {
        let pegs = self.points.near(at);
        let mut keys = pegs.iter().flat_map(|peg| endings.iter().map(|ending| format!("{}{ending}", peg.number)));
        keys.find(|key| self.get(part, key).is_none()).ok_or_else(|| no_room(at))
    }

    pub fn add_symbol(&mut self, at: Point, symbol: Symbol) -> Result<()> {
        let key = self.free_key("symbol", at, &["", "E"])?;
        self.set_symbol(&key, symbol);
        Ok(())
    }

    pub fn set_symbol(&mut self, key: &str, Symbol { name, value, is_over_lines, colour }: Symbol) {
        self.set("symbol", key, json!([value, name, if is_over_lines { 2 } else { 1 }]), colour);
    }

    /// Switches on one of the eight arrows of a symbol, which several marks may share.
    pub fn add_part(&mut self, at: Point, name: &str, part: usize) -> Result<()> {
        let number = self.points.nearest(at)?.number;
        let mut keys = [number.to_string(), format!("{number}E")].into_iter();
        let key = match keys.find(|key| self.get("symbol", key).is_some_and(|symbol| symbol[1] == name)) {
            Some(key) => key,
            None => self.free_key("symbol", at, &["", "E"])?,
        };
        let is_on = |index: usize| index == part || self.get("symbol", &key).is_some_and(|old| old[0][index] == 1);
        let parts: Vec<u8> = (0..8).map(|index| u8::from(is_on(index))).collect();
        self.set_symbol(&key, Symbol::new(name, parts));
        Ok(())
    }

    pub fn count(&self, parts: &[&str]) -> usize {
        let length = |part: &Value| part.as_object().map(Map::len).or(part.as_array().map(Vec::len));
        parts.iter().filter_map(|&part| length(self.things.get(part)?)).sum()
    }
}

fn put(layer: &mut Map<String, Value>, part: &str, key: &str, value: Value) {
    if let Some(Value::Object(entries)) = layer.get_mut(part) {
        entries.insert(key.to_owned(), value);
    }
}

fn css(colour: Colour) -> Value {
    let [red, green, blue] = colour.channels();
    format!("#{red:02x}{green:02x}{blue:02x}").into()
}

/// From 0 for black to 1 for white.
pub fn lightness(colour: Colour) -> f32 {
    colour.channels().into_iter().map(f32::from).sum::<f32>() / (3.0 * 255.0)
}

pub fn is_dark(colour: Colour) -> bool {
    lightness(colour) < 0.36
}

pub fn is_white(colour: Colour) -> bool {
    lightness(colour) > 0.95
}

/// None where the style's own grey is near enough.
pub fn own_colour(colour: Colour, usual_lightness: f32) -> Option<Colour> {
    Some(colour).filter(|&colour| (lightness(colour) - usual_lightness).abs() > 0.1)
}
