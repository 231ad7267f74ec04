//! A checked contest -> its documents in one language.
//!
//! Each document has a view: the variables and pictures that its template gets. A view is built from
//! types that hold only what its readers may see, so that no template can leak a secret.

mod booklet;
mod contest_file;
mod facts;
mod groups;
mod layout;
mod phrase;
mod ranking;
mod scorers;
mod stock;
mod wording;
mod words;

use serde::Serialize;

pub use contest_file::Unsolved;
pub use layout::{built_in_files, language_files, own_templates, watched_files};
pub use scorers::Answer;
pub use stock::Stock;
pub use wording::{describe, title};
pub use words::{Words, translation_template};

use crate::contest::Contest;
use crate::diagnostic::Diagnostic;
use crate::typeset::{self, Assets, Document, Options, TypesetError};

#[derive(Clone, Copy)]
pub struct Edition<'a> {
    pub contest: &'a Contest,
    pub stock: &'a Stock,
    pub words: &'a Words,
}

/// The variables of every template, and those of one.
#[derive(Serialize)]
struct Variables<'a, V> {
    language: &'a str,
    words: std::collections::BTreeMap<String, String>,
    contest: facts::Facts,
    #[serde(flatten)]
    own: V,
}

impl Edition<'_> {
    /// With the logo, which every document may show.
    fn assets(&self) -> Assets {
        let mut assets = Assets::new(&self.stock.fonts);
        if let Some(logo) = &self.contest.details.logo {
            self.stock.lend(&logo.path, facts::LOGO, &mut assets);
        }
        assets
    }

    fn set(
        &self,
        template: &str,
        own: impl Serialize,
        assets: &Assets,
        pages: Option<usize>,
    ) -> Result<Document, TypesetError> {
        let variables = Variables {
            language: self.words.language.as_str(),
            words: self.words.interface(),
            contest: self.facts(),
            own,
        };
        let markup = self.stock.templates.render(template, &variables)?;
        typeset::typeset(&markup, assets, &Options { paper: self.contest.print.paper, pages })
    }
}

type Composed = Result<Document, Diagnostic>;
