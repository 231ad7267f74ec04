//! A type together with the rules that a puzzle adds to it.

use std::collections::BTreeMap;

use super::boards::holds_on;
use super::extra_rules::disguises_numbers;
use super::linked::BoardRules;
use super::{Board, Kind};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::input::{Table, Text};
use crate::base::limits;
use crate::puzzle::board::{Numerals, Setting};
use crate::puzzle::data::{FieldKind, FieldValue, Fields, PuzzleData};
use crate::puzzle::logic::SubjectKind;
use crate::puzzle::rules::{AddedRule, Header, RuleKind, Script};
use crate::puzzle::sheet::{FieldSpec, plain_name};
use crate::puzzle::sketch;

#[derive(Clone)]
pub struct Variant {
    pub kind: &'static Kind,
    /// In the order of the heading. None is there twice, or part of the type.
    with: Vec<AddedRule>,
    /// Whether the puzzle is to be proved by these rules alone, so that each clue must mean something to them.
    pub is_complete: bool,
    /// Empty unless its type links boards.
    pub boards: Vec<BoardRules>,
}

/// A puzzle as its type and rules have read it.
pub struct Parsed {
    pub board: Board,
    /// Its clues in one spelling, however the puzzle was typed.
    pub data: PuzzleData,
    /// The settings in force, whether stated or not.
    pub settings: BTreeMap<&'static str, Setting>,
}

/// The order of the rules does not count.
impl PartialEq for Variant {
    fn eq(&self, other: &Self) -> bool {
        self.kind == other.kind && self.rule_identities() == other.rule_identities() && self.boards == other.boards
    }
}

impl Variant {
    /// The type alone.
    pub fn of(kind: &'static Kind) -> Self {
        Self { kind, with: Vec::new(), is_complete: false, boards: Vec::new() }
    }

    /// By any name of a type, before which names of rules may stand, as in `diagonal killer sudoku`.
    pub fn find(name: &str) -> Result<Self> {
        let unknown = match Kind::find(name) {
            Ok(kind) => return Ok(Self::of(kind)),
            Err(unknown) => unknown,
        };
        let Some((rules, kind)) = split_name(&plain_name(name), &RuleKind::plain_names()) else {
            if let Some(variant) = Self::find_on_other_board(name) {
                return variant;
            }
            return Err(match RuleKind::find(name) {
                Ok(rule) => {
                    unknown.hint(format!("it is an extra rule: name a type, and add `with = [\"{}\"]`", rule.name))
                }
                Err(_) => unknown,
            });
        };
        let mut variant = Self::of(kind);
        for rule in rules {
            variant.add(AddedRule::BuiltIn(rule))?;
        }
        Ok(variant)
    }

    /// The puzzle that a rule's example is.
    pub fn of_example(rule: &'static RuleKind) -> Option<Self> {
        Some(Self { with: vec![AddedRule::BuiltIn(rule)], ..Self::of(Kind::named(rule.example()?.0)?) })
    }

    /// Refuses a rule that does not suit the type. One that holds already changes nothing.
    pub fn add(&mut self, rule: AddedRule) -> Result<()> {
        if let AddedRule::BuiltIn(rule) = rule {
            self.kind.expect_meaning_of(rule)?;
        }
        self.expect_meaning(&rule)?;
        if let AddedRule::BuiltIn(rule) = rule
            && !self.is_suited_by(rule)
        {
            let fault = Diagnostic::error(format!("the rule `{}` does not suit `{}`", rule.name, self.kind.name));
            if self.kind.has_boards() {
                return Err(fault.hint("name it in the `with` of each board that it holds on"));
            }
            return Err(fault.hint(format!("it is for {}", rule.subject.types())));
        }
        if rule.script().is_some_and(|script| script.header().extends().is_some()) {
            return Err(Diagnostic::error("this script is a type, and no extra rule")
                .hint("name it as `type`, and take it out of `with`"));
        }
        if rule.script().is_some() && self.kind.subjects().is_empty() && !self.kind.has_boards() {
            let fault = Diagnostic::error(format!("a script can state no rules for `{}`", self.kind.name));
            return Err(
                fault.hint("take a type without rules, such as `shading`; `gridpress types` lists them under `other`")
            );
        }
        if self.with.len() == limits::ADDED_RULES {
            let fault = Diagnostic::error(format!("`with` passes the limit of {} rules", limits::ADDED_RULES));
            return Err(fault.hint("one script can state many"));
        }
        if self.all_rules().contains(&rule) {
            return Ok(());
        }
        if disguises_numbers(&rule) && self.disguise().is_some() {
            return Err(Diagnostic::error("two rules change what the numbers of the clues mean")
                .hint("keep one, or write a script that does what both would"));
        }
        if rule.script().is_some_and(|script| script.header().table.get(Header::REPLACES).is_some())
            && self.replacing_script().is_some()
        {
            return Err(Diagnostic::error("two scripts replace rules, so each has a text of all the rules")
                .hint("join them into one; `replaces` takes a list"));
        }
        let mut extended = self.clone();
        extended.with.push(rule);
        extended.replaced_rules()?;
        *self = extended;
        Ok(())
    }

    pub fn is_suited_by(&self, rule: &RuleKind) -> bool {
        // Whether there are numbers shows only once the puzzle is read, since other rules may bring them.
        let subjects = self.kind.subjects();
        if self.kind.geometry().is_some_and(|geometry| !holds_on(geometry, rule)) {
            return false;
        }
        subjects.contains(&rule.subject) || rule.subject == SubjectKind::Numbers && !subjects.is_empty()
    }

    pub fn added_rules(&self) -> &[AddedRule] {
        &self.with
    }

    pub fn scripts(&self) -> impl Iterator<Item = &Script> {
        self.with.iter().filter_map(AddedRule::script)
    }

    /// The identities of the added rules, and of the type if it is an organiser's script, sorted.
    pub fn rule_identities(&self) -> Vec<String> {
        let mut identities: Vec<String> = self.with.iter().map(AddedRule::identity).collect();
        identities.extend(self.kind.own_script().map(|script| script.identity().to_owned()));
        identities.sort_unstable();
        identities
    }

    /// The rules that are part of the type, then the added ones.
    pub(super) fn all_rules(&self) -> Vec<AddedRule> {
        let built_in = self.kind.extra_rules().into_iter().map(AddedRule::BuiltIn);
        built_in
            .chain(self.kind.scripts().into_iter().map(AddedRule::Script))
            .chain(self.with.iter().cloned())
            .collect()
    }

    pub(super) fn has_rule_about(&self, subject: SubjectKind) -> bool {
        self.all_rules().iter().any(|rule| rule.is_about(subject))
    }

    /// The fields of the added rules that the type lacks, then the type's.
    pub fn fields(&self) -> Vec<&'static FieldSpec> {
        let (mut fields, of_type) = (Vec::<&FieldSpec>::new(), self.kind.fields());
        for field in self.with.iter().flat_map(AddedRule::fields) {
            if !fields.iter().chain(&of_type).any(|other| other.name == field.name) {
                fields.push(field);
            }
        }
        fields.extend(of_type);
        fields
    }

    /// The fields that make up a puzzle's data, `size` among them.
    pub fn data_fields(&self) -> Vec<(&'static str, FieldKind)> {
        let own = self
            .fields()
            .into_iter()
            .map(|field| (field.name.as_str(), self.kind.notation_of(&field.name, field.kind)));
        [("size", FieldKind::Size)].into_iter().chain(own).chain(sketch::FIELDS).collect()
    }

    /// Whether it has several kinds of outside clues.
    pub fn shares_outside(&self) -> bool {
        let fields = self.fields();
        let of_type = fields.iter().any(|field| field.kind == FieldKind::Outside);
        usize::from(of_type) + fields.iter().filter(|field| field.kind == FieldKind::Sides).count() > 1
    }

    /// Whether an organiser's script is among its rules, so that no test of gridpress has seen its example.
    pub fn has_own_scripts(&self) -> bool {
        self.kind.own_script().is_some() || self.scripts().next().is_some()
    }

    /// The one that comes with just these rules, if any does.
    pub fn example(&self) -> Option<&'static Table> {
        match &self.with[..] {
            _ if !self.has_usual_boards() => None,
            [] => self.kind.example(),
            [AddedRule::Script(script)] => {
                let is_of_this_type = |example: &&Table| {
                    example
                        .get("type")
                        .is_some_and(|name| name.word().and_then(Kind::find).is_ok_and(|kind| kind == self.kind))
                };
                script.header().example().filter(is_of_this_type)
            }
            [AddedRule::BuiltIn(rule)] => {
                rule.example().filter(|(kind, _)| *kind == self.kind.name).map(|(_, table)| table)
            }
            _ => None,
        }
    }

    /// Reads as much as can be read. With faults, the puzzle lacks the clues that they are about.
    pub fn read(&self, data: &PuzzleData, solution: Option<&Text>) -> (Option<Parsed>, Vec<Diagnostic>) {
        let completed = self.kind.header().map(|_| self.kind.with_defaults(data));
        let mut fields = Fields::new(completed.as_ref().unwrap_or(data), solution);
        let rules = self.all_rules();
        fields.usual_symbols = rules
            .iter()
            .filter_map(AddedRule::any_script)
            .flat_map(|script| &script.header().symbols)
            .cloned()
            .collect();
        fields.shaded_as = self.kind.stated("shaded_as").and_then(|words| words.word().ok());
        fields.numerals = self.numerals();
        fields.shapes_unknowns = self.kind.header().is_some() || fields.numerals != Numerals::Plain;
        let board = self.kind.read(&mut fields, self);
        let Fields { mut faults, settings, read: mut data, .. } = fields;
        match board {
            Ok(board) => {
                data.set("size", FieldValue::Size(board.clues.size()));
                let identities = self.rule_identities();
                if !identities.is_empty() {
                    data.set("with", FieldValue::Words(identities));
                }
                (Some(Parsed { board, data, settings }), faults)
            }
            Err(fault) => {
                faults.insert(0, fault);
                (None, faults)
            }
        }
    }

    /// The puzzle, or else its first fault.
    pub fn read_whole(&self, data: &PuzzleData) -> Result<Parsed> {
        let (parsed, faults) = self.read(data, None);
        match faults.into_iter().next() {
            Some(fault) => Err(fault),
            None => parsed.ok_or_else(|| Diagnostic::error("cannot read the puzzle")),
        }
    }
}

/// Takes names of rules from the front until a type's name is left.
fn split_name(name: &str, rules: &[(String, &'static RuleKind)]) -> Option<(Vec<&'static RuleKind>, &'static Kind)> {
    // A longer one is no heading, and there would be too many ways to cut it.
    const LONGEST: usize = 120;
    if let Some(kind) = Kind::all().iter().find(|kind| kind.plain_names().any(|known| known == name)) {
        return Some((Vec::new(), kind));
    }
    if let Some(Ok(kind)) = Kind::find_on_other_board(name) {
        return Some((Vec::new(), kind));
    }
    let mut cuts: Vec<_> =
        rules.iter().filter_map(|(rule_name, rule)| Some((name.strip_prefix(rule_name)?, *rule))).collect();
    cuts.sort_by_key(|(rest, _)| rest.len());
    cuts.dedup_by_key(|(rest, _)| rest.len());
    cuts.into_iter().filter(|_| name.len() <= LONGEST).find_map(|(rest, rule)| {
        let (mut others, kind) = split_name(rest, rules)?;
        others.insert(0, rule);
        Some((others, kind))
    })
}
