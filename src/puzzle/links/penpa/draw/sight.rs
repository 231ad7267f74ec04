//! Takes out text that the editor does not show, since a PDF reader would let a player copy it.

use std::collections::BTreeMap;
use std::iter::repeat;

use super::around;
use crate::puzzle::figure::{Anchor, Colour, Label, Mark, Motif, Point, Segment, Shape, Stroke, Weight, point};
use crate::puzzle::links::penpa::lattice::Lattice;

/// Colours that differ by less in each channel look the same.
const LEAST_CONTRAST: u8 = 20;
/// The usual width of a character in the editor's font, in ems of this one.
const CHARACTER_WIDTH: f32 = 0.54;

pub(super) fn drop_unseen_text(texts: &mut Vec<(usize, Mark)>, marks: &[Mark], lattice: &Lattice) {
    let labels = texts.iter_mut().filter_map(|(_, text)| match &mut text.motif {
        Motif::Text(site, label) => Some((probes(site.point(), label), label)),
        _ => None,
    });
    let (places, labels): (Vec<Vec<Point>>, Vec<&mut Label>) = labels.unzip();
    let mut backdrops = backdrops(&places.concat(), marks).into_iter();
    for (places, label) in places.into_iter().zip(labels) {
        let is_seen = |(at, backdrop): (Point, Colour)| lattice.shows(at) && stands_out(label.colour, backdrop);
        let seen: Vec<bool> = places.into_iter().zip(&mut backdrops).map(is_seen).collect();
        if runs_on(label) {
            label.text = seen_words(&label.text, &seen);
        } else if !seen.contains(&true) {
            label.text.clear();
        }
    }
    texts.retain(|(_, text)| !matches!(&text.motif, Motif::Text(_, label) if label.text.is_empty()));
}

/// Whether it is a long text, which may cross cells of several colours.
fn runs_on(label: &Label) -> bool {
    label.max_width > 2.0
}

/// The middle of each character of a long text. A clue is probed all over, since a thin arrow may lie under it.
pub fn probes(at: Point, label: &Label) -> Vec<Point> {
    if !runs_on(label) {
        let (across, up) = (0.35 * label.estimated_width(), 0.3 * label.size);
        let middle = if label.anchor == Anchor::Start { label.estimated_width() / 2.0 } else { 0.0 };
        let offsets = [(0.0, 0.0), (-across, -up), (across, -up), (-across, up), (across, up)];
        return offsets.map(|(x, y)| at + point(middle + x, y).turned(label.turn)).to_vec();
    }
    let advance = point(CHARACTER_WIDTH * label.size, 0.0).turned(label.turn);
    (0..label.text.chars().count()).map(|index| at + advance * (index as f32 + 0.5)).collect()
}

/// Places are only estimates, so a word stays whole if any of it shows.
fn seen_words(text: &str, seen: &[bool]) -> String {
    let (mut kept, mut seen) = (String::new(), seen.iter());
    for word in text.split_inclusive(' ') {
        let shown = word.chars().zip(&mut seen).filter(|&(character, &is_seen)| is_seen && character != ' ').count();
        kept.extend(word.chars().map(|character| if shown > 0 { character } else { ' ' }));
    }
    kept.trim_end().to_owned()
}

pub fn stands_out(text: Colour, backdrop: Colour) -> bool {
    text.channels().into_iter().zip(backdrop.channels()).any(|(a, b)| a.abs_diff(b) >= LEAST_CONTRAST)
}

/// The colour at each place, once the marks are painted. Thin lines do not count.
pub(super) fn backdrops(places: &[Point], marks: &[Mark]) -> Vec<Colour> {
    topmost(places, marks).into_iter().map(|found| found.map_or(Colour::WHITE, |(_, colour)| colour)).collect()
}

/// The index of the last mark that paints each place, and its colour there.
pub fn topmost(places: &[Point], marks: &[Mark]) -> Vec<Option<(usize, Colour)>> {
    let square = |at: Point| (at.y.floor() as i32, at.x.floor() as i32);
    let mut by_square = BTreeMap::<(i32, i32), Vec<usize>>::new();
    for (index, &at) in places.iter().enumerate() {
        by_square.entry(square(at)).or_default().push(index);
    }
    let mut colours = vec![None; places.len()];
    for (number, shape) in marks.iter().enumerate().flat_map(|(number, mark)| repeat(number).zip(mark.motif.paint())) {
        let Shape::Path { path, fill, stroke } = shape else { continue };
        let band = match stroke {
            Some(Stroke { weight: Weight::Cells(width), colour, .. }) => Some((width / 2.0, colour)),
            _ => None,
        };
        if fill.is_none() && band.is_none() {
            continue;
        }
        for part in path.0.chunk_by(|_, next| !matches!(next, Segment::Move(_))) {
            let outline = flattened(part);
            let Some(area) = around(outline.iter().copied()) else { continue };
            let ((top, left), (bottom, right)) =
                (square(area.min - point(0.5, 0.5)), square(area.max + point(0.5, 0.5)));
            for &index in
                (top..=bottom).flat_map(|row| by_square.range((row, left)..=(row, right))).flat_map(|(_, all)| all)
            {
                match (band, fill) {
                    (Some((reach, colour)), _) if distance(&outline, places[index]) < reach => {
                        colours[index] = Some((number, colour))
                    }
                    (_, Some(colour)) if encloses(&outline, places[index]) => colours[index] = Some((number, colour)),
                    _ => {}
                }
            }
        }
    }
    colours
}

/// A curve becomes two straight pieces.
fn flattened(segments: &[Segment]) -> Vec<Point> {
    let mut points: Vec<Point> = Vec::new();
    for segment in segments {
        match (*segment, points.last()) {
            (Segment::Curve(first, second, to), Some(&from)) => {
                points.extend([(from + (first + second) * 3.0 + to) * 0.125, to])
            }
            (Segment::Move(to) | Segment::Line(to), _) => points.push(to),
            _ => {}
        }
    }
    points
}

fn encloses(outline: &[Point], at: Point) -> bool {
    // The wedges of a cell meet in its very middle.
    let at = at + point(0.003, 0.001);
    let mut winding = 0;
    for (&from, &to) in outline.iter().zip(outline.iter().cycle().skip(1)) {
        if (from.y > at.y) != (to.y > at.y) && at.x < from.x + (to.x - from.x) * (at.y - from.y) / (to.y - from.y) {
            winding += if to.y > from.y { 1 } else { -1 };
        }
    }
    winding != 0
}

fn distance(line: &[Point], at: Point) -> f32 {
    let to_stretch = |ends: &[Point]| {
        let (along, offset) = (ends[1] - ends[0], at - ends[0]);
        let reach = (offset.x * along.unit().x + offset.y * along.unit().y).clamp(0.0, along.length());
        (offset - along.unit() * reach).length()
    };
    line.windows(2).map(to_stretch).fold(f32::MAX, f32::min)
}
