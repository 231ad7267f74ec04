//! The instruction booklet. It is public, so it is given the examples and no contest puzzle.

use serde::Serialize;

use super::contest_file::Unsolved;
use super::context::Edition;
use super::facts::Detail;
use super::groups::{Graphic, Heading, Purpose, PuzzleSummary};
use super::scorers::Answer;
use crate::check::Outcome;
use crate::contest::{Entry, FrontPart};
use crate::diagnostic::Result;
use crate::typeset::{Assets, Document};

#[derive(Serialize)]
struct View<'a> {
    front: &'a [FrontPart],
    intro: String,
    details: Vec<Detail>,
    credits: Vec<Detail>,
    /// Of the contest file.
    pages: Option<usize>,
    puzzles: Vec<PuzzleSummary>,
    groups: Vec<Group>,
}

#[derive(Serialize)]
struct Group {
    #[serde(flatten)]
    heading: Heading,
    example: Option<Example>,
}

#[derive(Serialize)]
struct Example {
    puzzle: Graphic,
    solution: Graphic,
    code: String,
}

impl Edition<'_> {
    /// `examples` has an item for each entry. `pages` is the contest file's length, if that is known.
    pub fn booklet(&self, examples: &[Option<&Outcome>], pages: Option<usize>) -> Result<Document> {
        let mut assets = self.assets();
        let intro = self.markdown(self.contest.details.intro.as_ref(), &mut assets).unwrap_or_default();
        let mut groups = Vec::new();
        for (heading, members) in self.groups(Purpose::Booklet, &mut assets) {
            let shown = members.exemplar().and_then(|entry| Some((entry, examples[entry.number - 1]?)));
            let example = shown.and_then(|(entry, outcome)| self.example(entry, outcome, &mut assets));
            groups.push(Group { heading, example });
        }
        let view = View {
            front: &self.contest.print.front,
            intro,
            details: self.details(pages),
            credits: self.credits(),
            pages,
            puzzles: self.contest.entries.iter().map(|entry| self.summary(entry)).collect(),
            groups,
        };
        Ok(self.render("instructions.tera", view, &assets, None)?)
    }

    fn example(&self, entry: &Entry, outcome: &Outcome, assets: &mut Assets) -> Option<Example> {
        let task = entry.example.task()?;
        let answer = Answer::new(task, outcome, false);
        Some(Example {
            puzzle: self.unsolved(
                &Unsolved::new(task, outcome.key.as_ref()),
                format!("example:{}", entry.id()),
                assets,
            ),
            solution: self.solved(&answer, format!("example-solution:{}", entry.id()), assets),
            code: answer.code,
        })
    }
}
