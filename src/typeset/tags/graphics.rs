//! `<figure>` and `<picture>`.

use std::collections::HashMap;
use std::sync::Arc;

use super::Reader;
use super::tag::Tag;
use crate::diagnostic::{Diagnostic, Result, suggestion};
use crate::figure::{Point, Rect};
use crate::typeset::layout::{Align, Cells, Graphic};
use crate::typeset::text::Look;
use crate::typeset::{Art, Drawing, MM, Picture};

const CELL: f32 = 10.0 * MM;
/// The least size of a figure or a picture as a part of its preferred size, unless its tag gives one.
const LEAST_PART: f32 = 0.7;

impl Reader<'_> {
    pub fn figure(&self, tag: Tag, look: &Look) -> Result<Graphic> {
        let id = tag.required("id")?;
        let figure = find(&self.assets.figures, "figure", id).map_err(|error| error.at(tag.span()))?;
        let drawing = Drawing::new(id, figure, &self.assets.fonts).map_err(|error| error.at(tag.span()))?;
        let cell = |name| Ok::<_, Diagnostic>(tag.number(name, 0.5..=200.0)?.map(|cell| cell * MM));
        let preferred = cell("cell")?.unwrap_or(CELL);
        let min = cell("min")?.unwrap_or(LEAST_PART * preferred).min(preferred);
        let cells = Cells { min, preferred, max: cell("max")?.unwrap_or(preferred).max(preferred) };
        let (art, align) = (Art::Drawing(Arc::new(drawing)), look.align.unwrap_or(Align::Centre));
        let graphic = Graphic::new(art, figure.bounds, figure.board, cells, align, self.space);
        Ok(if tag.flag("turn")? == Some(true) { graphic.turned_if_needed(self.space) } else { graphic })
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
        let cells = Cells { min: least_part * CELL, preferred: CELL, max: CELL };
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
