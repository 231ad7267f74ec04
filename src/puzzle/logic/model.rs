//! The variables and clauses of one puzzle, built within a budget of time and memory.
//!
//! A model whose budget is spent stores nothing more, and all its new literals are false. The rules that are still to
//! be stated then fold away, so a type need not watch the budget. Such a model answers no question.

use std::collections::BTreeMap;

use batsat::{SolverInterface, lbool};

use super::allowance::Exhausted;
use super::broken::Statement;
use super::lit::Lit;
use super::numbers::NumberBook;
use super::search::Search;
use crate::base::world::Moment;
use crate::puzzle::board::Place;

/// Memory is counted in units of one literal of a clause.
const VARIABLE_COST: usize = 16;
const CLAUSE_COST: usize = 3;

pub struct Model {
    pub(super) search: Search,
    /// Kept only where a failure is to be explained, since they slow the solver down.
    pub(super) statements: Option<Vec<Statement>>,
    pub(super) takes_shortcuts: bool,
    pub(super) allows_tidying: bool,
    asks_for_digits: bool,
    /// Switches on the demands made through [`Model::tidy`], if there are any.
    pub(super) tidiness: Option<Lit>,
    /// Switches on the guesses made through [`Model::guess`], until they prove false.
    pub(super) guesses: Option<Lit>,
    /// The variables that stand for something on the board, in ascending order.
    places: Vec<(usize, Place)>,
    /// Room for one clause, so that a rule need not allocate for each.
    pub(super) spare_clause: Vec<Lit>,
    pub(super) numbers: NumberBook,
    /// The words of the rules that are left out.
    pub(super) replaced: Vec<&'static str>,
}

impl Model {
    pub(super) fn new(deadline: Moment) -> Self {
        let mut model = Self {
            search: Search::new(deadline),
            statements: None,
            takes_shortcuts: false,
            allows_tidying: true,
            asks_for_digits: false,
            tidiness: None,
            guesses: None,
            places: Vec::new(),
            spare_clause: Vec::new(),
            numbers: NumberBook::default(),
            replaced: Vec::new(),
        };
        let truth = model.lit();
        model.search.add_clause([truth]);
        model
    }

    /// Leaves out all later [`Model::tidy`] demands. A change that tidies a solution of the bare type may
    /// break a rule that is added to it.
    pub fn forbid_tidying(&mut self) {
        self.allows_tidying = false;
    }

    /// Says, before the unknown is made, that an extra rule is about its digits. A type that lumps rare
    /// numbers together must then give each a variable.
    pub fn ask_for_digits(&mut self) {
        self.asks_for_digits = true;
    }

    pub fn asks_for_digits(&self) -> bool {
        self.asks_for_digits
    }

    /// A new variable.
    pub fn lit(&mut self) -> Lit {
        self.variable(true)
    }

    /// A new variable whose clauses settle it, either way, once all earlier ones are. The solver never guesses it.
    pub(super) fn derived_lit(&mut self) -> Lit {
        self.variable(false)
    }

    fn variable(&mut self, may_be_guessed: bool) -> Lit {
        self.spend(VARIABLE_COST);
        if self.is_spent() {
            return Lit::FALSE;
        }
        Lit::from_sat(batsat::Lit::new(self.search.sat.new_var(lbool::UNDEF, may_be_guessed), true))
    }

    /// A new variable that messages name by its place.
    pub fn lit_at(&mut self, place: impl Into<Place>) -> Lit {
        let lit = self.lit();
        if !self.is_spent() {
            self.places.push((lit.variable(), place.into()));
        }
        lit
    }

    /// The places of the literals that have one, each once.
    pub(super) fn places(&self, lits: impl IntoIterator<Item = Lit>) -> Vec<Place> {
        let position = |lit: Lit| self.places.binary_search_by_key(&lit.variable(), |(variable, _)| *variable).ok();
        let mut places: Vec<Place> = lits.into_iter().filter_map(position).map(|at| self.places[at].1).collect();
        places.sort_unstable();
        places.dedup();
        places
    }

    /// Each variable that has a place, with that place and its number among those there.
    pub(super) fn placed_variables(&self) -> Vec<((Place, usize), Lit)> {
        let mut counts = BTreeMap::new();
        let numbered = |&(variable, place): &(usize, Place)| {
            let number = counts.entry(place).and_modify(|count| *count += 1).or_insert(0);
            ((place, *number), Lit::from_index(2 * variable))
        };
        self.places.iter().map(numbered).collect()
    }

    /// The value of a literal that is settled already. While a solution is checked nearly all are,
    /// so the rules fold away as they are stated.
    pub fn known(&self, lit: Lit) -> Option<bool> {
        let value = self.search.sat.value_lvl_0(lit.to_sat());
        (value != lbool::UNDEF).then(|| value == lbool::TRUE)
    }

    /// A clause that says what helper variables mean. What a solution can break is a [`Rule`](super::Rule).
    pub fn define(&mut self, clause: impl IntoIterator<Item = Lit>) {
        if self.is_spent() {
            return;
        }
        let length = self.search.add_clause(clause);
        self.spend(if length == 0 { 0 } else { length + CLAUSE_COST });
    }

    /// Defines that at most one of a few literals is true.
    pub(super) fn define_exclusive(&mut self, group: Vec<Lit>) {
        let pairs = group.len() * group.len().saturating_sub(1) / 2;
        self.spend(pairs * (2 + CLAUSE_COST));
        if !self.is_spent() {
            self.search.add_exclusive(group);
        }
    }

    /// Whether the places of demands are kept, for a message.
    pub fn is_explaining(&self) -> bool {
        self.statements.is_some()
    }

    /// True exactly if all the literals are.
    pub fn all(&mut self, lits: impl IntoIterator<Item = Lit>) -> Lit {
        self.spend(0);
        if self.is_spent() {
            return Lit::FALSE;
        }
        let mut open = Vec::new();
        for lit in lits {
            match self.known(lit) {
                Some(false) => return Lit::FALSE,
                Some(true) => {}
                None => open.push(lit),
            }
        }
        self.all_of_open(&open)
    }

    fn all_of_open(&mut self, open: &[Lit]) -> Lit {
        if open.len() < 2 {
            return open.first().copied().unwrap_or(Lit::TRUE);
        }
        let all = self.derived_lit();
        for &lit in open {
            self.define([!all, lit]);
        }
        self.define(open.iter().map(|&lit| !lit).chain([all]));
        all
    }

    /// True exactly if at least one of the literals is.
    pub fn any(&mut self, lits: impl IntoIterator<Item = Lit>) -> Lit {
        !self.all(lits.into_iter().map(|lit| !lit))
    }

    /// True exactly if the two differ.
    pub fn differ(&mut self, a: Lit, b: Lit) -> Lit {
        match (self.known(a), self.known(b)) {
            (Some(value), _) => b.is(!value),
            (_, Some(value)) => a.is(!value),
            _ => {
                let differ = self.derived_lit();
                for (x, y) in [(false, false), (false, true), (true, false), (true, true)] {
                    self.define([!a.is(x), !b.is(y), differ.is(x != y)]);
                }
                differ
            }
        }
    }

    /// Books work, and memory in units of one literal. A long loop that adds nothing to the model
    /// calls it, and ends once the model [is spent](Model::is_spent).
    pub fn spend(&mut self, memory: usize) {
        self.search.sat.cb_mut().allowance.spend(memory);
    }

    /// Whether its time or memory has run out, or its caller has cancelled. Nothing that is stated then matters.
    pub fn is_spent(&self) -> bool {
        self.search.sat.cb().allowance.is_spent()
    }

    /// An error if the model was left unfinished, so that its unknown may lack values.
    pub(super) fn expect_whole(&self) -> Result<(), Exhausted> {
        if self.is_spent() { self.search.sat.cb().allowance.check() } else { Ok(()) }
    }
}
