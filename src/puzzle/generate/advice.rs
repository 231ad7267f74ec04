//! What a puzzle can do without, and what it lacks. Each statement rests on a whole proof.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::Arc;

use serde::Serialize;

use super::chance::Chance;
use super::declared::Shape;
use super::draft::{Clue, Draft};
use super::sites::cells_at;
use super::stock::Stock;
use super::workshop::{Step, without_rule};
use crate::base::input::{Source, Text};
use crate::base::world::Moment;
use crate::puzzle::board::{Place, Size};
use crate::puzzle::data::PuzzleData;
use crate::puzzle::logic::{Effort, Trial, Verdict};
use crate::puzzle::types::{Prover, Solved, Variant};

/// So many random draws list the places and the tokens that a new clue can have.
const DRAWS: usize = 600;
const MOST_TOKENS: usize = 150;

/// One clue, as its author would look for it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ClueAt {
    /// The field that holds it, such as `grid` or `sandwich.top`.
    pub field: String,
    /// Its cells, or the row or column of an outside clue.
    pub place: String,
    /// Empty for a clue that is only its cells, such as a line.
    pub token: String,
}

impl fmt::Display for ClueAt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.field.as_str(), self.token.as_str()) {
            ("grid", token) => write!(f, "`{token}` at {}", self.place),
            (field, "") => write!(f, "{} in `{field}`", self.place),
            (field, token) => write!(f, "`{token}` at {} in `{field}`", self.place),
        }
    }
}

impl From<&Clue> for ClueAt {
    fn from(clue: &Clue) -> Self {
        Self { field: clue.field.clone(), place: clue.site.to_string(), token: clue.token.clone() }
    }
}

/// What a unique puzzle does not need.
#[derive(Default)]
pub struct Spare {
    /// By their positions in `with`.
    pub rules: Vec<usize>,
    /// Any one of them can go.
    pub clues: Vec<ClueAt>,
    /// All of them can go at once.
    pub together: Vec<ClueAt>,
}

pub struct Adviser<'a> {
    variant: &'a Variant,
    stock: Stock,
    draft: Draft,
    solution: Text,
    trial: Trial,
}

impl<'a> Adviser<'a> {
    /// The effort's time is for all its proofs together. None for a puzzle that its data alone do not state.
    pub fn new(
        variant: &'a Variant,
        data: &PuzzleData,
        size: Size,
        solved: &dyn Solved,
        effort: Effort,
    ) -> Option<Self> {
        let mut draft = Draft::of(data, size);
        let mut stock = Stock::of(variant, &draft.frame);
        for alphabet in &mut stock.alphabets {
            if alphabet.shape == Shape::EachCell {
                draft.split_lists(&alphabet.fields[0]);
            }
            alphabet.tokens.extend(Vec::from_iter(alphabet.clues(&draft).map(|clue| clue.token.clone())));
            for form in &mut alphabet.forms {
                form.learn(&alphabet.tokens);
            }
        }
        variant.read_whole(&draft.data()).ok()?;
        let trial = Trial { deadline: Moment::now(effort.machine) + effort.time, work: 0 };
        Some(Self { variant, stock, draft, solution: as_text(solved), trial })
    }

    /// What is found before the time is up stays in `spare`.
    pub fn find_spare(&self, spare: &mut Spare) -> Step<()> {
        for rule in 0..self.variant.added_rules().len() {
            if let Some(lesser) = without_rule(self.variant, rule)
                && self.stays_unique(&lesser, &self.draft)?
            {
                spare.rules.push(rule);
            }
        }
        let mut thinnest = self.draft.clone();
        for clue in &self.draft.clues {
            if !self.stays_unique(self.variant, &self.draft.without(clue))? {
                continue;
            }
            spare.clues.push(clue.into());
            if spare.together.is_empty() || self.stays_unique(self.variant, &thinnest.without(clue))? {
                thinnest = thinnest.without(clue);
                spare.together.push(clue.into());
            }
        }
        Ok(())
    }

    /// A clue that leaves only the solution. Those near the places where a `rival` differs from it are tried first.
    pub fn missing_clue(&self, rival: &dyn Solved, differences: &[Place]) -> Step<Option<ClueAt>> {
        let mut rivals = vec![as_text(rival)];
        'clues: for clue in self.candidates(differences) {
            let Some(prover) = self.prover(self.variant, &self.draft.with(clue.clone()))? else { continue };
            if !prover.accepts(&self.solution, &self.trial)? {
                continue;
            }
            for rival in rivals.iter().rev() {
                if prover.accepts(rival, &self.trial)? {
                    continue 'clues;
                }
            }
            match self.examine(&*prover)? {
                Some(Verdict::Unique(_)) => return Ok(Some((&clue).into())),
                Some(Verdict::Multiple { second, .. }) => rivals.push(as_text(&*second)),
                _ => {}
            }
        }
        Ok(None)
    }

    fn candidates(&self, differences: &[Place]) -> impl Iterator<Item = Clue> {
        let (mut chance, focus) = (Chance::new(0, ""), cells_at(differences));
        let is_single = |shape| shape != Shape::Listed;
        let alphabets = self
            .stock
            .alphabets
            .iter()
            .filter(|own| is_single(own.shape) && !own.is_laid_out() && own.declared.head.is_none());
        let mut places = Vec::new();
        for alphabet in alphabets {
            let is_last_resort = alphabet.count == 0;
            let reach = self.stock.reach(self.draft.size);
            let mut tokens = distinct((0..DRAWS).map(|_| alphabet.form(&mut chance).token(reach, &mut chance)));
            tokens.truncate(MOST_TOKENS);
            let tokens = Arc::new(tokens);
            let free =
                (0..DRAWS).filter_map(|_| self.stock.place(alphabet, String::new(), &self.draft, &focus, &mut chance));
            places.extend(
                distinct(free)
                    .into_iter()
                    .enumerate()
                    .map(|(rank, clue)| ((is_last_resort, rank), clue, tokens.clone())),
            );
        }
        places.sort_by_key(|(rank, ..)| *rank);
        places.into_iter().flat_map(|(_, clue, tokens)| {
            Vec::from_iter(tokens.iter().map(|token| Clue { token: token.clone(), ..clue.clone() }))
        })
    }

    fn stays_unique(&self, variant: &Variant, draft: &Draft) -> Step<bool> {
        let Some(prover) = self.prover(variant, draft)? else { return Ok(false) };
        Ok(prover.accepts(&self.solution, &self.trial)? && matches!(self.examine(&*prover)?, Some(Verdict::Unique(_))))
    }

    fn prover(&self, variant: &Variant, draft: &Draft) -> Step<Option<Arc<dyn Prover>>> {
        self.trial.expect_time()?;
        Ok(variant.read_whole(&draft.data()).ok().and_then(|parsed| parsed.board.prover))
    }

    fn examine(&self, prover: &dyn Prover) -> Step<Option<Verdict<Arc<dyn Solved>>>> {
        let effort =
            Effort { machine: self.trial.deadline.machine, time: self.trial.deadline.remaining(), prove: true };
        match prover.examine(Some(&self.solution), effort) {
            Ok(Verdict::Unproven(_, cause)) => Err(cause),
            verdict => Ok(verdict.ok()),
        }
    }
}

fn as_text(solved: &dyn Solved) -> Text {
    Text::new(solved.notation(), Source::new("", "").span(0..0))
}

/// In the order in which they first come.
fn distinct<T: Clone + Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut seen = BTreeSet::new();
    items.filter(|item| seen.insert(item.clone())).collect()
}
