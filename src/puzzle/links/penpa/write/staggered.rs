//! Writes the link of a board of hexagons or triangles, on the editor's lattice for it.

use serde_json::json;

use super::answer::Answer;
use super::pack::{Contents, Frame};
use super::points::{CELL_PIXELS, Points};
use super::sheet::{Sheet, Symbol};
use super::{cannot_show, write_marks};
use crate::base::diagnostic::Result;
use crate::base::limits::BOARD_SIDE;
use crate::puzzle::board::{Geometry, Mesh};
use crate::puzzle::figure::{Glyph, Layer, Mark, Motif, Owner, Path, Point, Site, ink, point};
use crate::puzzle::links::penpa::lattice::{Lattice, Role, Tiling};
use crate::puzzle::links::penpa::{Document, Enclosure};
use crate::puzzle::links::read_back::unreadable;
use crate::puzzle::links::{Offer, WrittenLink};

/// Free lattice around all that is drawn, in cells.
const MARGIN: f32 = 2.0;

pub fn write(offer: &Offer, mesh: &Mesh, enclosure: Option<&Enclosure>) -> Result<WrittenLink> {
    // The editor's triangles are 1 wide. Hexagons that lie further apart take only some cells of its lattice.
    let shrink = if mesh.geometry == Geometry::Triangles { 1.0 / mesh.scale() } else { 1.0 };
    let (low, high) = (offer.figure.bounds.min * shrink, offer.figure.bounds.max * shrink);
    let extent = high - low;
    let places = (extent.x.max(extent.y * 1.16) + 2.0 * MARGIN + 3.0).ceil() as usize;
    let (name, tiling, side) = match mesh.geometry {
        Geometry::Hexagons => ("hex", Tiling::Hexagon, places.div_ceil(3)),
        _ => ("tri", Tiling::Triangle, (3 * places).div_ceil(4)),
    };
    if side > BOARD_SIDE {
        return Err(cannot_show("a board so large"));
    }
    let lattice = Lattice::new(tiling, side, side, Point::default());
    let first = mesh.cells().next().ok_or_else(|| cannot_show("a board without cells"))?;
    let (centre, corners) = (mesh.centre(first), mesh.outline(first));
    let is_inverted = corners.iter().filter(|corner| corner.y > centre.y).count() == 1;
    let role = if is_inverted { Role::InvertedCell } else { Role::Cell };
    let origins = (0..).map_while(|number| lattice.node(number)).filter(|node| node.role == role);
    let origin = origins
        .map(|node| node.at - centre * shrink)
        .find(|origin| origin.x + low.x >= MARGIN && origin.y + low.y >= MARGIN)
        .ok_or_else(|| cannot_show("the shape of its board"))?;
    let points = Points::new(&lattice, origin);

    let (mut marks, mut sheet) = (offer.figure.marks.clone(), Sheet::new(&points));
    write_clusters(&mut sheet, &mut marks, mesh, shrink)?;
    write_pointers(&mut sheet, &mut marks, mesh, shrink)?;
    let mut marks = shrunk(&without_insets(marks), shrink);
    let grid = take_grid(&mut marks);
    write_fills(&mut sheet, &mut marks)?;
    write_marks(&mut sheet, marks)?;
    expect_drawable(&sheet)?;
    let solution = offer.solution.as_ref().map(|solution| shrunk(&solution.marks, shrink)).unwrap_or_default();
    let answer = Answer::of(offer, &solution, &points);

    let cells = mesh.cells().map(|cell| Ok(points.nearest(mesh.centre(cell) * shrink)?.number));
    let mut cells: Vec<usize> = cells.collect::<Result<_>>()?;
    cells.sort_unstable();
    let steps = Vec::from_iter(cells.iter().zip([&0].into_iter().chain(&cells)).map(|(cell, before)| cell - before));
    let middle = points.nearest((low + high) * 0.5)?.number;
    // Triangles are shown as much larger as they are printed, so that their clues have room.
    let pixels = (CELL_PIXELS as f32 / shrink).round();
    let Point { x: width, y: height } = (extent + point(1.6, 1.6)) * pixels;
    let frame = Frame {
        geometry: format!("{name},{side},{side},{pixels},0,1,1,{width:.0},{height:.0},{middle},{middle},0,0,0,0"),
        margins: json!([0]).to_string(),
        grid: json!(grid),
        cells: json!(steps).to_string(),
        version: Frame::VERSION.to_owned(),
    };
    let contents = Contents { offer, frame, sheet, answer, answer_layers: None };
    let link = contents.pack(enclosure)?;
    // The reader drops what lies beyond the canvas.
    let document = Document::read(&link.url).map_err(unreadable)?;
    let (layer, count) = (&document.puzzle, |parts: &[&str]| contents.sheet.count(parts));
    let is_whole = layer.writings.len() == count(&["number", "numberS"]) && layer.symbols.len() == count(&["symbol"]);
    if document.cells.len() != cells.len() || !is_whole {
        return Err(cannot_show("all that lies on and around its board"));
    }
    Ok(link)
}

/// The marks, with the texts and symbols of the legend in place of its figures.
fn without_insets(marks: Vec<Mark>) -> Vec<Mark> {
    let mut flat = Vec::new();
    for mark in marks {
        let Motif::Inset { diagram, corner, scale } = mark.motif else {
            flat.push(mark);
            continue;
        };
        let moved = |at: Point| corner + (at - diagram.bounds.min) * scale;
        flat.extend(with_sites(&without_insets(diagram.marks), moved));
    }
    flat
}

/// The marks, with their places in the editor's cells. A symbol or a text keeps its size beside its cell.
fn shrunk(marks: &[Mark], factor: f32) -> Vec<Mark> {
    with_sites(marks, |at| at * factor)
}

fn with_sites(marks: &[Mark], moved: impl Fn(Point) -> Point) -> Vec<Mark> {
    let mut marks = marks.to_vec();
    let place = |site: &mut Site| *site = Site::from(moved(site.point()));
    for mark in &mut marks {
        match &mut mark.motif {
            Motif::Text(site, _) => place(site),
            Motif::Symbols(symbols, _) => symbols.iter_mut().for_each(|(site, _)| place(site)),
            Motif::Lines(lines, _) => lines.iter_mut().flatten().for_each(place),
            Motif::Arrow { sites, .. } => sites.iter_mut().for_each(place),
            Motif::Cage { .. } | Motif::Patch(..) | Motif::Inset { .. } => {}
        }
    }
    marks
}

/// Takes out the inner lines, the dots and the frame, which the editor draws itself. Returns its choices for them.
fn take_grid(marks: &mut Vec<Mark>) -> [&'static str; 3] {
    let mut style = ["3", "2", "2"];
    marks.retain(|mark| match &mark.motif {
        Motif::Lines(_, stroke) if mark.layer == Layer::Grid && stroke.weight == ink::GRID.weight => {
            style[0] = if stroke.dashes.is_some() { "2" } else { "1" };
            false
        }
        Motif::Symbols(dots, _) if dots.iter().all(|(_, glyph)| matches!(glyph, Glyph::Circle(..0.07))) => {
            style[1] = "1";
            false
        }
        // The frame is drawn before any border of a region.
        Motif::Lines(..) if mark.layer == Layer::Border && style[2] == "2" => {
            style[2] = "1";
            false
        }
        _ => true,
    });
    style
}

/// Digits that share a cell are one number in the editor.
fn write_clusters(sheet: &mut Sheet, marks: &mut Vec<Mark>, mesh: &Mesh, shrink: f32) -> Result<()> {
    const CLUSTER: &str = "4";
    for centre in mesh.cells().map(|cell| mesh.centre(cell)) {
        let digit = |mark: &Mark| match &mark.motif {
            Motif::Text(site, label) if label.text.len() == 1 && (site.point() - centre).length() < 0.4 => {
                Some(label.text.clone())
            }
            _ => None,
        };
        let digits = String::from_iter(marks.iter().filter_map(digit));
        if (2..=4).contains(&digits.len()) {
            marks.retain(|mark| digit(mark).is_none());
            let key = sheet.points.nearest(centre * shrink)?.number.to_string();
            sheet.set("number", &key, json!([digits, 1, CLUSTER]), None);
        }
    }
    Ok(())
}

/// The key's triangles become arrows, which the editor has in all six directions.
fn write_pointers(sheet: &mut Sheet, marks: &mut Vec<Mark>, mesh: &Mesh, shrink: f32) -> Result<()> {
    let is_pointer = |mark: &mut Mark| mark.owner == Owner::Key && matches!(mark.motif, Motif::Symbols(..));
    for mark in marks.extract_if(.., is_pointer) {
        let Motif::Symbols(pointers, _) = mark.motif else { continue };
        for (site, glyph) in pointers {
            // A pointer's tip is at its site.
            let way = glyph.outline(Point::default()).points().fold(Point::default(), |sum, at| sum - at).unit();
            let at = (site.point() - way * Path::ARROW_LENGTH) * shrink;
            // A line of triangles runs through the middles of their sides.
            let is_on_line = |role: Role| (role == Role::Side) == (mesh.geometry == Geometry::Triangles);
            let peg = sheet.points.near(at).into_iter().find(|peg| is_on_line(peg.role));
            // The editor counts its arrows clockwise from the left.
            let sixths = (way.y.atan2(way.x).to_degrees() / 60.0).round() as i32;
            sheet.add_symbol(peg.map_or(at, |peg| peg.at), Symbol::new("arrow_S", (sixths + 3).rem_euclid(6) + 1))?;
        }
    }
    Ok(())
}

/// On these lattices the editor has fewer symbols, and it stops drawing at a second thing on one point.
fn expect_drawable(sheet: &Sheet) -> Result<()> {
    const FAMILIES: [&str; 7] = ["circle_", "square_", "diamond_", "ox_", "star", "sun_moon", "arrow_S"];
    let entries = |part: &str| sheet.things[part].as_object().into_iter().flatten();
    if entries("symbol").chain(entries("number")).any(|(key, _)| key.ends_with('E')) {
        return Err(cannot_show("two symbols or two texts at one point of this board"));
    }
    let mut names = entries("symbol").filter_map(|(_, symbol)| symbol[1].as_str());
    match names.find(|name| !FAMILIES.iter().any(|family| name.starts_with(family))) {
        Some(name) => Err(cannot_show(format!("the symbol `{name}` on this board"))),
        None => Ok(()),
    }
}

/// Black cells become surfaces.
fn write_fills(sheet: &mut Sheet, marks: &mut Vec<Mark>) -> Result<()> {
    const BLACK: u32 = 4;
    let is_black = |mark: &mut Mark| {
        let is_fill = mark.layer == Layer::Fill && mark.owner == Owner::Clue;
        is_fill && matches!(mark.motif, Motif::Symbols(_, paint) if paint.fill == Some(ink::BLOCK))
    };
    for mark in marks.extract_if(.., is_black) {
        let Motif::Symbols(cells, _) = mark.motif else { continue };
        for (site, _) in cells {
            sheet.set("surface", &sheet.points.nearest(site.point())?.number.to_string(), json!(BLACK), None);
        }
    }
    Ok(())
}
