//! One tag of the markup, and its attributes as typed values.

use std::ops::RangeInclusive;

use roxmltree::{Node, NodeType};

use crate::base::diagnostic::{Diagnostic, Result, suggestion};
use crate::base::geometry::{Colour, Grey};
use crate::base::input::Span;
use crate::print::typeset::layout::{Align, Padding, Width};
use crate::print::typeset::{MM, Markup};

const MILLIMETRES: RangeInclusive<f32> = 0.0..=1000.0;

#[derive(Clone, Copy)]
pub struct Tag<'a> {
    node: Node<'a, 'a>,
    markup: &'a Markup,
}

#[derive(Clone, Copy)]
pub enum Content<'a> {
    Text(&'a str),
    Tag(Tag<'a>),
}

impl<'a> Tag<'a> {
    pub fn root(markup: &'a Markup, xml: &'a roxmltree::Document<'a>) -> Self {
        Self { node: xml.root_element(), markup }
    }

    pub fn name(self) -> &'a str {
        self.node.tag_name().name()
    }

    pub fn span(self) -> &'a Span {
        self.markup.origin(self.node.range().start)
    }

    pub fn error(self, message: impl Into<String>) -> Diagnostic {
        Diagnostic::error(message).at(self.span())
    }

    /// The error for a tag that is none of those that can stand in its place.
    pub fn misplaced(self, known: &[&str]) -> Diagnostic {
        let place = self
            .node
            .parent_element()
            .map_or("a template".to_owned(), |parent| format!("`<{}>`", parent.tag_name().name()));
        let hint = if known.is_empty() { "it takes no tags".to_owned() } else { suggestion(self.name(), known) };
        self.error(format!("{place} cannot hold a tag `<{}>`", self.name())).hint(hint)
    }

    pub fn content(self) -> impl Iterator<Item = Content<'a>> {
        self.node.children().filter_map(move |node| match node.node_type() {
            NodeType::Element => Some(Content::Tag(Tag { node, ..self })),
            NodeType::Text => node.text().map(Content::Text),
            _ => None,
        })
    }

    /// Whether any tag within it, at any depth, is a wanted one.
    pub fn holds(self, is_wanted: impl Fn(Tag) -> bool) -> bool {
        self.node.descendants().skip(1).any(|node| node.is_element() && is_wanted(Tag { node, ..self }))
    }

    /// The children of a tag that holds only tags with these names.
    pub fn children(self, names: &[&str]) -> Result<Vec<Tag<'a>>> {
        let mut children = Vec::new();
        for content in self.content() {
            match content {
                Content::Text(text) if text.trim().is_empty() => {}
                Content::Text(_) => {
                    let message = format!("`<{}>` cannot hold text", self.name());
                    return Err(self.error(message).hint("move the text into a tag that can"));
                }
                Content::Tag(tag) if names.contains(&tag.name()) => children.push(tag),
                Content::Tag(tag) => return Err(tag.misplaced(names)),
            }
        }
        Ok(children)
    }

    /// Refuses every attribute that is in none of the lists.
    pub fn allow(self, lists: &[&[&str]]) -> Result<()> {
        let mut names = self.node.attributes().map(|attribute| attribute.name());
        let Some(name) = names.find(|name| !lists.iter().any(|list| list.contains(name))) else { return Ok(()) };
        let hint = if lists.is_empty() { "it takes none".to_owned() } else { suggestion(name, &lists.concat()) };
        Err(self.error(format!("`<{}>` has no attribute `{name}`", self.name())).hint(hint))
    }

    /// An empty attribute counts as a missing one, so that a template need not test its values.
    pub fn text(self, name: &str) -> Option<&'a str> {
        self.node.attribute(name).filter(|text| !text.trim().is_empty())
    }

    pub fn required(self, name: &str) -> Result<&'a str> {
        let missing = || {
            self.error(format!("`<{}>` needs the attribute `{name}`", self.name())).hint(format!("add {name}=\"...\""))
        };
        self.text(name).ok_or_else(missing)
    }

    fn parsed<T>(
        self,
        name: &str,
        parse: impl Fn(&str) -> Option<T>,
        hint: impl Fn(&str) -> String,
    ) -> Result<Option<T>> {
        let invalid = |text| self.error(format!("`{name}` of `<{}>` cannot be `{text}`", self.name())).hint(hint(text));
        self.text(name).map(|text| parse(text.trim()).ok_or_else(|| invalid(text))).transpose()
    }

    pub fn number(self, name: &str, range: RangeInclusive<f32>) -> Result<Option<f32>> {
        let hint = |_: &str| format!("give a number from {} to {}, without a unit", range.start(), range.end());
        self.parsed(name, |text| number(text, &range), hint)
    }

    /// Millimetres, as points.
    pub fn length(self, name: &str) -> Result<Option<f32>> {
        Ok(self.number(name, MILLIMETRES)?.map(|length| length * MM))
    }

    pub fn grey(self, name: &str) -> Result<Option<Colour>> {
        Ok(self.number(name, 0.0..=1.0)?.map(Grey))
    }

    pub fn choice<T: Copy>(self, name: &str, choices: &[(&str, T)]) -> Result<Option<T>> {
        let parse = |text: &str| choices.iter().find(|(word, _)| *word == text).map(|(_, value)| *value);
        self.parsed(name, parse, |text| suggestion(text, &choices.iter().map(|(word, _)| *word).collect::<Vec<_>>()))
    }

    pub fn flag(self, name: &str) -> Result<Option<bool>> {
        self.choice(name, &[("true", true), ("false", false)])
    }

    pub fn valign(self) -> Result<Option<Align>> {
        self.choice("valign", &[("top", Align::Left), ("middle", Align::Centre), ("bottom", Align::Right)])
    }

    /// One length for all sides, or a vertical and a horizontal one. The default is in millimetres.
    pub fn padding(self, name: &str, default: (f32, f32)) -> Result<Padding> {
        let parse = |text: &str| {
            let (vertical, horizontal) = text.split_once(' ').unwrap_or((text, text));
            Some((number(vertical, &(0.0..=60.0))?, number(horizontal.trim(), &(0.0..=60.0))?))
        };
        let hint = |_: &str| "give one number from 0 to 60, or a vertical and a horizontal one".to_owned();
        let (vertical, horizontal) = self.parsed(name, parse, hint)?.unwrap_or(default);
        Ok(Padding { vertical: vertical * MM, horizontal: horizontal * MM })
    }

    pub fn width(self) -> Result<Option<Width>> {
        self.parsed("width", width, |_| "give millimetres, a share such as `1fr`, or `auto`".to_owned())
    }

    pub fn columns(self) -> Result<Vec<Width>> {
        self.required("columns")?;
        let parse = |text: &str| text.split_whitespace().map(width).collect();
        let hint = |_: &str| "give each column millimetres, a share or `auto`, as in \"20 1fr auto\"".to_owned();
        Ok(self.parsed("columns", parse, hint)?.unwrap_or_default())
    }
}

fn number(text: &str, range: &RangeInclusive<f32>) -> Option<f32> {
    text.parse().ok().filter(|number| range.contains(number))
}

fn width(text: &str) -> Option<Width> {
    match text.strip_suffix("fr") {
        Some(share) => number(share, &(0.01..=1000.0)).map(Width::Fraction),
        None if text == "auto" => Some(Width::Auto),
        None => number(text, &MILLIMETRES).map(|width| Width::Fixed(width * MM)),
    }
}
