//! Fills a template with a document's view, and typesets it.

use std::collections::BTreeMap;

use serde::Serialize;

use super::context::Edition;
use super::facts::Facts;
use crate::typeset::{self, Assets, Document, Options, TypesetError};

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
    pub(super) fn render(
        &self,
        template: &str,
        view: impl Serialize,
        assets: &Assets,
        pages: Option<usize>,
    ) -> Result<Document, TypesetError> {
        let variables = Variables {
            language: self.words.language.as_str(),
            words: self.words.interface(),
            contest: self.facts(),
            view,
        };
        let markup = self.resources.templates.render(template, &variables)?;
        typeset::typeset(&markup, assets, &Options { paper: self.contest.print.paper, pages })
    }
}
