//! One page of a document as SVG, for a browser.

use std::fmt::Write;

use super::artwork::{Artwork, area, hex_colour, image_tag, outlines};
use super::document::{Art, Document, Item, Placed, ground_under};
use crate::base::diagnostic::Result;
use crate::base::geometry::{Colour, Point};
use crate::print::font::Fonts;

/// Pixels to the inch for an organiser's pictures.
const SCREEN_RESOLUTION: f32 = 200.0;

/// None if there is no such page, or a font or a picture on it is damaged.
pub fn page_svg(document: &Document, page: usize) -> Option<String> {
    let Point { x: width, y: height } = document.size;
    let mut svg = format!("<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width:.2} {height:.2}\">\n");
    let items = document.pages.get(page)?;
    for (index, (at, item)) in items.iter().enumerate() {
        match item {
            Item::Text(run) => svg += outlines(&document.fonts, run, *at, run.size).ok()?.as_str(),
            Item::Rectangle { size, colour } => {
                _ = writeln!(svg, "<rect {} fill=\"{}\"/>", area(*at, *size), hex_colour(*colour));
            }
            Item::Art(placed) => {
                let ground = ground_under(*at, placed, &items[..index]);
                svg += art(placed, *at, ground, &document.fonts).ok()?.as_str();
            }
            Item::Link { .. } | Item::Field { .. } | Item::Bookmark(_) => {}
        }
    }
    Some(svg + "</svg>\n")
}

fn art(placed: &Placed, at: Point, ground: Colour, fonts: &Fonts) -> Result<String> {
    match &placed.art {
        Art::Drawing(drawing) => {
            let (y, turn) = if placed.turned { (at.y + placed.size.y, -90) } else { (at.y, 0) };
            let mut shapes = Artwork::of_placed(placed, fonts).shapes(drawing)?;
            if drawing.is_clipped {
                let size = (drawing.figure.bounds.max - drawing.figure.bounds.min) * placed.cell;
                shapes = format!("<svg {}>\n{shapes}</svg>\n", area(Point::default(), size));
            }
            Ok(format!("<g transform=\"translate({:.2} {y:.2}) rotate({turn})\">\n{shapes}</g>\n", at.x))
        }
        Art::Picture(picture) => image_tag(&picture.pixels(placed.size, SCREEN_RESOLUTION, ground)?, at, placed.size),
    }
}
