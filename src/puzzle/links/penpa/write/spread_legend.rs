//! Sets a legend anew under the board, since the editor draws nothing smaller than half a cell.

use super::spread::{bounds_of, sites_of};
use super::texts::LONG_TEXT_SIZE;
use crate::puzzle::board::Size;
use crate::puzzle::figure::{Anchor, Diagram, Glyph, Label, Mark, Motif, Path, Point, Rect, Site, point};

/// Under a small board the legend may be this wide.
const LEAST_WIDTH: f32 = 8.0;
const GAP: f32 = 0.5;

/// The marks of one ship, shape or text, and the room that they take in whole half cells.
struct Item {
    marks: Vec<Mark>,
    room: Rect,
    is_text: bool,
}

/// The marks of all insets, in centred rows from `top` on.
pub fn lay_out(insets: Vec<Mark>, board_width: f32, mut top: f32) -> Vec<Mark> {
    let mut rows: Vec<Vec<Item>> = Vec::new();
    let width_of = |row: &[Item]| row.iter().map(|item| item.room.width() + GAP).sum::<f32>() - GAP;
    for item in items(insets) {
        let has_room = |row: &[Item]| width_of(row) + GAP + item.room.width() <= board_width.max(LEAST_WIDTH);
        match rows.last_mut() {
            Some(row) if !item.is_text && !row[0].is_text && has_room(row) => row.push(item),
            _ => rows.push(vec![item]),
        }
    }
    let mut marks = Vec::new();
    for row in rows {
        let height = row.iter().map(|item| item.room.height()).fold(0.0, f32::max);
        let mut left = (board_width - width_of(&row)).floor() / 2.0;
        top += GAP;
        for item in row {
            let offset = point(left, top + height - item.room.height()) - item.room.min;
            left += item.room.width() + GAP;
            for mut mark in item.marks {
                for site in sites_of(&mut mark) {
                    *site = Site::from(site.point() + offset);
                }
                marks.push(mark);
            }
        }
        top += height;
    }
    marks
}

fn items(insets: Vec<Mark>) -> Vec<Item> {
    // The words of a caption are an inset each. Those of one line become one text.
    let mut joined: Vec<(Diagram, Point, f32)> = Vec::new();
    for inset in insets {
        let Motif::Inset { mut diagram, corner, scale } = inset.motif else { continue };
        if let Some((last, last_corner, _)) = joined.last_mut()
            && (last_corner.y - corner.y).abs() < 0.01
            && let (Some(line), Some(word)) = (lone_text(last), lone_text(&mut diagram))
        {
            line.text = format!("{} {}", line.text, word.text);
        } else {
            joined.push((diagram, corner, scale));
        }
    }
    joined.into_iter().map(|(diagram, _, scale)| Item::of(diagram, scale)).collect()
}

fn lone_text(diagram: &mut Diagram) -> Option<&mut Label> {
    match &mut diagram.marks[..] {
        [Mark { motif: Motif::Text(_, label), .. }] => Some(label),
        _ => None,
    }
}

impl Item {
    fn of(Diagram { mut marks, board, .. }: Diagram, printed_scale: f32) -> Item {
        let is_text = marks.iter().all(|mark| matches!(mark.motif, Motif::Text(..)));
        let has_ships = |mark: &Mark| match &mark.motif {
            Motif::Symbols(symbols, _) => symbols.iter().any(|(_, glyph)| matches!(glyph, Glyph::Ship(_))),
            _ => false,
        };
        if is_text {
            set_as_list(&mut marks);
        } else if board.width() == 0.0 {
            // The editor's symbols are larger, so the text after one moves on.
            for mark in &mut marks {
                match &mut mark.motif {
                    Motif::Text(site, _) => *site = point(0.8, 0.0).into(),
                    Motif::Symbols(symbols, _) => {
                        if let [(_, Glyph::Outline(path))] = &mut symbols[..] {
                            *path = filling_a_cell(path);
                        }
                    }
                    _ => {}
                }
            }
        } else if printed_scale < 0.5 && !marks.iter().any(has_ships) {
            for mark in &mut marks {
                halve(mark);
            }
        }
        let Rect { min, max } = bounds_of(&marks, Size::new(0, 0));
        let down = |at: f32| (2.0 * at + 0.1).floor() / 2.0;
        Item {
            marks,
            room: Rect { min: point(down(min.x), down(min.y)), max: point(-down(-max.x), -down(-max.y)) },
            is_text,
        }
    }
}

/// Long texts, a cell apart, in the columns that they have on paper.
fn set_as_list(marks: &mut [Mark]) {
    let (mut left, mut width, mut row, mut column) = (0.0_f32, 0.0_f32, 0.0, None);
    for mark in marks {
        let Motif::Text(site, label) = &mut mark.motif else { continue };
        if column.replace(site.point().x).is_some_and(|x| x != site.point().x) {
            (left, width, row) = (left + (2.0 * width).ceil() / 2.0 + GAP, 0.0, 0.0);
        }
        (label.size, label.anchor, label.max_width) = (LONG_TEXT_SIZE, Anchor::Start, f32::MAX);
        *site = point(left + 0.3, row).into();
        (width, row) = (width.max(label.estimated_width()), row + 1.0);
    }
}

/// The editor's points are too far apart for a smaller outline.
fn filling_a_cell(path: &Path) -> Path {
    let reach = path.points().map(|at| at.x.abs().max(at.y.abs())).fold(f32::EPSILON, f32::max);
    path.map(|at| at * (0.5 / reach))
}

fn halve(mark: &mut Mark) {
    for site in sites_of(mark) {
        *site = Site::from(site.point() * 0.5);
    }
    match &mut mark.motif {
        Motif::Text(_, label) => *label = label.clone().scaled(0.5),
        Motif::Symbols(symbols, _) => {
            for (_, glyph) in symbols {
                *glyph = match *glyph {
                    Glyph::Cell => Glyph::Rect(0.5, 0.5),
                    _ => glyph.outline(Point::default()).map(|at| at * 0.5).into(),
                };
            }
        }
        _ => {}
    }
}
