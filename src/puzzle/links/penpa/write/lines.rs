//! Lines, broad tubes, arrows and cages.

use std::collections::BTreeSet;

use serde_json::json;

use super::points::{CELL_PIXELS, Peg, no_room};
use super::sheet::{Sheet, Symbol, is_dark, is_white, lightness, line_key, own_colour};
use super::symbols::{arrow_number, sign_number};
use crate::base::diagnostic::Result;
use crate::puzzle::board::{Cell, Step};
use crate::puzzle::figure::{
    Colour, Glyph, Mark, Motif, Path, Point, Segment, Site, Stroke, Weight, centre, ink, point, position,
};
use crate::puzzle::links::penpa::lattice::{Role, step_of};

/// The cell size in points at which a line has its stated weight.
const NOMINAL_CELL: f32 = 27.0;
/// From this width on, in cells, a line is one of the editor's tubes.
const TUBE_WIDTH: f32 = 0.2;
/// The lightness of the editor's thermometers, and of its arrows.
const TUBE_GREY: f32 = 0.8;
const ARROW_GREY: f32 = 0.7;
const HEAVY_STYLE: u32 = 21;
const CAGE_STYLE: u32 = 10;

/// The editor's style that is most like a stroke, and a colour if the style's own will not do.
fn style(stroke: Stroke) -> (u32, Option<Colour>) {
    let pixels = stroke.weight.at(NOMINAL_CELL) / NOMINAL_CELL * CELL_PIXELS as f32;
    let own = Some(stroke.colour).filter(|&colour| lightness(colour) > 0.26);
    match (stroke.dashes, pixels) {
        (Some(_), _) if stroke.weight == ink::DASHED.weight => (11, None),
        (Some(_), ..1.3) => (12, None),
        (Some(_), ..3.5) => (14, None),
        (Some(_), ..8.0) => (17, own),
        // The editor has no dashes so broad, and its dots would vanish in their pale grey.
        (Some(_), _) => (13, own.map(|colour| Colour::Grey(lightness(colour).min(ARROW_GREY)))),
        (None, ..1.05) => (80, own.filter(|&colour| !is_dark(colour))),
        (None, ..1.7) => (4, own),
        (None, ..3.5) if own.is_some() => (5, own_colour(stroke.colour, 0.6)),
        (None, ..3.5) => (2, None),
        (None, _) => (HEAVY_STYLE, own),
    }
}

/// The places that a line runs through. An end that only stops short of its spot, or overshoots it, moves onto it.
fn course(sites: &[Site]) -> Vec<Point> {
    let mut points: Vec<Point> = sites.iter().map(|site| site.point()).collect();
    if sites.len() < 2 {
        return points;
    }
    for (end, next) in [(0, 1), (sites.len() - 1, sites.len() - 2)] {
        let (Some(spot), Some(next)) = (sites[end].spot, sites[next].spot) else { continue };
        let (way, shift) = (position(next) - position(spot), sites[end].shift);
        if spot != next && (way.x * shift.y - way.y * shift.x).abs() < 0.01 {
            points[end] = position(spot);
        }
    }
    points
}

fn pegs_along(sheet: &Sheet, course: &[Point]) -> Result<Vec<Peg>> {
    let mut pegs = Vec::from_iter(course.first().map(|&start| sheet.points.nearest(start)).transpose()?);
    for pair in course.windows(2) {
        pegs.extend(sheet.points.along(pair[0], pair[1])?);
    }
    pegs.dedup_by_key(|peg| peg.number);
    Ok(pegs)
}

pub fn write(sheet: &mut Sheet, sites: &[Site], stroke: Stroke) -> Result<()> {
    // A chevron within a cell is too small for the editor's points.
    if let [left, tip, right] = sites
        && tip.spot.is_some()
        && left.spot == tip.spot
        && right.spot == tip.spot
    {
        let base = (left.point() + right.point()) * 0.5;
        return sheet.add_symbol(base, Symbol::new("inequality", 4 + sign_number(step_of(tip.point() - base))));
    }
    write_course(sheet, &course(sites), style(stroke))
}

/// The outline of a shape that the editor lacks.
pub fn write_path(sheet: &mut Sheet, path: &Path, stroke: Stroke) -> Result<()> {
    courses_of(path).iter().try_for_each(|course| write_course(sheet, course, style(stroke)))
}

/// A curve becomes two straight pieces.
pub fn courses_of(path: &Path) -> Vec<Vec<Point>> {
    let mut courses: Vec<Vec<Point>> = Vec::new();
    for segment in &path.0 {
        match (*segment, courses.last_mut()) {
            (Segment::Line(to), Some(course)) => course.push(to),
            (Segment::Curve(first, second, to), Some(course)) => {
                course.extend([(course[course.len() - 1] + (first + second) * 3.0 + to) * 0.125, to]);
            }
            (Segment::Close, Some(course)) => course.push(course[0]),
            (Segment::Move(to), _) => courses.push(vec![to]),
            (_, None) => {}
        }
    }
    courses
}

fn write_course(sheet: &mut Sheet, course: &[Point], (style, colour): (u32, Option<Colour>)) -> Result<()> {
    for pair in pegs_along(sheet, course)?.windows(2) {
        let key = line_key(pair[0], pair[1]);
        // Either part of a layer takes any two points, so a second line on the same step goes into the other.
        let parts = if pair.iter().all(|peg| peg.role == Role::Corner) { ["lineE", "line"] } else { ["line", "lineE"] };
        let part = parts.into_iter().find(|part| sheet.get(part, &key).is_none_or(|old| *old == style));
        sheet.set(part.ok_or_else(|| no_room(pair[0].at))?, &key, json!(style), colour);
    }
    Ok(())
}

struct Tube {
    sites: Vec<Site>,
    colour: Colour,
    is_hollow: bool,
}

/// Takes the broad lines, with their bulbs. On paper a line may be drawn twice, as its walls and its inside.
pub fn write_tubes(sheet: &mut Sheet, marks: &mut [Mark]) -> Result<()> {
    let (mut tubes, mut bulbs) = (Vec::<Tube>::new(), Vec::<Site>::new());
    for index in 0..marks.len() {
        let next = marks.get(index + 1).map(|mark| mark.motif.clone());
        match &mut marks[index].motif {
            Motif::Lines(lines, Stroke { weight: Weight::Cells(TUBE_WIDTH..), colour, dashes: None, .. }) => {
                for sites in lines.drain(..) {
                    match tubes.iter_mut().find(|tube| tube.sites == sites) {
                        Some(walls) if is_white(*colour) => {
                            (walls.colour, walls.is_hollow) = (Colour::Grey(TUBE_GREY), true)
                        }
                        _ => tubes.push(Tube { sites, colour: *colour, is_hollow: false }),
                    }
                }
            }
            Motif::Lines(lines, _) if matches!(&next, Some(Motif::Lines(same, _)) if same == lines) => lines.clear(),
            Motif::Symbols(symbols, _) => {
                let taken = symbols.extract_if(.., |(_, glyph)| matches!(glyph, Glyph::Bulb(_)));
                bulbs.extend(taken.map(|(site, _)| site));
            }
            _ => {}
        }
    }
    bulbs.dedup();
    for Tube { sites, colour, is_hollow } in tubes {
        let bulb = bulbs.iter().position(|bulb| sites.first() == Some(bulb)).map(|index| bulbs.remove(index));
        let pegs = pegs_along(sheet, &course(&sites))?;
        sheet.add_trail(if bulb.is_some() { "thermo" } else { "nobulbthermo" }, &pegs, own_colour(colour, TUBE_GREY));
        // Rules may call a line hollow. A thermometer is told by its bulb.
        if is_hollow && bulb.is_none() {
            write_course(sheet, &course(&sites), (HEAVY_STYLE, Some(Colour::WHITE)))?;
        }
    }
    for bulb in bulbs {
        let peg = sheet.points.nearest(bulb.point())?;
        if !sheet.things["thermo"].as_array().into_iter().flatten().any(|thermo| thermo[0] == peg.number) {
            sheet.add_trail("thermo", &[peg], None);
        }
    }
    Ok(())
}

pub fn write_arrow(sheet: &mut Sheet, sites: &[Site], has_circle: bool, stroke: Stroke) -> Result<()> {
    let [first, .., tip] = *sites else { return Ok(()) };
    if let Some(spot) = tip.spot.filter(|_| first.spot == tip.spot && sites.len() == 2) {
        let (step, middle) = (step_of(tip.point() - first.point()), (first.shift + tip.shift) * 0.5);
        // One that leads away from the middle of its cell leaves room for a number there.
        if middle.length() > 0.2 && step_of(middle) == step {
            return sheet.add_part(position(spot), "arrow_eight", arrow_number(step) - 1);
        }
        let name = if is_dark(stroke.colour) { "arrow_N_B" } else { "arrow_N_G" };
        return sheet.add_symbol(position(spot) + middle, Symbol::new(name, arrow_number(step)));
    }
    let mut course = course(sites);
    // A figure's arrow may pass the last cell's digit, and a legend's has no spots to tell.
    if let [.., before, tip] = &mut course[..]
        && has_circle
    {
        let way = *tip - *before;
        *tip = *before + point(way.x.round(), way.y.round());
    }
    let pegs = pegs_along(sheet, &course)?;
    let colour = Some(stroke.colour).filter(|&colour| !has_circle && lightness(colour) < ARROW_GREY - 0.3);
    sheet.add_trail(if has_circle { "arrows" } else { "direction" }, &pegs, colour);
    Ok(())
}

/// A cage that keeps further from the grid lines, since it overlaps another, is made of plain lines.
pub fn write_cage(sheet: &mut Sheet, cells: &BTreeSet<Cell>, inset: f32) -> Result<()> {
    let quarter = |cell: Cell, a: Step, b: Step| {
        centre(cell) + point((a.right + b.right) as f32, (a.down + b.down) as f32) * 0.25
    };
    let mut stretches = Vec::new();
    for &cell in cells {
        for &outward in Step::STRAIGHT.iter().filter(|&&step| !cells.contains(&(cell + step))) {
            let along = Step::new(outward.right, -outward.down);
            stretches.push([quarter(cell, outward, -along), quarter(cell, outward, along)]);
            for way in [along, -along].into_iter().filter(|&way| cells.contains(&(cell + way))) {
                stretches.push([quarter(cell, outward, way), quarter(cell + way, outward, -way)]);
            }
            // The outline bridges a corner at which alone two of its cells touch.
            if cells.contains(&(cell + outward + along)) && !cells.contains(&(cell + along)) {
                stretches.push([quarter(cell, outward, along), quarter(cell + outward + along, -outward, -along)]);
            }
        }
    }
    for [from, to] in stretches {
        if inset > 0.11 {
            write_course(sheet, &[from, to], (if inset > 0.17 { 14 } else { 12 }, None))?;
        } else {
            let key = line_key(sheet.points.nearest(from)?, sheet.points.nearest(to)?);
            sheet.set("cage", &key, json!(CAGE_STYLE), None);
        }
    }
    let pegs = cells.iter().map(|&cell| sheet.points.nearest(centre(cell))).collect::<Result<Vec<Peg>>>()?;
    sheet.add_trail("killercages", &pegs, None);
    Ok(())
}
