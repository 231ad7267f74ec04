//! The pieces between which a page can break, and how they fill a page.

use std::rc::Rc;

use super::graphic::{LARGEST, Level, PREFERRED};
use super::{Frame, SLACK};

/// Whether a page may break before a strip.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Break {
    #[default]
    Free,
    /// At a small cost, such as within a paragraph.
    Reluctant,
    /// Only in what is kept together but is higher than a page, and would be `Free` or `Reluctant` otherwise.
    Kept,
    /// Only as a last resort, such as after a heading or before a paragraph's last line.
    Never,
    Forced,
}

impl Break {
    pub fn is_possible(self) -> bool {
        !matches!(self, Break::Kept | Break::Never)
    }
}

/// A line, a table's row, a figure or the like.
#[derive(Clone, Default)]
pub struct Strip {
    /// Its frame at each level. The last one stands for all further levels.
    pub frames: Vec<Frame>,
    pub start: Break,
    /// The room above it, unless it is first on its page.
    pub gap: f32,
    /// Whether the gap takes some of a page's spare height.
    pub spreads: bool,
    /// Its claim to all of a page's spare height.
    pub stretch: f32,
    pub shelf: Option<Shelf>,
    pub member: Option<Member>,
    /// What stands above it when it is first on its page.
    pub head: Option<Rc<Strip>>,
}

/// Marks all strips of a group.
#[derive(Clone, Copy, PartialEq)]
pub struct Member {
    /// The number of groups before it in the document.
    pub group: usize,
    /// Whether the group has figures that grow. These have one cell size on all of its pages.
    pub grows: bool,
    /// Whether the group's head is a single strip, which is set anew for the items on each page.
    pub has_changing_head: bool,
}

/// Marks the items of a group.
#[derive(Clone, Copy)]
pub struct Shelf {
    /// The number of items before it in its group.
    pub index: usize,
    /// The room that it needs to stand beside the strip before it, if it may.
    pub beside: Option<f32>,
}

impl Strip {
    pub fn rigid(frame: Frame) -> Self {
        Self { frames: vec![frame], ..Self::default() }
    }

    pub fn new(elastic: bool, frame: impl Fn(Level) -> Frame) -> Self {
        let mut frames = vec![frame(PREFERRED)];
        if elastic {
            let largest = frame(LARGEST);
            let grows = largest.height > frames[0].height + SLACK;
            frames.splice(0..0, (0..PREFERRED).map(&frame));
            if grows {
                frames.extend((PREFERRED + 1..LARGEST).map(&frame).chain([largest]));
            }
        }
        Self { frames, ..Self::default() }
    }

    /// The strip with only its frame at one level, and without a repeated head.
    pub fn settled(&self, level: Level) -> Self {
        Self { frames: vec![self.frame(level).clone()], head: None, ..*self }
    }

    /// The number of its group, if that has figures that grow.
    pub fn growing_group(&self) -> Option<usize> {
        self.member.filter(|member| member.grows).map(|member| member.group)
    }

    pub fn is_elastic(&self) -> bool {
        self.frames.len() > 1
    }

    pub fn frame(&self, level: Level) -> &Frame {
        &self.frames[level.min(self.frames.len() - 1)]
    }

    /// The part of its preferred size that its most shrunken graphic has.
    pub fn scale(&self, level: Level) -> f32 {
        let cells = self.frame(level).cells().zip(self.frame(PREFERRED).cells());
        cells.map(|(cell, preferred)| cell / preferred).reduce(f32::min).unwrap_or(1.0)
    }
}

/// A page that is being filled at one level. Its last band of strips side by side is still open.
#[derive(Clone, Copy)]
pub struct Filling {
    pub level: Level,
    width: f32,
    band: Option<Band>,
}

#[derive(Clone, Copy)]
struct Band {
    top: f32,
    width: f32,
    /// The height above and below the line on which the boards start.
    above: f32,
    below: f32,
}

impl Filling {
    pub fn new(level: Level, width: f32) -> Self {
        Self { level, width, band: None }
    }

    pub fn at(self, level: Level) -> Self {
        Self { level, ..self }
    }

    pub fn height_of(strips: &[Strip], level: Level, width: f32) -> f32 {
        let mut filling = Self::new(level, width);
        for strip in strips {
            filling.add(strip);
        }
        filling.height()
    }

    pub fn height(&self) -> f32 {
        self.band.map_or(0.0, |band| band.top + band.above + band.below)
    }

    /// Adds a strip, and tells whether it stands beside the one before.
    pub fn add(&mut self, strip: &Strip) -> bool {
        let frame = strip.frame(self.level);
        let (above, below) = (frame.board_top(), frame.height - frame.board_top());
        if let (Some(band), Some(Shelf { beside: Some(gap), .. })) = (&mut self.band, strip.shelf)
            && band.width + gap + frame.width <= self.width + SLACK
        {
            band.width += gap + frame.width;
            (band.above, band.below) = (band.above.max(above), band.below.max(below));
            return true;
        }
        let top = match (self.band, &strip.head) {
            (Some(_), _) => self.height() + strip.gap,
            (None, Some(head)) => head.frame(self.level).height + head.gap,
            (None, None) => 0.0,
        };
        self.band = Some(Band { top, width: frame.width, above, below });
        false
    }
}
