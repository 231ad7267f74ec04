//! All the words that a script can use. They are a released interface: add to them, and change none.

mod clues;
mod drawing;
mod geometry;
mod groups;
mod lines;
mod lists;
mod meshes;
mod numbers;
mod operators;
mod shapes;
mod solution;
mod stating;
mod totals;

pub(super) use lists::WITH_FUNCTIONS;

use super::guard::{Guard, expect_room};
use super::terms::{Number, Terms};
use super::value::Value;
use super::{Program, Scene};
use crate::base::diagnostic::{Diagnostic, Result};

/// All that one run of a script works on.
pub(super) struct Context {
    pub program: Program,
    pub guard: Guard,
    /// How many calls of words like `map` are under way.
    pub depth: usize,
    scene: Scene,
    directions: lines::Directions,
    items: Vec<numbers::Item>,
    rule_words: Vec<&'static str>,
}

#[derive(Clone, Copy)]
pub(super) enum Meaning {
    Zero(fn(&mut Context) -> Result<Value>),
    One(fn(&mut Context, &Value) -> Result<Value>),
    /// Applied to a list, it gives the list of its values for each item.
    Each(fn(&mut Context, &Value) -> Result<Value>),
    Two(fn(&mut Context, &Value, &Value) -> Result<Value>),
    /// Two lists go item by item, and a single value goes with each item.
    Pairwise(fn(&mut Context, &Value, &Value) -> Result<Value>),
    Three(fn(&mut Context, &Value, &Value, &Value) -> Result<Value>),
}

/// It gets the items of a list, and what a function of the script has made of each.
pub(super) type WithFunction = fn(&mut Context, &[Value], Vec<Value>) -> Result<Value>;

/// A name, how it is used, and what it does.
type Word = (&'static str, &'static str, Meaning);

fn entries() -> impl Iterator<Item = &'static Word> {
    [
        geometry::WORDS,
        clues::WORDS,
        numbers::WORDS,
        solution::WORDS,
        operators::WORDS,
        totals::WORDS,
        groups::WORDS,
        shapes::WORDS,
        lines::WORDS,
        lists::WORDS,
        stating::WORDS,
        drawing::WORDS,
    ]
    .into_iter()
    .flatten()
}

pub(super) fn words() -> impl Iterator<Item = (&'static str, Meaning)> {
    entries().map(|&(name, _, meaning)| (name, meaning))
}

pub(super) fn names() -> impl Iterator<Item = &'static str> {
    words().map(|(name, _)| name).chain(WITH_FUNCTIONS.iter().map(|(name, _)| *name)).chain(["push"])
}

/// A hint on how a word is written.
pub(super) fn usage(name: &str) -> String {
    let mut examples: Vec<String> =
        entries().filter(|(known, ..)| *known == name).map(|(_, example, _)| format!("`{example}`")).collect();
    match name {
        "push" => examples.push("`list.push(item)`".to_owned()),
        "groups" => examples.push("`board.cells.groups(|cell| cell.shaded)`".to_owned()),
        _ if examples.is_empty() => examples.push(format!("`cells.{name}(|cell| cell.is_clue)`")),
        _ => {}
    }
    format!("write it like {}", examples.join(" or "))
}

/// Completes an error of a word: one that starts with "needs" gets the word's name, and any gets a hint.
pub(super) fn blame(name: &str, mut fault: Diagnostic) -> Diagnostic {
    if fault.message.starts_with("needs ") {
        fault.message = format!("`{}` {}", if name == "contains" { "in" } else { name }, fault.message);
    }
    fault.hint.get_or_insert_with(|| usage(name));
    fault
}

impl Meaning {
    pub fn apply(self, context: &mut Context, arguments: &[Value]) -> Result<Value> {
        match (self, arguments) {
            (Meaning::Zero(word), []) => word(context),
            (Meaning::One(word), [a]) => word(context, a),
            (Meaning::Each(word), [a]) => context.each(a, &word),
            (Meaning::Two(word), [a, b]) => word(context, a, b),
            (Meaning::Pairwise(word), [a, b]) => context.pairwise(a, b, word),
            (Meaning::Three(word), [a, b, c]) => word(context, a, b, c),
            _ => Err(Diagnostic::error("needs other arguments")),
        }
    }
}

impl Context {
    pub fn new(scene: Scene, rule_words: Vec<&'static str>, guard: Guard) -> Self {
        Self {
            program: Program::default(),
            guard,
            depth: 0,
            scene,
            directions: Default::default(),
            items: Vec::new(),
            rule_words,
        }
    }

    /// Readies it for a second run, which ends where the first has.
    pub fn rewind(&mut self) {
        self.directions = Default::default();
        self.items.clear();
        (self.program, self.guard, self.depth) = (Program::default(), self.guard.replay(), 0);
    }

    fn terms(&mut self) -> &mut Terms {
        &mut self.program.terms
    }

    fn each(&mut self, value: &Value, word: &dyn Fn(&mut Context, &Value) -> Result<Value>) -> Result<Value> {
        let Value::List(items) = value else { return word(self, value) };
        let (mut results, mut size) = (Vec::with_capacity(items.len()), 0);
        for item in items {
            self.guard.step()?;
            let result = self.each(item, word)?;
            size += result.size();
            expect_room(size)?;
            results.push(result);
        }
        Ok(Value::List(results))
    }

    fn pairwise(
        &mut self,
        a: &Value,
        b: &Value,
        word: fn(&mut Context, &Value, &Value) -> Result<Value>,
    ) -> Result<Value> {
        match (a, b) {
            (Value::List(left), Value::List(right)) if left.len() != right.len() => {
                let fault = Diagnostic::error(format!(
                    "needs lists of one length, but gets {} and {} items",
                    left.len(),
                    right.len()
                ));
                Err(fault.hint("two lists go together item by item; `[a, b]` joins them"))
            }
            (Value::List(left), Value::List(right)) => {
                let mut results = Vec::with_capacity(left.len());
                for (a, b) in left.iter().zip(right) {
                    self.guard.step()?;
                    results.push(self.pairwise(a, b, word)?);
                }
                Ok(Value::List(results))
            }
            (Value::List(_), _) => self.each(a, &|context, a| word(context, a, b)),
            _ => self.each(b, &|context, b| word(context, a, b)),
        }
    }

    /// A condition counts as 1 or 0.
    fn number(&mut self, value: &Value) -> Result<Number> {
        match value {
            Value::Number(number) => Ok(*number),
            Value::Condition(condition) => self.terms().truth(*condition),
            _ => Err(value.misfit("a number")),
        }
    }

    fn numbers(&mut self, value: &Value) -> Result<Vec<Number>> {
        value.leaves().into_iter().map(|leaf| self.number(leaf)).collect()
    }
}
