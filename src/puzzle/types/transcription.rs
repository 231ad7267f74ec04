//! Reads a drawing as a puzzle of a type, and decides whether its answer layer is the solution.

use std::time::Duration;

use super::{Family, Kind, Variant, scripted_penpa};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::input::{Source, Text};
use crate::base::world::Machine;
use crate::puzzle::data::{FieldKind, PuzzleData};
use crate::puzzle::links::penpa::words::{self, Borders, Cells, Fence, Loop, Paths};
use crate::puzzle::links::penpa::{Answer, Described, Form, Reading, Styles, TYPES_OWN, Transcript, Wanted, Wholeness};
use crate::puzzle::links::{Drawing, listed};
use crate::puzzle::logic::{Effort, SubjectKind, Verdict};
use crate::puzzle::rules::{AddedRule, RuleKind};

/// For telling an unfinished answer layer from a wrong one. If it runs out, the layer counts as whole.
const TIME_TO_SOLVE: Duration = Duration::from_secs(10);
const WRONG_TYPE_HINT: &str = "check `type` and `with`; with `verify = false`, or without `type`, it is drawn as it is";

/// States how the drawings of the type that this file registers differ from the usual. Its variants inherit that.
macro_rules! penpa {
    ($reading:expr) => {
        inventory::submit!($crate::puzzle::types::transcription::Transcribed {
            kind: &KIND,
            reading: || {
                use $crate::puzzle::links::penpa::words::*;
                $reading
            },
        });
    };
}
pub(super) use penpa;

pub struct Transcribed {
    pub kind: &'static Kind,
    pub reading: fn() -> Reading,
}
inventory::collect!(Transcribed);

impl Kind {
    fn penpa_reading(&'static self) -> Result<Reading> {
        if let Some(stated) = inventory::iter::<Transcribed>().find(|stated| stated.kind == self) {
            return Ok((stated.reading)());
        }
        let inherited = self.base().map_or_else(|| Ok(words::usual()), Kind::penpa_reading)?;
        self.header().map_or(Ok(inherited), |header| scripted_penpa::reading(header, inherited))
    }

    fn usual_answer(&'static self) -> Form {
        match self.coded().family {
            Family::Shading => Cells(words::shaded),
            Family::Objects => Cells(words::object),
            Family::Filling => Cells(words::value),
            Family::Dividing => Borders,
            Family::Lines => Loop,
            Family::Other => match self.subjects().first() {
                Some(SubjectKind::Fences) => Fence,
                Some(SubjectKind::Division) => Borders,
                Some(SubjectKind::Lines) => Paths,
                Some(SubjectKind::Digits) => Cells(words::value),
                Some(SubjectKind::Loop) => Loop,
                _ => Cells(words::shaded),
            },
        }
    }
}

impl Variant {
    /// Takes from the drawing what the type and its rules know, and lists the rest.
    pub fn transcribe(&self, document: &dyn Drawing, styles: &Styles) -> Result<Transcript> {
        let own_rules = self.kind.extra_rules().into_iter().map(|rule| rule.name.to_owned());
        let mut described = Vec::new();
        for script in self.all_rules().iter().filter_map(AddedRule::any_script) {
            let fields = scripted_penpa::described(script.header())?;
            // A type's header takes the place of its base's.
            described.retain(|old: &Described| fields.iter().all(|new| new.name != old.name));
            described.extend(fields);
        }
        let wanted = Wanted {
            described,
            styles: styles.by_field(|name| self.fields_named(name))?,
            fields: self.data_fields(),
            rules: own_rules.chain(self.rule_identities()).collect(),
            has_gaps: self.kind.may_have_gaps(),
            may_lack_regions: self.kind.family == Family::Other && self.kind.header().is_none(),
            reading: self.kind.penpa_reading()?,
            is_snake: self.kind.coded().base().is_some_and(|base| base.name == "snake"),
            geometry: self.kind.geometry(),
            sums: self.kind.field_of_sums(),
            usual_form: self.kind.usual_answer(),
        };
        match wanted.geometry.filter(|geometry| geometry.is_staggered()) {
            Some(geometry) => document.transcribe_staggered(geometry, &wanted),
            None => document.transcribe(&wanted),
        }
    }

    /// The fields that a name in `drawn_as` stands for: itself, those of a rule, or the outside clues of the type.
    fn fields_named(&self, name: &str) -> Result<Vec<&'static str>> {
        let fields = self.fields();
        if let Some(field) = fields.iter().find(|field| field.name == name && field.kind != FieldKind::Outside) {
            return Ok(vec![&field.name]);
        }
        let rule = RuleKind::find(name).ok().filter(|&rule| self.all_rules().contains(&AddedRule::BuiltIn(rule)));
        let has_own_sides = fields.iter().any(|field| field.kind == FieldKind::Outside);
        match rule {
            Some(rule) => Ok(rule.fields().into_iter().map(|field| field.name.as_str()).collect()),
            None if has_own_sides && (name == TYPES_OWN || Kind::find(name).is_ok_and(|kind| kind == self.kind)) => {
                Ok(vec![TYPES_OWN])
            }
            None => Err(Diagnostic::error(format!(
                "`drawn_as` names `{name:.40}`, which is no rule or field of this puzzle"
            ))
            .hint("name the rule in `with` too, or leave it out")),
        }
    }

    /// Transcribes a drawing in which all on the board must be a clue.
    pub fn transcribe_whole(
        &self,
        document: &dyn Drawing,
        styles: &Styles,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Transcript> {
        let transcript = self.transcribe(document, styles)?;
        if !transcript.strays.is_empty() {
            let message =
                format!("the link shows what is no clue of `{}`: {}", self.kind.name, listed(&transcript.strays));
            return Err(Diagnostic::error(message).hint(transcript.hint.as_deref().unwrap_or(WRONG_TYPE_HINT)));
        }
        if document.has_answer_check() {
            let warning = Diagnostic::warning("the link's answer check is ignored");
            warnings.push(
                warning.hint("to compare the author's solution, ask for the editor's link with the answer in it"),
            );
        }
        Ok(transcript)
    }

    /// An error about a token of the transcript, which the organiser has never seen, in terms of the link.
    pub fn fault_of_link(&self, fault: Diagnostic) -> Diagnostic {
        if !fault.message.starts_with("cannot read") {
            return fault;
        }
        let message = format!("the link shows what is no clue of `{}`: {}", self.kind.name, fault.message);
        Diagnostic { message, ..fault }.hint(WRONG_TYPE_HINT)
    }

    /// The answer layer as a solution, or else a warning. `data` are all of the puzzle's fields. With a `solver`, the
    /// puzzle may be solved on that machine to tell.
    pub fn solution_in(
        &self,
        answer: &Answer,
        data: &PuzzleData,
        solver: Option<&'static dyn Machine>,
    ) -> Result<String> {
        if self.is_whole(answer, data, solver) {
            return Ok(answer.notation.clone());
        }
        Err(Diagnostic::warning("the link's answer layer is no whole solution, so the solver's is used")
            .hint("finish it in the editor, or give a `solution`"))
    }

    fn is_whole(&self, answer: &Answer, data: &PuzzleData, solver: Option<&'static dyn Machine>) -> bool {
        let as_text = |notation: String| Text::new(notation, Source::new("", "").span(0..0));
        let text = as_text(answer.notation.clone());
        let (Some(parsed), faults) = self.read(data, None) else { return answer.wholeness != Wholeness::Unfinished };
        if answer.wholeness == Wholeness::Unfinished || parsed.board.clues.read_solution(&text).is_err() {
            return false;
        }
        let is_open = answer.wholeness == Wholeness::Unknown && faults.is_empty();
        let Some((prover, machine)) = parsed.board.prover.zip(solver).filter(|_| is_open) else { return true };
        let effort = Effort { machine, time: TIME_TO_SOLVE, prove: false };
        if !matches!(prover.examine(Some(&text), effort), Ok(Verdict::Wrong(_))) {
            return true;
        }
        !matches!(prover.examine(None, effort), Ok(Verdict::Valid(found)) if answer.falls_short_of(&as_text(found.notation())))
    }
}
