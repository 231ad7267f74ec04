//! The TOML file -> a [`Championship`] with a [`Contest`] for each round, and a place for every value.

mod boards;
mod championship;
mod code_text;
mod details;
mod enclosed;
mod entry;
mod example;
mod groups;
mod key_request;
mod kind;
mod localized;
mod origin;
mod print;
mod reader;
mod round;
mod schema;
mod scoring;
mod standings;
mod target;
mod task;
mod task_key;
mod with;

use std::path::{Path, PathBuf};

pub use championship::{Championship, OtherRound, RoundChoice};
use code_text::Characters;
pub use details::Details;
pub use enclosed::Enclosed;
pub use entry::{CreditStep, Entry};
pub use example::Example;
pub use groups::{BASE_RULES, Group};
pub use key_request::KeyRequest;
pub use kind::{PlayoffRules, RoundKind};
pub use localized::{Language, Localized};
pub use print::{FrontPart, Layout, Print};
pub use reader::Linked;
use reader::Reader;
pub use round::Round;
pub use schema::schema;
pub use scoring::{Entrants, Scoring};
pub use standings::StandingsRules;
pub use target::Target;
pub use task::{Body, Task, Verification};

use crate::base::diagnostic::Diagnostic;
use crate::base::input::{Table, Text, Value};
use crate::base::limits;
use crate::base::puzzle_id::PuzzleId;
use crate::contest::points::Points;
use crate::print::typeset::pictures_in_markdown;

/// The newest version of the file format.
pub const FORMAT: usize = 1;

/// One round, or all of a file without rounds.
#[derive(Default)]
pub struct Contest {
    pub path: PathBuf,
    pub round: Option<Round>,
    pub details: Details,
    pub scoring: Scoring,
    pub standings: StandingsRules,
    pub print: Print,
    pub entries: Vec<Entry>,
    /// The organiser's words that get printed.
    pub texts: Vec<Text>,
    /// Whether its documents are for the archive, where nothing is confidential and no address may stand.
    pub is_in_archive: bool,
}

impl Contest {
    /// Reads the `puzzle` tables of a file or a round, and holds their points to the total.
    fn read_entries(&mut self, reader: &mut Reader, table: &Table) {
        let puzzles = table.get("puzzle").map_or(&[][..], Value::items);
        if let Some(extra) = puzzles.get(limits::PUZZLES - reader.puzzles) {
            let message = format!("the contest has more than the limit of {} puzzles", limits::PUZZLES);
            reader.report(Diagnostic::error(message).at(&extra.span).hint("split it into several contest files"));
        } else if puzzles.is_empty() {
            let fault = match &self.round {
                Some(round) => Diagnostic::error(format!("round `{}` has no puzzles", round.id))
                    .hint("start each with a line [[round.puzzle]]; --round works on another round meanwhile"),
                None => {
                    Diagnostic::error("the contest has no puzzles").hint("`gridpress types sudoku` prints one to paste")
                }
            };
            reader.report(fault.at(&table.span));
        } else {
            reader.puzzles += puzzles.len();
            reader.is_on_paper = self.details.is_on_paper;
            let round = self.round.as_ref().map(|round| round.number);
            for (puzzle, number) in puzzles.iter().zip(1..) {
                self.entries.push(Entry::read(reader, puzzle, PuzzleId { round, number }));
            }
        }
        reader.faults.extend(self.wrong_total());
        self.texts.append(&mut reader.texts);
    }

    /// Voiding a puzzle afterwards need not touch the total that was announced.
    pub fn wrong_total(&self) -> Option<Diagnostic> {
        let (wanted, span) = self.scoring.total.as_ref()?;
        let with_void = self.total() + total(&self.entries, true);
        if [self.total(), with_void].contains(wanted) {
            return None;
        }
        let hint = match self.round {
            Some(_) => "correct the points of a puzzle, or the total; one under [scoring] holds for each round",
            None => "correct the points of a puzzle, or the total",
        };
        let fault = Diagnostic::error(format!("the points add up to {with_void}, not {wanted}")).at(span).hint(hint);
        Some(self.in_round(fault))
    }

    fn without_puzzles(&self) -> Contest {
        Contest {
            path: self.path.clone(),
            details: self.details.clone(),
            scoring: self.scoring.clone(),
            standings: self.standings.clone(),
            print: self.print.clone(),
            ..Contest::default()
        }
    }

    pub fn round_id(&self) -> Option<&str> {
        Some(&self.round.as_ref()?.id)
    }

    pub fn round_number(&self) -> Option<usize> {
        Some(self.round.as_ref()?.number)
    }

    pub fn kind(&self) -> RoundKind {
        self.round.as_ref().map(|round| round.kind).unwrap_or_default()
    }

    /// Whom the rows of its results name.
    fn entrants(&self) -> Entrants {
        match (self.kind(), &self.standings.teams) {
            (RoundKind::Playoff(rules), _) => Entrants::Finalists(rules),
            (RoundKind::Team, Some(teams)) => Entrants::Teams { column: teams.by.clone() },
            _ if self.details.roster.is_some() => Entrants::Roster,
            _ => Entrants::Anybody,
        }
    }

    /// Names the round in a message that names no puzzle.
    pub fn in_round(&self, diagnostic: Diagnostic) -> Diagnostic {
        let diagnostic = diagnostic.settled_in(self.round_number());
        match self.round_id().filter(|_| diagnostic.puzzle.is_none()) {
            Some(id) => Diagnostic { message: format!("round `{id}`: {}", diagnostic.message), ..diagnostic },
            None => diagnostic,
        }
    }

    /// The name of one of its files, within the round's folder if it has one.
    pub fn file_name(&self, name: &str) -> String {
        self.round_id().map_or_else(|| name.to_owned(), |id| format!("{id}/{name}"))
    }

    pub fn has_codes(&self) -> bool {
        self.entries.iter().any(|entry| entry.key.has_code)
    }

    /// The points that can be earned.
    pub fn total(&self) -> Points {
        total(&self.entries, false)
    }

    /// Its texts in Markdown, in all its languages.
    pub fn markdown(&self) -> impl Iterator<Item = &Text> {
        let of_entries = self.entries.iter().flat_map(|entry| [&entry.rules, &entry.note, &entry.key.text]);
        let texts = [&self.details.intro, &self.details.notice].into_iter().chain(of_entries).flatten();
        let texts = texts.chain(self.entries.iter().flat_map(|entry| &entry.parts).flat_map(|part| &part.text));
        texts.flat_map(|text| self.details.languages.iter().map(|language| text.get(language)))
    }

    pub fn pictures_in_texts(&self) -> Vec<Linked> {
        let mut pictures = Vec::new();
        for text in self.markdown().filter(|text| text.as_str().contains("![")) {
            for name in pictures_in_markdown(text.as_str()) {
                pictures.push(Linked { path: text.span().source().resolve(&name), span: text.span().clone() });
            }
        }
        pictures
    }

    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(Path::new(""))
    }
}

fn total(entries: &[Entry], void: bool) -> Points {
    entries.iter().filter(|entry| entry.void == void).filter_map(|entry| entry.points).sum()
}
