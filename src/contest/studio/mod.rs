//! What the browser app asks of gridpress: a request in JSON, and an answer in JSON with files.
//!
//! The page holds the contest's files, and hands each [`Studio`] a copy. A studio never changes that copy: what a
//! request changes comes back as files, which the page stores first. `web/src/protocol.ts` has the same shapes.

mod board;
mod catalogue;
mod edit;
mod fields;
mod folder;
mod handing_out;
mod help;
mod messages;
mod outline;
mod pages;
mod puzzle;
mod results;

use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};

use crate::base::diagnostic::{Diagnostic, Diagnostics, Result};
use crate::base::input::Source;
use crate::base::limits;
use crate::base::world::{Machine, Progress, World};
use crate::contest::check::{Cache, Checker, DEFAULT_PROOF_TIME, MOST_PROOF_TIME, Scope};
use crate::contest::edition::Words;
use crate::contest::file::{Language, RoundChoice, Target};
use fields::Owner;
use folder::Folder;

/// A contest's files in memory, with the proofs and pages that were made of them.
pub struct Studio {
    folder: Folder,
    machine: &'static dyn Machine,
    cache: Cache,
    /// The time that the proofs in the cache were allowed.
    proof_time: Duration,
    shelf: pages::Shelf,
}

/// What a request has given.
#[derive(Default)]
pub struct Answer {
    /// An object with the `value`, which is null after an error that stopped the request, and the `messages`.
    pub json: String,
    /// Outputs, whose names start with `out/`, and the new bytes of the contest's own files.
    pub files: Vec<(String, Vec<u8>)>,
}

#[derive(Deserialize)]
struct Request {
    /// The contest file.
    contest: PathBuf,
    /// The language of the page.
    language: String,
    proof_seconds: Option<u64>,
    #[serde(flatten)]
    question: Question,
}

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "kebab-case")]
enum Question {
    Basics,
    Catalogue,
    Sample { name: String },
    Start(catalogue::Start),
    Contests,
    Text { path: PathBuf },
    Outline,
    Puzzle { owner: Owner },
    Verdict { owner: Owner },
    Edit { edits: Vec<edit::Edit> },
    Preview,
    Page { document: String, page: usize },
    Lines { document: String },
    Build(handing_out::Order),
    Lock(handing_out::Order),
    Example(help::ExampleOrder),
    Advice { owner: Owner },
    Links { site: String, with_answer: bool },
    TestersPage { with_answer: bool },
    Score(results::Tables),
    Archive(results::ArchiveOrder),
    Points { times: Vec<PathBuf> },
}

/// One request while it is answered.
struct Job<'a> {
    folder: &'a Folder,
    world: World<'a>,
    contest_file: &'a Path,
    language: Language,
    proof_time: Duration,
    cache: &'a Cache,
    diagnostics: Diagnostics,
    files: Vec<(String, Vec<u8>)>,
}

impl Studio {
    /// One without any files.
    pub fn new(machine: &'static dyn Machine) -> Self {
        Self {
            folder: Folder::default(),
            machine,
            cache: Cache::default(),
            proof_time: DEFAULT_PROOF_TIME,
            shelf: pages::Shelf::default(),
        }
    }

    /// Adds or replaces a file, or without bytes removes it.
    pub fn put(&mut self, path: &str, bytes: Option<Vec<u8>>) {
        self.folder.put(Path::new(path), bytes);
    }

    /// Answers a request in JSON.
    pub fn answer(&mut self, request: &str, progress: &dyn Progress) -> Answer {
        let request: Request = match serde_json::from_str(request) {
            Ok(request) => request,
            Err(cause) => {
                let fault = Diagnostic::error(format!("internal error: the page's request cannot be read: {cause}"));
                return Answer::of(&Value::Null, &[fault], Vec::new());
            }
        };
        let proof_time = request.proof_seconds.map_or(DEFAULT_PROOF_TIME, Duration::from_secs).min(MOST_PROOF_TIME);
        // What is handed out is proved afresh, and a proof that ran out of time may succeed with more.
        if matches!(request.question, Question::Build(_) | Question::Lock(_)) || proof_time != self.proof_time {
            (self.cache, self.proof_time) = (Cache::default(), proof_time);
        }
        let mut job = Job {
            folder: &self.folder,
            world: World { files: &self.folder, machine: self.machine, progress },
            contest_file: &request.contest,
            language: Language::parse(&request.language).unwrap_or_else(|_| Language::english()),
            proof_time,
            cache: &self.cache,
            diagnostics: Diagnostics::default(),
            files: Vec::new(),
        };
        let value = job.answer(request.question, &mut self.shelf);
        let value = job.diagnostics.report(value).unwrap_or_default();
        if value.is_null() {
            job.files.clear();
        }
        Answer::of(&value, &job.diagnostics, job.files)
    }
}

impl Answer {
    fn of(value: &Value, diagnostics: &[Diagnostic], files: Vec<(String, Vec<u8>)>) -> Self {
        Self { json: json!({ "value": value, "messages": messages::describe(diagnostics) }).to_string(), files }
    }
}

impl<'a> Job<'a> {
    fn answer(&mut self, question: Question, shelf: &mut pages::Shelf) -> Result<Value> {
        match question {
            Question::Basics => Ok(catalogue::basics()),
            Question::Catalogue => Ok(self.catalogue()),
            Question::Sample { name } => catalogue::sample(&name),
            Question::Start(start) => self.start(start),
            Question::Contests => Ok(json!(self.contest_files())),
            Question::Text { path } => {
                let source = Source::read(self.folder, &path, limits::TEXT_FILE_BYTES)?;
                Ok(json!({ "text": source.text(), "line_end": source.style.line_end }))
            }
            Question::Outline => Ok(self.outline()),
            Question::Puzzle { owner } => self.puzzle(owner),
            Question::Verdict { owner } => self.verdict(owner),
            Question::Edit { edits } => self.edit(edits),
            Question::Preview => Ok(self.preview(shelf)),
            Question::Page { document, page } => Ok(shelf.page(&document, page)),
            Question::Lines { document } => Ok(shelf.lines(&document)),
            Question::Build(order) => self.build(&order),
            Question::Lock(order) => self.lock(&order),
            Question::Example(order) => self.example(&order),
            Question::Advice { owner } => self.advice(owner),
            Question::Links { site, with_answer } => self.links(&site, with_answer),
            Question::TestersPage { with_answer } => Ok(self.testers_page(with_answer)),
            Question::Score(tables) => Ok(self.score(&tables)),
            Question::Archive(order) => self.archive(&order),
            Question::Points { times } => self.points(&times),
        }
    }

    fn target(&self, round: Option<usize>) -> Target {
        Target { file: self.contest_file.to_owned(), round: round.map_or(RoundChoice::All, RoundChoice::Number) }
    }

    fn checker(&self, scope: Scope) -> Checker<'a> {
        Checker { world: self.world, scope, time: self.proof_time, cache: self.cache }
    }

    fn words(&self) -> Words {
        Words::built_in(self.language.clone())
    }

    /// Gives the page the new bytes of one of the contest's files.
    fn save(&mut self, path: &Path, bytes: impl Into<Vec<u8>>) {
        self.files.push((folder::name_of(path), bytes.into()));
    }

    /// Gives the page a file to download.
    fn hand_out(&mut self, folder: &str, name: &str, bytes: Vec<u8>) {
        self.files.push((format!("{}/{folder}/{name}", folder::OUT), bytes));
    }
}

#[cfg(test)]
mod tests;
