//! The instruction booklet. It is public, so it is given the examples and no contest puzzle.

use serde::Serialize;

use super::facts::Detail;
use super::groups::{Graphic, Head, Listed, Reader};
use super::scorers::Answer;
use super::{Composed, Edition, Unsolved};
use crate::check::Outcome;
use crate::contest::{Entry, FrontPart};
use crate::typeset::Assets;

#[derive(Serialize)]
struct View<'a> {
    front: &'a [FrontPart],
    intro: String,
    details: Vec<Detail>,
    credits: Vec<Detail>,
    /// Of the contest file.
    pages: Option<usize>,
    puzzles: Vec<Listed>,
    groups: Vec<Group>,
}

#[derive(Serialize)]
struct Group {
    #[serde(flatten)]
    head: Head,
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
    pub fn booklet(&self, examples: &[Option<&Outcome>], pages: Option<usize>) -> Composed {
        let mut assets = self.assets();
        let group = |(head, entries): (Head, &[Entry]), assets: &mut Assets| {
            let example =
                examples[entries[0].number - 1].and_then(|outcome| self.example(&entries[0], outcome, assets));
            Group { head, example }
        };
        let view = View {
            front: &self.contest.print.front,
            intro: self.markdown(self.contest.details.intro.as_ref(), &mut assets).unwrap_or_default(),
            details: self.details(pages),
            credits: self.credits(),
            pages,
            puzzles: self.contest.entries.iter().map(|entry| self.listed(entry)).collect(),
            groups: self
                .groups(Reader::OfBooklet, &mut assets)
                .into_iter()
                .map(|run| group(run, &mut assets))
                .collect(),
        };
        Ok(self.set("instructions.tera", view, &assets, None)?)
    }

    fn example(&self, entry: &Entry, outcome: &Outcome, assets: &mut Assets) -> Option<Example> {
        let task = entry.example.task()?;
        let answer = Answer::new(task, outcome, false);
        Some(Example {
            puzzle: self.unsolved(
                &Unsolved::new(task, outcome.key.as_ref()),
                format!("example:{}", entry.number),
                assets,
            ),
            solution: self.solved(&answer, format!("example-solution:{}", entry.number), assets),
            code: answer.code,
        })
    }
}
