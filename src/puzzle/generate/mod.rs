//! Makes an example for any type and any added rules, and advises on the clues of a puzzle.
//!
//! It knows a type only by its prover and by the `stock` of clues that its example, header and sheet tell. An attempt in
//! `search` changes a `draft` by small `moves` until it has one solution, and `teaching` sees to it that it shows the
//! rules. All choices come from a seeded `chance` and from counted work, so the clock can only end the search.

mod advice;
mod alphabet;
mod chance;
mod declared;
mod draft;
mod form;
mod layouts;
mod learning;
mod moves;
mod regions;
mod search;
mod sites;
mod sources;
mod stock;
mod teaching;
mod workshop;

pub use advice::{Adviser, ClueAt, Spare};
pub use chance::Chance;
pub use declared::Declarations;

use crate::base::world::Moment;
use crate::puzzle::board::Size;
use crate::puzzle::data::PuzzleData;
use crate::puzzle::key::Key;
use crate::puzzle::logic::{Exhausted, Trial};
use crate::puzzle::types::Variant;
use search::Start;
use stock::Stock;
use workshop::Workshop;

/// The search gives up after so much work, which mostly takes 5 to 20 seconds.
const MOST_WORK: u64 = 800_000_000;
/// The first attempt of an approach gives up after so much work, the second after twice as much, and so on.
const WORK_OF_FIRST_ATTEMPT: u64 = 50_000_000;
/// What an attempt counts as besides its questions.
const WORK_OF_AN_ATTEMPT: u64 = 500_000;
/// If no board of so many attempts can even be read, a script has a fault or the size does not suit.
const MOST_UNREADABLE_ATTEMPTS: usize = 12;
pub const SIDES: std::ops::RangeInclusive<usize> = 3..=12;

/// What an example is to be made for. It holds no clue of any puzzle.
pub struct Wish<'a> {
    pub variant: &'a Variant,
    /// The settings that the rules text names, and any `symbols` and `signs`.
    pub stated: &'a PuzzleData,
    /// How its code is read; none if it has no code.
    pub key: Option<&'a Key>,
    pub size: Option<Size>,
    pub seed: u64,
}

pub struct Example {
    pub data: PuzzleData,
    /// In the type's notation.
    pub solution: String,
}

/// What has stopped an attempt. A later one has come further.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Obstacle {
    Unreadable,
    /// No board with all kinds of clue had a solution.
    NoSolution,
    SeveralSolutions,
    /// The added rule at this position made no difference.
    Unneeded(usize),
    Dull,
    WeakCode,
}

pub struct Failure {
    pub obstacle: Obstacle,
    /// Why a board could not be read, if none could.
    pub refusal: Option<String>,
    /// None if the search has run its course.
    pub interruption: Option<Exhausted>,
    /// The fields whose tokens nothing states.
    pub guessed: Vec<String>,
}

/// A size and a way to start. The one with the least debt gets the next attempt.
struct Approach {
    size: Size,
    start: Start,
    /// How much its work counts.
    weight: u64,
    debt: u64,
    attempts: usize,
}

pub fn generate(wish: &Wish, deadline: Moment) -> Result<Example, Failure> {
    let stock = Stock::of(wish.variant, wish.stated);
    let name = [vec![wish.variant.kind.name.to_owned()], wish.variant.rule_identities()].concat().join(" ");
    let mut workshop = Workshop {
        variant: wish.variant,
        stock: &stock,
        key: wish.key,
        chance: Chance::new(wish.seed, &name),
        trial: Trial { deadline, work: 0 },
        patience: 0,
        last_work: 0,
        obstacle: Obstacle::Unreadable,
        refusal: None,
    };
    let (mut approaches, mut interruption) = (approaches_to(&stock, wish.size), None);
    let mut sizes_of_rules = if wish.size.is_none() { stock.sizes_of_rules.clone() } else { Vec::new() };
    while workshop.trial.work < MOST_WORK && interruption.is_none() {
        let attempts: usize = approaches.iter().map(|approach| approach.attempts).sum();
        if workshop.obstacle == Obstacle::Unreadable && attempts == MOST_UNREADABLE_ATTEMPTS {
            // A rule may hold on just one size, as Windoku does.
            let Some(size) = sizes_of_rules.pop() else { break };
            approaches = approaches_to(&stock, Some(size));
        }
        let Some(approach) = approaches.iter_mut().min_by_key(|approach| approach.debt) else { break };
        let before = workshop.trial.work;
        workshop.trial.work += WORK_OF_AN_ATTEMPT;
        workshop.patience = 60 + 20 * approach.attempts.min(12);
        workshop.last_work = MOST_WORK.min(before + WORK_OF_FIRST_ATTEMPT * (1 + approach.attempts as u64));
        match workshop.attempt(approach.size, approach.start) {
            Ok(Ok(example)) => return Ok(example),
            Ok(Err(obstacle)) => {
                workshop.note(obstacle);
                let penalty = if obstacle <= Obstacle::NoSolution { 3 } else { 1 };
                approach.debt += (workshop.trial.work - before) * approach.weight * penalty;
                approach.attempts += 1;
            }
            Err(cause) => interruption = Some(cause),
        }
    }
    let guessed =
        stock.alphabets.iter().filter(|alphabet| alphabet.is_guessed).map(|alphabet| alphabet.fields[0].clone());
    let Workshop { obstacle, refusal, .. } = workshop;
    let refusal = refusal.filter(|_| obstacle == Obstacle::Unreadable);
    Err(Failure { obstacle, refusal, interruption, guessed: guessed.collect() })
}

/// Other sizes than the usual one start in debt, and get less of the work.
fn approaches_to(stock: &Stock, size: Option<Size>) -> Vec<Approach> {
    const FIRST_DEBT: u64 = 10_000_000;
    let grown =
        |by: isize| Size::new(stock.size.rows.saturating_add_signed(by), stock.size.columns.saturating_add_signed(by));
    let others = [(grown(1), 2), (grown(-1), 3), (grown(2), 5), (grown(3), 8)];
    let others =
        others.into_iter().filter(|(size, _)| size.rows.min(size.columns) >= 4 && size.rows.max(size.columns) <= 9);
    let sizes = match size {
        Some(size) => vec![(size, 1)],
        None => [(stock.size, 1)].into_iter().chain(others).collect(),
    };
    let mut approaches = Vec::new();
    for (size, weight) in sizes {
        for (start, factor) in [(Start::Empty, 1), (Start::Scattered, 1), (Start::Borrowed, 2)] {
            if start != Start::Borrowed || stock.example.as_ref().is_some_and(|example| example.size == size) {
                let weight = weight * factor;
                approaches.push(Approach { size, start, weight, debt: (weight - 1) * FIRST_DEBT, attempts: 0 });
            }
        }
    }
    approaches
}
