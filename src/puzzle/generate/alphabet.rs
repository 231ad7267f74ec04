//! The clues that one field can hold: their tokens, their places, and how many are usual.

use super::chance::Chance;
use super::declared::{Declared, Shape};
use super::draft::{Clue, Draft, lanes_beside, side_named};
use super::form::{Form, numbers_in};
use crate::puzzle::board::Size;

pub struct Alphabet {
    /// Outside clues have a field for each side.
    pub fields: Vec<String>,
    pub shape: Shape,
    pub forms: Vec<Form>,
    /// The tokens of the example that it was learnt from.
    pub tokens: Vec<String>,
    /// So many clues are usual on a board of the size `learnt_on`. With none, the field is only a last resort.
    pub count: usize,
    pub learnt_on: Size,
    /// The fewest and the most cells of a line or a cage. With none, it has as many as a row.
    pub lengths: Option<(usize, usize)>,
    /// By how many rows and columns its grid is larger than the board.
    pub margin: usize,
    /// Whether each of its places has a clue.
    pub is_full: bool,
    /// The added rule that brings it, by its position in `with`.
    pub rule: Option<usize>,
    /// Whether nothing states its tokens, so that numbers are tried.
    pub is_guessed: bool,
    /// Whether letters are written in place of its numbers.
    pub is_lettered: bool,
    pub declared: Declared,
}

impl Alphabet {
    pub fn has(&self, clue: &Clue) -> bool {
        self.fields.contains(&clue.field)
    }

    pub fn clues<'a>(&self, draft: &'a Draft) -> impl Iterator<Item = &'a Clue> {
        draft.clues.iter().filter(|clue| self.has(clue))
    }

    /// Whether its clues are laid out once, so that only their numbers change.
    pub fn is_laid_out(&self) -> bool {
        matches!(self.shape, Shape::Crossword | Shape::Tiling) || self.declared.hidden_in.is_some()
    }

    /// The number of its places, where they can be counted.
    pub fn room(&self, draft: &Draft) -> Option<usize> {
        match self.shape {
            Shape::Cell => Some(draft.size.grown(self.margin).area()),
            Shape::Region => Some(draft.regions.as_ref()?.iter().count()),
            Shape::Beside => {
                Some(self.fields.iter().filter_map(|field| Some(lanes_beside(side_named(field)?, draft.size))).sum())
            }
            _ => None,
        }
    }

    /// The number of clues that makes a board as dense as the example.
    pub fn usual(&self, draft: &Draft) -> usize {
        let measure = |size: Size| match self.shape {
            Shape::Beside | Shape::Diagonal => size.rows + size.columns,
            Shape::Listed if self.declared.hidden_in.is_none() => size.rows.max(size.columns),
            _ => size.area(),
        };
        let (own, learnt) = (measure(draft.size), measure(self.learnt_on));
        let scaled = ((2 * self.count * own + learnt) / (2 * learnt)).max(self.count.min(1));
        self.room(draft).map_or(scaled, |room| if self.is_full { room } else { scaled.min(room) })
    }

    pub fn most(&self, draft: &Draft) -> usize {
        match self.shape {
            // Where all such marks are given, the solution decides their number.
            Shape::Edge | Shape::Corner => draft.size.area(),
            _ if self.count == 0 => draft.size.rows - 1,
            _ => 2 * self.usual(draft) + 2,
        }
    }

    /// The kinds of clue that an example must show, and the draft does not.
    pub fn missing_forms(&self, draft: &Draft) -> Vec<&Form> {
        let is_missing = |form: &&Form| form.is_required && !self.clues(draft).any(|clue| form.matches(&clue.token));
        self.forms.iter().filter(is_missing).collect()
    }

    /// Question marks and zeros settle much and teach little. It counts those beyond the example's share and half.
    pub fn mute_clues(&self, draft: &Draft) -> usize {
        let is_zero = |token: &str| matches!(numbers_in(token)[..], [(_, 0)]);
        let count = |fits: &dyn Fn(&str) -> bool| self.clues(draft).filter(|clue| fits(&clue.token)).count();
        let usual_marks =
            self.tokens.iter().filter(|token| *token == "?").count() * self.usual(draft) / self.count.max(1);
        count(&|token| token == "?").saturating_sub(usual_marks.max(1))
            + count(&is_zero).saturating_sub((count(&|_| true) / 2).max(1))
    }

    /// The kinds that its example has often come often.
    pub fn form(&self, chance: &mut Chance) -> &Form {
        let like = chance.pick(&self.tokens).filter(|_| chance.percent(50));
        let usual = like.and_then(|token| self.forms.iter().find(|form| form.matches(token)));
        usual.unwrap_or(&self.forms[chance.below(self.forms.len())])
    }
}
