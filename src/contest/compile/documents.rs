//! Typesets all documents of all editions, in parallel.

use std::sync::Arc;

use super::championship::CheckedChampionship;
use super::checked::CheckedContest;
use super::editions::Editions;
use super::print_shop::print_run;
use crate::base::diagnostic::{Diagnostic, Diagnostics, Result};
use crate::base::world::{Machine, World};
use crate::contest::edition::{Answer, Edition, Examples, Unsolved};
use crate::contest::errata::Errata;
use crate::contest::file::{Contest, Language};
use crate::print::pdf::PrintRun;
use crate::print::typeset::Document;

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Instructions,
    Contest,
    ErratumOfInstructions,
    /// That of the contest file.
    Erratum,
    AnswerKey,
    Solutions,
    Marking,
    Judge,
}

impl Role {
    /// Its file's name, without language and extension.
    pub fn stem(self) -> &'static str {
        match self {
            Role::Instructions => "instructions",
            Role::Contest => "contest",
            Role::ErratumOfInstructions => "erratum-instructions",
            Role::Erratum => "erratum",
            Role::AnswerKey => "answer-key",
            Role::Solutions => "solutions",
            Role::Marking => "marking",
            Role::Judge => "judge",
        }
    }
}

pub struct NamedDocument {
    pub role: Role,
    pub language: Language,
    pub document: Arc<Document>,
}

pub struct Documents {
    /// The booklets of a contest with rounds. Without rounds they are among the contest's own documents.
    pub booklets: Vec<NamedDocument>,
    /// For each chosen round, unless only the booklets of a contest with rounds are built.
    pub rounds: Vec<(Editions, Vec<NamedDocument>)>,
    /// For each of those rounds, what goes to the print shop.
    pub print_runs: Vec<Option<PrintRun>>,
}

/// The documents, or only the booklets if the puzzles were left out. None after any error, also an
/// earlier one; fonts, pictures and templates are checked either way.
pub fn typeset(checked: &CheckedChampionship, world: World, diagnostics: &mut Diagnostics) -> Option<Documents> {
    diagnostics.extend(checked.roster().iter().flat_map(|roster| roster.faults.clone()));
    let (machine, has_errors) = (world.machine, diagnostics.has_errors());
    let built = if checked.has_rounds() && !checked.scope.has_puzzles() { &[] } else { &checked.rounds[..] };
    // Each round has editions of its own, which hold no picture of another.
    let of_round = |round: &CheckedContest| {
        let attempts = |each: &[Edition]| {
            let (for_players, for_scorers) =
                machine.join(|| for_players(round, each, machine), || for_scorers(round, each, machine));
            let mut attempts: Vec<_> = for_players.into_iter().chain(for_scorers).collect();
            if round.contest.round.is_none() {
                attempts.extend(errata_of_booklet(&[round], each));
            }
            attempts.extend(errata_of_contest_file(round, each));
            attempts
        };
        Batch::new(&round.contest, &[], round.scope.has_puzzles(), world, has_errors, attempts)
    };
    let (rounds, booklets) = machine.join(
        || machine.map(built, of_round),
        || checked.has_rounds().then(|| booklets_of_rounds(checked, world, has_errors)),
    );
    let mut documents = Documents { booklets: Vec::new(), rounds: Vec::new(), print_runs: Vec::new() };
    for (round, batch) in built.iter().zip(rounds) {
        let Some((editions, named)) = batch.report(diagnostics) else { continue };
        let mut found = Diagnostics::default();
        let run = print_run(round, &named, &mut found);
        documents.print_runs.push(found.report(run).flatten());
        documents.rounds.push((editions, named));
        add_new(diagnostics, found);
    }
    if let Some((_, booklets)) = booklets.and_then(|batch| batch.report(diagnostics)) {
        documents.booklets = booklets;
    }
    (!diagnostics.has_errors()).then_some(documents)
}

fn booklets_of_rounds(checked: &CheckedChampionship, world: World, has_errors: bool) -> Batch {
    let rounds: Vec<_> = checked.in_booklet().into_iter().map(|round| (&round.contest, examples(round))).collect();
    let contests: Vec<&Contest> = rounds.iter().map(|(contest, _)| *contest).collect();
    Batch::new(&checked.shared, &contests, false, world, has_errors, |each| {
        let booklet =
            |edition: &Edition| Attempt::new(Role::Instructions, edition, |_| edition.booklet_of_rounds(&rounds));
        let mut attempts = world.machine.map(each, booklet);
        attempts.extend(errata_of_booklet(&checked.in_booklet(), each));
        attempts
    })
}

/// What came of typesetting the documents that share their editions.
struct Batch {
    documents: Option<(Editions, Vec<NamedDocument>)>,
    diagnostics: Diagnostics,
}

impl Batch {
    fn new(
        contest: &Contest,
        rounds: &[&Contest],
        with_puzzles: bool,
        world: World,
        has_errors: bool,
        attempts: impl FnOnce(&[Edition]) -> Vec<Attempt>,
    ) -> Self {
        let mut diagnostics = Diagnostics::default();
        let editions = Editions::load(contest, rounds, with_puzzles, world, &mut diagnostics);
        let Some(editions) = editions.filter(|_| !has_errors && !diagnostics.has_errors()) else {
            return Self { documents: None, diagnostics };
        };
        let mut documents = Vec::new();
        for attempt in attempts(&editions.all(contest)) {
            documents.extend(attempt.document);
            // One mistake in a shared template shows in every document.
            add_new(&mut diagnostics, attempt.diagnostics);
        }
        diagnostics.extend(editions.warnings());
        Self { documents: Some((editions, documents)), diagnostics }
    }

    fn report(self, diagnostics: &mut Diagnostics) -> Option<(Editions, Vec<NamedDocument>)> {
        add_new(diagnostics, self.diagnostics);
        self.documents
    }
}

fn add_new(known: &mut Diagnostics, more: Diagnostics) {
    let new: Vec<Diagnostic> = more.into_iter().filter(|one| !known.iter().any(|old| old.repeats(one))).collect();
    known.extend(new);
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
        let document =
            diagnostics.report(result).map(|document| NamedDocument { role, language, document: Arc::new(document) });
        Self { document, diagnostics }
    }
}

fn examples(checked: &CheckedContest) -> Examples<'_> {
    checked.results.iter().map(|result| result.example.as_ref()).collect()
}

fn unsolved(checked: &CheckedContest) -> Vec<Unsolved> {
    let puzzles = checked.puzzles();
    puzzles.filter_map(|(entry, result)| Some(Unsolved::new(entry.task.as_ref().ok()?, &result.puzzle))).collect()
}

/// Says on each page of a draft that it is one.
fn stamped(mut document: Document, checked: &CheckedContest, edition: &Edition) -> Result<Document> {
    if checked.scope.is_draft() {
        document.stamp(edition.words.get(&["proofs", "draft_stamp"]))?;
    }
    Ok(document)
}

/// The archive has only the corrected documents.
fn errata_to_print(checked: &CheckedContest) -> Option<&Errata> {
    checked.errata().filter(|errata| errata.latest() > 0 && !checked.contest.is_in_archive)
}

fn errata_of_booklet(rounds: &[&CheckedContest], editions: &[Edition]) -> Vec<Attempt> {
    let corrected: Vec<_> =
        rounds.iter().filter_map(|round| Some((&round.contest, errata_to_print(round)?, examples(round)))).collect();
    let sheet = |edition: &Edition| {
        let document = edition.erratum_of_booklet(&corrected, rounds.len())?;
        Some(Attempt::new(Role::ErratumOfInstructions, edition, |_| document))
    };
    editions.iter().filter_map(sheet).collect()
}

fn errata_of_contest_file(checked: &CheckedContest, editions: &[Edition]) -> Vec<Attempt> {
    let Some(errata) = errata_to_print(checked).filter(|_| checked.scope.has_puzzles()) else { return Vec::new() };
    let puzzles = unsolved(checked);
    let sheet = |edition: &Edition| {
        let document = edition.erratum_of_contest_file(errata, &puzzles)?;
        Some(Attempt::new(Role::Erratum, edition, |_| stamped(document?, checked, edition)))
    };
    editions.iter().filter_map(sheet).collect()
}

fn for_players(checked: &CheckedContest, editions: &[Edition], machine: &dyn Machine) -> Vec<Attempt> {
    let examples = examples(checked);
    let booklet =
        |edition: &Edition, pages| Attempt::new(Role::Instructions, edition, |_| edition.booklet(&examples, pages));
    let fixed_pages = checked.contest.print.pages.as_ref().map(|(pages, _)| *pages);
    if !checked.scope.has_puzzles() {
        return machine.map(editions, |edition| booklet(edition, fixed_pages));
    }

    let puzzles = unsolved(checked);
    let both = |edition: &Edition| {
        let contest_file = || {
            Attempt::new(Role::Contest, edition, |warnings| {
                stamped(edition.contest_file(&puzzles, &examples, warnings)?, checked, edition)
            })
        };
        if checked.contest.round.is_some() {
            return vec![contest_file()];
        }
        // The booklet names the contest file's length, so it waits unless that is fixed.
        if fixed_pages.is_some() {
            let (contest_file, booklet) = machine.join(contest_file, || booklet(edition, fixed_pages));
            return vec![booklet, contest_file];
        }
        let contest_file = contest_file();
        let pages = contest_file.document.as_ref().map(|named| named.document.page_count());
        vec![booklet(edition, pages), contest_file]
    };
    machine.map(editions, both).into_iter().flatten().collect()
}

fn for_scorers(checked: &CheckedContest, editions: &[Edition], machine: &dyn Machine) -> Vec<Attempt> {
    if !checked.scope.has_puzzles() {
        return Vec::new();
    }
    let is_draft = checked.scope.is_draft();
    let answers: Vec<Answer> = checked
        .puzzles()
        .filter_map(|(entry, result)| Some(Answer::new(entry.task.as_ref().ok()?, &result.puzzle, is_draft)))
        .collect();
    let both = |edition: &Edition| {
        if checked.contest.is_in_archive {
            return vec![Attempt::new(Role::Solutions, edition, |_| edition.solutions(&answers))];
        }
        if checked.contest.details.is_on_paper {
            let marking = Attempt::new(Role::Marking, edition, |_| edition.marking(&answers));
            let judge = |_| Attempt::new(Role::Judge, edition, |_| edition.judge_sheet(None));
            return [marking].into_iter().chain(checked.contest.kind().playoff().map(judge)).collect();
        }
        let (solutions, answer_key) = machine.join(
            || Attempt::new(Role::Solutions, edition, |_| edition.solutions(&answers)),
            || Attempt::new(Role::AnswerKey, edition, |_| edition.answer_key(&answers)),
        );
        vec![answer_key, solutions]
    };
    machine.map(editions, both).into_iter().flatten().collect()
}
