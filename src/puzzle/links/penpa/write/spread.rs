//! Moves what stands outside the board to where the editor can hold it: one clue to a cell, then the key's marks.

use std::collections::{BTreeMap, BTreeSet};

use super::spread_legend;
use crate::puzzle::board::{Cell, Size, Step};
use crate::puzzle::figure::{
    Anchor, Canvas, Glyph, Label, Mark, Motif, Owner, Path, Point, Rect, Segment, Site, centre, heading, point,
};
use crate::puzzle::links::Offer;
use crate::puzzle::links::penpa::lattice::step_of;

/// A figure without cells is enlarged by so much, so that each of its nodes gets a cell.
const FREEHAND_SCALE: f32 = 2.0;
/// From one of the key's circles under the board to the next.
const KEY_PITCH: f32 = 0.88;

pub struct Spread {
    pub size: Size,
    /// The clues, the key's marks and the legend.
    pub marks: Vec<Mark>,
    pub solution: Vec<Mark>,
}

impl Spread {
    pub fn of(offer: &Offer) -> Spread {
        let is_inset = |mark: &Mark| matches!(mark.motif, Motif::Inset { .. });
        let (legend, marks): (Vec<Mark>, Vec<Mark>) = offer.figure.marks.iter().cloned().partition(is_inset);
        let (mut key, mut marks): (Vec<Mark>, Vec<Mark>) = marks.into_iter().partition(|mark| mark.owner == Owner::Key);
        let mut solution = offer.solution.as_ref().map(|solution| solution.marks.clone()).unwrap_or_default();
        let mut size = offer.size();
        let printed = bounds_of(&marks, size);

        if !marks.is_empty() && marks.iter_mut().flat_map(sites_of).all(|site| site.spot.is_none()) {
            let far = offer.figure.board.max * FREEHAND_SCALE;
            size = Size::new(far.y.ceil() as usize, far.x.ceil() as usize);
            for mark in marks.iter_mut().chain(&mut solution) {
                enlarge(mark);
            }
        } else {
            let mut taken = place_lane_clues(&mut marks, size);
            place_diagonal_clues(&mut marks, size, &mut taken);
        }
        place_key(&mut key, size, printed, in_whole_cells(bounds_of(&marks, size)));
        marks.extend(key);
        let top = in_whole_cells(bounds_of(&marks, size)).max.y;
        marks.extend(spread_legend::lay_out(legend, size.columns as f32, top));
        Spread { size, marks, solution }
    }

    pub fn bounds(&self) -> Rect {
        bounds_of(&self.marks, self.size)
    }
}

pub(super) fn bounds_of(marks: &[Mark], size: Size) -> Rect {
    let mut canvas = Canvas::new(size);
    for mark in marks {
        canvas.add_mark(mark.clone());
    }
    canvas.bounds()
}

fn in_whole_cells(Rect { min, max }: Rect) -> Rect {
    const SLACK: f32 = 0.1;
    Rect {
        min: point((min.x + SLACK).floor(), (min.y + SLACK).floor()),
        max: point((max.x - SLACK).ceil(), (max.y - SLACK).ceil()),
    }
}

pub(super) fn sites_of(mark: &mut Mark) -> Vec<&mut Site> {
    match &mut mark.motif {
        Motif::Text(site, _) => vec![site],
        Motif::Symbols(symbols, _) => symbols.iter_mut().map(|(site, _)| site).collect(),
        Motif::Lines(lines, _) => lines.iter_mut().flatten().collect(),
        Motif::Arrow { sites, .. } => sites.iter_mut().collect(),
        Motif::Cage { .. } | Motif::Patch(..) | Motif::Inset { .. } => Vec::new(),
    }
}

fn cell_at(at: Point) -> Cell {
    Cell::new(at.y.floor() as i32, at.x.floor() as i32)
}

/// The cell that a site belongs to, unless it belongs to a side or a corner.
pub(super) fn cell_of(site: &Site) -> Option<Cell> {
    site.spot.filter(|spot| spot.first == spot.last).map(|spot| spot.first)
}

fn enlarge(mark: &mut Mark) {
    let node = |at: Point| centre(cell_at(at * FREEHAND_SCALE));
    if let Motif::Symbols(symbols, _) = &mut mark.motif
        && let [(site, Glyph::Outline(path))] = &mut symbols[..]
    {
        let moved = |segment: &Segment| match *segment {
            Segment::Move(at) => Segment::Move(node(at)),
            Segment::Line(at) => Segment::Line(node(at)),
            Segment::Curve(first, second, at) => {
                Segment::Curve(first * FREEHAND_SCALE, second * FREEHAND_SCALE, node(at))
            }
            Segment::Close => Segment::Close,
        };
        *path = Path(path.map(|at| at + site.point()).0.iter().map(moved).collect());
        *site = Point::default().into();
        return;
    }
    for site in sites_of(mark) {
        *site = cell_at(site.point() * FREEHAND_SCALE).into();
    }
}

/// Gives each clue beside a row or column a cell, and a sign between two clues the side between their cells.
/// Returns the cells that are taken.
fn place_lane_clues(marks: &mut [Mark], size: Size) -> BTreeSet<Cell> {
    // For each lane's first cell outside the board: the sites in line with it, and whether each is that of a sign.
    let mut lanes = BTreeMap::<(Cell, Step), Vec<(&mut Site, bool)>>::new();
    for mark in marks {
        let found: Vec<(&mut Site, bool)> = match &mut mark.motif {
            Motif::Text(site, label) if lane_of(site, size).is_some() => {
                if label.turn != 0.0 {
                    site.shift = Point::default();
                }
                // The editor squeezes a long number into its cell.
                if label.text.chars().all(|c| c.is_ascii_digit()) {
                    (label.turn, label.max_width) = (0.0, label.max_width.min(0.84));
                }
                vec![(site, label.text == "=")]
            }
            Motif::Symbols(symbols, _) => {
                symbols.iter_mut().map(|(site, glyph)| (site, matches!(glyph, Glyph::Sign(_)))).collect()
            }
            _ => Vec::new(),
        };
        for (site, is_sign) in found {
            match lane_of(site, size) {
                Some(lane) => lanes.entry(lane).or_default().push((site, is_sign)),
                None if site.spot.is_none() => *site = cell_at(site.point()).into(),
                None => {}
            }
        }
    }

    let mut taken = BTreeSet::new();
    for ((slot, outward), mut sites) in lanes {
        let distance = |site: &Site| site.shift.x * outward.right as f32 + site.shift.y * outward.down as f32;
        sites.sort_by(|a, b| distance(a.0).total_cmp(&distance(b.0)));
        let (mut ring, mut last) = (-1, f32::MIN);
        let cell = |ring: i32| slot + Step::new(outward.down * ring, outward.right * ring);
        let mut follows_sign = false;
        for (site, is_sign) in sites {
            if is_sign && ring >= 0 {
                (*site, follows_sign) = (cell(ring) + heading(outward) * 0.5, true);
                continue;
            }
            // A badge and its number share a cell. Clues of a second kind keep their own row.
            if distance(site) > last + 0.1 {
                last = distance(site);
                ring = if follows_sign { ring + 1 } else { (ring + 1).max((last + 0.35) as i32) };
            }
            *site = cell(ring).into();
            taken.insert(cell(ring));
        }
    }
    taken
}

/// The cell just outside the board and the way out, for a site in line with a row or column.
fn lane_of(site: &Site, size: Size) -> Option<(Cell, Step)> {
    let slot = cell_of(site).filter(|&cell| !size.contains(cell))?;
    let outward = *Step::STRAIGHT.iter().find(|&&step| size.contains(slot + -step))?;
    let aside = if outward.down == 0 { site.shift.y } else { site.shift.x };
    (aside.abs() < 0.01).then_some((slot, outward))
}

/// An arrow along a diagonal and the number after it move back along that diagonal to a free cell.
fn place_diagonal_clues(marks: &mut [Mark], size: Size, taken: &mut BTreeSet<Cell>) {
    for index in 1..marks.len() {
        let [arrow, number] = &mut marks[index - 1..=index] else { continue };
        let (Motif::Arrow { sites, .. }, Motif::Text(site, label)) = (&mut arrow.motif, &mut number.motif) else {
            continue;
        };
        let [.., before, tip] = sites[..] else { continue };
        let step = step_of(tip.point() - before.point());
        let is_outside = |cell: &Cell| !size.contains(*cell) && Step::DIAGONAL.contains(&step);
        let Some(mut cell) = cell_of(&tip).filter(is_outside).filter(|_| before.spot == tip.spot) else { continue };
        if site.spot != tip.spot {
            continue;
        }
        // Its own number has taken the cell if that stands in line with a row or column.
        if site.shift == Point::default() {
            taken.remove(&cell);
        }
        while !taken.insert(cell) {
            cell = cell + -step;
        }
        *sites = [0.3, 0.55].map(|reach| cell + heading(step) * reach).to_vec();
        (*site, label.size) = (cell.into(), 0.46);
    }
}

/// `printed` are the bounds of the clues on paper, and `spread` those in the editor.
fn place_key(key: &mut Vec<Mark>, size: Size, printed: Rect, spread: Rect) {
    // A line only sets column numbers apart, which their grey does too.
    key.retain(|mark| !matches!(mark.motif, Motif::Lines(..)));
    let is_within =
        |at: Point| (spread.min.x..spread.max.x).contains(&at.x) && (spread.min.y..spread.max.y).contains(&at.y);
    let beyond_clues = |at: Point| {
        let y = if at.y < 0.0 {
            spread.min.y - 0.5 - ((printed.min.y - at.y) / KEY_PITCH).floor()
        } else {
            spread.max.y + 0.5 + ((at.y - printed.max.y) / KEY_PITCH).floor()
        };
        Site::from(point(at.x, y))
    };
    let (mut taken, mut behind_pointer) = (BTreeSet::new(), None);
    for mark in key {
        match &mut mark.motif {
            Motif::Symbols(symbols, _) => {
                for (site, glyph) in symbols {
                    match (cell_of(site), &*glyph) {
                        (Some(start), &Glyph::Pointer(step)) => {
                            let (mut cell, back) = (start + -step, point(-step.right as f32, -step.down as f32));
                            if size.contains(cell) {
                                *site = start + back * 0.5;
                            } else {
                                while is_within(centre(cell)) || !taken.insert(cell) {
                                    cell = cell + -step;
                                }
                                *site = cell.into();
                            }
                            behind_pointer = Some(*site + back * 0.5);
                        }
                        (None, _) if site.spot.is_none() => *site = beyond_clues(site.point()),
                        _ => {}
                    }
                }
            }
            Motif::Text(site, label) if site.spot.is_none() => {
                // As a long text it is not taken for a clue.
                *site = beyond_clues(site.point()) + point(-0.2, 0.0);
                *label = Label { anchor: Anchor::Start, ..label.clone() };
            }
            Motif::Text(site, _) => *site = behind_pointer.take().unwrap_or(*site),
            _ => {}
        }
    }
}
