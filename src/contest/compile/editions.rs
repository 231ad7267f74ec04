//! The fonts, templates, pictures and words of a contest, for all its languages.

use crate::base::diagnostic::{Diagnostic, Diagnostics};
use crate::base::world::World;
use crate::contest::edition::{Edition, Resources, Words};
use crate::contest::file::Contest;

pub struct Editions {
    resources: Resources,
    /// One for each language, and at least one.
    words: Vec<Words>,
}

impl Editions {
    /// None after an error. `rounds` are those that the contest's documents speak of besides.
    /// Without `with_puzzles`, the puzzles' own pictures need not exist yet.
    pub fn load(
        contest: &Contest,
        rounds: &[&Contest],
        with_puzzles: bool,
        world: World,
        diagnostics: &mut Diagnostics,
    ) -> Option<Self> {
        let languages = &contest.details.languages;
        let mut words = Vec::new();
        for language in languages {
            words.extend(Words::load(contest, language, world.files, diagnostics));
        }
        let resources = Resources::load(contest, rounds, with_puzzles, world, diagnostics)?;
        (!words.is_empty() && words.len() == languages.len()).then_some(Self { resources, words })
    }

    /// In the contest's first language.
    pub fn first<'a>(&'a self, contest: &'a Contest) -> Edition<'a> {
        Edition { contest, resources: &self.resources, words: &self.words[0] }
    }

    pub fn all<'a>(&'a self, contest: &'a Contest) -> Vec<Edition<'a>> {
        self.words.iter().map(|words| Edition { contest, resources: &self.resources, words }).collect()
    }

    /// The warnings about what has been printed in English for want of a translation.
    pub fn warnings(&self) -> impl Iterator<Item = Diagnostic> {
        self.words.iter().filter_map(Words::warning)
    }
}
