//! Draws a constraint as SudokuMaker shows it.

use serde_json::Value;

use super::constraints::Kind;
use super::places;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::puzzle::board::{Cell, Step};
use crate::puzzle::figure::{Colour, Point, Stroke, centre, heading, ink, point, position};
use crate::puzzle::links::damaged;
use crate::puzzle::links::json::{items, number, text};
use crate::puzzle::links::penpa::undrawable;
use crate::puzzle::links::scene::{Level, Line, Outline, Scene, Shape, Text, Tint};
use crate::puzzle::links::sudoku::Pair;

const THIN: Option<Stroke> = Some(ink::band(0.025, Colour::BLACK));

pub fn add(constraint: &Value, scene: &mut Scene) -> Result<()> {
    let (kind, style, size) = (Kind::of(constraint), &constraint["style"], scene.size());
    match kind {
        Kind::Fog => scene.has_fog = true,
        Kind::Diagonal(which) => {
            let (top, bottom) = (0.0, size.rows as f32);
            let [left, right] = if which == 0 { [top, bottom] } else { [bottom, top] };
            scene.add(Level::Lines, Line::new([point(0.0, left), point(size.columns as f32, right)], stroke(style)))?;
        }
        _ => {
            let linked = items(&constraint["groups"]).iter().filter(|_| kind == Kind::Clones);
            for list in linked.chain([&constraint["cells"]]) {
                add_cells(&places::cells(list, size).ok_or_else(misplaced)?, kind, style, scene)?;
            }
        }
    }
    for line in items(&constraint["lines"]).iter().chain(items(&constraint["thermometers"])) {
        add_line(line, kind, style, scene)?;
    }
    for arrow in items(&constraint["bulbsWithArrows"]) {
        add_arrow(arrow, style, scene)?;
    }
    for cage in items(&constraint["cages"]) {
        let note = text(&cage["value"]).filter(|note| kind != Kind::Cages || note != "0").unwrap_or_default();
        if note.eq_ignore_ascii_case("foglight") {
            scene.has_fog = true;
            continue;
        }
        let cells = places::cells(&cage["cells"], size).ok_or_else(misplaced)?;
        scene.add_cage(
            cells.into_iter().collect(),
            &note,
            ["cage", "text"].map(|part| Tint::or_black(&style[part]["color"])),
        )?;
    }
    for clue in items(&constraint["clues"]) {
        add_clue(clue, kind, style, scene)?;
    }
    for symbol in items(&constraint["symbols"]) {
        add_symbol(symbol, &constraint["params"], scene)?;
    }
    Ok(())
}

fn misplaced() -> Diagnostic {
    damaged("a constraint is off its grid").hint("complete or remove it in the editor")
}

fn stroke(style: &Value) -> Option<Stroke> {
    Tint::of(&style["color"])?.stroke(number(&style["thickness"]).unwrap_or(0.15))
}

/// The circle at the end of a line.
fn bulb(at: Point, style: &Value) -> Shape {
    Shape::new(at, Outline::Rounded, number(&style["size"]).unwrap_or(0.8), Tint::of(&style["fill"]))
        .edged(stroke(&style["stroke"]))
}

fn add_cells(cells: &[Cell], kind: Kind, style: &Value, scene: &mut Scene) -> Result<()> {
    let outline = if kind == Kind::Cells("odd") { Outline::Rounded } else { Outline::Rectangle };
    let (fill, size) = (Tint::of(&style["color"]), scene.size());
    for &cell in cells {
        scene.add(Level::Under, Shape::new(centre(cell), outline, number(&style["size"]).unwrap_or(1.0), fill))?;
        let (tip, back) = match kind {
            Kind::Cells("fortress") if fill.is_some() => (0.44, 0.36),
            Kind::Cells("minimum") if fill.is_some() => (0.36, 0.44),
            _ => continue,
        };
        for &step in
            Step::STRAIGHT.iter().filter(|&&step| size.contains(cell + step) && !cells.contains(&(cell + step)))
        {
            let at = |ahead: f32, aside: f32| centre(cell) + heading(step) * ahead + heading(step).across() * aside;
            scene.add(Level::Lines, Line::new([at(back, -0.1), at(tip, 0.0), at(back, 0.1)], THIN))?;
        }
    }
    Ok(())
}

fn add_line(line: &Value, kind: Kind, style: &Value, scene: &mut Scene) -> Result<()> {
    let place = |place: &Value| match place {
        Value::Object(_) => Some(point(number(&place["x"])?, number(&place["y"])?)),
        _ => places::cell(place, scene.size()).map(centre),
    };
    let points: Vec<Point> = items(line).iter().map(place).collect::<Option<_>>().ok_or_else(misplaced)?;
    let (Some(&first), Some(&last)) = (points.first(), points.last()) else { return Ok(()) };
    let is_on_grid = points.windows(2).any(|ends| {
        ends[0].x == ends[1].x && ends[0].x.fract() == 0.0 || ends[0].y == ends[1].y && ends[0].y.fract() == 0.0
    });
    let usual = if is_on_grid { Level::Over } else { Level::Lines };
    scene
        .add(level(&style["layer"]).unwrap_or(usual), Line::new(points, stroke(style.get("lines").unwrap_or(style))))?;
    if kind == Kind::Thermometers {
        let width = 2.0 * number(&style["bulbRadius"]).unwrap_or(0.4);
        scene.add(Level::Lines, Shape::new(first, Outline::Rounded, width, Tint::of(&style["color"])))?;
    }
    for end in [first, last] {
        let mut shape = bulb(end, &style["endPoints"]);
        if kind == Kind::Lines("lockout_lines") {
            let side = shape.width * std::f32::consts::FRAC_1_SQRT_2;
            shape = Shape { outline: Outline::Rectangle, width: side, height: side, turn: 45.0, ..shape };
        }
        scene.add(Level::Over, shape)?;
    }
    Ok(())
}

fn level(layer: &Value) -> Option<Level> {
    Some(match layer.as_str()? {
        "background" => Level::Under,
        "default" => Level::Lines,
        _ => Level::Over,
    })
}

fn add_arrow(arrow: &Value, style: &Value, scene: &mut Scene) -> Result<()> {
    let size = scene.size();
    let (cells, lines) =
        places::cells(&arrow["bulbCells"], size).zip(places::lines(&arrow["arrows"], size)).ok_or_else(misplaced)?;
    for line in lines {
        let head = number(&style["arrow"]["headSize"]).unwrap_or(0.35);
        scene.add(Level::Lines, Line::new(line.into_iter().map(centre), stroke(&style["arrow"])).arrow(head))?;
    }
    let (Some(&first), Some(&last)) = (cells.iter().min(), cells.iter().max()) else { return Ok(()) };
    let (shape, along) = (bulb((centre(first) + centre(last)) * 0.5, &style["bulb"]), centre(last) - centre(first));
    scene.add(
        Level::Over,
        Shape { width: shape.width + along.length(), turn: along.y.atan2(along.x).to_degrees(), ..shape },
    )
}

/// A clue on an edge, on a corner, or outside the board.
fn add_clue(clue: &Value, kind: Kind, style: &Value, scene: &mut Scene) -> Result<()> {
    let (size, value) = (scene.size(), text(&clue["value"]).unwrap_or_default());
    if let Some(edge) = places::edge(&clue["edge"], size) {
        let (at, black) = (position(edge), Tint { colour: Colour::BLACK, covers: true });
        let (words, fill, edge, ink) = match (kind, &value[..]) {
            (Kind::Dots(Pair::Sum), "5") => ("V", Tint::WHITE, None, Colour::BLACK),
            (Kind::Dots(Pair::Sum), "10") => ("X", Tint::WHITE, None, Colour::BLACK),
            (Kind::Dots(Pair::Ratio), value) => (if value == "2" { "" } else { value }, black, THIN, Colour::WHITE),
            (_, value) => (if value == "1" { "" } else { value }, Tint::WHITE, THIN, Colour::BLACK),
        };
        scene.add(
            Level::Over,
            Shape::new(at, Outline::Rounded, if words.is_empty() { 0.25 } else { 0.34 }, Some(fill)).edged(edge),
        )?;
        scene.add(Level::Over, Text::new(at, words, if edge.is_some() { 0.25 } else { 0.33 }).in_colour(Some(ink)))
    } else if let Some(corner) = places::corner(&clue["corner"], size) {
        let digits: Vec<String> = items(&clue["digits"]).iter().filter_map(text).collect();
        let rows: Vec<String> = digits.chunks(2).map(|row| row.join(" ")).collect();
        scene.add(Level::Over, Shape::new(position(corner), Outline::Rounded, 0.62, Some(Tint::WHITE)).edged(THIN))?;
        scene.add(Level::Over, Text::new(position(corner), &rows.join("\n"), 0.24))
    } else {
        let at = centre(places::outer(&clue["outerCell"], size).ok_or_else(misplaced)?);
        let colour = Tint::or_black(&style.get("text").unwrap_or(style)["color"]);
        if let Some(step) = places::slant(clue, size).filter(|_| !value.is_empty() && colour.is_some()) {
            scene
                .add(Level::Over, Line::new([0.35, 0.62].map(|ahead| at + heading(step) * ahead), THIN).arrow(0.15))?;
        }
        scene.add(Level::Over, Text::new(at, &value, 0.5).in_colour(colour))
    }
}

/// A symbol is a list: its place, the index of its look, and its layer.
fn add_symbol(symbol: &Value, looks: &Value, scene: &mut Scene) -> Result<()> {
    let at = number(&symbol[0]).zip(number(&symbol[1])).map(|(x, y)| point(x, y)).ok_or_else(misplaced)?;
    let look = &looks[number(&symbol[2]).unwrap_or(0.0) as usize];
    let is_inside_cell = [at.x, at.y].iter().all(|place| (0.25..=0.75).contains(&place.rem_euclid(1.0)));
    let level = level(&symbol[3]).unwrap_or(if is_inside_cell { Level::Lines } else { Level::Over });
    let measure = |name: &str| number(&look[name]).unwrap_or(0.0);
    let (fill, turn) = (Tint::of(&look["fill"]), measure("angle").rem_euclid(360.0));
    let edge = Tint::of(&look["stroke"]).and_then(|tint| tint.stroke(measure("strokeWidth")));
    let shape = |outline, width, height| Shape { at, width, height, outline, turn, fill, edge };
    match look["type"].as_str().unwrap_or_default() {
        "rectangle" => scene.add(level, shape(Outline::Rectangle, measure("width"), measure("height"))),
        "ellipse" => scene.add(level, shape(Outline::Ellipse, 2.0 * measure("rx"), 2.0 * measure("ry"))),
        "text" => {
            let (words, halo) = (text(&look["text"]).unwrap_or_default(), edge.map(|edge| edge.colour));
            let label = Text { turn, halo, ..Text::new(at, &words, 0.9 * measure("size")) };
            scene.add(level, label.in_colour(fill.map(|fill| fill.colour).or(halo)))
        }
        "arrow" => {
            let half = point(measure("length") / 2.0, 0.0).turned(turn);
            scene.add(level, Line::new([at - half, at + half], edge).arrow(measure("headSize")))
        }
        other => Err(undrawable(format!("symbol `{other:.30}`"))),
    }
}
