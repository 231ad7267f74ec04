//! Joins a type's rules and any extra rules into the one model that is checked, solved and proved.

mod bound;

use std::collections::BTreeSet;
use std::sync::Arc;

pub use bound::BoundBoard;

use super::clues::{Combined, WithSolution};
use super::extra_rules::all_numbers;
use super::{Clues, Puzzle, Solved, Variant};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::input::Text;
use crate::puzzle::board::Range;
use crate::puzzle::data::Fields;
use crate::puzzle::logic::{
    self, Census, Completed, Completion, Effort, Exhausted, Inconsistency, Lit, Model, NearSolution, OpenNumbers,
    Outset, Rules, SolutionOf, SubjectKind, Subjects, Trial, Unknown, Verdict, WrittenNumber,
};
use crate::puzzle::rules::{AnyRule, BoundRules, Host, Stage, Survey};
use crate::puzzle::sketch::DRAW_SOLUTION;

/// A puzzle of any type. Drawing needs no rules, so a type may have none.
pub struct Board {
    pub clues: Arc<dyn Clues>,
    pub prover: Option<Arc<dyn Prover>>,
}

pub trait Prover: Send + Sync {
    /// Checks the solution if one is given, solves otherwise, and looks for a second one.
    fn examine(&self, solution: Option<&Text>, effort: Effort) -> Result<Verdict<Arc<dyn Solved>>>;

    /// See [`Trial::census`]. A drawing has no clues to change, so it answers none of a trial's questions.
    fn census(&self, _bound: usize, _trial: &mut Trial) -> Result<Census<Arc<dyn Solved>>, Exhausted> {
        Ok(Census::TooHard)
    }

    /// See [`Trial::near_solution`].
    fn near_solution(&self, _outset: Outset, _trial: &mut Trial) -> Result<Option<NearSolution>, Exhausted> {
        Ok(None)
    }

    /// Whether the text is a solution that keeps the rules.
    fn accepts(&self, _solution: &Text, _trial: &Trial) -> Result<bool, Exhausted> {
        Ok(false)
    }

    /// Declares its solution on a model that it shares with other boards. None if it cannot be one of them.
    fn bind(self: Arc<Self>, _model: &mut Model) -> Option<Box<dyn BoundBoard>> {
        None
    }

    fn subjects(&self) -> Vec<SubjectKind>;

    /// The numbers of its clues.
    fn numbers(&self) -> Vec<WrittenNumber>;

    #[cfg(test)]
    fn audit(&self) -> Box<dyn logic::Audit + '_>;
}

/// A puzzle whose rules are about the solution that it draws.
pub trait Provable: Puzzle + Rules<Unknown: Unknown<Solution = <Self as Puzzle>::Solution>> {}
impl<P: Puzzle + Rules<Unknown: Unknown<Solution = <P as Puzzle>::Solution>>> Provable for P {}

type StateRules<P> = fn(&P, &mut Model, &<P as Rules>::Unknown);

impl Board {
    pub(super) fn without_rules(puzzle: impl Puzzle, fields: &mut Fields) -> Result<Board> {
        if fields.has(DRAW_SOLUTION) && !fields.has_solution() {
            let fault = fields.error(DRAW_SOLUTION, format!("`{DRAW_SOLUTION}` has no solution to add its shapes to"));
            return Err(fault.hint("add a `solution`, from which the code is derived"));
        }
        Ok(Board { clues: Arc::new(Combined::read(puzzle, fields)?), prover: None })
    }

    pub(super) fn with_rules<P: Provable>(
        puzzle: P,
        own_rules: StateRules<P>,
        fields: &mut Fields,
        variant: &Variant,
    ) -> Result<Board> {
        let mut combined = Combined::read(puzzle, fields)?;
        let (size, replaced) = (combined.size(), variant.replaced_rules()?);
        let own_rules =
            OwnRules { state: own_rules, replaced, needs_digits: variant.has_rule_about(SubjectKind::Digits) };
        let has_scripts = variant.all_rules().iter().any(|rule| rule.any_script().is_some());
        let is_plain = combined.puzzle.plain_board().is_some();
        let survey = if has_scripts && !is_plain { own_rules.survey(&combined.puzzle, &[]) } else { Survey::default() };
        let fields_of_type: Vec<&str> = variant.kind.coded().fields().iter().map(|field| field.name.as_str()).collect();
        let stage = Stage {
            host: Host { size, shares_outside: variant.shares_outside() },
            // A type finds its subjects by reading a puzzle without scripts.
            subjects: if has_scripts { variant.kind.subjects() } else { &[] },
            sketch: &combined.sketch,
            fields_of_type: &fields_of_type,
            is_plain,
            patterns_of: &|field| variant.patterns_of(field),
            disguises_numbers: variant.disguise().is_some(),
            survey: &survey,
        };
        variant.settle_tokens(combined.puzzle.plain_board(), fields, stage)?;
        let (extra_rules, open_numbers) =
            variant.read_rules(fields, stage, |rules| own_rules.survey(&combined.puzzle, rules))?;
        combined.extra_rules = extra_rules;
        let clues = Arc::new(combined);
        let prover = AllRules { clues: clues.clone(), own_rules, open_numbers: Arc::new(open_numbers) };
        Ok(Board { clues, prover: Some(Arc::new(prover)) })
    }
}

/// The rules in a type's code, as one puzzle has them.
struct OwnRules<P: Provable> {
    state: StateRules<P>,
    /// The words of those that a script replaces.
    replaced: Vec<&'static str>,
    needs_digits: bool,
}

impl<P: Provable> OwnRules<P> {
    fn survey(&self, puzzle: &P, extra_rules: &[Arc<dyn AnyRule>]) -> Survey {
        let mut model = Model::for_a_look();
        if self.needs_digits {
            model.ask_for_digits();
        }
        let (unknown, extra_rules) =
            (puzzle.unknown(&mut model), BoundRules::new(extra_rules, &mut model, puzzle.size()));
        // No proof of such a puzzle gets as far as its rules.
        if model.is_spent() {
            return Survey::default();
        }
        let subjects = puzzle.subjects(&unknown);
        let mut numbers = model.list_numbers(|model| {
            (self.state)(puzzle, model, &unknown);
            extra_rules.state(model, &subjects);
        });
        for number in numbers.iter_mut().filter(|number| number.id.owner == 0 && !self.replaced.is_empty()) {
            number.bound = number.bound.loosened();
        }
        let cells = subjects.digits.iter().flat_map(|cells| cells.iter());
        let held = BTreeSet::from_iter(cells.flat_map(|(_, choice)| choice.values().map(|(digit, _)| digit)));
        let digits = held.first().zip(held.last()).map(|(&lowest, &highest)| Range::new(lowest, highest));
        Survey { numbers, digits, signs: subjects.signs.into_iter().map(|(sign, _)| sign).collect() }
    }
}

struct AllRules<P: Provable> {
    clues: Arc<Combined<P>>,
    own_rules: OwnRules<P>,
    open_numbers: Arc<OpenNumbers>,
}

impl<P: Provable> AllRules<P> {
    fn script_steps(&self) -> u64 {
        self.clues.extra_rules.iter().map(|rule| rule.script_steps()).sum()
    }

    fn solution_in(&self, text: &Text) -> Result<SolutionOf<Self>> {
        Ok(Completed { written: self.clues.solution_in(text)?, found: None })
    }

    fn solved(&self, completed: SolutionOf<Self>) -> Arc<dyn Solved> {
        let findings = completed.found.unwrap_or_default();
        Arc::new(WithSolution { clues: self.clues.clone(), solution: completed.written, findings })
    }
}

impl<P: Provable> Rules for AllRules<P> {
    type Unknown = Completion<P::Unknown, BoundRules>;

    fn unknown(&self, model: &mut Model) -> Self::Unknown {
        if self.own_rules.needs_digits {
            model.ask_for_digits();
        }
        let written = self.clues.puzzle.unknown(model);
        Completion { written, found: BoundRules::new(&self.clues.extra_rules, model, self.clues.size()) }
    }

    fn rules(&self, model: &mut Model, Completion { written, found: extra_rules }: &Self::Unknown) {
        let (puzzle, own_rules) = (&self.clues.puzzle, &self.own_rules);
        if self.clues.extra_rules.is_empty() {
            return (own_rules.state)(puzzle, model, written);
        }
        model.forbid_tidying();
        model.open_numbers(self.open_numbers.clone());
        model.without_rules(&own_rules.replaced, |model| (own_rules.state)(puzzle, model, written));
        extra_rules.state(model, &puzzle.subjects(written));
    }

    fn subjects(&self, unknown: &Self::Unknown) -> Subjects {
        self.clues.puzzle.subjects(&unknown.written)
    }

    fn surroundings(&self, unknown: &Self::Unknown, solution: &SolutionOf<Self>) -> Vec<Lit> {
        self.clues.puzzle.surroundings(&unknown.written, &solution.written)
    }
}

impl<P: Provable> Prover for AllRules<P> {
    fn examine(&self, solution: Option<&Text>, effort: Effort) -> Result<Verdict<Arc<dyn Solved>>> {
        let given = solution.map(|text| self.solution_in(text)).transpose()?;
        let verdict = logic::examine(self, given.as_ref(), effort).map_err(internal_error)?;
        Ok(verdict.map(|completed| self.solved(completed)))
    }

    fn census(&self, bound: usize, trial: &mut Trial) -> Result<Census<Arc<dyn Solved>>, Exhausted> {
        trial.book_steps(self.script_steps());
        Ok(trial.census(self, bound)?.map(|completed| self.solved(completed)))
    }

    fn near_solution(&self, outset: Outset, trial: &mut Trial) -> Result<Option<NearSolution>, Exhausted> {
        trial.book_steps(self.script_steps());
        trial.near_solution(self, outset)
    }

    fn accepts(&self, solution: &Text, trial: &Trial) -> Result<bool, Exhausted> {
        self.solution_in(solution).map_or(Ok(false), |solution| trial.accepts(self, &solution))
    }

    fn bind(self: Arc<Self>, model: &mut Model) -> Option<Box<dyn BoundBoard>> {
        Some(Box::new(bound::Bound { unknown: self.unknown(model), rules: self }))
    }

    fn subjects(&self) -> Vec<SubjectKind> {
        SubjectKind::of(self)
    }

    fn numbers(&self) -> Vec<WrittenNumber> {
        let Combined { puzzle, extra_rules, .. } = &*self.clues;
        all_numbers(self.own_rules.survey(puzzle, extra_rules).numbers, extra_rules)
    }

    #[cfg(test)]
    fn audit(&self) -> Box<dyn logic::Audit + '_> {
        Box::new(self as &dyn Rules<Unknown = <Self as Rules>::Unknown>)
    }
}

pub(super) fn internal_error(inconsistency: Inconsistency) -> Diagnostic {
    let cause = match inconsistency {
        Inconsistency::SolutionRuledOut => "the solver rules out a solution that keeps the rules",
        Inconsistency::FalseSolution => "the solver has found a solution that breaks the rules",
    };
    Diagnostic::error(format!("internal error: {cause}, so nothing is proved"))
        .hint("this is a fault in gridpress; please report it with this puzzle")
}
