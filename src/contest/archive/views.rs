//! What a page of the archive shows. Every text is plain, and every address is relative to the site's top.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::contest::edition::{Names, Section};

#[derive(Serialize)]
pub struct Page<'a> {
    #[serde(flatten)]
    pub frame: &'a Frame,
    /// Its own name, which marks it among the tabs.
    pub name: String,
    /// The way from its folder to the site's top.
    pub top: &'static str,
    /// The same page in each language, if there are several.
    pub translations: Vec<Link>,
    #[serde(flatten)]
    pub body: Body<'a>,
}

/// What all pages of one language share.
#[derive(Serialize)]
pub struct Frame {
    pub style: &'static str,
    pub language: String,
    pub words: BTreeMap<String, String>,
    pub terms: BTreeMap<String, String>,
    pub contest: Names,
    pub tabs: Vec<Link>,
}

#[derive(Default, Serialize)]
pub struct Body<'a> {
    pub heading: String,
    pub summary: String,
    pub downloads: Vec<Link>,
    pub rounds: Vec<Link>,
    pub puzzles: Vec<Puzzle>,
    /// The top of the standings, with a link to all of them.
    pub leaders: Option<(Section, Link)>,
    /// The pages of the standings, and the section that this one shows.
    pub sections: Vec<Link>,
    pub section: Option<&'a Section>,
}

#[derive(Clone, Serialize)]
pub struct Link {
    pub href: String,
    pub text: String,
    pub detail: String,
}

#[derive(Serialize)]
pub struct Puzzle {
    pub number: usize,
    pub title: String,
    pub byline: String,
    pub worth: String,
    pub paragraphs: Vec<String>,
    pub picture: Option<String>,
    pub solution: Option<String>,
    pub code: Option<String>,
    pub accepted: Vec<String>,
    pub penpa: Option<String>,
    pub rate: Option<Rate>,
}

#[derive(Serialize)]
pub struct Rate {
    pub percent: usize,
    /// "Solved by 12 of 40".
    pub text: String,
}

impl Link {
    pub fn new(href: impl Into<String>, text: impl Into<String>) -> Self {
        Self { href: href.into(), text: text.into(), detail: String::new() }
    }
}
