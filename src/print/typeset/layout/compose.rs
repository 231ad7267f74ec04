//! Puts the strips of one page in their places.

use super::Frame;
use super::strip::{Filling, Strip};
use crate::base::geometry::point;
use crate::print::typeset::MM;

/// The most that a gap between groups or items grows.
const SPREAD: f32 = 12.0 * MM;
/// The most room that goes between a group's head and its figures, on a page that it has to itself.
const LEAD: f32 = 20.0 * MM;
/// Under this fill, figures that grow stand one under another if they can.
const WELL_USED: f32 = 0.7;

/// Each strip has a single frame.
pub fn page(strips: &[Strip], width: f32, height: f32) -> Frame {
    let grows = strips.iter().any(|strip| strip.growing_group().is_some());
    let is_stacked = grows
        && Filling::height_of(strips, 0, width) < WELL_USED * height
        && Filling::height_of(strips, 0, 0.0) <= height;
    let mut filling = Filling::new(0, if is_stacked { 0.0 } else { width });
    let mut bands: Vec<Vec<&Strip>> = Vec::new();
    for strip in strips {
        let stands_beside = filling.add(strip);
        match bands.last_mut() {
            Some(band) if stands_beside => band.push(strip),
            _ => bands.push(vec![strip]),
        }
    }
    let spare = (height - filling.height()).max(0.0);
    let stretch: f32 = strips.iter().map(|strip| strip.stretch).sum();
    // Only a gap under an item grows, so that a title keeps its distance from the first group.
    let spreads = |index: usize| index > 0 && bands[index][0].spreads && bands[index - 1][0].shelf.is_some();
    let gaps = (0..bands.len()).filter(|&index| spreads(index)).count();
    let is_one_group = strips
        .iter()
        .filter(|strip| strip.shelf.is_some())
        .all(|strip| strip.member == strips[strips.len() - 1].member);
    let first_shelf = bands.iter().position(|band| band[0].shelf.is_some()).filter(|_| grows && is_one_group);
    let share = if stretch > 0.0 { 0.0 } else { spare / (gaps + 1 + 2 * usize::from(first_shelf.is_some())) as f32 };

    let mut page = Frame::new(width, 0.0);
    for (index, band) in bands.iter().enumerate() {
        let first = band[0];
        let gap = match index {
            0 => 0.0,
            _ if spreads(index) => first.gap + share.min(SPREAD),
            _ if first_shelf == Some(index) => first.gap + share.min(LEAD),
            _ => first.gap,
        };
        page.append(gap, if first.shelf.is_some() { shelf(band, width) } else { first.frame(0).clone() });
        if first.stretch > 0.0 {
            page.height += spare * first.stretch / stretch;
        }
    }
    page
}

/// Items side by side with even room around them and their boards level. A lone item is centred by its board.
fn shelf(items: &[&Strip], width: f32) -> Frame {
    let frames = || items.iter().map(|item| item.frame(0));
    let spare = (width - frames().map(|frame| frame.width).sum::<f32>()).max(0.0);
    let least_gap = items.last().and_then(|item| item.shelf?.beside).unwrap_or(0.0);
    let gap = (spare / (items.len() + 1) as f32).max(least_gap);
    let mut x = match (items, items[0].frame(0).board) {
        ([_], Some(board)) => ((width - board.min.x - board.max.x) / 2.0).clamp(0.0, spare),
        _ => (spare - gap * (items.len() - 1) as f32) / 2.0,
    };
    let board_top = frames().map(Frame::board_top).fold(0.0, f32::max);
    let mut shelf = Frame::new(width, 0.0);
    for frame in frames() {
        shelf.place(point(x, board_top - frame.board_top()), frame.clone());
        x += frame.width + gap;
    }
    shelf
}
