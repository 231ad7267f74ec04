//! Typesets all documents of all editions, in parallel.

use rayon::prelude::*;

use super::checked::CheckedContest;
use crate::check::Outcome;
use crate::contest::{Contest, Language};
use crate::diagnostic::{Diagnostics, Result};
use crate::edition::{Answer, Edition, Resources, Unsolved, Words};
use crate::typeset::Document;
use crate::world::World;

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Instructions,
    Contest,
    AnswerKey,
    Solutions,
}

pub struct NamedDocument {
    pub role: Role,
    pub language: Language,
    pub document: Document,
}

/// The fonts, templates, pictures and words of a contest, for all its languages.
pub struct Editions {
    resources: Resources,
    /// One for each language, and at least one.
    words: Vec<Words>,
}

impl Editions {
    /// None after an error. Without `with_puzzles`, the puzzles' own pictures need not exist yet.
    pub fn load(contest: &Contest, with_puzzles: bool, world: World, diagnostics: &mut Diagnostics) -> Option<Self> {
        let languages = &contest.details.languages;
        let mut words = Vec::new();
        for language in languages {
            words.extend(Words::load(contest, language, world.files, diagnostics));
        }
        let resources = Resources::load(contest, with_puzzles, world, diagnostics)?;
        (!words.is_empty() && words.len() == languages.len()).then_some(Self { resources, words })
    }

    /// In the contest's first language.
    pub fn first<'a>(&'a self, contest: &'a Contest) -> Edition<'a> {
        Edition { contest, resources: &self.resources, words: &self.words[0] }
    }

    fn all<'a>(&'a self, contest: &'a Contest) -> Vec<Edition<'a>> {
        self.words.iter().map(|words| Edition { contest, resources: &self.resources, words }).collect()
    }
}

/// The documents, or only the booklets if the puzzles were left out. None after any error, also an
/// earlier one; fonts, pictures and templates are checked either way.
pub fn typeset(
    checked: &CheckedContest,
    world: World,
    diagnostics: &mut Diagnostics,
) -> Option<(Editions, Vec<NamedDocument>)> {
    let editions = Editions::load(&checked.contest, checked.scope.has_puzzles(), world, diagnostics)?;
    if diagnostics.has_errors() {
        return None;
    }
    let each = editions.all(&checked.contest);
    let (for_players, for_scorers) = rayon::join(|| for_players(checked, &each), || for_scorers(checked, &each));
    let mut documents = Vec::new();
    for attempt in for_players.into_iter().chain(for_scorers) {
        documents.extend(attempt.document);
        for diagnostic in attempt.diagnostics {
            // One mistake in a shared template shows in every document.
            if !diagnostics.iter().any(|known| known.repeats(&diagnostic)) {
                diagnostics.push(diagnostic);
            }
        }
    }
    diagnostics.extend(editions.words.iter().filter_map(Words::warning));
    (!diagnostics.has_errors()).then_some((editions, documents))
}

/// What came of typesetting one document.
struct Attempt {
    document: Option<NamedDocument>,
    diagnostics: Diagnostics,
}

impl Attempt {
    fn new(role: Role, edition: &Edition, typeset: impl FnOnce(&mut Diagnostics) -> Result<Document>) -> Self {
        let mut diagnostics = Diagnostics::default();
        let result = typeset(&mut diagnostics);
        let language = edition.words.language.clone();
        let document = diagnostics.report(result).map(|document| NamedDocument { role, language, document });
        Self { document, diagnostics }
    }
}

fn for_players(checked: &CheckedContest, editions: &[Edition]) -> Vec<Attempt> {
    let examples: Vec<Option<&Outcome>> = checked.results.iter().map(|result| result.example.as_ref()).collect();
    let booklet =
        |edition: &Edition, pages| Attempt::new(Role::Instructions, edition, |_| edition.booklet(&examples, pages));
    let fixed_pages = checked.contest.print.pages.as_ref().map(|(pages, _)| *pages);
    if !checked.scope.has_puzzles() {
        return editions.par_iter().map(|edition| booklet(edition, fixed_pages)).collect();
    }

    let puzzles: Vec<Unsolved> = checked
        .puzzles()
        .filter_map(|(entry, result)| Some(Unsolved::new(entry.task.as_ref().ok()?, result.puzzle.key.as_ref())))
        .collect();
    let both = |edition: &Edition| {
        let contest_file = || Attempt::new(Role::Contest, edition, |warnings| edition.contest_file(&puzzles, warnings));
        // The booklet names the contest file's length, so it waits unless that is fixed.
        if fixed_pages.is_some() {
            let (contest_file, booklet) = rayon::join(contest_file, || booklet(edition, fixed_pages));
            return [booklet, contest_file];
        }
        let contest_file = contest_file();
        let pages = contest_file.document.as_ref().map(|named| named.document.page_count());
        [booklet(edition, pages), contest_file]
    };
    editions.par_iter().flat_map_iter(both).collect()
}

fn for_scorers(checked: &CheckedContest, editions: &[Edition]) -> Vec<Attempt> {
    if !checked.scope.has_puzzles() {
        return Vec::new();
    }
    let is_draft = checked.scope.is_draft();
    let answers: Vec<Answer> = checked
        .puzzles()
        .filter_map(|(entry, result)| Some(Answer::new(entry.task.as_ref().ok()?, &result.puzzle, is_draft)))
        .collect();
    let both = |edition: &Edition| {
        [
            Attempt::new(Role::AnswerKey, edition, |_| edition.answer_key(&answers)),
            Attempt::new(Role::Solutions, edition, |_| edition.solutions(&answers)),
        ]
    };
    editions.par_iter().flat_map_iter(both).collect()
}
