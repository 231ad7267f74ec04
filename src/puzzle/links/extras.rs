//! What a link holds besides its clues: who made it, and what may be a rule that gridpress does not use.

use super::prose::Prose;
use crate::base::diagnostic::{Diagnostic, Remedy};

const MOST_NAMED: usize = 4;
/// In characters.
const LONGEST_QUOTE: usize = 300;
const LONGEST_NAME: usize = 80;
const LONGEST_CREDIT: usize = 200;

#[derive(Clone, Default)]
pub struct Credits {
    pub title: Option<String>,
    pub author: Option<String>,
}

impl Credits {
    pub(super) fn new(title: &str, author: &str) -> Self {
        let line = |text: &str| Some(one_line(text, LONGEST_CREDIT)).filter(|line| !line.is_empty());
        Self { title: line(title), author: line(author) }
    }
}

#[derive(Clone, Default)]
pub struct Remarks {
    pub credits: Credits,
    pub rules: Prose,
    /// The names of its constraints that gridpress has no rule for.
    pub unknown: Vec<String>,
}

impl Remarks {
    pub(super) fn add_unknown(&mut self, name: &str) {
        /// A message names only the first few.
        const MOST: usize = 100;
        let name = one_line(name, LONGEST_NAME);
        if self.unknown.len() < MOST && !self.unknown.contains(&name) {
            self.unknown.push(name);
        }
    }

    /// The error for a puzzle that is to be proved, if it has an unknown constraint.
    pub fn refusal(&self, has_solution: bool) -> Option<Diagnostic> {
        let solution = if has_solution { "the link's solution" } else { "a `solution`, which the link lacks" };
        (!self.unknown.is_empty()).then(|| {
            Diagnostic::error(format!("gridpress has no rule for the link's {}", listed(&self.unknown))).hint(format!(
                "it cannot be proved; give the link as `url` with `verify = \"solution\"` to print its drawing with {solution}"
            )).settled_by([Remedy::set("Print it as it is drawn, without a proof", "verify", "\"solution\"")])
        })
    }
}

/// The ways in which a link can hold a rule without gridpress reading it.
#[derive(Clone, Copy, PartialEq)]
pub enum Topic {
    Rules,
    /// Coloured cells and clues, and the shapes that a Sudoku editor draws without a rule.
    Colours,
    Outside,
    /// An unfinished answer, which counts only if the solution goes against it.
    Answer,
}

impl Topic {
    /// The words of `ignore`.
    pub const NAMED: [(&str, Topic); 4] =
        [("rules", Topic::Rules), ("colours", Topic::Colours), ("outside", Topic::Outside), ("answer", Topic::Answer)];

    pub fn name(self) -> &'static str {
        Self::NAMED[self as usize].0
    }
}

#[derive(Clone)]
pub struct Unused {
    pub topic: Topic,
    /// One short line.
    pub quote: String,
}

impl Unused {
    /// None if there is nothing to quote.
    pub fn new(topic: Topic, text: &str) -> Option<Self> {
        Some(Self { topic, quote: one_line(text, LONGEST_QUOTE) }).filter(|unused| !unused.quote.is_empty())
    }

    pub fn message(&self) -> String {
        let quote = &self.quote;
        match self.topic {
            Topic::Rules => format!("the link has rules of its own, which the proof does not use: \"{quote}\""),
            Topic::Colours => format!("the link has colours or shapes, which the proof does not use: {quote}"),
            Topic::Outside => format!("the link has things outside its board, which the proof does not use: {quote}"),
            Topic::Answer => format!("the solution goes against the link's unfinished answer: {quote}"),
        }
    }
}

/// The first few things, and how many more there are.
pub fn listed(things: &[String]) -> String {
    let named = things[..things.len().min(MOST_NAMED)].join(", ");
    if things.len() > MOST_NAMED { format!("{named} and {} more", things.len() - MOST_NAMED) } else { named }
}

fn one_line(text: &str, longest: usize) -> String {
    let mut line = text.split_whitespace().collect::<Vec<_>>().join(" ");
    line.retain(|c| !crate::base::diagnostic::drives_terminal(c));
    if line.chars().count() > longest { format!("{line:.longest$}…") } else { line }
}
