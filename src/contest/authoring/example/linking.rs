//! Makes one linked example of an example for each board.
//!
//! It links places that agree in the boards' solutions, and then takes clues away until the links are needed.

use crate::base::input::{Source, parse_toml};
use crate::puzzle::board::{Cell, Side};
use crate::puzzle::data::{FieldValue, NO_CLUE, PuzzleData};
use crate::puzzle::generate::{Chance, Example};
use crate::puzzle::logic::{Effort, Verdict};
use crate::puzzle::types::Variant;
use crate::puzzle::types::linked::{LINKED, Member, join_solutions};

const ATTEMPTS: usize = 12;
/// Between a board and the next.
const LINKS_WANTED: usize = 3;
const PAIRS_TRIED: usize = 80;

#[derive(Clone)]
pub struct LinkedBoard {
    pub data: PuzzleData,
    /// Each place with its letter.
    links: Vec<(String, char)>,
}

/// A token of a field, by its place in reading order.
#[derive(Clone)]
struct Token {
    field: String,
    index: usize,
    text: String,
}

/// A place that may get a letter. A clue there becomes a question mark.
#[derive(Clone)]
struct Anchor {
    name: String,
    clue: Option<Token>,
}

impl LinkedBoard {
    /// Its field `linked`.
    pub fn links_line(&self) -> String {
        let entries = self.links.iter().map(|(place, letter)| format!("{place}: {letter}"));
        format!("{LINKED} = {}\n", FieldValue::Words(entries.collect()).to_toml())
    }

    /// The clues in cells and outside the grid.
    fn clues(&self) -> Vec<Token> {
        let mut clues = Vec::new();
        for (field, value) in self.data.iter() {
            let tokens = match value {
                FieldValue::Grid(tokens) if field == "grid" => tokens.values(),
                FieldValue::Tokens(tokens) if Side::ALL.iter().any(|side| side.name() == field) => &tokens[..],
                _ => &[],
            };
            let given = tokens.iter().enumerate().filter(|(_, text)| ![NO_CLUE, "_", "#"].contains(&text.as_str()));
            clues.extend(given.map(|(index, text)| Token { field: field.to_owned(), index, text: text.clone() }));
        }
        clues
    }

    fn cell_of(&self, token: &Token) -> Option<Cell> {
        let Some(FieldValue::Grid(tokens)) = self.data.get(&token.field) else { return None };
        Some(tokens.size().cell(token.index))
    }

    fn replace(&mut self, token: &Token, text: &str) {
        let Some(mut value) = self.data.get(&token.field).cloned() else { return };
        match (&mut value, self.cell_of(token)) {
            (FieldValue::Grid(tokens), Some(cell)) => text.clone_into(&mut tokens[cell]),
            (FieldValue::Tokens(tokens), _) => text.clone_into(&mut tokens[token.index]),
            _ => {}
        }
        self.data.set(&token.field, value);
    }

    /// The cells without a clue, and with `numbers` also the clues that are one. None has a letter yet.
    fn anchors(&self, variant: &Variant, numbers: bool) -> Vec<Anchor> {
        let Ok(parsed) = variant.read_whole(&self.data) else { return Vec::new() };
        let clues = self.clues();
        let is_empty = |cell: &Cell| clues.iter().all(|clue| self.cell_of(clue) != Some(*cell));
        let cells = parsed.board.clues.size().cells().filter(is_empty);
        let mut anchors = Vec::from_iter(cells.map(|cell| Anchor { name: cell.to_string(), clue: None }));
        for clue in clues.iter().filter(|clue| numbers && clue.text.parse::<u32>().is_ok()) {
            let outside = || format!("{} {}", clue.field, clue.index + 1);
            let name = self.cell_of(clue).map_or_else(outside, |cell| cell.to_string());
            anchors.push(Anchor { name, clue: Some(clue.clone()) });
        }
        anchors.retain(|anchor| self.links.iter().all(|(place, _)| *place != anchor.name));
        anchors
    }
}

struct Linker<'a> {
    variant: &'a Variant,
    solution: String,
    effort: Effort,
    chance: Chance,
}

/// None if no links are found that the example needs.
pub fn link(variant: &Variant, examples: &[Example], seed: u64, effort: Effort) -> Option<Vec<LinkedBoard>> {
    let solution = join_solutions(examples.iter().map(|example| &example.solution));
    let mut linker = Linker { variant, solution, effort, chance: Chance::new(seed, LINKED) };
    let apart = |example: &Example| LinkedBoard { data: example.data.clone(), links: Vec::new() };
    (0..ATTEMPTS).find_map(|_| linker.attempt(examples.iter().map(apart).collect()))
}

impl Linker<'_> {
    fn attempt(&mut self, mut boards: Vec<LinkedBoard>) -> Option<Vec<LinkedBoard>> {
        let mut letters = 'a'..='z';
        for first in 0..boards.len() - 1 {
            for count in 0..LINKS_WANTED {
                let letter = letters.clone().next()?;
                // Cells show a link best, but those of two types may hold different things.
                let linked =
                    [false, true].into_iter().find_map(|numbers| self.with_link(&boards, first, letter, numbers));
                match linked {
                    Some(linked) => boards = linked,
                    None if count == 0 => return None,
                    None => break,
                }
                letters.next();
            }
        }
        let clues = boards
            .iter()
            .enumerate()
            .flat_map(|(index, board)| board.clues().into_iter().map(move |clue| (index, clue)));
        for (index, clue) in self.chance.shuffled(Vec::from_iter(clues)) {
            if self.needs_its_links(&boards) {
                break;
            }
            let mut thinner = boards.clone();
            thinner[index].replace(&clue, NO_CLUE);
            if clue.text != "?" && self.is_proved(&thinner) {
                boards = thinner;
            }
        }
        self.needs_its_links(&boards).then_some(boards)
    }

    /// The boards with one more link between `first` and the next.
    fn with_link(
        &mut self,
        boards: &[LinkedBoard],
        first: usize,
        letter: char,
        numbers: bool,
    ) -> Option<Vec<LinkedBoard>> {
        let pair = [first, first + 1];
        let anchors = pair.map(|index| boards[index].anchors(&self.variant.boards[index].variant, numbers));
        for _ in 0..PAIRS_TRIED {
            let mut linked = boards.to_vec();
            for (index, anchors) in pair.into_iter().zip(&anchors) {
                let anchor = self.chance.pick(anchors)?;
                linked[index].links.push((anchor.name.clone(), letter));
                if let Some(clue) = &anchor.clue {
                    linked[index].replace(clue, "?");
                }
            }
            if self.is_proved(&linked) {
                return Some(linked);
            }
        }
        None
    }

    /// Whether the boards' first solutions are still the only one.
    fn is_proved(&self, boards: &[LinkedBoard]) -> bool {
        let only_solution = || {
            let line = |board: &LinkedBoard| parse_toml(&Source::new("", &board.links_line())).ok();
            let tables: Vec<_> = boards.iter().map(line).collect::<Option<_>>()?;
            let mut members = Vec::new();
            for ((board, rules), table) in boards.iter().zip(&self.variant.boards).zip(&tables) {
                let (variant, data, linked) = (&rules.variant, &board.data, table.get(LINKED));
                let own = variant.read_whole(data).ok()?.board;
                members.push(Member { variant, clues: own.clues, prover: own.prover, data, linked });
            }
            match self.variant.link(&members).ok()?.board.prover?.examine(None, self.effort) {
                Ok(Verdict::Unique(solved)) => Some(solved.notation()),
                _ => None,
            }
        };
        only_solution().is_some_and(|notation| notation == self.solution)
    }

    /// Whether some board has several solutions by itself.
    fn needs_its_links(&self, boards: &[LinkedBoard]) -> bool {
        boards.iter().zip(&self.variant.boards).any(|(board, rules)| {
            let prover = rules.variant.read_whole(&board.data).ok().and_then(|parsed| parsed.board.prover);
            prover.is_some_and(|prover| matches!(prover.examine(None, self.effort), Ok(Verdict::Multiple { .. })))
        })
    }
}
