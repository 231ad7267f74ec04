//! Fields to write a code into: one for each of its parts, with a box for each character where their number is known.

use super::{Extent, Frame};
use crate::base::geometry::{Colour, point};
use crate::print::typeset::MM;

const HEIGHT: f32 = 6.5 * MM;
const NARROWEST_BOX: f32 = 4.0 * MM;
const WIDEST_BOX: f32 = 7.0 * MM;
/// A field without boxes is as wide as so many of them, or narrower where room is short.
const OPEN_BOXES: usize = 6;
const GAP: f32 = 3.0 * MM;
const LINE: f32 = 0.5;
/// A code that is wider than this takes several lines, and then lets its grid stand beside another.
const LONGEST_LINE: f32 = 100.0 * MM;
const BROKEN_LINE: f32 = 85.0 * MM;

#[derive(Clone, Copy)]
pub enum Blank {
    Boxes(usize),
    Open,
}

pub struct Blanks {
    pub parts: Vec<Blank>,
    pub colour: Colour,
}

impl Blank {
    fn boxes(self) -> usize {
        match self {
            Blank::Boxes(count) => count,
            Blank::Open => OPEN_BOXES,
        }
    }
}

impl Blanks {
    fn gaps(&self) -> f32 {
        GAP * self.parts.len().saturating_sub(1) as f32
    }

    fn boxes(&self) -> f32 {
        self.parts.iter().map(|part| part.boxes()).sum::<usize>() as f32
    }

    pub fn extent(&self) -> Extent {
        let width = |side: f32| self.boxes() * side + self.gaps();
        let line = width(NARROWEST_BOX);
        Extent { least: if line <= LONGEST_LINE { line } else { BROKEN_LINE }, most: width(WIDEST_BOX) }
    }

    pub fn frame(&self, width: f32) -> Frame {
        let side = ((width - self.gaps()) / self.boxes().max(1.0)).clamp(NARROWEST_BOX, WIDEST_BOX);
        let most_in_line = (((width + 0.1) / side) as usize).max(1);
        let mut frame = Frame::new(width, HEIGHT);
        let mut left = 0.0;
        for &part in &self.parts {
            let mut boxes = part.boxes();
            while boxes > 0 {
                let count = boxes.min(most_in_line);
                if left > 0.0 && left + count as f32 * side > width + 0.1 {
                    (left, frame.height) = (0.0, frame.height + GAP / 2.0 + HEIGHT);
                }
                let (top, length) = (frame.height - HEIGHT, count as f32 * side);
                for y in [top, top + HEIGHT - LINE] {
                    frame.rectangle(point(left, y), point(length, LINE), self.colour);
                }
                let step = if matches!(part, Blank::Open) { count } else { 1 };
                for edge in (0..=count).step_by(step) {
                    frame.rectangle(
                        point(left + edge as f32 * side - LINE / 2.0, top),
                        point(LINE, HEIGHT),
                        self.colour,
                    );
                }
                (left, boxes) = (left + length + GAP, boxes - count);
            }
        }
        frame
    }
}
