//! What a cell, an edge or a corner shows, in terms that hold however it was drawn.

use std::fmt;

use crate::puzzle::board::Step;
use crate::puzzle::figure::Colour;
use crate::puzzle::links::penpa::family::Family;

#[derive(Clone, PartialEq)]
pub enum Item {
    Fill(Tone),
    Text(String),
    /// Numbers of one character each, as in a Tapa clue.
    Digits(String),
    /// A text that is set to run on over other cells.
    Caption(String),
    /// Small print towards a corner or a side.
    Note(Step, String),
    /// A text that is turned so that it could be another, as a 6 on its side.
    Askew(String),
    /// A symbol in the colour of its ground, which shows only by what it covers.
    Patch,
    /// A solver's candidates.
    Candidates,
    Circle(Tone),
    LargeSquare(Tone),
    SmallSquare(Tone),
    /// A bold line all round the cell.
    Frame,
    Arrow(Step),
    /// An inequality sign, with the direction of its tip.
    Sign(Step),
    /// Towards the south-east or the north-east.
    Diagonal(Step),
    /// The corner that a triangle fills.
    Half(Step),
    Cross,
    Dot,
    Water,
    /// As in the notation of Battleships.
    Ship(char),
    Symbol(Family, u32),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tone {
    White,
    Grey,
    Black,
    /// The editor's colour for a cell that stays unshaded.
    Green,
    Other([u8; 3]),
}

impl Tone {
    pub fn of(colour: Colour) -> Tone {
        let channels = colour.channels();
        let [low, _, high] = {
            let mut sorted = channels;
            sorted.sort_unstable();
            sorted
        };
        match (high - low, high) {
            _ if channels == [0xb3, 0xff, 0xb3] => Tone::Green,
            (30.., _) => Tone::Other(channels),
            (_, ..90) => Tone::Black,
            (_, 250..) => Tone::White,
            _ => Tone::Grey,
        }
    }
}

impl Item {
    /// Whether a solver draws it to say that a cell stays empty, or as a reminder.
    pub fn is_aid(&self) -> bool {
        matches!(
            self,
            Item::Fill(Tone::Green)
                | Item::Note(..)
                | Item::Caption(_)
                | Item::Patch
                | Item::Candidates
                | Item::Cross
                | Item::Dot
                | Item::Water
        )
    }

    pub fn is_object(&self) -> bool {
        !self.is_aid() && !matches!(self, Item::Fill(_) | Item::Text(_) | Item::Digits(_))
    }
}

impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Item::Text(text) | Item::Digits(text) | Item::Caption(text) => {
                return write!(f, "`{:.20}`", text.replace('\n', " "));
            }
            Item::Note(_, text) => return write!(f, "a small `{:.20}`", text.replace('\n', " ")),
            Item::Askew(text) => return write!(f, "a turned `{text:.20}`"),
            Item::Patch => "a blank patch",
            Item::Candidates => "candidates",
            Item::Fill(_) => "shading",
            Item::Circle(_) => "a circle",
            Item::LargeSquare(_) | Item::SmallSquare(_) => "a square",
            Item::Frame => "a frame",
            Item::Arrow(_) => "an arrow",
            Item::Sign(_) => "an inequality sign",
            Item::Diagonal(_) => "a diagonal",
            Item::Half(_) => "a triangle",
            Item::Cross => "a cross",
            Item::Dot => "a dot",
            Item::Water => "water",
            Item::Ship(_) => "a piece of a ship",
            Item::Symbol(..) => "a symbol",
        })
    }
}

#[derive(Clone, Default)]
pub struct Items(pub(super) Vec<Item>);

impl Items {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn find<T>(&self, pick: impl Fn(&Item) -> Option<T>) -> Option<T> {
        self.0.iter().find_map(pick)
    }

    /// Removes the first item of which `pick` makes something.
    pub fn take<T>(&mut self, pick: impl Fn(&Item) -> Option<T>) -> Option<T> {
        let (index, picked) = self.0.iter().enumerate().find_map(|(index, item)| Some((index, pick(item)?)))?;
        self.0.remove(index);
        Some(picked)
    }

    pub fn take_item(&mut self, wanted: &Item) -> bool {
        self.take(|item| (item == wanted).then_some(())).is_some()
    }

    /// With commas between several numbers.
    pub fn text(&self) -> Option<String> {
        self.find(text_of)
    }

    pub fn take_text(&mut self) -> Option<String> {
        self.take(text_of)
    }

    /// A surface or a large square, or the two together.
    pub fn fill(&self) -> Option<Tone> {
        self.0.iter().rev().find_map(fill_of)
    }

    pub fn take_fill(&mut self) -> Option<Tone> {
        let tone = self.fill();
        self.0.retain(|item| fill_of(item).is_none());
        tone
    }

    pub fn is_dark(&self) -> bool {
        matches!(self.fill(), Some(Tone::Black | Tone::Grey))
    }

    /// Takes a black or grey fill.
    pub fn take_dark(&mut self) -> bool {
        self.is_dark() && self.take_fill().is_some()
    }

    pub fn circle(&self) -> Option<Tone> {
        self.find(|item| if let Item::Circle(tone) = item { Some(*tone) } else { None })
    }

    /// Takes a white or black circle, and gives `w` or `b`.
    pub fn take_circle(&mut self) -> Option<&'static str> {
        self.take(|item| match item {
            Item::Circle(Tone::White) => Some("w"),
            Item::Circle(Tone::Black) => Some("b"),
            _ => None,
        })
    }

    /// Takes a white circle or square that stands round a number.
    pub fn take_frame(&mut self) {
        self.take(|item| {
            matches!(item, Item::Circle(Tone::White) | Item::LargeSquare(Tone::White) | Item::SmallSquare(Tone::White))
                .then_some(())
        });
    }

    pub fn take_arrow(&mut self) -> Option<Step> {
        self.take(|item| if let Item::Arrow(step) = item { Some(*step) } else { None })
    }

    /// The small print in the first of these places that has any.
    pub fn take_note(&mut self, places: &[Step]) -> Option<String> {
        places.iter().find_map(|place| {
            self.take(|item| match item {
                Item::Note(step, text) if step == place => Some(text.split_whitespace().collect()),
                _ => None,
            })
        })
    }
}

fn text_of(item: &Item) -> Option<String> {
    match item {
        Item::Text(text) => {
            Some(text.split([' ', '\n', ',']).filter(|part| !part.is_empty()).collect::<Vec<_>>().join(","))
        }
        Item::Digits(digits) => {
            Some(digits.chars().filter(|c| !c.is_whitespace()).map(String::from).collect::<Vec<_>>().join(","))
        }
        _ => None,
    }
    .filter(|text| !text.is_empty() && !text.contains(char::is_whitespace) && !text.contains('\''))
}

fn fill_of(item: &Item) -> Option<Tone> {
    match item {
        Item::Fill(tone) | Item::LargeSquare(tone) if *tone != Tone::White => Some(*tone),
        _ => None,
    }
}
