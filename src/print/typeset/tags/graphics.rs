//! `<figure>`, `<picture>` and `<blanks>`.

use std::collections::HashMap;
use std::sync::Arc;

use super::Reader;
use super::tag::Tag;
use crate::base::diagnostic::{Diagnostic, Result, suggestion};
use crate::base::geometry::{Point, Rect};
use crate::print::typeset::layout::{Align, Blank, Blanks, Cells, Graphic};
use crate::print::typeset::text::Look;
use crate::print::typeset::{Art, Drawing, MM, Picture};

const CELL: f32 = 10.0 * MM;
/// The least size of a figure or a picture as a part of its preferred size, unless its tag gives one.
const LEAST_PART: f32 = 0.7;
/// In points.
const LEAST_TEXT: f32 = 6.0;
/// How much larger fine print can make a cell.
const MOST_FOR_TEXT: f32 = 1.4;
const MOST_BOXES: usize = 300;

impl Reader<'_> {
    pub fn figure(&self, tag: Tag, look: &Look) -> Result<Graphic> {
        let id = tag.required("id")?;
        let figure = find(&self.assets.figures, "figure", id).map_err(|error| error.at(tag.span()))?;
        let mut drawing = Drawing::new(id, figure, &self.assets.fonts).map_err(|error| error.at(tag.span()))?;
        drawing.is_clipped = tag.flag("clip")? == Some(true);
        let cells = self.cells(tag, &drawing)?;
        let (art, align) = (Art::Drawing(Arc::new(drawing)), look.align.unwrap_or(Align::Centre));
        let graphic = Graphic::new(art, figure.bounds, figure.board, cells, align, self.space);
        Ok(if tag.flag("turn")? == Some(true) { graphic.turned_if_needed(self.space) } else { graphic })
    }

    fn cells(&self, tag: Tag, drawing: &Drawing) -> Result<Cells> {
        let cell = |name| Ok::<_, Diagnostic>(tag.number(name, 0.5..=200.0)?.map(|cell| cell * MM));
        let mut preferred = cell("cell")?.unwrap_or(CELL);
        let tolerable = cell("min")?.unwrap_or(LEAST_PART * preferred).min(preferred);
        let (mut min, grown) = (tolerable, cell("grow")?);
        let smallest_text = drawing.labels.iter().map(|(_, run)| run.size).reduce(f32::min);
        if let (Some(points), Some(part_of_cell)) = (tag.number("text", 1.0..=100.0)?, smallest_text) {
            preferred = (points / part_of_cell).min(MOST_FOR_TEXT * preferred).max(preferred);
            min = (points.min(LEAST_TEXT) / part_of_cell).min(preferred).max(min);
        }
        let max = [cell("max")?.filter(|_| self.has_page_count), grown].into_iter().flatten().fold(preferred, f32::max);
        Ok(Cells { tolerable, min, preferred, max, grows: grown.is_some() })
    }

    pub fn blanks(&self, tag: Tag, look: &Look) -> Result<Blanks> {
        let part = |word: &str| match word.parse() {
            Ok(count @ 1..=MOST_BOXES) => Some(Blank::Boxes(count)),
            _ => (word == "?").then_some(Blank::Open),
        };
        let parts: Option<Vec<Blank>> = tag.text("parts").unwrap_or("?").split_whitespace().map(part).collect();
        let parts = parts.filter(|parts| parts.len() <= MOST_BOXES).ok_or_else(|| {
            let hint = format!("give up to {MOST_BOXES} boxes for each part, or `?`, as in parts=\"6 6\"");
            tag.error("cannot read `parts`").hint(hint)
        })?;
        Ok(Blanks { parts, colour: look.colour })
    }

    pub fn picture(&self, tag: Tag, look: &Look) -> Result<Graphic> {
        let picture =
            find(&self.assets.pictures, "picture", tag.required("id")?).map_err(|error| error.at(tag.span()))?;
        let scale =
            |name, side: f32| Ok::<_, Diagnostic>(tag.number(name, 1.0..=1000.0)?.map(|length| length * MM / side));
        let size = picture.size();
        let scale = [scale("width", size.x)?, scale("height", size.y)?].into_iter().flatten().reduce(f32::min);
        let least_part = tag.number("min", 5.0..=100.0)?.map_or(LEAST_PART, |percent| percent / 100.0);
        Ok(self.scaled(picture, scale.unwrap_or(1.0), least_part, look))
    }

    /// A picture at its own size.
    pub fn plain_picture(&self, id: &str, look: &Look) -> Result<Graphic> {
        Ok(self.scaled(find(&self.assets.pictures, "picture", id)?, 1.0, LEAST_PART, look))
    }

    /// A picture is measured in imaginary cells, so that it shrinks like the figures around it.
    fn scaled(&self, picture: &Arc<Picture>, scale: f32, least_part: f32, look: &Look) -> Graphic {
        let size = picture.size();
        let scale = scale.min(self.space.width / size.x).min(self.space.height / size.y);
        let bounds = Rect { min: Point::default(), max: size * (scale / CELL) };
        let min = least_part * CELL;
        let cells = Cells { tolerable: min, min, preferred: CELL, max: CELL, grows: false };
        Graphic::new(
            Art::Picture(picture.clone()),
            bounds,
            bounds,
            cells,
            look.align.unwrap_or(Align::Centre),
            self.space,
        )
    }
}

fn find<'a, T>(assets: &'a HashMap<String, T>, kind: &str, id: &str) -> Result<&'a T> {
    assets.get(id).ok_or_else(|| {
        let mut known: Vec<&str> = assets.keys().map(String::as_str).collect();
        known.sort_unstable();
        let hint = if known.is_empty() { format!("it has no {kind}s at all") } else { suggestion(id, &known) };
        Diagnostic::error(format!("this document has no {kind} `{id}`")).hint(hint)
    })
}
