//! Typesets all documents of all editions, in parallel.

use rayon::prelude::*;

use super::Examined;
use crate::contest::{Contest, Language};
use crate::diagnostic::{Diagnostic, Result};
use crate::edition::{Answer, Edition, Stock, Unsolved, Words};
use crate::typeset::Document;

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Instructions,
    Contest,
    AnswerKey,
    Solutions,
}

pub struct Typeset {
    pub role: Role,
    pub language: Language,
    pub document: Document,
}

/// All that documents are set from, but for the puzzles.
pub struct Press {
    stock: Stock,
    /// For each language.
    words: Vec<Words>,
}

impl Press {
    /// None after an error.
    pub fn load(contest: &Contest, with_puzzles: bool, diagnostics: &mut Vec<Diagnostic>) -> Option<Press> {
        let load = |language| Words::load(contest, language).map_err(|faults| diagnostics.extend(faults)).ok();
        let words: Vec<Option<Words>> = contest.details.languages.iter().map(load).collect();
        let stock = Stock::load(contest, with_puzzles, diagnostics)?;
        Some(Press { stock, words: words.into_iter().collect::<Option<_>>()? }).filter(|press| !press.words.is_empty())
    }

    /// In the contest's first language.
    pub fn first_edition<'a>(&'a self, contest: &'a Contest) -> Edition<'a> {
        Edition { contest, stock: &self.stock, words: &self.words[0] }
    }

    /// Only the booklets if the puzzles were not examined.
    pub fn typeset(&self, examined: &Examined, diagnostics: &mut Vec<Diagnostic>) -> Vec<Typeset> {
        let contest = &examined.contest;
        let examples: Vec<_> = examined.checked.iter().map(|checked| checked.example.as_ref()).collect();
        let tasks: Vec<_> = examined
            .puzzles()
            .filter_map(|(entry, checked)| Some((entry.task.as_ref().ok()?, &checked.puzzle)))
            .collect();
        let for_players = || -> Vec<Composed> {
            let puzzles: Option<Vec<_>> = examined
                .scope
                .has_puzzles()
                .then(|| tasks.iter().map(|(task, outcome)| Unsolved::new(task, outcome.key.as_ref())).collect());
            let documents = self.words.par_iter().flat_map_iter(|words| {
                let edition = Edition { words, ..self.first_edition(contest) };
                let booklet = |pages| {
                    labelled(
                        Role::Instructions,
                        words,
                        edition.booklet(&examples, pages).map(|document| (document, Vec::new())),
                    )
                };
                let contest_file =
                    || puzzles.as_ref().map(|puzzles| labelled(Role::Contest, words, edition.contest_file(puzzles)));
                // The booklet names the contest file's length, so it waits unless that is fixed.
                let (contest_file, booklet) = match &contest.print.pages {
                    Some((pages, _)) => rayon::join(contest_file, || booklet(Some(*pages))),
                    None => {
                        let contest_file = contest_file();
                        let pages =
                            contest_file.as_ref().and_then(|file| Some(file.as_ref().ok()?.0.document.page_count()));
                        (contest_file, booklet(pages))
                    }
                };
                [booklet].into_iter().chain(contest_file)
            });
            documents.collect()
        };
        let for_scorers = || -> Vec<Composed> {
            if !examined.scope.has_puzzles() {
                return Vec::new();
            }
            let answers: Vec<_> =
                tasks.iter().map(|(task, outcome)| Answer::new(task, outcome, examined.scope.is_draft())).collect();
            let documents = self.words.par_iter().flat_map_iter(|words| {
                let edition = Edition { words, ..self.first_edition(contest) };
                let documents =
                    [(Role::AnswerKey, edition.answer_key(&answers)), (Role::Solutions, edition.solutions(&answers))];
                documents.map(|(role, document)| labelled(role, words, document.map(|document| (document, Vec::new()))))
            });
            documents.collect()
        };
        let (for_players, for_scorers) = rayon::join(for_players, for_scorers);
        let mut documents = Vec::new();
        for composed in for_players.into_iter().chain(for_scorers) {
            let news = composed.map_or_else(
                |fault| vec![fault],
                |(typeset, warnings)| {
                    documents.push(typeset);
                    warnings
                },
            );
            for diagnostic in news {
                // One mistake in a shared template shows in every document.
                if !diagnostics.iter().any(|known| known.repeats(&diagnostic)) {
                    diagnostics.push(diagnostic);
                }
            }
        }
        diagnostics.extend(self.words.iter().filter_map(Words::warning));
        documents
    }
}

type Composed = Result<(Typeset, Vec<Diagnostic>)>;

fn labelled(role: Role, words: &Words, composed: Result<(Document, Vec<Diagnostic>)>) -> Composed {
    composed.map(|(document, warnings)| (Typeset { role, language: words.language.clone(), document }, warnings))
}
