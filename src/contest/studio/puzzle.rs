//! The puzzle in hand: at once what it says and shows, and afterwards its verdict.

use serde_json::{Value, json};

use super::Job;
use super::board::{Draft, picture};
use super::fields::{self, Owner, gone};
use crate::base::diagnostic::{Diagnostics, Result};
use crate::contest::check::{Outcome, Scope};
use crate::contest::compile::CheckedChampionship;
use crate::contest::edition::{describe, title};
use crate::contest::file::{Championship, Entry, Example, KeyRequest, Task};
use crate::print::typeset::Fonts;
use crate::puzzle::rules::{AddedRule, RuleKind};
use crate::puzzle::types::Variant;

impl Job<'_> {
    /// The contest with this puzzle alone, and the messages about it.
    pub(super) fn read_only(&self, owner: Owner) -> Result<(Championship, Diagnostics)> {
        let mut faults = Diagnostics::default();
        let championship = self.target(None).read_only(Some(owner.id()?), self.world, &mut faults)?;
        Ok((championship, faults))
    }

    pub(super) fn entry(&self, owner: Owner) -> Result<(Entry, Fonts)> {
        let mut round = self.read_only(owner)?.0.rounds.pop().ok_or_else(gone)?;
        let fonts = Fonts::new(&round.print.font_files(), self.folder).unwrap_or_else(|_| Fonts::builtin());
        Ok((round.entries.pop().ok_or_else(gone)?, fonts))
    }

    pub(super) fn puzzle(&mut self, owner: Owner) -> Result<Value> {
        let ((entry, fonts), table) = (self.entry(owner)?, self.fields_of(owner)?);
        let draft = Draft::of(&entry, &table);
        let task = entry.readable_task();
        let key = task.and_then(|task| task.marks.clone()).map(|marks| entry.key.key(marks));
        let figure = task.and_then(Task::clues).map(|clues| clues.figure(key.as_ref()));
        let figure = figure.or_else(|| draft.as_ref().map(Draft::plain_figure));
        let board = draft.map(|draft| {
            let tools = if table.get("url").is_some() { Vec::new() } else { draft.tools() };
            json!({ "rows": draft.size.rows, "columns": draft.size.columns, "tools": tools })
        });
        Ok(json!({
            "owner": owner,
            "title": title(&self.words(), &entry),
            "fields": fields::describe(&table),
            "variant": entry.variant.as_ref().map(|variant| self.variant(variant)),
            // A character that no font has is reported with the pages.
            "picture": figure.and_then(|figure| picture(figure, &fonts).ok()),
            "board": board,
            "method": entry.key.has_code.then(|| entry.key.method.name()),
            "marks": if entry.key.has_code && entry.key.boards.is_empty() { entry.key.method.mark_fields() } else { &[] },
            "example": match entry.example {
                Example::Missing => "missing",
                Example::Declined => "declined",
                Example::BuiltIn(_) => "built-in",
                Example::Own(_) => "own",
            },
        }))
    }

    fn variant(&self, variant: &Variant) -> Value {
        let words = self.words();
        let (_, rules, answers) = describe(&words, variant);
        let offer = |rule: &'static RuleKind| {
            let mut extended = Variant::of(variant.kind);
            extended.add(AddedRule::BuiltIn(rule)).ok().filter(|()| !extended.added_rules().is_empty())?;
            let title = words.rule_heading(rule).replace("{type}", &words.title(variant.kind));
            Some(json!({ "name": rule.name, "title": title }))
        };
        let fields = variant.fields().into_iter();
        let fields = fields.map(|field| json!({ "name": field.name, "kind": field.kind, "help": field.help }));
        let methods = answers.into_iter().map(|(method, text)| json!({ "name": method.name(), "text": text }));
        json!({
            "type": variant.kind.name,
            "rules": rules,
            "help": variant.kind.sheet().help,
            "fields": fields.collect::<Vec<_>>(),
            "methods": methods.collect::<Vec<_>>(),
            "boards": variant.boards.iter().map(|board| self.variant(&board.variant)).collect::<Vec<_>>(),
            "offers": RuleKind::all().filter(|rule| variant.is_suited_by(rule)).filter_map(offer).collect::<Vec<_>>(),
        })
    }

    pub(super) fn verdict(&mut self, owner: Owner) -> Result<Value> {
        let (championship, mut faults) = self.read_only(owner)?;
        let checked = CheckedChampionship::of(championship, self.checker(Scope::Full), &mut faults);
        self.cache.turn(true);
        self.diagnostics.extend(faults.into_iter().filter(|fault| fault.puzzle.is_some()));
        let round = checked.rounds.first().ok_or_else(gone)?;
        let (entry, result) = round.puzzles().next().ok_or_else(gone)?;
        let fonts = Fonts::new(&round.contest.print.font_files(), self.folder).unwrap_or_else(|_| Fonts::builtin());
        let example = entry.example.task().zip(result.example.as_ref());
        let outcome = &result.puzzle;
        Ok(json!({
            "owner": owner,
            "status": outcome.status,
            "code": outcome.code,
            "marks": outcome.key.as_ref().map(|key| key.marks.fields()).unwrap_or_default(),
            "pictures": entry.readable_task().map(|task| pictures(task, outcome, &fonts)),
            "example": example.map(|(task, outcome)| pictures(task, outcome, &fonts)),
        }))
    }
}

/// The clues with the key's marks, and the solution or else the fault.
fn pictures(task: &Task, outcome: &Outcome, fonts: &Fonts) -> Value {
    let puzzle = task.clues().map(|clues| clues.figure(outcome.key.as_ref()));
    let solution = match (&outcome.evidence, outcome.solutions.first()) {
        (Some(evidence), _) => Some(evidence.figure()),
        (None, Some(solved)) => {
            Some(solved.diagram(outcome.key.as_ref().unwrap_or(&KeyRequest::without_marks())).paint())
        }
        (None, None) => None,
    };
    let [puzzle, solution] = [puzzle, solution].map(|figure| picture(figure?, fonts).ok());
    json!({ "puzzle": puzzle, "solution": solution })
}
