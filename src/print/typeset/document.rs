//! A typeset document: pages of placed items.

use std::sync::Arc;

use super::{Fonts, MM, Picture, Run};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::geometry::{Colour, Figure, Point, Shape};

pub struct Document {
    pub title: String,
    pub language: String,
    /// The size of every page.
    pub size: Point,
    pub pages: Vec<Page>,
    pub fonts: Fonts,
}

/// Items in the order of painting, each with its top left corner, or for text the start of its baseline.
pub type Page = Vec<(Point, Item)>;

#[derive(Clone)]
pub enum Item {
    Text(Run),
    Rectangle {
        size: Point,
        colour: Colour,
    },
    Art(Placed),
    Link {
        size: Point,
        address: Arc<str>,
    },
    Bookmark(Bookmark),
    /// Room for a text that differs between the copies of a document.
    Field {
        size: Point,
        name: Arc<str>,
    },
}

#[derive(Clone)]
pub struct Bookmark {
    pub title: Arc<str>,
    /// Whether it holds the bookmarks that follow, up to the next chapter.
    pub is_chapter: bool,
}

/// A figure or a picture at its final size.
#[derive(Clone)]
pub struct Placed {
    pub art: Art,
    /// The room that it takes on the page.
    pub size: Point,
    pub cell: f32,
    /// The cell under which it is too small.
    pub least_cell: f32,
    /// Whether its top points to the left.
    pub turned: bool,
}

/// The colour that the `earlier` items of a page leave under the middle of a picture.
pub fn ground_under(at: Point, placed: &Placed, earlier: &[(Point, Item)]) -> Colour {
    let middle = at + placed.size * 0.5;
    for (corner, item) in earlier.iter().rev() {
        if let Item::Rectangle { size, colour } = item
            && (corner.x..corner.x + size.x).contains(&middle.x)
            && (corner.y..corner.y + size.y).contains(&middle.y)
        {
            return *colour;
        }
    }
    Colour::WHITE
}

#[derive(Clone)]
pub enum Art {
    Drawing(Arc<Drawing>),
    Picture(Arc<Picture>),
}

/// A figure with its labels shaped.
pub struct Drawing {
    pub id: String,
    pub figure: Arc<Figure>,
    /// The baseline's start and the text of each label of the figure, in order and in cell units.
    pub labels: Vec<(Point, Run)>,
    /// Whether what lies beyond the figure's bounds is cut off.
    pub is_clipped: bool,
}

impl Drawing {
    pub(super) fn new(id: &str, figure: &Arc<Figure>, fonts: &Fonts) -> Result<Self> {
        let labels = figure.shapes.iter().filter_map(|shape| match shape {
            Shape::Label(label) => Some(Run::of_label(label, fonts)),
            Shape::Path { .. } => None,
        });
        Ok(Self {
            id: id.to_owned(),
            figure: figure.clone(),
            labels: labels.collect::<Result<_>>()?,
            is_clipped: false,
        })
    }
}

#[derive(Debug)]
pub struct Warning {
    /// The id of the figure that it is about.
    pub figure: String,
    pub diagnostic: Diagnostic,
}

impl Document {
    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    pub fn shows(&self, figure: &str) -> bool {
        let is_it =
            |item: &Item| matches!(item, Item::Art(Placed { art: Art::Drawing(drawing), .. }) if drawing.id == figure);
        self.pages.iter().flatten().any(|(_, item)| is_it(item))
    }

    /// One warning for each figure that is printed under its least cell size.
    pub fn warnings(&self) -> Vec<Warning> {
        let mut warnings = Vec::new();
        for (_, item) in self.pages.iter().flatten() {
            if let Item::Art(Placed { art: Art::Drawing(drawing), cell, least_cell, .. }) = item
                && cell + 0.01 < *least_cell
            {
                let (cell, least) = ((cell / MM * 10.0).floor() / 10.0, (least_cell / MM * 10.0).round() / 10.0);
                let message = format!("to fit the page, the grid has cells of {cell} mm, under {least} mm");
                let diagnostic = Diagnostic::warning(message).hint("check on a printout that it is large enough");
                warnings.push(Warning { figure: drawing.id.clone(), diagnostic });
            }
        }
        warnings
    }
}
