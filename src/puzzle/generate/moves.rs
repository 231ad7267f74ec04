//! Small random changes to a draft. They keep each kind of clue, and the number of clues within its bounds.

use super::alphabet::Alphabet;
use super::declared::Shape;
use super::draft::{Clue, Draft, Site};
use super::form::numbers_in;
use super::sites::cell_near;
use super::workshop::Workshop;
use crate::puzzle::board::Cell;

const TRIES: usize = 40;

impl Workshop<'_> {
    /// Most changes are near the focus. None if no move is found.
    pub fn vary(&mut self, draft: &Draft, focus: &[Cell]) -> Option<Draft> {
        let lacking = self.shortage(draft);
        for _ in 0..TRIES {
            let Some(mut varied) = self.random_move(draft, focus) else { continue };
            varied.clues.sort();
            let is_new = varied.regions != draft.regions
                || varied.clues.len() != draft.clues.len()
                || varied.clues.iter().any(|clue| !draft.clues.contains(clue));
            if is_new && self.shortage(&varied) <= lacking {
                return Some(varied);
            }
        }
        None
    }

    /// The number of clues that a field aims at. Several rules share the room on the board.
    pub fn wanted(&self, alphabet: &Alphabet, draft: &Draft) -> usize {
        let (usual, rules) = (alphabet.usual(draft), self.variant.added_rules().len());
        match alphabet.rule {
            _ if alphabet.is_full && alphabet.rule.is_none() || rules == 0 => usual,
            Some(_) => (2 * usual / (rules + 1)).max(usual.min(2)),
            None => (2 * usual).div_ceil(rules + 2),
        }
    }

    /// The number of clues under which a field would look nearly empty.
    pub fn fewest(&self, alphabet: &Alphabet, draft: &Draft) -> usize {
        let wanted = self.wanted(alphabet, draft);
        match alphabet.rule {
            _ if alphabet.is_laid_out() => 1,
            None if alphabet.is_full => wanted,
            None if self.variant.added_rules().is_empty() => (2 * wanted).div_ceil(3),
            None => wanted.div_ceil(3),
            Some(_) => wanted.div_ceil(2).min(3),
        }
    }

    /// How many clues and kinds of clue the draft lacks, and how many of its clues say too little.
    pub fn shortage(&self, draft: &Draft) -> usize {
        let of_field = |alphabet: &Alphabet| {
            let kinds = if alphabet.is_laid_out() { 0 } else { alphabet.missing_forms(draft).len() };
            kinds
                + alphabet.mute_clues(draft)
                + self.fewest(alphabet, draft).saturating_sub(alphabet.clues(draft).count())
        };
        self.stock.alphabets.iter().map(of_field).sum()
    }

    fn random_move(&mut self, draft: &Draft, focus: &[Cell]) -> Option<Draft> {
        let stock = self.stock;
        if stock.regions.is_some() && (stock.alphabets.is_empty() || self.chance.percent(45)) {
            return self.move_border(draft, focus);
        }
        let alphabet = self.chance.pick(&stock.alphabets)?;
        if alphabet.count == 0 && self.chance.percent(75) {
            return None;
        }
        let kind = self.chance.below(100);
        if kind < 40 && !alphabet.is_laid_out() {
            let is_crowded = alphabet.clues(draft).count() >= alphabet.most(draft);
            return if is_crowded { None } else { self.new_clue(alphabet, draft, focus).map(|clue| draft.with(clue)) };
        }
        let clue = self.clue_near(alphabet, draft, focus)?;
        let rest = draft.without(clue);
        match kind {
            ..52 => Some(rest.with(self.renumbered(alphabet, clue, draft)?)),
            52..60 => self.shift_two_numbers(clue, draft, focus),
            _ if alphabet.is_laid_out() => None,
            60..70 => Some(rest.with(Clue { token: self.token(alphabet, draft), ..clue.clone() })),
            70..86 => {
                let around = if self.chance.percent(50) { clue.site.cells(draft.size) } else { focus.to_vec() };
                Some(rest.with(stock.place(alphabet, clue.token.clone(), &rest, &around, &mut self.chance)?))
            }
            86..92 => {
                let other = self.chance.one_of(alphabet.clues(&rest))?;
                let swapped = |clue: &Clue, other: &Clue| Clue { token: other.token.clone(), ..clue.clone() };
                Some(rest.without(other).with(swapped(clue, other)).with(swapped(other, clue)))
            }
            _ => Some(rest),
        }
    }

    pub fn token(&mut self, alphabet: &Alphabet, draft: &Draft) -> String {
        alphabet.form(&mut self.chance).token(self.stock.reach(draft.size), &mut self.chance)
    }

    pub fn new_clue(&mut self, alphabet: &Alphabet, draft: &Draft, focus: &[Cell]) -> Option<Clue> {
        let token = self.token(alphabet, draft);
        self.stock.place(alphabet, token, draft, focus, &mut self.chance)
    }

    fn clue_near<'d>(&mut self, alphabet: &Alphabet, draft: &'d Draft, focus: &[Cell]) -> Option<&'d Clue> {
        let clues = self.chance.shuffled(alphabet.clues(draft));
        let overlap = |clue: &&Clue| clue.site.cells(draft.size).iter().filter(|cell| focus.contains(cell)).count();
        if self.chance.percent(60) { clues.into_iter().max_by_key(overlap) } else { clues.first().copied() }
    }

    fn renumbered(&mut self, alphabet: &Alphabet, clue: &Clue, draft: &Draft) -> Option<Clue> {
        let form = alphabet.forms.iter().find(|form| form.matches(&clue.token)).unwrap_or(&alphabet.forms[0]);
        let other = form.number(self.stock.reach(draft.size), &mut self.chance);
        let (step, is_near) = (*self.chance.pick(&[-2, -1, -1, 1, 1, 2])?, self.chance.percent(60));
        self.with_one_number(clue, |number| if is_near { number.checked_add_signed(step) } else { Some(other) })
    }

    fn with_one_number(&mut self, clue: &Clue, change: impl Fn(usize) -> Option<usize>) -> Option<Clue> {
        let (place, number) = self.chance.one_of(numbers_in(&clue.token))?;
        let forms = &self.stock.alphabet_of(clue)?.forms;
        let has_zero = forms.iter().any(|form| form.may_have_zero());
        let mut changed = clue.clone();
        changed.token.replace_range(place, &change(number).filter(|&number| number > 0 || has_zero)?.to_string());
        Some(changed).filter(|changed| forms.iter().any(|form| form.matches(&changed.token)))
    }

    /// Where the numbers must add up, as those of rows and columns do, no single one can change.
    fn shift_two_numbers(&mut self, clue: &Clue, draft: &Draft, focus: &[Cell]) -> Option<Draft> {
        let step = *self.chance.pick(&[-2, -1, -1, 1, 1, 2])?;
        let shifted = self.with_one_number(clue, |number| number.checked_add_signed(step))?;
        let draft = draft.without(clue).with(shifted);
        let other = self.clue_near(self.stock.alphabet_of(clue)?, &draft, focus)?;
        let step = if self.chance.percent(50) { step } else { -step };
        Some(draft.without(other).with(self.with_one_number(other, |number| number.checked_add_signed(step))?))
    }

    /// The clue of a region goes to its new first cell, unless it has one already.
    fn move_border(&mut self, draft: &Draft, focus: &[Cell]) -> Option<Draft> {
        let cell = cell_near(focus, draft.size, &mut self.chance);
        let regions = self.stock.regions.as_ref()?.change(draft.regions.as_ref()?, cell, &mut self.chance)?;
        let mut moved = Draft { regions: Some(regions.clone()), clues: Vec::new(), ..draft.clone() };
        for clue in &draft.clues {
            let is_of_region = self.stock.alphabet_of(clue).is_some_and(|alphabet| alphabet.shape == Shape::Region);
            let site = match clue.site {
                Site::Cell(cell) if is_of_region => Site::Cell(*regions.around(cell).first()?),
                _ => clue.site.clone(),
            };
            if !is_of_region || !moved.clues.iter().any(|other| other.field == clue.field && other.site == site) {
                moved.clues.push(Clue { site, ..clue.clone() });
            }
        }
        Some(moved)
    }
}
