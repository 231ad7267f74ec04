//! `<document>`: the styles, the margins, and the header and footer of each page.

use std::collections::HashMap;

use super::Reader;
use super::blocks::Level;
use super::style::{SPACING, Style, TEXT};
use super::tag::{Content, Tag};
use crate::base::diagnostic::Result;
use crate::base::geometry::{Point, point};
use crate::base::limits::PAGES;
use crate::print::typeset::layout::{Body, Frame, HeadRequest, Space, Zoom, stack};
use crate::print::typeset::text::Look;
use crate::print::typeset::{Assets, MM, Markup, Options, Page};

const GAP_TO_BODY: f32 = 5.0 * MM;
const LEAST_BODY: f32 = 80.0 * MM;

pub struct PageSetup<'a> {
    root: Tag<'a>,
    assets: &'a Assets,
    styles: HashMap<&'a str, Style>,
    look: Look,
    /// The corner and the size of what lies within the margins.
    corner: Point,
    size: Point,
    has_page_count: bool,
    header: Option<RunningBlock<'a>>,
    footer: Option<RunningBlock<'a>>,
}

/// A header or a footer.
#[derive(Clone, Copy)]
struct RunningBlock<'a> {
    tag: Tag<'a>,
    on_first_page: bool,
    /// With the gap to the body.
    height: f32,
}

impl<'a> PageSetup<'a> {
    pub fn read(
        markup: &'a Markup,
        xml: &'a roxmltree::Document<'a>,
        assets: &'a Assets,
        options: &Options,
    ) -> Result<Self> {
        let root = Tag::root(markup, xml);
        if root.name() != "document" {
            return Err(root.misplaced(&["document"]));
        }
        let margin = root.padding("margin", (15.0, 15.0))?;
        let least = options.turned(options.paper.least_margin());
        let corner = point(margin.horizontal.max(least.x), margin.vertical.max(least.y));
        let size = options.page_size() - corner * 2.0;
        let mut setup = Self {
            root,
            assets,
            styles: HashMap::new(),
            look: Look::default(),
            corner,
            size,
            has_page_count: options.pages.is_some(),
            header: None,
            footer: None,
        };
        for tag in setup.tags("style") {
            tag.allow(&[&["name"], TEXT, SPACING])?;
            tag.children(&[])?;
            let style = setup.reader(None).style(tag)?;
            setup.styles.insert(tag.required("name")?, style);
        }
        setup.look = setup.reader(None).look(root, &["title", "lang", "margin"], &setup.look)?;
        setup.header = setup.running_block("header")?;
        setup.footer = setup.running_block("footer")?;
        match setup.header.or(setup.footer) {
            Some(running) if setup.space().height < LEAST_BODY => Err(running
                .tag
                .error("the header and the footer leave too little of the page")
                .hint("shorten them, or the margins")),
            _ => Ok(setup),
        }
    }

    pub fn title(&self) -> &str {
        self.root.text("title").unwrap_or_default()
    }

    pub fn language(&self) -> &str {
        self.root.text("lang").unwrap_or("en")
    }

    pub fn space(&self) -> Space {
        let height = |number| {
            let taken = |running| on_page(running, number).map_or(0.0, |running| running.height);
            self.size.y - (taken(self.header) + taken(self.footer))
        };
        Space { width: self.size.x, height: height(2), first_height: height(1) }
    }

    pub fn body(&self) -> Result<Body<'_>> {
        let (reader, groups) = (self.reader(None), Vec::from_iter(self.tags("group")));
        Ok(Body {
            blocks: reader.blocks(self.root, &self.look, Level::Document)?,
            read_head: Box::new(move |request: HeadRequest| reader.head(groups[request.group], &self.look, request)),
        })
    }

    pub fn page(&self, body: Frame, number: usize, count: usize) -> Result<Page> {
        let mut page = Frame::default();
        let mut top = self.corner;
        if let Some(header) = on_page(self.header, number) {
            page.place(top, self.frame(header.tag, number, count)?);
            top.y += header.height;
        }
        page.place(top, body);
        if let Some(footer) = on_page(self.footer, number) {
            let frame = self.frame(footer.tag, number, count)?;
            page.place(self.corner + point(0.0, self.size.y - frame.height), frame);
        }
        let paper = self.size + self.corner * 2.0;
        if !page.fits_on(paper) {
            let fault = self.root.error(format!("a part of page {number} would be cut off at the edge of the paper"));
            return Err(fault.hint("use smaller type, narrower columns or less padding, or a larger paper"));
        }
        Ok(page.items)
    }

    fn reader(&self, page: Option<(usize, usize)>) -> Reader<'_> {
        Reader {
            assets: self.assets,
            styles: &self.styles,
            space: self.space(),
            has_page_count: self.has_page_count,
            page,
            numbers: None,
            is_brief: false,
        }
    }

    fn tags(&self, name: &'a str) -> impl Iterator<Item = Tag<'a>> + use<'a> {
        self.root.content().filter_map(move |content| match content {
            Content::Tag(tag) if tag.name() == name => Some(tag),
            _ => None,
        })
    }

    fn running_block(&self, name: &'a str) -> Result<Option<RunningBlock<'a>>> {
        let mut tags = self.tags(name);
        let Some(tag) = tags.next() else { return Ok(None) };
        if let Some(second) = tags.next() {
            return Err(second.error(format!("the document has a second `<{name}>`")).hint("join the two"));
        }
        let height = self.frame(tag, PAGES, PAGES)?.height + tag.length("gap")?.unwrap_or(GAP_TO_BODY);
        Ok(Some(RunningBlock { tag, on_first_page: tag.flag("first-page")?.unwrap_or(true), height }))
    }

    fn frame(&self, tag: Tag, number: usize, count: usize) -> Result<Frame> {
        let reader = self.reader(Some((number, count)));
        let look = reader.look(tag, &["first-page", "gap"], &self.look)?;
        Ok(stack(&reader.blocks(tag, &look, Level::Nested)?, self.size.x, Zoom::PREFERRED))
    }
}

fn on_page(running: Option<RunningBlock>, number: usize) -> Option<RunningBlock> {
    running.filter(|running| number > 1 || running.on_first_page)
}
