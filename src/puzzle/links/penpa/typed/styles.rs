//! Which colour or style stands for which rule, where a drawing has several kinds of lines, surfaces or outside clues.

use std::collections::BTreeSet;

use super::items::{Item, Tone};
use super::plan::Plan;
use super::{Drawn, Wanted};
use crate::base::diagnostic::{Diagnostic, Result, suggestion};
use crate::puzzle::board::{Cell, Spot};
use crate::puzzle::figure::{Colour, Stroke, Weight};
use crate::puzzle::links::listed;
use crate::puzzle::links::penpa::things::TrailKind;

const WORDS: &[&str] = &[
    "black", "grey", "white", "red", "orange", "yellow", "green", "blue", "purple", "pink", "light", "dark", "solid",
    "dashed", "thin", "thick", "plain", "circled", "boxed", "top", "bottom", "left", "right", "inner", "outer",
];

/// The words that are true of a thing.
pub type Look = Vec<String>;

/// The entries of `drawn_as`: the name of a rule, a type or a field, and words that are all true of its clues.
#[derive(Clone, Default)]
pub struct Styles(Vec<(String, Look)>);

impl Styles {
    /// A name may have several styles.
    pub fn add(&mut self, name: &str, style: &str) -> Result<()> {
        let style = style.to_lowercase().replace("gray", "grey");
        let words: Look = style.split([' ', ',', '-']).filter(|word| !word.is_empty()).map(str::to_owned).collect();
        let is_code = |word: &str| {
            word.len() == 7
                && word.strip_prefix('#').is_some_and(|hex| hex.bytes().all(|byte| byte.is_ascii_hexdigit()))
        };
        let stray = words.iter().find(|word| !WORDS.contains(&word.as_str()) && !is_code(word)).map(String::as_str);
        if let Some(word) = stray.or(words.is_empty().then_some("")) {
            return Err(Diagnostic::error(format!("`{word:.30}` is no colour or style")).hint(suggestion(word, WORDS)));
        }
        self.0.push((name.to_owned(), words));
        Ok(())
    }

    /// The same styles, each for all the fields that its name stands for.
    pub fn by_field(&self, fields_of: impl Fn(&str) -> Result<Vec<&'static str>>) -> Result<Styles> {
        let mut styles = Vec::new();
        for (name, words) in &self.0 {
            styles.extend(fields_of(name)?.into_iter().map(|field| (field.to_owned(), words.clone())));
        }
        Ok(Styles(styles))
    }

    pub(super) fn has(&self, field: &str) -> bool {
        self.0.iter().any(|(name, _)| name == field)
    }

    /// The number of words of the field's most exact style that fits.
    fn fit(&self, field: &str, look: &Look) -> Option<usize> {
        let fitting =
            self.0.iter().filter(|(name, words)| name == field && words.iter().all(|word| look.contains(word)));
        fitting.map(|(_, words)| words.len()).max()
    }
}

impl Wanted<'_> {
    /// Whether a thing with this look belongs to the field. One that fits a rival as well belongs to neither.
    pub(super) fn picks(&self, field: &str, drawn: Drawn, look: &Look) -> bool {
        let (fit, mut rivals) = (self.styles.fit(field, look), self.fields_drawn_as(drawn));
        rivals.retain(|rival| *rival != field);
        fit.is_some() && rivals.iter().all(|rival| self.styles.fit(rival, look) < fit)
    }

    /// Lets `read` see only the things of that field. Without a style it gets all, or nothing if it has rivals.
    pub(super) fn narrowed<T: Default>(
        &self,
        plan: &mut Plan,
        field: &str,
        drawn: Drawn,
        read: impl FnOnce(&mut Plan) -> T,
    ) -> T {
        if !self.styles.has(field) {
            return if self.fields_drawn_as(drawn).len() > 1 { T::default() } else { read(plan) };
        }
        let is_other = |look: Look| !self.picks(field, drawn, &look);
        let lines: Vec<_> = plan.lines.extract_if(.., |link| is_other(of_stroke(plan.line_looks[link].1))).collect();
        let trails: Vec<_> = plan.trails.extract_if(.., |trail| is_other(of_stroke(trail.stroke))).collect();
        let spots: Vec<Spot> =
            plan.items.keys().copied().filter(|spot| plan.look_at(*spot, drawn).is_some_and(is_other)).collect();
        let items: Vec<_> = spots.iter().filter_map(|spot| plan.items.remove_entry(spot)).collect();
        let found = read(plan);
        plan.lines.extend(lines);
        plan.trails.extend(trails);
        plan.items.extend(items);
        found
    }

    /// Surfaces that rivals have left may be the clues of one without a style, so they must not pass for mere colour.
    /// Gives the hint for them.
    pub(super) fn name_contested_surfaces(&self, plan: &mut Plan) -> Option<String> {
        let rivals = self.fields_drawn_as(Drawn::Area);
        let is_open = rivals.len() > 1 && !rivals.iter().all(|field| self.styles.has(field));
        let is_contested = |&cell: &Cell| {
            is_open
                && plan
                    .at(cell)
                    .find(|item| matches!(item, Item::Fill(tone) if *tone != Tone::Black).then_some(()))
                    .is_some()
        };
        let cells: Vec<Cell> = plan.size().cells().filter(is_contested).collect();
        plan.oddities.extend(cells.iter().map(|&cell| (cell, "shading")));
        cells.first().and_then(|_| self.hint_on_rivals(plan, &[Drawn::Area]))
    }

    /// Says how to tell rivals apart, if the plan still has things that they would take.
    pub(super) fn hint_on_rivals(&self, plan: &Plan, kinds: &[Drawn]) -> Option<String> {
        kinds.iter().find_map(|&drawn| {
            let (rivals, looks) = (self.fields_drawn_as(drawn), plan.looks_of(drawn));
            let is_open = !looks.is_empty() && (rivals.len() > 1 || rivals.iter().any(|field| self.styles.has(field)));
            let entries: Vec<String> = rivals.iter().take(4).map(|field| format!("{field} = \"...\"")).collect();
            is_open.then(|| {
                format!(
                    "say which colour or style is which rule, with `drawn_as = {{ {} }}`; not yet told are {}",
                    entries.join(", "),
                    listed(&looks)
                )
            })
        })
    }
}

impl Plan {
    /// The look of a cell's surface, or of a clue outside the board, if that is how such a field is drawn.
    pub(super) fn look_at(&self, spot: Spot, drawn: Drawn) -> Option<Look> {
        let (cell, items) = (spot.first, self.items.get(&spot).filter(|_| spot.first == spot.last)?);
        match (drawn, self.size().contains(cell)) {
            (Drawn::Area, true) => items
                .find(|item| matches!(item, Item::Fill(_)).then_some(()))
                .and(self.shades.get(&cell))
                .map(|&colour| of_colour(colour)),
            (Drawn::Outside | Drawn::Diagonal, false) => {
                items.text()?;
                let frame = items.find(|item| match item {
                    Item::Circle(_) => Some("circled"),
                    Item::LargeSquare(_) | Item::SmallSquare(_) => Some("boxed"),
                    _ => None,
                });
                let mut look = of_colour(self.inks.get(&cell).copied().unwrap_or(Colour::BLACK));
                look.extend([frame.unwrap_or("plain")].into_iter().chain(self.side_of(cell)).map(str::to_owned));
                Some(look)
            }
            _ => None,
        }
    }

    fn side_of(&self, cell: Cell) -> [&'static str; 2] {
        let (rows, columns) = (self.size().rows as i32, self.size().columns as i32);
        let distances = [
            (-cell.row, "top"),
            (cell.row + 1 - rows, "bottom"),
            (-cell.column, "left"),
            (cell.column + 1 - columns, "right"),
        ];
        let (distance, side) = distances.into_iter().max().unwrap_or_default();
        [side, if distance > 1 { "outer" } else { "inner" }]
    }

    fn looks_of(&self, drawn: Drawn) -> Vec<String> {
        let trails = |kinds: &'static [TrailKind]| {
            self.trails.iter().filter(|trail| kinds.contains(&trail.kind)).map(|trail| of_stroke(trail.stroke))
        };
        let looks: Vec<Look> = match drawn {
            Drawn::Line => trails(&[TrailKind::Tube])
                .chain(self.lines.iter().map(|link| of_stroke(self.line_looks[link].1)))
                .collect(),
            Drawn::Thermometer => trails(&[TrailKind::Thermometer]).collect(),
            Drawn::Arrow => trails(&[TrailKind::Arrow, TrailKind::ArrowFromCircle]).collect(),
            _ => self.items.keys().filter_map(|&spot| self.look_at(spot, drawn)).collect(),
        };
        let quoted = |look: Look| format!("\"{}\"", look.join(" "));
        looks.into_iter().map(quoted).collect::<BTreeSet<_>>().into_iter().collect()
    }
}

fn of_stroke(stroke: Stroke) -> Look {
    let weight = match stroke.weight {
        Weight::Cells(0.2..) | Weight::Points(2.0..) => Some("thick"),
        Weight::Cells(..0.07) | Weight::Points(..1.2) => Some("thin"),
        _ => None,
    };
    let mut look = of_colour(stroke.colour);
    look.extend(
        [if stroke.dashes.is_some() { "dashed" } else { "solid" }].into_iter().chain(weight).map(str::to_owned),
    );
    look
}

/// A colour between two names has both.
fn of_colour(colour: Colour) -> Look {
    let channels @ [red, green, blue] = colour.channels();
    let [low, high] = [channels.iter().min(), channels.iter().max()].map(|part| f32::from(*part.unwrap_or(&0)));
    let [r, g, b] = channels.map(f32::from);
    let hue = (3.0_f32.sqrt() * (g - b)).atan2(2.0 * r - g - b).to_degrees().rem_euclid(360.0);
    let names: &[&str] = match (Tone::of(colour), hue) {
        (Tone::White, _) => &["white"],
        (Tone::Grey, _) => &["grey"],
        (Tone::Black, _) if high < 50.0 => &["black"],
        (Tone::Black, _) => &["black", "grey"],
        (_, ..15.0) => &["red"],
        (_, ..45.0) => &["orange"],
        (_, ..70.0) => &["yellow"],
        (_, ..165.0) => &["green"],
        (_, ..180.0) => &["green", "blue"],
        (_, ..255.0) => &["blue"],
        (_, ..285.0) => &["purple"],
        (_, ..320.0) => &["purple", "pink"],
        (_, ..345.0) => &["pink"],
        _ => &["red"],
    };
    let shade = if low + high > 345.0 { "light" } else { "dark" };
    [shade]
        .iter()
        .chain(names)
        .map(|&word| word.to_owned())
        .chain([format!("#{red:02x}{green:02x}{blue:02x}")])
        .collect()
}
