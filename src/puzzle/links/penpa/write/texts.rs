//! Numbers and words, in the nearest of the editor's sizes and arrangements.

use std::collections::BTreeMap;

use serde_json::json;

use super::sheet::{Sheet, is_dark, is_white};
use crate::base::diagnostic::Result;
use crate::puzzle::board::{Spot, Step};
use crate::puzzle::figure::{Anchor, Glyph, Label, Mark, Motif, Owner, Point, Site, arrangement, point, position};
use crate::puzzle::links::penpa::lattice::Role;

pub const LONG_TEXT_SIZE: f32 = 0.5;
/// A long text starts so far to the left of its point.
const LONG_TEXT_LEAD: f32 = 0.2;

/// The editor's kinds of numbers.
const NORMAL: &str = "1";
const WITH_ARROW: &str = "2";
const CLUSTER: &str = "4";
const SMALL: &str = "5";
const MEDIUM: &str = "6";
const LONG: &str = "8";
const LARGE: &str = "10";

/// The style of black text on a white disc.
const ON_DISC: u32 = 6;

fn style(label: &Label) -> u32 {
    match label.colour {
        colour if is_white(colour) => 4,
        colour if is_dark(colour) => 1,
        _ => 3,
    }
}

fn is_long(label: &Label) -> bool {
    label.max_width > 2.0 && (label.anchor == Anchor::Start || label.estimated_width() > 0.95)
}

/// Where the editor's point should lie for a label.
fn place(site: Site, label: &Label) -> Point {
    let half = label.estimated_width() / 2.0;
    let onward = match (is_long(label), label.anchor) {
        (true, Anchor::Start) => LONG_TEXT_LEAD,
        (true, Anchor::Centre) => LONG_TEXT_LEAD - half,
        (false, Anchor::Start) => half.min(0.17),
        (false, Anchor::Centre) => 0.0,
    };
    site.point() + point(onward, 0.0)
}

pub fn write(sheet: &mut Sheet, site: Site, label: &Label) -> Result<()> {
    if label.text.trim().is_empty() {
        return Ok(());
    }
    let at = place(site, label);
    let peg = sheet.points.nearest(at)?;
    let note = peg.number.to_string();
    if peg.role == Role::Inner && !is_long(label) && label.size < 0.45 && sheet.get("numberS", &note).is_none() {
        sheet.set("numberS", &note, json!([label.text, style(label)]), None);
        return Ok(());
    }
    // A text that is too wide for its room is smaller on paper.
    let free_width = Label { max_width: f32::MAX, ..label.clone() }.estimated_width();
    let kind = match label.size * (label.max_width / free_width).min(1.0) {
        _ if is_long(label) => LONG,
        0.53.. => NORMAL,
        0.45.. => LARGE,
        0.3.. => MEDIUM,
        _ => SMALL,
    };
    add_number(sheet, at, &label.text, style(label), kind)
}

fn add_number(sheet: &mut Sheet, at: Point, text: &str, style: u32, kind: &str) -> Result<()> {
    let key = sheet.free_key("number", at, &["", "E"])?;
    sheet.set("number", &key, json!([text, style, kind]), None);
    Ok(())
}

/// Takes the marks that are one number in the editor: a clue with its arrow, or digits that share a cell or a corner.
pub fn write_compounds(sheet: &mut Sheet, marks: &mut Vec<Mark>) -> Result<()> {
    let (mut texts, mut arrows, mut discs) = (BTreeMap::<Spot, Vec<_>>::new(), BTreeMap::new(), BTreeMap::new());
    for (index, mark) in marks.iter().enumerate().filter(|(_, mark)| mark.owner == Owner::Clue) {
        match &mark.motif {
            Motif::Text(Site { spot: Some(spot), shift }, label) if *shift != Point::default() => {
                texts.entry(*spot).or_default().push((index, *shift, label));
            }
            Motif::Symbols(symbols, _) => match symbols[..] {
                [(Site { spot: Some(spot), shift }, Glyph::Arrow { step, .. })] if shift != Point::default() => {
                    arrows.insert(spot, (index, step));
                }
                [(Site { spot: Some(spot), .. }, Glyph::Circle(_))] => {
                    discs.insert(spot, index);
                }
                _ => {}
            },
            _ => {}
        }
    }

    let mut is_taken = vec![false; marks.len()];
    for (spot, pieces) in texts {
        let (at, first) = (position(spot), pieces[0].2);
        let joined: String = pieces.iter().map(|(_, _, label)| label.text.as_str()).collect();
        let are_digits = (2..=4).contains(&pieces.len()) && joined.chars().count() == pieces.len();
        let places = arrangement(pieces.len()).1.iter().map(|&(x, y)| point(x, y));
        if let (Some(&(arrow, step)), 1) = (arrows.get(&spot), pieces.len()) {
            let directions = [Step::N, Step::W, Step::E, Step::S, Step::NW, Step::NE, Step::SW, Step::SE];
            let direction = directions.iter().position(|&other| other == step).unwrap_or_default();
            add_number(sheet, at, &format!("{joined}_{direction}"), style(first), WITH_ARROW)?;
            is_taken[arrow] = true;
        } else if are_digits && places.eq(pieces.iter().map(|(_, shift, _)| *shift)) {
            add_number(sheet, at, &joined, style(first), CLUSTER)?;
        } else if let Some(&disc) = discs.get(&spot).filter(|_| are_digits && spot.cells().count() == 4) {
            add_number(sheet, at, &joined, ON_DISC, CLUSTER)?;
            is_taken[disc] = true;
        } else {
            continue;
        }
        for (index, ..) in pieces {
            is_taken[index] = true;
        }
    }
    let mut is_taken = is_taken.into_iter();
    marks.retain(|_| is_taken.next() != Some(true));
    Ok(())
}
