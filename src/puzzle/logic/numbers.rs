//! The numbers of clues, for which an extra rule may put unknowns.
//!
//! A type asks the model what each number is, and states the clue's rule about the answer. A plain number gives the
//! same clauses as if the type had used it directly. Types ask for every number of a place in the order of its token,
//! and before they look at the budget, so that a spent model can list them all.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::{Int, Lit, Model, Rule, Tally};
use crate::puzzle::board::{Count, Place};

/// What the number of a clue is on one model.
#[derive(Clone)]
pub enum ClueNumber {
    Known(u32),
    /// A question mark that no rule asks about.
    Any,
    Open(Int),
}

/// Tells a number from all others of its puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct NumberId {
    /// 0 for the tokens in the grid and outside it; the extra rules count from 1.
    pub owner: usize,
    pub place: Place,
    /// Its position among the numbers at that place.
    pub index: usize,
}

/// A number that a puzzle's rules read.
#[derive(Clone, Copy, Debug)]
pub struct WrittenNumber {
    pub id: NumberId,
    pub count: Count,
    /// Where it is printed.
    pub place: Place,
    pub bound: Bound,
}

/// What a clue's own rule says about how large its number can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    Most(usize),
    /// The rule works the possible values out, and they may be very large.
    Computed,
    /// The rule may allow any value, but treats all above this one alike.
    AlikeAbove(usize),
}

impl Bound {
    /// What is left of it if the clue's rule may be dropped.
    pub fn loosened(self) -> Bound {
        match self {
            Bound::Most(most) | Bound::AlikeAbove(most) => Bound::AlikeAbove(most),
            Bound::Computed => Bound::AlikeAbove(usize::MAX),
        }
    }
}

/// The numbers that are unknowns, each with its values. Without any, it takes all that its clue's rule allows.
pub type OpenNumbers = BTreeMap<NumberId, Option<BTreeSet<i64>>>;

#[derive(Default)]
pub(super) struct NumberBook {
    open: Arc<OpenNumbers>,
    /// The question marks that are unknowns because another board shares them.
    shared: BTreeSet<NumberId>,
    owner: usize,
    /// How many numbers have been asked for at each place of the owner.
    asked: BTreeMap<Place, usize>,
    unknowns: BTreeMap<NumberId, Int>,
    listed: Option<Vec<WrittenNumber>>,
}

/// A number whose clue has yet to say which values it can have.
pub enum PendingNumber {
    Settled(ClueNumber),
    Free(NumberId),
}

impl PendingNumber {
    pub fn is_any(&self) -> bool {
        matches!(self, PendingNumber::Settled(ClueNumber::Any))
    }
}

impl ClueNumber {
    pub fn known(&self) -> Option<u32> {
        if let ClueNumber::Known(number) = *self { Some(number) } else { None }
    }

    /// The values that it can have, each with whether it does; none for a question mark.
    pub fn options(&self) -> Vec<(u32, Lit)> {
        match self {
            ClueNumber::Known(number) => vec![(*number, Lit::TRUE)],
            ClueNumber::Any => Vec::new(),
            ClueNumber::Open(int) => int.options().map(|(value, lit)| (value as u32, lit)).collect(),
        }
    }

    /// Whether it fits this value, as a question mark always does.
    pub fn is(&self, value: u32) -> Lit {
        match self {
            ClueNumber::Known(number) => Lit::from(*number == value),
            ClueNumber::Any => Lit::TRUE,
            ClueNumber::Open(int) => int.is(value.into()),
        }
    }

    pub fn least(&self) -> usize {
        self.known().or_else(|| Some(self.options().first()?.0)).unwrap_or(0) as usize
    }

    /// None for a question mark.
    pub fn most(&self) -> Option<usize> {
        self.known().or_else(|| Some(self.options().last()?.0)).map(|most| most as usize)
    }

    /// How far to count what is compared with it.
    pub fn cap(&self) -> usize {
        self.most().map_or(0, |most| most + 1)
    }

    pub fn plus(self, offset: u32) -> ClueNumber {
        match self {
            ClueNumber::Known(number) => ClueNumber::Known(number + offset),
            ClueNumber::Any => ClueNumber::Any,
            ClueNumber::Open(int) => ClueNumber::Open(int.plus(offset.into())),
        }
    }
}

impl Model {
    /// Says, before the rules are stated, which numbers are unknowns.
    pub fn open_numbers(&mut self, open: Arc<OpenNumbers>) {
        self.numbers.open = open;
    }

    /// The numbers that are asked for from now on belong to another board, which shares some with the others.
    pub fn start_numbers_of_board(&mut self, shared: BTreeSet<NumberId>) {
        self.numbers = NumberBook { shared, ..NumberBook::default() };
    }

    /// The numbers that are asked for from now on belong to the next extra rule.
    pub fn next_owner_of_numbers(&mut self) {
        self.numbers.owner += 1;
        self.numbers.asked.clear();
    }

    /// The numbers that `state` asks for. The model is spent first, so that its rules cost nearly nothing.
    pub fn list_numbers(mut self, state: impl FnOnce(&mut Model)) -> Vec<WrittenNumber> {
        self.spend(usize::MAX / 2);
        self.numbers.listed = Some(Vec::new());
        state(&mut self);
        self.numbers.listed.unwrap_or_default()
    }

    /// The number of a clue whose rule no value above `most` can keep.
    pub fn number(&mut self, place: impl Into<Place>, count: Count, most: usize) -> ClueNumber {
        match self.ask_for_number(place.into(), count, Bound::Most(most)) {
            PendingNumber::Settled(number) => number,
            PendingNumber::Free(id) => ClueNumber::Open(self.unknown_number(id, (0..=most as i64).collect())),
        }
    }

    /// The number of a clue whose rule treats all values above `alike_above` alike, and may allow them.
    pub fn unbounded_number(&mut self, place: impl Into<Place>, count: Count, alike_above: usize) -> ClueNumber {
        match self.ask_for_number(place.into(), count, Bound::AlikeAbove(alike_above)) {
            PendingNumber::Settled(number) => number,
            // Only the rules that open such a number can tell how many values it needs.
            PendingNumber::Free(id) => ClueNumber::Open(self.unknown_number(id, BTreeSet::new())),
        }
    }

    /// The number of a clue whose rule [works out](Rule::walk_to) which values it can have.
    pub fn pending_number(&mut self, place: impl Into<Place>, count: Count) -> PendingNumber {
        self.ask_for_number(place.into(), count, Bound::Computed)
    }

    fn ask_for_number(&mut self, place: Place, count: Count, bound: Bound) -> PendingNumber {
        let written = PendingNumber::Settled(count.number().map_or(ClueNumber::Any, ClueNumber::Known));
        let book = &mut self.numbers;
        if book.open.is_empty() && book.shared.is_empty() && book.listed.is_none() {
            return written;
        }
        let asked = book.asked.entry(place).or_default();
        let id = NumberId { owner: book.owner, place, index: *asked };
        *asked += 1;
        if let Some(listed) = &mut book.listed {
            listed.push(WrittenNumber { id, count, place, bound });
        }
        match book.open.get(&id).cloned() {
            None if book.shared.contains(&id) => PendingNumber::Free(id),
            None => written,
            Some(None) => PendingNumber::Free(id),
            Some(Some(values)) => PendingNumber::Settled(ClueNumber::Open(self.unknown_number(id, values))),
        }
    }

    pub(super) fn unknown_number(&mut self, id: NumberId, values: BTreeSet<i64>) -> Int {
        if values.is_empty() {
            self.rule("each clue has a number that fits it").at(id.place).holds(Lit::FALSE);
        }
        let int = self.free_int(values);
        self.numbers.unknowns.insert(id, int.clone());
        int
    }

    /// The unknown for an open number. Where no built-in rule has asked for it, it has the values that it was opened with.
    pub fn open_number(&mut self, id: NumberId) -> Int {
        if let Some(int) = self.numbers.unknowns.get(&id) {
            return int.clone();
        }
        let values = self.numbers.open.get(&id).cloned().flatten().unwrap_or_default();
        self.unknown_number(id, values)
    }

    /// The rule, in these words, that a clue counts the true literals. Returns what other rules may assume of their number.
    pub fn count_clue(
        &mut self,
        words: &'static str,
        place: impl Into<Place>,
        count: Count,
        lits: impl IntoIterator<Item = Lit>,
    ) -> ClueNumber {
        let (place, lits) = (place.into(), Vec::from_iter(lits));
        let number = self.number(place, count, lits.len());
        self.rule(words).at(place).as_many_as(&number, lits);
        if self.replaced.contains(&words) { ClueNumber::Any } else { number }
    }
}

impl Rule<'_> {
    /// States the rule for each value that the number can have, under the premise that it does.
    pub fn for_each_value(&mut self, number: &ClueNumber, mut state: impl FnMut(&mut Rule, u32)) {
        for (value, lit) in number.options() {
            if self.model.known(lit) != Some(false) && !self.model.is_spent() {
                state(&mut self.under(lit), value);
            }
        }
    }

    pub fn as_many_as(&mut self, number: &ClueNumber, lits: impl IntoIterator<Item = Lit>) {
        match number {
            ClueNumber::Known(number) => self.exactly(*number as usize, lits),
            ClueNumber::Any => {}
            ClueNumber::Open(_) => {
                let tally = self.model.tally(&Vec::from_iter(lits), number.cap());
                self.add_up_to_number(number, &[tally]);
            }
        }
    }

    /// The terms must count as far as the number's [cap](ClueNumber::cap).
    pub fn add_up_to_number(&mut self, number: &ClueNumber, terms: &[Tally]) {
        match number {
            ClueNumber::Known(number) => self.add_up_to(*number as usize, terms),
            ClueNumber::Any => {}
            ClueNumber::Open(int) => {
                let sum = self.model.add_tallies(terms, number.cap());
                let sum = self.model.int_of_tally(&sum);
                self.equal(&sum, int);
            }
        }
    }

    pub fn is_number(&mut self, amount: &Int, number: &ClueNumber) {
        match number {
            ClueNumber::Known(number) => self.holds(amount.is((*number).into())),
            ClueNumber::Any => {}
            ClueNumber::Open(int) => self.equal(amount, int),
        }
    }
}
