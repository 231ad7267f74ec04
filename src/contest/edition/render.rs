//! Fills a template with a document's view, and typesets it.

use std::collections::BTreeMap;

use serde::Serialize;

use super::context::Edition;
use super::facts::Facts;
use crate::print::typeset::{self, Assets, Document, Markup, Options, TypesetError};

/// The variables of every template, and those of one.
#[derive(Serialize)]
struct Variables<'a, V> {
    language: &'a str,
    words: BTreeMap<String, String>,
    contest: Facts,
    #[serde(flatten)]
    view: V,
}

impl Edition<'_> {
    pub(super) fn options(&self, pages: Option<usize>) -> Options {
        Options { paper: self.contest.print.paper, landscape: self.contest.print.landscape, pages }
    }

    pub(super) fn render(
        &self,
        template: &str,
        view: impl Serialize,
        assets: &Assets,
        pages: Option<usize>,
    ) -> Result<Document, TypesetError> {
        self.fill(template, self.facts(), view, |markup| typeset::typeset(&markup, assets, &self.options(pages)))
    }

    /// Hands a template's markup to `set`.
    pub(super) fn fill<T>(
        &self,
        template: &str,
        contest: Facts,
        view: impl Serialize,
        set: impl FnOnce(Markup) -> Result<T, TypesetError>,
    ) -> Result<T, TypesetError> {
        let mut words = self.words.table("words");
        // A layout that was written for codes alone prints this word under every puzzle.
        if !contest.has_codes {
            words.insert("answer_code".to_owned(), String::new());
        }
        if self.contest.is_in_archive {
            words.insert("confidential".to_owned(), String::new());
        }
        let variables = Variables { language: self.words.language.as_str(), words, contest, view };
        set(self.resources.templates.render(template, &variables)?)
    }
}
