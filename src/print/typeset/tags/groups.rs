//! `<group>`, with its `<head>` and its `<item>` tags.

use super::Reader;
use super::tag::Tag;
use crate::base::diagnostic::Result;
use crate::print::typeset::MM;
use crate::print::typeset::layout::{Block, Group, GroupItem, HeadRequest, Kind};
use crate::print::typeset::text::Look;

fn is_optional(tag: Tag) -> bool {
    matches!(tag.flag("optional"), Ok(Some(true)))
}

/// A group's head, if it has one, and its items.
fn parts(group: Tag) -> Result<(Option<Tag>, Vec<Tag>)> {
    let mut items = group.children(&["head", "item"])?;
    let head = items.first().is_some_and(|first| first.name() == "head").then(|| items.remove(0));
    match items.iter().find(|item| item.name() == "head") {
        Some(late) => Err(late.error("a group has one `<head>`, before its items").hint("start a new `<group>`")),
        None => Ok((head, items)),
    }
}

impl Reader<'_> {
    pub fn leaves_out(&self, tag: Tag) -> bool {
        self.is_brief && is_optional(tag)
    }

    pub fn group(&self, tag: Tag, look: &Look) -> Result<Group> {
        let (head, items) = parts(tag)?;
        let with_options = head.filter(|head| head.holds(is_optional));
        let has_numbers = items.len() > 1 && head.is_some_and(|head| head.holds(|tag| tag.name() == "numbers"));
        let read_head = |head: Option<Tag>, is_brief| {
            head.map(|head| Reader { is_brief, ..*self }.block(head, look).map(Box::new)).transpose()
        };
        Ok(Group {
            gap: tag.length("gap")?.unwrap_or(8.0 * MM),
            head: read_head(head, false)?,
            brief_head: read_head(with_options, true)?,
            has_changing_head: has_numbers || with_options.is_some(),
            items: items.into_iter().map(|item| self.item(item, look)).collect::<Result<_>>()?,
        })
    }

    fn item(&self, tag: Tag, look: &Look) -> Result<GroupItem> {
        Ok(GroupItem {
            block: self.block(tag, look)?,
            least_width: tag.length("width")?.unwrap_or(50.0 * MM),
            is_level_at_top: tag.flag("level-top")?.unwrap_or(false),
            new_page: tag.flag("new-page")?.unwrap_or(false),
        })
    }

    /// Reads a group's head again, for one page. `outer` is the look around the group.
    pub fn head(&self, group: Tag, outer: &Look, request: HeadRequest) -> Result<Block> {
        let (Some(head), items) = parts(group)? else { return Ok(Kind::Stack(Vec::new()).into()) };
        let numbers: Option<Vec<&str>> = items[request.items].iter().map(|item| item.text("number")).collect();
        let numbers = numbers.filter(|numbers| numbers.len() < items.len()).map(|numbers| match numbers[..] {
            [first, .., last] => format!("{first}–{last}"),
            _ => numbers.concat(),
        });
        let reader = Reader { numbers: numbers.as_deref(), is_brief: request.is_brief, ..*self };
        reader.block(head, &self.style(group)?.apply(outer))
    }
}
