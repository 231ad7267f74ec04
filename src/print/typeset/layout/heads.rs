//! Gives each page the heads of its groups, which may depend on the items under them.

use std::ops::Range;

use super::graphic::Level;
use super::strip::{Filling, Shelf, Strip};
use super::{Block, SLACK, Zoom};
use crate::base::diagnostic::Result;

/// Asks for a group's head as it reads on one page.
pub struct HeadRequest {
    /// The number of groups before it in the document.
    pub group: usize,
    /// The items that it names.
    pub items: Range<usize>,
    /// Whether its optional parts are left out.
    pub is_brief: bool,
}

/// The strips of one page, each with its level.
pub struct PageStrips<'a> {
    pub strips: &'a [Strip],
    pub levels: &'a [Level],
    pub width: f32,
    pub height: f32,
}

impl PageStrips<'_> {
    /// The strips at their final sizes, under the head that the first one repeats.
    pub fn settled(&self, read_head: &dyn Fn(HeadRequest) -> Result<Block>) -> Result<Vec<Strip>> {
        let mut levels = self.levels.to_vec();
        let mut strips = Vec::from_iter(self.strips.iter().zip(&levels).map(|(strip, &level)| strip.settled(level)));
        let repeated = self.strips.first().and_then(|first| first.head.as_deref());
        if let Some(head) = repeated {
            let first = &mut strips[0];
            (first.gap, first.spreads) = (head.gap, false);
            first.shelf = first.shelf.map(|shelf| Shelf { beside: None, ..shelf });
            let head = Strip { member: first.member, ..head.settled(levels[0]) };
            strips.insert(0, head);
            levels.insert(0, levels[0]);
        }
        for index in 0..strips.len() {
            let is_head = strips[index].shelf.is_none();
            let Some(member) = strips[index].member.filter(|member| is_head && member.has_changing_head) else {
                continue;
            };
            let under_it = strips[index + 1..].iter().take_while(|strip| strip.member == Some(member));
            let items = Vec::from_iter(under_it.filter_map(|strip| Some(strip.shelf?.index)));
            let items = items.first().map_or(0..0, |&first| first..first + items.len());
            let is_repeated = index == 0 && repeated.is_some();
            let room =
                (self.height - Filling::height_of(&strips, 0, self.width)).max(0.0) + strips[index].frames[0].height;
            // The optional parts give way first, and then numbers that would take a line more than the page has.
            for (items, is_brief) in [(items.clone(), false), (items, true), (0..0, true)] {
                let head = read_head(HeadRequest { group: member.group, items, is_brief })?;
                let mut frame = head.frame(self.width, Zoom::at(levels[index]));
                if frame.height <= room + SLACK {
                    if is_repeated {
                        frame.remove_bookmarks();
                    }
                    strips[index].frames = vec![frame];
                    break;
                }
            }
        }
        Ok(strips)
    }
}
