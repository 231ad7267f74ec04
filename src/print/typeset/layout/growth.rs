//! Lets each group grow into the room that its pages have left, once the breaks are chosen.

use std::collections::BTreeMap;

use super::breaker::PageSpan;
use super::graphic::{LARGEST, Level};
use super::strip::{Filling, Strip};
use super::{SLACK, Space};

/// The level of each strip. The breaker gives a page one level, which the other pages of one of its groups may hold low.
pub fn levels(strips: &[Strip], pages: &[PageSpan], space: Space) -> Vec<Level> {
    let mut levels: Vec<Level> = pages.iter().flat_map(|page| (page.start..page.end).map(|_| page.level)).collect();
    let mut pages_of_groups: BTreeMap<usize, Vec<&PageSpan>> = BTreeMap::new();
    for page in pages {
        let mut groups = Vec::from_iter(strips[page.start..page.end].iter().filter_map(Strip::growing_group));
        groups.dedup();
        for group in groups {
            pages_of_groups.entry(group).or_default().push(page);
        }
    }
    // All groups take each step in turn, so that none grows at the cost of a smaller one.
    for level in 0..LARGEST {
        for (&group, pages) in &pages_of_groups {
            let indices = pages.iter().flat_map(|page| page.start..page.end);
            let rising = Vec::from_iter(
                indices.filter(|&index| levels[index] == level && strips[index].growing_group() == Some(group)),
            );
            for &index in &rising {
                levels[index] += 1;
            }
            // A squeezed page has a lower level than the rest of its group, and so does not hold that back.
            let has_risen = |page: &&&PageSpan| rising.iter().any(|index| (page.start..page.end).contains(index));
            if !pages.iter().filter(has_risen).all(|page| fits(strips, &levels, page, space)) {
                for &index in &rising {
                    levels[index] -= 1;
                }
            }
        }
    }
    levels
}

fn fits(strips: &[Strip], levels: &[Level], page: &PageSpan, space: Space) -> bool {
    let mut filling = Filling::new(page.level, space.width);
    for index in page.start..page.end {
        filling = filling.at(levels[index]);
        filling.add(&strips[index]);
    }
    filling.height() <= space.height_from(page.start) + SLACK
}
